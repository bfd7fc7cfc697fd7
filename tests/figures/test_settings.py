"""`report.figures`: the exported files, and styles."""

import io
import re
import zipfile
from dataclasses import replace
from itertools import combinations
from pathlib import Path

import matplotlib
import numpy as np
import pypdf
import pytest
from matplotlib.colors import to_hex
from matplotlib.text import Text
from PIL import Image

import pcareport
from pcareport.deposit import archive
from pcareport.report.figures.drawing import drawn, exported
from pcareport.report.figures.style import read_style
from pcareport.runner import check
from pcareport.spec import load_spec, read_draft
from pcareport.verification import verify
from tests.figures.artists import artists, legend
from tests.reports import HOSTILE, QUICK, document, factor_data, squeezed

STYLE = 'font.size: 10  # large\naxes.prop_cycle: cycler(color=["#aa0000", "00aa00"])\nfont.family: serif\n'
EVERYTHING = {"dataset": {"groups": "kind"}, "clusters": 3, "rotation": "varimax", "regression": "y"}


def data(groups=3):
    table = factor_data(2, 4, rows=60) * [1, -1, 1, 1, 1, 1, -1, 1]
    return table.assign(kind=[f"g{row % groups}" for row in range(60)], y=table["v1"] + np.sin(range(60)))


def stored(out, sections="retention", **figures):
    report = {"formats": "html", "sections": sections, "figures": figures}
    return pcareport.run(QUICK | {"report": report}, factor_data(2, 4, rows=40, names=HOSTILE), out)


@pytest.fixture
def style(tmp_path):
    file = tmp_path / "private folder" / "journal.mplstyle"
    file.parent.mkdir()
    file.write_text(STYLE)
    return file


def test_files_have_the_formats_width_and_resolution_asked_for(tmp_path, caplog):
    settings = {"formats": ["svg", "pdf", "png", "tiff"], "width_mm": 127, "dpi": 100}
    run = stored(tmp_path / "out", "maps", **settings)
    folder = run.folder / "figures"
    for ending in ("png", "tiff"):
        with Image.open(folder / f"biplot.{ending}") as image:
            assert (image.width, image.mode, round(image.info["dpi"][0])) == (500, "RGB", 100)
    assert 'width="360.00pt"' in (folder / "biplot.svg").read_text("utf-8")
    (page,) = pypdf.PdfReader(folder / "biplot.pdf").pages
    assert page.mediabox.width == pytest.approx(360)
    assert all(squeezed(name) in squeezed(page.extract_text()) for name in HOSTILE)
    assert {font["/Subtype"] for font in page["/Resources"]["/Font"].values()} == {"/Type0"}
    assert run.figure("biplot").get_figwidth() == pytest.approx(5)
    assert 'viewBox="0 0 453.00' in (run.folder / "report.html").read_text("utf-8")
    pcareport.open_run(run.folder).render(tmp_path / "again")
    for file in folder.iterdir():
        assert (tmp_path / "again" / "figures" / file.name).read_bytes() == file.read_bytes()
    assert caplog.messages == []


def test_without_svg_files_the_page_links_to_none(tmp_path):
    run = stored(tmp_path, formats="png")
    assert [file.name for file in (run.folder / "figures").iterdir()] == ["scree.png"]
    assert 'href="figures/scree.svg" hidden' in (run.folder / "report.html").read_text("utf-8")


@pytest.mark.parametrize("figures", [{"dpi": 5}, {"width_mm": "wide"}, {"width_mm": 400, "dpi": 1200}, "jpg"])
def test_impossible_settings_are_refused(figures):
    with pytest.raises(pcareport.RefusedError, match=r"report\.figures\."):
        load_spec({"report": {"figures": figures}})


def test_a_style_sets_type_and_colours_in_the_report_and_in_python(tmp_path, style):
    run = stored(tmp_path / "out", style=style)
    (ax,) = run.figure("scree").axes
    assert artists(ax, "curve")[0].get_color() == "#aa0000"
    assert (ax.xaxis.label.get_size(), ax.xaxis.label.get_fontname()) == (10, "DejaVu Serif")
    page = (run.folder / "report.html").read_text("utf-8")
    assert "#aa0000" in page
    assert "DejaVu Serif" in page


def test_a_run_and_its_archives_need_no_style_file_and_tell_no_folder(tmp_path, style):
    run = stored(tmp_path / "out", ["retention", "methods"], style=style)
    expected = (run.folder / "figures" / "scree.svg").read_bytes()
    style.unlink()
    archive(run.folder, tmp_path / "whole.zip")
    archive(run.folder, tmp_path / "bare.zip", without_data=True)
    for number, source in enumerate([run.folder, tmp_path / "whole.zip", tmp_path / "bare.zip"]):
        pcareport.open_run(source).render(tmp_path / str(number))
        assert (tmp_path / str(number) / "figures" / "scree.svg").read_bytes() == expected
        assert verify(source).faults == []
    for name in ("whole.zip", "bare.zip"):
        with zipfile.ZipFile(tmp_path / name) as packed:
            assert not [each for each in packed.namelist() if b"private folder" in packed.read(each)]


def test_a_changed_style_or_setting_makes_a_new_run(tmp_path, style):
    def is_repeat(**figures):
        return stored(tmp_path / "out", style=style, **figures).is_repeat

    assert [is_repeat(), is_repeat()] == [False, True]
    style.write_text("font.size: 9")
    assert [is_repeat(), is_repeat(), is_repeat(formats="png")] == [False, True, False]


def test_a_style_sets_looks_only():
    others = [
        "text.usetex: True",
        r"text.latex.preamble: \input{x}",
        "svg.image_inline: False",
        "backend: module://x",
    ]
    others += ["figure.hooks: os:abort", "text.parse_math: True", "figure.dpi: 1e6", "path.effects: ()"]
    assert read_style("\n".join([*others, "font.size: 9"]), "x") == {"font.size": 9}


def test_all_of_matplotlibs_own_styles_can_be_read():
    files = list(Path(matplotlib.get_data_path(), "stylelib").glob("*.mplstyle"))
    assert len([read_style(file.read_text("utf-8"), file.name) for file in files]) > 20


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("font.sise: 9", "Did you mean 'font.size'"),
        ("font.size 9", "no matplotlib setting"),
        ("font.size: 1e9", "not between 1 and 40"),
        ("xtick.labelsize: nan", "not between"),
        ("lines.dashed_pattern: 1e-9, 1e-9", "not between"),
        ("text.color: bleu", "does not look like a color"),
        ("image.cmap: rainbo", "no colour map"),
        ("axes.prop_cycle: cycler(color='rg') * 999999999999", "may not be multiplied"),
        ("axes.prop_cycle: cycler(color=open('x').read())", "not a valid cycler"),
        ("axes.prop_cycle: cycler(", "never closed"),
    ],
)
def test_a_mistake_in_a_style_is_placed(style, line, message):
    style.write_text(f"# Ours\n{line}\n")
    (spec := style.with_name("spec.yaml")).write_text(
        "dataset: data.csv\nreport: {figures: {style: journal.mplstyle}}"
    )
    with pytest.raises(pcareport.RefusedError, match=rf"journal\.mplstyle:2: .*{re.escape(message)}"):
        check(read_draft(spec))


def test_a_missing_style_is_refused(tmp_path):
    with pytest.raises(pcareport.RefusedError, match=r"figures\.style: .* is not a file.* greyscale"):
        stored(tmp_path, style="grey")


@pytest.mark.parametrize(
    ("text", "width"), [("", 240), (STYLE, 453), ("ytick.labelsize: 16\nlegend.frameon: 1", 300)]
)
def test_all_text_stays_on_the_paper(text, width):
    for figure in document(data(), **EVERYTHING).figures:
        with drawn(replace(figure.picture, style=read_style(text, ""), width=width)) as drawing:
            left, bottom, right, top = (
                np.subtract(drawing.get_tightbbox().extents, drawing.bbox_inches.extents) * 72
            )
            assert max(-left, -bottom, right, top) < 1.5, figure.key
            assert min(each.get_size() for each in drawing.findobj(Text) if each.get_text()) > 4, figure.key


def in_grey(groups=3, **spec):
    return pcareport.run(
        QUICK | EVERYTHING | spec | {"report": {"detail": "full", "figures": {"style": "Grayscale"}}},
        data(groups),
    )


def test_greyscale_has_no_colour():
    for figure in document(data(), **EVERYTHING, report={"figures": {"style": "greyscale"}}).figures:
        with Image.open(io.BytesIO(exported(figure.picture, ["png"], 72)["png"])) as image:
            assert not np.ptp(np.asarray(image), axis=2).any(), figure.key


def test_in_greyscale_groups_lines_and_signs_stay_apart():
    def look(line):
        return line.get_marker(), line.get_linestyle(), to_hex(line.get_markerfacecolor())

    run = in_grey()
    for name in ("row_map", "scree", "rotation", "distances"):
        samples = list(map(look, legend(run.figure(name).axes[0]).values()))
        assert all(a[:2] != b[:2] or "#ffffff" in (a[2], b[2]) for a, b in combinations(samples, 2)), name
    assert len({each.get_linestyle() for each in artists(run.figure("row_map"), "outline")}) == 3
    assert len(set(map(look, artists(in_grey(20).figure("biplot"), "members")))) == 20
    for name in ("correlations", "cluster_map"):
        cells = artists(run.figure(name), "cells")[0]
        assert (np.diff(cells.to_rgba(np.linspace(*cells.get_clim(), 7))[:, 0]) < -0.05).all()
    (negative,), (positive,) = (
        artists(run.figure("paths"), f"{kind} shafts") for kind in ("negative", "positive")
    )
    assert negative.get_linestyle()[0][1] != positive.get_linestyle()[0][1]
