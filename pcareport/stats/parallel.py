"""The eigenvalues of data without structure, for parallel analysis (Horn, 1965). One draw per row."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from pcareport.arrays import Indices, Matrix, Stack, Vector
from pcareport.stats import costs
from pcareport.stats.batches import Report, Stopping, draw_until
from pcareport.stats.decomposition import Scatter
from pcareport.stats.dependence import UnitShuffler
from pcareport.stats.estimation import Estimation, cost_of_scatter, estimate_at_once, redrawn_scatter
from pcareport.stats.moments import ratio
from pcareport.stats.ranks import midranks
from pcareport.stats.row_sizes import SizedAmounts
from pcareport.stats.steps import Chain, Operation
from pcareport.stats.steps.filters import Filter
from pcareport.stats.units import Units

_GROUPS = 16
_COPIES = 8
_MOST_POOLED_ROWS = 400
_POOL_CELLS = 2_000_000

Measure = Callable[[Scatter], Stack]
"""Gives what is compared in place of the components' shares of variance."""


def simulated_eigenvalues(
    spreads: Vector,
    rows: int,
    draws: int,
    rng: np.random.Generator,
    report: Report,
    measure: Measure | None = None,
    stopping: Stopping | None = None,
) -> Matrix:
    """Of independent normal variables whose sample standard deviations are exactly `spreads`."""
    variables, freedom = len(spreads), rows - 1
    if not measure and _can_pool(freedom, variables):
        return draw_until(stopping, _pooled(spreads, freedom, draws, rng), draws, 4 * freedom**2, rng, report)
    height = min(variables, freedom)

    def draw(batch: range, rng: np.random.Generator) -> Matrix:
        # Bartlett's decomposition: the triangular factor of normal data, whatever its number of rows.
        factors = np.triu(rng.standard_normal((len(batch), height, variables)), 1)
        steps = np.arange(height)
        factors[:, steps, steps] = np.sqrt(rng.chisquare(freedom - steps, (len(batch), height)))
        return (measure or Scatter.eigenvalues)(Scatter.of_rows(_with_lengths(factors, spreads)))[:, :height]

    return draw_until(stopping, draw, draws, height * variables, rng, report)


def cost_of_simulating(rows: int, variables: int, measure: Measure | None) -> float:
    """Of each draw, up to the matrix that is decomposed."""
    if not measure and _can_pool(rows - 1, variables):
        return costs.passes(rows**2, 5 * _GROUPS)
    height = min(rows, variables)
    return costs.passes(height * variables, 15) + costs.gram(height, variables)


def _can_pool(freedom: int, variables: int) -> bool:
    return variables > 4 * max(freedom, _GROUPS * _COPIES) and freedom <= _MOST_POOLED_ROWS


def large_correlation_shares(
    rows: int, variables: int, draws: int, rng: np.random.Generator, report: Report, stopping: Stopping | None
) -> Matrix:
    """The shares of variance in normal z-scores of hundreds of rows and variables, without a matrix of them.

    A covariance matrix of such noise has the eigenvalues of a bidiagonal matrix of χ variables times its
    transpose. Its variances scatter by chance, which moves each eigenvalue λ by λ (λ - 1 - p/n) / p, to
    second order. Without that, they are those of the correlation matrix.
    """
    from scipy.linalg import eigvalsh_tridiagonal

    side, length = sorted((rows - 1, variables))
    steps = np.arange(side)

    def one(rng: np.random.Generator) -> Vector:
        on, beside = rng.chisquare(length - steps), rng.chisquare(side - steps[1:])
        values = eigvalsh_tridiagonal(on + np.r_[0, beside], np.sqrt(on[:-1] * beside), lapack_driver="sterf")
        values = values[::-1].clip(0) * variables / values.sum()
        values *= 1 - (values - 1 - variables / (rows - 1)) / variables
        return np.asarray(values / values.sum())

    def draw(batch: range, rng: np.random.Generator) -> Matrix:
        return np.stack([one(rng) for _ in batch])

    return draw_until(stopping, draw, draws, side**2, rng, report)


def _with_lengths(columns: Stack, lengths: Vector) -> Stack:
    return np.asarray(
        columns * (lengths / np.sqrt(np.einsum("...ij,...ij->...j", columns, columns)))[..., None, :]
    )


def _pooled(
    spreads: Vector, freedom: int, draws: int, rng: np.random.Generator
) -> Callable[[range, np.random.Generator], Matrix]:
    """Draws batches for very wide data, at a cost per draw that does not grow with the variables.

    The rows' Gram matrix is a sum over groups of variables. Reordering and reflecting the rows of each
    group on its own leaves the distribution exactly as it is, so a few copies per group serve all draws.
    """
    copies = int(np.clip(_POOL_CELLS // (freedom * len(spreads)), _COPIES, draws))
    descending = np.sort(spreads)[::-1]
    pool = np.empty((_GROUPS, copies, freedom, freedom))
    for group, copy in np.ndindex(_GROUPS, copies):
        lengths = descending[group::_GROUPS]
        columns = _with_lengths(rng.standard_normal((freedom, len(lengths))), lengths)
        pool[group, copy] = columns @ columns.T

    def draw(batch: range, rng: np.random.Generator) -> Matrix:
        grams = np.zeros((len(batch), freedom, freedom))
        for group in pool:
            order = rng.permuted(np.tile(np.arange(freedom), (len(batch), 1)), axis=1)
            starts = (rng.integers(copies, size=(len(batch), 1)) * freedom + order) * freedom
            signs = rng.choice([-1.0, 1.0], order.shape)
            part = group.take(starts[:, :, None] + order[:, None, :])
            part *= signs[:, :, None]
            part *= signs[:, None, :]
            grams += part
        return Scatter(grams).eigenvalues()

    return draw


@dataclass(frozen=True)
class Shuffler:
    """Permutes each column on its own, with its gaps left where they are.

    A shuffled column, rotated by a random amount, is again uniformly shuffled. So a draw only copies
    from a pool of shuffled columns, which is many times faster than shuffling.
    """

    windows: Stack
    """`column × copy × rotation × row`, a view of the pool."""
    counts: Indices
    """Of each column's values."""
    places: Indices | None
    """With gaps: where each cell of a draw comes from, or -1."""

    @classmethod
    def of(cls, values: Matrix, draws: int, rng: np.random.Generator) -> "Shuffler":
        rows, columns = values.shape
        copies = int(np.clip(_POOL_CELLS // (4 * values.size), 2, draws))
        seen = ~np.isnan(values.T)
        pool = np.zeros((columns, copies, 2 * rows))
        if seen.all():
            pool[..., :rows] = pool[..., rows:] = rng.permuted(
                np.repeat(values.T[:, None], copies, 1), axis=2
            )
            return cls(sliding_window_view(pool, rows, axis=2), np.full(columns, rows), None)
        for shelf, column, present in zip(pool, values.T, seen, strict=True):
            shuffled = rng.permuted(np.tile(column[present], (copies, 1)), axis=1)
            shelf[:, : 2 * present.sum()] = np.tile(shuffled, 2)
        places = np.where(seen, seen.cumsum(axis=1) - 1 + rows * np.arange(columns)[:, None], -1)
        return cls(sliding_window_view(pool, rows, axis=2), seen.sum(axis=1), places)

    def draw(self, count: int, rng: np.random.Generator, gap: float) -> Stack:
        columns, copies = self.windows.shape[:2]
        rotations = rng.integers(np.maximum(self.counts, 1), size=(count, columns))
        drawn = self.windows[np.arange(columns), rng.integers(copies, size=(count, columns)), rotations]
        if self.places is not None:
            drawn = drawn.reshape(count, -1).take(self.places, axis=1)
            drawn[:, self.places < 0] = gap
        return np.asarray(drawn.mT)


def variance_shares(scatter: Scatter) -> Stack:
    return ratio(scatter.eigenvalues(), scatter.variances.sum(axis=-1, keepdims=True))


def to_length(shares: Stack, length: int) -> Stack:
    """Cut, or filled with zeros where a filter has kept fewer variables than in the data."""
    lacking = max(0, length - shares.shape[-1])
    return np.pad(shares[..., :length], [(0, 0)] * (shares.ndim - 1) + [(0, lacking)])


@dataclass(frozen=True)
class PermutedSteps:
    """How permutations of the raw columns pass through a transform."""

    once: Chain
    """The leading operations, whose effect no permutation can change."""
    each_time: Chain
    keeps_sizes: bool = False
    """Whether each row keeps its size, and only its rates are permuted."""

    @classmethod
    def of(cls, transform: Chain, weights: Vector, *, keeps_sizes: bool = False) -> "PermutedSteps":
        is_weighted = bool((weights != 1).any())

        def is_unchanged(operation: Operation) -> bool:
            if operation.is_rowwise or (is_weighted and operation.learns):
                return False
            # Sizes show in the amounts as they were read.
            return isinstance(operation, Filter) or not keeps_sizes

        return cls(*transform.split(is_unchanged), keeps_sizes)

    @property
    def go_singly(self) -> bool:
        """Whether permutations may differ in their columns or gaps, so that they make no stack."""
        return self.each_time.learns or any(each.can_fail for each in self.each_time)


NO_STEPS = PermutedSteps(Chain(), Chain())


def permuted_shares(
    raw: Matrix,
    weights: Vector,
    steps: PermutedSteps,
    estimation: Estimation,
    draws: int,
    rng: np.random.Generator,
    report: Report,
    measure: Measure = variance_shares,
    units: Units | None = None,
    stopping: Stopping | None = None,
) -> Matrix:
    """The components' shares of variance once each raw column is permuted and all is prepared again."""
    values, redone = steps.once(raw), steps.each_time
    if sized := SizedAmounts.of(values, rng) if steps.keeps_sizes else None:
        values = sized.rates
    # What a permutation cannot change is done once, before it.
    estimation, is_ranked, prepared = _left_to_do(steps, weights, estimation)
    if is_ranked:
        values = midranks(values, weights)
    if prepared:
        z = estimate_at_once(values, weights, estimation).prepare(values)[1]
        values = np.where(np.isnan(values), np.nan, z)
    shuffler = UnitShuffler.of(values, units, draws, rng) if units else Shuffler.of(values, draws, rng)
    side = estimation.side(len(values), len(redone.kept(values.shape[1])))

    def relearned(permuted: Matrix) -> Vector:
        again = redone.afresh(permuted, weights)
        return measure(redrawn_scatter(again, weights, estimation.fit_for(again)))

    def draw(batch: range, rng: np.random.Generator) -> Matrix:
        permuted = shuffler.draw(len(batch), rng, gap=0.0 if prepared else np.nan)
        if prepared:
            return measure(Scatter.of_rows(permuted))
        permuted = sized.amounts(permuted, rng) if sized else permuted
        if steps.go_singly:
            return np.stack([to_length(relearned(each), side) for each in permuted])
        return measure(redrawn_scatter(redone(permuted), weights, estimation))

    return draw_until(stopping, draw, draws, max(values.size, side**2), rng, report)


def _left_to_do(
    steps: PermutedSteps, weights: Vector, estimation: Estimation
) -> tuple[Estimation, bool, bool]:
    """What each permutation still needs, and whether ranking and standardizing can come before them all."""
    columnwise = not steps.each_time and bool((weights == 1).all())
    if is_ranked := columnwise and estimation.correlation == "spearman" and estimation.missing != "mean":
        estimation = replace(estimation, correlation="pearson")
    return estimation, is_ranked, columnwise and estimation.correlation == "pearson" and estimation.is_exact


def cost_of_permuting(raw: Matrix, weights: Vector, steps: PermutedSteps, estimation: Estimation) -> float:
    """Of each draw, up to the matrix that is decomposed."""
    estimation, _, prepared = _left_to_do(steps, weights, estimation)
    kept = steps.once.kept(raw.shape[1])
    # Drawing a count takes far longer than a step's arithmetic.
    passes = 2 + 30 * steps.keeps_sizes + sum(12 if each.learns else 3 for each in steps.each_time)
    values = raw[:, kept[steps.each_time.kept(len(kept))]]
    scatter = costs.gram(*values.shape) if prepared else cost_of_scatter(values, estimation)
    return costs.passes(len(raw) * len(kept), passes) + scatter
