"""PLS, counts by cross-validation, the coding of categories, and units, against reference/prediction.R."""

import json
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import pcareport
from pcareport import RefusedError
from pcareport.analysis.regression import folds
from pcareport.verification import verify
from tests.analysis.core_support import analysed, noise, settings, structured

REFERENCE = Path(__file__).parents[1] / "reference"
IN_R = json.loads((REFERENCE / "prediction.json").read_text())
YARN, BIRTHS, CARS = (
    pd.read_csv(REFERENCE / "analysis" / f"{name}.csv", index_col=0).reset_index(drop=True)
    for name in ("yarn", "births", "cars")
)
OF_BIRTHS = {"covariates": ["race", "smoke"], "reference": {"race": "white"}}


def of_births(outcome, rows=BIRTHS[::2], standardization="zscore", **more):
    regression = {"outcome": outcome, **OF_BIRTHS, **more}
    options = {"dataset": {"variables": ["age", "ptl", "ftv"]}, "standardization": standardization}
    return analysed(rows, 2, regression=regression, **options)


def of_yarn(scale):
    return analysed(
        YARN[:21], 4, standardization=scale, regression={"outcome": "density", "folds": "loo", "pls": 4}
    )


@pytest.mark.parametrize("scale", ["center", "zscore"])
def test_pls_is_that_of_r(scale):
    tables, expected = of_yarn(scale).tables, IN_R[scale]
    np.testing.assert_allclose(tables["regression_curve"]["pls_cv_rmse"][:8], expected["curve"], rtol=1e-7)
    np.testing.assert_allclose(tables["pls_coefficients"]["estimate"][1:], expected["slopes"], rtol=1e-7)
    assert tables["regression_comparison"]["cv_rmse"]["pls"] == pytest.approx(expected["curve"][3])
    errors = tables["held_out_predictions"].eval("outcome - pls")
    assert np.sqrt(np.mean(errors**2)) == pytest.approx(expected["curve"][3])


def test_pls_is_fitted_to_what_the_covariates_leave():
    table = of_births("lwt", standardization="center", pls=2).tables["pls_coefficients"]
    np.testing.assert_allclose(table["estimate"][1:4], IN_R["births"]["pls_slopes"], rtol=1e-8)


@pytest.mark.parametrize("outcome", ["lwt", "low"])
def test_pls_with_all_components_is_the_full_model(outcome):
    tables = of_births(outcome, pls=3).tables
    np.testing.assert_allclose(
        tables["pls_coefficients"]["estimate"], tables["regression_full"]["estimate"], 1e-6
    )
    assert tables["regression_comparison"]["cv_rmse"]["pls"] == pytest.approx(
        tables["regression_comparison"]["cv_rmse"]["full"]
    )


def one_standard_error(x, y):
    """The place of the count that leave-one-out chooses, written out."""
    squares = np.array(
        [(y[row] - by_count(np.delete(x, row, 0), np.delete(y, row), x[row])) ** 2 for row in range(len(y))]
    )
    means = squares.mean(axis=0)
    return np.argmax(means <= means.min() + squares[:, means.argmin()].std(ddof=1) / len(y) ** 0.5)


def by_count(x, y, new):
    left, lengths, right = np.linalg.svd(x - x.mean(axis=0), full_matrices=False)
    return y.mean() + np.cumsum((new - x.mean(axis=0)) @ right.T / lengths * (y @ left))


@pytest.mark.parametrize("by_moments", [True, False])
def test_the_error_of_a_chosen_count_repeats_the_choice_without_each_row(by_moments):
    x = noise(10, 4, seed=3) * [4, 3, 2, 1]
    y = x[:, 1] + noise(10, seed=4) * 1.5
    frame = pd.DataFrame(x, columns=list("abcd")).assign(y=y)
    options = {} if by_moments else {"transform": {"most_variable": 4}}
    run = analysed(
        frame,
        "cv",
        standardization={"scale": "center", **options},
        regression={"outcome": "y", "folds": "loo"},
    )
    others = [(np.delete(x, row, 0), np.delete(y, row)) for row in range(10)]
    counts = [one_standard_error(*each) for each in others]
    expected = [by_count(*each, new)[count] for each, new, count in zip(others, x, counts, strict=True)]
    assert len(set(counts)) > 1
    assert run.values["components"] == one_standard_error(x, y) + 1
    np.testing.assert_allclose(run.tables["held_out_predictions"]["components"], expected)


@pytest.mark.parametrize(("count", "is_costly"), [(3, False), ("loo", False), (7, True)])
def test_a_rows_outcome_has_no_part_in_its_own_prediction(count, is_costly, monkeypatch):
    if is_costly:
        monkeypatch.setattr("pcareport.analysis.regression.cross_validation._SECONDS_FOR_PAIRS", 0)
    frame = structured(30, 50)
    frame["y"] = frame["x1"] + noise(30)
    changed = frame.assign(y=frame["y"].mask(frame.index == 7, 500))
    regression = {"outcome": "y", "pls": True, "folds": count}
    one, other = (
        analysed(each, "cv", regression=regression).tables["held_out_predictions"]
        for each in (frame, changed)
    )
    np.testing.assert_allclose(one.iloc[7, 1:], other.iloc[7, 1:])
    assert not np.allclose(one["pls"], other["pls"])


def test_moments_and_refitting_agree_on_choices_and_pls(monkeypatch):
    frame = structured(40).assign(w=np.exp(noise(40, seed=2)), c=np.resize(["a", "b", "c"], 40))
    frame["y"] = frame["x1"] - frame["x4"] + noise(40) / 2
    regression = {"outcome": "y", "folds": "loo", "covariates": "c", "pls": True}
    by_moments = analysed(frame, "cv", dataset={"weights": "w"}, regression=regression)
    monkeypatch.setattr(folds, "_MOST_CELLS_IN_MOMENTS", 0)
    refitted = analysed(frame, "cv", dataset={"weights": "w"}, regression=regression)
    for table in ("regression_curve", "regression_comparison", "held_out_predictions"):
        np.testing.assert_allclose(by_moments.tables[table], refitted.tables[table], rtol=1e-6)


def test_large_folds_need_only_their_first_eigenvectors(monkeypatch):
    frame = structured(100, 150).assign(y=noise(100))
    whole = analysed(frame, regression="y").tables["regression_curve"]
    monkeypatch.setattr("pcareport.stats.decomposition._LARGE_SIDE", 0)
    np.testing.assert_allclose(analysed(frame, regression="y").tables["regression_curve"], whole)


@pytest.mark.parametrize(
    ("signal", "count", "verdict", "behind"),
    [
        (lambda x: 3 * (x["x1"] - x["x4"]), 4, "tie", ["components"]),
        (lambda x: 3 * (x["x1"] - x["x4"]), 1, "full", ["components", "pls"]),
        (lambda x: 0, 2, "neither", None),
    ],
)
def test_verdict_of_three(signal, count, verdict, behind):
    frame = structured(200)
    values = analysed(
        frame.assign(y=signal(frame) + noise(200)), regression={"outcome": "y", "pls": count}
    ).values
    assert (values["regression_verdict"], values.get("regression_behind")) == (verdict, behind)


def test_odds_ratios_are_those_of_r():
    table = of_births("low").tables["regression_full"][["odds_ratio", "odds_low", "odds_high"]]
    np.testing.assert_allclose(table[1:], IN_R["births"]["odds"], rtol=1e-5)
    turned = of_births("low", event=0).tables["regression_full"]
    np.testing.assert_allclose(turned["odds_high"][1:], 1 / table["odds_low"][1:], rtol=1e-6)


def as_factors(frame):
    low = pd.Categorical(frame["low"].map({0: "normal", 1: "low"}), ["normal", "low"])
    return frame.assign(low=low, race=pd.Categorical(frame["race"], ["white", "other", "black"]))


def write_spss(frame, path):
    import pyreadstat

    coded = frame.assign(race=frame["race"].cat.codes, low=frame["low"].cat.codes)
    labels = {name: dict(enumerate(frame[name].cat.categories)) for name in ("race", "low")}
    pyreadstat.write_sav(coded, path, variable_value_labels=labels)


@pytest.mark.parametrize("event", [None, "NORMAL"])
@pytest.mark.parametrize("ending", ["parquet", "sav", None])
def test_the_files_order_decides_and_is_stored(tmp_path, ending, event):
    frame, dataset = as_factors(BIRTHS), {"variables": ["age", "ptl", "ftv"]}
    if ending:
        dataset["path"] = str(tmp_path / f"births.{ending}")
        (write_spss if ending == "sav" else pd.DataFrame.to_parquet)(frame, dataset["path"])
    regression = {"outcome": "low", "covariates": "race", "event": event}
    spec = settings(2, dataset=dataset, regression=regression, report={"formats": "none"})
    run = pcareport.run(spec, None if ending else frame, tmp_path / "out")
    assert run.values["covariate_levels"] == {"race": ["white", "other", "black"]}
    assert run.values["outcome_counts"][1][1] == (130 if event else 59)
    assert verify(run.folder).faults == []
    assert run.prediction_error(dataset.get("path", frame))["auc"]["components"] == pytest.approx(
        run.tables["regression_comparison"]["auc"]["components"]
    )


def test_a_series_keeps_its_coding(tmp_path):
    regression, frame = {"outcome": "low", "covariates": "race"}, as_factors(BIRTHS)
    spec = settings(2, dataset={"variables": ["age", "ptl", "ftv"]}, regression=regression, monitor=True)
    spec["report"] = {"formats": "none"}
    first = pcareport.run(spec, frame[::2].astype({"low": str, "race": str}), tmp_path)
    second = pcareport.run(spec, frame[1::2], tmp_path)
    for run in (first, second):
        assert (run.values["outcome_event"], run.values["covariate_levels"]["race"][0]) == ("normal", "black")
    assert verify(second.folder).faults == []


def test_a_reference_makes_codes_categorical():
    assert of_births("lwt", reference={"smoke": 1}).values["covariate_levels"]["smoke"] == ["1", "0"]


@pytest.mark.parametrize(
    ("outcome", "more", "message"),
    [
        ("low", {"event": "yes"}, "has no value 'yes'"),
        ("lwt", {"event": 100}, "has no event"),
        ("lwt", {"reference": {"race": "green"}}, "has no value 'green'"),
        ("lwt", {"reference": {"age": 20}}, "is no covariate"),
        ("lwt", {"pls": 4}, "at most 3"),
        ("lwt", {"pls": -1}, "is not true or a number"),
        ("lwt", {"pls": True, "folds": 2}, "3 folds or more"),
    ],
)
def test_refusals(outcome, more, message):
    with pytest.raises(RefusedError, match=message):
        of_births(outcome, **more)


@pytest.mark.parametrize(
    ("more", "message"),
    [({}, "needs an outcome"), ({"regression": "y", "method": "factors"}, "common factors")],
)
def test_cv_needs_an_outcome_and_components(more, message):
    with pytest.raises(RefusedError, match=message):
        analysed(structured().assign(y=noise(120)), "cv", **more)


def test_a_choice_needs_rows_to_train_on():
    with pytest.raises(RefusedError, match="too few to choose"):
        analysed(structured(5).assign(y=noise(5)), "cv", regression={"outcome": "y", "folds": 3})


def test_units_are_left_out_whole_as_in_r():
    frame = CARS[["mpg", "disp", "hp", "wt"]].assign(car=np.resize(np.arange(12), 32))
    regression = {"outcome": "mpg", "folds": "loo", "pls": 2}
    run = analysed(frame, 2, dataset={"unit": "car"}, standardization="center", regression=regression)
    tables, expected = run.tables, IN_R["units"]
    assert (run.values["folds"], run.values["regression_units"]) == (12, 12)
    np.testing.assert_allclose(tables["regression_full"]["se"], expected["se"], rtol=1e-8)
    f, df2 = tables["regression_comparison"].loc["full", ["f", "df2"]]
    assert df2 <= 9
    assert f * 3 * (df2 + 2) / df2 == pytest.approx(expected["wald"])
    np.testing.assert_allclose(tables["regression_curve"]["pls_cv_rmse"], expected["cv_rmse"], rtol=1e-7)


@pytest.mark.parametrize("outcome", ["lwt", "low"])
def test_copies_within_units_add_no_evidence(outcome):
    def of(copies):
        frame = pd.concat([BIRTHS.assign(mother=BIRTHS.index)] * copies)
        dataset = {"variables": ["age", "ptl", "ftv"], "unit": "mother"}
        return analysed(frame, 2, dataset=dataset, regression={"outcome": outcome, "covariates": "race"})

    two, five = of(2), of(5)
    np.testing.assert_allclose(two.tables["regression_full"], five.tables["regression_full"], rtol=1e-6)
    for name in ("nested_p", "r2_change_p", "cv_loss_difference_se"):
        assert two.values[name] == pytest.approx(five.values[name], rel=1e-5)


def test_a_level_in_one_unit_has_no_test():
    frame = structured().assign(y=noise(120), pond=np.arange(120) // 4)
    frame["site"] = np.where(frame["pond"] == 0, "c", np.where(frame["pond"] % 2, "a", "b"))
    run = analysed(frame, dataset={"unit": "pond"}, regression={"outcome": "y", "covariates": "site"})
    assert run.tables["regression_components"]["p"].isna().tolist() == [False] * 5 + [True]
    assert (run.tables["regression_comparison"]["df1"]["components"], run.values["smallest_category"]) == (
        4,
        1,
    )
