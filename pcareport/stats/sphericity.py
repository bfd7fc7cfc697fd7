"""Bartlett's test of whether variables are correlated at all (Bartlett, 1951)."""

from dataclasses import dataclass

import numpy as np
from scipy import special

from pcareport.arrays import Matrix, Vector
from pcareport.stats.association import permutation_p
from pcareport.stats.moments import Passes, merged, outer, ratio

_SMALLEST_EIGENVALUE = 1e-14


@dataclass(frozen=True)
class Bartlett:
    chi2: float
    df: int
    p: float

    @property
    def is_beyond_doubt(self) -> bool:
        """Whether χ² lies farther out than skewed values or too few rows carry it by chance."""
        return bool(self.chi2 > 1.5 * self.df + 40 * (2 * self.df) ** 0.5)


def log_determinant(correlations: Matrix) -> float:
    return min(0.0, float(np.linalg.slogdet(correlations).logabsdet))


def bartlett(correlations: Matrix, rows: float, design_effect: float = 1.0) -> Bartlett:
    """Bartlett's test of a positive definite matrix of product-moment correlations."""
    count = len(correlations)
    chi2 = abs(log_determinant(correlations)) * _multiplier(rows, count) / design_effect
    df = count * (count - 1) // 2
    return Bartlett(chi2, df, float(special.chdtrc(df, chi2)))


def _multiplier(rows: float, count: int) -> float:
    return max(0.0, rows - 1 - (2 * count + 5) / 6)


def rows_behind_correlations(passes: Passes) -> float:
    """How many complete, unweighted rows give chance correlations as large as these rows do.

    Gaps count as filled with means. Two columns that lack the same rows correlate more by chance than
    others, and such pairs count for more, as in Satterthwaite's rule. Without gaps this is Kish's size.
    """

    def sums(values: Matrix, weights: Vector) -> Matrix:
        seen = ~np.isnan(values) * weights[:, None]
        return np.vstack([seen.sum(axis=0), seen.T @ seen])

    totals = merged(passes(sums))
    variances = (totals[1:] / outer(totals[0]))[np.triu_indices(totals.shape[1], 1)]
    return float(ratio(variances.sum(), variances @ variances))


def simulated_p(chi2: float, shares: Matrix, rows: float) -> float:
    """How often noise of so many rows reaches this χ².

    `shares` are the noise components' shares of variance.
    """
    count = shares.shape[1]
    log_determinants = np.log(np.maximum(shares * count, _SMALLEST_EIGENVALUE)).sum(axis=1)
    return float(permutation_p(-log_determinants * _multiplier(rows, count) >= chi2 * (1 - 1e-9)))
