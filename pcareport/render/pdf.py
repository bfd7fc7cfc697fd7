"""The report as a typeset PDF."""

import re
from functools import partial

from pcareport.progress import silent
from pcareport.render.floats import arrange
from pcareport.render.grid import page_grids
from pcareport.render.pages import pages_with, rich
from pcareport.render.pdf_figures import typesettable
from pcareport.render.typesetting import typeset
from pcareport.report.document import Document
from pcareport.report.lettering import FONTS
from pcareport.workers.second_process import elsewhere

# Without a word joiner, Pango breaks a line inside `.05`.
_BARE_FRACTION = re.compile(r"(?<![\w.])\.(?=\d)")
# If only the space that ends a run of text overflows, WeasyPrint breaks that line after its first word.
_SPACE_BEFORE_TAG = re.compile(r"(?<=[^\s>]) ((?:<(?:a|i|strong|code|span)\b[^<>]*>)+)")
_FACES = (
    ("Liberation Sans", "normal", "normal", "LiberationSans-Regular.ttf"),
    ("Liberation Sans", "bold", "normal", "LiberationSans-Bold.ttf"),
    ("Liberation Sans", "normal", "italic", "LiberationSans-Italic.ttf"),
    ("Report Serif", "normal", "normal", "LinLibertine_R.otf"),
    ("Report Serif", "normal", "italic", "LinLibertine_RI.otf"),
)


def render(document: Document) -> bytes:
    grids = {table.key: page_grids(table, document.language) for table in document.tables}
    page = pages_with(document.templates).fill_report(
        "print.html",
        document,
        lambda text: rich(document, _BARE_FRACTION.sub(".\u2060", text)),
        faces=[(*face, f"report:{file}") for *face, file in _FACES],
        grids=grids,
        printed_parts={},
        drawings={figure.key: f"report:{figure.key}.svg" for figure in document.figures},
        **vars(arrange(document, grids)),
    )
    parts = {f"report:{file}": ((FONTS / file).read_bytes(), "font/sfnt") for *_, file in _FACES}
    parts |= {
        f"report:{each.key}.svg": (typesettable(each.picture.svg), "image/svg+xml")
        for each in document.figures
    }
    return elsewhere(partial(typeset, _SPACE_BEFORE_TAG.sub(r"\1 ", page), parts), silent)
