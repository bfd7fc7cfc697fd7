"""The rows in the plane of two axes, alone and with the variables."""

from collections.abc import Iterator

import numpy as np

from pcareport.report.document import Block, Figure, Paragraph
from pcareport.report.figures.row_maps import ALL_NAMED_UP_TO, OUTERMOST_NAMED
from pcareport.report.sections.maps import marking
from pcareport.report.sections.maps.plane import AnyStudy, Plane
from pcareport.report.study import sentences
from pcareport.results import Tables


def _reading_of_rows(plane: Plane[AnyStudy]) -> str:
    if set(plane.axes) <= set(plane.study.bends):
        return "gradient.rows"
    return "maps.rows" if plane.is_first and not plane.study.bends else "maps.more_rows"


def blocks(plane: Plane[AnyStudy]) -> Iterator[Block]:
    study, say = plane.study, plane.study.say
    stretch = study.map_stretch[plane.places]
    farthest = plane.rows.names[int(np.hypot(*(plane.rows.xy * stretch).T).argmax())]
    yield Paragraph(
        sentences(
            say(_reading_of_rows(plane), figure=plane.key("row_map")),
            "" if study.only_sample() else say("maps.farthest", label=farthest),
            say("maps.biplot" if plane.is_first else "maps.more_biplot", figure=plane.key("biplot"))
            if study.has_variables
            else "",
        )
    )
    yield figure(plane)
    if study.has_variables:
        yield plane.biplot("biplot", marking.plain(study))


def figure(plane: Plane[AnyStudy], *, as_scores: bool = False) -> Figure:
    """`as_scores` gives each component the variance 1, as a rotation does anyway."""
    study, say = plane.study, plane.study.say
    # Without variables there is no biplot to show the supplementary ones.
    arrows = [] if study.has_variables else plane.supplementary_layers()
    names_outermost = len(plane.rows.xy) > ALL_NAMED_UP_TO and Tables.path_places not in study.tables
    return plane.map(
        "row_map",
        arrows,
        say("note.scores" if study.is_rotated or as_scores else "note.coordinates"),
        say("note.biplot_supplementary", factor=plane.supplementary_factor) if arrows else "",
        say("note.outermost", count=OUTERMOST_NAMED) if names_outermost else "",
        stretch=(1, 1) if as_scores else study.map_stretch[plane.places],
        outlined=True,
    )
