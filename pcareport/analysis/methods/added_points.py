"""Places further rows on stored principal coordinates, from their distances to the run's rows.

This is Gower's added point: a row of the run gets its own coordinates back, and the axes stay as they are.
"""

from functools import cached_property

import numpy as np
import pandas as pd

from pcareport.analysis.methods.distances import DistanceFit
from pcareport.analysis.methods.eigen.placing import PlacingModel
from pcareport.analysis.scoring.storing import describe_reading
from pcareport.arrays import Matrix, Vector
from pcareport.results import Results
from pcareport.spec import Spec
from pcareport.spec.methods.pcoa import options_of
from pcareport.stats.distances import distances_between, mean_squares

MOST_CELLS = 5_000_000
_ROWS_AT_ONCE = 512


def describe_anchors(spec: Spec, fit: DistanceFit, values: Matrix, eigenvalues: Vector) -> Results:
    """What placing needs, unless the data is too large to store once more."""
    if values.size > MOST_CELLS:
        return Results()
    data, ((_, coordinates),), kept = fit.data, fit.ordination.parts(), fit.ordination.kept
    weights = coordinates[:, :kept] / (2 * eigenvalues[:kept])
    row_tables = {
        "placing_rows": pd.DataFrame(values, data.labels, list(data.variables)),
        "placing_weights": pd.DataFrame(weights, data.labels, list(fit.ordination.names)).assign(
            mean_square=mean_squares(fit.pairs)
        ),
    }
    model = pd.DataFrame({"centre": 0.0, "scale": 1.0}, list(data.variables))
    return Results({"model": model}, row_tables) | describe_reading(spec, data.screened)


class AddedPoints(PlacingModel):
    @property
    def takes_counts(self) -> bool:  # type: ignore[override]
        return options_of(self.spec).compares_amounts

    @cached_property
    def score_weights(self) -> pd.DataFrame:
        """The variables have none: `_prepared` gives the places themselves."""
        axes = self.results.row_tables["placing_weights"].columns.drop("mean_square")
        return pd.DataFrame(np.eye(len(axes)), columns=axes)

    def _prepared(self, values: Matrix) -> Matrix:
        tables, name = self.results.row_tables, options_of(self.spec).distance
        anchors, table = np.ascontiguousarray(tables["placing_rows"], float), tables["placing_weights"]
        weights, usual = table[self.score_weights.columns].to_numpy(), table["mean_square"].to_numpy()
        parts = np.split(values, range(_ROWS_AT_ONCE, len(values), _ROWS_AT_ONCE))
        return np.vstack(
            [(usual - np.square(distances_between(part, anchors, name))) @ weights for part in parts]
        )
