"""Colours that colour-blind readers can tell apart. No figure relies on colour alone."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import ArrayLike, NDArray

from pcareport.arrays import Indices, Vector

Scale = tuple[str, ...]
"""Colours in even steps, from the lowest value's to the highest's."""

INK = "#1d232a"
MUTED = "#5d6772"
FAINT = "#a9b1ba"
GRID = "#e3e6ea"
PAPER = "#ffffff"

POSITIVE = "#1f66a8"
NEGATIVE = "#c4511a"
ACCENT = "#00805e"

_CATEGORY_COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#3b3b3b")
_CATEGORY_MARKERS = "os^Dv"


def channels(colours: Iterable[str]) -> NDArray[np.uint8]:
    """A row of red, green and blue for each colour."""
    return np.array([list(bytes.fromhex(colour[1:])) for colour in colours], np.uint8)


def _written(red_green_blue: ArrayLike) -> str:
    return "#" + np.rint(red_green_blue).astype(np.uint8).tobytes().hex()


def _blended(anchors: list[str], steps: int) -> Scale:
    places = np.linspace(0, len(anchors) - 1, steps)
    ramps = [np.interp(places, range(len(anchors)), channel) for channel in channels(anchors).T]
    return tuple(map(_written, np.transpose(ramps)))


SIGNED = _blended(["#8f2f08", "#e58a52", "#fbfbfb", "#5f9fd0", "#0d3f73"], 41)
AMOUNT = _blended(["#fbfbfb", "#5f9fd0", "#0d3f73"], 21)
# Even its weakest colour must show as a thin arrow.
EMPHASIS = _blended(["#e0b040", "#3a9a8c", "#1f4f99", "#2a1250"], 21)


def category(number: int) -> tuple[str, str]:
    """A colour and a marker. After seven categories the colours return lighter, and then darker."""
    towards, share = ((0, 0), (255, 0.52), (0, 0.45))[number // 7 % 3]
    colour = channels(_CATEGORY_COLOURS)[number % 7].astype(float)
    return _written(colour + share * (towards - colour)), _CATEGORY_MARKERS[number % 5]


def signed(value: float) -> str:
    return NEGATIVE if value < 0 else POSITIVE


def bar_colour(value: float, strong: bool) -> str:
    """Light enough for an interval to show on it."""
    return (("#cfe0ef", "#5596cc"), ("#f5d9c8", "#e2824a"))[int(value < 0)][int(strong)]


def steps_on(scale: Scale, values: Vector, low: float, high: float) -> Indices:
    return np.rint(np.clip((values - low) / ((high - low) or 1), 0, 1) * (len(scale) - 1)).astype(np.intp)


def shades(scale: Scale, values: Vector, low: float, high: float) -> list[str]:
    return [scale[step] for step in steps_on(scale, values, low, high).tolist()]
