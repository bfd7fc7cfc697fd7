"""Non-metric multidimensional scaling: the search for the map of least stress.

Each start descends by L-BFGS. A row that is caught on the wrong side of the map cannot cross it that way, so
such rows are then moved to where they fit best, and the descent goes on. With many rows the starts are made
on a sample, and their best maps are extended to ever more rows.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from scipy.optimize import OptimizeResult, minimize
from scipy.spatial.distance import num_obs_y

from pcareport.arrays import Indices, Matrix, Vector
from pcareport.stats.batches import Report
from pcareport.stats.conventions import column_signs
from pcareport.stats.distances import pairs_among, pairs_at, principal_coordinates
from pcareport.stats.procrustes import superpose
from pcareport.stats.relocation import Targets
from pcareport.stats.stress import RankedPairs

MOST_SEARCHED_ROWS = 200
_STAGES = {MOST_SEARCHED_ROWS: (6, 1.05), 600: (2, 1.01), 2_000: (1, 1)}
"""By the rows in a sample: how many of its maps go on to the next, and up to which multiple of the least
stress. Each larger sample up to the last of these also starts from its own principal coordinates."""
_ROUGH, _FINE = 1e-5, 1e-9
"""A descent ends when a step lowers the squared stress by less than this share."""
_WORTH_MOVING = 100
"""Rows are moved again if their last move lowered the stress by so many times that share."""
_NO_STRESS = 1e-4
_MOST_STEPS, _MOST_MOVES = 500, 10
_MOST_ANCHORS, _KNOTS, _SHEPARD_PAIRS = 300, 200, 3_000
_SAME_STRESS, _SAME_MAP = 1e-3, 0.999
_SHUFFLED_ROWS, _SHUFFLES = 300, (1, 20)
"""So many rows are shuffled in all, in at least and at most so many shuffles."""


@dataclass(frozen=True)
class Configuration:
    places: Matrix
    stress: float
    starts: int = 1
    """How many reached it."""

    def resembles(self, other: "Configuration") -> bool:
        """Whether the two are one solution, but for the last steps of a descent."""
        is_as_good = abs(self.stress - other.stress) <= _SAME_STRESS * other.stress + _NO_STRESS
        return is_as_good and superpose(self.places, other.places).correlation >= _SAME_MAP


@dataclass(frozen=True)
class BestMap:
    coordinates: Matrix
    """On the map's principal axes. Its distances have the same mean square as the dissimilarities."""
    stress: float
    searched_rows: int
    """How many rows the starts were made on."""
    best_starts: int
    """How many starts led to these coordinates. With a sample, only its best maps are followed up."""
    shuffled_stress: float
    """The mean stress of those rows if their dissimilarities are dealt out to the pairs at random."""
    shepard: Matrix
    """For some pairs, evenly spaced by rank: the dissimilarity, the distance on the map, and its fit."""


def scale(pairs: Vector, axes: int, starts: int, rng: np.random.Generator, report: Report) -> BestMap:
    """The best map from so many starts. The first is from the principal coordinates, the others random."""
    rows = num_obs_y(pairs)
    order, (for_starts, for_shuffles) = rng.permutation(rows), rng.spawn(2)
    sample, *larger = _samples(pairs, order)
    searched, found = len(sample.rows), []
    for number in range(starts):
        start = for_starts.standard_normal((searched, axes))
        found.append(sample.solved(start if number else _metric_start(sample.pairs, start)))
        report((number + 1) / starts / (1 + len(larger)))
    shuffled = _shuffled_stress(sample.pairs, axes, for_shuffles)
    maps = _distinct(found)
    for done, following in enumerate(larger, 2):
        most, margin = _STAGES[len(sample.rows)]
        promising = [each for each in maps[:most] if each.stress <= margin * maps[0].stress + _NO_STRESS]
        found = [following.extended(sample, each) for each in promising]
        if len(following.rows) <= max(_STAGES):
            start = _metric_start(following.pairs, for_starts.standard_normal((len(following.rows), axes)))
            found.append(replace(following.solved(start), starts=0))
        sample, maps = following, _distinct(found)
        report(done / (1 + len(larger)))
    # With many rows, the last digits of the stress would take minutes and move no row visibly.
    tolerance = _FINE * max(1, rows / MOST_SEARCHED_ROWS) ** 4
    best = sample.solved(maps[0].places, tolerance) if tolerance < _ROUGH else maps[0]
    _, _, directions = np.linalg.svd(best.places, full_matrices=False)
    # The squared distances of centred places add up to their sum of squares times the number of rows.
    coordinates = best.places @ directions.T * np.sqrt(pairs @ pairs / (rows * np.square(best.places).sum()))
    coordinates *= column_signs(coordinates)
    shepard = sample.shepard(coordinates, _SHEPARD_PAIRS)
    return BestMap(coordinates, best.stress, searched, maps[0].starts, shuffled, shepard)


@dataclass(frozen=True)
class _Sample:
    """Some of the rows, or all. A map of it has their places in ascending order."""

    all_pairs: Vector
    rows: Indices
    anchors: Indices
    """Those of its rows, by position, that a row is held against when it looks for a better place."""

    @cached_property
    def pairs(self) -> Vector:
        is_whole = len(self.rows) == num_obs_y(self.all_pairs)
        return self.all_pairs if is_whole else pairs_among(self.all_pairs, self.rows)

    @cached_property
    def ranked(self) -> RankedPairs:
        return RankedPairs.of(self.pairs)

    def shepard(self, places: Matrix, most: int) -> Matrix:
        ranked, lengths = self.ranked, self.ranked.lengths(places)
        chosen = np.linspace(0, len(lengths) - 1, min(most, len(lengths))).round().astype(np.intp)
        first, second = (rows[chosen].astype(np.intp) for rows in (ranked.first, ranked.second))
        given = pairs_at(self.pairs, first, second)
        return np.column_stack([given, lengths[chosen], ranked.fitted(lengths)[chosen]])

    def targets(self, places: Matrix, rows: Indices) -> Targets:
        """How far any of all the rows should lie from this sample's anchors, by a map of the sample."""
        anchors, (given, _, fitted) = self.rows[self.anchors], self.shepard(places, _KNOTS).T
        between = pairs_at(self.all_pairs, rows[:, None], anchors)
        return Targets.of(between, rows[:, None] != anchors, places[self.anchors], given, fitted)

    def solved(self, start: Matrix, tolerance: float = _ROUGH) -> Configuration:
        best = _descend(self.ranked, start, tolerance)
        for _ in range(_MOST_MOVES):
            if best.stress < _NO_STRESS:
                break
            moved = self.targets(best.places, self.rows).improved(best.places)
            if moved is None:
                break
            before, best = (
                best,
                min(best, _descend(self.ranked, moved, tolerance), key=lambda each: each.stress),
            )
            if best.stress > before.stress * (1 - _WORTH_MOVING * tolerance):
                break
        return best

    def extended(self, smaller: "_Sample", known: Configuration) -> Configuration:
        start = smaller.targets(known.places, self.rows).best_places()
        start[np.searchsorted(self.rows, smaller.rows)] = known.places
        return replace(self.solved(start), starts=known.starts)


def _samples(pairs: Vector, order: Indices) -> list[_Sample]:
    """Each holds the one before, and the last holds all rows."""
    sizes = [*(size for size in _STAGES if size < len(order)), len(order)]
    chosen = (np.sort(order[:size]) for size in sizes)
    return [
        _Sample(pairs, rows, np.searchsorted(rows, order[: min(len(rows), _MOST_ANCHORS)])) for rows in chosen
    ]


def _metric_start(pairs: Vector, noise: Matrix) -> Matrix:
    """A trace of noise fills the axes that the distances lack, and parts rows that would start as one."""
    found, start = principal_coordinates(pairs, noise.shape[1]).coordinates, 1e-4 * noise
    start[:, : found.shape[1]] += found / (np.abs(found).max(initial=0) or 1)
    return start


def _descend(ranked: RankedPairs, start: Matrix, tolerance: float) -> Configuration:
    """Stress ignores a map's size. At this size and weight its curvature is near 1, as L-BFGS expects."""
    weight, stresses = len(start) / 2, [np.inf]

    def objective(flat: Vector) -> tuple[float, Vector]:
        squared, gradient = ranked.squared_stress(flat.reshape(start.shape))
        return weight * squared, weight * gradient.ravel()

    def stop_when_settled(intermediate_result: OptimizeResult) -> None:
        # SciPy's own test is absolute for small values, and would stop early where the stress is low.
        stresses.append(intermediate_result.fun / weight)
        if stresses[-2] - stresses[-1] < tolerance * stresses[-1] or stresses[-1] < (_NO_STRESS / 10) ** 2:
            raise StopIteration

    found = minimize(
        objective,
        _standard(start).ravel(),
        jac=True,
        method="L-BFGS-B",
        callback=stop_when_settled,
        options={"maxiter": _MOST_STEPS, "ftol": 0, "gtol": 0},
    )
    return Configuration(_standard(found.x.reshape(start.shape)), float(np.sqrt(found.fun / weight)))


def _standard(places: Matrix) -> Matrix:
    """Centred, at a mean square distance of 1 from the centre."""
    centred = places - places.mean(axis=0)
    return np.asarray(centred * np.sqrt(len(places) / np.square(centred).sum()))


def _distinct(found: Sequence[Configuration]) -> list[Configuration]:
    """The different maps, the best first, each with all the starts that reached it."""
    kinds: list[Configuration] = []
    # Among maps without stress the earliest comes first, which keeps the most of the distances themselves.
    for each in sorted(found, key=lambda each: max(each.stress, _NO_STRESS)):
        at = next((at for at, kind in enumerate(kinds) if kind.resembles(each)), None)
        if at is None:
            kinds.append(each)
        else:
            kinds[at] = replace(kinds[at], starts=kinds[at].starts + each.starts)
    return kinds


def _shuffled_stress(pairs: Vector, axes: int, rng: np.random.Generator) -> float:
    """Few rows reach a low stress whatever their dissimilarities, and vary more from shuffle to shuffle."""
    every, stresses = np.arange(num_obs_y(pairs)), []
    for _ in range(int(np.clip(_SHUFFLED_ROWS // len(every), *_SHUFFLES))):
        sample = _Sample(rng.permutation(pairs), every, every)
        start = _metric_start(sample.pairs, rng.standard_normal((len(every), axes)))
        stresses.append(sample.solved(start).stress)
    return float(np.mean(stresses))
