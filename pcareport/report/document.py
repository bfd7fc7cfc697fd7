"""A report in no particular format. Sections make these values, and renderers write them."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import repeat
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from pcareport.report.language import Language
from pcareport.report.markup import Span
from pcareport.report.own_templates import OwnTemplates
from pcareport.report.paper import WIDTH

if TYPE_CHECKING:
    from pcareport.report.figures.layout import Layout

Style = Literal["text", "count", "number", "general", "r", "percent", "p"]
"""How a value is shown; `Language` defines each."""


@dataclass(frozen=True)
class Paragraph:
    text: str


@dataclass(frozen=True)
class Heading:
    text: str


@dataclass(frozen=True)
class Items:
    texts: tuple[str, ...]
    kind: Literal["bullets", "steps", "notices", "alerts", "references"] = "bullets"


@dataclass(frozen=True)
class Facts:
    """Short labelled values."""

    pairs: tuple[tuple[str, str], ...]
    kind: Literal["headline", "record"] = "record"


@dataclass(frozen=True)
class Code:
    text: str


class Cell(NamedTuple):
    value: Any
    """Unrounded; None or NaN leaves the cell empty."""
    style: Style = "text"
    decimals: int | None = None
    """By default the report's digits."""
    strong: bool = False

    @property
    def is_empty(self) -> bool:
        return self.value is None or self.value != self.value

    def shown(self, language: Language) -> str:
        if self.is_empty:
            return ""
        match self.style:
            case "text":
                return str(self.value)
            case "count":
                return language.number(self.value, 0)
            case "number":
                return language.number(self.value, self.decimals)
            case "general":
                return language.compact(self.value)
            case "r":
                return language.r(self.value, self.decimals)
            case "percent":
                return language.percent1(self.value)
            case "p":
                return language.p_value(self.value)


@dataclass(frozen=True)
class Column:
    head: str
    cells: tuple[Cell, ...]
    group: str = ""
    """A head that spans neighbouring columns."""
    names: tuple[str, ...] = ()
    """If the cells are variables: what the data calls them, whatever the author's wording."""

    @cached_property
    def is_text(self) -> bool:
        return all(cell.style == "text" for cell in self.cells)


def column(
    head: str,
    values: Iterable[Any],
    style: Style = "text",
    decimals: int | None = None,
    *,
    strong: Iterable[bool] | None = None,
    group: str = "",
) -> Column:
    marks = repeat(False) if strong is None else strong
    cells = (Cell(value, style, decimals, bool(mark)) for value, mark in zip(values, marks, strict=False))
    return Column(head, tuple(cells), group)


@dataclass(frozen=True)
class Table:
    key: str
    caption: str
    columns: Sequence[Column]
    """The first holds the row labels."""
    note: str = ""
    whole: "Callable[[], Table | None]" = field(default=lambda: None, compare=False, repr=False)
    """Makes it again with what a page has no room for: all rows and components, and their full names."""
    is_excerpt: bool = False
    """Whether it was made so, and lacks rows all the same."""


class Hotspot(NamedTuple):
    """A point that names itself on hover; in points from the picture's top left."""

    x: float
    y: float
    label: str


class Drawing(NamedTuple):
    elements: str
    """SVG, placed in points."""
    height: float
    hotspots: tuple[Hotspot, ...]


PictureKind = Literal["chart", "map", "panels"]
"""One panel; one panel that shows the plane of two components; or several panels."""


@dataclass(frozen=True)
class Picture:
    """What a figure shows. It is drawn only when a format needs it.

    Templates can reach all that is public here, so no matplotlib object is, since those write files.
    """

    draw: "Callable[[Layout], None]"
    kind: PictureKind
    style: Mapping[str, Any] = field(default_factory=dict)
    """Matplotlib's settings, where they differ from our look."""
    width: float = WIDTH

    @cached_property
    def _drawn(self) -> Drawing:
        from pcareport.report.figures.drawing import drawing_of

        return drawing_of(self)

    @property
    def drawing(self) -> str:
        return self._drawn.elements

    @property
    def height(self) -> float:
        return self._drawn.height

    @property
    def hotspots(self) -> tuple[Hotspot, ...]:
        return self._drawn.hotspots

    @property
    def svg(self) -> str:
        """As a file of its own."""
        width, height = f"{self.width:.2f}", f"{self.height:.2f}"
        return (
            '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
            f'width="{width}pt" height="{height}pt" viewBox="0 0 {width} {height}">\n{self.drawing}\n</svg>\n'
        )


def keep_drawing(picture: Picture, drawing: Drawing) -> None:
    """For a drawing that another process has made of the picture."""
    vars(picture)["_drawn"] = drawing


@dataclass(frozen=True)
class Figure:
    key: str
    caption: str
    picture: Picture
    note: str = ""


Block = Paragraph | Heading | Items | Facts | Code | Table | Figure


def is_alerts(block: Block) -> bool:
    """They open a report, whatever its level of detail and whatever the author's notes."""
    return isinstance(block, Items) and block.kind == "alerts"


@dataclass(frozen=True)
class Section:
    key: str
    title: str
    blocks: tuple[Block, ...]


@dataclass(frozen=True)
class Document:
    title: str
    subtitle: str
    author: str
    date: str
    """As the reader sees it."""
    created: str
    """ISO 8601, for file metadata."""
    description: str
    language: Language
    paper: str
    templates: OwnTemplates
    sections: tuple[Section, ...]
    supplement: Callable[[], Iterable[Table]]
    """Makes the tables for formats that have no pages."""
    has_svg_files: bool = True
    """Whether figures/ holds the figures as SVG, for a page to link to."""
    has_titles_above: bool = False
    """Whether each table and figure opens with its number and then its title, on lines of their own."""
    is_brief: bool = False
    """Whether its pages do without a list of the sections, and set the methods in small type."""
    exploration: Callable[[], Mapping[str, Any] | None] = lambda: None
    """Makes the data of the map that readers can change, if there is one."""

    @property
    def figures(self) -> list[Figure]:
        return [block for block in self._blocks() if isinstance(block, Figure)]

    @property
    def tables(self) -> list[Table]:
        return [block for block in self._blocks() if isinstance(block, Table)]

    @cached_property
    def labels(self) -> dict[str, str]:
        """`Table 2` and `Figure 5`, by key."""
        return {
            exhibit.key: self.language(f"page.{kind}", number=number)
            for kind, exhibits in (("table", self.tables), ("figure", self.figures))
            for number, exhibit in enumerate[Table | Figure](exhibits, 1)
        }

    def styled(self, style: Mapping[str, Any]) -> "Document":
        """The same, with its figures in this matplotlib style."""

        def restyled(block: Block) -> Block:
            if not isinstance(block, Figure):
                return block
            return replace(block, picture=replace(block.picture, style=style))

        sections = (replace(each, blocks=tuple(map(restyled, each.blocks))) for each in self.sections)
        return replace(self, sections=tuple(sections))

    def text_of(self, span: Span) -> str:
        return self.labels.get(span.reference, span.text)

    def _blocks(self) -> Iterator[Block]:
        return (block for section in self.sections for block in section.blocks)
