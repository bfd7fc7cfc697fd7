"""`run.figure`, and what drawing leaves of the caller's matplotlib."""

import io
import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import matplotlib
import numpy as np
import pytest
from matplotlib.figure import Figure
from matplotlib.font_manager import fontManager
from numpy.testing import assert_allclose

import pcareport
from pcareport.deposit import archive
from pcareport.render.index import render_index
from pcareport.report.figures.drawing import drawn
from pcareport.report.figures.trends import trend_chart
from pcareport.report.language import Language
from tests.figures.artists import artists, categories, hovered, named, points
from tests.reports import HOSTILE, QUICK, document_of, factor_data

SPEC = QUICK | {
    "components": 3,
    "dataset": {"groups": "kind"},
    "report": {"formats": "html", "detail": "full"},
}


def data():
    return factor_data(3, 3, rows=60, names=[*HOSTILE, "last"]).assign(kind=["_a", "$b$", "c"] * 20)


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    return pcareport.run(SPEC, data(), tmp_path_factory.mktemp("out"))


def test_each_file_in_figures_is_a_figure_that_can_be_saved_and_copied(run, caplog):
    files = sorted((run.folder / "figures").iterdir())
    assert len(files) > 8
    for file in files:
        figure = pcareport.open_run(run.folder).figure(file.stem)
        assert isinstance(figure, Figure)
        figure.savefig(io.BytesIO(), format="png", dpi=30)
    assert pickle.loads(pickle.dumps(run.figure("biplot")))._repr_png_().startswith(b"\x89PNG")
    assert caplog.messages == []


def test_an_archive_gives_the_same_figure(run, tmp_path):
    archive(run.folder, tmp_path / "run.zip")
    again = pcareport.open_run(tmp_path / "run.zip").figure("biplot")
    assert_allclose(points(again, "arrows"), points(run.figure("biplot"), "arrows"))


def test_an_unknown_name_is_refused_with_the_list(run):
    with pytest.raises(pcareport.RefusedError, match=r"Did you mean 'biplot'\?.* scree, .*row_map"):
        run.figure("byplot")


def test_ticks_follow_the_callers_limits_in_the_reports_language():
    ax = pcareport.run(SPEC | {"language": "de"}, data()).figure("scree").axes[0]
    ax.set_ylim(-0.5, 0.5)
    assert list(named(ax.yaxis).values()) == ["−0,4", "−0,2", "0", "0,2", "0,4"]
    ax.set_yticks([0, 0.25, 0.5])
    assert list(named(ax.yaxis).values()) == ["0", "0,25", "0,50"]


@pytest.mark.parametrize(
    "name", ["biplot", "row_map", "variable_map", "scree", "distances", "makeup", "paths"]
)
def test_one_panel_is_drawn_on_the_callers_axes(run, name, caplog):
    figure = Figure((9, 4), layout="constrained")
    other, ax = figure.subplots(1, 2)
    assert run.figure(name, ax=ax) is figure
    assert (figure.axes, list(figure.get_size_inches()), other.has_data()) == ([other, ax], [9, 4], False)
    kinds = ("members", "arrows", "curve", "rows", "strong")
    assert_allclose(points(ax, *kinds), points(run.figure(name), *kinds))
    assert ax.has_data()
    figure.savefig(io.BytesIO(), format="png", dpi=30)
    assert caplog.messages == []


def test_what_cannot_apply_is_refused(run):
    ax = Figure().subplots()
    for name, more, message in [
        ("loading_bars", {"ax": ax}, "several panels"),
        ("scree", {"ax": Figure().subplots(2)}, "one matplotlib Axes"),
        ("scree", {"axes": (1, 2)}, "no map"),
        ("biplot", {"axes": (1, 4)}, "components 1 to 3.*report.axes"),
        ("biplot", {"axes": (2, 2)}, "two different components"),
        ("biplot", {"axes": 2}, "two different components"),
    ]:
        with pytest.raises(pcareport.RefusedError, match=message):
            run.figure(name, **more)
    assert not ax.has_data()


@pytest.mark.parametrize("name", ["row_map", "biplot", "variable_map"])
def test_a_map_on_other_axes_is_that_of_a_run_with_this_plane(run, name):
    (ax,) = run.figure(name, axes=("PC3", 1)).axes
    (expected,) = pcareport.run(SPEC | {"report": {"axes": [3, 1]}}, data()).figure(name).axes
    assert (ax.get_xlabel()[:3], ax.get_ylabel()[:3]) == ("PC3", "PC1")
    assert len(artists(ax, "outline")) == 3 * (name == "row_map")
    kinds = ("members", "outline", "arrows")
    assert_allclose(points(ax, *kinds), points(expected, *kinds), atol=1e-9)


def test_ellipses_that_weighted_rows_would_get_wrong_are_refused():
    spec = SPEC | {"dataset": {"groups": "kind", "weights": "w"}}
    run = pcareport.run(spec, data().assign(w=np.arange(60) + 1.0))
    assert list(categories(run.figure("biplot", axes=(1, 3)).axes[0])) == ["$b$", "_a", "c"]
    (lacking,) = (
        (number, 3) for number in (1, 2) if f"PC{number}:PC3" not in run.tables["group_covariances"]
    )
    with pytest.raises(pcareport.RefusedError, match="ellipses in that plane"):
        run.figure("row_map", axes=lacking)


def drawings(run):
    return [figure.picture.svg for figure in document_of(run).figures]


def test_the_callers_settings_and_the_report_leave_each_other_alone(run):
    expected = drawings(run)
    theirs = {
        "font.size": 20,
        "text.usetex": True,
        "axes.grid": True,
        "figure.autolayout": True,
        "figure.dpi": 50,
    }
    with matplotlib.rc_context(theirs):
        before, fonts = dict(dict.items(matplotlib.rcParams)), len(fontManager.ttflist)
        assert drawings(run) == expected
        assert (dict(dict.items(matplotlib.rcParams)), len(fontManager.ttflist)) == (before, fonts)


def test_threads_draw_what_one_thread_draws():
    reports = [{"sections": "maps", "figures": {"style": style}} for style in ("default", "greyscale")]
    runs = [pcareport.run(SPEC | {"report": report}, data()) for report in reports]
    before = dict(dict.items(matplotlib.rcParams))
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(drawings, runs * 2)) == list(map(drawings, runs)) * 2
    assert dict(dict.items(matplotlib.rcParams)) == before


def test_tables_alone_need_no_matplotlib_and_a_report_no_pyplot(tmp_path):
    data().to_csv(tmp_path / "data.csv", index=False)
    script = """if True:
        import sys, pcareport
        run = pcareport.run({"dataset": {"path": "data.csv"}, "report": "none"}, out="out")
        assert "matplotlib" not in sys.modules
        run.render("again", formats=["docx"])
        assert "matplotlib" in sys.modules and "matplotlib.pyplot" not in sys.modules
    """
    done = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")


def test_a_trend_chart_shows_the_runs_numbers(monkeypatch):
    pictures = []
    monkeypatch.setattr(
        "pcareport.report.figures.trends.trend_chart",
        lambda *data: pictures.append(trend_chart(*data)) or pictures[-1],
    )
    runs = [
        {
            "id": "x",
            "created": f"day {day}",
            "series": 1,
            "alerts": ["shift"] * (day == 2),
            "files": [],
            "name": "",
            "shift": shift,
        }
        for day, shift in enumerate([0.2, 0.1, 2.5])
    ]
    assert "<title>day 2: 2.50</title>" in render_index(None, runs, Language("en"))
    with drawn(*pictures) as figure:
        assert_allclose(points(figure, "curve"), [(0, 0.2), (1, 0.1), (2, 2.5)])
        assert_allclose(points(figure, "alerts"), [hovered(figure.axes[0])["day 2: 2.50"]])
        assert (figure.axes[0].get_xlabel(), figure.axes[0].get_ylabel()) == ("Batch", "Largest shift (SD)")
