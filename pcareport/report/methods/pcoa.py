"""The report of a principal coordinates analysis."""

from collections.abc import Iterator
from functools import cached_property

from pcareport.report.document import Block, Paragraph
from pcareport.report.outline import Outline
from pcareport.report.sections import record
from pcareport.report.sections.data import description
from pcareport.report.sections.data.steps import transforms
from pcareport.report.sections.design import method as design_method
from pcareport.report.sections.design import terms as design
from pcareport.report.sections.maps import groups
from pcareport.report.sections.ordination import correlations, eigenvalues, maps, summary
from pcareport.report.sections.ordination.correlations import CorrelatedStudy
from pcareport.report.study import sentences
from pcareport.results.topics.pcoa import PcoaValues
from pcareport.spec.methods.pcoa import options_of

_WORKS = {
    "Gower, 1966": (
        "Gower, J. C. (1966). Some distance properties of latent root and vector methods used in "
        "multivariate analysis. *Biometrika, 53*, 325–338."
    ),
}


class PcoaStudy(CorrelatedStudy):
    @cached_property
    def values(self) -> PcoaValues:
        return PcoaValues(self.results.values)

    @property
    def distance(self) -> str:
        return options_of(self.spec).distance if self.has_variables else "given"


def _summary(study: PcoaStudy) -> Iterator[Block]:
    details = {"count": study.kept, "share": study.kept_share, "rows": study.values.rows}
    shown = study.say("pcoa.shown", distance=study.distance, **details)
    return summary.blocks(study, sentences(shown, _faithfulness(study)), correlations.meanings)


def _faithfulness(study: PcoaStudy) -> str:
    r = study.values.get(PcoaValues.distance_correlation)
    return "" if r is None else study.say("pcoa.faithful", count=study.kept, r=r)


def _preparation(study: PcoaStudy) -> str:
    return sentences(transforms(study), study.say(f"pcoa.measured.{study.distance}"))


def _data(study: PcoaStudy) -> Iterator[Block]:
    if study.has_variables:
        yield from description.blocks(study, _preparation(study))
    else:
        yield Paragraph(study.say("pcoa.given", rows=study.values.rows))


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
        _preparation(study) if study.has_variables else "",
        say("pcoa.kept", count=study.kept, share=study.kept_share),
        say("pcoa.uncorrected") if study.values.negative_eigenvalues else "",
        say("gradient.method") if study.bends else "",
    )
    return record.blocks(study, [analysis, design_method.paragraph(study), groups.method(study)], _WORKS)


OUTLINE = Outline(
    PcoaStudy,
    {
        "summary": [_summary],
        "data": [_data],
        "retention": [_eigenvalues],
        "components": [correlations.blocks],
        "maps": [maps.blocks, groups.blocks],
        "design": [design.blocks],
        "methods": [_methods],
    },
)
