"""The tests of a design, against vegan and against their definitions."""

import json
from itertools import combinations
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import pcareport
from benchmarks.validation import designs
from pcareport import RefusedError
from pcareport.workers import threads
from tests.reports import document_of, exhibit, prose

REFERENCE = Path(__file__).parents[1] / "reference"
IN_R = json.loads((REFERENCE / "design.json").read_text())
DUNE, MITE, PYRIFOS = (
    pd.read_csv(REFERENCE / "design" / f"{name}.csv") for name in ("dune", "mite", "pyrifos")
)
SPECIES = {"dune": "Achimill:Callcusp", "mite": "Brachy:Trimalc2"}
PLAIN = {"components": 2, "bootstrap": 0, "standardization": "center"}


def dune(design, data=DUNE, **spec):
    return pcareport.run(
        {"method": "pcoa", "dataset": {"variables": SPECIES["dune"]}, "design": design} | spec, data
    )


def mite(design, **spec):
    return dune(design, MITE, dataset={"variables": SPECIES["mite"]}, **spec)


def ditches(design, data=PYRIFOS):
    dataset = {"unit": "ditch", "variables": list(PYRIFOS.columns[:40])}
    return pcareport.run(PLAIN | {"dataset": dataset, "design": design}, data)


def assert_p(found, expected):
    """Within four standard errors of both sets of permutations."""
    expected = np.array(expected)
    assert (np.abs(found - expected) <= 0.002 + 4 * np.sqrt(expected * (1 - expected) * 1.1 / 999)).all()


def assert_as_in_r(table, expected, columns=("df", "r2", "f")):
    for column in columns:
        np.testing.assert_allclose(table[column], expected[column], rtol=1e-8)
    assert_p(table["p"], expected["p"])


def test_permanova_and_dispersion_count_negative_eigenvalues_as_vegan_does():
    tables = dune({"terms": ["A1", "Management"]}).tables
    assert_as_in_r(tables["design_terms"], IN_R["bray"])
    assert_as_in_r(tables["dispersion"], IN_R["bray_spread"], ["f"])
    assert_p(tables["dispersion"]["p_corrected"], IN_R["bray_corrected"]["p"])
    np.testing.assert_allclose(tables["design_levels"]["spread"], IN_R["bray_corrected"]["spread"])
    pairs = tables["design_pairs"]
    # vegan shuffles the effect of A1 along with the residuals, which among nine rows gives another p.
    for column in ("r2", "f"):
        assert pairs[column]["Management: BF – NM"] == pytest.approx(IN_R["bray_pair"][column])
    assert pairs["p_adjusted"].min() == pytest.approx(6 * pairs["p"].min())


def test_a_term_is_not_tested_given_its_interaction():
    terms = mite({"terms": "WatrCont*Topo"}).tables["design_terms"]
    assert_as_in_r(terms.loc[["Topo", "WatrCont:Topo"]], IN_R["interaction"])


def test_conditions_are_removed_first():
    design = {"terms": ["SubsDens", "Substrate"], "conditions": ["WatrCont", "Topo"]}
    run, expected = mite(design, method="pca", **PLAIN | {"standardization": "hellinger"}), IN_R["partial"]
    assert_as_in_r(run.tables["design_terms"], expected)
    found = [run.values[f"design_{name}"] for name in ("r2", "adjusted_r2", "f")]
    assert found == pytest.approx([expected[name] for name in ("r.squared", "adj.r.squared", "whole_f")])


@pytest.mark.parametrize(
    ("run", "expected"),
    [
        (lambda: dune({"terms": ["A1", "Management"]}, method="cca"), IN_R["cca"]),
        (
            lambda: mite(
                {"terms": ["SubsDens", "Substrate"], "conditions": ["WatrCont", "Topo"]},
                method="rda",
                standardization="hellinger",
            ),
            IN_R["partial"],
        ),
    ],
)
def test_constrained_axes_are_tested_in_turn(run, expected):
    found = run()
    assert_as_in_r(found.tables["design_terms"], expected)
    for column in ("r2", "f"):
        np.testing.assert_allclose(found.tables["design_axes"][column], expected["axes"][column])
    assert_p(found.tables["design_axes"]["p"], expected["axes"]["p"])
    assert found.values["design_adjusted_r2"] == pytest.approx(expected["adj.r.squared"], abs=0.01)


def test_ca_and_dca_have_the_tests_of_cca():
    design = {"terms": "Substrate", "conditions": "WatrCont"}
    cca, *others = (mite(design, method=method) for method in ("cca", "ca", "dca"))
    assert cca.values["design_r2"] == pytest.approx(IN_R["partial_cca"]["r.squared"])
    assert cca.values["design_adjusted_r2"] == pytest.approx(IN_R["partial_cca"]["adj.r.squared"], abs=0.01)
    for run in others:
        pd.testing.assert_frame_equal(run.tables["design_terms"], cca.tables["design_terms"])


def test_shares_are_those_of_varpart():
    run = mite({"terms": ["WatrCont", "Substrate"]}, method="pca", **PLAIN | {"standardization": "hellinger"})
    np.testing.assert_allclose(run.tables["design_terms"]["r2_alone"], IN_R["shares"]["alone"])
    np.testing.assert_allclose(run.tables["design_terms"]["adjusted_r2"], IN_R["shares"]["adjusted"])


def test_ditches_are_shuffled_whole():
    assert_as_in_r(ditches({"terms": "dose", "categorical": "dose"}).tables["design_terms"], IN_R["dose"])
    terms = ditches({"terms": "dose*week", "categorical": ["dose", "week"]}).tables["design_terms"]
    assert list(terms["scheme"]) == ["between", "within", "courses"]
    assert_as_in_r(terms.loc[["dose:week"]], IN_R["courses"], ["df", "r2"])
    assert terms["unit_f"]["dose:week"] == pytest.approx(IN_R["courses"]["f"])
    means = PYRIFOS.groupby("ditch").mean().drop(columns="week").reset_index(drop=True)
    of_means = pcareport.run(PLAIN | {"design": {"terms": "dose", "categorical": "dose"}}, means).values
    assert list(terms.loc["dose", ["unit_f", "unit_df"]]) == pytest.approx([of_means["design_f"], 7])
    # Four ditches are controls, and each of four doses has two.
    assert terms["arrangements"]["dose"] == 479_001_600 // (24 * 2**4) // 24


def test_the_test_of_an_interaction_without_a_margin_is_of_its_own_columns():
    run = ditches({"terms": "dose:week", "conditions": "week", "categorical": "dose", "permutations": 99})
    found = run.tables["design_terms"].loc["dose:week"]
    assert found["scheme"] == "courses"
    assert found["unit_f"] == pytest.approx(found["f"])


def test_few_rows_give_the_exact_p_of_both_statistics():
    values = np.random.default_rng(3).normal(size=(6, 3)) + np.repeat([1.5, 0], [2, 4])[:, None]

    def statistics(small):
        groups = values[list(small)], np.delete(values, small, axis=0)
        between = sum(len(each) * np.square(each.mean(axis=0) - values.mean(axis=0)).sum() for each in groups)
        left_out = [each.var(axis=0).sum() / (1 - 1 / len(each)) ** 2 for each in groups]
        return between, between / (left_out[0] * 4 + left_out[1] * 2)

    every = np.array([statistics(small) for small in combinations(range(6), 2)])
    run = pcareport.run(
        PLAIN | {"design": "g"}, pd.DataFrame(values, columns=list("xyz")).assign(g=list("aabbbb"))
    )
    found = run.tables["design_terms"].loc["g"]
    assert [found["p"], found["p_robust"]] == pytest.approx((every >= every[0] - 1e-12).mean(axis=0))
    assert run.results.notice("design_few_permutations").details["count"] == 15


def test_wide_data_and_its_distances_give_the_same_tests():
    design = {"terms": ["A1", "Management"], "conditions": "Use"}
    by_distances = dune(design, method={"name": "pcoa", "distance": "euclidean"}).tables
    by_values = dune(design, method="pca", **PLAIN).tables
    for name in ("design_terms", "dispersion", "design_pairs", "design_levels"):
        pd.testing.assert_frame_equal(by_values[name], by_distances[name])


def test_a_weight_of_two_explains_as_much_as_two_rows():
    weights, dataset = np.arange(70) % 3 + 1, {"variables": SPECIES["mite"]}
    spec = PLAIN | {"design": {"terms": ["WatrCont", "Topo"]}}
    weighted = pcareport.run(spec | {"dataset": dataset | {"weights": "w"}}, MITE.assign(w=weights))
    repeated = pcareport.run(
        spec | {"dataset": dataset}, MITE.iloc[np.repeat(range(70), weights)].reset_index(drop=True)
    )
    np.testing.assert_allclose(*(run.tables["design_terms"]["r2"] for run in (weighted, repeated)))
    assert weighted.values["design_adjustment"] == "permutation"


def test_a_large_mean_of_a_term_changes_nothing():
    found = (
        dune({"terms": "A1*Management"}, data).tables["design_terms"]
        for data in (DUNE, DUNE.assign(A1=DUNE["A1"] + 1.7e9))
    )
    pd.testing.assert_frame_equal(*(table[["df", "r2", "f"]] for table in found), rtol=1e-5)


def test_rows_with_a_gap_in_a_term_stay_on_the_map():
    gaps = DUNE.assign(A1=DUNE["A1"].where(DUNE["Management"] != "BF"))
    run, without = (dune({"terms": ["A1", "Management"]}, data) for data in (gaps, gaps.dropna()))
    pd.testing.assert_frame_equal(run.tables["design_terms"], without.tables["design_terms"])
    assert (run.values["rows"], run.values["design_rows"]) == (20, 17)
    assert run.results.notice("design_gaps").details["columns"] == ["A1"]
    assert run.results.notice("design_empty").details["levels"] == ["BF"]


def test_aliased_terms_and_empty_cells_are_named():
    run = dune(
        {"terms": ["A1", "Management", "farmed", "one"]},
        DUNE.assign(farmed=DUNE["Management"] != "NM", one=1),
    )
    assert list(run.tables["design_terms"]["df"]) == [1, 2, 0, 0]
    found = [notice.details for notice in run.results.notices if notice.code == "design_aliased"]
    assert [(each["term"], each["reason"], each.get("others")) for each in found] == [
        ("Management", "partly", ["farmed"]),
        ("farmed", "wholly", ["Management"]),
        ("one", "constant", None),
    ]
    cells = (
        dune({"terms": "Management*Moisture", "categorical": "Moisture"})
        .results.notice("design_empty")
        .details
    )
    assert "BF × 4" in cells["levels"]
    assert cells["count"] == (pd.crosstab(DUNE["Management"], DUNE["Moisture"]) == 0).to_numpy().sum()


def test_one_unit_for_each_level_allows_no_test():
    run = ditches({"terms": "dose", "categorical": "dose"}, PYRIFOS[PYRIFOS["ditch"].isin([1, 2, 4])])
    assert run.tables["design_terms"]["p"].isna().all()
    assert "design_p" not in run.values
    assert run.results.notice("design_few_permutations").details["reason"] == "none"


@pytest.mark.parametrize(
    ("design", "message"),
    [
        ({"terms": "name"}, "as many parameters as the 20 rows"),
        ({"terms": "A1", "conditions": "twice"}, "follow from the conditions"),
    ],
)
def test_a_design_that_cannot_be_tested_is_refused(design, message):
    with pytest.raises(RefusedError, match=message):
        dune(design, DUNE.assign(name=list("abcdefghijklmnopqrst"), twice=2 * DUNE["A1"]))


def test_the_number_of_cores_changes_no_bit(monkeypatch):
    def on(cores):
        monkeypatch.setattr(threads, "thread_count", lambda: cores)
        return mite({"terms": ["WatrCont", "Substrate"], "permutations": 2999}).tables["design_terms"]

    pd.testing.assert_frame_equal(on(1), on(3), check_exact=True)


@pytest.mark.parametrize("name", ["Between units, with covariates", "Dose × time", "the small one twice"])
def test_effects_that_do_not_exist_are_seldom_claimed(name):
    (design,) = (each for each in designs.DESIGNS if name in each.name)
    assert 0.01 < designs.rates(design, 200)["Claimed"] < 0.1


def test_a_cca_of_very_unequal_sites_is_adjusted_as_in_vegan_2_7():
    # RsquareAdj with 9,999 permutations gives this in vegan 2.7-5, and .349 in 2.6-4.
    run = mite({"terms": ["SubsDens", "WatrCont", "Substrate", "Topo"]}, method="cca")
    assert run.values["design_adjusted_r2"] == pytest.approx(0.3225, abs=0.004)


def test_the_report_says_what_pairs_and_axes_leave_out():
    def text(terms, axes):
        document = document_of(
            mite({"terms": terms}, method="rda", standardization="hellinger", components=axes)
        )
        return prose(document) + exhibit(document, "design_pairs").note

    given, untested = "the other terms are accounted for", "Further constrained axes were not tested"
    assert [phrase in text(["Substrate", "WatrCont"], 2) for phrase in (given, untested)] == [True, True]
    assert [phrase in text(["Substrate"], 6) for phrase in (given, untested)] == [False, False]
