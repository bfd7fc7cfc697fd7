"""How alike the rows of a unit are, and how much less they tell for it than independent rows."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from pcareport.arrays import Matrix, Stack, Vector
from pcareport.stats.moments import ratio
from pcareport.stats.units import Units

_POOL_CELLS = 400_000
_FEWEST_COPIES = 12
_HALVINGS = 6


def intraclass_correlations(values: Matrix, units: Units) -> Vector:
    """Per column, the share of variance that a unit's rows have in common, by analysis of variance.

    It lies between 0 and 1, and is 0 where it cannot be estimated. Gaps are left out.
    """
    seen = ~np.isnan(values)
    sizes, rows = units.sums(seen), seen.sum(axis=0)
    deviations = np.where(seen, values - ratio(np.nansum(values, axis=0), rows), 0)
    count, of_units = (sizes > 0).sum(axis=0), ratio(units.sums(deviations) ** 2, sizes).sum(axis=0)
    within = ratio(np.maximum((deviations**2).sum(axis=0) - of_units, 0), rows - count)
    between = ratio(of_units - (count - 1) * within, rows - ratio((sizes**2).sum(axis=0), rows))
    between = np.where((count > 1) & (rows > count), np.maximum(between, 0), 0)
    return ratio(between, between + within)


def precisions_of_means(alike: float, units: Units) -> Vector:
    """The inverse variance of each unit's mean, for rows of variance 1 with this intraclass correlation."""
    return np.asarray(units.sizes / (1 + (units.sizes - 1) * alike))


def design_effect(shared: float, units: Units, weights: Vector) -> float:
    """Kish's: the factor by which the units raise the variance of a mean over the rows.

    `shared` is the intraclass correlation of what is averaged. For the product of two independent
    variables, and so for their correlation, it is the product of their own.
    """
    totals = units.sums(weights)
    return float(1 + shared * (totals @ totals / (weights @ weights) - 1))


def mean_product(alike: Vector) -> float:
    """Over all pairs of different variables."""
    return float((alike.sum() ** 2 - alike @ alike) / max(1, len(alike) * (len(alike) - 1)))


@dataclass(frozen=True)
class UnitShuffler:
    """Permutes each column on its own, such that the rows of a unit stay as alike as they are in the data.

    Units of unequal size cannot trade their values. So the values are dealt out by the ranks of random
    numbers that are partly common to a unit, with that part tuned until the units explain as much as before.
    """

    pool: Stack
    """`column × copy × row`. Gaps stay where they are."""

    @classmethod
    def of(cls, values: Matrix, units: Units, draws: int, rng: np.random.Generator) -> Self:
        copies = max(_FEWEST_COPIES, min(_POOL_CELLS // values.size, draws))
        pool = np.full((values.shape[1], copies, len(values)), np.nan)
        for shelf, column in zip(pool, values.T, strict=True):
            if (seen := ~np.isnan(column)).any():
                shelf[:, seen] = _dealt(column[seen], units if seen.all() else units.among(seen), copies, rng)
        return cls(pool)

    def draw(self, count: int, rng: np.random.Generator, gap: float) -> Stack:
        columns, copies, _ = self.pool.shape
        drawn = self.pool[np.arange(columns), rng.integers(copies, size=(count, columns))]
        drawn[np.isnan(drawn)] = gap
        return np.asarray(drawn.mT)


def _dealt(column: Vector, units: Units, copies: int, rng: np.random.Generator) -> Matrix:
    common = rng.standard_normal((copies, units.count))[:, units.codes]
    own, ascending = rng.standard_normal(common.shape), np.sort(column) - column.mean()
    bins = units.codes + units.count * np.arange(copies)[:, None]
    wanted = (units.sums(column - column.mean()) ** 2 / units.sizes).sum()
    angle = np.full((copies, 1), np.pi / 4)
    for halving in range(_HALVINGS):
        order = np.argsort(np.sin(angle) * common + np.cos(angle) * own)
        sums = np.bincount(np.take_along_axis(bins, order, 1).ravel(), np.tile(ascending, copies))
        explained = (sums.reshape(copies, -1) ** 2 / units.sizes).sum(axis=1, keepdims=True)
        angle += np.where(explained < wanted, 1, -1) * np.pi / 2 ** (halving + 3)
    dealt = np.empty_like(own)
    np.put_along_axis(dealt, order, np.sort(column), 1)
    return dealt
