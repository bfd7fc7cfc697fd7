"""How the baseline's regressions predict the new rows."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import pandas as pd

from pcareport.analysis.monitoring.usual import Usual, effective
from pcareport.analysis.scoring.stored_model import Scored, StoredModel
from pcareport.analysis.scoring.stored_regression import StoredRegression
from pcareport.arrays import Matrix, Vector
from pcareport.data.dataset import Roles
from pcareport.results import Notice, Results
from pcareport.stats.drift import LEVEL, Errors, loss_p
from pcareport.stats.memory import Memory
from pcareport.stats.moments import effective_rows
from pcareport.stats.regression import area_under_curve

LEAST_ERROR_FACTOR = 1.1
LEAST_BIAS = 0.3
"""In cross-validated errors of the baseline."""
_FEWEST_SHARING = 2
"""The models share the level of each test."""


class Forecast:
    """Predicts block by block, and then judges all predictions."""

    def __init__(self, model: StoredModel, roles: Roles, *, complete: bool) -> None:
        """The models on all variables need the data to be `complete`."""
        self.baseline, self.roles = model.results, roles
        # A run's copy of its baseline has no provenance, and must give the same predictions.
        bare = replace(model, results=replace(model.results, provenance={}))
        self.regression = StoredRegression(bare, roles.covariates)
        self.event = self.regression.event
        comparison = self.baseline.tables.get("regression_comparison", pd.DataFrame({"cv_rmse": []}))
        errors = comparison["cv_rmse"].dropna()
        self.errors = {
            name: float(error)
            for name, error in zip(errors.index, errors, strict=True)
            if roles.outcome and name in self.regression.models and (complete or name == "components")
        }

    def predictions(self, scored: Scored, extras: pd.DataFrame, weights: Vector) -> dict[str, Matrix]:
        """By model: a row each for the outcomes, the predictions and the weights."""
        if not self.errors:
            return {}
        regression, outcome = self.regression, extras[str(self.roles.outcome)]
        y = regression.observed(_numbers(outcome) if self.event is None else outcome)
        named = zip(self.roles.covariates, regression.covariates.items(), strict=True)
        columns = {own: extras[name] if levels else _numbers(extras[name]) for name, (own, levels) in named}
        covariates = regression.known_levels(pd.DataFrame(columns, extras.index))
        return {
            name: np.stack([y, predicted, weights])[:, ~np.isnan(y + predicted)]
            for name, predicted in regression.predictions(scored, covariates).items()
            if name in self.errors
        }

    def results(self, predictions: Sequence[dict[str, Matrix]], usual: Usual) -> Results:
        found = ((name, np.hstack([part[name] for part in predictions])) for name in self.errors)
        rows = {name: self._judged(self.errors[name], usual, *each) for name, each in found if each.size}
        if not rows:
            return Results()
        table = pd.DataFrame(list(rows.values()), list(rows))
        failing = table[table["worse"] | table["biased"]].tail(1)
        notices = tuple(
            Notice("alert", {"reason": "regression", "outcome": self.roles.outcome, "model": name})
            for name in failing.index
        )
        return Results({"prediction": table}, notices=notices)

    def _judged(
        self, expected: float, usual: Usual, y: Vector, predicted: Vector, weights: Vector
    ) -> dict[str, float]:
        shares, errors = weights / weights.sum(), y - predicted
        for_bias, for_loss = (self._worth(usual, errors, weights, power) for power in (1, 2))
        loss, bias, variance = shares @ errors**2, shares @ errors, shares @ (y - shares @ y) ** 2
        # After a perfect fit, rounding errors must not be compared.
        unit = max(expected, 1e-9 * float(np.abs(y).max()), 1e-100)
        # Squared errors of normal data have twice their squared mean as variance; rare events have far more.
        variation = max(2.0, shares @ (errors**2 / loss) ** 2 - 1 if loss else 0)
        if self.event is not None:
            chance = predicted * (1 - predicted)
            variation = max(
                variation, shares @ (chance * (1 - 3 * chance)) / max(shares @ chance, 1e-9) ** 2 - 1
            )
        p = loss_p(loss / unit**2, variation, for_loss)
        models = max(len(self.errors), _FEWEST_SHARING)
        spread, sizes = np.sqrt(max(loss - bias**2, 0)) / unit, np.full(models, bias / unit)
        shift = Errors.of(np.full(models, spread), for_bias).shifts(sizes, LEAST_BIAS)
        judged = {"rows": len(y), "rmse_then": expected, "rmse": loss**0.5, "bias": bias}
        if np.ptp(y):
            judged["r2"] = 1 - loss / variance
            judged |= {} if self.event is None else {"auc": area_under_curve(predicted, y, weights)}
        worse = p < LEVEL / models and loss**0.5 >= LEAST_ERROR_FACTOR * unit
        return judged | {"p": p, "worse": bool(worse), "biased": bool(shift.counts[0])}

    def _worth(self, usual: Usual, errors: Vector, weights: Vector, power: int) -> tuple[float, float]:
        """How many independent rows the baseline's and the new errors are worth."""
        values, count = self.baseline.values, len(errors)
        # The outcome may have a memory of its own, which only the errors show.
        own = Memory.of(errors[:, None], None, is_ordered=True)
        then, now = (
            max(usual.inflation(rows, size, power, "residual"), own.inflation(rows, 1, power)[0])
            for rows, size in ((values["rows"], values.get("rows_per_unit", 1)), (count, usual.unit_size))
        )
        share = values["regression_rows"] / values["rows"]
        return share * effective(self.baseline) / then, effective_rows(weights) / now


def _numbers(column: pd.Series) -> "pd.Series[float]":
    return pd.to_numeric(column, errors="coerce").astype(float)
