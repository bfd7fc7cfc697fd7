"""The `design` section."""

from typing import Annotated

from pydantic import Field

from pcareport.spec.fields import Expect, Many, SpecSection, Text

DEFAULT_PERMUTATIONS = 999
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
        Annotated[int, Field(ge=99, le=MOST_PERMUTATIONS)],
        Expect(f"a number of permutations from 99 to {MOST_PERMUTATIONS:,}"),
    ] = DEFAULT_PERMUTATIONS
    """How many each test makes. Beyond 100,000 rows, 999 or fewer are cut to save time, down to 99."""
