"""What a report calls its rows and its variables, and how those nouns are inflected."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator

from pcareport.errors import Problem
from pcareport.spec.fields import SpecSection, Text, invalid, shown

_GENDERS = ("der", "die", "das")
_ARTICLES = ("a", "an")
_EXAMPLES = {"en": "'wine, wines'", "de": "'der Wein, die Weine'"}


@dataclass(frozen=True)
class Noun:
    language: str
    gender: int
    """The place of its article among der, die and das, or among a and an."""
    singular: tuple[str, str, str, str]
    """Nominative, accusative, dative and genitive."""
    plural: tuple[str, str, str, str]


def read_noun(text: str) -> Noun:
    """From `wine, wines` or `der Wein, die Weine`. A German noun may add its genitive: `des Weins`."""
    forms = [form.split() for form in text.split(",")]
    is_german = bool(forms[0]) and forms[0][0].lower() in _GENDERS
    if not all(forms) or not 2 <= len(forms) <= 2 + is_german:
        examples = " or ".join(_EXAMPLES.values())
        raise invalid(f"{shown(text)} is not a singular and a plural. Write them as in {examples}.")
    return _german(forms) if is_german else _english(*forms)


def _english(singular: list[str], plural: list[str]) -> Noun:
    has_article = len(singular) > 1 and singular[0] in _ARTICLES
    one, many = " ".join(singular[has_article:]), " ".join(plural)
    takes_an = singular[0] == "an" if has_article else bool(re.match(r"(?i)[aeio]|u(?![nrst][aeiou])", one))
    of_many = f"{many}’" if many.endswith("s") else f"{many}’s"
    of_one = of_many if one == many else f"{one}’s"
    return Noun("en", takes_an, (one, one, one, of_one), (many, many, many, of_many))


def _german(forms: list[list[str]]) -> Noun:
    gender = _GENDERS.index(forms[0][0].lower())
    words = [form[form[0].lower() in (*_GENDERS, "des") :] for form in forms]
    if any(len(each) != 1 for each in words):
        raise invalid(f"each form of a German noun is its article and one word, as in {_EXAMPLES['de']}.")
    one, many, *given = (each[0] for each in words)
    # A genitive that stands second, as in a dictionary, is known by its article.
    if given and forms[1][0].lower() == "des":
        many, given = given[0], [many]
    genitive = given[0] if given else _regular_genitive(one, many, gender)
    is_weak = genitive.endswith("n")
    accusative = genitive if is_weak and gender == 0 else one
    dative_plural = f"{many}n" if many.endswith(("e", "el", "er")) else many
    singular = (one, accusative, genitive if is_weak else one, genitive)
    return Noun("de", gender, singular, (many, many, dative_plural, many))


def _regular_genitive(one: str, many: str, gender: int) -> str:
    if _GENDERS[gender] == "die":
        return one
    # Nothing in their spelling tells "des Probanden" from "des Sensors", or "des Glases" from "des Virus".
    if one.endswith("s") or (gender == 0 and many in (f"{one}n", f"{one}en")):
        raise invalid(
            f"the genitive of {shown(one)} cannot be told from these forms. "
            "Add it, as in 'der Proband, die Probanden, des Probanden'."
        )
    return f"{one}es" if one.endswith(("ß", "x", "z", "sch")) else f"{one}s"


def _joined(value: object) -> object:
    return ", ".join(map(str, value)) if isinstance(value, list | tuple) else value


def _checked(text: str) -> str:
    read_noun(text)
    return text


NounForms = Annotated[
    Text, AfterValidator(_checked), BeforeValidator(_joined, json_schema_input_type=str | list[str])
]


class NounsSpec(SpecSection):
    rows: NounForms | None = None
    """What the rows are, in singular and plural: `wine, wines`, or in German `der Wein, die Weine`."""
    variables: NounForms | None = None
    """What the variables are, in the same form."""

    def not_in(self, language: str) -> Iterator[Problem]:
        for key, forms in self:
            if forms and read_noun(forms).language != language:
                message = f"with language: {language}, write singular and plural as in {_EXAMPLES[language]}."
                yield Problem(message, ("report", "nouns", key))
