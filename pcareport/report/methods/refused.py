"""The report on a monitored batch that could not be analysed, whatever the method."""

from collections.abc import Iterator
from dataclasses import dataclass

import pandas as pd

from pcareport.report.document import Block, Code, Paragraph
from pcareport.report.outline import Outline
from pcareport.report.sections import headline
from pcareport.report.sections.changes import alerts, overview, rows, series
from pcareport.report.study import Study, sentences
from pcareport.results import Tables, Values


@dataclass(frozen=True)
class RefusedStudy(Study):
    @property
    def mapped_loadings(self) -> pd.DataFrame:
        return pd.DataFrame()


def _summary(study: RefusedStudy) -> Iterator[Block]:
    say, values = study.say, study.values
    if Values.refusal in values:
        yield Paragraph(say("changes.refused.because"))
        yield Code("\n".join(values.refusal))
    else:
        yield Paragraph(say("changes.refused.withheld"))
    goes_on = say("changes.refused.goes_on", id=values.baseline)
    yield Paragraph(sentences(overview.new_rows(study), goes_on))
    yield headline.notices(study)


def _changes(study: RefusedStudy) -> Iterator[Block]:
    yield from alerts.edits(study)
    yield from series.blocks(study)
    if Tables.variable_drift in study.tables:
        yield from rows.blocks(study, series.allowance(study))


OUTLINE = Outline(RefusedStudy, {"summary": [_summary], "changes": [_changes]})
