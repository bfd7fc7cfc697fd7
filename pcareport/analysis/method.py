"""What the pipeline asks of a method. Nothing outside a method's own files asks which one it is."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from importlib import import_module
from typing import Any, Protocol

from numpy.typing import NDArray

from pcareport.analysis.design.response import Response
from pcareport.analysis.examine.groups import Groups
from pcareport.analysis.monitoring.baseline import Baseline
from pcareport.analysis.ordination import Ordination
from pcareport.analysis.prepare.rows import PreparedData
from pcareport.analysis.scoring.stored_model import StoredModel
from pcareport.data.dataset import Dataset
from pcareport.progress import Progress
from pcareport.results import Results
from pcareport.spec import Spec


@dataclass(frozen=True)
class Examined:
    """All that a method has found beyond its ordination."""

    results: Results
    map_columns: Mapping[str, NDArray[Any]] = field(default_factory=dict)
    """More columns of `row_map`, for the rows that maps show."""
    marks: Mapping[str, NDArray[Any]] = field(default_factory=dict)
    """The same for `row_marks`."""

    def __or__(self, other: "Examined") -> "Examined":
        columns, marks = {**self.map_columns, **other.map_columns}, {**self.marks, **other.marks}
        return Examined(self.results | other.results, columns, marks)


class Fit(Protocol):
    @property
    def data(self) -> PreparedData: ...

    @property
    def ordination(self) -> Ordination | None:
        """None where the data is a matrix, and so has no rows to place."""

    def response(self) -> Response:
        """What the terms of a design are to explain. It is asked for only when a test needs it."""

    def examine(self, groups: Groups | None, progress: Progress) -> Examined:
        """Runs the method's own checks and follow-ups."""


class Method(Protocol):
    def fit(self, spec: Spec, dataset: Dataset, progress: Progress, baseline: Baseline | None) -> Fit: ...

    def check(self, spec: Spec, dataset: Dataset, progress: Progress, baseline: Baseline | None) -> None:
        """Refuses what a whole analysis would refuse, without its costly steps."""

    def stored_model(self, spec: Spec, results: Results) -> StoredModel:
        """What scores new rows from a run's results. A method that cannot do so refuses, and says why."""


def method_of(spec: Spec) -> Method:
    method: Method = import_module(f"{__package__}.methods.{spec.method_key}").METHOD
    return method
