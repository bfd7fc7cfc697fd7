import io

import docx
import numpy as np
import pandas as pd
import pytest

import pcareport
from pcareport.render import docx as word_format
from pcareport.render import xlsx
from tests.reports import QUICK, document, document_of, exhibit, factor_data


@pytest.fixture(scope="module")
def run():
    spec = {"rotation": "varimax", "language": "de", "report": {"paper": "letter"}}
    return pcareport.run(QUICK | spec, data=factor_data(2, 3, rows=40))


def test_word_has_heading_styles_real_tables_and_every_figure(run):
    report = document_of(run)
    word = docx.Document(io.BytesIO(word_format.render(report)))
    headings = [each.text.split(maxsplit=1)[1] for each in word.paragraphs if each.style.name == "Heading 1"]
    assert headings == [section.title for section in report.sections]
    assert len(word.inline_shapes) == len(report.figures)
    assert word.sections[0].page_width.pt == 612
    captions = [each.text for each in word.paragraphs if each.style.name == "Caption"]
    assert "Abbildung\u00a03. Scree-Plot" in captions
    assert any("(Abbildung\u00a03, Tabelle\u00a02)" in each.text for each in word.paragraphs)
    head, *rows = word.tables[report.tables.index(exhibit(report, "loadings"))].rows
    assert [cell.text for cell in head.cells][:3] == ["Variable", "RC1", "RC2"]
    shown = {row.cells[0].text: float(row.cells[1].text.replace(",", ".").replace("−", "-")) for row in rows}
    assert shown == run.tables["loadings"]["RC1"].round(2).to_dict()


def test_word_keeps_the_links_looks_and_lines_of_a_note():
    note = "See [this & that](https://example.org/?a=1&b=2), **now**.\n\n1. first\n\n```\na < b\n  c\n```"
    report = document(factor_data(1, 3), report={"sections": "methods", "notes": {"methods": note}})
    paragraphs = docx.Document(io.BytesIO(word_format.render(report))).paragraphs
    sentence, step, code = paragraphs[3:6]
    (link,) = sentence.hyperlinks
    assert (link.text, link.url) == ("this & that", "https://example.org/?a=1&b=2")
    assert [each.text for each in sentence.runs if each.bold] == ["now"]
    assert (step.text, code.text) == ("1.\tfirst", "a < b\n  c")


def test_the_workbook_has_a_sheet_of_unrounded_numbers_per_table(run):
    report = document_of(run)
    sheets = pd.read_excel(io.BytesIO(xlsx.render(report)), sheet_name=None, index_col=0, engine="openpyxl")
    assert list(sheets) == ["Inhalt", *(table.key for table in report.tables), "correlation_matrix", "scores"]
    loadings = run.tables["loadings"]
    np.testing.assert_allclose(sheets["loadings"].loc[loadings.index, ["RC1", "RC2"]], loadings, rtol=1e-14)
    np.testing.assert_allclose(sheets["scores"], run.tables["scores"], rtol=1e-14)
    assert sheets["Inhalt"].loc["loadings"].iloc[0] == "Tabelle\u00a04"
