"""The new rows in their order, and the batches of a series, against the baseline's limits."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress

import numpy as np
from matplotlib.axes import Axes

from pcareport.arrays import Mask, Vector
from pcareport.report.figures.axes import (
    BELOW_PANEL,
    Axis,
    as_chart,
    name_places,
    place_titles,
)
from pcareport.report.figures.distances import flag_entries
from pcareport.report.figures.labels import Labeller
from pcareport.report.figures.layout import Layout, figure
from pcareport.report.figures.legend import draw_legend, legend_size
from pcareport.report.figures.marks import (
    box_of,
    dots,
    levels,
    line,
    name_on_hover,
    point_look,
    write,
)
from pcareport.report.figures.palette import (
    MUTED,
    NEGATIVE,
    POSITIVE,
)
from pcareport.report.figures.typeface import shortened, text_width
from pcareport.report.language import Language
from pcareport.report.lettering import SIZE, SMALL

_HEIGHT = 92.0
_BETWEEN = 24.0
_COURSE_HEIGHT, _ABOVE_COURSE = 58.0, 19.0
_LONGEST_BATCH = 90.0
_NAMED = 3
_LINEAR_UP_TO = 12
"""Times the limit. Beyond that, one wild row would press all others onto the axis."""


@dataclass(frozen=True)
class Chart:
    title: str
    values: Vector
    limit: float

    def scaled(self) -> tuple[Axis, Vector]:
        """The axis, and the values as it shows them."""
        top = max(float(self.values.max()), self.limit)
        if top <= _LINEAR_UP_TO * self.limit:
            return Axis(0, 1.12 * top, self.title, steps=4), self.values
        shown = np.maximum(self.values, self.limit / 100)
        return Axis.around(np.append(shown, self.limit), self.title, 0.12, 4, logarithmic=True), shown


@figure("panels")
def control_charts(
    layout: Layout,
    places: Vector,
    labels: Sequence[str],
    charts: Sequence[Chart],
    *,
    title: str,
    names: Sequence[str],
    language: Language,
) -> None:
    entries = flag_entries(names, any((chart.values > chart.limit).any() for chart in charts))
    scaled, (size, opacity) = [chart.scaled() for chart in charts], point_look(len(places))
    left, right = max(y.room(language) for y, _ in scaled), legend_size(entries)[0]
    width, room = layout.at_least(left + 130 + right) - left - right, max(0.6, 0.015 * places[-1])
    layout.set_height(6 + len(charts) * (_HEIGHT + _BETWEEN) - _BETWEEN + BELOW_PANEL)
    for number, (chart, (y, heights)) in enumerate(zip(charts, scaled, strict=True)):
        x = Axis(1 - room, places[-1] + room, title if number == len(charts) - 1 else "", whole=True, steps=8)
        ax = layout.panel(left, 6 + number * (_HEIGHT + _BETWEEN), width, _HEIGHT)
        as_chart(layout, ax, x, y, language)
        levels(ax, [chart.limit], MUTED, 0.8, "dashed", gid="y limit")
        points, beyond = np.column_stack([places, heights]), heights > chart.limit
        dots(ax, points[~beyond], POSITIVE, size, alpha=opacity, clip_on=False, gid="rows")
        dots(ax, points[beyond], NEGATIVE, size + 0.4, "D", gid="flagged")
        name_on_hover(ax, points, labels)
        named = [row for row in np.argsort(-heights, kind="stable")[:_NAMED] if beyond[row]]
        labeller = Labeller(ax)
        labeller.avoid_points(points)
        labeller.label(points[named], [labels[row] for row in named], size=SMALL, reach=24)
        draw_legend(ax, () if number else entries)


@dataclass(frozen=True)
class Course:
    """One measure, by batch."""

    title: str
    unit: str
    values: Vector
    marked: Mask
    margins: Vector | None = None
    """Its limits on both sides of 0."""

    @property
    def axis(self) -> Axis:
        reach = [0, 1] if self.margins is None else np.concatenate([self.margins, -self.margins])
        return Axis.around(np.concatenate([self.values, reach]), self.unit, 0.1, 4)


@figure("panels")
def series_charts(
    layout: Layout,
    batches: Sequence[str],
    courses: Sequence[Course],
    *,
    title: str,
    legend: Sequence[str],
    language: Language,
) -> None:
    entries = flag_entries(legend, any(course.marked.any() for course in courses))
    places, size = np.arange(len(batches)), point_look(len(batches))[0]
    left, right = max(course.axis.room(language) for course in courses), legend_size(entries)[0]
    width = layout.at_least(left + 130 + right) - left - right
    layout.set_height(len(courses) * (_ABOVE_COURSE + _COURSE_HEIGHT) + BELOW_PANEL)
    for number, course in enumerate(courses):
        is_last = number == len(courses) - 1
        ax = layout.panel(
            left, _ABOVE_COURSE + number * (_ABOVE_COURSE + _COURSE_HEIGHT), width, _COURSE_HEIGHT
        )
        as_chart(
            layout, ax, Axis(-0.5, len(batches) - 0.5, title * is_last, whole=True), course.axis, language
        )
        place_titles(layout, ax, left)
        name_batches(ax, batches if is_last else ())
        write(
            ax, (0, 1), shortened(course.title, width, SIZE), shift=(0, 6), bold=True, transform=ax.transAxes
        )
        if course.margins is not None:
            edges = np.repeat(places, 2) + np.tile([-0.5, 0.5], len(places))
            for sign in (1, -1):
                steps = np.column_stack([edges, sign * np.repeat(course.margins, 2)])
                line(ax, steps[~np.isnan(steps[:, 1])], MUTED, 0.8, "dashed", gid="limits")
        points, is_known = np.column_stack([places, course.values]), ~np.isnan(course.values)
        line(ax, points[is_known], POSITIVE, 0.8, gid="curve")
        dots(ax, points[is_known & ~course.marked], POSITIVE, size, gid="batches")
        dots(ax, points[is_known & course.marked], NEGATIVE, size + 0.4, "D", gid="flagged")
        name_on_hover(ax, points[is_known], compress(batches, is_known))
        draw_legend(ax, () if number else entries)


def name_batches(ax: Axes, names: Sequence[str]) -> None:
    """Below the panel, as many evenly spaced names as fit. The newest is always among them."""
    width = float(np.ptp(box_of(ax)[:, 0]))
    # A span of dates or labels goes by its end.
    names = [shortened(name.rpartition(" – ")[2], min(width / 3, _LONGEST_BATCH), SMALL) for name in names]
    step = width / max(len(names), 1)
    widths = np.array([text_width(name, SMALL) for name in names])
    places = np.arange(len(names))[:: -math.ceil((widths.max(initial=0) + 6) / step)]
    name_places(ax, "bottom", places, [""] * len(places), SMALL, 5)
    ax.xaxis.set_tick_params("major", bottom=True, length=2.5)
    for place in places:
        # A name that would hang over the panel's end is moved in.
        shift = np.clip(
            0,
            widths[place] / 2 - (place + 0.5) * step - 14,
            (len(names) - place - 0.5) * step + 4 - widths[place] / 2,
        )
        write(
            ax,
            (place, 0),
            names[place],
            "center",
            shift=(shift, -9),
            size=SMALL,
            transform=ax.get_xaxis_transform(),
            gid="batch",
        )
