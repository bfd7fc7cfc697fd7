"""Emphasis, links and cross-references inside a sentence.

Wording files write `*p*` and `[@scree]`. These become Unicode noncharacters before any of the
user's text is filled in, so that an asterisk in a column name stays an asterisk. The part of an entry
that needs a table or figure is marked too, so that it can go when that is left out.
"""

import re
from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

ITALIC, BOLD, CODE, END = "\ufdd0", "\ufdd1", "\ufdd2", "\ufdd3"
_REFERENCE, _LINK, _TARGET_END = "\ufdd4", "\ufdd5", "\ufdd6"
_POINTER, _POINTER_END = "\ufdd7", "\ufdd8"
REFERENCE_PATTERN = f"{_REFERENCE}[^{_TARGET_END}]*"
_LOOKS: dict[str, dict[str, Any]] = {ITALIC: {"italic": True}, BOLD: {"bold": True}, CODE: {"code": True}}
_MARK = re.compile(f"([{_REFERENCE}{_LINK}][^\ufdd0-\ufdef]*{_TARGET_END}|[\ufdd0-\ufdef])")
_STARRED, _CITED = re.compile(r"\*([^*]+)\*"), re.compile(r"\[@([^\]]+)\]")
# A reference in brackets is an aside, which its sentence does not need.
_ASIDE = re.compile(r"(?: \(|[;,] )\[@[^\]]+\](?=(?:, \[@[^\]]+\])*\))")
_SENTENCE_START = re.compile(r"^|(?<=[.?]) (?=[A-ZÄÖÜ{\[*])")
_KEY = re.compile(f"{_REFERENCE}([^{_TARGET_END}]*){_TARGET_END}")
_POINTING = re.compile(f" ?{_POINTER}([^{_POINTER}{_POINTER_END}]*){_POINTER_END}")
_ASIDES = re.compile(f"( \\(|; )((?:(?:, )?{_KEY.pattern})+)\\)")
_SAFE_LINK = re.compile(r"https?://|mailto:", re.IGNORECASE)
_OPEN_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdcf\ufdf0-\ufdff\ufe70-\ufefc][^\u200e]*\\Z")
# XML and Word allow no control characters, and users' text may hold any.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


class Span(NamedTuple):
    text: str = ""
    italic: bool = False
    bold: bool = False
    code: bool = False
    link: str = ""
    reference: str = ""
    """The key of the table or figure whose label stands here."""


def mark(wording: str) -> str:
    italic = _STARRED.sub(lambda found: f"{ITALIC}{found[1]}{END}", _with_pointer(wording))
    return _CITED.sub(lambda found: f"{_REFERENCE}{found[1]}{_TARGET_END}", italic)


def _with_pointer(wording: str) -> str:
    """Marks the entry from the first sentence about a table or figure, since the rest builds on it."""
    if "[@" not in wording:
        return wording
    place = _ASIDE.sub(lambda found: " " * len(found[0]), wording).find("[@")
    if place < 0:
        return wording
    start = max(found.end() for found in _SENTENCE_START.finditer(wording) if found.end() <= place)
    return f"{wording[:start]}{_POINTER}{wording[start:]}{_POINTER_END}"


def referring_only_to(keys: Collection[str], text: str) -> str:
    """The text without what it says of other tables and figures."""

    def aside(found: re.Match[str]) -> str:
        kept = ", ".join(each[0] for each in _KEY.finditer(found[2]) if each[1] in keys)
        return f"{found[1]}{kept})" if kept else ")" if found[1] == "; " else ""

    def pointer(found: re.Match[str]) -> str:
        is_true = all(key in keys for key in _KEY.findall(found[1]))
        return found[0].replace(_POINTER, "").replace(_POINTER_END, "") if is_true else ""

    return _POINTING.sub(pointer, _ASIDES.sub(aside, text)).strip()


def set_off(text: str) -> str:
    """A name within a line. After Hebrew or Arabic, a mark keeps what follows in its left-to-right order."""
    is_open = not text.isascii() and _OPEN_RIGHT_TO_LEFT.search(text)
    return f"{text}\u200e" if is_open else text


def link_to(address: str) -> str:
    """Opens a link, which `END` closes."""
    return f"{_LINK}{address}{_TARGET_END}"


def spans(text: str) -> Iterator[Span]:
    if text.isprintable():
        yield from [Span(text)] if text else []
        return
    looks = [Span()]
    for place, part in enumerate(_MARK.split(_UNPRINTABLE.sub(" ", text))):
        target = part[1:-1]
        if place % 2 == 0:
            yield from [looks[-1]._replace(text=part)] if part else []
        elif part in _LOOKS:
            looks.append(looks[-1]._replace(**_LOOKS[part]))
        elif part[0] == _LINK:
            looks.append(looks[-1]._replace(link=target if _SAFE_LINK.match(target) else ""))
        elif part[0] == _REFERENCE:
            yield looks[-1]._replace(reference=target)
        elif len(looks) > 1 and part not in (_POINTER, _POINTER_END):
            looks.pop()


def plain(text: str) -> str:
    """The text without its marks, for places that know no emphasis."""
    return text if text.isprintable() else _MARK.sub("", _UNPRINTABLE.sub(" ", text))
