"""The report of a redundancy analysis."""

from dataclasses import replace

from pcareport.report.methods import ca
from pcareport.report.sections.data.steps import transforms
from pcareport.report.sections.ordination.eigenaxes import EigenStudy
from pcareport.report.study import sentences


class RdaStudy(EigenStudy):
    geometry = "values"

    @property
    def preparation(self) -> str:
        return sentences(transforms(self), self.say(f"eigenaxes.scaled.{self.spec.standardization.scale}"))


OUTLINE = replace(ca.OUTLINE, study=RdaStudy)
