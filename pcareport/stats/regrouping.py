"""The parts of a permutation test of whether groups share their loadings."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from pcareport.arrays import Indices, Matrix, Stack, Vector
from pcareport.stats.decomposition import as_correlations, smoothed
from pcareport.stats.estimation import Estimation, estimate_at_once
from pcareport.stats.moments import diagonal, ratio

_LEAST_RESIDUAL = 1e-3
_RIDGE = 1e-9
_FEWEST_TRADING = 10


@dataclass(frozen=True)
class Regrouping:
    """Puts rows in each other's places, and keeps together those of one person.

    People who have equally many rows trade places, and each one's rows are shuffled among themselves.
    """

    people: Sequence[Indices]
    """For each number of rows that people have, a matrix of their positions, with a line per person."""

    @classmethod
    def of(cls, person: Indices) -> Self:
        order = np.argsort(person, kind="stable")
        sizes = np.bincount(person)[person[order]]
        return cls([order[sizes == size].reshape(-1, size) for size in np.unique(sizes)])

    def draw(self, count: int, rng: np.random.Generator) -> Indices:
        """For each of `count` permutations, the row that comes to each place."""
        orders = np.empty((count, sum(rows.size for rows in self.people)), np.intp)
        for rows in self.people:
            traded = rows[rng.permuted(np.tile(np.arange(len(rows)), (count, 1)), axis=1)]
            orders[:, rows] = traded if rows.shape[1] == 1 else rng.permuted(traded, axis=2)
        return orders


def common_sizes(sizes: Indices) -> Indices:
    """Each size, or the next smaller one that enough people then have to trade places among themselves."""
    found, waiting = sizes.copy(), np.zeros(len(sizes), bool)
    for size in np.unique(sizes)[::-1]:
        waiting |= sizes == size
        found[waiting] = size
        waiting &= waiting.sum() < _FEWEST_TRADING
    return found


@dataclass(frozen=True)
class Levelled:
    """Rows as z-scores of their own group, so that a regrouping mixes no means or spreads."""

    roots: Matrix
    """The root of each row's weight. Where there are gaps it has a column per variable, and 0 in the gaps."""
    values: Matrix
    """The z-scores times `roots`."""

    @classmethod
    def of(cls, values: Matrix, weights: Vector, members: Sequence[Indices], correlation: str) -> Self:
        gaps = np.isnan(values)
        estimation = Estimation(correlation=correlation, missing="pairwise", precise=False)
        z, roots = np.empty_like(values, order="C"), np.empty((len(values), 1))
        for rows in members:
            z[rows] = estimate_at_once(values[rows], weights[rows], estimation).prepare(values[rows])[1]
            roots[rows, 0] = np.sqrt(weights[rows] / weights[rows].mean())
        roots = roots * ~gaps if gaps.any() else roots
        return cls(roots, z * roots)

    def correlations(self, rows: Indices) -> Stack:
        """Of each line of rows, over the pairs that are given. Unlike `PairSums`, each has its own gaps."""
        values, roots = self.values[rows], self.roots[rows]
        weights = roots.mT @ roots
        values -= (
            roots * ratio(np.einsum("...ij,...ij->...j", values, roots), diagonal(weights))[..., None, :]
        )
        covariances = ratio(values.mT @ values, weights)
        # What rounding leaves of a variable that is constant in these rows would pass for variance.
        varies = diagonal(covariances) > 1e-12
        correlations = as_correlations(covariances * varies[..., None, :] * varies[..., None])
        return smoothed(correlations) if roots.shape[-1] > 1 else correlations

    def sizes(self, rows: Indices) -> Stack:
        """For each line of rows, the effective number of rows behind each variable's correlations."""
        weights = self.roots[rows] ** 2
        pairs = ratio((self.roots[rows].mT @ self.roots[rows]) ** 2, weights.mT @ weights)
        return np.asarray(1 / np.mean(1 / np.maximum(pairs, 1), axis=-1))


@dataclass(frozen=True)
class Slopes:
    """Each variable's regression on fixed scores within a group. Leading axes are those of a stack.

    Unlike loadings, slopes do not change with the scores' variances and correlations, nor with a rotation.
    """

    slopes: Stack
    precisions: Stack
    """Per variable, its number of rows over its residual variance."""
    scores: Stack
    """The covariances of the scores."""

    @classmethod
    def of(cls, correlations: Stack, score_weights: Matrix, sizes: Stack) -> Self:
        ties = correlations @ score_weights
        scores = score_weights.T @ ties + _RIDGE * np.eye(score_weights.shape[1])
        slopes, variances = np.linalg.solve(scores, ties.mT).mT, diagonal(correlations)
        residuals = np.maximum(variances - (slopes * ties).sum(axis=-1), _LEAST_RESIDUAL)
        return cls(np.asarray(slopes, float), np.where(variances > 0, sizes / residuals, _RIDGE), scores)


def unequal_slopes(groups: Sequence[Slopes]) -> Stack:
    """Per variable, Wald's statistic against the same slopes in all groups."""
    information = [each.precisions[..., None, None] * each.scores[..., None, :, :] for each in groups]
    slopes = [each.slopes[..., None] for each in groups]
    common = np.linalg.solve(np.sum(information, axis=0), sum(map(np.matmul, information, slopes)))
    parts = [
        (own - common).mT @ known @ (own - common) for known, own in zip(information, slopes, strict=True)
    ]
    return np.asarray(np.sum(parts, axis=0)[..., 0, 0])
