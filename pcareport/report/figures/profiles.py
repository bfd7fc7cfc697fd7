"""Spectra, loadings and coefficients as curves, for variables that lie along a scale such as wavelength."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from pcareport.arrays import Indices, Matrix
from pcareport.report.figures.axes import (
    Axis,
    scale_y,
    show_sides,
)
from pcareport.report.figures.bars import Series
from pcareport.report.figures.layout import Layout, figure
from pcareport.report.figures.marks import (
    levels,
    line,
    lines,
    name_on_hover,
    write,
)
from pcareport.report.figures.palette import (
    FAINT,
    POSITIVE,
    colour,
)
from pcareport.report.figures.typeface import shortened, size_of, text_width
from pcareport.report.language import Language
from pcareport.spec.kind import numbers_in

_GAP = 9.0
_NAMED = 7
_MOST_POINTS = 1200
_MOST_HOTSPOTS = 120


@figure("panels")
def profile_panels(
    layout: Layout, names: Sequence[str], series: Sequence[Series], language: Language
) -> None:
    """A panel for each series, one above the other, with the variables in their order."""
    height = float(np.clip(150 / len(series) - _GAP, 40, 80))
    places = _spaced(len(names), _MOST_POINTS)
    scales = [Axis.around([0, *_extent(each)], steps=3) for each in series]
    titles = [shortened(each.title, 100) for each in series]
    left = max(y.room(language) for y in scales) - 12
    right = max(text_width(title, bold=True) for title in titles) + 8
    width = layout.at_least(left + 190 + right) - left - right
    layout.set_height(4 + len(series) * (height + _GAP) - _GAP + 15)
    for number, (each, y, title) in enumerate(zip(series, scales, titles, strict=True)):
        ax = layout.panel(left, 4 + number * (height + _GAP), width, height)
        ax.set_xlim(0, len(names) - 1)
        scale_y(ax, y, language)
        if each.intervals is not None:
            _band(ax, places, each.intervals)
        levels(ax, [0], FAINT, 0.5)
        points = np.column_stack([places, each.values[places]])
        line(ax, points, POSITIVE, 0.9, gid="curve")
        stride = len(places) // _MOST_HOTSPOTS + 1
        name_on_hover(ax, points[::stride], (names[place] for place in places[::stride]))
        write(ax, (1, 0.5), title, shift=(6, 0), bold=True, transform=ax.transAxes, gid="head")
        if number < len(series) - 1:
            ax.xaxis.set_visible(False)
            show_sides(ax, "left")
    _name_ticks(ax, names, width)


@dataclass(frozen=True)
class Curves:
    title: str
    names: Sequence[str]
    values: Matrix
    """A row for each curve."""
    band: Matrix | None = None
    """For each variable, its lower and upper end."""


@figure("panels")
def curve_panels(layout: Layout, panels: Sequence[Curves], language: Language) -> None:
    """One above the other, each with its own variables, since a transform may drop some."""
    height, above, below = 90.0, 14.0 * (len(panels) > 1) + 4, 17.0
    drawn = (np.append(each.values, () if each.band is None else each.band) for each in panels)
    scales = [Axis.around(values[np.isfinite(values)], steps=4) for values in drawn]
    left = max(y.room(language) for y in scales) - 12
    width = layout.at_least(left + 230) - left - 8
    layout.set_height(len(panels) * (above + height + below))
    for number, (each, y) in enumerate(zip(panels, scales, strict=True)):
        ax = layout.panel(left, above + number * (above + height + below), width, height)
        ax.set_xlim(0, len(each.names) - 1)
        scale_y(ax, y, language)
        places = _spaced(len(each.names), _MOST_POINTS)
        if each.band is not None:
            _band(ax, places, each.band)
        courses = np.stack(np.broadcast_arrays(places, each.values[:, places]), axis=2)
        lines(ax, courses, POSITIVE, 0.3 if len(courses) > 1 else 0.9, gid="curves")
        if len(panels) > 1:
            write(ax, (0, 1), each.title, shift=(0, 9), bold=True, transform=ax.transAxes, gid="head")
        _name_ticks(ax, each.names, width)


def _spaced(count: int, most: int) -> Indices:
    return np.unique(np.linspace(0, count - 1, most).round().astype(np.intp))


def _band(ax: Axes, places: Indices, ends: Matrix) -> None:
    low, high = ends[places].T
    ax.fill_between(places, low, high, color=colour(POSITIVE), alpha=0.2, linewidth=0, gid="intervals")


def _name_ticks(ax: Axes, names: Sequence[str], width: float) -> None:
    ticks = _round_places(names)
    if len(ticks) < 3:
        ticks = np.linspace(0, len(names) - 1, 2 * _NAMED + 1)[1::2].round().astype(np.intp)
    size = size_of("xtick.labelsize")
    ax.set_xticks(ticks, [shortened(names[place], width / _NAMED - 4, size) for place in ticks])
    show_sides(ax, "left", "bottom")


def _round_places(names: Sequence[str]) -> Indices:
    """Those of the names nearest to round numbers; none if their labels would lack room."""
    numbers = numbers_in(names)
    if len(numbers) < len(names) or len(set(np.sign(np.diff(numbers)))) != 1:
        return np.zeros(0, np.intp)
    wanted = np.asarray(MaxNLocator(_NAMED, steps=[1, 2, 5, 10]).tick_values(min(numbers), max(numbers)))
    places = np.unique(np.abs(np.subtract.outer(wanted, numbers)).argmin(axis=1))
    room = (len(names) - 1) / _NAMED
    places = places[(places >= room / 2) & (places <= len(names) - 1 - room / 2)]
    return places if np.all(np.diff(places) >= np.floor(room)) else places[:0]


def _extent(series: Series) -> tuple[float, float]:
    drawn = series.values if series.intervals is None else np.append(series.values, series.intervals)
    return float(drawn.min()), float(drawn.max())
