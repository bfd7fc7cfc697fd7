"""Text as people type and save it."""

import difflib
import re
import unicodedata
from collections.abc import Iterable, Sequence
from pathlib import PurePath

# Unrestricted detection mistakes short German files for other code pages.
_ENCODINGS = ["ascii", "utf-8", "utf-8-sig", "utf-16", "cp1252"]
_PLAIN = bytes([*b"\t\n\r", *range(32, 127)])

_LONGEST_QUOTED = 200

_FORMULA_START = r"'* *[-=+@\t\r\n]"
_NEEDS_ESCAPE = re.compile(rf"(?![+-]\d+(\.\d+)?\Z){_FORMULA_START}")
ESCAPED_FORMULA = f"^'({_FORMULA_START})"
"""Matches what `escape_formula` changed; its group is the start of the original text."""


def detect_encoding(content: bytes) -> str | None:
    """The encoding of a text file's bytes, or None if they are not text."""
    if content and not content.translate(None, _PLAIN):
        return "ascii"  # without the detector, which takes longer to load than a small file to read
    import chardet

    return chardet.detect(content, include_encodings=_ENCODINGS, max_bytes=len(content) + 1)["encoding"]


def fold(name: str) -> str:
    """The form in which names are compared: without case, surrounding spaces or normal form."""
    return unicodedata.normalize("NFC", name.strip().lower())


def did_you_mean(word: str, options: Iterable[str]) -> str:
    """A question that offers the closest option, or nothing if none is close."""
    if len(word) > _LONGEST_QUOTED:
        return ""  # the comparison is quadratic
    by_fold = {fold(option): option for option in options}
    closest = difflib.get_close_matches(fold(word), by_fold, n=1, cutoff=0.7)
    return f"Did you mean '{by_fold[closest[0]]}'?" if closest else ""


def shortened(text: str) -> str:
    """As much of a text as a message quotes."""
    return text if len(text) <= _LONGEST_QUOTED else f"{text[:_LONGEST_QUOTED]}…"


def listing(words: Iterable[str], most: int = 12) -> str:
    """Quoted words for a message, cut short where there are many."""
    quoted = [f"'{shortened(word)}'" for word in words]
    rest = f" and {len(quoted) - most} more" if len(quoted) > most else ""
    return ", ".join(quoted[:most]) + rest


def without_folders(paths: Sequence[PurePath]) -> list[str]:
    """Names for files that show no more of their owner's folders than it takes to tell them apart."""
    depth = 1
    while len({path.parts[-depth:] for path in paths}) < len({path.parts for path in paths}):
        depth += 1
    return ["/".join(part for part in path.parts[-depth:] if part != path.anchor) for path in paths]


def escape_formula(text: str) -> str:
    """With an apostrophe before what a spreadsheet would run, and before what only looks escaped."""
    return f"'{text}" if _NEEDS_ESCAPE.match(text) else text


def as_people_sort(name: str) -> tuple[list[str | float], str]:
    """Week 2 comes before week 10, and a dose of 0.25 before 0.5."""
    parts = re.split(r"((?:^-)?[0-9]+(?:\.[0-9]+)?)", name.casefold())
    return [float(part) if place % 2 else part for place, part in enumerate(parts)], name
