"""The models, fitted to all rows of the regression."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import partial

import numpy as np
import pandas as pd

from pcareport.analysis.prepare.rows import Rows
from pcareport.analysis.regression.design import Covariates, covariate_values
from pcareport.analysis.regression.folds import FoldPlan
from pcareport.analysis.regression.models import Model, linear_model, model_of_rows, odds_ratios
from pcareport.arrays import Indices, Matrix, Vector
from pcareport.results import Notice, Results
from pcareport.stats.association import Grouped, merged_by_group
from pcareport.stats.decomposition import Scatter
from pcareport.stats.moments import Moments, effective_rows, merged, weighted_deviations
from pcareport.stats.pls import pls_weights

Predictors = Mapping[str, Matrix | None]
"""By model, the weights that make its scores of `Z`; None for the variables themselves."""

_OF_PLS = ("r2", "auc", "log_loss")
"""Its scores are made to fit the outcome, so the usual tests and criteria do not hold."""


def model_terms(rows: Rows, predictors: Iterable[Matrix | None], covariates: Covariates) -> list[Matrix]:
    """The predictors of each of these models, and then the covariates."""
    own = (rows.values if weights is None else rows.z @ weights for weights in predictors)
    return [*own, covariate_values(covariates, rows.extras)]


def fit_models(plan: FoldPlan, predictors: Predictors) -> tuple[dict[str, Model], list[Moments]]:
    """Those that leave a degree of freedom, and any folds' moments of the full model."""
    if plan.design.is_logistic or plan.design.units:
        fitted, by_fold = {name: _from_rows(plan, own) for name, own in predictors.items()}, list[Moments]()
    else:
        fitted, by_fold = _from_moments(plan, predictors)
    return {name: model for name, model in fitted.items() if model}, by_fold


def _from_rows(plan: FoldPlan, weights: Matrix | None) -> Model | None:
    design = plan.design
    terms_of = partial(model_terms, predictors=[weights], covariates=design.covariates)
    terms = np.block(list(plan.data.map(terms_of, design.positions)))
    return model_of_rows(terms, design.y, design.weights, design.is_logistic, design.units)


def _from_moments(plan: FoldPlan, predictors: Predictors) -> tuple[dict[str, Model | None], list[Moments]]:
    """One pass serves all linear models."""
    data, design = plan.data, plan.design
    weights, covariates = list(predictors.values()), design.covariates

    def sum_up(rows: Rows, y: Vector, folds: Indices) -> Iterable[tuple[int, Moments]]:
        columns = np.vstack([*(part.T for part in model_terms(rows, weights, covariates)), y]).T
        return Grouped(columns, rows.weights, folds).compact()

    is_by_fold = plan.from_moments and "full" in predictors
    folds = plan.folds if is_by_fold else np.zeros(design.rows, np.int16)
    sums = merged_by_group(data.map(sum_up, design.positions, design.y, folds))
    total, effective = merged(sums), effective_rows(design.weights)
    widths = [len(data.variables) if own is None else own.shape[1] for own in weights]
    *parts, shared = np.split(np.arange(len(total.mean)), np.cumsum(widths))
    selections = {name: np.concatenate([own, shared]) for name, own in zip(predictors, parts, strict=True)}
    by_fold = [sums.pop(0).select(selections["full"]) for _ in range(len(sums))] if is_by_fold else []
    return {name: linear_model(total.select(own), effective) for name, own in selections.items()}, by_fold


def fit_pls(plan: FoldPlan, count: int) -> tuple[dict[str, float], Results]:
    """Its row of the comparison, and its coefficients."""
    data, design = plan.data, plan.design
    weights = pls_weights(_joint_scatter(plan), len(data.variables), count)
    without_tests = replace(plan, design=replace(design, units=None))
    model = fit_models(without_tests, {"pls": weights})[0].get("pls")
    results = Results(values={"pls_components": count})
    if model is None:
        return {}, results
    statistics = {name: model.statistics[name] for name in _OF_PLS if name in model.statistics}
    if model.softened:
        results |= Results(notices=(Notice("separation", {"reason": "pls", "outcome": design.outcome}),))
    intercept, of_scores, of_covariates = np.split(model.estimates, [1, count + 1])
    slopes = weights @ of_scores / data.scales
    estimates = np.concatenate([intercept - data.centres @ slopes, slopes, of_covariates])
    table = pd.DataFrame({"estimate": estimates}, ["intercept", *data.variables, *design.covariate_terms])
    table = (
        table.assign(odds_ratio=odds_ratios(estimates)) if design.is_logistic and model.is_finite else table
    )
    return statistics, results | Results({"pls_coefficients": table})


def _joint_scatter(plan: FoldPlan) -> Scatter:
    """Of `Z`, the covariates and the outcome."""
    data, design, covariates = plan.data, plan.design, plan.design.covariates

    def columns(rows: Rows, y: Vector) -> Matrix:
        return np.column_stack([rows.z, covariate_values(covariates, rows.extras), y])

    def sum_up(rows: Rows, y: Vector) -> Moments:
        return Moments.of(columns(rows, y), rows.weights)

    if len(data.variables) < design.rows:
        return Scatter(merged(data.map(sum_up, design.positions, design.y)).comoment)
    whole = columns(data.gather(design.positions), design.y)
    return Scatter.of_rows(weighted_deviations(whole, design.weights)[1])
