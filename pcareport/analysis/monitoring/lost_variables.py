"""Variables that the baseline had and that are now absent, empty or stuck, as a dead sensor leaves them."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from pcareport.analysis.monitoring.matching import Shared
from pcareport.analysis.monitoring.row_summary import summary_of
from pcareport.analysis.monitoring.usual import Usual
from pcareport.arrays import Mask
from pcareport.data.dataset import Observations
from pcareport.results import Notice, Results
from pcareport.stats.drift import LEVEL, share_p
from pcareport.stats.moments import ratio

_USUAL_TIES = 0.5
"""A sound variable, such as a rating, may well have one value in this share of its rows."""


def lost_variables(usual: Usual, analysed: Sequence[str], new: tuple[Observations, Mask] | None) -> Results:
    """Finds such variables. `new` has the data and which of its rows are new; a matrix has none."""
    then, names = usual.then, usual.then.tables["model"].index
    lost = Shared.of(names, analysed).went
    if new:
        dataset, is_new = new
        earlier = then.tables["descriptives"].loc[names]
        shared = Shared.of(names, dataset.variables)
        stuck = names[shared.then[~_varies(dataset, is_new)[shared.now]]].difference(lost, sort=False)
        # The rows of one unit may well agree.
        fresh = round(is_new.sum() / usual.unit_size)
        lost = [
            *_beyond_chance(earlier, lost, dataset.rows, 1),
            *_beyond_chance(earlier, list(stuck), fresh, 1 - _USUAL_TIES),
        ]
    return Results(notices=(Notice("alert", {"reason": "lost", "columns": lost}),) if lost else ())


def _varies(dataset: Observations, among: Mask) -> Mask:
    summary = summary_of(dataset, among)
    return summary.highest > summary.lowest if summary else np.ones(len(dataset.variables), bool)


def _beyond_chance(earlier: pd.DataFrame, names: list[str], rows: int, most_differing: float) -> list[str]:
    """The variables that chance cannot have kept constant. A rare species may well be absent."""
    table = earlier.loc[names]
    nearer_end = np.minimum(table["mean"] - table["min"], table["max"] - table["mean"])
    squares = ratio(np.asarray(nearer_end), table["sd"].to_numpy()) ** 2
    # By Cantelli's inequality, at least this share of the values differs from the lowest or the highest.
    differing = np.minimum(squares / (1 + squares), most_differing)
    return [
        name
        for name, share, count in zip(names, differing, table["n"], strict=True)
        if share_p((0, rows), (int(share * count), count)) < LEVEL / len(earlier)
    ]
