import io
import os
import re
import subprocess
import sys
from dataclasses import replace
from xml.etree import ElementTree

import numpy as np
import pypdf
import pytest
from PIL import Image

import pcareport
from pcareport.render import pdf
from pcareport.render.pdf_figures import typesettable
from pcareport.report.document import Figure, Paragraph
from pcareport.report.figures.marks import write
from pcareport.report.markup import mark
from pcareport.report.own_templates import OwnTemplates
from tests.figures.artists import sketch
from tests.reports import (
    CONFIGS,
    QUICK,
    document,
    document_of,
    exhibit,
    factor_data,
    needs_pango,
    pdf_pages,
    squeezed,
)

pytestmark = needs_pango


@pytest.fixture(scope="module")
def report():
    spec = {"title": "Pilot", "author": "Lab 7", "rotation": "oblimin", "regression": "v12", "clusters": 3}
    return document(factor_data(3, 4, rows=60), language="de", **spec)


@pytest.fixture(scope="module")
def reader(report):
    return pypdf.PdfReader(io.BytesIO(pdf.render(report)))


def test_contents_and_bookmarks_lead_to_the_sections(report, reader):
    bookmarks = [entry for entry in reader.outline if not isinstance(entry, list)]
    first_page = squeezed(reader.pages[0].extract_text())
    for number, (section, bookmark) in enumerate(zip(report.sections, bookmarks, strict=True), 1):
        page = reader.get_destination_page_number(bookmark)
        assert bookmark.title == f"{number} {section.title}"
        assert squeezed(bookmark.title) in squeezed(reader.pages[page].extract_text())
        assert re.search(rf"{squeezed(section.title)}\.*{page + 1}", first_page)


def test_pages_are_numbered_and_every_exhibit_is_there_in_order(report, reader):
    pages = [squeezed(page.extract_text()) for page in reader.pages]
    assert all(f"{number}/{len(pages)}" in page for number, page in enumerate(pages, 1))
    for exhibits in (report.tables, report.figures):
        captions = [squeezed(f"{report.labels[each.key]}.{each.caption}") for each in exhibits]
        places = ["".join(pages).index(caption) for caption in captions]
        assert places == sorted(places)


def test_the_typesetter_leaves_nothing_out(report, caplog):
    pages = pypdf.PdfReader(io.BytesIO(pdf.render(report))).pages
    assert [record.getMessage()[:80] for record in caplog.records if record.levelname == "ERROR"] == []
    pictures = sum(figure.picture.svg.count("<image") for figure in report.figures)
    assert len({image.name for page in pages for image in page.images}) == pictures > 0


def test_no_page_but_the_last_is_a_third_empty(reader):
    for page in reader.pages[:-1]:
        heights = []
        page.extract_text(visitor_text=lambda text, cm, tm, *_, to=heights: to.append(cm[3] * tm[5] + cm[5]))
        assert min(height for height in heights if height > 60) < 64 + (page.mediabox.height - 126) / 3


def with_figures(report, *pictures):
    figures = tuple(Figure(f"figure{number}", "Caption", each) for number, each in enumerate(pictures))
    return replace(report, sections=(replace(report.sections[0], blocks=figures),))


def test_figures_shrink_together_rather_than_leave_a_large_gap(report):
    content = pdf.render(with_figures(report, sketch(290), sketch(290)))
    assert len(pdf_pages(content)) == 1


def test_text_in_figures_keeps_its_alignment(report):
    def three_digits(ax):
        for row, align in enumerate(("left", "center", "right"), 1):
            write(ax, (200, 20 * row), "8", align, size=20)

    starts = []

    def note_start(operator, _, cm, tm):
        if operator == b"TJ":
            starts.append(cm[0] * tm[4] + cm[4])

    page = '<img src="{{ drawings.figure0 }}">'
    only = replace(
        with_figures(report, sketch(80, three_digits)), templates=OwnTemplates(files={"print.html": page})
    )
    pypdf.PdfReader(io.BytesIO(pdf.render(only))).pages[0].extract_text(visitor_operand_before=note_start)
    digit = 20 * 0.556
    assert [starts[0] - start for start in starts] == pytest.approx([0, digit / 2, digit], abs=0.02)


def test_it_is_a_tagged_archive_file_with_embedded_fonts(reader):
    catalog = reader.root_object
    assert catalog["/MarkInfo"]["/Marked"]
    assert catalog["/Lang"] == "de"
    assert "/StructTreeRoot" in catalog
    assert re.search(rb'part(="|>)3', catalog["/Metadata"].get_data())
    assert (reader.metadata.title, reader.metadata.author) == ("Pilot", "Lab 7")
    fonts = [font.get_object() for font in reader.pages[0]["/Resources"]["/Font"].values()]
    descriptors = [font["/DescendantFonts"][0].get_object()["/FontDescriptor"] for font in fonts]
    assert descriptors
    assert all({"/FontFile2", "/FontFile3"} & descriptor.keys() for descriptor in descriptors)


@pytest.mark.parametrize(("paper", "size"), [("a4", [595, 842]), ("letter", [612, 792])])
def test_paper(paper, size):
    content = pdf.render(document(factor_data(1, 3), report={"paper": paper, "sections": "methods"}))
    assert [round(side) for side in pypdf.PdfReader(io.BytesIO(content)).pages[0].mediabox[2:]] == size


def test_a_table_of_fifteen_components_keeps_every_column():
    names = [f"a rather long name, number {number}" for number in range(30)]
    spec = {"components": 15, "rotation": "varimax", "report": {"sections": "components"}}
    report = document_of(pcareport.run(QUICK | spec, data=factor_data(15, 2, rows=400, names=names)))
    table = exhibit(report, "loadings")
    only_table = replace(report, sections=(replace(report.sections[0], blocks=(table,)),))
    content = pdf.render(only_table)
    lines = "\n".join(pdf_pages(content)).splitlines()
    labels, *columns = table.columns
    for row, label in enumerate(labels.cells):
        parts = [line.removeprefix(label.value) for line in lines if line.startswith(f"{label.value} ")]
        assert len(parts) > 1
        assert " ".join(parts).split() == [each.cells[row].shown(report.language) for each in columns]
    # Text beyond the paper's edge would still be extracted.
    starts = []
    for page in pypdf.PdfReader(io.BytesIO(content)).pages:
        page.extract_text(visitor_operand_before=lambda _, __, cm, tm: starts.append(cm[0] * tm[4] + cm[4]))
    assert 450 < max(starts) < 595 - 71


def test_a_template_cannot_make_it_read_a_file(tmp_path):
    Image.new("RGB", (4, 4)).save(tmp_path / "private.png")
    page = f'<p>Text<img src="{(tmp_path / "private.png").as_uri()}" alt="">'
    report = document(factor_data(1, 3), report={"sections": "methods"})
    content = pdf.render(replace(report, templates=OwnTemplates(files={"print.html": page})))
    assert pdf_pages(content) == ["Text"]
    assert not list(pypdf.PdfReader(io.BytesIO(content)).pages[0].images)


def test_no_image_asks_to_be_smoothed(reader):
    """PDF/A forbids it."""
    images = [image.indirect_reference.get_object() for page in reader.pages for image in page.images]
    assert {image["/Interpolate"].value for image in images} == {False}


def test_the_command_leaves_no_temporary_file(tmp_path):
    (temporary := tmp_path / "temporary").mkdir()
    command = [sys.executable, "-m", "pcareport", "run", CONFIGS / "pilot.yaml", "--out", tmp_path / "out"]
    subprocess.run(command, env=os.environ | {"TMPDIR": str(temporary)}, check=True, capture_output=True)
    assert (tmp_path / "out" / "latest" / "report.pdf").exists()
    assert list(temporary.iterdir()) == []


def test_without_pango_a_mac_is_told_its_library_path(report, monkeypatch, tmp_path):
    (tmp_path / "weasyprint.py").write_text("raise OSError('cannot load library')")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "weasyprint")
    monkeypatch.setattr(sys, "platform", "darwin")
    with pytest.raises(pcareport.SystemFailureError, match="DYLD_FALLBACK_LIBRARY_PATH=/opt/homebrew/lib"):
        pdf.render(report)


def test_hebrew_in_a_figure_reads_from_the_right():
    """A yod is a short stroke that stays clear of the baseline, and a final nun a long one below it."""
    picture = sketch(80, lambda ax: write(ax, (200, 40), "\u05d9\u05df", "right", size=40))
    root = ElementTree.fromstring(typesettable(picture.svg))
    assert not root.findall(".//{*}text")
    letters = root.findall(".//{*}path")[-1].get("d").split("M")[1:]
    yod, nun = sorted(
        (np.reshape(list(map(float, re.findall(r"[\d.]+", each))), (-1, 2)) for each in letters),
        key=lambda points: points[:, 1].max(),
    )
    assert nun[:, 0].max() < yod[:, 0].min() < yod[:, 0].max() == pytest.approx(200, abs=0.1)


def test_no_word_stands_alone_where_a_line_ends_just_before_a_reference(report):
    """Some of these lines fill the page's width to within the space that precedes the reference."""
    pointer = mark(f"[@{report.figures[0].key}] follows.")
    lines = (f"Lonely {'word ' * 16}{'i' * count}. {pointer}" for count in range(1, 45))
    section = replace(report.sections[0], blocks=(*map(Paragraph, lines), report.figures[0]))
    text = "\n".join(pdf_pages(pdf.render(replace(report, sections=(section,)))))
    assert len(re.findall("Lonely +word", text)) == 44
