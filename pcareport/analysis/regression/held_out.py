"""What the predictions for held-out rows say about the models."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from pcareport.arrays import Indices, Mask, Matrix, Stack, Vector
from pcareport.stats.moments import Moments, diagonal, ratio, summed_by_field
from pcareport.stats.regression import area_under_curve, log_losses, probabilities
from pcareport.stats.units import Units

MEAN = "mean"
"""The model without any term."""


@dataclass(frozen=True)
class Candidates:
    """The models that every fold fits, whose predictions are columns in this order.

    The mean alone, each count of components, any covariates alone, each count of PLS, and the full model.
    """

    curve: int
    covariates: int
    """Their terms."""
    pls: int = 0
    with_full: bool = False
    are_principal: bool = True

    def columns(self, model: str) -> range:
        sizes = {
            MEAN: 1,
            "components": self.curve,
            "covariates": int(self.covariates > 0),
            "pls": self.pls,
            "full": int(self.with_full),
        }
        start = sum(list(sizes.values())[: list(sizes).index(model)])
        return range(start, start + sizes[model])


@dataclass(frozen=True)
class HeldOut:
    """Rows with the predictions of all candidates; log odds, if those are logistic."""

    predictions: Matrix
    y: Vector
    weights: Vector
    places: Indices
    """Among the rows that take part."""
    folds: Indices
    split: tuple[int, ...]
    """All the folds that the models were fitted without."""
    units: Units | None = None

    def losses(self, predictions: Matrix, is_logistic: bool) -> Matrix:
        return (
            log_losses(predictions, self.y[:, None]) if is_logistic else (predictions - self.y[:, None]) ** 2
        )

    def by_unit(self, values: Matrix) -> tuple[Matrix, Vector]:
        """Each unit's mean and weight, since only units err independently."""
        if self.units is None:
            return values, self.weights
        return self.units.means(values, self.weights), self.units.sums(self.weights)


@dataclass(frozen=True)
class MeanLosses:
    """The weighted means of columns of losses, with their standard errors. Parts add up."""

    sums: Stack
    """With `w` a unit's weight and `l` its loss: the sums of `w`, `w l`, `w²`, `w² l` and `w² l²`."""

    @classmethod
    def of(cls, losses: Matrix, weights: Vector) -> "MeanLosses":
        squared = weights**2
        sums = weights.sum(), weights @ losses, squared.sum(), squared @ losses, squared @ losses**2
        return cls(np.stack(np.broadcast_arrays(*sums)))

    def __add__(self, other: "MeanLosses") -> "MeanLosses":
        return MeanLosses(self.sums + other.sums)

    @property
    def means(self) -> Vector:
        return np.asarray(self.sums[1] / self.sums[0])

    @property
    def errors(self) -> Vector:
        (total, _, squared, first, second), means = self.sums, self.means
        scatter, effective = (
            np.maximum(second - 2 * means * first + means**2 * squared, 0),
            total**2 / squared,
        )
        return np.asarray(np.sqrt(ratio(scatter * effective, effective - 1)) / total)

    def fewest_near_best(self, columns: range) -> int:
        """The lowest count whose loss is within one standard error of the lowest loss."""
        means, errors = self.means[columns], self.errors[columns]
        # Counts that all fit perfectly differ by rounding alone.
        limit = means.min() + errors[means.argmin()] + 1e-12 * self.means[0]
        return int(np.argmax(means <= limit)) + 1


@dataclass(frozen=True)
class Losses:
    """Weighted sums over rows, which merge from block to block."""

    squares: Vector
    """Of the candidates, and then of the models compared."""
    losses: MeanLosses
    """The squared errors again, or the log losses of a logistic model."""
    outcome: Moments
    gaps: Moments
    """Of each pair of models' difference in loss, under squared weights."""
    gap_sizes: list[Vector]
    """The largest of each block."""
    listed: list[Matrix]
    """Of some rows, and of all if logistic: place, outcome, weight and each model's prediction."""

    def __add__(self, other: "Losses") -> "Losses":
        return summed_by_field(self, other)


@dataclass(frozen=True)
class Validation:
    curve: dict[str, Vector]
    statistics: dict[str, dict[str, float]]
    """By model."""
    beats_mean: dict[str, bool]
    differences: dict[tuple[str, str], tuple[float, float]]
    """For any two models, the first one's mean loss minus the second's, and its standard error."""
    rows: float
    """The effective number of rows, or of units."""
    pls_count: int
    """That of the model for all rows."""
    places: Indices
    shown: dict[str, Vector]
    """Of the rows at these places: the outcome, and each model's prediction."""


@dataclass(frozen=True)
class Judge:
    is_logistic: bool
    candidates: Candidates
    counts: Mapping[str, Indices]
    """For each model that is compared, its count in each fold; 1 if it has no count."""
    shown: Indices
    """The places of the rows whose predictions are kept, ascending."""

    @property
    def _pairs(self) -> list[tuple[int, int]]:
        return list(combinations(range(len(self.counts)), 2))

    def _is_shown(self, places: Stack | Indices) -> Mask:
        # `np.isin` would sort both anew for each fold of each block.
        return np.asarray(self.shown.take(self.shown.searchsorted(places), mode="clip") == places)

    def __call__(self, rows: HeldOut) -> Losses:
        (fold,), weights = rows.split, rows.weights
        own = [self.candidates.columns(model)[counts[fold] - 1] for model, counts in self.counts.items()]
        predictions = np.hstack([rows.predictions, rows.predictions[:, own]])
        losses = rows.losses(predictions, self.is_logistic)
        squares = rows.losses(probabilities(predictions), False) if self.is_logistic else losses
        of_units, unit_weights = rows.by_unit(losses)
        first, second = np.transpose(self._pairs) - len(own)
        gaps = of_units[:, first] - of_units[:, second]
        is_listed = slice(None) if self.is_logistic else self._is_shown(rows.places)
        listed = (each[is_listed] for each in (rows.places, rows.y, weights, predictions[:, -len(own) :]))
        return Losses(
            weights @ squares,
            MeanLosses.of(of_units, unit_weights),
            Moments.of(rows.y[:, None], weights),
            Moments.of(gaps, unit_weights**2),
            [np.abs(gaps).max(axis=0)],
            [np.column_stack(list(listed))],
        )

    def verdict(self, found: Losses, pls_count: int | None) -> Validation:
        """`pls_count` is None where cross-validation is to choose it."""
        total, models = float(found.outcome.weight), list(self.counts)
        squares, losses = found.squares / total, found.losses.means
        variance, listed = found.outcome.comoment.item() / total, np.vstack(found.listed)
        places, y, weights, *predicted = listed[np.argsort(listed[:, 0])].T
        statistics, beats_mean = {}, {}
        for column, (name, own) in enumerate(zip(models, predicted, strict=True), -len(models)):
            statistics[name] = {"cv_rmse": squares[column] ** 0.5}
            if variance:  # a sample may miss a very rare value
                statistics[name]["cv_r2"] = 1 - squares[column] / variance
            if self.is_logistic and variance:
                statistics[name] |= {
                    "cv_auc": area_under_curve(own, y, weights),
                    "cv_log_loss": losses[column],
                }
            if name not in (MEAN, "covariates"):
                beats_mean[name] = bool(losses[column] < losses[0] and squares[column] < variance)
        curve = {}
        for prefix, model in (("", "components"), ("pls_", "pls")):
            if columns := self.candidates.columns(model):
                curve[f"{prefix}cv_rmse"] = np.sqrt(squares[columns])
                curve |= {f"{prefix}cv_log_loss": losses[columns]} if self.is_logistic else {}
        if pls_count is None:
            pls_count = found.losses.fewest_near_best(self.candidates.columns("pls"))
        is_shown = self._is_shown(places)
        shown = {"outcome": y[is_shown]} | {
            name: probabilities(own[is_shown]) if self.is_logistic else own[is_shown]
            for name, own in zip(models, predicted, strict=True)
            if name in beats_mean
        }
        effective = total**2 / float(found.gaps.weight)
        differences = self._differences(found, effective)
        return Validation(curve, statistics, beats_mean, differences, effective, pls_count, self.shown, shown)

    def _differences(self, found: Losses, effective: float) -> dict[tuple[str, str], tuple[float, float]]:
        models, gaps, differences = list(self.counts), found.gaps, {}
        losses, sizes = found.losses.means[-len(models) :], np.max(found.gap_sizes, axis=0)
        for place, (first, second) in enumerate(self._pairs):
            mean = float(losses[first] - losses[second])
            scatter = diagonal(gaps.comoment)[place] + gaps.weight * (gaps.mean[place] - mean) ** 2
            error = float(np.sqrt(scatter * effective / (effective - 1)) / found.outcome.weight)
            # With all components kept two models are one, and differ by rounding alone.
            if sizes[place] <= 1e-7 * found.losses.means[0]:
                mean, error = 0.0, 0.0
            differences[models[first], models[second]] = mean, error
            differences[models[second], models[first]] = -mean, error
        return differences
