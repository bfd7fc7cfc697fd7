"""Keys to a figure's colours and marks."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from matplotlib import rcParams
from matplotlib.axes import Axes
from matplotlib.cm import ScalarMappable
from matplotlib.colorbar import Colorbar
from matplotlib.colors import Colormap, Normalize
from matplotlib.lines import Line2D
from matplotlib.path import Path

from pcareport.report.figures.marks import Dash, dot_look, line_look, shifted
from pcareport.report.figures.palette import INK
from pcareport.report.figures.typeface import shortened, size_of, text_width, zoom

_SAMPLE = 20.0
_LONGEST = 125.0
_LINE = 12.0
_ARROW_HEAD = Path([(1, 0), (0.45, 0.24), (0.45, -0.24), (1, 0)], closed=True)
GAP = 12.0
"""Between a panel and its legend."""


@dataclass(frozen=True)
class Entry:
    text: str
    colour: str
    marker: str | None = None
    dash: Dash | None = None
    hollow: bool = False
    arrow: float | None = None
    """The width of an arrow, which then stands in place of the line."""

    @property
    def is_title(self) -> bool:
        return not (self.marker or self.dash)


def titled(*parts: tuple[str, Sequence[Entry]]) -> list[Entry]:
    """One legend of those parts that have entries, each under its title and after an empty line."""
    entries: list[Entry] = []
    for title, own in parts:
        if own:
            entries += [Entry("", INK)] * bool(entries) + [Entry(title, INK)] * bool(title) + list(own)
    return entries


def legend_size(entries: Sequence[Entry]) -> tuple[float, float]:
    """Its width with the gap, and its height."""
    size = size_of("legend.fontsize")
    widths = [min(text_width(entry.text, size), _LONGEST) for entry in entries]
    return GAP + _SAMPLE + max(widths) + 3 if widths else 0, len(entries) * _LINE


def draw_legend(ax: Axes, entries: Sequence[Entry], shift: tuple[float, float] = (0, 0)) -> None:
    """To the right of the panel, from its top; or so many points further right and up."""
    if not entries:
        return
    padding = max(rcParams["legend.borderpad"], 0.4 * rcParams["legend.frameon"])
    corner = shifted(ax, ax.transAxes, (GAP + shift[0], shift[1] - 2))
    texts = [shortened(entry.text, _LONGEST, size_of("legend.fontsize")) for entry in entries]
    if earlier := ax.get_legend():
        # A new legend would replace it.
        ax.add_artist(earlier).set_clip_on(False)
    samples = list(map(_sample, entries))
    legend = ax.legend(
        samples, texts, loc="upper left", bbox_to_anchor=(1, 1), bbox_transform=corner, borderpad=padding
    )
    indent = (legend.handlelength + legend.handletextpad) * size_of("legend.fontsize")
    for entry, text in zip(entries, legend.get_texts(), strict=True):
        if entry.is_title:
            text.set(fontweight="bold", transform=shifted(ax, text.get_transform(), (-indent, 0)))


def _sample(entry: Entry) -> Line2D:
    look: dict[str, Any] = (
        line_look(entry.colour, entry.arrow or 1.1, entry.dash) if entry.dash else {"linestyle": "none"}
    )
    # The head of an arrow is a marker that stands to the right of its place.
    look |= dot_look(entry.colour, 19, _ARROW_HEAD) if entry.arrow else {}
    look |= dot_look(entry.colour, 4.6, entry.marker, entry.hollow) if entry.marker else {}
    return Line2D([], [], **look)


def draw_colour_scale(ax: Axes, scale: Colormap, labels: Mapping[float, str]) -> None:
    """Fills the panel with a level strip, which runs from the first labelled value to the last."""
    shades = ScalarMappable(Normalize(min(labels), max(labels)), scale)
    bar = Colorbar(ax, shades, orientation="horizontal")
    bar.outline.set_visible(False)
    if bar.solids:
        # Without edges, PDF viewers show a seam between the shades.
        bar.solids.set(edgecolor="face", linewidth=0.2)
    ax.xaxis.set_tick_params(bottom=False, top=False, length=0, pad=4.4 * zoom())
    bar.minorticks_off()
    bar.set_ticks(list(labels), labels=list(labels.values()))
