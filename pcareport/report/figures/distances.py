"""How far rows lie from what the components, or a regression on them, make of them."""

from collections.abc import Mapping, Sequence
from itertools import compress

import numpy as np

from pcareport.arrays import Mask
from pcareport.report.figures.axes import (
    BELOW_PANEL,
    Axis,
    as_chart,
    chart_panel,
)
from pcareport.report.figures.labels import Labeller
from pcareport.report.figures.layers import Points
from pcareport.report.figures.layout import Layout, figure
from pcareport.report.figures.legend import Entry, draw_legend, legend_size
from pcareport.report.figures.marks import (
    dots,
    levels,
    line,
    name_on_hover,
    plumbs,
    point_look,
    write,
)
from pcareport.report.figures.palette import (
    MUTED,
    NEGATIVE,
    POSITIVE,
)
from pcareport.report.figures.row_maps import OUTERMOST_NAMED
from pcareport.report.language import Language
from pcareport.report.lettering import SMALL


def flag_entries(names: Sequence[str], has_flags: bool, has_limits: bool = True) -> list[Entry]:
    """`names` are for ordinary rows, flagged rows and the limits."""
    entries = [
        Entry(names[0], POSITIVE, "o"),
        Entry(names[1], NEGATIVE, "D"),
        Entry(names[2], MUTED, dash="dashed"),
    ]
    return list(compress(entries, (True, has_flags, has_limits)))


@figure("chart")
def distance_plot(
    layout: Layout,
    rows: Points,
    flagged: Mask,
    limits: tuple[float | None, float | None],
    *,
    titles: tuple[str, str],
    names: Sequence[str],
    language: Language,
) -> None:
    entries = flag_entries(names, bool(flagged.any()), limits != (None, None))
    tops = np.maximum(rows.xy.max(axis=0), [limit or 0 for limit in limits])
    x, y = (Axis(0, 1.08 * top or 1, title) for top, title in zip(tops, titles, strict=True))
    ax = chart_panel(layout, x, y, language, 160, legend_size(entries)[0])
    plumbs(ax, filter(None, limits[:1]), MUTED, 0.8, "dashed", gid="x limit")
    levels(ax, filter(None, limits[1:]), MUTED, 0.8, "dashed", gid="y limit")
    size, opacity = point_look(len(rows.xy))
    dots(ax, rows.xy[~flagged], POSITIVE, size, alpha=opacity, clip_on=False, gid="rows")
    dots(ax, rows.xy[flagged], NEGATIVE, 4.2, "D", clip_on=False, gid="flagged")
    name_on_hover(ax, rows.xy, rows.names)
    farthest = np.argsort(-(rows.xy / (x.high, y.high)).max(axis=1), kind="stable")
    named = farthest[flagged[farthest]][:OUTERMOST_NAMED]
    labeller = Labeller(ax)
    labeller.avoid_points(rows.xy)
    labeller.label(rows.xy[named], [rows.names[row] for row in named], size=SMALL, reach=24)
    draw_legend(ax, entries)


@figure("chart")
def fitted_plot(
    layout: Layout, panels: Mapping[str, Points], titles: tuple[str, str], language: Language
) -> None:
    """Fitted against observed values on one scale, for each model by its name, side by side."""
    x, y = (Axis.around(np.vstack([rows.xy for rows in panels.values()]), title, steps=5) for title in titles)
    room, is_named = y.room(language), len(panels) > 1
    side, top = (140.0, 16) if is_named else (160.0, 6)
    taken = len(panels) * (room + side + 8)
    left = (layout.at_least(taken) - taken + 8) / 2 + room
    layout.set_height(top + side + BELOW_PANEL)
    for number, (name, rows) in enumerate(panels.items()):
        ax = layout.panel(left + number * (room + side + 8), top, side, side)
        as_chart(layout, ax, x, y, language)
        if is_named:
            write(ax, (0, 1), name, shift=(0, 8), bold=True, transform=ax.transAxes, gid="head")
        line(ax, [(x.low, y.low), (x.high, y.high)], MUTED, 0.8, "dashed", gid="diagonal")
        size, opacity = point_look(len(rows.xy))
        dots(ax, rows.xy, POSITIVE, size, alpha=opacity, gid="rows")
        name_on_hover(ax, rows.xy, rows.names)
