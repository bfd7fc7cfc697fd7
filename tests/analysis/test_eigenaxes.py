"""CA, DCA, RDA and CCA: their numbers against vegan's, odd tables, further rows and archives."""

import json
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import pcareport
from pcareport import RefusedError
from pcareport.deposit import archive
from pcareport.verification import verify

ROOT = Path(__file__).parents[2]
IN_R = json.loads((ROOT / "tests/reference/ordinations.json").read_text())
DUNE = pd.read_csv(ROOT / "tests/reference/analysis/dune.csv", index_col=0)
MEADOWS = DUNE.join(pd.DataFrame(IN_R["environment"], DUNE.index))
SPIDERS = pd.read_csv(ROOT / "configs/data/spiders.csv", index_col=0)
TRAPS = SPIDERS.join(pd.read_csv(ROOT / "configs/data/spider_habitat.csv", index_col=0))
TERMS = {"terms": ["A1", "Management"], "permutations": 99}
CASES = {
    "ca": (MEADOWS, {"method": "ca"}),
    "cca": (MEADOWS, {"method": "cca", "design": TERMS}),
    "partial_cca": (MEADOWS, {"method": "cca", "design": TERMS | {"conditions": "Use"}}),
    "one_term": (TRAPS, {"method": "cca", "design": {"terms": "WaterCon"}}),
    "rda": (MEADOWS, {"method": "rda", "standardization": "hellinger", "design": {"terms": "A1*Management"}}),
    "partial_rda": (
        TRAPS,
        {"method": "rda", "design": {"terms": ["WaterCon", "CoveMoss"], "conditions": "BareSand"}},
    ),
    "dca": (MEADOWS, {"method": "dca"}),
}
METHODS = ["ca", "dca", "rda", "cca"]


def ordinate(case, data=None, out=None, dataset=None, **changes):
    own, spec = CASES[case]
    variables = {"variables": "Alopacce:Zoraspin" if own is TRAPS else "Achimill:Callcusp"}
    return pcareport.run(
        spec | {"dataset": variables | (dataset or {})} | changes, own if data is None else data, out
    )


def notice(run, code):
    return run.results.notice(code).details


@pytest.mark.parametrize("case", [name for name in CASES if name != "dca"])
def test_results_are_those_of_vegan(case):
    run, expected = ordinate(case, components=3), IN_R[case]
    tables = run.tables
    np.testing.assert_allclose(tables["eigenvalues"]["eigenvalue"], expected["eigenvalues"], rtol=1e-7)
    assert tables["eigenvalues"]["proportion"].iloc[0] == pytest.approx(
        expected["eigenvalues"][0] / expected["total"]
    )
    signs = np.sign((tables["coordinates"].to_numpy() * expected["rows"]).sum(axis=0))
    found = {"rows": tables["coordinates"], "variables": tables["variable_coordinates"]}
    if expected["fitted"]:
        found |= {"fitted": tables["fitted_coordinates"], "arrows": tables["term_coordinates"]}
    if expected["centroids"]:
        found["centroids"] = tables["level_coordinates"].iloc[:, 3:]
    for name, table in found.items():
        rows, axes = table.shape
        wanted = np.array(expected[name])[:rows, :axes]
        np.testing.assert_allclose(table * signs[:axes], wanted, atol=1e-7, err_msg=name)
    if expected["conditional"]:
        parts = tables["variance_parts"]
        assert parts["variance"]["conditional"] == pytest.approx(expected["conditional"])
        assert parts["proportion"].sum() == pytest.approx(1)


@pytest.mark.parametrize(("name", "counts"), [("dca_dune", DUNE), ("dca_spiders", SPIDERS)])
def test_detrended_axes_are_those_of_decorana(name, counts):
    run, expected = pcareport.run({"method": "dca", "components": 4}, counts), IN_R[name]
    # decorana stops iterating at a residual of 5e-6.
    np.testing.assert_allclose(run.tables["coordinates"], expected["rows"], atol=5e-4)
    np.testing.assert_allclose(run.tables["variable_coordinates"], expected["variables"], atol=2e-3)
    found = run.tables["eigenvalues"][["eigenvalue", "decorana_value"]].T
    np.testing.assert_allclose(found, [expected["eigenvalues"], expected["decorana"]], atol=1e-4)
    assert run.values["gradient_length"] == pytest.approx(np.max(expected["rows"], axis=0)[0], abs=1e-4)


def test_unconstrained_axes_follow_the_constrained_ones():
    tables = ordinate("one_term").tables
    assert list(tables["coordinates"]) == ["CCA1", "CA1"]
    assert list(tables["fitted_coordinates"]) == ["CCA1"]


@pytest.mark.parametrize("case", METHODS)
def test_the_order_of_rows_changes_no_coordinate(case):
    found = ordinate(case, MEADOWS.sample(frac=1, random_state=0)).tables["coordinates"]
    np.testing.assert_allclose(found.loc[DUNE.index], ordinate(case).tables["coordinates"], atol=1e-9)


@pytest.mark.parametrize("case", ["ca", "cca", "rda"])
def test_a_weight_counts_like_repeating_the_row(case):
    times = np.arange(20) % 3 + 1
    weighted = ordinate(case, MEADOWS.assign(w=times), dataset={"weights": "w"}).tables
    repeated = ordinate(case, MEADOWS.loc[MEADOWS.index.repeat(times)].reset_index(drop=True)).tables
    np.testing.assert_allclose(weighted["variable_coordinates"], repeated["variable_coordinates"], atol=1e-9)
    np.testing.assert_allclose(weighted["eigenvalues"]["proportion"], repeated["eigenvalues"]["proportion"])


@pytest.mark.parametrize("case", ["ca", "dca", "cca"])
def test_an_empty_site_and_the_species_of_a_dropped_site_are_left_out(case):
    data = MEADOWS.astype({"Agrostol": float})
    data.insert(3, "lonely", 0)
    more = data.iloc[:2].set_axis([21, 22])
    more.loc[21, "Achimill":"Callcusp"] = 0
    more.loc[22, ["lonely", "Agrostol"]] = 4, np.nan
    run = ordinate(case, pd.concat([data, more]))
    assert notice(run, "empty_variables")["columns"] == ["lonely"]
    assert list(run.tables["dropped_rows"]["reason"]) == ["zero", "missing"]
    np.testing.assert_allclose(run.tables["coordinates"], ordinate(case).tables["coordinates"], atol=1e-9)


def test_a_site_with_a_gap_in_a_term_is_left_out_of_constrained_axes():
    run = ordinate("cca", MEADOWS.assign(A1=MEADOWS["A1"].mask(MEADOWS.index == 3)))
    np.testing.assert_allclose(
        run.tables["coordinates"], ordinate("cca", MEADOWS.drop(3)).tables["coordinates"]
    )


def test_a_table_that_falls_apart_is_named():
    data = pd.concat([DUNE, pd.DataFrame({"x": [3, 1], "y": [1, 2]}, ["bog", "fen"])]).fillna(0)
    data.index = data.index.astype(str)
    assert notice(pcareport.run({"method": "ca"}, data), "table_disconnected")["row_labels"] == ["bog", "fen"]
    with pytest.raises(RefusedError, match=r"share no variable.*'bog'.*'fen'"):
        pcareport.run({"method": "dca"}, data)


def test_an_axis_that_one_site_makes_is_named():
    data = DUNE.assign(stray=(DUNE.index == 5) * 90)
    details = notice(pcareport.run({"method": "ca"}, data), "axis_of_one_row")
    assert (details["axis"], details["row_labels"]) == ("CA1", ["5"])
    assert not ordinate("ca").results.notice("axis_of_one_row")


@pytest.mark.parametrize("method", ["ca", "dca"])
def test_two_species_give_one_axis_and_like_sites_none(method):
    with pytest.raises(RefusedError, match="gives at most 1"):
        pcareport.run({"method": method}, SPIDERS[["Trocterr", "Pardmont"]])
    with pytest.raises(RefusedError, match="same composition"):
        pcareport.run(
            {"method": method}, pd.DataFrame(np.outer([1, 3, 7, 9], [0.1, 0.3, 0.7])).add_prefix("v")
        )


@pytest.mark.parametrize(
    ("case", "changes", "message"),
    [
        (
            "ca",
            {"data": MEADOWS.assign(Airaprae=-MEADOWS["Airaprae"])},
            "'Airaprae' holds -2 in row '17', but ca takes no",
        ),
        ("cca", {"standardization": "clr"}, "clr gives negative values"),
        ("ca", {"standardization": "zscore"}, "standardization.scale: ca cannot serve"),
        ("dca", {"dataset": {"weights": "A1"}}, "dataset.weights: dca cannot serve"),
        ("dca", {"components": 5}, "dca gives at most 4"),
        ("dca", {"method": {"name": "dca", "scaling": 2}}, "scaling"),
        ("rda", {"dataset": {"missing": "mean"}}, "rda takes complete rows only"),
        ("rda", {"design": False}, "rda needs terms"),
        ("cca", {"rotation": "varimax"}, "rotation: cca cannot serve"),
        ("ca", {"components": "kaiser"}, "needs a number of axes"),
    ],
)
def test_what_a_method_cannot_take_is_refused_by_name(case, changes, message):
    with pytest.raises(RefusedError, match=message):
        ordinate(case, **changes)


def test_groups_are_drawn_but_not_tested_on_axes_that_were_fitted_to_them():
    roles = {"groups": "Management", "supplementary": "A1"}
    tested, drawn = {"group_effects", "group_summary", "supplementary"}, {"group_map", "supplementary_map"}
    assert (tested | drawn) & set(ordinate("cca", dataset=roles).tables) == drawn
    assert tested | drawn <= set(ordinate("ca", dataset=roles).tables)


@pytest.mark.parametrize("case", [*METHODS, "one_term"])
def test_a_further_row_is_placed_like_a_row_of_the_run(case):
    run, data = ordinate(case), CASES[case][0]
    placed = run.apply(data.iloc[:5, ::-1])
    assert len(placed.columns) == (1 if case == "one_term" else 2)
    np.testing.assert_allclose(placed, run.tables["coordinates"][placed.columns][:5], atol=1e-12)


def test_rows_that_a_ca_cannot_place_stay_empty():
    rows = DUNE.iloc[:4].astype(float)
    rows.iloc[0], rows.iloc[1, 0], rows.iloc[2, 0] = 0, -1, np.nan
    placed = ordinate("ca").apply(rows)
    assert list(placed["CA1"].isna()) == [True, True, True, False]


def test_further_rows_cannot_be_freed_of_conditions():
    with pytest.raises(RefusedError, match="has conditions"):
        ordinate("partial_cca").apply(MEADOWS)


@pytest.mark.parametrize("case", METHODS)
def test_an_archive_verifies_and_one_without_data_still_places_rows(case, tmp_path):
    with_a_lone_level = MEADOWS.assign(Management=["fallow", *MEADOWS["Management"][1:]])
    run = ordinate(case, with_a_lone_level, tmp_path / "out", report={"formats": "html"}, design=TERMS)
    archive(tmp_path / "out", tmp_path / "whole.zip")
    assert not verify(tmp_path / "whole.zip").faults
    archive(tmp_path / "out", tmp_path / "bare.zip", without_data=True)
    bare = pcareport.open_run(tmp_path / "bare.zip")
    assert not {"coordinates", "fitted_coordinates", "level_coordinates"} & set(bare.tables)
    np.testing.assert_allclose(bare.apply(MEADOWS), run.tables["coordinates"], atol=1e-12)
