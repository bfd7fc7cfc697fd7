"""Places further rows on the axes of a stored ordination, from their own values alone."""

from functools import cached_property
from typing import ClassVar

import numpy as np
import pandas as pd

from pcareport.analysis.scoring.stored_model import Scored, StoredModel
from pcareport.arrays import Indices, Matrix


class PlacingModel(StoredModel):
    """A row's place is its standardized values times the variables' coordinates."""

    takes_counts: ClassVar[bool] = False

    @cached_property
    def score_weights(self) -> pd.DataFrame:
        """An axis of what the terms leave over is left out, since it needs a row's terms too."""
        values = self.results.values
        count = min(values["components"], values.get("constrained_axes", values["components"]))
        return self.results.tables["variable_coordinates"].iloc[:, :count]

    def score(self, raw: Matrix, present: Indices | None = None) -> Scored:
        assert present is None
        missing, trial = self._incomplete(raw, slice(None)), self._steps.chain.attempt(raw)
        values, undefined, empty = trial.values[:, self._used], trial.undefined, trial.empty
        if self.takes_counts:
            undefined, empty = undefined | (values < 0).any(axis=1), empty | ~values.any(axis=1)
        usable = ~(missing | undefined | empty)
        obstacles = {"missing": missing, "undefined": undefined & ~missing, "zero": empty & ~missing}
        z, no_distances = self._prepared(values[usable]), np.zeros(usable.sum())
        none, scores = no_distances.astype(bool), z @ self.score_weights.to_numpy(float)
        return Scored(obstacles, usable, values[usable], z, scores, no_distances, no_distances, none, none)

    def table(self, scored: Scored, labels: pd.Index) -> pd.DataFrame:
        return super().table(scored, labels)[self.score_weights.columns]

    def _prepared(self, values: Matrix) -> Matrix:
        model = self.results.tables["model"]
        return np.asarray((values - model["centre"].to_numpy()) / model["scale"].to_numpy())


class AveragingModel(PlacingModel):
    """A row's place is the mean of the variables' places, weighted by its amounts."""

    takes_counts = True

    def _prepared(self, values: Matrix) -> Matrix:
        return np.asarray(values / values.sum(axis=1, keepdims=True))
