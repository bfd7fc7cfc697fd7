"""Detrended correspondence analysis (Hill & Gauch, 1980), with the constants of Hill's program DECORANA."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pcareport.arrays import Indices, Matrix, Vector
from pcareport.stats.decomposition import Scatter
from pcareport.stats.eigenanalysis import WeightedTable

SEGMENTS, RESCALINGS, MOST_AXES = 26, 4, 4
SHORT, LONG = 3, 4
"""By the usual rule, linear methods suit a gradient below the first, and unimodal ones above the second."""
DISCONNECTED = 1 - 1e-9
"""A first eigenvalue of 1 means that some rows share no column with the others."""
_SMALLEST_EIGENVALUE = 1e-7
_SEGMENTS_FOR_UNIT, _SEGMENTS_PER_SD, _FEWEST_SEGMENTS, _MOST_SEGMENTS = 20, 5, 10, 45
_SMOOTHINGS = 3
# Added to a segment's variance, over the axis's length, so that no segment is stretched without bound.
_VARIANCE_FLOOR = 0.2
_FEWEST_DEGREES = 1e-4


@dataclass(frozen=True)
class Detrended:
    """Rows and columns in standard deviations of turnover. The lowest row is at 0."""

    rows: Matrix
    columns: Matrix
    eigenvalues: Vector
    """The weighted variance of the rows over that of the columns, as vegan reports it."""
    decorana_values: Vector
    """The eigenvalues of the detrended averaging itself, which Hill's program and CANOCO report."""


def detrended_axes(counts: Matrix, count: int) -> Detrended | None:
    """At most so many axes. None if the table falls apart, so that its gradient has no length."""
    weighted = WeightedTable.of_counts(counts)
    masses, profiles = weighted.row_masses, _Profiles(counts / counts.sum(axis=1, keepdims=True))
    # Of a wide table, a square one with the same distances between the rows serves as well.
    is_wide = counts.shape[1] > len(counts)
    basis, triangle = np.linalg.qr(weighted.table.T) if is_wide else (None, weighted.table.T)
    table, found, values, cuts = triangle.T, [], [], list[Indices]()
    for _ in range(min(count, min(counts.shape) - 1)):
        eigenvalues, vectors = Scatter(table.T @ _detrended(table, masses, cuts)).first(1)
        if eigenvalues[0] > DISCONNECTED:
            return None
        if eigenvalues[0] < _SMALLEST_EIGENVALUE:
            break
        scores = (vectors if basis is None else basis @ vectors)[:, 0] / np.sqrt(weighted.column_masses)
        found.append(profiles.rescaled(scores if scores.max() >= -scores.min() else -scores))
        values.append(eigenvalues[0])
        cuts.append(_segments(profiles.shares @ found[-1], SEGMENTS))
    columns = np.reshape(found, (len(found), counts.shape[1])).T
    rows = profiles.shares @ columns
    centre, lowest = masses @ rows, rows.min(axis=0)
    ratios = (masses @ (rows - centre) ** 2) / (weighted.column_masses @ (columns - centre) ** 2)
    return Detrended(rows - lowest, columns - lowest, ratios, np.array(values))


def gradient_length(counts: Matrix) -> float | None:
    """Of the first axis, without empty rows and columns. None if there is no such axis."""
    found = _of_filled(counts, 1)
    return float(found.rows.max()) if found and found.rows.size else None


def second_gradient(counts: Matrix) -> float:
    """What is left after detrending, as a share of the first eigenvalue; 1 if the table falls apart."""
    found = _of_filled(counts, 2)
    return float(found.decorana_values[1:].sum() / found.decorana_values[0]) if found else 1


def _of_filled(counts: Matrix, count: int) -> Detrended | None:
    filled = counts[np.ix_(counts.any(axis=1), counts.any(axis=0))]
    return detrended_axes(filled, count) if filled.size else None


def _detrended(table: Matrix, masses: Vector, cuts: Sequence[Indices]) -> Matrix:
    """Takes the running means along earlier axes out of the columns. The order 1, 2, 1 keeps it symmetric."""
    roots = np.sqrt(masses)[:, None]
    for segments in (*cuts, *cuts[-2::-1]):
        # Two empty segments pad each end.
        sums = np.column_stack([np.bincount(segments + 2, each, SEGMENTS + 4) for each in table.T * roots.T])
        sizes = _sums_of_three(np.bincount(segments + 2, masses, len(sums)))[:, None]
        means = _sums_of_three(sums) / np.where(sizes > 0, sizes, 1)
        table = table - roots * (_sums_of_three(means) / 3)[segments]
    return table


def _sums_of_three(values: NDArray[Any]) -> Matrix:
    return np.asarray(values[:-2] + values[1:-1] + values[2:])


def _segments(places: Vector, count: int) -> Indices:
    """Which of so many equal stretches of their range the places lie in."""
    return np.asarray(np.minimum((places - places.min()) / np.ptp(places) * count, count - 1), np.intp)


@dataclass(frozen=True)
class _Profiles:
    shares: Matrix
    """Each row sums to 1, so its place is these times the columns' scores."""

    def rescaled(self, scores: Vector) -> Vector:
        """Stretches the axis until the scores within a row have the variance 1 all along it."""
        for _ in range(RESCALINGS):
            scores = self._in_units(scores)
            length = float((self.shares @ scores).max())
            count = int(np.clip(int(_SEGMENTS_PER_SD * length) + 1, _FEWEST_SEGMENTS, _MOST_SEGMENTS))
            widths = 1 / np.sqrt(_VARIANCE_FLOOR / length + self._variances(scores, count))
            widths *= length / widths.sum()
            # Columns beyond the outermost rows are stretched like the segments at the ends.
            steps = scores / length * count
            within = np.clip(steps, 0, count - 1).astype(np.intp)
            scores = (widths.cumsum() - widths)[within] + widths[within] * (steps - within)
        return self._in_units(scores)

    def _in_units(self, scores: Vector) -> Vector:
        scores = scores - (self.shares @ scores).min()
        return np.asarray(scores / np.sqrt(self._variances(scores, _SEGMENTS_FOR_UNIT).mean()))

    def _variances(self, scores: Vector, count: int) -> Vector:
        """Of the scores within a row, for each of so many segments."""
        places = self.shares @ scores
        squares = np.where(self._degrees > 0, np.maximum(self.shares @ scores**2 - places**2, 0), 0)
        segments, degrees = _segments(places, count), np.maximum(self._degrees, _FEWEST_DEGREES)
        above, below = (_smoothed(np.bincount(segments, each, count)) for each in (squares, degrees))
        return above / below

    @cached_property
    def _degrees(self) -> Vector:
        """What a row's squared deviations must be divided by, as `n − 1` is for equal amounts."""
        return np.asarray(1 - np.einsum("ij,ij->i", self.shares, self.shares))


def _smoothed(values: NDArray[Any]) -> Vector:
    """Running means with the weights 1, 2, 1: until no inner segment is empty, and then three more."""
    left = _SMOOTHINGS
    for _ in range(len(values) + _SMOOTHINGS):
        left = left - 1 if values[2:].all() else _SMOOTHINGS
        values = np.convolve(np.pad(values, 1, mode="edge"), [0.25, 0.5, 0.25], mode="valid")
        if not left:
            break
    return values
