"""Runs of rows as they were read, and the even blocks that are made of them."""

import operator
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from pcareport.arrays import Indices, Mask, Matrix, Vector, take_rows
from pcareport.workers.task import Task


@dataclass(frozen=True)
class Summary:
    """Of each column's numbers; `low` and `high` are NaN where it has none."""

    count: Indices
    total: Vector
    low: Vector
    high: Vector


def summarize(values: Matrix) -> Summary:
    # Infinite cells are refused later, if their column is used.
    with np.errstate(invalid="ignore", over="ignore"):
        count, total = np.full(values.shape[1], len(values)), values.sum(axis=0)
        gappy = np.isnan(total)
        is_missing = np.isnan(values[:, gappy])
        count[gappy] -= is_missing.sum(axis=0)
        total[gappy] = np.where(is_missing, 0, values[:, gappy]).sum(axis=0)
    low, high = (extreme.reduce(values, axis=0, initial=np.nan) for extreme in (np.fmin, np.fmax))
    return Summary(count, total, low, high)


def merge(parts: Sequence[Summary]) -> Summary:
    with np.errstate(invalid="ignore", over="ignore"):
        total = np.sum([part.total for part in parts], axis=0)
    return Summary(
        np.sum([part.count for part in parts], axis=0),
        total,
        np.fmin.reduce([part.low for part in parts]),
        np.fmax.reduce([part.high for part in parts]),
    )


@dataclass
class Piece:
    rows: int
    load: Task[Matrix]
    """Gives the rows in column-major order. They are not to be changed."""
    summary: Summary | None = None
    """Once it is known."""

    def select(self, keep: Mask) -> "Piece":
        if keep.all():
            return self
        return Piece(int(keep.sum()), Task(take_rows, self.load, Task(np.flatnonzero, keep)))


def spans(pieces: Iterable[Piece]) -> Iterator[tuple[slice, Piece]]:
    """Each piece with the rows that it covers."""
    start = 0
    for piece in pieces:
        yield slice(start, start + piece.rows), piece
        start += piece.rows


def even_blocks(
    pieces: Sequence[Piece], size: int, columns: Indices | None = None
) -> Iterator[tuple[slice, Task[Matrix]]]:
    """Some or all columns in blocks of `size` rows, so that no result depends on how the file was read."""
    runs = [slice(None)]
    if columns is not None:
        # Neighbouring columns are copied together, without an indexed copy in between.
        runs = [
            slice(run[0], run[-1] + 1) for run in np.split(columns, np.flatnonzero(np.diff(columns) != 1) + 1)
        ]
    total, parts = sum(piece.rows for piece in pieces), []
    for span, piece in spans(pieces):
        start = span.start
        while start < span.stop:
            block = slice(start - start % size, min(start - start % size + size, total))
            stop = min(span.stop, block.stop)
            parts.append(Task(operator.getitem, piece.load, slice(start - span.start, stop - span.start)))
            if stop == block.stop:
                yield block, Task(_assembled, runs, *parts)
                parts = []
            start = stop


def _assembled(runs: Sequence[slice], *parts: Matrix) -> Matrix:
    widths = [parts[0][:, run].shape[1] for run in runs]
    block, left = np.empty((sum(map(len, parts)), sum(widths)), order="F"), 0
    for run, width in zip(runs, widths, strict=True):
        np.concatenate([part[:, run] for part in parts], out=block[:, left : (left := left + width)])
    block.flags.writeable = False
    return block
