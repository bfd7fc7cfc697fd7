"""Reads and analyses the data of a run. In a monitored series, a batch that is refused still gets results."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pcareport.data.hashed_inputs import Inputs
from pcareport.errors import RefusedError
from pcareport.progress import Progress
from pcareport.results import Results
from pcareport.spec import Spec
from pcareport.store.series import RunSeries

if TYPE_CHECKING:
    import pandas as pd

    from pcareport.analysis.monitoring.baseline import Baseline
    from pcareport.data.dataset import Dataset, UnreadData
    from pcareport.workers.local import Workers


def read_batch(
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


def analyse_batch(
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

    baseline, known = baseline_for(series, dataset), series.earlier_sources()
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


def baseline_for(series: RunSeries, dataset: Dataset | UnreadData) -> Baseline | None:
    """A later batch need not hold the rows that the spec names, but the first run of a series has to."""
    from pcareport.data.columns.row_choice import require_listed_rows

    baseline = series.baseline()
    if baseline is None and not series.runs:
        require_listed_rows(dataset.notices)
    return baseline
