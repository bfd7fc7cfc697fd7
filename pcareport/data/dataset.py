"""What the data stage hands on: numbers with their roles, whatever file they came from."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

import pandas as pd

from pcareport.arrays import Indices, Matrix
from pcareport.data.blocks import RowBlocks
from pcareport.data.parse.cell_rules import CellRule
from pcareport.data.sources import Source
from pcareport.results import Notice

TermColumns = tuple[str, ...]
"""The column of a term, or the several of an interaction."""


@dataclass(frozen=True)
class DesignColumns:
    terms: tuple[TermColumns, ...] = ()
    conditions: tuple[TermColumns, ...] = ()
    categorical: tuple[str, ...] = ()
    """Those that the spec declares so, whatever they hold."""

    @property
    def columns(self) -> list[str]:
        return list(dict.fromkeys(name for term in (*self.terms, *self.conditions) for name in term))


@dataclass(frozen=True)
class Roles:
    """The columns that accompany the variables, in the data's spelling."""

    outcome: str | None = None
    covariates: tuple[str, ...] = ()
    supplementary: tuple[str, ...] = ()
    supplementary_categories: tuple[str, ...] = ()
    """The supplementary columns that have turned out to hold categories. Only the others remain above."""
    groups: str | None = None
    further_groups: tuple[str, ...] = ()
    """More categorical columns."""
    weights: str | None = None
    compared: str | None = None
    """The categorical column whose groups each get a solution of their own."""
    unit: str | None = None
    """The column that tells which rows are one experimental unit."""
    time: str | None = None
    design: DesignColumns = DesignColumns()

    @property
    def regressed(self) -> tuple[str, ...]:
        """The outcome and the covariates."""
        return (self.outcome, *self.covariates) if self.outcome else self.covariates

    @property
    def all_groups(self) -> tuple[str, ...]:
        return (self.groups, *self.further_groups) if self.groups else ()

    @property
    def all_supplementary(self) -> tuple[str, ...]:
        return (*self.supplementary, *self.supplementary_categories)

    @property
    def further_categories(self) -> list[str]:
        """The columns whose categories are compared on the axes, beside the first of the groups."""
        return [*self.further_groups, *self.supplementary_categories]

    @property
    def columns(self) -> list[str]:
        names = (self.outcome, *self.covariates, *self.all_supplementary, *self.all_groups, self.weights)
        names += tuple(self.design.columns)
        return list(dict.fromkeys(name for name in (*names, self.compared, self.time, self.unit) if name))

    @property
    def besides_unit(self) -> list[str]:
        return replace(self, unit=None).columns


@dataclass(frozen=True)
class PublishedLoadings:
    table: pd.DataFrame
    """Some of the variables by the published components; NaN for a blank."""
    file: str
    content: bytes
    """The file as it was read, which a run keeps."""
    notices: tuple[Notice, ...]


@dataclass(frozen=True, kw_only=True)
class _Described:
    variables: tuple[str, ...]
    """At least two. None is empty, and one is constant only in an image or where whole rows are compared."""
    wording: Mapping[str, str] = field(default_factory=dict)
    """What the report calls a column, where that differs from its name."""
    sources: tuple[Source, ...] = ()
    fingerprint: str = ""
    """SHA-256 that changes whenever the content of the columns and rows used does."""
    notices: tuple[Notice, ...] = ()
    published: PublishedLoadings | None = None


@dataclass(frozen=True, kw_only=True)
class Observations(_Described):
    rows: int
    """The number of rows after `where`, and before missing values are handled."""
    blocks: RowBlocks
    roles: Roles = Roles()
    id_column: str | None = None
    """Where the row labels come from, if from a named column."""
    frame_index: pd.Index | None = None
    """What the rows are called in the caller's DataFrame, if they come from one."""
    lines: Callable[[], Indices] | None = None
    """Of rows to score: gives each one's line in its file."""
    outcome_labels: Mapping[str, str] = field(default_factory=dict)
    """The file's words for the outcome's codes."""
    level_orders: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """Of a regression's categories where they are not sorted: the reference first, and the event last."""
    missing_codes: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """The missing codes of each column. In the blocks they are NaN already."""
    cell_rules: Mapping[str, CellRule] = field(default_factory=dict)
    """How the cells of the variables, the `where` columns and those of a regression were read."""
    notations: tuple[tuple[str, str | None], ...] = ()
    """Each decimal mark that was read, with the separator of its file."""
    holds_distances: bool = False
    """Whether the values are each row's distances to all rows, and so no variables."""
    group_order: tuple[str, ...] = ()
    """The groups in the order of their codes, where the file labels codes."""
    ranges: Mapping[str, tuple[float | None, float | None]] = field(default_factory=dict)
    """The lowest and the highest valid value of the variables for which the spec gives one."""
    dates: "pd.Series[str] | None" = None
    """The cells of the first column of dates, by position, to name a batch by."""
    unreadable: pd.DataFrame | None = None
    """In a monitored batch that had to be mended, the `row`, `column` and `text` of unreadable cells."""


@dataclass(frozen=True, kw_only=True)
class GivenMatrix(_Described):
    """A full, symmetric correlation or covariance matrix; the spec says which, and its sample size."""

    matrix: Matrix


@dataclass(frozen=True, kw_only=True)
class UnreadData(_Described):
    """Files that were refused. Only their sources are known."""


Dataset = Observations | GivenMatrix
