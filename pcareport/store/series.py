"""Which earlier runs a new one is compared with."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import dropwhile
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pcareport.errors import RefusedError, refuse
from pcareport.spec import Spec
from pcareport.spec.monitor import RUN_ID
from pcareport.store.archive import Stored, located
from pcareport.store.continuity import as_formerly
from pcareport.store.history import RunEntry
from pcareport.store.provenance import OUTSIDE_ANALYSIS, changed_settings, is_under
from pcareport.store.runs import read_record, read_results, read_spec

if TYPE_CHECKING:
    from pcareport.analysis.monitoring.baseline import Baseline
    from pcareport.analysis.monitoring.series import BatchSeries

_KEY = ("monitor", "baseline")
_BASELINE_ROWS = ("row_keys", "row_map", "baseline_row_map")
_KNOWN_ROWS = ("row_keys", "descriptives", "transform_model")
_PASSED_ON = ("changed_rows", "unreadable_cells", "batches", "batch_means")
# Other settings only say where the data is or add to the report, and may differ from a named baseline's.
_MODEL_KEYS = (
    "method",
    "standardization",
    "components",
    "rotation",
    "regression",
    "dataset.missing",
    "dataset.weights",
)


@dataclass(frozen=True)
class _Place:
    path: Path
    copied_id: str | None = None
    """Set if the baseline itself is gone, and this run holds a copy of its model."""


@dataclass(frozen=True)
class RunSeries:
    """A new run among the earlier ones of its output folder, which come oldest first."""

    spec: Spec
    earlier: Sequence[RunEntry]
    provenance: Mapping[str, Any]

    @cached_property
    def runs(self) -> list[RunEntry]:
        """The earlier runs that have the same analysis settings."""
        return [run for run in self.earlier if run.series == self.provenance["series"]]

    @property
    def on_other_data(self) -> list[RunEntry]:
        return [run for run in self.runs if run.data != self.provenance["data_sha256"]]

    def earlier_sources(self) -> list[dict[str, str]]:
        """The files of the last run on other data."""
        for run in reversed(self.on_other_data):
            with suppress(RefusedError):
                return list(read_record(run.folder)["provenance"]["sources"])
        return []

    def baseline_id(self) -> str | None:
        if (place := self._place()) is None:
            return None
        with located(place.path) as stored:
            return place.copied_id or stored.id

    def baseline(self) -> "Baseline | None":
        if (place := self._place()) is None:
            return None
        from pcareport.analysis.monitoring.baseline import Baseline, stored_baseline
        from pcareport.analysis.monitoring.memory import with_memory
        from pcareport.store.stored_rows import StoredRows

        try:
            with located(place.path) as stored:
                _check_compatible(read_spec(stored.folder), self.spec, stored)
                results = read_results(
                    stored.folder, lambda name, per_row: not per_row or name in _BASELINE_ROWS
                )
                results = results if place.copied_id else with_memory(self.spec, results, StoredRows(stored))
        except RefusedError as error:
            raise refuse(f"cannot use the baseline: {error}", key=_KEY) from None
        if results.is_refused and not place.copied_id:
            raise refuse(f"run {stored.id} could not analyse its batch. Name another baseline.", key=_KEY)
        copy = stored_baseline(results) if place.copied_id else None
        return self._with_previous(Baseline(place.copied_id or stored.id, copy.results if copy else results))

    def _with_previous(self, baseline: "Baseline") -> "Baseline":
        """With the rows that are not new and the batches so far, from the last runs that can be read.

        A run on the same data passes on what it was compared with, so that running a faulty batch once more
        does not clear its alerts.
        """
        from pcareport.analysis.monitoring.baseline import stored_baseline
        from pcareport.store.stored_rows import StoredRows

        baseline = replace(baseline, series=self._batches(baseline.id))
        for run in reversed(self.runs):
            is_same = run.data == self.provenance["data_sha256"]
            # The rows of a file that came cut off must not count as new once it is whole again.
            is_cut = run.is_refused and "history_changed" in run.alerts and not is_same
            if (is_same and not run.baseline) or is_cut or "rows_read" not in run.numbers:
                continue
            with suppress(RefusedError):
                keys = read_results(run.folder, lambda name, _: name in (*_KNOWN_ROWS, *_PASSED_ON))
                if not is_same:
                    return replace(
                        baseline, previous=keys, earlier_rows=StoredRows(Stored(run.id, run.folder))
                    )
                if compared := stored_baseline(keys):
                    return replace(baseline, previous=compared.previous, repeated=keys)
        return baseline

    def _batches(self, baseline: str) -> "BatchSeries":
        from pcareport.analysis.monitoring.series import BatchSeries

        compared = [run for run in reversed(self.runs) if run.baseline]
        # A file that is restored after it came damaged brings no further batch.
        since = list(dropwhile(lambda run: run.is_refused, compared))
        is_restored = since and since[0].data == self.provenance["data_sha256"]
        for run in since if is_restored else compared:
            with suppress(RefusedError):
                results = read_results(run.folder, lambda name, _: name in ("batches", "batch_means"))
                is_same = run.data == self.provenance["data_sha256"]
                series = BatchSeries.before(results) if is_same else BatchSeries.of(results)
                # Mean ranks hold only among the rows of one baseline.
                is_ranked = self.spec.standardization.correlation == "spearman"
                return BatchSeries(series.batches) if is_ranked and run.baseline != baseline else series
        return BatchSeries()

    def is_fault_of_data(self, error: RefusedError) -> bool:
        """Whether the settings at fault have served the previous run, so that the batch is to blame."""
        keys = [".".join(map(str, problem.key)) for problem in error.problems]
        if self._place() is None or any(is_under(key, ["monitor", "dataset.sql"]) for key in keys):
            return False
        for run in (run for run in reversed(self.runs) if not run.is_refused):
            with suppress(RefusedError):
                changed = changed_settings(read_spec(run.folder), self.spec, "dataset.path")
                free = [key for key in changed if is_under(key, OUTSIDE_ANALYSIS)]
                return not any(is_under(key, free) for key in keys)
        return False

    def _place(self) -> _Place | None:
        choice = self.spec.monitor.baseline if self.spec.monitor else "none"
        analysed = [run for run in self.runs if not run.is_refused]
        if choice == "none" or (choice in ("first", "previous") and not analysed):
            return None
        if choice == "first":
            # Were the first run deleted, the next in line might be a faulty one.
            told = (
                run.baseline for run in reversed(self.runs) if run.baseline_rule == "first" and run.baseline
            )
            return self._by_id(next(told, analysed[0].id))
        if choice == "previous":
            return self._by_id(([run for run in self.on_other_data if not run.is_refused] or analysed)[-1].id)
        if RUN_ID.fullmatch(choice):
            return self._by_id(choice)
        if not Path(choice).exists():
            remedy = "Give first, previous, none, a run id, or the path of a run or an archive."
            raise refuse(f"there is no '{choice}'. {remedy}", key=_KEY)
        return _Place(Path(choice))

    def _by_id(self, wanted: str) -> _Place:
        places = [
            *(_Place(run.folder) for run in self.earlier if run.id == wanted),
            *(
                _Place(run.folder, wanted)
                for run in reversed(self.runs)
                if run.baseline == wanted and not run.is_refused
            ),
        ]
        if not places:
            raise refuse(f"the output folder has no run {wanted}. 'pcareport history' lists them.", key=_KEY)
        return places[0]


def _check_compatible(then: Spec, now: Spec, run: Stored) -> None:
    if then.components.keep != now.components.keep:
        now = as_formerly(now, run.folder)
    changed = changed_settings(then, now, "components.markers")
    if {then.dataset.missing, now.dataset.missing} <= {None, "listwise"}:
        changed.pop("dataset.missing", None)
    differing = [key for key in changed if is_under(key, _MODEL_KEYS)]
    if differing:
        old, new = ("unset" if value is None else value for value in changed[differing[0]])
        found = f"run {run.id} was made with {differing[0]}: {old}, and this spec has {new}"
        raise refuse(f"{found}. Use the same settings, or another baseline.")
