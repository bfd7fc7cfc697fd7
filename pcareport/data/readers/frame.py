"""A pandas DataFrame: the caller's own, or one that a library has read."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa

from pcareport.arrays import Vector
from pcareport.data.readers.cells import cell_text, split_cells, split_column
from pcareport.data.readers.source_table import (
    MOST_LISTED_LEVELS,
    TEXT,
    Chunk,
    SourceTable,
    column_names,
    rows_per_chunk,
    unnamed_first,
)
from pcareport.errors import refuse


def callers_table(frame: pd.DataFrame) -> SourceTable:
    """The DataFrame that the caller passed, as a table that remembers its index for the results."""
    if not isinstance(frame, pd.DataFrame):
        raise refuse(f"the data has to be a pandas DataFrame, not {type(frame).__name__}.")
    return replace(frame_table(frame, "DataFrame"), frame_index=frame.index.copy())


def frame_table(frame: pd.DataFrame, file: str) -> SourceTable:
    """A DataFrame as a table, without changing it. Any index but the default one gives the row labels."""
    own = [_name(name) for name in frame.columns]
    leading = _index_columns(frame.index, own)
    names = column_names([*(name for name, _ in leading), *own])
    kinds = [*(index.dtype for _, index in leading), *frame.dtypes]
    categories = {
        name: kind for name, kind in zip(names, kinds, strict=True) if isinstance(kind, pd.CategoricalDtype)
    }

    def column(position: int) -> "pd.Series[Any]":
        return (
            pd.Series(leading[position][1])
            if position < len(leading)
            else frame.iloc[:, position - len(leading)]
        )

    def chunks(wanted: Sequence[int], as_text: Collection[int]) -> Iterator[Chunk]:
        is_numeric = [
            position >= len(leading) and kinds[position].kind in ("f" if position in as_text else "fiu")
            for position in wanted
        ]
        numeric = [position - len(leading) for position, flag in zip(wanted, is_numeric, strict=True) if flag]
        others = {place: column(wanted[place]) for place, flag in enumerate(is_numeric) if not flag}
        size = rows_per_chunk(len(wanted))
        for start in range(0, len(frame), size):
            part = frame.iloc[start : start + size]
            numbers, texts = np.empty((len(part), len(wanted)), order="F"), [pa.array([], TEXT)]
            numbers[:, is_numeric] = part.iloc[:, numeric].to_numpy(np.float64, na_value=np.nan)
            for place, cells in others.items():
                numbers[:, place], text = _split(cells.iloc[start : start + size])
                texts.append(text)
            yield Chunk(np.arange(len(part)) + start + 1, numbers, list(others), pa.concat_arrays(texts))

    return SourceTable(
        file=file,
        names=names,
        chunks=chunks,
        added_columns=len(leading),
        row_names=names[0] if leading else unnamed_first(names),
        categorical=set(categories),
        ordered={
            name: list(map(cell_text, kind.categories)) for name, kind in categories.items() if kind.ordered
        },
        levels={
            name: list(map(cell_text, kind.categories))
            for name, kind in categories.items()
            if len(kind.categories) <= MOST_LISTED_LEVELS
        },
        dates={name for name, kind in zip(names, kinds, strict=True) if _is_time(kind)},
    )


def _is_time(kind: Any) -> bool:
    return isinstance(kind, pd.PeriodDtype) or kind.kind in "mM"


def _name(name: Any) -> str:
    return " ".join(filter(None, map(_name, name))) if isinstance(name, tuple) else cell_text(name)


def _index_columns(index: pd.Index, taken: Collection[str]) -> list[tuple[str, pd.Index]]:
    """The row labels, and after them the named levels of a MultiIndex, which can serve as groups."""
    if isinstance(index, pd.MultiIndex):
        levels = [(_name(name), index.get_level_values(level)) for level, name in enumerate(index.names)]
        named = [(name, values.astype("category")) for name, values in levels if name and name not in taken]
        return [("", pd.Index([_name(labels) for labels in index], dtype="str")), *named]
    if index.name is None and index.equals(pd.RangeIndex(len(index))):
        return []
    return [("" if _name(index.name) in taken else _name(index.name), index)]


def _split(cells: "pd.Series[Any]") -> tuple[Vector | float, pa.Array]:
    is_mixed = isinstance(cells.dtype, pd.CategoricalDtype) and cells.dtype.categories.dtype != "str"
    if (
        is_mixed
        or isinstance(cells.dtype, pd.PeriodDtype | pd.IntervalDtype | pd.SparseDtype)
        or cells.dtype in (object, complex)
    ):
        return split_cells(cells.astype(object).tolist())
    try:
        return split_column(to_arrow(cells))
    except UnicodeEncodeError:
        # Strings that pandas keeps as Python objects may hold a lone surrogate, which Arrow rejects.
        return split_cells(cells.tolist())


def to_arrow(cells: "pd.Series[Any]") -> pa.Array:
    array = pa.array(cells)
    return array.combine_chunks() if isinstance(array, pa.ChunkedArray) else array
