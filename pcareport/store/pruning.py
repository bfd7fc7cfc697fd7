"""Deleting old runs. Only files that a run wrote, and that are still as it wrote them, ever go."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from pcareport.store.checksums import CHECKSUMS_FILE, check_files
from pcareport.store.history import RunEntry, history
from pcareport.store.index import update_index
from pcareport.store.output import RESULTS_FILE, OutputFolder


@dataclass(frozen=True)
class Pruned:
    deleted: list[str]
    spared: list[str]
    """Old runs that were kept because other runs are, or will be, compared with them."""
    left: list[Path]
    """Files and whole runs that were not deleted, because they are not as pcareport wrote them."""


def prune(output: OutputFolder, keep: int) -> Pruned:
    with output.locked():
        output.show_latest(output.runs()[-1])
        runs = history(output)
        needed = _needed(runs, runs[-keep:])
        pruned = Pruned([], [], [])
        for run in runs[:-keep]:
            if run.id in needed:
                pruned.spared.append(run.id)
            elif check_files(run.folder, [RESULTS_FILE])[RESULTS_FILE]:
                pruned.left.extend(_delete(run.folder))
                pruned.deleted.append(run.id)
            else:
                pruned.left.append(run.folder)
        remaining = history(output)
        unreadable = sorted(set(output.runs()) - {run.folder for run in remaining})
        pruned.left.extend(unreadable)
        # A run that cannot be read may still need any input.
        if not unreadable:
            for file in set(output.inputs()) - {output.input_file(run.data) for run in remaining}:
                file.unlink()
        update_index(output)
    return pruned


def _needed(runs: list[RunEntry], kept: list[RunEntry]) -> set[str | None]:
    """The baselines of the runs kept, and what the next run of any monitored series would look for."""
    monitored = {run.series for run in runs if run.baseline_rule}
    last = list({(run.series, run.is_refused): run for run in runs if run.series in monitored}.values())
    lasting = [run for run in runs if run.baseline_rule in ("first", "named")]
    baselines = {run.baseline for run in (*kept, *last)} | {run.baseline or run.id for run in lasting}
    return baselines | {run.id for run in last}


def _delete(run: Path) -> list[Path]:
    own = [name for name, is_intact in check_files(run).items() if is_intact]
    # Without its results.json a folder is no run, so an interruption leaves no half run behind.
    for name in dict.fromkeys([RESULTS_FILE, *own, CHECKSUMS_FILE]):
        (run / name).unlink()
    folders = {run / parent for name in own for parent in Path(name).parents}
    for folder in sorted(folders, reverse=True):
        with suppress(OSError):
            folder.rmdir()
    return [file for file in run.rglob("*") if file.is_file()]
