"""Excel and OpenDocument spreadsheets."""

import bisect
import zipfile
import zlib
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from pcareport.data.readers.cells import grid_chunk
from pcareport.data.readers.compression import check_expansion
from pcareport.data.readers.header import Head, Row, find_header
from pcareport.data.readers.merged_cells import (
    MergedCell,
    fill_across,
    fill_down,
    merged_cells,
    merged_header,
)
from pcareport.data.readers.request import Request
from pcareport.data.readers.sheet_view import SheetView, sheet_view
from pcareport.data.readers.source_table import (
    Chunk,
    SourceTable,
    column_names,
    is_unnamed,
    rows_per_chunk,
    unnamed_first,
)
from pcareport.data.readers.stray_cells import stray_in_book, stray_in_sheet
from pcareport.data.readers.text_rows import without_footer
from pcareport.errors import RefusedError, refuse
from pcareport.results import Notice

if TYPE_CHECKING:
    from python_calamine import CalamineSheet, CalamineWorkbook

MOST_UNPACKED_BYTES = 2 * 2**30
MOST_CELLS = 100_000_000
"""From A1 to the last row and column, since an empty cell takes memory too. calamine stops at the same."""
_DAMAGE = (zipfile.BadZipFile, zlib.error, NotImplementedError, ValueError, KeyError, SyntaxError, OSError)

_Grid = tuple[list[Row], list[tuple[range, range]]]
"""A sheet's rows, and the rows and columns of its merged cells."""


def read_workbook(request: Request) -> SourceTable:
    import python_calamine as calamine

    try:
        _refuse_oversized(request)
        # From a stream the content decides on the format, so a workbook with the wrong ending is read too.
        # OpenDocument is parsed at once, and only by its path does the library tell what it found wrong.
        is_open_document = request.path.suffix.lower() == request.ending == ".ods"
        _refuse_stray(stray_in_book(request.path), request.file)
        with (
            request.path.open("rb") as stream,
            calamine.load_workbook(request.path if is_open_document else stream) as book,
        ):
            sheets = [
                sheet for sheet in book.sheets_metadata if sheet.typ == calamine.SheetTypeEnum.WorkSheet
            ]
            names = [sheet.name for sheet in sheets if sheet.visible == calamine.SheetVisibleEnum.Visible]
            if request.table is not None:
                names = [request.named_table([sheet.name for sheet in sheets])]
            grids = dict(_grids(book, names, request))
        name, notices = _chosen(grids, request)
        rows, areas = grids.get(name, ([], []))
        view = sheet_view(request.path, name)
        merged = list(merged_cells(rows, [*areas, *view.merged]))
    except calamine.PasswordError:
        raise refuse("is protected by a password. Save a copy without one.", file=request.file) from None
    except (calamine.CalamineError, *_DAMAGE) as error:
        if "Cell limit exceeded" in str(error):
            raise _too_far(request) from None
        raise request.unreadable("a workbook", error) from None
    table = _table(
        rows, merged, view, f"{request.file} [{name}]" if len(sheets) > 1 else request.file, request
    )
    return replace(table, notices=(*notices, *table.notices))


def _chosen(grids: dict[str, _Grid], request: Request) -> tuple[str, list[Notice]]:
    filled = {name: rows for name, (rows, _) in grids.items() if rows}
    if len(filled) < 2:
        return next(iter(filled or grids), ""), []
    numeric = {name: _numeric_columns(rows) for name, rows in filled.items()}
    # A long table may have a single column of numbers.
    fewest = 1 if request.options.layout == "long" or max(numeric.values()) < 2 else 2
    name = request.only_fitting(
        {name: _names(rows, request) for name, rows in filled.items() if numeric[name] >= fewest}
    )
    return name, [Notice("table_chosen", {"file": request.file, "table": name})]


def _refuse_oversized(request: Request) -> None:
    if zipfile.is_zipfile(request.path):
        with zipfile.ZipFile(request.path) as archive:
            unpacked = sum(member.file_size for member in archive.infolist())
        if unpacked > MOST_UNPACKED_BYTES:
            limit = f"a workbook may unpack to {MOST_UNPACKED_BYTES / 2**30:g} GiB"
            raise refuse(f"{limit}. Save the sheet as CSV.", file=request.file)
        check_expansion(unpacked, request.path.stat().st_size, request.file)


def _grids(book: "CalamineWorkbook", names: Sequence[str], request: Request) -> Iterator[tuple[str, _Grid]]:
    cells = 0
    for name in names:
        _refuse_stray(stray_in_sheet(request.path, name), f"{request.file} [{name}]")
        sheet = book.get_sheet_by_name(name, load_merged_cells=request.ending != ".ods")
        cells += (sheet.end[0] + 1) * (sheet.end[1] + 1) if sheet.end else 0
        if cells > MOST_CELLS:
            raise _too_far(request)
        yield name, (_rows(sheet), _merged_areas(sheet))


def _merged_areas(sheet: "CalamineSheet") -> list[tuple[range, range]]:
    from python_calamine import MergedCellsNotLoaded, MergedCellsNotSupported

    try:
        corners = sheet.merged_cell_ranges
    except (MergedCellsNotLoaded, MergedCellsNotSupported):
        return []
    return [(range(top + 1, bottom + 2), range(left, right + 1)) for (top, left), (bottom, right) in corners]


def _refuse_stray(address: str | None, file: str) -> None:
    if address:
        found = f"cell {address} lies far from the table, and the space in between would fill the memory."
        raise refuse(f"{found} Delete it, or move it next to the table.", file=file)


def _too_far(request: Request) -> RefusedError:
    limit = f"the sheets may span {MOST_CELLS:,} cells, from A1 to their last row and column"
    remedy = "Delete stray cells far from the table (Ctrl+End finds them), or name one sheet under 'table'."
    return refuse(f"{limit}. {remedy}", file=request.file)


def _rows(sheet: "CalamineSheet") -> list[Row]:
    from python_calamine import CellError

    # It gives the empty rows above the first cell, but not the empty columns before it.
    grid: Any = sheet.iter_rows(preserve_errors=True)
    margin, rows = [""] * (sheet.start[1] if sheet.start else 0), []
    for line, cells in enumerate(grid, 1):
        if cells[0] == "" and cells.count("") == len(cells):
            continue
        kinds = set(map(type, cells))
        if CellError in kinds:
            cells = [cell.value if isinstance(cell, CellError) else cell for cell in cells]
        if kinds - {str} or "".join(cells).strip():
            rows.append((line, margin + cells if margin else cells))
    return rows


def _numeric_columns(rows: Sequence[Row]) -> int:
    return int(Head.of(rows).numeric_columns.sum()) if len(rows) > 2 else 0


def _names(rows: Sequence[Row], request: Request) -> list[str]:
    try:
        return find_header(rows, request.file, request.options).cells
    except RefusedError:
        return []  # it is refused again if this sheet is the one


def _table(
    rows: Sequence[Row], merged: Sequence[MergedCell], view: SheetView, file: str, request: Request
) -> SourceTable:
    fill_down(rows, merged)
    header = find_header(rows, file, request.options)
    corner = None
    if merged and request.options.header_row != "none":
        header, corner = merged_header(header, rows, merged)
    names = column_names(header.cells)
    in_body = fill_across(rows, [cell for cell in merged if cell.places[0] >= header.body])
    rows, header = without_footer(rows, header, file, request.options.layout)
    notices = [*header.notices, *_hidden(view, [line for line, _ in rows[header.body :]], names, file)]
    notices += [Notice("merged_cells", {"file": file, "count": len(in_body)})] * bool(in_body)

    def chunks(wanted: Sequence[int], _: Collection[int]) -> Iterator[Chunk]:
        size = rows_per_chunk(len(names))
        for start in range(header.body, len(rows), size):
            lines, cells = zip(*rows[start : start + size], strict=True)
            yield grid_chunk(cells, lines, wanted, is_text=False)

    return SourceTable(
        file=file,
        names=names,
        chunks=chunks,
        unit="line",
        row_names=unnamed_first(names) if corner is None else names[corner],
        notices=tuple(notices),
    )


def _hidden(view: SheetView, lines: Sequence[int], names: Sequence[str], file: str) -> Iterator[Notice]:
    """Notices of the table's rows and columns that whoever looks at the sheet does not see."""
    rows = {line for hidden in view.hidden_rows for line in _within(lines, hidden)}
    if rows:
        place = {"file": file, "unit": "row", "lines": sorted(rows)[:10]}
        yield Notice("hidden_rows", {"count": len(rows), **place})
    hidden = {name for span in view.hidden_columns for name in names[span.start : span.stop]}
    if columns := [name for name in names if name in hidden and not is_unnamed(name)]:
        yield Notice("hidden_columns", {"file": file, "columns": columns})


def _within(lines: Sequence[int], span: range) -> Sequence[int]:
    return lines[bisect.bisect_left(lines, span.start) : bisect.bisect_left(lines, span.stop)]
