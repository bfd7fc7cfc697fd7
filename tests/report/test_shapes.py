"""Reports of every size and kind are whole, in both languages."""

import re

import numpy as np
import pandas as pd
import pytest

import pcareport
from pcareport.render import html
from pcareport.report.markup import spans
from pcareport.report.methods.pca import OUTLINE
from tests.reports import QUICK, document_of, exhibit, factor_data, noise_data, prose, readable, svg_texts


def with_everything():
    data = factor_data(2, 4, rows=90)
    return data.assign(
        kind=np.where(data["v1"] > 0, "high", "low"),
        sick=np.where(data["v2"] + noise_data(90)["v1"] > 0, "yes", "no"),
        site=["a", "b", "c"] * 30,
        extra=data["v1"] + noise_data(90)["v2"],
        weight=np.tile([1, 2], 45),
    )


def spectra():
    rng = np.random.default_rng(1)
    bands = np.exp(-(((np.arange(150) - np.array([[40], [110]])) / 12) ** 2))
    values = rng.normal(size=(40, 2)) * [2, 1] @ bands + rng.normal(scale=0.01, size=(40, 150))
    return pd.DataFrame(values, columns=[f"nm{1000 + place}" for place in range(150)])


EVERYTHING = {
    "dataset": {"groups": "kind", "supplementary": "extra", "weights": "weight"},
    "rotation": "oblimin",
    "clusters": True,
    "regression": {"outcome": "sick", "covariates": "site"},
    "reconstruction": [1, 2],
    "bootstrap": 50,
}
CASES = {
    "none": (noise_data, {"regression": "v8", "rotation": "varimax"}, "No component is kept"),
    "one": (lambda: factor_data(1, 3), {}, "One component explains"),
    "two_variables": (lambda: factor_data(1, 2), {"components": 2}, "Two components explain 100.0%"),
    "three_rows": (lambda: factor_data(1, 4, rows=3), {"components": 1}, "One component explains"),
    "fifteen": (lambda: factor_data(15, 3, rows=600), {"rotation": "varimax"}, "15 components explain"),
    "wide": (lambda: factor_data(2, 3415, rows=30, noise=2), {"components": 2}, "of the 6,830 variables"),
    "tall": (lambda: factor_data(2, 3, rows=30_000), {"regression": "v6"}, "Two components explain"),
    "tiny_units": (lambda: factor_data(2, 3) * 1e-9, {"standardization": "center"}, "Two components explain"),
    "spectra": (spectra, {"standardization": "center"}, "around nm1040"),
    "everything": (with_everything, EVERYTHING, "logistic regression predicts “sick”"),
}


def assert_whole(report):
    notes = [text for each in (*report.tables, *report.figures) for text in (each.caption, each.note)]
    cells = [
        cell.shown(report.language)
        for table in report.tables
        for each in table.columns
        for cell in each.cells
    ]
    labels = [text for figure in report.figures for text in svg_texts(figure.picture.svg)]
    sentences = prose(report) + readable(report, "\n".join(notes))
    assert not re.findall(
        r"\b(?:nan|inf|None(?! of))\b|[{}]|−0?[.,]0+\b", " ".join([sentences, *cells, *labels])
    )
    assert not re.findall(r".{0,20}(?:  | [,;]| \.\s|\.\.|\(\)).{0,20}", sentences)
    paragraphs = [getattr(block, "text", "") for section in report.sections for block in section.blocks]
    assert {span.reference for text in paragraphs for span in spans(text)} - {""} <= report.labels.keys()
    assert len(report.labels) == len(report.tables) + len(report.figures)


@pytest.mark.parametrize("case", CASES)
def test_reports_are_whole(case):
    data, spec, finding = CASES[case]
    run = pcareport.run(QUICK | spec, data=data())
    english, german = document_of(run), document_of(run, language="de")
    assert finding in prose(english, "summary")
    assert_whole(english)
    assert_whole(german)
    assert not re.search(
        r"\b(the|and|with|of)\b", prose(german, *OUTLINE.sections.keys() - {"methods", "record"})
    )
    assert len(html.render(english)) < 5_000_000
    for detail in ("brief", "standard"):
        for language in ("en", "de"):
            settings = run.spec.report.model_copy(update={"detail": detail})
            assert_whole(document_of(run, report=settings, language=language))


def test_large_data_is_cut_short_in_the_open():
    wide = document_of(pcareport.run(QUICK | {"components": 2}, data=factor_data(2, 200, rows=30)))
    assert "30 leading variables of 400" in exhibit(wide, "loadings").note
    tall = document_of(pcareport.run(QUICK, data=factor_data(2, 3, rows=6000)))
    assert "sample of 5,000 of the 6,000 observations" in exhibit(tall, "row_map").note


def test_a_short_spectrum_is_tabulated_whole():
    report = document_of(pcareport.run(QUICK | {"standardization": "center"}, data=spectra().iloc[:, 20:120]))
    assert "first_profiles" in report.labels
    assert len(exhibit(report, "loadings").columns[0].cells) == 100


def test_blocks_of_items_are_no_spectrum():
    data = factor_data(2, 40)
    in_blocks = data[[*data.columns[::2], *data.columns[1::2]]]
    assert "loading_bars" in document_of(pcareport.run(QUICK, data=in_blocks)).labels


@pytest.fixture(scope="module")
def full_run(tmp_path_factory):
    data = with_everything()
    out = tmp_path_factory.mktemp("out")
    spec = EVERYTHING | {"monitor": True, "report": "none", "compare": "kind"}
    spec["scales"] = {"Odd": ["v1", "v3", "v5"]}
    spec["design"] = {"terms": "kind", "permutations": 99}
    pcareport.run(spec, data=data[:60], out=out)
    return pcareport.run(spec, data=data, out=out)


@pytest.mark.parametrize("section", OUTLINE.sections)
def test_each_section_stands_alone(full_run, section):
    settings = full_run.spec.report.model_copy(update={"sections": (section,), "detail": "full"})
    report = document_of(full_run, report=settings)
    assert report.sections[0].key == section
    assert_whole(report)
