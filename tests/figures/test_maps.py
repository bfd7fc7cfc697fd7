"""Shapes, outlines, paths, centroids and names on the maps of rows."""

import zipfile

import numpy as np
import pandas as pd
import pytest
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.colors import to_rgb
from numpy.testing import assert_allclose
from scipy.spatial import ConvexHull

import pcareport
from pcareport.analysis.time_paths import in_order_of_time
from pcareport.deposit import archive
from pcareport.errors import RefusedError
from pcareport.report.figures.drawing import drawn
from pcareport.report.figures.layers import Layer, Points
from pcareport.report.figures.outlines import hull
from pcareport.report.figures.row_maps import Marking, row_map
from pcareport.report.language import Language
from pcareport.verification import verify
from tests.figures.artists import artists, categories, legend, places, points
from tests.reports import QUICK, document_of, exhibit, factor_data, prose

WEEKS = [10, -1, 2, 0.5]
ROLES = {"groups": ["dose", "bank"], "unit": "ditch", "time": "week", "supplementary": ["depth", "soil"]}
MARKS = ("rows", "members", "centre", "variables", "centroids", "path places")


def ditches():
    """Twelve ditches in four weeks, in no order of time."""
    rng, ditch = np.random.default_rng(1), np.tile(np.arange(12), 4)
    return factor_data(2, 4, rows=48).assign(
        ditch=[f"ditch_{each}" for each in ditch],
        week=np.repeat(WEEKS, 12),
        dose=np.array(["high", "low", "none"])[ditch % 3],
        bank=np.array(["left", "right"])[ditch % 2],
        soil=rng.choice(["peaty", "sandy"], 48),
        depth=rng.normal(size=48),
    )


def run_of(data=None, dataset=ROLES, **spec):
    data = ditches() if data is None else data
    known = {"variables": "v*"} | dataset
    return pcareport.run(QUICK | {"components": 2, "dataset": known} | spec, data=data)


def on_map(run):
    return run.tables["coordinates"][["PC1", "PC2"]].reset_index(drop=True)


def test_colours_and_shapes_show_two_columns_under_their_titles():
    run, data = run_of(dataset={"groups": ["dose", "bank"]}), ditches()
    (ax,) = run.figure("row_map").axes
    key = legend(ax)
    assert [text for text in key if text] == ["dose", "high", "low", "none", "bank", "left", "right"]
    found = {(each.get_markeredgecolor(), each.get_marker()): places(each) for each in artists(ax, "members")}
    assert len(found) == 6
    for (dose, bank), rows in on_map(run).groupby([data["dose"], data["bank"]]):
        assert_allclose(found[key[dose].get_markerfacecolor(), key[bank].get_marker()], rows, atol=1e-9)


def test_the_shapes_of_a_second_column_differ_in_their_fill_too():
    (ax,) = run_of(dataset={"groups": ["dose", "bank"]}).figure("row_map").axes
    drawn = {(each.get_marker(), each.get_markerfacecolor() == "none") for each in artists(ax, "members")}
    assert drawn == {("o", False), ("^", True)}
    samples = (legend(ax)[bank] for bank in ("left", "right"))
    assert [each.get_markerfacecolor() == each.get_markeredgecolor() for each in samples] == [True, False]


@pytest.mark.parametrize(
    "spec", [{"dataset": {"kind": "community"}}, {"report": {"outlines": "hulls"}}], ids=["kind", "asked"]
)
def test_hulls_enclose_the_groups(spec):
    run = run_of(dataset={"groups": "dose"} | spec.get("dataset", {}), report=spec.get("report", {}))
    groups = on_map(run).groupby(ditches()["dose"])
    for outline, (_, rows) in zip(artists(run.figure("row_map"), "outline"), groups, strict=True):
        corners = rows.to_numpy()[ConvexHull(rows).vertices]
        assert_allclose(np.unique(places(outline), axis=0), np.unique(corners, axis=0), atol=1e-9)
    assert "convex hull" in exhibit(document_of(run), "row_map").note


def test_the_hull_of_points_on_a_line_is_that_line():
    assert hull(np.array([[0.0, 0], [2, 2], [1, 1], [1, 1]])).tolist() == [[0, 0], [2, 2], [0, 0]]
    assert [len(hull(np.ones((count, 2)))) for count in (0, 3)] == [0, 1]


@pytest.mark.parametrize(
    ("changes", "asked", "by"),
    [
        ({}, None, "dose"),
        ({}, "units", "ditch"),
        ({"groups": "soil", "supplementary": []}, None, "ditch"),
        ({"groups": "week"}, None, "ditch"),
        ({"groups": [], "unit": None}, None, None),
    ],
)
def test_paths_run_through_the_weighted_means_in_the_order_of_time(changes, asked, by):
    data = ditches().assign(w=np.arange(1.0, 49))
    run = run_of(data, ROLES | {"weights": "w"} | changes, report={"paths": asked})
    cells = on_map(run).groupby([data[by] if by else np.zeros(48), data["week"]])
    means = [np.average(rows, axis=0, weights=data["w"][rows.index]) for _, rows in cells]
    expected, figure = np.reshape(means, (-1, 4, 2)), run.figure("row_map")
    lines = points(figure, "paths").reshape(-1, 3, 2)
    found = np.concatenate([lines, points(figure, "path ends")[:, None]], axis=1)
    assert_allclose(found[found[:, 0, 0].argsort()], expected[expected[:, 0, 0].argsort()], atol=1e-9)
    assert "The order is −1, 0.5, 2 and 10." in exhibit(document_of(run), "row_map").note


def test_a_path_has_the_colour_of_its_group():
    run = run_of()
    (ax,), table = run.figure("row_map").axes, run.tables["path_places"]
    for (name, sample), line in zip(categories(ax).items(), artists(ax, "paths"), strict=True):
        assert line.get_color() == sample.get_markerfacecolor()
        assert_allclose(
            places(line)[:, 0] / run.tables["eigenvalues"].iloc[0, 0] ** 0.5,
            table["PC1"][table["group"] == name][:3],
        )


@pytest.mark.parametrize(
    "times",
    [
        ["week -4", "week -1", "week 0.5", "week 2", "week 10"],
        ["T-1", "T-2", "T-10"],
        ["-4", "0,5", "10"],
        ["2019.25", "2019.5", "2020.0"],
        ["2023-12-24", "2024-01-05", "2024-01-05 08:00"],
        ["24.12.2023", "5.1.2024", "01.02.2024"],
        ["2023 Q4", "2024 Q1"],
    ],
)
def test_times_in_text_are_sorted(times):
    steps, found = in_order_of_time(pd.Series([None, *times[::-1]], dtype="str"))
    assert (found, steps.tolist()) == (times, [-1, *range(len(times))[::-1]])


def test_words_keep_their_order_in_the_data_unless_recoded():
    words = dict(zip(WEEKS, ["late", "before", "early", "at once"], strict=True))
    data = ditches().assign(week=lambda rows: rows["week"].map(words))
    assert "is late, before, early and at once." in exhibit(document_of(run_of(data)), "row_map").note
    recoded = run_of(data, ROLES | {"recode": {"week": ["before", "at once", "early", "late"]}})
    assert_allclose(recoded.tables["path_places"]["PC1"], run_of().tables["path_places"]["PC1"])


def test_an_ordered_factor_gives_its_order_and_a_gap_moves_no_unit_to_another_group():
    data = ditches()
    data["week"] = pd.Categorical(data["week"].map(dict(zip(WEEKS, "azby", strict=True))), list("zyba"), True)
    assert_allclose(run_of(data).tables["path_places"]["PC1"], run_of().tables["path_places"]["PC1"])
    data.loc[0, "dose"] = None
    assert run_of(data).values["paths_of"] == "groups"
    assert not run_of(data, report={"paths": "units"}).tables["path_places"]["group"].hasnans


def test_paths_that_cannot_be_drawn_are_named():
    assert run_of(ditches().assign(week=1)).results.notice("paths_skipped").details["reason"] == "once"
    with pytest.raises(RefusedError, match=r"report.paths: these paths need dataset.groups"):
        run_of(dataset={"time": "week"}, report={"paths": "groups"})


def test_supplementary_categories_get_centroids_and_a_share_of_variance():
    run, soil = run_of(), ditches()["soil"]
    means = on_map(run).groupby(soil).transform("mean")
    assert_allclose(points(run.figure("row_map"), "centroids"), on_map(run).groupby(soil).mean(), atol=1e-9)
    assert_allclose(run.tables["group_summary"].loc["soil", ["PC1", "PC2"]], means.var() / on_map(run).var())
    assert list(run.tables["supplementary"].index) == ["depth"]


def hidden_groups(shift):
    """The groups differ only on the smallest of three components."""
    data = factor_data(3, 4, rows=300).drop(columns=["v9", "v12", "v11"]).assign(kind=["a", "b"] * 150)
    last = ["v3", "v6"]
    return data.assign(**data[last].add(shift * (data["kind"] == "a"), axis="index"))


def test_the_plane_where_the_groups_differ_is_added_and_said_to_be_chosen(tmp_path):
    run = run_of(
        hidden_groups(2), {"groups": "kind"}, components=3, output=str(tmp_path), report={"formats": "none"}
    )
    assert run.tables["group_effects"]["eta2"].idxmax() == "PC3"
    for each in (run, pcareport.open_run(tmp_path)):
        document = document_of(each)
        (key,) = (figure.key for figure in document.figures if figure.key.startswith("row_map_"))
        assert key.endswith("_3")
        assert "which was chosen because" in prose(document, "maps")
        assert len(artists(each.figure(key), "outline")) == 2


def test_a_standard_report_has_one_map_of_the_rows_and_only_where_it_tells_something():
    def row_maps(data, **dataset):
        document = document_of(run_of(data, dataset, components=3, report={"detail": "standard"}))
        return [figure.key for figure in document.figures if figure.key.startswith("row_map")]

    assert row_maps(hidden_groups(0), groups="kind") == ["row_map"]
    assert row_maps(hidden_groups(2), groups="kind") in (["row_map_1_3"], ["row_map_2_3"])
    assert row_maps(hidden_groups(0)) == row_maps(hidden_groups(0), kind="questionnaire") == []
    assert row_maps(hidden_groups(0), kind="omics") == row_maps(hidden_groups(0)[:50]) == ["row_map"]


@pytest.mark.parametrize(("shift", "report"), [(0, {}), (2, {"axes": [1, 2]}), (2, {"group_plane": False})])
def test_no_plane_is_added_for_chance_or_against_the_author(shift, report):
    run = run_of(hidden_groups(shift), {"groups": "kind"}, components=3, report=report)
    assert "was chosen" not in prose(document_of(run), "maps")


@pytest.mark.parametrize("rotation", ["none", "varimax"])
def test_five_axes_are_stored_for_exploring(rotation):
    run, five = run_of(rotation=rotation), run_of(components=5)
    further = ["PC3", "PC4", "PC5"]
    pd.testing.assert_frame_equal(run.tables["further_row_map"], five.tables["row_map"][further])
    assert_allclose(run.tables["further_variable_map"], five.tables["loadings"][further])
    assert "further_row_map" not in five.tables
    columns = run.tables["row_columns"]
    assert columns.to_dict("list") == ditches()[["dose", "bank", "depth", "soil", "week"]].to_dict("list")


@pytest.mark.parametrize("method", ["pcoa", "ca", "rda"])
def test_the_further_axes_of_an_ordination_are_those_of_a_run_that_keeps_them(method):
    data = ditches()
    data = data.assign(**np.exp(data.filter(regex="^v")).round() + 1)
    spec = {"method": method} | (
        {"design": {"terms": ["dose", "depth"], "permutations": 99}} if method == "rda" else {}
    )
    two, five = (run_of(data, {}, components=count, **spec).tables for count in (2, 5))
    pd.testing.assert_frame_equal(two["further_row_map"], five["row_map"].iloc[:, 2:])
    variables = five["variable_correlations" if method == "pcoa" else "variable_coordinates"]
    pd.testing.assert_frame_equal(two["further_variable_map"], variables.iloc[:, 2:])
    assert two["coordinates"].shape[1] == 2


@pytest.mark.parametrize("keep_data", [True, False])
def test_stored_runs_verify_and_keep_rows_only_with_their_data(tmp_path, keep_data):
    ditches().to_csv(tmp_path / "data.csv", index=False)
    output = {"path": str(tmp_path / "out"), "keep_data": keep_data}
    dataset = ROLES | {"path": str(tmp_path / "data.csv"), "kind": "community"}
    pcareport.run(
        QUICK | {"components": 2, "dataset": dataset, "output": output, "report": {"formats": "html"}}
    )
    run, of_rows = (
        pcareport.open_run(tmp_path / "out"),
        {"further_row_map", "row_columns", "centroids", "path_places"},
    )
    assert of_rows & set(run.tables) == (of_rows if keep_data else set())
    assert ("Each path follows" if keep_data else "not drawn") in exhibit(document_of(run), "row_map").note
    assert verify(tmp_path / "out").faults == []
    archive(tmp_path / "out", tmp_path / "bare.zip", without_data=True)
    with zipfile.ZipFile(tmp_path / "bare.zip") as bare:
        content = b"".join(map(bare.read, bare.namelist()))
    assert not any(word in content for word in (b"peaty", b"ditch_1", b"path_places"))


@pytest.mark.parametrize("style", ["default", "greyscale"])
@pytest.mark.parametrize("count", [2, 7, 20])
def test_no_arrow_has_the_colour_of_a_group(style, count):
    data = ditches().assign(kind=np.arange(48) % count)
    run = run_of(data, {"groups": "kind", "supplementary": "depth"}, report={"figures": {"style": style}})
    figure = run.figure("biplot")
    groups = np.array([to_rgb(each.get_markerfacecolor()) for each in artists(figure, "members")])
    assert len(np.unique(groups, axis=0)) == count
    for heads in artists(figure, "arrows", "supplementary"):
        assert np.linalg.norm(groups - heads.get_facecolor()[0, :3], axis=1).min() > 0.25


def clear_names(figure):
    """The names on a map, none of which may touch a marker, the tip of an arrow or another name."""
    FigureCanvasAgg(figure).draw()
    (ax,), labels = figure.axes, artists(figure, "label")
    boxes = [each.get_window_extent() for each in labels]
    marks = [(each, each.get_markersize() / 2 * figure.dpi / 72) for each in artists(ax, *MARKS)]
    marks += [(each, 0) for each in artists(ax, "arrows", "terms", "supplementary")]
    for label, box in zip(labels, boxes, strict=True):
        assert box.count_overlaps(boxes) == 1, label
        for mark, radius in marks:
            assert not box.padded(radius).count_contains(ax.transData.transform(places(mark))), label
    return {each.get_text() for each in labels}


@pytest.mark.parametrize("rows", [20, 60, 400, 5000])
def test_no_name_lies_on_a_point(rows):
    data = factor_data(5, 4, rows=rows).assign(kind=np.arange(rows) % 3, depth=np.arange(rows))
    run = run_of(data, {"groups": "kind", "supplementary": "depth"}, components=5, rotation="varimax")
    assert len(clear_names(run.figure("row_map"))) >= (0.8 * rows if rows <= 60 else 9)
    for name in ("biplot", "variable_map"):
        figure = run.figure(name)
        assert len(clear_names(figure) & set(data)) == len(points(figure, "arrows", "supplementary"))


def test_a_crowded_triplot_names_its_terms_first_and_explains_its_marks():
    rng = np.random.default_rng(0)
    rows, species, terms, levels = (
        Points(rng.normal(size=(count, 2)), [f"{stem} {number}" for number in range(count)])
        for stem, count in (("site", 300), ("species", 150), ("term", 4), ("level", 5))
    )
    layers = [
        Layer("points", species, "Species"),
        Layer("term_arrows", terms, "Terms"),
        Layer("centroids", levels, "Levels"),
    ]
    picture = row_map(
        rows, Marking(), layers, titles=("a", "b"), language=Language("en"), rows_meaning="Sites"
    )
    with drawn(picture) as figure:
        names = clear_names(figure)
        assert names > {*terms.names, *levels.names}
        assert list(legend(figure.axes[0])) == ["Sites", "Species", "Terms", "Levels"]
        assert figure.axes[0].get_aspect() == 1
