"""Rotations of loadings (variables by components), for a stack of matrices along the first axis."""

from dataclasses import dataclass, replace

import numpy as np

from pcareport.arrays import Indices, Mask, Stack
from pcareport.stats import costs
from pcareport.stats.batches import in_batches
from pcareport.stats.conventions import column_signs
from pcareport.stats.rotation_criteria import Criterion, Quartic, Surface, surface_in_basis, surface_of
from pcareport.stats.rotation_descent import Minima, cayley, descend

_EMPTY_ROW = 1e-13


@dataclass(frozen=True)
class Search:
    """How hard to look for the best of a criterion's local minima."""

    fewest: int
    most: int
    """Starts are doubled up to this number, until `confirmations` of them agree on the best."""
    confirmations: int = 1
    tolerance: float = 1e-9
    near: Stack | None = None
    """A pattern whose neighbourhood is tried as the second start."""


@dataclass(frozen=True)
class Optimum:
    pattern: Stack
    phi: Stack
    starts: int
    best_starts: Indices
    converged: Mask


def row_scales(loadings: Stack, *, normalize: bool) -> Stack:
    """Divisors that bring each row to length 1 (Kaiser normalisation), or else the longest row."""
    lengths = np.linalg.norm(loadings, axis=-1, keepdims=True)
    longest = lengths.max(axis=-2, keepdims=True)
    # A row of mere rounding has no direction to give weight to.
    return np.where(lengths > _EMPTY_ROW * longest, lengths, longest) if normalize else np.asarray(longest)


def loadings_per_step(criterion: Criterion, variables: int, components: int) -> int:
    """About as many loadings as each step handles; a quartic criterion can work on their moments instead."""
    return components * (min(variables, components**3) if isinstance(criterion, Quartic) else variables)


def cost_of_descent(criterion: Criterion, variables: int, components: int, *, oblique: bool) -> float:
    """From one start to about four digits, where some components are mere noise and so converge slowly."""
    loadings = loadings_per_step(criterion, variables, components)
    step = costs.passes(loadings + 700, 6 if isinstance(criterion, Quartic) else 12)
    step += 3 * costs.product(components, loadings // components, components) + costs.eigenvalues(components)
    return step * min(10 + components**2 / 2, variables, 300) * (3 if oblique else 1)


def best_rotation(
    loadings: Stack, criterion: Criterion, search: Search, rng: np.random.Generator, *, oblique: bool
) -> Optimum:
    """The lowest minimum that any start reaches. The first start is the unrotated solution."""
    problems, variables, components = loadings.shape

    def solve(batch: range, rng: np.random.Generator) -> Optimum:
        own = loadings[batch.start : batch.stop]
        if (
            not isinstance(criterion, Quartic)
            or loadings_per_step(criterion, variables, components) == own[0].size
        ):
            return _best_rotation(own, surface_of(criterion), search, rng, oblique)
        bases, coordinates = np.linalg.qr(own)
        within = search if search.near is None else replace(search, near=bases.mT @ search.near)
        found = _best_rotation(coordinates, surface_in_basis(criterion, bases), within, rng, oblique)
        # Not from the bases, whose rounding would swamp the loadings of a variable with a tiny variance.
        return replace(found, pattern=own @ np.linalg.solve(coordinates, found.pattern))

    parts = in_batches(solve, problems, variables * components, rng)
    return Optimum(
        np.concatenate([part.pattern for part in parts]),
        np.concatenate([part.phi for part in parts]),
        max(part.starts for part in parts),
        np.concatenate([part.best_starts for part in parts]),
        np.concatenate([part.converged for part in parts]),
    )


def _best_rotation(
    loadings: Stack, surface: Surface, search: Search, rng: np.random.Generator, oblique: bool
) -> Optimum:
    problems, variables, components = loadings.shape
    turns = _first_turns(loadings, search, rng)
    rounds: list[Minima] = []
    while True:
        # Starts vary slowest, so that later rounds simply append.
        starts = (turns.mT @ loadings.mT).reshape(-1, components, variables)
        whose = np.tile(np.arange(problems), len(turns))
        rounds.append(descend(starts, whose, surface, oblique=oblique, tolerance=search.tolerance))
        pattern, phi, value, converged = (
            np.concatenate(arrays).reshape(-1, problems, *arrays[0].shape[1:])
            for arrays in zip(*(vars(found).values() for found in rounds), strict=True)
        )
        # A start that ran away has a low value, but is no solution.
        converged &= ~collapsed(phi)
        value = np.where(converged | ~converged.any(axis=0), value, np.inf)
        lowest = value.min(axis=0)
        is_best = value <= lowest + 1e-9 * np.abs(lowest) + 1e-18
        tried = len(value)
        settled = (is_best.sum(axis=0) >= search.confirmations) | ~converged.any(axis=0)
        if tried >= search.most or settled.all():
            best = is_best.argmax(axis=0), np.arange(problems)
            # An equal value need not be the same solution: simplimax often has many that are perfect.
            sizes = np.sort(np.linalg.norm(pattern, axis=3), axis=2)
            same = is_best & np.isclose(sizes, sizes[best], rtol=1e-3, atol=1e-6).all(axis=2)
            return Optimum(pattern[best].mT, phi[best], tried, same.sum(axis=0), converged[best])
        turns = _random_turns(min(tried, search.most - tried), problems, components, rng)


def collapsed(phi: Stack, below: float = 1e-6) -> Mask:
    """Whether some components have become linearly dependent."""
    return np.asarray(np.linalg.eigvalsh(phi)[..., 0] < below)


def _first_turns(loadings: Stack, search: Search, rng: np.random.Generator) -> Stack:
    problems, _, components = loadings.shape
    turns = _random_turns(search.fewest, problems, components, rng)
    # Symmetric data puts the unrotated solution on a saddle, where the gradient is exactly zero.
    nudge = np.triu(np.sin(np.arange(components**2)).reshape(components, components), 1)
    turns[0] = cayley(1e-6 * (nudge - nudge.T))
    if search.near is not None and search.fewest > 1:
        turns[1] = _nearest_orthogonal(loadings.mT @ search.near)[0]
    return turns


def _random_turns(count: int, problems: int, components: int, rng: np.random.Generator) -> Stack:
    """Random orthogonal matrices, uniform up to the signs of the components, which no criterion sees."""
    turns = np.linalg.qr(rng.standard_normal((count, 1, components, components))).Q
    return np.repeat(turns, problems, axis=1)


def _nearest_orthogonal(matrices: Stack) -> tuple[Stack, Stack]:
    left, singular_values, right = np.linalg.svd(matrices)
    return left @ right, singular_values


def varimax_as_in_r(loadings: Stack) -> Optimum:
    """The iteration of R's stats::varimax, which stops once its progress slows, wherever that is."""
    pattern = loadings.copy()
    running = np.arange(len(loadings))
    before = np.zeros(len(loadings))
    for _ in range(1000):
        now = pattern[running]
        squares = now * now
        turn, singular_values = _nearest_orthogonal(
            loadings[running].mT @ (now * (squares - squares.mean(axis=1, keepdims=True)))
        )
        pattern[running] = loadings[running] @ turn
        reached = singular_values.sum(axis=1)
        improving = (reached >= before * (1 + 1e-5)) & (reached > 0)
        running, before = running[improving], reached[improving]
        if not running.size:
            break
    problems, _, components = loadings.shape
    phi = np.tile(np.eye(components), (problems, 1, 1))
    return Optimum(pattern, phi, 1, np.ones(problems, np.intp), ~np.isin(np.arange(problems), running))


def promax(varimax: Stack, power: float, *, normalize: bool) -> tuple[Stack, Stack]:
    """The pattern and component correlations that come closest to the varimax loadings raised to a power."""
    base = varimax / row_scales(varimax, normalize=normalize)
    base /= np.abs(base).max(axis=1, keepdims=True)  # a column's scale cancels, but could underflow
    target = np.sign(base) * np.abs(base) ** power
    basis, triangle = np.linalg.qr(varimax)
    mixing = np.linalg.solve(triangle, basis.mT @ target)
    inverse = np.linalg.pinv(mixing, rtol=0)  # singular if one variable dwarfs the rest in every column
    spread = np.linalg.norm(inverse, axis=2, keepdims=True)
    inverse /= spread
    return varimax @ (mixing * spread.mT), inverse @ inverse.mT


def ordered_and_signed(pattern: Stack, phi: Stack, *, general_first: bool) -> tuple[Stack, Stack]:
    """Sorts the components by the variance that they account for, and makes each sum of loadings positive."""
    variance = (phi * (pattern.mT @ pattern)).sum(axis=2)
    # Rounding must not decide between components of equal variance; their first variables do.
    rank = np.round(variance / variance.max(axis=1, keepdims=True), 9)
    leading = (np.abs(pattern) >= 0.999 * np.abs(pattern).max(axis=1, keepdims=True)).argmax(axis=1)
    rank = np.where(rank > 1e-6, rank, variance / variance.max(axis=1, keepdims=True))
    if general_first:
        rank[:, 0] = np.inf
    order = np.lexsort((leading, -rank), axis=1)
    change = np.eye(pattern.shape[2])[order].mT
    change *= column_signs(pattern @ change)[:, None, :]
    return pattern @ change, change.mT @ phi @ change
