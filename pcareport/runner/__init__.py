"""Calls the stages in order. Each is imported late, so that a wrong spec is refused at once."""

from __future__ import annotations

import warnings
from collections.abc import Mapping
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, cast

from pcareport.data.hashed_inputs import find_inputs
from pcareport.errors import refuse
from pcareport.finished_run import Run, open_run
from pcareport.progress import Progress, silent
from pcareport.report.own_templates import read_authors_files
from pcareport.results import Results
from pcareport.run_views import FrameRows
from pcareport.runner.batches import analyse_batch, baseline_for, read_batch
from pcareport.runner.storing import repeated, store_run, with_input
from pcareport.spec import Draft, Spec, SpecSource, load_spec, read_draft
from pcareport.spec.monitor import RUN_ID
from pcareport.store.continuity import continue_series
from pcareport.store.history import history
from pcareport.store.output import OutputFolder
from pcareport.store.provenance import provenance
from pcareport.store.repeats import has_same_files, is_whole, same_request
from pcareport.store.series import RunSeries

if TYPE_CHECKING:
    import pandas as pd

    from pcareport.data.dataset import Dataset, UnreadData
    from pcareport.workers.local import Workers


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
            None if is_elsewhere else baseline_for(RunSeries(spec, earlier, about), dataset),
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
        templates = read_authors_files(spec.report)
        progress("Reading the data")
        inputs = find_inputs(spec, cleanup, with_main=data is None)
        earlier = history(output) if output else []
        latest = None if force or not store else same_request(spec, templates, earlier)
        # The files' hashes answer sooner than their content.
        if output and latest and has_same_files(inputs, latest) and is_whole(latest):
            return repeated(latest, output)
        key, restart = continue_series(spec, earlier)
        unread = RunSeries(spec, earlier, {"series": key, "data_sha256": None})
        dataset, refusal = read_batch(spec, inputs, data, _workers(dask, cleanup), unread)
        about, rows = provenance(spec, dataset, templates) | {"series": key}, _frame_rows(spec, dataset)
        if output and latest and latest.provenance["content"] == about["content"] and is_whole(latest):
            return replace(repeated(latest, output), frame_rows=rows)
        series = RunSeries(spec, earlier, about)
        results, refusal = analyse_batch(spec, dataset, refusal, series, progress)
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
        return store_run(with_input(analysed, dataset, output, is_replayable), dataset, output, progress)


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
    spec = draft.spec
    name = Path(draft.file).stem if draft.file else None
    path = out or spec.output.path or (name and draft.folder / "reports" / name)
    output = spec.output.resolved() | {"path": path and Path(path).absolute()}
    checked = load_spec({"title": spec.title or name, "output": output})
    return spec.model_copy(update={"title": checked.title, "output": checked.output})
