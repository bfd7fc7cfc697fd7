"""The axes' eigenvalues, as a figure and as a table."""

import numpy as np

from pcareport.report.document import Figure, Table, column
from pcareport.report.figures.curves import count_curve
from pcareport.report.study import Study

_FEWEST_PLOTTED, _FEWEST_TABULATED, _MOST_TABULATED = 30, 8, 40


def scree(study: Study) -> Figure:
    say, eigenvalues = study.say, study.tables.eigenvalues["eigenvalue"].to_numpy()
    shown = eigenvalues[: max(_FEWEST_PLOTTED, study.kept + 5)]
    picture = count_curve(
        np.arange(1.0, len(shown) + 1),
        shown,
        study.kept,
        titles=(say("head.component"), say("head.eigenvalue")),
        names=(say("retention.line.kept"), say("retention.line.dropped")),
        language=say,
    )
    is_cut = len(shown) < len(eigenvalues)
    return study.figure(
        "scree",
        picture,
        say("note.first_components", shown=len(shown), count=len(eigenvalues)) if is_cut else "",
    )


def table(study: Study, at_least: int = 0) -> Table:
    say, whole = study.say, study.tables.eigenvalues
    shown = whole.iloc[: study.most(min(max(_FEWEST_TABULATED, study.kept + 3, at_least), _MOST_TABULATED))]
    columns = [
        study.names.table_column(shown.index, strong=np.arange(len(shown)) < study.kept),
        column(say("head.eigenvalue"), shown["eigenvalue"], "general"),
        *study.columns(shown, proportion="percent", cumulative="percent"),
    ]
    first = (
        say("note.first_components", shown=len(shown), count=len(whole)) if len(shown) < len(whole) else ""
    )
    return study.table("eigenvalues", columns, say("note.kept_in_bold"), first)
