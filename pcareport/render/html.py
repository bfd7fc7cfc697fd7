"""The report as one HTML file that needs no network."""

import base64
from functools import partial
from html import escape

from markupsafe import Markup

from pcareport.render.grid import set_table, table_as_csv
from pcareport.render.pages import GENERATOR, Pages, rich
from pcareport.report.document import Document, Figure
from pcareport.report.markup import plain


def render(document: Document) -> bytes:
    language = document.language
    page = Pages(document.templates).fill_report(
        "report.html",
        document,
        partial(rich, document),
        generator=GENERATOR,
        contents=[section.blocks for section in document.sections],
        long_tables=(),
        grids={table.key: [set_table(table, language)] for table in document.tables},
        downloads={
            table.key: "data:text/csv;base64,"
            + base64.b64encode(table_as_csv(table, language).encode()).decode()
            for table in document.tables
        },
        drawings={figure.key: _inline_svg(figure) for figure in document.figures},
    )
    return page.encode()


def _inline_svg(figure: Figure) -> Markup:
    picture = figure.picture
    hotspots = "".join(
        f'<circle cx="{x:.1f}" cy="{y:.1f}" r="3.5"><title>{escape(plain(label), False)}</title></circle>'
        for x, y, label in picture.hotspots
    )
    return Markup(
        '<svg viewBox="0 0 {:.2f} {:.2f}" role="img" aria-label="{}">'
        '{}<g class="hotspots" fill="transparent">{}</g></svg>'
    ).format(picture.width, picture.height, plain(figure.caption), Markup(picture.drawing), Markup(hotspots))
