"""The components, then and now."""

from collections.abc import Iterator

import pandas as pd

from pcareport.report.component_study import ComponentStudy
from pcareport.report.document import Block, Figure, Heading, Paragraph, Table, column
from pcareport.report.language import Judged, as_limit
from pcareport.report.sections.paired_loadings import MOST_PANELS, most_different, paired_picture
from pcareport.report.study import sentences
from pcareport.results import Tables
from pcareport.stats.congruence import EQUAL

_MOST_MOVED = 10


def blocks(study: ComponentStudy) -> Iterator[Block]:
    say, is_matched = study.say, Tables.matched_loadings in study.tables
    if not (study.kept or study.values.baseline_values["components"]):
        return
    yield Heading(say("changes.components"))
    selection = study.results.notice("selection_changed")
    chosen = say.notice(selection) if selection else ""
    yield Paragraph(sentences(_count(study), chosen, *(_likeness(study) if is_matched else ())))
    if is_matched:
        yield _congruences(study)
    moved = _moved(study)
    exhibits = (say("changes.drawn"), say("changes.tabulated") if moved else "") if is_matched else ()
    if text := sentences(_structure(study, moved), *exhibits):
        yield Paragraph(text)
    if is_matched:
        yield _loadings(study, moved)
        if moved:
            yield _moved_table(study, moved[: study.most(_MOST_MOVED)], len(moved))


def _count(study: ComponentStudy) -> str:
    then, now = study.values.baseline_values["components"], study.kept
    if then == now:
        return study.say("changes.count.same")
    verdict = "real" if "component_count" in study.values.alerts else "close"
    return study.say(f"changes.count.{verdict}", then=then, now=now)


def _likeness(study: ComponentStudy) -> Iterator[str]:
    say, congruence = study.say, study.tables.drift["congruence"].dropna()
    low = congruence[congruence < EQUAL]
    yield say("changes.congruence", equal=as_limit(EQUAL))
    if low.empty:
        yield say("changes.equal", count=len(congruence), lowest=Judged(congruence.min(), EQUAL))
    else:
        components = [
            f"{study.names.called(str(name))} ({say.r(Judged(value, EQUAL))})" for name, value in low.items()
        ]
        yield say("changes.unequal", components=components)
        if not {"structure", "component_count"} & set(study.values.alerts):
            yield say("changes.mixed")
    if swap := study.results.notice("components_swapped"):
        yield say.notice(swap)
        yield say("changes.check_names") if study.spec.report.component_names else ""


def _congruences(study: ComponentStudy) -> Table:
    say, drift = study.say, study.tables.drift.loc[study.tabulated_components]
    differs = (drift["baseline"] != drift.index).any()
    group, decimals = say("head.variance_held"), say.decimals_for(drift["congruence"], EQUAL)
    columns = [
        study.names.table_column(drift.index),
        *([column(say("changes.head.partner"), drift["baseline"].fillna("–"))] if differs else []),
        column(say("changes.head.congruence"), drift["congruence"], "r", decimals),
        column(say("changes.head.then"), drift["proportion_then"], "percent", group=group),
        column(say("changes.head.now"), drift["proportion"], "percent", group=group),
    ]
    return study.table("congruence", columns, study.only_first(len(drift)))


def _moved(study: ComponentStudy) -> list[str]:
    alerts = (each.details for each in study.results.notices if each.code == "alert")
    return next((list(alert["columns"]) for alert in alerts if alert["reason"] == "structure"), [])


def _structure(study: ComponentStudy, moved: list[str]) -> str:
    say, table = study.say, study.tables.variable_drift
    if "change" not in table:
        return ""
    tested = int(table["change"].count())
    is_sample = Tables.watched_correlations in study.tables
    key = "changes.watched" if is_sample else "changes.watched_in_both"
    part = say(key, tested=tested, count=len(table)) if tested < len(table) else ""
    if not moved:
        has_lost = "structure" in study.values.alerts
        return sentences(say("changes.others_unmoved" if has_lost else "changes.unmoved"), part)
    scope = "changes.moved_in_new" if study.values.structure_rows == "new" else "changes.moved"
    return sentences(say(scope, columns=moved), _journey(study, moved[0]), part)


def _journey(study: ComponentStudy, name: str) -> str:
    """Where a variable has gone, if it has a clear place in both runs."""
    if Tables.matched_loadings not in study.tables:
        return ""
    then, now = study.tables.matched_loadings.T[name], study.pattern.T[name]
    old, new = str(then.abs().idxmax()), str(now.abs().idxmax())
    if old == new or min(abs(then[old]), abs(now[new])) < study.spec.report.salient:
        return ""
    details = {
        "old": study.names.called(old),
        "new": study.names.called(new),
        "then": then[old],
        "now": now[new],
    }
    return study.say("changes.journey", name=name, **details)


def _pair(study: ComponentStudy) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The loadings then and now."""
    then = study.tables.matched_loadings
    return then, study.pattern.loc[then.index, then.columns]


def _loadings(study: ComponentStudy, moved: list[str]) -> Figure:
    say = study.say
    picture, fewer = paired_picture(
        study, *_pair(study), moved, (say("changes.axis.then"), say("changes.axis.now"))
    )
    return study.figure(
        "loadings_changed",
        picture,
        say("changes.note.diagonal"),
        "" if study.is_standardized else say("changes.note.rescaled"),
        say("changes.note.moved") if moved else "",
        say("changes.note.most_changed", shown=MOST_PANELS) if fewer else "",
    )


def _moved_table(study: ComponentStudy, shown: list[str], count: int) -> Table:
    say, salient = study.say, study.spec.report.salient
    columns = [
        column(
            study.names.head(str(name)),
            values,
            "r",
            strong=values.abs() >= salient,
            group=say(f"changes.head.{when}"),
        )
        for when, table in zip(("then", "now"), most_different(*_pair(study)), strict=True)
        for name, values in table.loc[shown].items()
    ]
    most = say("note.most_extreme", shown=len(shown), count=count) if len(shown) < count else ""
    notes = study.names.heads_note(), say("note.salient", salient=salient), most
    return study.table("moved", [study.variable_column(shown), *columns], *notes)
