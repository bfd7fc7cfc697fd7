"""Principal components of other rows or weights than the data's own."""

import numpy as np

from pcareport.analysis.refitting import Refit
from pcareport.stats.decomposition import RANK_TOLERANCE, Scatter, first_axes


def refit(scatter: Scatter, count: int) -> Refit:
    if scatter.matrix.ndim > 2:
        # Resamples are many and need few digits, so they share one call.
        values, vectors = scatter.leading(count)
        is_real = values[..., None, :count] > RANK_TOLERANCE * values[..., None, :1]
        return Refit(values, vectors * is_real)
    values, vectors = first_axes(scatter, count)
    beyond_rank = max(0, count - len(values))
    return Refit(np.pad(values, (0, beyond_rank)), np.pad(vectors, ((0, 0), (0, beyond_rank))))
