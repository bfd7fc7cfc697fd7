"""The distances on a map against the dissimilarities that they stand for."""

from dataclasses import replace

import numpy as np

from pcareport.arrays import Matrix, Vector
from pcareport.report.figures.axes import Axis, chart_panel
from pcareport.report.figures.layout import Layout, figure
from pcareport.report.figures.legend import Entry, draw_legend, legend_size
from pcareport.report.figures.marks import dots, line, point_look
from pcareport.report.figures.palette import NEGATIVE, POSITIVE
from pcareport.report.language import Language

_HEIGHT = 170.0


@figure("chart")
def shepard_plot(
    layout: Layout,
    pairs: Matrix,
    fitted: Vector,
    *,
    titles: tuple[str, str],
    names: tuple[str, str],
    language: Language,
) -> None:
    """`names` are for the pairs, and for the rising line through their fitted distances."""
    entries = [Entry(names[0], POSITIVE, "o"), Entry(names[1], NEGATIVE, dash="solid")]
    x, y = (Axis.around(values, title) for values, title in zip(pairs.T, titles, strict=True))
    ax = chart_panel(layout, x, replace(y, low=0), language, _HEIGHT, legend_size(entries)[0])
    size, opacity = point_look(len(pairs))
    dots(ax, pairs, POSITIVE, min(size, 3), alpha=min(opacity, 0.7), gid="pairs")
    # Both rise together, so sorting each by itself also puts the tied pairs in order.
    line(ax, np.column_stack([np.sort(pairs[:, 0]), np.sort(fitted)]), NEGATIVE, 1.3, gid="fitted")
    draw_legend(ax, entries)
