"""The terms and conditions of a design, as the columns of a linear model."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from math import prod
from typing import Self

import numpy as np
import pandas as pd

from pcareport.analysis.examine.groups import Groups, groups_of
from pcareport.analysis.prepare.rows import PreparedData
from pcareport.analysis.prepare.size_limits import check_fits_memory
from pcareport.arrays import Indices, Matrix, Vector
from pcareport.data.dataset import DesignColumns, TermColumns
from pcareport.errors import refuse
from pcareport.stats.linear_model import interaction, weighted_basis
from pcareport.stats.units import Units
from pcareport.text import listing

MOST_COLUMNS = 1_000


def term_name(term: TermColumns) -> str:
    return ":".join(term)


@dataclass(frozen=True)
class DesignModel:
    terms: tuple[TermColumns, ...]
    conditions: tuple[TermColumns, ...]
    positions: Indices
    """The rows of the prepared data that have a value in every column, as all do if it is constrained."""
    numeric: Mapping[str, Vector]
    """The numeric columns, for those rows."""
    categorical: Mapping[str, Groups]
    """The others, with the levels that those rows have."""
    units: Units | None = None
    """None if no two of those rows share a unit."""

    @property
    def rows(self) -> int:
        return len(self.positions)

    def among(self, rows: Indices) -> Self:
        """The model for these of its rows."""
        units = self.units and self.units.among(rows)
        return replace(
            self,
            positions=self.positions[rows],
            numeric={name: values[rows] for name, values in self.numeric.items()},
            categorical={name: _among(levels, rows) for name, levels in self.categorical.items()},
            units=units if units and units.repeat else None,
        )

    def beside(self, term: TermColumns) -> tuple[TermColumns, ...]:
        """What a term is tested given: the conditions, and the other terms that do not contain it."""
        return (*self.conditions, *(other for other in self.terms if not set(term) <= set(other)))

    def margins(self, term: TermColumns) -> tuple[TermColumns, ...]:
        """The terms and conditions that an interaction contains."""
        return tuple(other for other in (*self.conditions, *self.terms) if set(other) < set(term))

    def cells(self, columns: Iterable[str]) -> Indices:
        """Numbers the rows so that those with the same values in these columns are alike."""
        cells = np.zeros(self.rows, np.intp)
        for name in columns:
            codes = (
                pd.factorize(self.numeric[name])[0] if name in self.numeric else self.categorical[name].codes
            )
            cells = pd.factorize(cells * self.rows + codes)[0]
        return cells

    def width(self, term: TermColumns) -> int:
        return prod(len(self.categorical[name].names) for name in term if name in self.categorical)

    def matrix(self, terms: Iterable[TermColumns]) -> Matrix:
        """A column for each number, level or cell of these terms. Some follow from the others."""
        blocks = (self.part(term, term) for term in terms)
        return np.hstack([np.empty((self.rows, 0)), *blocks])

    def part(self, columns: TermColumns, term: TermColumns) -> Matrix:
        """The products of some of a term's columns, as they enter that term."""
        return interaction([self._coded(name, term) for name in columns])

    def bases(self, masses: Vector) -> tuple[Matrix, Matrix]:
        """Orthonormal columns for the intercept with the conditions, and for what the terms add to them.

        They apply to rows that are multiplied by the roots of their masses.
        """
        given = weighted_basis(self.matrix(self.conditions), masses)
        added = weighted_basis(self.matrix(self.terms), masses, given)
        names = listing(map(term_name, self.terms), 6)
        if not added.shape[1]:
            reason = "follow from the conditions" if self.conditions else "do not vary"
            message = f"nothing is left to test, since the values of {names} {reason} in the rows used."
            raise refuse(f"{message} Name other terms.", key=("design", "terms"))
        if given.shape[1] + added.shape[1] >= self.rows:
            raise refuse(
                f"the design has as many parameters as the {self.rows:,} rows, and so fits any data. "
                "Name fewer terms, or merge levels.",
                key=("design", "terms"),
            )
        return given, added

    def _coded(self, name: str, term: TermColumns) -> Matrix:
        if (values := self.numeric.get(name)) is not None:
            # Where the design has the rest of a product too, the origin changes nothing but the rounding.
            may_shift = set(term) - {name} in (set(), *map(set, (*self.terms, *self.conditions)))
            return (values - values[0] if may_shift else values)[:, None]
        levels = self.categorical[name]
        return np.eye(len(levels.names))[levels.codes]


def design_model(data: PreparedData, design: DesignColumns | None = None) -> DesignModel:
    """The model for the rows that are complete in its columns; by default of the spec's design."""
    design = design or data.roles.design
    extras = data.extras[design.columns]
    positions = np.flatnonzero(extras.notna().all(axis=1))
    if len(positions) < 3:
        message = f"only {len(positions)} rows have a value in each of {listing(design.columns, 6)}."
        raise refuse(f"{message} Remove the term with the most gaps.", key=("design",))
    numeric = [name for name in design.columns if pd.api.types.is_numeric_dtype(extras[name])]
    model = DesignModel(
        design.terms,
        design.conditions,
        np.arange(data.rows),
        {name: extras[name].to_numpy(float) for name in numeric},
        {name: groups_of(data, name) for name in design.columns if name not in numeric},
        data.units_for(*design.columns),
    ).among(positions)
    _check_size(model)
    return model


def _among(levels: Groups, positions: Indices) -> Groups:
    present, codes = np.unique(levels.codes[positions], return_inverse=True)
    return Groups(levels.column, tuple(levels.names[code] for code in present), codes)


def _check_size(model: DesignModel) -> None:
    widths = {term_name(term): model.width(term) for term in (*model.terms, *model.conditions)}
    widest, remedy = max(widths, key=widths.__getitem__), "Merge levels, or name blocks under dataset.unit."
    if (total := sum(widths.values())) > MOST_COLUMNS:
        raise refuse(
            f"the design has {total:,} levels and columns, {widths[widest]:,} of them in '{widest}', and at "
            f"most {MOST_COLUMNS:,} are possible. {remedy}",
            key=("design",),
        )
    check_fits_memory(model.rows, total, "the design", remedy, ("design",))
