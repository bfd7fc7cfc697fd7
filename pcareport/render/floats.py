"""Lets tables and figures float, as a typesetter does and WeasyPrint does not.

One that misses the rest of a page waits for the next, and what follows it fills the gap. Only the
order changes, so a wrong estimate of a height costs white space and nothing else. The sizes here
are in points, and follow print.css.
"""

import math
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import cast

from pcareport.render.grid import CELL_PADDING, TABLE_TYPE, Grid
from pcareport.report.document import Block, Code, Document, Facts, Figure, Heading, Items, Paragraph, Table
from pcareport.report.lettering import text_width
from pcareport.report.paper import PAPERS, WIDTH

_MARGINS = 126.0
# The serif type at 10.8 points runs as wide as the sans at this size.
_BODY_TYPE, _BODY_LINE = 9.6, 14.4
_SMALLEST_ZOOM = 0.8
# Smaller gaps than these are better than a broken table, or an exhibit that strays past a heading.
_GAP_WORTH_BREAKING = 170.0
_GAP_WORTH_STRAYING = 150.0
# An exhibit that misses its page by a line, against the estimate, leaves a gap as tall as itself.
_SPARE = 16.0
_NARROW = 60.0
_TALLEST_UNBROKEN = 300.0


@dataclass(frozen=True)
class _Piece:
    """Blocks that stay together."""

    blocks: tuple[Block, ...]
    height: float
    opens_section: bool = False

    @property
    def floats(self) -> bool:
        return isinstance(self.blocks[0], Table | Figure) and not self.opens_section

    @property
    def least(self) -> float:
        """The room that it needs on the page where it starts."""
        last = self.blocks[-1]
        if isinstance(last, Figure):
            return self.height + _SPARE - (1 - _SMALLEST_ZOOM) * last.picture.height
        if isinstance(last, Table):
            return self.height + _SPARE if self.height < _TALLEST_UNBROKEN else _GAP_WORTH_BREAKING
        return min(self.height, 70)


@dataclass
class Arrangement:
    contents: list[list[Block]] = field(default_factory=list)
    """Each section's blocks, in the order of the pages."""
    zooms: dict[str, float] = field(default_factory=dict)
    """Of the figures that fit only if shrunk."""
    long_tables: set[str] = field(default_factory=set)
    """Those that may run on to the next page."""
    page_openers: set[str] = field(default_factory=set)
    """Exhibits that narrowly miss a page. If one slipped onto it, the plan for the next would be void."""


@dataclass
class _Pages:
    height: float
    room: float
    arrangement: Arrangement = field(default_factory=Arrangement)
    waiting: list[_Piece] = field(default_factory=list)
    figures: list[Figure] = field(default_factory=list)
    """On the present page."""

    def fits(self, piece: _Piece) -> bool:
        # Rather than leave a large gap, the page's other figures shrink along with a new one.
        shares = isinstance(piece.blocks[-1], Figure) and self.room > _GAP_WORTH_BREAKING
        yielded = (1 - _SMALLEST_ZOOM) * self._drawn_height if shares else 0
        return piece.least <= self.room + yielded or self.room == self.height

    @property
    def _drawn_height(self) -> float:
        return sum(figure.picture.height for figure in self.figures)

    def place(self, piece: _Piece) -> None:
        done, last = self.arrangement, piece.blocks[-1]
        done.contents += [[]] if piece.opens_section else []
        done.contents[-1] += piece.blocks
        self.figures += [last] if isinstance(last, Figure) else []
        self.room -= piece.height
        if isinstance(last, Table) and (piece.height >= _TALLEST_UNBROKEN or self.room < 0):
            done.long_tables.add(last.key)
        if self.room < _SPARE and isinstance(last, Figure):
            zoom = 1 - (_SPARE - self.room) / self._drawn_height
            done.zooms |= {figure.key: zoom for figure in self.figures}
            self.room = 0
        elif self.room < 0:
            self.turn(self.room % self.height - (30 if isinstance(last, Table) else _BODY_LINE))

    def offer(self, piece: _Piece) -> None:
        """Tables keep their order among themselves, and so do figures."""
        overtakes = any(type(other.blocks[0]) is type(piece.blocks[0]) for other in self.waiting)
        if overtakes or not self.fits(piece):
            self.waiting.append(piece)
        else:
            self.place(piece)

    def turn(self, room: float | None = None) -> None:
        """`room` is what is left of the next page by a block that runs on."""
        if self.waiting and self.room > max(_NARROW, self.waiting[0].least - _NARROW):
            self.arrangement.page_openers.add(cast(Table | Figure, self.waiting[0].blocks[0]).key)
        self.room, self.figures, waiting, self.waiting = room or self.height, [], self.waiting, []
        for piece in waiting:
            self.offer(piece)


def arrange(document: Document, grids: Mapping[str, Sequence[Grid]]) -> Arrangement:
    height = PAPERS[document.paper][1] - _MARGINS - 4
    pages = _Pages(height, height - _title_height(document))
    coming = deque(_pieces(document, grids))
    while coming or pages.waiting:
        piece = coming[0] if coming else None
        if piece and piece.floats:
            pages.offer(coming.popleft())
        elif piece and pages.fits(piece) and not _must_wait(piece, pages):
            pages.place(coming.popleft())
        else:
            pages.turn()
    return pages.arrangement


def _must_wait(piece: _Piece, pages: _Pages) -> bool:
    has_heading = piece.opens_section or isinstance(piece.blocks[0], Heading)
    intrudes = has_heading or piece.height > pages.room
    return bool(pages.waiting) and intrudes and pages.room < _GAP_WORTH_STRAYING


def _pieces(document: Document, grids: Mapping[str, Sequence[Grid]]) -> Iterator[_Piece]:
    for section in document.sections:
        piece = _Piece((), 34, opens_section=True)
        for block in section.blocks:
            height = _height(block, grids) + (_title_above(block, grids) if document.has_titles_above else 0)
            piece = replace(piece, blocks=(*piece.blocks, block), height=piece.height + height)
            if not isinstance(block, Heading):
                yield piece
                piece = _Piece((), 0)
        yield from [piece] if piece.blocks else []


def _lines(text: str, size: float, width: float = WIDTH) -> int:
    # A line ends about half a word short.
    whole = text_width(text, size)
    return 1 if whole <= width else math.ceil(whole / max(width - 2.2 * size, size))


def _title_height(document: Document) -> float:
    description = sum(_lines(line, _BODY_TYPE) for line in document.description.splitlines())
    contents = 24 + 11 * math.ceil(len(document.sections) / 3)
    return 42 + 24 * _lines(document.title, 21.5) + description * _BODY_LINE + 6 + contents


def _height(block: Block, grids: Mapping[str, Sequence[Grid]]) -> float:
    match block:
        case Heading():
            return 21
        case Paragraph(text):
            return _lines(text, _BODY_TYPE) * _BODY_LINE + 6
        case Items(texts, "notices" | "alerts"):
            return 14 + sum(_lines(text, 8.5, WIDTH - 18) * 11.3 + 4 for text in texts)
        case Items(texts):
            return 6 + sum(_lines(text, _BODY_TYPE, WIDTH - 14) * _BODY_LINE for text in texts)
        case Facts(pairs, kind):
            return 47 if kind == "headline" else 14 * len(pairs)
        case Code(text):
            return 18 + 9 * sum(1 + len(line) // 100 for line in text.splitlines())
        case Figure():
            caption = f"{block.caption} {block.note} and its number"
            return block.picture.height + 11 * _lines(caption, 7.9) + 18
        case Table():
            note = 4 + 10.2 * _lines(block.note, 7.8) if block.note else 0
            return sum(25 + _grid_height(grid) for grid in grids[block.key]) + note + 4


def _title_above(block: Block, grids: Mapping[str, Sequence[Grid]]) -> float:
    """What it adds if the number and the title each have a line above the exhibit."""
    if isinstance(block, Table):
        return 11 * len(grids[block.key])
    return 26 if isinstance(block, Figure) else 0


def _grid_height(grid: Grid) -> float:
    rooms = [width - CELL_PADDING for width in grid.widths]
    heads = [each.column.head for each in grid.columns]
    rows = [heads, *([text if cell.style == "text" else "" for cell, text in row] for row in grid.rows)]
    lines = sum(max(map(_lines, row, [TABLE_TYPE] * len(row), rooms)) for row in rows)
    return 10.2 * lines + 3.8 * len(rows) + (15 if grid.groups else 0) + 5
