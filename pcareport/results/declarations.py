"""What a declaration says about a table or a value, and the views that read results by declared names."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from enum import Flag, auto
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self, TypeAlias, TypeVar, overload

if TYPE_CHECKING:
    import pandas as pd

Frame: TypeAlias = "pd.DataFrame"
T = TypeVar("T")
D = TypeVar("D", bound="Declaration[Any]")
_COPY_PREFIX = "baseline_"


class Discloses(Flag):
    """What a result gives away about single rows. The means of a subset do so only if it is very small."""

    NOTHING = 0
    ROWS = auto()
    """It has a line for each of some rows."""
    VALUES = auto()
    """Values that rows had, in whatever unit."""
    RANKED_VALUES = auto()
    """The values behind the ranks, which a run that keeps no data blurs by itself."""
    GROUPS = auto()
    """Means of groups."""
    CENTROIDS = auto()
    """Means of the levels of a design's terms."""
    CLUSTERS = auto()
    """Means of clusters."""
    CHANGES = auto()
    """Means of the rows that came or went since the baseline."""
    LEVELS = auto()
    """The mean outcome in each category of a covariate."""
    TERMS = auto()
    """The levels of the terms of a design, with their distances."""
    LEFT_OUT = auto()
    """What the flagged rows alone do to a result."""
    DROPPED = auto()
    """Means of all rows read, from which those of the rows used leave the dropped ones."""
    NEW_FLAGGED = auto()
    """Means of the new rows that are flagged."""
    COMPARED = auto()
    """Solutions of groups, which leave the rows outside them when set against that of all rows."""


class Chance(Flag):
    """How the seed enters a result, other than through the number of components."""

    NONE = 0
    DRAWS = auto()
    """Through resamples, permutations, simulations or folds."""
    SAMPLE = auto()
    """Through the sample of rows that stands for large data."""
    STARTS = auto()
    """Through a search from random starts, if its criterion has several minima."""


class UndeclaredError(LookupError):
    """A name that nothing declares. It is no KeyError, which would pass for a result that is absent."""


class AbsentError(KeyError, AttributeError):
    """A declared name that some results lack. As an AttributeError, it lets `hasattr` answer."""


class Declaration(str, Generic[T]):
    """The name of a result, with what is known about it. Read from a view, it gives the result itself."""

    discloses: Discloses
    chance: Chance
    baseline: bool
    """Whether a comparison reads it from the baseline, so that a compared run stores a copy."""

    def __set_name__(self, owner: type[View[Any, Any]], name: str) -> None:
        if name in owner.registry or hasattr(View, name):
            raise ValueError(f"The name '{name}' is taken, and {owner.__name__} declares it again.")
        # A string cannot change, so one with the attribute's name takes this one's place.
        owner.registry[name] = self._named(name)
        setattr(owner, name, owner.registry[name])

    @overload
    def __get__(self, view: None, owner: type) -> Self: ...
    @overload
    def __get__(self, view: View[Any, Any], owner: type) -> T: ...
    def __get__(self, view: View[Any, Any] | None, owner: type) -> Any:
        try:
            return self if view is None else view[self]
        except KeyError:
            raise AbsentError(f"These results have no '{self}'.") from None

    def __reduce__(self) -> tuple[Any, ...]:
        """Copies and pickles are plain strings, so that callers and workers get nothing but the name."""
        return str, (str(self),)

    def _named(self, name: str, **changes: Any) -> Self:
        named = str.__new__(type(self), name)
        vars(named).update(vars(self), **changes)
        return named


class DeclaredTable(Declaration[Frame]):
    columns: Mapping[str, Discloses]
    """The columns that disclose more than the rest of the table."""
    is_family: bool
    """Whether it stands for the tables `<name>_<count>`."""

    @property
    def per_row(self) -> bool:
        return Discloses.ROWS in self.discloses

    def numbered(self, count: int) -> DeclaredTable:
        """One table of a family."""
        return self._named(f"{self}_{count}", is_family=False)

    def baseline_copy(self) -> DeclaredTable:
        """The baseline's table in a compared run. Beside the run's own, it tells what has changed."""
        # The baseline may have kept its data, and then its ranks were not blurred.
        exact = Discloses.VALUES if Discloses.RANKED_VALUES in self.discloses else Discloses.NOTHING
        discloses = self.discloses | exact | Discloses.CHANGES
        return self._named(_COPY_PREFIX + self, discloses=discloses, chance=Chance.NONE, baseline=False)


class DeclaredValue(Declaration[T]):
    kind: type[T]


def table(
    discloses: Discloses,
    chance: Chance = Chance.NONE,
    *,
    baseline: bool = False,
    columns: Mapping[str, Discloses] | None = None,
    family: bool = False,
) -> DeclaredTable:
    """Declares a table, under the name of the attribute that it is assigned to."""
    return DeclaredTable()._named(
        "", discloses=discloses, chance=chance, baseline=baseline, columns=columns or {}, is_family=family
    )


def value(
    kind: type[T], discloses: Discloses, chance: Chance = Chance.NONE, *, baseline: bool = False
) -> DeclaredValue[T]:
    """Declares a value, under the name of the attribute that it is assigned to."""
    return DeclaredValue[T]()._named("", kind=kind, discloses=discloses, chance=chance, baseline=baseline)


class View(Mapping[str, T], Generic[T, D]):
    """The declared ones among some results. Any other name raises, even in `in` and `get`."""

    registry: ClassVar[dict[str, Any]]

    def __init__(self, results: Mapping[str, T]) -> None:
        self._results = results

    @classmethod
    def find(cls, name: str) -> D | None:
        """The declaration, or None. Stored results can hold names that this version does not know."""
        return cls.registry.get(name)

    @classmethod
    def declaration(cls, name: str) -> D:
        if (found := cls.find(name)) is None:
            raise UndeclaredError(f"'{name}' is not declared among the {cls.__name__} in results/topics.")
        return found

    @classmethod
    def declared(cls) -> list[D]:
        """All declarations: those of this view's topics in their order, and then those of the methods."""
        own = [name for topic in cls.__mro__ for name in vars(topic) if name in cls.registry]
        return [cls.registry[name] for name in dict.fromkeys([*own, *cls.registry])]

    @classmethod
    def for_baseline(cls) -> list[D]:
        """The declarations of what a comparison reads from the baseline."""
        return [each for each in cls.declared() if each.baseline]

    def __getitem__(self, name: str) -> T:
        self.declaration(name)
        return self._results[name]

    def __contains__(self, name: object) -> bool:
        return self.declaration(str(name)) in self._results

    def __iter__(self) -> Iterator[str]:
        return (name for name in self._results if self.find(name))

    def __len__(self) -> int:
        return sum(1 for _ in self)


class TableView(View[Frame, DeclaredTable]):
    registry: ClassVar[dict[str, DeclaredTable]] = {}

    @classmethod
    def find(cls, name: str) -> DeclaredTable | None:
        if (own := cls.registry.get(name)) and not own.is_family:
            return own
        if (copied := cls.registry.get(name.removeprefix(_COPY_PREFIX))) and copied.baseline:
            return copied.baseline_copy()
        stem, _, count = name.rpartition("_")
        if (family := cls.registry.get(stem)) and family.is_family and count.isdecimal():
            return family._named(name, is_family=False)
        return None


class ValueView(View[Any, DeclaredValue[Any]]):
    registry: ClassVar[dict[str, DeclaredValue[Any]]] = {}
