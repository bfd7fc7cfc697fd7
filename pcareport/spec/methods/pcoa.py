"""What a principal coordinates analysis asks of the spec."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, Literal

from pcareport.errors import Problem
from pcareport.spec.fields import Expect, SpecSection
from pcareport.spec.methods.rules import MethodRules

if TYPE_CHECKING:
    from pcareport.spec.root import Spec


class DistanceOptions(SpecSection):
    distance: Annotated[Literal["bray", "jaccard", "euclidean", "manhattan"], Expect("a distance")] = "bray"
    """The dissimilarity that pcoa and nmds map, after the transform. jaccard uses presences only."""

    @property
    def compares_amounts(self) -> bool:
        """Whether it is defined only for rows that hold something, and nothing negative."""
        return self.distance in ("bray", "jaccard")


def options_of(spec: "Spec") -> DistanceOptions:
    assert isinstance(spec.method, DistanceOptions)
    return spec.method


def _conflicts(spec: "Spec") -> Iterator[Problem]:
    data, options, keep = spec.dataset, options_of(spec), spec.components.keep
    name = spec.method.name
    if data.is_matrix or data.layout == "image":
        yield Problem(
            f"{name} needs a table with a row per observation. Use pca for this.", ("dataset", "layout")
        )
    if data.missing not in (None, "listwise"):
        yield Problem(
            f"{name} takes distances between complete rows only. Use listwise.", ("dataset", "missing")
        )
    if not isinstance(keep, int) or not keep:
        yield Problem(f"{name} needs a number of axes from 1, such as 2.", ("components", "keep"))
    if options.compares_amounts and (steps := spec.standardization.steps).last.centres:
        message = f"{steps[-1].name} gives negative values, which {options.distance} cannot compare."
        yield Problem(f"{message} Use euclidean.", ("method", "distance"))


RULES = MethodRules(
    options=DistanceOptions,
    unserved=(
        *(
            "dataset.weights",
            "standardization.correlation",
            "standardization.scale",
            "standardization.divisor",
        ),
        *("components.rules", "components.parallel", "rotation", "bootstrap"),
        *("scales", "components.markers", "compare"),
        *("clusters", "regression", "reconstruction"),
    ),
    defaults=lambda given: {"components.keep": 2},
    conflicts=_conflicts,
    takes_distances=True,
    axis_words=("axis", "axes"),
    compares_whole_rows=True,
    alignment="signs",
)
