"""How the baseline's regressions predict the new rows."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from pcareport.analysis.monitoring.usual import Usual, effective
from pcareport.analysis.scoring.stored_model import Scored
from pcareport.arrays import Matrix, Vector
from pcareport.data.columns.finder import Finder
from pcareport.data.dataset import Roles
from pcareport.results import Notice, Results
from pcareport.stats.drift import LEVEL, Errors, loss_p
from pcareport.stats.memory import Memory
from pcareport.stats.moments import effective_rows
from pcareport.stats.regression import area_under_curve, probabilities

LEAST_ERROR_FACTOR = 1.1
LEAST_BIAS = 0.3
"""In cross-validated errors of the baseline."""
_MODELS = 2
"""They share the level of each test."""


class Forecast:
    """Predicts block by block, and then judges all predictions."""

    def __init__(self, baseline: Results, roles: Roles, *, complete: bool) -> None:
        """The model with all variables needs the data to be `complete`."""
        self.baseline, self.roles = baseline, roles
        self.event = baseline.values.get("outcome_event")
        comparison = baseline.tables.get("regression_comparison", pd.DataFrame({"cv_rmse": []}))
        errors = comparison["cv_rmse"].dropna()
        self.errors = {
            name: float(error)
            for name, error in zip(errors.index, errors, strict=True)
            if roles.outcome and f"regression_{name}" in baseline.tables and (complete or name != "full")
        }

    def predictions(self, scored: Scored, extras: pd.DataFrame, weights: Vector) -> dict[str, Matrix]:
        """By model: a row each for the outcomes, the predictions and the weights."""
        found: dict[str, Matrix] = {}
        if not self.errors:
            return found
        tables, y, covariates = self.baseline.tables, self._outcome(extras), self._covariates(extras)
        for name in self.errors:
            own = tables["model"].index if name == "full" else tables["score_weights"].columns
            estimates = tables[f"regression_{name}"]["estimate"]
            slopes = estimates.iloc[1:].to_dict()  # an aliased term has none
            terms = [*own, *map(Finder(list(estimates.index[1:])).exactly, covariates)]
            values = np.column_stack(
                [scored.values if name == "full" else scored.scores, *covariates.values()]
            )
            predicted = estimates.iloc[0] + values @ [slopes.get(term, 0.0) for term in terms]
            known = ~np.isnan(y + predicted)
            predicted = predicted[known] if self.event is None else probabilities(predicted[known])
            found[name] = np.stack([y[known], predicted, weights[known]])
        return found

    def _outcome(self, extras: pd.DataFrame) -> Vector:
        column = extras[str(self.roles.outcome)]
        if self.event is None:
            return _numbers(column)
        texts = column.map("{:.15g}".format, na_action="ignore") if column.dtype == np.float64 else column
        return np.where(column.isna(), np.nan, texts == self.event)

    def _covariates(self, extras: pd.DataFrame) -> dict[str, Vector]:
        """The covariates' values by term; NaN for a category that the baseline did not have."""
        categorical = self.baseline.values.get("covariate_levels", {})
        terms: dict[str, Vector] = {}
        for name in self.roles.covariates:
            column, levels = extras[name], categorical.get(Finder(list(categorical)).exactly(name))
            if levels:
                known = column.isin(levels)
                terms |= {
                    f"{name}: {level}": np.where(known, column == level, np.nan) for level in levels[1:]
                }
            else:
                terms[name] = _numbers(column)
        return terms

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
        spread, sizes = np.sqrt(max(loss - bias**2, 0)) / unit, np.full(_MODELS, bias / unit)
        shift = Errors.of(np.full(_MODELS, spread), for_bias).shifts(sizes, LEAST_BIAS)
        judged = {"rows": len(y), "rmse_then": expected, "rmse": loss**0.5, "bias": bias}
        if np.ptp(y):
            judged["r2"] = 1 - loss / variance
            judged |= {} if self.event is None else {"auc": area_under_curve(predicted, y, weights)}
        worse = p < LEVEL / _MODELS and loss**0.5 >= LEAST_ERROR_FACTOR * unit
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


def _numbers(column: pd.Series) -> Vector:
    return pd.to_numeric(column, errors="coerce").to_numpy(float)
