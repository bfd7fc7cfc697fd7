"""The rows in the plane of two axes, alone and with the variables."""

from collections.abc import Iterator

import numpy as np

from pcareport.report.document import Block, Paragraph
from pcareport.report.figures.row_maps import ALL_NAMED_UP_TO, OUTERMOST_NAMED
from pcareport.report.sections.maps import marking
from pcareport.report.sections.maps.plane import AnyStudy, Plane
from pcareport.report.study import sentences


def _reading_of_rows(plane: Plane[AnyStudy]) -> str:
    if set(plane.axes) <= set(plane.study.bends):
        return "gradient.rows"
    return "maps.rows" if plane.is_first and not plane.study.bends else "maps.more_rows"


def blocks(plane: Plane[AnyStudy]) -> Iterator[Block]:
    study, say = plane.study, plane.study.say
    stretch = study.map_stretch[plane.places]
    # Without variables there is no biplot to show the supplementary ones.
    arrows = [] if study.has_variables else plane.supplementary_layers()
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
    yield plane.map(
        "row_map",
        arrows,
        say("note.scores" if study.is_rotated else "note.coordinates"),
        say("note.biplot_supplementary", factor=plane.supplementary_factor) if arrows else "",
        say("note.outermost", count=OUTERMOST_NAMED) if len(plane.rows.xy) > ALL_NAMED_UP_TO else "",
        stretch=stretch,
        outlined=True,
    )
    if study.has_variables:
        yield plane.biplot("biplot", marking.plain(study))
