"""Closed lines around groups of points."""

import numpy as np

from pcareport.arrays import Matrix, Vector

_TURN = np.linspace(0, 2 * np.pi, 73)
CIRCLE = np.column_stack([np.cos(_TURN), np.sin(_TURN)])
# The squared radius that holds 95% of a bivariate normal distribution.
_COVERAGE = -2 * np.log(0.05)


def ellipse(centre: Vector, covariance: Matrix) -> Matrix:
    variances, axes = np.linalg.eigh(covariance)
    return np.asarray(centre + CIRCLE * np.sqrt(_COVERAGE * variances.clip(0)) @ axes.T)


def hull(xy: Matrix) -> Matrix:
    """The convex hull, by monotone chains. SciPy's is slow to import, and refuses points on one line."""
    points = [complex(x, y) for x, y in np.unique(xy, axis=0).tolist()]
    corners = np.array([*_chain(points), *_chain(points[::-1])[1:]], complex)
    return np.column_stack([corners.real, corners.imag])


def _chain(points: list[complex]) -> list[complex]:
    """From the first point to the last, with left turns only."""
    chain: list[complex] = []
    for point in points:
        while len(chain) > 1 and ((chain[-1] - chain[-2]).conjugate() * (point - chain[-2])).imag <= 0:
            chain.pop()
        chain.append(point)
    return chain
