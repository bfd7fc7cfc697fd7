"""Whether the mean of the new rows has moved, and which variables are behind that."""

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from pcareport.analysis.examine.unusual.flags import VARIABLES_NAMED
from pcareport.analysis.monitoring.usual import Allowance, Usual, effective
from pcareport.analysis.scoring.stored_model import StoredModel
from pcareport.arrays import Mask, Matrix, Vector
from pcareport.results import Notice, Results, Tables
from pcareport.results.shift_causes import with_causes
from pcareport.stats.drift import LEVEL, Errors, Shifts
from pcareport.stats.moments import ColumnSummary

LEAST_COMPONENT_SHIFT = 0.2
LEAST_VARIABLE_SHIFT = LEAST_JOINT_SHIFT = 0.3
_FEWEST_FOR_RESIDUALS = 10
_LEAST_RESIDUAL = 0.01
"""Of a variable's spread. Less is rounding."""
_LEVEL_OF_RESIDUALS = LEVEL / 4
_WORTH_NAMING = 0.5  # of the largest contribution


@dataclass(frozen=True)
class ShiftFindings:
    results: Results
    tolerated: Vector
    """The part of the new rows' mean, as a row of `Z`, that batches usually show or that does not matter."""
    between: float
    """The variance between batches, as a share of a typical variable's."""


def watched_columns(model: StoredModel, z: Matrix) -> Matrix:
    """What is tested: `z`, what the components leave of it, the scores, and the axes with variance 1."""
    subspace = model.subspace
    coordinates = z @ subspace.vectors
    scores = z @ model.score_weights.to_numpy(float)
    return np.hstack(
        [z, subspace.residuals(z, coordinates), scores, coordinates / np.sqrt(subspace.eigenvalues)]
    )


def judge_shift(
    model: StoredModel,
    usual: Usual,
    summary: ColumnSummary,
    rows: tuple[int, float],
    names: pd.Index,
    present: Mask,
) -> ShiftFindings:
    """`summary` is of the new rows' `watched_columns`, and `rows` has their number and Kish's."""
    weights, units = model.score_weights, _units(model)
    count, kept = weights.shape
    figures = np.vstack([summary.mean, summary.sd(0), watched_columns(model, usual.means)]) / units
    of_variables, of_residuals, of_scores, of_axes = np.split(figures, np.cumsum([count, count, kept]), 1)
    least = usual.smallest_change or LEAST_VARIABLE_SHIFT

    chance = usual.chance("variable", of_variables[1], of_variables[2:], rows)
    variables = _among(chance.errors, present).shifts(of_variables[0, present], least)
    columns = {"shift": variables.sizes, "shift_p": variables.p, "shifted": variables.counts}
    by_variable = pd.DataFrame(columns, names[present]).assign(margin=variables.margins)
    blamed = list(by_variable["shift"][variables.counts].abs().nlargest(count).index)

    off_model = usual.chance("residual", of_residuals[1], of_residuals[2:], rows)
    if kept and rows[0] >= _FEWEST_FOR_RESIDUALS and (chance.extra.any() or off_model.extra.any()):
        # As in a regression, the baseline's loadings err the more, the farther the process has wandered.
        leverage = np.square(of_axes[0]).sum() / usual.worth(usual.then, 2, "residual")
        margins = _residual_margins(of_residuals[0], off_model, leverage)
        sizes, margins = (np.array([of_residuals[0], margins]) * units[count : 2 * count] / units[:count])[
            :, present
        ]
        margins = np.maximum(margins, least)
        by_variable = by_variable.assign(alone=sizes, alone_margin=margins, apart=np.abs(sizes) > margins)
        if (apart := by_variable["apart"].to_numpy()).any():
            blamed = list(dict.fromkeys([*_likeliest(model, by_variable, present, apart), *blamed]))

    results = Results({"variable_drift": by_variable})
    if kept:
        of_components = usual.chance("component", of_scores[1], of_scores[2:], rows)
        components = of_components.errors.shifts(of_scores[0], usual.smallest_change or LEAST_COMPONENT_SHIFT)
        parts = pd.DataFrame(weights.to_numpy() * summary.mean[:count, None], names, weights.columns)
        parts = parts.div(units[2 * count : 2 * count + kept], axis="columns")
        # A shift can be spread over several components, and clear in none of them.
        plain = Errors.of(of_axes[1], (effective(usual.then), rows[1]))
        joint = Errors(plain.variances + of_components.extra.max(), of_components.errors.freedom)
        distance, p = float(np.linalg.norm(of_axes[0])), joint.joint_p(of_axes[0])
        tables = {"component_shift": _table(components, weights.columns), "shift_contributions": parts}
        results |= Results(tables, values={"shift_distance": distance, "shift_p": p})
        is_joint = p < of_components.errors.level and distance >= (usual.smallest_change or LEAST_JOINT_SHIFT)
        if not blamed and (components.counts.any() or is_joint):
            blamed = leading((parts * components.sizes).sum(axis=1))
    alert = (with_causes(Notice("alert", {"reason": "shift", "columns": blamed}), results),) if blamed else ()
    reach = np.maximum(3 * np.sqrt(chance.extra), usual.smallest_change or 0)
    tolerated = np.clip(of_variables[0], -reach, reach) * units[:count]
    return ShiftFindings(results | Results(notices=alert), tolerated, float(chance.between.mean()))


def _among(errors: Errors, columns: Mask) -> Errors:
    return replace(errors, variances=errors.variances[columns], freedom=errors.freedom[columns])


def _residual_margins(sizes: Vector, chance: Allowance, leverage: float) -> Vector:
    """A process that wanders takes its sensors along, so one that fails stands out against the others.

    The baseline shows a drift. A step shows sooner against all batches so far, whose mean is better known.
    """
    drift, step = (
        Errors(errors.variances + leverage, errors.freedom, _LEVEL_OF_RESIDUALS).shifts(sizes, 0).margins
        for errors in (chance.errors, chance.from_level)
    )
    return np.minimum(drift, step + np.sign(sizes) * chance.level)


def leading(contributions: pd.Series) -> list[str]:
    largest = contributions.nlargest(VARIABLES_NAMED)
    return list(largest.index[largest >= _WORTH_NAMING * largest.max()])


def _likeliest(model: StoredModel, table: pd.DataFrame, present: Mask, counts: Mask) -> list[str]:
    """One faulty variable also displaces its neighbours' residuals, so its part is taken out first."""
    vectors, sd = model.subspace.vectors[present], model.results.tables["model"]["sd"].to_numpy()[present]
    left, free = (
        table["alone"].to_numpy() * sd,
        np.maximum(1 - np.square(vectors).sum(axis=1), _LEAST_RESIDUAL),
    )
    found = [int(np.argmax(np.where(counts, left**2 / free, -1)))]
    while len(found) < VARIABLES_NAMED:
        step = left[found[-1]] / free[found[-1]]
        left = left + step * (vectors @ vectors[found[-1]])
        left[found] = 0
        if not (beyond := counts & (np.abs(left) > table["alone_margin"].to_numpy() * sd)).any():
            break
        found.append(int(np.argmax(np.where(beyond, left**2 / free, -1))))
    return list(table.index[found])


def _units(model: StoredModel) -> Vector:
    """The baseline's standard deviation of each of the `watched_columns`."""
    tables, subspace = model.results.tables, model.subspace
    sd, kept = tables["model"]["sd"].to_numpy(), len(subspace.eigenvalues)
    spreads = np.ravel(tables.get("score_spreads", np.ones(kept)))
    # Factor scores are shrunk, but the principal axes beside them are not.
    of_axis = spreads.max(initial=0) if Tables.score_determinacy not in tables else 1.0
    left = np.maximum(sd**2 - np.square(subspace.vectors) @ subspace.eigenvalues, (_LEAST_RESIDUAL * sd) ** 2)
    return np.concatenate([sd, np.sqrt(left), spreads, np.full(kept, of_axis)])


def _table(shifts: Shifts, names: pd.Index) -> pd.DataFrame:
    columns = {"shift": shifts.sizes, "p": shifts.p, "margin": shifts.margins, "shifted": shifts.counts}
    return pd.DataFrame(columns, names)
