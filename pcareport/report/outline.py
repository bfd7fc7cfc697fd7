"""What a method's report consists of. Nothing outside a method's own files asks which one it is."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from typing import Any, Generic, TypeVar

from pcareport.report.document import Block
from pcareport.report.study import Study
from pcareport.results import Results
from pcareport.spec import Spec

OwnStudy = TypeVar("OwnStudy", bound=Study)


@dataclass(frozen=True)
class Outline(Generic[OwnStudy]):
    study: type[OwnStudy]
    sections: Mapping[str, Sequence[Callable[[OwnStudy], Iterable[Block]]]]
    """In their default order, each with its parts. A section whose parts yield no blocks is left out."""
    titles: Mapping[str, Callable[[OwnStudy], str]] = field(default_factory=dict)
    """For the sections whose title depends on the results."""


def outline_of(spec: Spec, results: Results | None = None) -> Outline[Any]:
    key = "refused" if results and results.is_refused else spec.method_key
    outline: Outline[Any] = import_module(f"{__package__}.methods.{key}").OUTLINE
    return outline


def study_of(spec: Spec, results: Results, own_entries: Mapping[str, str] | None = None) -> Study:
    study: Study = outline_of(spec, results).study(spec, results, own_entries or {})
    return study
