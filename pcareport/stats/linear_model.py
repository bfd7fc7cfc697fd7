"""The columns of a linear model, and orthonormal bases of the spaces that they span."""

from collections.abc import Sequence
from functools import reduce

import numpy as np

from pcareport.arrays import Matrix, Stack, Vector

ALIASED = 1e-7
"""A column adds nothing if less than this share of its length is new."""


def interaction(factors: Sequence[Stack]) -> Stack:
    """The product of each column of one matrix with each column of the others."""

    def crossed(left: Stack, right: Stack) -> Stack:
        products = left[..., :, None] * right[..., None, :]
        return products.reshape(*products.shape[:-2], -1)

    return reduce(crossed, factors)


def basis_of(columns: Matrix, given: Matrix) -> Matrix:
    """Orthonormal columns for what `columns` add to the orthonormal columns `given`."""
    lengths = np.linalg.norm(columns, axis=0)
    new: Matrix = columns[:, lengths > 0] / lengths[lengths > 0]
    if not new.shape[1]:
        return new
    for _ in range(2):  # the second pass removes the rounding errors of the first
        new -= given @ (given.T @ new)
    directions, sizes, _ = np.linalg.svd(new, full_matrices=False)
    return np.ascontiguousarray(directions[:, sizes > ALIASED])


def weighted_basis(columns: Matrix, masses: Vector, given: Matrix | None = None) -> Matrix:
    """The basis for rows that are multiplied by the roots of their masses.

    Without `given`, its first column is the intercept. With it, it has only what the columns add to that.
    """
    roots = np.sqrt(masses)[:, None]
    # Centring first keeps a column with a large mean, such as a time stamp, apart from the intercept.
    shifted = columns - columns[:1]
    centred = (shifted - masses @ shifted / masses.sum()) * roots
    if given is not None:
        return basis_of(centred, given)
    intercept = roots / np.linalg.norm(roots)
    return np.hstack([intercept, basis_of(centred, intercept)])
