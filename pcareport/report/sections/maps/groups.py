"""Groups and supplementary variables against the components; the end of the Maps section."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from pcareport.report.document import Block, Heading, Paragraph, column
from pcareport.report.sections import units
from pcareport.report.sections.design import groups as design
from pcareport.report.sections.maps import group_plane, group_summary
from pcareport.report.study import ALPHA, Study, sentences
from pcareport.results import Tables, Values

_MOST_TABULATED = 40


def blocks(study: Study) -> Iterator[Block]:
    yield from group_plane.blocks(study)
    if Tables.group_effects in study.tables:
        yield from _groups(study)
    yield from group_summary.blocks(study)
    if Tables.supplementary in study.tables:
        yield from _supplementary(study)


def finding(study: Study) -> str:
    if not study.is_interpretable:
        return ""
    has_effects = Tables.group_effects in study.tables
    return sentences(
        _strongest_effect(study)
        if has_effects and not design.is_term(study, study.values.group_column)
        else "",
        group_summary.finding(study),
        _closest_supplementary(study) if _is_supplementary_news(study) else "",
    )


def _is_supplementary_news(study: Study) -> bool:
    """Not if the closest is the outcome, whose regression the summary judges on rows that were left out."""
    if Tables.supplementary not in study.tables:
        return False
    closest = list(related_variables(study.tables.supplementary).index[:1])
    return Tables.regression_comparison not in study.tables or closest != [study.values.outcome]


def _groups(study: Study) -> Iterator[Block]:
    say, shown = study.say, study.tabulated_components
    effects, centres = study.tables.group_effects.loc[shown], study.tables.group_map.loc[study.groups]
    yield Heading(say("groups.title"))
    yield Paragraph(
        sentences(
            say("groups.tables", column=study.values.group_column),
            *(_effects(study) if study.is_interpretable else ()),
        )
    )
    is_tested = "p" in effects and bool(effects["p"].notna().any())
    # Weights make the degrees of freedom fractional.
    decimals = int("df1" in effects and bool((effects["df1"].round(1) % 1).any()))
    columns = study.columns(effects, eta2="r", f="number", df1=("number", decimals), df2="count", p="p")
    yield study.table(
        "group_effects",
        [study.names.table_column(effects.index), *columns],
        say("note.eta2"),
        say("note.unadjusted") if is_tested else "",
        units.tested(study, "group_note", [study.values.group_column] * is_tested),
    )
    by_size = np.argsort(-centres["n"].to_numpy(), kind="stable")
    largest = centres.iloc[np.sort(by_size[: study.most(_MOST_TABULATED)])]
    columns = [
        column(study.full([study.values.group_column])[0], largest.index),
        *study.columns(largest, n="count"),
        *(
            column(study.names.head(name), largest[name], "number", group=say("head.mean_score"))
            for name in shown
        ),
    ]
    note = (
        say("note.largest_groups", shown=len(largest), count=len(centres))
        if len(largest) < len(centres)
        else ""
    )
    yield study.table("group_centres", columns, study.names.heads_note(), note)


def _effects(study: Study) -> Iterator[str]:
    """Where the groups differ. The summary has the strongest effect, unless they are a term of the design."""
    if not (strongest := _strongest_effect(study)):
        return
    if not design.is_term(study, study.values.group_column):
        strongest = study.unless_told("summary", strongest)
    yield strongest
    effects = study.tables.group_effects
    found = list(map(study.names.called, effects.index[effects["p"] * len(effects) < ALPHA]))
    if study.kept > 1 and (found[1:] or not strongest):
        extent = "none" if not found else "all" if len(found) == study.kept else "some"
        yield study.say(f"groups.on_{extent}", components=found)


def groups_differ(effects: pd.DataFrame) -> bool:
    """The clearest of several effects is picked, so its p value must allow for all of them."""
    return bool(effects["p"].min() * len(effects) < ALPHA)


def related_variables(table: pd.DataFrame) -> pd.DataFrame:
    """The supplementary variables that are significant when all are allowed for, the closest first."""
    adjusted = table.get("p_adjusted", table["p"] * table["p"].count())
    return table[adjusted < ALPHA].sort_values("r2", ascending=False, kind="stable")


def _strongest_effect(study: Study) -> str:
    say, effects = study.say, study.tables.group_effects
    if "p" not in effects or effects["eta2"].isna().all():
        return ""
    component = group_summary.strongest(effects["eta2"], effects["p"])
    test = {str(name): values[component] for name, values in effects.items()}
    if np.isnan(test["p"]):
        return ""  # nothing varies within the groups, which a notice says
    means = study.tables.group_map[component]
    kind = "differ" if groups_differ(effects) else group_summary.alike(study, test["eta2"])
    found = say(
        f"groups.{kind}",
        column=study.values.group_column,
        component=study.names.called(component),
        count=study.kept,
        groups=len(means) - 1,
        highest=means.idxmax(),
        lowest=means.idxmin(),
        **test | {"df1": round(test["df1"], 1), "df2": round(test["df2"]), "p": test["p"] * len(effects)},
    )
    return (
        found
        if kind == "differ"
        else sentences(found, design.in_all_dimensions(study, study.values.group_column))
    )


def _supplementary(study: Study) -> Iterator[Block]:
    say = study.say
    whole = study.tables.supplementary
    table = whole.sort_values("r2", ascending=False, kind="stable").head(study.most(_MOST_TABULATED))
    yield Heading(say("supplementary.title"))
    closest = _closest_supplementary(study) if study.is_interpretable else ""
    related = list(related_variables(whole).index) if closest else []
    if _is_supplementary_news(study):
        closest = study.unless_told("summary", closest)
    key, names = ("also", related[1:]) if closest else ("related", related)
    others = say(f"supplementary.{key}", names=names) if related[1:] else ""
    yield Paragraph(sentences(say("supplementary.table"), closest, others))
    columns = [
        study.variable_column(table.index, "head.supplementary"),
        *(
            column(study.names.head(name), table[name], "r", group=say("head.correlation_with"))
            for name in study.tabulated_components
        ),
        *study.columns(table, r2=("r", 3), r2_tested=("r", 3), p="p", p_adjusted="p", n="count"),
    ]
    permutations, tested = study.values.supplementary_permutations, list(table.dropna(subset="p").index)
    origin = say("note.permutation_p", count=permutations) if permutations else say("note.f_p")
    adjustment = say(f"note.adjusted_by_{'permutation' if permutations else 'holm'}")
    yield study.table(
        "supplementary",
        columns,
        study.names.heads_note(),
        say("note.supplementary"),
        units.tested(study, "supplementary", tested),
        origin if tested else "",
        adjustment if tested and "p_adjusted" in table else "",
        say("note.closest", shown=len(table), count=len(whole)) if len(table) < len(whole) else "",
    )


def _closest_supplementary(study: Study) -> str:
    table = study.tables.supplementary.dropna(subset=["r2", "p"])
    related = related_variables(table)
    if related.empty:
        kind = "unrelated_in_all" if (table["p"] < ALPHA).any() else "unrelated"
        return study.say(f"supplementary.{kind}") if len(table) else ""
    name = str(related.index[0])
    # One with few values can have a larger R² and yet not be significant.
    rivals = len(table) if name == table["r2"].idxmax() else 1
    correlations = related[study.components].T[name]
    component = str(correlations.abs().idxmax())
    kind = "with_one" if study.kept == 1 else "closest" if rivals > 1 else "only"
    found = study.say(
        f"supplementary.{kind}",
        count=rivals,
        name=name,
        r2=related["r2"][name],
        p=related["p"][name],
        component=study.names.called(component),
        r=correlations[component],
    )
    scheme = units.scheme(study, name)
    return sentences(
        found, study.say(f"units.related.{scheme}", r2=related["r2_tested"][name]) if scheme else ""
    )


def method(study: Study) -> str:
    say, values = study.say, study.values
    count = values.get(Values.supplementary_permutations)
    related = _tested(study, Tables.supplementary, ["p"])
    is_tested = "p" in study.tables.get(Tables.group_effects, ())
    compared = _tested(study, Tables.group_summary_p) or ([values.group_column] if is_tested else [])
    key = "group_summary.method" if compared[1:] else "methods.groups"
    return sentences(
        say(key, column=compared[0], columns=compared) if compared else "",
        say("methods.groups_adjusted") if compared and study.kept > 1 else "",
        design.method(study),
        units.tested(study, "groups", _tested(study, Tables.group_summary_p)),
        say("methods.permuted_supplementary" if count else "methods.supplementary", count=count)
        if related
        else "",
        units.tested(study, "supplementary", related),
    )


def _tested(study: Study, name: str, heads: list[str] | None = None) -> list[str]:
    """The columns of the data that have a p value in this table."""
    return list(study.tables[name].dropna(how="all", subset=heads).index) if name in study.tables else []
