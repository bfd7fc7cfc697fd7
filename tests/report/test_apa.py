"""`report.style: apa`, and loadings that are left blank."""

import io
from dataclasses import replace

import docx
import pytest

import pcareport
from pcareport.render import docx as word
from pcareport.render import html
from pcareport.render.floats import _pieces
from pcareport.render.grid import page_grids
from tests.reports import document, exhibit, factor_data, prose, readable


def in_apa(**spec):
    data = factor_data(2, 3, rows=1200).rename(columns={"v6": "pH"})
    return document(data, rotation="varimax", regression="pH", report={"style": "apa"}, **spec)


def test_a_table_has_its_number_above_an_italic_title_and_a_marked_note():
    page = html.render(in_apa()).decode().replace("\u00a0", " ")
    assert "<b>Table 1</b><br><i>Descriptive Statistics</i>" in page
    assert "<i>Fit of the Regression of “pH”</i>" in page
    assert page.index("<i>Scree Plot</i>") < page.index('aria-label="Scree Plot"')
    assert '<p class="note"><i>Note.</i> ' in page


def test_word_has_the_same():
    paragraphs = docx.Document(io.BytesIO(word.render(in_apa()))).paragraphs
    at = next(place for place, each in enumerate(paragraphs) if each.text == "Scree Plot")
    number, title, picture, note = paragraphs[at - 1 : at + 3]
    assert (number.style.name, picture.style.name) == ("Caption", "Figure")
    assert all(run.italic for run in title.runs)
    assert (note.runs[0].text, note.runs[0].italic) == ("Note.", True)


def test_german_has_a_decimal_point_and_no_zero_before_a_correlation():
    report = in_apa(language="de")
    first = exhibit(report, "loadings").columns[1].cells[0]
    assert first.shown(report.language) == f"{first.value:.2f}"[1:]
    assert "1 200" in prose(report)
    assert "p < .001" in prose(report)
    heads = [readable(report, each.head) for each in exhibit(report, "descriptives").columns]
    assert {"M", "SD"} <= set(heads)


@pytest.mark.parametrize("scale", ["zscore", "center"])
def test_small_loadings_are_left_blank_whatever_the_units(scale):
    data = factor_data(2, 3) * 100
    settings = {"rotation": "varimax", "components": 2, "standardization": scale}
    table = exhibit(document(data, report={"hide_below": 0.3}, **settings), "loadings")
    loadings = [each for each in table.columns if each.head.startswith("RC")]
    assert [sum(cell.is_empty for cell in each.cells) for each in loadings] == [3] * len(loadings)
    assert ".30" in table.note


def test_no_loading_that_the_text_names_can_be_hidden():
    with pytest.raises(pcareport.RefusedError, match="hide_below"):
        pcareport.load_spec({"report": {"hide_below": 0.5}})


def test_the_plan_of_the_pages_allows_for_titles_above():
    report = document(factor_data(2, 3))
    grids = {table.key: page_grids(table, report.language) for table in report.tables}
    plain, above = (
        sum(piece.height for piece in _pieces(replace(report, has_titles_above=flag), grids))
        for flag in (False, True)
    )
    assert above - plain >= 11 * (len(report.tables) + len(report.figures))
