"""Parquet files, read a batch at a time, and their row groups side by side."""

import json
from collections.abc import Collection, Iterator, Sequence
from functools import partial
from typing import Any

import numpy as np
import pyarrow as pa

from pcareport.data.readers.cells import arrow_chunk, cell_text
from pcareport.data.readers.compression import check_parquet_expansion
from pcareport.data.readers.packed_columns import packed_names, unpacked, unpacked_schema
from pcareport.data.readers.parquet_columns import ParquetColumns
from pcareport.data.readers.parquet_texts import RepeatedText, coded_text_columns
from pcareport.data.readers.request import Request
from pcareport.data.readers.source_table import (
    CHUNK_CELLS,
    MOST_LISTED_LEVELS,
    Chunk,
    Chunks,
    Sections,
    SourceTable,
    check_width,
    column_names,
    rows_per_chunk,
    unnamed_first,
)
from pcareport.errors import refuse

SNAPSHOT_MARK = b"pcareport.snapshot"
"""The metadata key of a run's own copy of its data, in which no row or column needs to be guessed at."""
SNAPSHOT_CODING = b"pcareport.coding"
"""That of what such a copy's cells cannot tell: the order of categories, and the outcome's value labels."""
_MOST_SECTIONS = 200


def read_parquet(request: Request) -> SourceTable:
    import pyarrow.parquet as pq

    try:
        with pq.ParquetFile(request.path) as file:
            layout, packed = file.metadata, packed_names(file.metadata.metadata)
            check_width(layout.num_columns + max(len(packed) - 1, 0), request.file)
            schema = unpacked_schema(file.schema_arrow, packed)
            check_parquet_expansion(layout, request.path, request.file)
            levels = _levels(file)
        metadata = layout.metadata or {}
        from_pandas = json.loads(metadata.get(b"pandas", "{}"))
        coding = json.loads(metadata.get(SNAPSHOT_CODING, "{}"))
    except (pa.ArrowException, OSError, ValueError) as error:
        raise request.unreadable("Parquet", error) from None
    columns = ParquetColumns.of(schema, from_pandas, layout.num_rows, request)
    names = column_names("" if name.startswith("__index_level_") else name for name in columns.all)
    own = dict(zip(columns.all, names, strict=True))
    is_snapshot = SNAPSHOT_MARK in metadata
    # Parquet itself keeps only categories of text apart.
    categories = {
        *(item["name"] for item in from_pandas.get("columns", []) if item["pandas_type"] == "categorical"),
        *(each.name for each in schema if pa.types.is_dictionary(each.type)),
        *(each.name for each in schema if is_snapshot and each.type != pa.float64()),
        *columns.partition,
        *columns.levels,
    }
    dates = {*columns.periods, *(each.name for each in schema if pa.types.is_temporal(each.type))}
    return SourceTable(
        file=request.file,
        names=names,
        chunks=Sections(list(_sections(request, columns, layout))),
        row_names=unnamed_first(names) if columns.labels is None else own[columns.labels],
        categorical={own[name] for name in categories & own.keys()},
        ordered={own[name]: each for name, each in levels.items() if schema.field(name).type.ordered},
        levels={own[name]: each for name, each in levels.items() if name in own} | coding.get("levels", {}),
        value_labels=coding.get("labels", {}),
        dates={own[name] for name in dates & own.keys()},
        is_snapshot=is_snapshot,
    )


def _levels(file: Any) -> dict[str, list[str]]:
    """Each row group lists all the levels of a category, so the first row brings them along."""
    names = [each.name for each in file.schema_arrow if pa.types.is_dictionary(each.type)]
    names = [name for name in names if file.schema_arrow.names.count(name) == 1]
    first = next(file.iter_batches(1, columns=names), None) if names else None
    return {
        name: list(map(cell_text, first[name].dictionary.to_pylist()))
        for name in names
        if first and (first[name].type.ordered or len(first[name].dictionary) <= MOST_LISTED_LEVELS)
    }


def _sections(request: Request, columns: ParquetColumns, layout: Any) -> Iterator[Chunks]:
    """Splits the row groups into sections for the workers.

    Each section opens the file anew and reads all its metadata, so small row groups go together.
    """
    least = max(CHUNK_CELLS // max(len(columns.stored), 1), layout.num_rows // _MOST_SECTIONS)
    coded = coded_text_columns(layout)
    first = start = stop = 0
    for group in range(layout.num_row_groups):
        stop += layout.row_group(group).num_rows
        if stop - start >= least or group == layout.num_row_groups - 1:
            yield partial(_chunks, request, columns, coded, range(first, group + 1), start + 1)
            first, start = group + 1, stop


def _chunks(
    request: Request,
    columns: ParquetColumns,
    coded: list[int],
    groups: range,
    start: int,
    wanted: Sequence[int],
    as_text: Collection[int],
) -> Iterator[Chunk]:
    import pyarrow.parquet as pq

    names = np.array(columns.all, object)[list(wanted)].tolist()
    needed = columns.needed_for(names)
    text_places = {place for place, position in enumerate(wanted) if position in as_text}
    repeated = RepeatedText(request)
    try:
        # Reading ahead would keep every row group in memory until the end.
        with pq.ParquetFile(request.path, read_dictionary=coded, pre_buffer=False, buffer_size=2**16) as file:
            is_alone, packed = len(groups) == file.num_row_groups, packed_names(file.metadata.metadata)
            needed = file.schema_arrow.names if packed else needed
            for batch in file.iter_batches(rows_per_chunk(len(wanted)), groups, needed, use_threads=is_alone):
                repeated.count(batch)
                batch = unpacked(batch, packed)
                if columns.periods or batch.schema.names != names:
                    batch = pa.record_batch([columns.cells(name, batch, start - 1) for name in names], names)
                yield arrow_chunk(batch, np.arange(batch.num_rows) + start, text_places)
                start += batch.num_rows
    except MemoryError:
        remedy = "Leave out columns of long texts with dataset.exclude."
        raise refuse(f"its cells unpack to more than the memory holds. {remedy}", file=request.file) from None
    except (pa.ArrowException, OSError, ValueError) as error:
        raise request.unreadable("Parquet", error) from None
