"""A run as the sections see it: results and spec, and the views of them that several sections share."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import zip_longest
from typing import Any

import numpy as np
import pandas as pd

from pcareport.arrays import Vector
from pcareport.report.component_names import ComponentNames
from pcareport.report.detail import Detail
from pcareport.report.document import Column, Figure, Picture, Style, Table, column
from pcareport.report.language import Judged, Language
from pcareport.report.lettering import text_width
from pcareport.report.markup import set_off
from pcareport.report.nouns import Subjects, subjects_of
from pcareport.report.shortlists import largest, shortlist
from pcareport.results import Results, Tables, Values
from pcareport.spec import Spec
from pcareport.spec.kind import Kind

ALPHA = 0.05
MOST_ARROWS = 25
LEADING_IN_TABLES = 30
_MOST_SLIPS = 0.05  # of the rows
_MOST_DOWNLOADED = 5000
_MOST_TABULATED_COMPONENTS = 24
_ALL_IN_TABLES_UP_TO = 120
_ALL_ON_ONE_PAGE = 45
"""Papers do not list every species or gene of a longer table."""
_LONGEST_FIGURE_NAME = 110


@dataclass(frozen=True)
class Study(ABC):
    """What the report of any method can ask. Its kept axes are called components here, as in the spec."""

    spec: Spec
    results: Results
    own_entries: Mapping[str, str] = field(default_factory=dict)
    is_for_download: bool = False
    """Whether tables are made for files, which have more room than a page."""

    @cached_property
    def say(self) -> Language:
        wording, digits = self.results.provenance["wording"], self.spec.report.digits
        with_names, method = not self.has_short_wording, self.spec.method_key
        return Language(
            self.spec.language,
            digits,
            wording,
            with_names,
            self.own_entries,
            method,
            self._subjects,
            self.kept,
            worded_alone=self._worded_alone,
            axes=frozenset(self.mapped_loadings.columns),
        )

    @cached_property
    def _variables(self) -> list[str]:
        return self.mapped_loadings.index.tolist()

    @property
    def _subjects(self) -> Subjects:
        told = (each.details for each in self.results.notices if each.code == "row_labels")
        repeats = sum(each["count"] for each in told if each.get("reason") == "repeated")
        # Among rows that are declared independent, a few repeated labels are slips and no second visits.
        is_declared = self.spec.dataset.unit is not None and self.spec.dataset.unit_column is None
        slips = _MOST_SLIPS * self.values.rows_read if is_declared else 0
        repeat = Values.units in self.values or repeats > slips
        return subjects_of(self.spec, self._variables, rows_repeat=repeat)

    @property
    @abstractmethod
    def mapped_loadings(self) -> pd.DataFrame:
        """Variables by the axes that maps can show: where their arrows point."""

    @property
    def components(self) -> list[str]:
        return list(self.mapped_loadings.columns[: self.kept])

    @property
    def is_rotated(self) -> bool:
        return False

    @property
    def is_interpretable(self) -> bool:
        return True

    @property
    def map_stretch(self) -> Vector:
        """The factor by which a map of the rows stretches each axis of `row_map`."""
        return np.ones(self.mapped_loadings.shape[1])

    @property
    def own_figures(self) -> list[tuple[str, str]]:
        """What the method adds to the figures that open the summary, each with its name."""
        return []

    @property
    def coordinates_note(self) -> str:
        """What the places on such a map are."""
        return self.say("note.scores" if self.is_rotated else "note.coordinates")

    @property
    def variables_as_points(self) -> bool:
        """Whether `mapped_variables` are places among the rows, and no directions."""
        return False

    @property
    def mapped_variables(self) -> pd.DataFrame:
        """By the axes of `row_map`. Where that is stretched, they shrink by as much."""
        return self.mapped_loadings

    def share(self, component: str) -> float:
        return float(self.tables.eigenvalues["proportion"][component])

    def most(self, on_a_page: int) -> int:
        """How many rows or components a table has room for."""
        return _MOST_DOWNLOADED if self.is_for_download else on_a_page

    def has_section(self, key: str) -> bool:
        return key in (self.spec.report.sections or (key,))

    def unless_told(self, section: str, text: str) -> str:
        """The text, unless that section has it too. Only in the full report is each section complete."""
        return "" if self.has_section(section) and not self.detail.is_full else text

    @cached_property
    def detail(self) -> Detail:
        return Detail.of(self.spec, self._variables)

    @cached_property
    def tables(self) -> Tables:
        return Tables(self.results.all_tables)

    @cached_property
    def groups(self) -> list[str]:
        """In the order of the file's codes, where it has labels for them."""
        names = list(self.tables.group_map.index)
        coded = [name for name in self.results.provenance.get("group_order", ()) if name in names]
        return list(dict.fromkeys([*coded, *names]))

    @cached_property
    def values(self) -> Values:
        return Values(self.results.values)

    @property
    def has_rows(self) -> bool:
        """Not if the data is a matrix, or the run was archived without its data."""
        return not (self.spec.dataset.is_matrix or self.results.notice("rows_withheld"))

    @property
    def has_variables(self) -> bool:
        """Not if the data is a matrix of distances."""
        return self.spec.dataset.layout != "distance"

    @property
    def kept(self) -> int:
        return int(self.values.components)

    @property
    def kept_share(self) -> float:
        return self.results.kept_share

    @cached_property
    def names(self) -> ComponentNames:
        return ComponentNames(self)

    @property
    def planes(self) -> list[tuple[int, int]]:
        """Those of the author's planes that exist, or else the first."""
        count = self.mapped_loadings.shape[1]
        if count < 2:
            return []
        return [plane for plane in self.spec.report.axes if max(plane) <= count] or [(1, 2)]

    @cached_property
    def kind(self) -> Kind:
        return self.spec.dataset.kind_of(self._variables)

    @property
    def is_spectrum(self) -> bool:
        """Whether the variables lie along a scale, such as wavelengths."""
        return self.kind == "spectra"

    def named(self, component: str, most: int) -> list[list[str]]:
        """The variables by which the text describes a kept component: so many of each end, in order."""
        return []

    @property
    def usually_named(self) -> int:
        return 3

    @cached_property
    def most_named(self) -> int:
        """For each end of a component. They are fewer than usual where a cut table can then hold them all."""
        if self._are_all_tabulated:
            return self.usually_named
        counts = range(self.usually_named, 0, -1)
        fitting = (most for most in counts if len(self.named_on(self.components, most)) <= LEADING_IN_TABLES)
        return next(fitting, self.usually_named)

    def named_on(self, axes: Iterable[str], most: int) -> list[str]:
        """From each of their ends in turn."""
        kept = set(self.tabulated_components)
        lists = (names for axis in axes if axis in kept for names in self.named(axis, most))
        return list(dict.fromkeys(name for turn in zip_longest(*lists) for name in turn if name is not None))

    def leading(self, count: int, loadings: pd.DataFrame) -> list[str]:
        """For an exhibit of these loadings: the variables that the text names, and then the largest.

        They are in the data's order. In a spectrum the largest would all be neighbours, so evenly spaced
        ones stand for the rest.
        """
        if len(loadings) <= count:
            return list(loadings.index)
        named = self.named_on(loadings.columns, self.most_named)
        present = set(loadings.index[loadings.index.isin(named)])
        named = [name for name in named if name in present]
        if self.is_spectrum:
            first = loadings.iloc[:, :3]
            peaks = list(dict.fromkeys([*first.idxmax(), *first.idxmin(), *named]))[: count - 2]
            room = count - max(len(peaks), 2 * first.shape[1])
            chosen = [*peaks, *loadings.index[np.linspace(0, len(loadings) - 1, room).round().astype(int)]]
        else:
            chosen = list(dict.fromkeys([*named, *largest(loadings, count)]))[:count]
        return list(loadings.index[loadings.index.isin(chosen)])

    @property
    def _are_all_tabulated(self) -> bool:
        is_list = self.kind in ("community", "omics") and not self.detail.is_full
        room = self.most(_ALL_ON_ONE_PAGE if is_list else _ALL_IN_TABLES_UP_TO)
        return self.kind == "questionnaire" or len(self._variables) <= room

    @cached_property
    def tabulated(self) -> list[str]:
        """The variables that tables have room for. Maps may have further axes, which have no say here."""
        if self._are_all_tabulated:
            return self._variables
        axes = self.tabulated_components or list(self.mapped_loadings.columns)
        return self.leading(LEADING_IN_TABLES, self.mapped_loadings[axes])

    @property
    def tabulated_components(self) -> list[str]:
        return self.components[: self.most(_MOST_TABULATED_COMPONENTS)]

    @property
    def bends(self) -> list[str]:
        """The components that a horseshoe makes of one gradient."""
        notice = self.results.notice("horseshoe")
        return list(notice.details["components"]) if notice else []

    def listed(
        self, loadings: "pd.Series[float]", most: int, more: str = "more", limits: Sequence[float] = ()
    ) -> str:
        """The first variables, each with its number as judged by the limits, and how many more there are."""
        say = self.say
        named = shortlist(loadings, most)
        names = zip(say.alike(list(named.index)), named, strict=True)
        parts = [f"{name}\u00a0({say.r(Judged(value, *limits))})" for name, value in names]
        rest = len(loadings) - len(named)
        return say.list([*parts, self.more(rest, more)] if rest else parts)

    def more(self, count: int, form: str) -> str:
        """What ends a list that is cut short: `more`, or `with_more` where German needs the dative.

        Only `with_more` can stand for a single variable, whose German ending shows its gender.
        """
        if count == 1:
            return self.say(f"meaning.one_{form}")
        return self.say(f"meaning.{form}", count=self.say.words(count))

    def short(self, columns: Iterable[str]) -> list[str]:
        """Names for figures. Long wordings often start alike, so the columns' own names serve instead."""
        wording = self.results.provenance["wording"]
        return [wording[name] if name in self._worded_alone else name for name in columns]

    def full(self, columns: Iterable[str]) -> list[str]:
        """Names for tables, which also say what the figures call a column."""
        wording = self.say.wording
        return [
            f"{set_off(wording[name])} ({name})"
            if name in wording and name not in self._worded_alone
            else wording.get(name, name)
            for name in columns
        ]

    @cached_property
    def _worded_alone(self) -> frozenset[str]:
        """The variables go by their wording all or not at all, but any other column by its own merit."""
        wording = self.results.provenance["wording"]
        if self.has_short_wording:
            return frozenset(wording)
        uses = Counter(wording.values())
        return frozenset(
            name
            for name in wording.keys() - set(self._variables)
            if uses[wording[name]] == 1 and text_width(wording[name]) <= _LONGEST_FIGURE_NAME
        )

    @cached_property
    def has_short_wording(self) -> bool:
        wordings = list(self.results.provenance["wording"].values())
        distinct = len(set(wordings)) == len(wordings)
        return distinct and all(text_width(wording) <= _LONGEST_FIGURE_NAME for wording in wordings)

    def only(self, shown: int) -> str:
        """The note that not every variable is shown, if that is so."""
        count = self.values.variables
        return (
            self.say("note.spaced" if self.is_spectrum else "note.leading", shown=shown, count=count)
            if shown < count
            else ""
        )

    def only_in_plane(self, shown: int) -> str:
        """The same for a map, whose variables need not be those that lead on all components."""
        if self.is_spectrum or shown >= self.values.variables:
            return self.only(shown)
        return self.say("note.leading_in_plane", shown=shown, count=self.values.variables)

    def only_first(self, shown: int) -> str:
        """The same for components."""
        return self.say("note.first_components", shown=shown, count=self.kept) if shown < self.kept else ""

    def rounding_note(self, loadings: pd.DataFrame) -> str:
        """For a table in which a value that is not salient rounds to the threshold."""
        sizes, salient = loadings.abs().to_numpy(), self.spec.report.salient
        is_misleading = ((sizes < salient) & (sizes.round(self.say.digits) >= salient)).any()
        return self.say("note.before_rounding") if is_misleading else ""

    def only_sample(self) -> str:
        """The same for rows."""
        shown, count = len(self.tables.row_map), self.values.rows
        return self.say("note.sample", shown=shown, count=count) if shown < count else ""

    def variable_column(self, names: Iterable[str], head: str = "head.variable") -> Column:
        names = tuple(names)
        return replace(column(self.say(head), self.full(names)), names=names)

    def columns(
        self, table: pd.DataFrame, group: str = "", **styles: Style | tuple[Style, int]
    ) -> list[Column]:
        """Those of the named columns that the table has, under their heads in the report's language."""
        looks = {name: look if isinstance(look, tuple) else (look, None) for name, look in styles.items()}
        return [
            column(self.say(f"head.{name}"), table[name], *look, group=group)
            for name, look in looks.items()
            if name in table
        ]

    def table(self, key: str, columns: Iterable[Column], *notes: str, **details: Any) -> Table:
        table = Table(key, self.say(f"caption.{key}", **details), tuple(columns), sentences(*notes))
        if not self.is_for_download:
            return table
        rows = len(table.columns[0].cells)
        lacks_variables = bool(table.columns[0].names) and self.only(rows) in filter(None, notes)
        return replace(table, is_excerpt=lacks_variables or rows >= _MOST_DOWNLOADED)

    def figure(self, key: str, picture: Picture, *notes: str, **details: Any) -> Figure:
        return Figure(key, self.say(f"caption.{key}", **details), picture, sentences(*notes))


def sentences(*parts: str) -> str:
    """Joins the sentences that apply."""
    return " ".join(part for part in parts if part)
