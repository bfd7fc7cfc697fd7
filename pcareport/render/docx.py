"""The report as a Word file, with styles, editable tables, and captions that Word can renumber."""

import io
import zipfile
from collections.abc import Iterator
from itertools import count
from typing import Any

from docx.opc.constants import RELATIONSHIP_TYPE
from docx.shared import Pt

from pcareport.render.grid import Grid, page_grids
from pcareport.render.raster import png
from pcareport.render.word_styles import add_element, blank_word_file, field
from pcareport.report.document import Block, Code, Document, Facts, Figure, Heading, Items, Paragraph, Table
from pcareport.report.figures.sheet import WIDTH
from pcareport.report.markup import plain, spans

_ITEM_STYLES = {"bullets": "List Bullet", "notices": "Notice", "references": "Bibliography", "steps": "Step"}
_MOST_ROWS_KEPT_TOGETHER = 30


def render(document: Document) -> bytes:
    writer = _Writer(document)
    writer.title_block()
    for number, section in enumerate(document.sections, 1):
        writer.paragraph(f"{number}\u2002{section.title}", "Heading 1")
        for block in section.blocks:
            writer.block(block)
    file = io.BytesIO()
    writer.word.save(file)
    return _undated(file)


def _undated(package: io.BytesIO) -> bytes:
    """python-docx stamps each part with the present time, so that no two files would be the same."""
    file = io.BytesIO()
    with zipfile.ZipFile(package) as source, zipfile.ZipFile(file, "w") as target:
        for name in source.namelist():
            target.writestr(zipfile.ZipInfo(name), source.read(name), zipfile.ZIP_DEFLATED)
    return file.getvalue()


class _Writer:
    def __init__(self, document: Document) -> None:
        self.document = document
        self.word = blank_word_file(document)
        self._style_ids = {style.name: style.style_id for style in self.word.styles}
        self._bookmarks: Iterator[int] = count()

    def title_block(self) -> None:
        document = self.document
        self.paragraph(document.title, "Title")
        byline = filter(None, (document.subtitle, document.author, document.date))
        self.paragraph(" · ".join(byline), "Subtitle")
        if document.description:
            self.paragraph(document.description)

    def block(self, block: Block) -> None:
        match block:
            case Paragraph(text):
                self.paragraph(text)
            case Heading(text):
                self.paragraph(text, "Heading 2")
            case Code(text):
                self.paragraph(text, "Code")
            case Items(texts, kind):
                for number, text in enumerate(texts, 1):
                    self.paragraph(f"{number}.\t{text}" if kind == "steps" else text, _ITEM_STYLES[kind])
            case Facts(pairs, kind):
                for label, value in pairs:
                    self.paragraph(f"{label}\t{value}", kind.title())
            case Figure():
                self._figure(block)
            case Table():
                self._table(block)

    def paragraph(self, text: str, style: str = "Body Text") -> Any:
        return self._fill(self.word.add_paragraph(), text, style)

    def _fill(self, paragraph: Any, text: str, style: str, strong: bool = False) -> Any:
        # By its id, since python-docx searches all styles for every name that it is given.
        paragraph._p.style = self._style_ids[style]
        for span in spans(text):
            run = paragraph.add_run(self.document.text_of(span))
            for look, applies in (("italic", span.italic), ("bold", span.bold or strong)):
                if applies:
                    setattr(run, look, True)
            if span.code:
                run.font.name = "Consolas"
            if span.reference:
                field(run, rf"REF {span.reference} \h \* MERGEFORMAT")
            elif span.link:
                address = self.word.part.relate_to(span.link, RELATIONSHIP_TYPE.HYPERLINK, is_external=True)
                add_element(paragraph._p, "w:hyperlink", **{"r:id": address}).append(run._r)
                run.underline = True
        return paragraph

    def _caption(self, exhibit: Table | Figure) -> Any:
        paragraph = self.paragraph("", "Caption")
        kind, _, number = self.document.labels[exhibit.key].rpartition("\u00a0")
        bookmark = next(self._bookmarks)
        add_element(paragraph._p, "w:bookmarkStart", id=bookmark, name=exhibit.key)
        paragraph.add_run(f"{kind}\u00a0").bold = True
        counter = paragraph.add_run(number)
        counter.bold = True
        field(counter, rf"SEQ {kind} \* ARABIC")
        add_element(paragraph._p, "w:bookmarkEnd", id=bookmark)
        return self._fill(paragraph, f". {exhibit.caption}", "Caption")

    def _figure(self, figure: Figure) -> None:
        drawing = (
            self.paragraph("", "Figure").add_run().add_picture(io.BytesIO(png(figure.picture)), Pt(WIDTH))
        )
        drawing._inline.docPr.set("descr", plain(figure.caption))
        self._caption(figure).paragraph_format.keep_with_next = bool(figure.note)
        self.paragraph(figure.note, "Note")

    def _table(self, table: Table) -> None:
        self._caption(table)
        for part, grid in enumerate(page_grids(table, self.document.language)):
            if part:
                continued = self.document.language("page.continued")
                self.paragraph(f"{self.document.labels[table.key]} {continued}", "Caption")
            self._grid(grid)
        self.paragraph(table.note, "Note")

    def _grid(self, grid: Grid) -> None:
        table = self.word.add_table(0, len(grid.columns), "Journal")
        table.autofit = False
        for column, width in zip(table.columns, grid.widths, strict=True):
            column.width = Pt(width)
        if grid.groups:
            cells, place = self._head_row(table), 0
            for head, width in grid.groups:
                self._fill(cells[place].merge(cells[place + width - 1]).paragraphs[0], head, "Table Group")
                place += width
        styles = ["Table Text" if each.column.is_text else "Table Number" for each in grid.columns]
        for cell, each, style in zip(self._head_row(table), grid.columns, styles, strict=True):
            self._fill(cell.paragraphs[0], each.column.head, style).paragraph_format.keep_with_next = True
            borders = add_element(cell._tc.get_or_add_tcPr(), "w:tcBorders")
            add_element(borders, "w:bottom", val="single", sz=4)
            add_element(cell._tc.tcPr, "w:vAlign", val="bottom")
        is_short = len(grid.rows) <= _MOST_ROWS_KEPT_TOGETHER
        for row in grid.rows:
            for target, (cell, text), style in zip(table.add_row().cells, row, styles, strict=True):
                paragraph = self._fill(target.paragraphs[0], text, style, cell.strong)
                paragraph.paragraph_format.keep_with_next = is_short or None

    def _head_row(self, table: Any) -> Any:
        row = table.add_row()
        add_element(row._tr.get_or_add_trPr(), "w:tblHeader")
        return row.cells
