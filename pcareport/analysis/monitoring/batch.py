"""A batch's rows against the baseline. This needs no analysis of the batch, so it serves a bad one too."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self, get_args

import numpy as np
import pandas as pd

from pcareport.analysis.monitoring.baseline import Baseline
from pcareport.analysis.monitoring.batch_name import batch_name, files_of
from pcareport.analysis.monitoring.lost_variables import lost_variables
from pcareport.analysis.monitoring.memory import unit_size
from pcareport.analysis.monitoring.new_rows import Followed, follow_new_rows
from pcareport.analysis.monitoring.row_identity import find_new_rows
from pcareport.analysis.monitoring.row_keys import row_keys
from pcareport.analysis.monitoring.series import BatchSeries
from pcareport.analysis.monitoring.usual import Usual
from pcareport.analysis.scoring.stored_model import StoredModel
from pcareport.arrays import Mask
from pcareport.data.dataset import Observations
from pcareport.results import ROWS_NAMED, Notice, Results
from pcareport.spec import Spec
from pcareport.spec.monitor import Alert, alerts_of
from pcareport.stats.units import Units


@dataclass(frozen=True)
class Batch:
    spec: Spec
    dataset: Observations | None
    """None for a matrix, and for files that cannot be read."""
    baseline: Baseline
    is_new: Mask
    found: Results
    """The rows' keys, and what they and the reading of the cells have shown."""

    @classmethod
    def of(cls, spec: Spec, dataset: Observations | None, baseline: Baseline) -> Self:
        if dataset is None:
            return cls(spec, None, baseline, np.zeros(0, bool), Results())
        keys = row_keys(dataset)
        rows = find_new_rows(spec, dataset, keys, baseline)
        table = pd.DataFrame({"key": keys, "new": rows.is_new})
        found = Results(row_tables={"row_keys": table}) | rows.results
        return cls(
            spec, dataset, baseline, rows.is_new, _unreadable(dataset, rows.is_new, found, baseline) | found
        )

    @cached_property
    def usual(self) -> Usual:
        smallest = self.spec.monitor.smallest_change if self.spec.monitor else None
        return self._series.usual(self.baseline.results, self._unit_size, smallest)

    def follow(self, analysed: Sequence[str]) -> Followed:
        """`analysed` are the variables that the run has not lost."""
        if self.dataset is None:
            return Followed(lost_variables(self.usual, analysed, None) | Results(values={"new_rows": 0}))
        model = StoredModel(self.spec, self.baseline.results)
        followed = follow_new_rows(model, self.dataset, self.is_new, self.usual)
        lost = lost_variables(self.usual, analysed, (self.dataset, self.is_new))
        return replace(followed, results=lost | followed.results)

    def concluded(self, results: Results, followed: Followed, name: str = "") -> Results:
        """With the alerts that the notices tell of, and with this batch added to the series."""
        results = results | self.found
        alerts = alerts_in(results)
        notices = sorted(results.notices, key=lambda notice: not alerts_of(notice.code, notice.details))
        name, series = self.name or name, self._series
        if is_batch := bool(self.is_new.any() or "bad_batch" in alerts):
            line = {"name": name, "rows": results.values.get("new_rows", 0), "alerts": " ".join(alerts)}
            series = series.with_batch(
                line | {"rows_per_unit": self._unit_size, **followed.figures}, followed.means
            )
        told = Results(values={"alerts": alerts, "batch": is_batch}, provenance={"batch": name})
        has_rows = not self.spec.dataset.is_matrix
        return replace(results, notices=tuple(notices)) | told | (series.results if has_rows else Results())

    @cached_property
    def _series(self) -> BatchSeries:
        then = self.baseline.results
        return self.baseline.series.begun_by(then, then.provenance.get("batch") or files_of(then.provenance))

    @cached_property
    def _unit_size(self) -> float:
        if not (self.dataset and self.dataset.roles.unit and self.is_new.any()):
            return 1.0
        return unit_size(Units.of(self.dataset.blocks.extras[self.dataset.roles.unit][self.is_new]))

    @property
    def name(self) -> str:
        repeated = self.baseline.repeated
        if repeated and repeated.values.get("batch") and "batches" in repeated.row_tables:
            return str(repeated.row_tables["batches"]["name"].iloc[-1])
        previous = self.baseline.previous or self.baseline.results
        known = previous.provenance.get("sources", ())
        return batch_name(self.dataset, known, self.is_new) if self.dataset else ""


def alerts_in(results: Results) -> list[str]:
    """The alerts that the notices tell of."""
    raised = {alert for notice in results.notices for alert in alerts_of(notice.code, notice.details)}
    return [alert for alert in get_args(Alert) if alert in raised]


def _unreadable(dataset: Observations, is_new: Mask, found: Results, baseline: Baseline) -> Results:
    """An alert for the cells without a number. Those in old rows have had theirs."""
    if repeated := baseline.repeated:
        told = (each for each in repeated.notices if each.details.get("reason") == "unreadable")
        tables = {name: table for name, table in repeated.row_tables.items() if name == "unreadable_cells"}
        return Results(row_tables=tables, notices=tuple(each for each in told if each.code == "alert"))
    if (cells := dataset.unreadable) is None:
        return Results()
    labels = dataset.blocks.labels[cells["row"].to_numpy()].astype("str")
    changed = found.row_tables.get("changed_rows", pd.DataFrame()).index
    table = cells[["column", "text"]].set_axis(labels)[is_new[cells["row"].to_numpy()] | labels.isin(changed)]
    if table.empty:
        return Results()
    rows = table.index.unique()
    details = {"cells": len(table), "columns": list(table["column"].unique()), "rows": len(rows)}
    notice = Notice("alert", {"reason": "unreadable", **details, "row_labels": list(rows[:ROWS_NAMED])})
    return Results(row_tables={"unreadable_cells": table}, notices=(notice,))
