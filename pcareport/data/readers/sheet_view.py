"""What a sheet shows differently from how it stores it: merged cells, and hidden rows and columns.

calamine tells only the merged cells of Excel's formats.
"""

import io
import posixpath
import re
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from xml.etree import ElementTree as ET

_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_SCANNED_AT_ONCE = 2**22


@dataclass(frozen=True)
class SheetView:
    """Rows count from 1, as a spreadsheet shows them, and columns from 0."""

    merged: list[tuple[range, range]] = field(default_factory=list)
    """The rows and columns of each merged cell."""
    hidden_rows: list[range] = field(default_factory=list)
    hidden_columns: list[range] = field(default_factory=list)


def is_packed(path: Path) -> bool:
    """Whether it is a zip file. With zipfile, an .xls file that holds its theme as one would pass too."""
    with path.open("rb") as stream:
        return stream.read(2) == b"PK"


def sheet_view(path: Path, sheet: str) -> SheetView:
    if not is_packed(path):
        return _of_old_excel(path, sheet)
    with zipfile.ZipFile(path) as book:
        if "content.xml" in book.namelist():
            return _of_open_document(book, sheet)
        return SheetView() if "xl/workbook.bin" in book.namelist() else _of_excel(book, sheet)


def _of_old_excel(path: Path, sheet: str) -> SheetView:
    import xlrd

    try:
        with xlrd.open_workbook(
            path, io.StringIO(), formatting_info=True, on_demand=True, ragged_rows=True
        ) as book:
            found = book.sheet_by_name(sheet)
    except Exception:  # it is stricter than calamine, which has read the cells, and fails in many ways
        return SheetView()
    return SheetView(
        hidden_rows=[range(row + 1, row + 2) for row, shown in found.rowinfo_map.items() if shown.hidden],
        hidden_columns=[range(at, at + 1) for at, shown in found.colinfo_map.items() if shown.hidden],
    )


def sheet_members(book: zipfile.ZipFile, sheet: str) -> set[str]:
    """The part of the zip file that holds this sheet; none unless it is an .xlsx or .xlsb file."""
    if "xl/workbook.xml" in book.namelist():
        index = "workbook.xml"
        listed = ET.fromstring(book.read(f"xl/{index}")).findall(".//{*}sheet")
        own = {link for each in listed if each.get("name") == sheet for link in each.attrib.values()} - {
            sheet
        }
    elif "xl/workbook.bin" in book.namelist():
        from pyxlsb import BIFF12Reader, biff12

        index = "workbook.bin"
        records = BIFF12Reader(io.BytesIO(book.read(f"xl/{index}")))
        own = {each.rId for kind, each in records if kind == biff12.SHEET and each.name == sheet}
    else:
        return set()
    links = ET.fromstring(book.read(f"xl/_rels/{index}.rels"))
    targets = [link.get("Target", "") for link in links if link.get("Id") in own]
    members = {posixpath.normpath(posixpath.join("/xl", target))[1:] for target in targets}
    return members & set(book.namelist())


def _of_excel(book: zipfile.ZipFile, sheet: str) -> SheetView:
    view, row = SheetView(), 0
    for member in sheet_members(book, sheet):
        if not _mentions(book, member, rb"hidden=.[1t]"):
            continue
        with book.open(member) as stream:
            for _, element in ET.iterparse(stream):
                is_hidden = element.get("hidden") in ("1", "true")
                if element.tag.endswith("}row"):
                    row = int(element.get("r", row + 1))
                    view.hidden_rows.extend([range(row, row + 1)] * is_hidden)
                    element.clear()
                elif is_hidden and element.tag.endswith("}col"):
                    view.hidden_columns.append(
                        range(int(element.get("min", 1)) - 1, int(element.get("max", 1)))
                    )
    return view


def _of_open_document(book: zipfile.ZipFile, sheet: str) -> SheetView:
    view, row, column = SheetView(), 1, 0
    if not _mentions(book, "content.xml", rb"visibility=.(collapse|filter)|-spanned=.([2-9]|1\d)"):
        return view
    with book.open("content.xml") as stream:
        for _, element in ET.iterparse(stream):
            is_hidden = element.get(f"{_TABLE}visibility", "visible") != "visible"
            if element.tag == f"{_TABLE}table-column":
                columns = range(column, column := column + _count(element, "columns-repeated"))
                view.hidden_columns.extend([columns] * is_hidden)
            elif element.tag == f"{_TABLE}table-row":
                view.merged.extend(_merged_in(element, row))
                rows = range(row, row := row + _count(element, "rows-repeated"))
                view.hidden_rows.extend([rows] * is_hidden)
                element.clear()
            elif element.tag == f"{_TABLE}table":
                if element.get(f"{_TABLE}name") == sheet:
                    return view
                view, row, column = SheetView(), 1, 0
    return SheetView()


def _merged_in(cells: ET.Element, row: int) -> list[tuple[range, range]]:
    merged, column = [], 0
    for cell in cells:
        rows, columns = _count(cell, "rows-spanned"), _count(cell, "columns-spanned")
        if rows * columns > 1:
            merged.append((range(row, row + rows), range(column, column + columns)))
        column += _count(cell, "columns-repeated")
    return merged


def _count(element: ET.Element, what: str) -> int:
    return int(element.get(f"{_TABLE}number-{what}", 1))


def _mentions(book: zipfile.ZipFile, member: str, pattern: bytes) -> bool:
    """Whether a part of the workbook is worth parsing, which takes far longer than this search."""
    return any(re.search(pattern, part) for part in overlapping_parts(book, member))


def overlapping_parts(book: zipfile.ZipFile, member: str) -> Iterator[bytes]:
    """Its content, such that any short stretch lies whole in some part."""
    with book.open(member) as stream:
        before = b""
        while part := stream.read(_SCANNED_AT_ONCE):
            yield before + part
            before = part[-128:]
