"""The summary of an ordination."""

from collections.abc import Callable, Iterator

from pcareport.report.document import Block, Items, Paragraph
from pcareport.report.sections import headline
from pcareport.report.sections.design import terms as design
from pcareport.report.sections.maps import groups
from pcareport.report.sections.maps.plane import AnyStudy
from pcareport.report.sections.ordination import changes
from pcareport.report.study import sentences

MOST_AXES = 3


def blocks(
    study: AnyStudy, opening: str, meanings: Callable[[AnyStudy, list[str]], list[str]]
) -> Iterator[Block]:
    """`opening` is the method's main finding, and `meanings` says what some axes stand for."""
    yield headline.facts(study)
    yield from design.finding(study)
    yield Paragraph(opening)
    texts = meanings(study, study.components[:MOST_AXES])
    yield Items(tuple(texts)) if len(texts) > 2 else Paragraph(sentences(*texts))
    if finding := groups.finding(study):
        yield Paragraph(finding)
    if finding := changes.finding(study):
        yield Paragraph(finding)
    if study.results.notices:
        yield headline.notices(study)
