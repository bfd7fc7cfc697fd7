"""Axes that were found without the variables, and are described by their correlations with them."""

from collections.abc import Callable, Iterator
from functools import cached_property

import pandas as pd

from pcareport.report.document import Block, Column, Paragraph, column
from pcareport.report.sections.maps import gradient
from pcareport.report.sections.portrait import portrait
from pcareport.report.shortlists import ends
from pcareport.report.study import Study

_MOST_NAMED = 4


class CorrelatedStudy(Study):
    @cached_property
    def mapped_loadings(self) -> pd.DataFrame:
        """The correlations of the variables that vary."""
        if not self.has_variables:
            axes = self.tables.eigenvalues.index[: max(self.kept, self.spec.report.last_axis)]
            return pd.DataFrame(columns=axes, dtype=float)
        return self.tables.variable_correlations.dropna()

    @property
    def usually_named(self) -> int:
        return _MOST_NAMED

    def named(self, component: str, most: int) -> list[list[str]]:
        return ends(_strong(self, component), most)


def _strong(study: Study, axis: str) -> "pd.Series[float]":
    own = study.mapped_loadings[axis]
    return own[own.abs() >= study.spec.report.salient].sort_values(key=abs, ascending=False, kind="stable")


def meanings(study: Study, axes: list[str], *, brief: bool = True) -> list[str]:
    if not study.has_variables:
        return [study.say("ordination.no_variables")]
    texts = [gradient.meaning(study, brief=brief)] if set(study.bends) & set(study.components) else []
    return texts + [_meaning(study, axis, brief) for axis in axes if axis not in study.bends]


def _meaning(study: Study, axis: str, brief: bool) -> str:
    say, salient, strong = study.say, study.spec.report.salient, _strong(study, axis)
    if brief and len(strong):
        return portrait(study, axis, strong, min(_MOST_NAMED - 1, study.most_named))
    rising, falling = (
        study.listed(side, study.most_named, "with_more") for side in (strong[strong > 0], strong[strong < 0])
    )
    kind = "both" if rising and falling else "rising" if rising else "falling" if falling else "none"
    return say(
        f"ordination.meaning.{kind}",
        axis=study.names.introduced(axis),
        rising=rising,
        falling=falling,
        salient=salient,
    )


def blocks(study: Study, more: Callable[[pd.Index], list[Column]] = lambda variables: []) -> Iterator[Block]:
    """`more` gives further columns for the variables in the table."""
    if not study.has_variables:
        return
    say, axes, salient = study.say, study.tabulated_components, study.spec.report.salient
    yield Paragraph(say("ordination.variables"))
    yield from map(Paragraph, meanings(study, axes, brief=False))
    table = study.mapped_loadings.loc[study.tabulated, axes]
    others = more(table.index)
    group = say("head.correlation_with") if others else ""
    columns = [
        column(study.names.head(axis), table[axis], "r", strong=table[axis].abs() >= salient, group=group)
        for axis in axes
    ]
    constant = list(
        study.tables.variable_correlations.index.difference(study.mapped_loadings.index, sort=False)
    )
    yield study.table(
        "variable_correlations",
        [study.variable_column(table.index), *columns, *others],
        study.names.heads_note(),
        say("note.salient", salient=salient),
        study.rounding_note(table),
        say("ordination.constant", names=constant) if constant else "",
        study.only(len(table)),
        study.only_first(len(axes)),
    )
