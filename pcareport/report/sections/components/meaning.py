"""What each component stands for, read from its loadings and nothing else."""

import numpy as np
import pandas as pd

from pcareport.report.component_study import MOST_PORTRAYED, ComponentStudy
from pcareport.report.sections.components import consistency, naming
from pcareport.report.sections.maps import gradient
from pcareport.report.sections.portrait import portrait, spectral_portrait
from pcareport.report.study import sentences
from pcareport.results import Tables, Values

_MOST_ROWS_TO_NAME = 500
_ONE_VARIABLE_FROM = 0.8
_NOTABLY_MISSING = 0.3
_POORLY_HELD = 0.3
_MOST_SOURCES = 6


def meanings(study: ComponentStudy, components: list[str], *, brief: bool) -> list[str]:
    """A paragraph for each of the first components, but one for all the bends of a horseshoe."""
    describe = _brief_meaning if brief else _full_meaning
    texts = [gradient.meaning(study, brief=brief)] if set(study.bends) & set(study.components) else []
    texts += [describe(study, component) for component in components if component not in study.bends]
    if others := [each for each in study.components[len(components) :] if each not in study.bends]:
        texts.append(study.say("summary.others", count=len(others), share=sum(map(study.share, others))))
    return texts


def _brief_meaning(study: ComponentStudy, component: str) -> str:
    """Many components with long wordings get fewer examples, so that the summary stays one."""
    if study.is_spectrum:
        return spectral_portrait(study, component, *study.bands(component))
    if len(source := _only_source(study, component)):
        return study.say("portrait.alone", component=study.names.introduced(component), name=source.index[0])
    members, telling = study.members(component), study.telling_members(component)
    if telling.empty:
        return study.say("meaning.unclear", component=study.names.introduced(component))
    return sentences(
        portrait(
            study,
            component,
            telling,
            most=min(MOST_PORTRAYED, study.most_named) if study.has_short_wording or study.kept < 3 else 1,
        ),
        _missing_among(study, members.index),
    )


def _full_meaning(study: ComponentStudy, component: str) -> str:
    description = _description(study, component, most=study.most_named)
    if study.is_spectrum:
        return sentences(description, _extreme_rows(study, component))
    if study.members(component).empty and _only_source(study, component).empty:
        return description
    return sentences(
        description,
        _main_sources(study, component),
        _extreme_rows(study, component),
        consistency.finding(study, component),
    )


def direction(study: ComponentStudy) -> str:
    """How to read a named component, and a contrast if there is one."""
    members = (study.members(component) for component in study.components if component not in study.bends)
    has_contrast = any(each.min() < 0 < each.max() for each in members)
    return sentences(naming.direction(study), study.say("meaning.direction") if has_contrast else "")


def leftovers(study: ComponentStudy) -> str:
    """The variables that belong to several components, or that none holds well."""
    say = study.say
    shared = list(study.pattern.index[study.are_shared])
    held = study.tables.communalities["h2"].sort_values()
    poorly = held[held < _POORLY_HELD]
    parts = [_shared_variable(study, shared[0])] if shared else []
    if shared[1:]:
        parts.append(say("meaning.more_shared", names=shared[1:]))
    if len(poorly) > 6:
        parts.append(say("meaning.many_poorly_held", count=len(poorly), limit=_POORLY_HELD))
    elif len(poorly):
        parts.append(say("meaning.poorly_held", names=list(poorly.index), limit=_POORLY_HELD))
    return sentences(*parts)


def contributions(study: ComponentStudy) -> pd.DataFrame:
    """As shares. From the final loadings, so that a rotated report never shows the unrotated system."""
    squared = study.tables.loadings**2
    return squared / squared.sum()


def main_contributions(study: ComponentStudy, component: str) -> "pd.Series[float]":
    """Those of the fewest variables that make up half of the component, the largest first."""
    shares = contributions(study)[component].sort_values(ascending=False, kind="stable")
    return shares.iloc[: int(np.searchsorted(shares.cumsum().to_numpy(), 0.5)) + 1]


def _description(study: ComponentStudy, component: str, most: int) -> str:
    if study.is_spectrum:
        return _peaks(study, component)
    say = study.say
    members = study.members(component)
    subject = study.names.introduced(component)
    if len(source := _only_source(study, component)):
        return say("meaning.one_variance", component=subject, name=source.index[0], share=source.iloc[0])
    if members.empty:
        loadings = study.pattern[component]
        largest = study.listed(loadings.iloc[[int(np.abs(loadings).argmax())]], 1)
        return say("meaning.diffuse", component=subject, salient=study.spec.report.salient, largest=largest)
    positive, negative = (study.listed(side, most) for side in (members[members > 0], members[members < 0]))
    if len(members) == 1:
        kind = "single" if positive else "single_reversed"
    else:
        kind = "contrast" if positive and negative else "together" if positive else "reversed"
    return sentences(
        say(f"meaning.{kind}", component=subject, positive=positive, negative=negative),
        _missing_among(study, members.index),
    )


def _only_source(study: ComponentStudy, component: str) -> "pd.Series[float]":
    """Without z-scores, a component can be no more than the one variable that has the largest numbers."""
    if study.is_standardized:
        return pd.Series(dtype=float)
    main = main_contributions(study, component)
    return main[main >= _ONE_VARIABLE_FROM]


def _missing_among(study: ComponentStudy, members: pd.Index) -> str:
    if (
        study.values.get(Values.missing, "none") in ("none", "listwise")
        or Tables.descriptives not in study.tables
    ):
        return ""
    table = study.tables.descriptives.loc[members]
    shares = table["missing"] / (table["n"] + table["missing"])
    sparse = shares[shares >= _NOTABLY_MISSING].sort_values(ascending=False, kind="stable")
    return study.say("meaning.missing", names=list(sparse.index), share=sparse.max()) if len(sparse) else ""


def _peaks(study: ComponentStudy, component: str) -> str:
    peak, trough = study.bands(component)
    key = "meaning.peak_and_trough" if peak and trough else "meaning.peak"
    return study.say(key, component=study.names.introduced(component), peak=peak or trough, trough=trough)


def _shared_variable(study: ComponentStudy, name: str) -> str:
    loadings = study.pattern.T[name]
    one, other = sorted(np.argsort(-np.abs(loadings.to_numpy()))[:2])
    return study.say(
        "meaning.shared",
        name=name,
        one=study.names.called(loadings.index[one]),
        other=study.names.called(loadings.index[other]),
        first=loadings.iloc[one],
        second=loadings.iloc[other],
    )


def _main_sources(study: ComponentStudy, component: str) -> str:
    """Without z-scores, a variable can follow a component closely and still add next to nothing to it."""
    if study.is_standardized or len(_only_source(study, component)):
        return ""
    if len(main := main_contributions(study, component)) > _MOST_SOURCES:
        return ""
    return study.say("meaning.sources", names=list(main.index), share=main.sum())


def _extreme_rows(study: ComponentStudy, component: str) -> str:
    scores = study.tables.get(Tables.scores)
    if scores is None or len(scores) > _MOST_ROWS_TO_NAME or pd.api.types.is_integer_dtype(scores.index):
        return ""
    ends = {"highest": str(scores[component].idxmax()), "lowest": str(scores[component].idxmin())}
    return study.say("meaning.extremes", **ends) if study.detail.names_extreme_rows else ""
