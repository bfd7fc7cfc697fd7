"""The report of a non-metric multidimensional scaling."""

from collections.abc import Iterator
from functools import cached_property

import pandas as pd

from pcareport.report.document import Block, Column, Paragraph, column
from pcareport.report.figures.layers import Layer
from pcareport.report.figures.shepard import shepard_plot
from pcareport.report.outline import Outline
from pcareport.report.sections import record
from pcareport.report.sections.design import method as design_method
from pcareport.report.sections.design import terms as design
from pcareport.report.sections.maps import groups, rows
from pcareport.report.sections.maps.plane import Plane
from pcareport.report.sections.ordination import changes, correlations, distances, maps, summary
from pcareport.report.sections.ordination.correlations import CorrelatedStudy
from pcareport.report.study import sentences
from pcareport.results.topics.nmds import NmdsTables, NmdsValues
from pcareport.spec.methods import pcoa
from pcareport.spec.methods.nmds import options_of

_CLOSE, _USABLE = 0.1, 0.2
_NEAR_CHANCE = 0.85
"""From this share of the stress of shuffled dissimilarities."""
_MOST_DRAWN = 30


class NmdsStudy(CorrelatedStudy):
    @cached_property
    def mapped_loadings(self) -> pd.DataFrame:
        if self.has_variables:
            return self.tables.variable_correlations.dropna()
        return pd.DataFrame(columns=[f"NMDS{number + 1}" for number in range(self.kept)], dtype=float)

    @cached_property
    def values(self) -> NmdsValues:
        return NmdsValues(self.results.values)

    @property
    def own_figures(self) -> list[tuple[str, str]]:
        return [(self.say("nmds.stress"), self.stress)]

    @property
    def stress(self) -> str:
        return self.say.number(self.values.stress, 3)

    @cached_property
    def averages(self) -> pd.DataFrame | None:
        """The variables' weighted averages, where they are amounts. Of measurements they say little."""
        table = self.tables.get(NmdsTables.variable_coordinates)
        if table is None or pcoa.options_of(self.spec).compares_amounts or self.kind == "community":
            return table
        return None

    @property
    def variables_as_points(self) -> bool:
        return self.averages is not None

    @property
    def mapped_variables(self) -> pd.DataFrame:
        return self.mapped_loadings if self.averages is None else self.averages


def _summary(study: NmdsStudy) -> Iterator[Block]:
    details = {"count": study.kept, "rows": study.values.rows, "stress": study.stress}
    shown = study.say("nmds.shown", distance=distances.kind(study), **details)
    return summary.blocks(study, sentences(shown, _verdict(study)), correlations.meanings)


def _verdict(study: NmdsStudy) -> str:
    """The usual limits ignore the number of rows, so the stress of shuffled dissimilarities comes first."""
    stress, chance = study.values.stress, study.values.shuffled_stress
    if study.results.notice("degenerate_map"):
        kind = "degenerate"
    elif chance < _USABLE and stress <= _USABLE:
        kind = "few_rows"
    elif stress >= _NEAR_CHANCE * chance:
        kind = "near_chance"
    else:
        kind = "close" if stress <= _CLOSE else "usable" if stress <= _USABLE else "rough"
    return study.say(f"nmds.verdict.{kind}", chance=study.say.number(chance, 2), close=_CLOSE, usable=_USABLE)


def _fit(study: NmdsStudy) -> Iterator[Block]:
    say, values, table = study.say, study.values, study.tables.get(NmdsTables.shepard)
    searched, chance = values.nmds_searched_rows, say.number(values.shuffled_stress, 2)
    yield Paragraph(
        sentences(
            say("nmds.meaning", stress=study.stress, share=values.stress),
            "" if table is None else say("nmds.shepard"),
            say(
                "nmds.chance_in_sample" if searched < values.rows else "nmds.chance",
                rows=searched,
                chance=chance,
            ),
        )
    )
    yield Paragraph(_recurrence(study))
    if table is not None:
        picture = shepard_plot(
            table[["dissimilarity", "distance"]].to_numpy(),
            table["fitted"].to_numpy(),
            titles=(say("nmds.dissimilarity"), say("nmds.distance")),
            names=(say("nmds.pair"), say("nmds.fitted")),
            language=say,
        )
        count = values.rows * (values.rows - 1) // 2
        cut = say("note.shepard_sample", shown=len(table), count=count) if len(table) < count else ""
        yield study.figure("shepard", picture, say("note.shepard"), cut)


def _recurrence(study: NmdsStudy) -> str:
    say, values, starts = study.say, study.values, options_of(study.spec).starts
    best, searched = values.nmds_best_starts, values.nmds_searched_rows
    if starts == 1:
        return say("nmds.single_start")
    kind = "recurred" if best > 1 else "once"
    if searched < values.rows:
        return say(f"nmds.{kind}_in_sample", best=best, starts=starts, rows=searched)
    return say(f"nmds.{kind}", best=best, starts=starts)


def _variables(study: NmdsStudy) -> Iterator[Block]:
    def averages(variables: pd.Index) -> list[Column]:
        if study.averages is None:
            return []
        table, group = study.averages.reindex(variables), study.say("nmds.average")
        return [
            column(study.names.head(axis), table[axis], "number", group=group) for axis in study.components
        ]

    return correlations.blocks(study, averages)


def _maps(study: NmdsStudy) -> Iterator[Block]:
    return maps.blocks(study, _figures)


def _figures(plane: Plane[NmdsStudy]) -> Iterator[Block]:
    study, say = plane.study, plane.study.say
    if study.averages is None:
        yield from rows.blocks(plane)
        return
    yield Paragraph(say("nmds.maps", figure=plane.key("row_map"), other=plane.key("average_map")))
    yield rows.figure(plane, has_arrows=True)
    # The commonest variables all lie in the centre, and more points would bury the rows.
    strengths = (study.mapped_loadings[plane.axes] ** 2).sum(axis=1).reindex(study.averages.index)
    shown = study.averages.loc[strengths.fillna(0).nlargest(_MOST_DRAWN).index]
    count = len(study.averages)
    yield plane.map(
        "average_map",
        [Layer("points", plane.arrows(shown), say("legend.variables"), len(shown))],
        say("note.average_map"),
        say("note.averages_drawn", shown=len(shown), count=count) if count > len(shown) else "",
    )


def _methods(study: NmdsStudy) -> Iterator[Block]:
    say, values, version = study.say, study.values, study.results.provenance["versions"]["pcareport"]
    starts, searched, aligned = (
        options_of(study.spec).starts,
        values.nmds_searched_rows,
        changes.method(study),
    )
    analysis = sentences(
        say("nmds.method" if study.has_variables else "nmds.method_given", version=version, **values),
        *record.sample(study),
        distances.preparation(study),
        say("nmds.search", count=study.kept, starts=starts, stress=study.stress),
        say("nmds.search_sample", rows=searched) if searched < values.rows else "",
        aligned or say("nmds.turned"),
        "" if study.averages is None else say("nmds.averaged"),
    )
    return record.blocks(study, [analysis, design_method.paragraph(study), groups.method(study)])


OUTLINE = Outline(
    NmdsStudy,
    {
        "summary": [_summary],
        "changes": [changes.blocks],
        "data": [distances.data],
        "fit": [_fit],
        "maps": [_maps, groups.blocks],
        "design": [design.blocks],
        "components": [_variables],
        "methods": [_methods],
    },
)
