"""Partial least squares for one outcome, by the kernel algorithm that is the default of R's pls."""

import numpy as np

from pcareport.arrays import Matrix, Vector
from pcareport.stats.decomposition import Scatter
from pcareport.stats.moments import Moments
from pcareport.stats.regression import Basis

_EXHAUSTED = 1e-11
"""Once the residuals' covariances have shrunk to this share, further components would fit rounding errors."""


def pls_weights(joint: Scatter, variables: int, count: int) -> Matrix:
    """The weights that turn the variables into their first PLS scores; zeros once none is left.

    `joint` is of the variables, then any covariates, and last the outcome. What the covariates explain is
    taken out of both sides, so that the scores are those which add most to them.
    """
    columns = joint.matrix.shape[1]
    further = joint.with_sums(np.eye(columns, columns - variables, -variables))
    whitening = np.zeros((0, 0))
    if covariates := columns - variables - 1:
        among = Moments(np.array(1.0), np.zeros(covariates), further[variables:-1, :-1])
        whitening = Basis.of(among).combinations
    explained = further[:, :-1] @ whitening

    def covariances(weights: Vector) -> Vector:
        padded = np.concatenate([weights, np.zeros(columns - variables)])
        return np.asarray(joint.with_sums(padded) - explained @ (padded @ explained))[:variables]

    left = (further[:, -1] - explained @ explained[-1])[:variables]
    least = _EXHAUSTED * np.linalg.norm(further[:variables, -1])
    weights, loadings = np.zeros((2, count, variables))
    for number in range(count):
        if not (length := np.linalg.norm(left)) > least:
            break
        direction = left / length
        for _ in range(2):  # the second round removes what rounding left of the earlier scores
            direction = direction - (loadings @ direction) @ weights
        loading = covariances(direction)
        if not (variance := direction @ loading) > 0:
            break
        weights[number], loadings[number] = direction / variance**0.5, loading / variance**0.5
        left = left - loadings[number] * (weights[number] @ left)
    return np.asarray(weights.T)
