"""What a map shows beside its rows: arrows, named points and centroids."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

import numpy as np
from matplotlib.axes import Axes

from pcareport.arrays import Matrix
from pcareport.report.figures.labels import Labeller
from pcareport.report.figures.legend import Entry
from pcareport.report.figures.marks import Dash, arrows, dots, name_on_hover
from pcareport.report.figures.palette import ACCENT, INK, NEGATIVE, POSITIVE

Mark = Literal["arrows", "points", "term_arrows", "centroids", "supplementary_arrows"]


@dataclass(frozen=True)
class Points:
    xy: Matrix = field(default_factory=lambda: np.empty((0, 2)))
    names: Sequence[str] = ()


@dataclass(frozen=True)
class Layer:
    """Variables are `arrows` or `points`; numeric terms are `term_arrows`, and levels `centroids`."""

    mark: Mark
    points: Points
    meaning: str = ""
    """For the legend; without it the layer has no entry."""
    most_named: int | None = None
    """Names only the first so many. Otherwise all are named that find room, the outermost first."""
    origin: tuple[float, ...] = (0, 0)
    """Where its arrows start."""


@dataclass(frozen=True)
class _Look:
    gid: str
    ink: str
    """Where no groups need the colours."""
    size: float
    """The width of an arrow, or the size of a marker."""
    dash: Dash | None = None
    marker: str | None = None
    is_bold: bool = False


# Names are placed in this order, so that the few which explain the map find room before the many.
_LOOKS: dict[Mark, _Look] = {
    "term_arrows": _Look("terms", ACCENT, 1.5, "solid", is_bold=True),
    "centroids": _Look("centroids", ACCENT, 7, marker="X", is_bold=True),
    "supplementary_arrows": _Look("supplementary", NEGATIVE, 0.85, "dashed"),
    "arrows": _Look("arrows", POSITIVE, 0.85, "solid"),
    "points": _Look("variables", POSITIVE, 4.4, marker="P"),
}
_TYPE_SIZE = 7.5
# A point among many is lost at the end of a long leader, whereas an arrow leads the eye to its name.
_REACH_OF_POINTS, _REACH_OF_FEW, _FEW_POINTS = 24, 58, 30


def layer_entries(layers: Sequence[Layer], *, in_colour: bool) -> list[Entry]:
    looks = ((layer.meaning, _LOOKS[layer.mark]) for layer in layers if layer.meaning and layer.points.names)
    return [
        Entry(text, look.ink if in_colour else INK, look.marker, look.dash, arrow=look.dash and look.size)
        for text, look in looks
    ]


def draw_layers(ax: Axes, labeller: Labeller, layers: Sequence[Layer], *, in_colour: bool) -> None:
    """Without colour they are told apart by their marks, and leave all colours to the groups."""
    for layer in layers:
        look = _LOOKS[layer.mark]
        draw_layer(ax, labeller, layer, [look.ink if in_colour else INK])
    for mark, look in _LOOKS.items():
        for layer in layers:
            if layer.mark == mark:
                name_layer(labeller, layer, look.ink if in_colour and mark != "arrows" else INK)


def draw_layer(ax: Axes, labeller: Labeller, layer: Layer, inks: Sequence[str]) -> None:
    """Arrows may have an ink each."""
    look, xy = _LOOKS[layer.mark], layer.points.xy
    if look.dash:
        arrows(ax, layer.origin, xy, inks, look.size, look.dash, gid=look.gid)
        for tip in xy:
            labeller.avoid_line([layer.origin, tip])
    else:
        dots(ax, xy, inks[0], look.size, look.marker or "o", gid=look.gid)
    labeller.avoid_points(xy, look.size)
    name_on_hover(ax, xy, layer.points.names)


def name_layer(labeller: Labeller, layer: Layer, ink: str) -> None:
    look, xy = _LOOKS[layer.mark], layer.points.xy
    named = (
        outermost_first(xy - layer.origin)
        if layer.most_named is None
        else np.arange(len(xy))[: layer.most_named]
    )
    reach = _REACH_OF_FEW if len(xy) <= _FEW_POINTS else _REACH_OF_POINTS
    labeller.label(
        xy[named],
        [layer.points.names[each] for each in named],
        away_from=layer.origin if look.dash else None,
        ink=ink,
        size=_TYPE_SIZE,
        bold=look.is_bold,
        reach=reach if layer.mark == "points" else np.inf,
    )


def outermost_first(xy: Matrix) -> np.ndarray:
    return np.argsort(-np.hypot(*xy.T), kind="stable")
