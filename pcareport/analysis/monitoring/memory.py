"""How far a run's rows depend on each other. Any run may become a baseline, so each one looks."""

from dataclasses import asdict

import numpy as np
import pandas as pd

from pcareport.analysis.components import Components
from pcareport.analysis.monitoring.baseline import EarlierRows
from pcareport.analysis.prepare.standardized import Standardized
from pcareport.analysis.scoring.projection import subspace_of
from pcareport.analysis.scoring.stored_model import StoredModel
from pcareport.arrays import Matrix
from pcareport.results import Results
from pcareport.spec import Spec
from pcareport.stats.memory import Memory
from pcareport.stats.subspace import Subspace
from pcareport.stats.units import Units

_MOST_ROWS = 2_000
_MOST_CELLS = 500_000
_FEWEST_ROWS = 200


def describe_memory(data: Standardized, components: Components) -> Results:
    """From the last rows used, or the rows of the last units."""
    among = np.argsort(data.units.codes, kind="stable") if data.units else np.arange(data.rows)
    among = np.sort(among[-_most_rows(len(data.variables)) :])
    weights = pd.DataFrame(components.score_weights, list(data.variables), list(components.names))
    units = data.units.among(among) if data.units else None
    found = _memory(data.gather(among).z, subspace_of(data, components), weights, units)
    return found | Results(values={"rows_per_unit": unit_size(data.units) if data.units else 1.0})


def with_memory(spec: Spec, then: Results, stored: EarlierRows) -> Results:
    """A baseline of the first release has not looked for memory. Its copy of the data shows that too."""
    if "rows_per_unit" in then.values or "held_out_rows" not in then.values:
        return then
    model, count = StoredModel(spec, then), then.values["rows_read"]
    rows = stored.values(np.arange(count)[-_most_rows(len(model.inputs)) :])
    if rows is None or not model.inputs.isin(rows.columns).all():
        return then
    z = model.score(rows[model.inputs].to_numpy(float)).z
    found = _memory(z, model.subspace, model.score_weights, None) if len(z) else Results()
    return then | found | Results(values={"rows_per_unit": 1.0})


def _most_rows(variables: int) -> int:
    return int(np.clip(_MOST_CELLS // variables, _FEWEST_ROWS, _MOST_ROWS))


def _memory(z: Matrix, subspace: Subspace, weights: pd.DataFrame, units: Units | None) -> Results:
    """Independent rows need no table."""
    columns = np.hstack([z, subspace.residuals(z), z @ weights.to_numpy(float)])
    memory = Memory.of(columns, units, is_ordered=not _is_sorted(z))
    if not (units or memory.share.any()):
        return Results()
    names = {"variable": weights.index, "residual": weights.index, "component": weights.columns}
    kinds = [kind for kind, own in names.items() for _ in own]
    index = [name for own in names.values() for name in own]
    return Results({"memory": pd.DataFrame({"of": kinds, **asdict(memory)}, index)})


def unit_size(units: Units) -> float:
    """How many rows the unit of a typical row has."""
    return float(units.sizes @ units.sizes / units.sizes.sum())


def _is_sorted(z: Matrix) -> bool:
    """Whether a variable has put the rows in their order, which then says nothing about time."""
    steps = np.diff(z, axis=0)
    rising, falling = (steps > 0).sum(axis=0), (steps < 0).sum(axis=0)
    return bool(((np.minimum(rising, falling) == 0) & (rising + falling > 2)).any())
