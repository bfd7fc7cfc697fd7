"""A report of factors speaks of factors."""

import re

import numpy as np
import pytest
from matplotlib.figure import Figure
from typer.testing import CliRunner

import pcareport
from pcareport.cli.commands import app
from pcareport.render import html
from pcareport.report.figures import diagrams
from pcareport.report.language import Language, entries, placeholders, wording_of
from tests.reports import document, document_of, factor_data, prose

# Rows are screened and gaps are filled by principal components, and the text says so.
OF_A_PCA = {
    *("caption.distances", "changes.note.control", "methods.missing.iterative", "methods.unusual"),
    *("notice.values_imputed.iterative", "unusual.both", "unusual.t2_only", "dca.short"),
}
COMPONENT = re.compile(r"(?<![\w.{@\ufdd4])components?(?![\w:}]|\.\w)|komponente|\bPCA\b", re.IGNORECASE)
FEMININE = re.compile(
    r"\b(die|eine|einer|keine|keiner|jede|diese|dieser|zur|\{\w+:words\})"
    r"( \w+en?)? (\{\w+:/)?Faktor\b(?! \w+t\b)",
    re.IGNORECASE,
)


def general_keys(code):
    return [key for key in entries(code) if not key.startswith("variant.")]


@pytest.mark.parametrize("code", ["en", "de"])
def test_no_entry_speaks_of_components_unless_it_means_them(code):
    worded = {key: wording_of(code, "factors", key) for key in general_keys(code)}
    assert {key for key, text in worded.items() if COMPONENT.search(text)} == OF_A_PCA
    for key, text in worded.items():
        if f"variant.factors.{key}" not in entries(code):
            references = [
                {each for each in placeholders(one) if "@" in each} for one in (text, entries(code)[key])
            ]
            assert references[0] == references[1]


def test_a_german_factor_is_masculine():
    say = Language("de", method="factors")
    assert say("methods.kept", count=1, share=0.5).startswith("Beibehalten wurde ein Faktor, der 50")
    assert say("methods.kept", count=2, share=0.5).startswith("Beibehalten wurden zwei Faktoren, die 50")
    assert say("summary.held", count=1, share=0.5, variables=4).startswith("Ein Faktor erklärt")
    assert say("verdict.subject.components", count=1, also="") == "Das Modell mit einem Faktor"
    assert [key for key in general_keys("de") if FEMININE.search(wording_of("de", "factors", key))] == []


def test_the_authors_words_stay():
    say = Language("en", method="factors")
    assert say("notice.names_unused", names=["My component"]).startswith("The factor name “My component”")


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("count", [0, 1, 3])
def test_a_whole_report_names_no_component(language, count):
    data = factor_data(3, 4).assign(g=list("ab") * 100, s=np.arange(200) % 7, y=np.arange(200) % 5)
    spec = {"dataset": {"groups": "g", "supplementary": "s"}, "regression": "y", "clusters": True}
    spec |= {"method": {"name": "factors", "extraction": "ml"}, "rotation": "oblimin", "bootstrap": 50}
    run = pcareport.run(spec | {"language": language, "components": count}, data)
    page = re.sub(r"<(style|script).*?</\1>|<[^>]*>", " ", html.render(document_of(run)).decode(), flags=re.S)
    text = " ".join([page, *(notice["message"] for notice in run.notices)])
    text = re.sub(r"principal components?|Hauptkomponenten?", "", text)
    assert re.findall(r".{20}(?:omponent|\b[PR]C\d).{20}", text) == []


@pytest.mark.parametrize(("method", "kept"), [("factors", "Kept 2 factors"), ("pcoa", "Kept 2 axes")])
def test_the_command_line_uses_the_methods_word(method, kept, tmp_path):
    (factor_data(2, 4) + 10).to_csv(tmp_path / "data.csv", index=False)
    (spec := tmp_path / "spec.yaml").write_text(f"dataset: data.csv\nmethod: {method}\nreport: none")
    said = CliRunner().invoke(app, ["run", str(spec), "--out", str(tmp_path / "out")]).output
    assert kept in said
    assert "component" not in said


def test_the_paths_lead_from_the_factors_to_the_variables():
    def leftwards(method):
        drawn = []
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(
                diagrams, "arrows", lambda _, tails, tips, *__, **___: drawn.extend((tips - tails)[:, 0])
            )
            run = pcareport.run({"method": method, "bootstrap": 0}, factor_data(2, 4))
            run.figure("paths", ax=Figure().add_subplot())
        return set(np.array(drawn) < 0)

    assert (leftwards("factors"), leftwards("pca")) == ({True}, {False})


def test_the_test_of_fit_is_not_judged_where_it_does_not_hold():
    method = {"name": "factors", "extraction": "ml"}
    plain, ranked = (
        prose(document(factor_data(2, 4), method=method, standardization=kind), "fit")
        for kind in ("pearson", "spearman")
    )
    assert "commonly read" in plain
    assert "rough guide" in ranked
    assert "commonly read" not in ranked


@pytest.mark.parametrize("kept", [1, 3])
def test_the_summary_says_when_too_few_factors_fit_poorly(kept):
    spec = {"method": {"name": "factors", "extraction": "ml"}, "components": kept, "bootstrap": 0}
    summary = prose(document_of(pcareport.run(spec, factor_data(3, 4, rows=400))), "summary")
    assert ("fits poorly" in summary) == ("Parallel analysis would keep three" in summary) == (kept == 1)
