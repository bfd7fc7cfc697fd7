"""A table of the page as a CSV file."""

import base64
import csv
import io
from collections.abc import Collection, Iterator
from itertools import zip_longest
from typing import NamedTuple

from pcareport.render.grid import full_head
from pcareport.report.document import Cell, Column, Table, column
from pcareport.report.language import Language
from pcareport.report.markup import plain
from pcareport.text import escape_formula

# More digits in a large table would weigh more than the rest of the page.
_MOST_UNROUNDED_CELLS, _DIGITS_BEYOND = 1000, 7


class Download(NamedTuple):
    address: str
    is_excerpt: bool = False


def download(table: Table, language: Language, files: Collection[str]) -> Download:
    """The whole table. One that is too long to embed is the run's own file, if that is among `files`."""
    whole, stored = table.whole() or table, f"tables/{table.key}.csv"
    if whole.is_excerpt and stored in files:
        return Download(stored)
    content = base64.b64encode(table_as_csv(whole, language).encode()).decode()
    return Download(f"data:text/csv;base64,{content}", whole.is_excerpt)


def table_as_csv(table: Table, language: Language) -> str:
    """In the dialect that a spreadsheet of the report's language opens directly."""
    decimal, columns = language("format.decimal"), list(_with_names(table, language))
    digits = 15 if len(columns) * len(columns[0].cells) <= _MOST_UNROUNDED_CELLS else _DIGITS_BEYOND

    def written(cell: Cell) -> str:
        if cell.is_empty:
            return ""
        if cell.style == "text":
            return escape_formula(plain(str(cell.value)))
        return f"{float(cell.value):.{15 if cell.style == 'count' else digits}g}".replace(".", decimal)

    text = io.StringIO()
    writer = csv.writer(text, delimiter=";" if decimal == "," else ",")
    writer.writerow(escape_formula(full_head(each)) for each in columns)
    # Some columns, such as the eigenvalues of chance, end before a whole table does.
    writer.writerows(zip_longest(*(map(written, each.cells) for each in columns)))
    return "\ufeff" + text.getvalue()


def _with_names(table: Table, language: Language) -> Iterator[Column]:
    """A variable's wording is followed by its name, by which the table can be joined to the data."""
    for each in table.columns:
        yield each
        if each.names and each.names != tuple(cell.value for cell in each.cells):
            yield column(language("page.column_name"), each.names)
