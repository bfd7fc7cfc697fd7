"""Correlation matrices as coloured cells."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import Colormap

from pcareport.arrays import Mask, Matrix
from pcareport.report.figures.axes import (
    name_places,
    show_sides,
)
from pcareport.report.figures.layout import Layout, figure
from pcareport.report.figures.legend import draw_colour_scale
from pcareport.report.figures.marks import (
    dots,
    levels,
    lines,
    name_on_hover,
    plumbs,
    shifted,
    write,
)
from pcareport.report.figures.palette import (
    INK,
    MUTED,
    PAPER,
    legible_on,
    palette,
)
from pcareport.report.figures.typeface import shortened, text_width, zoom
from pcareport.report.language import Language
from pcareport.report.lettering import SIZE

_GAP = 16.0
_LARGEST_CELL = 27.0
_CELL_ALONE = 18.0
_CELL_FOR_NUMBERS = 17.0
_SMALLEST_PAIRED_CELL = 6.6
_LONGEST_NAME = 84.0
_SCALE = 84.0
# Markers for the lower and the upper half of a square. An outline ends where it starts.
_TRIANGLES = ([(-1, 1), (1, -1), (-1, -1), (-1, 1)], [(-1, 1), (1, -1), (1, 1), (-1, 1)])


@dataclass(frozen=True)
class Panel:
    title: str
    matrix: Matrix
    limit: float = 1.0
    """The size that gets the strongest colour."""
    signed: bool = True

    @property
    def low(self) -> float:
        return -self.limit if self.signed else 0

    @property
    def scale(self) -> Colormap:
        return palette().signed if self.signed else palette().amount


@figure("panels")
def heat_maps(layout: Layout, panels: Sequence[Panel], names: Sequence[str], language: Language) -> None:
    """One or two symmetric matrices without their diagonals: side by side, or as a triangle each."""
    count = len(names)
    names = [shortened(name, _LONGEST_NAME) for name in names]
    margin = max(map(text_width, names)) + 4
    width = layout.at_least(margin + _GAP + _SCALE + min(count * _SMALLEST_PAIRED_CELL, 200))
    cell = min((width - margin - _GAP) / 2 / count, _LARGEST_CELL)
    is_alone = len(panels) == 1
    paired = cell >= _SMALLEST_PAIRED_CELL and not is_alone
    room = min(290, width - margin - _GAP - _SCALE) / count
    cell = cell if paired else min(room, _CELL_ALONE if is_alone else 10)
    size = min(SIZE, cell * 0.92)
    margin, side = max(text_width(name, size) for name in names) + 4, count * cell
    left = (width + margin - side - _GAP - (side if paired else _SCALE)) / 2
    upright = margin - 2 > cell
    top, below = 16 if paired else 2, margin if upright else 12
    layout.set_height(top + side + below + (25 if paired else 2))
    rows, columns = np.indices((count, count))
    for number, panel in enumerate(panels):
        start = left + number * (side + _GAP) * paired
        if paired or not number:
            ax = layout.panel(start, top, side, side)
            ax.set(xlim=(-0.5, count - 0.5), ylim=(count - 0.5, -0.5))
            name_places(ax, "bottom", range(count), names, size, 3 if upright else 4, upright)
            name_places(ax, "left", range(0 if number else count), () if number else names, size, 3)
            show_sides(ax)
        shown = rows != columns if paired else (rows > columns, rows < columns)[number]
        _draw_cells(ax, panel, shown, cell, names, language)
        if paired:
            ax.set_title(panel.title, pad=7.2 * zoom())
            length = min(side - 20, 110)
            key = layout.panel(start + (side - length) / 2, top + side + below + 6, length, 6)
        else:
            key = layout.panel(left + side + _GAP, top + 17 + (len(panels) - 1 - number) * 52, _SCALE - 12, 6)
            dots(
                key,
                [(0, 1)],
                MUTED,
                7,
                _TRIANGLES[number],
                transform=shifted(key, key.transAxes, (0, 9)),
                clip_on=False,
            )
            write(key, (0, 1), panel.title, shift=(6, 9), bold=True, transform=key.transAxes)
        marks = np.linspace(panel.low, panel.limit, 3)
        draw_colour_scale(key, panel.scale, {mark: language.exact(round(mark, 6)) for mark in marks})


def _draw_cells(
    ax: Axes, panel: Panel, shown: Mask, cell: float, names: Sequence[str], language: Language
) -> None:
    edges = np.arange(len(names) + 1) - 0.5
    mesh = ax.pcolormesh(
        edges,
        edges,
        np.ma.masked_array(panel.matrix, ~shown),
        cmap=panel.scale,
        vmin=panel.low,
        vmax=panel.limit,
        gid="cells",
    )
    gap = min(1, cell / 15)
    levels(ax, edges[1:-1], PAPER, gap)
    plumbs(ax, edges[1:-1], PAPER, gap)
    rows, columns = np.nonzero(shown)
    values, centres = panel.matrix[rows, columns], np.column_stack([columns, rows]).astype(float)
    if cell >= _CELL_FOR_NUMBERS:
        for centre, value, fill in zip(centres, values, mesh.to_rgba(values), strict=True):
            ink, size = legible_on(tuple(fill)), min(7.5, cell / 2.8)
            write(ax, centre, language.r(value, 2), "center", size=size, ink=ink, gid="value")
        return
    # Thousands of cells share a few dozen rounded values.
    rounded = [round(value, language.digits) for value in values.tolist()]
    texts = {value: language.r(value) for value in set(rounded)}
    cells = zip(rows.tolist(), columns.tolist(), rounded, strict=True)
    name_on_hover(ax, centres, (f"{names[i]}, {names[j]}: {texts[value]}" for i, j, value in cells))
    if palette().is_grey:
        lines(ax, centres[np.less(rounded, 0), None] + [(-0.2, 0), (0.2, 0)], INK, 0.5, gid="minus signs")
