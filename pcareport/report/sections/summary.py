"""The findings, before anything else."""

from collections.abc import Callable, Iterator

from pcareport.report.component_study import ComponentStudy
from pcareport.report.document import Block, Figure, Items, Paragraph
from pcareport.report.figures.diagrams import loading_strips
from pcareport.report.sections import headline, reconstruction
from pcareport.report.sections.changes import overview as changes
from pcareport.report.sections.comparison import published, solutions
from pcareport.report.sections.components import loadings, retention, scales
from pcareport.report.sections.components.meaning import meanings
from pcareport.report.sections.design import terms as design
from pcareport.report.sections.fit import influence
from pcareport.report.sections.maps import clusters, groups
from pcareport.report.sections.regression import prediction as regression
from pcareport.report.sections.regression.verdict import brief_verdict
from pcareport.report.study import sentences

_MOST_COMPONENTS = 5


def blocks(
    study: ComponentStudy, about_model: Callable[[ComponentStudy], str] = lambda _: ""
) -> Iterator[Block]:
    yield headline.facts(study)
    if is_calibration := regression.opens_summary(study):
        yield Paragraph(sentences(brief_verdict(study), regression.finding(study)))
    yield Paragraph(sentences(_answer(study), retention.finding(study), about_model(study)))
    yield from (Paragraph(text) for text in (changes.finding(study), influence.finding(study)) if text)
    if study.explains_components:
        texts = meanings(study, _summarized(study), brief=True)
        yield Items(tuple(texts)) if len(texts) > 2 else Paragraph(sentences(*texts))
    findings = (
        scales.finding,
        solutions.finding,
        published.finding,
        groups.finding,
        clusters.clear_finding,
        *(() if is_calibration else (brief_verdict, regression.finding)),
        reconstruction.finding,
    )
    yield from design.finding(study)
    if further := sentences(*(finding(study) for finding in findings)):
        yield Paragraph(further)
    if study.results.notices:
        yield headline.notices(study)
    if is_calibration:
        yield regression.predicted(study)
    elif retention.is_key_figure(study):
        yield retention.scree(study)
    else:
        yield (
            loadings.profiles(study, loadings.IN_SUMMARY, "first_profiles")
            if study.is_spectrum
            else _makeup(study)
        )


def _summarized(study: ComponentStudy) -> list[str]:
    """All components, or a few where all would not fit the first page."""
    all_fit = study.kept <= _MOST_COMPONENTS and not study.is_spectrum
    return study.components if all_fit else study.components[: loadings.IN_SUMMARY]


def _answer(study: ComponentStudy) -> str:
    count = study.values.variables
    if not study.kept:
        return study.say("summary.none", variables=count)
    return study.say("summary.held", count=study.kept, share=study.kept_share, variables=count)


def _makeup(study: ComponentStudy) -> Figure:
    say, salient = study.say, study.spec.report.salient
    shown = _summarized(study)
    picture = loading_strips(
        study.pattern[shown].to_numpy(),
        study.short(study.pattern.index.tolist()),
        [(study.names.called(component), say.percent1(study.share(component))) for component in shown],
        salient,
        say("axis.loading" if study.is_standardized else "axis.rescaled_loading"),
        say,
    )
    return study.figure("makeup", picture, say("note.makeup", salient=salient), study.only_first(len(shown)))
