"""What a report says about a design, in both languages."""

import zipfile

import numpy as np
import pandas as pd
import pytest

import pcareport
from pcareport.deposit import archive
from pcareport.store.withholding import without_rows
from pcareport.verification import verify
from tests.analysis.test_design import DUNE, MITE, PLAIN, SPECIES, ditches, dune
from tests.reports import document_of, prose

SUBSTRATE = {"dataset": {"variables": SPECIES["mite"], "groups": "Substrate"}, "standardization": "hellinger"}


def summary(run):
    return " ".join(getattr(block, "text", "") for block in document_of(run).sections[0].blocks)


def test_groups_that_are_alike_on_the_kept_axis_are_tested_in_all_dimensions():
    run = pcareport.run(PLAIN | SUBSTRATE | {"components": 1}, MITE)
    assert run.tables["group_overall"]["r2"]["Substrate"] == pytest.approx(0.1574283922704)
    assert "Scores on PC1 do not differ significantly" in summary(run)
    assert "In all dimensions together" in summary(run)


def test_the_summary_of_a_term_gives_no_test_of_single_axes():
    text = summary(pcareport.run(PLAIN | SUBSTRATE | {"components": 1, "design": "Substrate"}, MITE))
    assert "“Substrate” explains 15.7% of the total variance" in text
    assert "do not differ" not in text


def test_a_small_group_that_only_spreads_more_is_not_called_different():
    values = np.random.default_rng(1).normal(size=(50, 8)) * np.repeat([3, 1], [10, 40])[:, None]
    data = pd.DataFrame(values).add_prefix("x").assign(g=np.repeat(["small", "large"], [10, 40]))
    run = pcareport.run(PLAIN | {"design": "g"}, data)
    assert run.values["design_p"] < 0.05 < run.values["design_p_robust"]
    assert "the effect is not established" in summary(run)
    assert "widest for “small”" in prose(document_of(run))


@pytest.mark.parametrize("method", ["pca", "pcoa", "nmds", "ca", "dca", "rda", "cca"])
@pytest.mark.parametrize("language", ["en", "de"])
def test_every_method_reports_its_design_with_references(method, language):
    design = {"terms": ["A1", "Management"], "conditions": "Use", "permutations": 99}
    document = document_of(dune(design, method=method, language=language, components=2))
    assert {"design_terms", "design_pairs"} <= document.labels.keys()
    assert "Stier, A. C." in prose(document)


def test_the_methods_say_what_was_shuffled():
    text = prose(document_of(ditches({"terms": "dose*week", "categorical": ["dose", "week"]})))
    assert "For “dose”, whole units were permuted." in text
    assert "For “week”, observations were permuted within their units." in text


def test_levels_of_few_units_are_withheld_however_many_rows_they_have():
    run = ditches({"terms": "dose", "categorical": "dose", "permutations": 99})
    assert "design_pairs" in run.tables
    assert "design_pairs" not in without_rows(run.spec, run.results)[1].tables


def test_an_archive_without_data_names_no_level_of_one_row(tmp_path):
    labels = DUNE["Management"].mask(DUNE.index == 0, "Smith").mask(DUNE.index == 1, "Jones")
    data = DUNE.assign(Management=labels, A1=DUNE["A1"].mask(DUNE.index == 1))
    spec = {"dataset": {"variables": SPECIES["dune"]}, "method": "pcoa", "report": {"formats": "html"}}
    run = pcareport.run(spec | {"design": {"terms": ["A1", "Management"]}}, data, tmp_path / "out")
    assert "Smith" in set(run.tables["design_levels"]["level"])
    assert not verify(tmp_path / "out").faults
    archive(tmp_path / "out", tmp_path / "a.zip", without_data=True)
    with zipfile.ZipFile(tmp_path / "a.zip") as packed:
        content = b"".join(map(packed.read, packed.namelist()))
        assert any("design_terms" in name for name in packed.namelist())
    assert b"Smith" not in content
    assert b"Jones" not in content
