"""The kept components: their loadings, their variance, and what they stand for."""

from collections.abc import Iterator

import numpy as np

from pcareport.report.component_study import ComponentStudy
from pcareport.report.document import Block, Figure, Heading, Paragraph, Table
from pcareport.report.figures.axes import Axis
from pcareport.report.figures.bars import Series, bar_panels
from pcareport.report.figures.diagrams import path_diagram
from pcareport.report.figures.profiles import profile_panels
from pcareport.report.measured import measured
from pcareport.report.sections.components import consistency
from pcareport.report.sections.components.loading_tables import (
    loading_table,
    raw_loading_tables,
    sorted_variables,
)
from pcareport.report.sections.components.meaning import (
    contributions,
    direction,
    leftovers,
    main_contributions,
    meanings,
)
from pcareport.report.sections.regression.prediction import opens_summary
from pcareport.report.study import sentences
from pcareport.results import Tables

IN_SUMMARY = 3
"""How many components the summary shows, where all would not fit."""

_MINOR = 0.01
_MOST_PANELS = 6
_MOST_PROFILES = 10
_MOST_BARS = 30
_MOST_PATHS = 26


def blocks(study: ComponentStudy, *, latent: bool = False) -> Iterator[Block]:
    """Latent factors lie behind the variables, so those contribute nothing to them."""
    if not study.kept:
        return
    say = study.say
    lead = "pattern" if study.is_oblique else "correlations" if study.is_standardized else "rescaled"
    scale = (
        say("components.text_raw" if study.is_spectrum else "components.text_rescaled")
        if lead == "rescaled"
        else ""
    )
    if lead == "rescaled" and study.is_spectrum and not study.detail.shows("loadings"):
        lead, scale = "in_units", ""
    yield Paragraph(sentences(say(f"components.{lead}"), scale, say("components.variance", count=study.kept)))
    yield _loadings(study)
    yield from raw_loading_tables(study)
    # Unrotated components have the shares that the table of eigenvalues gives already.
    is_news = latent or study.is_rotated or not study.has_section("retention")
    if study.detail.shows("variance", is_news or study.has_items):
        yield _variance(study)
    yield Heading(say("components.meaning", count=study.kept))
    if not study.is_interpretable:
        yield Paragraph(say("retention.noise"))
        return
    yield from map(Paragraph, meanings(study, _described(study), brief=False))
    if set(study.components) <= set(study.bends):
        return
    if study.is_spectrum:
        is_shown = study.kept <= IN_SUMMARY and study.has_section("summary") and not opens_summary(study)
        shows = say("components.profiles", figure="first_profiles" if is_shown else "profiles")
        yield Paragraph(sentences(say("components.not_causes"), shows))
        yield from () if is_shown else [profiles(study, _MOST_PROFILES, "profiles")]
        return
    cautions = direction(study), leftovers(study), say("components.not_causes")
    yield Paragraph(sentences(*cautions, say("components.bars", count=study.kept)))
    shown = study.by_component(study.leading(_MOST_BARS, study.tables.loadings.iloc[:, :_MOST_PANELS]))
    yield _loading_bars(study, shown)
    has_paths = (study.pattern.abs() >= study.spec.report.salient).any(axis=None)
    if text := sentences(
        "" if latent else _contributors(study), say("components.paths") if has_paths else ""
    ):
        yield Paragraph(text)
    if not latent:
        yield _contribution_bars(study, shown)
    if has_paths:
        yield _paths(study, latent)


def _described(study: ComponentStudy) -> list[str]:
    """The peaks of a spectrum's minor components are left to the figure."""
    if study.detail.is_full or not study.is_spectrum:
        return study.tabulated_components
    return study.components[: max(IN_SUMMARY, sum(study.share(each) >= _MINOR for each in study.components))]


def profiles(study: ComponentStudy, count: int, key: str) -> Figure:
    """Of the first components of a spectrum."""
    say, loadings, intervals = study.say, study.tables.loadings, study.tables.get(Tables.loading_intervals)
    series = [
        Series(
            study.names.titled(component),
            loadings[component].to_numpy(),
            np.ones(len(loadings), bool),
            None if intervals is None else intervals[[f"{component}_low", f"{component}_high"]].to_numpy(),
        )
        for component in study.components[:count]
    ]
    return study.figure(
        key,
        profile_panels(study.short(loadings.index), series, say),
        say("note.profiles" if study.is_standardized else "note.raw_profiles"),
        "" if intervals is None else say("note.profile_bands", samples=study.values.bootstrap_samples),
        study.only_first(len(series)),
    )


def _loadings(study: ComponentStudy) -> Table:
    say = study.say
    held = study.tables.communalities.loc[sorted_variables(study)]
    complexity = study.columns(held, complexity="number") if study.kept > 1 else []
    return loading_table(
        study,
        "loadings",
        study.tables.loadings,
        [*study.columns(held, h2="r", u2="r"), *complexity],
        say("note.communality"),
        say("note.complexity") if complexity else "",
        solution=say("components.rotated", method=study.values.rotation) if study.is_rotated else "",
    )


def _variance(study: ComponentStudy) -> Table:
    say = study.say
    table = study.tables.variance.loc[study.tabulated_components]
    unit = np.full(len(table), study.values.kaiser_threshold)
    columns = [
        study.names.table_column(table.index),
        measured(study.say, say("head.ss_loadings"), table["ss_loadings"], unit, 2),
        *study.columns(table, say("head.of_total"), proportion="percent", cumulative="percent"),
    ]
    if study.kept > 1:
        columns += study.columns(table, say("head.of_kept"), share="percent", cumulative_share="percent")
    as_scale, note = consistency.columns(study, list(table.index))
    return study.table("variance", columns + as_scale, note, study.only_first(len(table)))


def _loading_bars(study: ComponentStudy, shown: list[str]) -> Figure:
    say, salient = study.say, study.spec.report.salient
    intervals = study.tables.get(Tables.loading_intervals)
    ends = None if intervals is None else study.rescaled(intervals).loc[shown]
    if ends is not None and not study.is_oblique:
        ends = ends.clip(-1, 1)  # they are correlations
    series = [
        Series(
            study.names.called(component),
            values := study.pattern.loc[shown, component].to_numpy(),
            np.abs(values) >= salient,
            None if ends is None else ends[[f"{component}_low", f"{component}_high"]].to_numpy(),
        )
        for component in study.components[:_MOST_PANELS]
    ]
    reach = max(
        1.0, *(float(np.abs(each.values if ends is None else ends).max(axis=None)) for each in series)
    )
    axis = Axis(-reach, reach, say("axis.loading" if study.is_standardized else "axis.rescaled_loading"))
    return study.figure(
        "loading_bars",
        bar_panels(study.short(shown), series, axis, (-salient, salient), say),
        say("note.loading_bars", salient=salient),
        "" if ends is None else say("note.loading_intervals", samples=study.values.bootstrap_samples),
        study.only(len(shown)),
        study.only_first(len(series)),
    )


def _contributors(study: ComponentStudy) -> str:
    first = study.components[0]
    main = main_contributions(study, first)
    return study.say(
        "components.contributions" if len(main) > 1 else "components.one_contribution",
        component=study.names.called(first),
        name=main.index[0],
        share=main.iloc[0],
        needed=len(main),
    )


def _contribution_bars(study: ComponentStudy, shown: list[str]) -> Figure:
    say, equal = study.say, 100 / study.values.variables
    shares = 100 * contributions(study).loc[shown].iloc[:, :_MOST_PANELS]
    series = [
        Series(study.names.called(str(name)), values.to_numpy(), values.to_numpy() >= equal)
        for name, values in shares.items()
    ]
    axis = Axis(0, 1.04 * max(shares.to_numpy().max(), equal), say("axis.contribution"))
    return study.figure(
        "contribution_bars",
        bar_panels(study.short(shown), series, axis, (equal,), say),
        say("note.contribution_bars"),
        study.only(len(shown)),
        study.only_first(len(series)),
    )


def _paths(study: ComponentStudy, latent: bool) -> Figure:
    salient = study.spec.report.salient
    components = study.components[:8]
    pattern = study.pattern[components]
    linked = pattern[(pattern.abs() >= salient).any(axis="columns")]
    shown = study.by_component(study.leading(_MOST_PATHS, linked if len(linked) else pattern))
    names = list(map(study.names.called, components))
    picture = path_diagram(
        pattern.loc[shown].to_numpy(), study.short(shown), names, salient, study.say, latent=latent
    )
    return study.figure(
        "paths",
        picture,
        study.say("note.paths", salient=salient),
        study.only(len(shown)) if len(shown) < len(linked) else "",
        study.only_first(len(components)),
    )
