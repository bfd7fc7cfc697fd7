"""Finds cells far from a sheet's table before calamine does, which would fill all the space in between."""

import re
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from functools import reduce
from pathlib import Path
from string import ascii_uppercase

import numpy as np

from pcareport.data.readers.sheet_view import overlapping_parts, sheet_members

ALWAYS_SPANNED_CELLS = 4_000_000
MOST_SPAN_PER_TABLE = 10

_DECLARED_END = re.compile(rb'dimension ref="\w+:([A-Z]{1,3})(\d{1,7})"')
_FILLED_CELL = re.compile(rb'c (?:[^<>]* )?r="([A-Z]{1,3})(\d{1,7})"[^<>/]*>\s*<[^/]')
_ROWS_REPEATED = re.compile(rb'[^>]*rows-repeated="(\d{1,9})"')
_COLUMNS_REPEATED = re.compile(rb'columns-repeated="(\d{1,9})"')


@dataclass(frozen=True)
class _FilledRows:
    """Consecutive rows that are alike."""

    last: int
    width: int
    """Up to the last cell with a value."""
    count: int = 1


def stray_in_excel(path: Path, sheet: str) -> str | None:
    """The address of a cell that makes an .xlsx sheet many times as large as its table."""
    if not zipfile.is_zipfile(path):
        return None
    with zipfile.ZipFile(path) as book:
        for member in sheet_members(book, sheet):
            with book.open(member) as stream:
                end = _DECLARED_END.search(stream.read(2**12))
            # The declared size includes cells that are only formatted, so a large one proves nothing.
            if end and _column_number(end[1]) * int(end[2]) <= ALWAYS_SPANNED_CELLS:
                continue
            cells = (cell for part in overlapping_parts(book, member) for cell in _FILLED_CELL.findall(part))
            ends = {row: column for column, row in cells}
            return _stray([_FilledRows(int(row), _column_number(column)) for row, column in ends.items()])
    return None


def stray_in_open_document(path: Path) -> str | None:
    """The same for any sheet of an .ods file, since they are all loaded at once."""
    if not zipfile.is_zipfile(path):
        return None
    with zipfile.ZipFile(path) as book:
        sheets = book.read("content.xml").split(b"</table:table>") if "content.xml" in book.namelist() else []
    return next(filter(None, (_stray(list(_open_document_rows(sheet))) for sheet in sheets)), None)


def _open_document_rows(sheet: bytes) -> Iterator[_FilledRows]:
    last = 0
    for row in re.split(rb"<table:table-row(?=[ >])", sheet)[1:]:
        repeated = _ROWS_REPEATED.match(row)
        last += (count := int(repeated[1]) if repeated else 1)
        if (value := row.rfind(b"value-type=")) >= 0:
            cells = row[: row.find(b">", value)]
            width = cells.count(b"<table:table-cell") + cells.count(b"<table:covered-table-cell")
            yield _FilledRows(last, width + sum(int(n) - 1 for n in _COLUMNS_REPEATED.findall(cells)), count)


def _stray(rows: list[_FilledRows]) -> str | None:
    if not rows:
        return None
    lowest, widest = max(rows, key=lambda row: row.last), max(rows, key=lambda row: row.width)
    height, width = sum(row.count for row in rows), float(np.median([row.width for row in rows]))
    if lowest.last * widest.width <= max(ALWAYS_SPANNED_CELLS, MOST_SPAN_PER_TABLE * height * width):
        return None
    farthest = lowest if lowest.last * width > widest.width * height else widest
    return f"{_column_letters(farthest.width)}{farthest.last}"


def _column_number(letters: bytes) -> int:
    return reduce(lambda number, letter: 26 * number + letter - ord("A") + 1, letters, 0)


def _column_letters(number: int) -> str:
    return _column_letters((number - 1) // 26) + ascii_uppercase[(number - 1) % 26] if number > 0 else ""
