"""The maps of an ordination, plane by plane."""

from collections.abc import Callable, Iterable, Iterator

from pcareport.report.document import Block, Paragraph
from pcareport.report.sections.maps import rows
from pcareport.report.sections.maps.plane import AnyStudy, Plane, planes
from pcareport.report.study import sentences


def blocks(
    study: AnyStudy, figures: Callable[[Plane[AnyStudy]], Iterable[Block]] = rows.blocks
) -> Iterator[Block]:
    for plane in planes(study) if study.has_rows else ():
        yield from plane.heading()
        not_kept = [axis for axis in plane.axes if axis not in study.components]
        shown = study.say("ordination.plane", share=sum(map(study.share, plane.axes)), **plane.names)
        yield Paragraph(sentences(shown, study.say("maps.not_kept", axes=not_kept) if not_kept else ""))
        yield from figures(plane)
