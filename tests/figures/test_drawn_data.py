"""Every figure's artists against the run's stored tables. A new figure needs a check here."""

import functools
import re
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from matplotlib.colors import to_rgb
from matplotlib.legend import Legend
from numpy.testing import assert_allclose
from scipy.stats import chi2

import pcareport
from pcareport.spec import load_spec
from tests.figures.artists import artists, categories, hovered, legend, named, places, points, texts
from tests.monitoring import alert, batch, compared
from tests.reports import CONFIGS, QUICK, document_of, exhibit, factor_data, in_full, noise_data

CHECKS = {}
"""By a figure's name: its check, and the studies to try it on."""


def checks(*names, on=("survey",)):
    return lambda check: CHECKS.update(dict.fromkeys(names, (check, on))) or check


@functools.cache
def study(name):
    if name == "picture":
        return pcareport.run(load_spec(CONFIGS / "lighthouse.yaml").resolved() | QUICK)
    if name == "monitored":
        now = batch(1, 80)
        return compared(batch(0), now.assign(x1=now["x2"] + noise_data(80)["v1"].to_numpy() + 2))
    if name == "spectrum":
        bands = np.exp(-(((np.arange(70) - np.c_[[10, 25, 40, 55]]) / 6) ** 2))
        spectra = noise_data(50, 4).to_numpy() * (4, 3, 2, 1) @ bands + noise_data(50, 70, 5).to_numpy() / 100
        data = pd.DataFrame(spectra, columns=[str(400 + 2 * step) for step in range(70)])
        return pcareport.run({"standardization": "center", "components": 4, "bootstrap": 50}, data)
    if name == "calibration":
        spectra = study("spectrum").tables["spectra_read"] + 10
        regression = {"outcome": "y", "pls": 3}
        spec = QUICK | {"standardization": "snv", "components": 3, "regression": regression}
        return pcareport.run(spec, spectra.assign(y=spectra["420"] - spectra["450"]))
    if name == "scales":
        scales = {"Odd": ["v1", "v3", "v5", "v2"], "Even": ["v4", "v6", "-v8"]}
        return pcareport.run(QUICK | {"components": 2, "scales": scales}, factor_data(2, 4))
    if name == "compared":
        data = factor_data(2, 4).assign(half=["a", "b"] * 100)
        data["v3"] = data["v3"].where(data["half"] == "a", data["v2"] + noise_data(200)["v1"])
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder) / "published.csv"
            file.write_text("item,A,B\nv1,.8,\nv2,,.8\nv3,.7,\nv4,,.7\nv5,.8,.3\nv6,,.9\n")
            compare = {"groups": "half", "loadings": str(file)}
            return pcareport.run(QUICK | {"components": 2, "rotation": "varimax", "compare": compare}, data)
    if name == "nmds":
        counts = (factor_data(2, 4, rows=20).abs() * 5).round().rename(index="r{}".format)
        spec = {"method": {"name": "nmds", "starts": 2}, "monitor": True, "report": {"formats": "none"}}
        with tempfile.TemporaryDirectory() as folder:
            pcareport.run(spec, counts, folder)
            return pcareport.run(spec, counts.assign(v1=counts["v2"]), folder)
    if name == "wide":
        return pcareport.run(QUICK | {"components": 2}, factor_data(2, 17, rows=90))
    data = factor_data(2, 4, rows=44) * [1, 2, -1, 3, 1, -2, 1, 1]
    data.iloc[7, :3] += [14, -9, 9]
    extra = noise_data(44)
    data = data.assign(
        kind=np.where(data["v1"] + extra["v1"] > 0, "high", "low"),
        age=data["v2"] + extra["v2"],
        y=data["v1"] - data["v4"] + extra["v3"],
    ).set_axis([f"r{number}" for number in range(44)])
    spec = {
        "dataset": {"groups": "kind", "supplementary": "age"},
        "components": 2,
        "bootstrap": 50,
        "regression": "y",
        "clusters": 3,
    }
    return pcareport.run(
        spec | ({"rotation": "varimax"} if name == "survey" else {"standardization": "center"}), data
    )


def assert_same_points(drawn, expected):
    """In any order."""
    drawn, expected = np.asarray(drawn, float), np.asarray(expected, float).reshape(-1, 2)
    assert_allclose(*(each[np.lexsort(each.round(8).T)] for each in (drawn, expected)), atol=1e-9)


def assert_named(ax, *tables):
    """Names on hover and written labels both stand at the table's rows."""
    expected = {
        str(name): row
        for table in tables
        for name, row in zip(table.index, table.to_numpy(float), strict=True)
    }
    assert hovered(ax).keys() == expected.keys()
    for name, place in [*hovered(ax).items(), *texts(ax, "label")]:
        assert_allclose(place, expected[name], atol=1e-9)


def pattern(run):
    return run.tables["loadings"].div(run.tables["model"]["sd"], axis="index")


def plane(run, ax):
    """The components that the axes are titled with, whose shares must be right."""
    titles = [
        re.fullmatch(r"(\w+) \((.*)%\)", title).groups() for title in (ax.get_xlabel(), ax.get_ylabel())
    ]
    for name, share in titles:
        assert float(share) == pytest.approx(100 * run.tables["variance"]["proportion"][name], abs=0.051)
    assert ax.get_aspect() == 1
    return [name for name, _ in titles]


def assert_curve(run, ax, values):
    expected = np.column_stack([[int(re.sub(r"\D", "", str(name))) for name in values.index], values])
    assert_allclose(points(ax, "curve"), expected)
    kept = expected[:, 0] <= run.values["components"]
    assert_allclose(points(ax, "kept"), expected[kept])
    assert_allclose(points(ax, "not kept"), expected[~kept])


def references(ax):
    """The heights of each line, by the legend entry that looks like it."""
    looks = {(each.get_color(), each.get_linestyle()): text for text, each in legend(ax).items()}
    return {
        looks[each.get_color(), each.get_linestyle()]: each.get_ydata() for each in artists(ax, "reference")
    }


@checks("shepard", on=("nmds",))
def shepard(run, figure):
    table = run.tables["shepard"]
    assert_allclose(points(figure.axes[0], "pairs"), table[["dissimilarity", "distance"]])
    assert_same_points(points(figure.axes[0], "fitted"), table[["dissimilarity", "fitted"]])


@checks("map_moves", on=("nmds",))
def map_moves(run, figure):
    table = run.tables["row_moves"]
    assert_allclose(points(figure.axes[0], "before"), table[["NMDS1_then", "NMDS2_then"]])
    assert_allclose(points(figure.axes[0], "after"), run.tables["coordinates"].loc[table.index], atol=1e-12)


@checks("average_map", on=("nmds",))
def average_map(run, figure):
    assert_allclose(points(figure.axes[0], "rows"), run.tables["coordinates"])
    assert_same_points(points(figure.axes[0], "variables"), run.tables["variable_coordinates"])


@checks("scree", on=("survey", "centred"))
def scree(run, figure):
    (ax,), parallel = figure.axes, run.tables["parallel"]
    assert_curve(run, ax, run.tables["eigenvalues"]["eigenvalue"])
    ends = points(ax, "intervals").reshape(-1, 2, 2)
    assert_allclose(ends[:, :, 1], run.tables["eigenvalue_intervals"])
    assert list(ends[:, 0, 0]) == list(range(1, len(ends) + 1))
    lines = references(ax)
    assert_allclose(lines.pop("Kaiser criterion"), run.values["kaiser_threshold"])
    assert len(lines) == len(parallel.filter(like="quantile").columns) > 0
    for text, heights in lines.items():
        assert_allclose(heights, parallel[f"{text.split()[0].lower()}_quantile"])


@checks("validation", on=("survey", "calibration"))
def validation(run, figure):
    (ax,) = figure.axes
    assert_curve(run, ax, run.tables["regression_curve"]["cv_rmse"])
    if "pls_components" in run.values:
        errors = run.tables["regression_curve"]["pls_cv_rmse"]
        assert_allclose(references(ax)["PLS"], errors)
        assert_allclose(points(ax, "marked"), [[3, errors["3"]]])
    else:
        assert_allclose(
            references(ax)["All variables"], run.tables["regression_comparison"]["cv_rmse"]["full"]
        )


@checks("spectra", on=("calibration",))
def spectra(run, figure):
    for ax, name in zip(figure.axes, ("spectra_read", "spectra_transformed"), strict=True):
        heights = artists(ax, "curves")[0].get_ydata()
        assert_allclose(heights[~np.isnan(heights)], run.tables[name].to_numpy().ravel())
    assert_allclose(run.tables["spectra_transformed"].std(axis=1), 1)


@checks("coefficient_curves", on=("calibration",))
def coefficient_curves(run, figure):
    slopes = run.tables["regression_implied"]["estimate"], run.tables["pls_coefficients"]["estimate"][1:]
    for ax, own in zip(figure.axes, slopes, strict=True):
        assert_allclose(points(ax, "curve")[:, 1], own)


@checks("reconstruction_curve", on=("picture",))
def reconstruction_curve(run, figure):
    assert_curve(run, figure.axes[0], run.tables["reconstruction_curve"]["rmse"])


@checks("pictures", on=("picture",))
def pictures(run, figure):
    assert len(figure.axes) == len(run.tables["reconstruction"]) + 1
    for ax in figure.axes:
        assert_allclose(ax.images[0].get_array(), run.tables[f"picture_{ax.get_title().split()[0].lower()}"])
        assert ax.yaxis_inverted()


def assert_bars(figure, table, guides, strong):
    """Returns the variables from the top."""
    rows = named(figure.axes[0].yaxis)
    assert sorted(rows.values()) == sorted(table.index)
    assert [ax.get_title() for ax in figure.axes] == list(table.columns)
    for ax in figure.axes:
        assert ax.get_ylim() == figure.axes[0].get_ylim()
        (bars,) = artists(ax, "bars")
        corners = np.array([path.vertices[:4] for path in bars.get_paths()])
        values = table[ax.get_title()][[rows[round(y)] for y in corners[:, :, 1].mean(axis=1)]]
        assert_allclose(corners[:, :2, 0], np.column_stack([0 * values, values]))
        assert list(bars.get_facecolor()[:, :3].mean(axis=1) < 0.7) == list(values.abs() >= strong)
        assert list(bars.get_facecolor()[:, 0] > bars.get_facecolor()[:, 2]) == list(values < 0)
        assert_allclose(points(ax, "guides")[::2, 0], guides)
    return rows


@checks("loading_bars", on=("survey", "centred"))
def loading_bars(run, figure):
    rows = assert_bars(figure, pattern(run), [-0.4, 0.4], 0.4)
    intervals = run.tables["loading_intervals"].div(run.tables["model"]["sd"], axis="index").clip(-1, 1)
    for ax in figure.axes:
        ends = points(ax, "intervals").reshape(-1, 2, 2)
        assert len(ends) == len(rows)
        assert_allclose(
            ends[:, :, 0], intervals.filter(like=ax.get_title()).loc[list(map(rows.get, ends[:, 0, 1]))]
        )


@checks("contribution_bars", on=("survey", "centred"))
def contribution_bars(run, figure):
    squares, even = run.tables["loadings"] ** 2, 100 / run.values["variables"]
    assert_bars(figure, 100 * squares / squares.sum(), [even], even)


@checks("item_correlations", on=("scales",))
def item_correlations(run, figure):
    rest = run.tables["scale_items"]["r_drop"].rename({"v1": "Odd: v1", "v4": "Even: v4", "v8": "v8 (R)"})
    (ax,) = figure.axes
    rows, (bars,) = named(ax.yaxis), artists(ax, "bars")
    corners = np.array([path.vertices[:4] for path in bars.get_paths()])
    assert [rows[round(y)] for y in corners[:, :, 1].mean(axis=1)] == list(rest.index)
    assert_allclose(corners[:, 1, 0], rest)
    assert list(bars.get_facecolor()[:, :3].mean(axis=1) < 0.7) == list(rest >= 0.3)


@checks("coefficients")
def coefficients(run, figure):
    assert [ax.get_title() for ax in figure.axes] == ["All variables", "Components"]
    for ax, model, unit in zip(
        figure.axes, ("full", "components"), (run.tables["vif"]["sd"], 1), strict=True
    ):
        rows, table = named(ax.yaxis), run.tables[f"regression_{model}"].drop("intercept")
        scaled = table[["estimate", "low", "high"]].mul(unit, axis="index").loc[list(rows.values())]
        expected, is_clear = (
            np.column_stack([scaled["estimate"], list(rows)]),
            table["p"][scaled.index] < 0.05,
        )
        assert len(rows) == len(table)
        assert_same_points(points(ax, "strong"), expected[is_clear])
        assert_same_points(points(ax, "weak"), expected[~is_clear])
        ends = points(ax, "intervals").reshape(-1, 2, 2)
        assert_allclose(ends[:, :, 0], scaled.loc[list(map(rows.get, ends[:, 0, 1])), ["low", "high"]])


@checks("makeup", on=("survey", "centred"))
def makeup(run, figure):
    (ax,), table = figure.axes, pattern(run)
    rows = {y: name for name, (_, y) in texts(ax, "head")}
    assert list(rows.values()) == list(table.columns)
    expected = np.array([(value, y) for y, name in rows.items() for value in table[name]])
    assert_same_points(points(ax, "strong"), expected[abs(expected[:, 0]) >= 0.4])
    assert_same_points(points(ax, "weak"), expected[abs(expected[:, 0]) < 0.4])
    assert texts(ax, "label")
    for name, (x, y) in texts(ax, "label"):
        assert x == pytest.approx(table[rows[y]][name])
    for share, (_, y) in texts(ax, "share"):
        assert share == f"{run.tables['variance']['proportion'][rows[y]]:.1%}"
    assert set(artists(ax, "band")[0].get_paths()[0].vertices[:, 0]) == {-0.4, 0.4}


@checks("paths", on=("survey", "centred"))
def paths(run, figure):
    def nearest(kind, y):
        return min(texts(figure, kind), key=lambda text: abs(text[1][1] - y))[0]

    drawn, table = {}, pattern(run)
    for kind, sign in (("positive", 1), ("negative", -1)):
        (shafts,) = artists(figure, f"{kind} shafts")
        for (tail, _), tip, width in zip(
            shafts.get_segments(), points(figure, kind), shafts.get_linewidth(), strict=True
        ):
            drawn[nearest("variable", tail[1]), nearest("component", tip[1])] = sign * (width - 0.3)
    assert drawn == pytest.approx({key: value for key, value in table.stack().items() if abs(value) >= 0.4})
    assert len(texts(figure, "loading")) == len({name for name, _ in drawn})
    for text, (_, y) in texts(figure, "loading"):
        strongest = max(table.loc[nearest("variable", y)], key=abs)
        assert float(text.replace("−", "-")) == pytest.approx(strongest, abs=0.0051)


@checks("profiles", "first_profiles", on=("spectrum",))
def profiles(run, figure):
    table = run.tables["loadings"]
    assert len(figure.axes) in (3, 4)
    assert all(table.index[int(x)] == name for x, name in named(figure.axes[-1].xaxis).items())
    for ax in figure.axes:
        component, x = texts(ax, "head")[0][0].split()[0], np.arange(len(table))
        assert_allclose(points(ax, "curve"), np.column_stack([x, table[component]]))
        ends = run.tables["loading_intervals"].filter(like=component)
        outline = np.unique(artists(ax, "intervals")[0].get_paths()[0].vertices, axis=0)
        assert_same_points(outline, np.column_stack([x.repeat(2), ends.to_numpy().ravel()]))


def assert_colours_tell(cells, key):
    """The scale beside the cells has their range and colours, under the right numbers."""
    (strip,) = (each for each in key.collections if each.get_array() is not None)
    assert (strip.get_clim(), strip.get_cmap()) == (cells.get_clim(), cells.get_cmap())
    assert all(float(text.replace("−", "-")) == pytest.approx(x) for x, text in named(key.xaxis).items())
    red, _, blue, _ = cells.to_rgba(cells.get_clim()[1])
    assert blue > red


def assert_heat_maps(figure, *tables):
    meshes, keys = artists(figure, "cells"), [ax for ax in figure.axes if not artists(ax, "cells")]
    rows = named(figure.axes[0].yaxis)
    assert list(rows) == list(range(len(tables[0])))
    for mesh, table, key in zip(meshes, tables, keys, strict=True):
        cells, expected = (
            mesh.get_array(),
            table.loc[list(rows.values()), list(named(mesh.axes.xaxis).values())],
        )
        assert cells.count() in (len(rows) * (len(rows) - 1), len(rows) * (len(rows) - 1) // 2)
        assert_allclose(cells.compressed(), expected.to_numpy()[~cells.mask], atol=1e-9)
        assert_allclose(mesh.get_coordinates()[1, 2], (1.5, 0.5))
        assert abs(cells).max() <= mesh.get_clim()[1]
        assert_colours_tell(mesh, key)
        for text, (x, y) in texts(mesh.axes, "value"):
            assert float(text.replace("−", "-")) == pytest.approx(expected.iloc[int(y), int(x)], abs=0.0051)
    assert texts(figure, "value") or hovered(figure.axes[0])


@checks("correlations", on=("survey", "wide"))
def correlations(run, figure):
    table = run.tables.get("leading_correlations", run.tables["correlations"])
    assert_heat_maps(figure, table, table.abs())


@checks("residuals", on=("survey", "centred", "wide"))
def residuals(run, figure):
    assert_heat_maps(figure, run.tables["implied_correlations"], run.tables["residual_correlations"])


@checks("variable_map", on=("survey", "centred"))
def variable_map(run, figure):
    (ax,) = figure.axes
    axes, is_scaled = plane(run, ax), run.spec.standardization.scale == "zscore"
    arrows, extra = run.tables["loadings"][axes], run.tables["supplementary_map"][axes][: int(is_scaled)]
    assert_allclose(points(ax, "arrows"), arrows)
    assert_allclose(points(ax, "supplementary"), extra)
    assert_named(ax, arrows, extra)
    assert_allclose(np.hypot(*points(ax, "circle").T), np.ones(73 * is_scaled))
    shares = (arrows**2).sum(axis="columns") / (arrows**2).sum(axis=None)
    (key,) = ax.child_axes
    assert list(named(key.xaxis).values()) == ["0", f"{shares.max():.1%}"]
    (strip,) = (each for each in key.collections if each.get_array() is not None)
    assert_allclose(artists(ax, "arrows")[0].get_facecolor(), strip.to_rgba(shares), atol=0.003)


@checks("rotation")
def rotation(run, figure):
    (ax,), before, after = figure.axes, run.tables["unrotated_loadings"], run.tables["loadings"]
    assert_allclose(points(ax, "before"), before)
    assert_allclose(points(ax, "after"), after)
    assert_allclose(points(ax, "moves").reshape(-1, 4), np.hstack([before, after]))
    assert_named(ax, after)
    assert to_rgb(legend(ax)["Rotated"].get_markerfacecolor()) == to_rgb(
        artists(ax, "after")[0].get_markerfacecolor()
    )


def assert_members(ax, rows, membership):
    assert sorted(categories(ax)) == sorted(set(membership))
    for name, sample in categories(ax).items():
        (members,) = (each for each in artists(ax, "members") if each.get_marker() == sample.get_marker())
        assert members.get_markerfacecolor() == sample.get_markerfacecolor()
        assert_allclose(places(members), rows[np.asarray(membership) == name], atol=1e-9)


@checks("row_map", on=("survey", "centred"))
def row_map(run, figure):
    (ax,), groups = figure.axes, run.tables["row_marks"]["group"].to_numpy()
    rows = run.tables["coordinates" if run.values["rotation"] == "none" else "scores"][plane(run, ax)]
    assert_members(ax, rows, groups)
    assert_named(ax, rows)
    for name, centre, ellipse in zip(
        categories(ax), artists(ax, "centre"), artists(ax, "outline"), strict=True
    ):
        assert ellipse.get_color() == centre.get_markeredgecolor() == legend(ax)[name].get_markerfacecolor()
        members = rows[groups == name]
        assert_allclose(places(centre)[0], members.mean())
        away = places(ellipse) - members.mean().to_numpy()
        assert_allclose(chi2.cdf(np.vecdot(away @ np.linalg.inv(members.cov()), away), 2), 0.95)
        assert_allclose(away[:-1].mean(axis=0), 0, atol=1e-9)


def assert_biplot(run, ax, name, membership):
    """The arrows are stretched by the factors that the figure's note gives."""
    axes, note = plane(run, ax), exhibit(document_of(run), name).note
    factors = [float(number) for number in re.findall(r"(?:by|times) (\d+(?:\.\d+)?)", note)]
    rows, arrows = run.tables["scores"][axes], run.tables["loadings"][axes] * factors[0]
    extra = run.tables["supplementary_map"][axes] * factors[1]
    assert_members(ax, rows, membership)
    assert_allclose(points(ax, "arrows"), arrows)
    assert_allclose(points(ax, "supplementary"), extra)
    assert_named(ax, rows, arrows, extra)
    for (tail, end), tip in zip(
        artists(ax, "arrows shafts")[0].get_segments(), arrows.to_numpy(), strict=True
    ):
        assert not tail.any()
        assert np.arctan2(*end) == pytest.approx(np.arctan2(*tip))


@checks("biplot", on=("survey", "centred"))
def biplot(run, figure):
    assert_biplot(run, figure.axes[0], "biplot", run.tables["row_marks"]["group"])


def cluster_names(run):
    return "Cluster " + run.tables["clusters"]["cluster"].astype(str)


@checks("cluster_biplot")
def cluster_biplot(run, figure):
    assert_biplot(run, figure.axes[0], "cluster_biplot", cluster_names(run))


@checks("cluster_map")
def cluster_map(run, figure):
    (cells,), table = artists(figure, "cells"), run.tables["cluster_heatmap"]
    ax = cells.axes
    rows = list(named(ax.yaxis).values())
    assert_allclose(cells.get_array(), table.loc[rows, list(named(ax.xaxis).values())])
    assert list(cells.get_extent()) == [-0.5, table.shape[1] - 0.5, len(rows) - 0.5, -0.5]
    assert_colours_tell(cells, figure.axes[-1])
    keys = {
        text.get_text(): to_rgb(sample.get_markerfacecolor())
        for each in ax.findobj(Legend)
        for text, sample in zip(each.get_texts(), each.legend_handles, strict=True)
    }
    memberships = cluster_names(run), run.tables["row_marks"]["group"]
    for strip, membership in zip(artists(figure, "strip"), memberships, strict=True):
        assert strip.axes.get_ylim() == ax.get_ylim()
        assert_allclose(strip.get_array()[:, 0, :3], [keys[name] for name in membership[rows]])
    forks, tree = points(figure, "tree").reshape(-1, 4, 2), run.tables["cluster_tree"]
    assert figure.axes[0].get_ylim() == ax.get_ylim()
    assert_allclose(forks[:, 1, 0], tree["height"])
    nodes = [*((0, rows.index(name)) for name in run.tables["scores"].index), *forks[:, 1:3].mean(axis=1)]
    assert_allclose(forks[:, [0, 3]], np.array(nodes)[tree[["left", "right"]].to_numpy()])


@checks("distances", on=("survey", "centred"))
def distances(run, figure):
    (ax,), table = figure.axes, run.tables["distances"]
    flagged = table["flagged"].astype(bool)
    assert flagged.any()
    assert_allclose(points(ax, "rows"), table.loc[~flagged, ["t2", "q"]])
    assert_allclose(points(ax, "flagged"), table.loc[flagged, ["t2", "q"]])
    assert_named(ax, table[["t2", "q"]])
    assert_allclose(points(ax, "x limit")[:, 0], [run.values["t2_limit"]] * 2)
    assert_allclose(points(ax, "y limit")[:, 1], [run.values["q_limit"]] * 2)
    assert ("T²" in ax.get_xlabel(), "Q" in ax.get_ylabel()) == (True, True)


@checks("fitted", on=("survey", "calibration"))
def fitted(run, figure):
    if "pls_components" in run.values:
        for ax, model in zip(figure.axes, ("components", "pls"), strict=True):
            assert_allclose(points(ax, "rows"), run.tables["held_out_predictions"][["outcome", model]])
        return
    (ax,), table = figure.axes, run.tables["row_map"][["outcome", "fitted_components"]]
    assert (ax.get_xlabel(), ax.get_ylabel()) == ("Observed", "Fitted")
    assert_allclose(points(ax, "rows"), table)
    assert_named(ax, table)
    assert_allclose(*points(ax, "diagonal").T)


@checks("control", on=("monitored",))
def control(run, figure):
    table = run.tables["new_scores"].assign(place=lambda rows: range(1, len(rows) + 1))
    assert [ax.get_ylabel() for ax in figure.axes] == ["T²", "Q"]
    assert len(points(figure, "flagged"))
    for ax, name in zip(figure.axes, ("t2", "q"), strict=True):
        limit, rows = run.values["baseline_values"][f"{name}_new_limit"], table[["place", name]]
        assert_allclose(points(ax, "y limit")[:, 1], [limit] * 2)
        assert_allclose(points(ax, "rows"), rows[rows[name] <= limit])
        assert_allclose(points(ax, "flagged"), rows[rows[name] > limit])
        assert_named(ax, rows)


@checks("series", on=("monitored",))
def series(run, figure):
    batches, drift = run.tables["batches"], run.tables["variable_drift"]
    name, flagged = alert(run, "shift")["columns"][0], figure.axes[-1]
    assert_allclose(points(figure.axes[0], "curve"), [(0, 0), (1, drift["shift"][name])])
    assert_allclose(np.abs(points(figure.axes[0], "limits")[:, 1]), drift["margin"][name])
    for ax, component in zip(figure.axes[-4:-1], run.tables["component_shift"].itertuples(), strict=True):
        assert_allclose(points(ax, "curve"), [(0, 0), (1, component.shift)])
    assert_allclose(points(flagged, "flagged"), [(1, 100 * batches["flagged"].iloc[-1])])


@checks("batch_contributions", on=("monitored",))
def batch_contributions(run, figure):
    shares = 100 * run.tables["variable_drift"][["t2_share", "q_share"]].set_axis(["T²", "Q"], axis=1)
    assert_allclose(shares.sum(), 100)
    assert_bars(figure, shares, [100 / 9], 200 / 9)


@checks("loadings_changed", on=("monitored",))
def loadings_changed(run, figure):
    then = run.tables["matched_loadings"]
    moved = then.index.isin(alert(run, "structure")["columns"])
    panels = {name: pd.concat([then[name], pattern(run)[name]], axis="columns") for name in then.columns}
    assert_paired(figure, moved, panels)


def assert_paired(figure, moved, panels):
    assert moved.any()
    assert [ax.get_title() for ax in figure.axes] == list(panels)
    for ax, pairs in zip(figure.axes, panels.values(), strict=True):
        assert_allclose(points(ax, "variables"), pairs[~moved])
        assert_allclose(points(ax, "moved"), pairs[moved])
        assert_named(ax, pairs)


@checks("group_loadings", on=("compared",))
def group_loadings(run, figure):
    table, moved = run.tables["group_loadings"], run.tables["group_differences"]["moved"]
    assert_paired(figure, moved, {name: table[[f"{name}: a", f"{name}: b"]] for name in ("RC1", "RC2")})


@checks("published_loadings", on=("compared",))
def published_loadings(run, figure):
    sides = run.tables["published_loadings"].fillna(0), run.tables["procrustes_loadings"]
    pairs = {name: pd.concat([side[name] for side in sides], axis="columns") for name in ("A", "B")}
    assert_paired(figure, run.tables["published_differences"]["change"] >= 0.2, pairs)


def assert_in_view(figure):
    """Right data is of no use beyond the ends of an axis, or on one that runs backwards."""
    for ax in figure.axes:
        marks = [each for each in (*ax.lines, *ax.collections) if each.get_gid()]
        in_data = [each for each in marks if each in ax.lines and each.get_transform() == ax.transData]
        for each in (*in_data, *artists(ax, "arrows", "supplementary")):
            shares = (ax.transData + ax.transAxes.inverted()).transform(places(each))
            assert (abs(shares - 0.5) <= 0.5 + 1e-9).all(), each.get_gid()
        assert not ax.xaxis_inverted() or artists(ax, "tree")
        assert not (ax.yaxis_inverted() and ax.get_ylabel())


@pytest.mark.parametrize(("name", "case"), [(name, case) for name, (_, on) in CHECKS.items() for case in on])
def test_a_figure_shows_its_tables(name, case):
    figure = in_full(study(case)).figure(name)
    CHECKS[name][0](study(case), figure)
    assert_in_view(figure)


def test_the_figures_of_principal_coordinates_show_their_tables():
    counts = (factor_data(2, 4, rows=30).abs() * 5).round().assign(kind=["a", "b", "c"] * 10)
    run = pcareport.run({"method": "pcoa", "components": 2, "dataset": {"groups": "kind"}}, counts)
    notes = {figure.key: figure.note for figure in document_of(run).figures}
    assert list(notes) == ["scree", "row_map", "biplot"]
    scree, rows, both = (run.figure(name).axes[0] for name in notes)
    assert_curve(run, scree, run.tables["eigenvalues"]["eigenvalue"].head(len(points(scree, "curve"))))
    for ax in (rows, both):
        assert_members(ax, run.tables["coordinates"], counts["kind"])
    factor = float(re.search(r"by (\d+(?:\.\d+)?)", notes["biplot"])[1])
    assert_allclose(points(both, "arrows"), factor * run.tables["variable_correlations"])


def test_every_figure_has_a_check():
    """Those that these studies draw, and any that a section names."""
    cases = {case for _, on in CHECKS.values() for case in on}
    drawn = {figure.key for case in cases for figure in document_of(study(case)).figures}
    source = "".join(
        file.read_text("utf-8") for file in Path(pcareport.__file__).parent.glob("report/**/*.py")
    )
    in_sections = set(re.findall(r'(?:\.figure|\bFigure|\.biplot)\(\s*"(\w+)"', source))
    assert {"scree", "control"} <= in_sections
    assert drawn | in_sections == CHECKS.keys()
