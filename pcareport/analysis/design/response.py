"""What a method hands to the tests of a design. Both forms cover the rows of its prepared data, in order."""

from dataclasses import dataclass

import numpy as np

from pcareport.analysis.prepare.rows import PreparedData
from pcareport.analysis.prepare.size_limits import check_fits_memory
from pcareport.arrays import Matrix, Vector


@dataclass(frozen=True)
class RowPoints:
    """Rows as points whose Euclidean distances the method analyses. They need not be centred."""

    values: Matrix
    masses: Vector | None = None
    """Sampling weights, or the row totals of a correspondence analysis, on any scale."""


@dataclass(frozen=True)
class RowDistances:
    pairs: Vector
    """The distance of each pair of rows, in the order of a matrix's upper triangle."""


Response = RowPoints | RowDistances


def standardized_points(data: PreparedData) -> RowPoints:
    """The rows of `Z`, with their sampling weights."""
    remedy = "Choose fewer rows or variables, or remove the design."
    check_fits_memory(data.rows, len(data.variables), "the test of a design", remedy, ("design",))
    z = np.concatenate(list(data.map(lambda rows: rows.z)))
    return RowPoints(z, data.weights if data.roles.weights else None)
