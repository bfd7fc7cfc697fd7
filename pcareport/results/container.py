"""What an analysis found. This is what gets stored, and all that a report may read beside the spec."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from pcareport.results.views import Tables, Values

if TYPE_CHECKING:
    import pandas as pd


ROWS_NAMED = 10
"""A notice gives the labels of at most so many rows."""


@dataclass(frozen=True)
class Notice:
    """A decision taken for the user. Each language words it from the code and the details."""

    code: str
    details: Mapping[str, Any] = field(default_factory=dict)
    """Plain JSON values only."""


@dataclass(frozen=True)
class LongTable:
    """A table that is made a part at a time, since the whole may not fit in memory."""

    parts: Callable[[], Iterator[pd.DataFrame]]

    @cached_property
    def whole(self) -> pd.DataFrame:
        import pandas as pd

        return pd.concat(self.parts())

    def __reduce__(self) -> tuple[Any, ...]:
        """The parts may lie in a temporary file, which does not travel."""
        return LongTable, (partial(iter, [self.whole]),)


@dataclass(frozen=True)
class Results:
    """Named tables, values and notices, none of which depends on the language.

    Each step of the analysis returns its own part, and `|` joins the parts. No two may hold the same name.
    """

    tables: Mapping[str, pd.DataFrame] = field(default_factory=dict)
    """Aggregates. An index holds text, and so does every column name."""
    row_tables: Mapping[str, pd.DataFrame] = field(default_factory=dict)
    """Tables whose rows are observations, and which therefore disclose them."""
    values: Mapping[str, Any] = field(default_factory=dict)
    """Plain JSON values only; an undefined statistic is absent, never NaN."""
    notices: tuple[Notice, ...] = ()
    provenance: Mapping[str, Any] = field(default_factory=dict)
    """Where the results came from: sources, hashes, versions and the time."""
    long_tables: Mapping[str, LongTable] = field(default_factory=dict)
    """Row tables of so many rows that no report shows them."""

    def __or__(self, other: Results) -> Results:
        if twice := (self._table_names & other._table_names) | (self.values.keys() & other.values.keys()):
            raise ValueError(f"Two parts of the results both hold {', '.join(sorted(twice))}.")
        return Results(
            {**self.tables, **other.tables},
            {**self.row_tables, **other.row_tables},
            {**self.values, **other.values},
            self.notices + other.notices,
            {**self.provenance, **other.provenance},
            {**self.long_tables, **other.long_tables},
        )

    @property
    def _table_names(self) -> set[str]:
        return {*self.tables, *self.row_tables, *self.long_tables}

    @property
    def all_tables(self) -> dict[str, pd.DataFrame]:
        """Aggregates and row tables. Long tables are left out, since they may not fit in memory."""
        return {**self.tables, **self.row_tables}

    @property
    def has_shares(self) -> bool:
        """Whether the axes divide a total among them, which those of DCA and NMDS do not."""
        return "cumulative" in self.tables.get(Tables.eigenvalues, ())

    @property
    def kept_share(self) -> float:
        """Of the total variance, in the components kept. NaN where the axes have no shares."""
        if not self.has_shares:
            return float("nan")
        if "common_share" in self.values:  # factors hold less than the eigenvalues say
            return float(self.values["common_share"])
        kept = Values(self.values).components
        return float(Tables(self.tables).eigenvalues["cumulative"].iloc[kept - 1]) if kept else 0.0

    @property
    def is_refused(self) -> bool:
        """Whether these only report a monitored batch that could not be analysed."""
        return "refused" in self.values

    def notice(self, code: str) -> Notice | None:
        return next((notice for notice in self.notices if notice.code == code), None)


def check_declared(results: Results) -> None:
    """Raises if fresh results hold an undeclared name, or a table in another place than its declaration says.

    Stored results are not held to this, since another version may have written them.
    """
    for name in results.values:
        Values.declaration(name)
    for tables, per_row in ((results.tables, False), (results.row_tables, True), (results.long_tables, True)):
        for name in tables:
            if Tables.declaration(name).per_row != per_row:
                place = "tables" if per_row else "row_tables"
                raise ValueError(f"By its declaration, the table '{name}' belongs in Results.{place}.")
