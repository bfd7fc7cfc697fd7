"""The categories of supplementary columns on the maps of rows."""

from collections.abc import Sequence

import pandas as pd

from pcareport.arrays import Vector
from pcareport.report.figures.layers import Layer, Points
from pcareport.report.study import Study, sentences
from pcareport.results import Tables

_MOST_DRAWN = 24


def layers(study: Study, axes: Sequence[str], stretch: Vector) -> list[Layer]:
    table = _drawn(study)
    if table.empty:
        return []
    columns, names = study.short(table["column"]), list(table["category"])
    if len(set(columns)) > 1:
        names = [f"{column}: {name}" for column, name in zip(columns, names, strict=True)]
    meaning = columns[0] if len(set(columns)) == 1 else study.say("legend.centroids")
    return [Layer("centroids", Points(table[list(axes)].to_numpy() * stretch, names), meaning)]


def _drawn(study: Study) -> pd.DataFrame:
    """Whole columns, those with the fewest categories first, for as long as there is room."""
    table = study.tables.get(Tables.centroids, pd.DataFrame(columns=["column"]))
    counts = table.groupby("column", sort=False).size().sort_values(kind="stable")
    return table[table["column"].isin(counts.index[counts.cumsum() <= _MOST_DRAWN])]


def note(study: Study) -> str:
    if Tables.centroids not in study.tables:
        return ""
    drawn = list(_drawn(study)["column"].unique())
    others = [name for name in study.tables.centroids["column"].unique() if name not in drawn]
    return sentences(
        study.say("note.centroids", columns=drawn) if drawn else "",
        study.say("note.centroids_left_out", columns=others) if others else "",
    )
