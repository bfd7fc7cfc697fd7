"""The rows in the plane of two axes, alone and with the variables."""

from collections.abc import Iterator

import numpy as np

from pcareport.report.document import Block, Figure, Paragraph
from pcareport.report.figures.row_maps import ALL_NAMED_UP_TO, OUTERMOST_NAMED, are_named_among_layers
from pcareport.report.sections.maps import marking
from pcareport.report.sections.maps.plane import AnyStudy, Plane
from pcareport.report.study import Study, sentences
from pcareport.results import Tables


def _reading_of_rows(plane: Plane[AnyStudy]) -> str:
    if set(plane.axes) <= set(plane.study.bends):
        return "gradient.rows"
    return "maps.rows" if plane.is_first and not plane.study.bends else "maps.more_rows"


def blocks(plane: Plane[AnyStudy], *, with_row_map: bool = True) -> Iterator[Block]:
    study, say = plane.study, plane.study.say
    stretch = study.map_stretch[plane.places]
    farthest = plane.rows.names[int(np.hypot(*(plane.rows.xy * stretch).T).argmax())]
    texts = [
        say(_reading_of_rows(plane), figure=plane.key("row_map")),
        say("maps.farthest", label=farthest)
        if study.detail.names_extreme_rows and not study.only_sample()
        else "",
    ] * with_row_map
    if has_biplot(study):
        reading = "maps.more_biplot" if with_row_map and not plane.is_first else "maps.biplot"
        texts.append(say(reading, figure=plane.key("biplot")))
    if texts:
        yield Paragraph(sentences(*texts))
    if with_row_map:
        yield figure(plane)
    if has_biplot(study):
        yield plane.biplot("biplot", marking.plain(study))


def has_biplot(study: Study) -> bool:
    """The one figure of a brief report goes to the paths through time, which a biplot lacks."""
    is_displaced = study.detail.is_brief and Tables.path_places in study.tables
    return study.has_variables and study.detail.shows("biplot") and not is_displaced


def is_worth_showing(plane: Plane[AnyStudy]) -> bool:
    """Whether a map of the rows alone tells more than the biplot. Nobody looks for single respondents."""
    study = plane.study
    marks = (Tables.group_map, Tables.path_places, Tables.centroids)
    if any(table in study.tables for table in marks) or study.planes != [(1, 2)]:
        return True
    adds_names = len(plane.rows.xy) <= ALL_NAMED_UP_TO and not are_named_among_layers(plane.rows)
    return study.kind != "questionnaire" and (adds_names or not has_biplot(study))


def figure(plane: Plane[AnyStudy], *, as_scores: bool = False, has_arrows: bool = False) -> Figure:
    """`as_scores` gives each component the variance 1, as a rotation does anyway.

    `has_arrows` adds the supplementary variables, for a report whose other map lacks them.
    """
    study, say = plane.study, plane.study.say
    # Without variables there is no biplot to show the supplementary ones.
    arrows = plane.supplementary_layers() if has_arrows or not study.has_variables else []
    is_crowded = len(plane.rows.xy) > ALL_NAMED_UP_TO
    names_outermost = (
        is_crowded and study.detail.names_extreme_rows and Tables.path_places not in study.tables
    )
    return plane.map(
        "row_map",
        arrows,
        say("note.scores") if as_scores else study.coordinates_note,
        say("note.biplot_supplementary", factor=plane.supplementary_factor) if arrows else "",
        say("note.outermost", count=OUTERMOST_NAMED) if names_outermost else "",
        stretch=(1, 1) if as_scores else study.map_stretch[plane.places],
        outlined=True,
    )
