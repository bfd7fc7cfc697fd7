"""The data of the map that readers can change, as templates/explorer.js reads it."""

import math
from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.colors import to_hex

from pcareport.arrays import Vector
from pcareport.report.component_study import ComponentStudy
from pcareport.report.figures.palette import palette
from pcareport.report.figures.style import coloured
from pcareport.report.markup import plain
from pcareport.report.study import MOST_ARROWS, Study, sentences
from pcareport.results import Tables, Values
from pcareport.spec.report import MOST_COLOURS
from pcareport.text import as_people_sort

_MOST_AXES = 10
_MOST_DIGITS = 6
_MOST_POINTS = 150
_MOST_VARIABLES = 5000


def exploration(study: Study, style: Mapping[str, Any]) -> dict[str, Any] | None:
    """None where the report has no maps."""
    if study.results.is_refused or not (study.has_section("maps") and study.planes):
        return None
    rows, variables = _places(study)
    if not study.detail.shows("explorer") or (rows.empty and variables.empty):
        return None
    say, axes = study.say, list(variables.columns)
    # Without the rows, loadings are drawn as they are.
    stretch = _stretch(study, axes) if len(rows) or study.variables_as_points else np.ones(len(axes))
    if study.variables_as_points:
        variables = variables.div(stretch)
    with coloured(style):
        colours = palette()
        colourings = [_colouring(study, *each) for each in _row_columns(study)] if len(rows) else []
    return {
        "axes": [
            {"name": plain(study.names.called(axis)), "title": plain(study.names.titled(axis))}
            for axis in axes
        ],
        "plane": [
            number - 1 if max(study.planes[0]) <= len(axes) else first
            for first, number in enumerate(study.planes[0])
        ],
        "rows": {"names": _texts(rows.index), "places": _packed(study, rows * stretch)},
        "variables": {
            "names": _texts(study.short(variables.index)),
            "wordings": _wordings(study, variables.index),
            "places": _packed(study, variables),
            "areArrows": not study.variables_as_points,
            "divisors": [1] * len(axes) if study.variables_as_points else stretch.tolist(),
            "mostDrawn": _most_drawn(study),
            "leadingZero": say("format.leading_zero") if _are_correlations(study) else "0",
        },
        "colourings": colourings,
        "scale": [to_hex(colours.emphasis(share)) for share in np.linspace(0, 1, colours.emphasis.N)],
        "marks": {"decimal": say("format.decimal"), "thousands": say("format.thousands")},
        "note": plain(sentences(*_notes(study, rows, variables))),
    }


def _places(study: Study) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Of the rows and of the variables, on the axes that the run has for both. Either may be empty."""
    tables, variables = study.tables, study.mapped_variables
    rows = tables.row_map[variables.columns] if study.has_rows else pd.DataFrame(columns=variables.columns)
    further_rows, further = tables.get(Tables.further_row_map), tables.get(Tables.further_variable_map)
    if study.has_rows and study.spec.output.keep_data and further_rows is not None:
        rows = rows.assign(**{str(axis): places.to_numpy() for axis, places in further_rows.items()})
    if further is not None:
        variables = variables.join(further)
    axes = (rows if study.has_rows else variables).columns[:_MOST_AXES]
    if len(variables) > _MOST_VARIABLES:
        variables = variables.loc[study.leading(_MOST_VARIABLES, study.mapped_loadings)]
    return rows.reindex(columns=axes).astype(float), variables.reindex(columns=axes).dropna().astype(float)


def _stretch(study: Study, axes: list[str]) -> Vector:
    """After a rotation, all axes keep the variance 1."""
    known = study.map_stretch[: len(axes)]
    return np.concatenate([known, np.ones(len(axes) - len(known))])


def _notes(study: Study, rows: pd.DataFrame, variables: pd.DataFrame) -> Iterator[str]:
    say = study.say
    if len(rows):
        yield study.only_sample()
    if len(variables):
        yield say(
            "explorer.points"
            if study.variables_as_points
            else "explorer.arrows"
            if len(rows)
            else "explorer.alone"
        )
    if len(variables) > _most_drawn(study):
        yield say("explorer.outermost", count=_most_drawn(study))
    if len(study.mapped_variables) > _MOST_VARIABLES:
        yield say("explorer.searched", shown=len(variables), count=len(study.mapped_variables))
    if not_kept := [axis for axis in variables.columns if axis not in study.components]:
        yield say("explorer.unrotated" if study.is_rotated else "explorer.not_kept", axes=not_kept)


def _texts(names: Any) -> list[str]:
    return [plain(str(name)) for name in names]


def _wordings(study: Study, names: pd.Index) -> list[str]:
    """What else a variable may be searched by: its wording, or its name where figures show the wording."""
    wording = study.say.wording
    if not wording:
        return []
    return _texts(
        "" if name not in wording else name if name in study.say.worded_alone else wording[name]
        for name in names
    )


def _are_correlations(study: Study) -> bool:
    """Whether the report writes the variables' places as numbers that cannot exceed 1."""
    if isinstance(study, ComponentStudy):
        return study.is_standardized
    return Tables.variable_correlations in study.tables and not study.variables_as_points


def _most_drawn(study: Study) -> int:
    return _MOST_POINTS if study.variables_as_points else MOST_ARROWS


def _packed(study: Study, places: pd.DataFrame) -> list[dict[str, Any]]:
    """By axis, in whole numbers of the last of so many `decimals`, since those are the shortest to write."""
    packed = []
    for values in places.to_numpy().T:
        power = math.floor(math.log10(np.abs(values).max(initial=0) or 1))
        digits = min(study.say.digits, _MOST_DIGITS - power)
        shown, decimals = max(digits, 1 - power), max(digits, 2 - power)
        # What is rounded twice may differ from the tables in its last digit.
        whole = (np.round if shown == decimals else np.trunc)(values * 10.0**decimals)
        packed.append({"shown": shown, "decimals": decimals, "values": whole.astype(np.int64).tolist()})
    return packed


def _row_columns(study: Study) -> Iterator[tuple[str, "pd.Series[Any]"]]:
    """Each with its title. Runs of the first release know only the first group column."""
    tables, marks = study.tables, study.tables.row_marks
    columns = dict(tables.get(Tables.row_columns, pd.DataFrame()).items())
    if "group" in marks and Values.group_column in study.values:
        columns[study.values.group_column] = marks["group"]
    # A run that is still in memory has its values, even if it is to keep none.
    if study.spec.output.keep_data:
        yield from ((study.short([str(name)])[0], values) for name, values in columns.items())
    if "cluster" in marks:
        yield study.say("head.cluster"), marks["cluster"].astype(str)


def _colouring(study: Study, title: str, values: "pd.Series[Any]") -> dict[str, Any]:
    """Numbers get a scale of colours. Anything else is a category, and is coded by its place in `names`."""
    if values.dtype.kind in "fiu":
        numbers = [float(f"{each:.7g}") if math.isfinite(each) else None for each in values.astype(float)]
        return {
            "title": plain(title),
            "values": [int(each) if each and each.is_integer() else each for each in numbers],
        }
    texts = values.astype("str").where(values.notna() & (values != ""))
    names = sorted(texts.dropna().unique(), key=as_people_sort)
    if values.name == "group" and Tables.group_map in study.tables and set(names) <= set(study.groups):
        names = study.groups
    return {
        "title": plain(title),
        "names": _texts(names),
        "codes": pd.Index(names).get_indexer(pd.Index(texts)).tolist(),
        "looks": palette().categories(min(len(names), MOST_COLOURS)),
    }
