"""Variables in the plane of two components."""

from typing import cast

import numpy as np
from matplotlib.colors import to_hex
from matplotlib.transforms import Affine2D, ScaledTranslation

from pcareport.arrays import Matrix, Vector
from pcareport.report.figures.axes import map_panel
from pcareport.report.figures.labels import Labeller
from pcareport.report.figures.layers import Layer, draw_layer, name_layer
from pcareport.report.figures.layers import Points as Points
from pcareport.report.figures.layout import Layout, figure
from pcareport.report.figures.legend import GAP, Entry, draw_colour_scale, draw_legend, legend_size
from pcareport.report.figures.marks import dots, line, lines, name_on_hover, write
from pcareport.report.figures.outlines import CIRCLE
from pcareport.report.figures.palette import ACCENT, FAINT, INK, MUTED, NEGATIVE, palette
from pcareport.report.figures.typeface import text_width, zoom
from pcareport.report.language import Language

_SCALE_WIDTH = 64.0


@figure("map")
def variable_map(
    layout: Layout,
    arrows: Points,
    contributions: Vector,
    supplementary: Points,
    *,
    circle: bool,
    titles: tuple[str, str],
    scale_title: str,
    language: Language,
) -> None:
    legend = GAP + 4 + max(_SCALE_WIDTH + 14, text_width(scale_title))
    extent = np.vstack([arrows.xy, supplementary.xy, CIRCLE * circle])
    ax = map_panel(layout, extent, titles, language, (legend, 0))
    if circle:
        line(ax, CIRCLE, FAINT, 0.6, gid="circle")
    top, scale = float(contributions.max()) or 1, palette().emphasis
    labeller, own, others = (
        Labeller(ax),
        Layer("arrows", arrows),
        Layer("supplementary_arrows", supplementary),
    )
    draw_layer(ax, labeller, own, list(map(to_hex, scale(contributions / top))))
    draw_layer(ax, labeller, others, [NEGATIVE])
    name_layer(labeller, own, INK)
    name_layer(labeller, others, NEGATIVE)
    write(ax, (1, 1), scale_title, shift=(GAP + 4, -5), transform=ax.transAxes)
    from_corner = (
        Affine2D().scale(zoom() / 72)
        + ax.figure.dpi_scale_trans
        + ScaledTranslation(1, 1, cast(Affine2D, ax.transAxes))
    )
    key = ax.inset_axes((GAP + 4, -20, _SCALE_WIDTH, 6), transform=from_corner)
    draw_colour_scale(key, scale, {0: "0", top: language.percent1(top)})


@figure("map")
def rotation_map(
    layout: Layout,
    before: Matrix,
    after: Points,
    *,
    titles: tuple[str, str],
    names: tuple[str, str],
    language: Language,
) -> None:
    """Each variable's loadings before and after the rotation, joined by a line."""
    entries = [Entry(names[0], MUTED, "o", hollow=True), Entry(names[1], ACCENT, "o")]
    both = np.vstack([before, after.xy])
    ax = map_panel(layout, both, titles, language, legend_size(entries))
    lines(ax, np.stack([before, after.xy], axis=1), MUTED, 0.7, "dotted", gid="moves")
    dots(ax, before, MUTED, 3.8, hollow=True, gid="before")
    dots(ax, after.xy, ACCENT, 5, gid="after")
    name_on_hover(ax, both, [*after.names, *after.names])
    labeller = Labeller(ax)
    labeller.avoid_points(both, 5)
    name_layer(labeller, Layer("arrows", after), INK)
    draw_legend(ax, entries)
