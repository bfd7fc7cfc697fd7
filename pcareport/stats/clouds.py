"""Rows as a cloud of points, known by their coordinates or only by their inner products.

Tests need no more than the matrix `G` of those products. A vector here has a number for each row, along the
last axis of an array.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from pcareport.arrays import Matrix, Stack, Vector

LinearMap = Callable[[Matrix], Matrix]
"""Turns each vector into one that is no longer, such as its residuals or its part for some rows."""

_CELLS_AT_ONCE = 2_000_000


@dataclass(frozen=True)
class PointCloud:
    coordinates: Matrix
    """A vector for each variable."""

    @property
    def width(self) -> int:
        return len(self.coordinates)

    @cached_property
    def squares(self) -> Vector:
        """Each point's squared distance from the origin."""
        return np.asarray(np.einsum("vr,vr->r", self.coordinates, self.coordinates))

    def mapped(self, change: LinearMap) -> "PointCloud":
        return PointCloud(_in_parts(change, self.coordinates))

    def times(self, vectors: Stack) -> Stack:
        """`vectors @ G`."""
        return (_flat(vectors) @ self.coordinates.T @ self.coordinates).reshape(vectors.shape)

    def along(self, vectors: Stack) -> Stack:
        """`V G V'` for each set of vectors `V`. If they are orthonormal, its trace is what they explain."""
        projected = (_flat(vectors) @ self.coordinates.T).reshape(*vectors.shape[:-1], len(self.coordinates))
        return projected @ projected.swapaxes(-1, -2)


@dataclass(frozen=True)
class ProductCloud:
    """The same from `G` itself. If that has negative eigenvalues, they count against the positive ones."""

    products: Matrix

    @property
    def width(self) -> int:
        return len(self.products)

    @property
    def squares(self) -> Vector:
        return np.diag(self.products)

    def mapped(self, change: LinearMap) -> "ProductCloud":
        half = _in_parts(change, self.products)
        # The second side is done in place, since a further square matrix may not fit in memory.
        return ProductCloud(_in_parts(change, half.T, half[: half.shape[1]].T).T)

    def times(self, vectors: Stack) -> Stack:
        return (_flat(vectors) @ self.products).reshape(vectors.shape)

    def along(self, vectors: Stack) -> Stack:
        return self.times(vectors) @ vectors.swapaxes(-1, -2)


Cloud = PointCloud | ProductCloud


def cloud_of(points: Matrix) -> Cloud:
    """The smaller of the two forms, for a matrix with a row for each point."""
    return ProductCloud(points @ points.T) if points.shape[1] > len(points) else PointCloud(points.T)


def _flat(vectors: Stack) -> Matrix:
    """One large product is much faster than a stack of small ones."""
    return vectors.reshape(-1, vectors.shape[-1])


def _in_parts(change: LinearMap, vectors: Matrix, out: Matrix | None = None) -> Matrix:
    out = np.empty((len(vectors), change(vectors[:1]).shape[1])) if out is None else out
    step = max(1, _CELLS_AT_ONCE // vectors.shape[1])
    for start in range(0, len(vectors), step):
        out[start : start + step] = change(vectors[start : start + step])
    return out
