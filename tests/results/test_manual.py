"""The manual gives the meaning of every table, value and notice."""

import re

from docs import results_reference
from pcareport.report.language import entries
from pcareport.results import Tables, Values


def explained(text):
    """The names that open a line and are followed by a sentence."""
    openings = re.findall(r"(?m)^((?:\**`\S+`[*†,]* ?)+): \S+ \S+", text)
    return sorted(re.findall(r"`(\w+?)(?:_<count>)?`", " ".join(openings)))


def test_the_page_is_current():
    """If this fails, run `make docs`."""
    assert results_reference.PAGE.read_text(encoding="utf-8") == results_reference.page()


def test_every_declaration_is_explained_once():
    """If this fails, a declaration lacks its docstring."""
    declared = results_reference.page().partition(results_reference.END)[0]
    assert explained(declared) == sorted([*Tables.declared(), *Values.declared()])


def test_every_notice_is_explained_once():
    """If this fails, add the notice's code to the end of docs/results.md, or remove it there."""
    notices = results_reference.page().partition(results_reference.END)[2]
    assert explained(notices) == sorted(
        {key.split(".")[1] for key in entries("en") if key.startswith("notice.")}
    )
