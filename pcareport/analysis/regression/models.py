"""A fitted regression with its tests. Weights count as rows, scaled to Kish's effective number."""

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from pcareport.arrays import Matrix, Vector
from pcareport.stats.jackknife import Jackknife
from pcareport.stats.moments import Moments, effective_rows
from pcareport.stats.regression import (
    Basis,
    LeastSquares,
    Predictor,
    area_under_curve,
    logistic_path,
    logistic_predictor,
    softened_logistic,
)
from pcareport.stats.units import Units

UPPER = 0.975
_LARGEST_LOG_ODDS = 700
_FREE_OF_UNITS = ("r2", "df1", "auc", "log_loss")


@dataclass(frozen=True)
class ByUnit:
    """What tests need where rows share units."""

    jackknife: Jackknife
    estimates: Vector
    """Of a constant and of the basis."""
    spanned: Matrix
    """Their values in each row, as orthonormal columns."""


@dataclass(frozen=True)
class Model:
    basis: Basis
    predictor: Predictor
    misfit: float
    """The residual sum of squares, or the deviance."""
    statistics: dict[str, float]
    """Its row of the comparison."""
    covariance: Matrix | None
    """Of the coefficients of a constant and of the basis; None after a perfect fit or separation."""
    freedom: float | None
    """Of the coefficients' tests; None where those are normal."""
    is_logistic: bool = False
    by_unit: ByUnit | None = None
    softened: Predictor | None = None
    """Under separation, a finite one that can predict further rows."""

    @property
    def is_finite(self) -> bool:
        """False under separation, where the coefficients grow without bound."""
        return self.covariance is not None or not self.is_logistic

    @property
    def slopes(self) -> Vector:
        return self.predictor.slopes[:, 0]

    @property
    def estimates(self) -> Vector:
        """The intercept and the slopes, which under separation are the softened ones."""
        predictor = self.softened or self.predictor
        return np.append(predictor(np.zeros((1, len(self.slopes)))), predictor.slopes)

    def coefficients(self, terms: list[str]) -> pd.DataFrame:
        from scipy import special

        estimates = self.estimates[np.append(True, self.basis.kept)]
        columns = {"estimate": estimates}
        if self.covariance is not None:
            mapping, freedom = self.basis.to_coefficients(), self.freedom or np.inf
            errors = np.sqrt((mapping @ self.covariance * mapping).sum(axis=1))
            if self.by_unit:
                errors[~self.by_unit.jackknife.can_judge(mapping) | (errors == 0)] = np.nan
            margins = special.stdtrit(freedom, UPPER) * errors
            columns |= {
                "se": errors,
                "statistic": estimates / errors,
                "p": 2 * special.stdtr(freedom, -np.abs(estimates / errors)),
                "low": estimates - margins,
                "high": estimates + margins,
            }
        if self.is_logistic:
            names = {"estimate": "odds_ratio", "low": "odds_low", "high": "odds_high"}
            columns |= {name: odds_ratios(columns[end]) for end, name in names.items() if end in columns}
        kept = [term for term, is_kept in zip(terms, self.basis.kept, strict=True) if is_kept]
        return pd.DataFrame(columns, ["intercept", *kept])


def odds_ratios(coefficients: Vector) -> Vector:
    """NaN for the first, which is the intercept, and where a number could not hold them."""
    slopes = np.where(np.abs(coefficients) < _LARGEST_LOG_ODDS, coefficients, np.nan)[1:]
    return np.concatenate([[np.nan], np.exp(slopes)])


def model_of_rows(
    terms: Matrix, y: Vector, weights: Vector, is_logistic: bool, units: Units | None
) -> Model | None:
    """A model of rows that are all in memory; None if no degree of freedom is left."""
    rows = effective_rows(weights)
    if is_logistic:
        model = logistic_model(terms, y, weights, rows)
    else:
        model = linear_model(Moments.of(np.column_stack([terms, y]), weights), rows)
    return _allowing_for_units(model, terms, y, weights, units) if model and units else model


def _allowing_for_units(model: Model, terms: Matrix, y: Vector, weights: Vector, units: Units) -> Model:
    """The same estimates, with errors and tests from the jackknife. AIC and BIC take rows as independent."""
    statistics = {name: model.statistics[name] for name in _FREE_OF_UNITS if name in model.statistics}
    if model.covariance is None:
        return replace(model, statistics=statistics)
    basis, roots, fitted = model.basis, np.sqrt(weights / weights.sum()), model.predictor(terms)[:, 0]
    spanned = np.column_stack([np.ones(len(y)), (terms - basis.means) @ basis.combinations]) * roots[:, None]
    design, residuals = spanned, y - fitted
    if model.is_logistic:
        halves, signs = np.clip(fitted / 2, -100, 100), 2 * y - 1
        design, residuals = spanned / (2 * np.cosh(halves))[:, None], signs * np.exp(-signs * halves)
    jackknife = Jackknife.of(design, residuals * roots, units)
    estimates = (fitted * roots) @ spanned
    statistics |= {} if model.is_logistic else {"sigma": jackknife.squares**0.5}
    statistics |= jackknife.test(estimates, np.eye(len(estimates), 1))
    by_unit = ByUnit(jackknife, estimates, spanned)
    return replace(
        model,
        statistics=statistics,
        covariance=jackknife.covariance,
        freedom=units.count - 1,
        by_unit=by_unit,
    )


def linear_model(moments: Moments, rows: float) -> Model | None:
    """Least squares of the last column on the others; None if no degree of freedom is left."""
    from scipy import special

    fit = LeastSquares.of(moments)
    terms, left = fit.basis.size, fit.residual_variance
    freedom = rows - terms - 1
    if freedom < 1:
        return None
    unexplained, variance = left / fit.variance, left * rows / freedom
    statistics = {
        "r2": 1 - unexplained,
        "adjusted_r2": 1 - unexplained * (rows - 1) / freedom,
        "sigma": variance**0.5,
        "df1": terms,
        "df2": freedom,
    }
    covariance = None
    if left:
        covariance = np.eye(terms + 1) * variance / rows
        statistics |= _criteria(rows * (np.log(2 * np.pi * left) + 1), terms + 2, rows)
        if terms:
            f = (1 / unexplained - 1) * freedom / terms
            statistics |= {"f": f, "p": special.fdtrc(terms, freedom, f)}
    predictor = fit.predictor(np.array([len(fit.basis.kept)]))
    return Model(fit.basis, predictor, left * rows, statistics, covariance, freedom)


def logistic_model(terms: Matrix, events: Vector, weights: Vector, rows: float) -> Model | None:
    """A logistic regression with its tests; None if no degree of freedom is left."""
    from scipy import special

    basis = Basis.of(Moments.of(terms, weights))
    if rows - basis.size - 1 < 1:
        return None
    null, fit = logistic_path(basis, terms, events, weights, np.array([0, terms.shape[1]]))
    predictor, deviance = logistic_predictor(basis, [fit]), 2 * rows * fit.loss
    chi2 = max(0.0, 2 * rows * null.loss - deviance)
    statistics = {
        "r2": max(0.0, 1 - fit.loss / null.loss),
        "chi2": chi2,
        "df1": basis.size,
        "p": float(special.chdtrc(basis.size, chi2)) if basis.size else 1.0,
        **_criteria(deviance, basis.size + 1, rows),
        "auc": area_under_curve(predictor(terms)[:, 0], events, weights),
        "log_loss": fit.loss,
    }
    covariance = None if fit.separated else np.asarray(np.linalg.inv(fit.information * rows), float)
    softened = (
        logistic_predictor(basis, [softened_logistic(basis, terms, events, weights)])
        if fit.separated
        else None
    )
    return Model(
        basis, predictor, deviance, statistics, covariance, None, is_logistic=True, softened=softened
    )


def _criteria(deviance: float, parameters: int, rows: float) -> dict[str, float]:
    return {"aic": deviance + 2 * parameters, "bic": deviance + np.log(rows) * parameters}


def nested_test(full: Model, reduced: Model) -> dict[str, float]:
    """F, or the likelihood ratio; nothing where both are the same model or the full one is degenerate."""
    from scipy import special

    extra, gain = full.basis.size - reduced.basis.size, max(0.0, reduced.misfit - full.misfit)
    if extra < 1 or full.covariance is None:
        return {}
    if full.by_unit:
        if reduced.by_unit is None:
            return {}
        test = full.by_unit.jackknife.test(
            full.by_unit.estimates, full.by_unit.spanned.T @ reduced.by_unit.spanned
        )
        return {f"nested_{name}": value for name, value in test.items()}
    if full.freedom is None:
        return {"nested_chi2": gain, "nested_df1": extra, "nested_p": float(special.chdtrc(extra, gain))}
    f = gain / extra / (full.misfit / full.freedom)
    p = float(special.fdtrc(extra, full.freedom, f))
    return {"nested_f": f, "nested_df1": extra, "nested_df2": full.freedom, "nested_p": p}
