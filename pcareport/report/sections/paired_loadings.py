"""Two sets of loadings on the same variables and components, drawn against each other."""

from collections.abc import Collection

import numpy as np
import pandas as pd

from pcareport.report.document import Picture
from pcareport.report.figures.loading_changes import loading_changes
from pcareport.report.study import Study

MOST_PANELS = 6


def most_different(first: pd.DataFrame, second: pd.DataFrame) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Of the components with room on the page that differ most."""
    shown = first.columns.isin((second - first).abs().max().nlargest(MOST_PANELS).index)
    return first.loc[:, shown], second.loc[:, shown]


def paired_picture(
    study: Study,
    first: pd.DataFrame,
    second: pd.DataFrame,
    marked: Collection[str],
    titles: tuple[str, str],
    heads: Collection[str] | None = None,
) -> tuple[Picture, bool]:
    """With whether components are left out. `heads` replace the components' names."""
    names = dict(zip(first.columns, heads or map(study.names.called, first.columns), strict=True))
    x, y = most_different(first, second)
    panels = [(names[name], np.column_stack([x[name], y[name]])) for name in x.columns]
    picture = loading_changes(panels, study.short(x.index), x.index.isin(marked), titles, study.say)
    return picture, len(panels) < len(names)
