"""The turned table. It holds no cell of its own, only the row of the long table that each comes from."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

import numpy as np
import pyarrow as pa

from pcareport.arrays import Indices
from pcareport.data.layouts.long.entries import Entries, EntryColumn
from pcareport.data.readers.source_table import TEXT, Chunk, SourceTable, rows_per_chunk
from pcareport.errors import RefusedError

T = TypeVar("T")


@dataclass(frozen=True, kw_only=True)
class Wide:
    """Its columns are the labels, the variables, and those that describe whole observations."""

    entries: Entries
    id_column: str
    labels: pa.Array
    first: Indices
    """Each observation's first row."""
    variables: Sequence[str]
    rows: Indices
    """Variables by observations: the row with the value, or -1."""
    values: Callable[[bool], EntryColumn]
    """Gives the values of all rows, as they are written or not."""
    value_column: str | None
    """The file's column, unless its values have been read and combined."""
    described: Mapping[str, Indices]
    """For each further column, the row with each observation's cell, or -1."""

    @property
    def names(self) -> list[str]:
        return [self.id_column, *self.variables, *self.described]

    def tables(self) -> list[SourceTable]:
        """One for each file, with the observations that start in it."""
        ends = np.searchsorted(self.first, self.entries.ends).tolist()
        spans = map(range, [0, *ends], ends)
        return [
            self._table(table, span) for table, span in zip(self.entries.tables, spans, strict=False) if span
        ]

    def _table(self, table: SourceTable, span: range) -> SourceTable:
        sources = {name: name for name in (self.id_column, *self.described)}
        sources |= dict.fromkeys(self.variables, self.value_column) if self.value_column else {}

        def inherited(declared: Mapping[str, T]) -> dict[str, T]:
            return {name: declared[source] for name, source in sources.items() if source in declared}

        return _WideTable(
            file=table.file,
            names=self.names,
            chunks=partial(self._chunks, span),
            unit=table.unit,
            row_names=self.id_column,
            separator=table.separator,
            categorical=set(self.described).intersection(table.categorical),
            ordered=inherited(table.ordered),
            levels=inherited(table.levels),
            value_labels=inherited(table.value_labels),
            wording={name: table.wording[name] for name in self.described if name in table.wording},
            source_row=partial(self._source_row, span),
            entries=self.entries,
            is_pivoted=True,
        )

    def _source_row(self, span: range, line: int, position: int) -> int:
        starts = self.first[span.start : span.stop]
        place = span.start + int(np.argmax(self.entries.lines[starts] == line))
        row = [self.first, *self.rows, *self.described.values()][position][place]
        return int(self.first[place] if row < 0 else row)

    def _chunks(self, span: range, wanted: Sequence[int], as_text: Collection[int]) -> Iterator[Chunk]:
        positions = np.array(wanted)
        is_variable = (positions > 0) & (positions <= len(self.variables))
        cells = self.values(any(0 < position <= len(self.variables) for position in as_text))
        variables, places = positions[is_variable] - 1, np.flatnonzero(is_variable)
        has_text, size = np.append(cells.has_text, False), rows_per_chunk(len(wanted))
        # The text that a reader leaves is mostly in the first rows, and is slower to parse.
        last = len(has_text) - int(has_text[::-1].argmax()) if has_text.any() else 0
        turn = int(np.clip(np.searchsorted(self.first, last), span.start, span.stop))
        text = cells.text[:last].combine_chunks()
        starts = [*range(span.start, turn, size), *range(turn, span.stop, size)]
        for part in map(slice, starts, [*starts[1:], span.stop]):
            rows = self.rows[variables, part]
            numbers = np.full((len(wanted), part.stop - part.start), np.nan)
            numbers[places] = np.where(rows < 0, np.nan, cells.numbers.take(rows))
            is_text = has_text.take(rows) if part.start < turn else np.zeros((len(rows), 0), bool)
            is_spelt = is_text.any(axis=1)
            taken = text.take(pa.array(rows[is_spelt].ravel(), mask=~is_text[is_spelt].ravel()))
            count = numbers.shape[1]
            texts = {
                place: taken.slice(at * count, count) for at, place in enumerate(places[is_spelt].tolist())
            }
            for place in np.flatnonzero(~is_variable).tolist():
                numbers[place], texts[place] = self._other_cells(wanted[place], part)
            columns = sorted(texts)
            whole = pa.concat_arrays([pa.array([], TEXT), *(texts[place] for place in columns)])
            lines = self.entries.lines[self.first[part]].astype(np.intp)
            yield Chunk(lines, numbers.T, columns, whole, cells.mark)

    def _other_cells(self, position: int, part: slice) -> tuple[np.ndarray | float, pa.Array]:
        if not position:
            return np.nan, self.labels[part]
        name = self.names[position]
        rows, column = self.described[name][part], self.entries.labels[name]
        stored = self.entries.stored.get(name)
        numbers = np.full(len(rows), np.nan) if stored is None else np.where(rows < 0, np.nan, stored[rows])
        return numbers, column.levels.take(pa.array(column.codes[rows], mask=(rows < 0) | ~np.isnan(numbers)))


@dataclass(frozen=True, kw_only=True)
class _WideTable(SourceTable):
    entries: Entries
    source_row: Callable[[int, int], int]
    """From an observation's line and a column's position to the row that the cell comes from."""

    def refusal(self, message: str, line: int, column: str = "") -> RefusedError:
        position = self.names.index(column) if column in self.names else 0
        return self.entries.refusal(message, self.source_row(line, position))
