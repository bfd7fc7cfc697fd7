"""The one weighted decomposition behind CA, RDA and CCA."""

from dataclasses import dataclass, replace

import numpy as np

from pcareport.arrays import Matrix, Vector
from pcareport.stats.conventions import column_signs
from pcareport.stats.decomposition import RANK_TOLERANCE, Scatter
from pcareport.stats.moments import ratio

_COORDINATES = ("vectors", "rows", "fitted", "columns")
_ROUNDING = 1e-24
"""Chi-square residuals have no unit, and a sum of their squares below this is rounding."""


@dataclass(frozen=True)
class WeightedTable:
    """A centred table in which rows and columns have been multiplied by the roots of their masses."""

    table: Matrix
    row_masses: Vector
    column_masses: Vector

    @classmethod
    def of_counts(cls, counts: Matrix) -> "WeightedTable":
        """The chi-square residuals `(P − rc') / √(rc')`. No row or column may be empty."""
        shares = counts / counts.sum()
        rows, columns = shares.sum(axis=1), shares.sum(axis=0)
        shares /= rows[:, None]
        shares -= columns
        shares *= np.sqrt(rows)[:, None]
        shares /= np.sqrt(columns)
        return cls(shares if np.vdot(shares, shares) > _ROUNDING else np.zeros_like(shares), rows, columns)

    @classmethod
    def of_centred(cls, values: Matrix, row_masses: Vector) -> "WeightedTable":
        return cls(values * np.sqrt(row_masses)[:, None], row_masses, np.ones(values.shape[1]))

    @property
    def squares(self) -> Vector:
        """Each column's part of the total variance or inertia."""
        return np.asarray(np.einsum("ij,ij->j", self.table, self.table))


@dataclass(frozen=True)
class Eigenanalysis:
    """The constrained axes, and after them the axes of what neither terms nor conditions explain."""

    eigenvalues: Vector
    """All that are positive."""
    constrained: int
    """How many of them belong to constrained axes."""
    total: float
    conditional: float
    """The part of the total that the conditions explain."""
    vectors: Matrix
    """Of unit length. Like the coordinates, they cover only the leading axes."""
    rows: Matrix
    fitted: Matrix
    """The rows' places as the terms predict them, on the constrained ones of these axes."""
    columns: Matrix

    def leading(self, count: int) -> "Eigenanalysis":
        """With coordinates on the first so many axes only."""
        return replace(self, **{name: getattr(self, name)[:, :count] for name in _COORDINATES})

    def with_signs(self, signs: Vector) -> "Eigenanalysis":
        parts = {name: getattr(self, name) for name in _COORDINATES}
        return replace(self, **{name: part * signs[: part.shape[1]] for name, part in parts.items()})


def eigenanalysis(
    weighted: WeightedTable, count: int, terms: Matrix | None = None, conditions: Matrix | None = None
) -> Eigenanalysis:
    """With coordinates on at most `count` axes, in vegan's scaling 1.

    `terms` and `conditions` are orthonormal columns, orthogonal to each other. Without them this is a PCA
    or a CA.
    """
    table, roots = weighted.table, np.sqrt(weighted.row_masses)[:, None]
    total, none = float(weighted.squares.sum()), np.empty((len(table), 0))
    terms, conditions = (none if each is None else each for each in (terms, conditions))
    explained, removed = terms.T @ table, conditions.T @ table
    residuals = table
    if len(explained) or len(removed):
        residuals = np.hstack([terms, conditions]) @ np.vstack([-explained, -removed])
        residuals += table
    own_values, own = _axes(explained, count, total)
    other_values, others = _axes(residuals, count - own.shape[1], total)
    fitted = terms @ (explained @ own)
    vectors = np.hstack([own, others])
    return Eigenanalysis(
        eigenvalues=np.concatenate([own_values, other_values]),
        constrained=len(own_values),
        total=total,
        conditional=float(np.vdot(removed, removed)),
        vectors=vectors,
        rows=np.hstack([fitted + residuals @ own, residuals @ others]) / roots,
        fitted=fitted / roots,
        columns=vectors / np.sqrt(weighted.column_masses)[:, None],
    )


def steepest_ascents(places: Matrix, correlations: Matrix) -> Matrix:
    """For columns with these correlations with the axes, the arrows of vegan's `envfit`.

    Each points to where its column rises fastest, and is as long as its multiple correlation.
    """
    covariances = np.cov(places.T)
    shared = correlations * np.sqrt(np.diag(covariances))
    slopes = shared @ np.linalg.pinv(covariances)
    lengths = np.sqrt(np.clip((slopes * shared).sum(axis=1), 0, 1))
    return slopes * ratio(lengths, np.linalg.norm(slopes, axis=1))[:, None]


def _axes(rows: Matrix, count: int, total: float) -> tuple[Vector, Matrix]:
    """All positive eigenvalues of `rows' rows`, and at most so many eigenvectors."""
    values, vectors = Scatter.of_rows(rows).leading(count)
    rank = int((values > RANK_TOLERANCE * total).sum())
    vectors = vectors[:, :rank]
    return values[:rank], vectors * column_signs(vectors)
