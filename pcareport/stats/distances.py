"""Distances between rows, and the coordinates that reproduce them best (Gower, 1966)."""

from dataclasses import dataclass

import numpy as np
from scipy.spatial.distance import pdist, squareform

from pcareport.arrays import Matrix, Vector
from pcareport.stats.conventions import column_signs

_METRICS = {"bray": "braycurtis", "jaccard": "jaccard", "euclidean": "euclidean", "manhattan": "cityblock"}
_ZERO = 1e-10
"""An eigenvalue below this share of the largest counts as zero."""


def distances(values: Matrix, name: str) -> Vector:
    """The distance of each pair of rows, in the order of a matrix's upper triangle."""
    compared = values > 0 if name == "jaccard" else values
    return np.asarray(pdist(np.ascontiguousarray(compared), _METRICS[name]))  # type: ignore[call-overload]


def centred_products(pairs: Vector) -> Matrix:
    """Gower's matrix −½ J D² J, made in the memory of one square matrix."""
    products: Matrix = squareform(pairs)
    products *= products
    products *= -0.5
    products -= products.mean(axis=0)
    products -= products.mean(axis=1, keepdims=True)
    return products


@dataclass(frozen=True)
class PrincipalCoordinates:
    eigenvalues: Vector
    """The positive eigenvalues, descending."""
    negative: Vector
    """The eigenvalues that no real axis can show, the most negative first."""
    coordinates: Matrix
    """Rows by the positive eigenvalues. The row farthest out on an axis lies on its positive side."""


def principal_coordinates(pairs: Vector) -> PrincipalCoordinates:
    values, vectors = np.linalg.eigh(centred_products(pairs))
    limit = _ZERO * values[-1]
    positive = np.flatnonzero(values > limit)[::-1]
    coordinates = vectors[:, positive] * np.sqrt(values[positive])
    signs = column_signs(coordinates) if len(positive) else 1
    return PrincipalCoordinates(values[positive], values[values < -limit], coordinates * signs)
