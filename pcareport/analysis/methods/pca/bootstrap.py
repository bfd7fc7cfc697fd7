"""How much eigenvalues and loadings would vary from sample to sample."""

from collections.abc import Iterator
from functools import partial

import numpy as np
import pandas as pd
from scipy import special

from pcareport.analysis.components import Components
from pcareport.analysis.examine.units import effect_on_correlations, too_few_units
from pcareport.analysis.methods.pca.decomposing import refit
from pcareport.analysis.methods.pca.rotation import cost_of_rotating_resample, rotate
from pcareport.analysis.ordination import axis_names
from pcareport.analysis.prepare.size_limits import check_fits_memory
from pcareport.analysis.prepare.standardized import Standardized
from pcareport.analysis.refitting import Refit, Refitter
from pcareport.analysis.remembering import remembered
from pcareport.arrays import Mask, Matrix, Stack
from pcareport.progress import Progress
from pcareport.results import Notice, Results
from pcareport.spec import Spec
from pcareport.stats import costs
from pcareport.stats.batches import in_batches
from pcareport.stats.components import matched
from pcareport.stats.conventions import random_stream
from pcareport.stats.decomposition import RANK_TOLERANCE
from pcareport.stats.estimation import cost_of_scatter, redrawn_scatter

RESAMPLES = costs.Budget(seconds=3, usual=500)
FEWEST_BY_DEFAULT = 100
"""With fewer, each end of an interval would rest on one or two of them."""
MOST_CELLS_BY_DEFAULT = 100_000
FEWEST_UNITS = 20
"""With twelve, an interval of the first eigenvalue misses it one time in eight."""
_TAIL = 0.025
_NORMAL_QUANTILE = 1.959964
_LEAST_USABLE_SHARE = 0.9


def plan_resamples(spec: Spec, data: Standardized, kept: int, fitting: float) -> tuple[int, Results]:
    """Their number, and the results that tell it. `fitting` is the cost of fitting one matrix."""
    samples, notices = spec.bootstrap.samples, Results()
    if samples == "auto":
        samples = _affordable(spec, data, kept, fitting)
    if samples and data.units and data.units.count < FEWEST_UNITS:
        samples, notices = 0, too_few_units("bootstrap", data)
    return samples, Results(values={"bootstrap_samples": samples}) | notices


def _affordable(spec: Spec, data: Standardized, kept: int, fitting: float) -> int:
    variables = len(data.variables)
    if not data.has_rows or data.estimation.cells(data.rows, variables) > MOST_CELLS_BY_DEFAULT:
        return 0
    estimating = cost_of_scatter(data.sample(data.rows).with_gaps(), data.estimation)
    samples = RESAMPLES.count(
        estimating + fitting + cost_of_rotating_resample(spec.rotation, variables, kept)
    )
    return samples if samples >= FEWEST_BY_DEFAULT else 0


def _tail(data: Standardized) -> float:
    """Resamples of few units vary too little, so the percentiles move out to where Student's t would be."""
    if not data.units:
        return _TAIL
    count = data.units.count
    return float(special.ndtr(special.stdtrit(count - 1, _TAIL) * np.sqrt(count / (count - 1))))


def assess_stability(spec: Spec, data: Standardized, components: Components, progress: Progress) -> Results:
    fitting = costs.eigenvectors(data.estimation.side(data.rows, len(data.variables)))
    samples, results = plan_resamples(spec, data, components.count, fitting)
    if not samples:
        return results | Results(
            notices=tuple(_inseparable(components, _too_close_in_theory(data, components)))
        )
    with_next = min(components.count + 1, components.rank, data.rows - 1)
    resamples = refit_resamples(data, refit, with_next, samples, progress)
    results |= _eigenvalue_intervals(data, components, resamples.eigenvalues)
    if components.count:
        progress("Rotating the resamples")
        results |= loading_intervals(spec, data, components, resamples)
    return results | Results(
        notices=tuple(_inseparable(components, _often_swapped(components, resamples.vectors)))
    )


def refit_resamples(
    data: Standardized, refit: Refitter, axes: int, samples: int, progress: Progress
) -> Refit:
    count, variables = data.rows, len(data.variables)
    check_fits_memory(count, variables, "the bootstrap", "Set it to 0.", ("bootstrap", "samples"))
    rows = data.sample(count)
    values, filled, weights, owners = rows.with_gaps(), rows.values, rows.weights, np.arange(count)
    if data.units:
        # Mixed, so that no resample leaves out a long run of rows.
        order = random_stream(data.seed, "rows of units").permutation(count)
        values, filled, weights, owners = (
            values[order],
            filled[order],
            weights[order],
            data.units.codes[order],
        )
    units = owners.max() + 1

    def resample(batch: range, rng: np.random.Generator) -> Refit:
        # A row, or a unit, that is drawn twice counts with twice its weight.
        drawn = rng.integers(units, size=(len(batch), units)) + units * np.arange(len(batch))[:, None]
        times = np.bincount(drawn.ravel(), minlength=drawn.size).reshape(drawn.shape)
        return refit(
            redrawn_scatter(values, times.take(owners, axis=1) * weights, data.estimation, filled), axes
        )

    cells = data.estimation.cells(count, variables)
    rng, report = random_stream(data.seed, "bootstrap"), partial(progress, "Resampling")
    # Their number depends on what the rotation costs.
    batches = remembered(("resamples", samples), lambda: in_batches(resample, samples, cells, rng, report))
    eigenvalues = np.concatenate([batch.eigenvalues for batch in batches])
    return Refit(eigenvalues, np.concatenate([batch.vectors for batch in batches]))


def _eigenvalue_intervals(data: Standardized, components: Components, resampled: Matrix) -> Results:
    """Percentile intervals moved to the estimate, and widened to where reflecting their ratios reaches.

    Repeated rows push the resamples' eigenvalues apart, as sampling did to the estimates. Plain
    percentiles would double that bias, and reflection undoes it. It stops at twice the estimate,
    since resamples with few distinct rows bring the last eigenvalues close to zero.
    """
    count = min(components.rank, data.rows - 1)
    low, middle, high = np.quantile(resampled[:, :count], [_tail(data), 0.5, 1 - _tail(data)], axis=0)
    count = int((low > RANK_TOLERANCE * low[0]).sum())
    low, middle, high, values = (column[:count] for column in (low, middle, high, components.eigenvalues))
    bounds = {
        "low": values * np.minimum(low / middle, values / high),
        "high": np.minimum.accumulate(values * np.maximum(high / middle, np.minimum(values / low, 2))),
    }
    return Results({"eigenvalue_intervals": pd.DataFrame(bounds, list(axis_names(count)))} if count else {})


def loading_intervals(spec: Spec, data: Standardized, components: Components, resamples: Refit) -> Results:
    kept, samples = components.count, len(resamples.eigenvalues)
    values = resamples.eigenvalues[:, :kept]
    whole = values[:, -1] > RANK_TOLERANCE * values[:, 0]
    patterns = (resamples.vectors[..., :kept] * np.sqrt(values)[:, None, :])[whole]
    if len(patterns) >= _LEAST_USABLE_SHARE * samples:
        rng = random_stream(spec.seed, "resampled rotation")
        rotation = rotate(patterns, spec.rotation, rng, near=components.loadings)
        patterns = rotation.pattern[rotation.converged]
    if len(patterns) < _LEAST_USABLE_SHARE * samples:
        return Results(notices=(Notice("bootstrap_skipped", {"resamples": samples - len(patterns)}),))
    low, high = np.quantile(
        matched(patterns, components.loadings), [_tail(data), 1 - _tail(data)], axis=0, method="weibull"
    )
    # A loading that any mixing of components would weaken can lie beyond nearly all of its resamples.
    bounds = np.stack([np.minimum(low, components.loadings), np.maximum(high, components.loadings)], axis=-1)
    columns = [f"{name}_{side}" for name in components.names for side in ("low", "high")]
    table = pd.DataFrame(bounds.reshape(-1, 2 * kept), list(data.variables), columns)
    return Results({"loading_intervals": table})


def _often_swapped(components: Components, vectors: Stack) -> Mask:
    """Per pair of neighbours, whether more than 2.5% of the resamples have them in the other order."""
    overlap = np.square(components.eigenvectors[:, : vectors.shape[-1]].T @ vectors)
    own, above, below = (np.diagonal(overlap, offset, 1, 2) for offset in (0, 1, -1))
    return np.asarray((above + below > own[:, :-1] + own[:, 1:]).mean(axis=0) > _TAIL)


def _too_close_in_theory(data: Standardized, components: Components) -> Mask:
    """The same for normal data, where an eigenvalue has the standard error λ √(2 / n)."""
    values = components.eigenvalues[: components.count + 1]
    errors = np.hypot(values[:-1], values[1:]) * np.sqrt(
        2 * effect_on_correlations(data) / data.effective_rows
    )
    return np.asarray(-np.diff(values) < _NORMAL_QUANTILE * errors)


def _inseparable(components: Components, close: Mask) -> Iterator[Notice]:
    kept, names = components.count, axis_names(len(close) + 1)
    # A rotation mixes the kept components anyway, so there only the boundary matters.
    if not components.is_rotated and len(within := np.flatnonzero(close[: kept - 1])):
        involved = [names[at] for at in np.union1d(within, within + 1)]
        yield Notice("inseparable_components", {"reason": "within", "components": involved})
    if 0 < kept <= len(close) and close[kept - 1]:
        yield Notice("inseparable_components", {"reason": "boundary", "components": list(names[kept - 1 :])})
