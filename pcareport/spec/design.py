"""The `design` section."""

from typing import Annotated, Literal

from pydantic import Field

from pcareport.spec.fields import Expect, Many, SpecSection, Text

MOST_PERMUTATIONS = 99_999


class DesignSpec(SpecSection):
    terms: Many[Text] = Field(min_length=1)
    """The numeric or categorical columns whose effects are tested. `a:b` is an interaction, and `a*b` stands
    for `a`, `b` and `a:b`."""
    conditions: Many[Text] = ()
    """Terms whose effects are removed first, and not tested."""
    categorical: Many[Text] = ()
    """The columns among these whose numbers name categories, such as the number of a block."""
    permutations: Annotated[
        Literal["auto"] | Annotated[int, Field(ge=99, le=MOST_PERMUTATIONS)],
        Expect(f"a number of permutations from 99 to {MOST_PERMUTATIONS:,}"),
    ] = "auto"
    """How many each test makes. auto is 999, or down to 99 for many thousands of rows."""
