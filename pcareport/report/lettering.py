"""The type of figures and tables, and how much room text takes in it.

Matplotlib is imported late, since a run that writes no report loads this module too.
"""

import functools
import os
import threading
import unicodedata
from importlib.resources import files

from pcareport.report.markup import plain

FONTS = files("pcareport.templates") / "fonts"
FAMILY = "Liberation Sans"
FAMILIES = f"'{FAMILY}', Arial, Helvetica, sans-serif"
"""These share their widths, so a figure keeps its layout on any machine."""

SIZE = 8.0
SMALL = 7.0


@functools.cache
def own_font(bold: bool = False, italic: bool = False) -> str:
    return str(FONTS / f"LiberationSans-{'Bold' if bold else 'Italic' if italic else 'Regular'}.ttf")


def stand_ins(text: str) -> dict[str, str | None]:
    """For each character that our type lacks, the file of an installed font that has it."""
    visible = (each for each in set(text) if unicodedata.category(each)[0] not in "CZ")
    return {each: _stand_in(each) for each in visible if ord(each) not in _characters(own_font())}


@functools.cache
def _stand_in(character: str) -> str | None:
    return next((file for file in _installed() if ord(character) in _characters(file)), None)


@functools.cache
def _installed() -> list[str]:
    from matplotlib.font_manager import findSystemFonts

    # Matplotlib's stored list would lack a font that was installed because our notice asked for it.
    return sorted(findSystemFonts(), key=_preference)


def _preference(file: str) -> tuple[bool, bool, str]:
    looks = ("Bold", "Italic", "Oblique", "Mono", "Color")
    return "Sans" not in file, any(look in file for look in looks), file


@functools.cache
def _characters(file: str) -> frozenset[int]:
    """The characters that a font file has; None if it cannot be read."""
    from matplotlib.ft2font import FT2Font

    try:
        return frozenset(FT2Font(file).get_charmap())
    except (OSError, RuntimeError):
        return frozenset()


class _Advances(dict[str, float]):
    """The widths of characters in type of size 1, each looked up when it is first needed."""

    def __init__(self, file: str) -> None:
        from matplotlib.ft2font import FT2Font

        self._font, self._in_use = FT2Font(file), threading.Lock()
        self._font.set_size(self._font.units_per_EM, 72)

    def __missing__(self, character: str) -> float:
        from matplotlib.ft2font import LoadFlags

        with self._in_use:
            if glyph := self._font.get_char_index(ord(character)):
                advance = self._font.load_glyph(glyph, LoadFlags.NO_HINTING).linearHoriAdvance
                self[character] = advance / 2**16 / self._font.units_per_EM
            else:
                # Another font will stand in, and its glyph may be a full square.
                self[character] = 0.0 if unicodedata.category(character) == "Cf" else 1.0
        return self[character]


_advances = functools.cache(_Advances)
# A fork shares the position in every open file, so two processes would garble each other's glyphs.
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_advances.cache_clear)


def text_width(text: str, size: float = SIZE, bold: bool = False, font: str | None = None) -> float:
    """In our own type, or in that of the file `font`."""
    return size * sum(map(_advances(font or own_font(bold)).__getitem__, plain(text)))


def shortened(text: str, width: float, size: float = SIZE, font: str | None = None) -> str:
    """The text on one line of this width. Names differ at either end, so the middle goes."""
    line = " ".join(text.split())
    kept = min(len(line), 200)
    candidate = line
    while text_width(candidate, size, font=font) > width and kept > 2:
        kept -= 1
        candidate = f"{line[: kept - kept // 3].rstrip()}…{line[len(line) - kept // 3 :].lstrip()}"
    return candidate
