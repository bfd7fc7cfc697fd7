"""Variables and rows in the plane of two components."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from pcareport.arrays import Indices, Matrix, Vector
from pcareport.report.document import Picture
from pcareport.report.figures.frame import BELOW_FRAME, Frame, map_frame
from pcareport.report.figures.labels import Labeller
from pcareport.report.figures.legend import GAP, Entry, draw_colour_scale, draw_legend, legend_width
from pcareport.report.figures.palette import (
    ACCENT,
    EMPHASIS,
    FAINT,
    INK,
    MUTED,
    NEGATIVE,
    POSITIVE,
    category,
    shades,
)
from pcareport.report.figures.sheet import Dash, Sheet
from pcareport.report.language import Language
from pcareport.report.lettering import SMALL, text_width

ALL_NAMED_UP_TO = 60
OUTERMOST_NAMED = 10

_NAMED_IN_BIPLOT = 40
_TURN = np.linspace(0, 2 * np.pi, 73)
_CIRCLE = np.column_stack([np.cos(_TURN), np.sin(_TURN)])
# The squared radius that holds 95% of a bivariate normal distribution.
_COVERAGE = -2 * np.log(0.05)
_SCALE_WIDTH = 70.0


@dataclass(frozen=True)
class Points:
    xy: Matrix = field(default_factory=lambda: np.empty((0, 2)))
    names: Sequence[str] = ()


@dataclass(frozen=True)
class Category:
    """The rows of one group or cluster."""

    name: str
    members: Indices
    centre: Vector | None = None
    covariance: Matrix | None = None

    @property
    def ellipse(self) -> Matrix:
        if self.centre is None or self.covariance is None:
            return np.empty((0, 2))
        variances, axes = np.linalg.eigh(self.covariance)
        return np.asarray(self.centre + _CIRCLE * np.sqrt(_COVERAGE * variances.clip(0)) @ axes.T)


def variable_map(
    arrows: Points,
    contributions: Vector,
    supplementary: Points,
    *,
    circle: bool,
    titles: tuple[str, str],
    scale_title: str,
    language: Language,
) -> Picture:
    sheet = Sheet()
    legend = GAP + 4 + max(_SCALE_WIDTH + 8, text_width(scale_title))
    extent = np.vstack([arrows.xy, supplementary.xy, _CIRCLE * circle])
    frame = map_frame(sheet, extent, titles, language, legend)
    if circle:
        sheet.lines([frame.at(*_CIRCLE.T)], FAINT, 0.6)
    labeller = Labeller(sheet, frame.box)
    top = float(contributions.max())
    _draw_arrows(frame, labeller, arrows, shades(EMPHASIS, contributions, 0, top))
    _draw_arrows(frame, labeller, supplementary, [NEGATIVE] * len(supplementary.xy), "dashed")
    _name_arrows(frame, labeller, arrows, INK)
    _name_arrows(frame, labeller, supplementary, NEGATIVE)
    left = frame.right + GAP + 4
    sheet.text(left, frame.top + 5, scale_title)
    draw_colour_scale(sheet, EMPHASIS, ["0", language.percent1(top)], left, frame.top + 14, _SCALE_WIDTH - 6)
    return sheet.finish(frame.bottom + BELOW_FRAME)


def row_map(
    rows: Points,
    categories: Sequence[Category],
    *,
    titles: tuple[str, str],
    language: Language,
    arrows: Points | None = None,
    supplementary: Points | None = None,
) -> Picture:
    """Rows as points; with arrows, a biplot, in which only short row labels find room."""
    supplementary = supplementary or Points()
    entries = [Entry(each.name, *category(number)) for number, each in enumerate(categories)]
    extent = [rows.xy, supplementary.xy, (arrows or Points()).xy, *(each.ellipse for each in categories)]
    sheet = Sheet()
    frame = map_frame(sheet, np.vstack(extent), titles, language, legend_width(entries))
    points = frame.at(*rows.xy.T)
    _draw_rows(frame, points, categories, FAINT if arrows else POSITIVE)
    sheet.name_on_hover(points, rows.names)
    labeller = Labeller(sheet, frame.box)
    if arrows is None or len(points) <= 300:
        labeller.avoid_points(points)
    if arrows:
        _draw_arrows(frame, labeller, arrows, [INK if categories else POSITIVE] * len(arrows.xy))
        _draw_arrows(frame, labeller, supplementary, [NEGATIVE] * len(supplementary.xy), "dashed")
        _name_arrows(frame, labeller, arrows, INK)
        _name_arrows(frame, labeller, supplementary, NEGATIVE)
    named = np.argsort(-np.hypot(*rows.xy.T), kind="stable")
    if arrows:
        is_sparse = len(named) <= _NAMED_IN_BIPLOT and max(map(len, rows.names)) <= 4
        named, size, reach = named[: len(named) * is_sparse], 6.0, 6
    else:
        named, size, reach = named if len(named) <= ALL_NAMED_UP_TO else named[:OUTERMOST_NAMED], SMALL, 24
    labeller.label(points[named], [rows.names[row] for row in named], size=size, colour=MUTED, reach=reach)
    end = draw_legend(sheet, entries, frame.right, frame.top)
    return sheet.finish(max(frame.bottom + BELOW_FRAME, end))


def rotation_map(
    before: Matrix, after: Points, *, titles: tuple[str, str], names: tuple[str, str], language: Language
) -> Picture:
    """Each variable's loadings before and after the rotation, joined by a line."""
    entries = [Entry(names[0], MUTED, "o", hollow=True), Entry(names[1], ACCENT, "o")]
    sheet = Sheet()
    frame = map_frame(sheet, np.vstack([before, after.xy]), titles, language, legend_width(entries))
    starts, ends = frame.at(*before.T), frame.at(*after.xy.T)
    sheet.lines(np.stack([starts, ends], axis=1), MUTED, 0.7, "dotted")
    sheet.dots(starts, MUTED, 3.8, hollow=True)
    sheet.dots(ends, ACCENT, 5)
    sheet.name_on_hover(np.vstack([starts, ends]), [*after.names, *after.names])
    labeller = Labeller(sheet, frame.box)
    labeller.avoid_points(np.vstack([starts, ends, ends]))
    _name_arrows(frame, labeller, after, INK)
    draw_legend(sheet, entries, frame.right, frame.top)
    return sheet.finish(frame.bottom + BELOW_FRAME)


def point_look(count: int) -> tuple[float, float]:
    """Size and opacity, so that a crowd of points shows its density."""
    if count <= 120:
        return 4.2, 0.9
    return (3.2, 0.65) if count <= 800 else (2.3, 0.42)


def _draw_rows(frame: Frame, points: Matrix, categories: Sequence[Category], colour: str) -> None:
    sheet = frame.sheet
    size, opacity = point_look(len(points))
    others = np.ones(len(points), bool)
    for each in categories:
        others[each.members] = False
    sheet.dots(points[others], FAINT if categories else colour, size, opacity=opacity)
    for number, each in enumerate(categories):
        colour, marker = category(number)
        sheet.dots(points[each.members], colour, size, marker, opacity=opacity)
    for number, each in enumerate(categories):
        colour, marker = category(number)
        if len(each.ellipse):
            sheet.lines([frame.at(*each.ellipse.T)], colour, 0.9)
        if each.centre is not None:
            sheet.dots(frame.at(*each.centre), colour, 7.5, marker, hollow=True)


def _draw_arrows(
    frame: Frame, labeller: Labeller, arrows: Points, colours: Sequence[str], dash: Dash = "solid"
) -> None:
    origin, tips = frame.at(0, 0), frame.at(*arrows.xy.T)
    for tip, colour in zip(tips, colours, strict=True):
        frame.sheet.arrow(origin, tip, colour, 0.85, dash)
        labeller.avoid_line(origin, tip)
    frame.sheet.name_on_hover(tips, arrows.names)


def _name_arrows(frame: Frame, labeller: Labeller, arrows: Points, colour: str) -> None:
    longest = np.argsort(-np.hypot(*arrows.xy.T), kind="stable")
    tips, names = frame.at(*arrows.xy[longest].T), [arrows.names[each] for each in longest]
    labeller.label(tips, names, away_from=frame.at(0, 0), colour=colour, size=7.5)
