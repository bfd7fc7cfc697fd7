"""Tells the separator of a text file from its first lines."""

import csv
import itertools
import re
import statistics
from collections.abc import Sequence

import numpy as np

ONE_COLUMN = "\x1f"
"""A separator that no cell holds."""
_MOST_JUDGED = 1_000
_SEPARATORS = ";\t,| "


def is_number(cell: str) -> bool:
    """Whether a cell has only the characters of a number."""
    return bool(re.fullmatch(r"[-+\d.,eE ]+", cell))


def detect_separator(lines: Sequence[str]) -> str:
    """The separator under which the table starts earliest, and then the one that gives most numbers.

    A sentence that is the same in every row splits as evenly as the table does, but the header does not.
    """
    fits = {mark: fit for mark in _SEPARATORS if (fit := _fit(lines, mark))}
    return min(fits, key=fits.__getitem__) if fits else _of_uneven_rows(lines)


def _fit(lines: Sequence[str], separator: str) -> tuple[int, float] | None:
    """Where the rows of one width start, and their share of cells that are no numbers, if they are most."""
    rows = [next(csv.reader([line], delimiter=separator, skipinitialspace=True)) for line in lines]
    width = statistics.mode(map(len, reversed(rows))) if rows else 0
    # A header may be one cell short.
    runs = itertools.groupby(range(len(rows)), lambda row: max(width - 1, 2) <= len(rows[row]) <= width)
    run = max((list(run) for is_even, run in runs if is_even), key=len, default=[])
    if 2 * len(run) <= len(rows):
        return None
    cells = [cell for row in run[-3:] for cell in rows[row][:_MOST_JUDGED]]
    if separator == " " and 2 * sum(cell.endswith((",", ";")) for cell in cells) >= len(cells):
        return None  # the spaces only follow the separator
    return run[0], 1 - sum(map(is_number, cells)) / len(cells)


def _of_uneven_rows(lines: Sequence[str]) -> str:
    import clevercsv

    # From the end, where no title is, and few cells, since the detector looks at each.
    count = max(4, int(np.searchsorted(np.cumsum([len(line) for line in reversed(lines)]), 4000)))
    # With all digits alike, it meets few different cells even in a very wide table.
    sample = re.sub("[0-9]", "1", "\n".join(lines[-count:]))
    dialect = clevercsv.Detector().detect(sample, list(_SEPARATORS), method="consistency")
    return str(dialect.delimiter) if dialect and dialect.delimiter else ONE_COLUMN
