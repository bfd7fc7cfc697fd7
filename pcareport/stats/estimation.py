"""From transformed values to the matrix that is analysed.

The data, its resamples, its permutations and the folds of a cross-validation all take this one way.
"""

from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from pcareport.arrays import Matrix, Stack
from pcareport.stats.decomposition import Scatter, smoothed
from pcareport.stats.imputation import Imputer, impute
from pcareport.stats.moments import (
    Moments,
    PairSums,
    Passes,
    diagonal,
    merged,
    observed_means,
    one_block,
    varies,
    weighted_deviations,
)
from pcareport.stats.polychoric import polychoric
from pcareport.stats.ranks import midranks, pairwise_spearman, ranks_among

_ROWS_AT_ONCE = 2_048
_POWER_OF_VARIANCE = {"zscore": 0.5, "pareto": 0.25, "center": 0.0}


@dataclass(frozen=True)
class Method:
    scale: str = "zscore"
    correlation: str = "pearson"
    missing: str = "none"
    """none where the rows are complete, else pairwise, mean or iterative."""
    ddof: int = 1
    dimensions: int = 0
    """Of iterative imputation."""
    precise: bool = True
    """False for resamples, which need fewer digits and rank each column once, not each pair."""

    @property
    def is_plain(self) -> bool:
        """Whether the rows' moments alone determine the result."""
        return self.correlation == "pearson" and self.missing == "none"

    @property
    def is_exact(self) -> bool:
        """Whether the matrix is the covariance of the prepared rows."""
        return self.correlation != "polychoric" and self.missing != "pairwise"

    def side(self, rows: int, variables: int) -> int:
        """Of the square matrix that is decomposed."""
        return min(rows, variables) if self.is_exact else variables

    def cells(self, rows: int, variables: int) -> int:
        """In the data or in that matrix, whichever is larger."""
        return max(rows * variables, self.side(rows, variables) ** 2)

    def needs_all_rows(self, rows: int, variables: int) -> bool:
        return self.correlation != "pearson" or self.missing == "iterative" or variables > rows


@dataclass(frozen=True)
class Estimate:
    method: Method
    scatter: Scatter
    """Positive semi-definite, with zeros for a constant variable."""
    centres: Stack
    scales: Stack
    unsmoothed: Stack | None = None
    """The matrix as it was estimated, if that was not positive semi-definite."""
    means: Stack | None = None
    """Of the observed values, if there are gaps."""
    imputer: Imputer | None = None
    ranking: tuple[Stack, Stack] | None = None
    """The values that were ranked, and their ranks."""

    def prepare(self, values: Matrix, ranks: Matrix | None = None) -> tuple[Matrix, Matrix]:
        """Any rows with their gaps filled, and as rows of `Z`. Not for a stack of estimates.

        `ranks` are given for the estimate's own rows, which saves ranking them.
        """
        filled = self.imputer.fill(values) if self.imputer else _filled(values, self.means)
        pairwise = self.method.missing == "pairwise"
        basis = values if pairwise else filled
        if ranks is not None:
            basis = ranks
        elif self.ranking:
            basis = ranks_among(basis, *self.ranking)
        z = basis - self.centres
        z /= self.scales
        return filled, np.nan_to_num(z, copy=False) if pairwise else z


def standardized(centres: Stack, scatter: Scatter, method: Method) -> Estimate:
    """The estimate for a covariance matrix in the variables' own units."""
    varying = varies(centres, scatter.variances)
    scales = np.where(varying, scatter.variances, 1) ** _POWER_OF_VARIANCE[method.scale]
    return Estimate(method, scatter.times(varying / scales), centres, scales)


def from_moments(moments: Moments, rows: int, method: Method) -> Estimate:
    divisor = moments.weight * (rows - method.ddof) / rows
    return standardized(moments.mean, Scatter(moments.comoment / divisor[..., None, None]), method)


def made_definite(estimate: Estimate) -> Estimate:
    matrix = smoothed(estimate.scatter.matrix)
    if matrix is estimate.scatter.matrix:
        return estimate
    return replace(estimate, scatter=Scatter(matrix), unsmoothed=estimate.scatter.matrix)


def estimate_in_blocks(passes: Passes, rows: int, method: Method) -> Estimate:
    """For Pearson's correlation without iterative imputation."""
    means = None if method.missing == "none" else observed_means(passes)
    if means is not None and method.missing == "pairwise":
        sums = merged(passes(lambda values, weights: PairSums.of(values - means[..., None, :], weights)))
        return replace(_from_pairs(sums, means, method), means=means)
    moments = merged(passes(lambda values, weights: Moments.of(_filled(values, means), weights)))
    return replace(from_moments(moments, rows, method), means=means)


def estimate_at_once(values: Stack, weights: Stack, method: Method, start: Matrix | None = None) -> Estimate:
    """For any method, and for stacks of values or weights. `start` is a first guess of imputed values."""
    means = None if method.missing == "none" else observed_means(one_block(values, weights))
    imputer, ranking = None, None
    if method.missing == "iterative":
        guess = _filled(values, means) if start is None else start
        imputer, complete = impute(
            values, weights, method.dimensions, guess, 1e-8 if method.precise else 2e-3
        )
        values = imputer.fill(values) if method.precise else complete
    elif method.missing == "mean":
        values = _filled(values, means)
    if method.correlation == "spearman":
        ranking = values, midranks(values, weights)
    estimate = _from_rows(ranking[1] if ranking else values, weights, method)
    if method.correlation == "polychoric":
        estimate = _with_correlations(estimate, polychoric(values, weights, precise=method.precise))
    elif ranking and method.missing == "pairwise" and method.precise:
        estimate = _with_correlations(estimate, pairwise_spearman(values, weights))
    return replace(estimate, means=means, imputer=imputer, ranking=ranking)


def redrawn_scatter(values: Stack, weights: Stack, method: Method, start: Matrix | None = None) -> Scatter:
    """The matrices alone, for resampled or permuted data."""
    if method.correlation == "polychoric":
        return Scatter(smoothed(polychoric(values, weights, precise=False)))
    return estimate_at_once(values, weights, replace(method, precise=False), start).scatter


def _filled(values: Stack, means: Stack | None) -> Stack:
    return values if means is None else np.where(np.isnan(values), means[..., None, :], values)


def _from_rows(values: Stack, weights: Stack, method: Method) -> Estimate:
    rows, variables = values.shape[-2:]
    if method.missing == "pairwise":
        return estimate_in_blocks(one_block(values, weights), rows, method)
    if variables <= rows:
        # In runs that stay in the processor's cache. No resample leaves out all rows of one.
        edges = np.linspace(0, rows, max(1, rows // max(_ROWS_AT_ONCE, 4 * variables)) + 1).astype(int)
        runs = (slice(*ends) for ends in pairwise(edges))
        moments = merged(Moments.of(values[..., run, :], weights[..., run]) for run in runs)
        return from_moments(moments, rows, method)
    shares = weights / weights.mean(axis=-1, keepdims=True) / (rows - method.ddof)
    centres, deviations = weighted_deviations(values, shares)
    return standardized(centres, Scatter.of_rows(deviations), method)


def _from_pairs(sums: PairSums, means: Stack, method: Method) -> Estimate:
    covariances = sums.covariances(method.ddof)
    # Rounding in a constant column's mean leaves deviations that are all the same.
    varying = diagonal(sums.correlations()) > 0
    estimate = standardized(means, Scatter(covariances).times(varying.astype(float)), method)
    return (
        _with_correlations(estimate, sums.correlations())
        if method.scale == "zscore"
        else made_definite(estimate)
    )


def _with_correlations(estimate: Estimate, correlations: Stack) -> Estimate:
    scatter = Scatter(correlations).times(np.sign(estimate.scatter.variances))
    return made_definite(replace(estimate, scatter=scatter, unsmoothed=None))
