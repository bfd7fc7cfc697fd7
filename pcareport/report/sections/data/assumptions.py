"""Whether the data suits a principal component analysis; the end of the Data section."""

from collections.abc import Iterator

from pcareport.report.component_study import ComponentStudy
from pcareport.report.document import Block, Heading, Paragraph, column
from pcareport.report.language import Judged
from pcareport.report.study import ALPHA, sentences
from pcareport.results import Values

_KMO_GRADES = (
    (0.9, "excellent"),
    (0.8, "good"),
    (0.7, "fair"),
    (0.6, "modest"),
    (0.5, "poor"),
    (0, "unacceptable"),
)
_LOW_MSA = 0.5
_SMALLEST_SHOWN_DETERMINANT = 1e-300


def blocks(study: ComponentStudy) -> Iterator[Block]:
    detail, is_curved = study.detail, bool(study.values.get(Values.curved_pairs))
    paragraphs = [
        sentences(_adequacy(study), _sphericity(study)) if detail.checks_correlations else "",
        sentences(
            _normality(study) if detail.is_full else "",
            _linearity(study) if detail.is_full or detail.shows("linearity", is_curved) else "",
        ),
    ]
    if any(paragraphs):
        yield Heading(study.say("assumptions.title"))
        yield from (Paragraph(text) for text in paragraphs if text)
    if is_curved:
        table = study.tables.linearity
        curved = table[table["curved"].astype(bool)]
        columns = [
            column(study.say("head.curved_y"), study.full(curved["y"])),
            column(study.say("head.curved_x"), study.full(curved["x"])),
            *study.columns(curved, r2_linear="r", r2_curved="r", p="p"),
        ]
        yield study.table("linearity", columns, study.say("note.linearity"))


def _adequacy(study: ComponentStudy) -> str:
    # With two variables the measure is one half, whatever the data.
    if Values.kmo not in study.values or study.values.variables < 3:
        return ""
    kmo = Judged(study.values.kmo, *(floor for floor, _ in _KMO_GRADES))
    grade = next(word for floor, word in _KMO_GRADES if kmo >= floor)
    msa = study.tables.adequacy["msa"].sort_values()
    low = list(msa.index[msa < _LOW_MSA])
    return sentences(
        study.say("assumptions.kmo", kmo=kmo, grade=grade),
        study.say("assumptions.low_msa", names=low, limit=_LOW_MSA) if low and kmo >= _LOW_MSA else "",
    )


def method(study: ComponentStudy) -> str:
    """The methods paragraph's sentences on these checks."""
    say, values = study.say, study.values
    if not study.detail.checks_correlations:
        return ""
    if Values.bartlett_p not in values:
        return say("methods.kmo_alone", **values) if Values.kmo in values else ""
    key = "methods.adequacy" if Values.kmo in values else "methods.bartlett_alone"
    return sentences(say(key, **values), _tested(study), _overturned(study))


def _sphericity(study: ComponentStudy) -> str:
    say, values = study.say, study.values
    parts = []
    if Values.bartlett_p in values:
        verdict = "correlated" if values.bartlett_p < ALPHA else "uncorrelated"
        overturned = _overturned(study)
        parts = [
            say(f"assumptions.{'bartlett' if overturned else verdict}", **values),
            _tested(study),
            overturned,
        ]
    is_shown = study.detail.is_full and values.get(Values.determinant, 0) > _SMALLEST_SHOWN_DETERMINANT
    return sentences(*parts, say("assumptions.determinant", **values) if is_shown else "")


def _tested(study: ComponentStudy) -> str:
    """Which correlations Bartlett's test is of, where those are not the analysed ones."""
    say, values = study.say, study.values
    if Values.bartlett_rows not in values:
        return ""
    is_polychoric = study.spec.standardization.correlation == "polychoric"
    has_gaps = values.missing not in ("none", "listwise")
    return sentences(
        say("assumptions.of_pearson") if is_polychoric else "",
        say("assumptions.of_observed", rows=round(values.bartlett_rows)) if has_gaps else "",
    )


def _overturned(study: ComponentStudy) -> str:
    is_overturned = Values.bartlett_simulated_p in study.values
    return study.say("assumptions.overturned", **study.values) if is_overturned else ""


def departs_from_normality(values: Values, tests: int = 2) -> bool:
    """Either of Mardia's two tests can decide, so they share the level."""
    return bool(min(values.mardia_skewness_p, values.mardia_kurtosis_p) < ALPHA / tests)


def _normality(study: ComponentStudy) -> str:
    say, values = study.say, study.values
    if Values.mardia_skewness_p not in values:
        return ""
    departs = departs_from_normality(values)
    verdict = "not_normal" if departs else "barely_normal" if departs_from_normality(values, 1) else "normal"
    return sentences(
        say(f"assumptions.{verdict}", **values),
        say("assumptions.approximate") if departs and Values.bartlett_p in values else "",
        say("assumptions.normality_sampled", **values) if values.mardia_rows < values.rows else "",
        say("assumptions.normality_unweighted") if Values.mardia_unweighted in values else "",
    )


def _linearity(study: ComponentStudy) -> str:
    if Values.linearity_pairs not in study.values:
        return ""
    return study.say(
        "assumptions.curved" if study.values.curved_pairs else "assumptions.linear", **study.values
    )
