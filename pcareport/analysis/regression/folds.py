"""Which rows are held out together."""

from dataclasses import dataclass, replace

import numpy as np

from pcareport.analysis.prepare.rows import sample_positions
from pcareport.analysis.prepare.size_limits import MOST_CELLS_AT_ONCE
from pcareport.analysis.prepare.standardized import Standardized
from pcareport.analysis.regression.design import Design
from pcareport.arrays import Indices
from pcareport.errors import refuse
from pcareport.spec.analysis import MOST_FOLDS
from pcareport.stats.conventions import random_stream
from pcareport.stats.estimation import Estimation
from pcareport.stats.units import Units

MOST_REFITTED_ROWS = 50_000
_MOST_CELLS_IN_MOMENTS = 25_000_000
_MOST_OPERATIONS = 2e12


@dataclass(frozen=True)
class FoldPlan:
    data: Standardized
    design: Design
    rows: Indices | slice
    """Which of the regression's rows take part."""
    folds: Indices
    """Of each of these rows."""
    units: Units | None
    """Of these rows too. A fold holds whole ones."""
    from_moments: bool
    """Whether each fold's moments suffice, so that the rows need not be in memory."""

    @property
    def estimation(self) -> Estimation:
        return replace(self.data.estimation, precise=False)

    @property
    def count(self) -> int:
        return int(self.folds.max()) + 1

    @property
    def fewest_training_rows(self) -> int:
        return len(self.folds) - int(np.bincount(self.folds).max())


def plan_folds(data: Standardized, design: Design, asked: int | str) -> FoldPlan:
    variables, most = len(data.variables), design.independent_rows
    count = most if asked == "loo" else min(int(asked), most)
    if count > MOST_FOLDS or (
        count > 10 and count * variables * design.rows * min(variables, design.rows) > _MOST_OPERATIONS
    ):
        raise refuse(
            f"{count:,} folds are too many for {design.rows:,} rows of {variables:,} variables, since the "
            "analysis is repeated in each. Use 10 folds.",
            key=("regression", "folds"),
        )
    by_moments = (
        data.estimation.is_plain
        and not data.screened.transform.learns
        and not design.is_logistic
        and not design.units
        and variables < design.rows
        and count <= max(10, _MOST_CELLS_IN_MOMENTS // (variables + len(design.covariate_terms)) ** 2)
    )
    rows = slice(None) if by_moments else sample_positions(design.rows, _most_refitted(data), data.seed)
    units = design.units.among(np.arange(design.rows)[rows]) if design.units else None
    y = units.means(design.y[rows]) if units else design.y[rows]
    order = random_stream(data.seed, "folds").permutation(len(y))
    if design.is_logistic:  # each fold gets its share of the events
        order = order[np.argsort(y[order], kind="stable")]
    folds = np.empty(len(y), np.int16)
    folds[order] = np.resize(np.arange(count, dtype=np.int16), len(y))
    return FoldPlan(data, design, rows, folds[units.codes] if units else folds, units, by_moments)


def _most_refitted(data: Standardized) -> int:
    """A transform that learns needs all variables that were read, however few remain."""
    if not data.screened.transform.learns:
        return MOST_REFITTED_ROWS
    return min(MOST_REFITTED_ROWS, MOST_CELLS_AT_ONCE // len(data.screened.dataset.variables))
