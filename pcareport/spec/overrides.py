"""Changes to a spec that are given outside its file."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from pydantic_core import PydanticCustomError

from pcareport.errors import Key, refuse
from pcareport.spec.fields import absolute_path, section_in
from pcareport.spec.loading import COMMAND_LINE, Draft
from pcareport.spec.root import Spec
from pcareport.spec.yaml_text import parse_yaml
from pcareport.text import fold

# Sections whose shorthand is a path.
_PATH_KEYS = ("path", "dataset", "join", "output")


def override(draft: Draft, key: tuple[str, ...], value: Any) -> Draft:
    """The draft with one key replaced. Paths in the value are relative to the current folder."""
    content = _replaced(draft.content, Spec, key, _from_here(value, key[-1]))
    return replace(draft, content=content, overridden=(*draft.overridden, key))


def assign(draft: Draft, assignment: str) -> Draft:
    """The draft changed by `KEY=VALUE`, where the value is YAML."""
    dotted, equals, text = assignment.partition("=")
    if not equals or not dotted.strip():
        example = "--set rotation.method=varimax"
        raise refuse(f"'{assignment}' is not KEY=VALUE. Write it as in {example}.", file=COMMAND_LINE)
    parsed = parse_yaml(text, COMMAND_LINE)
    changed = override(draft, tuple(map(fold, dotted.split("."))), parsed.content)
    return replace(changed, problems=(*changed.problems, *parsed.problems))


def _replaced(content: Any, annotation: Any, key: Key, value: Any) -> Any:
    if not key:
        return value
    section = section_in(annotation)
    if content is None or fold(str(content)) in ("true", "false"):
        content = {}
    elif not isinstance(content, Mapping):
        try:
            content = section.expand(content) if section else {}
        except PydanticCustomError:
            return content  # wrong as it stands, which validation will say
    name = next((name for name in content if fold(str(name)) == key[0]), key[0])
    field = section.model_fields.get(str(key[0])) if section else None
    return {**content, name: _replaced(content.get(name), field and field.annotation, key[1:], value)}


def _from_here(value: Any, name: str) -> Any:
    if isinstance(value, Mapping):
        return {inner: _from_here(item, fold(inner)) for inner, item in value.items()}
    if isinstance(value, list):
        return [_from_here(item, name) for item in value]
    is_path = name in _PATH_KEYS and isinstance(value, str | Path) and "://" not in str(value)
    return str(absolute_path(value, Path.cwd())) if is_path else value
