"""Where units or groups lie on the maps at one time after another."""

import re

import numpy as np
import pandas as pd

from pcareport.analysis.examine.groups import Groups
from pcareport.analysis.map_tables import mean_places, numbered
from pcareport.analysis.ordination import Ordination
from pcareport.analysis.prepare.rows import MOST_MAPPED_ROWS, PreparedData
from pcareport.arrays import Indices
from pcareport.results import Notice, Results
from pcareport.spec.report import MOST_COLOURS
from pcareport.text import as_people_sort

_MOST_UNITS_UNASKED = 40
_DAY_FIRST = re.compile(r"^(\d\d?)\.(\d\d?)\.(\d{4}|\d\d)\b")
_YEAR_FIRST = re.compile(r"\d{4}[-/ .][QW]?\d")
_ONE_NUMBER = re.compile(r"(\D*?)(-?\d+(?:[.,]\d+)?)(\D*)")


def trace_paths(
    data: PreparedData, ordination: Ordination, groups: Groups | None, asked: str | None
) -> Results:
    """`asked` is `report.paths`."""
    if not (column := data.roles.time) or asked == "none":
        return Results()

    def skipped(reason: str) -> Results:
        details = {"reason": reason, "column": column, "most": MOST_MAPPED_ROWS}
        return Results(notices=(Notice("paths_skipped", details),))

    if data.extras[column].nunique() > MOST_MAPPED_ROWS:
        return skipped("many")
    steps, times = in_order_of_time(data.extras[column])
    kind = asked or _usual_paths(data, groups)
    paths = _path_of_each_row(data, groups, kind)
    keys = pd.Series(paths * len(times) + steps).where((paths >= 0) & (steps >= 0))
    # A path needs two places.
    codes, found = pd.factorize(keys.where(keys.groupby(paths).transform("nunique") > 1), sort=True)
    if not 0 < len(found) <= MOST_MAPPED_ROWS:
        return skipped("many" if len(found) else "once")
    path, step = np.divmod(found.to_numpy(np.intp), len(times))
    labels = {
        "path": pd.factorize(path)[0] + 1,
        "group": _groups_of_paths(groups, paths, path),
        "time": np.array(times)[step],
        "step": step + 1,
    }
    table = numbered(pd.DataFrame(labels).join(mean_places(data, ordination, codes)))
    return Results(row_tables={"path_places": table}, values={"time_column": column, "paths_of": kind})


def _usual_paths(data: PreparedData, groups: Groups | None) -> str:
    """The means of treatments, as ecologists draw them, unless units pass from one group to another."""
    units = data.units
    if groups and groups.column != data.roles.time and len(groups.names) <= MOST_COLOURS:
        known = groups.codes >= 0
        if units is None or units.for_testing(groups.codes).among(known).hold_constant(groups.codes[known]):
            return "groups"
    return "units" if units and units.count <= _MOST_UNITS_UNASKED else "all"


def _path_of_each_row(data: PreparedData, groups: Groups | None, kind: str) -> Indices:
    """From 0, or -1 for none."""
    if kind == "all":
        return np.zeros(data.rows, np.intp)
    followed = groups if kind == "groups" else data.units
    return np.full(data.rows, -1) if followed is None else followed.codes.astype(np.intp)


def _groups_of_paths(groups: Groups | None, paths: Indices, wanted: Indices) -> "pd.Series[str]":
    """A path has a group unless some of its rows are in another."""
    if groups is None:
        return pd.Series([None] * len(wanted), dtype="str")
    ends = pd.Series(groups.codes).where(groups.codes >= 0).groupby(paths).agg(["min", "max"]).loc[wanted]
    codes = np.where(ends["min"] == ends["max"], ends["min"], -1).astype(np.intp)
    return pd.Series(np.array([*groups.names, None])[codes], dtype="str")


def in_order_of_time(column: "pd.Series[float] | pd.Series[str]") -> tuple[Indices, list[str]]:
    """Each row's place among the times, or -1; and the times as text.

    Numbers, dates and texts that differ only in a number are sorted. Other texts keep the data's order.
    """
    is_numeric = column.dtype == np.float64
    codes, found = pd.factorize(column, sort=is_numeric)
    if is_numeric:
        return codes, [f"{time:.15g}" for time in found]
    order = _order_of_texts(list(found))
    return np.append(np.argsort(order), -1).astype(np.intp)[codes], [str(found[place]) for place in order]


def _order_of_texts(times: list[str]) -> list[int]:
    places = range(len(times))
    if all(map(_DAY_FIRST.match, times)) or all(map(_YEAR_FIRST.match, times)):
        # Points would be taken for decimal marks.
        dates = [_DAY_FIRST.sub(r"\3-\2-\1", time).replace(".", "-") for time in times]
        if not all(re.fullmatch(r"\d+\.\d+", time) for time in times):
            return sorted(places, key=lambda place: as_people_sort(dates[place]))
    parts = [found.groups() for found in map(_ONE_NUMBER.fullmatch, times) if found]
    if len(parts) == len(times) and len({(before, after) for before, _, after in parts}) == 1:
        # In T-1 and T-2 the dash is no minus, which shows in that all have it.
        are_dashed = bool(parts[0][0]) and all(number.startswith("-") for _, number, _ in parts)
        numbers = [float(number.replace(",", ".")) * (-1 if are_dashed else 1) for _, number, _ in parts]
        return sorted(places, key=numbers.__getitem__)
    return list(places)
