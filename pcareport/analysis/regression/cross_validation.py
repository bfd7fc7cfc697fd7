"""How well the models predict held-out rows, and how many components that takes."""

from dataclasses import replace
from functools import partial
from itertools import combinations
from math import comb

import numpy as np

from pcareport.analysis.components import Components
from pcareport.analysis.prepare.rows import MOST_MAPPED_ROWS, sample_positions
from pcareport.analysis.prepare.standardized import Standardized
from pcareport.analysis.refitting import Refitter
from pcareport.analysis.regression.design import design_of
from pcareport.analysis.regression.fold_models import FoldModels, fold_moments
from pcareport.analysis.regression.folds import FoldPlan, plan_folds
from pcareport.analysis.regression.held_out import MEAN, Candidates, HeldOut, Judge, MeanLosses, Validation
from pcareport.arrays import Indices, Stack
from pcareport.errors import refuse
from pcareport.progress import Progress
from pcareport.spec.analysis import RegressionSpec
from pcareport.stats import costs
from pcareport.stats.factors import most_factors

CURVE_LENGTH = 20
MOST_CHOSEN = 30
"""Components leave the outcome aside, so they may need more than PLS does."""
_FURTHER_FACTORS = 3
_MOST_INNER_FOLDS, _FEWER_INNER_FOLDS = 10, 5
_SECONDS_FOR_PAIRS = 5
_FEWEST_TRAINING_ROWS = 2


def best_count(
    spec: RegressionSpec, data: Standardized, rank: int, refit: Refitter, progress: Progress
) -> int:
    """The fewest principal components within one standard error of the lowest cross-validated error."""
    design, _ = design_of(data.screened)
    if design.obstacle:
        found = "is constant" if design.obstacle == "constant" else "has too few rows or units"
        message = f"cv needs a regression, but that of '{design.outcome}' {found}. Choose another rule."
        raise refuse(message, key=("components", "keep"))
    plan = plan_folds(data, design, spec.folds)
    candidates = Candidates(min(rank, data.rows - 1, MOST_CHOSEN), len(design.covariate_terms))
    models = FoldModels(plan, candidates, refit, progress, fold_moments(plan))
    losses = models.judged([(fold,) for fold in range(plan.count)], partial(_mean_losses, design.is_logistic))
    return losses.fewest_near_best(candidates.columns("components"))


def candidates_for(
    plan: FoldPlan, spec: RegressionSpec, components: Components, is_chosen: bool
) -> Candidates:
    """`is_chosen` says that `best_count` gave the number of components."""
    data, most = plan.data, min(components.rank, plan.data.rows - 1)
    if components.are_principal:
        curve = min(most, MOST_CHOSEN if is_chosen else max(CURVE_LENGTH, components.count))
    else:
        curve = min(most_factors(len(data.variables)), most, components.count + _FURTHER_FACTORS)
    most = min(most, plan.design.rows - 2)
    if (spec.pls_count or 0) > most:
        found = f"{plan.design.rows:,} rows of these {len(data.variables):,} variables give at most {most}"
        message = f"{spec.pls_count} components are too many: {found}. Ask for fewer, or write 'pls: true'."
        raise refuse(message, key=("regression", "pls"))
    pls = min(most, max(CURVE_LENGTH, spec.pls_count or 0)) if spec.pls else 0
    return Candidates(curve, len(plan.design.covariate_terms), pls, are_principal=components.are_principal)


def validate(models: FoldModels, counts: dict[str, int | None]) -> Validation:
    """`counts` are those of the components and of any PLS; None for one that cross-validation chooses."""
    plan, candidates = models.plan, models.candidates
    fixed = {MEAN: 1, **counts} | {name: 1 for name in ("covariates", "full") if candidates.columns(name)}
    by_fold = {name: np.full(plan.count, count) for name, count in fixed.items() if count}
    if chosen := [name for name, count in counts.items() if count is None]:
        by_fold |= _chosen_without_each_fold(models, chosen)
    shown = sample_positions(len(plan.folds), MOST_MAPPED_ROWS, plan.data.seed)
    judge = Judge(plan.design.is_logistic, candidates, by_fold, shown)
    found = models.judged([(fold,) for fold in range(plan.count)], judge)
    return judge.verdict(found, counts.get("pls", 0))


def _chosen_without_each_fold(models: FoldModels, names: list[str]) -> dict[str, Indices]:
    """Nested cross-validation: the count that predicts a fold is chosen among the other folds alone.

    The folds may be pooled for this. Each pair is held out once, and either then judges for the other.
    """
    plan, candidates = models.plan, models.candidates
    count = _inner_folds(plan, finds_components="components" in names)
    if np.sort(np.bincount(plan.folds % count))[:-2].sum() < _FEWEST_TRAINING_ROWS:
        message = f"{len(plan.folds)} rows in {count} folds are too few to choose a count within the folds."
        raise refuse(f"{message} Write 'folds: loo', or give the count.", key=("regression", "folds"))
    needed = replace(
        candidates,
        curve=candidates.curve * ("components" in names),
        pls=candidates.pls * ("pls" in names),
        with_full=False,
        are_principal=True,
    )
    inner = replace(models, candidates=needed).with_fewer_folds(count)
    judge = partial(_losses_for_partner, plan.design.is_logistic, count)
    losses = list(map(MeanLosses, inner.judged(list(combinations(range(count), 2)), judge)))
    return {
        name: np.resize([own.fewest_near_best(needed.columns(name)) for own in losses], plan.count)
        for name in names
    }


def _inner_folds(plan: FoldPlan, *, finds_components: bool) -> int:
    """Half as many have under a quarter of the pairs, each of which needs components of its own."""
    rows, variables = len(plan.folds), len(plan.data.variables)
    cost = costs.eigenvalues(min(rows, variables)) + (0 if plan.from_moments else costs.gram(rows, variables))
    is_costly = finds_components and comb(_MOST_INNER_FOLDS, 2) * cost > _SECONDS_FOR_PAIRS
    return min(plan.count, _FEWER_INNER_FOLDS if is_costly else _MOST_INNER_FOLDS)


def _mean_losses(is_logistic: bool, rows: HeldOut) -> MeanLosses:
    return MeanLosses.of(*rows.by_unit(rows.losses(rows.predictions, is_logistic)))


def _losses_for_partner(is_logistic: bool, count: int, rows: HeldOut) -> Stack:
    """For each fold, the sums of the losses in the fold that is held out with it."""
    losses, weights = rows.by_unit(rows.losses(rows.predictions, is_logistic))
    folds = rows.folds[rows.units.first_rows] if rows.units else rows.folds
    found = {fold: MeanLosses.of(losses, weights * (folds != fold)).sums for fold in rows.split}
    return np.stack([found.get(fold, np.zeros_like(found[rows.split[0]])) for fold in range(count)])
