"""The main gradient in a table of counts, and how far other scores are mere functions of it."""

from dataclasses import dataclass

import numpy as np

from pcareport.arrays import Indices, Matrix, Vector
from pcareport.stats.decomposition import Scatter
from pcareport.stats.moments import ratio

_MOST_ROWS = 400
_FEWEST_OCCURRENCES = 3
_END_SHARE = 0.1
_HIGHEST_DEGREE = 8
_ROWS_PER_DEGREE = 4


@dataclass(frozen=True)
class Gradient:
    places: Vector
    """Each row's rank along it, from 0 to 1."""
    widest_gap: float
    """Between neighbouring rows, as a share of the whole. Separate kinds of rows leave wide ones."""
    overlap: float
    """The share of their composition that the two ends have in common."""


def evenly_spaced(rows: int) -> Indices:
    """The positions of as many rows as it takes to see a gradient."""
    return np.arange(0, rows, -(-rows // _MOST_ROWS) or 1)


def main_gradient(counts: Matrix) -> Gradient | None:
    """The first axis of a correspondence analysis, which keeps the rows' order where a PCA folds it.

    No row may be empty. None if too few columns are common enough to order the rows.
    """
    # A rare species or one huge count would claim the axis for itself.
    table = np.sqrt(counts[:, (counts > 0).sum(axis=0) >= _FEWEST_OCCURRENCES])
    if table.shape[1] < _FEWEST_OCCURRENCES:
        return None
    of_rows, of_columns = table.sum(axis=1), table.sum(axis=0)
    expected = np.outer(of_rows, of_columns) / table.sum()
    _, vectors = Scatter.of_rows(ratio(table - expected, np.sqrt(expected))).first(1)
    scores = ratio(table @ (vectors[:, 0] / np.sqrt(of_columns)), of_rows)
    if not np.ptp(scores) > 0:
        return None
    order, profiles = np.argsort(scores, kind="stable"), counts / counts.sum(axis=1, keepdims=True)
    ends = max(2, round(_END_SHARE * len(order)))
    overlap = np.minimum(profiles[order[:ends]].mean(axis=0), profiles[order[-ends:]].mean(axis=0)).sum()
    widest_gap = np.diff(scores[order]).max() / np.ptp(scores)
    return Gradient(np.argsort(order) / (len(order) - 1), float(widest_gap), float(overlap))


def shares_along(places: Vector, scores: Matrix) -> Vector:
    """For each column, the adjusted R² of a smooth curve through it along the gradient."""
    rows = len(places)
    degree = min(_HIGHEST_DEGREE, rows // _ROWS_PER_DEGREE)
    basis = np.linalg.qr(np.polynomial.chebyshev.chebvander(2 * places - 1, degree))[0]
    centred = scores - scores.mean(axis=0)
    left = np.square(centred - basis @ (basis.T @ centred)).sum(axis=0) / (rows - degree - 1)
    return 1 - ratio(left, np.square(centred).sum(axis=0) / (rows - 1))
