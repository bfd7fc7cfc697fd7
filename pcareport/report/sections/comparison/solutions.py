"""Each group's own solution against that of all rows."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from pcareport.report.component_study import ComponentStudy
from pcareport.report.document import Block, Figure, Heading, Paragraph, Table, column
from pcareport.report.language import Judged, as_limit
from pcareport.report.markup import set_off
from pcareport.report.sections.paired_loadings import MOST_PANELS, paired_picture
from pcareport.report.study import ALPHA, sentences
from pcareport.results import Tables, Values
from pcareport.stats.congruence import EQUAL, FAIR

_MOST_MOVED_LINES = 30
_MOST_COMPONENTS_OF_MOVED = 10


def finding(study: ComponentStudy) -> str:
    if Tables.group_congruence not in study.tables or not study.is_interpretable:
        return ""
    moved = _moved(study)
    return sentences(_verdict(study), study.say("solutions.moved_briefly", columns=moved) if moved else "")


def method(study: ComponentStudy) -> str:
    say, values = study.say, study.values
    if Values.compared_column not in values:
        return ""
    parts = [say("solutions.method.own", column=values.compared_column)]
    if Values.compared_p in values:
        levelled = "polychoric" if study.spec.standardization.correlation == "polychoric" else "levelled"
        parts += [
            say(f"solutions.method.{levelled}", count=values.compared_permutations),
            say("solutions.method.paired") if values.compared_repeated_people else "",
            say("solutions.method.moved"),
        ]
    return sentences(*parts)


def blocks(study: ComponentStudy) -> Iterator[Block]:
    if Tables.group_congruence not in study.tables:
        return
    say, moved = study.say, _moved(study)
    if Tables.published_congruence in study.tables:
        yield Heading(say("solutions.title"))
    opening = say(
        "solutions.opening", column=study.values.compared_column, count=len(study.tables.compared_groups)
    )
    noise = "" if study.is_interpretable else say("solutions.noise")
    yield Paragraph(sentences(opening, scale(study), _lowest(study), noise))
    yield _congruences(study)
    verdict = study.unless_told("summary", _verdict(study)) if study.is_interpretable else _verdict(study)
    yield Paragraph(sentences(*_test(study, with_p=not verdict), verdict, _other_causes(study)))
    yield Paragraph(sentences(*_variables(study, moved), say("solutions.drawn")))
    if moved:
        yield _moved_table(study, moved)
    yield _figure(study, moved)


def scale(study: ComponentStudy) -> str:
    """How to read a congruence."""
    return study.say("solutions.scale", equal=as_limit(EQUAL), fair=as_limit(FAIR))


def _least(study: ComponentStudy) -> Judged:
    return Judged(study.tables.group_congruence.to_numpy().min(), EQUAL, FAIR)


def _lowest(study: ComponentStudy) -> str:
    table = study.tables.group_congruence
    below, group = int((table < EQUAL).to_numpy().sum()), table.min(axis="columns").idxmin()
    return study.say(
        "solutions.some_below" if below else "solutions.none_below",
        below=below,
        count=table.size,
        equal=as_limit(EQUAL),
        lowest=_least(study),
        component=study.names.called(str(table.T[group].idxmin())),
        group=str(group),
    )


def _verdict(study: ComponentStudy) -> str:
    lowest, p = _least(study), study.values.get(Values.compared_p)
    likeness = "equal" if lowest >= EQUAL else "similar" if lowest >= FAIR else "unlike"
    test = "untested" if p is None else "differ" if p < ALPHA else "chance"
    details = {"column": study.values.compared_column, "lowest": lowest, "p": p}
    return study.say(f"solutions.verdict.{likeness}.{test}", **details)


def _other_causes(study: ComponentStudy) -> str:
    is_unexplained = _least(study) < EQUAL and study.values.get(Values.compared_p, 0) >= ALPHA
    return study.say("solutions.other_causes") if is_unexplained else ""


def _test(study: ComponentStudy, *, with_p: bool) -> Iterator[str]:
    say, values = study.say, study.values
    if Values.compared_p not in values:
        lacking = (each.details["reason"] for each in study.results.notices if each.code == "too_few_units")
        yield say("solutions.too_few_units" if "comparison" in lacking else "solutions.untested")
        return
    real, chance = values.compared_congruence, values.compared_chance_congruence
    decimals = next((each for each in (3, 4) if round(real, each) != round(chance, each)), 5)
    yield say("solutions.test", real=say.r(real, decimals), chance=say.r(chance, decimals), **values)
    if with_p:
        p = values.compared_p
        yield say("solutions.significant" if p < ALPHA else "solutions.not_significant", p=p)
    if values.compared_rows < study.tables.compared_groups["n"].sum():
        yield say("solutions.sampled", **values)
    repeated = values.compared_repeated_people
    yield say("solutions.paired", count=repeated) if repeated else say("solutions.independent")


def _moved(study: ComponentStudy) -> list[str]:
    table = study.tables.group_differences
    if "moved" not in table:
        return []
    return list(table["change"][table["moved"]].sort_values(ascending=False, kind="stable").index)


def _of_group(study: ComponentStudy, group: str) -> pd.DataFrame:
    own = study.tables.group_loadings[[f"{name}: {group}" for name in study.components]]
    return own.set_axis(study.components, axis="columns")


def _of_variable(study: ComponentStudy, name: str) -> pd.DataFrame:
    """Groups by components."""
    return pd.DataFrame(
        {group: _of_group(study, group).T[name] for group in study.tables.compared_groups.index}
    ).T


def _largest_move(study: ComponentStudy, name: str) -> "pd.Series[float]":
    """Each group's loading of a variable, on the component where they differ most."""
    loadings = _of_variable(study, name)
    return loadings[str((loadings.max() - loadings.min()).idxmax())]


def _variables(study: ComponentStudy, moved: list[str]) -> Iterator[str]:
    say, table = study.say, study.tables.group_differences
    if "p" not in table:
        return
    if (tested := int(table["p"].count())) < len(table):
        yield say("solutions.some_tested", tested=tested, count=len(table))
    if not moved:
        yield say("solutions.unmoved")
        return
    own = _largest_move(study, moved[0])
    ends = {"high": own.max(), "low": own.min(), "first": str(own.idxmax()), "second": str(own.idxmin())}
    yield say("solutions.moved", columns=moved)
    key = "solutions.largest" if len(moved) > 1 else "solutions.only"
    yield say(key, name=moved[0], component=study.names.called(str(own.name)), **ends)


def _congruences(study: ComponentStudy) -> Table:
    say, table, shown = study.say, study.tables.group_congruence, study.tabulated_components
    decimals = say.decimals_for(table[shown].to_numpy().flat, EQUAL, FAIR)
    columns = [
        column(study.full([study.values.compared_column])[0], table.index),
        column(say("solutions.head.n"), study.tables.compared_groups["n"], "count"),
        *(
            column(study.names.head(name), table[name], "r", decimals, strong=table[name] < EQUAL)
            for name in shown
        ),
    ]
    is_any_bold = (table[shown] < EQUAL).to_numpy().any()
    notes = study.names.heads_note(), say("solutions.note.bold", equal=as_limit(EQUAL)) if is_any_bold else ""
    return study.table("group_congruence", columns, *notes, study.only_first(len(shown)))


def _moved_table(study: ComponentStudy, moved: list[str]) -> Table:
    say, salient, groups = study.say, study.spec.report.salient, study.tables.compared_groups.index
    shown = moved[: max(1, study.most(_MOST_MOVED_LINES) // len(groups))]
    loadings = pd.concat([_of_variable(study, name) for name in shown])
    largest = loadings.abs().max().nlargest(study.most(_MOST_COMPONENTS_OF_MOVED)).index
    is_first = np.tile(np.arange(len(groups)) == 0, len(shown))
    p = study.tables.group_differences["p"][shown].repeat(len(groups))
    columns = [
        column(say("head.variable"), np.where(is_first, np.repeat(study.full(shown), len(groups)), "")),
        column(study.full([study.values.compared_column])[0], loadings.index),
        *(
            column(study.names.head(name), loadings[name], "r", strong=loadings[name].abs() >= salient)
            for name in study.components
            if name in largest
        ),
        column(say("head.p"), p.where(is_first), "p"),
    ]
    notes = [
        study.names.heads_note(),
        say("note.salient", salient=salient),
        say("solutions.note.adjusted"),
        "" if study.is_standardized else say("changes.note.rescaled"),
        say("note.most_extreme", shown=len(shown), count=len(moved)) if len(shown) < len(moved) else "",
        say("solutions.note.largest", shown=len(largest)) if len(largest) < study.kept else "",
    ]
    return study.table("moved_between_groups", columns, *notes)


def _figure(study: ComponentStudy, moved: list[str]) -> Figure:
    """Two groups against each other, or else the least congruent one against all rows."""
    say, table = study.say, study.tables.group_congruence
    name = set_off(study.short([study.values.compared_column])[0])
    groups, choice = list(table.index), ""
    if len(groups) > 2 and moved:
        own = _largest_move(study, moved[0])
        groups, choice = [own.idxmax(), own.idxmin()], say("solutions.note.farthest", name=moved[0])
    elif len(groups) > 2:
        groups, choice = [table.min(axis="columns").idxmin()], say("solutions.note.least_congruent")
    sides = [(say("solutions.axis.all"), study.pattern)]
    sides += [
        (say("solutions.axis.group", column=name, group=each), _of_group(study, each)) for each in groups
    ]
    (across, first), (up, second) = sides[-2:]
    both = (first + second).notna().all(axis="columns")
    picture, fewer = paired_picture(study, first[both], second[both], moved, (across, up))
    return study.figure(
        "group_loadings",
        picture,
        choice,
        say("solutions.note.diagonal"),
        "" if study.is_standardized else say("changes.note.rescaled"),
        say("solutions.note.moved") if moved else "",
        say("solutions.note.most_different", shown=MOST_PANELS) if fewer else "",
    )
