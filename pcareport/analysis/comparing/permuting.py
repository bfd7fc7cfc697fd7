"""Whether groups differ in their loadings by more than random groups of the same rows do."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
import pandas as pd

from pcareport.analysis.components import Components
from pcareport.analysis.monitoring.structure import LEAST_CHANGE
from pcareport.analysis.prepare.rows import Rows
from pcareport.analysis.prepare.standardized import Standardized
from pcareport.analysis.refitting import Refitter
from pcareport.arrays import Indices, Mask, Matrix, Stack, Vector
from pcareport.progress import Progress
from pcareport.spec.dataset import ID_SEPARATOR
from pcareport.stats import costs
from pcareport.stats.association import adjusted_p, permutation_p
from pcareport.stats.batches import in_batches
from pcareport.stats.congruence import overall_congruence
from pcareport.stats.conventions import random_stream
from pcareport.stats.decomposition import Scatter
from pcareport.stats.factors import cost_of_factors
from pcareport.stats.latent_answers import LatentAnswers
from pcareport.stats.moments import ratio
from pcareport.stats.permutations import Shuffling
from pcareport.stats.polychoric import cost_of_polychoric
from pcareport.stats.regrouping import Levelled, Regrouping, Slopes, common_sizes, unequal_slopes
from pcareport.stats.units import Units

PERMUTATIONS = 999
FEWER_PERMUTATIONS = 199
MOST_ROWS = 6_000
FEWEST_SAMPLED_PER_GROUP = 500
FEWEST_UNITS_PER_GROUP = 10
"""Standardizing a group of fewer units sets it apart from any random one."""
MOST_VARIABLES = 200
MOVED_LEVEL = 0.01
"""Stricter than usual, so that it adds few false alarms to those of the overall test."""
_CELLS_FOR_ALL_PERMUTATIONS = 200_000
_ALWAYS_TESTED = 100
_SECONDS = 6
_FEWEST_SOLVED = 100
_TIE = 1e-9


@dataclass(frozen=True)
class Permuted:
    values: dict[str, Any]
    p_of_variables: Vector
    """Adjusted for their number; NaN for those that were not tested."""
    moved: Mask


@dataclass(frozen=True)
class _Statistics:
    """Says how far the groups are apart, for any order of the rows."""

    members: Sequence[Indices]
    levelled: Levelled
    latent: LatentAnswers | None
    """For polychoric correlations."""
    pooled: Matrix
    """The correlations of all rows, which no regrouping changes."""
    score_weights: Matrix
    refit: Refitter

    def loadings(self, correlations: Stack) -> Stack:
        count = self.score_weights.shape[1]
        return self.refit(Scatter(correlations), count).loadings(count)

    def of_group(self, places: Indices, rows: Indices) -> tuple[Stack, Stack]:
        """The correlations and the effective sizes, for each line of rows that come to a group's places."""
        if self.latent:
            return self.latent.correlations(places, rows), self.levelled.sizes(places[None])
        return self.levelled.correlations(rows), self.levelled.sizes(rows)

    def of(self, orders: Indices, common: Stack) -> Matrix:
        """Per order: the mean congruence with `common`, its shortfall times the rows, and then Wald's
        statistic of each variable. The first two are NaN where a fit fails.
        """
        groups = [self.of_group(places, orders[:, places]) for places in self.members]
        correlations, of_variables = zip(*groups, strict=True)
        if self.latent:
            # Dealing the answers out anew also changes what the groups have in common.
            common = self.loadings(np.average(correlations, axis=0, weights=list(map(len, self.members))))
        congruence = np.array([overall_congruence(self.loadings(each), common) for each in correlations])
        sizes = 1 / np.mean(1 / np.array(of_variables), axis=-1)
        shortfall = np.where(congruence > 0, sizes * (1 - congruence), np.nan).sum(axis=0)
        slopes = [
            Slopes.of(own, self.score_weights, rows)
            for own, rows in zip(correlations, of_variables, strict=True)
        ]
        return np.column_stack([1 - shortfall / sizes.sum(axis=0), shortfall, unequal_slopes(slopes)])


def permutation_test(
    data: Standardized,
    components: Components,
    groups: Sequence[Indices],
    changes: Vector,
    refit: Refitter,
    progress: Progress,
) -> Permuted | None:
    """None if nothing is left to differ, or fits fail.

    `groups` hold positions among the rows used. `changes` are the largest differences between their own
    loadings, and NaN for a variable that some group lacks.
    """
    most = _most_variables(data, components, len(groups))
    tested = _strongest(data, components, np.flatnonzero(~np.isnan(changes)), most)
    if len(tested) <= max(components.count, 2) or components.count >= components.rank:
        return None
    person, rng = _people(data), random_stream(data.seed, "comparison")
    sampled = _exchangeable(_sampled(groups, person, rng), person, rng)
    positions = np.sort(np.concatenate(sampled))
    members, rows = [np.searchsorted(positions, each) for each in sampled], data.gather(positions)
    regrouping = Regrouping.of(np.unique(person[positions], return_inverse=True)[1])
    statistics = _statistics(data, components, rows, members, tested, refit)
    common = statistics.loadings(statistics.pooled[None])

    cells = len(tested) * (len(rows) + 10 * len(groups) * len(tested))
    is_quick = cells <= _CELLS_FOR_ALL_PERMUTATIONS and not statistics.latent
    count = PERMUTATIONS if is_quick else FEWER_PERMUTATIONS

    def permuted(batch: range, rng: np.random.Generator) -> Matrix:
        return statistics.of(regrouping.draw(len(batch), rng), common)

    batches = in_batches(permuted, count, cells // 4, rng, partial(progress, "Permuting the groups"))
    found = np.concatenate([statistics.of(np.arange(len(rows))[None], common), *batches])
    # The real groups have a solution, so they are held against the random ones that have one too.
    is_solved = ~np.isnan(found[:, 0])
    if not is_solved[0] or is_solved.sum() <= _FEWEST_SOLVED:
        return None
    found = found[is_solved]
    values = {
        "compared_congruence": float(found[0, 0]),
        "compared_chance_congruence": float(found[1:, 0].mean()),
        "compared_p": float(permutation_p(found[1:, 1] >= found[0, 1] - _TIE)),
        "compared_permutations": len(found) - 1,
        "compared_rows": len(rows),
        "compared_repeated_people": sum(len(each) for each in regrouping.people if each.shape[1] > 1),
    }
    p, moved = np.full(len(data.variables), np.nan), np.zeros(len(data.variables), bool)
    p[tested], moved[tested] = _moving(statistics, found[:, 2:], changes[tested])
    return Permuted(values, p, moved)


def _moving(statistics: _Statistics, wald: Matrix, changes: Vector) -> tuple[Vector, Mask]:
    """Each variable's adjusted p, and whether it moves. `wald` has a line for the data and each permutation.

    A variable that moves changes the scores, and so its neighbours' slopes. So the clearest is taken out
    of the scores, and the others are tested again.
    """
    groups = [statistics.of_group(own, own[None]) for own in statistics.members]
    # Each statistic is put on its own scale, so that none with long tails hides the others.
    scales, moved, p = wald.mean(axis=0) + _TIE, np.zeros(len(changes), bool), np.empty(len(changes))
    while True:
        weights = _of_unit_scores(statistics.score_weights * ~moved[:, None], statistics.pooled)
        slopes = [Slopes.of(correlations[0], weights, sizes[0]) for correlations, sizes in groups]
        sizes = unequal_slopes(slopes) / scales
        p[~moved] = adjusted_p(_TIE - sizes, -(wald[1:] / scales).T)[~moved]
        is_large = (
            np.minimum(np.ptp([each.slopes for each in slopes], axis=0).max(axis=1), changes) >= LEAST_CHANGE
        )
        if not (candidates := ~moved & is_large & (p <= MOVED_LEVEL)).any():
            return p, moved
        moved[np.argmax(sizes * candidates)] = True


def _of_unit_scores(weights: Matrix, correlations: Matrix) -> Matrix:
    return ratio(weights, np.sqrt(np.maximum((weights * (correlations @ weights)).sum(axis=0), 0)))


def _most_variables(data: Standardized, components: Components, groups: int) -> int:
    """The test needs its permutations, so where they are costly it takes fewer variables."""
    answers = (
        data.sample(FEWEST_SAMPLED_PER_GROUP).with_gaps()
        if data.estimation.correlation == "polychoric"
        else None
    )

    def cost(count: int) -> float:
        fitting = (
            costs.eigenvectors(count)
            if components.are_principal
            else cost_of_factors(count, components.count)
        )
        return groups * (fitting + (0 if answers is None else cost_of_polychoric(answers[:, :count])))

    counts = range(MOST_VARIABLES, _ALWAYS_TESTED, -10)
    return next((count for count in counts if FEWER_PERMUTATIONS * cost(count) <= _SECONDS), _ALWAYS_TESTED)


def _strongest(data: Standardized, components: Components, variables: Indices, most: int) -> Indices:
    """Of many variables, those that the components explain best."""
    sizes = np.linalg.norm(components.loadings[variables], axis=1) / data.spreads[variables]
    return np.sort(variables[np.argsort(-sizes, kind="stable")[:most]])


def _units(data: Standardized) -> Units | None:
    assert data.roles.compared
    return data.units_for(data.roles.compared)


def _people(data: Standardized) -> Indices:
    """Each row's unit. Without any, rows share a number if their ids differ only in the compared column."""
    if units := _units(data):
        return units.codes
    columns = (data.screened.dataset.id_column or "").split(ID_SEPARATOR)
    if len(columns) == 1 or data.roles.compared not in columns:
        return np.arange(data.rows)
    place, parts = columns.index(data.roles.compared), (label.split(ID_SEPARATOR) for label in data.labels)
    return pd.factorize(pd.Index([ID_SEPARATOR.join(each[:place] + each[place + 1 :]) for each in parts]))[0]


def can_be_regrouped(data: Standardized, groups: Sequence[Indices]) -> bool:
    """Whether the units are enough for a test."""
    if not (units := _units(data)):
        return True
    units, codes = units.among(np.concatenate(groups)), _codes(groups)
    if units.hold_constant(codes):
        return bool(np.bincount(codes[units.first_rows]).min() >= FEWEST_UNITS_PER_GROUP)
    return Shuffling.within(units).distinct(codes) > _FEWEST_SOLVED


def _codes(groups: Sequence[Indices]) -> Indices:
    return np.repeat(np.arange(len(groups)), list(map(len, groups)))


def _exchangeable(groups: Sequence[Indices], person: Indices, rng: np.random.Generator) -> Sequence[Indices]:
    """Where each person is in one group, without the rows that keep them from trading places."""
    rows = np.concatenate(groups)
    units = Units.of(person[rows])
    if not (units.repeat and units.hold_constant(_codes(groups))):
        return groups
    kept = rows[units.sample(len(rows), common_sizes(units.sizes), rng)]
    return [own[np.isin(own, kept)] for own in groups]


def _sampled(groups: Sequence[Indices], person: Indices, rng: np.random.Generator) -> Sequence[Indices]:
    """Where the rows are many, as many from each large group, and the same people as far as possible."""
    if sum(map(len, groups)) <= MOST_ROWS:
        return groups
    most, turn = max(MOST_ROWS // len(groups), FEWEST_SAMPLED_PER_GROUP), rng.random(person.max() + 1)[person]
    return [np.sort(rows[np.argsort(turn[rows], kind="stable")[:most]]) for rows in groups]


def _statistics(
    data: Standardized,
    components: Components,
    rows: Rows,
    members: Sequence[Indices],
    tested: Indices,
    refit: Refitter,
) -> _Statistics:
    values, kind = rows.with_gaps()[:, tested], data.estimation.correlation
    levelled = Levelled.of(values, rows.weights, members, "spearman" if kind == "spearman" else "pearson")
    latent, pooled = None, levelled.correlations(np.arange(len(rows))[None])[0]
    if kind == "polychoric":
        latent = LatentAnswers.of(values, rows.weights, members, random_stream(data.seed, "latent answers"))
        pooled = latent.pooled
    weights = _of_unit_scores((components.score_weights * data.spreads[:, None])[tested], pooled)
    return _Statistics(members, levelled, latent, pooled, weights, refit)
