"""Wherever a page lies, each link that it shows leads to a file."""

import shutil
import zipfile
from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname

import pytest

import pcareport
from tests.reports import QUICK, factor_data

SPEC = QUICK | {"components": 2, "monitor": {"baseline": "first"}, "report": {"formats": ["html", "xlsx"]}}


@pytest.fixture(scope="module")
def runs(tmp_path_factory):
    out = tmp_path_factory.mktemp("series")
    return [pcareport.run(SPEC, data=factor_data(2, 3, rows=60, seed=seed), out=out) for seed in (1, 2)]


def links(page):
    shown = page.locator(".links a:visible:not([href^='#'])")
    pairs = shown.evaluate_all("all => all.map((each) => [each.textContent, each.href])")
    files = {text: Path(url2pathname(urlparse(address).path)).resolve() for text, address in pairs}
    assert all(file.is_file() for file in files.values())
    return files


def test_in_the_output_folder(open_file, runs):
    first, second = (run.folder for run in runs)
    out = second.parents[1]
    expected = {
        "Excel": second / "report.xlsx",
        "All runs": out / "index.html",
        "Baseline": first / "report.html",
    }
    assert links(open_file(second / "report.html")) == expected
    assert links(open_file(out / "latest" / "report.html")) == expected
    assert list(links(open_file(first / "report.html"))) == ["Excel", "All runs"]
    assert list(links(open_file(second / "report.html", java_script_enabled=False))) == ["Excel"]


@pytest.mark.parametrize("without_data", [False, True])
def test_in_an_archive(open_file, runs, tmp_path, without_data):
    pcareport.archive(runs[1], tmp_path / "run.zip", without_data=without_data)
    zipfile.ZipFile(tmp_path / "run.zip").extractall(tmp_path / "runs")
    page = open_file(next(tmp_path.rglob("report.html")))
    assert list(links(page)) == ["Excel"]
    assert page.locator(".map .rows > *").count() == (0 if without_data else 60)
    assert page.locator(".map .variables path").count() == 6


def test_rendered_again_or_copied(open_file, runs, tmp_path):
    runs[1].render(tmp_path / "latest", formats=["html", "docx"])
    assert list(links(open_file(tmp_path / "latest" / "report.html"))) == ["Word"]
    assert links(open_file(shutil.copyfile(runs[1].folder / "report.html", tmp_path / "mailed.html"))) == {}


def test_in_a_notebook(open_file, runs, tmp_path):
    (tmp_path / "notebook.html").write_text(f"<meta charset=utf-8>{runs[1]._repr_html_()}", encoding="utf-8")
    page = open_file(tmp_path / "notebook.html")
    frame = page.frames[1]
    assert links(frame) == {}
    frame.click(".links >> text=Explore the map")
    assert frame.url.startswith("about:srcdoc")
    assert frame.evaluate("Math.abs(document.getElementById('explorer').getBoundingClientRect().top)") < 40
