"""What non-metric multidimensional scaling asks of the spec."""

from dataclasses import replace
from typing import TYPE_CHECKING, Annotated

from pydantic import Field

from pcareport.spec.fields import Expect
from pcareport.spec.methods import pcoa

if TYPE_CHECKING:
    from pcareport.spec.root import Spec


class NmdsOptions(pcoa.DistanceOptions):
    starts: Annotated[Annotated[int, Field(ge=1, le=1000)], Expect("a whole number from 1 to 1,000")] = 40
    """How often nmds starts its search for the best map."""


def options_of(spec: "Spec") -> NmdsOptions:
    assert isinstance(spec.method, NmdsOptions)
    return spec.method


RULES = replace(pcoa.RULES, options=NmdsOptions, axis_words=("dimension", "dimensions"), alignment="rotation")
