"""Keys to a figure's colours and marks."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from pcareport.report.figures.palette import MUTED, Scale
from pcareport.report.figures.sheet import Dash, Sheet
from pcareport.report.lettering import SMALL, shortened, text_width

_SAMPLE = 20.0
_LONGEST = 125.0
GAP = 12.0
"""Between a frame and its legend."""


@dataclass(frozen=True)
class Entry:
    text: str
    colour: str
    marker: str | None = None
    dash: Dash | None = None
    hollow: bool = False


def legend_width(entries: Sequence[Entry]) -> float:
    widths = [min(text_width(entry.text), _LONGEST) for entry in entries]
    return GAP + _SAMPLE + max(widths) + 3 if widths else 0


def draw_legend(sheet: Sheet, entries: Sequence[Entry], right_of: float, top: float) -> float:
    """Returns where the legend ends."""
    left, line_height = right_of + GAP, 12
    for row, entry in enumerate(entries):
        y = top + 5 + row * line_height
        if entry.dash:
            sheet.lines([[(left, y), (left + _SAMPLE - 4, y)]], entry.colour, 1.1, entry.dash)
        if entry.marker:
            sheet.dots([(left + _SAMPLE / 2 - 2, y)], entry.colour, 4.6, entry.marker, hollow=entry.hollow)
        sheet.text(left + _SAMPLE, y, shortened(entry.text, _LONGEST))
    return top + len(entries) * line_height


def draw_colour_scale(
    sheet: Sheet, scale: Scale, labels: Sequence[str], left: float, top: float, width: float
) -> None:
    """A level strip from the lowest colour to the highest, with labels spread evenly below it."""
    edges = np.linspace(left, left + width, len(scale) + 1)
    spans = [(start, min(end + 0.3, edges[-1]), top + 3) for start, end in pairwise(edges)]
    sheet.bars(spans, scale, 6)
    for x, label in zip(np.linspace(left, left + width, len(labels)), labels, strict=True):
        sheet.text(x, top + 13, label, "center", size=SMALL, colour=MUTED)
