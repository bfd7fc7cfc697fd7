"""What `apply` predicts for further rows, and what it says where it cannot."""

import zipfile
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import pcareport
from pcareport import RefusedError
from pcareport.appending.append import append_scores
from pcareport.deposit import archive
from tests.analysis.core_support import analysed, noise, settings, structured
from tests.analysis.test_calibration import BIRTHS, IN_R, YARN, of_births, of_yarn
from tests.store.released import week_of

INTERVAL = ["predicted", "predicted_low", "predicted_high"]
NEW_BIRTHS = BIRTHS[1::8]


def told(table):
    return {(notice["code"], notice.get("reason")): notice for notice in table.attrs["notices"]}


@pytest.mark.parametrize("scale", ["center", "zscore"])
def test_predictions_and_their_error_are_those_of_r(scale):
    run, expected = of_yarn(scale), IN_R[scale]
    table, errors = run.apply(YARN[21:].drop(columns="density")), run.prediction_error(YARN[21:])
    np.testing.assert_allclose(table[INTERVAL], expected["intervals"], rtol=1e-8)
    np.testing.assert_allclose(table["predicted_pls"], expected["pls"], rtol=1e-8)
    bias = np.mean(YARN["density"][21:] - expected["pls"])
    np.testing.assert_allclose(
        errors.loc["pls", ["rmsep", "bias", "r2"]], [expected["rmsep"], bias, expected["r2"]]
    )


def test_covariates_enter_as_in_r():
    expected, logistic = IN_R["births"], of_births("low").apply(NEW_BIRTHS)
    np.testing.assert_allclose(of_births("lwt").apply(NEW_BIRTHS)[INTERVAL], expected["linear"], rtol=1e-8)
    np.testing.assert_allclose(logistic[INTERVAL], expected["logistic"], rtol=1e-5)
    np.testing.assert_allclose(logistic["predicted_full"], expected["full"], rtol=1e-6)
    is_right = (np.array(expected["full"]) > 0.5) == NEW_BIRTHS["low"]
    error = told(logistic)["prediction_error", "logistic"]
    assert (error["accuracy"], error["sensitivity"]) == (
        is_right.mean(),
        is_right[NEW_BIRTHS["low"] == 1].mean(),
    )


@pytest.mark.parametrize(
    "more",
    [
        {"standardization": "spearman"},
        {"standardization": {"transform": "msc", "scale": "pareto"}},
        {"method": "factors", "rotation": "oblimin"},
        {"dataset": {"missing": "pairwise"}},
        {"dataset": {"missing": "iterative"}},
    ],
)
def test_the_runs_own_rows_get_their_fitted_values(more):
    frame = structured(gaps=0.05 * ("dataset" in more)) + np.arange(9) * 3
    frame = frame.assign(y=frame["x1"].fillna(0) + noise(120), PC1=1e7 + noise(120, seed=5))
    run = analysed(frame, regression={"outcome": "y", "covariates": "PC1", "pls": 2}, **more)
    table, fitted = run.apply(frame), run.tables["row_map"]
    np.testing.assert_allclose(
        table[["predicted", "predicted_full"]], fitted[["fitted_components", "fitted_full"]], atol=1e-5
    )
    assert run.prediction_error(frame)["r2"]["pls"] == pytest.approx(
        run.tables["regression_comparison"]["r2"]["pls"]
    )


def test_rows_without_a_usable_covariate_are_scored_but_not_predicted():
    new = NEW_BIRTHS[:5].assign(
        race=["WHITE", "green", None, "black", "black"], smoke=[0, 0, 0, "pending", 1]
    )
    table = of_births("lwt").apply(new)
    assert table["predicted"].notna().tolist() == [True, False, False, False, True]
    assert table["PC1"].notna().all()
    assert told(table)["rows_not_predicted", "level"]["levels"] == ["green"]
    assert of_births("lwt").prediction_error(new)["rows"].tolist() == [2, 2]


def test_a_file_without_the_covariates_is_still_scored():
    run, new = of_births("lwt"), NEW_BIRTHS.drop(columns="race")
    assert list(run.apply(new)) == ["PC1", "PC2", "t2", "q", "flagged"]
    with pytest.raises(RefusedError, match="lacks the covariate “race”"):
        run.prediction_error(new)


def test_the_outcome_and_covariates_are_read_as_the_run_read_them():
    frame = structured().assign(
        y=noise(120), dose=np.resize(["low", "mid", "high"], 120), age=30 + noise(120, seed=2)
    )
    dataset = {"recode": {"dose": ["low", "mid", "high"]}, "missing_codes": {"y": -99, "age": -99}}
    run = analysed(frame, dataset=dataset, regression={"outcome": "y", "covariates": ["dose", "age"]})
    new = frame[:4].copy()
    new.loc[0, "age"], new.loc[1, "y"] = -99, -99
    np.testing.assert_allclose(
        run.apply(new)["predicted"], [np.nan, *run.tables["row_map"]["fitted_components"][1:4]]
    )
    assert run.prediction_error(new)["rows"]["components"] == 2


def test_a_long_file_brings_its_outcome_and_covariates():
    frame = structured().assign(
        y=noise(120), site=np.resize(["a", "b"], 120), sample=[f"s{row}" for row in range(120)]
    )
    long = frame.melt(["sample", "y", "site"])
    dataset = {"layout": "long", "id": "sample", "long": {"variable": "variable", "value": "value"}}
    run = analysed(long, dataset=dataset, regression={"outcome": "y", "covariates": "site"})
    np.testing.assert_allclose(
        run.prediction_error(long)["r2"][["full", "components"]], run.tables["regression_comparison"]["r2"]
    )


def test_rows_outside_the_range_are_marked():
    frame = structured().assign(age=np.linspace(20, 60, 120))
    frame["y"] = np.clip(frame[["x1", "x4", "x7"]].sum(axis=1), -3, 3)
    run, new = analysed(frame, regression={"outcome": "y", "covariates": "age"}), frame[:4] * 0 + frame.mean()
    new.loc[1, "age"], new.loc[2, "x2"], new.loc[3, ["x1", "x4", "x7"]] = 70, 30, 1.8
    table = run.apply(new)
    assert table["flagged"].tolist() == [False, False, True, False]
    assert table["outside_range"].tolist() == [False, True, True, True]


def test_classes_that_are_separated_are_still_predicted():
    frame = structured(160)
    frame = frame.assign(y=np.where(frame.sum(axis=1) > 0, "oak", "beech"))[frame.sum(axis=1).abs() > 1.5]
    run = analysed(frame[:70], regression={"outcome": "y", "pls": 2})
    table = run.apply(frame[70:])
    assert ("no_prediction_intervals", "separation") in told(table)
    assert run.prediction_error(frame[70:])["accuracy"].to_dict() == {"components": 1, "pls": 1}


@pytest.mark.parametrize("keep_data", [True, False])
def test_archives_and_appended_files_predict_alike(tmp_path, keep_data):
    regression = {"outcome": "lwt", "covariates": "race", "pls": 2}
    more = {"dataset": {"variables": ["age", "ptl", "ftv"]}, "output": {"keep_data": keep_data}}
    run = pcareport.run(
        settings(2, regression=regression, report={"formats": "none"}, **more), BIRTHS, tmp_path / "out"
    )
    archive(run.folder, tmp_path / "run.zip", without_data=True)
    shared, expected = (
        pcareport.open_run(tmp_path / "run.zip"),
        analysed(BIRTHS, 2, regression=regression, **more).apply(NEW_BIRTHS),
    )
    pd.testing.assert_frame_equal(shared.apply(NEW_BIRTHS), expected)
    NEW_BIRTHS.to_csv(tmp_path / "new.csv", index=False)
    append_scores(shared.spec, shared.results, str(tmp_path / "new.csv"), tmp_path / "both.csv")
    np.testing.assert_allclose(pd.read_csv(tmp_path / "both.csv")[expected.columns], expected.astype(float))


def test_an_archive_that_hides_a_small_category_says_why_it_cannot_predict(tmp_path):
    frame = structured().assign(y=noise(120), site=["a"] * 60 + ["b"] * 58 + ["c"] * 2)
    spec = settings(regression={"outcome": "y", "covariates": "site", "pls": 2}, report={"formats": "none"})
    archive(pcareport.run(spec, frame, tmp_path / "out").folder, tmp_path / "run.zip", without_data=True)
    shared = pcareport.open_run(tmp_path / "run.zip")
    assert not {"pls_coefficients", "regression_covariance", "held_out_predictions"} & set(shared.tables)
    assert ("not_predicted", "withheld") in told(shared.apply(frame))


def test_a_run_of_the_first_release_predicts_without_intervals(tmp_path):
    with zipfile.ZipFile(Path(__file__).parents[1] / "store" / "format-1-folders.zip") as folders:
        folders.extractall(tmp_path)
    run = pcareport.open_run(min((tmp_path / "everything" / "runs").iterdir()))
    table = run.apply(week_of("everything", 1))
    np.testing.assert_allclose(table["predicted"], run.tables["row_map"]["fitted_components"])
    assert ("no_prediction_intervals", "release") in told(table)
