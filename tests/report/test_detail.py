"""`report.detail`, and tables and figures that are added or dropped by name."""

import functools
import re

import numpy as np
import pytest

import pcareport
from docs import exhibit_reference
from pcareport.errors import RefusedError
from pcareport.render import pdf
from pcareport.report.document import Code
from pcareport.report.markup import mark, referring_only_to, spans
from tests.report.test_shapes import EVERYTHING, assert_whole, with_everything
from tests.reports import (
    CONFIGS,
    QUICK,
    document,
    document_of,
    exhibit,
    factor_data,
    needs_pango,
    pdf_pages,
    prose,
)

ONLY_IN_FULL = {"contribution_bars", "paths", "rotation", "pairs"}


@functools.cache
def twelve_items(has_scales=False):
    dataset = {"path": str(CONFIGS / "data" / "personality.csv"), "kind": "questionnaire", "id": "id"}
    dataset |= {"variables": ["A1:A4", "C1:C4", "N1:N4"], "groups": "gender"}
    scales = {"Kind": ["-A1", "A2:A4"], "Tidy": ["C1:C3", "-C4"], "Tense": "N1:N4"} if has_scales else {}
    return pcareport.run({"dataset": dataset, "rotation": "oblimin", "scales": scales})


def report_of(run, language="en", **settings):
    settings = {"detail": "standard"} | settings
    return document_of(run, language=language, report=run.spec.report.model_copy(update=settings))


def test_the_standard_report_leaves_out_what_no_paper_reports():
    standard, full = report_of(twelve_items()), report_of(twelve_items(), detail="full")
    assert twelve_items().spec.report.detail == "standard"
    assert full.labels.keys() - standard.labels.keys() >= ONLY_IN_FULL
    assert standard.labels.keys() >= {"scree", "loadings", "component_correlations"}
    assert "Mardia" in prose(full)
    assert "Mardia" not in prose(standard)
    assert "Kaiser–Meyer–Olkin" in prose(standard)
    assert "Absolute" in exhibit(full, "correlations").picture.svg
    assert (
        "Absolute"
        not in exhibit(report_of(twelve_items(), add=("correlations",)), "correlations").picture.svg
    )
    assert standard.sections[-1].key == "record"


@needs_pango
@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize(
    ("detail", "has_scales", "most"), [("brief", True, 2), ("standard", False, 7), ("standard", True, 7)]
)
def test_twelve_items_fit_their_pages(language, detail, has_scales, most):
    assert len(pdf_pages(pdf.render(report_of(twelve_items(has_scales), language, detail=detail)))) <= most


def test_a_diagnostic_appears_once_it_has_found_something():
    data = factor_data(2, 4)
    assert "distances" not in document(data, report={"detail": "standard"}).labels
    data.iloc[0] = [12, -12] * 4
    assert document(data, report={"detail": "standard"}).labels.keys() >= {"distances", "unusual_rows"}


def test_a_standard_report_singles_out_no_participant():
    data = factor_data(2, 4, rows=60).assign(who=[f"P{row}" for row in range(60)], arm=["a", "b"] * 30)
    run = pcareport.run(QUICK | {"dataset": {"kind": "questionnaire", "id": "who", "groups": "arm"}}, data)
    assert re.search(r"P\d", prose(report_of(run, detail="full"), "components"))
    assert not re.search(r"P\d", prose(report_of(run), "components", "maps"))


def test_the_effects_of_a_design_are_told_once():
    data = factor_data(2, 4, rows=40)
    run = pcareport.run(QUICK | {"method": "rda", "design": {"terms": ["v1", "v2"]}}, data)
    assert prose(report_of(run)).count("together explain") == 1
    assert prose(report_of(run, sections=("design",))).count("together explain") == 1


def test_wide_data_is_not_told_of_checks_that_nobody_expects():
    run = pcareport.run(QUICK | {"components": 2}, factor_data(2, 30, rows=20))
    assert "KMO" in prose(report_of(run, detail="full"), "summary")
    assert "KMO" not in prose(report_of(run))


def test_a_questionnaire_has_all_its_items_in_the_loadings():
    report = document(factor_data(2, 70), dataset={"kind": "questionnaire"}, components=2)
    assert len(exhibit(report, "loadings").columns[0].cells) == 140


def test_any_table_or_figure_can_be_added_or_dropped():
    run = pcareport.run(EVERYTHING, with_everything())
    names = list(report_of(run, detail="full").labels)
    for detail in ("brief", "standard"):
        assert list(report_of(run, detail=detail, add=tuple(names)).labels) == names
    for name in names:
        report = report_of(run, detail="full", drop=(name,))
        assert list(report.labels) == [each for each in names if each != name]
        texts = [getattr(block, "text", "") for each in report.sections for block in each.blocks]
        assert name not in {span.reference for text in texts for span in spans(text)}
    assert_whole(report_of(run, "de", drop=tuple(names)))


def test_a_sentence_keeps_its_finding_when_its_table_goes():
    def without_b(wording):
        return "".join(span.reference or span.text for span in spans(referring_only_to({"a"}, mark(wording))))

    assert without_b("It is so ([@a], [@b]). More.") == "It is so (a). More."
    assert without_b("It is so ([@b]). More.") == "It is so. More."
    assert without_b("It is so (r = 1; [@b]).") == "It is so (r = 1)."
    assert without_b("It is so. [@b] shows it. That is red.") == "It is so."
    assert without_b("It is so. [@a] shows it ([@b]).") == "It is so. a shows it."


def test_a_brief_report_keeps_the_authors_notes_and_lists_no_spec():
    report = report_of(twelve_items(), detail="brief", notes={"data": "Collected in May."})
    assert list(report.labels) == ["loadings"]
    assert prose(report, "data") == "Collected in May."
    assert not any(isinstance(block, Code) for each in report.sections for block in each.blocks)


def test_names_are_checked():
    with pytest.raises(RefusedError, match=r"report\.drop.*'scre'. Did you mean 'scree'"):
        pcareport.run({"report": {"drop": "scre"}}, factor_data(2, 3))
    with pytest.raises(RefusedError, match=r"also under report\.add"):
        pcareport.run({"report": {"drop": "scree", "add": "scree"}}, factor_data(2, 3))
    assert "The spec adds “structure”" in prose(document(factor_data(2, 3), report={"add": "structure"}))


def test_python_draws_a_figure_that_the_report_leaves_out():
    assert np.size(twelve_items().figure("paths").axes) == 1


def test_the_manual_lists_every_name():
    assert exhibit_reference.PAGE.read_text(encoding="utf-8") == exhibit_reference.page()
