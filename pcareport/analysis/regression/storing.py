"""What predictions for further rows need beside the coefficients."""

from collections.abc import Sequence
from itertools import compress

import numpy as np
import pandas as pd

from pcareport.analysis.prepare.standardized import Standardized
from pcareport.analysis.regression.design import Design
from pcareport.analysis.regression.models import Model
from pcareport.arrays import Vector
from pcareport.results import Results
from pcareport.stats.units import Units

_MOST_STEPS = 20


def describe_for_prediction(
    data: Standardized, design: Design, scores: Sequence[str], model: Model
) -> Results:
    columns = {name: data.extras[name].iloc[design.positions] for name in design.covariates}
    numeric = {
        name: columns[name].to_numpy(float) for name, levels in design.covariates.items() if not levels
    }
    numeric = numeric if design.is_logistic else {design.outcome: design.y, **numeric}
    tables = {}
    if numeric:
        ranges = list(map(_round_range, numeric.values()))
        tables["regression_ranges"] = pd.DataFrame(ranges, list(numeric), ["low", "high"])
    terms = [*scores, *design.covariate_terms]
    if model.softened:
        tables["regression_softened"] = model.coefficients(terms)[["estimate"]]
    if model.covariance is not None:
        tables["regression_covariance"] = _covariance(model, terms)
    sizes = [
        _smallest_category(columns[name], design.units)
        for name, levels in design.covariates.items()
        if levels
    ]
    values = {"smallest_category": min(sizes)} if sizes else {}
    return Results(tables, values=values, provenance={"covariates": list(design.covariates)})


def _smallest_category(column: pd.Series, units: Units | None) -> int:
    """A few people's mean gives them away however many rows each has."""
    sizes = pd.Series(units.codes).groupby(column.to_numpy()).nunique() if units else column.value_counts()
    return int(sizes.min())


def _covariance(model: Model, terms: list[str]) -> pd.DataFrame:
    """Around the terms' means, so that large ones cancel no digits."""
    basis, mapping = model.basis, model.basis.to_coefficients()
    mapping[0, 1:] = 0
    names = ["intercept", *compress(terms, basis.kept)]
    numbers = [str(number + 1) for number in range(len(names))]
    table = pd.DataFrame(mapping @ np.asarray(model.covariance) @ mapping.T, names, numbers)
    table.insert(0, "mean", [1.0, *basis.means[basis.kept]])
    return table


def _round_range(values: Vector) -> tuple[float, float]:
    """Widened to steps of 1, 2 or 5, since the exact ends are the values of single rows."""
    low, high = float(values.min()), float(values.max())
    least = (high - low or abs(high) or 1) / _MOST_STEPS
    steps = 10 ** np.floor(np.log10(least)) * np.array([1, 2, 5, 10])
    step = steps[np.argmax(steps >= least)]
    return min(low, np.floor(low / step) * step), max(high, np.ceil(high / step) * step)
