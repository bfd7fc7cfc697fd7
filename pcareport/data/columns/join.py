"""Joins a second table's columns to the rows. No row is lost, repeated or misplaced without a message."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np
import pandas as pd
import pyarrow.compute as pc

from pcareport.arrays import Indices, Mask, Matrix
from pcareport.data.blocks import Piece, spans
from pcareport.data.columns.column_plan import ColumnPlan
from pcareport.data.columns.row_labels import is_called_id, label_column, named
from pcareport.data.parse.numbers import parse_numbers
from pcareport.data.parse.parsed_table import ParsedTable
from pcareport.data.readers.source_table import SourceTable
from pcareport.errors import refuse
from pcareport.results import Notice
from pcareport.spec.dataset import DatasetSpec
from pcareport.text import did_you_mean, listing
from pcareport.workers.task import Task

_KEY = ("dataset", "join")


def join(
    left: ParsedTable,
    right: ParsedTable,
    plan: ColumnPlan,
    keep: Mask,
    by_position: bool,
    same_workspace: bool,
) -> tuple[ParsedTable, ColumnPlan]:
    """The rows of `left` that are kept, with the columns of `right`, and the plan that knows the key."""
    left_key, right_key = keys = _keys(left, right, plan)
    _refuse_shared_columns(left, right, plan, keys)
    if left_key and right_key and not by_position:
        partners, notices = _by_label(left, right, left_key, right_key, keep)
        # A key that was found has the role of one that was named: it is neither analysed nor left out.
        if right_key not in {*plan.chosen, label_column(left, plan)}:
            candidates = [name for name in plan.candidates if name != right_key]
            plan = replace(plan, by=plan.by or right_key, candidates=candidates)
    elif by_position or same_workspace:
        partners, notices = _by_position(left, right, left_key if left_key == right_key else None), []
    else:
        raise refuse(_why_unmatched(left, right, plan, left_key), key=_KEY)
    added = [name for name in right.names if name not in left.places]
    joined = _side_by_side(left.select(keep), right, added, partners[keep])
    return joined.noting(*right.notices, *notices), plan


def with_shared_key(
    tables: Sequence[SourceTable], right: SourceTable, options: DatasetSpec
) -> tuple[Sequence[SourceTable], DatasetSpec]:
    """For tables whose labels come from a header, finds the column of `right` that holds them too."""
    assert options.join
    if options.join.by or options.id or right.row_names or any(map(is_called_id, right.names)):
        return tables, options
    labels = {label for table in tables for label in _written(table, 0)}
    shared = [len(labels.intersection(_written(right, position))) for position in range(len(right.names))]
    by = right.names[int(np.argmax(shared))]
    if not max(shared) or any(by in table.names[1:] for table in tables):
        return tables, options
    named_alike = [table.renamed({table.names[0]: by}) for table in tables]
    return named_alike, options.model_copy(update={"join": options.join.model_copy(update={"by": by})})


def _written(table: SourceTable, position: int) -> Iterator[str]:
    for chunk in table.chunks([position], [position]):
        yield from chunk.as_text(0).drop_null().to_pylist()


def _keys(left: ParsedTable, right: ParsedTable, plan: ColumnPlan) -> list[str | None]:
    """The column to match in each table, or None.

    Row numbers do not count, since a table that is sorted and saved gets new ones.
    """
    labels = [label_column(parsed, plan) for parsed in (left, right)]
    for name in (plan.by, *map(named, labels)):
        if name in left.places and name in right.places:
            return [name, name]
    return [
        None if not name or _counts_rows(parsed, name) else name
        for name, parsed in zip(labels, (left, right), strict=True)
    ]


def _counts_rows(parsed: ParsedTable, name: str) -> bool:
    numbers = parse_numbers(parsed.text(name).combine_chunks())[0]
    return bool(numbers[0] in (0, 1) and (np.diff(numbers) == 1).all())


def _why_unmatched(left: ParsedTable, right: ParsedTable, plan: ColumnPlan, left_key: str | None) -> str:
    file, name = (right if left_key else left).tables[0].file, label_column(left, plan)
    if name and name == label_column(right, plan):
        remedy = f"Write 'by: {name}' to match the tables on these numbers, or 'by: position'."
        return f"the rows of {file} are only numbered, and sorting may have renumbered them. {remedy}"
    remedy = "Name a column that both tables have, as in 'by: site', or write 'by: position'."
    like = f" those of {left.tables[0].file}, such as '{_labels(left, left_key)[0]}'" if left_key else ""
    return f"the rows of {file} have no labels to match{like}. {remedy}"


def _refuse_shared_columns(
    left: ParsedTable, right: ParsedTable, plan: ColumnPlan, keys: list[str | None]
) -> None:
    harmless = {plan.id, *keys, right.tables[0].row_names}
    for name in plan.used:
        if name in left.places and name in right.places and name not in harmless:
            files = f"{left.tables[0].file} and {right.tables[0].file}"
            remedy = f"Rename one of them, or write 'by: {name}' if it identifies the rows."
            raise refuse(f"both {files} have a column '{name}'. {remedy}", key=_KEY)


def _by_position(left: ParsedTable, right: ParsedTable, shared: str | None) -> Indices:
    if left.rows != right.rows:
        sizes = f"{left.tables[0].file} has {left.rows:,} rows and {right.tables[0].file} has {right.rows:,}"
        raise refuse(f"{sizes}, so they cannot be joined by position. Match them with 'by'.", key=_KEY)
    if shared:
        ours, theirs = _labels(left, shared), _labels(right, shared)
        for row in np.flatnonzero((ours != theirs) & theirs.isin(ours) & theirs.notna())[:1]:
            found = f"'{theirs[row]}' stands where {left.tables[0].file} has '{ours[row]}'"
            raise right.refusal(
                f"{found}. Remove 'by: position' to match the rows on their labels.", row, shared
            )
    return np.arange(left.rows)


def _labels(parsed: ParsedTable, name: str) -> pd.Index:
    return pd.Index(pd.array(pc.utf8_normalize(parsed.text(name), "NFC"), "str"))


def _by_label(
    left: ParsedTable, right: ParsedTable, left_key: str, right_key: str, keep: Mask
) -> tuple[Indices, list[Notice]]:
    ours, theirs = _labels(left, left_key), _labels(right, right_key)
    file = right.tables[0].file
    is_ambiguous = theirs.duplicated() & theirs.notna() & theirs.isin(ours[keep])
    if is_ambiguous.any():
        row = int(is_ambiguous.argmax())
        message = f"'{theirs[row]}' labels more than one row, so the join is ambiguous. Keep one of them."
        raise right.refusal(message, row, right_key)
    usable = np.flatnonzero(~theirs.duplicated() & theirs.notna())
    found = theirs[usable].get_indexer(ours)
    lonely = np.flatnonzero((found < 0) & keep)
    if len(lonely):
        label = ours[lonely[0]]
        more = f" (the first of {len(lonely):,} such rows)" if len(lonely) > 1 else ""
        problem = "a row without a label" if pd.isna(label) else f"'{label}'"
        hint = did_you_mean(str(label), theirs[usable[:5000]])
        if not hint and len(usable) and len(lonely) == keep.sum():
            hint = f"The first labels there are {listing(theirs[usable[:3]])}. Spell them alike in both."
        hint = hint or "Add it there, or list it under exclude_rows."
        raise left.refusal(f"{problem} has no partner in {file}{more}. {hint}", int(lonely[0]), left_key)
    partners = usable[found]
    concerned = {
        "unmatched": np.bincount(partners[found >= 0], minlength=right.rows) == 0,
        "repeated": np.bincount(partners[keep], minlength=right.rows) > 1,
    }
    return partners, [
        Notice("join", {"reason": reason, "count": int(rows.sum()), **right.naming(rows, theirs)})
        for reason, rows in concerned.items()
        if rows.any()
    ]


def _widened(values: Matrix, added: Matrix, partners: Indices) -> Matrix:
    return np.vstack([values.T, added[partners].T]).T


def _side_by_side(left: ParsedTable, right: ParsedTable, added: list[str], partners: Indices) -> ParsedTable:
    places = [right.places[name] for name in added]
    numbers = right.values(0, right.rows)[:, places]

    def widened(span: slice, piece: Piece) -> Piece:
        used, places = np.unique(partners[span], return_inverse=True)
        return Piece(piece.rows, Task(_widened, piece.load, numbers[used], places))

    def locate(row: int, column: str) -> tuple[SourceTable, int]:
        return right.locate(int(partners[row]), column) if column in added else left.locate(row, column)

    new_place = {place: len(left.names) + index for index, place in enumerate(places)}
    words = right.words[right.words["column"].isin(places)].rename(columns={"row": "partner"})
    words = (
        pd.DataFrame({"row": np.arange(left.rows), "partner": partners}).merge(words).drop(columns="partner")
    )
    return replace(
        left,
        tables=[*left.tables, *right.tables],
        names=[*left.names, *added],
        pieces=[widened(span, piece) for span, piece in spans(left.pieces)],
        texts={**{name: text.take(partners) for name, text in right.texts.items()}, **left.texts},
        words=pd.concat([left.words, words.assign(column=words["column"].map(new_place).astype(np.int32))]),
        locate=locate,
        faults={**{name: right.faults[name] for name in added if name in right.faults}, **left.faults},
        rules={**right.rules, **{name: left.rule(name) for name in left.names}},
        changes=(*left.changes, *(each.take(partners) for each in right.changes)),
        counters=left.counters | right.counters.intersection(added),
    )
