"""The orders into which a permutation test may shuffle rows, or whole units."""

import itertools
import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, Self, TypeVar

import numpy as np
from numpy.typing import NDArray

from pcareport.arrays import Indices
from pcareport.stats.batches import Report, in_batches
from pcareport.stats.units import Units

T = TypeVar("T")

Orders = NDArray[np.intp]
"""A permutation in each row."""

COUNTLESS = 10**12
"""Larger numbers of permutations are all given as this."""


@dataclass(frozen=True)
class Shuffling:
    """Items change places only with others of their stratum.

    Between units the items are the units themselves, so that units of any size can change places. A test
    then takes each unit's mean, or hands each unit's rows the term of another: `term[order][units.codes]`.
    """

    scheme: Literal["free", "within", "between"]
    strata: Indices
    """Of each item."""

    @classmethod
    def within(cls, units: Units) -> Self:
        return cls("within", units.codes)

    @classmethod
    def between(cls, units: Units) -> Self:
        return cls("between", np.zeros(units.count, np.intp))

    def distinct(self, levels: Indices | None = None) -> int:
        """How many orders there are; given each item's level, how many arrangements of the levels."""
        logarithm = _log_orders(self.strata)
        if levels is not None:
            logarithm -= _log_orders(self.strata * (levels.max() + 1) + levels)
        return COUNTLESS if logarithm > math.log(COUNTLESS) else round(math.exp(logarithm))

    def in_batches(
        self,
        work: Callable[[Orders], T],
        wanted: int,
        cells_each: int,
        rng: np.random.Generator,
        report: Report = lambda done: None,
    ) -> list[T]:
        """Calls `work` on batches of `wanted` random orders, or of all but the data's own if these are fewer.

        Either way the p value is (1 + orders at least as extreme) / (1 + orders).
        """
        if self.distinct() - 1 > wanted:
            return in_batches(
                lambda batch, own: work(self.draw(len(batch), own)), wanted, cells_each, rng, report
            )
        others = self._all_orders()[1:]
        return in_batches(lambda batch, _: work(others[batch]), len(others), cells_each, rng, report)

    def draw(self, count: int, rng: np.random.Generator) -> Orders:
        orders = np.tile(np.arange(len(self.strata)), (count, 1))
        for members in self._by_size:
            orders[:, members] = rng.permuted(np.broadcast_to(members, (count, *members.shape)), axis=2)
        return orders

    @cached_property
    def _by_size(self) -> list[NDArray[np.intp]]:
        """For each size above 1, the items of the strata of that size, with a row for each stratum."""
        items, sizes = np.argsort(self.strata, kind="stable"), np.bincount(self.strata)
        own = sizes[self.strata[items]]
        return [items[own == size].reshape(-1, size) for size in np.unique(sizes[sizes > 1])]

    def _all_orders(self) -> Orders:
        """The data's own comes first."""
        strata = [members for alike in self._by_size for members in alike]
        orders = np.tile(np.arange(len(self.strata)), (self.distinct(), 1))
        for order, parts in zip(orders, itertools.product(*map(itertools.permutations, strata)), strict=True):
            for members, part in zip(strata, parts, strict=True):
                order[members] = part
        return orders


def _log_orders(strata: Indices) -> float:
    sizes, times = np.unique(np.unique(strata, return_counts=True)[1], return_counts=True)
    return math.fsum(count * math.lgamma(size + 1) for size, count in zip(sizes, times, strict=True))
