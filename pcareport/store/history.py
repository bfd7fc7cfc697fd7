"""The runs of an output folder, as far as their results.json tells.

What a list of runs needs of each is kept in one file, so that a new run does not read all the others.
An entry counts only while its run's files have the same size and time, and the file may be deleted.
"""

import json
import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pcareport.errors import RefusedError
from pcareport.store.output import RESULTS_FILE, OutputFolder, write_whole
from pcareport.store.runs import Record, read_record

_CATALOGUE = ".runs.json"
_PROVENANCE = ("created", "series", "data_sha256", "request", "content", "baseline_rule", "batch")
_VALUES = (
    "rows",
    "rows_read",
    "variables",
    "components",
    "stress",
    "map_agreement",
    "baseline",
    "alerts",
    "refused",
)
_EXPLAINED_AT = {
    "structure": ("moved",),
    "shift": ("series", "shift"),
    "outliers": ("new_flagged",),
    "component_count": ("congruence",),
    "regression": ("prediction",),
    "history_changed": ("edited",),
    "bad_batch": ("unreadable", "section-summary"),
}
_LAYOUT = [*_PROVENANCE, *_VALUES]


@dataclass(frozen=True)
class RunEntry:
    runs: Path
    """The folder of all runs."""
    id: str
    summary: Record

    @property
    def folder(self) -> Path:
        return self.runs / self.id

    @property
    def provenance(self) -> Mapping[str, Any]:
        """A part of it."""
        provenance: Record = self.summary["provenance"]
        return provenance

    @property
    def series(self) -> str:
        return str(self.provenance["series"])

    @property
    def data(self) -> str:
        return str(self.provenance["data_sha256"])

    @property
    def baseline(self) -> str | None:
        return self.numbers.get("baseline") or None

    @property
    def baseline_rule(self) -> str | None:
        """How the run chose its baseline: first, previous, none or named. None without `monitor`."""
        return self.provenance["baseline_rule"] or None

    @property
    def alerts(self) -> list[str]:
        return list(self.numbers.get("alerts", ()))

    @property
    def is_refused(self) -> bool:
        """Whether it only reports a batch that could not be analysed."""
        return bool(self.numbers.get("refused"))

    @property
    def numbers(self) -> Mapping[str, Any]:
        numbers: Record = self.summary["numbers"]
        return numbers

    @property
    def reports(self) -> list[str]:
        return list(self.summary["reports"])


def history(output: OutputFolder) -> list[RunEntry]:
    """The runs of an output folder, oldest first."""
    return list(_readable(output, _catalogue(output)))


def write_catalogue(output: OutputFolder, entries: list[RunEntry]) -> None:
    text = json.dumps({"layout": _LAYOUT, "runs": {entry.id: entry.summary for entry in entries}})
    write_whole(output.path / _CATALOGUE, lambda file: file.write_bytes(text.encode()))


def series_numbers(entries: list[RunEntry]) -> dict[str, int]:
    """A number for each series, which is easier to read than the hash that identifies it."""
    return {series: number for number, series in enumerate(dict.fromkeys(each.series for each in entries), 1)}


def report_files(folder: Path) -> list[str]:
    return sorted(file.name for file in folder.glob("report.*"))


def _catalogue(output: OutputFolder) -> dict[str, Record]:
    with suppress(OSError, ValueError, LookupError, TypeError, RecursionError):
        content = json.loads((output.path / _CATALOGUE).read_bytes())
        if content["layout"] == _LAYOUT:
            return {run: dict(summary) for run, summary in dict(content["runs"]).items()}
    return {}


def _readable(output: OutputFolder, known: dict[str, Record]) -> Iterator[RunEntry]:
    runs = output.path / "runs"
    for run in output.run_ids():
        # A damaged old run must not stop a new one.
        with suppress(OSError, RefusedError):
            # With a thousand runs, building a `Path` for each would take longer than asking the disk.
            folder, record = os.stat(f"{runs}/{run}"), os.stat(f"{runs}/{run}/{RESULTS_FILE}")  # noqa: PTH116
            stamp = [folder.st_mtime_ns, record.st_mtime_ns, record.st_size]
            is_known = run in known and known[run].get("stamp") == stamp
            yield RunEntry(runs, run, known[run] if is_known else _summary(runs / run) | {"stamp": stamp})


def _summary(folder: Path) -> Record:
    record = read_record(folder)
    provenance, values = record["provenance"], record["values"]
    return {
        "provenance": {key: provenance[key] for key in _PROVENANCE if key in provenance},
        "numbers": {name: values[name] for name in _VALUES if name in values} | record["trend"],
        "reports": report_files(folder),
        "anchors": _anchors(folder / "report.html", values.get("alerts", ())),
    }


def _anchors(report: Path, alerts: Sequence[str]) -> dict[str, str]:
    """Where the report explains each alert. That depends on its sections, its detail and its release."""
    page = report.read_bytes() if alerts and report.is_file() else b""
    places = {alert: (*_EXPLAINED_AT.get(alert, ()), "section-changes") for alert in alerts}
    return {
        alert: next((each for each in own if f'id="{each}"'.encode() in page), "")
        for alert, own in places.items()
    }
