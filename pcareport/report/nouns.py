"""The nouns for rows and variables, as the wording asks for them.

| Tag                  | Gives                                                                        |
|----------------------|------------------------------------------------------------------------------|
| `<row>`, `<rows>`    | `site`, `sites`; `<variable>` and `<variables>` work alike                   |
| `<Rows>`             | `Sites`                                                                      |
| `<rows:dat>`         | the case `acc`, `dat` or `gen`: `Standorten`; in English, `gen` is `sites’`  |
| `<row:in>`           | the preposition for values that are found there: `at` sites, `bei` Personen  |
| `<row:der|die|das>`  | the word that agrees with the noun; in English, `<row:a|an>`                 |
"""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from pcareport.report.markup import set_off
from pcareport.spec import Spec
from pcareport.spec.kind import spectral_axis
from pcareport.spec.nouns import Noun, read_noun

NOUN_PATTERN = r"<(?P<noun>[Rr]ow|[Vv]ariable)(?P<plural>s?)(?::(?P<form>acc|dat|gen|in))?>"
_NOUN = re.compile(NOUN_PATTERN)
_AGREEING = re.compile(r"<(row|variable):([^<>|]*(?:\|[^<>|]*)+)>")
_CASES = (None, "acc", "dat", "gen")
_ROWS = {"questionnaire": "participant", "community": "site", "spectra": "sample", "omics": "sample"}
_REPEATED_ROWS = {"community": "sample", "spectra": "spectrum", "omics": "sample"}
"""A person, a site or a sample that has several rows is not what one row is."""
_VARIABLES = {"questionnaire": "item", "community": "species", "omics": "feature"}


@dataclass(frozen=True)
class Subjects:
    """What the rows and the variables are: entries under `noun`, and the author's words in their place."""

    row: str = "row"
    variable: str = "variable"
    own_row: str | None = None
    own_variable: str | None = None


def subjects_of(spec: Spec, variables: Iterable[str] = (), *, rows_repeat: bool = False) -> Subjects:
    names, own = list(variables), spec.report.nouns
    kind = spec.dataset.kind_of(names)
    row = (_REPEATED_ROWS if rows_repeat else _ROWS).get(kind, "observation")
    variable = spectral_axis(names) if kind == "spectra" else _VARIABLES.get(kind, "variable")
    return Subjects("row" if spec.dataset.layout == "image" else row, variable, own.rows, own.variables)


class Nouns:
    """The subjects in one language."""

    def __init__(self, subjects: Subjects, entries: Mapping[str, str]) -> None:
        self._nouns: dict[str, Noun] = {}
        self._prepositions: dict[str, str] = {}
        for role, key, own in (
            ("row", subjects.row, subjects.own_row),
            ("variable", subjects.variable, subjects.own_variable),
        ):
            self._nouns[role] = read_noun(own or entries[f"noun.{key}"])
            usual = entries["noun_in.other"]
            self._prepositions[role] = usual if own else entries.get(f"noun_in.{key}", usual)

    def agreeing(self, wording: str) -> str:
        """With the articles and pronouns chosen. These are wording, and may stand within placeholders."""

        def chosen(found: re.Match[str]) -> str:
            forms = found[2].split("|")
            return forms[min(self._nouns[found[1]].gender, len(forms) - 1)]

        return _AGREEING.sub(chosen, wording) if "|" in wording else wording

    def filled(self, wording: str) -> str:
        """With the nouns themselves. They may be the author's text, so nothing reads the result again."""
        return _NOUN.sub(self._word, wording)

    def _word(self, tag: re.Match[str]) -> str:
        role = tag["noun"].lower()
        if tag["form"] == "in":
            word = self._prepositions[role]
        else:
            noun = self._nouns[role]
            word = (noun.plural if tag["plural"] else noun.singular)[_CASES.index(tag["form"])]
        # A word such as mRNA keeps its spelling.
        is_capital = tag["noun"][0].isupper() and word[:2].islower()
        return set_off(word[0].upper() + word[1:] if is_capital else word)
