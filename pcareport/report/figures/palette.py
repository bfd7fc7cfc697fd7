"""The colours of the current style, by what they mark.

Colour-blind readers can tell the built-in ones apart, and no figure relies on colour alone.
"""

import functools
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle, islice

import numpy as np
from matplotlib import colormaps, rcParams, rcParamsDefault
from matplotlib.colors import Colormap, LinearSegmentedColormap, to_hex, to_rgb, to_rgba
from matplotlib.typing import ColorType

from pcareport.report.figures.style import default_colours

# Roles, which `colour` turns into colours.
INK, MUTED, FAINT, GRID, BAND, PAPER = "ink", "muted", "faint", "grid lines", "band", "paper"
POSITIVE, NEGATIVE, ACCENT = "positive", "negative", "accent"

_LIKE_INK = 0.25
"""A distance in the cube of red, green and blue."""
_MARKERS = "os^Dv"
SHAPES = "os^Dv<>p*h"
"""For rows. Crosses are left to the variables and centroids among them."""


@dataclass(frozen=True)
class Palette:
    roles: dict[str, str]
    groups: Sequence[str]
    bars: tuple[tuple[str, str], tuple[str, str]]
    """Positive and negative, each weak and strong; all light enough for an interval to show on them."""
    signed: Colormap
    amount: Colormap
    emphasis: Colormap
    """Even its weakest colour must show as a thin arrow."""
    is_grey: bool = False

    def categories(self, count: int) -> list[tuple[str, str]]:
        """A colour and a marker for each. When the colours run out they return lighter, and then darker.

        None is as dark as the ink, which the arrows among the groups have.
        """
        if self.is_grey:
            tones = np.linspace(0.3, min(0.72, 0.45 + 0.1 * count), count)
            # Neighbours in the list get tones that lie far apart.
            order = np.argsort([*range(0, count, 2), *range(1, count, 2)])
            return list(zip((to_hex((tone,) * 3) for tone in tones[order]), cycle(SHAPES)))
        rounds = (("black", 0), ("white", 0.52), ("black", 0.45))
        colours = (_mixed(each, towards, share) for towards, share in rounds for each in self.groups)
        return list(islice(zip(cycle(map(self._unlike_ink, colours)), cycle(_MARKERS)), count))

    def _unlike_ink(self, shade: str) -> str:
        is_alike = np.linalg.norm(np.subtract(to_rgb(shade), to_rgb(self.roles[INK]))) < _LIKE_INK
        return _mixed(shade, self.roles[PAPER], 0.35) if is_alike else shade


def palette() -> Palette:
    paper = rcParams["figure.facecolor"]
    return _palette(
        tuple(rcParams["axes.prop_cycle"].by_key()["color"]),
        rcParams["text.color"],
        rcParams["xtick.color"],
        rcParams["grid.color"],
        paper if to_rgba(paper)[3] else "white",
        None if rcParams["image.cmap"] == rcParamsDefault["image.cmap"] else rcParams["image.cmap"],
    )


def colour(role: str) -> str:
    """The colour that has this role. A colour stays as it is."""
    return palette().roles.get(role, role)


def signed(value: float) -> str:
    return NEGATIVE if value < 0 else POSITIVE


def legible_on(ground: ColorType) -> str:
    """The role of the colour for text on this ground."""
    light, dark = sorted((INK, PAPER), key=lambda role: -_lightness(colour(role)))
    return light if _lightness(ground) < 0.53 else dark


@functools.cache
def _palette(
    colours: tuple[ColorType, ...], ink: str, muted: str, grid: str, paper: str, amounts: str | None
) -> Palette:
    groups, is_own = list(map(to_hex, colours)), list(colours) == default_colours()
    positive, negative, accent = ("#1f66a8", "#c4511a", "#00805e") if is_own else islice(cycle(groups), 3)
    faint, band = ("#a9b1ba", "#f1f3f6") if is_own else (_mixed(ink, paper, share) for share in (0.66, 0.94))
    roles = {INK: ink, MUTED: muted, FAINT: faint, GRID: grid, BAND: band, PAPER: paper}
    roles |= {POSITIVE: positive, NEGATIVE: negative, ACCENT: accent}
    is_grey = all(len(set(to_rgb(each))) == 1 for each in groups)
    if is_own:
        bars = ("#cfe0ef", "#5596cc"), ("#f5d9c8", "#e2824a")
        signs = ["#8f2f08", "#e58a52", "#fbfbfb", "#5f9fd0", "#0d3f73"]
        sizes, emphasis = signs[2:], ["#e0b040", "#3a9a8c", "#1f4f99", "#2a1250"]
    elif is_grey:
        bars = ("#e0e0e0", "#a0a0a0"), ("#d4d4d4", "#858585")
        # Two dark ends would look alike, so the scale runs one way.
        signs, sizes, emphasis = (
            ["#fbfbfb", "#b0b0b0", "#000000"],
            ["#fbfbfb", "#000000"],
            ["#bbbbbb", "#000000"],
        )
    else:
        plus, minus = ((_mixed(each, paper, 0.8), _mixed(each, paper, 0.25)) for each in (positive, negative))
        bars, signs = (plus, minus), [negative, _mixed(paper, ink, 0.02), positive]
        sizes, emphasis = signs[1:], [_mixed(positive, paper, 0.6), positive, _mixed(positive, ink, 0.7)]
    return Palette(
        {role: to_hex(each) for role, each in roles.items()},
        groups,
        bars,
        _scale(signs, 41),
        colormaps[amounts].resampled(21) if amounts else _scale(sizes, 21),
        _scale(emphasis, 21),
        is_grey,
    )


def _scale(anchors: Sequence[str], steps: int) -> Colormap:
    return LinearSegmentedColormap.from_list("pcareport", anchors, steps)


def _mixed(one: ColorType, other: ColorType, share: float) -> str:
    red, green, blue = np.add(np.multiply(to_rgb(one), 1 - share), np.multiply(to_rgb(other), share))
    return to_hex((red, green, blue))


def _lightness(shade: ColorType) -> float:
    return float(np.dot(to_rgb(shade), (0.299, 0.587, 0.114)))
