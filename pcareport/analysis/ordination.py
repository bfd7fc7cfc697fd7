"""What every method yields: the rows' places on a few axes."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np
import pandas as pd

from pcareport.arrays import Matrix, Vector


def axis_names(count: int, prefix: str = "PC") -> tuple[str, ...]:
    return tuple(f"{prefix}{number}" for number in range(1, count + 1))


@dataclass(frozen=True)
class Ordination:
    """The rows' places on the axes, in the order of the prepared data."""

    axes: tuple[str, ...]
    """Those of the coordinates, before any rotation."""
    parts: Callable[[], Iterator[tuple[slice, Matrix]]]
    """Gives the coordinates for one run of rows after another, since all may not fit in memory."""
    map_names: tuple[str, ...]
    """The axes that maps draw: the kept ones, and then any that a map needs beyond those."""
    kept: int
    to_map: Matrix
    """Coordinates times this are the places on the map's axes."""
    on_map: Matrix
    """Those places, for the rows that maps show."""
    is_constrained: bool = False
    """Whether the axes were chosen to fit other columns, so that tests on them would be circular."""

    @property
    def names(self) -> tuple[str, ...]:
        """The names of the kept axes."""
        return self.map_names[: self.kept]


def eigenvalue_table(eigenvalues: Vector, total: float, prefix: str) -> pd.DataFrame:
    shares = eigenvalues / total
    columns = {"eigenvalue": eigenvalues, "proportion": shares, "cumulative": np.minimum(shares.cumsum(), 1)}
    return pd.DataFrame(columns, index=list(axis_names(len(eigenvalues), prefix)))
