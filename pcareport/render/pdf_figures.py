"""A figure's SVG, with its text as WeasyPrint sets it fast and rightly."""

import unicodedata
from xml.etree import ElementTree

from matplotlib.font_manager import FontProperties
from matplotlib.path import Path
from matplotlib.textpath import TextToPath

from pcareport.report.figures.style import styled
from pcareport.report.figures.typeface import font_for
from pcareport.report.lettering import stand_ins, text_width

_AS_EMOJI = "\ufe0f"
_SHARES = {"start": 0, "middle": 0.5, "end": 1}
_COMMANDS = {Path.MOVETO: "M", Path.LINETO: "L", Path.CURVE3: "Q", Path.CURVE4: "C"}


def typesettable(svg: str) -> bytes:
    root = ElementTree.fromstring(svg)
    for element in root.iterfind(".//{*}text"):
        text, look = element.text or "", element.attrib
        # The PDF brings its own type.
        look.pop("textLength", None)
        if _needs_shaping(text):
            _draw_as_outlines(element)
        elif "text-anchor" in look and "font-family" not in look and not stand_ins(text):
            # WeasyPrint makes a PDF object of each text that it has to align.
            width = text_width(text, float(look["font-size"]), "font-weight" in look)
            look["x"] = f"{float(look['x']) - width * _SHARES[look.pop('text-anchor')]:.2f}"
    return bytes(ElementTree.tostring(root))


def _needs_shaping(text: str) -> bool:
    """In an SVG, WeasyPrint sets letter after letter from the left, which garbles Hebrew, Arabic or Hindi."""
    return not text.isascii() and any(
        unicodedata.bidirectional(each) in ("R", "AL") or unicodedata.category(each)[0] == "M"
        for each in text.replace(_AS_EMOJI, "")
    )


def _draw_as_outlines(element: ElementTree.Element) -> None:
    text, look = element.text or "", element.attrib
    with styled({}):
        font = font_for(text, FontProperties(weight=look.get("font-weight")))
        corners, codes = TextToPath().get_text_path(font, text)
    outline = Path(corners, codes)
    size = float(look["font-size"]) / TextToPath.FONT_SCALE
    left = float(look["x"]) - size * outline.get_extents().x1 * _SHARES[look.get("text-anchor", "start")]
    steps = []
    for points, code in outline.iter_segments(simplify=False):
        placed = (points.reshape(-1, 2) * (size, -size) + (left, float(look["y"]))).ravel()
        steps.append(
            _COMMANDS[code] + " ".join(f"{each:.2f}" for each in placed) if code in _COMMANDS else "z"
        )
    element.tag, element.text = element.tag.replace("}text", "}path"), None
    element.attrib = {"d": "".join(steps), **{key: look[key] for key in ("fill", "transform") if key in look}}
