"""Eigenvalues and eigenvectors of a covariance matrix, which is never formed for wide data."""

from contextlib import suppress
from dataclasses import dataclass

import numpy as np

from pcareport.arrays import Indices, Mask, Matrix, Stack, Vector
from pcareport.stats.conventions import column_signs
from pcareport.stats.moments import diagonal, outer, ratio

RANK_TOLERANCE = 1e-12
"""On the correlation scale, an eigenvalue below this share of the largest is zero."""
_WELL_CONDITIONED = 1e-7
_ALIKE = 3
"""Standard deviations within this ratio cost the smallest eigenvalue less than a digit."""
_NEGATIVE = -1e-10
_LARGE_SIDE = 200


@dataclass(frozen=True)
class Scatter:
    """One covariance matrix `S`, or a stack of them along the leading axes."""

    matrix: Stack
    factored: bool = False
    """Whether `matrix` is `F`, with fewer rows than columns and `S = F'F`."""

    @classmethod
    def of_rows(cls, rows: Stack) -> "Scatter":
        """The scatter `S = rows' rows`, held as the rows or as `S`, whichever is smaller."""
        wide = rows.shape[-1] > rows.shape[-2]
        return cls(rows if wide else rows.mT @ rows, wide)

    @property
    def variances(self) -> Stack:
        if self.factored:
            return np.asarray(np.einsum("...ij,...ij->...j", self.matrix, self.matrix))
        return diagonal(self.matrix)

    def times(self, factors: Stack) -> "Scatter":
        """The scatter after each variable is multiplied by its factor."""
        scaling = factors[..., None, :] if self.factored else outer(factors)
        return Scatter(self.matrix * scaling, self.factored)

    def select(self, variables: Indices) -> "Scatter":
        columns = self.matrix[..., variables]
        return Scatter(columns if self.factored else columns[..., variables, :], self.factored)

    def covariances(self) -> Stack:
        return self.matrix.mT @ self.matrix if self.factored else self.matrix

    def with_sums(self, keys: Matrix) -> Matrix:
        """`S @ keys`: each variable's covariance with each of these weighted sums of them."""
        return self.matrix.mT @ (self.matrix @ keys) if self.factored else self.matrix @ keys

    def _square(self) -> Stack:
        """`S`, or the rows' Gram matrix, which has the same positive eigenvalues."""
        return self.matrix @ self.matrix.mT if self.factored else self.matrix

    def eigenvalues(self) -> Stack:
        return np.asarray(np.maximum(np.linalg.eigvalsh(self._square())[..., ::-1], 0))

    def leading(self, count: int | None = None) -> tuple[Stack, Stack]:
        """All eigenvalues, descending, and the first eigenvectors."""
        return self._descending(*np.linalg.eigh(self._square()), count)

    def first(self, count: int) -> tuple[Stack, Stack]:
        """The first eigenvalues and eigenvectors, which for one large matrix take a third of the time."""
        side = self.matrix.shape[-2]
        if self.matrix.ndim == 2 and side > max(_LARGE_SIDE, 4 * count):
            from scipy.linalg import eigh

            wanted = side - max(count, 1), side - 1
            found = eigh(self._square(), subset_by_index=wanted, check_finite=False)
            # LAPACK may return fewer where the last one is tied with the next.
            if len(found[0]) >= count:
                values, vectors = self._descending(*found, count)
                return values[:count], vectors
        values, vectors = self.leading(count)
        return values[..., :count], vectors

    def _descending(self, values: Stack, vectors: Stack, count: int | None) -> tuple[Stack, Stack]:
        values, vectors = np.maximum(values[..., ::-1], 0), vectors[..., ::-1][..., :count]
        if self.factored:
            vectors = self.matrix.mT @ ratio(vectors, np.sqrt(values[..., None, :count]))
        return values, vectors


@dataclass(frozen=True)
class Axes:
    values: Vector
    """The positive eigenvalues, descending."""
    vectors: Matrix
    dependent: Mask
    """The variables that others determine."""


def principal_axes(scatter: Scatter) -> Axes:
    """One matrix's signed eigenvectors up to its rank, which the variables' units do not change."""
    values, vectors = scatter.leading()
    spreads = np.sqrt(scatter.variances)
    rank = len(values) - scatter.factored  # centring takes one dimension from the rows
    varying = spreads[spreads > 0]
    if not len(varying):
        return Axes(values[:0], vectors[:, :0], spreads == 0)
    graded = values[rank - 1] <= _WELL_CONDITIONED * values[0] and varying.max() > _ALIKE * varying.min()
    if graded:
        values, vectors = scatter.times(ratio(np.ones_like(spreads), spreads)).leading()
    rank = int((values[:rank] > RANK_TOLERANCE * values[0]).sum())
    values, vectors = values[:rank], vectors[:, :rank]
    dependent = np.einsum("ij,ij->i", vectors, vectors) < 1 - 1e-10
    if graded:
        # Eigenvalues far below the largest are lost in S, but survive in its factor, largest rows first.
        order = np.argsort(-spreads)
        left, singular, _ = np.linalg.svd(
            (spreads[:, None] * vectors * np.sqrt(values))[order], full_matrices=False
        )
        values, vectors = singular**2, left[np.argsort(order)]
    return Axes(values, vectors * column_signs(vectors), dependent)


def first_axes(scatter: Scatter, count: int) -> tuple[Vector, Matrix]:
    """At most so many values and vectors of `principal_axes`, without the cost of the others."""
    if count <= len(scatter.matrix) - scatter.factored:
        values, vectors = scatter.first(count)
        if (values > _WELL_CONDITIONED * values[:1]).all():
            return values, vectors * column_signs(vectors)
    axes = principal_axes(scatter)
    return axes.values[:count], axes.vectors[:, :count]


def as_correlations(covariances: Stack) -> Stack:
    return ratio(covariances, outer(np.sqrt(diagonal(covariances))))


def smoothed(covariances: Stack) -> Stack:
    """Positive semi-definite matrices with the same variances; one that already is stays untouched.

    Negative eigenvalues of the correlation matrix become zero, and its diagonal is scaled back to 1.
    """
    correlations = as_correlations(covariances)
    with suppress(np.linalg.LinAlgError):
        # This tells that all are definite many times faster than their eigenvalues would.
        np.linalg.cholesky(correlations - _NEGATIVE * np.eye(correlations.shape[-1]))
        return covariances
    values, vectors = np.linalg.eigh(correlations)
    if not (indefinite := values[..., 0] < _NEGATIVE).any():
        return covariances
    factor = vectors * np.sqrt(np.maximum(values, 0))[..., None, :]
    mended = as_correlations(factor @ factor.mT) * outer(np.sqrt(diagonal(covariances)))
    return np.where(indefinite[..., None, None], mended, covariances)
