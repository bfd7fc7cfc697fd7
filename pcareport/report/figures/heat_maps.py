"""Correlation matrices as coloured cells."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from pcareport.arrays import Matrix
from pcareport.report.document import Picture
from pcareport.report.figures.legend import draw_colour_scale
from pcareport.report.figures.palette import AMOUNT, INK, MUTED, PAPER, SIGNED, shades
from pcareport.report.figures.sheet import WIDTH, Sheet
from pcareport.report.language import Language
from pcareport.report.lettering import SIZE, shortened, text_width

_GAP = 16.0
_LARGEST_CELL = 27.0
_CELL_FOR_NUMBERS = 17.0
_SMALLEST_PAIRED_CELL = 6.6
_LONGEST_NAME = 84.0


@dataclass(frozen=True)
class Panel:
    title: str
    matrix: Matrix
    limit: float = 1.0
    """The size that gets the strongest colour."""
    signed: bool = True


def heat_map_pair(panels: tuple[Panel, Panel], names: Sequence[str], language: Language) -> Picture:
    """Two symmetric matrices without their diagonals: side by side, or as the two triangles of one square."""
    count = len(names)
    names = [shortened(name, _LONGEST_NAME) for name in names]
    margin = max(map(text_width, names)) + 4
    cell = min((WIDTH - margin - _GAP) / 2 / count, _LARGEST_CELL)
    paired = cell >= _SMALLEST_PAIRED_CELL
    cell = cell if paired else min(290 / count, 10)
    size = min(SIZE, cell * 0.92)
    margin, side = max(text_width(name, size) for name in names) + 4, count * cell
    scale_width = min(side - 20, 110) if paired else 84
    left = (WIDTH + margin - (2 * side + _GAP if paired else side + _GAP + scale_width)) / 2
    upright = margin - 2 > cell
    below = margin if upright else 12
    top = 16 if paired else 2
    sheet = Sheet()
    rows, columns = np.indices((count, count))
    for number, panel in enumerate(panels):
        start = left + number * (side + _GAP) * paired
        shown = rows != columns if paired else (rows > columns, rows < columns)[number]
        _cells(sheet, panel, shown, (start, top), cell, names, language)
        if paired or not number:
            for place, name in enumerate(names):
                x, y = start + (place + 0.5) * cell, top + side + (3 if upright else 7)
                sheet.text(x, y, name, "right" if upright else "center", size=size, upright=upright)
        if paired:
            sheet.text(start + side / 2, 6, panel.title, "center", bold=True)
            _scale(
                sheet, panel, start + (side - scale_width) / 2, top + side + below + 6, scale_width, language
            )
        else:
            x, y = left + side + _GAP - 4, top + 8 + (1 - number) * 52
            sheet.shapes([np.add((x, y - 3.5), [(0, 0), (7, 7), (7 * number, 7 - 7 * number)])], MUTED)
            sheet.text(x + 10, y, panel.title, bold=True)
            _scale(sheet, panel, x + 4, y + 9, scale_width - 12, language)
    for place, name in enumerate(names):
        sheet.text(left - 3, top + (place + 0.5) * cell, name, "right", size=size)
    return sheet.finish(top + side + below + (25 if paired else 2))


def _cells(
    sheet: Sheet,
    panel: Panel,
    shown: np.ndarray,
    corner: tuple[float, float],
    cell: float,
    names: Sequence[str],
    language: Language,
) -> None:
    rows, columns = np.nonzero(shown)
    values = panel.matrix[rows, columns]
    centres = np.column_stack([columns + 0.5, rows + 0.5]) * cell + corner
    half = cell / 2 - min(0.5, cell / 30)
    colours = shades(SIGNED if panel.signed else AMOUNT, values, -panel.limit * panel.signed, panel.limit)
    sheet.bars(((x - half, x + half, y) for x, y in centres.tolist()), colours, 2 * half)
    if cell >= _CELL_FOR_NUMBERS:
        for (x, y), value in zip(centres, values, strict=True):
            colour = PAPER if abs(value) > 0.56 * panel.limit else INK
            sheet.text(x, y, language.r(value, 2), "center", size=min(7.5, cell / 2.8), colour=colour)
    else:
        # Thousands of cells share a few dozen rounded values.
        rounded = [round(value, language.digits) for value in values.tolist()]
        texts = {value: language.r(value) for value in set(rounded)}
        cells = zip(rows.tolist(), columns.tolist(), rounded, strict=True)
        sheet.name_on_hover(centres, (f"{names[i]}, {names[j]}: {texts[value]}" for i, j, value in cells))


def _scale(sheet: Sheet, panel: Panel, left: float, top: float, width: float, language: Language) -> None:
    marks = np.linspace(-panel.limit * panel.signed, panel.limit, 3)
    labels = [language.exact(round(mark, 6)) for mark in marks]
    draw_colour_scale(sheet, SIGNED if panel.signed else AMOUNT, labels, left, top, width)
