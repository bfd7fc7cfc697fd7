"""Whether two samples differ by more than sampling noise, and by enough to matter."""

from dataclasses import dataclass

import numpy as np
from scipy import special

from pcareport.arrays import Mask, Matrix, Stack, Vector
from pcareport.stats.decomposition import RANK_TOLERANCE
from pcareport.stats.moments import outer

LEVEL = 0.005
"""The significance level of each family of tests. benchmarks/alerts.py checks that all stay below 5%."""
_LEAST_VARIANCE = 1e-3


@dataclass(frozen=True)
class Shifts:
    sizes: Vector
    p: Vector
    margins: Vector
    """How large each shift has to be to count."""

    @property
    def counts(self) -> Mask:
        return np.abs(self.sizes) > self.margins


@dataclass(frozen=True)
class Errors:
    """For each column, the variance of a difference of two means, in units of the baseline's variance."""

    variances: Vector
    freedom: Vector
    level: float = LEVEL

    @classmethod
    def of(cls, spreads: Vector, rows: tuple[float, float]) -> "Errors":
        """Of two samples that are worth so many independent rows. `spreads` are those of the second.

        Few rows of a skewed variable can be all alike, so the larger spread serves for both samples.
        """
        variances = np.maximum(spreads, 1) ** 2 * (1 / rows[0] + 1 / rows[1])
        return cls(variances, np.full(len(variances), max(rows[0] - 1, 1)))

    def shifts(self, sizes: Vector, least: float | Vector) -> Shifts:
        errors = np.sqrt(self.variances)
        critical = -special.stdtrit(self.freedom, self.level / 2 / max(len(sizes), 1))
        p = 2 * special.stdtr(self.freedom, -np.abs(sizes) / errors)
        return Shifts(sizes, p, np.maximum(critical * errors, least))

    def joint_p(self, sizes: Vector) -> float:
        """Hotelling's test of uncorrelated components together."""
        rows, count = float(self.freedom.min()), len(sizes)
        freedom = max(rows + 1 - count, 1)
        return float(
            special.fdtrc(count, freedom, (sizes**2 / self.variances).sum() / count * freedom / rows)
        )


def share_p(then: tuple[int, int], now: tuple[int, int]) -> float:
    """Fisher's exact test that the second share is larger; each is a count and its total."""
    count = then[0] + now[0]
    firsts = np.arange(max(0, count - now[1]), then[0] + 1, dtype=float)

    def log_choose(total: int, chosen: Stack | int) -> Stack:
        return np.asarray(-np.log(total + 1) - special.betaln(total - chosen + 1, chosen + 1))

    logs = (
        log_choose(then[1], firsts) + log_choose(now[1], count - firsts) - log_choose(then[1] + now[1], count)
    )
    return min(1.0, float(np.exp(logs).sum()))


def loss_p(factor: float, variation: float, rows: tuple[float, float]) -> float:
    """The p value of a mean loss growing by `factor`.

    `variation` is the loss's variance over its squared mean.
    """
    then, now = (2 * count / variation for count in rows)
    return float(special.fdtrc(now, then, factor))


def eigenvalue_margin(inflation: float, rows: tuple[float, float], variables: int, tests: int) -> float:
    """The factor by which an eigenvalue of the first sample can exceed that of the second by chance."""
    error = np.sqrt(2 * inflation * (1 / rows[0] + 1 / rows[1]))
    # The fewer rows, the larger the leading eigenvalues of noise (Marchenko and Pastur).
    edges = (1 + np.sqrt(variables / np.array(rows))) ** 2
    bias = max(1.0, (edges[0] / edges[1]) ** 0.5)
    return float(bias * np.exp(-special.ndtri(LEVEL / tests) * error))


@dataclass(frozen=True)
class Ties:
    """How each variable is tied to the components of two samples pooled.

    Those are all but independent of the samples' difference, and fixed weights spare the test
    the instability of eigenvectors and rotations.
    """

    weights: Matrix
    """The weights that turn z-scores into uncorrelated components with variance 1."""
    whiteners: Stack
    """Per variable, gives its ties uncorrelated errors with variance 1 in one row of normal data."""

    @classmethod
    def of(cls, correlations: Matrix, spreads: Vector, count: int) -> "Ties":
        values, vectors = np.linalg.eigh(correlations * outer(spreads))
        count = min(count, int((values > RANK_TOLERANCE * values[-1]).sum()))
        weights = spreads[:, None] * vectors[:, -count:] / np.sqrt(values[-count:])
        loadings, squares = correlations @ weights, correlations**2
        covariances = np.empty((len(spreads), count, count))
        for at, (own, with_others) in enumerate(zip(loadings, correlations, strict=True)):
            # A row adds z t - u'z² / 2 to the ties, where t are its components.
            u = with_others[:, None] * weights
            u[at] += own
            mixed = (with_others[:, None] * loadings).T @ u
            covariances[at] = np.eye(count) + outer(own) - mixed - mixed.T + u.T @ squares @ u / 2
        roots = np.linalg.cholesky(covariances + _LEAST_VARIANCE * np.eye(count))
        return cls(weights, np.asarray(np.linalg.inv(roots)))

    def sizes(self, differences: Stack) -> Stack:
        """Per variable, what differences of correlations do to its correlations with the components."""
        return np.asarray(np.linalg.norm(differences @ self.weights, axis=-1))

    def test(
        self, difference: Matrix, errors: Stack, rows: tuple[float, float], kurtosis: Vector
    ) -> tuple[Vector, float]:
        """Each variable's p, and how many times more the typical tie varies than in normal data.

        `errors` are resampled deviations of the correlations, scaled to one row; none for normal data.
        They are themselves uncertain, as any variance is: the more so, the higher the `kurtosis`.
        """
        resampled = np.einsum("jab,rjb->jra", self.whiteners, errors @ self.weights)
        inflation, directions = np.linalg.eigh(resampled.mT @ resampled / max(len(errors), 1))
        inflation, count = np.maximum(inflation, 1), self.weights.shape[1]
        changes = np.einsum("jac,jab,jb->jc", directions, self.whiteners, difference @ self.weights)
        f = (changes**2 / inflation).sum(axis=1) / sum(1 / max(each - 1, 1) for each in rows) / count
        freedom = 2 * min(rows) / np.maximum(kurtosis - 1, 2)
        return special.fdtrc(count, freedom, f), float(np.median(inflation))
