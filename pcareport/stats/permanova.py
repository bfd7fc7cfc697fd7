"""Permutation tests of what some predictors explain of a cloud, beyond others (McArdle & Anderson, 2001).

The predictors' residuals are shuffled, and not those of the response. Each row thus keeps its weight, without
which a weighted test loses its level (ter Braak & te Beest, 2022), and the response is never rearranged.
Throughout, rows are multiplied by the roots of their masses.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
from scipy.sparse import csr_array

from pcareport.arrays import Matrix, Stack, Vector
from pcareport.stats import costs
from pcareport.stats.association import permutation_p
from pcareport.stats.batches import Report
from pcareport.stats.clouds import Cloud, PointCloud
from pcareport.stats.linear_model import basis_of
from pcareport.stats.moments import ratio
from pcareport.stats.permutations import Orders, Shuffling
from pcareport.stats.units import Units

NEGLIGIBLE = 1e-10
"""A sum of squares below this share of the whole is rounding."""
_TIE = 1e-8


def unit_directions(units: Units, masses: Vector) -> csr_array:
    """For each unit an orthonormal vector, which is constant within it."""
    entries = np.sqrt(masses / units.sums(masses)[units.codes])
    return csr_array((entries, (units.codes, np.arange(len(masses)))))


@dataclass(frozen=True)
class Nuisance:
    """What is removed from the response and from the predictors, before one explains the other."""

    masses: Vector
    basis: Matrix
    """Orthonormal columns."""
    unit_means: csr_array | None = None
    """More such vectors, for a test within units."""

    def and_units(self, units: Units) -> Self:
        means = unit_directions(units, self.masses)
        within = self.basis - means.T @ (means @ self.basis)
        varying = within[:, np.square(within).sum(axis=0) > NEGLIGIBLE]
        return type(self)(self.masses, basis_of(varying, within[:, :0]), means)

    @cached_property
    def roots(self) -> Vector:
        return np.sqrt(self.masses)

    @property
    def free_rows(self) -> int:
        """The degrees of freedom that remain."""
        means = 0 if self.unit_means is None else self.unit_means.shape[0]
        return int(len(self.masses) - self.basis.shape[1] - means)

    def remove(self, vectors: Matrix) -> Matrix:
        # `dot` is several times faster than `@` for a basis of one column.
        rest: Matrix = np.dot(-vectors.dot(self.basis), self.basis.T)
        rest += vectors
        if self.unit_means is not None:
            rest -= rest @ self.unit_means.T @ self.unit_means
        return rest


@dataclass(frozen=True)
class Hypothesis:
    """That some predictors explain nothing beyond the nuisance."""

    nuisance: Nuisance
    shuffling: Shuffling
    predictors: Callable[[Orders], Stack]
    """Their vectors under each order, of like size and not yet weighted. Some may follow from the others."""
    errors_by: csr_array | None = None
    """The `unit_directions`, if the predictors vary only from unit to unit."""

    @property
    def own_order(self) -> Orders:
        return np.arange(len(self.shuffling.strata))[None]

    @property
    def width(self) -> int:
        """The number of vectors."""
        return int(self.predictors(self.own_order).shape[1])

    def directions(self, orders: Orders) -> Stack:
        """Orthonormal vectors for what the predictors add under each order, padded with zeros."""
        weighted = self.predictors(orders) * self.nuisance.roots
        new = self.nuisance.remove(weighted.reshape(-1, weighted.shape[-1])).reshape(weighted.shape)
        squares, axes = np.linalg.eigh(new @ new.swapaxes(1, 2))
        is_new = squares > NEGLIGIBLE * np.vdot(weighted[0], weighted[0])
        lengths = np.sqrt(np.where(is_new, squares, np.inf))
        return _each_times((axes / lengths[:, None]).swapaxes(1, 2), new)


@dataclass(frozen=True)
class PermutationTest:
    p: float = np.nan
    """Of the pseudo-F. NaN if no order changes that, so that there is nothing to compare it with."""
    robust_p: float = np.nan
    """Of a pseudo-F that does not take the spread to be the same for all rows."""
    by_chance: float = np.nan
    """The mean sum of squares that the shuffled predictors explain."""
    orders: int = 0
    f: float = np.nan
    """Against the residual of the rows, or of the units if the predictors vary only between those."""
    error_df: float = np.nan


def permutation_test(
    cloud: Cloud, hypothesis: Hypothesis, count: int, rng: np.random.Generator, report: Report
) -> PermutationTest:
    """The robust statistic sets each row's own squared residual against its share in the predictors.

    That extends F₂ of Anderson et al. (2017) to any predictors. The residuals are those of a fit without
    the row (HC3), which hold the level better in small groups and under unequal weights.
    """
    nuisance, by_unit = hypothesis.nuisance, hypothesis.errors_by
    rest = cloud.mapped(nuisance.remove)
    if (total := rest.squares.sum()) <= NEGLIGIBLE * cloud.squares.sum():
        return PermutationTest()

    def pooled(vectors: Stack) -> Stack:
        if by_unit is None:
            return vectors
        sums: Matrix = vectors.reshape(-1, vectors.shape[-1]) @ by_unit.T
        return sums.reshape(*vectors.shape[:-1], -1)

    squares = rest.squares if by_unit is None else rest.mapped(pooled).squares
    unfitted = 1 - np.square(pooled(nuisance.basis.T)).sum(axis=0)
    if nuisance.unit_means is not None:
        unfitted -= nuisance.unit_means.power(2).sum(axis=0)

    def statistics(orders: Orders) -> Matrix:
        directions = hypothesis.directions(orders)
        products = rest.times(directions)
        along = products @ directions.swapaxes(1, 2)
        explained = np.trace(along, axis1=1, axis2=2)
        df = np.einsum("okr,okr->o", directions, directions).round()
        directions, products = pooled(directions), pooled(products)
        leverages = np.einsum("okr,okr->or", directions, directions)
        residuals = np.einsum("okr,okr->or", _each_times(along, directions), directions)
        residuals -= 2 * np.einsum("okr,okr->or", products, directions)
        residuals += squares
        left = unfitted - leverages
        # A level's only row has no residual.
        errors = np.einsum("or,or->o", leverages, residuals / np.where(left > _TIE, left * left, np.inf))
        f = ratio(explained * (nuisance.free_rows - df), df) / _at_least_rounding(total - explained, total)
        robust_f = explained / _at_least_rounding(errors, total)
        return np.column_stack([f, robust_f, explained, df, residuals.sum(axis=1), left.sum(axis=1)])

    own, shuffled = _own_and_shuffled(statistics, rest, hypothesis, count, rng, report)
    if not _differ(own[0], shuffled[:, 0]):
        return PermutationTest()
    p, robust_p = _p_values(own[:2], shuffled[:, :2])
    explained, df, residual, error_df = own[2:]
    f = explained * error_df / df / residual if df and residual > NEGLIGIBLE * total else np.nan
    return PermutationTest(p, robust_p, shuffled[:, 2].mean(), len(shuffled), f, error_df)


def cost_of_permuting(cloud: Cloud, vectors: int) -> float:
    """Of one order in a test of so many predictors."""
    rows = len(cloud.squares)
    sides = 2 if isinstance(cloud, PointCloud) else 1
    return costs.passes(rows, 8 + 8 * vectors) + sides * costs.product(vectors, rows, cloud.width)


def first_axis_p(
    cloud: Cloud, hypothesis: Hypothesis, count: int, rng: np.random.Generator, report: Report
) -> float:
    """Tests the one direction that the predictors explain best (Legendre et al., 2011)."""
    rest = cloud.mapped(hypothesis.nuisance.remove)
    total = rest.squares.sum()

    def statistics(orders: Orders) -> Matrix:
        explained = np.linalg.eigvalsh(rest.along(hypothesis.directions(orders)))
        return explained[:, -1:] / _at_least_rounding(total - explained.sum(axis=1, keepdims=True), total)

    if total <= NEGLIGIBLE * cloud.squares.sum():
        return np.nan
    own, shuffled = _own_and_shuffled(statistics, rest, hypothesis, count, rng, report)
    return float(_p_values(own, shuffled)[0]) if _differ(own[0], shuffled[:, 0]) else np.nan


def _own_and_shuffled(
    statistics: Callable[[Orders], Matrix],
    cloud: Cloud,
    hypothesis: Hypothesis,
    count: int,
    rng: np.random.Generator,
    report: Report,
) -> tuple[Vector, Matrix]:
    own = statistics(hypothesis.own_order)
    rows = len(hypothesis.nuisance.masses)
    # A product with few vectors waits for memory, so the wider the cloud, the larger the batches.
    cells = hypothesis.width * max(min(rows, max(3_000, 2_000_000 // cloud.width)), rows // 20)
    batches = hypothesis.shuffling.in_batches(statistics, count, cells, rng, report)
    return own[0], np.vstack([own[:0], *batches])


def _each_times(small: Stack, vectors: Stack) -> Stack:
    """`small @ vectors`, which NumPy is slow at for single vectors."""
    return small * vectors if small.shape[-1] == 1 else np.ascontiguousarray(small) @ vectors


def _at_least_rounding(squares: Stack, total: float) -> Stack:
    """A perfect fit leaves rounding errors of either sign."""
    return np.maximum(squares, NEGLIGIBLE * total)


def _differ(own: float, shuffled: Vector) -> bool:
    return bool((np.abs(shuffled - own) > _TIE * abs(own) + NEGLIGIBLE).any())


def _p_values(own: Vector, shuffled: Matrix) -> Vector:
    reached = shuffled >= own - _TIE * np.abs(own) - NEGLIGIBLE
    return permutation_p(reached.T)
