"""Rows that share a unit."""

import zipfile

import numpy as np
import pandas as pd
import pytest

import pcareport
from benchmarks.validation import units as validation
from pcareport.deposit import archive
from pcareport.errors import RefusedError
from pcareport.stats.dependence import UnitShuffler, intraclass_correlations
from pcareport.stats.regrouping import common_sizes
from pcareport.stats.unit_anova import anova_of_units
from pcareport.stats.units import Units
from pcareport.verification import verify
from tests.reports import document_of, exhibit, prose

# Potthoff and Roy's (1964) distances at four ages, from nlme's Orthodont: six boys and five girls.
GROWTH = np.array(
    [
        [26, 25, 29, 31],
        [21.5, 22.5, 23, 26.5],
        [23, 22.5, 24, 27.5],
        [25.5, 27.5, 26.5, 27],
        [20, 23.5, 22.5, 26],
        [24.5, 25.5, 27, 28.5],
        [21, 20, 21.5, 23],
        [21, 21.5, 24, 25.5],
        [20.5, 24, 24.5, 26],
        [23.5, 24.5, 25, 26.5],
        [21.5, 23, 22.5, 23.5],
    ]
)


def ponds(count=12, visits=6, seed=0):
    rng, pond = np.random.default_rng(seed), np.repeat(np.arange(count), visits)
    common = rng.normal(size=(count, 7))[pond] + 0.5 * rng.normal(size=(len(pond), 7))
    frame = pd.DataFrame(common[:, :6] + 2 * common[:, 6:], columns=[f"v{at}" for at in range(6)])
    visit = np.tile(np.arange(visits), count)
    return frame.assign(
        pond=[f"secret{at}" for at in pond],
        dose=np.array(["none", "high"])[pond % 2],
        visit=[f"week {at}" for at in visit],
        depth=rng.normal(size=count)[pond],
        warmth=rng.normal(size=len(pond)),
    )


def run(frame, dataset, **more):
    return pcareport.run(
        {"dataset": {"variables": "v0:v5", **dataset}, "components": 2, "bootstrap": 0} | more, data=frame
    )


def reasons(found):
    return {notice.details["reason"] for notice in found.results.notices if notice.code == "too_few_units"}


def of_growth(codes, rows=slice(None)):
    units = Units.of(np.repeat(np.arange(11), 4)[rows])
    (test,) = anova_of_units(GROWTH.reshape(-1, 1)[rows], codes[rows], np.ones(44)[rows], units)
    return test.f[0], test.df1, test.df2, test.p[0]


def test_groups_between_units_as_aov_with_an_error_stratum():
    assert of_growth(np.repeat([0, 1], [24, 20])) == pytest.approx((4.2182719, 1, 9, 0.070176001), rel=1e-5)


def test_groups_within_units_as_anova_of_an_mlm_with_huynh_feldt():
    assert of_growth(np.tile(np.arange(4), 11)) == pytest.approx(
        (27.94827, 2.9768818, 29.768818, 9.0092237e-09), rel=1e-5
    )


def test_with_lost_rows_f_within_units_is_that_of_lm():
    rows = np.delete(np.arange(44), [0, 5, 6, 7, 18, 43])
    assert of_growth(np.tile(np.arange(4), 11), rows)[0] == pytest.approx(21.56793, rel=1e-5)


def test_a_repeating_id_is_the_unit_unless_told_otherwise():
    def freedom(**keys):
        return run(ponds(), {"groups": "dose", **keys}).tables["group_effects"]["df2"]["PC1"]

    assert [freedom(unit="pond"), freedom(id="pond"), freedom(id="pond", unit="none")] == [10, 10, 70]
    assert "units" not in run(ponds(), {"id": "dose", "groups": "dose"}).values


def test_the_unit_is_no_covariate():
    with pytest.raises(RefusedError, match=r"also named under dataset\.unit"):
        run(ponds(), {"unit": "pond"}, regression={"outcome": "depth", "covariates": ["pond"]})


def test_copies_of_the_rows_add_no_evidence():
    once = ponds(40, 1)
    roles, scales = {"unit": "pond", "groups": "dose", "supplementary": "depth"}, {"A": ["v0", "v1", "v2"]}
    single, copied = (
        run(each, roles, scales=scales, bootstrap=400)
        for each in (once, pd.concat([once] * 5, ignore_index=True))
    )
    for name, columns, error in (
        ("group_effects", ["f", "df2", "p"], 1e-9),
        ("scales", ["alpha_low", "alpha_high"], 1e-9),
        ("supplementary", ["p"], 0.06),
    ):
        assert copied.tables[name][columns].to_numpy() == pytest.approx(
            single.tables[name][columns].to_numpy(), abs=error
        )
    for name in ("bartlett_chi2", "mardia_kurtosis"):
        assert copied.values[name] == pytest.approx(single.values[name], rel=0.1)
    assert np.ptp(copied.tables["eigenvalue_intervals"].iloc[0]) == pytest.approx(
        np.ptp(single.tables["eigenvalue_intervals"].iloc[0]), rel=0.25
    )


def test_real_effects_are_found_between_and_within():
    frame = ponds(20).sample(frac=0.8, random_state=1)
    frame["depth"] = frame.groupby("pond")["v0"].transform("mean")
    frame["warmth"] = frame["v0"] - frame["depth"]
    frame["dose"] = np.where(frame["depth"] > 0, "high", "none")
    found = run(
        frame, {"unit": "pond", "groups": "dose", "supplementary": ["depth", "warmth"]}, components="parallel"
    )
    assert found.values["unit_schemes"] == {"dose": "between", "depth": "between", "warmth": "within"}
    assert found.values["components"] == 1
    assert found.tables["group_effects"]["p"]["PC1"] < 0.001
    assert found.tables["supplementary"]["p"].tolist() == [0.001, 0.001]


def test_what_few_units_cannot_test_is_left_out_by_name():
    roles = {"unit": "pond", "groups": "dose", "supplementary": "depth"}
    found = run(ponds(2, 30), roles, bootstrap=100, compare="dose", clusters={"count": 2})
    assert reasons(found) == {"groups", "supplementary", "bootstrap", "normality", "linearity", "comparison"}
    assert "p" not in found.tables["group_effects"]
    assert found.tables["supplementary"]["p"].isna().all()
    assert found.values["cluster_verdict"] == "untested"
    assert not {"compared_p", "mardia_skewness_p"} & set(found.values)
    assert "Differences by “dose” were not tested" in prose(document_of(found))
    assert "Unterschiede nach „dose“ wurden nicht geprüft" in prose(document_of(found, language="de"))


@pytest.mark.parametrize(
    ("language", "phrases"),
    [
        (
            "en",
            [
                "21 experimental units, given by “pond”, with 1 to 6 observations",
                "drew whole units",
                "Huynh–Feldt",
            ],
        ),
        ("de", ["21 Versuchseinheiten (nach „pond“) mit je 1 bis 6 Beobachtungen", "zog ganze Einheiten"]),
    ],
)
def test_the_methods_name_the_unit(language, phrases):
    frame = ponds(20)
    frame.loc[0, "pond"] = None
    found = run(frame, {"unit": "pond", "groups": ["dose", "visit"], "supplementary": "warmth"}, bootstrap=50)
    assert found.results.notice("unit_missing").details["rows"] == 1
    methods = prose(document_of(found, language=language), "methods")
    assert [phrase for phrase in phrases if phrase not in methods] == []


@pytest.mark.parametrize(
    "keys",
    [
        {"id": "pond", "groups": "dose"},
        {"unit": "pond", "groups": "dose"},
        {"unit": "pond", "groups": "pond"},
    ],
)
def test_units_survive_the_stored_copy_and_stay_out_of_an_archive_without_data(tmp_path, keys):
    ponds().to_csv(tmp_path / "ponds.csv", index=False)
    dataset = {"path": str(tmp_path / "ponds.csv"), "where": {"visit": {"not": ["week 0"]}}, **keys}
    found = run(None, dataset, output=str(tmp_path / "out"), report={"formats": ["html"]})
    assert found.values["units"] == 12
    verdict = verify(tmp_path / "out" / "latest")
    assert (verdict.faults, bool(verdict.recomputed)) == ([], True)
    archive(tmp_path / "out" / "latest", tmp_path / "a.zip", without_data=True)
    with zipfile.ZipFile(tmp_path / "a.zip") as files:
        assert [name for name in files.namelist() if b"secret" in files.read(name)] == []


def test_permutations_keep_the_values_the_gaps_and_the_likeness():
    rng, units = np.random.default_rng(1), Units(np.repeat(np.arange(30), np.arange(30) % 9 + 1))
    values = rng.normal(size=(30, 3))[units.codes] * [0.3, 1, 1] + rng.normal(size=(len(units.codes), 3)) * [
        1,
        1,
        0,
    ]
    values[::7, 1] = np.nan
    drawn = UnitShuffler.of(values, units, 50, rng).draw(50, rng, np.nan)
    np.testing.assert_array_equal(np.sort(drawn[0], axis=0), np.sort(values, axis=0))
    assert (np.isnan(drawn) == np.isnan(values)).all()
    alike = np.mean([intraclass_correlations(each, units) for each in drawn], axis=0)
    assert alike == pytest.approx(intraclass_correlations(values, units), abs=0.07)


def test_units_of_rare_sizes_are_cut_until_they_can_trade_places():
    assert common_sizes(np.array([3] * 10 + [5] * 10 + [9])).tolist() == [3] * 10 + [5] * 11


def test_the_tests_hold_their_level_with_unequal_units():
    ((cells, holds),) = validation.study(0.15, "12 units of 2 to 13")
    assert holds, cells
    ((cells, _),) = validation.study(0.05, "undeclared")
    assert float(cells["Groups between"].rstrip("%")) > 25


@pytest.mark.parametrize("visits", [1, 3])
def test_a_mistyped_unit_does_not_turn_the_tests_into_ones_within_units(visits):
    clean = ponds(60, visits)
    clean.loc[clean["dose"] == "high", "v0":"v5"] += 2
    typed = clean.copy()
    typed.loc[visits, "pond"] = "secret0"
    keys, more = {"unit": "pond", "groups": "dose", "supplementary": "depth"}, {"compare": "dose"}
    found, expected = (run(frame, keys, design="dose", **more) for frame in (typed, clean))
    assert not reasons(found)
    details = found.results.notice("units_split").details
    assert (details["columns"], details["rows"]) == (["depth", "dose"], visits + 1)
    assert found.values["unit_schemes"] == {"dose": "between", "depth": "between"}
    assert found.tables["group_effects"]["f"].iloc[0] == pytest.approx(
        expected.tables["group_effects"]["f"].iloc[0], rel=0.05
    )
    assert max(found.values["design_p"], expected.values["design_p"]) < 0.01
    assert "may be an error of entry" in prose(document_of(found))


def test_a_few_who_were_asked_again_are_still_compared_with_themselves():
    frame = ponds(100, 2).query("visit == 'week 0' or index < 16")
    found = run(frame, {"unit": "pond", "groups": "visit"})
    assert found.values["unit_schemes"] == {"visit": "within"}
    assert found.tables["group_effects"]["df2"].iloc[0] == 7


def test_no_note_speaks_of_tests_that_too_few_units_left_out():
    keys = {"unit": "pond", "groups": "dose", "supplementary": "depth"}
    document = document_of(run(ponds(2, 40), keys, compare="dose"))
    assert "no permutation test, because the groups have too few units" in prose(document)
    notes = " ".join(exhibit(document, key).note for key in ("group_effects", "supplementary"))
    assert [word for word in ("adjusted", "permutations", "the test") if word in notes] == []
