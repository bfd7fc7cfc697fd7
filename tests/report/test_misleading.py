"""The ways in which automatic reports mislead."""

import re

import numpy as np
import pandas as pd
import pyreadstat
import pytest

import pcareport
from pcareport.report.document import Figure
from pcareport.report.figures.drawing import drawn
from pcareport.spec import read_draft
from tests.figures.artists import artists
from tests.reports import (
    CONFIGS,
    QUICK,
    document,
    document_of,
    exhibit,
    factor_data,
    noise_data,
    prose,
    readable,
)

MEANING = re.compile(r"%\) (contrasts|combines|rests on|is high for)")


@pytest.mark.parametrize("components", ["parallel", 3])
def test_noise_is_not_interpreted(components):
    report = document(noise_data(), components=components, rotation="varimax")
    assert not MEANING.search(prose(report))
    assert re.search("none is interpreted|not interpreted", prose(report, "summary"))
    assert MEANING.search(prose(document(factor_data(2, 4)), "summary"))


@pytest.mark.parametrize("linkage", ["average", "ward"])
def test_no_clusters_are_announced_in_noise(linkage):
    report = document(noise_data(), clusters={"count": 3, "linkage": linkage})
    assert "not evidence of subgroups" in prose(report, "summary")
    assert re.search("no evidence of clusters|no real grouping", prose(report, "clusters"))
    assert [column.head for column in exhibit(report, "clusters").columns][-1] == "Silhouette"


@pytest.mark.parametrize(
    ("method", "told"),
    [("listwise", "were left out"), ("mean", "mean"), ("iterative", "iterative"), ("pairwise", "missing")],
)
def test_gaps_are_never_handled_in_silence(method, told):
    data = factor_data(2, 4)
    data.iloc[:17, 2] = np.nan
    report = document(data, dataset={"missing": method})
    assert any("17" in line and told in line for line in prose(report, "summary").splitlines())
    handling = "Listwise deletion removed 17" if method == "listwise" else "Missing values were"
    assert handling in prose(report, "methods")


@pytest.mark.parametrize("sign", [1, -1])
def test_an_axis_is_described_in_the_direction_of_its_loadings(sign):
    data = factor_data(1, 5) * [sign, sign, sign, -sign, -sign]
    data.index = [f"row{number}" for number in range(len(data))]
    run = pcareport.run(QUICK, data=data)
    text = prose(document_of(run), "components")
    first, second = re.search(r"contrasts (.*?) with (.*?\))\. ", text).groups()
    loadings, scores = run.tables["loadings"]["PC1"], run.tables["scores"]["PC1"]
    assert set(re.findall(r"v\d", first)) == set(loadings.index[loadings > 0]) == {"v1", "v2", "v3"}
    assert set(re.findall(r"v\d", second)) == {"v4", "v5"}
    assert f"The highest score is that of observation {scores.idxmax()}," in text
    assert data.loc[scores.idxmax(), "v1"] > 0


def test_the_share_shown_in_a_plane_is_not_called_a_correlation():
    run = pcareport.run(QUICK | {"components": 3}, data=factor_data(3, 3))
    cos2 = run.tables["variable_cos2"][["PC1", "PC2"]].sum(axis="columns")
    expected = f"The plane shows {cos2.idxmax()} best, with {cos2.max():.0%} of its variance"
    assert expected in prose(document_of(run), "maps")


@pytest.mark.parametrize(
    ("spec", "has_circle"),
    [({}, True), ({"standardization": "center"}, False), ({"rotation": "oblimin"}, False)],
)
def test_only_correlations_get_a_unit_circle(spec, has_circle):
    figure = exhibit(document(factor_data(2, 3), **spec), "variable_map")
    with drawn(figure.picture) as drawing:
        assert bool(artists(drawing, "circle")) is has_circle
    assert ("circle" in figure.note) is has_circle


def test_in_sample_fit_names_no_winner():
    spec = read_draft(CONFIGS / "spider_habitat.yaml").spec.resolved()
    run = pcareport.run(spec | QUICK)
    summary = prose(document_of(run), "summary")
    for finding in (
        "95.0%",
        "87.5%",
        ".779 from all species, and of .837",
        "advantage thus vanishes",
        "neither",
    ):
        assert finding in summary
    assert "predicts better" not in summary
    assert "verschwindet" in prose(document_of(run, language="de"), "summary")


def test_a_model_that_does_predict_better_is_named():
    data = factor_data(1, 5)
    data["y"] = data["v1"] - data["v2"] + noise_data(200)["v1"] / 10 + data["v3"] / 3
    assert "The full model predicts better" in prose(document(data, regression="y"), "summary")


def test_components_are_not_treated_as_causes():
    report = document(factor_data(2, 3), rotation="varimax")
    assert "not evidence of underlying causes" in prose(report)
    assert not re.search(r"latent|caused|drives|underlies", prose(report))
    with drawn(exhibit(report, "paths").picture) as drawing:
        heads = [
            path.vertices for each in artists(drawing, "positive", "negative") for path in each.get_paths()
        ]
    # The tip of every arrow head lies to the right of its base, where the components stand.
    assert len(heads) == 6
    assert all(head[0, 0] > head[1:3, 0].mean() for head in heads)


@pytest.mark.parametrize("scale", ["zscore", "center"])
def test_a_wild_value_is_found_although_it_made_its_own_component(scale):
    data = factor_data(2, 4, rows=80)
    data.index = [f"p{number}" for number in range(80)]
    data.loc["p41", "v3"] = 999
    report = document(data, standardization=scale, components=3)
    assert re.search(r"observation p41,.* because of v3", prose(report, "fit"))
    assert "depend on the flagged observation: observation p41 (v3 = 999)" in prose(report, "summary")


def test_a_variable_that_dominates_through_its_units_is_named():
    data = factor_data(2, 3) * [1000, 1, 1, 1, 1, 1]
    assert "v1 alone has" in prose(document(data, standardization="center"), "summary")
    assert "alone has" not in prose(document(data), "summary")


def test_without_z_scores_a_component_is_described_by_what_shapes_it():
    faint = factor_data(1, 7, noise=0.1) / 1000
    data = faint.assign(big=factor_data(1, 7, noise=1)["v1"], large=factor_data(1, 7, noise=1)["v2"])
    summary = prose(document(data, standardization="center", components=1), "summary")
    assert set(re.search(r"values on “(\w+)”, “(\w+)”", summary).groups()) == {"big", "large"}


def test_an_oblique_plane_shows_of_a_variable_what_a_regression_on_its_axes_explains():
    data = factor_data(3, 3) + factor_data(1, 9, seed=1)
    run = pcareport.run(QUICK | {"components": 3, "rotation": "oblimin"}, data=data)
    axes, z = run.tables["scores"][["RC1", "RC2"]].to_numpy(), (data - data.mean()) / data.std()
    explained = pd.Series(1 - np.linalg.lstsq(axes, z)[1] / (len(z) - 1), data.columns)
    assert f"and {explained.idxmin()} worst, with {explained.min():.0%}." in prose(document_of(run), "maps")


def test_a_component_that_was_not_kept_but_predicts_is_named():
    data = factor_data(2, 4, noise=0.2) * np.tile([3, 1], 4)
    data["y"] = data["v2"] + data["v4"] + data["v6"] + data["v8"] + noise_data(200)["v1"]
    report = document(data, standardization="center", components=1, regression="y")
    assert "With two components instead of the one kept, the cross-validated RMSE falls" in prose(
        report, "summary"
    )


def test_the_outcome_is_named_by_its_value_label(tmp_path):
    data = factor_data(1, 4)
    data["sex"] = 1.0 + (data["v1"] + noise_data(200)["v1"] > 0)
    pyreadstat.write_sav(data, tmp_path / "a.sav", variable_value_labels={"sex": {1: "male", 2: "female"}})
    report = document(None, dataset=str(tmp_path / "a.sav"), regression="sex")
    assert "The probability that “sex” is “female”" in prose(report, "methods")


def test_numbers_in_the_text_are_those_of_the_tables():
    report = document(factor_data(3, 3) * np.tile([1, -1, 1], 3), rotation="promax", report={"digits": 3})
    table = exhibit(report, "loadings")
    cells = pd.DataFrame(
        {each.head: [cell.shown(report.language) for cell in each.cells] for each in table.columns}
    )
    cells = cells.set_index("Variable")
    paragraphs = re.findall(r"^(RC\d) \((.*)", prose(report, "components"), re.MULTILINE)
    assert len(paragraphs) == 3
    for component, text in paragraphs:
        quoted = re.findall(r"(v\d) \((−?\.\d+)\)", text)
        assert len(quoted) == 3
        assert all(cells.loc[name, component] == value for name, value in quoted)


def test_no_map_mixes_rotated_and_unrotated_components():
    data = factor_data(2, 3).assign(kind=["a", "b"] * 100, extra=noise_data(200)["v1"])
    report = document(
        data, dataset={"groups": "kind", "supplementary": "extra"}, rotation="varimax", clusters=2
    )
    maps = [block for each in report.sections if each.key in ("maps", "clusters") for block in each.blocks]
    figures = [block for block in maps if isinstance(block, Figure) and block.key != "cluster_map"]
    assert len(figures) == 4
    for figure in figures:
        assert "RC1 (" in figure.picture.svg
        assert ">PC" not in figure.picture.svg
        assert "RC1 and RC2" in readable(report, figure.caption)


def test_the_methods_paragraph_states_the_selection_and_the_tables_their_reference_category():
    data = factor_data(2, 4).assign(site=np.resize(["east", "north", "west", "west"], 200))
    data["y"] = data.iloc[:, :8].sum(axis=1) + noise_data(200)["v1"]
    regression = {"outcome": "y", "covariates": "site"}
    report = document(data, dataset={"where": {"site": ["north", "west"]}}, regression=regression)
    assert "The selection by “site” kept 150 of 200 observations." in prose(report, "methods")
    assert "Both components are significant." in prose(report, "regression")
    assert "The reference category of “site” is “north”." in exhibit(report, "regression_components").note


def test_labelled_codes_keep_their_order_and_an_outcome_has_its_group_sizes(tmp_path):
    data = factor_data(2, 4).assign(need=np.resize([10, 2, 1], 200), ill=np.resize([1, 1, 1, 2], 200))
    words = {"need": {1: "low", 2: "medium", 10: "high"}, "ill": {1: "no", 2: "yes"}}
    pyreadstat.write_sav(data, tmp_path / "a.sav", variable_value_labels=words)
    dataset = {"path": str(tmp_path / "a.sav"), "groups": "need"}
    report = document_of(pcareport.run(QUICK | {"dataset": dataset, "regression": "ill", "clusters": 2}))
    for table in ("group_centres", "cluster_groups"):
        assert [cell.value for cell in exhibit(report, table).columns[0].cells] == ["low", "medium", "high"]
    assert "Of these, 50 (25.0%) have the value “yes” and 150 the value “no”." in prose(report, "regression")
