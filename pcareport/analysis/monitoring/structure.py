"""Whether variables have moved between components, or the number of components has really changed."""

from functools import partial

import numpy as np
import pandas as pd

from pcareport.analysis.components import Components
from pcareport.analysis.monitoring.baseline import watched
from pcareport.analysis.monitoring.matching import Shared
from pcareport.analysis.monitoring.usual import Usual, effective
from pcareport.analysis.prepare.rows import Rows, sample_positions
from pcareport.analysis.prepare.standardized import Standardized
from pcareport.arrays import Indices, Matrix, Stack
from pcareport.progress import Progress
from pcareport.results import Notice, Results
from pcareport.stats.batches import in_batches
from pcareport.stats.conventions import random_stream
from pcareport.stats.decomposition import as_correlations
from pcareport.stats.drift import LEVEL, Ties, eigenvalue_margin
from pcareport.stats.estimation import Estimation, redrawn_scatter
from pcareport.stats.moments import effective_rows

LEAST_CHANGE = 0.15
"""Of a variable's correlations with the components."""
LEAST_EIGENVALUE_FACTOR = 1.2
FEWEST_ROWS_ALONE = 50
_RESAMPLES = 100
_MOST_RESAMPLED_ROWS = 2_000
_MOST_ROWS_ALONE = 5_000
_MOST_COMPONENTS = 30


def compare_structure(
    usual: Usual,
    now: Results,
    data: Standardized,
    components: Components,
    new: Indices,
    between: float,
    progress: Progress,
) -> Results:
    """Gives the two alerts, and `variable_drift` of the watched variables.

    `new` are among the rows used. `between` is the usual variance between batches, which enters the
    correlations of a file that holds several.
    """
    then = usual.then
    count = min(max(then.values["components"], components.count), _MOST_COMPONENTS)
    earlier = watched(then)
    shared = Shared.of(earlier.index, data.variables)
    if not count or len(shared.now) < 2:
        return Results()
    old, model = earlier.to_numpy()[np.ix_(shared.then, shared.then)], then.tables["model"]
    before = earlier.index[shared.then]

    samples = {"all": (data.correlations(shared.now), usual.worth(now, 2))}
    errors, kurtosis = np.empty((0, *old.shape)), np.full(len(old), 3.0)
    if data.has_rows:
        errors = _resampled_errors(data, shared.now, progress)
        tails = then.tables["tails"].loc[before], now.tables["tails"].iloc[shared.now]
        kurtosis = np.maximum(*(table["kurtosis"].to_numpy() for table in tails))
    if FEWEST_ROWS_ALONE <= len(new) < data.rows:
        rows = data.gather(new[sample_positions(len(new), _MOST_ROWS_ALONE, data.seed)])
        alone, size = (
            _correlations(rows, shared.now, data.estimation, rows.weights[None])[0],
            effective_rows(rows.weights) / usual.inflation(len(rows), usual.unit_size, 2),
        )
        # A variable that is constant in them has no correlations, and an alert of its own.
        compared = np.diag(alone) > 0
        alone = np.where(compared & compared[:, None], alone, old)
        np.fill_diagonal(alone, 1)
        samples["new"] = alone, size

    tables, inflations, first = {}, {}, usual.worth(then, 2)
    for scope, (correlations, second) in samples.items():
        pooled = np.average([old, correlations], axis=0, weights=[first, second])
        ties = Ties.of(pooled, model["sd"][before].to_numpy(), count)
        p, inflations[scope] = ties.test(correlations - old, errors, (first, second), kurtosis)
        sizes, names = ties.sizes(correlations - old), [data.variables[at] for at in shared.now]
        moved = (p < LEVEL / len(p)) & (sizes >= LEAST_CHANGE + (between if scope == "all" else 0))
        tables[scope] = pd.DataFrame({"change": sizes, "change_p": p, "moved": moved}, names)
    scope = "new" if "new" in tables and tables["new"]["moved"].any() else "all"
    notices = _alert(tables[scope])
    if _count_changed(then, now, inflations["all"] * effective(then) / first):
        counts = {"then": then.values["components"], "now": components.count}
        notices += (Notice("alert", {"reason": "component_count", **counts}),)
    return Results({"variable_drift": tables[scope]}, values={"structure_rows": scope}, notices=notices)


def _alert(table: pd.DataFrame) -> tuple[Notice, ...]:
    moved = table["change"][table["moved"]].sort_values(ascending=False, kind="stable")
    # A variable that moves also loosens its former neighbours, who are not to blame.
    columns = list(moved.index[moved >= moved.max() / 2])
    return (Notice("alert", {"reason": "structure", "columns": columns}),) if columns else ()


def _correlations(rows: Rows, among: Indices, estimation: Estimation, weights: Matrix) -> Stack:
    """A correlation matrix for each row of weights."""
    scatter = redrawn_scatter(rows.with_gaps()[:, among], weights, estimation, rows.values[:, among])
    return np.asarray(as_correlations(scatter.covariances()).reshape(len(weights), len(among), len(among)))


def _resampled_errors(data: Standardized, among: Indices, progress: Progress) -> Stack:
    """How far the correlations stray in resamples; with skew, gaps or categories, beyond normal theory."""
    rows = data.sample(_MOST_RESAMPLED_ROWS)
    unit = effective_rows(rows.weights) ** 0.5
    own, count = _correlations(rows, among, data.estimation, rows.weights[None]), len(rows)

    def resample(batch: range, rng: np.random.Generator) -> Matrix:
        times = rng.multinomial(count, np.full(count, 1 / count), len(batch))
        return np.asarray((_correlations(rows, among, data.estimation, times * rows.weights) - own) * unit)

    rng, report = random_stream(data.seed, "structure"), partial(progress, "Comparing the structure")
    cells = max(count, len(among)) * len(among)
    return np.concatenate(in_batches(resample, _RESAMPLES, cells, rng, report))


def _count_changed(then: Results, now: Results, inflation: float) -> bool:
    """Whether a component in dispute has gained or lost strength, and not merely crossed a rule's line."""
    fewer, more = sorted((then, now), key=lambda run: run.values["components"])
    low, high = fewer.values["components"], more.values["components"]
    if close_call := fewer.notice("close_call"):
        low = max(low, close_call.details["most"])
    if close_call := more.notice("close_call"):
        high = min(high, close_call.details["fewest"])
    weak, strong = (run.tables["eigenvalues"]["proportion"].to_numpy()[low:high] for run in (fewer, more))
    if not len(weak):
        return False
    rows, variables = (effective(more), effective(fewer)), now.values["variables"]
    margin = max(eigenvalue_margin(inflation, rows, variables, len(weak)), LEAST_EIGENVALUE_FACTOR)
    return bool((strong[: len(weak)] > margin * weak).any())
