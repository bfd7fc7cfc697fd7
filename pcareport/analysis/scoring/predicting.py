"""What `apply` says of its predictions: for which rows there are none, and how far off the others are."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import pandas as pd

from pcareport.analysis.scoring.stored_model import StoredModel
from pcareport.analysis.scoring.stored_regression import PREDICTED, StoredRegression
from pcareport.arrays import Mask, Vector
from pcareport.results import ROWS_NAMED, Notice
from pcareport.stats.regression import area_under_curve


def regression_of(model: StoredModel) -> StoredRegression | None:
    is_fitted = model.spec.regression and "regression_comparison" in model.results.tables
    return StoredRegression(model) if is_fitted else None


def usable_regression(model: StoredModel, columns: pd.Index) -> tuple[StoredRegression | None, list[Notice]]:
    """The run's regression if it can predict rows with these further columns, and what it cannot give."""
    if not model.spec.regression:
        return None, []
    details = {"outcome": model.spec.regression.outcome}
    if (regression := regression_of(model)) is None:
        return None, [Notice("not_predicted", {"reason": "skipped", **details})]
    if regression.models and (lacking := [name for name in regression.covariates if name not in columns]):
        return None, [Notice("not_predicted", {"reason": "covariates", "columns": lacking, **details})]
    return regression if regression.models else None, list(regression.shortfalls())


def prediction_notices(
    regression: StoredRegression, table: pd.DataFrame, extras: pd.DataFrame
) -> Iterator[Notice]:
    """`table` has the rows' labels, scores and predictions, and `extras` their columns as they were read."""

    def naming(rows: Mask) -> dict[str, Any]:
        return {
            "rows": int(rows.sum()),
            "row_labels": [str(label) for label in table.index[rows][:ROWS_NAMED]],
        }

    is_scored, known = table["flagged"].notna().to_numpy(), regression.known_levels(extras)
    for name in regression.covariates:
        is_missing = extras[name].isna().to_numpy()
        if (rows := is_scored & is_missing).any():
            yield Notice("rows_not_predicted", {"reason": "missing", "column": name, **naming(rows)})
        if (rows := is_scored & known[name].isna().to_numpy() & ~is_missing).any():
            details = {
                "reason": "level",
                "column": name,
                "levels": list(extras[name][rows].unique()[:ROWS_NAMED]),
            }
            yield Notice("rows_not_predicted", details | naming(rows))
    if (rows := table["outside_range"].fillna(False).to_numpy(bool)).any():
        yield Notice("outside_range", naming(rows))
    if (event := regression.event) is not None:
        word = regression.model.results.provenance.get("outcome_labels", {}).get(event, event)
        yield Notice("predicted_event", {"outcome": regression.outcome, "event": word})
    if regression.outcome in extras:
        y = regression.observed(extras[regression.outcome])
        if (rows := np.isnan(y) & extras[regression.outcome].notna().to_numpy()).any():
            yield Notice("outcome_unknown", {"outcome": regression.outcome, **naming(rows)})
        yield from _errors(regression, table, y)


def _errors(regression: StoredRegression, table: pd.DataFrame, y: Vector) -> Iterator[Notice]:
    for model in regression.models:
        predicted = table[PREDICTED[model]].to_numpy(float)
        if not (known := np.isfinite(y + predicted)).any():
            continue
        measure = _of_numbers if regression.event is None else _of_classes
        found = measure(y[known], predicted[known])
        if regression.event is None and model == "components" and "predicted_low" in table:
            is_inside = (table["predicted_low"] <= y) & (y <= table["predicted_high"])
            found["coverage"] = is_inside[known].mean()
        kind = "linear" if regression.event is None else "logistic"
        details = {"reason": kind if np.ptp(y[known]) else f"{kind}_alike", "model": model}
        details |= {"outcome": regression.outcome}
        numbers = {name: float(value) for name, value in found.items()}
        yield Notice("prediction_error", {**details, "rows": int(known.sum()), **numbers})


@np.errstate(over="ignore")
def _of_numbers(y: Vector, predicted: Vector) -> dict[str, float]:
    errors = y - predicted
    found = {"rmsep": np.mean(errors**2) ** 0.5, "bias": errors.mean()}
    return found | ({"r2": 1 - np.mean(errors**2) / y.var()} if np.ptp(y) else {})


def _of_classes(y: Vector, chances: Vector) -> dict[str, float]:
    is_right = (chances > 0.5) == y
    found = {"accuracy": is_right.mean(), "brier": np.mean((y - chances) ** 2)}
    if np.ptp(y):
        found |= {"sensitivity": is_right[y == 1].mean(), "specificity": is_right[y == 0].mean()}
        found["auc"] = area_under_curve(chances, y, np.ones(len(y)))
    return found
