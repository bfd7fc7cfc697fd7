"""A minority of rows that lie far from all others, and hide each other from the mean and covariance.

The search concentrates on the tightest three quarters of the rows (Rousseeuw & Van Driessen, 1999). Robust
distances alone would flag the tail of any skewed data, so only rows beyond a wide, empty gap count.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np
from scipy import special

from pcareport.arrays import Indices, Mask, Matrix, Vector
from pcareport.stats.decomposition import Scatter
from pcareport.stats.limits import bulk_skew

LARGEST_SHARE = 0.25
"""More rows than this are a cluster, however far away."""
FEWEST_ROWS = 12
_MOST_COLUMNS = 500
_MOST_DIMENSIONS = 8
_ROWS_PER_DIMENSION = 4
_STEPS = 4
_FARTHEST = 1e3
"""In robust standard deviations. Values beyond are drawn in, so that they cost the others no digits."""
_MAD_OF_NORMAL = 0.6745
_NARROWEST_GAP = 1.5
_EVIDENCE = 2.5
_CHANCE = 1e-4
_PER_SKEW = 2
_AS_FAR = 2 / 3
_POPULATION_ROWS, _POPULATION_SHARE, _POPULATION_GAP = 20, 0.1, 4


@dataclass(frozen=True)
class Space:
    """The leading principal axes of the columns, each scaled by its median absolute deviation."""

    columns: Indices
    medians: Vector
    scales: Vector
    bounded: Mask
    """Where rows pile up at a bound, as counts do at zero, a long tail is normal and is drawn in."""
    axes: Matrix

    def standardized(self, values: Matrix) -> Matrix:
        """The values in robust standard deviations, with NaN for gaps."""
        standard = (values[:, self.columns] - self.medians) / self.scales
        standard[:, self.bounded] = np.arcsinh(standard[:, self.bounded])
        return np.clip(standard, -_FARTHEST, _FARTHEST)


@dataclass(frozen=True)
class Bulk:
    """The ordinary rows, as an ellipsoid that the others lie outside of."""

    space: Space
    centre: Vector
    covariance: Matrix
    limit: float = np.inf

    def distances(self, values: Matrix) -> Vector:
        """Mahalanobis distances, in which a gap may stand for any ordinary value."""
        standard, axes = self.space.standardized(values), self.space.axes
        gaps = np.isnan(standard)
        offsets = np.where(gaps, 0, standard) @ axes - self.centre
        squares = _squared_distances(offsets, self.covariance)
        if (gappy := gaps.any(axis=1)).any():
            doubt = np.tensordot(1.0 * gaps[gappy], axes[:, :, None] * axes[:, None, :], 1)
            solved = np.linalg.solve(self.covariance + doubt, offsets[gappy, :, None])[..., 0]
            squares[gappy] = np.einsum("ij,ij->i", offsets[gappy], solved)
        return np.sqrt(squares)

    def excludes(self, values: Matrix) -> Mask:
        return self.distances(values) > self.limit

    def contributions(self, values: Matrix) -> Matrix:
        """Each cell's part in its row's squared distance."""
        axes, parts = self.space.axes, np.zeros_like(values)
        offsets = np.nan_to_num(self.space.standardized(values) - axes @ self.centre)
        parts[:, self.space.columns] = offsets * (offsets @ axes @ np.linalg.solve(self.covariance, axes.T))
        return parts


@dataclass(frozen=True)
class _Split:
    bulk: Bulk
    outside: Mask
    gap: float
    """The distance of the nearest row outside, over that of the farthest one inside."""
    nearest: float


def find_bulk(values: Matrix) -> Bulk | None:
    """The ordinary rows, if two or more others, and at most a quarter, lie apart; else None. Gaps are NaN."""
    splits = [
        split for split in _splits(values, int(LARGEST_SHARE * len(values))) if _is_clear(split, values)
    ]
    # The largest group comes first, so that its farthest members do not hide the others.
    for split in sorted(splits, key=lambda split: -split.outside.sum()):
        if not _is_one_of_several(split, values):
            return split.bulk
    return None


def _is_clear(split: _Split, values: Matrix) -> bool:
    """Whether neither a long tail nor chance explains the gap. The constants come from simulations."""
    rows, apart, dimensions = len(split.outside), int(split.outside.sum()), len(split.bulk.centre)
    # Few rows can lie in a thin ellipsoid by chance. This is the tail of Hotelling's T² for a new row.
    inside = rows - apart
    chance = special.betainc((inside - dimensions) / 2, dimensions / 2, inside / (inside + split.nearest**2))
    # A large group is more likely a population than an accident.
    narrowest = _POPULATION_GAP if apart > max(_POPULATION_ROWS, _POPULATION_SHARE * rows) else _NARROWEST_GAP
    if apart < 2 or split.gap < narrowest or chance > _CHANCE / rows:
        return False
    standard = np.nan_to_num(split.bulk.space.standardized(values[~split.outside]))
    # Skewed and bounded columns leave wider gaps by chance, the more so the more of them there are.
    columns = standard.shape[1]
    skew = max(bulk_skew(standard, np.ones(columns)), float(split.bulk.space.bounded.mean()))
    width = np.log(split.gap) / (1 + max(_PER_SKEW, np.log(columns)) * skew)
    # In a tail that falls off by a power, the logarithmic gap below the m largest shrinks with 1 / m.
    return bool(width > max(np.log(_NARROWEST_GAP), _EVIDENCE / apart))


def _is_one_of_several(split: _Split, values: Matrix) -> bool:
    """Whether the other rows fall into groups too, which lie about as far apart."""
    rest, room = values[~split.outside], len(values) / 3 - split.outside.sum()
    return any(
        other.outside.sum() > max(room, 2) and other.gap > 1.2 and other.nearest > _AS_FAR * split.nearest
        for other in _splits(rest, len(rest) // 2)
    )


def _splits(values: Matrix, most: int) -> Iterator[_Split]:
    """Ways to set at most so many rows apart, each at the best gap that some start leads to."""
    if len(values) < FEWEST_ROWS or (space := _space(values)) is None:
        return
    standard = space.standardized(values)
    filled = np.nan_to_num(standard)
    points, grain = filled @ space.axes, _grain(standard, space.axes)

    def bulk_of(inside: Indices | Mask) -> Bulk:
        centre = points[inside].mean(axis=0)
        offsets = points[inside] - centre
        return Bulk(space, centre, offsets.T @ offsets / (len(offsets) - 1) + grain)

    core, seen = len(values) - most, set()
    for start in (np.square(filled).sum(axis=1), *points.T, *-points.T):
        squares = start
        for _ in range(_STEPS):
            bulk = bulk_of(np.argpartition(squares, core - 1)[:core])
            squares = _squared_distances(points - bulk.centre, bulk.covariance)
        ordered = np.sort(squares)[::-1][: most + 1] + 1e-12
        apart = int(np.argmax(np.log(ordered[:-1] / ordered[1:]) * np.sqrt(np.arange(1, most + 1)))) + 1
        outside = squares > (ordered[apart - 1] + ordered[apart]) / 2
        if outside.any() and outside.tobytes() not in seen:
            seen.add(outside.tobytes())
            bulk = bulk_of(~outside)
            distances = bulk.distances(values)
            nearest, farthest = distances[outside].min(), distances[~outside].max()
            yield _Split(replace(bulk, limit=(nearest + farthest) / 2), outside, nearest / farthest, nearest)


def _space(values: Matrix) -> Space | None:
    """The space to search in, without columns that are mostly missing or mostly equal, like rare species."""
    columns = np.flatnonzero(np.isnan(values).mean(axis=0) < 0.5)
    columns = columns[:: len(columns) // _MOST_COLUMNS + 1]
    medians = _medians(values[:, columns])
    scales = _medians(np.abs(values[:, columns] - medians)) / _MAD_OF_NORMAL
    if not (varying := scales > 0).any():
        return None
    columns, medians, scales = columns[varying], medians[varying], scales[varying]
    own, bounded = values[:, columns], np.zeros(len(columns), bool)
    for end in (np.fmin.reduce(own), np.fmax.reduce(own)):
        # Equal values farther from the median are no such bound, and may be the very group that is sought.
        bounded |= ((own == end).sum(axis=0) >= max(2, len(own) / 20)) & (np.abs(end - medians) < scales)
    space = Space(columns, medians, scales, bounded, np.empty((0, 0)))
    filled = np.nan_to_num(space.standardized(values))
    count = min(_MOST_DIMENSIONS, len(values) // _ROWS_PER_DIMENSION)
    variances, axes = Scatter.of_rows(filled - filled.mean(axis=0)).first(count)
    return replace(space, axes=axes[:, variances > 1e-12 * variances[0]])


def _medians(values: Matrix) -> Vector:
    """The median of each column's measured values; far quicker than `nanmedian`."""
    ordered, counts = np.sort(values, axis=0), (~np.isnan(values)).sum(axis=0)
    return np.asarray(np.take_along_axis(ordered, np.stack([(counts - 1) // 2, counts // 2]), 0).mean(axis=0))


def _grain(standard: Matrix, axes: Matrix) -> Matrix:
    """The least covariance of any bulk: one step on a rating scale, or off an exact relation, is not far."""
    steps = np.diff(np.sort(standard, axis=0), axis=0)
    smallest = np.minimum(np.where(steps > 0, steps, np.inf).min(axis=0), 2)
    return np.asarray((axes.T * (smallest**2 / 4 + 0.01)) @ axes)


def _squared_distances(offsets: Matrix, covariance: Matrix) -> Vector:
    return np.asarray(np.einsum("ij,ij->i", offsets @ np.linalg.inv(covariance), offsets))
