"""The report of a principal coordinates analysis."""

from collections.abc import Iterator
from functools import cached_property

from pcareport.report.document import Block, Paragraph
from pcareport.report.outline import Outline
from pcareport.report.sections import record
from pcareport.report.sections.design import method as design_method
from pcareport.report.sections.design import terms as design
from pcareport.report.sections.maps import groups
from pcareport.report.sections.ordination import changes, correlations, distances, eigenvalues, maps, summary
from pcareport.report.sections.ordination.correlations import CorrelatedStudy
from pcareport.report.study import sentences
from pcareport.results.topics.pcoa import PcoaValues


class PcoaStudy(CorrelatedStudy):
    @cached_property
    def values(self) -> PcoaValues:
        return PcoaValues(self.results.values)


def _summary(study: PcoaStudy) -> Iterator[Block]:
    details = {"count": study.kept, "share": study.kept_share, "rows": study.values.rows}
    shown = study.say("pcoa.shown", distance=distances.kind(study), **details)
    return summary.blocks(study, sentences(shown, _faithfulness(study)), correlations.meanings)


def _faithfulness(study: PcoaStudy) -> str:
    r = study.values.get(PcoaValues.distance_correlation)
    return "" if r is None else study.say("pcoa.faithful", count=study.kept, r=r)


def _eigenvalues(study: PcoaStudy) -> Iterator[Block]:
    say = study.say
    yield Paragraph(sentences(say("pcoa.eigenvalues"), _negative(study), say("ordination.untested")))
    yield eigenvalues.scree(study)
    yield eigenvalues.table(study)


def _negative(study: PcoaStudy) -> str:
    say, values = study.say, study.values
    if not values.negative_eigenvalues:
        return say("pcoa.none_negative")
    last_kept = study.tables.eigenvalues["eigenvalue"].iloc[study.kept - 1]
    return sentences(
        say("pcoa.negative", count=values.negative_eigenvalues, share=values.negative_share),
        say("pcoa.harmless" if last_kept > -values.most_negative_eigenvalue else "pcoa.harmful"),
    )


def _methods(study: PcoaStudy) -> Iterator[Block]:
    say, version = study.say, study.results.provenance["versions"]["pcareport"]
    analysis = sentences(
        say("pcoa.method" if study.has_variables else "pcoa.method_given", version=version, **study.values),
        *record.sample(study),
        distances.preparation(study),
        say("pcoa.kept", count=study.kept, share=study.kept_share),
        say("pcoa.uncorrected") if study.values.negative_eigenvalues else "",
        say("gradient.method") if study.bends else "",
        changes.method(study),
    )
    return record.blocks(study, [analysis, design_method.paragraph(study), groups.method(study)])


OUTLINE = Outline(
    PcoaStudy,
    {
        "summary": [_summary],
        "changes": [changes.blocks],
        "data": [distances.data],
        "retention": [_eigenvalues],
        "components": [correlations.blocks],
        "maps": [maps.blocks, groups.blocks],
        "design": [design.blocks],
        "methods": [_methods],
    },
)
