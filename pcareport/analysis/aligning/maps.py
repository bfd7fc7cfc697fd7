"""What the maps of two runs have in common, and the turn that makes one point the way of the other."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal, Self

import numpy as np
import pandas as pd

from pcareport.analysis.monitoring.baseline import Baseline
from pcareport.analysis.monitoring.matching import Shared
from pcareport.arrays import Indices, Matrix, Vector
from pcareport.results import Results
from pcareport.spec import Spec
from pcareport.stats.components import partners
from pcareport.stats.moments import ratio
from pcareport.stats.procrustes import Superposition, superpose

_CLEAR, _BEYOND_CHANCE = 0.6, 4
_SPARE_POINTS = 2
"""Maps need this many more shared points than axes, or they would agree well whatever they show."""


@dataclass(frozen=True)
class Map:
    """The places on the axes that maps show, of which the first are kept."""

    kept: int
    rows: pd.DataFrame | None
    variables: pd.DataFrame | None
    descriptives: pd.DataFrame | None = None

    @classmethod
    def of(cls, results: Results) -> Self:
        tables = results.tables
        variables = tables.get("variable_directions", tables.get("variable_coordinates"))
        rows = results.row_tables.get("row_map")
        return cls(results.values["components"], rows, variables, tables.get("descriptives"))


@dataclass(frozen=True)
class Landmarks:
    """The rows, or else the variables, that two maps share. Both are centred, unless 0 is their centre."""

    basis: Literal["rows", "variables"]
    then: pd.DataFrame
    now: pd.DataFrame
    weights: Vector
    kept: tuple[int, int]
    """Then and now."""
    centre: Vector
    """What was subtracted from the present places."""

    def weighted(self, *, kept_only: bool = True) -> tuple[Matrix, Matrix]:
        then, now = (
            table.to_numpy()[:, : count if kept_only else None] * np.sqrt(self.weights)[:, None]
            for table, count in zip((self.then, self.now), self.kept, strict=True)
        )
        return then, now

    @cached_property
    def superposition(self) -> Superposition:
        """Of the earlier map onto the present one."""
        return superpose(*self.weighted())

    @property
    def agree_clearly(self) -> bool:
        """Unrelated points reach a squared correlation of about the number of axes over their own."""
        correlation, chance = self.superposition.correlation, max(self.kept) / len(self.now)
        return correlation >= _CLEAR and correlation**2 > _BEYOND_CHANCE * chance

    def partners(self) -> tuple[Indices, Vector]:
        """For each present axis the earlier one that it matches, or -1, and their congruence.

        Kept axes are matched among themselves, and so are the further ones that maps show.
        """
        (then, now), (kept_then, kept_now) = self.weighted(kept_only=False), self.kept
        found, congruence = np.full(now.shape[1], -1), np.full(now.shape[1], np.nan)
        for earlier, own in (
            (slice(kept_then), slice(kept_now)),
            (slice(kept_then, None), slice(kept_now, None)),
        ):
            if then[:, earlier].size and now[:, own].size:
                places, congruence[own] = partners(then[:, earlier], now[:, own])
                found[own] = np.where(places < 0, -1, places + (earlier.start or 0))
        return found, congruence


def find_landmarks(then: Map, now: Map, *, starts_at_zero: bool) -> Landmarks | None:
    """The rows, unless they agree so little that their labels may name other rows now."""
    candidates = (_shared_rows(then, now), _shared_variables(then, now, is_centred=not starts_at_zero))
    usable = [each for each in candidates if each and len(each.now) >= max(each.kept) + _SPARE_POINTS]
    if usable and usable[0].agree_clearly:
        return usable[0]
    return max(usable, key=lambda each: round(each.superposition.correlation, 9), default=None)


def baseline_turn(
    spec: Spec, baseline: Baseline | None, rows: pd.DataFrame, variables: pd.DataFrame | None
) -> Matrix:
    """The matrix by which to multiply these places, so that they point the way of the baseline's.

    Axes with eigenvalues are only reversed: their order is a finding, and the report names any swap.
    """
    assert isinstance(spec.components.keep, int)
    now = Map(spec.components.keep, rows, variables)
    shared = baseline and find_landmarks(
        Map.of(baseline.results), now, starts_at_zero=spec.alignment == "ends"
    )
    if not shared:
        return np.eye(rows.shape[1])
    if spec.alignment == "rotation":
        return shared.superposition.turn.T
    return np.diag(np.where(shared.partners()[1] < 0, -1.0, 1.0))


def _shared_rows(then: Map, now: Map) -> Landmarks | None:
    """By label. A few common labels among many others say too little about the whole map."""
    if then.rows is None or now.rows is None:
        return None
    old, new = (rows.set_axis(rows.index.astype(str)) for rows in (then.rows, now.rows))
    labels = new.index[~new.index.duplicated(keep=False)].intersection(
        old.index[~old.index.duplicated(keep=False)], sort=False
    )
    if not len(labels) or 3 * len(labels) < min(len(old), len(new)):
        return None
    return _landmarks(
        "rows", old.loc[labels], new.loc[labels], np.ones(len(labels)), (then.kept, now.kept), False
    )


def _shared_variables(then: Map, now: Map, *, is_centred: bool) -> Landmarks | None:
    if then.variables is None or now.variables is None:
        return None
    old, new = then.variables.dropna(), now.variables.dropna()
    shared = Shared.of(old.index, new.index)
    if not len(shared.now):
        return None
    old, new = old.iloc[shared.then], new.iloc[shared.now]
    weights = _commonness(then.descriptives, old.index)
    return _landmarks("variables", old, new, weights, (then.kept, now.kept), is_centred)


def _commonness(descriptives: pd.DataFrame | None, variables: pd.Index) -> Vector:
    """The share of rows over which each variable's amount is spread (Hill's N₂), or 1 if it is no amount."""
    if descriptives is None:
        return np.ones(len(variables))
    mean, sd, lowest = descriptives.reindex(variables)[["mean", "sd", "min"]].to_numpy(float).T
    return np.where((lowest >= 0) & (mean > 0), ratio(mean**2, mean**2 + sd**2), 1)


def _landmarks(
    basis: Literal["rows", "variables"],
    then: pd.DataFrame,
    now: pd.DataFrame,
    weights: Vector,
    kept: tuple[int, int],
    is_centred: bool,
) -> Landmarks:
    old, new = ((not is_centred) * np.average(each, axis=0, weights=weights) for each in (then, now))
    return Landmarks(basis, then - old, now - new, weights, kept, new)
