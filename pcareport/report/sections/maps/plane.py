"""What the maps of several sections draw: the plane of two axes."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Generic, TypeVar

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from pcareport.report.component_study import ComponentStudy
from pcareport.report.document import Figure, Heading, Picture
from pcareport.report.figures.layers import Layer, Points
from pcareport.report.figures.row_maps import Marking, row_map
from pcareport.report.sections.maps import centroids, marking, paths
from pcareport.report.study import MOST_ARROWS, Study, sentences
from pcareport.results import Tables

# So that the longest arrow ends among the outer rows, not beyond them.
_ARROW_REACH = 0.98
_ARROWS_IN_SPECTRUM = 12
# Among many arrows, the labels of those below this share of the longest would only bury the origin.
_SHORTEST_ARROW, _ALWAYS_DRAWN = 0.2, 12
_VISIBLY_OBLIQUE = 0.1
_ROUND_FACTORS = np.array([1, 1.5, 2, 2.5, 3, 4, 5, 6, 8])

AnyStudy = TypeVar("AnyStudy", bound=Study)


@dataclass(frozen=True)
class Plane(Generic[AnyStudy]):
    study: AnyStudy
    numbers: tuple[int, int]
    """Of the components across and up, from 1."""

    @property
    def places(self) -> list[int]:
        return [number - 1 for number in self.numbers]

    @property
    def axes(self) -> list[str]:
        return list(self.study.mapped_loadings.columns[self.places])

    @property
    def is_first(self) -> bool:
        return self.numbers == self.study.planes[0]

    @property
    def titles(self) -> tuple[str, str]:
        across, up = map(self.study.names.titled, self.axes)
        return across, up

    @property
    def names(self) -> dict[str, str]:
        """The axes' names, as the wording's placeholders."""
        return dict(zip(("across", "up"), map(self.study.names.called, self.axes), strict=True))

    def heading(self) -> list[Heading]:
        """A heading for the plane, if the report has several."""
        return [Heading(self.study.say("maps.title", **self.names))] if len(self.study.planes) > 1 else []

    def obliqueness(self) -> str:
        """The warning that the axes correlate, if they do."""
        if not (isinstance(self.study, ComponentStudy) and self.study.is_oblique):
            return ""
        across, up = self.axes
        r = self.study.tables.component_correlations[across][up]
        return self.study.say("maps.oblique", r=r) if abs(r) >= _VISIBLY_OBLIQUE else ""

    def key(self, exhibit: str) -> str:
        return exhibit if self.is_first else "{}_{}_{}".format(exhibit, *self.numbers)

    def figure(self, exhibit: str, picture: Picture, *notes: str) -> Figure:
        caption = self.study.say(f"caption.{exhibit}", **self.names)
        return Figure(self.key(exhibit), caption, picture, sentences(*notes))

    @cached_property
    def loadings(self) -> pd.DataFrame:
        """The loadings of the variables with the longest arrows."""
        table = self.study.mapped_loadings[self.axes]
        if self.study.is_spectrum:
            return table.loc[self.study.leading(_ARROWS_IN_SPECTRUM, table)]
        lengths = np.hypot(*table.to_numpy().T)
        visible = max(_ALWAYS_DRAWN, int((lengths >= _SHORTEST_ARROW * lengths.max()).sum()))
        longest = np.argsort(-lengths, kind="stable")[: min(visible, MOST_ARROWS)]
        return table.iloc[np.sort(longest)]

    def arrows(self, table: pd.DataFrame, factor: float = 1) -> Points:
        return Points(table[self.axes].to_numpy() * factor, self.study.short(table.index))

    def supplementary(self, factor: float = 1) -> Points:
        table = self.study.tables.get(Tables.supplementary_map)
        return Points() if table is None else self.arrows(table[self.axes].dropna(), factor)

    @cached_property
    def rows(self) -> Points:
        """Scores with variance 1."""
        table = self.study.tables.row_map
        return Points(table[self.axes].to_numpy(), [str(label) for label in table.index])

    @cached_property
    def _reach(self) -> float:
        return float(np.quantile(np.hypot(*self.rows.xy.T), _ARROW_REACH))

    @property
    def supplementary_factor(self) -> float:
        return _round_down(self._reach)

    def map(
        self,
        exhibit: str,
        layers: Sequence[Layer],
        *notes: str,
        stretch: ArrayLike = (1, 1),
        outlined: bool = False,
    ) -> Figure:
        """The rows with their groups and these layers. `stretch` multiplies their places, across and up.

        If `outlined`, it adds the groups' centres and outlines, paths through time, and centroids.
        """
        study, factors = self.study, np.asarray(stretch, float)
        marks = marking.outlined(study, self.axes, factors) if outlined else marking.plain(study)
        own = [marking.note(study, marks)]
        if outlined:
            layers = [*layers, *centroids.layers(study, self.axes, factors)]
            own += [paths.note(study), centroids.note(study)]
        picture = self._picture(Points(self.rows.xy * factors, self.rows.names), marks, layers)
        return self.figure(exhibit, picture, *notes, *own, study.only_sample())

    def _picture(self, rows: Points, marks: Marking, layers: Sequence[Layer]) -> Picture:
        say, names_outermost = self.study.say, self.study.detail.names_extreme_rows
        return row_map(
            rows,
            marks,
            layers,
            titles=self.titles,
            language=say,
            rows_meaning=say("legend.rows"),
            names_outermost=names_outermost,
        )

    def supplementary_layers(self) -> list[Layer]:
        extra = self.supplementary(self.supplementary_factor)
        return [Layer("supplementary_arrows", extra, self.study.say("legend.supplementary"))] * bool(
            extra.names
        )

    def biplot(self, exhibit: str, marks: Marking) -> Figure:
        study, say, shown = self.study, self.study.say, self.loadings
        factor = _round_down(self._reach / np.hypot(*shown.to_numpy().T).max())
        extra = self.supplementary_layers()
        layers = [Layer("arrows", self.arrows(shown, factor), say("legend.variables")), *extra]
        return self.figure(
            exhibit,
            self._picture(self.rows, marks, layers),
            say("note.biplot", factor=factor),
            say("note.biplot_supplementary", factor=self.supplementary_factor) if extra else "",
            study.only_in_plane(len(shown)),
            study.only_sample(),
        )


def planes(study: AnyStudy) -> list[Plane[AnyStudy]]:
    return [Plane(study, numbers) for numbers in study.planes]


def _round_down(factor: float) -> float:
    steps = _ROUND_FACTORS * 10 ** np.floor(np.log10(factor or 1))
    return float(max(steps[steps <= factor], default=steps[0]))
