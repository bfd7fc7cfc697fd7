"""Both models, their cross-validation and the verdict. test_against_r.py has the coefficients."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import pcareport
from benchmarks.validation import least_squares
from pcareport import RefusedError
from pcareport.analysis.regression import folds
from tests.analysis.core_support import analysed, noise, notices, structured
from tests.reports import document_of, factor_data, prose

DATA = Path(__file__).parents[2] / "configs" / "data"
LOO = {"outcome": "y", "folds": "loo"}


def test_the_spiders_advantage_vanishes_when_rows_are_left_out():
    frame = pd.read_csv(DATA / "spiders.csv").assign(y=pd.read_csv(DATA / "spider_habitat.csv")["WaterCon"])
    run = analysed(frame, "parallel", dataset={"id": "Falle"}, standardization="hellinger", regression=LOO)
    fits = run.tables["regression_comparison"][["r2", "cv_r2"]]
    np.testing.assert_allclose(fits, [[0.950, 0.779], [0.875, 0.837]], atol=5e-4)
    assert run.values["regression_verdict"] == "tie"


def test_keeping_all_components_is_least_squares():
    findings = list(least_squares.study(share=0, only=""))
    assert [holds for _, holds in findings] == [True] * 4


def test_all_components_tie_with_all_variables():
    frame = structured()
    run = analysed(frame.assign(y=frame["x1"] + noise(120)), 9, regression="y")
    assert (run.values["regression_verdict"], run.values["cv_loss_difference"]) == ("tie", 0)
    assert "nested_p" not in run.values


@pytest.mark.parametrize(
    ("shape", "signal", "verdict"),
    [
        ((200, 9), lambda x: 3 * (x["x1"] - x["x4"]), "full"),
        ((80, 60), lambda x: 3 * x.mean(axis=1), "components"),
        ((30, 60), lambda x: 5 * x.mean(axis=1), "components"),
        ((200, 9), lambda x: 0, "neither"),
    ],
)
def test_verdict(shape, signal, verdict):
    frame = structured(*shape)
    run = analysed(frame.assign(y=signal(frame) + noise(len(frame))), regression="y")
    assert run.values["regression_verdict"] == verdict
    assert bool(notices(run, "full_model_not_estimable")) == (shape[0] < shape[1])


def test_every_fold_imputes_scales_and_decomposes_afresh():
    frame, y = structured(25, 6, gaps=0.15), noise(25)
    run = analysed(frame.assign(y=y), 2, dataset={"missing": "mean"}, regression=LOO)
    errors = []
    for row in frame.index:
        training = frame.drop(row).fillna(frame.drop(row).mean())
        z = ((frame.fillna(training.mean()) - training.mean()) / training.std()).to_numpy()
        terms = np.column_stack([np.ones(25), z @ np.linalg.eigh(training.corr())[1][:, -2:]])
        errors.append(y[row] - terms[row] @ np.linalg.lstsq(terms[training.index], y[training.index])[0])
    found = run.tables["regression_comparison"].loc["components", "cv_rmse"]
    assert found == pytest.approx(np.sqrt(np.mean(np.square(errors))))


def test_moments_and_refitting_agree_despite_a_wild_value(monkeypatch):
    frame = structured(40).assign(y=noise(40), w=np.exp(noise(40, seed=2)), c=np.resize(["a", "b", "c"], 40))
    frame.loc[3, "x2"] = 1e4
    options = {"dataset": {"weights": "w"}, "regression": LOO | {"covariates": "c"}}
    by_moments = analysed(frame, **options)
    monkeypatch.setattr(folds, "_MOST_CELLS_IN_MOMENTS", 0)
    refitted = analysed(frame, **options)
    for table in ("regression_curve", "regression_comparison"):
        np.testing.assert_allclose(by_moments.tables[table], refitted.tables[table], rtol=1e-7)


def test_rows_without_an_outcome_still_shape_the_components():
    frame = structured()
    run = analysed(frame.assign(y=np.where(frame.index < 20, np.nan, noise(120))), regression="y")
    assert (run.values["rows"], run.values["regression_rows"]) == (120, 100)
    np.testing.assert_allclose(run.tables["loadings"], analysed(frame).tables["loadings"])
    assert run.tables["row_map"]["fitted_full"].isna().tolist() == [True] * 20 + [False] * 100


def test_huge_means_cost_no_digits():
    frame = structured().assign(y=noise(120)).round(3)
    near, far = (analysed(frame + shift, regression="y").tables for shift in (0, 1e8))
    np.testing.assert_allclose(far["regression_full"][1:], near["regression_full"][1:], atol=1e-6)
    np.testing.assert_allclose(far["regression_curve"], near["regression_curve"], atol=1e-6)


def test_weighted_tests_use_the_effective_rows():
    frame = structured().assign(y=noise(120), w=np.resize([1.0, 3.0], 120))
    run = analysed(frame, dataset={"weights": "w"}, regression="y")
    assert run.values["effective_rows"] == pytest.approx(96)
    assert run.tables["regression_comparison"]["df2"].tolist() == pytest.approx([86, 92])


def test_a_duplicated_variable_is_aliased():
    frame = structured().assign(y=noise(120))
    run = analysed(frame.assign(again=frame["x2"] * 3), regression="y")
    assert notices(run, "terms_aliased")[0]["terms"] == ["again"]
    np.testing.assert_allclose(
        run.tables["regression_full"], analysed(frame, regression="y").tables["regression_full"]
    )


def test_an_outcome_computed_from_the_variables_has_no_tests():
    frame = structured()
    run = analysed(frame.assign(y=frame.sum(axis=1)), regression="y")
    assert notices(run, "perfect_fit")[0]["reason"] == "full"
    np.testing.assert_allclose(run.tables["regression_full"], [[0]] + [[1]] * 9, atol=1e-12)


def test_spearman_models_are_not_nested():
    run = analysed(structured().assign(y=noise(120)), standardization="spearman", regression="y")
    assert "nested_f" not in run.values
    assert "regression_implied" not in run.tables


def test_the_later_value_is_the_event():
    frame = structured()
    run = analysed(frame.assign(y=np.where(frame["x1"] + noise(120) > 0, "Yes", "no")), regression="y")
    assert run.values["outcome_event"] == "Yes"
    assert run.tables["regression_full"].loc["x1", "low"] > 0


@pytest.mark.parametrize("complete", [True, False])
def test_separation_is_reported_instead_of_coefficients(complete):
    frame = structured().assign(marker=np.resize([1.0, 0, 0, 0], 120))
    events = frame["x1"] > frame["x4"] if complete else (frame["marker"] == 1) | (noise(120) > 0)
    run = analysed(frame.assign(y=1.0 * events), regression="y")
    assert [notice["reason"] for notice in notices(run, "separation")] == ["full"]
    assert "regression_full" not in run.tables
    assert np.isfinite(run.tables["regression_comparison"]["cv_log_loss"]).all()


@pytest.mark.parametrize(
    ("frame", "regression", "message"),
    [
        (
            structured().assign(y=noise(120), c=[f"c{row}" for row in range(120)]),
            LOO | {"covariates": "c"},
            "at most 100 categories",
        ),
        (structured(5_001).assign(y=noise(5_001)), LOO, "folds are too many"),
    ],
)
def test_refusals(frame, regression, message):
    with pytest.raises(RefusedError, match=message):
        analysed(frame, regression=regression)


@pytest.mark.parametrize("is_logistic", [False, True])
def test_a_covariate_with_one_category_explains_nothing(is_logistic):
    data = factor_data(2, 3).assign(site="north")
    data["y"] = data.pop("v1") > 0 if is_logistic else data.pop("v1")
    with_site, plain = (
        pcareport.run({"bootstrap": 0, "regression": {"outcome": "y", "covariates": covariates}}, data)
        for covariates in (["site"], [])
    )
    assert with_site.values.covariates_r2 == pytest.approx(0, abs=1e-9)
    assert with_site.values.r2_change == pytest.approx(plain.tables.regression_comparison["r2"]["components"])
    assert "nan" not in prose(document_of(with_site)).split()
