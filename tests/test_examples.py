"""Each example runs, and shows what its comments and the README promise."""

import numpy as np
import pytest

import pcareport
from configs.play_weeks import play
from pcareport.runner import execute
from pcareport.spec import read_draft
from pcareport.spec.overrides import override
from tests.monitoring import alert
from tests.reports import CONFIGS

FINDINGS = {
    "ability_tests": ["Four components explain 55.9%", "combines “SentenceCompletion” (.85)"],
    "big_five": [
        "Stability (F1, ",
        "participants with low values on N1",
        "ranges from .61 (Openness) to .82 (Stability)",
    ],
    "ditches": ["explain 55.4% of the total variance", "12 experimental units"],
    "genes": ["“state”, most clearly on PC1", "“batch”, most clearly on PC2"],
    "lighthouse": ["Five components explain 96.0%", "40 components (99.9%)"],
    "octane": ["401 wavelengths", "PLS with four latent variables"],
    "personality": ["“Neuroticism” (RC1, 13.3%) combines N1 “Get angry easily”", "polychoric correlations"],
    "pilot": [
        "simulated",
        "2.571",
        "1.435",
        "explains 49.5%",
        "explains 43.4%",
        "x2 (.89) and x1 (.76) with x3 (−.84)",
    ],
    "spectra": ["351 wavelengths", "differ by “oil”, most clearly on PC5", "54 experimental units"],
    "spider_distances": ["Two axes show 75.9% of the variation in the Bray–Curtis", "soil water"],
    "spider_habitat": ["four clearly separated clusters", "advantage thus vanishes"],
    "spider_rda": ["76.6% of the total variance", "RDA1 rises with “soil water”"],
    "spiders": ["PC1 (50,2 %)", "PC2 (24,1 %)", "PC3 (13,0 %)", "Hellinger-transformiert"],
    "weekly_batches": ["Simulated quality control", "Dampness (RC1", "no earlier run with these settings"],
}


@pytest.mark.parametrize("file", sorted(CONFIGS.glob("*.yaml")), ids=lambda file: file.stem)
def test_example(file, tmp_path):
    run = execute(override(read_draft(file), ("report", "formats"), "html"), out=tmp_path)
    page = (run.folder / "report.html").read_text(encoding="utf-8").replace("\u00a0", " ")
    assert [finding for finding in FINDINGS[file.stem] if finding not in page] == []


def test_the_pilot_is_a_close_call_at_the_default_quantile():
    run = pcareport.run({"dataset": {"path": str(CONFIGS / "data" / "pilot.csv"), "variables": "x1:x6"}})
    np.testing.assert_allclose(run.tables["eigenvalues"]["eigenvalue"][:2], [2.571, 1.435], atol=5e-4)
    assert run.values["components"] == 1
    assert "close_call" in [notice["code"] for notice in run.notices]


def test_of_the_weekly_batches_a_step_a_drift_and_an_edit_raise_alerts(tmp_path):
    runs = [run for _, run in play(tmp_path, report="none")]
    step, drift, edit = ["shift", "outliers", "regression"], ["shift"], ["shift", "history_changed"]
    assert [run.values["alerts"] for run in runs] == [[], [], [], [], step, [], [], drift, edit]
    assert {(run.values["baseline"], run.values["new_rows"]) for run in runs[1:]} == {
        (runs[0].folder.name, 100)
    }
    assert [alert(runs[week], "shift")["columns"] for week in (4, 7)] == [["moisture"], ["browning"]]
    assert list(runs[-1].tables["changed_rows"].loc["W2-017"]) == ["changed", "moisture", "3.12", "3.1"]
    assert list(runs[-1].tables["batches"]["name"]) == [f"week_{week}.csv" for week in range(1, 10)]
