"""Scales and markers name their components, and everything that has a direction turns with them."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose

import pcareport
from pcareport.errors import RefusedError
from pcareport.runner import execute
from pcareport.spec import read_draft
from pcareport.verification import verify
from tests.reports import document_of, prose

ITEMS = [
    "restless",
    "tense",
    "nervous",
    "uneasy",
    "calm",
    "glad",
    "happy",
    "content",
    "awake",
    "alert",
    "fresh",
]
MARKERS = {"Calm": "-restless", "Mood": "glad", "Tired": "-awake"}
METHODS = ["pca", "factors"]


def moods(seed=0, rows=300):
    """Calm people are in a good mood, but most items of calm ask for the opposite."""
    rng = np.random.default_rng(seed)
    calm, own, awake = rng.normal(size=(3, rows))
    mood = 0.5 * calm + 0.85 * own
    common = np.column_stack([*[-calm] * 4, calm, *[mood] * 3, *[0.8 * awake] * 3])
    data = pd.DataFrame(common + 0.5 * rng.normal(size=common.shape), columns=ITEMS)
    extras = {"sleep": calm + rng.normal(size=rows), "yoga": np.where(calm > 0.3, "yes", "no")}
    return data.assign(**extras).set_axis([f"s{seed}-{number}" for number in range(rows)])


def settings(markers=MARKERS, keep=3, **more):
    spec = {"dataset": {"groups": "yoga"}, "regression": "sleep", "rotation": "oblimin", "bootstrap": 0}
    return spec | {"components": {"keep": keep, "markers": markers}} | more


def named(run):
    return run.tables["component_names"].query("names")["component"].to_dict()


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("rotation", ["none", "varimax", "oblimin"])
def test_everything_with_a_direction_turns_and_nothing_else_changes(method, rotation):
    data, more = moods(), {"method": method, "rotation": rotation, "bootstrap": 50}
    plain, turned = (pcareport.run(settings(markers, **more), data) for markers in ({}, {"Calm": "-tense"}))
    calm, names = named(turned)["Calm"], list(plain.tables["loadings"])
    signs = np.where(np.array(names) == calm, -1, 1)
    then, now = plain.tables, turned.tables
    assert now["loadings"].loc["tense", calm] < -0.6
    for name in {"loadings", "structure", "score_weights", "scores", "row_map", "group_map"} & set(then):
        assert_allclose(now[name][names], then[name][names] * signs, atol=1e-9, err_msg=name)
    if rotation == "none":
        assert_allclose(now["unrotated_loadings"][names], now["loadings"], atol=1e-9)
    if rotation == "oblimin":
        assert_allclose(
            now["component_correlations"], then["component_correlations"] * np.outer(signs, signs)
        )
    low, high = f"{calm}_low", f"{calm}_high"
    assert_allclose(now["loading_intervals"][[low, high]], -then["loading_intervals"][[high, low]], atol=2e-3)
    slopes = [tables["regression_components"]["estimate"][names] for tables in (then, now)]
    assert_allclose(slopes[1], slopes[0] * signs)
    assert slopes[1][calm] > 0
    assert_allclose(now["regression_comparison"], then["regression_comparison"], atol=1e-8)
    assert_allclose(turned.apply(data)[names], now["scores"], atol=1e-9)


@pytest.mark.parametrize("method", METHODS)
def test_names_and_directions_outlast_a_change_of_order(method):
    whole = pcareport.run(settings(method=method), moods())
    fewer = pcareport.run(settings(method=method), moods().drop(columns=["tense", "nervous", "uneasy"]))
    assert named(whole)["Calm"] != named(fewer)["Calm"]
    for run in (whole, fewer):
        at = named(run)
        assert run.tables["component_correlations"].loc[at["Calm"], at["Mood"]] > 0.3
        assert run.tables["loadings"].loc["fresh", at["Tired"]] < -0.6
        assert f"“Calm” ({at['Calm']}, " in prose(document_of(run), "summary")


def test_a_scale_turns_its_component_unless_a_marker_has_its_name():
    scales = {"Calm": ["-restless", "-tense", "calm"]}
    by_scale = pcareport.run(settings({}, scales=scales), moods())
    assert (
        by_scale.tables["scores"][named(by_scale)["Calm"]].corr(by_scale.tables["scale_scores"]["Calm"]) > 0.9
    )
    by_marker = pcareport.run(settings({"calm": "glad"}, scales=scales), moods())
    assert named(by_marker) == {"calm": "RC2"}


def test_rival_and_unmatched_names_are_said_and_not_forced():
    data = moods().assign(shoes=np.random.default_rng(9).normal(size=300))
    scales = {"Rest": ["-restless", "-tense"], "Nerves": ["nervous", "uneasy"], "Mixed": ["glad", "-happy"]}
    run = pcareport.run(settings({"Size": "shoes"}, scales=scales), data)
    assert named(run) == {}
    text = prose(document_of(run), "summary")
    assert "about as well as" in text
    assert "The scale “Mixed” matches no component" in text
    assert "No component is named “Size”" in text
    won = pcareport.run(settings({"Calm": "calm"}, scales={"Nerves": ["nervous", "uneasy"]}), moods())
    assert named(won) == {"Calm": "RC1"}
    assert "“Nerves” matches RC1 best, but there the name “Calm” takes precedence" in prose(document_of(won))
    assert "matches “Calm” best, but in the opposite direction" in prose(document_of(won), "scales")


def test_a_marker_that_is_no_variable_is_refused():
    with pytest.raises(
        RefusedError, match=r"components\.markers\.Calm: 'restles' is not among the variables"
    ):
        pcareport.run(settings({"Calm": "-restles"}), moods())


def test_names_by_position_give_way_and_otherwise_point_to_markers():
    report = {"component_names": ["Mood", "Calm", "Energy"]}
    text = prose(document_of(pcareport.run(settings({"Calm": "calm"}, report=report), moods())))
    assert "“Calm” (RC1, " in text
    assert "“Calm” (RC2, " not in text
    assert "names “Mood” and “Calm” under report.component_names were not used" in text
    assert any(
        f"“{{Energy: {item}}}” under components.markers" in text for item in ("awake", "alert", "fresh")
    )


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("rotation", ["none", "oblimin"])
def test_markers_win_over_the_signs_of_a_baseline(method, rotation, tmp_path):
    def stored(data, markers, out):
        spec = settings(markers, method=method, rotation=rotation, monitor=True, report="none")
        return execute(read_draft(spec), data, out=tmp_path / out)

    calmer = moods(1)
    calmer[ITEMS[:5]] += [-1, -1, -1, -1, 1]
    first = [stored(moods(), {}, out) for out in ("plain", "marked")][1]
    plain, marked = stored(calmer, {}, "plain"), stored(calmer, {"Calm": "-tense"}, "marked")
    calm = named(marked)["Calm"]
    assert marked.values["baseline"] == first.folder.name
    assert first.tables["loadings"].loc["tense", calm] > 0 > marked.tables["loadings"].loc["tense", calm]
    assert marked.tables["new_scores"][calm].mean() > 0.5
    assert_allclose(marked.tables["drift"]["shift"][calm], -plain.tables["drift"]["shift"][calm])
    assert_allclose(marked.tables["prediction"]["rmse"], plain.tables["prediction"]["rmse"])
    assert marked.values["alerts"] == plain.values["alerts"]
    assert verify(marked.folder).faults == []
