"""Rows that belong to experimental units, such as the visits to a pond or the answers of one person."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray

from pcareport.arrays import Indices, Mask, Vector

_FEW = 0.1
"""As a share of the units."""


@dataclass(frozen=True)
class Units:
    codes: Indices
    """The unit of each row, numbered from 0 in the order in which they first appear."""

    @classmethod
    def of(cls, labels: "pd.Series[Any] | NDArray[Any]") -> Self:
        """A row without a label is a unit of its own."""
        codes = pd.factorize(labels)[0]
        if (codes < 0).any():
            codes = pd.factorize(np.where(codes < 0, -1 - np.arange(len(codes)), codes))[0]
        return cls(codes)

    @cached_property
    def sizes(self) -> Indices:
        return np.bincount(self.codes)

    @property
    def count(self) -> int:
        return len(self.sizes)

    @property
    def repeat(self) -> bool:
        """Whether any unit has several rows."""
        return self.count < len(self.codes)

    @cached_property
    def first_rows(self) -> Indices:
        return np.unique(self.codes, return_index=True)[1]

    def among(self, rows: Indices | Mask) -> Self:
        """The units of these rows alone."""
        return self.of(self.codes[rows])

    def sample(self, most: int, each: int | Indices, rng: np.random.Generator) -> Indices:
        """The ascending positions of up to `each` random rows of random units, and at most `most` in all."""
        shuffled = rng.permutation(len(self.codes))
        turns = rng.permutation(self.count)[self.codes[shuffled]]
        order = np.argsort(turns, kind="stable")
        places = np.arange(len(order)) - np.searchsorted(turns[order], turns[order])
        return np.sort(
            shuffled[order][places < np.broadcast_to(each, self.count)[self.codes[shuffled[order]]]][:most]
        )

    def hold_constant(self, term: ArrayLike) -> bool:
        """Whether no unit has two values of a term, or of any of its columns. It must have no gaps."""
        values = np.asarray(term)
        return bool((values == values[self.first_rows][self.codes]).all())

    def exceptions(self, levels: Indices) -> Mask:
        """The rows of the few units that have two levels, where all others have one and differ in it.

        A slip of the pen does that, and so do two people who share a label. A gap has the level -1.
        """
        lowest, highest = np.full(self.count, len(levels)), np.full(self.count, -1)
        np.minimum.at(lowest, self.codes[levels >= 0], levels[levels >= 0])
        np.maximum.at(highest, self.codes, levels)
        varies, constant = lowest < highest, lowest[lowest == highest]
        are_few = varies.sum() <= _FEW * (highest >= 0).sum() and len(np.unique(constant)) > 1
        return np.asarray(varies[self.codes] & are_few)

    def for_testing(self, levels: Indices) -> Self:
        """With the `exceptions` split by level, since a test within units would rest on them alone."""
        parts = np.where(self.exceptions(levels), levels + 1, 0)
        return self.of(parts * self.count + self.codes) if parts.any() else self

    def sums(self, values: NDArray[Any]) -> NDArray[np.float64]:
        """Of a vector, or of each column of a matrix, with a row for each unit."""
        columns = values.reshape(len(values), -1).T
        sums: NDArray[Any] = np.column_stack(
            [np.bincount(self.codes, column, self.count) for column in columns]
        )
        return sums.reshape(self.count, *values.shape[1:])

    def means(self, values: NDArray[Any], weights: Vector | None = None) -> NDArray[np.float64]:
        """As `sums`. For the inner products `G` of the rows, `means(means(G).T)` gives those of the units."""
        if weights is None:
            return (self.sums(values).T / self.sizes).T
        return (self.sums((values.T * weights).T).T / self.sums(weights)).T
