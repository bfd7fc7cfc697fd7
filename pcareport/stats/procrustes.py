"""Turning one map onto another that shows the same points."""

from dataclasses import dataclass

import numpy as np

from pcareport.arrays import Matrix


@dataclass(frozen=True)
class Superposition:
    turn: Matrix
    """The rotation, perhaps with a reflection, that brings the points closest to the target."""
    correlation: float
    """1 if the two then differ in size alone; 0 if either has no extent."""


def superpose(points: Matrix, target: Matrix) -> Superposition:
    """Orthogonal Procrustes analysis about the origin. Centre both maps first if it means nothing."""
    left, agreement, right = np.linalg.svd(points.T @ target, full_matrices=False)
    size = float(np.linalg.norm(points) * np.linalg.norm(target))
    return Superposition(left @ right, min(float(agreement.sum()) / size, 1) if size else 0)
