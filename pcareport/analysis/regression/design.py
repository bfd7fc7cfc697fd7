"""The outcome and covariates of a regression, as numbers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from pcareport.analysis.prepare.screened import Screened
from pcareport.arrays import Indices, Mask, Matrix, Vector
from pcareport.data.columns.levels import levels_of, spelt
from pcareport.data.dataset import Dataset, Observations
from pcareport.errors import refuse
from pcareport.results import Results
from pcareport.stats.conventions import is_constant
from pcareport.stats.units import Units

MOST_LEVELS = 100
FEWEST_ROWS = 4

Covariates = Mapping[str, tuple[str, ...] | None]
"""With their levels, the reference first; None for a numeric one."""


@dataclass(frozen=True)
class Design:
    outcome: str
    outcome_levels: tuple[str | float, ...]
    """For a logistic model its two values, the event last; else none."""
    covariates: Covariates
    positions: Indices
    """The regression's rows among those of the PCA."""
    y: Vector
    weights: Vector
    units: Units | None = None
    """None if no two of these rows share one."""

    @property
    def is_logistic(self) -> bool:
        return bool(self.outcome_levels)

    @property
    def rows(self) -> int:
        return len(self.positions)

    @property
    def independent_rows(self) -> int:
        return self.units.count if self.units else self.rows

    @property
    def obstacle(self) -> str | None:
        """Why no model can be fitted, if so."""
        if self.independent_rows < FEWEST_ROWS:
            return "units" if self.units else "rows"
        return "constant" if is_constant(self.y.min(keepdims=True), self.y.max(keepdims=True)) else None

    @property
    def covariate_terms(self) -> list[str]:
        return terms_of(self.covariates)

    def places(self, positions: Indices) -> tuple[Mask, Indices]:
        """Which of these rows of the PCA the regression has, and where."""
        found = np.minimum(np.searchsorted(self.positions, positions), self.rows - 1)
        present = self.positions[found] == positions
        return present, found[present]


def terms_of(covariates: Covariates) -> list[str]:
    return [
        term
        for name, levels in covariates.items()
        for term in ([name] if levels is None else [f"{name}: {level}" for level in levels[1:]])
    ]


def covariate_values(covariates: Covariates, extras: pd.DataFrame) -> Matrix:
    """One column per term. A categorical covariate marks each of its levels but the first."""
    columns = [np.empty((len(extras), 0))]
    for name, levels in covariates.items():
        if levels is None:
            columns.append(extras[name].to_numpy(float)[:, None])
        else:
            codes = pd.Index(levels).get_indexer(pd.Index(extras[name]))
            columns.append(1.0 * (codes[:, None] == np.arange(1, len(levels))))
    return np.hstack(columns)


def design_of(screened: Screened) -> tuple[Design, list[str]]:
    """The design, and the columns whose gaps cost it rows."""
    roles, orders = screened.dataset.roles, screened.dataset.level_orders
    assert roles.outcome is not None
    gaps = screened.extras[[roles.outcome, *roles.covariates]].isna()
    positions = np.flatnonzero(~gaps.any(axis=1))
    rows = slice(None) if len(positions) == screened.rows else positions
    extras = screened.extras.iloc[rows]
    outcome = extras[roles.outcome]
    levels = levels_of(outcome, orders.get(roles.outcome, ()))
    units = Units.of(extras[roles.unit]) if roles.unit and len(extras) else None
    design = Design(
        roles.outcome,
        levels,
        {name: _covariate_levels(extras[name], orders.get(name, ())) for name in roles.covariates},
        positions,
        np.asarray(outcome == levels[-1] if levels else outcome, float),
        screened.weights[rows],
        units if units and units.repeat else None,
    )
    return design, [name for name in gaps.columns if gaps[name].any()]


def coded_like(dataset: Dataset, baseline: Results) -> Dataset:
    """With the baseline's event and reference levels, so that no coefficient turns within a series."""
    if not isinstance(dataset, Observations) or not (outcome := dataset.roles.outcome):
        return dataset
    orders, extras = dict(dataset.level_orders), dataset.blocks.extras
    for name, levels in baseline.values.get("covariate_levels", {}).items():
        if name in dataset.roles.covariates and set(levels) == set(levels_of(extras[name])):
            orders[name] = levels
    event, values = baseline.values.get("outcome_event"), list(map(spelt, levels_of(extras[outcome])))
    if event in values:
        orders[outcome] = sorted(values, key=lambda value: value == event)
    return replace(dataset, level_orders=orders)


def _covariate_levels(covariate: pd.Series, order: Sequence[str]) -> tuple[str, ...] | None:
    if pd.api.types.is_numeric_dtype(covariate):
        return None
    levels = tuple(map(spelt, levels_of(covariate, order)))
    if len(levels) > MOST_LEVELS:
        raise refuse(
            f"the covariate '{covariate.name}' is text with {len(levels):,} values, and at most "
            f"{MOST_LEVELS} categories can enter a model. Merge categories, or remove it.",
            key=("regression", "covariates"),
        )
    return levels
