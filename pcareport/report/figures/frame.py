"""A pair of axes on a sheet."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from pcareport.arrays import Matrix, Vector
from pcareport.report.figures.palette import FAINT, GRID, MUTED
from pcareport.report.figures.sheet import Sheet
from pcareport.report.language import Language
from pcareport.report.lettering import SMALL, shortened, text_width

BELOW_FRAME = 30.0
"""Room for the ticks and the title of the x axis."""


@dataclass(frozen=True)
class Axis:
    low: float
    high: float
    title: str = ""
    whole: bool = False
    """Ticks at whole numbers only."""
    steps: int = 6
    logarithmic: bool = False
    """Places on it are decimal logarithms."""

    @classmethod
    def around(cls, values: ArrayLike, title: str = "", margin: float = 0.07, steps: int = 6) -> "Axis":
        finite = np.extract(np.isfinite(values), values)
        low, high = (float(finite.min()), float(finite.max())) if finite.size else (0, 0)
        # Values that differ only by rounding leave no room for ticks.
        room = (abs(high) / 10 or 1) if math.isclose(low, high, rel_tol=1e-12) else margin * (high - low)
        return cls(low - room, high + room, title, steps=steps)

    @property
    def span(self) -> float:
        return self.high - self.low

    @cached_property
    def ticks(self) -> Vector:
        """At the finest round step that cuts the axis into `steps` parts at most, yet two at least."""
        least = self.span / self.steps * (1 - 1e-9)
        power = 10.0 ** math.floor(math.log10(least))
        sizes = [power * factor for factor in (0.1, 0.2, 0.5, 1, 2, 5, 10)]
        if (self.whole or self.logarithmic) and math.floor(self.high) > math.ceil(self.low):
            sizes = [max(1, size) for size in sizes]
        widest = next(size for size in sizes if size >= least)
        choices = (self._multiples(size) for size in reversed(sizes) if size <= widest)
        return next(ticks for ticks in choices if len(ticks) > 1)

    def _multiples(self, step: float) -> Vector:
        return step * np.arange(math.ceil(self.low / step - 1e-9), math.floor(self.high / step + 1e-9) + 1.0)

    def tick_labels(self, language: Language) -> list[str]:
        if self.logarithmic:
            return [language.compact(10**tick, 1) for tick in self.ticks]
        step = self.ticks[1] - self.ticks[0] if len(self.ticks) > 1 else self.span
        decimals = -int(np.floor(np.log10(step) + 1e-6))
        if -8 < decimals < 7:
            return [
                language.number(tick, 0 if abs(tick) < step / 2 else max(0, decimals)) for tick in self.ticks
            ]
        return [language.scientific(tick, 2) if abs(tick) > step / 2 else "0" for tick in self.ticks]

    def room(self, language: Language) -> float:
        """What ticks and title need to the left of a frame."""
        return 22 + max((text_width(label, SMALL) for label in self.tick_labels(language)), default=0)


@dataclass(frozen=True)
class Frame:
    sheet: Sheet
    x: Axis
    y: Axis
    left: float
    top: float
    width: float
    height: float
    overhang: float = 12.0

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def box(self) -> tuple[float, float, float, float]:
        return self.left, self.top, self.right, self.bottom

    def across(self, x: ArrayLike) -> Vector:
        return np.asarray(self.left + np.subtract(x, self.x.low) / self.x.span * self.width, float)

    def down(self, y: ArrayLike) -> Vector:
        return np.asarray(self.bottom - np.subtract(y, self.y.low) / self.y.span * self.height, float)

    def at(self, x: ArrayLike, y: ArrayLike) -> Matrix:
        """Data as points on the sheet."""
        points = np.empty((*np.broadcast(x, y).shape, 2))
        points[..., 0], points[..., 1] = self.across(x), self.down(y)
        return points

    def level(self, y: float) -> Matrix:
        return self.at([self.x.low, self.x.high], y)

    def plumb(self, x: float) -> Matrix:
        return self.at(x, [self.y.low, self.y.high])

    def draw_x_axis(self, language: Language) -> None:
        ticks = self.across(self.x.ticks)
        baseline = [(self.left, self.bottom), (self.right, self.bottom)]
        self.sheet.lines([baseline, *([(x, self.bottom), (x, self.bottom + 2.5)] for x in ticks)], MUTED, 0.5)
        # Neighbouring panels share a sheet, so no label reaches far beyond its own.
        free_from, free_to = self.left - self.overhang, min(self.right + self.overhang, self.sheet.width)
        for x, label in zip(ticks, self.x.tick_labels(language), strict=True):
            half = text_width(label, SMALL) / 2
            if free_from <= x - half and x + half <= free_to:
                self.sheet.text(x, self.bottom + 9, label, "center", size=SMALL, colour=MUTED)
                free_from = x + half + 3
        if self.x.title:
            title = shortened(self.x.title, self.width + 10)
            self.sheet.text(self.left + self.width / 2, self.bottom + 22, title, "center")

    def draw_axes(self, language: Language) -> None:
        """For a chart: a light grid behind, and no box."""
        self.sheet.lines(map(self.level, self.y.ticks), GRID, 0.4)
        self.draw_x_axis(language)
        self.draw_y_axis(language)

    def draw_map(self, language: Language) -> None:
        """For a map: a box, and a cross through the origin."""
        self.sheet.lines([self.level(0), self.plumb(0)], FAINT, 0.5, "dashed")
        self.sheet.lines([self.level(self.y.high), self.plumb(self.x.high)], MUTED, 0.5)
        self.draw_x_axis(language)
        self.draw_y_axis(language)

    def draw_y_axis(self, language: Language) -> None:
        ticks = self.down(self.y.ticks)
        marks = ([(self.left - 2.5, y), (self.left, y)] for y in ticks)
        self.sheet.lines([self.plumb(self.x.low), *marks], MUTED, 0.5)
        for y, label in zip(ticks, self.y.tick_labels(language), strict=True):
            self.sheet.text(self.left - 5, y, label, "right", size=SMALL, colour=MUTED)
        if self.y.title:
            x, y = self.left - self.y.room(language) + 6, self.top + self.height / 2
            self.sheet.text(x, y, shortened(self.y.title, self.height + 8), "center", upright=True)


def chart_frame(
    sheet: Sheet, x: Axis, y: Axis, language: Language, height: float, legend: float = 0
) -> Frame:
    """Axes across the sheet, but for a legend of that width on the right."""
    left = y.room(language)
    frame = Frame(sheet, x, y, left, 6, sheet.width - left - max(legend, 8), height)
    frame.draw_axes(language)
    return frame


def map_frame(
    sheet: Sheet, points: Matrix, titles: tuple[str, str], language: Language, legend: float = 0
) -> Frame:
    """Axes that hold the points and the origin, with one unit as long across as up."""
    most_height, least_side, label_room = 245.0, 170.0, np.array([30.0, 14.0])
    low, high = np.minimum(points.min(axis=0), 0), np.maximum(points.max(axis=0), 0)
    most = np.array([sheet.width - 46 - legend, most_height])
    per_unit = 1 / max(((high - low) / (most - 2 * label_room)).max(), np.finfo(float).tiny)
    width, height = np.maximum((high - low) * per_unit + 2 * label_room, least_side)
    x, y = (
        Axis(middle - side / per_unit / 2, middle + side / per_unit / 2, title, steps=round(side / 36))
        for middle, side, title in zip((low + high) / 2, (width, height), titles, strict=True)
    )
    left = (sheet.width - width - legend + y.room(language)) / 2
    frame = Frame(sheet, x, y, left, 6, width, height)
    frame.draw_map(language)
    return frame
