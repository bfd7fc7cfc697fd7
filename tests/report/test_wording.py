import re

import pytest

from pcareport.report.citations import cited_works
from pcareport.report.language import Language, entries, placeholders
from pcareport.report.lettering import stand_ins
from pcareport.report.markup import plain, spans
from pcareport.results import Notice

ENGLISH, GERMAN = Language("en"), Language("de")


def test_both_languages_have_the_same_entries():
    assert entries("en").keys() == entries("de").keys()


def test_both_languages_state_the_same_numbers_and_references():
    def stated(wording):
        return {
            each
            for each in placeholders(wording)
            if re.search(r":(r|r3|p|percent1?|number|general)}|@", each)
        }

    differing = [
        key for key, wording in entries("en").items() if stated(wording) != stated(entries("de")[key])
    ]
    assert differing == []


@pytest.mark.parametrize("code", ["en", "de"])
def test_the_bundled_type_has_every_character_of_the_wording(code):
    assert stand_ins("".join(map(plain, entries(code).values()))) == {}


@pytest.mark.parametrize(
    ("method", "value", "english", "german"),
    [
        ("number", -1234.567, "−1,234.57", "−1.234,57"),
        ("number", -0.001, "0.00", "0,00"),
        ("r", -0.844, "−.84", "−0,84"),
        ("r", -0.001, ".00", "0,00"),
        ("r", 0.999, "1.00", "1,00"),
        ("p", 0.0004, "< .001", "< 0,001"),
        ("p", 0.49, "= .490", "= 0,490"),
        ("p", 0.99999, "> .999", "> 0,999"),
        ("percent", 0.668, "67%", "67 %"),
        ("percent", 0.9996, "99.96%", "99,96 %"),
        ("percent", 1e-7, "< 0.01%", "< 0,01 %"),
        ("general", 0.0123456, "0.0123", "0,0123"),
        ("general", 6.26e-10, "6.26 × 10⁻¹⁰", "6,26 × 10⁻¹⁰"),
    ],
)
def test_numbers_follow_the_language(method, value, english, german):
    shown = [getattr(language, method)(value).replace("\u00a0", " ") for language in (ENGLISH, GERMAN)]
    assert shown == [english, german]


def test_sentences_agree_with_their_counts():
    assert ENGLISH("retention.kept", count=1) == "One component is kept."
    assert ENGLISH("retention.kept", count=15) == "15 components are kept."
    assert GERMAN("verdict.subject.components", count=1, also="") == "Das Modell mit einer Komponente"
    assert GERMAN("verdict.subject.components", count=2, also="") == "Das Modell mit zwei Komponenten"


def test_a_long_wording_follows_its_name_without_the_shared_question():
    wording = {f"A{number}": f"How far do you agree: I like thing {number}." for number in range(4)}
    assert Language("en", wording=wording, with_names=True).name("A1") == "A1\u00a0“I like thing 1”"


def test_long_lists_are_cut_short():
    assert ENGLISH.names(list("abc")) == "“a”, “b” and “c”"
    assert ENGLISH.names([f"v{number}" for number in range(500)]).endswith("v7 and 492 more")


def test_a_reference_links_to_its_doi():
    (reference,) = cited_works("It was tested as McArdle & Anderson, 2001, describe; see Nobody, 1999.")[-1:]
    (link,) = (span for span in spans(reference) if span.link)
    assert link.text == "https://doi.org/10.1890/0012-9658(2001)082[0290:FMMTCD]2.0.CO;2"
    assert link.link == "https://doi.org/10.1890/0012-9658(2001)082%5B0290:FMMTCD%5D2.0.CO;2"


def test_the_labels_of_a_sentence_are_quoted_alike_but_an_axis_is_not():
    say = Language("en", axes=("CCA2",))
    text = say("eigenaxes.levels", term="soil", axis="CCA2", low="Barepeat", high="Sphagn2")
    assert ("“Barepeat”" in text, "“Sphagn2”" in text, "“CCA2”" in text) == (True, True, False)
    assert say.labels(["Sphagn1", "Sphagn2"]) == "Sphagn1 and Sphagn2"
    assert say.labels(["Litter", "Sphagn2", "CCA2"]) == "“Litter”, “Sphagn2” and CCA2"


def test_two_inseparable_components_have_no_neighbours_among_them():
    def told(say, count):
        components = [f"PC{number + 1}" for number in range(count)]
        return say.notice(Notice("inseparable_components", {"reason": "within", "components": components}))

    assert "study, they could mix" in told(ENGLISH, 2)
    assert "study, neighbours among them could mix" in told(ENGLISH, 3)
    assert "könnten sie sich vermischen" in told(GERMAN, 2)
    assert "könnten sich benachbarte vermischen" in told(GERMAN, 3)
