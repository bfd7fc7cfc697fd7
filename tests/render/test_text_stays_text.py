import base64
import csv
import io
import re
from html import unescape

import docx
import openpyxl
import pytest

import pcareport
from tests.reports import HOSTILE, QUICK, factor_data, needs_pango, pdf_pages, squeezed, svg_texts

TITLE = "=1+1 <b>x</b> {{ x }} $$"
LABEL = "@SUM(A1) <i>"


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    data = factor_data(2, 5, rows=24, noise=0.3, names=[*HOSTILE, "labelled", "bell\x07"])
    data = data.assign(kind=["_a", "=b"] * 12).set_axis([f"={number}+1" for number in range(24)])
    spec = {
        "title": TITLE,
        "author": "</title><script>",
        "dataset": {"groups": "kind", "labels": {"labelled": LABEL}},
        "components": 2,
        "report": {"formats": ["html", "docx", "xlsx"], "component_names": ["<u>", "$a$"]},
    }
    return pcareport.run(QUICK | spec, data=data, out=tmp_path_factory.mktemp("hostile"))


def test_in_html(run):
    page = (run.folder / "report.html").read_text(encoding="utf-8")
    assert page.count("<script") == page.count("</script>") == 4
    assert not re.search("<b>x|<u>", page)
    cells = {unescape(cell) for cell in re.findall(r'<th scope="row">([^<]*)</th>', page)}
    assert {*HOSTILE, LABEL} <= cells
    assert unescape(re.search("<h1>([^<]*)</h1>", page)[1]) == TITLE


def test_in_svg(run):
    texts = svg_texts((run.folder / "figures" / "biplot.svg").read_text(encoding="utf-8"))
    assert {*HOSTILE, LABEL, "_a", "=b"} <= set(texts)
    assert any(text.startswith("$a$ (PC2") for text in texts)


@needs_pango
def test_in_pdf(run, tmp_path):
    (file,) = run.render(tmp_path, formats=["pdf"])
    text = squeezed("".join(pdf_pages(file.read_bytes())))
    assert [name for name in (*HOSTILE, LABEL, TITLE) if squeezed(name) not in text] == []


def test_in_word(run):
    word = docx.Document(run.folder / "report.docx")
    assert word.paragraphs[0].text == TITLE
    assert {*HOSTILE, LABEL} <= {cell.text for cell in word.tables[0].columns[0].cells}


def test_in_the_workbook(run):
    cells = [
        cell for sheet in openpyxl.load_workbook(run.folder / "report.xlsx") for row in sheet for cell in row
    ]
    assert [cell.value for cell in cells if cell.data_type == "f"] == []
    assert {*HOSTILE, LABEL, TITLE, "=3+1", "=b"} <= {cell.value for cell in cells}


def test_in_every_csv(run):
    page = (run.folder / "report.html").read_text(encoding="utf-8")
    texts = [
        base64.b64decode(each).decode("utf-8-sig") for each in re.findall(r'text/csv;base64,([^"]*)', page)
    ]
    texts += [file.read_text(encoding="utf-8") for file in (run.folder / "tables").glob("*.csv")]
    cells = {cell for text in texts for row in csv.reader(io.StringIO(text)) for cell in row}
    assert {"'=1+1", "'=b", f"'{LABEL}"} <= cells
    assert [cell for cell in cells if re.match(r"[=@+]|-\D", cell)] == []
