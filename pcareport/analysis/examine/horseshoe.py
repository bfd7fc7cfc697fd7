"""Whether several axes are only the bends of one long gradient in counts or covers."""

import numpy as np
import pandas as pd

from pcareport.analysis.ordination import Ordination
from pcareport.analysis.prepare.rows import PreparedData
from pcareport.arrays import Matrix
from pcareport.results import Notice, Results
from pcareport.stats.detrending import gradient_length, second_gradient
from pcareport.stats.gradient import evenly_spaced, main_gradient, shares_along
from pcareport.stats.ranks import FEWEST_AVERAGED

_FEWEST_ROWS = 12
_FEWEST_ZEROS = 0.1
_MOST_OVERLAP = 0.25
_WIDEST_GAP = 0.3
# Two axes that follow the gradient this closely prove the horseshoe. Later bends are noisier.
_CLEAR_BEND, _BEND = 0.8, 0.6
# A looser bend counts too, if detrending leaves no second gradient that the axis could stand for.
_LOOSE_BEND, _WEAK_SECOND = 0.7, 0.3
_STRETCHES = {"start": 0, "middle": 0.5, "end": 1}
_STRETCHES_IN_ALL = 5


def find_horseshoe(
    data: PreparedData, ordination: Ordination, unrotated: Matrix, shape: str = "horseshoe"
) -> Results:
    """Looks for an arch in `unrotated`, the mapped rows' coordinates before any rotation.

    `shape` is what the notice calls it.
    """
    rows = data.map_rows
    if not ordination.kept or np.nanmin(rows.raw) < 0 or (rows.raw == 0).mean() < _FEWEST_ZEROS:
        return Results()
    usable = np.flatnonzero((rows.raw > 0).any(axis=1))
    chosen = usable[evenly_spaced(len(usable))]
    counts = np.nan_to_num(rows.raw[chosen])
    gradient = main_gradient(counts) if len(chosen) >= _FEWEST_ROWS else None
    if gradient is None or gradient.overlap > _MOST_OVERLAP or gradient.widest_gap > _WIDEST_GAP:
        return Results()
    count = max(2, ordination.kept)
    closest = np.sort(shares_along(gradient.places, unrotated[chosen, :count]))[::-1]
    second = closest[1] if len(closest) > 1 else 0
    if second < _CLEAR_BEND and (second < _LOOSE_BEND or second_gradient(np.sqrt(counts)) >= _WEAK_SECOND):
        return Results()

    scores = ordination.on_map[chosen, :count]
    shares = shares_along(gradient.places, scores)
    bends = np.flatnonzero(shares >= min(_BEND, np.sort(shares)[-2]))
    rises = (gradient.places - 0.5) @ scores[:, bends[0]] > 0
    places = gradient.places if rises else 1 - gradient.places
    profiles = counts / counts.sum(axis=1, keepdims=True)
    length = max(FEWEST_AVERAGED, len(places) // _STRETCHES_IN_ALL)
    stretches = {
        name: profiles[np.argsort(np.abs(places - centre), kind="stable")[:length]].mean(axis=0)
        for name, centre in _STRETCHES.items()
    }
    stretches["overall"] = profiles.mean(axis=0)
    values = {"gradient_overlap": gradient.overlap}
    details: dict[str, object] = {"components": [ordination.map_names[at] for at in bends]}
    if (turnover := gradient_length(counts)) is not None:
        values["gradient_length"] = turnover
        details |= {"reason": shape, "length": turnover}
    return Results(
        {"gradient": pd.DataFrame(stretches, list(data.variables))},
        {"gradient_places": pd.DataFrame({"place": places}, rows.labels[chosen])},
        values,
        (Notice("horseshoe", details),),
    )
