"""What every reader gives: named columns whose cells are numbers or text, a run of rows at a time."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from pcareport.arrays import Indices, Matrix, Vector
from pcareport.errors import RefusedError, refuse
from pcareport.results import Notice
from pcareport.text import listing

TEXT = pa.large_string()
CHUNK_CELLS = 1_000_000
MOST_COLUMNS = 200_000
MOST_LISTED_LEVELS = 1_000

_PLACEHOLDER = re.compile(r"\(column \d+\)")


@dataclass(frozen=True)
class Chunk:
    lines: Indices
    """Where each row stands in its file."""
    numbers: Matrix
    """The cells that the file stores as numbers; NaN elsewhere. Writable, in column-major order."""
    text_columns: Sequence[int] = ()
    text: pa.Array = field(default_factory=lambda: pa.array([], TEXT))
    """The cells of the text columns, one column after the other; null where a cell is not text."""
    mark: str | None = None
    """The decimal mark, if the reader itself made the numbers from text."""

    def as_text(self, column: int) -> pa.Array:
        """A column as it is written, without surrounding spaces; null where it is empty."""
        text = numbers_as_text(self.numbers[:, column])
        if column in self.text_columns:
            rows = len(self.lines)
            written = pc.utf8_trim_whitespace(self.text.slice(self.text_columns.index(column) * rows, rows))
            text = pc.coalesce(pc.if_else(pc.equal(written, ""), None, written), text)
        return text


Chunks = Callable[[Sequence[int], Collection[int]], Iterator[Chunk]]
"""Reads the columns at the given positions. Those in the second argument keep their spelling, like 007."""


@dataclass(frozen=True)
class Sections:
    """The `Chunks` of a file whose parts can be read apart, and so by several workers."""

    parts: Sequence[Chunks]

    def __call__(self, wanted: Sequence[int], as_text: Collection[int]) -> Iterator[Chunk]:
        return (chunk for part in self.parts for chunk in part(wanted, as_text))


@dataclass(frozen=True, kw_only=True)
class SourceTable:
    file: str
    names: Sequence[str]
    """The column names, as `column_names` cleans them."""
    chunks: Chunks
    unit: Literal["line", "row", "column"] = "row"
    """What the `lines` of its chunks count."""
    column_lines: Sequence[int] = ()
    """In a transposed table, the line on which each column after the labels stands."""
    added_columns: int = 0
    """How many of the first columns the reader has made, such as those of a DataFrame's index."""
    row_names: str | None = None
    """The column in which the format keeps row labels."""
    separator: str | None = None
    categorical: Collection[str] = ()
    """Columns that the file declares to be categories, even if these look like numbers."""
    ordered: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """The levels of those categories that the file declares to be ordered, the lowest first."""
    levels: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """The file's order of the levels of any category that has few, whether or not it is a ranking."""
    dates: Collection[str] = ()
    """Columns that the file declares to be dates or times, even if these look like numbers."""
    measures: Mapping[str, str] = field(default_factory=dict)
    """SPSS's level of measurement: nominal, ordinal or scale."""
    weight: str | None = None
    """The column by which the file says that its rows are weighted."""
    wording: Mapping[str, str] = field(default_factory=dict)
    value_labels: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    notices: tuple[Notice, ...] = ()
    is_pivoted: bool = False
    """Whether each row is made of several lines, of which `lines` gives the first."""
    is_snapshot: bool = False
    """Whether this program wrote it, so that no row or column is to be doubted."""
    frame_index: pd.Index | None = None
    """The index of the caller's DataFrame, if the table is one."""

    def renamed(self, new_names: Mapping[str, str]) -> "SourceTable":
        """The same table, with other names for some columns."""

        def new(name: str) -> str:
            return new_names.get(name, name)

        return replace(
            self,
            names=list(map(new, self.names)),
            row_names=self.row_names and new(self.row_names),
            categorical=set(map(new, self.categorical)),
            ordered={new(name): levels for name, levels in self.ordered.items()},
            levels={new(name): levels for name, levels in self.levels.items()},
            dates=set(map(new, self.dates)),
            measures={new(name): level for name, level in self.measures.items()},
            weight=self.weight and new(self.weight),
            wording={new(name): text for name, text in self.wording.items()},
            value_labels={new(name): labels for name, labels in self.value_labels.items()},
        )

    def refusal(self, message: str, line: int, column: str = "") -> RefusedError:
        if self.unit == "line":
            return refuse(message, file=self.file, line=line)
        own_line = dict(zip(self.names[1:], self.column_lines, strict=False)).get(column)
        return refuse(f"{self.unit} {line}: {message}", file=self.file, line=own_line)

    def places_of(self, name: str) -> str:
        """Where the columns of this name stand in the file, as in `columns 2 and 5`."""
        positions = [position for position, own in enumerate(self.names) if own == name]
        if self.column_lines:
            return numbered("rows", [self.column_lines[at - 1] for at in positions])
        return numbered("columns", [at + 1 - self.added_columns for at in positions])


def column_names(written: Iterable[str]) -> list[str]:
    """Names on one line and without surrounding spaces. A column without one is called by its position."""
    names = (re.sub(r"\s*[\r\n]\s*", " ", name.strip()) for name in written)
    return [name or f"(column {place})" for place, name in enumerate(names, 1)]


def numbered(noun: str, numbers: Sequence[int], most: int = 6) -> str:
    """Two or more places in a file as a message names them, such as `rows 2, 5 and 9`."""
    *first, last = [*map(str, numbers[:most]), *([f"{len(numbers) - most} more"] * (len(numbers) > most))]
    return f"{noun} {', '.join(first)} and {last}"


def listed_with_places(names: Sequence[str], places_of: Callable[[str], str], most: int = 6) -> str:
    rest = f" and {len(names) - most} more" if len(names) > most else ""
    return ", ".join(f"{listing([name])} ({places_of(name)})" for name in names[:most]) + rest


def is_unnamed(name: str) -> bool:
    return bool(_PLACEHOLDER.fullmatch(name))


def unnamed_first(names: Sequence[str]) -> str | None:
    """The unnamed column just before the first named one, where R and pandas write row labels."""
    first = next((place for place, name in enumerate(names) if not is_unnamed(name)), 0)
    return names[first - 1] if first else None


def numbers_as_text(numbers: Vector) -> pa.Array:
    """Whole numbers without a fraction or an exponent, so that 7.0 is the label 7."""
    if np.isnan(numbers).all():
        return pa.nulls(len(numbers), TEXT)
    is_whole = (numbers == np.trunc(numbers)) & (np.abs(numbers) < 2**63)
    whole = pa.array(np.where(is_whole, numbers, 0).astype(np.int64), mask=~is_whole)
    return pc.coalesce(whole.cast(TEXT), pa.array(numbers, mask=is_whole | np.isnan(numbers)).cast(TEXT))


def rows_per_chunk(columns: int) -> int:
    """The rows in a chunk: enough that the work per column is small beside the work per cell."""
    return max(CHUNK_CELLS // max(columns, 1), 1024)


def check_width(columns: int, file: str) -> None:
    if not 0 < columns <= MOST_COLUMNS:
        raise refuse(f"has {columns:,} columns; from 1 to {MOST_COLUMNS:,} can be read.", file=file)
