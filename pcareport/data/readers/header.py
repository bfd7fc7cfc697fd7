"""Finds the table in a text file or a sheet: its header below any titles, and its column names."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from pcareport.arrays import Indices, Mask, Matrix, Vector
from pcareport.data.parse.numbers import Form, matches, parse_columns, without_stars
from pcareport.data.readers.cells import cell_text, grid_chunk
from pcareport.data.readers.source_table import check_width
from pcareport.data.readers.stacked_header import (
    are_ambiguous,
    is_from_surveymonkey,
    item_names,
    joined_names,
)
from pcareport.errors import refuse
from pcareport.results import Notice
from pcareport.spec.dataset import DatasetSpec

MOST_ROWS = 200
MOST_DISTANCES = 5_000
"""The rows of a matrix of distances."""
MOST_CELLS = 50_000
OFFICE_MARK = r"^ *(: ?[a-z]{0,3}|[-–x/…]|\.{2,3}|-?\d[\d.,]* [bcdefnprsuz]{1,3}) *$"
"""What statistical offices write for a value that they lack, and a number with their flags, like `12.3 p`."""

Row = tuple[int, list[Any]]
"""A row that is not blank: its line number and its cells."""


@dataclass(frozen=True)
class Header:
    cells: list[str]
    body: int
    """The place of the first row below it."""
    notices: tuple[Notice, ...] = ()


@dataclass(frozen=True)
class Head:
    """The first rows of a grid, as far as they tell where the table is."""

    parts: Indices
    """For each row, a number that rises after every empty row, and so tells the parts of the grid apart."""
    values: Matrix
    is_word: Mask
    is_marked: Mask
    """The words that stand for a number, or hold one."""

    @classmethod
    def of(cls, rows: Sequence[Row], is_matrix: bool = False) -> "Head":
        widths = np.maximum.accumulate([len(cells) for _, cells in rows[:MOST_ROWS]])
        sizes = widths * np.arange(1, len(widths) + 1)
        rows = rows[: min(int(np.searchsorted(sizes, MOST_CELLS)) + 5, MOST_ROWS)]
        width, lines = max(len(cells) for _, cells in rows), [line for line, _ in rows]
        padded = [cells + [""] * (width - len(cells)) for _, cells in rows]
        chunk = grid_chunk(padded, lines, range(width), is_text=False)
        text = without_stars(chunk.text) if is_matrix else chunk.text
        numbers, forms = parse_columns(text, chunk.numbers.shape)
        ends = [line + sum(cell.count("\n") for cell in cells if type(cell) is str) for line, cells in rows]
        parts = np.cumsum(np.subtract(lines, [0, *ends[:-1]]) > 1)
        is_marked = matches(text, OFFICE_MARK).reshape(forms.shape, order="F")
        return cls(
            parts, np.where(forms & Form.NUMBER, numbers, chunk.numbers), forms == Form.TEXT, is_marked
        )

    @property
    def numeric_columns(self) -> Mask:
        """Which columns hold numbers, judged on the later half of the numbers, which no preamble reaches."""
        is_number = ~np.isnan(self.values)
        so_far = np.cumsum(is_number.sum(axis=1))
        body = slice(int(np.searchsorted(so_far, so_far[-1] / 2)), None)
        words = (self.is_word & ~self.is_marked)[body].sum(axis=0)
        return np.asarray(is_number[body].sum(axis=0) >= np.maximum(words, 1))


def find_header(rows: Sequence[Row], file: str, options: DatasetSpec, is_below_text: bool = False) -> Header:
    """`is_below_text` says that the reader has already left out lines above these rows."""
    if not rows:
        raise refuse("is empty. Check that it was saved completely.", file=file)
    check_width(max(len(cells) for _, cells in rows[:MOST_ROWS]), file)
    if isinstance(options.header_row, int):
        place = next((place for place, row in enumerate(rows) if row[0] == options.header_row), None)
        if place is None:
            raise refuse(f"{file} has no names on line {options.header_row}.", key=("dataset", "header_row"))
        return Header([cell_text(cell) for cell in rows[place][1]], place + 1)
    two = [list(map(cell_text, cells)) for _, cells in rows[:2]]
    if len(rows) > 2 and options.header_row != "none" and is_from_surveymonkey(*two):
        joined = Notice("header_rows", {"file": file, "first": rows[0][0], "last": rows[1][0]})
        return Header(item_names(*two), 2, (joined,))
    head = Head.of(rows, options.is_square)
    if options.layout == "distance" and (bare := _without_names(rows, head)):
        return bare
    # Journals number the columns of a matrix. Below the first row, 1, 2 and 3 can also be distances.
    top = head.values[: 5 if options.is_matrix else int(options.is_square)]
    numbered = [place for place, row in enumerate(top) if _counts(row)]
    place, is_header = (numbered[0], True) if numbered else _first_row(head)
    details = {"reason": "above", "file": file, "unit": "row", "line": rows[place][0]}
    notices = (Notice("lines_skipped", details),) if place or is_below_text else ()
    if options.header_row == "none" or (options.is_square and not is_header):
        is_filled = (head.is_word | ~np.isnan(head.values)).any(axis=0)
        if options.is_square:  # the first rows of a triangle look like titles
            place, notices = int(np.argmax(~np.isnan(head.values).all(axis=1))), ()
        width = max(len(cells) for _, cells in rows) if options.is_square else len(rows[place][1])
        first = int(is_filled.argmax())
        first += bool(options.is_square and head.is_word[place:, first].all())
        return Header([""] * first + [f"V{number}" for number in range(1, width - first + 1)], place, notices)
    if not is_header:
        line = rows[place][0]
        remedy = (
            f"Add a row of names, or set dataset.header_row: to {line} if these are the names, or to none."
        )
        raise refuse(
            f"the table starts with numbers where its column names should be. {remedy}", file=file, line=line
        )
    header = Header([cell_text(cell) for cell in rows[place][1]], place + 1, notices)
    return header if options.is_square else _with_further_rows(header, rows, head, file)


def _without_names(rows: Sequence[Row], head: Head) -> Header | None:
    """A header for distances that start at once, or below their count as PHYLIP and mothur write them."""
    is_number = ~np.isnan(head.values)
    sizes = (is_number | head.is_word).sum(axis=1)
    start = int(len(sizes) > 3 and sizes[0] == is_number[0].sum() == 1 and head.is_word[1].any())
    steps = np.diff(sizes[start:][:5])
    is_triangle = len(steps) > 1 and sizes[start] <= 2 and (steps == 1).all()
    if not (is_triangle or (start and is_number[1].any())) or head.is_word[start].sum() > 1:
        return None
    is_labelled = head.is_word[start:, 0].all() or (start and sizes[start] == 1)
    # The head of a long triangle does not show its width. Spare columns are dropped later.
    width = (
        max(len(cells) for _, cells in rows) if len(rows) < 100 else max(len(rows[-1][1]), MOST_DISTANCES + 1)
    )
    return Header(
        [""] * bool(is_labelled) + [f"V{number + 1}" for number in range(width - bool(is_labelled))], start
    )


def _with_further_rows(header: Header, rows: Sequence[Row], head: Head, file: str) -> Header:
    """Joins the rows above and below a header to it, where it does not tell the columns apart by itself."""
    numeric, is_number = head.numeric_columns, ~np.isnan(head.values)
    is_filled, top, end = is_number | head.is_word, header.body - 1, header.body
    has_label = np.asarray(is_filled[:, : numeric.argmax()].any(axis=1))
    is_year = (head.values >= 1900) & (head.values <= 2100) & (head.values == np.trunc(head.values))
    are_years = np.asarray(~has_label & has_label[-1] & is_year[:, numeric].all(axis=1))
    has_words = (head.is_word & ~head.is_marked)[:, numeric].any(axis=1)
    is_heading = np.asarray(has_words & ~is_number[:, numeric].any(axis=1))
    while end < len(is_filled) - 1 and (is_heading[end] or are_years[end]):
        end += 1
    if not (are_ambiguous(header.cells, numeric) or are_years[header.body : end].any()):
        return header
    while top and head.parts[top - 1] == head.parts[top] and is_filled[top - 1, 1:][numeric[1:]].any():
        top -= 1
    width = len(header.cells)
    grid = [([*map(cell_text, cells), *[""] * width])[:width] for _, cells in rows[top:end]]
    names = joined_names(grid, numeric)
    if end - top == 1 or are_ambiguous(names, numeric):
        return header
    above = [replace(each, details={**each.details, "line": rows[top][0]}) for each in header.notices if top]
    details = {"file": file, "first": rows[top][0], "last": rows[end - 1][0]}
    return Header(names, end, (*above, Notice("header_rows", details)))


def _counts(row: Vector) -> bool:
    numbers = row[~np.isnan(row)]
    return len(numbers) > 2 and np.array_equal(numbers, np.arange(len(numbers)) + 1)


def _first_row(head: Head) -> tuple[int, bool]:
    """Where the table starts, and whether that row holds names."""
    is_number, numeric = ~np.isnan(head.values), head.numeric_columns
    is_filled = is_number | head.is_word
    if not numeric.any():
        return _first_row_of_text(is_filled, head.parts), True
    half = numeric.sum() / 2
    numbers = is_number[:, numeric].sum(axis=1)
    first_data = int(np.argmax(numbers > min(half, numbers.max() - 1)))
    # The first column may go without a name, and so may the last one when R leaves that name out.
    needs_name = numeric.copy()
    needs_name[is_filled[first_data:].any(axis=0).argmax()] &= numeric.sum() == 1
    named = (is_filled[:first_data] & needs_name).sum(axis=1) * (head.is_word[:first_data].any(axis=1))
    if first_data and named.max() >= needs_name.sum() / 2:
        # Of equally full rows the first is the header and the next holds units, unless a gap parts them.
        best = np.flatnonzero(named == named.max())
        best = best[head.parts[best] == head.parts[best[-1]]]
        fullest = is_filled[best].sum(axis=1)
        place = (
            int(best[np.argmax(fullest >= fullest.max() - 1)])
            if needs_name.sum() > 1
            else int(best[fullest.argmax()])
        )
        if named.max() > needs_name.sum() / 2 or not _are_names(head, first_data):
            return place, True
    return first_data, _are_names(head, first_data)


def _first_row_of_text(is_filled: Mask, parts: Indices) -> int:
    """The first of the fullest rows, or the one just above if it lacks only the name of the row labels."""
    sizes = is_filled.sum(axis=1)
    place = int(sizes.argmax())
    if not place or parts[place - 1] != parts[place] or sizes[place - 1] != sizes[place] - 1:
        return place
    # R may leave out that cell altogether, which in a narrow table cannot be told from a title.
    has_empty_corner = not is_filled[place - 1, is_filled[place].argmax()]
    return place - int(has_empty_corner or sizes[place] > 3)


def _are_names(head: Head, row: int) -> bool:
    """Whether a row that is mostly numbers, such as years or wavelengths, can only be a header."""
    values, below, numeric = head.values[row], head.values[row + 1 :], head.numeric_columns
    has_cells_below = (head.is_word[row + 1 :] | ~np.isnan(below)).any(axis=0)
    if not has_cells_below.any() or (head.is_word[row] & numeric).sum() > 1:
        return True
    first = int(has_cells_below.argmax())
    is_compared = ~np.isnan(values) & ~np.isnan(below).all(axis=0)
    names, below = values[is_compared], below[:, is_compared]
    if len(names) < 2:
        return bool(head.is_word[row, first] and numeric[first])
    with np.errstate(invalid="ignore", over="ignore"):
        steps, steps_below = np.diff(names), np.diff(below, axis=1)
        is_ordered = bool((steps > 0).all() or (steps < 0).all())
        low, high = np.nanmin(below, axis=0), np.nanmax(below, axis=0)
        is_far = (np.abs(names - (low + high) / 2) > 2 * (high - low)).mean() > 0.5 and len(below) > 3
        is_alone = not (np.sign(steps_below) == np.sign(steps[0])).all(axis=1).any()
    # Above row labels a header has a word, or nothing at all.
    has_corner = np.isnan(values[first]) and (head.is_word[row, first] == numeric[first])
    if has_corner and (is_ordered or not numeric[first]):
        return True
    is_counting = len(names) > 2 and (steps == 1).all() and names[0] in (0, 1)
    return is_ordered and bool(is_far or (is_alone and (is_counting or len(names) > 8)))
