"""Calls the stages in order. Each is imported late, so that a wrong spec is refused at once."""

from __future__ import annotations

import warnings
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, cast

from pcareport.data.hashed_inputs import Inputs, find_inputs
from pcareport.errors import RefusedError, refuse
from pcareport.finished_run import Run, open_run
from pcareport.progress import Progress, silent
from pcareport.render import render_report
from pcareport.render.preloading import for_report, notices_with_cautions
from pcareport.report.detail import check_exhibit_names
from pcareport.report.own_templates import read_authors_files
from pcareport.results import Notice, Results
from pcareport.run_views import FrameRows
from pcareport.spec import Draft, Spec, SpecSource, load_spec, read_draft
from pcareport.spec.monitor import RUN_ID
from pcareport.store.checksums import write_checksums
from pcareport.store.continuity import continue_series
from pcareport.store.history import RunEntry, history
from pcareport.store.output import OutputFolder, staging
from pcareport.store.provenance import provenance
from pcareport.store.repeats import has_same_files, is_whole, same_request
from pcareport.store.runs import PUBLISHED_FOLDER, read_results, read_spec, write_run
from pcareport.store.series import RunSeries
from pcareport.store.withholding import without_values
from pcareport.workers.second_process import elsewhere

if TYPE_CHECKING:
    import pandas as pd

    from pcareport.analysis.monitoring.baseline import Baseline
    from pcareport.data.dataset import Dataset, UnreadData
    from pcareport.workers.local import Workers

MOST_KEPT_CELLS = 25_000_000


def run(
    spec: SpecSource | pd.DataFrame,
    data: pd.DataFrame | SpecSource | None = None,
    out: str | Path | None = None,
    *,
    force: bool = False,
    dask: str | None = None,
) -> Run:
    """Analyses the data as the spec says, and stores the run with its report.

    `spec` is the path of a YAML file, a dict with the same keys, or a `Spec`. `data` is a DataFrame
    that replaces the spec's data source. It may also come first, and then needs no spec:
    `run(frame)`, `run(frame, {"rotation": "varimax"})`. `out` is the output folder; without it
    a spec that is no file writes nothing. If nothing has changed since the folder's latest run,
    that run is returned, unless `force` is set. `dask` is the address of a Dask scheduler, whose
    workers then read the data and make the passes over it.

    Raises `RefusedError` for a bad spec or bad data, and `SystemFailureError` if the disk or the
    network fails.
    """
    if not isinstance(spec, str | Path | Mapping | Spec):
        spec, data = {} if data is None else data, spec
    if not isinstance(spec, str | Path | Mapping | Spec):
        raise refuse("neither argument is a spec. Give one DataFrame, and a dict or the path of a YAML file.")
    # Reading refuses whatever is no DataFrame.
    finished = execute(read_draft(spec), cast("pd.DataFrame | None", data), out, force=force, dask=dask)
    for shortfall in finished.shortfalls:
        warnings.warn(shortfall, stacklevel=2)
    if finished.is_repeat and finished.folder:
        return replace(open_run(finished.folder), is_repeat=True, frame_rows=finished.frame_rows)
    return finished


def check(draft: Draft, progress: Progress = silent) -> Dataset:
    """Refuses what `execute` would refuse, without its costly steps. Writes nothing."""
    spec, output = _with_output(draft, None)
    with draft.placing_problems():
        check_exhibit_names(spec.report)
        templates = read_authors_files(spec.report)
        templates.wording(spec.language)
        if templates.files:
            templates.style(spec.report.figures.style)
        from pcareport.data.loading import load_dataset

        dataset = load_dataset(spec, None, progress)
        from pcareport.analysis import check_analysis

        about, earlier = provenance(spec, dataset, templates), history(output) if output else []
        about["series"], _ = continue_series(spec, earlier)
        # The runs may lie in a folder that only `run --out` names.
        is_elsewhere = spec.monitor and RUN_ID.fullmatch(spec.monitor.baseline) and not earlier
        check_analysis(
            spec,
            dataset,
            progress,
            None if is_elsewhere else _baseline(RunSeries(spec, earlier, about), dataset),
        )
        return dataset


def execute(
    draft: Draft,
    data: pd.DataFrame | None = None,
    out: str | Path | None = None,
    progress: Progress = silent,
    *,
    force: bool = False,
    dask: str | None = None,
    store: bool = True,
) -> Run:
    """Unless `store` is set, the output folder serves only to find the baseline."""
    spec, output = _with_output(draft, out)
    with draft.placing_problems(), ExitStack() as cleanup:
        check_exhibit_names(spec.report)
        templates = read_authors_files(spec.report)
        progress("Reading the data")
        inputs = find_inputs(spec, cleanup, with_main=data is None)
        earlier = history(output) if output else []
        latest = None if force or not store else same_request(spec, templates, earlier)
        # The files' hashes answer sooner than their content.
        if output and latest and has_same_files(inputs, latest) and is_whole(latest):
            return _repeated(latest, output)
        key, restart = continue_series(spec, earlier)
        unread = RunSeries(spec, earlier, {"series": key, "data_sha256": None})
        dataset, refusal = _read(spec, inputs, data, _workers(dask, cleanup), unread)
        about, rows = provenance(spec, dataset, templates) | {"series": key}, _frame_rows(spec, dataset)
        if output and latest and latest.provenance["content"] == about["content"] and is_whole(latest):
            return replace(_repeated(latest, output), frame_rows=rows)
        series = RunSeries(spec, earlier, about)
        results, refusal = _analysed(spec, dataset, refusal, series, progress)
        results = Results(notices=(*restart, *dataset.notices), provenance=about) | results
        analysed = Run(
            spec,
            results,
            templates,
            follows_other_data=bool(series.on_other_data),
            frame_rows=rows,
            refusal=refusal,
        )
        if output is None or not store:
            return analysed
        is_replayable = data is None and spec.dataset.is_replayable
        return _store(_with_input(analysed, dataset, output, is_replayable), dataset, output, progress)


def _read(
    spec: Spec, inputs: Inputs, frame: pd.DataFrame | None, workers: Workers, series: RunSeries
) -> tuple[Dataset | UnreadData, RefusedError | None]:
    """A later batch of a monitored series is mended if it can be, and else comes with its refusal."""
    from pcareport.data.loading import read_inputs, unread

    try:
        return read_inputs(spec, inputs, frame, workers), None
    except RefusedError as error:
        if not (series.is_fault_of_data(error) and (baseline := series.baseline())):
            raise
        known = baseline.variables_read
    try:
        return read_inputs(spec, inputs, frame, workers, known), None
    except RefusedError as error:
        if not series.is_fault_of_data(error):
            raise
        return unread(inputs, error), error


def _analysed(
    spec: Spec,
    dataset: Dataset | UnreadData,
    refusal: RefusedError | None,
    series: RunSeries,
    progress: Progress,
) -> tuple[Results, RefusedError | None]:
    """The results, which for a later batch of a monitored series may only report its refusal."""
    from pcareport.analysis import analyse
    from pcareport.analysis.monitoring.batch_name import batch_name, new_files
    from pcareport.analysis.monitoring.refused import report_refusal
    from pcareport.data.dataset import Observations, UnreadData

    baseline, known = _baseline(series, dataset), series.earlier_sources()
    earlier = {source["sha256"] for source in known}
    new = [source.sha256 for source in dataset.sources if source.sha256 not in earlier]
    about = Results(provenance={"new_sources": new} if known else {})
    if isinstance(dataset, Observations) and dataset.unreadable is not None:
        about |= Results(provenance={"mended": True})
    if not isinstance(dataset, UnreadData):
        try:
            named = Results(provenance={"batch": batch_name(dataset, known)})
            return about | named | analyse(spec, dataset, progress, baseline), None
        except RefusedError as error:
            if not series.is_fault_of_data(refusal := error):
                raise
    assert baseline
    assert refusal
    rows = dataset if isinstance(dataset, Observations) else None
    return about | report_refusal(spec, rows, baseline, refusal, new_files(dataset.sources, known)), refusal


def _baseline(series: RunSeries, dataset: Dataset | UnreadData) -> Baseline | None:
    """A later batch need not hold the rows that the spec names, but the first run of a series has to."""
    from pcareport.data.columns.row_choice import require_listed_rows

    baseline = series.baseline()
    if baseline is None and not series.runs:
        require_listed_rows(dataset.notices)
    return baseline


def _frame_rows(spec: Spec, dataset: Dataset | UnreadData) -> FrameRows | None:
    from pcareport.data.dataset import Observations

    if isinstance(dataset, Observations) and dataset.frame_index is not None:
        return FrameRows(dataset.blocks.labels, dataset.frame_index, spec.dataset)
    return None


def _workers(address: str | None, cleanup: ExitStack) -> Workers:
    from pcareport.workers.local import Workers

    if address is None:
        return Workers()
    from pcareport.workers.cluster import cluster_at

    return cleanup.enter_context(cluster_at(address))


def _with_output(draft: Draft, out: str | Path | None) -> tuple[Spec, OutputFolder | None]:
    spec = with_file_defaults(draft, out)
    output = OutputFolder(Path(spec.output.path)) if spec.output.path else None
    if output:
        output.check()
    return spec, output


def with_file_defaults(draft: Draft, out: str | Path | None) -> Spec:
    spec = draft.validate()
    name = Path(draft.file).stem if draft.file else None
    path = out or spec.output.path or (name and draft.folder / "reports" / name)
    output = spec.output.resolved() | {"path": path and Path(path).absolute()}
    checked = load_spec({"title": spec.title or name, "output": output})
    return spec.model_copy(update={"title": checked.title, "output": checked.output})


def _repeated(latest: RunEntry, output: OutputFolder) -> Run:
    with output.locked():
        # That run may have been killed just after it was stored.
        output.show_latest(output.newest() or latest.folder)
        if not output.lists(latest.id):
            _update_index(output)
    # Without its tables, which the command line does not need.
    results = read_results(latest.folder, lambda *_: False)
    return Run(read_spec(latest.folder), results, folder=latest.folder, is_repeat=True)


def _with_input(run: Run, dataset: Dataset | UnreadData, output: OutputFolder, is_replayable: bool) -> Run:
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


def _store(run: Run, dataset: Dataset | UnreadData, output: OutputFolder, progress: Progress) -> Run:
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
