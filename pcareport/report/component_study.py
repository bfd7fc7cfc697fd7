"""A run whose axes are components with loadings, and the views of those that several sections share."""

from collections.abc import Callable, Iterable
from functools import cache, cached_property

import numpy as np
import pandas as pd

from pcareport.arrays import Mask, Vector
from pcareport.report.shortlists import ends
from pcareport.report.study import ALPHA, LEADING_IN_TABLES, Study
from pcareport.results import Tables, Values
from pcareport.stats.components import are_shared
from pcareport.stats.retention import broken_stick
from pcareport.text import fold

MOST_PORTRAYED = 3
"""Of the variables at each end of a component, in the summary."""
_MOST_SPREAD_RATIO = 3
_NOTABLE_TROUGH = 0.1


class ComponentStudy(Study):
    @property
    def is_rotated(self) -> bool:
        return bool(self.values.rotation != "none")

    @property
    def is_oblique(self) -> bool:
        return self.is_rotated and self.spec.rotation.oblique

    @property
    def is_standardized(self) -> bool:
        return self.spec.standardization.scale == "zscore"

    @property
    def beyond_chance(self) -> int | None:
        """How many components parallel analysis finds, if it was run."""
        rules = self.tables.get(Tables.retention)
        return (
            int(rules["components"]["parallel"]) if rules is not None and "parallel" in rules.index else None
        )

    @property
    def beyond_broken_stick(self) -> int:
        """How many components that rule finds, where unscaled data makes parallel analysis too strict."""
        shares = self.tables.eigenvalues["proportion"].to_numpy()
        return broken_stick(shares, 1.0) if self.spec.standardization.keeps_sizes else 0

    @property
    def is_interpretable(self) -> bool:
        """Components that were kept from what looks like noise are tabulated, but given no meaning."""
        if self.beyond_chance is None or (not self.beyond_chance and self.beyond_broken_stick):
            return self.kept > 0 and sphericity_p(self.values, 0) < ALPHA
        return self.kept > 0 and self.beyond_chance > 0

    def share(self, component: str) -> float:
        table = self.tables.variance if component in self.components else self.tables.eigenvalues
        return float(table["proportion"][component])

    def rescaled(self, loadings: pd.DataFrame) -> pd.DataFrame:
        """On the correlation scale, where one threshold suits every variable."""
        return loadings.div(self.tables.model["sd"].to_numpy(), axis="index")

    @cached_property
    def pattern(self) -> pd.DataFrame:
        """The final loadings on the correlation scale."""
        return self.rescaled(self.tables.loadings)

    @property
    def mapped_loadings(self) -> pd.DataFrame:
        """Those of the axes that maps show: the rotated components, or else as many unrotated as needed."""
        return self.tables.loadings if self.is_rotated else self.tables.unrotated_loadings

    @cached_property
    def are_shared(self) -> Mask:
        """The variables that belong to no single component, although the rotation was to give them one."""
        if not (self.is_rotated and self.spec.rotation.seeks_simple_structure):
            return np.zeros(len(self.pattern), bool)
        return are_shared(self.pattern.to_numpy(), self.spec.report.salient)

    def members(self, component: str) -> "pd.Series[float]":
        """Its salient loadings without the variables that it only shares; first those that shape it most."""
        return self._members(component)

    @cached_property
    def _members(self) -> Callable[[str], "pd.Series[float]"]:
        """Many sentences and exhibits ask, and wide data has thousands to sort."""
        return cache(self._sorted_members)

    def _sorted_members(self, component: str) -> "pd.Series[float]":
        loadings = self.pattern[component]
        is_salient = np.abs(loadings.to_numpy()) >= self.spec.report.salient
        is_own = is_salient & ~self.are_shared
        places = np.flatnonzero(is_own if is_own.any() else is_salient)
        sizes = np.abs(self.tables.loadings[component].to_numpy()[places])
        return loadings.iloc[places[np.argsort(-sizes, kind="stable")]]

    def telling_members(self, component: str) -> "pd.Series[float]":
        """After an oblique rotation, a variable can load one way and yet correlate the other."""
        members, structure = self.members(component), self.tables.get(Tables.structure)
        return members if structure is None else members[members * structure[component][members.index] > 0]

    def bands(self, component: str) -> tuple[str | None, str | None]:
        """A spectrum's peak and trough, if notable. The loadings' shape tells, however small they are."""
        loadings = self.tables.loadings[component]
        least = _NOTABLE_TROUGH * loadings.abs().max()
        return (
            str(loadings.idxmax()) if loadings.max() > least else None,
            str(loadings.idxmin()) if loadings.min() < -least else None,
        )

    @property
    def usually_named(self) -> int:
        return 6 if self.kept <= 6 else 3

    def named(self, component: str, most: int) -> list[list[str]]:
        if self.is_spectrum:
            return [[band] for band in self.bands(component) if band]
        if (members := self.members(component)).empty:
            return [[str(self.pattern[component].abs().idxmax())]]
        return [*ends(members, most), *ends(self.telling_members(component), min(most, MOST_PORTRAYED))]

    @property
    def may_form_scales(self) -> bool:
        """Scales are made of items or tests; alpha says nothing of species, spectra or thousands of genes."""
        is_scale = self.kind in ("measurements", "questionnaire") and self.is_standardized and not self.bends
        return is_scale and self.values.variables < self.values.rows

    @property
    def has_items(self) -> bool:
        """Whether the variables are a questionnaire's, or so alike in their units that they might be."""
        spreads = self.tables.model["scale"]
        is_alike = self.may_form_scales and spreads.max() <= _MOST_SPREAD_RATIO * spreads.min()
        is_plain = self.spec.standardization.transform == "none" and self.spec.dataset.layout != "image"
        return self.kind == "questionnaire" or bool(is_alike and is_plain)

    def component_of(self, scale: str) -> str | None:
        """The one that a scale matches, or that the marker of its name does."""
        matches = self.tables.component_names["component"].dropna()
        return next((str(each) for name, each in matches.items() if fold(str(name)) == fold(scale)), None)

    def by_component(self, variables: Iterable[str]) -> list[str]:
        """Grouped by the component on which each loads most, and by size within that, as psych sorts."""
        if self.is_spectrum:
            return list(variables)
        sizes = self.pattern.loc[list(variables)].abs()
        return list(sizes.index[np.lexsort((-sizes.to_numpy().max(axis=1), sizes.to_numpy().argmax(axis=1)))])

    @cached_property
    def correlations(self) -> pd.DataFrame:
        """Of all variables, or of the leading ones where there are many."""
        if self.is_spectrum and Tables.correlations in self.tables:
            shown = self.leading(LEADING_IN_TABLES, self.mapped_loadings.iloc[:, : self.kept or None])
            return self.tables.correlations.loc[shown, shown]
        has_many = Tables.leading_correlations in self.tables
        return self.tables.leading_correlations if has_many else self.tables.correlations

    @property
    def explains_components(self) -> bool:
        """Whether the text says what the components stand for."""
        return self.is_interpretable

    @property
    def map_stretch(self) -> Vector:
        # Unrotated axes can keep the distances between rows; rotated ones cannot.
        eigenvalues = self.tables.eigenvalues["eigenvalue"].to_numpy()
        return np.ones(self.kept) if self.is_rotated else np.sqrt(eigenvalues)


def sphericity_p(values: Values, untested: float) -> float:
    """That of Bartlett's test, or of the simulation that overturned it."""
    return float(values.get(Values.bartlett_simulated_p, values.get(Values.bartlett_p, untested)))
