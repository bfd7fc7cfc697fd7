"""Common factors of one covariance matrix, or of a stack of them.

For given uniquenesses the best loadings follow from one eigendecomposition. So only the uniquenesses
are searched for, by Newton's method within their bounds.
"""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from pcareport.arrays import Mask, Matrix, Stack
from pcareport.stats import costs
from pcareport.stats.conventions import column_signs
from pcareport.stats.decomposition import RANK_TOLERANCE, as_correlations
from pcareport.stats.moments import diagonal, outer, ratio

Extraction = Literal["minres", "paf", "ml"]

LEAST_UNIQUENESS = 0.005
"""As a share of the variable's variance: the bound of R's `factanal` and `psych::fa`."""
STARTS = costs.Budget(seconds=5, usual=5, fewest=2)
_MOST_STEPS = 200
_MOST_HALVINGS = 20
_LONGEST_STEP = 0.5
_RIDGE = 1e-9
_STEPS_TO_ONE_FACTOR = 40
_MOST_COMMUNALITY = 1.5
"""Times a variable's largest correlation. Only a loading that far above all others reaches it."""


@dataclass(frozen=True)
class Factors:
    """The arrays keep the leading axes of a stack of matrices."""

    loadings: Stack
    """Variables by factors, unrotated, by descending sum of squares, and signed."""
    uniquenesses: Stack
    """In the variables' own units, like the loadings."""
    is_heywood: Mask
    """The variables whose uniqueness ended at its lower bound."""
    converged: Mask
    loss: Stack
    """Comparable only between fits to the same matrix."""


def extract_factors(
    covariances: Stack,
    count: int,
    extraction: Extraction = "minres",
    *,
    start: Stack | None = None,
    tolerance: float = 1e-9,
) -> Factors:
    """Fits `count` factors to covariances or correlations; every variance must be positive.

    `minres` minimises the squared residuals. Iterated principal axes (`paf`) come to rest where that sum
    is least, so they are found in the same way, but may reach a uniqueness of zero. `start` holds the
    uniquenesses to begin with, as shares of the variances.
    """
    *leading, _, variables = covariances.shape
    matrices = covariances.reshape(-1, variables, variables)
    variances, by_likelihood = diagonal(matrices), extraction == "ml"
    # The likelihood is the same in any units, but least squares only in a common one.
    units = variances if by_likelihood else variances.mean(axis=1, keepdims=True) * np.ones(variables)
    highest = variances / units
    lowest = highest * (0 if extraction == "paf" else LEAST_UNIQUENESS)
    start = 1 - first_communalities(as_correlations(matrices)) if start is None else start
    start = np.clip(highest * start, lowest, highest)
    bounds = np.log([start, lowest, highest]) if by_likelihood else np.array([start, lowest, highest])
    criterion = _Criterion(count, by_likelihood)
    scaled = matrices / outer(np.sqrt(units))
    found, converged = _descend(criterion, scaled, bounds, tolerance)

    point = criterion.at(scaled, found)
    loadings = point.loadings() * np.sqrt(units)[..., None]
    order = np.argsort(-np.square(loadings).sum(axis=1), axis=1, kind="stable")
    loadings = np.take_along_axis(loadings, order[:, None, :], axis=2)
    return Factors(
        (loadings * column_signs(loadings)[:, None, :]).reshape(*leading, variables, count),
        ((np.exp(found) if by_likelihood else found) * units).reshape(*leading, variables),
        (found <= bounds[1]).reshape(*leading, variables),
        converged.reshape(leading),
        point.loss().reshape(leading),
    )


def best_factors(covariances: Matrix, count: int, extraction: Extraction) -> tuple[Factors, bool]:
    """The best fit from several starts, and whether it beats the usual start's.

    A model with too many or too few factors can have several optima.
    """
    first = 1 - first_communalities(as_correlations(covariances))
    starts = np.array([first, first / 2, (first + 1) / 2, np.full_like(first, 0.5), np.ones_like(first)])
    # A start goes on to more digits than a resample.
    affordable = STARTS.count(2 * cost_of_factors(len(first), count))
    fits = [extract_factors(covariances, count, extraction, start=start) for start in starts[:affordable]]
    least = min(float(fit.loss) for fit in fits)
    # Rounding must not decide between fits that are equally good.
    best = next(fit for fit in fits if fit.loss <= least + 1e-9 * max(1, abs(least)))
    return best, best is not fits[0]


def cost_of_factors(variables: int, count: int) -> float:
    """Of fitting one resample, in about three of Newton's steps."""
    hessians = (count + 3) * (costs.product(variables, variables, variables) + costs.passes(variables**2, 3))
    return 3 * (2 * costs.eigenvectors(variables) + hessians)


def degrees_of_freedom(variables: int, count: int) -> int:
    """The correlations less the free loadings. Below zero, many solutions fit alike."""
    return ((variables - count) ** 2 - variables - count) // 2


def most_factors(variables: int) -> int:
    """The largest count that leaves no negative degrees of freedom."""
    return max(
        count for count in range(variables + 1) if not count or degrees_of_freedom(variables, count) >= 0
    )


def reduced_eigenvalues(correlations: Stack) -> Stack:
    """Descending, with the communalities of one least-squares factor on the diagonal.

    A fixed number of cheap steps finds that factor. Real ones are reached to many digits, and noise,
    where the last digits come slowly, is all treated alike.
    """
    identity = np.eye(correlations.shape[-1])
    values, vectors = np.linalg.eigh(correlations)
    loadings, between = vectors[..., -1:] * np.sqrt(values[..., -1:, None]), correlations * (1 - identity)
    for _ in range(_STEPS_TO_ONE_FACTOR):
        pulled = between @ loadings + np.minimum(np.square(loadings), 1) * loadings
        loadings = ratio(pulled, np.sqrt(np.abs(loadings.mT @ pulled)))
    # In noise the factor often rests on one variable alone. Such draws would hide weak factors that are real.
    most = np.minimum(_MOST_COMMUNALITY * largest_correlations(correlations), 1)[..., None]
    return np.linalg.eigvalsh(between + np.minimum(np.square(loadings), most) * identity)[..., ::-1]


def is_singular(correlations: Stack) -> Mask:
    values = np.linalg.eigvalsh(correlations)
    return np.asarray(values[..., 0] <= RANK_TOLERANCE * values[..., -1])


def squared_multiple_correlations(correlations: Stack) -> Stack:
    """Of each variable with all others; 1 where those determine it."""
    ridge = RANK_TOLERANCE * correlations.shape[-1] * np.eye(correlations.shape[-1])
    return np.clip(1 - 1 / diagonal(np.linalg.inv(correlations + ridge)), 0, 1)


def largest_correlations(correlations: Stack) -> Stack:
    """Of each variable with any other, without the sign."""
    return np.asarray(np.abs(correlations * (1 - np.eye(correlations.shape[-1]))).max(axis=-1))


def first_communalities(correlations: Stack) -> Stack:
    """Squared multiple correlations, but the largest correlations where the matrix is singular."""
    multiple = squared_multiple_correlations(correlations)
    singular = multiple.max(axis=-1, keepdims=True) > 1 - 1e-7
    return np.where(singular, largest_correlations(correlations), multiple)


@dataclass(frozen=True)
class _Criterion:
    count: int
    by_likelihood: bool
    """If so, the search runs over the logarithms of the uniquenesses."""

    def at(self, matrices: Stack, place: Matrix) -> "_Point":
        if self.by_likelihood:
            reduced = matrices * outer(np.exp(-place / 2))
        else:
            reduced = matrices - place[..., None] * np.eye(place.shape[1])
        values, vectors = np.linalg.eigh(reduced)
        return _Point(self, place, values[:, ::-1].copy(), vectors[..., ::-1].copy())


@dataclass(frozen=True)
class _Point:
    """The criterion at some uniquenesses, with the eigenvalues that it depends on, descending."""

    criterion: _Criterion
    place: Matrix
    values: Matrix
    vectors: Stack

    def __getitem__(self, chosen: Mask) -> "_Point":
        return _Point(self.criterion, self.place[chosen], self.values[chosen], self.vectors[chosen])

    @property
    def excess(self) -> Matrix:
        """How far each eigenvalue lies above what uniquenesses alone would give."""
        return self.values - self.criterion.by_likelihood

    @property
    def is_factor(self) -> Mask:
        return (np.arange(self.values.shape[1]) < self.criterion.count) & (self.excess > 0)

    @property
    def misfit(self) -> Matrix:
        return np.where(self.is_factor, 0, self.excess)

    def loss(self) -> Stack:
        if not self.criterion.by_likelihood:
            return np.asarray(np.square(self.misfit).sum(axis=1) / 2)
        # The matrix's own determinant is constant and left out, so a singular resample does no harm.
        fitted = np.log(np.where(self.is_factor, self.values, 1))
        return np.asarray((self.place + fitted + self.misfit).sum(axis=1))

    def gradient(self) -> Matrix:
        return np.asarray(-np.einsum("sim,sm->si", np.square(self.vectors), self.misfit))

    def hessians(self) -> tuple[Stack, Stack]:
        """The exact one, and the one of a perfect fit, which is never indefinite."""
        vectors, is_factor, misfit = self.vectors, self.is_factor, self.misfit
        sizes = self.values if self.criterion.by_likelihood else np.ones_like(self.values)

        def spectral(values: Stack) -> Stack:
            return np.asarray((vectors * values[:, None, :]) @ vectors.mT)

        rest = spectral(np.where(is_factor, 0.0, 1.0))
        exact = rest * (spectral(sizes * ~is_factor) if self.criterion.by_likelihood else rest)
        for at in range(self.criterion.count):
            gaps = np.minimum(self.values - self.values[:, [at]], -_RIDGE)
            coupling = is_factor[:, [at]] * misfit * (sizes + sizes[:, [at]]) / gaps
            exact += outer(vectors[..., at]) * spectral(coupling)
        return exact, rest * rest

    def loadings(self) -> Stack:
        count = self.criterion.count
        loadings = self.vectors[..., :count] * np.sqrt(np.maximum(self.excess[:, None, :count], 0))
        return loadings * np.exp(self.place / 2)[..., None] if self.criterion.by_likelihood else loadings


def _descend(criterion: _Criterion, matrices: Stack, bounds: Stack, tolerance: float) -> tuple[Matrix, Mask]:
    """`bounds` holds the start, the lowest and the highest place. Each matrix stops on its own."""
    found, lowest, highest = bounds[0].copy(), bounds[1], bounds[2]
    converged, going = np.zeros(len(matrices), bool), np.arange(len(matrices))
    point = criterion.at(matrices, found.copy())
    for _ in range(_MOST_STEPS):
        gradient = point.gradient()
        held = np.where(gradient > 0, point.place <= lowest[going], point.place >= highest[going])
        gradient[held] = 0
        slope = np.abs(gradient).max(axis=1)
        converged[going] = slope <= max(tolerance, 1e-6)
        if not (steep := slope > tolerance).any():
            break
        going, point = going[steep], point[steep]
        step = _newton_step(point, gradient[steep], held[steep])
        point, moved = _along(point, step, matrices[going], lowest[going], highest[going])
        going, point = going[moved], point[moved]
        found[going] = point.place
    return found, converged


def _newton_step(point: _Point, gradient: Matrix, held: Mask) -> Matrix:
    is_free, identity = outer(np.where(held, 0.0, 1.0)), np.eye(held.shape[1])
    exact, safe = (each * is_free + identity * (held[..., None] + _RIDGE) for each in point.hessians())
    step = -np.linalg.solve(safe, gradient[..., None])[..., 0]
    if (is_convex := _are_definite(exact)).any():
        step[is_convex] = -np.linalg.solve(exact[is_convex], gradient[is_convex, :, None])[..., 0]
    longest = _LONGEST_STEP * (4 if point.criterion.by_likelihood else 1)
    return np.asarray(step / np.maximum(1, np.abs(step).max(axis=1, keepdims=True) / longest))


def _are_definite(matrices: Stack) -> Mask:
    try:
        np.linalg.cholesky(matrices)  # many times faster, and usually enough
    except np.linalg.LinAlgError:
        return np.asarray(np.linalg.eigvalsh(matrices)[:, 0] > _RIDGE / 2)
    return np.ones(len(matrices), bool)


def _along(
    point: _Point, step: Matrix, matrices: Stack, lowest: Matrix, highest: Matrix
) -> tuple[_Point, Mask]:
    """Halves each step until the criterion no longer rises. The mask says where that succeeded."""
    loss = point.loss()
    ceiling = loss + 1e-13 * (np.abs(loss) + point.criterion.by_likelihood * step.shape[1])
    reached = point.criterion.at(matrices, np.clip(point.place + step, lowest, highest))
    for halvings in range(1, _MOST_HALVINGS):
        if not (worse := reached.loss() > ceiling).any():
            break
        place = np.clip(point.place + step / 2**halvings, lowest, highest)
        again = point.criterion.at(matrices[worse], place[worse])
        reached.place[worse], reached.values[worse] = again.place, again.values
        reached.vectors[worse] = again.vectors
    return reached, reached.loss() <= ceiling
