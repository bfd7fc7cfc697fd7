"""Writes a proposal as YAML, with the comments and line breaks that a YAML library would lose."""

import json
import re
import textwrap
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any

from pcareport.data.suggest.proposal import Proposal, Setting
from pcareport.spec.yaml_text import GAP

_WIDTH = 100
_LONGEST_PLAIN_KEY = 200
"""YAML reads no key of over 1,024 bytes unless a question mark announces it."""
_ORDER = (
    *("dataset", "method", "standardization", "components", "rotation", "reconstruction", "report"),
    *("path", "table", "header_row", "layout", "n", "kind", "long", "join", "id", "variables", "exclude"),
    *("supplementary", "groups", "weights", "rows", "exclude_rows"),
)


def spec_text(proposal: Proposal) -> str:
    lines = ["# yaml-language-server: $schema=pcareport.schema.json", "# language: de"]
    lines += _section(list(proposal.entries.values()), 0)
    lines += [line for remark in proposal.remarks for line in _comment(remark, "")]
    return "\n".join(lines) + "\n"


def quoted(text: str) -> str:
    """The text as YAML, in quotes wherever an editor or another reader could take it for something else."""
    is_plain = re.fullmatch(r"(\.\./)*[^\W\d][\w./$-]*", text)
    if is_plain and text.lower() not in ("null", "true", "false", "yes", "no", "on", "off", "y", "n"):
        return text
    return _printable(json.dumps(text, ensure_ascii=False))


def some(names: Sequence[str], most: int = 8) -> str:
    shown = (quoted(name if len(name) <= 60 else f"{name[:30]}…{name[-29:]}") for name in names[:most])
    return ", ".join(shown) + (f" and {len(names) - most:,} more" if len(names) > most else "")


def _section(entries: Sequence[Setting], depth: int) -> Iterator[str]:
    names = list(dict.fromkeys(entry.key[depth] for entry in entries))
    if depth < 2:
        names.sort(key=lambda name: _ORDER.index(name) if name in _ORDER else len(_ORDER))
    places, indent, said = {name: place for place, name in enumerate(names)}, "  " * depth, ""
    ordered = sorted(entries, key=lambda entry: places[entry.key[depth]])
    for name, own in groupby(ordered, lambda entry: entry.key[depth]):
        entry, *others = own
        key = f"{indent}{name if depth < 2 else quoted(name)}:"
        if len(key) > _LONGEST_PLAIN_KEY:
            key = f"{indent}? {quoted(name)}\n{indent}:"
        if len(entry.key) > depth + 1:
            yield key
            yield from _section([entry, *others], depth + 1)
        else:
            yield from _entry(
                entry, key, indent, "" if entry.reason == said and not entry.is_gap else entry.reason
            )
            said = entry.reason


def _entry(entry: Setting, key: str, indent: str, reason: str) -> Iterator[str]:
    key += f" {GAP}" * entry.is_gap
    if isinstance(entry.value, list | Mapping):
        opening, closing = "{}" if isinstance(entry.value, Mapping) else "[]"
        lines = list(_wrapped(f"{key} {opening}", _items(entry.value), closing, f"{indent}  "))
    else:
        lines = [key if entry.value is None else f"{key} {_flow(entry.value)}"]
    # The refusal of a gap quotes the comment above it.
    if reason and not entry.is_gap and len(lines) == 1 and len(lines[0]) + len(reason) < _WIDTH:
        yield f"{lines[0]}  # {_printable(reason)}"
    else:
        yield from (*_comment(reason, indent), *lines)


def _items(value: list[Any] | Mapping[str, Any]) -> list[str]:
    if isinstance(value, Mapping):
        return [f"{quoted(name)}: {_flow(item)}" for name, item in value.items()]
    return list(map(_flow, value))


def _flow(value: Any) -> str:
    if isinstance(value, list | Mapping):
        return ("{%s}" if isinstance(value, Mapping) else "[%s]") % ", ".join(_items(value))
    return quoted(value) if isinstance(value, str) else str(value)


def _wrapped(line: str, items: Iterable[str], end: str, indent: str) -> Iterator[str]:
    comma = ""
    for item in items:
        if comma and len(line) + len(item) > _WIDTH:
            yield line + ","
            line, comma = indent, ""
        line, comma = line + comma + item, ", "
    yield line + end


def _comment(text: str, indent: str) -> list[str]:
    lines = textwrap.wrap(text, _WIDTH, break_long_words=False, break_on_hyphens=False)
    return [f"{indent}# {_printable(line)}" for line in lines]


def _printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else f"\\U{ord(letter):08x}" for letter in text)
