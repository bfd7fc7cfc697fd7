"""How far from the components a new row may lie, judged by the run's own rows when they are held out."""

import numpy as np
import pandas as pd

from pcareport.analysis.components import Components
from pcareport.analysis.prepare.standardized import Standardized
from pcareport.analysis.refitting import Refitter
from pcareport.arrays import Indices, Stack, Vector
from pcareport.results import Results
from pcareport.stats import control
from pcareport.stats.batches import in_batches
from pcareport.stats.conventions import random_stream
from pcareport.stats.decomposition import Scatter
from pcareport.stats.dependence import design_effect, intraclass_correlations
from pcareport.stats.estimation import Estimation, standardized
from pcareport.stats.moments import Moments, weighted_deviations
from pcareport.stats.subspace import Subspace

_FOLDS = 10
_FEWEST_UNITS = 4
_ALL_FOLDS_UP_TO = 200


def limits_for_new_rows(data: Standardized, components: Components, refit: Refitter) -> Results:
    """The limits for new rows, and how many of the run's own rows pass them when they are held out."""
    kept, values = components.count, {}
    t2, q = _cross_validated(data, components, refit)
    if kept:
        values["t2_new_limit"] = control.t2_limit(_independent_rows(data, components), kept)
    if kept < len(data.variables):
        values["q_new_limit"] = control.q_limit(components.eigenvalues[kept:], q, data.total_variance)
    excess = np.maximum(t2 / values.get("t2_new_limit", np.inf), q / values.get("q_new_limit", np.inf))
    values |= {"held_out_rows": len(q), "held_out_flagged": int((excess > 1).sum())}
    results = Results(values=values | {"held_out_farthest": float(excess.max())})
    if (data.exact and components.are_principal) or not kept:
        return results
    rows = data.map_rows
    moments = Moments.of(rows.z @ components.score_weights, rows.weights)
    spreads = np.sqrt(np.diag(moments.comoment) / moments.weight * data.rows / data.divisor)
    return results | Results({"score_spreads": pd.DataFrame({"sd": spreads}, list(components.names))})


def _independent_rows(data: Standardized, components: Components) -> float:
    """What the rows are worth for the scores' variances. Replicates that agree count as one."""
    if not data.units:
        return data.effective_rows
    alike = intraclass_correlations(
        data.map_rows.z @ components.score_weights, data.units.among(data.map_positions)
    )
    return data.effective_rows / design_effect(float(np.mean(alike**2)), data.units, np.ones(data.rows))


def _folds(data: Standardized) -> list[Indices]:
    """Of the mapped rows. A replicate left behind would make its unit look better known than a new one."""
    units = data.units.among(data.map_positions) if data.units else None
    units = units if units and units.count >= _FEWEST_UNITS else None
    order = random_stream(data.seed, "control").permutation(units.count if units else len(data.map_positions))
    folds = np.array_split(order, min(_FOLDS, len(order)))
    return [np.flatnonzero(np.isin(units.codes, fold)) for fold in folds] if units else folds


def _cross_validated(data: Standardized, components: Components, refit: Refitter) -> Stack:
    """T² and Q of held-out rows. Large matrices are decomposed for only some of the folds."""
    rows = data.map_rows
    deviations = rows.z * data.scales
    affordable = max(1, int(_FOLDS * (_ALL_FOLDS_UP_TO / min(rows.z.shape)) ** 2))

    def held_out(fold: Indices) -> tuple[Vector, Vector]:
        if data.scatter.factored:
            weights = np.delete(rows.weights, fold)
            shares = weights / weights.sum() * data.rows / data.divisor
            mean, factor = weighted_deviations(np.delete(deviations, fold, axis=0), shares)
            scatter = Scatter.of_rows(factor)
        else:
            whole = data.scatter.times(data.scales).matrix
            mean, scatter = control.without_rows(
                whole, data.divisor, data.rows, deviations[fold], rows.weights[fold]
            )
        estimate = standardized(mean, scatter, Estimation(data.estimation.scale))
        found = refit(estimate.scatter, components.count)
        # A variable that is constant in the other rows would have been left out.
        z = (deviations[fold] - mean) * ((estimate.scatter.variances > 0) / estimate.scales)
        return Subspace(found.vectors, found.eigenvalues[: components.count]).distances(z)

    def batch(places: range, _: np.random.Generator) -> Stack:
        return np.hstack([held_out(folds[place]) for place in places])

    folds = _folds(data)[:affordable]
    return np.hstack(in_batches(batch, len(folds), rows.z.size, random_stream(data.seed, "control")))
