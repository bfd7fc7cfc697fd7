"""Results with and without the rows or values that drive them."""

from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from pcareport.analysis.examine.unusual.influence import MOST_ROWS_ALWAYS_REFITTED
from pcareport.analysis.examine.unusual.wild_values import wild_places
from pcareport.report.build import build_document
from pcareport.report.own_templates import OwnTemplates
from pcareport.store.withholding import without_rows, without_values
from tests.analysis.core_support import analysed, noise, notices
from tests.analysis.test_masked_rows import DATA, data
from tests.reports import document_of, factor_data, prose


def change(run, left_out, statistic):
    table = run.tables["influence"]
    (found,) = table[(table["left_out"] == left_out) & (table["statistic"] == statistic)].to_dict("records")
    return found


def summary(run):
    return prose(document_of(run), "summary")


def with_age(*wild):
    frame = factor_data(2, 4)
    frame["age"] = (45 - 5 * frame["v1"] + 10 * noise(200)).round().clip(18)
    frame.loc[10 : 9 + len(wild), "age"] = wild
    return frame


@pytest.mark.parametrize("wild", [(999_999_999,), (1984, 33_761, 777, 777), (-177, 640)])
def test_a_supplementary_correlation_is_stated_without_its_wild_values(wild):
    frame, options = with_age(*wild), {"dataset": {"supplementary": "age"}}
    run = analysed(frame, 2, **options)
    blanked = analysed(frame.assign(age=frame["age"].mask(frame["age"].isin(wild))), 2, **options)
    found = change(run, "supplementary", "r")
    for name, each in (("all_rows", run), ("other_rows", blanked)):
        assert found[name] == pytest.approx(each.tables["supplementary"].loc["age", found["term"]])
    assert sorted(run.tables["wild_values"]["value"]) == sorted(wild)
    assert notices(run, "wild_values")[0]["count"] == len(wild)
    assert not notices(blanked, "wild_values")
    assert f"{max(wild)} in observation {11 + wild.index(max(wild))}" in summary(run)
    assert f"r = −{abs(found['other_rows']):.2f} without".replace("0.", ".") in summary(run)


@pytest.mark.parametrize("role", ["outcome", "covariate", "logistic"])
def test_a_regression_is_stated_without_its_wild_values(role):
    frame = with_age(999_999_999).assign(w=np.exp(noise(200, seed=5) / 3))
    frame["y"] = frame["v2"] + frame["age"].clip(upper=90) / 10 + noise(200, seed=4)
    frame.loc[10, "y"] = 3
    frame["y"] = 1 * (frame["y"] > 4.5) if role == "logistic" else frame["y"]
    regression = (
        {"outcome": "age", "covariates": "y"} if role == "outcome" else {"outcome": "y", "covariates": "age"}
    )
    options = {"regression": regression, "dataset": {"weights": "w"}}
    run = analysed(frame, 2, **options)
    blanked = analysed(frame.assign(age=frame["age"].mask(frame["age"] > 999)), 2, **options)
    fit, slope = (
        change(run, "regression", "mcfadden" if role == "logistic" else "r2"),
        change(run, "regression", "slope"),
    )
    for name, each in (("all_rows", run), ("other_rows", blanked)):
        assert fit[name] == pytest.approx(each.tables["regression_comparison"].loc["components", "r2"])
        expected = each.tables["regression_components"].loc[regression["covariates"], ["estimate", "p"]]
        assert [slope[name], slope[f"p_{name}"]] == pytest.approx(expected.tolist(), rel=1e-5)
    assert "999999999 in observation 11" in summary(run)
    assert ("The coefficient of “age”" in summary(run)) == (role != "outcome")


def test_honest_skewed_columns_hold_no_wild_value():
    rng = np.random.default_rng(0)
    draws = {
        "income": lambda: rng.lognormal(10, 1.5, 200),
        "visits": lambda: rng.negative_binomial(0.5, 0.1, 200),
        "claims": lambda: rng.lognormal(5, 1, 200) * (rng.random(200) < 0.1),
        "rating": lambda: rng.choice([1, 6, 7], 200, p=[0.02, 0.49, 0.49]),
        "rare": lambda: 1 * (rng.random(200) < 0.02),
    }
    columns = pd.DataFrame(
        {f"{name}{number}": draw() for name, draw in draws.items() for number in range(10)}
    )
    run = analysed(factor_data(2, 4).join(columns), 2, dataset={"supplementary": list(columns)})
    assert not notices(run, "wild_values")


def test_results_without_the_masked_rows_are_those_of_r():
    expected = pd.read_csv(DATA / "expected.csv", index_col=0).to_dict()
    frame = data("hbk").assign(order=np.arange(1, 76))
    run = analysed(frame, 1, regression="Y", dataset={"supplementary": "order"})
    for rows, results in expected.items():
        assert {name: change(run, "flagged", name)[rows] for name in results} == pytest.approx(results)
    assert "explains 39.6% of the variance instead of 97.5%" in summary(run)
    assert "observation 14 (X3 = 34)" in summary(run)


@pytest.mark.parametrize(
    "options",
    [
        {"standardization": "pareto"},
        {"standardization": {"transform": "log1p", "scale": "center"}},
        {"standardization": "spearman"},
        {"dataset": {"missing": "pairwise"}},
        {"dataset": {"missing": "mean", "weights": "v8"}},
    ],
)
def test_the_share_without_a_row_is_that_of_a_run_without_it(options):
    frame = factor_data(2, 4) + 10
    frame.loc[41, "v3"], frame.loc[::9, "v2"] = 1e7, np.nan
    found = change(analysed(frame, 2, **options), "flagged", "share")
    assert found["other_rows"] == pytest.approx(analysed(frame.drop(41), 2, **options).results.kept_share)


def test_the_loading_without_a_row_is_that_of_a_rotated_run_without_it():
    frame = factor_data(2, 4)
    frame.loc[41, "v3"] = 1e4
    found = change(analysed(frame, 2, rotation="oblimin"), "flagged", "loading")
    expected = analysed(frame.drop(41), 2, rotation="oblimin").tables["loadings"].loc["v3"].max()
    assert (found["column"], found["other_rows"]) == ("v3", pytest.approx(expected, abs=0.02))


@pytest.mark.parametrize(
    ("standardization", "is_driven"),
    [
        ("zscore", True),
        ("center", False),
        ("pareto", False),
        ("spearman", False),
        ({"transform": "log1p", "scale": "zscore"}, True),
    ],
)
def test_the_warning_rests_on_what_a_value_does(standardization, is_driven):
    frame = (factor_data(2, 4) + 10) * [100, 100, 1, 100, 100, 100, 100, 100]
    frame.loc[41, "v3"] = 200
    report = document_of(analysed(frame, 2, standardization=standardization))
    assert (
        "depend on the flagged observation: observation 42 (v3 = 200)" in prose(report, "summary")
    ) == is_driven
    assert ("hardly depend on the flagged observation" in prose(report, "fit")) != is_driven


def test_polychoric_correlations_do_not_depend_on_how_large_the_top_answer_is():
    frame = factor_data(2, 4).round().clip(-2, 2) + 3
    frame.loc[frame["v3"].idxmax(), "v3"] = 555
    assert "Some results depend" in summary(analysed(frame, 2))
    run = analysed(frame, 2, standardization="polychoric")
    assert run.values["flagged_rows"] == 1
    assert "Some results depend" not in summary(run)


@pytest.mark.parametrize(("value", "is_refitted"), [(15, False), (1e4, True)])
def test_large_data_is_analysed_again_only_where_that_can_matter(value, is_refitted):
    frame = factor_data(2, 4, rows=2 * MOST_ROWS_ALWAYS_REFITTED)
    frame.loc[41, "v3"] = value
    run = analysed(frame, 2)
    assert run.values["flagged_rows"] == 1
    assert ("influence" in run.tables) == is_refitted


def test_a_variable_may_vary_in_the_flagged_row_alone():
    frame = factor_data(1, 3, rows=60).assign(rare=0.0)
    frame.loc[7, ["v1", "rare"]] = 500, 1
    assert change(analysed(frame, 4), "flagged", "share")["other_rows"] == pytest.approx(1)


@pytest.mark.parametrize("language", ["en", "de"])
def test_reports_hold_without_values_rows_or_the_comparison(language):
    frame = with_age(987_654)
    frame.loc[41, "v3"] = 876_543
    run = analysed(frame, 2, dataset={"supplementary": "age"}, language=language)
    earlier = replace(
        run.results,
        tables={name: table for name, table in run.results.tables.items() if name != "influence"},
        notices=(),
    )
    whole, no_values, no_rows, old = (
        prose(build_document(run.spec, results, OwnTemplates()), "summary", "fit").replace(
            "Beobachtung", "observation"
        )
        for results in (
            run.results,
            without_values(run.results),
            without_rows(run.spec, run.results)[1],
            earlier,
        )
    )
    assert all(text in whole for text in ("987654", "876543", "observation 11", "observation 42"))
    assert all(text in no_values for text in ("observation 11", "observation 42"))
    assert not any(text in no_values + no_rows for text in ("987654", "876543"))
    assert not any(text in no_rows for text in ("observation 11", "observation 42"))
    assert "r = −" in no_rows
    assert "observation 42" in old


@pytest.mark.parametrize("place", [0, 1, 2])
def test_a_wild_value_is_found_among_more_rows_than_the_fences_rest_on(place):
    ages, weights = np.random.default_rng(0).normal(40, 10, 500_000), np.ones(500_000)
    assert not len(wild_places(ages, weights))
    ages[place] = 999_999_999
    assert wild_places(ages, weights).tolist() == [place]
