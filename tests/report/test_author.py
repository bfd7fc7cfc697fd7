"""What the author can add and change."""

import shutil

import pytest

import pcareport
from pcareport import RefusedError
from pcareport.render import html, without_links
from tests.reports import QUICK, document, exhibit, factor_data, prose, svg_texts

DATA = factor_data(2, 3)


def test_sections_come_in_the_order_given():
    report = document(DATA, report={"sections": ["Methods", "components", "clusters", "summary"]})
    assert [section.key for section in report.sections] == ["methods", "components", "summary"]
    assert report.labels["loadings"] == "Table\u00a01"


def test_notices_survive_without_the_summary():
    assert "town" in prose(document(DATA.assign(town="Kiel"), report={"sections": "fit"}), "notices")


@pytest.mark.parametrize("names", [["Warmth", "Drive"], {"rc2": "Drive", "1": "Warmth"}])
def test_component_names_reach_text_tables_and_figures(names):
    report = document(DATA, rotation="varimax", report={"component_names": names})
    assert "“Warmth” (RC1, " in prose(report, "summary")
    assert [column.head for column in exhibit(report, "loadings").columns][1:3] == ["Warmth", "Drive"]
    assert any(text.startswith("Drive (RC2, ") for text in svg_texts(exhibit(report, "biplot").picture.svg))


def test_a_name_without_a_component_is_reported():
    report = document(DATA, report={"component_names": ["a", "b", "Surplus"]})
    assert "The component name “Surplus” was not used" in prose(report, "summary")


def test_labels_and_digits_are_used():
    report = document(DATA, dataset={"labels": {"v1": "Height"}}, report={"digits": 4})
    names, first, *_ = exhibit(report, "loadings").columns
    assert "Height" in [cell.value for cell in names.cells]
    assert {len(cell.shown(report.language).partition(".")[2]) for cell in first.cells} == {4}


def test_notes_are_markdown_without_html():
    note = (
        "## Design\n\nWe **did *not*** use `x`; see [this](https://example.org/a?b=1&c=2).\n\n"
        "1. one\n2. two\n\n<script>alert(1)</script> [bad](file:notes.txt) ![logo](https://example.org/a.png)"
    )
    page = html.render(document(DATA, report={"notes": {"data": note}})).decode()
    assert "<h3>Design</h3>" in page
    assert "<strong>did </strong><strong><i>not</i></strong> use <code>x</code>" in page
    assert '<a href="https://example.org/a?b=1&amp;c=2">this</a>' in page
    assert '<ol class="steps">' in page
    assert "&lt;script&gt;alert(1)" in page
    assert "a.png" not in page
    assert 'href="file' not in page


def run_with(tmp_path, files):
    for name, text in files.items():
        (tmp_path / "own" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "own" / name).write_text(text, encoding="utf-8")
    report = {"formats": "html", "sections": "summary", "templates": str(tmp_path / "own")}
    return pcareport.run(QUICK | {"report": report}, data=DATA, out=tmp_path / "out")


def test_templates_override_and_stay_with_the_run(tmp_path):
    files = {
        "own.css": "h1 { color: teal }",
        "report.html": '{% extends "builtin/report.html" %}{% block title %}Lab 7{{ super() }}{% endblock %}',
        "locales/en/own.yaml": "section:\n  summary: Abstract",
    }
    page = (run_with(tmp_path, files).folder / "report.html").read_text(encoding="utf-8")
    assert all(part in page for part in ("color: teal", "Lab 7", "Abstract", "<h1>"))
    shutil.rmtree(tmp_path / "own")
    (again,) = pcareport.open_run(tmp_path / "out").render(tmp_path / "again")
    assert without_links(again.read_bytes()) == without_links(page.encode())


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("report.html", "\n{{ document.__class__.__init__ }}", r"report.html:2: .*SecurityError"),
        ("report.html", "\n\n{% if %}", r"report.html:3: .*TemplateSyntaxError"),
        ("report.html", "{{ documnet.title }}", r"report.html:1: .*'documnet' is undefined"),
        ("report.html", '{% include "../secret.txt" %}', r"report.html:1: .*TemplateNotFound"),
        ("report.html", '{{ source("../secret.txt") }}', r"report.html:1: .*TemplateNotFound"),
        (
            "report.html",
            "{{ document.templates.folder.iterdir() | list }}",
            r"report.html:1: .*SecurityError",
        ),
        ("locales/en/a.yaml", "section:\n  sumary: x", r"a.yaml:2: .*Did you mean 'section.summary'"),
        ("locales/en/a.yaml", "summary:\n  held: '{rows}'", r"a.yaml:2: .*\{rows\} is unknown"),
        ("readme.txt", "", "holds no file such as report.html"),
    ],
)
def test_a_faulty_template_is_refused_by_place(tmp_path, name, text, message):
    (tmp_path / "secret.txt").write_text("secret")
    with pytest.raises(RefusedError, match=message):
        run_with(tmp_path, {name: text})
    assert not (tmp_path / "out" / "latest").exists()
