"""The results of a batch that cannot be analysed: the alert, its cause, and what the baseline sees."""

from contextlib import suppress
from dataclasses import replace

from pcareport.analysis.monitoring.baseline import Baseline, baseline_copy
from pcareport.analysis.monitoring.batch import Batch
from pcareport.analysis.monitoring.matching import Shared
from pcareport.analysis.monitoring.new_rows import Followed
from pcareport.data.dataset import Observations
from pcareport.errors import RefusedError
from pcareport.results import Notice, Results, check_declared
from pcareport.spec import Spec
from pcareport.workers.threads import serial_algebra


def report_refusal(
    spec: Spec, dataset: Observations | None, baseline: Baseline, error: RefusedError, name: str
) -> Results:
    """`dataset` is None if no rows could be read. `name` serves if the rows give the batch none."""
    batch, followed, then = Batch.of(spec, dataset, baseline), Followed(Results()), baseline.results
    values = {"refused": True, "refusal": list(map(str, error.problems)), "rows": 0, "components": 0}
    values["variables"] = len(dataset.variables) if dataset else 0
    if dataset:
        values["rows_read"] = dataset.rows
        if "held_out_rows" in then.values and _has_most_variables(dataset, then):
            with suppress(RefusedError), serial_algebra():
                followed = batch.follow(dataset.variables)
    if (drift := followed.results.tables.get("variable_drift")) is not None:
        earlier, shared = (
            then.tables["descriptives"],
            Shared.of(then.tables["descriptives"].index, drift.index),
        )
        gaps = (earlier["missing"] / (earlier["missing"] + earlier["n"])).iloc[shared.then]
        drift["missing_then"] = gaps.set_axis(drift.index[shared.now])
    results = Results(values=values, notices=(Notice("alert", {"reason": "refused"}),))
    results = batch.concluded(results | baseline_copy(baseline) | followed.results, followed, name)
    if dataset:
        keys = results.row_tables["row_keys"].set_axis(dataset.blocks.labels)
        results = replace(results, row_tables={**results.row_tables, "row_keys": keys})
    check_declared(results)
    return results


def _has_most_variables(dataset: Observations, then: Results) -> bool:
    names = then.tables["model"].index
    return len(Shared.of(names, dataset.variables).now) >= max(len(names) / 2, then.values["components"])
