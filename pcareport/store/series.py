"""Which earlier runs a new one is compared with."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pcareport.errors import RefusedError, refuse
from pcareport.results import Results
from pcareport.spec import Spec
from pcareport.spec.monitor import RUN_ID
from pcareport.store.archive import Stored, located
from pcareport.store.continuity import as_formerly
from pcareport.store.history import RunEntry
from pcareport.store.provenance import changed_settings, is_under
from pcareport.store.runs import read_results, read_spec

if TYPE_CHECKING:
    from pcareport.analysis.monitoring.baseline import Baseline

_KEY = ("monitor", "baseline")
_BASELINE_ROWS = ("row_keys", "row_map", "baseline_row_map")
_KNOWN_ROWS = ("row_keys", "descriptives", "transform_model")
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

    @property
    def runs(self) -> list[RunEntry]:
        """The earlier runs that have the same analysis settings."""
        return [run for run in self.earlier if run.series == self.provenance["series"]]

    @property
    def on_other_data(self) -> list[RunEntry]:
        return [run for run in self.runs if run.data != self.provenance["data_sha256"]]

    def baseline_id(self) -> str | None:
        if (place := self._place()) is None:
            return None
        with located(place.path) as stored:
            return place.copied_id or stored.id

    def baseline(self) -> "Baseline | None":
        if (place := self._place()) is None:
            return None
        from pcareport.analysis.monitoring.baseline import Baseline, stored_baseline

        try:
            with located(place.path) as stored:
                _check_compatible(read_spec(stored.folder), self.spec, stored)
                results = read_results(
                    stored.folder, lambda name, per_row: not per_row or name in _BASELINE_ROWS
                )
        except RefusedError as error:
            raise refuse(f"cannot use the baseline: {error}", key=_KEY) from None
        copy = stored_baseline(results) if place.copied_id else None
        return Baseline(
            place.copied_id or stored.id, copy.results if copy else results, self._previous_rows()
        )

    def _previous_rows(self) -> Results | None:
        """The results that tell which rows are not new, from the last run that can be read.

        A run on the same data passes on what it was compared with, so that running a faulty batch once more
        does not clear its alerts.
        """
        from pcareport.analysis.monitoring.baseline import stored_baseline

        for run in reversed(self.runs):
            if run.data == self.provenance["data_sha256"] and not run.baseline:
                continue
            with suppress(RefusedError):
                keys = read_results(run.folder, lambda name, _: name in _KNOWN_ROWS)
                if run.data != self.provenance["data_sha256"]:
                    return keys
                if compared := stored_baseline(keys):
                    return compared.previous
        return None

    def _place(self) -> _Place | None:
        choice = self.spec.monitor.baseline if self.spec.monitor else "none"
        if choice == "none" or (choice in ("first", "previous") and not self.runs):
            return None
        if choice == "first":
            # Were the first run deleted, the next in line might be a faulty one.
            told = (
                run.baseline for run in reversed(self.runs) if run.baseline_rule == "first" and run.baseline
            )
            return self._by_id(next(told, self.runs[0].id))
        if choice == "previous":
            return self._by_id((self.on_other_data or self.runs)[-1].id)
        if RUN_ID.fullmatch(choice):
            return self._by_id(choice)
        if not Path(choice).exists():
            remedy = "Give first, previous, none, a run id, or the path of a run or an archive."
            raise refuse(f"there is no '{choice}'. {remedy}", key=_KEY)
        return _Place(Path(choice))

    def _by_id(self, wanted: str) -> _Place:
        places = [
            *(_Place(run.folder) for run in self.earlier if run.id == wanted),
            *(_Place(run.folder, wanted) for run in reversed(self.runs) if run.baseline == wanted),
        ]
        if not places:
            raise refuse(f"the output folder has no run {wanted}. 'pcareport history' lists them.", key=_KEY)
        return places[0]


def _check_compatible(then: Spec, now: Spec, run: Stored) -> None:
    if then.components.keep != now.components.keep:
        now = as_formerly(now, run.folder)
    changed = changed_settings(then, now, "components.markers")
    differing = [key for key in changed if is_under(key, _MODEL_KEYS)]
    if differing:
        old, new = ("unset" if value is None else value for value in changed[differing[0]])
        found = f"run {run.id} was made with {differing[0]}: {old}, and this spec has {new}"
        raise refuse(f"{found}. Use the same settings, or another baseline.")
