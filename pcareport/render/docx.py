"""The report as a Word file, with styles, editable tables, and captions that Word can renumber."""

import io
import zipfile
from collections.abc import Iterator
from itertools import count, islice

from docx.opc.constants import RELATIONSHIP_TYPE
from docx.shared import Pt

from pcareport.render import word_xml as xml
from pcareport.render.grid import Grid, page_grids
from pcareport.render.word_styles import blank_word_file
from pcareport.report.document import Block, Code, Document, Facts, Figure, Heading, Items, Paragraph, Table
from pcareport.report.figures.drawing import exported
from pcareport.report.markup import Span, plain, spans
from pcareport.report.paper import WIDTH

_ITEM_STYLES = {
    "bullets": "List Bullet",
    "notices": "Notice",
    "alerts": "Notice",
    "references": "Bibliography",
    "steps": "Step",
}
_MOST_ROWS_KEPT_TOGETHER = 30
# Word reduces finer pictures to this when it saves a file.
_DPI = 220
_TALLEST_FIGURE = 610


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
            packing = zipfile.ZIP_STORED if name.endswith(".png") else zipfile.ZIP_DEFLATED
            target.writestr(zipfile.ZipInfo(name), source.read(name), packing)
    return file.getvalue()


class _Writer:
    def __init__(self, document: Document) -> None:
        self.document = document
        self.word = blank_word_file(document)
        self._style_ids = {style.name: style.style_id for style in self.word.styles}
        self._end = self.word.element.body.sectPr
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

    def paragraph(self, text: str, style: str = "Body Text") -> None:
        self._add(self._paragraph(text, style))

    def _add(self, blocks: str) -> None:
        for element in xml.elements(blocks):
            self._end.addprevious(element)

    def _paragraph(
        self, text: str, style: str, keep_with_next: bool | None = None, strong: bool = False
    ) -> str:
        return xml.paragraph(self._runs(text, strong), self._style_ids[style], keep_with_next)

    def _runs(self, text: str, strong: bool = False) -> str:
        return "".join(self._run(span._replace(bold=True) if strong else span) for span in spans(text))

    def _run(self, span: Span) -> str:
        if span.reference:
            label = span._replace(text=self.document.text_of(span))
            return xml.field(rf"REF {span.reference} \h \* MERGEFORMAT", label)
        if span.link:
            relation = self.word.part.relate_to(span.link, RELATIONSHIP_TYPE.HYPERLINK, is_external=True)
            return xml.hyperlink(relation, span)
        return xml.run(span)

    def _caption(self, exhibit: Table | Figure, keep_with_next: bool) -> None:
        kind, _, number = self.document.labels[exhibit.key].rpartition("\u00a0")
        counter = xml.field(rf"SEQ {kind} \* ARABIC", Span(number, bold=True))
        label = xml.bookmark(next(self._bookmarks), exhibit.key, self._runs(f"{kind}\u00a0", True) + counter)
        if self.document.has_titles_above:
            self._add(xml.paragraph(label, self._style_ids["Caption"], keep_with_next))
            self.paragraph(exhibit.caption, "Caption Title")
            return
        runs = label + self._runs(f". {exhibit.caption}")
        self._add(xml.paragraph(runs, self._style_ids["Caption"], keep_with_next))

    def _figure(self, figure: Figure) -> None:
        if self.document.has_titles_above:
            self._caption(figure, keep_with_next=True)
        self.paragraph("", "Figure")
        png = exported(figure.picture, ["png"], _DPI)["png"]
        width = WIDTH * min(1, _TALLEST_FIGURE / figure.picture.height)
        drawing = self.word.paragraphs[-1].add_run().add_picture(io.BytesIO(png), Pt(width))
        drawing._inline.docPr.set("descr", plain(figure.caption))
        if not self.document.has_titles_above:
            self._caption(figure, keep_with_next=bool(figure.note))
        self.paragraph(figure.note, "Note")

    def _table(self, table: Table) -> None:
        self._caption(table, keep_with_next=True)
        for part, grid in enumerate(page_grids(table, self.document.language)):
            if part:
                continued = self.document.language("page.continued")
                self.paragraph(f"{self.document.labels[table.key]} {continued}", "Caption")
            self._add(xml.table(self._rows(grid), grid.widths, self._style_ids["Journal"]))
        self.paragraph(table.note, "Note")

    def _rows(self, grid: Grid) -> Iterator[str]:
        widths = grid.widths
        if grid.groups:
            left = iter(widths)
            groups = (
                xml.cell(self._paragraph(head, "Table Group"), list(islice(left, columns)))
                for head, columns in grid.groups
            )
            yield xml.row(groups, repeats=True)
        styles = ["Table Text" if each.column.is_text else "Table Number" for each in grid.columns]
        heads = (
            xml.cell(self._paragraph(each.column.head, style, True), [width], is_head=True)
            for each, style, width in zip(grid.columns, styles, widths, strict=True)
        )
        yield xml.row(heads, repeats=True)
        is_short = len(grid.rows) <= _MOST_ROWS_KEPT_TOGETHER
        for row in grid.rows:
            yield xml.row(
                xml.cell(self._paragraph(text, style, is_short, cell.strong), [width])
                for (cell, text), style, width in zip(row, styles, widths, strict=True)
            )
