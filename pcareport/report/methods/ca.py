"""The report of a correspondence analysis. A canonical one and an RDA have the same outline."""

from collections.abc import Iterator

from pcareport.report.document import Block
from pcareport.report.outline import Outline
from pcareport.report.sections.design import terms as design
from pcareport.report.sections.maps import groups
from pcareport.report.sections.ordination import changes, eigenaxes, markers, summary, triplot
from pcareport.report.sections.ordination.eigenaxes import EigenStudy


def _summary(study: EigenStudy) -> Iterator[Block]:
    return summary.blocks(study, eigenaxes.shown(study), markers.meanings)


def _methods(study: EigenStudy) -> Iterator[Block]:
    return eigenaxes.methods(study, eigenaxes.choices(study))


OUTLINE = Outline(
    EigenStudy,
    {
        "summary": [_summary],
        "changes": [changes.blocks],
        "data": [eigenaxes.data],
        "design": [design.blocks],
        "retention": [eigenaxes.axes],
        "components": [markers.blocks],
        "maps": [triplot.blocks, groups.blocks],
        "methods": [_methods],
    },
)
