"""Distances between rows, and the coordinates that reproduce them best (Gower, 1966).

`pairs` are the distances of all pairs of rows, in the order of a matrix's upper triangle.
"""

from dataclasses import dataclass
from functools import partial

import numpy as np
from scipy.linalg import eigh_tridiagonal, lapack
from scipy.spatial.distance import cdist, num_obs_y, squareform

from pcareport.arrays import Indices, Mask, Matrix, Vector
from pcareport.stats.conventions import column_signs
from pcareport.workers.threads import in_threads

_ZERO = 1e-10
"""An eigenvalue below this share of the largest counts as zero."""
_ROWS_AT_ONCE = 128


def distances_between(rows: Matrix, others: Matrix, name: str) -> Matrix:
    """Of each row to each of the others. `bray` and `jaccard` need rows that hold something."""
    if name == "jaccard":
        own, other = (rows > 0).astype(float), (others > 0).astype(float)
        shared = own @ other.T
        either = own.sum(axis=1)[:, None] + other.sum(axis=1) - shared
        return np.asarray((either - shared) / either)
    if name == "euclidean":
        return np.asarray(cdist(rows, others))
    apart = np.asarray(cdist(rows, others, "cityblock"))
    if name == "manhattan":
        return apart
    return np.asarray(np.minimum(apart / (rows.sum(axis=1)[:, None] + others.sum(axis=1)), 1))


def distances(values: Matrix, name: str) -> Vector:
    """The distance of each pair of rows."""
    values, count = np.ascontiguousarray(values, float), len(values)

    def to_later_rows(start: int) -> Vector:
        block = distances_between(values[start : start + _ROWS_AT_ONCE], values[start:], name)
        return np.concatenate([row[at + 1 :] for at, row in enumerate(block)])

    pairs, done = np.empty(count * (count - 1) // 2), 0
    for part in in_threads(partial(to_later_rows, start) for start in range(0, count, _ROWS_AT_ONCE)):
        pairs[done : done + len(part)], done = part, done + len(part)
    return pairs


def pairs_at(pairs: Vector, rows: Indices, others: Indices) -> Matrix:
    """The entries of the square matrix of distances at these rows and columns, which are broadcast."""
    low, high = np.minimum(rows, others, dtype=np.intp), np.maximum(rows, others, dtype=np.intp)
    places = low * (2 * num_obs_y(pairs) - low - 3) // 2 + high - 1
    return np.where(low < high, pairs[np.where(low < high, places, 0)], 0)


def pairs_among(pairs: Vector, rows: Indices) -> Vector:
    """The pairs of some of the rows, in their order."""
    return np.asarray(squareform(pairs_at(pairs, rows[:, None], rows), checks=False))


def mean_squares(pairs: Vector) -> Vector:
    """Of each row's distances to all rows."""
    square: Matrix = squareform(pairs)
    return np.asarray(np.einsum("ij,ij->i", square, square) / len(square))


def linked_sets(is_linked: Mask) -> Indices:
    """Numbers the sets of rows that chains of these pairs connect, from 0.

    SciPy's search would list every link, which takes gigabytes where nearly all pairs are linked.
    """
    links = squareform(is_linked)
    sets, number = np.full(len(links), -1), 0
    for row in range(len(links)):
        if sets[row] < 0:
            reached = np.array([row])
            while len(reached):
                sets[reached] = number
                reached = np.flatnonzero(links[reached].any(axis=0) & (sets < 0))
            number += 1
    return sets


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
    """Rows by the first axes. The row farthest out on an axis lies on its positive side."""


def principal_coordinates(pairs: Vector, axes: int) -> PrincipalCoordinates:
    """All eigenvalues, and the coordinates on as many of the first `axes` as have a positive one.

    One reduction to a tridiagonal matrix serves both, which saves most of a full decomposition's time and
    all of its extra memory.
    """
    products = centred_products(pairs).T
    rows, size = len(products), float(products.diagonal().max()) or 1
    products /= size
    work = int(lapack.dsytrd_lwork(rows, lower=1)[0])
    reflectors, diagonal, beside, factors, _ = lapack.dsytrd(products, lower=1, lwork=work, overwrite_a=1)
    values = size * eigh_tridiagonal(diagonal, beside, eigvals_only=True, lapack_driver="sterf")
    limit = _ZERO * values[-1]
    positive, negative = values[values > limit][::-1], values[values < -limit]
    if not (count := min(axes, len(positive))):
        return PrincipalCoordinates(positive, negative, np.empty((rows, 0)))
    vectors = eigh_tridiagonal(diagonal, beside, select="i", select_range=(rows - count, rows - 1))[1]
    coordinates = _reflected(np.array(vectors[:, ::-1], float), reflectors, factors) * np.sqrt(
        positive[:count]
    )
    return PrincipalCoordinates(positive, negative, coordinates * column_signs(coordinates))


def _reflected(vectors: Matrix, reflectors: Matrix, factors: Vector) -> Matrix:
    """Takes the tridiagonal matrix's eigenvectors back to the rows, as LAPACK's dormtr, which SciPy lacks."""
    for at in reversed(range(len(factors))):
        normal, part = np.append(1, reflectors[at + 2 :, at]), vectors[at + 1 :]
        part -= np.outer(factors[at] * normal, normal @ part)
    return vectors
