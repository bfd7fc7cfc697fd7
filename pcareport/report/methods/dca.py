"""The report of a detrended correspondence analysis."""

from collections.abc import Iterator
from functools import cached_property

import numpy as np

from pcareport.arrays import Vector
from pcareport.report.document import Block, Paragraph, column
from pcareport.report.language import Judged
from pcareport.report.methods import ca
from pcareport.report.outline import Outline
from pcareport.report.sections.ordination import eigenaxes, markers, summary
from pcareport.report.sections.ordination.eigenaxes import EigenStudy
from pcareport.report.study import sentences
from pcareport.stats.detrending import LONG, SHORT


class DcaStudy(EigenStudy):
    @property
    def scaling(self) -> str:
        return "turnover"

    @property
    def own_figures(self) -> list[tuple[str, str]]:
        return [(self.say("dca.head.length"), self.say.number(self.values.gradient_length, self.say.digits))]

    @cached_property
    def centre(self) -> Vector:
        return np.asarray(self.tables.model["centre"] @ self.tables.variable_coordinates)

    @cached_property
    def spreads(self) -> Vector:
        """Both axes have one unit, and neither is stretched."""
        return np.ones_like(self.centre)


def _length(study: EigenStudy) -> str:
    # A gradient is long only beyond that limit.
    length = Judged(study.values.gradient_length, SHORT, float(np.nextafter(LONG, np.inf)))
    kind = "short" if length < SHORT else "long" if length > LONG else "medium"
    return sentences(study.say("dca.length", length=length), study.say(f"dca.{kind}"))


def _summary(study: EigenStudy) -> Iterator[Block]:
    return summary.blocks(study, _length(study), markers.meanings)


def _axes(study: EigenStudy) -> Iterator[Block]:
    say, table = study.say, study.tables.eigenvalues
    yield Paragraph(say("dca.axes", total=study.values.total_variance))
    columns = [
        study.names.table_column(table.index, strong=np.arange(len(table)) < study.kept),
        column(say("dca.head.length"), table["length"], "number"),
        column(say("head.eigenvalue"), table["eigenvalue"], "general"),
        column(say("dca.head.decorana"), table["decorana_value"], "general"),
    ]
    yield study.table("axis_lengths", columns, say("note.kept_in_bold"), say("dca.decorana"))


def _methods(study: EigenStudy) -> Iterator[Block]:
    return eigenaxes.methods(study, study.say("dca.settings"))


OUTLINE = Outline(
    DcaStudy, {**ca.OUTLINE.sections, "summary": [_summary], "retention": [_axes], "methods": [_methods]}
)
