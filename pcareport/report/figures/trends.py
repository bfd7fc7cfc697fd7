"""One measure over the runs of a series, for the list of runs."""

from collections.abc import Sequence

import numpy as np

from pcareport.report.figures.axes import BELOW_PANEL, Axis, as_chart
from pcareport.report.figures.control_charts import name_batches
from pcareport.report.figures.layout import Layout, figure
from pcareport.report.figures.marks import dots, line, name_on_hover
from pcareport.report.figures.palette import NEGATIVE, POSITIVE
from pcareport.report.language import Language

TREND_WIDTH = 240.0
_HEIGHT = 112.0


@figure("chart")
def trend_chart(
    layout: Layout,
    runs: Sequence[str],
    values: Sequence[tuple[int, float]],
    alerted: Sequence[bool],
    hovers: Sequence[str],
    axes: tuple[str, Axis],
    language: Language,
) -> None:
    """`values` hold each run's place among `runs` and its value; `axes` the title across, and the axis up."""
    points, alerts, (across, y) = np.array(values, float), np.array(alerted), axes
    left = y.room(language)
    layout.set_height(6 + _HEIGHT + BELOW_PANEL)
    ax = layout.panel(left, 6, layout.width - left - 6, _HEIGHT)
    as_chart(layout, ax, Axis(-0.5, len(runs) - 0.5, across, whole=True), y, language)
    name_batches(ax, runs)
    line(ax, points, POSITIVE, 1.1, gid="curve")
    dots(ax, points[~alerts], POSITIVE, 3.6, gid="quiet")
    dots(ax, points[alerts], NEGATIVE, 7.2, hollow=True, markeredgewidth=1.6, gid="alerts")
    name_on_hover(ax, points, hovers)
