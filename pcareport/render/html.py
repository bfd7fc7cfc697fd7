"""The report as one HTML file that needs no network."""

from functools import partial

from pcareport.render import ALONE, Surroundings
from pcareport.render.downloads import download
from pcareport.render.grid import page_parts, set_table
from pcareport.render.pages import GENERATOR, as_json, inline_svg, pages_with, rich
from pcareport.report.document import Document

_FORMATS = {"report.pdf": "PDF", "report.docx": "Word", "report.xlsx": "Excel"}
_MOST_UNBROKEN_ROWS = 12


def render(document: Document, surroundings: Surroundings = ALONE) -> bytes:
    language, explored = document.language, document.exploration()
    grids = {table.key: set_table(table, language) for table in document.tables}
    downloads = {table.key: download(table, language, surroundings.files) for table in document.tables}
    page = pages_with(document.templates).fill_report(
        "report.html",
        document,
        partial(rich, document),
        generator=GENERATOR,
        contents=[section.blocks for section in document.sections],
        long_tables={key for key, grid in grids.items() if len(grid.rows) > _MOST_UNBROKEN_ROWS},
        grids={key: [grid] for key, grid in grids.items()},
        printed_parts={key: parts for key, grid in grids.items() if len(parts := page_parts(grid)) > 1},
        downloads={key: each.address for key, each in downloads.items()},
        excerpts={key for key, each in downloads.items() if each.is_excerpt},
        drawings={figure.key: inline_svg(figure.picture, figure.caption) for figure in document.figures},
        other_formats={file: name for file, name in _FORMATS.items() if file in surroundings.files},
        surroundings=surroundings,
        explored=explored and as_json(explored),
    )
    return page.encode()
