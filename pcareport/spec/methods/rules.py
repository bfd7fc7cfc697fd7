"""What a method asks of the rest of the spec."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal

from pcareport.errors import Problem
from pcareport.spec.fields import SpecSection

if TYPE_CHECKING:
    from pcareport.spec.root import Spec

MapTurning = Literal["signs", "ends", "rotation"]


@dataclass(frozen=True)
class MethodRules:
    options: type[SpecSection] = SpecSection
    """Its own keys under `method`."""
    unserved: tuple[str, ...] = ()
    """The dotted keys and sections that it cannot serve. They are refused, and absent from a stored spec."""
    defaults: Callable[[Mapping[str, Any]], Mapping[str, Any]] = lambda given: {}
    """By dotted key, where they differ from the general ones. It gets the sections validated so far."""
    conflicts: Callable[["Spec"], Iterable[Problem]] = lambda spec: ()
    takes_distances: bool = False
    """Whether the data can be a matrix of distances."""
    axis_words: tuple[str, str] = ("component", "components")
    """What messages call one of its axes, and several."""
    compares_whole_rows: bool = False
    """Whether a column counts even if it has the same value in every row."""
    is_constrained: bool = False
    """Whether `design` shapes its axes."""
    alignment: MapTurning | None = None
    """How an ordination's map may be turned towards a baseline's: each axis reversed about 0, or about its
    middle where it starts at 0, or the whole map rotated. None where components are matched instead."""
