"""The variables of a very wide copy of the data, as one list per row.

Parquet spends as long on each column as on a thousand cells.
"""

import json
from collections.abc import Mapping, Sequence

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from pcareport.arrays import Matrix

MOST_UNPACKED = 50_000
PACKED = "pcareport.variables"
"""The column of lists, and the metadata key of the names of their entries."""


def packed(values: Matrix) -> pa.Array:
    return pa.FixedSizeListArray.from_arrays(pa.array(values.ravel()), values.shape[1])


def as_columns(values: Matrix, names: Sequence[str]) -> dict[str, pa.Array]:
    numbers, rows = pa.array(values.ravel(order="F")), len(values)
    return {name: numbers.slice(place * rows, rows) for place, name in enumerate(names)}


def packed_names(metadata: Mapping[bytes, bytes] | None) -> list[str]:
    return list(map(str, json.loads((metadata or {}).get(PACKED.encode(), "[]"))))


def unpacked_schema(schema: pa.Schema, names: Sequence[str]) -> pa.Schema:
    if not names:
        return schema
    variables = [pa.field(name, pa.float64()) for name in names]
    return pa.schema([field for each in schema for field in (variables if each.name == PACKED else [each])])


def unpacked(rows: pa.RecordBatch | pa.Table, names: Sequence[str]) -> pa.RecordBatch | pa.Table:
    """With a column for each of these variables, if there are any."""
    if not names:
        return rows
    values = np.asarray(pc.list_flatten(rows[PACKED])).reshape(rows.num_rows, len(names))
    others = {name: rows[name] for name in rows.column_names if name != PACKED}
    return rows.from_pydict(others | as_columns(values, names))
