"""Least squares from moments, and logistic regression. Both drop a term that earlier ones determine."""

from dataclasses import dataclass

import numpy as np

from pcareport.arrays import Indices, Mask, Matrix, Stack, Vector
from pcareport.stats.moments import Moments, diagonal, outer, ratio, varies
from pcareport.stats.ranks import midranks

_ALIASED = 1e-11
"""A term is aliased if the earlier ones leave less than this share of its variance."""
_MOST_NEWTON_STEPS = 100


@dataclass(frozen=True)
class Predictor:
    """The linear predictors of several models, one per column."""

    origin: Vector
    intercepts: Vector
    """The predictions at the origin. Measuring from there keeps large means from cancelling."""
    slopes: Matrix

    def __call__(self, terms: Matrix) -> Matrix:
        return (terms - self.origin) @ self.slopes + self.intercepts


@dataclass(frozen=True)
class Basis:
    """Uncorrelated combinations of the terms with variance 1, each using no later term than its own."""

    means: Vector
    variances: Vector
    kept: Mask
    combinations: Matrix
    """`terms × kept terms`."""

    @classmethod
    def of(cls, moments: Moments) -> "Basis":
        covariances = moments.comoment / moments.weight
        variances = diagonal(covariances)
        inverse = ratio(varies(moments.mean, variances).astype(float), np.sqrt(np.maximum(variances, 0)))
        factor, kept = _ordered_cholesky(covariances * outer(inverse))
        combinations = np.zeros((len(kept), len(factor)))
        combinations[kept] = np.triu(np.linalg.inv(factor.T)) * inverse[kept, None]
        return cls(moments.mean, variances, kept, combinations)

    @property
    def size(self) -> int:
        return int(self.kept.sum())

    @property
    def inflation(self) -> Vector:
        """Each term's variance inflation factor; 0 if it is aliased."""
        return np.asarray(np.square(self.combinations).sum(axis=1) * self.variances)

    def sizes(self, terms: Indices) -> Indices:
        """How many combinations span the first so many terms."""
        return np.concatenate([[0], np.cumsum(self.kept)])[terms]

    def to_coefficients(self) -> Matrix:
        """Turns a constant and coefficients of the combinations into the intercept and the kept slopes."""
        top = np.concatenate([[1], -self.means @ self.combinations])
        return np.vstack([top, np.pad(self.combinations[self.kept], ((0, 0), (1, 0)))])


def _ordered_cholesky(correlations: Matrix) -> tuple[Matrix, Mask]:
    """The factor for the terms that are not aliased, and which those are."""
    try:
        factor = np.asarray(np.linalg.cholesky(correlations), float)
        if (np.diag(factor) ** 2 > _ALIASED).all():
            return factor, np.ones(len(factor), bool)
    except np.linalg.LinAlgError:
        pass
    factor, kept = np.zeros_like(correlations), np.zeros(len(correlations), bool)
    for term in range(len(factor)):
        left = correlations[term:, term] - factor[term:, :term] @ factor[term, :term]
        if left[0] > _ALIASED:
            factor[term:, term], kept[term] = left / np.sqrt(left[0]), True
    return factor[np.ix_(kept, kept)], kept


@dataclass(frozen=True)
class LeastSquares:
    basis: Basis
    mean: float
    variance: float
    """The outcome's variance, with divisor n."""
    effects: Vector
    """The coefficients of the basis. Dropping later terms leaves the earlier ones as they are."""

    @classmethod
    def of(cls, moments: Moments) -> "LeastSquares":
        """Fits the last column of the moments, the outcome, on the others."""
        basis = Basis.of(moments.select(np.arange(len(moments.mean) - 1)))
        covariances = moments.comoment[-1] / moments.weight
        return cls(
            basis, float(moments.mean[-1]), float(covariances[-1]), covariances[:-1] @ basis.combinations
        )

    @property
    def residual_variance(self) -> float:
        """The variance of the residuals, with divisor n; 0 for a fit that is perfect to rounding."""
        left = self.variance - float(self.effects @ self.effects)
        return left if left > 1e-12 * self.variance else 0.0

    def predictor(self, terms: Indices) -> Predictor:
        """The predictors of nested models, each of which uses the given number of leading terms."""
        included = np.arange(self.basis.size)[:, None] < self.basis.sizes(terms)
        slopes = self.basis.combinations @ (self.effects[:, None] * included)
        return Predictor(self.basis.means, np.full(len(terms), self.mean), slopes)


@dataclass(frozen=True)
class Logistic:
    coefficients: Vector
    """The coefficients of a constant and of the basis."""
    information: Matrix
    """The Fisher information per row."""
    loss: float
    """The mean negative log-likelihood."""
    separated: bool
    """Whether the likelihood has no maximum, so that the coefficients only give a direction."""


def logistic_path(
    basis: Basis, terms: Matrix, events: Vector, weights: Vector, counts: Indices
) -> list[Logistic]:
    """Fits nested models with these counts of leading terms, each starting from the one before."""
    design = np.ones((len(terms), basis.size + 1), order="F")
    design[:, 1:] = (terms - basis.means) @ basis.combinations
    shares, fits, start = weights / weights.sum(), [], np.zeros(0)
    for size in basis.sizes(counts) + 1:
        fits.append(_newton(design[:, :size], events, shares, np.pad(start, (0, size))[:size]))
        start = start if fits[-1].separated else fits[-1].coefficients
    return fits


def softened_logistic(basis: Basis, terms: Matrix, events: Vector, weights: Vector) -> Logistic:
    """A finite fit where the terms separate the events: each row counts `1 / (n + 1)` for the other value."""
    twice = np.vstack([terms, terms]), np.append(events, 1 - events)
    shares = np.append(weights, weights / (len(events) + 1))
    return logistic_path(basis, *twice, shares, np.array([terms.shape[1]]))[0]


def logistic_predictor(basis: Basis, fits: list[Logistic]) -> Predictor:
    padded = np.column_stack(
        [np.pad(fit.coefficients, (0, basis.size + 1 - len(fit.coefficients))) for fit in fits]
    )
    return Predictor(basis.means, padded[0], basis.combinations @ padded[1:])


def _newton(design: Matrix, events: Vector, shares: Vector, coefficients: Vector) -> Logistic:
    logits = design @ coefficients
    loss = float(shares @ log_losses(logits, events))
    for _ in range(_MOST_NEWTON_STEPS):
        chances = probabilities(logits)
        weighted = design * np.sqrt(shares * chances * (1 - chances))[:, None]
        information = weighted.T @ weighted
        gradient = (shares * (events - chances)) @ design
        # The tiny ridge keeps the system solvable once separated rows have lost all their weight.
        ridge = 1e-16 + 1e-14 * np.diag(information)
        step = np.linalg.solve(information + np.diag(ridge), gradient)
        moves, promised, length = design @ step, float(gradient @ step), 1.0
        while (reached := float(shares @ log_losses(logits + length * moves, events))) > loss + 1e-13:
            length /= 2
        coefficients, logits, loss = coefficients + length * step, logits + length * moves, reached
        if promised < 1e-13:
            break
    # At a maximum the steps vanish with the gain. Under separation some logits still grow by about 1.
    return Logistic(coefficients, information, loss, bool(np.abs(moves).max() > 0.3))


def probabilities(logits: Stack) -> Stack:
    return np.asarray((1 + np.tanh(logits / 2)) / 2)


def log_losses(logits: Stack, events: Stack) -> Stack:
    against = logits * (1 - 2 * events)
    return np.asarray(np.maximum(against, 0) + np.log1p(np.exp(-np.abs(against))))


def area_under_curve(scores: Vector, events: Vector, weights: Vector) -> float:
    """The chance that an event scores higher than a non-event; a tie counts half."""
    others = weights * (1 - events)
    below = midranks(scores[:, None], others)[:, 0] - 0.5
    return float((weights * events) @ below / ((weights @ events) * others.sum()))
