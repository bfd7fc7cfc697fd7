"""The sections that say what is written, and where."""

import re
from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, ValidatorFunctionWrapHandler, WrapValidator

from pcareport.errors import Problem
from pcareport.spec.fields import (
    Expect,
    Flag,
    LocalPath,
    Many,
    Positive,
    Share,
    SpecSection,
    Text,
    invalid,
    shown,
)
from pcareport.spec.nouns import NounsSpec
from pcareport.text import fold

Format = Literal["html", "pdf", "docx", "xlsx"]
SectionKey = Annotated[
    Literal[
        "summary",
        "changes",
        "data",
        "retention",
        "components",
        "rotation",
        "scales",
        "comparison",
        "maps",
        "design",
        "clusters",
        "fit",
        "regression",
        "reconstruction",
        "methods",
        "record",
    ],
    Expect("a section of the report"),
]

MOST_PLANES = 20
MOST_COLOURS = 20
"""A map tells no more groups apart."""
BUILT_IN_STYLES = ("default", "greyscale")

_MM_PER_INCH = 25.4
_MOST_PIXELS = 10_000


def _component_number(value: Any) -> int:
    found = re.fullmatch(r"(?:pc|rc|f)?\s*([1-9]\d{0,5})", fold(str(value)))
    if not found:
        raise invalid(f"{shown(value)} is not a component. Write its number, or a name such as PC1 or RC1.")
    return int(found[1])


def _numbered(names: Any) -> Any:
    if not isinstance(names, Mapping):
        return dict(enumerate(names if isinstance(names, list | tuple) else [names], 1))
    numbered = {_component_number(key): name for key, name in names.items()}
    if len(numbered) < len(names):
        raise invalid("a component is named twice. Keep one of its names.")
    return numbered


def _planes(value: Any) -> Any:
    given = value if isinstance(value, list | tuple) else [value]
    planes = given if any(isinstance(item, list | tuple) for item in given) else [given]
    for plane in planes:
        if not isinstance(plane, list | tuple) or len({*map(_component_number, plane)}) != 2 or plane[2:]:
            raise invalid("a plane has two different components. Write planes as in [[1, 2], [1, 3]].")
    if len(planes) > MOST_PLANES:
        raise invalid(f"a report draws at most {MOST_PLANES} planes. Remove some.")
    return tuple(dict.fromkeys(tuple(map(_component_number, plane)) for plane in planes))


def _style(value: Any, as_path: ValidatorFunctionWrapHandler) -> Any:
    word = fold(str(value)).replace("gray", "grey")
    return word if word in BUILT_IN_STYLES else as_path(value)


class FiguresSpec(SpecSection):
    formats: Many[Annotated[Literal["svg", "pdf", "png", "tiff"], Expect("a format of figures")]] = ("svg",)
    """The files to write into figures/."""
    dpi: Annotated[Annotated[int, Field(ge=72, le=1200)], Expect("a resolution from 72 to 1200")] = 300
    """Dots per inch of PNG and TIFF files, and of the images within PDF files."""
    width_mm: Annotated[Annotated[float, Field(ge=50, le=400)], Expect("a number from 50 to 400")] | None = (
        None
    )
    """The width of those files in millimetres; by default 160, as in the report."""
    style: Annotated[LocalPath, WrapValidator(_style)] = "default"
    """The look of all figures, also in the report: default, greyscale, or a matplotlib style file."""

    @property
    def points(self) -> float | None:
        """The width in points."""
        return self.width_mm and self.width_mm / _MM_PER_INCH * 72

    @property
    def style_file(self) -> str | None:
        return None if self.style in BUILT_IN_STYLES else self.style

    def conflicts(self) -> Iterator[Problem]:
        if (self.width_mm or 0) / _MM_PER_INCH * self.dpi > _MOST_PIXELS:
            yield Problem(f"a figure may be {_MOST_PIXELS:,} pixels wide. Lower this, or width_mm.", ("dpi",))


class OutputSpec(SpecSection):
    path: LocalPath | None = None
    """The output folder; by default reports/<spec name> beside the spec."""
    keep_data: Flag = True
    """Whether the columns used are stored with the runs. If false, only their hash is."""


class ReportSpec(SpecSection):
    formats: Many[Annotated[Format | Literal["none"], Expect("a format")]] = ("html", "pdf")
    """The files to write; none writes the tables alone."""
    detail: Annotated[Literal["brief", "standard", "full"], Expect("a level of detail")] = "standard"
    """How much the report holds."""
    add: Many[Text] = ()
    """Tables and figures to show whatever the detail, by [their names](report.md#tables-and-figures)."""
    drop: Many[Text] = ()
    """Tables and figures to leave out."""
    sections: Many[SectionKey] = ()
    """Which sections the report has, in what order; by default all that apply."""
    salient: Annotated[Share, Expect("a loading between 0 and 1")] = 0.4
    """The absolute loading, on the correlation scale, from which a variable describes a component."""
    component_names: Annotated[
        dict[int, Text], BeforeValidator(_numbered, json_schema_input_type=dict[str, str] | list[str] | str)
    ] = Field(default_factory=dict)
    """Names by position, as a list or as in {RC2: Anxiety}. Prefer `components.markers` or `scales`, which
    also set the signs and survive a change of order."""
    nouns: NounsSpec = NounsSpec()
    """What the report calls the rows and the variables; by default that follows `dataset.kind`."""
    notes: dict[SectionKey, Text] = Field(default_factory=dict)
    """Your own Markdown text, by the section that it opens."""
    axes: Annotated[
        tuple[tuple[int, int], ...],
        BeforeValidator(_planes, json_schema_input_type=list[list[Positive]] | list[Positive]),
    ] = ((1, 2),)
    """The planes that the maps draw, each as two component numbers."""
    group_plane: Flag | None = None
    """Whether the rows are also mapped in the plane where the groups differ most; by default unless `axes` is
    given."""
    outlines: Annotated[Literal["ellipses", "hulls", "none"] | None, Expect("a kind of outline")] = None
    """What encloses each group on a map. Unset, it is none among paths, hulls for a community or where
    ellipses would dwarf the rows, and else ellipses."""
    paths: Annotated[Literal["units", "groups", "all", "none"] | None, Expect("a kind of path")] = None
    """Whether the [paths](report.md#maps) through time follow each unit, each group's mean, or the mean of
    all rows."""
    digits: Annotated[Annotated[int, Field(ge=1, le=6)], Expect("a number of decimals from 1 to 6")] = 2
    """Decimals of loadings, correlations and test statistics."""
    style: Annotated[Literal["default", "apa"], Expect("a style")] = "default"
    """apa sets tables, figures and numbers as APA 7 does, with a decimal point in German too."""
    hide_below: Annotated[Share, Expect("a loading between 0 and 1")] | None = None
    """Tables of loadings leave blank what is smaller in size than this, on the correlation scale."""
    paper: Annotated[Literal["a4", "letter"], Expect("a paper size")] = "a4"
    """The page size of the PDF and the Word file."""
    figures: FiguresSpec = FiguresSpec()
    """How figures are exported, and their style."""
    templates: LocalPath | None = None
    """A folder whose files override the built-in templates and wording."""

    @property
    def written_formats(self) -> tuple[Format, ...]:
        return tuple(dict.fromkeys(name for name in self.formats if name != "none"))

    @property
    def last_axis(self) -> int:
        """The highest component number that a map needs."""
        return max(map(max, self.axes))

    @property
    def shows_group_plane(self) -> bool:
        return "axes" not in self.model_fields_set if self.group_plane is None else self.group_plane

    def resolved(self) -> dict[str, Any]:
        return super().resolved() | ({} if self.formats else {"formats": ["none"]})

    def conflicts(self) -> Iterator[Problem]:
        for key in self.notes:
            if self.sections and key not in self.sections:
                yield Problem("this section is not among report.sections. Add it there.", ("notes", key))
        if (self.hide_below or 0) > self.salient:
            yield Problem(
                "this would hide loadings that the text names. Lower it, or raise salient.", ("hide_below",)
            )
        if both := [name for name in self.add if name in self.drop]:
            yield Problem(f"{shown(both[0])} is also under report.add. Remove one of them.", ("drop",))
        if len(set(self.component_names.values())) < len(self.component_names):
            yield Problem("two components have the same name. Change one.", ("component_names",))
