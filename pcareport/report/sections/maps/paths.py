"""Paths through time on the maps of rows."""

import re
from collections.abc import Iterable, Sequence

import numpy as np
import pandas as pd

from pcareport.arrays import Matrix, Vector
from pcareport.report.figures.layers import Points
from pcareport.report.figures.row_maps import Category, Path
from pcareport.report.study import Study, sentences
from pcareport.results import Tables, Values

_NUMBER = re.compile(r"-?(0|[1-9][0-9]{0,8})(\.[0-9]*[1-9])?")
_ALL_NAMED_UP_TO = 24
_MOST_NAMED = 12
_MOST_LISTED_TIMES = 6


def drawn(study: Study, axes: Sequence[str], stretch: Vector, categories: Sequence[Category]) -> list[Path]:
    table = study.tables.get(Tables.path_places)
    if table is None:
        return []
    colours = {each.name: place for place, each in enumerate(categories)}
    are_named = _are_named(table, table[list(axes)].to_numpy() * stretch)
    table = table.assign(name=np.where(are_named, _written(study, table["time"]), ""))
    return [
        Path(
            Points(own[list(axes)].to_numpy() * stretch, list(own["name"])), colours.get(own["group"].iloc[0])
        )
        for _, own in table.groupby("path")
    ]


def _are_named(table: pd.DataFrame, xy: Matrix) -> "pd.Series[bool]":
    """All places if they are few. Otherwise some of the longest path, where their names find most room."""
    path = table["path"]
    steps = pd.Series(np.hypot(*np.diff(xy, axis=0, prepend=0).T), table.index).where(path.duplicated(), 0)
    longest = table.index[path == steps.groupby(path).sum().idxmax()]
    spaced = longest[np.linspace(0, len(longest) - 1, _MOST_NAMED).round().astype(int)]
    return pd.Series(table.index.isin(spaced) | (len(table) <= _ALL_NAMED_UP_TO), table.index)


def _written(study: Study, times: Iterable[str]) -> list[str]:
    """Numbers get the language's minus and decimal mark."""
    return [study.say.exact(float(time)) if _NUMBER.fullmatch(time) else time for time in times]


def note(study: Study) -> str:
    if Values.paths_of not in study.values:
        return ""
    say, table = study.say, study.tables.get(Tables.path_places)
    if table is None:
        return say("note.paths.withheld")
    times = _written(study, table.sort_values("step")["time"].unique())
    return sentences(
        say(f"note.paths.{study.values.paths_of}", column=study.values.time_column),
        say("note.paths.times", times=times)
        if len(times) <= _MOST_LISTED_TIMES
        else say("note.paths.span", first=times[0], last=times[-1]),
    )
