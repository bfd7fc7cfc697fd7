"""Several group columns side by side, such as a treatment and the batch that may be confounded with it."""

from collections.abc import Iterator

import pandas as pd

from pcareport.report.document import Block, Heading, Paragraph, column
from pcareport.report.sections import units
from pcareport.report.sections.design import groups as design
from pcareport.report.study import ALPHA, Study, sentences
from pcareport.results import Tables, Values

_MOST_WORDED = 4
_NEGLIGIBLE = 0.005


def blocks(study: Study) -> Iterator[Block]:
    if not _further(study):
        return
    say, table = study.say, study.tables.group_summary
    is_significant = study.tables.group_summary_p * study.kept < ALPHA
    if Tables.group_effects not in study.tables:
        yield Heading(say("groups.title"))
    yield Paragraph(sentences(say("group_summary.table"), study.unless_told("summary", finding(study))))
    shares = (
        column(study.names.head(name), table[name], "r", strong=is_significant[name], group=say("head.eta2"))
        for name in study.tabulated_components
    )
    columns = [
        column(say("group_summary.by"), study.full(table.index)),
        column(say("groups.title"), table["groups"], "count"),
        *study.columns(table, n="count"),
        *shares,
    ]
    yield study.table(
        "group_summary",
        columns,
        study.names.heads_note(),
        say("group_summary.note"),
        units.tested(study, "group_note", list(study.tables.group_summary_p.dropna(how="all").index)),
        study.only_first(len(study.tabulated_components)),
    )


def finding(study: Study) -> str:
    """A sentence for each of the first few columns after the one that the maps show."""
    columns = _further(study)[:_MOST_WORDED] if study.is_interpretable else []
    return sentences(*(_strongest_effect(study, name) for name in columns))


def strongest(shares: "pd.Series[float]", chances: "pd.Series[float]") -> str:
    """The component with the largest significant effect, if any. With units, a larger one need not be."""
    significant = shares[chances * len(shares) < ALPHA]
    return str((significant if len(significant) else shares).idxmax())


def alike(study: Study, largest: float) -> str:
    """The wording for no significant difference. An η² that rounds to zero is no effect to single out."""
    if study.kept == 1:
        return "alike_on_one"
    return "negligible" if largest < _NEGLIGIBLE else "alike"


def _further(study: Study) -> list[str]:
    """The group columns after the one that the maps show in colour."""
    table = study.tables.get(Tables.group_summary)
    first = study.values.get(Values.group_column)
    return [] if table is None else [name for name in table.index if name != first]


def _strongest_effect(study: Study, name: str) -> str:
    shares, chances = (
        study.tables.group_summary[study.components].T[name],
        study.tables.group_summary_p.T[name],
    )
    if shares.isna().all() or chances.isna()[component := strongest(shares, chances)]:
        return ""  # nothing varies within the groups, which a notice says
    # The largest of several effects is picked, so its p value must allow for all of them.
    differ = chances[component] * study.kept < ALPHA
    found = study.say(
        "group_summary.differ" if differ else f"groups.{alike(study, shares[component])}",
        column=name,
        component=study.names.called(component),
        count=study.kept,
        eta2=shares[component],
        p=chances[component] * study.kept,
    )
    return found if differ else sentences(found, design.in_all_dimensions(study, name))
