"""Reads new rows for a stored model to score. Every variable of the model is needed; one row is enough."""

from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from pcareport.arrays import Mask
from pcareport.data.blocks import block_passes
from pcareport.data.columns.categories import categories
from pcareport.data.columns.cell_notices import cell_notices
from pcareport.data.columns.column_plan import ColumnPlan
from pcareport.data.columns.finder import Finder
from pcareport.data.columns.numbered_labels import check_numbered_labels
from pcareport.data.columns.renaming import renamed
from pcareport.data.columns.row_choice import rows_by_label
from pcareport.data.columns.row_labels import label_column, named, row_labels
from pcareport.data.columns.stacking import parse_and_stack, require_everywhere, spelt_alike
from pcareport.data.columns.where import rows_where
from pcareport.data.dataset import Observations, Roles
from pcareport.data.layouts.long.pivot import pivot
from pcareport.data.layouts.transposed import transpose
from pcareport.data.parse.cell_rules import CellRule
from pcareport.data.parse.non_data_rows import refuse_summary_rows
from pcareport.data.parse.notation import given_decimal
from pcareport.data.parse.parsed_table import LARGEST, ParsedTable
from pcareport.data.readers.formats import open_table
from pcareport.data.readers.frame import callers_table
from pcareport.data.readers.sign_columns import with_signs
from pcareport.data.readers.source_table import SourceTable
from pcareport.data.sources import File, find_files
from pcareport.errors import refuse
from pcareport.results import Notice
from pcareport.spec.cells import Condition
from pcareport.spec.dataset import DatasetSpec
from pcareport.text import did_you_mean, listing
from pcareport.workers.local import Workers

_UNSELECTED = "To have every row scored, remove or rename what the run selected by."
_JOINED = (
    "The run joined two tables, but the second belongs to its own rows and is not read again. "
    "Put the columns of both into this file."
)


@dataclass(frozen=True, kw_only=True)
class ModelInput:
    """How a model's own data was read."""

    options: DatasetSpec
    turning: DatasetSpec
    """The keys that made rows of a long or transposed table."""
    variables: Sequence[str]
    id_column: str | None
    missing_codes: Mapping[str, Sequence[str]]
    """For each missing code, the columns that have it."""
    further: Mapping[str, str] = field(default_factory=dict)
    """A regression's outcome and then its covariates, which a file may lack: as numbers, text or either."""
    notations: Sequence[Sequence[str | None]]
    """Pairs of a decimal mark and the separator of a file that used it."""
    where: Mapping[str, Condition | None]
    """The values that the run kept in each `where` column; None if it has not stored them."""
    cell_rules: Sequence[Mapping[str, Any]] = ()
    """Each rule as it is stored, with the `columns` that have it."""
    rename: Mapping[str, str] = field(default_factory=dict)
    lacks_labels: bool = False
    """Whether the run selected rows by labels that this copy of it does not have."""
    file_hashes: Sequence[str] = ()
    """Of the files that the run read, in their order."""


def read_further_rows(fitted: ModelInput, data: str | Path | File | pd.DataFrame) -> Observations:
    is_own = False
    with ExitStack() as cleanup:
        if isinstance(data, pd.DataFrame):
            plan, parsed = _parsed(fitted, [with_signs(callers_table(data))], DatasetSpec())
        else:
            files = [data] if isinstance(data, File) else find_files([str(data)], (), cleanup)
            plan, parsed = _parsed_files(fitted, files)
            if fitted.options.rows or fitted.options.exclude_rows:
                is_own = [file.source().sha256 for file in files] == list(fitted.file_hashes[: len(files)])
    if not parsed.rows:
        raise refuse("has no row of data.", file=parsed.tables[0].file)
    column, (keep, about_rows) = label_column(parsed, plan), _selection(parsed, plan, fitted)
    keep, by_label = _by_label(parsed, column, fitted, keep, is_own=is_own)
    parsed = parsed.select(keep)
    refuse_summary_rows(parsed)
    parsed.require_numbers(plan.candidates)
    about_rows += [
        *by_label,
        *check_numbered_labels(parsed, plan.candidates),
        *cell_notices(parsed, plan.candidates),
    ]
    labels, about_labels = row_labels(parsed, column, pd.RangeIndex(1, len(keep) + 1)[keep])
    places, extras = [parsed.places[name] for name in plan.candidates], _further_columns(parsed, plan, fitted)
    return Observations(
        variables=tuple(fitted.variables),
        notices=tuple(
            each for each in (*parsed.notices, *about_rows, *about_labels) if each.code != "rows_not_found"
        ),
        rows=parsed.rows,
        blocks=block_passes(parsed.pieces, places, labels, extras, parsed.workers),
        id_column=named(column),
        frame_index=parsed.frame_index(),
        notations=tuple(parsed.notations),
        lines=parsed.lines,
    )


def _further_columns(parsed: ParsedTable, plan: ColumnPlan, fitted: ModelInput) -> pd.DataFrame:
    """Under the run's names. A word among numbers, such as `pending`, is a gap, and refuses nothing."""
    columns: dict[str, Any] = {}
    find = Finder(plan.roles.regressed)
    for name, kind in fitted.further.items():
        if (found := find.exactly(name)) is None:
            continue
        if kind == "text" or (kind == "either" and not parsed.is_numeric[parsed.places[found]]):
            columns[name] = categories(parsed, found, plan.missing_codes.get(found, ()))
        elif found in parsed.faults:
            raise parsed.faults[found]()
        else:
            numbers = parsed.column(found)
            columns[name] = np.where(np.abs(numbers) <= LARGEST, numbers, np.nan)
    return pd.DataFrame(columns, range(parsed.rows))


def _parsed_files(fitted: ModelInput, files: Sequence[File]) -> tuple[ColumnPlan, ParsedTable]:
    """Parses the files with the model's decimal mark, unless their numbers contradict it.

    A few rows may not show by themselves whether 1.234 is a fraction.
    """

    long = fitted.turning.long
    expected = [long.variable, long.value] if long else fitted.variables

    def opened(options: DatasetSpec) -> list[SourceTable]:
        requests = (file.request(options, options.table, expected=expected) for file in files)
        return [with_signs(open_table(request)) for request in requests]

    options = reading_options(fitted.options, files[0].name)
    tables = opened(options)
    marks = {mark for mark, separator in fitted.notations if separator == tables[0].separator}
    if len(marks) == 1 and not given_decimal(options):
        as_fitted = options.model_copy(update={"decimal": marks.pop()})
        plan, parsed = _parsed(fitted, opened(as_fitted), as_fitted)
        if not parsed.faults.keys() & plan.chosen:
            return plan, parsed
    return _parsed(fitted, tables, options)


def _parsed(
    fitted: ModelInput, tables: Sequence[SourceTable], options: DatasetSpec
) -> tuple[ColumnPlan, ParsedTable]:
    known: dict[str, None] = {}
    tables = renamed(_upright(tables, fitted, options), fitted.rename, must_occur=False)
    tables = [spelt_alike(table, known) for table in tables]
    plan = _plan(Finder(list(known)), tables[0].file, fitted)
    require_everywhere([*plan.candidates, *plan.where], tables)
    return plan, parse_and_stack(tables, options, plan, Workers())


def _selection(parsed: ParsedTable, plan: ColumnPlan, fitted: ModelInput) -> tuple[Mask, list[Notice]]:
    """The rows that the run's `where` keeps, as far as the file has its columns."""
    keep, notices = rows_where(parsed, plan.where, must_occur=False)
    if not keep.any():
        message = f"has no row with the values of {listing(plan.where)} that the run's 'where' keeps."
        raise refuse(f"{message} {_UNSELECTED}", file=parsed.tables[0].file)
    if not keep.all():
        details = {"kept": int(keep.sum()), "total": parsed.rows, "columns": list(plan.where)}
        notices.append(Notice("rows_filtered", details))
    earlier = (notice.details["columns"] for notice in parsed.notices if notice.code == "long_filtered")
    find = Finder([*plan.where, *next(earlier, ())])
    if lacking := [name for name in fitted.where if not find.exactly(name)]:
        notices.append(Notice("selection_skipped", {"columns": lacking}))
    return keep, notices


def _by_label(
    parsed: ParsedTable, column: str | None, fitted: ModelInput, among: Mask, *, is_own: bool
) -> tuple[Mask, list[Notice]]:
    """The rows that `rows` and `exclude_rows` keep. A position is the same row in the run's own file only."""
    options = fitted.options
    # The run's labels may have come from a joined table, which is not read again.
    is_named = column not in (None, *parsed.counters) or (is_own and bool(column or not fitted.id_column))
    if fitted.lacks_labels or ((options.rows or options.exclude_rows) and not is_named):
        return among, [
            Notice("labels_skipped", {"reason": "not_stored" if fitted.lacks_labels else "positions"})
        ]
    if parsed.tables[0].unit == "column":
        return among, []  # they were chosen when the table was turned
    keep, notices = rows_by_label(parsed, column, options, among, must_occur=False)
    if not keep.any():
        message = "has no row whose label the run's 'rows' and 'exclude_rows' keep."
        raise refuse(f"{message} {_UNSELECTED}", file=parsed.tables[0].file)
    return keep, notices


def reading_options(fitted: DatasetSpec, file: str) -> DatasetSpec:
    """The model's reading options for a file of the same type as its own data, and else the defaults."""
    is_alike = any(Path(path).suffix.lower() == Path(file).suffix.lower() for path in fitted.path)
    return fitted if is_alike else DatasetSpec()


def _upright(
    tables: Sequence[SourceTable], fitted: ModelInput, options: DatasetSpec
) -> Sequence[SourceTable]:
    """Turns the tables as the run did its own, unless they have a column for each variable already."""
    turning = fitted.turning
    find = Finder(renamed(tables[:1], fitted.rename, must_occur=False)[0].names)
    if all(map(find.exactly, fitted.variables)):
        return tables
    if turning.layout == "transposed":
        choice = (
            {}
            if fitted.lacks_labels
            else {key: getattr(fitted.options, key) for key in ("rows", "exclude_rows")}
        )
        return transpose(tables, turning.model_copy(update=choice), must_occur=False)
    if not turning.long or not find.exactly(turning.long.variable):
        return tables
    marks = {"decimal": options.decimal, "thousands": options.thousands}
    turning = turning.model_copy(update={"where": _where(find, tables[0].file, fitted), **marks})
    # A species that no new row names is absent, like any other pair.
    old_names = {new: old for old, new in fitted.rename.items() if not Finder(tables[0].names).exactly(old)}
    zeros = [name for rule in fitted.cell_rules if rule.get("has_zero_blanks") for name in rule["columns"]]
    needed = [old_names.get(name, name) for name in zeros if name not in fitted.further]
    described = [old_names.get(name, name) for name in fitted.further]
    return pivot(tables, turning, described, must_occur=False, needed=needed)[0]


def _where(find: Finder, file: str, fitted: ModelInput) -> dict[str, Condition]:
    """The run's conditions, as far as the file has their columns."""
    where = {found: kept or () for name, kept in fitted.where.items() if (found := find.exactly(name))}
    if unknown := [name for name, kept in where.items() if not kept]:
        message = f"the run selected its rows by {listing(unknown)}, but this copy of it lacks the values."
        raise refuse(f"{message} Select the rows yourself. {_UNSELECTED}", file=file)
    return where


def _plan(find: Finder, file: str, fitted: ModelInput) -> ColumnPlan:
    spelling = {name: found for name in fitted.variables if (found := find.exactly(name))}
    if lacking := [name for name in fitted.variables if name not in spelling]:
        others = (
            [name for name in find.names if name not in set(spelling.values())] if len(lacking) == 1 else []
        )
        hint = did_you_mean(lacking[0], others) or f"Its columns are {listing(find.names)}."
        hint += f" {_JOINED}" if fitted.options.join else ""
        raise refuse(f"has no column {listing(lacking)}, which the model needs. {hint}", file=file)
    where = _where(find, file, fitted)
    further = {name: found for name in fitted.further if (found := find.exactly(name))}
    outcome, known = further.get(next(iter(fitted.further), "")), spelling | further
    codes: dict[str, tuple[str, ...]] = {}
    for code, names in fitted.missing_codes.items():
        codes |= {known[name]: (*codes.get(known[name], ()), code) for name in names if name in known}
    columns = frozenset(spelling.values())
    numeric = [*columns, *(found for name, found in further.items() if fitted.further[name] == "numbers")]
    rules = dict.fromkeys([*where, *further.values()], CellRule(anchors="beside_numbers"))
    rules |= dict.fromkeys(numeric, CellRule(anchors="always"))
    for stored in fitted.cell_rules:
        rule = CellRule.restored(stored)
        rule = replace(rule, anchors="never" if rule.recode else "always")
        rules |= dict.fromkeys(filter(None, map(find.exactly, stored["columns"])), rule)
    return ColumnPlan(
        candidates=list(spelling.values()),
        chosen=columns,
        named=columns,
        excluded=frozenset(),
        id=find.exactly(fitted.id_column) if fitted.id_column else None,
        by=None,
        roles=Roles(outcome, tuple(name for name in further.values() if name != outcome)),
        where=where,
        missing_codes=codes,
        rules=rules,
        wording={},
    )
