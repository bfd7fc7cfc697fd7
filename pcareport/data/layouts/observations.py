"""From opened tables to rows of observations."""

import functools
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from pcareport.data.blocks import (
    block_passes,
)
from pcareport.data.columns.categories import labels_in_order
from pcareport.data.columns.cell_notices import cell_notices
from pcareport.data.columns.column_plan import ColumnPlan, make_plan
from pcareport.data.columns.join import join
from pcareport.data.columns.levels import with_level_orders
from pcareport.data.columns.numbered_labels import check_numbered_labels
from pcareport.data.columns.paradata import paradata
from pcareport.data.columns.renaming import renamed, with_file_column
from pcareport.data.columns.roles import read_extras, roles_as_read
from pcareport.data.columns.row_choice import rows_by_label
from pcareport.data.columns.row_labels import given_labels, label_column, named, row_labels
from pcareport.data.columns.stacking import (
    parse_and_stack,
    require_everywhere,
    spelt_alike,
)
from pcareport.data.columns.undeclared_codes import KINDS_WITH_CODES, suspect_codes
from pcareport.data.columns.variables import choose_variables, first_dates
from pcareport.data.columns.where import rows_where
from pcareport.data.dataset import Observations
from pcareport.data.layouts.mistaken import refuse_other_layouts
from pcareport.data.layouts.mixed import refuse_mixed_table
from pcareport.data.mending import without_strangers, without_words
from pcareport.data.parse.non_data_rows import refuse_summary_rows
from pcareport.data.parse.parsed_table import ParsedTable
from pcareport.data.readers.sign_columns import sign_names
from pcareport.data.readers.source_table import SourceTable, is_unnamed
from pcareport.errors import refuse
from pcareport.results import Notice
from pcareport.spec import Spec
from pcareport.spec.dataset import DatasetSpec
from pcareport.text import fold, listing
from pcareport.workers.local import Workers


@dataclass(frozen=True)
class Selection:
    """The rows that the spec asks for, with the columns of the joined table."""

    parsed: ParsedTable
    plan: ColumnPlan
    tables: Sequence[SourceTable]
    """Those that were stacked."""
    label_column: str | None
    positions: pd.Index
    """Among all rows read, from 1."""
    notices: Sequence[Notice]

    def wording(self, names: Iterable[str]) -> dict[str, str]:
        """What the spec or else the files call these columns, where that differs from their names."""
        given = {name: text for table in self.parsed.tables for name, text in table.wording.items()}
        given |= self.plan.wording
        return {name: given[name] for name in names if given.get(name, name) != name}


def select_rows(
    spec: Spec,
    tables: Sequence[SourceTable],
    joined: SourceTable | None,
    same_workspace: bool,
    workers: Workers,
) -> Selection:
    """Stacks `tables`, joins `joined`, and selects the rows."""
    data, known = spec.dataset, dict[str, None]()
    *tables, last = renamed([*tables, *filter(None, [joined])], data.rename)
    tables, joined = (tables, last) if joined else ([*tables, last], None)
    tables = [spelt_alike(table, known) for table in with_file_column(tables, data.file_column)]
    own = len(known)
    joined = joined and spelt_alike(joined, known)
    plan = make_plan(spec, list(known), list(known)[own:])
    read = functools.partial(parse_and_stack, options=data, plan=plan, workers=workers)
    parsed = read(tables)
    rows_read, column = parsed.rows, label_column(parsed, plan)
    keep, notices = rows_where(parsed, plan.where, is_batch=bool(spec.monitor))
    # Rows are excluded before a join where they can be, so that they need no partner.
    is_labelled_later = plan.id is not None and plan.id not in parsed.places
    meeting, by_label = int(keep.sum()), list[Notice]()
    if not is_labelled_later:
        keep, by_label = rows_by_label(parsed, column, data, keep, must_occur=not spec.monitor)
    kept = np.flatnonzero(keep)
    if joined and data.join:
        right = read([joined], plan=plan.for_joined_table())
        _require_key(plan.by, [*tables, joined])
        by_position = fold(data.join.by or "") == "position"
        parsed, plan = join(parsed, right, plan, keep, by_position, same_workspace)
        of_joined = {name: wanted for name, wanted in plan.where.items() if name not in tables[0].names}
        still, more = rows_where(parsed, of_joined, is_batch=bool(spec.monitor))
        meeting, column = meeting - int((~still).sum()), plan.id or column
        if is_labelled_later:
            still, by_label = rows_by_label(parsed, column, data, still, must_occur=not spec.monitor)
        parsed, kept, notices = parsed.select(still), kept[still], notices + more
    else:
        parsed = parsed.select(keep)
    if plan.where:
        notices.append(
            Notice("rows_filtered", {"kept": meeting, "total": rows_read, "columns": list(plan.where)})
        )
    notices += by_label
    _require_rows(parsed, data)
    positions = pd.RangeIndex(1, rows_read + 1) if parsed.rows == rows_read else pd.Index(kept + 1)
    return Selection(parsed, plan, tables, column, positions, notices)


def read_observations(spec: Spec, chosen: Selection, known: Sequence[str] = ()) -> Observations:
    """Sorts the columns into variables and roles. With a baseline's `known` variables, it mends faults."""
    unreadable = None
    if known:
        plan = without_strangers(chosen.plan, chosen.tables, known)
        parsed, unreadable = without_words(chosen.parsed, plan, known)
        chosen = replace(chosen, parsed=parsed, plan=plan)
    data, parsed, plan, tables = spec.dataset, chosen.parsed, chosen.plan, chosen.tables
    column, notices = chosen.label_column, list(chosen.notices)
    refuse_summary_rows(parsed)
    if "layout" not in data.model_fields_set and not parsed.tables[0].is_snapshot:
        refuse_other_layouts(parsed, plan.candidates)
    if named(column) and column not in (plan.id, parsed.tables[0].row_names):
        notices.append(Notice("identifier_column", {"reason": "labels", "columns": [column]}))
    variables, left_out = choose_variables(parsed, plan, column)
    if spec.dataset.kind_of(variables) in KINDS_WITH_CODES:
        left_out += suspect_codes(parsed, plan, variables)
    require_everywhere(
        [*(() if known else variables), *plan.labelling, *plan.roles.columns, *plan.where], tables
    )
    extras, about_extras = read_extras(parsed, plan)
    extras, level_orders = with_level_orders(parsed, plan, spec.regression, extras)
    numeric = [*variables, *(name for name in plan.roles.columns if extras[name].dtype == np.float64)]
    notices += [*check_numbered_labels(parsed, numeric), *cell_notices(parsed, numeric)]
    left_out += _unused(chosen)
    if data.file_column:
        notices.append(Notice("file_column", {"column": data.file_column, "files": len(tables)}))
    labels, about_labels = row_labels(parsed, column, chosen.positions)
    if not parsed.tables[0].is_snapshot:
        refuse_mixed_table(spec, parsed, variables, labels, known)
    roles = roles_as_read(parsed, plan.roles)
    if plan.id and _id_is_unit(data, chosen, about_labels):
        roles = replace(roles, unit=plan.id)
        extras[plan.id], _ = given_labels(parsed, plan.id, chosen.positions)
        notices += [] if data.unit else [Notice("id_is_unit", {"column": plan.id})]
    return Observations(
        variables=tuple(variables),
        wording=chosen.wording([*variables, *roles.columns]),
        notices=(*parsed.notices, *notices, *left_out, *about_extras, *about_labels),
        rows=parsed.rows,
        blocks=block_passes(
            parsed.pieces, [parsed.places[name] for name in variables], labels, extras, parsed.workers
        ),
        roles=roles,
        id_column=named(column),
        frame_index=parsed.frame_index(),
        outcome_labels=parsed.value_labels(plan.roles.outcome) if plan.roles.outcome else {},
        level_orders=level_orders,
        missing_codes=plan.missing_codes,
        ranges={name: ends for name in variables if name in plan.rules and (ends := plan.rules[name].valid)},
        cell_rules={name: parsed.rule(name) for name in (*variables, *plan.where, *plan.roles.regressed)},
        notations=tuple(sorted(parsed.notations, key=str)),
        group_order=tuple(labels_in_order(parsed, plan.roles.groups)),
        dates=first_dates(parsed) if spec.output.keep_data else None,
        unreadable=unreadable,
    )


def _id_is_unit(data: DatasetSpec, chosen: Selection, about_labels: Sequence[Notice]) -> bool:
    """A repeating id is the unit, unless it has a role such as groups. A stored copy names its own unit."""
    plan = chosen.plan
    if plan.id in plan.roles.besides_unit:
        return False
    if data.unit or chosen.parsed.tables[0].is_snapshot:
        return plan.roles.unit == plan.id
    return any(notice.details["reason"] == "repeated" for notice in about_labels)


def _unused(chosen: Selection) -> list[Notice]:
    """Names what `variables` and `exclude` pass over, so that a reader knows what else was measured."""
    tables = chosen.parsed.tables
    names = dict.fromkeys(name for table in tables for name in table.names if not is_unnamed(name))
    known = {*chosen.plan.used, chosen.label_column, *(table.row_names for table in tables)}
    known |= sign_names(chosen.parsed.notices)
    unused = [name for name in names if name not in known]
    recorded = paradata(names) if unused else set()
    unused = [name for name in unused if name not in recorded]
    return [Notice("unused_columns", {"columns": unused})] if unused and not tables[0].is_snapshot else []


def _require_key(by: str | None, tables: Sequence[SourceTable]) -> None:
    for table in tables:
        if by and by not in table.names:
            message = f"{table.file} has no column '{by}'. Its columns are {listing(table.names)}."
            raise refuse(message, key=("dataset", "join", "by"))


def _require_rows(parsed: ParsedTable, data: DatasetSpec) -> None:
    if parsed.rows >= 2:
        return
    count = "only one row" if parsed.rows else "no row"
    if key := next((key for key in ("where", "rows", "exclude_rows") if getattr(data, key)), None):
        raise refuse(f"{count} meets all of these conditions. Loosen them.", key=("dataset", key))
    raise refuse(
        f"has {count} of data, and a PCA needs more. Check dataset.layout.", file=parsed.tables[0].file
    )
