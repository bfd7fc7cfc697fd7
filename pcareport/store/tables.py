"""A table as a file, and back again exactly."""

from collections.abc import Iterator, Mapping
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv

from pcareport.results import LongTable
from pcareport.text import ESCAPED_FORMULA, escape_formula

MOST_CSV_ROWS = 100_000

_ROWS_AT_ONCE = 2**19
_FLOAT = "double"


def write_table(table: pd.DataFrame | LongTable, folder: Path, name: str) -> dict[str, Any]:
    """Writes the table, and returns what `read_table` needs to know about the file."""
    is_long = isinstance(table, LongTable) or len(table) > MOST_CSV_ROWS
    file = folder / f"{name}.{'parquet' if is_long else 'csv'}"
    types = dict(enumerate(write_file(table, file)))
    kinds = {str(place): kind for place, kind in types.items() if kind != _FLOAT}
    return {"file": file.name, "types": kinds} | ({"long": True} if isinstance(table, LongTable) else {})


def write_file(table: pd.DataFrame | LongTable, file: Path) -> list[str]:
    """As Parquet or CSV, by the file's ending. Returns the types of the labels and the columns."""
    parts = map(_arrow_table, table.parts() if isinstance(table, LongTable) else _parts(table))
    first = next(parts)
    if file.suffix.lower() == ".parquet":
        import pyarrow.parquet as pq

        # Measurements hardly compress, and their statistics take a third of the time.
        options = {"use_dictionary": False, "compression": "none", "write_statistics": False}
        with pq.ParquetWriter(file, first.schema, **options) as writer:
            for part in chain([first], parts):
                writer.write_table(part)
    else:
        header = [escape_formula(name) for name in first.column_names]
        with file.open("wb") as target:
            for part in chain([first], parts):
                options = pyarrow.csv.WriteOptions(include_header=part is first)
                pyarrow.csv.write_csv(pa.table(list(map(_for_csv, part.columns)), header), target, options)
    return list(map(str, first.schema.types))


def _parts(table: pd.DataFrame) -> Iterator[pd.DataFrame]:
    if len(table) <= _ROWS_AT_ONCE:
        return iter([table])
    return (table.iloc[start : start + _ROWS_AT_ONCE] for start in range(0, len(table), _ROWS_AT_ONCE))


def _arrow_table(table: pd.DataFrame) -> Any:
    names = [str(table.index.name or ""), *map(str, table.columns)]
    return pa.table([_as_arrow(table.index), *(_as_arrow(column) for _, column in table.items())], names)


def read_table(folder: Path, described: Mapping[str, Any]) -> pd.DataFrame:
    file = folder / Path(described["file"]).name
    if file.suffix == ".parquet":
        import pyarrow.parquet as pq

        stored = pq.ParquetFile(file).read()
        names, columns = stored.column_names, stored.columns
    else:
        names, columns = _read_csv(file, described["types"])
    # By position, since a variable may have the name of the label column.
    labels, *values = (column.to_pandas().array for column in columns)
    index = pd.Index(labels, name=names[0] or None, copy=False)
    return pd.DataFrame(dict(enumerate(values)), index, copy=False).set_axis(names[1:], axis="columns")


def _read_csv(file: Path, types: Mapping[str, str]) -> tuple[list[str], list[Any]]:
    cells = pyarrow.csv.read_csv(
        file,
        pyarrow.csv.ReadOptions(autogenerate_column_names=True, block_size=file.stat().st_size + 1),
        pyarrow.csv.ParseOptions(newlines_in_values=True),
        pyarrow.csv.ConvertOptions(
            default_column_type=pa.string(),
            null_values=[""],
            strings_can_be_null=True,
            quoted_strings_can_be_null=False,
        ),
    )
    kinds = (types.get(str(place), _FLOAT) for place in range(cells.num_columns))
    columns = [
        _unescaped(column[1:]) if kind == "string" else column[1:].cast(kind)
        for column, kind in zip(cells.columns, kinds, strict=True)
    ]
    return _unescaped(pa.array([column[0] for column in cells.columns], pa.string())).to_pylist(), columns


def _unescaped(texts: Any) -> Any:
    return pc.replace_substring_regex(texts, ESCAPED_FORMULA, r"\1")


def _as_arrow(values: "pd.Index[Any] | pd.Series[Any]") -> Any:
    if values.dtype == np.float64 and not np.isnan(numbers := values.to_numpy()).any():
        return pa.array(numbers)  # no copy, and no look for gaps cell by cell
    # Given a Series, Arrow looks for attributes among its labels, and so hashes them all.
    column = pa.array(values.array, from_pandas=True)
    is_number = pa.types.is_floating(column.type) or pa.types.is_integer(column.type)
    return column if is_number or column.type == pa.bool_() else column.cast(pa.string())


def _for_csv(column: Any) -> Any:
    if column.type == pa.bool_():
        return column.cast(pa.int8())
    if column.type == pa.string() and pc.any(pc.match_substring_regex(column, r"^\W")).as_py():
        return pa.array([text and escape_formula(text) for text in column.to_pylist()], pa.string())
    return column
