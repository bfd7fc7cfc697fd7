"""Names for the shapes of arrays. Blocks of rows are column-major throughout."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Vector = NDArray[np.float64]
Matrix = NDArray[np.float64]
Stack = NDArray[np.float64]
"""Vectors or matrices along leading axes, for one batched computation."""
Mask = NDArray[np.bool_]
Indices = NDArray[np.signedinteger[Any]]


def take_rows(values: Matrix, rows: Indices) -> Matrix:
    """Column by column, which for column-major values is several times faster than indexing."""
    return values.T.take(rows, axis=1).T
