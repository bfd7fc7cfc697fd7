"""The order of the categories of a regression's columns, which decides the event and the reference levels."""

from collections.abc import Mapping, Sequence

import numpy as np
import pandas as pd

from pcareport.data.columns.categories import categories, labels_in_order
from pcareport.data.columns.column_plan import ColumnPlan
from pcareport.data.columns.finder import Finder
from pcareport.data.parse.parsed_table import ParsedTable
from pcareport.errors import Key, refuse
from pcareport.spec.analysis import RegressionSpec
from pcareport.text import fold, listing

Level = str | float


def own_order(parsed: ParsedTable, name: str) -> list[str]:
    """The categories as the file orders them: by a factor's levels, or by labelled codes. Text has none."""
    levels = [level for table in parsed.tables for level in table.levels.get(name, ())]
    return list(dict.fromkeys(levels or labels_in_order(parsed, name)))


def spelt(level: Level) -> str:
    return level if isinstance(level, str) else f"{level:.15g}"


def levels_of(column: pd.Series, order: Sequence[str] = ()) -> tuple[Level, ...]:
    """The categories that occur, by `order` and else sorted. Numbers count as such only if there are two."""
    levels: list[Level]
    if pd.api.types.is_numeric_dtype(column):
        low, high = float(column.min()), float(column.max())
        levels = [low, high] if low < high and not ((column > low) & (column < high)).any() else []
    else:
        levels = sorted(column.dropna().unique(), key=lambda level: (fold(str(level)), level))
    places = {level: place for place, level in enumerate(order)}
    return tuple(sorted(levels, key=lambda level: places.get(spelt(level), len(places))))


def with_level_orders(
    parsed: ParsedTable, plan: ColumnPlan, spec: RegressionSpec | None, extras: pd.DataFrame
) -> tuple[pd.DataFrame, dict[str, list[str]]]:
    """The orders that differ from sorting. A numeric covariate with a reference level becomes categorical."""
    if spec is None or (outcome := plan.roles.outcome) is None:
        return extras, {}
    references = {Finder(plan.roles.covariates).exactly(name): name for name in spec.reference}
    orders = {}
    for name in (outcome, *plan.roles.covariates):
        if name in references and extras[name].dtype == np.float64:
            if name in (*plan.roles.supplementary, plan.roles.weights):
                message = f"'{name}' has another role that needs numbers, and so cannot be categorical."
                raise refuse(f"{message} Remove one of the two.", key=("regression", "reference"))
            extras = extras.assign(**{name: categories(parsed, name, plan.missing_codes.get(name, ()))})
        column, labels = extras[name], parsed.value_labels(name)
        if column.dtype == np.float64 and name != outcome:
            continue
        levels = [spelt(level) for level in levels_of(column, own_order(parsed, name))]
        if name == outcome and spec.event is not None:
            if not levels:
                message = f"'{name}' does not have exactly two values, so it has no event. Remove this key."
                raise refuse(message, key=("regression", "event"))
            levels.sort(key=_named(spec.event, name, levels, labels, ("regression", "event")).__eq__)
        if name in references:
            key = ("regression", "reference", references[name])
            levels.sort(key=_named(spec.reference[references[name]], name, levels, labels, key).__ne__)
        if levels != [spelt(level) for level in levels_of(column)]:
            orders[name] = levels
    return extras, orders


def find_level(wanted: str, levels: Sequence[str], labels: Mapping[str, str]) -> str | None:
    """The level that is written so, or else the only one that is so but for case, or as code or label."""
    if wanted in levels:
        return wanted
    spellings = {fold(wanted), fold(labels.get(wanted, wanted))}
    alike = [level for level in levels if spellings & {fold(level), fold(labels.get(level, level))}]
    return alike[0] if len(alike) == 1 else None


def _named(wanted: str, column: str, levels: Sequence[str], labels: Mapping[str, str], key: Key) -> str:
    if (level := find_level(wanted, levels, labels)) is None:
        found = listing([labels.get(level, level) for level in levels])
        raise refuse(f"'{column}' has no value '{wanted}'. It holds {found}.", key=key)
    return level
