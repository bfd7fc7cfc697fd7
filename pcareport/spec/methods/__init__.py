"""The `method` section, put together from one module per method. Each has its `RULES`."""

from collections.abc import Mapping
from importlib import import_module
from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import create_model

from pcareport.spec.fields import Expect, SpecSection, invalid, keywords
from pcareport.spec.methods.rules import MethodRules
from pcareport.spec.rotation import RotationName
from pcareport.text import fold

MethodName = Literal["pca", "factors", "ca", "dca", "rda", "cca", "pcoa", "nmds"]


def rules_of(key: str) -> MethodRules:
    rules: MethodRules = import_module(f"{__name__}.{key}").RULES
    return rules


def key_of(given: Mapping[str, Any]) -> str:
    """The name of the modules that serve a spec with these sections. A picture has a PCA of its own."""
    name = given["method"].name if "method" in given else "pca"
    return "picture" if name == "pca" and "dataset" in given and given["dataset"].layout == "image" else name


class _Choice(SpecSection):
    name: Annotated[MethodName, Expect("a method")] = "pca"
    """The method. The README says which to choose."""

    @classmethod
    def expand(cls, value: Any) -> Mapping[str, Any]:
        if fold(str(value)) in keywords(RotationName):
            raise invalid(
                f"'{value}' is a rotation. Indent it as rotation.method, or write 'rotation: {value}'."
            )
        return super().expand(value)

    def unused(self) -> Mapping[str, str]:
        owners = {name: rules_of(name).options.model_fields for name in keywords(MethodName)}
        return {
            key: "to " + " and ".join(name for name, own in owners.items() if key in own)
            for key in type(self).model_fields
            if key != "name" and key not in owners[self.name]
        }


if TYPE_CHECKING:
    MethodSpec = _Choice
else:
    _OPTIONS = {rules_of(name).options: None for name in keywords(MethodName)}.keys() - {SpecSection}
    # Keys are taken from the last base first, and the first key is what a single word sets.
    MethodSpec = create_model("MethodSpec", __base__=(*sorted(_OPTIONS, key=str), _Choice))
