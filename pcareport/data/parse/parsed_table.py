"""A table after parsing: its numbers, the text among them, and where each row came from."""

import functools
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa

from pcareport.arrays import Indices, Mask, Matrix, Vector
from pcareport.data.blocks import Piece, spans
from pcareport.data.parse.answers import anchor
from pcareport.data.parse.cell_rules import CellChange, CellRule, ChangedCells, stacked_changes
from pcareport.data.parse.column_summary import Summary, merge, summarize
from pcareport.data.parse.numbers import KNOWN_LIMIT, NOTHING_FOUND, UNKNOWN_LIMIT, matches
from pcareport.data.parse.remedies import remedy
from pcareport.data.readers.source_table import TEXT, SourceTable, numbers_as_text
from pcareport.errors import Problem, RefusedError
from pcareport.results import ROWS_NAMED, Notice
from pcareport.workers.local import Workers
from pcareport.workers.task import Task

LARGEST = 1e150
"""The largest value that can be analysed; beyond it, squares overflow."""
_MOST_COMPARED = 100
_ALMOST_A_NUMBER = (
    rf"^([<>≤≥~]=? *-?[\d.,]+|\([\d.,]+\)|[\d.,]+ *[-*]+)$|{KNOWN_LIMIT}|{UNKNOWN_LIMIT}|{NOTHING_FOUND}"
)
_PLAIN = CellRule()


@dataclass(frozen=True, kw_only=True)
class ParsedTable:
    tables: Sequence[SourceTable]
    names: Sequence[str]
    pieces: Sequence[Piece]
    texts: Mapping[str, pa.ChunkedArray]
    """Whole columns as they are written, for those that may label or group the rows."""
    words: pd.DataFrame
    """The `row`, `column` (a place in `names`) and `text` of cells that are neither numbers nor missing."""
    workers: Workers
    """The workers that hold the pieces."""
    locate: Callable[[int, str], tuple[SourceTable, int]]
    """The table and line from which a row has its cell in a column."""
    lines: Callable[[], Indices]
    """Gives each row's line in its file. After a join, that is the main file."""
    faults: Mapping[str, Callable[[], RefusedError]] = field(default_factory=dict)
    """For a column whose notation is unclear, the error to raise if it is used as numbers."""
    rules: Mapping[str, CellRule] = field(default_factory=dict)
    changes: tuple[ChangedCells, ...] = ()
    padding: Mapping[str, int] = field(default_factory=dict)
    """The width of columns whose numbers have leading zeros."""
    counters: frozenset[str] = frozenset()
    """The columns that count the rows of their file."""
    notations: frozenset[tuple[str, str | None]] = frozenset()
    """Each decimal mark that was read, with the separator of its file."""
    notices: tuple[Notice, ...] = ()

    @functools.cached_property
    def rows(self) -> int:
        return sum(piece.rows for piece in self.pieces)

    @functools.cached_property
    def places(self) -> dict[str, int]:
        return {name: place for place, name in enumerate(self.names)}

    @functools.cached_property
    def summary(self) -> Summary:
        unknown = [piece for piece in self.pieces if piece.summary is None]
        for piece, found in zip(
            unknown, self.workers.run(Task(summarize, each.load) for each in unknown), strict=True
        ):
            piece.summary = found
        return merge([piece.summary for piece in self.pieces if piece.summary])

    @functools.cached_property
    def word_counts(self) -> Indices:
        return np.bincount(self.words["column"].to_numpy(), minlength=len(self.names))

    @functools.cached_property
    def is_numeric(self) -> Mask:
        """Whether a column has numbers, and at least half of its filled cells are or resemble one.

        So is one that is meant to be recoded, however many of its answers are not listed.
        """
        resembles = matches(pa.array(self.words["text"]), _ALMOST_A_NUMBER)
        almost = np.bincount(self.words["column"].to_numpy()[resembles], minlength=len(self.names))
        is_numeric = np.asarray(self.summary.count >= np.maximum(self.word_counts - 2 * almost, 1))
        for place in np.flatnonzero(~is_numeric & (self.word_counts > 0)).tolist():
            rule = self.rule(self.names[place])
            is_numeric[place] = rule.is_required or bool(rule.recode and self.summary.count[place])
        return is_numeric

    def rule(self, name: str) -> CellRule:
        return self.rules.get(name, _PLAIN)

    def changed(self, change: CellChange) -> dict[str, int]:
        """How many cells underwent a change, in each column that has any."""
        records = (each for each in self.changes if each.change == change)
        return {name: count for each in records for name, count in each.counts().items()}

    @functools.cached_property
    def categorical(self) -> set[str]:
        return {name for table in self.tables for name in table.categorical}

    def value_labels(self, name: str) -> Mapping[str, str]:
        return {
            code: text for table in self.tables for code, text in table.value_labels.get(name, {}).items()
        }

    def column(self, name: str) -> Vector:
        tasks = (Task(_copied, piece.load, (slice(None), self.places[name])) for piece in self.pieces)
        return np.concatenate(list(self.workers.run(tasks)))

    def text(self, name: str) -> pa.ChunkedArray:
        """A column as text. Where it was not kept as written, its numbers are spelt anew."""
        kept = self.texts.get(name)
        if kept is not None and not (kept.null_count and self.summary.count[self.places[name]]):
            return kept
        spelt = pa.compute.utf8_lpad(numbers_as_text(self.column(name)), self.padding.get(name, 0), "0")
        return pa.chunked_array([spelt]) if kept is None else pa.compute.coalesce(kept, spelt)

    def values(self, start: int, stop: int) -> Matrix:
        tasks = (
            Task(_copied, piece.load, slice(max(start - span.start, 0), stop - span.start))
            for span, piece in spans(self.pieces)
            if span.start < stop and start < span.stop
        )
        return np.vstack(list(self.workers.run(tasks)))

    def refusal(self, message: str, row: int, column: str = "") -> RefusedError:
        table, line = self.locate(row, column)
        return table.refusal(message, line, column)

    def place(self, row: int) -> dict[str, Any]:
        """Where a row stands, as details of a notice."""
        table, line = self.locate(row, "")
        return {"file": table.file, "unit": "column" if table.unit == "column" else "row", "line": line}

    def naming(self, rows: Mask, labels: pd.Index) -> dict[str, Any]:
        """Details for a notice about these rows: their count, and the labels and lines of the first few."""
        first = np.flatnonzero(rows)[:ROWS_NAMED].tolist()
        places = [self.place(row) for row in first]
        return {
            "rows": int(rows.sum()),
            "row_labels": labels[first].dropna().tolist(),
            "file": places[0]["file"],
            "unit": places[0]["unit"],
            "lines": [place["line"] for place in places if place["file"] == places[0]["file"]],
        }

    def require_numbers(self, names: Iterable[str]) -> None:
        """Refuses text, doubtful marks and infinity in columns that are to be used as numbers."""
        is_huge = np.fmax(-self.summary.low, self.summary.high) > LARGEST
        problems: list[Problem] = []
        for name in names:
            place = self.places[name]
            if self.word_counts[place]:
                problems += self._text_among_numbers(name).problems
            elif name in self.faults:
                problems += self.faults[name]().problems
                break  # each of these reads the file again
            elif is_huge[place]:
                values = self.column(name)
                row = int(np.argmax(np.abs(values) > LARGEST))
                message = (
                    f"column '{name}' holds '{values[row]}', which is too large to analyse. {_IF_TOO_LARGE}"
                )
                problems += self.refusal(message, row, name).problems
            if len(problems) >= 10:
                break
        if problems:
            raise RefusedError(*problems)

    def _text_among_numbers(self, name: str) -> RefusedError:
        words = self.words[self.words["column"] == self.places[name]]
        distinct = words["text"].drop_duplicates()[:_MOST_COMPARED].tolist()
        # One stray word keeps a column's anchors from being read, and is then the cell to mend.
        text = next((word for word in distinct if not anchor(word)), distinct[0])
        row, rule = int(words["row"][words["text"] == text].iloc[0]), self.rule(name)
        more = f" (the first of {len(words):,} such cells)" if len(words) > 1 and text == distinct[0] else ""
        is_numeric = self.is_numeric[self.places[name]]
        if rule.recode:
            found = f"holds '{text}', which is not among its answers{more}"
        else:
            found = (
                f"holds '{text}' among numbers{more}"
                if is_numeric
                else f"has to be numeric, but holds '{text}'"
            )
        advice = remedy(name, text, rule, () if is_numeric else [word for word in distinct if word != text])
        return self.refusal(f"column '{name}' {found}. {advice}", row, name)

    def select(self, keep: Mask) -> "ParsedTable":
        """The same columns for some of the rows."""
        if keep.all():
            return self
        words = self.words[keep[self.words["row"].to_numpy()]]
        locate, lines, rows = self.locate, self.lines, words["row"].to_numpy()
        return replace(
            self,
            pieces=[piece.select(keep[span]) for span, piece in spans(self.pieces)],
            texts={name: text.filter(keep) for name, text in self.texts.items()},
            words=words.assign(row=rows - np.searchsorted(np.flatnonzero(~keep), rows)),
            changes=tuple(each.take(keep) for each in self.changes),
            locate=lambda row, column: locate(int(np.flatnonzero(keep)[row]), column),
            lines=lambda: lines()[keep],
        )

    def frame_index(self) -> pd.Index | None:
        """The rows' entries in the index of the DataFrame that the caller gave, if that is the source."""
        index = self.tables[0].frame_index
        if index is None:
            return None
        return index if self.rows == len(index) else index[self.lines() - 1]

    def noting(self, *notices: Notice) -> "ParsedTable":
        return replace(self, notices=(*self.notices, *notices))


_IF_TOO_LARGE = "Correct it, or if it stands for no value, list it under dataset.missing_codes."


def _copied(values: Matrix, where: slice | tuple[slice, int]) -> Matrix:
    """A copy of part of a piece, since a view would keep the whole piece in memory."""
    return values[where].copy(order="K")


def word_cells(rows: Indices, columns: Indices, text: pa.Array) -> pd.DataFrame:
    return pd.DataFrame({"row": rows, "column": columns.astype(np.int32), "text": pd.array(text, "str")})


def stack(parts: Sequence[ParsedTable]) -> ParsedTable:
    """Parsed tables with the same columns, one below the other."""
    if len(parts) == 1:
        return parts[0]
    starts = np.cumsum([0, *(parsed.rows for parsed in parts)])

    def locate(row: int, column: str) -> tuple[SourceTable, int]:
        index = int(np.searchsorted(starts, row, side="right")) - 1
        return parts[index].locate(row - int(starts[index]), column)

    words = [
        parsed.words.assign(row=parsed.words["row"] + starts[index]) for index, parsed in enumerate(parts)
    ]
    return ParsedTable(
        tables=[table for parsed in parts for table in parsed.tables],
        names=parts[0].names,
        pieces=[piece for parsed in parts for piece in parsed.pieces],
        texts={
            name: pa.chunked_array([chunk for parsed in parts for chunk in parsed.texts[name].chunks], TEXT)
            for name in parts[0].texts
        },
        words=pd.concat(words),
        workers=parts[0].workers,
        locate=locate,
        lines=lambda: np.concatenate([parsed.lines() for parsed in parts]),
        faults={name: fault for parsed in reversed(parts) for name, fault in parsed.faults.items()},
        rules=parts[0].rules,
        changes=stacked_changes(
            parts[0].names,
            [(parsed.rows, {each.change: each.bits for each in parsed.changes}) for parsed in parts],
        ),
        padding={name: width for parsed in parts for name, width in parsed.padding.items()},
        counters=frozenset.intersection(*(parsed.counters for parsed in parts)),
        notations=frozenset().union(*(parsed.notations for parsed in parts)),
        notices=tuple(notice for parsed in parts for notice in parsed.notices),
    )
