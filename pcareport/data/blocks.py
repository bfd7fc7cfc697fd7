"""Rows in memory: the pieces in which they were read, and the even blocks that the analysis works on."""

import operator
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, TypeVar

import numpy as np
import pandas as pd

from pcareport.arrays import Indices, Mask, Matrix, Vector, take_rows
from pcareport.data.parse.column_summary import Summary
from pcareport.workers.local import Workers
from pcareport.workers.task import Task, as_it_is

T = TypeVar("T")

BLOCK_CELLS = 2**19
"""The cells in a block: few enough to stay in the processor's cache."""
LEAST_BLOCK_ROWS = 2048


@dataclass
class Piece:
    rows: int
    load: Task[Matrix]
    """Gives the rows in column-major order. They are not to be changed."""
    summary: Summary | None = None
    """None until it has been computed."""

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
    return ((rows, Task(_assembled, runs, *parts)) for rows, parts in even_runs(pieces, size))


def even_runs(pieces: Sequence[Piece], size: int) -> Iterator[tuple[slice, list[Task[Matrix]]]]:
    """Runs of `size` rows, each as the parts of the pieces that it covers."""
    total, parts = sum(piece.rows for piece in pieces), list[Task[Any]]()
    for span, piece in spans(pieces):
        start = span.start
        while start < span.stop:
            block = slice(start - start % size, min(start - start % size + size, total))
            stop = min(span.stop, block.stop)
            parts.append(Task(operator.getitem, piece.load, slice(start - span.start, stop - span.start)))
            if stop == block.stop:
                yield block, parts
                parts = []
            start = stop


def _assembled(runs: Sequence[slice], *parts: Matrix) -> Matrix:
    widths = [parts[0][:, run].shape[1] for run in runs]
    block, left = np.empty((sum(map(len, parts)), sum(widths)), order="F"), 0
    for run, width in zip(runs, widths, strict=True):
        np.concatenate([part[:, run] for part in parts], out=block[:, left : (left := left + width)])
    block.flags.writeable = False
    return block


@dataclass(frozen=True)
class RowBlock:
    """Consecutive rows. Read-only, since the same arrays may serve every pass."""

    labels: pd.Index
    """Text, or whole numbers where rows are labelled by position."""
    values: Matrix
    """Rows by variables, finite or NaN for missing; in column-major order."""
    extras: pd.DataFrame
    """The columns in `Roles`, by position: float64, or text for groups and other categories."""

    def weights(self, column: str | None) -> Vector:
        return self.extras[column].to_numpy(float) if column else np.ones(len(self.values))


@dataclass(frozen=True)
class RowBlocks:
    """All rows, in blocks.

    The values stay with the workers; labels and extras are small, and are kept here.
    """

    values: Sequence[tuple[slice, Task[Matrix]]]
    """For each block, the rows that it covers and a task that gives its values.

    A small table is one block.
    """
    labels: pd.Index
    extras: pd.DataFrame
    workers: Workers = field(default_factory=Workers)

    @classmethod
    def of(cls, block: RowBlock) -> "RowBlocks":
        return cls([(slice(0, len(block.values)), Task(as_it_is, block.values))], block.labels, block.extras)

    @cached_property
    def tasks(self) -> list[tuple[slice, Task[RowBlock]]]:
        return [
            (rows, Task(RowBlock, self.labels[rows], values, self.extras.iloc[rows].reset_index(drop=True)))
            for rows, values in self.values
        ]

    def map(self, work: Callable[..., T], *arguments: Any) -> Iterator[T]:
        """Gives `work(block, *arguments)` for each block, computed by the worker that holds the block."""
        return self.workers.run(Task(work, block, *arguments) for _, block in self.tasks)

    @property
    def pieces(self) -> list[Piece]:
        return [Piece(span.stop - span.start, values) for span, values in self.values]

    def __call__(self) -> Iterator[RowBlock]:
        """Fetches the blocks into this process, one after the other."""
        return self.map(as_it_is)


def block_passes(
    pieces: Sequence[Piece],
    columns: Sequence[int],
    labels: pd.Index,
    extras: pd.DataFrame,
    workers: Workers | None = None,
) -> RowBlocks:
    # A block has to outweigh the variable-by-variable sums that are made of it.
    size = max(BLOCK_CELLS // len(columns), LEAST_BLOCK_ROWS, 4 * len(columns))
    values = list(even_blocks(pieces, size, np.array(columns)))
    if len(values) == 1:
        return RowBlocks.of(RowBlock(labels, values[0][1](), extras))
    return RowBlocks(values, labels, extras, workers or Workers())
