"""A table's cells as text, set so that decimal marks line up and the columns fit a page."""

import math
import re
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

import numpy as np

from pcareport.report.document import Cell, Column, Table
from pcareport.report.language import Language
from pcareport.report.lettering import text_width
from pcareport.report.markup import plain
from pcareport.report.paper import WIDTH

# In points, as in print.css.
TABLE_TYPE = 8.5
CELL_PADDING = 9.0

_WRAPPED_TEXT_WIDTH = 120.0
_WIDEST_SPREAD = 42.0
_TEXT_INDENT = 8.0
_DIGIT_SPACE, _MARK_SPACE = "\u2007", "\u2008"


@dataclass(frozen=True)
class SetColumn:
    column: Column
    texts: tuple[str, ...]

    @cached_property
    def widths(self) -> tuple[float, float]:
        """The least that it needs, and what it takes unbroken. Heads and text wrap; numbers do not."""
        column = self.column
        shown = zip(self.texts, column.cells, strict=True)
        cells = max((text_width(text, TABLE_TYPE, cell.strong) for text, cell in shown), default=0)
        word = max(text_width(word, TABLE_TYPE) for word in column.head.split(" "))
        least = max(
            min(word, _WRAPPED_TEXT_WIDTH), min(cells, _WRAPPED_TEXT_WIDTH) if column.is_text else cells
        )
        whole = max(cells, text_width(column.head, TABLE_TYPE))
        padding = CELL_PADDING + 1 + _TEXT_INDENT * column.is_text
        return least + padding, whole + padding


@dataclass(frozen=True)
class Grid:
    """A table, or the part of one that fits a page."""

    columns: tuple[SetColumn, ...]

    @property
    def groups(self) -> list[tuple[str, int]]:
        """The spanning heads with their widths; none if no column has one."""
        spans = [(head, len(list(run))) for head, run in groupby(each.column.group for each in self.columns)]
        return spans if any(head for head, _ in spans) else []

    @property
    def least_width(self) -> float:
        """On a narrow screen, where the other text wraps harder than the row labels."""
        labels, *others = (each.widths[0] for each in self.columns)
        return labels + sum(min(width, 75) for width in others)

    @property
    def widths(self) -> list[float]:
        """On a page. Spare room unwraps text, then evens out the columns, then parts them a little."""
        least, whole = np.transpose([each.widths for each in self.columns])
        is_text = np.array([each.column.is_text for each in self.columns])
        even = np.where(is_text, whole, np.maximum(whole, whole[~is_text].max(initial=0)))
        widths = least
        for wish in (np.where(is_text, whole, least), whole, even, even + _WIDEST_SPREAD):
            wanted = wish - widths
            widths = widths + wanted * np.clip((WIDTH - widths.sum()) / (wanted.sum() or 1), 0, 1)
        return list(widths)

    @cached_property
    def rows(self) -> list[tuple[tuple[Cell, str], ...]]:
        return list(
            zip(*(zip(each.column.cells, each.texts, strict=True) for each in self.columns), strict=True)
        )


def set_table(table: Table, language: Language) -> Grid:
    return Grid(tuple(SetColumn(column, _aligned(column, language)) for column in table.columns))


def page_grids(table: Table, language: Language) -> list[Grid]:
    return page_parts(set_table(table, language))


def page_parts(grid: Grid) -> list[Grid]:
    """Parts that fit the page, each with the row labels. A typesetter would cut off the rest unasked."""
    labels, *others = grid.columns
    room = WIDTH - labels.widths[0]
    needed = sum(each.widths[0] for each in others)
    # Parts of equal width, so that no single column is left over.
    share = needed / max(1, math.ceil(needed / room))
    parts: list[list[SetColumn]] = [[]]
    used = 0.0
    for each in others:
        if parts[-1] and (used + each.widths[0] > room or used >= share):
            parts.append([])
            used = 0.0
        parts[-1].append(each)
        used += each.widths[0]
    return [Grid((labels, *part)) for part in parts]


def full_head(column: Column) -> str:
    """A column's head together with its spanning head, for formats with one row of heads."""
    return plain(f"{column.group}: {column.head}" if column.group else column.head)


def _aligned(column: Column, language: Language) -> tuple[str, ...]:
    texts = tuple(cell.shown(language) for cell in column.cells)
    if column.is_text:
        return texts
    fraction = re.compile(rf"{re.escape(language('format.decimal'))}\d+")
    tails = [len(found[0]) if (found := fraction.search(text)) else 0 for text in texts]
    longest = max(tails, default=0)
    blank = _MARK_SPACE + _DIGIT_SPACE * longest
    return tuple(text and text + blank[tail:longest] for text, tail in zip(texts, tails, strict=True))
