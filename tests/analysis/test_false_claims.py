"""Tests in the report must not find what is not there, under any setting that prints them."""

import json
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose

import pcareport
from benchmarks.validation import assumptions, relations
from pcareport.report.build import build_document
from pcareport.report.own_templates import OwnTemplates
from pcareport.stats.association import adjusted_p, weighted_anova
from pcareport.store.withholding import without_values
from tests.reports import exhibit, factor_data, in_full, prose

R = json.loads((Path(__file__).parents[1] / "reference/examinations.json").read_text())["states"]
STATES = pd.DataFrame(R["values"], columns=R["columns"])
STEPS = np.arange(1, 61)
COINS = pd.DataFrame({f"c{k}": (STEPS**2 * k + STEPS * k * k) % 101 % 2 for k in (3, 5, 7, 11, 13, 17)})


def run(data, keep=2, **spec):
    return pcareport.run(
        {"components": {"keep": keep, "rules": ["kaiser"]}, "bootstrap": 0, **spec}, data=data
    )


def told(found, without=()):
    """The report's text, of results that lack these values."""
    values = {name: value for name, value in found.values.items() if name not in without}
    document = build_document(in_full(found).spec, replace(found.results, values=values), OwnTemplates())
    return prose(document).replace("\u00a0", " ")


def frame(values):
    return pd.DataFrame(values).add_prefix("v")


def rates(study, scenario, share):
    cells = next(cells for cells, _ in study(share, scenario) if cells["Scenario"] == scenario)
    return {claim: float(cell[:-1]) for claim, cell in cells.items() if cell.endswith("%")}


def bartlett(found):
    return [found.values[f"bartlett_{name}"] for name in ("chi2", "df", "p")]


def test_under_polychoric_bartlett_tests_the_pearson_correlations():
    found = run(COINS, standardization="polychoric")
    assert_allclose(bartlett(found), [17.637306531878, 15, 0.282213097478])  # psych::cortest.bartlett
    assert told(found).count("The test is of the Pearson correlations") == 2
    assert "not interpreted" in told(found)
    assert found.results.notice("normality_untested").details == {"reason": "categories"}


def test_a_smoothed_polychoric_matrix_still_gets_the_test():
    coins = frame(np.random.default_rng(0).integers(0, 2, (30, 12)))
    found = run(coins, standardization="polychoric")
    assert found.results.notice("adequacy_undefined").details == {"reason": "smoothed"}
    assert_allclose(bartlett(found), bartlett(run(coins)))
    assert "does not show that the variables are correlated" in told(found)


@pytest.mark.parametrize("missing", ["pairwise", "mean", "iterative"])
def test_with_gaps_bartlett_counts_the_values_that_are_there(missing):
    data = STATES.astype(float)
    data.iloc[:20, :4] = np.nan
    found = run(data, dataset={"missing": missing})
    # psych::cortest.bartlett of the mean-filled data, at this sample size.
    assert found.values["bartlett_rows"] == pytest.approx(41.3793103448)
    assert_allclose(bartlett(found), [126.506208748, 28, 1.76645033561e-14])
    assert "the effective sample size was 41" in told(found)


@pytest.mark.parametrize(
    "scenario", ["Rows near variables", "Rare events", "Given matrix, rows near variables"]
)
def test_simulation_overturns_a_chi2_that_is_large_by_chance(scenario):
    found = rates(assumptions.study, scenario, 0.2)
    assert found["Correlated"] < 12 < found["χ² alone"]


def test_an_overturned_test_keeps_its_numbers_and_makes_no_claim():
    values = np.random.default_rng(3).standard_normal((20, 22, 20))
    found = next(
        each for each in (run(frame(one)) for one in values) if "bartlett_simulated_p" in each.values
    )
    assert found.values["bartlett_p"] < 0.05 <= found.values["bartlett_simulated_p"]
    assert "arose too often" in told(found)
    assert "test shows that" not in told(found)
    assert "not interpreted" in told(found)


@pytest.mark.parametrize(("rows", "loading"), [(100, 0.5), (100_000, 0.08)])
def test_weak_correlations_that_are_real_are_still_found(rows, loading):
    rng = np.random.default_rng(4)
    found = run(frame(rng.standard_normal((rows, 6)) + loading * rng.standard_normal((rows, 1))))
    assert found.values["bartlett_chi2"] < 150
    assert "test shows that the variables are correlated" in told(found)


@pytest.mark.parametrize("transform", ["hellinger", "chord", "clr"])
def test_what_a_row_transform_settles_is_not_tested(transform):
    found = run(frame(np.random.default_rng(5).lognormal(size=(200, 3))), standardization=transform)
    assert not {"bartlett_p", "mardia_rows"} & found.values.keys()
    assert ("curved_pairs" in found.values) == (transform == "clr")
    assert "independent variables correlated" in told(found)


def test_binary_items_get_neither_mardia_nor_curves_though_means_fill_their_gaps():
    found = run(COINS.mask(np.eye(60, 6) > 0), dataset={"missing": "mean"})
    assert not {"mardia_rows", "curved_pairs"} & found.values.keys()
    assert found.results.notice("linearity_untested")


def test_a_binary_item_is_no_curve_of_a_measurement():
    x, other = np.random.default_rng(6).standard_normal((2, 500))
    found = run(pd.DataFrame({"x": x, "other": other, "high": 1.0 * (x > 1.3)}))
    assert (found.values["linearity_pairs"], found.values["curved_pairs"]) == (1, 0)


def test_ranks_of_filled_values_make_no_curves():
    assert rates(assumptions.study, "mean, spearman, skipped page", 0.1)["Curved"] < 10


def test_weights_do_not_enter_mardias_tests():
    weighted = run(STATES.assign(w=np.geomspace(1, 20, 50)), dataset={"weights": "w"})
    assert_allclose(
        [weighted.values["mardia_skewness"], weighted.values["mardia_kurtosis"]], [R["b1p"], R["b2p"]]
    )
    assert "ignore the weights" in told(weighted)


def test_mardias_two_tests_share_the_level():
    found = run(STATES)
    for p, claimed in ((0.02, True), (0.03, False)):
        found.results.values.update(mardia_skewness_p=p, mardia_kurtosis_p=0.5)
        assert ("is not multivariate normal" in told(found)) == claimed


def test_groups_of_heavy_rows_do_not_differ_by_chance():
    assert rates(relations.study, "weights that differ by group", 0.3)["Groups on PC1"] < 10


def test_two_groups_with_their_own_weights_have_the_variance_of_their_means():
    codes = np.repeat([0, 1], [5, 95])
    weights = np.where(codes, 1.0, 8.0)
    values = np.random.default_rng(7).standard_normal((100, 4_000))
    deviations = values - np.average(values, 0, weights)
    between = sum(weights[codes == code].sum() * deviations[codes == code].mean(0) ** 2 for code in (0, 1))
    test = weighted_anova(between / (weights @ deviations**2), codes, weights)
    assert test.df1 == 1
    assert np.mean(test.p < 0.05) == pytest.approx(0.05, abs=0.015)


def test_holms_p_values_are_those_of_r():
    assert_allclose(
        adjusted_p(np.array([0.01, 0.04, np.nan, 0.03, 0.005]), None), [0.03, 0.06, np.nan, 0.06, 0.02]
    )


def test_the_best_of_many_supplementary_variables_must_allow_for_the_rest():
    data = factor_data(2, 4)
    others = pd.DataFrame(np.random.default_rng(8).standard_normal((len(data), 80)), data.index).add_prefix(
        "s"
    )
    roles = {"supplementary": list(others)}
    found = run(data.join(others), dataset=roles)
    assert (found.tables["supplementary"]["p"] < 0.05).sum() > 1
    assert "Allowing for the number of supplementary variables tested, none" in told(found)

    # Among 80, the smallest p that 999 permutations can give would not pass Bonferroni's rule.
    others["s7"] += data.iloc[:, 0] / data.iloc[:, 0].std()
    text = told(run(data.join(others), dataset=roles))
    assert "explain best is s7" in text
    assert "is also significant for" not in text


@pytest.mark.parametrize(
    ("spec", "lacking", "claim"),
    [
        ({"standardization": "polychoric"}, "bartlett_rows", "χ²"),
        ({"dataset": {"missing": "pairwise"}}, "bartlett_rows", "χ²"),
        ({"dataset": {"weights": "v0"}}, "mardia_unweighted", "Mardia"),
        ({"dataset": {"missing": "mean"}, "standardization": "spearman"}, "linearity_gaps", "curved"),
    ],
)
def test_a_stored_test_that_did_not_allow_for_its_setting_is_not_printed(spec, lacking, claim):
    items = frame(np.random.default_rng(9).integers(1, 6, (80, 5))).mask(np.eye(80, 5) > 0)
    found = run(items, **spec)
    assert claim in told(found)
    assert claim not in told(found, without=[lacking])


@pytest.mark.parametrize("scenario", ["chord", "Two categories", "mean, spearman, skipped page"])
def test_shares_items_and_gaps_form_no_clusters_by_themselves(scenario):
    assert max(rates(relations.cluster_study, scenario, 0.08).values()) < 15


def test_real_clusters_among_shares_and_items_are_still_found():
    rng, kinds = np.random.default_rng(10), np.arange(60) % 3
    counts = frame(rng.poisson(np.exp(1 + 2 * rng.standard_normal((3, 80)))[kinds]))
    items = frame(1.0 * (np.tile(np.eye(3, dtype=bool), 4)[kinds] ^ (rng.random((60, 12)) < 0.02)))
    with_gaps = {"dataset": {"missing": "mean"}, "standardization": "hellinger"}
    assert run(counts.mask(np.eye(60, 80) > 0), clusters=3, **with_gaps).values["cluster_verdict"] == "clear"
    assert run(items, clusters=3).values["cluster_verdict"] == "clear"


def test_groups_keep_their_centres_on_a_map_that_does_not_know_the_rows_groups():
    found = run(STATES.assign(region=R["region"]), dataset={"groups": "region"})
    document = build_document(in_full(found).spec, without_values(found.results), OwnTemplates())
    note = exhibit(document, "row_map").note
    assert "whose groups were not stored" in note
    assert "group means" in note
