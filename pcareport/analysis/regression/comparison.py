"""The outcome on all variables, against the outcome on the components, and on those of PLS."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

import numpy as np
import pandas as pd

from pcareport.analysis.components import Components
from pcareport.analysis.prepare.size_limits import check_fits_memory
from pcareport.analysis.prepare.standardized import Standardized
from pcareport.analysis.refitting import Refitter
from pcareport.analysis.regression.cross_validation import candidates_for, validate
from pcareport.analysis.regression.design import Design, design_of
from pcareport.analysis.regression.fitting import Predictors, fit_models, fit_pls, model_terms
from pcareport.analysis.regression.fold_models import FoldModels
from pcareport.analysis.regression.folds import FoldPlan, plan_folds
from pcareport.analysis.regression.held_out import MEAN, Validation
from pcareport.analysis.regression.models import Model, nested_test
from pcareport.analysis.regression.storing import describe_for_prediction
from pcareport.arrays import Vector
from pcareport.data.columns.levels import spelt
from pcareport.progress import Progress
from pcareport.results import Notice, Results
from pcareport.spec import Spec
from pcareport.spec.analysis import RegressionSpec
from pcareport.stats.regression import probabilities

MOST_LOGISTIC_VARIABLES = 500
_LEVEL = 0.05
_OF_COVARIATES = ("r2", "auc", "cv_r2", "cv_auc")
_COMPARED = (
    *("r2", "adjusted_r2", "sigma", "f", "chi2", "df1", "df2", "p", "aic", "bic", "auc", "log_loss"),
    *("cv_rmse", "cv_r2", "cv_auc", "cv_log_loss"),
)


@dataclass(frozen=True)
class Comparison:
    results: Results
    mapped: dict[str, Vector] = field(default_factory=dict)
    """The outcome and the fitted values of the rows that the maps show."""


def compare_models(
    spec: Spec, data: Standardized, components: Components, refit: Refitter, progress: Progress
) -> Comparison:
    assert spec.regression
    options, is_chosen = spec.regression, spec.components.keep == "cv"
    design, with_gaps = design_of(data.screened)
    if reason := design.obstacle if components.count else "no_components":
        return _skipped(design, reason)
    progress("Fitting the regressions")
    plan = _checked_plan(options, data, design)
    candidates = candidates_for(plan, options, components, is_chosen)
    predictors = _predictors(data, components, design)
    models, by_fold = fit_models(plan, predictors)
    if "components" not in models:
        return _skipped(design, "rows")

    full, alone = models.get("full"), models.pop("covariates", None)
    with_full = full is not None and plan.fewest_training_rows > full.basis.size + 1
    counts = {"components": None if is_chosen else components.count}
    counts |= {"pls": options.pls_count} if options.pls else {}
    folds = FoldModels(plan, replace(candidates, with_full=with_full), refit, progress, by_fold)
    validation = validate(folds, counts)

    statistics = {name: model.statistics for name, model in models.items()}
    results = Results(notices=tuple(_design_notices(plan, models, with_gaps, with_full)))
    if options.pls:
        statistics["pls"], of_pls = fit_pls(plan, validation.pls_count)
        results |= of_pls
    results |= Results(values=_values(plan, models, validation))
    if alone:
        results |= Results(values=_beyond_covariates(alone, models["components"], validation))
    for name, model in models.items():
        results |= _describe_model(data, components, design, name, model)
    results |= _validated(plan, statistics, validation) | _by_variable(plan, components, models)
    results |= describe_for_prediction(data, design, components.names, models["components"])
    return Comparison(results, _mapped(data, design, models, predictors))


def check_regression(spec: Spec, data: Standardized, components: Components) -> None:
    """Refuses what `compare_models` would, without fitting anything."""
    design, _ = design_of(data.screened)
    if spec.regression and components.count and not design.obstacle:
        candidates_for(_checked_plan(spec.regression, data, design), spec.regression, components, False)


def _checked_plan(spec: RegressionSpec, data: Standardized, design: Design) -> FoldPlan:
    if design.is_logistic or design.units:
        remedy, key = "Choose fewer rows with dataset.where.", ("regression", "outcome")
        what = "a logistic regression" if design.is_logistic else "a regression with units"
        check_fits_memory(design.rows, len(data.variables), what, remedy, key)
    return plan_folds(data, design, spec.folds)


def _predictors(data: Standardized, components: Components, design: Design) -> Predictors:
    variables = len(data.variables)
    too_large = design.is_logistic and variables > MOST_LOGISTIC_VARIABLES
    full: Predictors = {"full": None} if variables < design.rows and not too_large else {}
    alone: Predictors = {"covariates": np.zeros((variables, 0))} if design.covariates else {}
    return {**full, "components": components.score_weights, **alone}


def _skipped(design: Design, reason: str) -> Comparison:
    return Comparison(
        Results(notices=(Notice("regression_skipped", {"reason": reason, "outcome": design.outcome}),))
    )


def _design_notices(
    plan: FoldPlan, models: dict[str, Model], with_gaps: list[str], with_full: bool
) -> Iterator[Notice]:
    data, design = plan.data, plan.design
    if with_gaps:
        yield Notice("regression_rows_dropped", {"rows": data.rows - design.rows, "columns": with_gaps})
    if "full" not in models:
        terms = len(data.variables) + len(design.covariate_terms)
        reason = (
            "size" if design.is_logistic and MOST_LOGISTIC_VARIABLES < terms < design.rows - 1 else "rows"
        )
        yield Notice("full_model_not_estimable", {"reason": reason, "terms": terms, "rows": design.rows})
    elif not with_full:
        yield Notice("full_model_not_validated")
    if len(plan.folds) < design.rows:
        yield Notice("cross_validation_sampled", {"rows": len(plan.folds)})


def _describe_model(
    data: Standardized, components: Components, design: Design, name: str, model: Model
) -> Results:
    terms = [*(data.variables if name == "full" else components.names), *design.covariate_terms]
    notices = []
    if aliased := [term for term, kept in zip(terms, model.basis.kept, strict=True) if not kept]:
        notices.append(Notice("terms_aliased", {"reason": name, "terms": aliased}))
    if model.covariance is None:
        code = "separation" if design.is_logistic else "perfect_fit"
        notices.append(Notice(code, {"reason": name, "outcome": design.outcome}))
    return Results(
        {f"regression_{name}": model.coefficients(terms)} if model.is_finite else {}, notices=tuple(notices)
    )


def _validated(plan: FoldPlan, fits: dict[str, dict[str, float]], validation: Validation) -> Results:
    statistics = [own | validation.statistics.get(name, {}) for name, own in fits.items()]
    comparison = pd.DataFrame(statistics, list(fits))
    curve = pd.DataFrame({name: pd.Series(errors) for name, errors in validation.curve.items()})
    labels = plan.data.labels[plan.design.positions[plan.rows][validation.places]]
    return Results(
        {
            "regression_comparison": comparison[[column for column in _COMPARED if column in comparison]],
            "regression_curve": curve.set_axis([str(count + 1) for count in range(len(curve))]),
        },
        {"held_out_predictions": pd.DataFrame(validation.shown, labels)},
    )


def _by_variable(plan: FoldPlan, components: Components, models: dict[str, Model]) -> Results:
    data, variables, tables = plan.data, pd.Index(plan.data.variables), {}
    if plan.estimation.correlation != "spearman" and models["components"].is_finite:
        implied = components.score_weights @ models["components"].slopes[: components.count] / data.scales
        tables["regression_implied"] = pd.DataFrame({"estimate": implied}, variables)
    if full := models.get("full"):
        basis, rows = full.basis, plan.design.rows
        terms = pd.DataFrame({"vif": basis.inflation, "sd": np.sqrt(basis.variances * rows / (rows - 1))})
        tables["vif"] = terms[: len(variables)].set_index(variables)[basis.kept[: len(variables)]]
    return Results(tables)


def _values(plan: FoldPlan, models: dict[str, Model], validation: Validation) -> dict[str, object]:
    design = plan.design
    values: dict[str, object] = {
        "outcome": design.outcome,
        "regression_rows": design.rows,
        "folds": plan.count,
        **_verdict(design, models, validation),
    }
    if design.units:
        values["regression_units"] = design.units.count
    if design.is_logistic:
        other, event = map(spelt, design.outcome_levels)
        events = int(design.y.sum())
        values["outcome_event"] = event
        values["outcome_counts"] = [[other, design.rows - events], [event, events]]
    if levels := {name: list(levels) for name, levels in design.covariates.items() if levels}:
        values["covariate_levels"] = levels
    if "full" in models and plan.estimation.correlation != "spearman":
        values |= nested_test(models["full"], models["components"])
    for name, other in (("cv_loss_difference", "full"), ("pls_loss_difference", "pls")):
        if difference := validation.differences.get(("components", other)):
            values[name], values[f"{name}_se"] = difference
    return values


def _beyond_covariates(alone: Model, with_components: Model, validation: Validation) -> dict[str, float]:
    """What the covariates explain by themselves, and what the components add to that."""
    # A covariate with a single category has no term, so there is nothing to validate.
    statistics = alone.statistics | validation.statistics.get("covariates", {})
    values = {f"covariates_{name}": statistics[name] for name in _OF_COVARIATES if name in statistics}
    values["r2_change"] = max(0.0, with_components.statistics["r2"] - statistics["r2"])
    test = nested_test(with_components, alone)
    return values | {name.replace("nested", "r2_change"): value for name, value in test.items()}


def _verdict(design: Design, models: dict[str, Model], validation: Validation) -> dict[str, object]:
    from scipy.special import stdtrit

    reach = stdtrit(validation.rows - 1, 1 - _LEVEL / 2)

    def beats(one: str, other: str) -> bool:
        difference, error = validation.differences[one, other]
        return bool(-difference > reach * error)

    def predicts(name: str) -> bool:
        # Beating the mean by a hair happens by chance, so the model's overall test must agree. PLS has none,
        # and that between units is weak, so there a clear gain in held-out rows serves too.
        if name == "pls" or (design.units and "p" not in models[name].statistics):
            return beats(name, MEAN)
        return models[name].statistics.get("p", 0) < _LEVEL or bool(design.units and beats(name, MEAN))

    compared = [name for name in ("full", "components", "pls") if name in validation.beats_mean]
    predicting = [name for name in compared if validation.beats_mean[name] and predicts(name)]
    if not predicting:
        return {"regression_verdict": "neither"}
    best = min(compared, key=lambda name: validation.differences[name, MEAN][0])
    behind = [name for name in compared if name != best and best in predicting and beats(best, name)]
    verdict = best if len(behind) == len(compared) - 1 else "tie"
    return {"regression_verdict": verdict} | ({"regression_behind": behind} if "pls" in compared else {})


def _mapped(
    data: Standardized, design: Design, models: dict[str, Model], predictors: Predictors
) -> dict[str, Vector]:
    rows = data.map_rows
    present, places = design.places(data.map_positions)
    columns = {"outcome": design.y[places]}
    for name, model in models.items():
        terms = np.hstack(model_terms(rows, [predictors[name]], design.covariates))
        predicted = model.predictor(terms[present])[:, 0]
        columns[f"fitted_{name}"] = probabilities(predicted) if design.is_logistic else predicted
    mapped = {name: np.full(len(rows), np.nan) for name in columns}
    for name, column in columns.items():
        mapped[name][present] = column
    return mapped
