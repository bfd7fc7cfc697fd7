"""A user's table as CSV or as a workbook."""

import csv
from pathlib import Path

import pandas as pd

from pcareport.data.own_table import OwnColumn, OwnTable
from pcareport.errors import refuse
from pcareport.text import escape_formula

_MOST_ROWS, _MOST_COLUMNS, _MOST_CHARACTERS = 1_048_575, 16_384, 32_767


def write_csv(table: OwnTable, file: Path) -> None:
    """With the separator of the source. Excel takes a file for UTF-8 only if that has a byte order mark."""
    header = [escape_formula(column.name) for column in table.columns]
    cells = [_escaped(column) for column in table.columns]
    is_ascii = "".join(header).isascii() and all(texts.str.isascii().all() for texts in cells)
    with file.open("w", encoding="utf-8" if is_ascii else "utf-8-sig", newline="") as target:
        writer = csv.writer(target, delimiter=table.separator)
        writer.writerow(header)
        writer.writerows(zip(*(texts.tolist() for texts in cells), strict=True))


def _escaped(column: OwnColumn) -> "pd.Series[str]":
    text = column.text.fillna("")
    words = text[column.values.isna()]
    could_run = words[words.str.match(r"[-=+@']") & (words.str.len() > 1)]
    text.update(could_run.map(escape_formula))
    return text


def write_workbook(table: OwnTable, file: Path) -> None:
    import xlsxwriter

    longest = max(column.text.fillna("").str.len().max() for column in table.columns)
    if len(table.lines) > _MOST_ROWS or len(table.columns) > _MOST_COLUMNS or longest > _MOST_CHARACTERS:
        limits = (
            f"{_MOST_ROWS:,} rows, {_MOST_COLUMNS:,} columns and {_MOST_CHARACTERS:,} characters in a cell"
        )
        raise refuse(f"a workbook holds at most {limits}. Write a .csv file.", file=file.name)
    with xlsxwriter.Workbook(file, {"constant_memory": True}) as book:
        sheet = book.add_worksheet()
        sheet.freeze_panes(1, 0)
        # The prefix keeps `=1+1` text even after somebody edits the cell.
        as_text, head = (book.add_format({"quote_prefix": True, "bold": bold}) for bold in (False, True))
        day, moment = (book.add_format({"num_format": f"yyyy-mm-dd{time}"}) for time in ("", " hh:mm:ss"))
        for place, column in enumerate(table.columns):
            sheet.write_string(0, place, column.name, head)
            if column.values.dtype.kind == "M":
                sheet.set_column(place, place, 19)
        columns = [
            column.values.astype(object).where(column.values.notna(), column.text).tolist()
            for column in table.columns
        ]
        for row, cells in enumerate(zip(*columns, strict=True), 1):
            for place, cell in enumerate(cells):
                if isinstance(cell, str):
                    sheet.write_string(row, place, cell, as_text)
                elif isinstance(cell, pd.Timestamp):
                    sheet.write_datetime(row, place, cell, day if cell == cell.normalize() else moment)
                elif pd.notna(cell):
                    sheet.write_number(row, place, cell)
