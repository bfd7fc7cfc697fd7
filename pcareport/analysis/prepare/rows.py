"""The rows that a method analyses, and passes over them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from pcareport.analysis.prepare.screened import Screened
from pcareport.arrays import Indices, Matrix, Vector
from pcareport.data.blocks import RowBlock
from pcareport.data.dataset import Roles
from pcareport.spec import Spec
from pcareport.stats.conventions import random_stream
from pcareport.stats.steps import Chain
from pcareport.stats.units import Units
from pcareport.workers.task import Task, as_it_is

T = TypeVar("T")

MOST_MAPPED_ROWS = 5_000


@dataclass(frozen=True)
class Rows:
    """Prepared rows, in the data's order. Read-only, since the same arrays may serve every pass."""

    labels: pd.Index
    """May repeat, so rows are matched by position."""
    raw: Matrix
    """The variables used as they were read, NaN for missing."""
    values: Matrix
    """The same after the transform, with gaps filled."""
    z: Matrix
    """`values` (or their ranks, under Spearman), centred and scaled as the method needs them."""
    weights: Vector
    """Positive, with mean 1 over all rows used; all 1 without a weights column."""
    extras: pd.DataFrame
    """The columns in `Roles`, by position. They may have gaps."""

    def __len__(self) -> int:
        return len(self.labels)

    def with_gaps(self) -> Matrix:
        """`values` before their gaps were filled."""
        gaps = np.isnan(self.raw)
        return np.where(gaps, np.nan, self.values) if gaps.any() else self.values

    @staticmethod
    def join(parts: Sequence["Rows"]) -> "Rows":
        if len(parts) == 1:
            return parts[0]
        return Rows(
            labels=parts[0].labels.append([part.labels for part in parts[1:]]),
            raw=np.concatenate([part.raw for part in parts]),
            values=np.concatenate([part.values for part in parts]),
            z=np.concatenate([part.z for part in parts]),
            weights=np.concatenate([part.weights for part in parts]),
            extras=pd.concat([part.extras for part in parts], ignore_index=True),
        )


def sample_positions(rows: int, most: int, seed: int) -> Indices:
    """At most `most` of the positions below `rows`, ascending."""
    if rows <= most:
        return np.arange(rows)
    return np.sort(random_stream(seed, "sample").choice(rows, most, replace=False))


@dataclass(frozen=True, kw_only=True)
class PreparedData:
    """The rows used, after the transform."""

    inputs: tuple[str, ...]
    """The variables that remain after the transform."""
    used: Indices
    """Which of them are analysed."""
    rows: int
    """How many are used, or the sample size behind a given matrix."""
    seed: int
    source: Screened | None = None
    """None for a given matrix."""

    @property
    def has_rows(self) -> bool:
        return self.source is not None

    @property
    def screened(self) -> Screened:
        """The screened rows. Like the labels, weights and passes, they exist only if `has_rows`."""
        assert self.source
        return self.source

    @cached_property
    def variables(self) -> tuple[str, ...]:
        return tuple(self.inputs[at] for at in self.used)

    @property
    def roles(self) -> Roles:
        return self.source.dataset.roles if self.source else Roles()

    @cached_property
    def labels(self) -> pd.Index:
        read = self.screened.dataset.blocks.labels
        return read if self.rows == len(read) else read[self.screened.positions]

    @property
    def weights(self) -> Vector:
        return self.screened.weights

    @property
    def extras(self) -> pd.DataFrame:
        return self.screened.extras

    @cached_property
    def units(self) -> Units | None:
        """The experimental units of the rows used; None if no two rows share one."""
        units = Units.of(self.extras[self.roles.unit]) if self.roles.unit else None
        return units if units and units.repeat else None

    def units_for(self, *tested: str) -> Units | None:
        """The units for a test of these columns."""
        units = self.units
        for name in tested:
            units = units and units.for_testing(pd.factorize(self.extras[name])[0])
        return units

    @property
    def gaps(self) -> Indices:
        """How many of each variable's values are missing."""
        return self.screened.gaps[self.used]

    def sizes(self, spec: Spec) -> dict[str, Any]:
        """The values that say how much data was analysed, and what became of its gaps."""
        has_gaps = self.has_rows and self.screened.met_gaps
        missing = (spec.dataset.missing or "listwise") if has_gaps else "none"
        return {"rows": self.rows, "variables": len(self.variables), "missing": missing}

    def map(
        self, work: Callable[..., T], positions: Indices | None = None, *per_row: NDArray[Any]
    ) -> Iterator[T]:
        """A pass over the rows used, or over those at these ascending positions.

        `work` gets each block's `Rows`, and its part of the arrays `per_row`. It may run on another
        machine, so it must not hold this data.
        """
        screened = self.screened
        used = slice(None) if len(self.used) == len(self.inputs) else self.used
        read = used if len(self.inputs) == len(screened.dataset.variables) else screened.kept[used]

        def tasks() -> Iterator[Task[T]]:
            for span, block, weights in screened.tasks(positions):
                scale = self._scaling(span if positions is None else positions[span])
                rows = Task(_prepared_rows, block, weights, screened.transform, scale, (read, used))
                yield Task(work, rows, *(each[span] for each in per_row))

        return screened.dataset.blocks.workers.run(tasks())

    def _scaling(self, rows: Indices | slice) -> "Scaling":
        return _unscaled

    def sample(self, most: int) -> Rows:
        """All rows at once, or a seeded sample where there are more than `most`."""
        return self.gather(sample_positions(self.rows, most, self.seed))

    def gather(self, positions: Indices) -> Rows:
        """The rows at these ascending positions, all at once."""
        return Rows.join(list(self.map(as_it_is, positions)))

    @cached_property
    def map_positions(self) -> Indices:
        """Which of the rows used the maps show."""
        return sample_positions(self.rows, MOST_MAPPED_ROWS, self.seed)

    @cached_property
    def map_rows(self) -> Rows:
        return self.gather(self.map_positions)


Scaling = Callable[[Matrix], tuple[Matrix, Matrix]]
"""Turns transformed values into `Rows.values` and `Rows.z`."""


def _unscaled(values: Matrix) -> tuple[Matrix, Matrix]:
    return values, values


def _prepared_rows(
    block: RowBlock, weights: Vector, transform: Chain, scale: Scaling, columns: tuple[Indices | slice, ...]
) -> Rows:
    """`columns` has the variables used among those read, and among those that the transform gives."""
    read, used = columns
    values, z = scale(transform(block.values))
    return Rows(block.labels, block.values[:, read], values[:, used], z[:, used], weights, block.extras)
