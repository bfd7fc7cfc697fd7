"""From a spec to a `Dataset`."""

import hashlib
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import replace

import pandas as pd

from pcareport.data.columns.column_plan import names_in
from pcareport.data.columns.design_terms import possible_columns
from pcareport.data.columns.join import with_shared_key
from pcareport.data.dataset import Dataset, UnreadData
from pcareport.data.fingerprint import fingerprint
from pcareport.data.hashed_inputs import Inputs, find_inputs
from pcareport.data.layouts.distance import read_distances
from pcareport.data.layouts.long.pivot import pivot
from pcareport.data.layouts.matrix import read_matrix
from pcareport.data.layouts.observations import read_observations, select_rows
from pcareport.data.layouts.picture import read_picture
from pcareport.data.layouts.transposed import transpose, without_total
from pcareport.data.mending import without_absent
from pcareport.data.published_loadings import read_published
from pcareport.data.readers.formats import is_workspace, open_table
from pcareport.data.readers.frame import callers_table
from pcareport.data.readers.request import Request
from pcareport.data.readers.sign_columns import with_signs
from pcareport.data.readers.source_table import SourceTable
from pcareport.data.readers.sql import query_table
from pcareport.data.sources import File, Source
from pcareport.errors import RefusedError, refuse
from pcareport.progress import Progress, silent
from pcareport.spec import Spec
from pcareport.spec.dataset import DatasetSpec
from pcareport.workers.local import Workers


def load_dataset(spec: Spec, frame: pd.DataFrame | None = None, progress: Progress = silent) -> Dataset:
    """Reads the spec's data, or `frame` in its place."""
    progress("Reading the data")
    with ExitStack() as cleanup:
        return read_inputs(spec, find_inputs(spec, cleanup, with_main=frame is None), frame, Workers())


def read_inputs(
    spec: Spec, inputs: Inputs, frame: pd.DataFrame | None, workers: Workers, known: Sequence[str] = ()
) -> Dataset:
    """With the `known` variables of a baseline, unreadable cells and absent columns become gaps."""
    dataset = inputs.read(lambda: _read_once(spec, inputs, frame, workers, known))
    return replace(dataset, fingerprint=fingerprint(dataset), sources=(*dataset.sources, *inputs.sources))


def unread(inputs: Inputs, error: RefusedError) -> UnreadData:
    """Stands for data that was refused. The same files with the same fault have the same fingerprint."""
    sources = tuple(inputs.sources)
    digest = hashlib.sha256(repr([sources, str(error)]).encode(errors="replace")).hexdigest()
    return UnreadData(variables=(), sources=sources, fingerprint=digest)


def _read_once(
    spec: Spec, inputs: Inputs, frame: pd.DataFrame | None, workers: Workers, known: Sequence[str]
) -> Dataset:
    data = spec.dataset
    workers.require_files(file.path for file in (*inputs.files, *inputs.joined))
    requests = [file.request(data, data.table, expected=_expected(spec)) for file in inputs.files]
    queries: list[Source] = []
    if data.layout == "image":
        dataset: Dataset = read_picture(requests)
    else:
        tables = list(map(with_signs, _tables(spec, frame, requests, queries)))
        dataset = _read(spec, tables, inputs.files, inputs.joined, workers, known)
    published = read_published(inputs.published[0], dataset) if inputs.published else None
    return replace(dataset, sources=tuple(queries), published=published)


def _expected(spec: Spec) -> list[str]:
    """The columns that tell the right sheet or object from others."""
    long = spec.dataset.long
    return [*spec.dataset.id, long.variable, long.value] if long else names_in(spec)


def _tables(
    spec: Spec, frame: pd.DataFrame | None, requests: Sequence[Request], sources: list[Source]
) -> list[SourceTable]:
    if frame is not None:
        return [callers_table(frame)]
    if spec.dataset.sql:
        table, source = query_table(spec.dataset.sql)
        sources.append(source)
        return [table]
    if not requests:
        raise refuse("no data is named. Add a line such as 'dataset: survey.csv'.", key=("dataset",))
    return [open_table(request) for request in requests]


def _read(
    spec: Spec,
    tables: Sequence[SourceTable],
    files: list[File],
    joined: list[File],
    workers: Workers,
    known: Sequence[str],
) -> Dataset:
    data = spec.dataset
    if data.is_square and len(tables) > 1:
        raise refuse("matrices cannot be stacked. Name one file.", key=("dataset", "path"))
    if data.is_matrix:
        return read_matrix(spec, tables[0])
    right, same_workspace = None, False
    if data.join:
        if len(joined or files) != 1:
            raise refuse("a join takes exactly one file. Name it under 'path'.", key=("dataset", "join"))
        (file,) = joined or files
        # The header line and the dialect of the data file say nothing about another file.
        options = data.model_copy(
            update=dict.fromkeys(["header_row", "separator", "encoding"]) | {"layout": "observations"}
        )
        right = with_signs(open_table(file.request(options, data.join.table, ("dataset", "join"))))
        same_workspace = is_workspace(file.path) and [file.path] == [own.path for own in files]
    distances = read_distances(data, tables[0]) if data.layout == "distance" else None
    tables, data = ([distances.rows], data) if distances else _upright(spec, tables, right)
    if right and data.layout in ("transposed", "distance") and not same_workspace:
        tables, data = with_shared_key(tables, right, data)
    if known:
        names = [name for table in (*tables, *filter(None, [right])) for name in table.names]
        data = without_absent(data, [*names, *data.rename.values()], known)
    spec = spec.model_copy(update={"dataset": data})
    chosen = select_rows(spec, tables, right, same_workspace, workers)
    return distances.observations(chosen) if distances else read_observations(spec, chosen, known)


def _upright(
    spec: Spec, tables: Sequence[SourceTable], joined: SourceTable | None
) -> tuple[Sequence[SourceTable], DatasetSpec]:
    """The tables with a row for each observation, and the options that this has not used up."""
    data, regression = spec.dataset, spec.regression
    # The columns of `id` and `where` of a long table do their work before it is turned.
    rest = spec.model_copy(update={"dataset": data.model_copy(update={"id": (), "where": {}})})
    with_roles = [*names_in(rest), *data.supplementary, *(regression.covariates if regression else ())]
    with_roles += possible_columns(spec.design)
    if data.layout == "transposed":
        turned = transpose(tables, data, must_occur=not spec.monitor)
        return without_total(turned, data.model_copy(update={"rows": (), "exclude_rows": {}}), with_roles)
    if data.layout == "long":
        by = [data.join.by] if data.join and data.join.by else []
        return pivot(
            tables,
            data,
            [*with_roles, *by],
            must_occur=True,
            is_batch=bool(spec.monitor),
            joined=joined.names if joined else (),
        )
    return tables, data
