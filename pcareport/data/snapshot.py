"""The columns and rows that a run used, as a Parquet file that gives the same results again."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pandas as pd
import pyarrow as pa

from pcareport.data.blocks import RowBlock
from pcareport.data.dataset import Dataset, GivenMatrix, Observations
from pcareport.data.readers.packed_columns import MOST_UNPACKED, PACKED, as_columns, packed
from pcareport.data.readers.parquet import SNAPSHOT_CODING, SNAPSHOT_MARK
from pcareport.spec import Spec


def write_snapshot(dataset: Dataset, path: str | Path) -> None:
    import pyarrow.parquet as pq

    tables = _tables(dataset)
    first = next(tables)
    texts = [field.name for field in first.schema if field.type != pa.float64() and field.name != PACKED]
    # Measurements hardly compress, and statistics cost more than the values of a wide table.
    options = {
        "use_dictionary": texts,
        "write_statistics": False,
        "compression": "none",
        "store_schema": False,
    }
    with pq.ParquetWriter(path, first.schema, **options) as writer:
        writer.add_key_value_metadata({SNAPSHOT_MARK: b"1", **_coding(dataset)})
        if _is_packed(dataset):
            writer.add_key_value_metadata({PACKED: json.dumps(dataset.variables)})
        writer.write_table(first)
        for table in tables:
            writer.write_table(table)


def snapshot_spec(dataset: Dataset, spec: Spec, path: str | Path) -> dict[str, Any]:
    """The `dataset` section that reads the snapshot at `path`."""
    given = spec.dataset
    section: dict[str, Any] = {
        "path": [str(path)],
        "layout": "observations" if given.layout in ("transposed", "long") else given.layout,
        "kind": given.kind,
        "n": given.n,
        "labels": dict(dataset.wording),
        "missing": given.missing,
    }
    if isinstance(dataset, Observations):
        roles = dataset.roles
        section |= {
            "id": dataset.id_column,
            "supplementary": list(roles.all_supplementary),
            "groups": list(roles.all_groups) if roles.further_groups else roles.groups,
            "unit": roles.unit,
            "time": roles.time,
            "weights": roles.weights,
        }
        if spec.scales:  # items are reversed within these ranges
            section["valid"] = {name: list(ends) for name, ends in dataset.ranges.items()}
    return {key: value for key, value in section.items() if value}


def _is_packed(dataset: Dataset) -> bool:
    return len(dataset.variables) > MOST_UNPACKED


def _coding(dataset: Dataset) -> dict[bytes, bytes]:
    if not isinstance(dataset, Observations) or not (outcome := dataset.roles.outcome):
        return {}
    # A text column holds the labels themselves.
    is_coded = dataset.outcome_labels and dataset.blocks.extras[outcome].dtype.kind == "f"
    labels = {outcome: dict(dataset.outcome_labels)} if is_coded else {}
    return {SNAPSHOT_CODING: json.dumps({"levels": dataset.level_orders, "labels": labels}).encode()}


def _tables(dataset: Dataset) -> Iterator[pa.Table]:
    if isinstance(dataset, GivenMatrix):
        blocks, id_column = (
            iter([RowBlock(pd.Index(dataset.variables), dataset.matrix, pd.DataFrame())]),
            None,
        )
    else:
        blocks, id_column = dataset.blocks(), dataset.id_column
    for block in blocks:
        columns = {} if isinstance(block.labels, pd.RangeIndex) else {id_column or "": pa.array(block.labels)}
        values = block.values
        columns |= {PACKED: packed(values)} if _is_packed(dataset) else as_columns(values, dataset.variables)
        columns |= {str(name): pa.array(column) for name, column in block.extras.items()}
        yield pa.table(columns)
