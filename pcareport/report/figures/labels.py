"""Labels beside their points, clear of all points and of each other, and inside their panel."""

import math
from collections.abc import Sequence
from typing import cast

import numpy as np
from matplotlib.axes import Axes
from matplotlib.transforms import Transform
from numpy.typing import ArrayLike

from pcareport.arrays import Matrix, Vector
from pcareport.report.figures.marks import box_of, in_points, lines, write
from pcareport.report.figures.palette import INK, MUTED
from pcareport.report.figures.typeface import shortened, text_width
from pcareport.report.lettering import SIZE

LONGEST = 110.0

_ANGLES, _DISTANCES = (
    grid.ravel()
    for grid in np.meshgrid(np.arange(24) * np.pi / 12, [4, 7, 11, 17, 24, 33, 44, 58, 76, 98, 124])
)
_DIRECTIONS = np.column_stack([np.cos(_ANGLES), -np.sin(_ANGLES)])
# The middle of a box's side faces the point, or its corner where the direction is slanted.
_BOX_OFFSETS = np.clip(_DIRECTIONS * 1.6, -1, 1)
_STEPS = _DIRECTIONS * _DISTANCES[:, None]
_NEEDS_LEADER = 8
_TURNING_COSTS = 3 + _DISTANCES / 4
_TRIED_FIRST = 48
_COVERING_COST = 20.0
_UP = np.array([0.5, 0.87])


class _Occupied:
    """The square points of a panel that markers touch.

    With their running sums, checking a box takes four look-ups however many markers there are.
    """

    def __init__(self, corners: Matrix) -> None:
        self._origin = corners[0]
        self._last = np.ptp(corners, axis=0).astype(int)
        self._cells = np.zeros(self._last + 1, bool)
        self._sums: np.ndarray | None = None

    def add(self, centres: Matrix, radius: float) -> None:
        low, high = self._spanned(centres[np.isfinite(centres).all(axis=1)], np.full(2, radius))
        steps = np.arange(math.ceil(2 * radius) + 1)
        x, y = np.minimum(low[:, :, None] + steps, high[:, :, None])
        self._cells[x[:, :, None], y[:, None, :]] = True
        self._sums = None

    def are_free(self, centres: Matrix, half: Vector) -> np.ndarray:
        if self._sums is None:
            self._sums = np.pad(self._cells, (1, 0)).cumsum(1, np.int32)
            np.add.accumulate(self._sums, out=self._sums)
        (left, bottom), last = self._spanned(centres, half)
        (right, top), sums = last + 1, self._sums
        return np.asarray(sums[right, top] - sums[left, top] == sums[right, bottom] - sums[left, bottom])

    def _spanned(self, centres: Matrix, half: Vector) -> np.ndarray:
        """The first and the last cell of each box, across and up."""
        ends = np.array([centres - half, centres + half]) - self._origin
        return np.asarray(np.minimum(np.maximum(ends, 0), self._last).astype(int).transpose(0, 2, 1))


class Labeller:
    """Places labels one by one, each in the best free spot; so the important ones come first."""

    def __init__(self, ax: Axes) -> None:
        self._ax, self._in_points, self._corners = ax, cast(Transform, in_points(ax).frozen()), box_of(ax)
        self._taken = np.empty((0, 4))
        self._obstacles = np.empty((0, 2))
        self._points = _Occupied(self._corners)

    def avoid_points(self, xy: Matrix, size: float = 4.2) -> None:
        """No label will touch markers of this size in these places."""
        self._points.add(self._in_points.transform(xy), size / 2)

    def avoid_line(self, corners: ArrayLike) -> None:
        """A label crosses a line only if the alternatives are far away."""
        self._avoid(_along(self._in_points.transform(corners)))

    def label(
        self,
        xy: Matrix,
        texts: Sequence[str],
        *,
        away_from: ArrayLike | None = None,
        size: float = SIZE,
        ink: str = INK,
        bold: bool = False,
        reach: float = np.inf,
    ) -> None:
        """Prefers spots above, or else away from a place. Leaves out a label with none within `reach`."""
        leaders, middle = [], None if away_from is None else self._in_points.transform(away_from)
        for place, point, whole in zip(xy, self._in_points.transform(xy), texts, strict=True):
            text = shortened(whole, LONGEST, size)
            half = np.array([text_width(text, size, bold) / 2 + 1, size * 0.58])
            outward = _UP if middle is None else point - middle
            centres = point + _STEPS + _BOX_OFFSETS * half
            best = self._best(centres, half, outward, reach)
            if best is None:
                continue
            if _DISTANCES[best] > _NEEDS_LEADER:
                leader = point + np.outer([2, _DISTANCES[best]], _DIRECTIONS[best])
                leaders.append(leader)
                self._avoid(_along(leader))
            write(
                self._ax,
                place,
                text,
                "center",
                shift=centres[best] - point,
                size=size,
                ink=ink,
                bold=bold,
                gid="label",
            )
            self._taken = np.vstack([self._taken, [*centres[best], *half]])
        ends = self._in_points.inverted().transform(np.reshape(leaders, (-1, 2)))
        lines(self._ax, ends.reshape(-1, 2, 2), MUTED, 0.3, gid="leaders")

    def _avoid(self, points: Matrix) -> None:
        self._obstacles = np.vstack([self._obstacles, points])

    def _best(self, centres: Matrix, half: Vector, outward: Vector, reach: float) -> int | None:
        """What a spot covers takes long to count, and only adds to its cost. So the cheap spots go first."""
        low, high = self._corners[0] + 1 + half, self._corners[1] - 1 - half
        costs = _DISTANCES + _TURNING_COSTS * (1 - _DIRECTIONS @ outward / (math.hypot(*outward) or 1))
        are_inside = ((centres >= low) & (centres <= high)).all(axis=1) & (reach >= _DISTANCES)
        inside, best, least = np.flatnonzero(are_inside), None, np.inf
        inside = inside[costs[inside].argsort(kind="stable")]
        for spots in (inside[:_TRIED_FIRST], inside[_TRIED_FIRST:]):
            if not len(spots := spots[costs[spots] < least]):
                break
            spots = spots[self._points.are_free(centres[spots], half)]
            spots = spots[~_within(centres[spots], self._taken[:, :2], half + self._taken[:, 2:]).any(axis=1)]
            for start in range(0, len(spots), _TRIED_FIRST):
                if costs[(batch := spots[start : start + _TRIED_FIRST])[0]] >= least:
                    break
                whole = costs[batch] + _COVERING_COST * np.sqrt(self._covered(centres[batch], half + 1.2))
                if whole.min() < least:
                    best, least = int(batch[whole.argmin()]), whole.min()
        return best

    def _covered(self, centres: Matrix, half: Vector) -> Vector:
        if not len(self._obstacles):
            return np.zeros(len(centres))
        (left, bottom), (right, top) = centres.min(axis=0) - half, centres.max(axis=0) + half
        x, y = self._obstacles.T
        near = self._obstacles[(left < x) & (x < right) & (bottom < y) & (y < top)]
        return np.asarray(_within(centres, near, half[None]).sum(axis=1))


def _along(corners: Matrix) -> Matrix:
    """Places on a line, about five points apart."""
    travelled = np.append(0, np.hypot(*np.diff(corners, axis=0).T).cumsum())
    places = np.linspace(0, travelled[-1], int(travelled[-1] / 5) + 2)
    return np.column_stack([np.interp(places, travelled, side) for side in corners.T])


def _within(centres: Matrix, others: Matrix, half: Matrix) -> np.ndarray:
    """Candidates by others: whether the other lies inside the box around the candidate."""
    across, down = (np.abs(centres[:, None, side] - others[:, side]) < half[:, side] for side in (0, 1))
    return np.asarray(across & down)
