"""The loadings against published ones."""

from collections.abc import Iterator

import pandas as pd

from pcareport.report.component_study import ComponentStudy
from pcareport.report.document import Block, Figure, Heading, Paragraph, Table, column
from pcareport.report.language import Judged, as_limit
from pcareport.report.markup import set_off
from pcareport.report.sections.comparison import solutions
from pcareport.report.sections.paired_loadings import MOST_PANELS, most_different, paired_picture
from pcareport.report.study import sentences
from pcareport.results import Tables, Values
from pcareport.stats.congruence import EQUAL, FAIR

LEAST_DIFFERENCE = 0.2
_OPPOSITE = -0.7
_MOST_LISTED = 15


def finding(study: ComponentStudy) -> str:
    if Tables.published_congruence not in study.tables or not study.is_interpretable:
        return ""
    say, (least, most) = study.say, _bounds(study)
    lowest, best = (Judged(each.min(), EQUAL, FAIR) for each in (least, most))
    if lowest >= EQUAL:
        return say("published.all_equal", count=len(least), lowest=lowest)
    if best >= FAIR:
        key = "undecided" if best >= EQUAL else "all_similar" if lowest >= FAIR else "open"
        return say(f"published.{key}", lowest=lowest, best=best)
    return say("published.some_unlike", names=list(most.index[most < FAIR]), fair=as_limit(FAIR))


def method(study: ComponentStudy) -> str:
    if Values.procrustes not in study.values:
        return ""
    say, count = study.say, len(study.tables.published_loadings)
    blanks = say("published.method.blanks") if Values.published_cutoff in study.values else ""
    return sentences(say(f"published.method.{study.values.procrustes}", count=count), blanks)


def blocks(study: ComponentStudy) -> Iterator[Block]:
    if Tables.published_congruence not in study.tables:
        return
    say, differing = study.say, _differing(study)
    if Tables.group_congruence in study.tables:
        yield Heading(say("published.title"))
    yield Paragraph(sentences(*_opening(study)))
    yield _congruences(study)
    yield Paragraph(sentences(*_variables(study, differing), say("published.drawn")))
    if differing:
        yield _differing_table(study, differing)
    yield _figure(study, differing)


def _bounds(study: ComponentStudy) -> tuple["pd.Series[float]", "pd.Series[float]"]:
    """Each congruence with blanks as zeros, and at best."""
    table = study.tables.published_congruence
    return table["congruence"], table["congruence_at_best" if "congruence_at_best" in table else "congruence"]


def _opening(study: ComponentStudy) -> Iterator[str]:
    say, values, (variables, count) = study.say, study.values, study.tables.published_loadings.shape
    yield say(f"published.opening.{values.procrustes}", variables=variables)
    if count != study.kept:
        yield say("published.other_count", count=count, kept=study.kept)
    if Tables.group_congruence not in study.tables:
        yield solutions.scale(study)
    if Values.published_cutoff in values:
        yield say("published.blanks", cutoff=values.published_cutoff)
    yield finding(study) or say("solutions.noise")
    table = study.tables.published_congruence
    if weak := list(table.index[table["congruence"] <= table["chance"]]):
        yield say("published.by_chance", names=weak)


def _differing(study: ComponentStudy) -> list[str]:
    changes = study.tables.published_differences["change"]
    return list(changes[changes >= LEAST_DIFFERENCE].sort_values(ascending=False, kind="stable").index)


def _variables(study: ComponentStudy, differing: list[str]) -> Iterator[str]:
    say, congruence = study.say, study.tables.published_differences["congruence"]
    key = "published.differing" if differing else "published.none_differing"
    yield say(key, columns=differing, least=LEAST_DIFFERENCE)
    if opposite := [name for name in differing if congruence[name] <= _OPPOSITE]:
        yield say("published.opposite", columns=opposite)


def _congruences(study: ComponentStudy) -> Table:
    say, table = study.say, study.tables.published_congruence
    has_blanks, group = "congruence_at_best" in table, say("published.head.congruence")
    partners = [
        "–" if pd.isna(name) else say("published.reversed", name=own) if sign < 0 else set_off(own)
        for name, sign in zip(table["partner"], table["as_fitted"], strict=True)
        for own in [study.names.called(name)]
    ]
    shown = {"as_fitted": table["as_fitted"].abs(), "turned": table["congruence"]}
    shown |= {"at_best": table["congruence_at_best"]} if has_blanks else {}
    decimals = say.decimals_for(pd.concat(_bounds(study)), EQUAL, FAIR)
    columns = [
        column(say("published.head.component"), table.index),
        column(say("published.head.partner"), partners),
        *(
            column(say(f"published.head.{key}"), values, "r", decimals, group=group)
            for key, values in (shown | {"chance": table["chance"]}).items()
        ),
    ]
    blanks = say("published.note.at_best") if has_blanks else ""
    return study.table("published_congruence", columns, blanks, say("published.note.chance"))


def _differing_table(study: ComponentStudy, differing: list[str]) -> Table:
    say, salient, shown = study.say, study.spec.report.salient, differing[: study.most(_MOST_LISTED)]
    published = study.tables.published_loadings.loc[shown]
    _, own = most_different(published.fillna(0), study.tables.procrustes_loadings.loc[shown])
    columns = [
        column(
            name, table[name], "r", strong=table[name].abs() >= salient, group=say(f"published.head.{side}")
        )
        for side, table in (("published", published), ("own", own))
        for name in own.columns
    ]
    notes = [
        say("note.salient", salient=salient),
        "" if study.is_standardized else say("changes.note.rescaled"),
        say("note.most_extreme", shown=len(shown), count=len(differing)) if shown != differing else "",
        say("solutions.note.most_different", shown=MOST_PANELS) if own.shape != published.shape else "",
    ]
    return study.table("published_differences", [study.variable_column(shown), *columns], *notes)


def _figure(study: ComponentStudy, differing: list[str]) -> Figure:
    say, published = study.say, study.tables.published_loadings
    titles = say("published.axis.published"), say("published.axis.own")
    picture, fewer = paired_picture(
        study,
        published.fillna(0),
        study.tables.procrustes_loadings,
        differing,
        titles,
        list(published.columns),
    )
    return study.figure(
        "published_loadings",
        picture,
        say("solutions.note.diagonal"),
        say("published.note.blanks") if Values.published_cutoff in study.values else "",
        "" if study.is_standardized else say("changes.note.rescaled"),
        say("published.note.differing", least=LEAST_DIFFERENCE) if differing else "",
        say("solutions.note.most_different", shown=MOST_PANELS) if fewer else "",
    )
