"""A response beside the model of a design, which can be asked what any of the terms explain."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Self

import numpy as np

from pcareport.analysis.design.hypotheses import Scheme, shuffled_terms
from pcareport.analysis.design.model import DesignModel, term_name
from pcareport.analysis.design.response import Response, RowPoints
from pcareport.arrays import Indices, Matrix, Vector
from pcareport.data.dataset import TermColumns
from pcareport.progress import Progress
from pcareport.stats.clouds import Cloud, ProductCloud, cloud_of
from pcareport.stats.conventions import random_stream
from pcareport.stats.distances import centred_products
from pcareport.stats.linear_model import weighted_basis
from pcareport.stats.permanova import NEGLIGIBLE, Nuisance, PermutationTest, first_axis_p, permutation_test

_STEP = "Testing the design"


@dataclass(frozen=True)
class Effect:
    """What some terms explain beyond others."""

    df: int
    r2: float
    adjusted_r2: float
    f: float
    p: float
    p_robust: float
    least_p: float
    """The smallest that the permutations allow."""
    scheme: Scheme
    arrangements: int
    unit_f: float = np.nan
    """Against the variation between or within the units, wherever the terms are tested."""
    unit_df: float = np.nan


@dataclass(frozen=True)
class Explaining:
    model: DesignModel
    cloud: Cloud
    """Centred, and with each row multiplied by the root of its mass."""
    masses: Vector
    permutations: int
    seed: int
    progress: Progress

    @classmethod
    def of(
        cls, response: Response, model: DesignModel, permutations: int, seed: int, progress: Progress
    ) -> Self:
        masses, rows = np.ones(model.rows), model.positions
        if isinstance(response, RowPoints):
            if response.masses is not None:
                masses = response.masses[rows] / response.masses[rows].mean()
            points = response.values[rows]
            points -= masses @ points / model.rows
            points *= np.sqrt(masses)[:, None]
            cloud = cloud_of(points)
        else:
            cloud = ProductCloud(centred_products(response.pairs))
            cloud = cloud if len(cloud.squares) == model.rows else _part(cloud, rows, masses)
        return cls(model, cloud, masses, permutations, seed, progress)

    def among(self, rows: Indices) -> Self:
        masses = self.masses[rows]
        return replace(
            self, model=self.model.among(rows), cloud=_part(self.cloud, rows, masses), masses=masses
        )

    @cached_property
    def total(self) -> float:
        return float(self.cloud.squares.sum())

    def basis(self, terms: Sequence[TermColumns], given: Matrix | None = None) -> Matrix:
        return weighted_basis(self.model.matrix(terms), self.masses, given)

    def share(self, basis: Matrix) -> float:
        """What these columns explain of the total."""
        return float(np.trace(self.cloud.along(basis.T)) / self.total) if self.total > 0 else np.nan

    @cached_property
    def residual_df(self) -> int:
        return int(self.model.rows - self._whole_basis.shape[1])

    @cached_property
    def residual_share(self) -> float:
        return 1 - self.share(self._whole_basis)

    def pseudo_f(self, share: float, df: int) -> float:
        """Against the residual of the whole model; NaN if that leaves nothing."""
        is_defined = df and self.residual_df and self.residual_share > NEGLIGIBLE
        return share / df / (self.residual_share / self.residual_df) if is_defined else np.nan

    def effect(
        self, terms: Sequence[TermColumns], beside: Sequence[TermColumns], purpose: str = ""
    ) -> Effect:
        """`purpose` tells apart the random streams of several tests of the same terms."""
        given = self.basis(beside)
        added = self.basis(terms, given)
        df, r2, test = added.shape[1], self.share(added), PermutationTest()
        shuffled = shuffled_terms(self.model, self.masses, terms, beside, given)
        if df and self.total > 0 and shuffled.hypothesis.width:
            rng = random_stream(self.seed, " ".join(["design", purpose, *sorted(map(term_name, terms))]))
            report = partial(self.progress, _STEP)
            test = permutation_test(self.cloud, shuffled.hypothesis, self.permutations, rng, report)
        least_p = 1 / min(shuffled.arrangements, test.orders + 1)
        p, p_robust = np.maximum([test.p, test.robust_p], least_p)
        adjusted = self._adjusted(r2, df, given, test) if df else np.nan
        f = self.pseudo_f(r2, df)
        effect = Effect(df, r2, adjusted, f, p, p_robust, least_p, shuffled.scheme, shuffled.arrangements)
        return replace(effect, unit_f=test.f, unit_df=test.error_df) if self.model.units else effect

    def first_axis_p(self, given: Matrix) -> float:
        """Of all terms, beyond a basis that holds the conditions and the earlier axes."""
        model = self.model
        shuffled = shuffled_terms(model, self.masses, model.terms, model.conditions, given)
        if not shuffled.hypothesis.width:
            return np.nan
        rng, report = random_stream(self.seed, f"design axis {given.shape[1]}"), partial(self.progress, _STEP)
        p = first_axis_p(self.cloud, shuffled.hypothesis, self.permutations, rng, report)
        return float(np.maximum(p, 1 / shuffled.arrangements))

    @property
    def adjusts_by_permutation(self) -> bool:
        """Ezekiel's formula holds only for independent rows of equal weight."""
        return bool(self.model.units or np.ptp(self.masses) > NEGLIGIBLE)

    @cached_property
    def _whole_basis(self) -> Matrix:
        return self.basis([*self.model.conditions, *self.model.terms])

    def _adjusted(self, r2: float, df: int, given: Matrix, test: PermutationTest) -> float:
        """The adjusted R² with the terms, less that without them (Peres-Neto et al., 2006)."""
        rows, left = self.model.rows, 1 - self.share(given)
        free = rows - given.shape[1]
        if df >= free or not left > NEGLIGIBLE:
            return np.nan
        chance = test.by_chance / self.total / left if self.adjusts_by_permutation else df / free
        return float((r2 - chance * left) / (1 - chance) * (rows - 1) / free)


def _part(cloud: Cloud, rows: Indices, masses: Vector) -> Cloud:
    centring = Nuisance(masses, weighted_basis(np.empty((len(rows), 0)), masses))
    return cloud.mapped(lambda vectors: centring.remove(vectors[:, rows]))
