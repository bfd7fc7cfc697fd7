"""The standard report says each thing once, and only what applies."""

import re

import numpy as np
import pandas as pd
import pytest

import pcareport
from pcareport.report.language import Language, entries
from tests.reports import QUICK, document, document_of, exhibit, factor_data, prose, readable, svg_texts

STANDARD = {"detail": "standard"}
LANGUAGES = ["en", "de"]


def sentences_of(text):
    return re.split(r"(?<=\.)\s+(?=[A-ZÄÖÜ“„])|\n", text)


def with_roles(data):
    """Adds groups that differ on the first factor and groups that do not, and two outcomes."""
    noise = np.random.default_rng(1).normal(size=(3, len(data)))
    return data.assign(
        site=np.where(data["v1"] + noise[0] > data["v1"].mean(), "wet", "dry"),
        batch=np.resize(["a", "b", "c"], len(data)),
        depth=data["v1"] + noise[1],
        crop=data["v2"] + noise[2],
    )


ROLES = {"variables": "v1:v6", "groups": ["site", "batch"], "supplementary": ["depth", "crop"]}


@pytest.fixture(scope="module")
def rich_run():
    data = with_roles(factor_data(2, 3, rows=90))
    data.loc[3, "v3"] = 40
    scales = {"Warmth": ["v1", "v3", "v5"], "Drive": ["v2", "v4", "v6"]}
    spec = {"dataset": ROLES, "scales": scales, "regression": "crop", "compare": "batch", "components": 2}
    return pcareport.run(QUICK | spec | {"report": STANDARD}, data=data)


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_section_repeats_a_finding_of_the_summary(rich_run, language):
    report = document_of(rich_run, language=language)
    findings = {each for each in sentences_of(prose(report, "summary")) if re.search(r"[.,]\d\d", each)}
    assert sum(any(sign in each for sign in ("η²", "α", "R²")) for each in findings) >= 4
    rest = prose(report, *(each.key for each in report.sections[1:]))
    assert [each for each in findings if each in rest] == []


def test_without_a_summary_the_sections_have_its_findings(rich_run):
    settings = rich_run.spec.report.model_copy(update={"sections": ("scales", "maps", "regression")})
    text = prose(document_of(rich_run, report=settings))
    for finding in ("Scores differ by “site”", "Cronbach’s α of the scales", "left out of the fit, a"):
        assert finding in text


def test_the_section_on_groups_says_where_they_differ():
    data = with_roles(factor_data(2, 3))
    report = document(data, dataset=ROLES, rotation="varimax", report=STANDARD)
    component = re.search(r"“site”, most clearly on (RC\d)", prose(report, "summary"))[1]
    assert f"the difference is significant on {component}, and nowhere else" in prose(report, "maps")


@pytest.mark.parametrize("method", ["pca", "factors"])
@pytest.mark.parametrize(
    ("language", "phrases"),
    [("en", ["parallel analysis", "the groups defined"]), ("de", ["parallelanalyse", "gebildeten gruppen"])],
)
def test_the_methods_introduce_nothing_twice(method, language, phrases):
    report = document(with_roles(factor_data(2, 3)), dataset=ROLES, method=method, language=language)
    text = prose(report, "methods").lower()
    assert [text.count(phrase) for phrase in phrases] == [1, 1]


@pytest.mark.parametrize("method", ["pca", "ca"])
@pytest.mark.parametrize(
    ("language", "told"),
    [
        ("en", ["it had only zeros, one site was", "removed two sites with missing", "In all, 3 of 30"]),
        ("de", ["ein Standort, weil er nur Nullen", "zwei Standorte listenweise", "entfielen 3 von 30"]),
    ],
)
def test_the_methods_say_why_rows_were_left_out(method, language, told):
    data = pd.DataFrame(np.random.default_rng(0).poisson(6, (30, 6)).astype(float)).add_prefix("v")
    data.iloc[4], data.iloc[[7, 9], 2] = 0, np.nan
    spec = {"standardization": "hellinger"} if method == "pca" else {}
    dataset = {"kind": "community", "missing": "listwise"}
    text = prose(document(data, dataset=dataset, method=method, language=language, **spec), "methods")
    assert [each for each in told if each not in text] == []


@pytest.mark.parametrize(("language", "words"), [("en", "have none"), ("de", "haben keine")])
@pytest.mark.parametrize("smallest", [3, 4])
def test_only_a_missing_ellipse_is_explained(language, words, smallest):
    data = factor_data(2, 3, rows=40).assign(site=["a"] * smallest + ["b"] * (40 - smallest))
    note = exhibit(document(data, dataset={"groups": "site"}, language=language), "row_map").note
    assert (words in note) is (smallest == 3)


def test_a_count_that_cross_validation_chose_is_not_doubted_by_another_rule():
    data = factor_data(1, 6, rows=80)
    data["y"] = data["v1"] - data["v2"] + np.random.default_rng(1).normal(0, 0.05, 80)
    chosen = document(data, components="cv", regression="y")
    assert "arallel" not in prose(chosen, "summary")
    assert "can still help to predict" in prose(chosen, "retention")
    assert "Parallel analysis supports only one" in prose(document(data, components=5, regression="y"))


def test_a_cut_list_says_how_much_of_it_is_named():
    names = Language("de").names([f"v{number}" for number in range(13)])
    assert names.endswith("v7 u.\u00a0a. (8 von 13 genannt)")


def test_fixed_numbers_follow_the_style_of_the_report():
    assert [key for key, text in entries("de").items() if re.search(r"\d,\d", text)] == []
    data = with_roles(factor_data(2, 3, rows=40))
    for style, limit in (("apa", "< .05"), ("default", "< 0,05")):
        report = document(data, dataset=ROLES, language="de", report={"style": style})
        assert limit in readable(report, exhibit(report, "group_summary").note)


_PLURALS = {
    "en": r"\b(components|factors|axes|(each|every) (kept )?(component|factor|axis))\b",
    "de": r"omponenten\b|faktoren\b|achsen\b|\bje\w* (\w+ )?(komponente|faktor|achse)\b",
}
_NOT_OF_THE_KEPT = (
    r"numbers? of|zahl (der|von)|two|three|four|five|\d (components|komponenten|factors|faktoren|axes|achsen)"
    r"|zwei|drei|vier|fünf|beiden|unrotated|unrotierten"
    r"|further axes|residualachsen|for each number|für jede anzahl|with the axes, mul|mit den achsen\.$"
    r"|^factors explain only|^faktoren erklären nur"
)
"""Counts, the plane that maps need, and general statements."""


@pytest.mark.parametrize("method", ["pca", "factors", "pcoa", "ca", "rda"])
def test_one_component_is_singular(method):
    data = with_roles(factor_data(1, 6, rows=60) + 5)
    more = {"regression": "crop", "scales": {"Warmth": ["v1:v6"]}} if method in ("pca", "factors") else {}
    more |= {"design": {"terms": ["crop"]}} if method == "rda" else {}
    run = pcareport.run(QUICK | more | {"dataset": ROLES, "method": method, "components": 1}, data=data)
    for language, plural in _PLURALS.items():
        report = document_of(run, language=language)
        legends = (f"{each.caption}. {each.note}" for each in (*report.figures, *report.tables))
        text = "\n".join([prose(report), readable(report, "\n".join(legends))])
        found = [each.lower() for each in sentences_of(text) if re.search(plural, each.lower())]
        assert [each for each in found if not re.search(_NOT_OF_THE_KEPT, each)] == []


@pytest.mark.parametrize(("detail", "count"), [("standard", 0), ("full", 10)])
def test_a_map_singles_out_no_participants(detail, count):
    data = with_roles(factor_data(2, 3)).assign(id=[f"P{number}" for number in range(200)])
    dataset = {"kind": "questionnaire", "variables": "v1:v6", "groups": "batch", "id": "id"}
    figure = exhibit(document(data, dataset=dataset, report={"detail": detail}), "row_map")
    named = [text for text in svg_texts(figure.picture.svg) if re.fullmatch(r"P\d+", text)]
    assert (len(named), "outermost" in figure.note) == (count, bool(count))


@pytest.mark.parametrize("is_noted", [True, False])
def test_a_loading_that_only_rounds_to_the_threshold_is_explained(is_noted):
    run = pcareport.run(QUICK | {"components": 1}, data=factor_data(1, 3, noise=0.75))
    sizes = run.results.tables["loadings"].abs().to_numpy()
    # With one decimal, the loadings round up to 0.9.
    assert ((sizes > 0.85) & (sizes < 0.9)).any()
    salient = 0.9 if is_noted else 0.8
    settings = run.spec.report.model_copy(update={"salient": salient, "digits": 1})
    assert ("before rounding" in exhibit(document_of(run, report=settings), "loadings").note) is is_noted


def test_omics_keep_the_first_plane_beside_that_of_the_groups():
    data = factor_data(3, 4, rows=60) * np.tile([3, 2, 1], 4)
    data["state"] = np.where(data["v3"] > 0, "ill", "well")
    report = document(
        data,
        dataset={"kind": "omics", "groups": "state"},
        standardization="center",
        components=3,
        report=STANDARD,
    )
    assert [each.key[:7] for each in report.figures].count("row_map") == 2


def test_a_long_list_of_species_is_cut_to_the_leading_ones():
    data = pd.DataFrame(np.random.default_rng(0).poisson(3, (20, 60))).add_prefix("v")
    table = exhibit(
        document(data, dataset={"kind": "community"}, method="pcoa", report=STANDARD), "variable_correlations"
    )
    assert (len(table.columns[0].cells), len(table.whole().columns[0].cells)) == (30, 60)


def test_a_calibration_leaves_out_what_follows_from_its_settings():
    rng = np.random.default_rng(0)
    names = [f"{900 + 2 * step} nm" for step in range(12)]
    data = pd.DataFrame(rng.normal(size=(60, 12)).cumsum(axis=1), columns=names)
    data["fat"] = (data[names[3]] - data.mean(axis="columns")) / data.std(axis="columns") + rng.normal(
        0, 0.1, 60
    )
    dataset = {"kind": "spectra", "variables": names, "supplementary": ["fat"]}
    run = pcareport.run(
        QUICK
        | {
            "dataset": dataset,
            "standardization": {"transform": "snv"},
            "components": "cv",
            "regression": "fat",
        },
        data=data,
    )
    assert run.results.notice("linear_dependence")
    report = document_of(run, report=run.spec.report.model_copy(update=STANDARD))
    assert not re.search("dimensions|adds nothing|supplementary", prose(report, "summary"))
    assert "The supplementary variable “fat”" in prose(report, "maps")


def test_a_design_of_two_factors_has_both_on_its_axis_and_few_eigenvalues():
    rng = np.random.default_rng(0)
    dose, week = np.repeat(np.arange(4), 15), np.tile(np.arange(5), 12)
    data = pd.DataFrame((dose + week)[:, None] + rng.normal(size=(60, 30))).add_prefix("v")
    data = data.assign(dose=[f"d{each}" for each in dose], week=[f"w{each}" for each in week])
    design = {"terms": ["dose*week"], "permutations": 99}
    report = document(data, method="rda", design=design, report=STANDARD)
    assert re.findall(r"levels of “(\w+)”, \S+ lies lowest on RDA1", prose(report, "summary")) == [
        "week",
        "dose",
    ]
    assert len(exhibit(report, "eigenvalues").columns[0].cells) == 8


@pytest.mark.parametrize(("components", "is_told"), [("cv", False), (4, True)])
def test_components_that_only_predict_need_not_be_told_apart(components, is_told):
    data = factor_data(3, 3, rows=60)
    data["y"] = data["v1"] + data["v2"] + data["v3"]
    run = pcareport.run(
        {"components": components, "regression": "y", "bootstrap": 100, "report": STANDARD}, data=data
    )
    assert run.results.notice("inseparable_components")
    assert ("told apart" in prose(document_of(run), "summary")) is is_told


def test_the_methods_claim_no_test_of_groups_on_axes_that_were_fitted_to_terms():
    report = document(
        with_roles(factor_data(2, 3, rows=40)), dataset=ROLES, method="rda", design={"terms": ["site"]}
    )
    assert not re.search("analysis of variance|Bonferroni", prose(report, "methods"))
