"""Sums over rows that merge from block to block. Values are `… × rows × columns`, weights `… × rows`.

The matrices of a stack, such as the permutations of one, have their gaps in the same places.
"""

import functools
import operator
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

import numpy as np

from pcareport.arrays import Indices, Mask, Matrix, Stack, Vector
from pcareport.stats.conventions import is_constant

T = TypeVar("T")

Passes = Callable[[Callable[[Stack, Stack], Any]], Iterable[Any]]
"""Applies a function to the values and weights of each block of rows."""


def one_block(values: Stack, weights: Stack) -> Passes:
    return lambda work: [work(values, weights)]


def merged(parts: Iterable[T]) -> T:
    return functools.reduce(operator.add, parts)


def summed_by_field(first: T, second: T) -> T:
    pairs = zip(vars(first).values(), vars(second).values(), strict=True)
    return type(first)(*(mine + theirs for mine, theirs in pairs))


def ratio(numerator: Stack, denominator: Stack | float) -> Stack:
    """The quotient, or 0 where the denominator is not positive."""
    return np.asarray(numerator / np.where(denominator > 0, denominator, np.inf))


def outer(vectors: Stack) -> Stack:
    return vectors[..., :, None] * vectors[..., None, :]


def diagonal(matrices: Stack) -> Stack:
    return np.diagonal(matrices, axis1=-2, axis2=-1)


def column_sums(values: Stack, weights: Stack) -> Stack:
    return (weights[..., None, :] @ values)[..., 0, :]


def varies(means: Stack, variances: Stack) -> Mask:
    spreads = np.sqrt(np.maximum(variances, 0))
    return ~is_constant(means - spreads, means + spreads)


def weighted_deviations(values: Stack, weights: Stack) -> tuple[Stack, Stack]:
    """The column means, and the deviations from them times the root of the weights."""
    shares = weights / weights.sum(axis=-1, keepdims=True)
    means = column_sums(values, shares)
    deviations = values - means[..., None, :]
    # What rounding left in the means would pass for variance in a constant column.
    remainder = column_sums(deviations, shares)
    deviations -= remainder[..., None, :]
    if (weights != 1).any():
        deviations *= np.sqrt(weights)[..., None]
    return means + remainder, deviations


def observed_means(passes: Passes) -> Stack:
    """Each column's mean over the rows that have it."""
    totals, weights = merged(passes(_observed_sums))
    return ratio(totals, weights)


def _gaps(values: Stack) -> Mask:
    return np.asarray(np.isnan(values[(0,) * (values.ndim - 2)]))


def _zero_filled(values: Stack, gaps: Mask) -> Stack:
    filled, (columns, rows) = values.copy(order="K"), np.nonzero(gaps.T)
    filled[..., rows, columns] = 0
    return filled


def _observed_sums(values: Stack, weights: Stack) -> Stack:
    gaps = _gaps(values)
    sums = (column_sums(part, weights) for part in (_zero_filled(values, gaps), (~gaps).astype(float)))
    return np.stack(np.broadcast_arrays(*sums))


@dataclass(frozen=True)
class Moments:
    """The means and co-moments of complete rows. Centred sums stay accurate however large the means are."""

    weight: Stack
    mean: Stack
    comoment: Stack
    """The weighted sums of products of deviations."""

    @classmethod
    def of(cls, values: Stack, weights: Stack) -> "Moments":
        mean, deviations = weighted_deviations(values, weights)
        return cls(np.asarray(weights.sum(axis=-1)), mean, deviations.mT @ deviations)

    def __add__(self, other: "Moments") -> "Moments":
        weight = self.weight + other.weight
        share = (other.weight / weight)[..., None]
        step = other.mean - self.mean
        between = outer(step * np.sqrt(self.weight[..., None] * share))
        return Moments(weight, self.mean + share * step, self.comoment + other.comoment + between)

    def select(self, columns: Indices) -> "Moments":
        return Moments(self.weight, self.mean[..., columns], self.comoment[..., columns[:, None], columns])

    def project(self, combinations: Matrix) -> "Moments":
        """The moments of `values @ combinations`."""
        return Moments(self.weight, self.mean @ combinations, combinations.T @ self.comoment @ combinations)


def without_each(parts: Sequence[Moments], rest: Moments | None = None) -> Iterator[Moments]:
    """For each of two or more parts, the sum of all others. Subtracting it could cancel every digit."""
    if len(parts) == 1 and rest:
        yield rest
        return
    first, second = parts[: len(parts) // 2], parts[len(parts) // 2 :]
    for inside, outside in ((first, second), (second, first)):
        yield from without_each(inside, merged([rest, *outside] if rest else outside))


@dataclass(frozen=True)
class PairSums:
    """Sums for each pair of columns over the rows that have both. Sums and squares are the first column's."""

    count: Stack
    weight: Stack
    sums: Stack
    squares: Stack
    products: Stack

    @classmethod
    def of(cls, deviations: Stack, weights: Stack) -> "PairSums":
        """Takes deviations from the column means, which keep the plain sums accurate."""
        gaps = _gaps(deviations)
        filled, is_complete = _zero_filled(deviations, gaps), ~gaps.any(axis=1)
        incomplete = np.flatnonzero(~is_complete)
        seen, some = (~gaps[incomplete]).astype(float), filled.mT.take(incomplete, axis=-1)
        of_some, of_complete = weights[..., None, incomplete], weights * is_complete

        def per_pair(in_complete: Stack, in_others: Stack) -> Stack:
            """A complete row adds the same to all pairs of a column."""
            return np.asarray(in_complete[..., None] + in_others @ seen)

        weighted, is_plain = some * of_some, (weights == 1).all()
        rooted = filled if is_plain else filled * np.sqrt(weights)[..., None]
        count = per_pair(np.sum(is_complete, keepdims=True, dtype=float), seen.T)
        return cls(
            count,
            count if is_plain else per_pair(of_complete.sum(axis=-1, keepdims=True), seen.T * of_some),
            per_pair(column_sums(filled, of_complete), weighted),
            per_pair(column_sums(filled * filled, of_complete), weighted * some),
            rooted.mT @ rooted,
        )

    def __add__(self, other: "PairSums") -> "PairSums":
        return summed_by_field(self, other)

    def _comoment(self) -> Stack:
        return self.products - ratio(self.sums * self.sums.mT, self.weight)

    def covariances(self, ddof: int) -> Stack:
        return ratio(self._comoment() * self.count, self.weight * (self.count - ddof))

    def spreads(self) -> Stack:
        """Roots of the centred sums of squares; 0 where the column is constant in the pair's rows."""
        own = self.squares - ratio(self.sums**2, self.weight)
        return np.sqrt(np.where(own > 1e-12 * self.squares, own, 0))

    def correlations(self) -> Stack:
        """0 where either column is constant."""
        spreads = self.spreads()
        return ratio(self._comoment(), spreads * spreads.mT)


@dataclass(frozen=True)
class ColumnSummary:
    """Statistics of each column on its own, ignoring its gaps."""

    count: Indices
    weight: Vector
    mean: Vector
    squares: Vector
    lowest: Vector
    highest: Vector

    @classmethod
    def of(cls, values: Matrix, weights: Vector) -> "ColumnSummary":
        gaps = np.isnan(values)
        count, weight = np.full(values.shape[1], len(values)), np.full(values.shape[1], weights.sum())
        filled = values
        if has_gaps := gaps.any():
            count, weight, filled = count - gaps.sum(axis=0), weights @ ~gaps, np.where(gaps, 0, values)
        mean = ratio(weights @ filled, weight)
        deviations = filled - mean
        if has_gaps:
            deviations[gaps] = 0
        squares = weights @ np.square(deviations, out=deviations)
        return cls(count, weight, mean, squares, np.fmin.reduce(values), np.fmax.reduce(values))

    def __add__(self, other: "ColumnSummary") -> "ColumnSummary":
        weight = self.weight + other.weight
        share, step = ratio(other.weight, weight), other.mean - self.mean
        return ColumnSummary(
            self.count + other.count,
            weight,
            self.mean + share * step,
            self.squares + other.squares + self.weight * share * step**2,
            np.fmin(self.lowest, other.lowest),
            np.fmax(self.highest, other.highest),
        )

    def sd(self, ddof: int) -> Vector:
        return np.sqrt(ratio(self.squares * self.count, self.weight * (self.count - ddof)))


def effective_rows(weights: Vector) -> float:
    """Kish's effective sample size."""
    return float(weights.sum() ** 2 / (weights @ weights))
