"""The HTML report on a screen and on paper."""

import io
import re
import subprocess
from unicodedata import normalize

import numpy as np
import pandas as pd
import pytest
from axe_playwright_python.sync_playwright import Axe
from PIL import Image

from tests.reports import pdf_pages, squeezed, svg_texts

PAGES = ["spiders", "spider_habitat", "personality", "lighthouse", "hostile", "index"]
PHONE = {"viewport": {"width": 390, "height": 700}}


def download(page, key):
    with page.expect_download() as started:
        page.click(f"#{key} .download")
    return started.value.path()


@pytest.mark.parametrize("name", PAGES)
def test_no_serious_accessibility_fault(visit, name):
    findings = Axe().run(visit(name), options={"resultTypes": ["violations"], "preload": False}).response
    assert findings["passes"]
    assert [each["id"] for each in findings["violations"] if each["impact"] in ("serious", "critical")] == []


@pytest.mark.parametrize("name", PAGES)
def test_a_phone_shows_every_figure_whole_and_does_not_scroll_sideways(visit, name):
    page = visit(name, **PHONE)
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    boxes = [each.bounding_box() for each in page.locator("figure svg, .map svg").all()]
    assert [box for box in boxes if box["x"] < 0 or box["x"] + box["width"] > 390] == []


@pytest.mark.parametrize("name", ["personality", "hostile"])
def test_a_scrolled_table_keeps_its_row_names(visit, name):
    page = visit(name, **PHONE)
    assert (
        page.locator("#loadings > .scroll").evaluate("box => (box.scrollLeft = 9999) && box.scrollLeft") > 50
    )
    label, *_, last = (
        each.bounding_box() for each in page.locator("#loadings tbody tr").first.locator("> *").all()
    )
    assert 0 < label["x"] < label["x"] + label["width"] <= last["x"] < 390


@pytest.mark.parametrize("name", ["spiders", "personality", "hostile"])
def test_no_label_is_clipped_in_a_wider_font(visit, name):
    page = visit(name)
    # Older browsers do not adjust the size.
    page.add_style_tag(
        content="svg text { font-family: 'DejaVu Sans', Verdana; font-size-adjust: none !important }"
    )
    clipped = """texts => texts.filter((text) => {
        const [own, all] = [text, text.ownerSVGElement].map((each) => each.getBoundingClientRect());
        const beyond =
            [all.left - own.left, own.right - all.right, all.top - own.top, own.bottom - all.bottom];
        return Math.max(...beyond) > 2;
    }).map((text) => text.textContent)"""
    assert page.locator("figure text").evaluate_all(clipped) == []


def test_tables_sort_by_keyboard_by_value_and_by_size(visit, run_of):
    page = visit("spiders")
    labels, head = page.locator("#loadings tbody th"), page.locator("#loadings .heads button").nth(2)
    original, values = labels.all_inner_texts(), run_of("spiders").tables["loadings"]["PC2"]
    descending, by_size = (list(each.sort_values(ascending=False).index) for each in (values, values.abs()))
    assert "↕" in head.evaluate("button => getComputedStyle(button, '::after').content")
    head.focus()
    for word, expected in (
        ("Ab", descending),
        ("Auf", descending[::-1]),
        ("Nach", by_size),
        ("Reihe", original),
    ):
        assert head.get_attribute("title").startswith(word)
        page.keyboard.press("Enter")
        assert labels.all_inner_texts() == expected


@pytest.mark.parametrize("name", ["spiders", "hostile"])
def test_the_nearest_point_names_itself(visit, run_of, name):
    page = visit(name)
    places = run_of(name).tables["row_map"]
    drawing = page.locator("#row_map svg")
    drawing.scroll_into_view_if_needed()
    source = (run_of(name).folder / "report.html").read_text(encoding="utf-8").split('id="row_map"')[1]
    label = str(places.iloc[:, 0].idxmin())
    x, y = filter(
        None,
        re.search(
            rf'\[([\d.]+),([\d.]+),"{label}"|cx="([\d.]+)" cy="([\d.]+)" r="3.5"><title>{label}<', source
        ).groups(),
    )
    scale = drawing.evaluate("svg => svg.getScreenCTM().a")
    drawing.hover(position={"x": float(x) * scale - 12, "y": float(y) * scale})
    assert page.locator(".tip").inner_text() == label


def test_a_table_downloads_with_all_its_rows(visit, run_of):
    page = visit("spider_habitat")
    whole = run_of("spider_habitat").tables["eigenvalues"]["eigenvalue"]
    assert page.locator("#eigenvalues tbody tr").count() < len(whole)
    assert list(pd.read_csv(download(page, "eigenvalues"))["Eigenvalue"]) == pytest.approx(list(whole))


def test_a_downloaded_figure_looks_like_its_file_outside_a_browser(visit, run_of):
    file = download(visit("spiders"), "biplot")
    texts = file.read_text(encoding="utf-8")
    assert "Trocterr" in svg_texts(texts)
    assert "<title" not in texts
    own, downloaded = (
        np.asarray(Image.open(io.BytesIO(subprocess.check_output(["rsvg-convert", "-b", "white", each]))))
        for each in (run_of("spiders").folder / "figures" / "biplot.svg", file)
    )
    assert own.std() > 10
    assert np.array_equal(own, downloaded)


def test_it_reads_and_navigates_without_scripts(visit):
    page = visit("spider_habitat", java_script_enabled=False)
    page.click("nav >> text=Regression")
    assert page.locator("#section-regression h2").bounding_box()["y"] < 100
    assert ".779" in page.locator("#regression").inner_text()
    assert page.locator("#explorer").is_hidden()


@pytest.mark.parametrize("scripts", [True, False])
def test_printing_keeps_all_columns_and_repeats_the_heads(visit, scripts):
    page = visit("hostile", java_script_enabled=scripts)
    sheets = pdf_pages(page.pdf(format="A4"))
    lines = [line.split() for sheet in sheets for line in sheet.splitlines()]
    shown = (
        page.locator("#loadings > .scroll tr", has_text=re.compile("^v47")).locator("td").all_inner_texts()
    )
    printed = [word for line in lines if line[:1] == ["v47"] for word in line[1:]]
    assert squeezed("".join(shown)) in "".join(printed)
    with_rows = [sheet for sheet in sheets if len(re.findall(r"(?m)^v\d+ +−?\.\d\d ", sheet)) > 2]
    assert len(with_rows) > 2
    assert all(re.search(r"(?m)^Variable +PC\d", sheet) for sheet in with_rows)


@pytest.mark.parametrize("name", ["spiders", "spider_habitat", "personality"])
def test_printing_leaves_each_caption_with_its_exhibit(visit, name):
    page = visit(name)
    # Ligatures are taken apart.
    sheets = [squeezed(normalize("NFKC", sheet)) for sheet in pdf_pages(page.pdf(format="A4"))]
    pairs = """exhibits => exhibits.map((each) => [
        each.querySelector("figcaption b, .caption b").textContent,
        [...each.querySelectorAll("svg text:not([transform])")].pop()?.textContent
            ?? each.querySelector("tbody th").textContent.slice(0, 9),
    ])"""
    for label, content in page.locator("figure, .exhibit").evaluate_all(pairs):
        assert any(
            squeezed(label) in sheet and squeezed(normalize("NFKC", content)) in sheet for sheet in sheets
        ), label
