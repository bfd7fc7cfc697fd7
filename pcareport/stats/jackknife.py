"""The covariance of regression coefficients where rows share units, from leaving out one unit at a time.

This is the cluster-robust estimator CR3. For least squares the changes are exact, and for a logistic model
they are those of one Newton step.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from pcareport.arrays import Indices, Mask, Matrix, Vector
from pcareport.stats.moments import ratio
from pcareport.stats.units import Units

_ROUNDING = 1e-8
_CELLS_AT_ONCE = 2**20


@dataclass(frozen=True)
class Jackknife:
    covariance: Matrix
    blind: Matrix
    """Columns of length 1: changes of the coefficients that only a single unit could notice."""
    squares: float
    """The sum of squared residuals, with each unit's enlarged by what the fit takes from them."""
    design: Matrix
    units: Units

    @classmethod
    def of(cls, design: Matrix, residuals: Vector, units: Units) -> "Jackknife":
        """Both the design and the residuals are multiplied by the root of the rows' weights in the fit."""
        whitening = np.linalg.inv(np.linalg.cholesky(design.T @ design)).T
        size = design.shape[1]
        products, blind, squares = np.zeros((size, size)), [], float(residuals @ residuals)
        for rows in _rows_by_unit(units, size):
            left, lengths, right = np.linalg.svd(design[rows] @ whitening, full_matrices=False)
            along = np.einsum("urk,ur->uk", left, residuals[rows])
            is_alone = 1 - lengths**2 < _ROUNDING
            enlarged = ratio(along, np.where(is_alone, 0, 1 - lengths**2))
            changes = np.einsum("uk,ukt->ut", enlarged * lengths, right)
            products += changes.T @ changes
            squares += float((along * (enlarged - along)).sum())
            blind.append(right[is_alone])
        unseen = whitening @ np.vstack(blind).T
        covariance = whitening @ products @ whitening.T * (units.count - 1) / units.count
        return cls(covariance, unseen / np.linalg.norm(unseen, axis=0), squares, design, units)

    def can_judge(self, combinations: Matrix) -> Mask:
        """For each row of weights of the coefficients, whether its estimate survives the loss of any unit."""
        lengths = np.linalg.norm(combinations, axis=1, keepdims=True)
        return np.asarray((np.abs(combinations @ self.blind) <= _ROUNDING**0.5 * lengths).all(axis=1))

    def test(self, coefficients: Vector, held: Matrix) -> dict[str, float]:
        """Wald's test that the coefficients lie in the span of the columns `held`, as Hotelling's F.

        What rests on a single unit is left untested. With too few units there is no test.
        """
        from scipy import special

        vectors, lengths, _ = np.linalg.svd(np.hstack([held, self.blind]))
        tested = vectors[:, int((lengths > _ROUNDING**0.5).sum()) :]
        if not 0 < (df1 := tested.shape[1]) < self.units.count:
            return {}
        freedom = self._freedom(tested)
        if (df2 := freedom - df1 + 1) < 1:
            return {}
        variances, axes = np.linalg.eigh(tested.T @ self.covariance @ tested)
        if variances[0] <= _ROUNDING**2 * variances[-1]:
            return {}
        f = float((coefficients @ tested @ axes) ** 2 @ (1 / variances)) * df2 / df1 / freedom
        return {"f": f, "df1": df1, "df2": df2, "p": float(special.fdtrc(df1, df2, f))}

    def _freedom(self, tested: Matrix) -> int:
        """Of a Wishart matrix that varies as much as the estimated covariance of these combinations.

        The more their information lies with a few units, the fewer. A single one is tested like a term.
        """
        count, most = tested.shape[1], self.units.count - 1
        if count == 1:
            return most
        influences = np.linalg.qr(self.design @ np.linalg.solve(self.design.T @ self.design, tested))[0]
        variation = 0.0
        for rows in _rows_by_unit(self.units, count):
            shares = np.linalg.svd(influences[rows], compute_uv=False) ** 2
            variation += float((shares.sum(axis=1) ** 2).sum() + (shares**2).sum())
        return min(most, round(count * (count + 1) / variation))


def _rows_by_unit(units: Units, columns: int) -> Iterator[Indices]:
    """The rows of units of one size, as `units × size`, so that one call decomposes them all."""
    order, starts = np.argsort(units.codes, kind="stable"), np.cumsum(units.sizes) - units.sizes
    for size in np.unique(units.sizes):
        rows = order[starts[units.sizes == size, None] + np.arange(size)]
        yield from np.array_split(rows, min(len(rows), rows.size * columns // _CELLS_AT_ONCE + 1))
