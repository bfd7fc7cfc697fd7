"""Names for the shapes of arrays."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Vector = NDArray[np.float64]
Matrix = NDArray[np.float64]
Stack = NDArray[np.float64]
"""Vectors or matrices along leading axes, for one batched computation."""
Mask = NDArray[np.bool_]
Indices = NDArray[np.signedinteger[Any]]
