"""Finds cells far from a sheet's table before calamine does, which would fill all the space in between."""

import io
import re
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import reduce
from pathlib import Path
from string import ascii_uppercase

import numpy as np

from pcareport.data.readers.sheet_view import is_packed, overlapping_parts, sheet_members

ALWAYS_SPANNED_CELLS = 4_000_000
MOST_SPAN_PER_TABLE = 10

_BINARY_CELL_BYTES = 18
_LAST_FILLED_CELL = re.compile(rb'(?s).*c (?:[^<>]* )?r="([A-Z]{1,3})(\d{1,7})"[^<>/]*>\s*<[^/]')
_ROWS_REPEATED = re.compile(rb'[^>]*rows-repeated="(\d{1,9})"')
_COLUMNS_REPEATED = re.compile(rb'columns-repeated="(\d{1,9})"')


@dataclass(frozen=True)
class _FilledRows:
    """Consecutive rows that are alike."""

    last: int
    width: int
    """Up to the last cell with a value."""
    count: int = 1


def stray_in_sheet(path: Path, sheet: str) -> str | None:
    """The address of a cell that makes a sheet of .xlsx or .xlsb many times as large as its table."""
    if not is_packed(path):
        return None
    # pyxlsb stumbles over a record that is cut short, and calamine then says what is wrong.
    with zipfile.ZipFile(path) as book, suppress(TypeError):
        for member in sheet_members(book, sheet):
            widths = (_binary_widths if member.endswith(".bin") else _xml_widths)(book, member)
            return _stray([_FilledRows(*row) for row in widths.items()])
    return None


def stray_in_book(path: Path) -> str | None:
    """The same for any sheet of an .ods or .xls file, since they are all loaded at once."""
    sheets = _open_document_sheets(path) if is_packed(path) else _old_excel_sheets(path)
    return next(filter(None, map(_stray, sheets)), None)


def _xml_widths(book: zipfile.ZipFile, member: str) -> dict[int, int]:
    """By row. The size that the sheet declares is no guide, since some programs understate it."""
    rows = (row for part in overlapping_parts(book, member) for row in part.split(b"row>"))
    ends = filter(None, map(_LAST_FILLED_CELL.match, rows))
    return {int(end[2]): _column_number(end[1]) for end in ends}


def _binary_widths(book: zipfile.ZipFile, member: str) -> dict[int, int]:
    """By row. This reader is slow, so it stops at once if the sheet's bytes are enough to fill its size."""
    from pyxlsb import BIFF12Reader, biff12

    widths, row = {}, 0
    fillable = book.getinfo(member).file_size * MOST_SPAN_PER_TABLE // _BINARY_CELL_BYTES
    with book.open(member) as stream:
        for kind, record in BIFF12Reader(stream):
            if kind == biff12.DIMENSION and 1 < (record.r + record.h) * (record.c + record.w) <= fillable:
                break
            if kind == biff12.ROW:
                row = record.r + 1
            elif getattr(record, "v", None) is not None:
                widths[row] = record.c + 1
    return widths


def _old_excel_sheets(path: Path) -> Iterator[list[_FilledRows]]:
    import xlrd

    # It is stricter than calamine, which may still read the file, and fails in many ways.
    with suppress(Exception), xlrd.open_workbook(path, io.StringIO(), ragged_rows=True) as book:
        for sheet in book.sheets():
            yield [_FilledRows(row + 1, width) for row in range(sheet.nrows) if (width := sheet.row_len(row))]


def _open_document_sheets(path: Path) -> Iterator[list[_FilledRows]]:
    with zipfile.ZipFile(path) as book:
        sheets = book.read("content.xml").split(b"</table:table>") if "content.xml" in book.namelist() else []
    return (list(_open_document_rows(sheet)) for sheet in sheets)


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
