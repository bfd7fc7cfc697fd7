"""A run against its baseline: which rows are new, what has changed, and which alerts that raises."""

import numpy as np
import pandas as pd

from pcareport.analysis.components import Components
from pcareport.analysis.monitoring.baseline import (
    Baseline,
    baseline_copy,
    compare_runs,
    still_read,
    without_drift,
)
from pcareport.analysis.monitoring.batch import Batch
from pcareport.analysis.monitoring.matching import Shared, aligned
from pcareport.analysis.monitoring.memory import describe_memory
from pcareport.analysis.monitoring.row_keys import row_keys
from pcareport.analysis.monitoring.structure import compare_structure
from pcareport.analysis.prepare.standardized import Standardized
from pcareport.analysis.scoring.stored_steps import passed_over
from pcareport.errors import refuse
from pcareport.progress import Progress
from pcareport.results import Results
from pcareport.spec import Spec

_KEY = ("monitor", "baseline")
_REMEDY = "Check the data, or start afresh with 'baseline: none' and then name that run as the baseline."


def follow_baseline(spec: Spec, data: Standardized, components: Components, baseline: Baseline) -> Components:
    """Gives the components the baseline's identity, unless the data cannot be compared with it."""
    then = baseline.results
    if data.has_rows and "held_out_rows" not in then.values:
        raise refuse(f"run {baseline.id} has no model for new rows. Name another baseline.", key=_KEY)
    if data.has_rows and "descriptives" not in then.tables:
        found = f"the archive of run {baseline.id} lacks the variables' figures, which would give a row away"
        raise refuse(f"{found}. Name the run itself, or its whole archive.", key=_KEY)
    shared = Shared.of(then.tables["model"].index, data.variables)
    dropped = set(data.screened.dataset.variables) - set(data.inputs) if data.has_rows else set()
    fewest = max(2, then.values["components"], (then.values["variables"] + 1) // 2)
    still_read(then, data.variables, sorted(dropped)).require(fewest, _REMEDY, ("dataset",))
    return aligned(components, then, shared, general_first=spec.rotation.method == "bifactor")


def monitor(
    spec: Spec,
    data: Standardized,
    components: Components,
    now: Results,
    baseline: Baseline | None,
    progress: Progress,
) -> Results:
    screened = data.source
    results = describe_memory(data, components) if screened else Results()
    if baseline is None:
        keys = {"row_keys": pd.DataFrame({"key": row_keys(screened.dataset)})} if screened else {}
        return results | Results(row_tables=keys, values={"alerts": []} if spec.monitor else {})

    progress("Comparing with the baseline")
    batch = Batch.of(spec, screened.dataset if screened else None, baseline)
    new = np.flatnonzero(batch.is_new[screened.positions]) if screened else np.empty(0, np.intp)
    then, now = baseline.results, now | results
    followed = batch.follow([*now.tables["model"].index, *passed_over(now)])
    structure = compare_structure(batch.usual, now, data, components, new, followed.between, progress)
    parts = [compare_runs(then, now), structure, followed.results]
    results |= baseline_copy(baseline)
    for part in (*parts[1:], parts[0]):
        results |= without_drift(part)
    return batch.concluded(results | Results(_joined(results, parts)), followed)


def _joined(results: Results, parts: list[Results]) -> dict[str, pd.DataFrame]:
    """The two tables to which several parts contribute."""
    first, *others = (part.tables["variable_drift"] for part in parts if "variable_drift" in part.tables)
    for other in others:
        flags = other.select_dtypes(bool).reindex(first.index, fill_value=False)
        first = first.join(other).assign(**{name: flags[name] for name in flags.columns})
    drift = parts[0].tables["drift"].copy()
    shifts = results.tables.get("component_shift", pd.DataFrame({"shift": []}))["shift"]
    drift.insert(1, "shift", shifts.reindex(drift["baseline"]).to_numpy(float))
    return {"drift": drift, "variable_drift": first}
