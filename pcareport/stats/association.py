"""How columns that did not shape the components relate to their scores."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain

import numpy as np
from scipy import special

from pcareport.arrays import Indices, Mask, Matrix, Vector, take_rows
from pcareport.stats.moments import Moments, diagonal, ratio, varies, weighted_deviations

_ROUNDING = 1e-12


@dataclass(frozen=True)
class LinearFit:
    """The R² and the rank of a least-squares fit of one column on several."""

    r2: float
    rank: int


def members(codes: Indices) -> Iterator[tuple[int, Indices]]:
    """Each group code that occurs, with the positions of its rows. Negative codes are left out."""
    # Small whole numbers are sorted by counting.
    order = np.argsort(codes.astype(np.int16), kind="stable")
    places = np.split(order, np.cumsum(np.bincount(codes + 1))[:-1])[1:]
    return ((code, own) for code, own in enumerate(places) if len(own))


@dataclass(frozen=True)
class Grouped:
    """Rows with group codes. Iterating gives each group's code and moments."""

    values: Matrix
    weights: Vector
    codes: Indices

    def __iter__(self) -> Iterator[tuple[int, Moments]]:
        for code, rows in members(self.codes):
            yield code, Moments.of(take_rows(self.values, rows), self.weights[rows])

    def compact(self) -> Iterable[tuple[int, Moments]]:
        """The groups' moments as a list, or these rows as they are if the moments would take more memory."""
        rows, columns = self.values.shape
        return list(self) if (int(self.codes.max()) + 1) * columns <= rows else self


def merged_by_group(parts: Iterable[Iterable[tuple[int, Moments]]]) -> list[Moments]:
    """Each group's moments, added up over the parts, in the order of the group codes."""
    sums: dict[int, Moments] = {}
    for code, moments in chain.from_iterable(parts):
        sums[code] = sums[code] + moments if code in sums else moments
    return [sums[code] for code in sorted(sums)]


def stacked(groups: Iterable[Moments]) -> Moments:
    return Moments(*map(np.stack, zip(*(vars(group).values() for group in groups), strict=True)))


def eta_squared(groups: Moments) -> Vector:
    """Per column, the share of its variance that lies between the groups."""
    overall = groups.weight @ groups.mean / groups.weight.sum()
    between = groups.weight @ (groups.mean - overall) ** 2
    return ratio(between, between + diagonal(groups.comoment).sum(axis=0))


@dataclass(frozen=True)
class Anova:
    f: Vector
    """NaN where nothing varies within the groups."""
    df1: float
    df2: float
    p: Vector


def weighted_anova(
    eta2: Vector, codes: Indices, weights: Vector, variances: Vector | float = 1.0
) -> Anova | None:
    """The one-way F test; None if the groups have no rows to spare. Codes run from 0 without a gap.

    Weights are not counts: a few heavy rows make their group's mean uncertain. So each sum of squares
    is divided by what chance gives it, with Satterthwaite's degrees of freedom. Equal weights
    give the usual test, and so do weights that are the inverse of the rows' `variances`.
    """
    loads = weights * variances
    first, second, third = (np.bincount(codes, weights * loads**power) for power in (0, 1, 2))
    typical, overall = second / first, second.sum() / first.sum()
    between, within = typical.sum() - overall, loads.sum() - typical.sum()
    if within <= _ROUNDING * loads.sum() or between <= _ROUNDING * overall:
        return None
    of_between = typical @ typical - 2 * typical @ second / first.sum() + overall**2
    of_within = loads @ loads - 2 * (third / first).sum() + typical @ typical
    # They lie between one and those of equal weights. With very unequal ones, rounding can put them outside.
    df1 = 1 / np.clip(of_between / between**2, 1 / (len(first) - 1), 1)
    df2 = 1 / np.clip(of_within / within**2, 1 / (len(codes) - len(first)), 1)
    # The share that would give the same F with these degrees of freedom.
    explained, left = eta2 * df1 / between, (1 - eta2) * df2 / within
    f, p = f_test(explained / (explained + left), df1, df2)
    return Anova(f, round(float(df1), 9), round(float(df2), 6), np.where(np.isnan(f), np.nan, p))


def f_test(explained: Vector, df1: float, df2: float) -> tuple[Vector, Vector]:
    """F and p for shares of explained variance; F is NaN where nothing is left unexplained."""
    left = 1 - explained
    f = explained * df2 / df1 / np.where(left > _ROUNDING, left, np.nan)
    return f, special.betainc(df2 / 2, df1 / 2, left)


def correlations_with_last(moments: Moments) -> Vector:
    """The correlation of each other column with the last one; NaN where either is constant."""
    squares = diagonal(moments.comoment)
    spreads = np.where(varies(moments.mean, squares / moments.weight), np.sqrt(squares), np.nan)
    return np.asarray(np.clip(moments.comoment[-1, :-1] / spreads[:-1] / spreads[-1], -1, 1))


def fit_of_last(moments: Moments) -> LinearFit:
    """Regresses the last column on all others, which must have about the same scale."""
    variances, axes = np.linalg.eigh(moments.comoment[:-1, :-1])
    spanned = variances > _ROUNDING * moments.weight
    explained = ((moments.comoment[-1, :-1] @ axes[:, spanned]) ** 2 / variances[spanned]).sum()
    return LinearFit(min(1.0, float(explained / moments.comoment[-1, -1])), int(spanned.sum()))


def permuted_r2(scores: Matrix, column: Vector, weights: Vector, orders: Indices) -> Vector:
    """How well the column fits the scores when put into each of these orders, as in vegan's envfit.

    The orders may be of more rows than there are; weights stay with the rows.
    """
    rows = len(column)
    orders = orders[orders < rows].reshape(-1, rows) if orders.shape[1] > rows else orders
    basis, lengths, _ = np.linalg.svd(weighted_deviations(scores, weights)[1], full_matrices=False)
    basis = basis[:, lengths**2 > _ROUNDING * weights.sum()] * np.sqrt(weights)[:, None]
    columns = (column - column.mean())[orders]
    total = columns**2 @ weights - (columns @ weights) ** 2 / weights.sum()
    return np.minimum(1, ratio(((columns @ basis) ** 2).sum(axis=1), total))


def permutation_p(as_good: Mask) -> Vector:
    """A permutation test's p value, from whether each permutation (last axis) did as well as the data."""
    return np.asarray((as_good.sum(axis=-1) + 1) / (as_good.shape[-1] + 1))


def adjusted_p(p: Vector, permuted: Matrix | None) -> Vector:
    """The p values of several tests, allowing for their number; NaN stays.

    With each test's p values under the same permutations this is Westfall and Young's step-down
    method, which can find an effect among more tests than there are permutations. Without, it is Holm's.
    """
    order = np.argsort(p, kind="stable")[: np.count_nonzero(~np.isnan(p))]
    if permuted is None:
        steps = p[order] * np.arange(len(order), 0, -1)
    else:
        best_of_rest = np.minimum.accumulate(permuted[order[::-1]])[::-1]
        steps = permutation_p(best_of_rest <= p[order, None])
    adjusted = np.full(len(p), np.nan)
    adjusted[order] = np.minimum(1, np.maximum.accumulate(steps))
    return adjusted
