"""An empty Word file with the report's page and styles."""

from datetime import UTC, datetime
from typing import Any

import docx
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Pt, RGBColor

from pcareport.render.grid import CELL_PADDING, TABLE_TYPE
from pcareport.render.word_xml import elements, field
from pcareport.report.document import Document
from pcareport.report.markup import Span, plain
from pcareport.report.paper import PAPERS, WIDTH

_SERIF, _SANS = "Times New Roman", "Arial"
_INK, _MUTED = RGBColor(0x1D, 0x23, 0x2A), RGBColor(0x51, 0x5B, 0x66)
_KEEP = {"keep_with_next": True}
_CENTRED = {"alignment": WD_ALIGN_PARAGRAPH.CENTER}


def _hanging(points: float) -> dict[str, Any]:
    return {"left_indent": Pt(points), "first_line_indent": Pt(-points)}


# Typeface, size, space before and after, and further paragraph settings.
_STYLES: dict[str, tuple[str, float, float, float, dict[str, Any]]] = {
    "Normal": (_SERIF, 11, 0, 6, {"line_spacing": 1.0}),
    "Body Text": (_SERIF, 11, 0, 6, {"line_spacing": 1.1}),
    "Title": (_SANS, 20, 0, 4, {}),
    "Subtitle": (_SANS, 9, 0, 10, {}),
    "Heading 1": (_SANS, 13, 18, 6, _KEEP),
    "Heading 2": (_SANS, 10, 11, 4, _KEEP),
    "Caption": (_SANS, 8.5, 8, 3, _KEEP),
    "Caption Title": (_SANS, 8.5, 0, 4, _KEEP),
    "Note": (_SANS, 8, 3, 10, {}),
    "Notice": (_SANS, 9, 0, 4, {}),
    "Step": (_SERIF, 11, 0, 2, _hanging(18)),
    "Bibliography": (_SERIF, 10, 0, 3, _hanging(18)),
    "Headline": (_SANS, 9.5, 0, 3, _hanging(130)),
    "Record": (_SANS, 8, 0, 2, _hanging(130)),
    "Code": ("Consolas", 8, 6, 6, {}),
    "Figure": (_SANS, 8, 8, 0, _KEEP),
    "Table Text": (_SANS, TABLE_TYPE, 1.5, 1.5, {}),
    "Table Number": (_SANS, TABLE_TYPE, 1.5, 1.5, {"alignment": WD_ALIGN_PARAGRAPH.RIGHT}),
    "Table Group": (_SANS, TABLE_TYPE, 1.5, 0, _CENTRED | _KEEP),
    "Footer": (_SANS, 8, 0, 0, _CENTRED),
}


def blank_word_file(document: Document) -> Any:
    word: Any = docx.Document()
    about = word.core_properties
    # Word allows 255 characters here.
    about.title, about.author = plain(document.title)[:255], plain(document.author)[:255]
    about.comments, about.last_modified_by, about.language = "", "", document.language.code
    about.created = about.modified = datetime.fromisoformat(document.created).astimezone(UTC)
    for language in word.styles.element.iter(qn("w:lang")):
        language.set(qn("w:val"), document.language("format.locale"))
    _set_styles(word.styles)
    _set_table_style(word.styles.add_style("Journal", WD_STYLE_TYPE.TABLE).element)
    _set_page(word.sections[0], *PAPERS[document.paper])
    return word


def _add_element(parent: Any, tag: str, **attributes: Any) -> Any:
    """Adds an XML element for which python-docx has no call."""
    named = {qn(f"w:{name}"): str(value) for name, value in attributes.items()}
    element = OxmlElement(tag, named)
    parent.append(element)
    return element


def _set_styles(styles: Any) -> None:
    for name, (face, size, before, after, settings) in _STYLES.items():
        style = styles[name] if name in styles else styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH)
        # The stock styles name theme fonts and borders, which would win over ours.
        for stock in style.element.xpath("w:rPr | w:pPr/w:pBdr"):
            stock.getparent().remove(stock)
        style.font.name, style.font.size = face, Pt(size)
        style.font.bold = name == "Title" or name.startswith("Heading")
        style.font.color.rgb = _MUTED if name in ("Subtitle", "Note", "Footer") else _INK
        spacing = {"space_before": Pt(before), "space_after": Pt(after), "line_spacing": 1.0}
        for setting, value in (spacing | settings).items():
            setattr(style.paragraph_format, setting, value)
    notice = styles["Notice"].element.pPr
    rule = _add_element(notice, "w:pBdr")
    _add_element(rule, "w:left", val="single", sz=16, space=6, color="D99A1E")
    notice.insert(0, rule)  # the schema wants borders before spacing


def _set_table_style(style: Any) -> None:
    settings = _add_element(style, "w:tblPr")
    borders, margins = _add_element(settings, "w:tblBorders"), _add_element(settings, "w:tblCellMar")
    for rule, side in (("top", "left"), ("bottom", "right")):
        _add_element(borders, f"w:{rule}", val="single", sz=8)
        _add_element(margins, f"w:{side}", w=Pt(CELL_PADDING / 2).twips, type="dxa")


def _set_page(section: Any, width: float, height: float) -> None:
    section.page_width, section.page_height = Pt(width), Pt(height)
    section.left_margin = section.right_margin = Pt((width - WIDTH) / 2)
    section.top_margin = section.bottom_margin = Pt(63)
    section.footer.paragraphs[0]._p.extend(elements(field("PAGE", Span("1"))))
