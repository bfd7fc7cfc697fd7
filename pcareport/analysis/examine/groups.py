"""Where the groups lie on the axes, and how much of each kept one they explain."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from pcareport.analysis.examine.units import too_few_units
from pcareport.analysis.ordination import Ordination
from pcareport.analysis.prepare.rows import PreparedData
from pcareport.arrays import Indices
from pcareport.results import Notice, Results, Tables
from pcareport.stats.association import (
    Grouped,
    eta_squared,
    merged_by_group,
    stacked,
    weighted_anova,
)
from pcareport.stats.conventions import most_separating
from pcareport.stats.moments import Moments
from pcareport.stats.unit_anova import anova_of_units
from pcareport.text import as_people_sort

MOST_GROUPS = 1_000
_LEVEL = 0.05
_MOST_LEVELS_MARKED = 8


@dataclass(frozen=True)
class Groups:
    column: str
    names: tuple[str, ...]
    codes: Indices
    """Each row's place among the names, or -1."""

    def of(self, positions: Indices) -> "pd.api.extensions.ExtensionArray":
        """The names of these rows' groups."""
        return pd.array(np.array([*self.names, None])[self.codes[positions]], dtype="str")


def groups_of(data: PreparedData, column: str) -> Groups:
    codes, found = pd.factorize(data.extras[column])
    order = sorted(range(len(found)), key=lambda place: as_people_sort(str(found[place])))
    names = tuple(str(found[place]) for place in order)
    return Groups(column, names, np.append(np.argsort(order).astype(np.intp), -1)[codes])


def find_groups(data: PreparedData, column: str | None) -> tuple[Groups | None, Results]:
    """Each row's group, with the groups sorted by name; None if there is nothing to compare."""
    if not column:
        return None, Results()
    if not 0 < (count := data.extras[column].nunique()) <= MOST_GROUPS:
        details = {"reason": "many" if count else "empty", "column": column, "groups": count}
        return None, Results(notices=(Notice("groups_skipped", details),))
    groups = groups_of(data, column)
    missing = int((groups.codes < 0).sum())
    notices = (Notice("groups_missing", {"column": column, "rows": missing}),) if missing else ()
    return groups, Results(values={"groups": count, "group_column": column}, notices=notices)


def groups_of_term(data: PreparedData) -> tuple[Groups | None, Results]:
    """The levels of the design's first term that has a few, so that the maps can show what was tested."""
    for name, *others in data.roles.design.terms:
        column = data.extras[name]
        is_category = not (others or name == data.roles.unit or pd.api.types.is_numeric_dtype(column))
        if is_category and 1 < column.nunique() <= _MOST_LEVELS_MARKED:
            groups, results = find_groups(data, name)
            return groups, Results(values=results.values)
    return None, Results()


def compare_groups(
    data: PreparedData,
    ordination: Ordination,
    groups: Groups,
    planes: Sequence[Sequence[int]],
) -> Results:
    """`planes` are the pairs of map axes to be drawn, numbered from 1."""
    index = pd.Index(groups.names, name="group")
    grouped = groups.codes >= 0
    codes, weights = groups.codes[grouped], data.weights[grouped]
    sizes = np.bincount(codes)
    moments = _moments(data, ordination, groups)
    on_map = moments.project(ordination.to_map)
    names = ordination.map_names
    effects = _effects(data, ordination, groups, moments)
    if (table := effects.tables.get(Tables.group_effects)) is not None:
        planes = [*planes, most_separating(table["eta2"].to_numpy()) or (1, 1)]
    drawn = [(1, min(2, len(names))), *(plane for plane in planes if max(plane) <= len(names))]
    pairs = sorted({(x - 1, y - 1) for plane in drawn for x in plane for y in plane if x <= y and names})
    first, second = np.array(pairs, np.intp).reshape(-1, 2).T
    # The weighted counterpart of n - 1.
    divisors = np.where(sizes > 1, moments.weight - np.bincount(codes, weights**2) / moments.weight, np.nan)
    tables = {
        "group_centres": pd.DataFrame(moments.mean, index, list(ordination.axes)),
        "group_map": pd.DataFrame({"n": sizes, **dict(zip(names, on_map.mean.T, strict=True))}, index),
        "group_covariances": pd.DataFrame(
            on_map.comoment[:, first, second] / divisors[:, None],
            index,
            [f"{names[i]}:{names[j]}" for i, j in zip(first, second, strict=True)],
        ),
    }
    return Results(tables) | effects


def summarize_groups(
    data: PreparedData, ordination: Ordination, first: Groups | None, of_first: Results
) -> Results:
    """Sets the effects of all group columns side by side. `of_first` is what `compare_groups` found."""
    compared = [(first, of_first)] if first else []
    notices: list[Notice] = []
    for column in data.roles.further_categories if ordination.kept else ():
        groups, about = find_groups(data, column)
        notices += about.notices
        if groups:
            effects = _effects(data, ordination, groups, _moments(data, ordination, groups))
            compared.append((groups, effects))
            notices += effects.notices
    shares, chances = {}, {}
    for groups, found in compared:
        if (table := found.tables.get(Tables.group_effects)) is not None:
            sizes = np.bincount(groups.codes[groups.codes >= 0])
            counts = {"groups": len(sizes), "n": sizes.sum(), "smallest": sizes.min()}
            shares[groups.column] = counts | table["eta2"].to_dict()
            chances[groups.column] = table.reindex(columns=["p"])["p"].to_dict()
    tables = {
        name: pd.DataFrame(list(rows.values()), pd.Index(list(rows), name="column"))
        for name, rows in (("group_summary", shares), ("group_summary_p", chances))
        if rows
    }
    return Results(tables, notices=tuple(notices))


def alike_on_axes(results: Results) -> list[str]:
    """The group columns that were tested, and differ significantly on no kept axis."""
    chances = results.tables.get(Tables.group_summary_p, pd.DataFrame())
    return list(chances.index[chances.min(axis=1) * chances.shape[1] >= _LEVEL])


def _moments(data: PreparedData, ordination: Ordination, groups: Groups) -> Moments:
    """Each group's moments of the coordinates."""
    parts = (Grouped(part, data.weights[rows], groups.codes[rows]) for rows, part in ordination.parts())
    return stacked(merged_by_group(parts))


def _effects(data: PreparedData, ordination: Ordination, groups: Groups, moments: Moments) -> Results:
    def undefined(reason: str) -> tuple[Notice, ...]:
        return (Notice("group_effects_undefined", {"reason": reason, "column": groups.column}),)

    if not ordination.kept:
        return Results()
    if len(groups.names) == 1:
        return Results(notices=undefined("one"))
    eta2 = eta_squared(moments.project(ordination.to_map[:, : ordination.kept]))
    table = pd.DataFrame({"eta2": eta2}, pd.Index(ordination.names, name="component"))
    grouped = groups.codes >= 0
    codes, weights = groups.codes[grouped], data.weights[grouped]
    if units := data.units_for(groups.column):
        scores = np.concatenate(
            [part @ ordination.to_map[:, : ordination.kept] for _, part in ordination.parts()]
        )
        if not (tests := anova_of_units(scores[grouped], codes, weights, units.among(grouped))):
            return Results({"group_effects": table}) | too_few_units("groups", data, groups=groups.column)
        table[["f", "df1", "df2", "p"]] = [(test.f[0], test.df1, test.df2, test.p[0]) for test in tests]
    elif test := weighted_anova(eta2, codes, weights):
        table = table.assign(**vars(test))
    is_tested = "f" in table and table["f"].notna().all()
    return Results({"group_effects": table}, notices=() if is_tested else undefined("within"))
