"""Something plotted against the number of components."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from pcareport.arrays import Matrix, Vector
from pcareport.report.figures.axes import (
    Axis,
    chart_panel,
)
from pcareport.report.figures.layout import Layout, figure
from pcareport.report.figures.legend import Entry, draw_legend, legend_size
from pcareport.report.figures.marks import (
    box_of,
    dots,
    line,
    lines,
    name_on_hover,
)
from pcareport.report.figures.palette import (
    POSITIVE,
)
from pcareport.report.language import Language

_HEIGHT = 150.0


@dataclass(frozen=True)
class Reference:
    """A line to compare the curve with: one level, or a value for each count."""

    entry: Entry
    values: Vector | float
    marked: int | None = None
    """A count that gets a diamond."""


@figure("chart")
def count_curve(
    layout: Layout,
    counts: Vector,
    values: Vector,
    kept: int,
    *,
    titles: tuple[str, str],
    names: tuple[str, str],
    language: Language,
    references: Sequence[Reference] = (),
    intervals: Matrix | None = None,
    scale: Literal["from_zero", "fitted", "logarithmic"] = "from_zero",
) -> None:
    """The curve's points are filled up to the count kept. `names` are for the filled and the open ones."""
    is_kept = counts <= kept
    entries = [
        Entry(name, POSITIVE, "o", hollow=hollow)
        for name, hollow, points in zip(names, (False, True), (is_kept, ~is_kept), strict=True)
        if points.any()
    ]
    entries += [reference.entry for reference in references]
    is_logarithmic = scale == "logarithmic"
    # Zeros would stretch a logarithmic axis without end.
    floor = max(values[values > 0].min(initial=np.inf), 1e-9 * values.max()) if is_logarithmic else -np.inf
    parts = [values, *(reference.values for reference in references), () if intervals is None else intervals]
    drawn = np.maximum(np.concatenate([np.ravel(part) for part in parts]), floor)
    y = Axis.around(drawn, titles[1], logarithmic=is_logarithmic)
    y = replace(y, low=0) if scale == "from_zero" else y
    last = counts[0] - 1 + max(np.size(part) for part in parts[:-1])
    x = Axis(counts[0] - 0.5, last + 0.5, titles[0], whole=True, steps=15)
    ax = chart_panel(layout, x, y, language, _HEIGHT, legend_size(entries)[0])
    for reference in references:
        level, entry = np.maximum(reference.values, floor), reference.entry
        places = counts[0] + np.arange(level.size) if level.ndim else [x.low, x.high]
        course = np.transpose(np.broadcast_arrays(places, level))
        line(ax, course, entry.colour, 1, entry.dash or "solid", gid="reference")
        if reference.marked:
            dots(
                ax,
                course[course[:, 0] == reference.marked],
                entry.colour,
                5,
                "D",
                clip_on=False,
                gid="marked",
            )
    if intervals is not None:
        ends = np.broadcast_arrays(counts[: len(intervals), None], np.maximum(intervals, floor))
        lines(ax, np.stack(ends, axis=2), POSITIVE, 0.6, gid="intervals")
    points = np.column_stack([counts, np.maximum(values, floor)])
    size = min(5.0, max(2.0, np.ptp(box_of(ax)[:, 0]) / len(counts) / 2))
    line(ax, points, POSITIVE, 1.1, gid="curve")
    dots(ax, points[is_kept], POSITIVE, size + 0.8, clip_on=False, gid="kept")
    dots(ax, points[~is_kept], POSITIVE, size - 0.6, hollow=True, clip_on=False, gid="not kept")
    name_on_hover(
        ax, points, (f"{x:.0f}: {language.compact(y)}" for x, y in zip(counts, values, strict=True))
    )
    draw_legend(ax, entries)
