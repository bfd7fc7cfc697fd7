"""Chromium, which must be on the PATH or named by CHROMIUM, and the pages that it opens."""

import functools
import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

import pcareport
from pcareport.runner import execute
from pcareport.spec import read_draft
from pcareport.spec.overrides import override
from tests.reports import CONFIGS, HOSTILE, QUICK, factor_data

_OFFLINE = ("gpu", "quic", "background-networking", "component-update", "sync")
MARKUP = ["<img src=x onerror=console.error(1)>", "</script><!--<script>", 'it\'s "so"']


@pytest.fixture(scope="session")
def browser():
    program = os.environ.get("CHROMIUM") or shutil.which("chromium")
    assert program, "Install Chromium, or set CHROMIUM to its path."
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=program, args=[f"--disable-{each}" for each in _OFFLINE]
        )


def _hostile(out):
    names = [*HOSTILE, *MARKUP, "x" * 120, *(f"v{number}" for number in range(48))]
    data = factor_data(15, 4, rows=330, names=names).assign(kind=MARKUP * 110)
    data.index = [*(f"{each} row" for each in MARKUP), *map(str, range(327))]
    spec = {"title": "W" * 80, "components": 15, "dataset": {"groups": "kind"}}
    report = {"formats": "html", "add": ["loading_bars", "row_map"]}
    return pcareport.run(QUICK | spec | {"report": report}, data=data, out=out)


@pytest.fixture(scope="session")
def run_of(tmp_path_factory):
    """An example by its name, or `hostile`: wide, long, and with markup in its names."""
    out = tmp_path_factory.mktemp("out")

    @functools.cache
    def run_of(name):
        if name == "hostile":
            return _hostile(out)
        return execute(override(read_draft(CONFIGS / f"{name}.yaml"), ("report", "formats"), "html"), out=out)

    return run_of


@pytest.fixture
def open_file(browser):
    """Fails on any console error, and on a request for another file."""
    faults, pages = [], []

    def open_file(file, **options):
        address = file.as_uri()
        page = browser.new_page(**options)
        pages.append(page)
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        page.on("pageerror", lambda error: faults.append(error.message))
        page.on(
            "request",
            lambda sent: sent.url.startswith((address, "data:", "blob:")) or faults.append(sent.url),
        )
        page.goto(address)
        return page

    yield open_file
    for page in pages:
        page.close()
    assert faults == []


@pytest.fixture
def visit(open_file, run_of, tmp_path):
    """Opens a lone copy of a page."""

    def visit(name, **options):
        source = (
            run_of("spiders").folder.parents[1] / "index.html"
            if name == "index"
            else run_of(name).folder / "report.html"
        )
        return open_file(shutil.copyfile(source, tmp_path / "page.html"), **options)

    return visit
