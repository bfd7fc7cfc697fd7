"""The type of figures and tables, and how much room text takes in it."""

import functools
import os
import unicodedata
from importlib.resources import files
from pathlib import Path

from uharfbuzz import Blob, Face, Font

from pcareport.report.markup import plain

FONTS = files("pcareport.templates") / "fonts"
FAMILIES = "'Liberation Sans', Arial, Helvetica, sans-serif"
"""These share their widths, so a figure keeps its layout on any machine."""

SIZE = 8.0
SMALL = 7.0

_FONT_FOLDERS = (
    *("/usr/share/fonts", "/usr/local/share/fonts", "$HOME/.local/share/fonts", "$HOME/.fonts"),
    *("/System/Library/Fonts", "/Library/Fonts", "$HOME/Library/Fonts"),
    *("$WINDIR/Fonts", "$LOCALAPPDATA/Microsoft/Windows/Fonts"),
)


def font_files(text: str) -> list[str]:
    """Our type, and the installed fonts that supply what it lacks for this text."""
    return [_file(False), _file(True), *sorted(set(filter(None, stand_ins(text).values())), key=_preference)]


def stand_ins(text: str) -> dict[str, str | None]:
    """For each character that our type lacks, an installed font that has it."""
    visible = (each for each in set(text) if unicodedata.category(each)[0] not in "CZ")
    return {each: _stand_in(each) for each in visible if not _has(_file(False), each)}


@functools.cache
def _stand_in(character: str) -> str | None:
    return next((file for file in _installed() if _has(file, character)), None)


@functools.cache
def _installed() -> list[str]:
    folders = (Path(os.path.expandvars(folder)) for folder in _FONT_FOLDERS)
    found = (file for folder in folders for file in folder.rglob("*.[oOtT][tT][cCfF]"))
    return sorted(
        (str(file) for file in found if os.access(file, os.R_OK) and file.is_file()), key=_preference
    )


def _preference(file: str) -> tuple[bool, bool, str]:
    return "Sans" not in file, any(look in file for look in ("Bold", "Italic", "Oblique", "Mono")), file


def _has(file: str, character: str) -> bool:
    return bool(_font(file).get_nominal_glyph(ord(character)))


@functools.cache
def _file(bold: bool) -> str:
    return str(FONTS / f"LiberationSans-{'Bold' if bold else 'Regular'}.ttf")


@functools.cache
def _font(file: str) -> Font:
    return Font(Face(Blob.from_file_path(file)))


class _Advances(dict[str, float]):
    """The widths of characters in type of size 1, each looked up when it is first needed."""

    def __init__(self, bold: bool) -> None:
        self._font = _font(_file(bold))

    def __missing__(self, character: str) -> float:
        glyph = self._font.get_nominal_glyph(ord(character))
        # Another font will stand in, and its glyph may be a full square.
        self[character] = self._font.get_glyph_h_advance(glyph) / self._font.face.upem if glyph else 1.0
        return self[character]


_ADVANCES = {bold: _Advances(bold) for bold in (False, True)}


def text_width(text: str, size: float = SIZE, bold: bool = False) -> float:
    return size * sum(map(_ADVANCES[bold].__getitem__, plain(text)))


def shortened(text: str, width: float, size: float = SIZE) -> str:
    """The text on one line of this width. Names differ at either end, so the middle goes."""
    line = " ".join(text.split())
    kept = min(len(line), 200)
    candidate = line
    while text_width(candidate, size) > width and kept > 2:
        kept -= 1
        candidate = f"{line[: kept - kept // 3].rstrip()}…{line[len(line) - kept // 3 :].lstrip()}"
    return candidate
