"""Regularised iterative PCA imputation, as in R's missMDA."""

from dataclasses import dataclass

import numpy as np

from pcareport.arrays import Matrix, Stack
from pcareport.stats.decomposition import Scatter
from pcareport.stats.moments import outer, ratio, varies, weighted_deviations

_MOST_ROUNDS = 1_000
_ROWS_AT_ONCE = 4_096


@dataclass(frozen=True)
class Imputer:
    """The model that fills gaps: it expects a row of z-scores `z` to equal `z D D'`."""

    centres: Stack
    scales: Stack
    """0 for a constant column."""
    directions: Stack
    """`D`: eigenvectors, each shortened by the share of its eigenvalue that is noise."""

    @classmethod
    def of(cls, complete: Stack, weights: Stack, dimensions: int) -> "Imputer":
        rows, columns = complete.shape[-2:]
        centres, deviations = weighted_deviations(complete, weights / weights.sum(axis=-1, keepdims=True))
        scatter = Scatter.of_rows(deviations)
        scales = np.sqrt(scatter.variances) * varies(centres, scatter.variances)
        kept = max(0, min(dimensions, rows - 2, columns - 1))
        correlations = scatter.times(ratio(np.ones_like(scales), scales))
        values, vectors = correlations.first(kept + 1)
        left = np.maximum(correlations.variances.sum(axis=-1) - values[..., :kept].sum(axis=-1), 0)
        correction = rows * columns / (min(columns, rows - 1) * (rows - 1 - kept) * (columns - kept))
        noise = np.minimum(left * correction, values[..., kept])
        # Some shrinkage must remain, or a row with fewer values than dimensions has no solution.
        signal = np.minimum(ratio(values[..., :kept] - noise[..., None], values[..., :kept]), 1 - 1e-9)
        return cls(centres, scales, vectors[..., :kept] * np.sqrt(signal)[..., None, :])

    def expected(self, complete: Stack) -> Stack:
        centres, scales = self.centres[..., None, :], self.scales[..., None]
        scores = (complete - centres) @ ratio(self.directions, scales)
        return scores @ (self.directions * scales).mT + centres

    def fill(self, values: Matrix) -> Matrix:
        """The values with each gap filled so that `expected` leaves it unchanged.

        Rows do not affect each other.
        """
        filled, count = values.copy(), self.directions.shape[1]
        products = outer(self.directions).reshape(len(self.directions), count**2)
        incomplete = np.flatnonzero(np.isnan(values).any(axis=1))
        for start in range(0, len(incomplete), _ROWS_AT_ONCE):
            rows = incomplete[start : start + _ROWS_AT_ONCE]
            gaps = np.isnan(values[rows])
            known = np.where(gaps, 0, values[rows] - self.centres) @ ratio(
                self.directions, self.scales[:, None]
            )
            systems = np.eye(count) - (gaps @ products).reshape(len(rows), count, count)
            scores = np.linalg.solve(systems, known[..., None])[..., 0]
            filled[rows] = np.where(
                gaps, scores @ self.directions.T * self.scales + self.centres, values[rows]
            )
        return filled


def impute(
    values: Matrix, weights: Stack, dimensions: int, start: Stack, tolerance: float
) -> tuple[Imputer, Stack]:
    """The model and the completed values, once the gaps move less than `tolerance` standard deviations.

    `start` holds a first guess for every gap. A stack of weights gives a stack of results.
    """
    complete = np.array(np.broadcast_to(start, (*weights.shape, values.shape[1])), order="C")
    gaps = np.isnan(values)
    incomplete = np.flatnonzero(gaps.any(axis=1))
    within, columns = np.nonzero(gaps[incomplete])
    rows = incomplete[within]
    # Guesses must not lend variance to a column that is constant in a resample: it would shrink
    # towards zero from round to round, and the z-scores of the rows left out would explode.
    drawn = np.where(weights[..., None, :] > 0, values.T, np.nan)
    low, high = (extreme.reduce(drawn, axis=-1)[..., columns] for extreme in (np.fmin, np.fmax))
    complete[..., rows, columns] = np.where(high > low, complete[..., rows, columns], np.nan_to_num(low))
    for _ in range(_MOST_ROUNDS):
        imputer = Imputer.of(complete, weights, dimensions)
        guesses = imputer.expected(complete[..., incomplete, :])[..., within, columns]
        moves = ratio(guesses - complete[..., rows, columns], imputer.scales[..., columns])
        complete[..., rows, columns] = guesses
        if (np.square(moves).sum(axis=-1) <= tolerance**2 * len(rows)).all():
            break
    return imputer, complete
