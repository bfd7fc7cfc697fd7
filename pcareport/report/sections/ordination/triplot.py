"""The maps of CA, DCA, RDA and CCA: the rows alone, and with the variables and the terms."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from pcareport.arrays import Matrix, Vector
from pcareport.report.document import Block, Paragraph
from pcareport.report.figures.layers import Layer, Mark, Points
from pcareport.report.sections.design import terms as design
from pcareport.report.sections.maps import rows
from pcareport.report.sections.maps.plane import Plane
from pcareport.report.sections.ordination import maps
from pcareport.report.sections.ordination.eigenaxes import EigenStudy
from pcareport.report.study import sentences
from pcareport.results import Tables
from pcareport.stats.eigenanalysis import steepest_ascents

_MOST_POINTS, _MOST_ARROWS, _MOST_CENTROIDS = 30, 15, 30
_FEW_CENTROIDS = 10
_REACH = 0.9
"""The longest arrow reaches as far as this share of the points, so that a few far ones do not stretch it."""


def blocks(study: EigenStudy) -> Iterator[Block]:
    return maps.blocks(study, _figures)


def _figures(plane: Plane[EigenStudy]) -> Iterator[Block]:
    study, say, drawn = plane.study, plane.study.say, _Triplot(plane)
    terms, levels, extra = drawn.terms, drawn.levels, drawn.supplementary
    exhibit = "triplot" if terms or levels else "biplot"
    reading = f"eigenaxes.reading.{study.geometry}.scaling_{study.scaling}"
    is_passive = (terms or levels) and not study.constrained_axes
    has_untested = study.constrained_axes and (Tables.group_map in study.tables or extra)
    how_to_read = (
        say(reading),
        say("eigenaxes.reading.terms") if terms else "",
        say("eigenaxes.reading.supplementary") if extra else "",
        say("eigenaxes.reading.centroids") if levels else "",
        say("eigenaxes.reading.passive") if is_passive else "",
        say("eigenaxes.reading.untested") if has_untested else "",
    )
    is_arch = set(plane.axes) <= set(study.bends)
    yield Paragraph(
        sentences(
            say(f"eigenaxes.figures.{exhibit}", rows=plane.key("row_map"), figure=plane.key(exhibit)),
            say("gradient.rows", figure=plane.key("row_map")) if is_arch else "",
            *(how_to_read if plane.is_first else ()),
        )
    )
    yield rows.figure(plane)
    variables = drawn.variables
    yield plane.map(
        exhibit,
        [variables, *terms, *levels, *extra],
        study.coordinates_note,
        say("note.arrows_enlarged") if terms or extra or variables.mark == "arrows" else "",
        say("note.some_levels") if drawn.lacks_levels else "",
        study.only_in_plane(len(variables.points.names)),
        stretch=drawn.stretch,
    )


@dataclass(frozen=True)
class _Triplot:
    plane: Plane[EigenStudy]

    @property
    def stretch(self) -> Vector:
        return self.plane.study.map_stretch[self.plane.places]

    @property
    def _centre(self) -> Vector:
        return self.plane.study.centre[self.plane.places]

    @cached_property
    def variables(self) -> Layer:
        """Chosen as for the table, and in the order of their contributions to the plane."""
        study, axes = self.plane.study, self.plane.axes
        are_arrows, meaning = study.geometry == "values", study.say("legend.variables")
        weights = (study.tables.variable_contributions[axes] * study.spreads[self.plane.places] ** 2).sum(
            axis=1
        )
        chosen = study.leading(_MOST_ARROWS if are_arrows else _MOST_POINTS, study.mapped_loadings[axes])
        names = weights[chosen].sort_values(ascending=False, kind="stable").index
        xy = study.tables.variable_coordinates.loc[names, axes].to_numpy() / self.stretch
        if are_arrows:
            xy = xy * _reach(self.plane.rows.xy * self.stretch) / _reach(xy, 1)
        return Layer(
            "arrows" if are_arrows else "points", Points(xy, study.short(names)), meaning, len(names)
        )

    @property
    def terms(self) -> list[Layer]:
        return self._arrows(Tables.term_coordinates, "term_arrows", "legend.terms")

    @property
    def supplementary(self) -> list[Layer]:
        return self._arrows(Tables.supplementary_map, "supplementary_arrows", "legend.supplementary")

    @cached_property
    def _drawn_levels(self) -> pd.DataFrame:
        """Among many, those of terms without an effect only crowd the centre."""
        study, table = self.plane.study, self._all_levels
        if len(table) <= _FEW_CENTROIDS or not (terms := design.by_verdict(study)["found"]):
            return table
        return table[
            table["term"].isin([name for term in terms for name in study.values.design_columns[term]])
        ]

    @property
    def _all_levels(self) -> pd.DataFrame:
        return self.plane.study.tables.get(Tables.level_coordinates, pd.DataFrame(columns=["term"]))

    @property
    def lacks_levels(self) -> bool:
        return len(self._drawn_levels) < min(len(self._all_levels), _MOST_CENTROIDS + 1)

    @property
    def levels(self) -> list[Layer]:
        study, table = self.plane.study, self._drawn_levels
        if not 0 < len(table) <= _MOST_CENTROIDS:
            return []
        names = list(table["level"])
        # A level's own name says nothing if it is a number, or if another term has it too.
        if table["level"].duplicated().any() or not all(any(map(str.isalpha, name)) for name in names):
            names = [f"{term}: {name}" for term, name in zip(study.short(table["term"]), names, strict=True)]
        xy = table[self.plane.axes].to_numpy() * self.stretch
        return [Layer("centroids", Points(xy, names), study.say("legend.levels"))]

    def _directions(self, name: str) -> pd.DataFrame:
        """A term has no correlation with an unconstrained axis."""
        study = self.plane.study
        table = (
            study.tables.get(name, pd.DataFrame()).reindex(columns=self.plane.axes, fill_value=0.0).dropna()
        )
        table = table[table.any(axis=1)]
        if name == Tables.supplementary_map:  # a column that is also a term has its arrow already
            table = table.drop(index=self._directions(Tables.term_coordinates).index, errors="ignore")
        if name == Tables.term_coordinates and study.constrained_axes:
            spreads = study.spreads[self.plane.places] * self.stretch
            return pd.DataFrame(table * spreads / spreads.max())
        arrows = steepest_ascents(self.plane.rows.xy * self.stretch, table.to_numpy(float))
        return pd.DataFrame(arrows, table.index, table.columns)

    def _arrows(self, name: str, mark: Mark, meaning: str) -> list[Layer]:
        study, table = self.plane.study, self._directions(name)
        if table.empty:
            return []
        both = np.vstack(
            [self._directions(each) for each in (Tables.term_coordinates, Tables.supplementary_map)]
        )
        points = self.plane.rows.xy * self.stretch, self.variables.points.xy
        factor = max(_reach(each - self._centre) for each in points) / _reach(both, 1)
        tips = Points(self._centre + table.to_numpy() * factor, study.short(table.index))
        return [Layer(mark, tips, study.say(meaning), origin=tuple(self._centre))]


def _reach(xy: Matrix, share: float = _REACH) -> float:
    lengths = np.hypot(*xy.T)
    return float(np.quantile(lengths, share) or lengths.max() or 1)
