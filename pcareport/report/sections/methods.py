"""The paragraphs of a paper that describe a principal component analysis."""

from collections.abc import Callable, Iterable, Iterator

from pcareport.report.component_study import ComponentStudy
from pcareport.report.document import Block
from pcareport.report.sections import record
from pcareport.report.sections.changes import overview as changes
from pcareport.report.sections.comparison import published, solutions
from pcareport.report.sections.components import naming, retention, rotation, scales
from pcareport.report.sections.data import assumptions, correlations
from pcareport.report.sections.design import method as design_method
from pcareport.report.sections.fit import careless, unusual_rows
from pcareport.report.sections.maps import clusters, groups
from pcareport.report.sections.regression import models as regression
from pcareport.report.sections.regression import prediction
from pcareport.report.study import sentences
from pcareport.results import Tables, Values
from pcareport.spec.analysis import FEWEST_DRAWS


def blocks(
    study: ComponentStudy, about_model: Callable[[ComponentStudy], Iterable[str]] = lambda study: ()
) -> Iterator[Block]:
    parts = (
        [*_analysis(study), *about_model(study)],
        [scales.method(study)],
        [design_method.paragraph(study)],
        _follow_ups(study),
        [solutions.method(study), published.method(study)],
        [changes.method(study)],
    )
    return record.blocks(study, [sentences(*part) for part in parts])


def _analysis(study: ComponentStudy) -> Iterator[str]:
    say, spec, values = study.say, study.spec, study.values
    version = study.results.provenance["versions"]["pcareport"]
    yield say("methods.matrix" if spec.dataset.is_matrix else "methods.rows", version=version, **values)
    yield from record.sample(study)
    yield correlations.preparation(study)
    if not spec.dataset.is_matrix and spec.standardization.divisor == "n":
        yield say("methods.divisor_n")
    yield assumptions.method(study)
    yield retention.reason(study)
    if "parallel" in spec.components.deciding_rules:
        details = {"threshold": retention.threshold_words(study), "rules": spec.components.deciding_rules}
        yield say(f"methods.parallel.{values['parallel_decided_by']}", **details, **values)
        if values.parallel_iterations < FEWEST_DRAWS:
            yield say("methods.settled")
    yield say("methods.kept" if study.kept else "methods.none_kept", count=study.kept, share=study.kept_share)
    if study.is_rotated:
        yield rotation.method(study)
    yield naming.method(study)
    if study.explains_components and not study.is_spectrum:
        yield say("methods.salient", salient=spec.report.salient)
    if study.bends and study.is_interpretable:
        yield say("gradient.method")
    if values.get(Values.bootstrap_samples) and _shows_intervals(study):
        yield say("methods.bootstrap", **values)


def _shows_intervals(study: ComponentStudy) -> bool:
    """Factors have intervals only for their loadings, which most reports do not draw."""
    is_drawn = study.is_spectrum or study.detail.shows("loading_bars")
    return not study.detail.is_brief and (is_drawn or Tables.eigenvalue_intervals in study.tables)


def _follow_ups(study: ComponentStudy) -> Iterator[str]:
    is_of_note = not study.detail.is_brief or study.values.get(Values.flagged_rows)
    if Values.t2_limit in study.values and Values.q_limit in study.values and is_of_note:
        yield study.say("methods.unusual")
    yield unusual_rows.method(study)
    yield careless.method(study)
    yield groups.method(study)
    if Tables.cluster_summary in study.tables:
        yield clusters.method(study)
    if Tables.regression_comparison in study.tables:
        yield regression.design(study)
        yield prediction.validation(study)
