"""A table with one variable per row, turned so that it has one per column."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

import numpy as np
import pyarrow as pa

from pcareport.arrays import Indices, Matrix
from pcareport.data.columns.finder import Finder
from pcareport.data.columns.row_choice import chosen_rows
from pcareport.data.layouts.annotation import names_annotation, suggests_annotation, text_columns
from pcareport.data.parse.non_data_rows import names_sum
from pcareport.data.parse.numbers import Form, parse_numbers
from pcareport.data.parse.table_parser import Reading, parse_table
from pcareport.data.readers.header import MOST_ROWS
from pcareport.data.readers.source_table import (
    TEXT,
    Chunk,
    SourceTable,
    check_width,
    column_names,
    is_unnamed,
)
from pcareport.data.readers.text_rows import footer_start
from pcareport.errors import RefusedError, refuse
from pcareport.results import Notice
from pcareport.spec.dataset import DatasetSpec
from pcareport.text import listing


@dataclass(frozen=True)
class _Held:
    """A whole file in memory, from the column of the variables' names on."""

    table: SourceTable
    first: int
    """The position of that column in the file."""
    lines: Indices
    variables: list[str]
    numbers: Matrix
    text: pa.Array
    """Of all cells, one row after the other."""

    def cells(self, rows: Indices, columns: Indices) -> pa.Array:
        return self.text.take((rows * self.numbers.shape[1] + columns[:, None]).ravel())

    def headings(self, columns: Indices) -> list[str]:
        names = (self.table.names[self.first + column] for column in columns.tolist())
        return ["" if is_unnamed(name) else name for name in names]

    def used_columns(self) -> Indices:
        """All but the names, and those without a heading or any content."""
        is_filled = np.asarray(pa.compute.not_equal(self.text, "").fill_null(False))
        is_used = (is_filled.reshape(self.numbers.shape) | ~np.isnan(self.numbers)).any(axis=0)
        is_named = np.array(list(map(bool, self.headings(np.arange(len(is_used))))))
        return np.flatnonzero((is_used | is_named)[1:]) + 1


def transpose(tables: Sequence[SourceTable], options: DatasetSpec, *, must_occur: bool) -> list[SourceTable]:
    """The first column gives the names, and the header the row labels. The tables are held in memory.

    Applies `rows` and `exclude_rows`, whose labels `must_occur` or not, and leaves out columns of text.
    """
    files = list(map(_hold, tables))
    samples, annotation = zip(*(_samples(held, options) for held in files), strict=True)
    labels = [label for held, own in zip(files, samples, strict=True) for label in held.headings(own)]
    described = [name for own in annotation for name in own]
    excluded = {
        item: reason
        for item, reason in options.exclude_rows.items()
        if Finder(labels).matching(item, ()) or not Finder(described).matching(item, ())
    }
    choice = options.model_copy(update={"exclude_rows": excluded})
    keep, notices = chosen_rows(labels, choice, must_occur=must_occur)
    if not keep.any():
        raise refuse("has no column of values left to read. Check dataset.rows.", file=tables[0].file)
    if names := list(dict.fromkeys(filter(None, described))):
        notices.insert(0, Notice("annotation_columns", {"names": names}))
    kept = np.split(keep, np.cumsum(list(map(len, samples)))[:-1])
    turned = [
        _turned(held, own[is_kept], options)
        for held, own, is_kept in zip(files, samples, kept, strict=True)
        if is_kept.any()
    ]
    return [replace(turned[0], notices=(*turned[0].notices, *notices)), *turned[1:]]


def without_total(
    tables: Sequence[SourceTable], options: DatasetSpec, named: Sequence[str]
) -> tuple[Sequence[SourceTable], DatasetSpec]:
    """Excludes the last variable of turned tables if it is their sum, and is not among those `named`."""
    name = tables[0].names[-1]
    if not names_sum(name) or Finder([name]).many([*named, *options.exclude]):
        return tables, options
    parsed = parse_table(tables[0], Reading(names=tables[0].names[1:], options=options))
    values = parsed.values(0, parsed.rows)
    # Files hold rounded numbers, and sums of the unrounded ones.
    if np.isclose(np.nansum(values[:, :-1], axis=1), values[:, -1], rtol=0.005).mean() < 0.75:
        return tables, options
    details = {"reason": "one", "file": tables[0].file, "unit": "row", "line": tables[0].column_lines[-1]}
    first = replace(tables[0], notices=(*tables[0].notices, Notice("summary_row", details)))
    return [first, *tables[1:]], options.model_copy(update={"exclude": (*options.exclude, name)})


def _hold(table: SourceTable) -> _Held:
    first = column_of_names(table)
    positions = range(first, len(table.names))
    # As text, so that the decimal mark is judged along each variable.
    chunks = [
        chunk
        for chunk in table.chunks(positions, positions if table.separator else [first])
        if len(chunk.lines)
    ]
    if not chunks:
        raise refuse("has a header, but no rows of data. Check that it is complete.", file=table.file)
    variables = [name or "" for chunk in chunks for name in chunk.as_text(0).to_pylist()]
    check_width(len(variables), table.file)
    held = _Held(
        table,
        first,
        lines=np.concatenate([chunk.lines for chunk in chunks]),
        variables=variables,
        numbers=np.vstack([chunk.numbers for chunk in chunks]),
        text=pa.concat_arrays([_by_rows(chunk) for chunk in chunks]),
    )
    return _without_footer(held) if table.separator else held


def _without_footer(held: _Held) -> _Held:
    """Cuts off the notes below a text file that was too long for its reader to see them on opening it."""
    width = held.numbers.shape[1]
    start = max(len(held.lines) - MOST_ROWS, 0)
    cells = held.text[start * width :].fill_null("").to_numpy(zero_copy_only=False).reshape(-1, width)
    rows = list(zip(held.lines[start:].tolist(), cells.tolist(), strict=True))
    end = start + footer_start(rows, width)
    if end in (start, len(held.lines)) or any(cells[end - start :, 1:].flat):
        return held
    details = {"reason": "below", "file": held.table.file, "unit": "row", "line": int(held.lines[end])}
    table = replace(held.table, notices=(*held.table.notices, Notice("lines_skipped", details)))
    return _Held(
        table,
        held.first,
        held.lines[:end],
        held.variables[:end],
        held.numbers[:end],
        held.text[: end * width],
    )


def _samples(held: _Held, options: DatasetSpec) -> tuple[Indices, list[str]]:
    """The columns that may become rows, and the headings of those that describe the variables instead."""
    used = held.used_columns()
    asked = Finder(options.rows)
    free = used[[not asked.exactly(heading) for heading in held.headings(used)]] if len(used) else used
    described = text_columns(held.numbers, held.cells, free, options)
    # JUICE has the species and their layer, both without a heading.
    if len(used) > 1 and held.headings(np.arange(2)) == ["", ""] and held.headings(used[1:2]) != [""]:
        described = np.union1d(described, used[used == 1])
    samples = np.setdiff1d(used, described)
    if len(described):
        _refuse_sample_as_names(held, samples, held.headings(described)[0])
    # The report must not count a length or a position among the samples that were excluded.
    excluded = Finder([item for item, reason in options.exclude_rows.items() if not reason])
    is_listed = [excluded.exactly(name) and suggests_annotation(name) for name in held.headings(samples)]
    samples = samples[~np.array(is_listed, bool)]
    return samples, held.headings(np.setdiff1d(used, samples))


def _refuse_sample_as_names(held: _Held, samples: Indices, text_column: str) -> None:
    """The first column is a sample's if it holds numbers, and is numbered like the samples."""
    corner, *others = (re.sub(r"\d+", "#", name) for name in held.headings(np.append(0, samples)))
    is_alike = "#" in corner and 2 * others.count(corner) > len(others)
    if is_alike and (parse_numbers(pa.array(held.variables, TEXT))[1] & Form.NUMBER).all():
        found = f"the first column, '{held.table.names[held.first]}', holds values instead of names."
        raise refuse(f"{found} If '{text_column}' has the names, move it to the front.", file=held.table.file)


@dataclass(frozen=True, kw_only=True)
class _Turned(SourceTable):
    headings: dict[int, str]
    """By the number of the file's column."""

    def refusal(self, message: str, line: int, column: str = "") -> RefusedError:
        if column in self.names[1:] and " among numbers" in message and (heading := self.headings.get(line)):
            message += f" If '{heading}' is no observation, list it under dataset.exclude_rows."
        return super().refusal(message, line, column)


def _turned(held: _Held, columns: Indices, options: DatasetSpec) -> SourceTable:
    table, headings = held.table, held.headings(columns)
    asked = Finder(options.rows)
    found = [name for name in headings if names_annotation(name) and not asked.exactly(name)]
    # "Start" and "End" alone can be the first and the last of several times.
    if len(found) <= len(headings) - 2 and {name.lower() for name in found} - {"start", "end", "stop"}:
        remedy = f"Write 'exclude_rows: [{', '.join(found)}]' under dataset, or name them under rows."
        raise refuse(f"{listing(found)} would be analysed as observations. {remedy}", file=table.file)
    labels, places = pa.array(headings, TEXT), held.first + columns + 1

    def chunks(wanted: Sequence[int], _: Collection[int]) -> Iterator[Chunk]:
        sources = np.array(wanted) - 1
        cells = sources[:, None] * held.numbers.shape[1] + columns
        values = held.numbers[np.ix_(sources, columns)].T
        cells[sources < 0], values[:, sources < 0] = len(held.text) + np.arange(len(columns)), np.nan
        text = pa.concat_arrays([held.text, labels]).take(cells.ravel())
        yield Chunk(places, values, range(len(wanted)), text)

    names = column_names([_name_of_labels(held, options), *held.variables])
    return _Turned(
        file=table.file,
        names=names,
        chunks=chunks,
        unit="column",
        column_lines=held.lines.tolist(),
        row_names=names[0],
        separator=table.separator,
        notices=table.notices,
        headings=dict(zip(places.tolist(), headings, strict=True)),
    )


def _name_of_labels(held: _Held, options: DatasetSpec) -> str:
    """What the spec calls the header, which has no name in the file, or else the corner cell."""
    corner, find = held.headings(np.array([0]))[0], Finder(held.variables)
    if (
        (called := options.name_of_labels)
        and not find.exactly(called)
        and not Finder([corner]).exactly(called)
    ):
        return called
    return "" if corner in held.variables else corner


def column_of_names(table: SourceTable) -> int:
    """Where the variables' names are: in the first column, unless that holds R's or pandas' row numbers."""
    named = (name for name in table.names if not is_unnamed(name))
    first = table.names.index(table.row_names or next(named, table.names[0]))
    if table.row_names and first:
        for chunk in islice(table.chunks([first - 1], [first - 1]), 1):
            if (parse_numbers(chunk.as_text(0))[1] == Form.TEXT).all():
                return first - 1
    if table.row_names and first + 1 < len(table.names):
        for chunk in islice(table.chunks([first, first + 1], [first, first + 1]), 1):
            labels, beside = (parse_numbers(chunk.as_text(place))[1] for place in (0, 1))
            first += bool(not labels.any() or ((labels & Form.NUMBER).all() and (beside == Form.TEXT).all()))
    return first


def _by_rows(chunk: Chunk) -> pa.Array:
    """The text of all cells, one row after the other."""
    rows, columns = chunk.numbers.shape
    starts = np.full(columns, -rows)
    starts[list(chunk.text_columns)] = np.arange(len(chunk.text_columns)) * rows
    cells = (np.arange(rows)[:, None] + starts).ravel()
    return chunk.text.take(pa.array(cells, mask=cells < 0))
