"""How two stored runs differ in settings, rows and results."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from pcareport.analysis.aligning.changes import compare_maps
from pcareport.analysis.monitoring.baseline import Baseline, compare_runs
from pcareport.analysis.monitoring.history import changed_cells, explained_rows, history_table, match_rows
from pcareport.finished_run import Run, place_of
from pcareport.results import Results, Tables
from pcareport.run_views import RunNotice, RunTables, RunValues
from pcareport.spec import Spec
from pcareport.store.archive import Stored, located
from pcareport.store.provenance import changed_settings
from pcareport.store.runs import notice_record, read_results, read_spec
from pcareport.store.stored_rows import StoredRows
from pcareport.text import fold

# An archive's paths lead into the folder that it is unpacked to.
_PLACES = (
    *("output.path", "dataset.path", "dataset.join.path", "report.templates", "report.figures.style"),
    *("monitor.baseline", "compare.loadings"),
)
_WORDINGS = ("dataset.labels", "report.notes")
_HEADLINE = (
    *("rows", "variables", "components", "stress", "gradient_length", "kmo", "rmsr", "flagged_rows"),
    "regression_verdict",
)

_Pairs = Mapping[str, tuple[Any, Any]]


@dataclass(frozen=True)
class RowChanges:
    new: int
    changed: int
    removed: int
    table: pd.DataFrame
    """The changed and the removed rows, by label."""


@dataclass(frozen=True)
class RunDifference:
    """From one run to another. Each pair holds the earlier value and the later one."""

    ids: tuple[str, str]
    has_same_data: bool
    settings: _Pairs
    """Those that differ, by dotted key."""
    versions: _Pairs
    """Those that differ, by library."""
    headline: _Pairs
    """The sizes and main figures of both, whether they differ or not."""
    rows: RowChanges | None
    tables: RunTables
    """`drift` and `variable_drift` for components; `axis_drift` and the moves of points for ordinations."""
    values: RunValues
    notices: list[RunNotice]
    remarks: list[str]
    """Why the rows or the axes were not compared."""
    axis_word: str


def diff(then: Run | str | Path, now: Run | str | Path) -> RunDifference:
    """Compares two stored runs: run folders, archives, or the latest runs of output folders."""
    with located(place_of(then)) as first, located(place_of(now)) as second:
        old, new = (read_results(run.folder, _is_needed) for run in (first, second))
        old_spec, spec = read_spec(first.folder), read_spec(second.folder)
        rows, of_rows = _rows(first, old, second, new)
    compared, of_axes = _axes(old_spec, old, spec, new)
    versions = {
        name: (was, new.provenance["versions"].get(name)) for name, was in old.provenance["versions"].items()
    }
    headline = {name: (old.values.get(name), new.values.get(name)) for name in _HEADLINE}
    return RunDifference(
        ids=(first.id, second.id),
        has_same_data=old.provenance["data_sha256"] == new.provenance["data_sha256"],
        settings=changed_settings(old_spec, spec, *_PLACES, *_WORDINGS),
        versions={name: pair for name, pair in versions.items() if pair[0] != pair[1]},
        headline={name: pair for name, pair in headline.items() if pair != (None, None)},
        rows=rows,
        tables=RunTables(compared, None),
        values=RunValues(compared.values),
        notices=[RunNotice(notice_record(notice, spec)) for notice in compared.notices],
        remarks=[remark for remark in (of_rows, of_axes) if remark],
        axis_word=spec.axis_words[0],
    )


def _is_needed(table: str, per_row: bool) -> bool:
    return not per_row or table in ("row_map", "row_keys")


def _rows(first: Stored, old: Results, second: Stored, new: Results) -> tuple[RowChanges | None, str]:
    """With the reason, if there are none although both runs know their rows."""
    if "row_keys" not in old.row_tables or "row_keys" not in new.row_tables:
        return None, ""
    if _columns(old) != _columns(new) and not (old.is_refused or new.is_refused):
        return None, "The rows are not compared, since the runs have read other variables."
    earlier, later = StoredRows(first), StoredRows(second)
    if (labels := earlier.labels()) is None or (new_labels := later.labels()) is None:
        return None, ""
    keys = [each.row_tables["row_keys"]["key"].to_numpy(np.uint64) for each in (old, new)]
    matched, cells = match_rows(keys[0], labels, keys[1], new_labels), None
    changed, removed = len(matched.changed), len(matched.removed)
    if changed + removed == len(labels):
        return None, "No row of the earlier run is found unchanged."
    if changed:
        some = explained_rows(matched, old.values["variables"])
        before, after = earlier.values(matched.changed[some]), later.values(matched.changed_now[some])
        cells = None if before is None or after is None else changed_cells(before, after)
    return RowChanges(int(matched.is_new.sum()), changed, removed, history_table(matched, labels, cells)), ""


def _columns(results: Results) -> set[str]:
    return set(map(fold, Baseline("", results).variables_read))


def _axes(old_spec: Spec, old: Results, spec: Spec, new: Results) -> tuple[Results, str]:
    """With the reason, if the comparison is empty."""
    if old.is_refused or new.is_refused:
        return Results(), "The axes are not compared, since one of the batches could not be analysed."
    if old_spec.alignment and spec.alignment:
        # Each method places the variables in its own way.
        is_alike = old_spec.method.name == spec.method.name
        return compare_maps(spec, old if is_alike else replace(old, tables={}), new), ""
    if not (old_spec.alignment or spec.alignment) and Tables.model in old.tables.keys() & new.tables.keys():
        return compare_runs(old, new), ""
    return Results(), "The axes are not compared, since the two methods have too little in common."
