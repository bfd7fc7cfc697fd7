"""The map that readers can change."""

import re

import numpy as np
import pandas as pd
import pytest

import pcareport
from tests.browser.conftest import MARKUP
from tests.reports import QUICK, factor_data


@pytest.fixture(scope="module")
def data():
    table = factor_data(2, 4, rows=50).set_axis([f"Plot {number}" for number in range(49)] + ["Müritz"])
    return table.assign(
        soil=["sand", "clay"] * 25, year=["a"] * 10 + ["b"] * 39 + [None], depth=np.linspace(0.5, 1200.25, 50)
    )


@pytest.fixture(scope="module")
def run(data, tmp_path_factory):
    dataset = {"groups": ["soil", "year"], "supplementary": "depth", "labels": {"v3": "Nitrate"}}
    spec = {"language": "de", "components": 2, "dataset": dataset, "report": "html"}
    return pcareport.run(QUICK | spec, data=data, out=tmp_path_factory.mktemp("plots"))


@pytest.fixture
def page(open_file, run):
    page = open_file(run.folder / "report.html")
    page.click("nav >> text=Die Karte erkunden")
    return page


def discs(page):
    read = "all => all.map((each) => [each.cx.baseVal.value, each.cy.baseVal.value])"
    return np.array(page.locator(".map .rows circle").evaluate_all(read))


def fills(page):
    return pd.Series(
        page.locator(".map .rows > *").evaluate_all("all => all.map((each) => each.getAttribute('fill'))")
    )


def german(number):
    return f"{number:.2f}".replace(".", ",").replace("-", "−")


def test_any_pair_of_five_components_is_drawn_to_one_scale(page, data):
    values = data.filter(like="v")
    u, s, _ = np.linalg.svd((values - values.mean()) / values.std(), full_matrices=False)
    page.select_option("[name=colour]", "")
    page.select_option("[name=across]", index=4)
    page.select_option("[name=up]", index=2)
    drawn, expected = discs(page), (u * s)[:, [4, 2]]
    assert np.abs(np.diag(np.corrcoef(drawn.T, expected.T), 2)) == pytest.approx([1, 1], abs=1e-3)
    across, up = drawn.std(axis=0) / expected.std(axis=0)
    assert across == pytest.approx(up, rel=0.01)


def test_choosing_the_other_axis_swaps_them(page, run):
    page.select_option("[name=colour]", "")
    page.select_option("[name=across]", index=1)
    expected = run.tables["coordinates"][["PC2", "PC1"]]
    assert np.diag(np.corrcoef(discs(page).T, expected.T), 2) == pytest.approx([1, -1], abs=1e-3)


def test_colours_follow_any_group_or_supplementary_column(page, data):
    for column, key in (("soil", ["clay", "sand"]), ("year", ["a", "b", "fehlend"])):
        page.select_option("[name=colour]", label=column)
        assert list(fills(page).factorize()[0]) == list(data[column].fillna("").factorize()[0])
        assert page.locator(".key").inner_text().split() == key
    page.click(".key >> text=a")
    assert page.locator(".map .rows").last.locator("> *").count() == 10
    page.select_option("[name=colour]", label="depth")
    assert page.locator(".key").inner_text().split() == ["0,5", "1.200,25"]
    assert fills(page).nunique() > 15


def test_the_search_finds_rows_and_variables(page, run):
    def said(text):
        page.fill("[name=search]", text)
        return page.locator(".status").inner_text()

    row, variable = run.tables["coordinates"].loc["Müritz"], run.tables["loadings"].loc["v3"]
    assert said("murit") == f"Müritz · PC1: {german(row['PC1'])} · PC2: {german(row['PC2'])} · soil: clay"
    assert page.locator(".map .match").count() == 1
    assert (
        said("v3")
        == said("nitr")
        == f"Nitrate (v3) · PC1: {german(variable['PC1'])} · PC2: {german(variable['PC2'])}"
    )
    assert said("plot 1").count("Plot") == 1
    assert said("plot").startswith("Treffer: 49")
    assert said("nowhere") == "Kein Name enthält diesen Text."


def test_the_pointer_and_the_arrow_keys_name_points(page, run):
    page.uncheck("[name=variables]")
    page.select_option("[name=colour]", "")
    places, first = discs(page), run.tables["coordinates"]["PC1"]
    x, y = places[first.argmin()]
    page.locator(".map svg").hover(position={"x": x - 15, "y": y})
    assert page.locator(".tip").inner_text().splitlines()[0] == first.idxmin()
    page.locator(".map").focus()
    for _ in range(30):
        page.keyboard.press("ArrowRight")
    assert page.locator(".status").inner_text().startswith(f"{first.idxmax()} ·")
    assert page.locator(".tip").inner_text().splitlines()[0] == first.idxmax()


def test_names_stay_text(visit):
    page = visit("hostile")
    assert set(page.locator(".key button").all_inner_texts()) == set(MARKUP)
    for name in MARKUP:
        page.fill("[name=search]", f"{name} row")
        page.locator(".map").press("ArrowLeft")
        page.fill("[name=search]", name)
        assert page.locator(".status").inner_text().startswith(name)
    assert page.locator("#explorer img, .tip *").count() == 0


@pytest.mark.parametrize("method", ["factors", "pcoa", "nmds", "ca", "dca", "rda", "cca"])
def test_every_method_has_it(open_file, method, tmp_path):
    counts = np.round(np.exp(factor_data(2, 4, rows=30) + 1.5)).assign(depth=np.arange(30.0))
    design = (
        {"design": {"terms": ["depth"]}} if method in ("rda", "cca") else {"dataset": {"exclude": "depth"}}
    )
    run = pcareport.run(
        {"method": method, "components": 2, "report": "html", **design}, data=counts, out=tmp_path
    )
    page = open_file(run.folder / "report.html")
    expected = run.tables["row_map"].iloc[:, :2]
    assert np.diag(np.corrcoef(discs(page).T, expected.T), 2) == pytest.approx([1, -1], abs=1e-3)
    assert page.locator(".map .variables path").count() == 8
    assert not re.search("NaN|undefined", page.locator(".map").inner_html())
