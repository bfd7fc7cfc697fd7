"""Reports speak of participants and items, or of sites and species, and get the grammar right."""

import re

import numpy as np
import pandas as pd
import pytest

import pcareport
from pcareport.errors import RefusedError
from pcareport.report.document import Facts
from pcareport.report.language import Language, entries, wording_of
from pcareport.report.markup import plain
from pcareport.report.nouns import Subjects
from pcareport.spec.kind import spectral_axis
from pcareport.spec.nouns import read_noun
from tests.reports import QUICK, document, document_of, exhibit, factor_data, prose, readable, svg_texts

GENERAL = re.compile(r"(?i)(?<![<\w{@.:\ufdd4])(?:rows?|variables?)\b|zeile|variable(?![\w:|]*[>|}])")
OTHER_VARIABLES = re.compile(
    r"(?i)(?:supplementary|latente?n?) (?:(?:\{\w+:)?/variable/)?variable[sn]?|zusatzvariable"
)
# These speak of the lines of a file or of a picture, or of no data in particular.
OF_FILES = (
    *("noun.", "position_unit.", "corrected.", "data.image", "notice.diagnostics_skipped.image"),
    *("notice.lines_skipped.", "notice.row_names", "notice.header_rows", "notice.merged_cells"),
    *("notice.hidden_rows", "notice.long_table.", "notice.long_filtered", "notice.join."),
    "notice.published_left_out.rows",
)


def german(row, key, /, **details):
    return plain(Language("de", subjects=Subjects(own_row=row))(key, **details))


def all_words(report):
    texts = [section.title for section in report.sections]
    for block in (block for section in report.sections for block in section.blocks):
        texts += [name for name, _ in block.pairs] if isinstance(block, Facts) else []
    for each in (*report.figures, *report.tables):
        texts += [each.caption, each.note]
    texts += [text for table in report.tables for each in table.columns for text in (each.head, each.group)]
    return "\n".join([prose(report), *(readable(report, text) for text in texts)])


def counts(rows=30, columns=14):
    rng = np.random.default_rng(1)
    place = np.linspace(0, 1, rows)
    means = 1 + 20 * np.exp(-(((place[:, None] - np.linspace(0, 1, columns)) / 0.3) ** 2))
    data = pd.DataFrame(rng.poisson(means), columns=[f"sp{number}" for number in range(columns)])
    return data.assign(depth=place + rng.normal(0, 0.1, rows), use=["hay", "field"] * (rows // 2))


def spectra():
    rng = np.random.default_rng(2)
    bands = np.exp(-(((np.arange(70) - np.array([[20], [50]])) / 6) ** 2))
    values = rng.normal(size=(40, 2)) * [3, 1] @ bands + rng.normal(0, 0.05, (40, 70))
    return pd.DataFrame(values, columns=[f"{900 + 2 * number} nm" for number in range(70)])


@pytest.mark.parametrize("code", ["en", "de"])
def test_no_entry_speaks_of_rows_or_variables_unless_it_means_them(code):
    def is_general(text):
        return GENERAL.search(
            re.sub(r"\{\w+(:[\w.]+)?|\ufdd4\w+|<\w+[^<>]*>", "", OTHER_VARIABLES.sub("", text))
        )

    general = [key for key, text in entries(code).items() if is_general(text)]
    assert [key for key in general if not key.startswith(OF_FILES)] == []


@pytest.mark.parametrize("code", ["en", "de"])
def test_every_tag_is_one_that_gets_filled(code):
    nouns = Language(code)._nouns
    left = {key: nouns.filled(nouns.agreeing(text)) for key, text in entries(code).items()}
    assert [key for key, text in left.items() if re.search(r"<\w|\|", text)] == []


def _survey():
    data = (factor_data(2, 4) + 3).round().clip(1, 5)
    data.iloc[3, 2] = None
    return data.assign(sex=["f", "m"] * 100, age=data["v1"] + np.arange(200) % 7)


_COMMUNITY = {"kind": "community", "groups": "use"}
_ORDINATIONS = [
    (counts, {"method": name, "dataset": _COMMUNITY, "design": "depth"}, "site", "Art")
    for name in ("pca", "pcoa", "nmds", "ca", "dca", "rda", "cca")
]
_SURVEY = {"kind": "questionnaire", "groups": "sex"}


@pytest.mark.parametrize(
    ("data", "spec", "english", "in_german"),
    [
        (
            _survey,
            {"dataset": _SURVEY, "rotation": "oblimin", "regression": "age", "clusters": 2},
            "item",
            "Person",
        ),
        (
            _survey,
            {"dataset": _SURVEY | {"supplementary": "age"}, "method": "factors"},
            "participant",
            "Item",
        ),
        (spectra, {"standardization": "center"}, "wavelength", "Probe"),
        (lambda: factor_data(2, 20, rows=30), {"dataset": {"kind": "omics"}}, "feature", "Merkmal"),
        *_ORDINATIONS,
    ],
)
def test_a_whole_report_uses_the_nouns_of_its_kind(data, spec, english, in_german):
    run = pcareport.run(QUICK | spec, data=data())
    for language, noun in (("en", english), ("de", in_german)):
        text = all_words(document_of(run, language=language))
        assert noun in text
        assert [line for line in text.splitlines() if GENERAL.search(OTHER_VARIABLES.sub("", line))] == []


@pytest.mark.parametrize(
    ("noun", "one", "none", "without"),
    [
        (
            "der Standort, die Standorte",
            "Ein Standort ist als auffällig markiert. Er blieb",
            "Kein Standort ist so auffällig, dass er",
            "diesen Standort",
        ),
        (
            "die Person, Personen",
            "Eine Person ist als auffällig markiert. Sie blieb",
            "Keine Person ist so auffällig, dass sie",
            "diese Person",
        ),
        (
            "das Tier, die Tiere",
            "Ein Tier ist als auffällig markiert. Es blieb",
            "Kein Tier ist so auffällig, dass es",
            "dieses Tier",
        ),
        (
            "der Proband, des Probanden, die Probanden",
            "Ein Proband ist",
            "Kein Proband ist",
            "diesen Probanden",
        ),
    ],
)
def test_articles_and_pronouns_follow_the_gender(noun, one, none, without):
    assert german(noun, "unusual.some", count=1).startswith(one)
    assert german(noun, "unusual.none").startswith(none)
    assert german(noun, "influence.this.row") == without


@pytest.mark.parametrize(
    ("forms", "singular", "dative_plural"),
    [
        ("der Wein, die Weine", "Wein Wein Wein Weins", "Weinen"),
        ("das Item, Items", "Item Item Item Items", "Items"),
        ("das Taxon, die Taxa", "Taxon Taxon Taxon Taxons", "Taxa"),
        ("das Land, die Länder", "Land Land Land Lands", "Ländern"),
        ("der Fisch, die Fische", "Fisch Fisch Fisch Fisches", "Fischen"),
        ("der Sensor, die Sensoren, des Sensors", "Sensor Sensor Sensor Sensors", "Sensoren"),
        ("der Kunde, die Kunden, des Kunden", "Kunde Kunden Kunden Kunden", "Kunden"),
    ],
)
def test_german_nouns_are_declined(forms, singular, dative_plural):
    noun = read_noun(forms)
    assert (" ".join(noun.singular), noun.plural[2]) == (singular, dative_plural)


@pytest.mark.parametrize(
    ("forms", "expected"),
    [
        ("item, items", "An item"),
        ("unit, units", "A unit"),
        ("an hour, hours", "An hour"),
        ("mRNA, mRNAs", "A mRNA"),
        ("an mRNA, mRNAs", "An mRNA"),
    ],
)
def test_a_or_an(forms, expected):
    say = Language("en", own_entries={"head.row": "<row:A|An> <row>"}, subjects=Subjects(own_row=forms))
    assert say("head.row") == expected


def test_the_authors_nouns_stay_text():
    nouns = {"rows": ["*{x}* <variable>", "[@b] {rows} <rows> a/b|c"], "variables": "acid, acids"}
    data = factor_data(2, 3)
    data.iloc[0, 0] = None
    text = prose(document(data, report={"nouns": nouns}))
    assert "199 [@b] {rows} <rows> a/b|c and 6 acids" in text
    assert "how far out a *{x}* <variable> lies" in text


@pytest.mark.parametrize(
    ("language", "forms", "message"),
    [
        ("en", "wine", "is not a singular and a plural"),
        ("de", "Wein, Weine", "der Wein, die Weine"),
        ("en", "der Wein, die Weine", "wine, wines"),
        ("de", "der Proband, die Probanden", "genitive of 'Proband'"),
        ("de", "der rote Wein, die roten Weine", "one word"),
    ],
)
def test_nouns_that_cannot_be_inflected_are_refused(language, forms, message):
    with pytest.raises(RefusedError, match=f"report.nouns.rows.*{message}"):
        document(factor_data(2, 3), language=language, report={"nouns": {"rows": forms}})


@pytest.mark.parametrize("roles", [{"unit": "person"}, {"id": "person"}, {"id": "person", "unit": "none"}])
def test_rows_are_not_participants_where_a_person_has_several(roles):
    data = factor_data(2, 3).assign(person=[f"p{number // 2}" for number in range(200)])
    text = prose(document(data, dataset={"kind": "questionnaire", **roles}))
    assert ("200 observations" in text, "participant" in text) == (True, False)


@pytest.mark.parametrize(
    ("form", "numbers", "axis"),
    [
        ("{} nm", range(900, 1700, 2), "wavelength"),
        ("X{}", range(850, 1050, 2), "wavelength"),
        ("{} cm-1", range(400, 1800, 4), "wavenumber"),
        ("{} ppm", range(200, 400), "channel"),
        ("{}", range(4000, 400, -4), "channel"),
    ],
)
def test_a_spectrums_variables_are_called_by_their_unit(form, numbers, axis):
    assert spectral_axis([form.format(number) for number in numbers]) == axis


def test_names_that_are_words_are_set_off():
    data = factor_data(1, 3, names=["müde", "wach", "A1"])
    text = prose(document(data, language="de", components={"markers": {"Schlaf": "müde"}}))
    assert re.search(r"(?<!„)A1", text)
    assert not re.search(r"(?<!„)\b(müde|wach|Schlaf)\b", text)


def test_the_summary_says_in_its_own_words_what_high_scores_mean():
    data = factor_data(2, 2, names=["calm", "v2", "tense", "v4"]).assign(tense=lambda frame: -frame["tense"])
    report = document(data, dataset={"kind": "questionnaire"}, rotation={"method": "varimax"}, components=2)
    summary, section = prose(report, "summary"), prose(report, "components")
    assert re.search(
        r"is high for participants with high values on “(calm|tense)”, and low values on “(calm|tense)”\.",
        summary,
    )
    assert not set(summary.split(". ")) & set(section.split(". "))


def test_nouns_of_one_language_stay_out_of_the_other():
    run = pcareport.run(QUICK | {"report": {"nouns": {"rows": "wine, wines"}}}, data=factor_data(1, 3))
    assert "200 Beobachtungen" in run.rendered("de").files["report.html"].decode()


def test_one_factor_is_singular_and_a_supplementary_variable_is_no_item():
    dataset = _SURVEY | {"supplementary": "age"}
    report = document(_survey(), method="factors", components=1, language="de", dataset=dataset)
    assert "nicht in die Berechnung des Faktors ein" in prose(report)
    assert "dass es diesen Faktor gibt" in prose(report)
    assert exhibit(report, "supplementary").columns[0].head == "Zusatzvariable"


@pytest.mark.parametrize(
    ("noun", "ending"),
    [("das Item, Items", "einem"), ("die Frage, Fragen", "einer"), ("der Test, Tests", "einem")],
)
def test_one_more_variable_is_declined(noun, ending):
    data = factor_data(3, 2)
    labels = {name: f"A wording that is much too long for a figure, as {name} has it" for name in data}
    spec = {"dataset": {"labels": labels}, "report": {"nouns": {"variables": noun}}}
    report = document(data, components=3, rotation="varimax", language="de", **spec)
    assert prose(report, "summary").count(f"“ und {ending} weiteren.") == 3


@pytest.mark.parametrize(
    ("noun", "more", "worth"),
    [
        ("der Standort, Standorte", "ein weiterer", "1 unabhängigen."),
        ("die Person, Personen", "eine weitere", "1 unabhängige."),
        ("das Tier, Tiere", "ein weiteres", "1 unabhängiges."),
    ],
)
def test_a_single_row_is_declined_where_its_noun_is_left_out(noun, more, worth):
    assert german(noun, "influence.some", shown="A, B", rest=1) == f"A, B und {more}"
    assert german(noun, "influence.some", shown="A, B", rest=2) == "A, B und zwei weitere"
    assert german(noun, "influence.some_values", shown="A, B", rest=1) == "A, B und ein weiterer"
    for key in ("changes.worth", "changes.worth_units"):
        assert german(noun, key, count=9, worth=1).endswith(worth)


@pytest.mark.parametrize("method", ["pca", "factors"])
def test_a_german_count_without_a_gender_precedes_no_noun_that_needs_one(method):
    """`{count:words}` gives `eine`, which suits neither a factor nor a noun that the data decides."""
    unfit = re.compile(r"\{(\w+):words\} (?:\w+ )?\{\1:/(?:\w+ )?(?:<row|<variable|Faktor|Wert|Paar|Item)")
    keys = (key for key in entries("de") if not key.startswith("variant."))
    assert [key for key in keys if unfit.search(wording_of("de", method, key))] == []


@pytest.mark.parametrize(("unit", "noun"), [({"unit": "none"}, "Personen"), ({}, "Beobachtungen")])
def test_rows_that_are_declared_independent_are_people_even_if_a_label_repeats(unit, noun):
    data = factor_data(2, 3).assign(id=[f"P{number % 199}" for number in range(200)])
    report = document(data, dataset={"kind": "questionnaire", "id": "id", **unit}, language="de")
    assert f"200 {noun}" in prose(report, "data")


def test_the_variables_of_a_list_are_quoted_alike():
    text = prose(document(factor_data(1, 3, names=["NOx(GT)", "NO2(GT)", "RH"]), components=1), "summary")
    assert ("“NOx(GT)”" in text, "“NO2(GT)”" in text) == (True, True)
    assert "“" not in prose(document(factor_data(1, 3, names=["A1", "A2", "TRU"]), components=1), "summary")


def test_a_grouping_keeps_its_short_label_among_items_with_long_ones():
    data = factor_data(2, 3).assign(sex=["f", "m"] * 100, agegp3=["young"] * 100 + ["old"] * 100)
    labels = {
        f"v{number}": f"Item {number} has a wording that no figure has room for" for number in range(1, 7)
    }
    labels |= {"sex": "Geschlecht", "agegp3": "Altersgruppe"}
    report = document(data, dataset={"groups": ["sex", "agegp3"], "labels": labels}, language="de")
    assert {"Geschlecht", "Altersgruppe"} <= set(svg_texts(exhibit(report, "row_map").picture.svg))
    assert ("„Geschlecht“" in prose(report), "agegp3" in all_words(report)) == (True, False)
