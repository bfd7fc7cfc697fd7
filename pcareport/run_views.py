"""A run's tables, values and notices, with the names and types that an editor completes."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from pcareport.results import LongTable, Results
from pcareport.results.topics.map_changes import MapChangeTables, MapChangeValues
from pcareport.results.topics.nmds import NmdsTables, NmdsValues
from pcareport.results.topics.pcoa import PcoaTables, PcoaValues
from pcareport.spec.dataset import DatasetSpec

if TYPE_CHECKING:
    import pandas as pd


@dataclass(frozen=True)
class FrameRows:
    """The rows that were read from a DataFrame, by their labels in the results and by the frame's index."""

    labels: pd.Index
    index: pd.Index
    options: DatasetSpec
    """How they were read. A stored spec reads their copy instead, and so has no `where` and another `id`."""

    def relabelled(self, table: pd.DataFrame) -> pd.DataFrame:
        # An index with a name counts something else, such as the merges of a tree.
        if table.index.name is not None or self.options.id:
            return table
        if table.index.equals(self.labels):
            return table.set_axis(self.index.copy())
        # A stored run has text for labels where its data came from a copy.
        is_alike = table.index.dtype == self.labels.dtype
        own, labels = (each if is_alike else each.astype("str") for each in (table.index, self.labels))
        return table.set_axis(self.index[labels.get_indexer(own)])


class RunTables(MapChangeTables, NmdsTables, PcoaTables):
    """`tables.loadings` or `tables["loadings"]`. A long table is put together only when it is asked for."""

    def __init__(self, results: Results, rows: FrameRows | None) -> None:
        self._all: dict[str, pd.DataFrame | LongTable] = {**results.all_tables, **results.long_tables}
        self._rows = rows
        # The keys are numbered by position, as they are stored.
        self._labelled = {*results.row_tables, *results.long_tables} - {"row_keys"}

    def __getitem__(self, name: str) -> pd.DataFrame:
        table = self._all[name]
        # pandas copies the numbers only once they are edited.
        own = (table.whole if isinstance(table, LongTable) else table).copy(deep=False)
        return self._rows.relabelled(own) if self._rows and name in self._labelled else own

    def __contains__(self, name: object) -> bool:
        return name in self._all

    def __iter__(self) -> Iterator[str]:
        return iter(self._all)

    def __len__(self) -> int:
        return len(self._all)

    def __repr__(self) -> str:
        return f"Tables({', '.join(self)})"


class RunValues(dict[str, Any], MapChangeValues, NmdsValues, PcoaValues):
    """`values.kmo` or `values["kmo"]`."""


class RunNotice(dict[str, Any]):
    """A decision that was taken for you. As a dict, it is the notice as results.json holds it."""

    @property
    def code(self) -> str:
        return str(self["code"])

    @property
    def message(self) -> str:
        """In English, whatever the report's language."""
        return str(self["message"])

    @property
    def details(self) -> dict[str, Any]:
        return {key: value for key, value in self.items() if key not in ("code", "message")}
