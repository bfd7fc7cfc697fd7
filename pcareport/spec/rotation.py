"""The `rotation` section."""

from collections.abc import Mapping
from typing import Annotated, Literal

from pydantic import Field

from pcareport.spec.fields import Expect, Flag, SpecSection

RotationName = Literal[
    "none", "varimax", "quartimax", "equamax", "bifactor", "promax", "oblimin", "geomin", "simplimax"
]

MOST_STARTS = 10_000


class RotationSpec(SpecSection):
    method: Annotated[RotationName, Expect("a rotation")] = "none"
    """How the kept components are rotated. Promax, oblimin, geomin and simplimax let them correlate."""
    normalize: Flag = Field(default_factory=lambda given: given.get("method") == "varimax")
    """Kaiser normalisation. By default true for varimax only, as in R's psych; true matches SPSS."""
    starts: Annotated[
        Literal["auto"] | Annotated[int, Field(ge=1, le=MOST_STARTS)],
        Expect(f"a number of starts from 1 to {MOST_STARTS:,}"),
    ] = "auto"
    """Starting positions of the search for the optimum. The first is the unrotated solution."""
    match_r: Flag = False
    """For varimax and promax: stop where R's varimax stops, to reproduce its digits."""
    power: Annotated[Annotated[float, Field(gt=1, le=10)], Expect("a power above 1 and up to 10")] = 4
    """The power of promax; a higher one lets the components correlate more."""
    gamma: Annotated[Annotated[float, Field(ge=-1000, le=0.8)], Expect("a number from -1000 to 0.8")] = 0
    """The parameter of oblimin (delta in SPSS); a higher value lets the components correlate more."""

    @property
    def oblique(self) -> bool:
        return self.method in ("promax", "oblimin", "geomin", "simplimax")

    @property
    def seeks_simple_structure(self) -> bool:
        """Whether the rotation is meant to give each variable one component."""
        return self.method not in ("none", "bifactor")

    @property
    def fewest_components(self) -> int:
        """Below this there is nothing to rotate: beside one group component, any general one fits alike."""
        return 3 if self.method == "bifactor" else 2

    def unused(self) -> Mapping[str, str]:
        unused = {}
        if self.method not in ("varimax", "promax"):
            unused["match_r"] = "to varimax and promax"
        elif self.match_r:
            unused["starts"] = "without match_r, since R starts once"
        if self.method != "promax":
            unused["power"] = "to promax"
        if self.method != "oblimin":
            unused["gamma"] = "to oblimin"
        if self.method == "none":
            unused |= dict.fromkeys(["normalize", "starts"], "with a rotation method")
        return unused
