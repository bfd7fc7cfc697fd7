"""Where the spec leaves it open, the number of draws follows from what they cost."""

import numpy as np
import pandas as pd
import pytest

import pcareport
from benchmarks.validation.scenarios import ratings
from pcareport.analysis.comparing import permuting
from pcareport.analysis.methods.pca import bootstrap, parallel, rotation
from pcareport.stats import factors
from pcareport.stats.costs import Budget
from pcareport.verification import verify
from tests.analysis.core_support import analysed, noise, structured
from tests.reports import document_of, prose

PARALLEL = {"keep": "parallel"}


def as_if_costly(monkeypatch):
    monkeypatch.setattr(parallel, "DECIDING_LINE", Budget(1e-9, 1_000, 20))
    monkeypatch.setattr(parallel, "_SECONDS_WORTH_SAVING", 0)
    monkeypatch.setattr("pcareport.stats.batches._CELLS_PER_BATCH", 1)


def test_a_budget_gives_round_counts_within_its_bounds():
    budget = Budget(seconds=3, usual=1_000, fewest=20)
    assert [budget.count(cost) for cost in (0, 0.001, 0.007, 0.07, 7)] == [1_000, 1_000, 420, 42, 20]


def test_small_data_gets_all_draws():
    run = analysed(structured(), PARALLEL, bootstrap="auto", rotation="oblimin")
    names = ("parallel_iterations", "bootstrap_samples", "rotation_starts")
    assert [run.values[name] for name in names] == [1_000, 500, 30]


def test_drawing_stops_when_the_count_is_plain_and_the_line_stays_where_it_was():
    frame = structured(60, 2_000)
    early, whole = (analysed(frame, {"parallel": {"iterations": count}}) for count in ("auto", 1_000))
    assert [run.values["parallel_iterations"] for run in (early, whole)] == [100, 1_000]
    assert early.values["components"] == whole.values["components"] == 3
    np.testing.assert_allclose(early.tables["parallel"], whole.tables["parallel"], rtol=0.01)


@pytest.mark.parametrize(("first", "is_settled"), [(9, True), (1.7, False), (1.3, False), (-1, True)])
def test_an_eigenvalue_near_a_line_is_not_settled(first, is_settled):
    draws = noise(100, 2) + np.array([20, 10])
    assert parallel.is_settled(np.array([20 + first, 0]), 0.95, 1_000, draws) == is_settled


def test_a_component_that_two_draws_have_beaten_is_settled():
    draws = np.array([[1.0], [1.1], [1.2], [1.3], [1.4]])
    assert parallel.is_settled(np.array([1.25]), 0.95, 20, draws)
    assert not parallel.is_settled(np.array([1.35]), 0.95, 20, draws)
    assert not parallel.is_settled(np.array([1.25]), 0.95, 1_000, draws)


def test_the_costliest_draws_end_early_with_the_count_that_all_of_them_give(monkeypatch):
    as_if_costly(monkeypatch)
    drawn, rng = [], np.random.default_rng(0)
    for strength in np.linspace(0, 0.6, 25):
        values = rng.standard_normal((80, 12)) + strength * rng.standard_normal((80, 1))
        frame = pd.DataFrame(values).add_prefix("x")
        early, whole = (
            analysed(frame, {"parallel": {"iterations": count, "permute": False}}, standardization="center")
            for count in ("auto", 20)
        )
        assert early.values["components"] == whole.values["components"]
        drawn.append(early.values["parallel_iterations"])
    assert (min(drawn), max(drawn)) == (5, 20)


def test_costly_factors_get_fewer_starts(monkeypatch):
    correlations, starts = structured().corr().to_numpy(), []
    extract = factors.extract_factors
    monkeypatch.setattr(factors, "extract_factors", lambda *a, **k: starts.append(1) or extract(*a, **k))
    usual, _ = factors.best_factors(correlations, 3, "ml")
    monkeypatch.setattr(factors, "cost_of_factors", lambda *_: 100)
    hasty, _ = factors.best_factors(correlations, 3, "ml")
    assert len(starts) == 5 + 2
    np.testing.assert_allclose(hasty.loadings, usual.loadings, atol=1e-6)


def test_costly_draws_are_fewer(monkeypatch):
    monkeypatch.setattr(parallel, "DECIDING_LINE", Budget(0.1, 1_000, 20))
    frame = structured(200, 40, ratings)
    plain, costly = (
        analysed(frame, PARALLEL, standardization=name).values["parallel_iterations"]
        for name in ("zscore", "polychoric")
    )
    assert 20 <= costly < plain / 4


def test_a_costly_rotation_gets_fewer_resamples_and_starts(monkeypatch):
    monkeypatch.setattr(bootstrap, "RESAMPLES", Budget(0.2, 500))
    monkeypatch.setattr(rotation, "STARTS", Budget(0.02, 1_000, 3))
    few, more, most = (
        analysed(structured(100, 30), count, bootstrap="auto", rotation="varimax").values
        for count in (3, 12, 28)
    )
    assert few["bootstrap_samples"] == 500 > more["bootstrap_samples"] >= 100
    assert most["bootstrap_samples"] == 0
    assert most["rotation_starts"] < few["rotation_starts"]


def test_a_run_that_another_release_drew_more_for_verifies_exactly(tmp_path, monkeypatch):
    run = pcareport.run({"rotation": "varimax", "output": str(tmp_path), "report": "html"}, structured())
    monkeypatch.setattr(parallel, "DECIDING_LINE", Budget(1, 50))
    monkeypatch.setattr(bootstrap, "RESAMPLES", Budget(1, 1))
    monkeypatch.setattr(rotation, "STARTS", Budget(1, 4))
    assert verify(run).faults
    monkeypatch.setattr("pcareport.verification.recomputing.versions", dict)
    verdict = verify(run)
    assert (verdict.faults, verdict.remarks) == ([], [])


def test_costly_permutations_of_groups_take_fewer_variables(monkeypatch):
    frame = structured(200, 24).assign(site=["a", "b"] * 100)
    assert analysed(frame, compare="site").tables["group_differences"]["p"].count() == 24
    monkeypatch.setattr(permuting, "_ALWAYS_TESTED", 12)
    monkeypatch.setattr(permuting, "_SECONDS", 0.001)
    assert analysed(frame, compare="site").tables["group_differences"]["p"].count() == 12


@pytest.mark.parametrize(("language", "said"), [("en", "No more were drawn"), ("de", "Mehr wurden nicht")])
def test_the_methods_explain_very_few_draws(monkeypatch, language, said):
    def text():
        return prose(document_of(analysed(structured(1_000), PARALLEL, language=language)))

    assert said not in text()
    as_if_costly(monkeypatch)
    assert said in text()
