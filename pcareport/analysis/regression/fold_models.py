"""Predicts rows that had no part in the preparation, the components or the coefficients of the models."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import starmap
from typing import TypeVar

import numpy as np

from pcareport.analysis.prepare.rows import Rows
from pcareport.analysis.refitting import Refitter
from pcareport.analysis.regression.design import covariate_values
from pcareport.analysis.regression.folds import FoldPlan
from pcareport.analysis.regression.held_out import Candidates, HeldOut
from pcareport.arrays import Indices, Matrix, Vector, take_rows
from pcareport.progress import Progress
from pcareport.stats.association import Grouped, members, merged_by_group
from pcareport.stats.batches import in_batches
from pcareport.stats.conventions import random_stream
from pcareport.stats.decomposition import Scatter
from pcareport.stats.estimation import estimate_at_once, from_moments
from pcareport.stats.moments import Moments, merged, weighted_deviations, without_each
from pcareport.stats.pls import pls_weights
from pcareport.stats.regression import Basis, LeastSquares, Predictor, logistic_path, logistic_predictor

T = TypeVar("T")

Split = tuple[int, ...]
"""The folds that are held out together."""

_STEP = "Cross-validating"


@dataclass(frozen=True)
class FoldModels:
    plan: FoldPlan
    candidates: Candidates
    refit: Refitter
    progress: Progress
    by_fold: Sequence[Moments] = ()
    """Of the variables, the covariates and the outcome, where the plan works from moments."""

    def judged(self, splits: Sequence[Split], judge: Callable[[HeldOut], T]) -> T:
        """The sum of what `judge`, which may run on another machine, finds in the rows of each split."""
        return self._from_moments(splits, judge) if self.plan.from_moments else self._refitted(splits, judge)

    def with_fewer_folds(self, count: int) -> "FoldModels":
        """Folds whose numbers differ by a multiple of `count` become one."""
        by_fold = [merged(self.by_fold[first::count]) for first in range(min(count, len(self.by_fold)))]
        return replace(self, plan=replace(self.plan, folds=self.plan.folds % count), by_fold=by_fold)

    def _scores(self, scatter: Scatter, joint: Callable[[], Scatter]) -> Iterator[tuple[Matrix, Indices]]:
        """Weights of scores, with the numbers of terms of the models on them, in the candidates' order."""
        candidates = self.candidates
        covariates = candidates.covariates
        terms = np.array(
            [0, *(covariates + 1 + np.arange(candidates.curve)), *[covariates] * bool(covariates)]
        )
        if candidates.are_principal:
            yield self._principal(scatter), terms
        else:  # factors differ with their count
            for count, own in enumerate(np.split(terms, np.arange(2, candidates.curve + 1)), 1):
                yield self.refit(scatter, count).directions, own
        if candidates.pls:
            weights = pls_weights(joint(), scatter.matrix.shape[1], candidates.pls)
            yield weights, covariates + 1 + np.arange(candidates.pls)

    def _principal(self, scatter: Scatter) -> Matrix:
        count = self.candidates.curve
        if not count:
            return np.zeros((scatter.matrix.shape[1], 0))
        return self.refit(scatter, count).directions

    def _from_moments(self, splits: Sequence[Split], judge: Callable[[HeldOut], T]) -> T:
        plan, by_fold, design = self.plan, self.by_fold, self.plan.design
        variables, columns = len(plan.data.variables), len(by_fold[0].mean)
        covariates, sizes = columns - variables - 1, np.bincount(plan.folds)

        def predictor(place: int, training: Moments) -> Predictor:
            self.progress(_STEP, place / len(splits))
            rows = max(2, design.rows - sizes[list(splits[place])].sum())
            estimate = from_moments(training.select(np.arange(variables)), rows, plan.estimation)
            centred = replace(training, mean=np.zeros(columns))

            def joint() -> Scatter:
                return Scatter(training.comoment).times(
                    1 / np.append(estimate.scales, np.ones(covariates + 1))
                )

            def slopes_of(weights: Matrix, terms: Indices) -> Matrix:
                to_curve = np.zeros((columns, covariates + weights.shape[1] + 1))
                to_curve[variables:-1, :covariates], to_curve[-1, -1] = np.eye(covariates), 1
                to_curve[:variables, covariates:-1] = weights / estimate.scales[:, None]
                return to_curve[:-1, :-1] @ LeastSquares.of(centred.project(to_curve)).predictor(terms).slopes

            slopes = list(starmap(slopes_of, self._scores(estimate.scatter, joint)))
            if self.candidates.with_full:
                slopes.append(LeastSquares.of(training).predictor(np.array([columns - 1])).slopes)
            whole = np.hstack(slopes)
            return Predictor(training.mean[:-1], np.full(whole.shape[1], training.mean[-1]), whole)

        others = (merged(own for fold, own in enumerate(by_fold) if fold not in split) for split in splits)
        trainings = without_each(by_fold) if len(splits[0]) == 1 else others
        predictors, levels = list(starmap(predictor, enumerate(trainings))), design.covariates

        def hold_out(rows: Rows, y: Vector, folds: Indices, places: Indices) -> T:
            terms = np.hstack([rows.values, covariate_values(levels, rows.extras)]) if levels else rows.values
            of_fold = dict(members(folds))

            def held_out(split: Split, predict: Predictor) -> HeldOut:
                own = np.concatenate([of_fold[fold] for fold in split if fold in of_fold])
                predictions = predict(take_rows(terms, own))
                return HeldOut(predictions, y[own], rows.weights[own], places[own], folds[own], split)

            present = (pair for pair in zip(splits, predictors, strict=True) if of_fold.keys() & pair[0])
            return merged(map(judge, starmap(held_out, present)))

        places = np.arange(design.rows, dtype=np.int32)
        return merged(plan.data.map(hold_out, design.positions, design.y, plan.folds, places))

    def _refitted(self, splits: Sequence[Split], judge: Callable[[HeldOut], T]) -> T:
        plan, design, screened = self.plan, self.plan.design, self.plan.data.screened
        rows = plan.data.gather(design.positions[plan.rows])
        covariates, relearns = covariate_values(design.covariates, rows.extras), screened.transform.learns
        source = (
            screened.raw(design.positions[plan.rows])[0] if relearns else self._narrowed(rows.with_gaps())
        )
        y, weights = design.y[plan.rows], design.weights[plan.rows]
        regress = partial(_regressed, y, weights, design.is_logistic)

        def hold_out(place: int) -> T:
            is_out = np.isin(plan.folds, splits[place])
            training, out = np.flatnonzero(~is_out), np.flatnonzero(is_out)
            values = screened.transform.afresh(source, weights, training) if relearns else source
            if values.shape[1] == 0:  # a filter may keep nothing of these rows, which leaves the mean
                values = np.zeros((len(values), 1))
            estimate = estimate_at_once(values[training], weights[training], plan.estimation.fit_for(values))
            filled, z = estimate.prepare(values)

            def joint() -> Scatter:
                known = np.column_stack([z[training], covariates[training], y[training]])
                deviations = weighted_deviations(known, weights[training])[1]
                is_long = known.shape[1] < 2 * self.candidates.pls
                return Scatter.of_rows(deviations) if is_long else Scatter(deviations, factored=True)

            predictions = [
                regress(np.hstack([covariates, z @ directions]), terms, training, out)
                for directions, terms in self._scores(estimate.scatter, joint)
            ]
            if self.candidates.with_full:
                full = np.hstack([filled, covariates])
                predictions.append(regress(full, np.array([full.shape[1]]), training, out))
            units = plan.units.among(out) if plan.units else None
            held_out = (y[out], weights[out], out, plan.folds[out], splits[place], units)
            return judge(HeldOut(np.hstack(predictions), *held_out))

        rng, report = random_stream(plan.data.seed, "folds"), partial(self.progress, _STEP)
        parts = in_batches(lambda own, _: merged(map(hold_out, own)), len(splits), source.size, rng, report)
        return merged(parts)

    def _narrowed(self, values: Matrix) -> Matrix:
        """Without scaling, turning the variables changes no prediction, and wide rows span few of them."""
        estimation, candidates = self.plan.estimation, self.candidates
        is_unscaled = estimation.is_plain and estimation.scale == "center"
        if (
            is_unscaled
            and candidates.are_principal
            and not candidates.with_full
            and len(values) < len(values.T)
        ):
            return np.asarray(np.linalg.qr((values - values.mean(axis=0)).T, mode="r")).T
        return values


def fold_moments(plan: FoldPlan) -> list[Moments]:
    """Each fold's moments of the variables, the covariates and the outcome, if the plan works from those."""
    if not plan.from_moments:
        return []
    design, levels = plan.design, plan.design.covariates

    def sum_up(rows: Rows, y: Vector, folds: Indices) -> Iterable[tuple[int, Moments]]:
        columns = np.column_stack([rows.values, covariate_values(levels, rows.extras), y])
        return Grouped(columns, rows.weights, folds).compact()

    return merged_by_group(plan.data.map(sum_up, design.positions, design.y, plan.folds))


def _regressed(
    y: Vector,
    weights: Vector,
    is_logistic: bool,
    terms: Matrix,
    counts: Indices,
    training: Indices,
    held_out: Indices,
) -> Matrix:
    """The predictions of the models with these counts of leading terms."""
    known, outcome, weight = terms[training], y[training], weights[training]
    if not is_logistic:
        fit = LeastSquares.of(Moments.of(np.column_stack([known, outcome]), weight))
        return fit.predictor(counts)(terms[held_out])
    basis = Basis.of(Moments.of(known, weight))
    fits = logistic_path(basis, known, outcome, weight, counts)
    # A separated fit claims certainty. Its rows support odds of at most their number to one.
    limits = np.where([fit.separated for fit in fits], np.log(len(training) + 1), np.inf)
    return np.clip(logistic_predictor(basis, fits)(terms[held_out]), -limits, limits)
