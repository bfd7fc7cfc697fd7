"""What the page embeds: whole tables, and the data of the map to explore."""

import base64
import io
import json
import re

import numpy as np
import pandas as pd
import pytest

import pcareport
from pcareport.render import html
from pcareport.report.build import build_document
from pcareport.report.own_templates import OwnTemplates
from tests.reports import QUICK, factor_data


def page_of(run, templates=None):
    return html.render(build_document(run.spec, run.results, OwnTemplates(files=templates or {}))).decode()


def link(page, key):
    return re.search(rf'<a class="download" href="([^"]*)" download="{key}.csv"[^>]*>([^<]*)', page).groups()


def downloaded(page, key):
    return pd.read_csv(io.BytesIO(base64.b64decode(link(page, key)[0].partition(",")[2])))


def explored(page):
    found = re.search(r'<script type="application/json">(.*?)</script>', page)
    return found and json.loads(found[1])


def test_a_cut_table_downloads_whole_with_the_names_of_variables_and_components():
    names = [f"Extraordinarily long name {letter}" for letter in "abcdef"]
    spec = {"components": 26, "dataset": {"labels": {"v7": "Seven"}}, "report": {"component_names": names}}
    run = pcareport.run(QUICK | spec, data=factor_data(26, 5, rows=300))
    page = page_of(run)
    table = downloaded(page, "loadings").set_index("Name in the data")
    assert page.split('id="loadings"')[1].split("</table>")[0].count('scope="row"') == 30
    assert list(table.columns[1:8]) == [*names, "PC7"]
    assert table.loc["v7", "Variable"] == "Seven"
    loadings = run.tables["loadings"]
    assert table.loc[loadings.index].iloc[:, 1:27].to_numpy() == pytest.approx(loadings.to_numpy(), rel=1e-6)
    assert len(downloaded(page, "eigenvalues")) == 130


def test_a_table_too_long_to_embed_is_the_stored_file_or_says_that_it_is_an_excerpt(tmp_path):
    spec = QUICK | {"components": 2, "report": {"formats": "html", "sections": ["components", "maps"]}}
    run = pcareport.run(spec, data=factor_data(2, 2600, rows=20), out=tmp_path)
    address, text = link((run.folder / "report.html").read_text(encoding="utf-8"), "loadings")
    assert (len(pd.read_csv(run.folder / address)), text) == (5200, "↓ CSV")
    assert link(page_of(run), "loadings")[1] == "↓ CSV (excerpt)"


@pytest.fixture(scope="module")
def people():
    return factor_data(2, 3, rows=40).assign(ward=["north", "south"] * 20, age=np.arange(40) + 1234.5)


SPEC = QUICK | {"components": 2, "dataset": {"groups": "ward", "supplementary": "age"}, "report": "html"}


def test_a_run_that_keeps_no_data_embeds_no_values(people, tmp_path):
    assert [each["title"] for each in explored(page_of(pcareport.run(SPEC, people)))["colourings"]] == [
        "ward",
        "age",
    ]
    spec = SPEC | {"output": {"keep_data": False}}
    stored = pcareport.run(spec, people, tmp_path)
    for page in (
        (stored.folder / "report.html").read_text(encoding="utf-8"),
        page_of(pcareport.run(spec, people)),
    ):
        data = explored(page)
        assert (data["colourings"], len(data["axes"])) == ([], 2)
        assert "1234.5" not in page


@pytest.mark.parametrize("report", [{"drop": ["explorer"]}, {"sections": ["summary", "components"]}])
def test_the_author_can_leave_it_out(people, report):
    assert explored(page_of(pcareport.run(SPEC | {"report": report}, people))) is None


def test_an_own_template_that_replaces_blocks_keeps_working(people):
    own = '{% extends "builtin/report.html" %}{% block contents %}Lab 7{% endblock %}'
    own += "{% block after_table %}{{ downloads[block.key][:13] }}{% endblock %}"
    page = page_of(pcareport.run(SPEC, people), {"report.html": own})
    assert "Lab 7" in page
    assert "data:text/csv<" in re.sub(r"\s", "", page)


@pytest.mark.parametrize(
    "method", ["pca", "pcoa", {"name": "ca", "scaling": 1}, {"name": "ca", "scaling": 2}]
)
def test_further_axes_lie_as_if_they_had_been_kept(method):
    counts = np.round(np.exp(factor_data(2, 4, rows=30) + 1.5))
    two, five = (
        explored(page_of(pcareport.run({"method": method, "components": kept}, counts))) for kept in (2, 5)
    )
    assert len(two["axes"]) == 5
    for kind in ("rows", "variables"):
        for one, other in zip(two[kind]["places"], five[kind]["places"], strict=True):
            assert one["decimals"] == other["decimals"]
            assert one["values"] == pytest.approx(other["values"], abs=1)
