"""Writes a finished analysis and its report into the output folder."""

from __future__ import annotations

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, cast

from pcareport.finished_run import Run
from pcareport.progress import Progress
from pcareport.render import render_report
from pcareport.render.preloading import for_report, notices_with_cautions
from pcareport.results import Notice, Results
from pcareport.spec import load_spec
from pcareport.store.checksums import write_checksums
from pcareport.store.history import RunEntry
from pcareport.store.output import OutputFolder, staging
from pcareport.store.runs import PUBLISHED_FOLDER, read_results, read_spec, write_run
from pcareport.store.withholding import without_values
from pcareport.workers.second_process import elsewhere

if TYPE_CHECKING:
    from pcareport.data.dataset import Dataset, UnreadData

MOST_KEPT_CELLS = 25_000_000


def repeated(latest: RunEntry, output: OutputFolder) -> Run:
    with output.locked():
        # That run may have been killed just after it was stored.
        output.show_latest(output.newest() or latest.folder)
        if not output.lists(latest.id):
            _update_index(output)
    # Without its tables, which the command line does not need.
    results = read_results(latest.folder, lambda *_: False)
    return Run(read_spec(latest.folder), results, folder=latest.folder, is_repeat=True)


def with_input(run: Run, dataset: Dataset | UnreadData, output: OutputFolder, is_replayable: bool) -> Run:
    """Records how to read the copy of the data. A spec that cannot name its source names that copy."""
    from pcareport.data.dataset import UnreadData
    from pcareport.data.snapshot import snapshot_spec

    if not run.spec.output.keep_data:
        return replace(run, results=without_values(run.results))
    if run.results.is_refused or isinstance(dataset, UnreadData):  # there is nothing to recompute
        return run
    if run.values["rows_read"] * len(dataset.variables) > MOST_KEPT_CELLS and not run.spec.dataset.is_matrix:
        notice = Notice("input_not_kept", {"limit": MOST_KEPT_CELLS})
        return replace(run, results=run.results | Results(notices=(notice,)))
    section = snapshot_spec(dataset, run.spec, output.input_file(dataset.fingerprint))
    reading = {key: value for key, value in section.items() if key not in ("path", "labels")}
    spec = run.spec if is_replayable else load_spec(run.spec.resolved() | {"dataset": section})
    return replace(run, spec=spec, results=run.results | Results(provenance={"input": reading}))


def store_run(run: Run, dataset: Dataset | UnreadData, output: OutputFolder, progress: Progress) -> Run:
    from pcareport.data.snapshot import write_snapshot
    from pcareport.store.surroundings import surroundings

    if run.spec.report.written_formats:
        notices = elsewhere(partial(notices_with_cautions, run.spec, for_report(run.results)), progress)
        run = replace(run, results=replace(run.results, notices=notices))
    with output.locked(), staging(output.path) as scratch, staging(output.path) as aside:
        copy = output.input_file(dataset.fingerprint)
        is_copied = "input" in run.results.provenance and not copy.exists()
        around = surroundings(run.results, output)
        # Arrow writes while Python draws.
        with ThreadPoolExecutor(2) as beside:
            writes = [beside.submit(write_run, scratch, run.spec, run.results, run.templates)]
            if is_copied:
                writes.append(beside.submit(write_snapshot, cast("Dataset", dataset), aside / copy.name))
            rendering = partial(
                render_report, run.spec, for_report(run.results), run.templates, surroundings=around
            )
            rendered = elsewhere(rendering, progress)
            progress("Storing the run")
        for write in writes:
            write.result()
        rendered.write(scratch)
        if dataset.published and "input" in run.results.provenance:
            (scratch / PUBLISHED_FOLDER).mkdir()
            (scratch / PUBLISHED_FOLDER / dataset.published.file).write_bytes(dataset.published.content)
        write_checksums(scratch)
        if is_copied:
            copy.parent.mkdir(exist_ok=True)
            (aside / copy.name).replace(copy)
        folder = output.publish(scratch)
        _update_index(output)
    return replace(run, folder=folder, shortfalls=rendered.shortfalls)


def _update_index(output: OutputFolder) -> None:
    from pcareport.store.index import update_index

    update_index(output)
