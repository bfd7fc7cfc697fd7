"""Reads the planned columns from one or more tables, matched by name, and puts their rows together."""

from collections.abc import Sequence
from dataclasses import replace

from pcareport.data.columns.column_plan import ColumnPlan
from pcareport.data.columns.column_rules import as_recoded, with_levels
from pcareport.data.columns.finder import Finder, repeated
from pcareport.data.columns.row_labels import is_called_id
from pcareport.data.parse.blanks_and_ranges import with_blanks_and_ranges
from pcareport.data.parse.non_data_rows import without_non_data_rows
from pcareport.data.parse.parsed_table import ParsedTable, stack
from pcareport.data.parse.table_parser import Reading, parse_each
from pcareport.data.readers.source_table import SourceTable, is_unnamed, listed_with_places
from pcareport.errors import refuse
from pcareport.spec.dataset import DatasetSpec
from pcareport.text import listing
from pcareport.workers.local import Workers


def refuse_repeated_names(table: SourceTable, used: Sequence[str]) -> None:
    if twice := [name for name in repeated(table.names) if name in used]:
        remedy = "Give each its own name, list the name under dataset.exclude, or set dataset.header_row."
        found = listed_with_places(twice, table.places_of)
        raise refuse(f"more than one column is called {found}. {remedy}", file=table.file)


def spelt_alike(table: SourceTable, known: dict[str, None]) -> SourceTable:
    """Gives a table's columns the spelling that earlier tables have, and adds its new ones to those known."""
    if known:
        earlier, own = Finder(list(known)), Finder(table.names)
        spelling = {name: earlier.exactly(name) or name for name in table.names}
        spelling = {name: new if own.exactly(new) == name else name for name, new in spelling.items()}
        table = table.renamed(spelling)
    known.update(dict.fromkeys(table.names))
    return table


def parse_and_stack(
    tables: Sequence[SourceTable], options: DatasetSpec, plan: ColumnPlan, workers: Workers
) -> ParsedTable:
    used = plan.used
    rules = {} if tables[0].is_snapshot else with_levels(plan.rules, tables, plan.missing_codes)
    present = dict.fromkeys(name for table in tables for name in table.names)
    row_names = [table.row_names for table in tables if table.row_names]
    called_id = [name for name in present if is_called_id(name) and name not in plan.excluded]
    # Whether it is used or not, the first column is where a sum row has its label.
    first = [next((name for name in table.names if not is_unnamed(name)), None) for table in tables]
    wanted = {*used, *row_names, *called_id, *first}
    labels = {*plan.labelling, *(set(row_names) - plan.named - set(plan.roles.columns))}
    spelt = {*labels, *row_names, *called_id, *plan.where, *plan.roles.covariates, *plan.roles.design.columns}
    numbers_or_words = {plan.roles.outcome, plan.roles.time, *plan.roles.supplementary}
    reading = Reading(
        names=[name for name in present if name in wanted],
        written=[name for name in present if name in spelt or name in numbers_or_words],
        likely_numbers=[name for name in present if name in numbers_or_words and name not in spelt],
        labels=labels,
        missing_codes={
            name: codes
            for name, codes in plan.missing_codes.items()
            if name not in called_id or name in plan.chosen
        },
        rules=rules,
        options=options,
        workers=workers,
    )
    for table in tables:
        refuse_repeated_names(table, used)
    parts = (
        replace(each, tables=[as_recoded(each.tables[0], rules)]) for each in parse_each(tables, reading)
    )
    return with_blanks_and_ranges(stack(list(map(without_non_data_rows, parts))))


def require_everywhere(used: Sequence[str], tables: Sequence[SourceTable]) -> None:
    """Refuses stacked files of which only some have a column that is used."""
    somewhere = {name for table in tables for name in table.names}
    for table in tables:
        own = set(table.names)
        if lacking := [name for name in used if name in somewhere and name not in own]:
            remedy = "Rename or add it there, or list it under dataset.exclude."
            raise refuse(f"has no column {listing(lacking)}, as other files do. {remedy}", file=table.file)
