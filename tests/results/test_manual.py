"""The manual lists every table, value and notice."""

import re

from docs import results_reference
from pcareport.report.language import entries
from pcareport.results import Tables, Values


def listed():
    """The names in the generated part of the page: those of tables and values, and those of notices."""
    generated = results_reference.page().partition(results_reference.START)[2]
    declared, _, notices = generated.partition(results_reference.NOTICES)
    return [re.findall(r"`(\w+?)(?:_<count>)?`", part) for part in (declared, notices)]


def test_the_page_is_current():
    """If this fails, run `make docs`."""
    assert results_reference.PAGE.read_text(encoding="utf-8") == results_reference.page()


def test_every_declaration_is_listed_once():
    assert sorted(listed()[0]) == sorted([*Tables.declared(), *Values.declared()])


def test_every_notice_is_listed():
    assert set(listed()[1]) == {key.split(".")[1] for key in entries("en") if key.startswith("notice.")}
