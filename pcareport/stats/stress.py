"""Kruskal's (1964) stress 1: how far the distances on a map are from the order of the dissimilarities.

Ties are weak: pairs with the same dissimilarity may lie at different distances, at no cost.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Self, TypeVar

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import isotonic_regression
from scipy.spatial.distance import num_obs_y

from pcareport.arrays import Matrix, Vector
from pcareport.workers.threads import in_threads

T = TypeVar("T")

TIE = 1e-11
"""Dissimilarities that differ by less than this share of the largest differ by rounding alone."""
_PAIRS_AT_ONCE = 2**16
_FEWEST_PAIRS_FOR_THREADS = 2**18


@dataclass(frozen=True)
class RankedPairs:
    """All pairs of rows, from the most alike to the least. Narrow integers let 50 million pairs fit."""

    rows: int
    first: NDArray[np.int16]
    second: NDArray[np.int16]
    ranks: NDArray[np.int32]
    """From 0, without gaps. Tied pairs share one."""
    bounds: NDArray[np.int32]
    """Where each rank starts, and then the number of pairs."""

    @classmethod
    def of(cls, pairs: Vector) -> Self:
        rows, order = num_obs_y(pairs), np.argsort(pairs, kind="stable")
        every = np.arange(rows, dtype=np.int16)
        first = np.repeat(every, every[::-1])[order]
        second = np.concatenate([every[at + 1 :] for at in range(rows)])[order]
        is_step = np.append(False, np.diff(pairs[order]) > TIE * pairs.max())
        bounds = np.concatenate([[0], np.flatnonzero(is_step), [len(pairs)]], dtype=np.int32)
        return cls(rows, first, second, np.cumsum(is_step, dtype=np.int32), bounds)

    def lengths(self, places: Matrix) -> Vector:
        """The pairs' distances on a map."""
        axes, lengths = np.ascontiguousarray(places.T), np.empty(len(self.ranks))

        def measure(part: slice) -> None:
            steps = axes.take(self.first[part], axis=1) - axes.take(self.second[part], axis=1)
            np.sqrt(np.einsum("ij,ij->j", steps, steps), out=lengths[part])

        list(self._in_parts(measure))
        return lengths

    def fitted(self, lengths: Vector) -> Vector:
        """The values closest to the lengths that never fall from one rank to the next."""
        if len(self.bounds) > len(lengths):
            return self._rising(lengths)
        # Within a tie the lengths may take any order, and the best is the ascending one.
        rising = self._rising(self._ascending_in_ties(lengths))
        lowest, highest = rising[self.bounds[:-1]], rising[self.bounds[1:] - 1]

        def bound(part: slice) -> None:
            # Only the two ends of a tie are pooled with other ranks, so the lengths between them stay.
            ranks = self.ranks[part].astype(np.intp)
            np.minimum(np.maximum(lengths[part], lowest.take(ranks)), highest.take(ranks), out=rising[part])

        list(self._in_parts(bound))
        return rising

    def squared_stress(self, places: Matrix) -> tuple[float, Matrix]:
        """The square of the stress, and its gradient by the places."""
        axes, lengths = np.ascontiguousarray(places.T), self.lengths(places)
        fitted = self.fitted(lengths)

        def pull(part: slice) -> tuple[float, Matrix]:
            first, second = self.first[part].astype(np.intp), self.second[part].astype(np.intp)
            excess = lengths[part] - fitted[part]
            steps = axes.take(first, axis=1) - axes.take(second, axis=1)
            steps *= excess / np.maximum(lengths[part], np.finfo(float).eps)
            sums = [np.bincount(first, on, self.rows) - np.bincount(second, on, self.rows) for on in steps]
            return float(excess @ excess), np.transpose(sums)

        misfit, pulls = 0.0, np.zeros(places.shape)
        for own_misfit, own_pulls in self._in_parts(pull):
            misfit, pulls = misfit + own_misfit, pulls + own_pulls
        centred = places - places.mean(axis=0)
        total = self.rows * float(np.square(centred).sum())
        return misfit / total, 2 / total * (pulls - misfit / total * self.rows * centred)

    def _ascending_in_ties(self, lengths: Vector) -> Vector:
        """Sorting rank and length as one number is many times faster than sorting by two keys."""
        unit = 2 * float(lengths.max())
        keys = lengths / unit
        keys += self.ranks
        keys.sort()
        keys -= self.ranks
        keys *= unit
        return keys

    def _rising(self, values: Vector) -> Vector:
        """Isotonic regression. Pooling each part first gives the same result in far less memory."""
        if len(values) <= _PAIRS_AT_ONCE:
            return np.asarray(isotonic_regression(values).x)
        levels, counts = map(np.concatenate, zip(*self._in_parts(partial(_pooled, values)), strict=True))
        del values
        return np.repeat(isotonic_regression(levels, weights=counts).x, counts)

    def _in_parts(self, work: Callable[[slice], T]) -> Iterator[T]:
        """Parts of a fixed size stay in the processor's cache, and add up alike on any number of cores."""
        starts = range(0, len(self.ranks), _PAIRS_AT_ONCE)
        calls = (partial(work, slice(start, start + _PAIRS_AT_ONCE)) for start in starts)
        is_large = len(self.ranks) >= _FEWEST_PAIRS_FOR_THREADS
        return in_threads(calls) if is_large else (call() for call in calls)


def _pooled(values: Vector, part: slice) -> tuple[Vector, NDArray[np.int32]]:
    """The levels of a part's isotonic regression, and how many values each stands for."""
    found = isotonic_regression(values[part])
    return found.x[found.blocks[:-1]], np.diff(found.blocks).astype(np.int32)
