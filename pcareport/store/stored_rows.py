"""The rows that a stored run has read: their labels, and their values if it has kept them."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa

from pcareport.arrays import Indices
from pcareport.data.readers.packed_columns import packed_names, unpacked
from pcareport.errors import RefusedError
from pcareport.store.archive import Stored
from pcareport.store.runs import read_record, read_results

_LABELLED = ("distances", "coordinates")
"""Tables with a line for each row used."""


@dataclass(frozen=True)
class StoredRows:
    run: Stored

    def labels(self) -> pd.Index | None:
        """None where neither the copy of the data nor the tables name every row."""
        with suppress(RefusedError):
            if (labels := self._from_tables()) is not None:
                return labels
        with suppress(OSError, pa.ArrowException):
            return self._from_copy()
        return None

    def values(self, positions: Indices) -> pd.DataFrame | None:
        """None if the run has kept no copy of its data."""
        import pyarrow.parquet as pq

        if self._copy is None:
            return None
        ascending, parts, start = np.sort(positions), [], 0
        with suppress(OSError, pa.ArrowException), pq.ParquetFile(self._copy) as file:
            for group in range(file.num_row_groups):
                end = start + file.metadata.row_group(group).num_rows
                if len(own := ascending[(start <= ascending) & (ascending < end)]):
                    parts.append(file.read_row_group(group).take(own - start))
                start = end
            if parts and start > ascending[-1]:
                rows = pa.concat_tables(parts).take(np.searchsorted(ascending, positions))
                table: pd.DataFrame = unpacked(rows, packed_names(file.metadata.metadata)).to_pandas()
                return table.drop(columns=self._label_column, errors="ignore")
        return None

    @cached_property
    def _copy(self) -> Path | None:
        return self.run.input_file()

    @cached_property
    def _label_column(self) -> str:
        return str(read_record(self.run.folder)["provenance"].get("input", {}).get("id", ""))

    def _from_tables(self) -> pd.Index | None:
        record = read_record(self.run.folder)
        # A run without an analysis has no other table of all its rows.
        name = next((name for name in _LABELLED if name in record["tables"]), "row_keys")
        results = read_results(self.run.folder, lambda each, _: each in (name, "dropped_rows"))
        if name not in (*results.row_tables, *results.long_tables):
            return None
        used = (results.long_tables[name].whole if results.long_tables else results.row_tables[name]).index
        dropped = results.row_tables.get("dropped_rows", pd.DataFrame({"row": []}, dtype=int))
        if len(used) + len(dropped) != results.values["rows_read"]:
            return None
        labels = np.empty(len(used) + len(dropped), object)
        places = dropped["row"].to_numpy() - 1
        labels[places], labels[np.delete(np.arange(len(labels)), places)] = dropped.index, used
        return pd.Index(labels).astype("str")

    def _from_copy(self) -> pd.Index | None:
        import pyarrow.parquet as pq

        if self._copy is None:
            return None
        with pq.ParquetFile(self._copy) as file:
            if self._label_column not in file.schema_arrow.names:
                return pd.RangeIndex(1, file.metadata.num_rows + 1)
            labels: pd.Index = pd.Index(file.read([self._label_column]).column(0).to_pandas())
            return labels
