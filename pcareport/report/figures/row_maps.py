"""Rows in the plane of two axes, with their groups and whatever else belongs in that plane."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import cycle
from typing import get_args

import numpy as np
from matplotlib.axes import Axes

from pcareport.arrays import Indices, Matrix, Vector
from pcareport.report.figures.axes import map_panel
from pcareport.report.figures.labels import Labeller
from pcareport.report.figures.layers import Layer, Points, draw_layers, layer_entries, outermost_first
from pcareport.report.figures.layout import Layout, figure
from pcareport.report.figures.legend import Entry, draw_legend, legend_size, titled
from pcareport.report.figures.marks import Dash, arrows, dots, line, name_on_hover, point_look
from pcareport.report.figures.palette import FAINT, MUTED, POSITIVE, palette
from pcareport.report.language import Language
from pcareport.report.lettering import SMALL

ALL_NAMED_UP_TO = 60
OUTERMOST_NAMED = 10

_NAMED_AMONG_LAYERS = 40
_CENTRE_SIZE = 7.5
_MOST_BOLD_PATHS = 8
_LONE_SHAPES, _OPEN_SHAPES = "o^vs*D<", "^sD"
"""For a grouping without colours. Small discs and squares look alike, so every second shape is open."""


@dataclass(frozen=True)
class Category:
    """The rows of one group or cluster."""

    name: str
    members: Indices
    centre: Vector | None = None
    outline: Matrix = field(default_factory=lambda: np.empty((0, 2)))
    """A closed line, such as an ellipse or a hull."""


@dataclass(frozen=True)
class Grouping:
    title: str = ""
    categories: Sequence[Category] = ()


@dataclass(frozen=True)
class Path:
    """Places in the order of time. Those with a name show it."""

    places: Points
    category: int | None = None
    """Its place among the categories that the colours show."""


@dataclass(frozen=True)
class Marking:
    """How a map tells its rows apart. Without `shapes`, the shapes repeat what the colours say."""

    colours: Grouping = Grouping()
    shapes: Grouping = Grouping()
    paths: Sequence[Path] = ()


@figure("map")
def row_map(
    layout: Layout,
    rows: Points,
    marking: Marking,
    layers: Sequence[Layer] = (),
    *,
    titles: tuple[str, str],
    language: Language,
    rows_meaning: str = "",
    names_outermost: bool = True,
) -> None:
    """Rows as points; with layers, a biplot or triplot. `rows_meaning` is the legend's word for the rows."""
    categories = marking.colours.categories
    is_plain = not categories
    has_variables = any(layer.mark in ("arrows", "points") for layer in layers)
    ink = POSITIVE if is_plain and not (has_variables or marking.paths) else FAINT
    looks = _looks(marking)
    marks = layer_entries(layers, in_colour=is_plain)
    legend = titled(
        (marking.colours.title, looks),
        (marking.shapes.title, _shapes(marking)),
        ("", [Entry(rows_meaning, ink, "o"), *marks] if marks and rows_meaning and is_plain else marks),
    )
    extent = [
        rows.xy,
        *(layer.points.xy for layer in layers),
        *(each.outline for each in categories),
        *(each.centre for each in categories if each.centre is not None),
        *(path.places.xy for path in marking.paths),
    ]
    ax = map_panel(layout, np.vstack(extent), titles, language, legend_size(legend))
    labeller = Labeller(ax)
    _draw_rows(ax, labeller, rows, marking, looks, ink)
    _draw_outlines(ax, labeller, categories, looks)
    _draw_paths(ax, labeller, marking.paths, looks)
    draw_layers(ax, labeller, layers, in_colour=is_plain)
    if marking.paths:
        _name_paths(labeller, marking.paths)
    elif names_outermost or len(rows.xy) <= ALL_NAMED_UP_TO:
        _name_rows(labeller, rows, has_variables)
    draw_legend(ax, legend)


def _looks(marking: Marking) -> list[Entry]:
    categories = marking.colours.categories
    has_lines = bool(marking.paths) or any(len(each.outline) for each in categories)
    dashes = cycle(get_args(Dash) if palette().is_grey and has_lines else [None])
    return [
        Entry(each.name, ink, "o" if marking.shapes.categories else marker, dash)
        for each, (ink, marker), dash in zip(
            categories, palette().categories(len(categories)), dashes, strict=False
        )
    ]


def _shapes(marking: Marking) -> list[Entry]:
    return [
        Entry(each.name, MUTED, shape, hollow=shape in _OPEN_SHAPES)
        for each, shape in zip(marking.shapes.categories, _LONE_SHAPES, strict=False)
    ]


def _draw_rows(
    ax: Axes, labeller: Labeller, rows: Points, marking: Marking, looks: Sequence[Entry], ink: str
) -> None:
    """`ink` is for the rows that belong to no category."""
    size, opacity = point_look(len(rows.xy))
    if marking.paths:
        size, opacity = min(size, 3.2), min(opacity, 0.45)
    # Shapes need more room than colours to be told apart.
    size *= 1.25 if marking.shapes.categories else 1
    places = np.full(len(rows.xy), -1)
    markers = np.full(len(rows.xy), "." if marking.shapes.categories else "o")
    for place, (each, look) in enumerate(zip(marking.colours.categories, looks, strict=True)):
        places[each.members] = place
        if not marking.shapes.categories:
            markers[each.members] = look.marker
    for each, shape in zip(marking.shapes.categories, _LONE_SHAPES, strict=False):
        markers[each.members] = shape
    for place, colour in enumerate([ink, *(look.colour for look in looks)], -1):
        for marker in np.unique(markers[places == place]).tolist():
            xy = rows.xy[(places == place) & (markers == marker)]
            gid = "rows" if place < 0 else "members"
            if marking.shapes.categories and marker in _OPEN_SHAPES:
                # Thin outlines would fade if they were as transparent as the discs.
                alpha = opacity**0.5
                dots(ax, xy, colour, size, marker, hollow=True, markerfacecolor="none", alpha=alpha, gid=gid)
            else:
                dots(ax, xy, colour, size, marker, alpha=opacity, gid=gid)
    labeller.avoid_points(rows.xy, size)
    name_on_hover(ax, rows.xy, rows.names)


def _draw_outlines(
    ax: Axes, labeller: Labeller, categories: Sequence[Category], looks: Sequence[Entry]
) -> None:
    for each, look in zip(categories, looks, strict=True):
        if len(each.outline):
            line(ax, each.outline, look.colour, 0.9, look.dash or "solid", gid="outline")
            labeller.avoid_line(each.outline)
        if each.centre is not None:
            dots(ax, each.centre, look.colour, _CENTRE_SIZE, look.marker or "o", hollow=True, gid="centre")
            labeller.avoid_points(each.centre[None], _CENTRE_SIZE + 1)


def _draw_paths(ax: Axes, labeller: Labeller, paths: Sequence[Path], looks: Sequence[Entry]) -> None:
    """The paths of one colour make one line with gaps, and each ends in an arrow."""
    width = 1.1 if len(paths) <= _MOST_BOLD_PATHS else 0.6
    for place in dict.fromkeys(path.category for path in paths):
        look = Entry("", MUTED) if place is None else looks[place]
        courses = [path.places.xy for path in paths if path.category == place]
        gaps = [np.vstack([course[:-1], [np.nan, np.nan]]) for course in courses]
        line(ax, np.vstack(gaps), look.colour, width, look.dash or "solid", gid="paths")
        tails, tips = (np.array([course[end] for course in courses]) for end in (-2, -1))
        arrows(ax, tails, tips, [look.colour], width, look.dash or "solid", gid="path ends")
        if len(paths) <= _MOST_BOLD_PATHS:
            places = np.vstack([course[:-1] for course in courses])
            dots(ax, places, look.colour, 3.6, look.marker or "o", gid="path places")
            for course in courses:
                labeller.avoid_line(course)
        labeller.avoid_points(np.vstack(courses), 3.6)


def _name_paths(labeller: Labeller, paths: Sequence[Path]) -> None:
    for path in paths:
        named = [place for place, name in enumerate(path.places.names) if name]
        texts = [path.places.names[each] for each in named]
        labeller.label(path.places.xy[named], texts, size=SMALL, reach=17)


def are_named_among_layers(rows: Points) -> bool:
    """Among the names of variables, only a few short ones find room."""
    return len(rows.names) <= _NAMED_AMONG_LAYERS and max(map(len, rows.names)) <= 4


def _name_rows(labeller: Labeller, rows: Points, has_variables: bool) -> None:
    named = outermost_first(rows.xy - rows.xy.mean(axis=0))
    if has_variables:
        named, size, reach = named[: len(named) * are_named_among_layers(rows)], 6.0, 7
    else:
        named, size, reach = named if len(named) <= ALL_NAMED_UP_TO else named[:OUTERMOST_NAMED], SMALL, 24
    labeller.label(rows.xy[named], [rows.names[row] for row in named], size=size, ink=MUTED, reach=reach)
