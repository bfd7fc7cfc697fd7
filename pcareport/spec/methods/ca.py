"""What a correspondence analysis asks of the spec. DCA, RDA and CCA ask much the same."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

from pydantic import Field

from pcareport.errors import Problem
from pcareport.spec.fields import Expect, SpecSection
from pcareport.spec.methods.rules import MethodRules

if TYPE_CHECKING:
    from pcareport.spec.root import Spec

SCALES = ("standardization.scale", "standardization.divisor")
UNSERVED = (
    *("standardization.correlation", "components.rules", "components.parallel", "rotation", "bootstrap"),
    *(
        "scales",
        "components.markers",
        "compare",
        "clusters",
        "regression",
        "reconstruction",
    ),
)


class ScalingOptions(SpecSection):
    scaling: Annotated[Annotated[int, Field(ge=1, le=2)], Expect("1 or 2")] = 1
    """As in vegan, 1 maps the distances between rows, and 2 the relations between variables. Tables always
    use 1."""


def scaling_of(spec: "Spec") -> int:
    assert isinstance(spec.method, ScalingOptions)
    return spec.method.scaling


def table_conflicts(spec: "Spec") -> Iterator[Problem]:
    data, name, keep = spec.dataset, spec.method.name, spec.components.keep
    if data.is_matrix or data.layout == "image":
        message = f"{name} needs a table with a row per observation. Use pca for this."
        yield Problem(message, ("dataset", "layout"))
    if data.missing not in (None, "listwise"):
        remedy = "Use listwise, or 'blanks: zero' if an empty cell means that nothing was found."
        yield Problem(f"{name} takes complete rows only. {remedy}", ("dataset", "missing"))
    if not isinstance(keep, int) or not keep:
        yield Problem(f"{name} needs a number of axes from 1, such as 2.", ("components", "keep"))
    if spec.is_constrained and spec.design is None:
        message = f"{name} needs terms to explain the data by, as in 'design: {{terms: [moisture, use]}}'."
        yield Problem(message, ("method",))


def count_conflicts(spec: "Spec") -> Iterator[Problem]:
    yield from table_conflicts(spec)
    if (steps := spec.standardization.steps).last.centres:
        message = f"{steps[-1].name} gives negative values, which {spec.method.name} cannot take."
        remedy = f"Remove it, or use {'rda' if spec.is_constrained else 'pca'}."
        yield Problem(f"{message} {remedy}", ("standardization", "transform"))


RULES = MethodRules(
    options=ScalingOptions,
    unserved=(*UNSERVED, *SCALES),
    defaults=lambda given: {"components.keep": 2},
    conflicts=count_conflicts,
    axis_words=("axis", "axes"),
    compares_whole_rows=True,
    alignment="signs",
)
