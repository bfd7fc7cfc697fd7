"""Parallel analysis: which kind of noise the eigenvalues are compared with, and how many beat it."""

from dataclasses import dataclass, replace
from functools import partial

import numpy as np
import pandas as pd

from pcareport.analysis.examine.units import effect_on_correlations
from pcareport.analysis.ordination import axis_names
from pcareport.analysis.prepare.rows import sample_positions
from pcareport.analysis.prepare.screened import Screened
from pcareport.analysis.prepare.standardized import Standardized
from pcareport.arrays import Matrix, Vector
from pcareport.progress import Progress
from pcareport.results import Notice, Results
from pcareport.spec import Spec
from pcareport.spec.analysis import FEWEST_DRAWS, ParallelSpec
from pcareport.stats import costs
from pcareport.stats.batches import Stopping
from pcareport.stats.conventions import random_stream
from pcareport.stats.decomposition import Axes
from pcareport.stats.estimation import estimate_at_once
from pcareport.stats.moments import ratio
from pcareport.stats.parallel import (
    Measure,
    PermutedSteps,
    cost_of_permuting,
    cost_of_simulating,
    large_correlation_shares,
    permuted_shares,
    simulated_eigenvalues,
    to_length,
    variance_shares,
)
from pcareport.stats.retention import above
from pcareport.stats.row_sizes import are_amounts

DECIDING_LINE = costs.Budget(seconds=3, usual=1_000, fewest=FEWEST_DRAWS)
SECOND_LINE = replace(DECIDING_LINE, seconds=1)
CLOSE_CALL_QUANTILES = (0.99, 0.90)
MOST_CELLS_FOR_SECOND_LINE = 100_000
_SECONDS_WORTH_SAVING = 0.3
_USUAL_LOOKS = (100, 200, 400, 800)
_FEWEST_COSTLY_DRAWS = 5
"""Where even the fewest draws exceed the budget, each one from this on may be the last."""
_SETTLED_MARGIN = 12
"""In standard errors of the mean. The 0.95 quantile of normal draws has 2.1 of them, and the 0.99 has 3.7."""
_MOST_PERMUTED_CELLS = 250_000
_FEWEST_PERMUTED_ROWS = 2_000
_SHOWN_QUANTILE = 0.95
_BEYOND_CHANCE = 2.0
_DRAWS_TO_CONFIRM = 199
_NEGLIGIBLE_EFFECT = 1.01
"""Of units, as where a few ids repeat."""


def spectrum(data: Standardized, axes: Axes) -> Vector:
    """The eigenvalues up to min(n - 1, p), with zeros beyond the rank."""
    return to_length(axes.values, min(data.rows - 1, len(data.used)))


class Statistic:
    """What is held against noise: here the components' shares of variance. It is never negative."""

    prefix = "PC"
    measure: Measure | None = None
    """Of a matrix of noise, if it is something else."""

    def observed(self, data: Standardized, axes: Axes) -> Vector:
        return spectrum(data, axes) / float(data.scatter.variances.sum())

    def as_eigenvalues(self, line: Vector, total_variance: float) -> Vector:
        return line * total_variance

    def check_size(self, variables: int) -> None:
        """Refuses more variables than it can be computed for."""

    def cost(self, data: Standardized) -> float:
        """Of measuring one matrix of noise."""
        return costs.eigenvalues(data.estimation.side(data.rows, len(data.used)))


@dataclass(frozen=True)
class Noise:
    """The shares of variance that components reach in data without structure."""

    options: ParallelSpec
    draws: dict[str, Matrix]
    """`simulated` or `permuted`, the deciding kind first."""
    notices: tuple[Notice, ...] = ()

    @property
    def decided_by(self) -> str:
        return next(iter(self.draws))

    def count(self, shares: Vector, threshold: float | str | None = None) -> int:
        """The leading components that beat the noise, by default at the spec's threshold."""
        return above(shares, _line(self.draws[self.decided_by], threshold or self.options.threshold))

    def results(self, statistic: Statistic, total_variance: float) -> Results:
        quantile = _SHOWN_QUANTILE if self.options.threshold == "mean" else self.options.threshold
        lines = {
            f"{kind}_{name}": statistic.as_eigenvalues(_line(draws, threshold), total_variance)
            for kind, draws in self.draws.items()
            for name, threshold in (("mean", "mean"), ("quantile", quantile))
        }
        iterations, count = self.draws[self.decided_by].shape
        return Results(
            {"parallel": pd.DataFrame(lines, index=list(axis_names(count, statistic.prefix)))},
            values={"parallel_iterations": iterations, "parallel_decided_by": self.decided_by},
            notices=self.notices,
        )


def _line(draws: Matrix, threshold: float | str) -> Vector:
    if isinstance(threshold, str):
        return np.asarray(draws.mean(axis=0))
    # By this definition a further draw exceeds the quantile with exactly the nominal chance, even of 20.
    return np.asarray(np.quantile(draws, threshold, axis=0, method="weibull"))


def draw_noise(
    spec: Spec, data: Standardized, shares: Vector, statistic: Statistic, progress: Progress
) -> Noise:
    """`shares` are the data's own, up to min(n - 1, p)."""
    options, screened = spec.components.parallel, data.source
    if screened and not _normal_theory_holds(spec, data):
        return _permuted(spec, data, screened, shares, statistic, DECIDING_LINE, progress)
    draws = _simulated(spec, data, shares, statistic, progress)
    simulated = Noise(options, {"simulated": draws})
    if screened is None or options.permute is False:
        return simulated
    second_line = options.permute is True or data.rows * len(data.used) <= MOST_CELLS_FOR_SECOND_LINE
    # Skewed or rare values give chance correlations that normal data lacks, in up to half of all
    # noise. So a first component that passes narrowly must also beat the data's own permutations.
    narrow = 1 < shares[0] / _line(draws[:, :1], options.threshold)[0] < _BEYOND_CHANCE
    in_doubt = narrow and screened.rows <= _most_permuted_rows(data)
    if not (second_line or in_doubt):
        return simulated
    if not second_line and options.iterations != "auto":
        spec = with_draws(spec, min(options.iterations, _DRAWS_TO_CONFIRM))
    budget = SECOND_LINE if second_line else replace(SECOND_LINE, usual=_DRAWS_TO_CONFIRM)
    permuted = _permuted(spec, data, screened, shares, statistic, budget, progress)
    if in_doubt and not permuted.count(shares):
        notice = Notice("parallel_overruled", {"components": simulated.count(shares)})
        return Noise(options, permuted.draws | simulated.draws, (notice,))
    return replace(permuted, draws=simulated.draws | permuted.draws) if second_line else simulated


def with_draws(spec: Spec, iterations: int) -> Spec:
    parallel = spec.components.parallel.model_copy(update={"iterations": iterations})
    return spec.model_copy(update={"components": spec.components.model_copy(update={"parallel": parallel})})


def _plan(
    options: ParallelSpec, budget: costs.Budget, cost: float, shares: Vector
) -> tuple[int, Stopping | None]:
    """The most draws to make at this cost each, and what may end them sooner."""
    if options.iterations != "auto":
        return options.iterations, None
    most = budget.count(cost)
    if most * cost <= _SECONDS_WORTH_SAVING:
        return most, None
    looks = range(_FEWEST_COSTLY_DRAWS, most) if most * cost > DECIDING_LINE.seconds else _USUAL_LOOKS
    return most, Stopping(looks, partial(is_settled, shares, options.threshold, most))


def is_settled(shares: Vector, threshold: float | str, most: int, draws: Matrix) -> bool:
    """Whether the count, and a close call, would be the same wherever `most` draws could put the lines."""
    draws = to_length(draws, len(shares))
    margin = _SETTLED_MARGIN * draws.std(axis=0) / np.sqrt(len(draws))
    # No draw is negative, so the lines could not end below those that further zeros would give.
    with_zeros = np.pad(draws, ((0, most - len(draws)), (0, 0)))

    def holds(level: float | str) -> bool:
        line = _line(draws, level)
        lowest = np.maximum(line - margin, _line(with_zeros, level))
        return above(shares, lowest) == above(shares, line + margin)

    return all(map(holds, (threshold, *CLOSE_CALL_QUANTILES)))


def _simulated(
    spec: Spec, data: Standardized, shares: Vector, statistic: Statistic, progress: Progress
) -> Matrix:
    options, variances, measure = spec.components.parallel, data.scatter.variances, statistic.measure
    rng, report = random_stream(spec.seed, "simulation"), partial(progress, "Simulating noise")
    cost = cost_of_simulating(data.rows, len(variances), measure) + statistic.cost(data)
    most, stopping = _plan(options, DECIDING_LINE, cost, shares)
    is_costly = options.iterations == "auto" and most < _USUAL_LOOKS[0]
    if is_costly and not measure and data.estimation.scale == "zscore":
        most, stopping = _plan(options, DECIDING_LINE, costs.passes(len(shares) ** 2, 15), shares)
        return large_correlation_shares(data.rows, len(variances), most, rng, report, stopping)
    spreads = np.sqrt(variances / variances.sum())
    return simulated_eigenvalues(spreads, data.rows, most, rng, report, measure, stopping)


def _normal_theory_holds(spec: Spec, data: Standardized) -> bool:
    estimation = data.estimation
    return (
        estimation.missing == "none"
        and estimation.correlation != "polychoric"
        and not spec.standardization.steps.needing_permutation
        and data.roles.weights is None
        and effect_on_correlations(data) < _NEGLIGIBLE_EFFECT
    )


def _most_permuted_rows(data: Standardized) -> int:
    read = len(data.screened.dataset.variables)
    return max(_MOST_PERMUTED_CELLS // read, _FEWEST_PERMUTED_ROWS, 2 * len(data.inputs))


def _permuted(
    spec: Spec,
    data: Standardized,
    screened: Screened,
    shares: Vector,
    statistic: Statistic,
    budget: costs.Budget,
    progress: Progress,
) -> Noise:
    options, estimation, transform = spec.components.parallel, data.estimate.estimation, screened.transform
    positions = sample_positions(screened.rows, _most_permuted_rows(data), spec.seed)
    (raw, weights), units = screened.raw(positions), data.units and data.units.among(positions)
    rng, report = random_stream(spec.seed, "permutation"), partial(progress, "Permuting the data")
    measure = statistic.measure or variance_shares
    keeps_sizes = spec.standardization.steps.remove_sizes and are_amounts(raw)
    steps = PermutedSteps.of(transform, weights, keeps_sizes=keeps_sizes)
    in_sample = shares
    if len(raw) < screened.rows:
        values = steps.each_time.afresh(steps.once(raw), weights) if steps.go_singly else transform(raw)
        found = measure(estimate_at_once(values, weights, estimation.fit_for(values)).scatter)
        in_sample = to_length(found, len(shares))
    cost = cost_of_permuting(raw, weights, steps, estimation) + statistic.cost(data)
    most, stopping = _plan(options, budget, cost, in_sample)
    draws = permuted_shares(raw, weights, steps, estimation, most, rng, report, measure, units, stopping)
    draws = to_length(draws, len(shares))
    if len(raw) == screened.rows:
        return Noise(options, {"permuted": draws})
    # Only the sample's own components can be tested against its permutations. So the lines keep the
    # ratio that they have to those, and a component beats its line exactly if it does in the sample.
    lines = np.where(in_sample > 1e-12, draws * ratio(shares, in_sample), np.maximum(draws, shares))
    return Noise(options, {"permuted": lines}, (Notice("parallel_sampled", {"rows": len(raw)}),))
