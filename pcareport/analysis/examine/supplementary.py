"""Variables that are related to the components without having shaped them."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from pcareport.analysis.examine.units import too_few_units
from pcareport.analysis.ordination import Ordination
from pcareport.analysis.prepare.rows import PreparedData
from pcareport.arrays import Indices, Matrix, Vector
from pcareport.results import Notice, Results
from pcareport.stats.association import (
    LinearFit,
    adjusted_p,
    correlations_with_last,
    f_test,
    fit_of_last,
    permutation_p,
    permuted_r2,
)
from pcareport.stats.conventions import is_constant, random_stream
from pcareport.stats.dependence import intraclass_correlations, precisions_of_means
from pcareport.stats.moments import Moments, effective_rows, merged
from pcareport.stats.permutations import Shuffling
from pcareport.stats.units import Units

PERMUTATIONS = 999
MOST_PERMUTED_ROWS = 5_000
MOST_PERMUTED_CELLS = 200_000
FEWEST_ROWS = 3
_TIE = 1e-9


def relate_supplementary(data: PreparedData, ordination: Ordination) -> Results:
    """Correlates each supplementary variable with the axes, in the rows that have it."""
    columns = data.roles.supplementary
    kept = ordination.kept
    # In large data the permutations' distribution is that of F.
    is_permuted = data.rows <= min(MOST_PERMUTED_ROWS, max(100, MOST_PERMUTED_CELLS // len(columns)))
    orders = _orders(data) if kept and is_permuted and not data.units else None
    on_map, fits, tested, chances, gappy = {}, {}, {}, [], []
    for name in columns:
        column = data.extras[name].to_numpy(float)
        count = int((~np.isnan(column)).sum())
        if count < FEWEST_ROWS or is_constant(np.nanmin(column), np.nanmax(column)):
            continue
        gappy += [name] if count < data.rows else []
        moments = merged(Moments.of(*part) for part in _beside_scores(data, ordination, column))
        on_map[name] = correlations_with_last(moments)
        if kept:
            fit = fit_of_last(moments.select(np.append(np.arange(kept), -1)))
            if units := data.units_for(name):
                tested[name], p, by_f = _test_with_units(data, ordination, column, units, is_permuted)
            else:
                p, by_f = _test_of_rows(fit, data, ordination, column, orders)
            fits[name] = [*on_map[name][:kept], fit.r2, p, count]
            chances.append(by_f)
    tables = {
        name: pd.DataFrame.from_dict(rows, orient="index", columns=header).rename_axis("variable")
        for name, rows, header in (
            ("supplementary", fits, [*ordination.names, "r2", "p", "n"]),
            ("supplementary_map", on_map, list(ordination.map_names)),
        )
        if rows
    }
    if len(fits) > 1:
        table, stack = tables["supplementary"], np.array(chances)
        adjusted = adjusted_p(stack[:, 0], stack[:, 1:] if is_permuted else None)
        # A column with too few values for F takes no part in the steps.
        table["p_adjusted"] = np.where(np.isnan(adjusted), np.minimum(1, table["p"] * len(table)), adjusted)
    undefined = [name for name in columns if name not in on_map]
    notices = tuple(
        Notice(code, {"columns": names})
        for code, names in (("supplementary_missing", gappy), ("supplementary_undefined", undefined))
        if names
    )
    if tested:
        tables["supplementary"]["r2_tested"] = pd.Series(tested)
    if untested := [name for name, r2 in tested.items() if np.isnan(r2)]:
        notices += too_few_units("supplementary", data, columns=untested).notices
    permutations = {"supplementary_permutations": PERMUTATIONS if is_permuted else 0}
    return Results(tables, values=permutations if fits else {}, notices=notices)


def _orders(data: PreparedData) -> Indices:
    in_order = np.tile(np.arange(data.rows), (PERMUTATIONS, 1))
    return random_stream(data.seed, "supplementary").permuted(in_order, axis=1, out=in_order)


def _beside_scores(
    data: PreparedData, ordination: Ordination, column: Vector
) -> Iterator[tuple[Matrix, Vector]]:
    """The map axes, of which the final components are the first, and then the column; with weights."""
    for rows, coordinates in ordination.parts():
        if (seen := ~np.isnan(column[rows])).any():
            yield (
                np.column_stack([coordinates @ ordination.to_map, column[rows]])[seen],
                data.weights[rows][seen],
            )


def _at_once(data: PreparedData, ordination: Ordination, column: Vector) -> tuple[Matrix, Vector]:
    """The final components and then the column; with weights."""
    values, weights = map(np.concatenate, zip(*_beside_scores(data, ordination, column), strict=True))
    return values[:, [*range(ordination.kept), -1]], weights


def _test_of_rows(
    fit: LinearFit, data: PreparedData, ordination: Ordination, column: Vector, orders: Indices | None
) -> tuple[float, Vector]:
    df2 = effective_rows(data.weights[~np.isnan(column)]) - fit.rank - 1
    if orders is None:
        return _chances(fit, df2, None)
    values, weights = _at_once(data, ordination, column)
    return _chances(fit, df2, permuted_r2(values[:, :-1], values[:, -1], weights, orders))


def _test_with_units(
    data: PreparedData, ordination: Ordination, column: Vector, units: Units, is_permuted: bool
) -> tuple[float, float, Vector]:
    """The r² of the units' means, or of the deviations from them, and its `_chances`; NaN without a test."""
    (values, weights), units = _at_once(data, ordination, column), units.among(~np.isnan(column))
    if units.hold_constant(values[:, -1]):
        alike = float(intraclass_correlations(values[:, :-1], units).mean())
        values, weights = units.means(values, weights), units.means(weights)
        shuffling, free = Shuffling.between(units), effective_rows(weights) - 1
        weights *= precisions_of_means(alike, units)
    else:
        shuffling, free = Shuffling.within(units), effective_rows(weights) * (1 - units.count / len(weights))
        values -= units.means(values)[units.codes]
    fit = fit_of_last(Moments.of(values, weights))
    if not fit.rank or free - fit.rank < _TIE:
        return np.nan, np.nan, np.full(1 + is_permuted * PERMUTATIONS, np.nan)
    if not is_permuted:
        return fit.r2, *_chances(fit, free - fit.rank, None)
    # Columns that are tested alike get the same orders, which their adjustment relies on.
    orders = shuffling.draw(PERMUTATIONS, random_stream(data.seed, f"supplementary {shuffling.scheme}"))
    return fit.r2, *_chances(
        fit, free - fit.rank, permuted_r2(values[:, :-1], values[:, -1], weights, orders)
    )


def _chances(fit: LinearFit, df2: float, permuted: Vector | None) -> tuple[float, Vector]:
    """The p value, by the r² of permutations if there are any.

    Then the p values of F, first the column's own and then those of its permutations. Unlike r², they
    can be compared between columns that have different numbers of values.
    """

    def by_f(r2: Vector) -> Vector:
        return f_test(r2, fit.rank, df2)[1] if fit.rank and df2 > 0 else np.full(len(r2), np.nan)

    if permuted is None:
        p = by_f(np.array([fit.r2]))
        return p[0], p
    least = max(0, fit.r2 - _TIE)
    return float(permutation_p(permuted >= least)), by_f(np.append(least, permuted))
