"""The building blocks of the spec's sections: shorthands, keywords and their messages."""

import ast
import inspect
import os
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path, PurePath
from typing import Annotated, Any, Literal, Self, TypeVar, get_args, get_origin

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    GetCoreSchemaHandler,
    GetJsonSchemaHandler,
    ValidationError,
    ValidationInfo,
    model_validator,
)
from pydantic_core import CoreSchema, PydanticCustomError, core_schema

from pcareport.errors import Problem
from pcareport.text import did_you_mean, fold, shortened

T = TypeVar("T")

_LONGEST_PATH = 4096
# A surrogate stands for a byte that could not be decoded.
_NO_TEXT = re.compile(r"[\0\ud800-\udfff]")


def keywords(annotation: Any) -> list[str]:
    """The words that a type allows, however deep its Literals lie."""
    if get_origin(annotation) is Literal:
        return list(get_args(annotation))
    return [word for part in get_args(annotation) for word in keywords(part)]


def invalid(message: str) -> PydanticCustomError:
    """The error that a validator raises to have its message shown as it is."""
    printable = message.encode(errors="backslashreplace").decode()  # pydantic cannot pass on a lone surrogate
    return PydanticCustomError("invalid", "{message}", {"message": printable})


def shown(value: Any) -> str:
    """A value as a message names it."""
    if isinstance(value, Mapping):
        return "a group of keys"
    if isinstance(value, list | tuple):
        return "a list"
    return "a URL" if "://" in str(value) else f"'{shortened(str(value))}'"  # which may hold a password


def unexpected(value: Any, noun: str, words: Sequence[str]) -> str:
    """The message for a value that is not what was expected."""
    choices = f"Keywords here: {', '.join(words)}." if words else ""
    return f"{shown(value)} is not {noun}. {did_you_mean(str(value), words) or choices}".strip()


@dataclass(frozen=True)
class Expect:
    """Says what a value must be, so that any wrong one gets a single plain message."""

    noun: str

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        words = keywords(source)

        def validate(value: Any, inner: core_schema.ValidatorFunctionWrapHandler) -> Any:
            try:
                return inner(_as_meant(value, words))
            except ValidationError:
                about = {"noun": self.noun, "words": words}
                raise PydanticCustomError("unexpected", "expected {noun}", about) from None

        return core_schema.no_info_wrap_validator_function(validate, handler(source))


def _as_meant(value: Any, words: list[str]) -> Any:
    if isinstance(value, bool):
        return str(value).lower()  # or True would pass for the number 1
    if not isinstance(value, str):
        return value
    if fold(value) in words:
        return fold(value)
    # After a zero the comma can only be a decimal mark.
    return re.sub(r"^0,(?=\d+$)", "0.", value.strip())


class _OneOrMore:
    """Lets a single value stand for a list of one."""

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.no_info_before_validator_function(
            lambda value: value if isinstance(value, list | tuple) else [value], handler(source)
        )

    def __get_pydantic_json_schema__(self, schema: CoreSchema, handler: GetJsonSchemaHandler) -> Any:
        items = handler(schema)
        return {"anyOf": [items, items["items"]]}


def _as_text(value: Any) -> str:
    if isinstance(value, Mapping | list | tuple):
        raise invalid(f"expected text, found {shown(value)}. Put it in quotes if it is meant as text.")
    if found := _NO_TEXT.search(text := str(value)):
        raise invalid(f"holds {found[0]!a}, which is no character of a text. Remove it, or write UTF-8.")
    return text


def _beside_spec(value: Any, info: ValidationInfo) -> str:
    folder = (info.context or {}).get("folder")
    if not isinstance(value, str | PurePath) or "://" in str(value):
        raise invalid(f"expected a path, found {shown(value)}.")
    if len(path := _as_text(value)) > _LONGEST_PATH:
        raise invalid(f"a path may have at most {_LONGEST_PATH:,} characters.")
    return _as_text(absolute_path(path.strip(), folder)) if folder else path


def absolute_path(path: str | PurePath, folder: Path) -> Path:
    # Unlike Path, it leaves a name such as ~data.csv alone if no user is called so.
    return (folder / os.path.expanduser(path)).absolute()  # noqa: PTH111


Many = Annotated[tuple[T, ...], _OneOrMore()]
Text = Annotated[str, BeforeValidator(_as_text, json_schema_input_type=str | float | bool)]
LocalPath = Annotated[str, BeforeValidator(_beside_spec)]
Flag = Annotated[bool, Expect("true or false")]
Positive = Annotated[int, Field(ge=1)]
Share = Annotated[float, Field(gt=0, lt=1)]


class SpecSection(BaseModel):
    """A group of keys. Given as a single value, it sets its first key."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    @classmethod
    def expand(cls, value: Any) -> Mapping[str, Any]:
        """The keys that a single value stands for."""
        return {next(iter(cls.model_fields)): value}

    @classmethod
    def descriptions(cls) -> dict[str, str]:
        """The docstring under each key. Pydantic would parse the source for them at every start."""
        declaring = [
            each for each in cls.__mro__ if issubclass(each, SpecSection) and inspect.get_annotations(each)
        ]
        definitions = (ast.parse(inspect.getsource(each)).body[0] for each in reversed(declaring))
        found = {}
        for pair in pairwise(node for each in definitions for node in ast.iter_child_nodes(each)):
            match pair:
                case ast.AnnAssign(target=ast.Name(id=key)), ast.Expr(value=ast.Constant(value=str(text))):
                    found[key] = inspect.cleandoc(text)
        return found

    def unused(self) -> Mapping[str, str]:
        """The keys that have no effect beside the others, each with when it would."""
        return {}

    def conflicts(self) -> Iterator[Problem]:
        """What is wrong with the keys taken together; problems carry keys relative to this section."""
        yield from ()

    def resolved(self) -> dict[str, Any]:
        """Plain values that make this same section again, with every default that applies."""
        return {
            key: _plain(value)
            for key, value in self
            if value not in (None, (), {}) and key not in self.unused()
        }

    @model_validator(mode="before")
    @classmethod
    def _normalize(cls, value: Any) -> dict[str, Any]:
        given = value if isinstance(value, Mapping) else cls.expand(value)
        keys = [fold(str(key)) for key in given]
        repeated = [key for key, count in Counter(keys).items() if count > 1]
        if repeated:
            raise invalid(f"'{repeated[0]}' is given twice. Keep one of them.")
        # An empty key is unset, but a misspelt one is still an error.
        pairs = zip(keys, given.values(), strict=True)
        return {key: item for key, item in pairs if item is not None or key not in cls.model_fields}

    @model_validator(mode="after")
    def _check(self) -> Self:
        problems = [
            Problem(f"applies only {when}. Remove it, or change the other setting.", (key,))
            for key, when in self.unused().items()
            if key in self.model_fields_set
        ]
        problems += self.conflicts()
        if problems:
            raise PydanticCustomError("conflicts", "the keys conflict", {"problems": problems})
        return self

    @classmethod
    def __get_pydantic_json_schema__(
        cls, schema: CoreSchema, handler: GetJsonSchemaHandler
    ) -> dict[str, Any]:
        keys = handler(schema)
        for key, text in cls.descriptions().items():
            handler.resolve_ref_schema(keys)["properties"][key]["description"] = text
        return keys if cls.__name__ == "Spec" else {"anyOf": [keys, {"not": {"type": "object"}}]}


def section_in(annotation: Any) -> type[SpecSection] | None:
    """The section that a key of this type holds, if any."""
    if isinstance(annotation, type) and issubclass(annotation, SpecSection):
        return annotation
    return next(filter(None, map(section_in, get_args(annotation))), None)


def _plain(value: Any) -> Any:
    if isinstance(value, SpecSection):
        return value.resolved()
    if isinstance(value, Mapping):
        return {key: _plain(item) for key, item in value.items()}
    if isinstance(value, tuple):
        return [_plain(item) for item in value]
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _switch(value: Any) -> Any:
    word = fold(str(value)) if isinstance(value, str | bool) else None
    return {} if word == "true" else None if word == "false" else value


Switchable = Annotated[T | None, BeforeValidator(_switch)]
"""An optional section: `true` turns it on with its defaults, `false` leaves it off."""
