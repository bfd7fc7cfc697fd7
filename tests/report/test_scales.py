"""What the report says of scales, and the keys that it offers."""

import html
import re

import numpy as np
import pytest
import yaml

import pcareport
from pcareport.render.grid import page_grids
from pcareport.report.document import Code
from pcareport.spec.yaml_text import parse_yaml
from tests.analysis.test_scales import BASE, KEYS, answers, run
from tests.reports import HOSTILE, document, document_of, exhibit, factor_data, noise_data, prose


def offered(report):
    blocks = [block for section in report.sections if section.key == "record" for block in section.blocks]
    codes = [block.text for block in blocks if isinstance(block, Code)]
    return next((text for text in codes if text.startswith("scales:")), None)


def test_the_text_names_the_items_that_give_trouble():
    data = answers().assign(X1=np.random.default_rng(0).integers(1, 7, len(answers())))
    scales = {
        "Nervous": ["N1:N4", "C1"],
        "Open": ["O1", "O2", "O3", "O4", "-O5"],
        "Kind": ["-A1", "A2:A5", "X1"],
    }
    report = document_of(run(data, scales=scales))
    nervous, is_open, kind = prose(report, "scales").split("\n")[3:6]
    assert re.search(r"C1 \(.*?\) correlates only weakly.*more consistent without C1", nervous)
    assert re.search(r"C1 \(.*?\) loads on RC\d instead", nervous)
    assert "O2 runs against the rest of its scale, and seems wrongly keyed" in is_open
    assert "α would be .61" in is_open
    assert "X1 has no loading that reaches ±.40" in kind
    assert re.search(r"A5 \(.*?\) also loads on", kind)
    assert "O2 runs against" in prose(report, "summary")


def test_with_scales_only_their_alphas_are_reported():
    with_scales, without = document_of(run()), document_of(run(scales={}))
    assert "As a scale" in prose(without)
    assert "As a scale" not in prose(with_scales)
    assert "α" not in exhibit(with_scales, "variance").note
    assert offered(with_scales) is None
    methods = prose(with_scales, "methods")
    assert "Four items were reversed within the range 1 to 6" in methods
    assert "Feldt, L. S." in methods


@pytest.mark.parametrize("language", ["en", "de"])
def test_the_offered_keys_can_be_pasted_whatever_the_columns_are_called(language, tmp_path):
    names = [
        *HOSTILE,
        "-x",
        "x",
        "+y",
        "no",
        "1",
        "a: b, c",
        "#1 [it]",
        'it\'s "so"',
        "v*",
        "lange " * 20 + "Frage",
    ]
    data = factor_data(2, 9, names=names) * np.tile([1, 1, -1], 6)
    spec = {"components": 2, "rotation": "varimax", "bootstrap": 0, "language": language}
    first = pcareport.run(spec, data)
    first.render(tmp_path, formats=["html"])
    shown = re.search(
        r"<pre[^>]*>(?:<code>)?(scales:.*?)</", (tmp_path / "report.html").read_text(), re.DOTALL
    )
    text = html.unescape(shown[1])
    assert parse_yaml(text, "pasted").content == yaml.safe_load(text)
    second = pcareport.run(spec | parse_yaml(text, "pasted").content, data)
    assert sorted(second.tables["scale_keys"].index) == sorted(names)
    alphas = second.tables["scales"]["standardized_alpha"]
    np.testing.assert_allclose(alphas, first.tables["reliability"]["alpha"])
    np.testing.assert_allclose(second.tables["loadings"], first.tables["loadings"])


@pytest.mark.parametrize("kind", ["spectra", "community", "omics"])
def test_no_keys_are_offered_for_what_is_no_item(kind):
    assert offered(document(factor_data(2, 4), dataset={"kind": kind}, rotation="varimax")) is None


def test_no_keys_are_offered_for_noise_or_for_a_mean_of_different_units():
    assert offered(document(factor_data(2, 4), rotation="varimax"))
    assert offered(document(factor_data(2, 4) * np.arange(1, 9) ** 3, rotation="varimax")) is None
    assert offered(document(noise_data(), components=2, dataset={"kind": "questionnaire"})) is None


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize(
    "spec",
    [
        {"scales": {"One": "N1"}},
        {"scales": {HOSTILE[0]: ["N1", "N2"], HOSTILE[5]: "E1", HOSTILE[4]: ["A2", "copy"]}},
        {"scales": {"Void": ["A2", "-copy"], "Twins": ["C1", "C2"]}},
        {"components": 0},
        {"components": 1},
        {"rotation": "bifactor"},
        {"standardization": "center", "rotation": "none"},
    ],
)
def test_odd_scales_and_solutions_are_reported_without_a_gap(spec, language, tmp_path):
    data = answers().head(300).assign(copy=lambda frame: frame["A2"])
    run(data, language=language, **spec).render(tmp_path, formats=["html", "docx", "xlsx"])
    page = (tmp_path / "report.html").read_text()
    assert not re.search(r"\bnan\b|\bNone\b(?! of)|<b>x", page)


@pytest.mark.parametrize("layout", ["correlation", "covariance"])
def test_a_matrix_is_not_said_to_have_scores(layout):
    matrix = answers().corr() if layout == "correlation" else answers().cov()
    report = document_of(pcareport.run(BASE | {"dataset": {"layout": layout, "n": 2800}}, matrix))
    assert "80%" not in prose(report, "scales")
    assert [cell.value for cell in exhibit(report, "scales").columns[0].cells] == list(KEYS)


@pytest.mark.parametrize(
    ("label", "heads"),
    [
        ("A1", ["Conscientiou.", "Agreeableness"]),
        ("Am indifferent to the feelings of others", ["Consc.", "Agree."]),
    ],
)
def test_names_head_their_columns_as_fully_as_the_page_allows(label, heads):
    markers = {"Neuroticism": "N1", "Extraversion": "E4", "Conscientiousness": "C2", "Agreeableness": "A2"}
    components = BASE["components"] | {"markers": markers | {"Openness": "O1"}}
    report = document_of(run(scales={}, components=components, dataset={"labels": {"A1": label}}))
    table = exhibit(report, "loadings")
    assert [column.head for column in table.columns][3:5] == heads
    assert f"{heads[0]}: Conscientiousness." in table.note
    assert len(page_grids(table, report.language)) == 1


def test_long_wordings_leave_the_item_table_in_one_piece():
    dataset = {"labels": {"A1": "Am indifferent to the feelings of others"}, "missing": "pairwise"}
    report = document_of(run(dataset=dataset, language="de"))
    assert len(page_grids(exhibit(report, "scale_items"), report.language)) == 1
