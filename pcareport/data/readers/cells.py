"""Chunks from the cells that libraries give: Python objects, or Arrow columns."""

import datetime
import decimal
from collections.abc import Collection, Sequence
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from pcareport.arrays import Indices, Vector
from pcareport.data.readers.source_table import TEXT, Chunk

BINARY = bytes | bytearray | memoryview

# Larger whole numbers lose digits as floats, which would merge identifiers.
_EXACT = 2**53
_RUN = 2048


def cell_text(cell: Any) -> str:
    """A cell as a spreadsheet shows it."""
    match cell:
        case str():
            return cell if cell.isascii() else _encodable(cell)
        case bool() | np.bool_():
            return "TRUE" if cell else "FALSE"
        case _ if cell is None or cell is pd.NA or cell is pd.NaT:
            return ""
        case float():
            return "" if np.isnan(cell) else f"{cell:.15g}"
        case datetime.datetime():
            return cell.isoformat(" ").removesuffix(" 00:00:00")
        case _ if isinstance(cell, BINARY):
            # As database tools show it. Two labels stay apart, and no byte passes for a digit.
            return f"0x{cell.hex()}"
        case _:
            return _encodable(str(cell))


def _encodable(text: str) -> str:
    """Writes a lone surrogate, which UTF-8 cannot hold, as its escape, so that two labels stay apart."""
    return text.encode(errors="backslashreplace").decode()


def split_cells(cells: Sequence[Any]) -> tuple[Vector, pa.Array]:
    """Cells of any type as numbers and as text; each cell is in one of the two."""
    if (types := set(map(type, cells))) == {float}:
        return np.array(cells), pa.nulls(len(cells), TEXT)
    if types == {str} and "".join(cells).isascii():
        return np.full(len(cells), np.nan), pa.array(cells, TEXT)
    is_number = [type(cell) is float or (type(cell) is not str and _is_other_number(cell)) for cell in cells]
    numbers = np.array(
        [cell if flag else np.nan for cell, flag in zip(cells, is_number, strict=True)], np.float64
    )
    text = [None if flag else cell_text(cell) for cell, flag in zip(cells, is_number, strict=True)]
    return numbers, pa.array(text, TEXT)


def _is_other_number(cell: Any) -> bool:
    if isinstance(cell, float | np.floating):
        return True
    if isinstance(cell, decimal.Decimal):
        return cell.is_finite() and abs(cell) < _EXACT
    return isinstance(cell, int | np.integer) and not isinstance(cell, bool) and abs(int(cell)) < _EXACT


def grid_chunk(
    rows: Sequence[Sequence[Any]], lines: Sequence[int], wanted: Sequence[int], is_text: bool
) -> Chunk:
    """A chunk from rows of equal length.

    `is_text` says that all cells are text, which spares a look at each.
    """
    columns = list(zip(*rows, strict=True))
    cells = [cell for position in wanted for cell in columns[position]] if rows else []
    if is_text or not cells:
        numbers, text = np.full(len(cells), np.nan), pa.array(cells, TEXT)
    else:
        # In runs, most of which hold only numbers and need no look at each cell.
        runs = (split_cells(cells[start : start + _RUN]) for start in range(0, len(cells), _RUN))
        values, texts = zip(*runs, strict=True)
        numbers, text = np.concatenate(values), pa.concat_arrays(texts)
    shape = (len(rows), len(wanted))
    return Chunk(np.array(lines, np.intp), numbers.reshape(shape, order="F"), range(len(wanted)), text)


def arrow_chunk(
    batch: pa.RecordBatch, lines: Indices, as_text: Collection[int], mark: str | None = None
) -> Chunk:
    """A chunk from an Arrow batch. `as_text` holds the positions of the columns that keep their spelling."""
    types = batch.schema.types
    numeric = [
        place
        for place, kind in enumerate(types)
        if kind in (pa.float64(), pa.float32()) or (pa.types.is_integer(kind) and place not in as_text)
    ]
    others = sorted(set(range(len(types))) - set(numeric))
    numbers = np.empty((batch.num_rows, len(types)), order="F")
    if numeric:
        columns = batch.select(numeric) if others else batch
        numbers[:, numeric if others else slice(None)] = columns.to_tensor(
            null_to_nan=True, row_major=False
        ).to_numpy()
    texts = [pa.array([], TEXT)]
    for place in others:
        numbers[:, place], text = split_column(batch.column(place))
        texts.append(text)
    return Chunk(lines, numbers, others, pa.concat_arrays(texts), mark)


def split_column(column: pa.Array) -> tuple[Vector | float, pa.Array]:
    """Like `split_cells`, for a column of one type."""
    if pa.types.is_dictionary(column.type):
        numbers, text = split_column(column.dictionary)
        is_number = ~np.isnan(np.broadcast_to(numbers, len(text)))
        return (
            split_column(column.dictionary_decode())
            if is_number.any()
            else (np.nan, text.take(column.indices))
        )
    kind = column.type
    if pa.types.is_floating(kind) or pa.types.is_decimal(kind):
        # Through text, since the direct cast of a decimal is not always the nearest float.
        exact = column.cast(TEXT) if pa.types.is_decimal(kind) else column
        return exact.cast(pa.float64()).to_numpy(zero_copy_only=False), pa.nulls(len(column), TEXT)
    if pa.types.is_boolean(kind):
        return np.nan, pc.ascii_upper(column.cast(TEXT))
    if pa.types.is_timestamp(kind):
        return np.nan, pc.replace_substring_regex(column.cast(TEXT), r"( 00:00:00)?(\.0+)?$", "")
    if kind in (pa.string(), TEXT) or pa.types.is_integer(kind) or pa.types.is_date(kind):
        return np.nan, column.cast(TEXT)
    return split_cells(column.to_pylist())
