"""What a common factor analysis asks of the spec."""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Annotated, Any, Literal

from pcareport.errors import Problem
from pcareport.spec.fields import Expect, SpecSection
from pcareport.spec.methods import pca
from pcareport.spec.methods.rules import MethodRules

if TYPE_CHECKING:
    from pcareport.spec.root import Spec

_RULES_OF_SHARES = {"variance": "a share of variance", "broken_stick": "broken_stick"}


class FactorOptions(SpecSection):
    extraction: Annotated[Literal["minres", "paf", "ml"], Expect("an extraction")] = "minres"
    """For factors: minimum residuals, principal axes, or maximum likelihood, which adds a test of fit."""


def options_of(spec: "Spec") -> FactorOptions:
    assert isinstance(spec.method, FactorOptions)
    return spec.method


def _defaults(given: Mapping[str, Any]) -> Mapping[str, Any]:
    return {"components.rules": ("parallel", "kaiser", "elbow")}


def _conflicts(spec: "Spec") -> Iterator[Problem]:
    if spec.dataset.layout == "image":
        yield Problem("factors cannot rebuild a picture. Use pca for this.", ("dataset", "layout"))
    if spec.components.keep == "cv":
        message = "cv counts the components that predict an outcome, which says nothing of common factors."
        yield Problem(f"{message} Use parallel, a number, or method: pca.", ("components", "keep"))
    yield from pca.RULES.conflicts(spec)
    for rule in spec.components.rules_run:
        if rule in _RULES_OF_SHARES:
            yield Problem(
                f"{_RULES_OF_SHARES[rule]} counts components, which hold all of the variance, and factors "
                "hold only a part. Use parallel, or a number.",
                ("components", "keep" if rule in spec.components.deciding_rules else "rules"),
            )


RULES = MethodRules(
    options=FactorOptions,
    unserved=("reconstruction", "design"),
    defaults=_defaults,
    conflicts=_conflicts,
    axis_words=("factor", "factors"),
)
