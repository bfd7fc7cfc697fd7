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
        share = sum(map(study.share, plane.axes)) if study.results.has_shares else None
        if text := sentences(
            "" if share is None else study.say("ordination.plane", share=share, **plane.names),
            study.say("maps.not_kept", axes=not_kept) if not_kept else "",
        ):
            yield Paragraph(text)
        yield from figures(plane)
