"""From transformed values to the matrix that is analysed.

The data, its resamples, its permutations and the folds of a cross-validation all take this one way.
"""

from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from pcareport.arrays import Matrix, Stack
from pcareport.stats import costs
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
from pcareport.stats.polychoric import cost_of_polychoric, polychoric
from pcareport.stats.ranks import midranks, pairwise_spearman, ranks_among

_ROWS_AT_ONCE = 2_048
_USUAL_ROUNDS_OF_IMPUTING = 6
_POWER_OF_VARIANCE = {"zscore": 0.5, "pareto": 0.25, "center": 0.0}


@dataclass(frozen=True)
class Estimation:
    scale: str = "zscore"
    correlation: str = "pearson"
    missing: str = "none"
    """none where the rows are complete, else pairwise, mean or iterative."""
    ddof: int = 1
    dimensions: int = 0
    """The number of components that iterative imputation uses."""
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
        """The size of the square matrix that is decomposed."""
        return min(rows, variables) if self.is_exact else variables

    def cells(self, rows: int, variables: int) -> int:
        """The number of cells in the data or in the decomposed matrix, whichever is larger."""
        return max(rows * variables, self.side(rows, variables) ** 2)

    def fit_for(self, values: Matrix) -> "Estimation":
        """A transform that is learned afresh can leave gaps where the data's own left none."""
        return replace(self, missing="mean") if self.missing == "none" and np.isnan(values).any() else self

    def needs_all_rows(self, rows: int, variables: int) -> bool:
        return self.correlation != "pearson" or self.missing == "iterative" or variables > rows


@dataclass(frozen=True)
class Estimate:
    estimation: Estimation
    scatter: Scatter
    """Positive semi-definite, with zeros for a constant variable."""
    centres: Stack
    scales: Stack
    unsmoothed: Stack | None = None
    """The matrix as it was estimated, if that was not positive semi-definite."""
    means: Stack | None = None
    """The means of the observed values, if there are gaps."""
    imputer: Imputer | None = None
    ranking: tuple[Stack, Stack] | None = None
    """The values that were ranked, and their ranks."""

    def prepare(self, values: Matrix, ranks: Matrix | None = None) -> tuple[Matrix, Matrix]:
        """Any rows with their gaps filled, and as rows of `Z`. Not for a stack of estimates.

        `ranks` are given for the estimate's own rows, which saves ranking them.
        """
        filled = self.imputer.fill(values) if self.imputer else _filled(values, self.means)
        pairwise = self.estimation.missing == "pairwise"
        basis = values if pairwise else filled
        if ranks is not None:
            basis = ranks
        elif self.ranking:
            basis = ranks_among(basis, *self.ranking)
        z = basis - self.centres
        z /= self.scales
        return filled, np.nan_to_num(z, copy=False) if pairwise else z


def standardized(centres: Stack, scatter: Scatter, estimation: Estimation) -> Estimate:
    """The estimate for a covariance matrix in the variables' own units."""
    varying = varies(centres, scatter.variances)
    scales = np.where(varying, scatter.variances, 1) ** _POWER_OF_VARIANCE[estimation.scale]
    return Estimate(estimation, scatter.times(varying / scales), centres, scales)


def from_moments(moments: Moments, rows: int, estimation: Estimation) -> Estimate:
    divisor = moments.weight * (rows - estimation.ddof) / rows
    return standardized(moments.mean, Scatter(moments.comoment / divisor[..., None, None]), estimation)


def made_definite(estimate: Estimate) -> Estimate:
    matrix = smoothed(estimate.scatter.matrix)
    if matrix is estimate.scatter.matrix:
        return estimate
    return replace(estimate, scatter=Scatter(matrix), unsmoothed=estimate.scatter.matrix)


def estimate_in_blocks(passes: Passes, rows: int, estimation: Estimation) -> Estimate:
    """Estimates the matrix block by block. Only for Pearson's correlation without iterative imputation."""
    means = None if estimation.missing == "none" else observed_means(passes)
    if means is not None and estimation.missing == "pairwise":
        sums = merged(passes(lambda values, weights: PairSums.of(values - means[..., None, :], weights)))
        return replace(_from_pairs(sums, means, estimation), means=means)
    moments = merged(passes(lambda values, weights: Moments.of(_filled(values, means), weights)))
    return replace(from_moments(moments, rows, estimation), means=means)


def estimate_at_once(
    values: Stack, weights: Stack, estimation: Estimation, start: Matrix | None = None
) -> Estimate:
    """Estimates the matrix from all rows in memory, or one matrix for each of a stack of values or weights.

    `start` is a first guess of the imputed values.
    """
    means = None if estimation.missing == "none" else observed_means(one_block(values, weights))
    imputer, ranking = None, None
    if estimation.missing == "iterative":
        guess = _filled(values, means) if start is None else start
        imputer, complete = impute(
            values, weights, estimation.dimensions, guess, 1e-8 if estimation.precise else 2e-3
        )
        values = imputer.fill(values) if estimation.precise else complete
    elif estimation.missing == "mean":
        values = _filled(values, means)
    if estimation.correlation == "spearman":
        ranking = values, midranks(values, weights)
    estimate = _from_rows(ranking[1] if ranking else values, weights, estimation)
    if estimation.correlation == "polychoric":
        estimate = _with_correlations(estimate, polychoric(values, weights, precise=estimation.precise))
    elif ranking and estimation.missing == "pairwise" and estimation.precise:
        estimate = _with_correlations(estimate, pairwise_spearman(values, weights))
    return replace(estimate, means=means, imputer=imputer, ranking=ranking)


def redrawn_scatter(
    values: Stack, weights: Stack, estimation: Estimation, start: Matrix | None = None
) -> Scatter:
    """The matrices alone, for resampled or permuted data."""
    if estimation.correlation == "polychoric":
        return Scatter(smoothed(polychoric(values, weights, precise=False)))
    return estimate_at_once(values, weights, replace(estimation, precise=False), start).scatter


def cost_of_scatter(values: Matrix, estimation: Estimation) -> float:
    """Of `redrawn_scatter`, for each resample or permutation of these values."""
    rows, variables = values.shape
    cost = costs.passes(values.size, 6) + costs.gram(rows, variables)
    if estimation.missing == "iterative":
        cost += _USUAL_ROUNDS_OF_IMPUTING * (cost + costs.eigenvectors(min(rows, variables)))
    if estimation.correlation == "polychoric":
        cost = cost_of_polychoric(values)
    elif estimation.missing == "pairwise":
        cost += costs.passes(values.size + 4 * variables**2, 9) + 3 * costs.product(
            variables, rows, variables
        )
    if estimation.correlation == "spearman":
        cost += costs.passes(values.size, 30)
    return cost if estimation.is_exact else cost + costs.eigenvectors(variables)


def _filled(values: Stack, means: Stack | None) -> Stack:
    return values if means is None else np.where(np.isnan(values), means[..., None, :], values)


def _from_rows(values: Stack, weights: Stack, estimation: Estimation) -> Estimate:
    rows, variables = values.shape[-2:]
    if estimation.missing == "pairwise":
        return estimate_in_blocks(one_block(values, weights), rows, estimation)
    if variables <= rows:
        # In runs that stay in the processor's cache. No resample leaves out all rows of one.
        edges = np.linspace(0, rows, max(1, rows // max(_ROWS_AT_ONCE, 4 * variables)) + 1).astype(int)
        runs = (slice(*ends) for ends in pairwise(edges))
        moments = merged(Moments.of(values[..., run, :], weights[..., run]) for run in runs)
        return from_moments(moments, rows, estimation)
    shares = weights / weights.mean(axis=-1, keepdims=True) / (rows - estimation.ddof)
    centres, deviations = weighted_deviations(values, shares)
    return standardized(centres, Scatter.of_rows(deviations), estimation)


def _from_pairs(sums: PairSums, means: Stack, estimation: Estimation) -> Estimate:
    covariances, correlations = sums.covariances(estimation.ddof), sums.correlations()
    # Rounding in a constant column's mean leaves deviations that are all the same.
    varying = diagonal(correlations) > 0
    estimate = standardized(means, Scatter(covariances).times(varying.astype(float)), estimation)
    return (
        _with_correlations(estimate, correlations)
        if estimation.scale == "zscore"
        else made_definite(estimate)
    )


def _with_correlations(estimate: Estimate, correlations: Stack) -> Estimate:
    scatter = Scatter(correlations).times(np.sign(estimate.scatter.variances))
    return made_definite(replace(estimate, scatter=scatter, unsmoothed=None))
