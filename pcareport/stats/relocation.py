"""Where single rows fit best on a map whose other rows stay where they are."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy.spatial.distance import cdist

from pcareport.arrays import Mask, Matrix, Vector
from pcareport.stats.stress import TIE

_STEPS = 6
_OUTWARDS = 1.5
_FAR = 0.4
"""A move is at least this long, on a map whose rows lie 1 from the centre on average."""
_WORTHWHILE = 0.995


@dataclass(frozen=True)
class Targets:
    """How far each row should lie from each of some anchors on the map."""

    anchors: Matrix
    lengths: Matrix
    is_exact: Mask
    is_least: Mask
    """Pairs at the largest dissimilarity, such as those that share nothing, may lie any farther apart."""
    least: float

    @classmethod
    def of(
        cls, dissimilarities: Matrix, counts: Mask, anchors: Matrix, given: Vector, fitted: Vector
    ) -> Self:
        """`fitted` are the map's distances for the ascending dissimilarities `given`."""
        ceiling = given[-1] * (1 - TIE)
        least, is_least = float(fitted[given >= ceiling].min()), dissimilarities >= ceiling
        lengths = np.interp(dissimilarities, given, np.minimum(fitted, least))
        return cls(anchors, lengths, counts & ~is_least, counts & is_least, least)

    def best_places(self, away_from: Matrix | None = None) -> Matrix:
        """Tries each row at every anchor and beyond it, and lets it settle from the best of those spots."""
        spots = np.vstack([self.anchors, _OUTWARDS * self.anchors])
        apart = cdist(self.anchors, spots)
        # The squared misfits, less a term that is the same at every spot.
        costs = self.is_exact @ np.square(apart) - 2 * (self.is_exact * self.lengths) @ apart
        costs += self.is_least @ np.square(np.maximum(self.least - apart, 0))
        if away_from is not None:
            costs[cdist(away_from, spots) < _FAR] = np.inf
        return self._settled(spots[costs.argmin(axis=1)])

    def improved(self, places: Matrix) -> Matrix | None:
        """With the rows moved that fit better far from their place; None if there are none."""
        others = self.best_places(away_from=places)
        is_better = self._cost(others) < _WORTHWHILE * self._cost(self._settled(places))
        is_better &= np.linalg.norm(others - places, axis=1) > _FAR / 2
        return np.where(is_better[:, None], others, places) if is_better.any() else None

    def _excess(self, apart: Matrix) -> Matrix:
        excess = apart - self.lengths
        return np.asarray(excess * (self.is_exact | (self.is_least & (excess < 0))))

    def _cost(self, places: Matrix) -> Vector:
        return np.asarray(np.square(self._excess(cdist(places, self.anchors))).sum(axis=1))

    def _settled(self, places: Matrix) -> Matrix:
        """After a few of Guttman's steps, none of which can raise a row's misfit."""
        for _ in range(_STEPS):
            apart = cdist(places, self.anchors)
            pulls = self._excess(apart) / np.maximum(apart, 1e-9) / len(self.anchors)
            places = places - (pulls.sum(axis=1, keepdims=True) * places - pulls @ self.anchors)
        return places
