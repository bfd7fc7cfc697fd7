"""How far a batch may differ from the baseline by chance, given the rows' memory and the series so far."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal, Self

import numpy as np
import pandas as pd

from pcareport.arrays import Matrix, Vector
from pcareport.results import Results
from pcareport.stats.drift import LEVEL, Errors
from pcareport.stats.memory import BatchVariation, Memory

Tested = Literal["variable", "residual", "component"]


def effective(results: Results) -> float:
    return float(results.values.get("effective_rows", results.values["rows"]))


@dataclass(frozen=True)
class Allowance:
    """For each column, how far chance moves the mean of the new rows."""

    errors: Errors
    """From the baseline's mean."""
    extra: Vector
    """The part of those variances that independent rows would not have."""
    between: Vector
    """The variance between batches."""
    level: Vector
    """The mean shift of the earlier batches without an alert."""
    from_level: Errors


@dataclass(frozen=True)
class Usual:
    then: Results
    """The baseline."""
    earlier: pd.DataFrame
    """The batches to learn from: their `rows`, their `rows_per_unit`, and whether they were `alerted`."""
    means: Matrix
    """Their means, as rows of the baseline's `Z`."""
    unit_size: float = 1.0
    """Of the new rows."""
    smallest_change: float | None = None

    def chance(self, kind: Tested, spreads: Vector, earlier: Matrix, rows: tuple[int, float]) -> Allowance:
        """The errors of the new rows' shifts, given their `spreads` and the shifts of the `earlier` batches.

        Both are in the baseline's standard deviations. `rows` are the number of new rows, and Kish's.
        """
        memory, alerted = self._memories[kind], self.earlier["alerted"].to_numpy(bool)
        batches = zip(self.earlier["rows"], self.earlier["rows_per_unit"], strict=True)
        variances = np.reshape([memory.inflation(*each) / each[0] for each in batches], earlier.shape)
        series, values = BatchVariation.of(earlier, variances, alerted), self.then.values
        then = _Sample.of(memory, values["rows"], values.get("rows_per_unit", 1.0), effective(self.then))
        now = _Sample.of(memory, rows[0], self.unit_size, rows[1])
        larger = np.maximum(spreads, 1) ** 2
        scale, freedom = _pooled_scale(then, now, larger, series, is_residual=kind == "residual")

        independent = larger * (1 / then.rows + 1 / now.rows)
        within, between = np.maximum(scale * (then.variance + now.variance), independent), 2 * series.excess
        total = within + between
        # Satterthwaite's degrees of freedom of the sum.
        freedom = total**2 / (within**2 / freedom + between**2 / np.maximum(series.freedom, 1))
        extra = np.where(total > (1 + 1e-9) * independent, total - independent, 0)
        # The tests of residuals then join in, and all of them share the chance of a false alert.
        errors = Errors(total, freedom, LEVEL / 2 if extra.any() else LEVEL)

        weights = ~alerted[:, None] / (np.maximum(scale, 1) * variances + series.excess)
        weight = np.maximum(weights.sum(axis=0), 1e-9)
        own = np.maximum(scale * now.variance, larger / now.rows) + series.excess
        level = (weights * earlier).sum(axis=0) / weight
        return Allowance(errors, extra, series.excess, level, Errors(own + 1 / weight, freedom))

    def inflation(self, rows: int, unit_size: float, power: int, kind: Tested | None = None) -> float:
        """One figure for all variables: that of the slowest component, or of the average column."""
        found = {
            name: each.inflation(max(rows, 1), unit_size, power) for name, each in self._memories.items()
        }
        overall = max(found["component"].max(initial=1), found["variable"].mean())
        return float(found[kind].mean() if kind else overall)

    def worth(self, results: Results, power: int, kind: Tested | None = None) -> float:
        """How many independent rows those of a run are worth, for a mean or with `power` 2 for a variance."""
        values = results.values
        return effective(results) / self.inflation(
            values["rows"], values.get("rows_per_unit", 1), power, kind
        )

    @cached_property
    def _memories(self) -> dict[Tested, Memory]:
        variables = self.then.tables["model"].index
        components = self.then.tables.get("score_weights", pd.DataFrame()).columns
        names: dict[Tested, pd.Index] = {
            "variable": variables,
            "residual": variables,
            "component": components,
        }
        return {kind: Memory(*self._stored(kind, own)) for kind, own in names.items()}

    def _stored(self, kind: Tested, names: pd.Index) -> list[Vector]:
        if (table := self.then.tables.get("memory")) is None:
            return [np.zeros(len(names)), np.zeros(len(names)), np.ones(len(names))]
        own = table.loc[table["of"] == kind, ["share", "decay", "unit"]]
        return list(own.to_numpy(float).T)


@dataclass(frozen=True)
class _Sample:
    rows: float
    """Kish's effective number."""
    variance: Vector
    """Of each column's mean, if its rows have the variance 1."""
    freedom: Vector
    """Of each column's variance."""

    @classmethod
    def of(cls, memory: Memory, count: int, unit_size: float, rows: float) -> Self:
        freedom = np.maximum(rows / np.maximum(memory.inflation(count, unit_size, 2), unit_size) - 1, 1)
        return cls(rows, memory.inflation(count, unit_size) / rows, freedom)


def _pooled_scale(
    then: _Sample, now: _Sample, larger: Vector, series: BatchVariation, *, is_residual: bool
) -> tuple[Vector, Vector]:
    """The variance of a row, in units of the baseline's, and its degrees of freedom.

    For independent rows it is the `larger` of the two samples'. The more rows depend on each other, the less
    the baseline tells, and the more the series counts. For residuals, whose tests have to find a faulty
    sensor, the two samples are then pooled too.
    """
    need = 1 - 1 / (then.variance * then.rows)
    # Deviations from the rows' own mean lack the part that they have in common.
    understated = 1 / np.maximum(1 - then.variance + 1 / then.rows, 0.5)
    pooling = need * is_residual
    freedoms = np.array([then.freedom, pooling * now.freedom, need * series.freedom])
    scales = np.array([understated * larger ** (1 - pooling), understated * larger, series.factor])
    return (freedoms * scales).sum(axis=0) / freedoms.sum(axis=0), freedoms.sum(axis=0)
