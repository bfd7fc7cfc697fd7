"""A figure as pixels, for formats that take no SVG."""

from resvg_py import svg_to_bytes

from pcareport.report.document import Picture
from pcareport.report.figures.palette import PAPER
from pcareport.report.lettering import font_files

# Word reduces finer pictures to this when it saves a file.
_DPI = 220


def png(picture: Picture) -> bytes:
    return svg_to_bytes(
        picture.svg,
        background=PAPER,
        dpi=_DPI,
        font_files=font_files(picture.drawing),
        skip_system_fonts=True,
    )
