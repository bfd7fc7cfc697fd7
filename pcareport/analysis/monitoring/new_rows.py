"""The rows that the previous run did not have, seen through the baseline's model."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np
import pandas as pd

from pcareport.analysis.examine.unusual.flags import row_shares
from pcareport.analysis.monitoring.baseline import without_drift
from pcareport.analysis.monitoring.gaps import gap_alerts
from pcareport.analysis.monitoring.matching import Shared
from pcareport.analysis.monitoring.prediction import Forecast
from pcareport.analysis.monitoring.shift import judge_shift, leading, watched_columns
from pcareport.analysis.monitoring.usual import Usual, effective
from pcareport.analysis.scoring.stored_model import StoredModel
from pcareport.arrays import Indices, Mask, Matrix, Vector, take_rows
from pcareport.data.blocks import RowBlock
from pcareport.data.dataset import Observations
from pcareport.results import Notice, Results
from pcareport.stats.control import t2_limit
from pcareport.stats.drift import LEVEL, share_p
from pcareport.stats.moments import ColumnSummary, effective_rows, merged, ratio
from pcareport.workers.task import Task

LEAST_EXCESS_SHARE = 0.02
LEAST_SHARE_FACTOR = 2
LEAST_FAR_SHARE = 0.005
FAR = 1.5
MOST_LISTED_ROWS = 10_000
_WIDEST_LIMITS = 4


@dataclass(frozen=True)
class Followed:
    results: Results
    """With `variable_drift` for the baseline's variables, and the alerts that concern rows."""
    figures: dict[str, float] = field(default_factory=dict)
    """The batch's line in `batches`."""
    means: "pd.Series[float] | None" = None
    between: float = 0.0
    """The usual variance between batches, as a share of a typical variable's."""


@dataclass(frozen=True)
class _Scores:
    """The scores of those new rows of one block that can be scored."""

    table: pd.DataFrame
    listed: pd.DataFrame
    weights: Vector
    summary: ColumnSummary
    """Of the `watched_columns`."""
    blame: Vector
    contributions: Matrix
    """Each variable's part of the sums of T² and of Q."""
    predictions: dict[str, Matrix]


@dataclass(frozen=True)
class _Follower:
    model: StoredModel
    shared: Shared
    names: pd.Index
    """The model's variables as the data spells them now."""
    forecast: Forecast

    def follow(self, block: RowBlock, is_new: Mask) -> tuple[Indices, pd.Index, _Scores | None]:
        """Of one block's new rows: each variable's gaps, the labels of those without scores, the scores."""
        weights, rows = block.weights(self.forecast.roles.weights), np.flatnonzero(is_new)
        raw = take_rows(block.values[:, self.shared.now], rows)
        gaps, has_weight = np.isnan(raw).sum(axis=0), weights[rows] > 0
        rows = rows[has_weight]
        scored = self.model.score(take_rows(raw, np.flatnonzero(has_weight)), self.shared.then)
        unscored = block.labels[rows[~scored.usable]]
        if not len(used := rows[scored.usable]):
            return gaps, unscored, None
        table = self.model.table(scored, block.labels[rows])
        summary = ColumnSummary.of(watched_columns(self.model, scored.z), weights[used])
        parts = self.model.subspace.contributions(scored.z)
        flagged = [np.maximum(part[scored.flagged], 0) for part in parts]
        listed, blame = self._flagged(table[scored.flagged], scored.z[scored.flagged], flagged)
        predictions = self.forecast.predictions(scored, block.extras.iloc[used], weights[used])
        sums = np.array([part.sum(axis=0) for part in parts])
        return gaps, unscored, _Scores(table, listed, weights[used], summary, blame, sums, predictions)

    def excess(self, block: RowBlock, is_new: Mask, centre: Vector) -> Vector:
        """How many times its limit each row lies from another centre."""
        rows = np.flatnonzero(is_new & (block.weights(self.forecast.roles.weights) > 0))
        z = self.model.score(take_rows(block.values[:, self.shared.now], rows), self.shared.then).z
        return np.asarray(
            (np.column_stack(self.model.subspace.distances(z - centre)) / self.model.limits).max(1)
        )

    def _flagged(self, flagged: pd.DataFrame, z: Matrix, parts: list[Matrix]) -> tuple[pd.DataFrame, Vector]:
        """The worst of these rows, and each variable's part in the flags of all."""
        excess = flagged[["t2", "q"]].to_numpy() / self.model.limits
        blame = merged(row_shares(part) * (excess[:, [at]] > 1) for at, part in enumerate(parts))
        worst, spreads = blame.argmax(axis=1), self.model.results.tables["model"]["sd"].to_numpy()
        standard = z[np.arange(len(z)), worst] / spreads[worst]
        listed = flagged[["t2", "q"]].assign(
            excess=excess.max(axis=1), variable=self.names[worst], z=standard
        )
        return listed.nlargest(MOST_LISTED_ROWS, "excess"), row_shares(blame).sum(axis=0)


def follow_new_rows(model: StoredModel, dataset: Observations, is_new: Mask, usual: Usual) -> Followed:
    # Every task takes the model along, so the baseline's rows stay behind.
    widened = _widened_limits(usual)
    values = {**model.results.values, **{f"{name}_new_limit": limit for name, limit in widened.items()}}
    model = replace(model, results=replace(model.results, row_tables={}, long_tables={}, values=values))
    shared, blocks = Shared.of(model.inputs, dataset.variables), dataset.blocks
    spelling = pd.Series(np.array(dataset.variables, object)[shared.now], model.inputs[shared.then])
    names = pd.Index([spelling.get(name, name) for name in model.variables])
    forecast = Forecast(model, dataset.roles, complete=not shared.went)
    follower = _Follower(model, shared, names, forecast)
    new = [(block, is_new[rows]) for rows, block in blocks.tasks if is_new[rows].any()]
    found = list(blocks.workers.run(Task(follower.follow, *each) for each in new))
    gaps, parts = sum(own for own, *_ in found), [scores for *_, scores in found if scores]

    read, count = int(is_new.sum()), sum(len(part.table) for part in parts)
    variables = pd.DataFrame({"missing_new": gaps / read} if read else {}, pd.Index(spelling))
    results = Results(values={"new_rows": count, "new_rows_read": read})
    unscored = blocks.labels[:0].append([labels for _, labels, _ in found])
    unusable = gap_alerts(model.results, pd.Series(gaps, variables.index), read, count, unscored)
    if not count:
        return Followed(results | unusable | Results({"variable_drift": variables}))

    summary, weights = (
        merged(part.summary for part in parts),
        np.concatenate([part.weights for part in parts]),
    )
    present = model.variables.isin(spelling.index)
    shift = judge_shift(model, usual, summary, (count, effective_rows(weights)), names, present)
    table = pd.concat(part.table for part in parts)
    excess = (table[["t2", "q"]].to_numpy() / model.limits).max(axis=1)
    p, far, is_alert = _too_many(excess, usual)
    if is_alert and shift.tolerated.any():
        tasks = (Task(follower.excess, *each, shift.tolerated) for each in new)
        is_alert = _too_many(np.concatenate(list(blocks.workers.run(tasks))), usual)[2]
    outliers = _outliers(follower, parts, table, is_alert)
    variables = variables.join([part.tables["variable_drift"] for part in (shift.results, outliers)])
    results |= without_drift(shift.results) | without_drift(outliers)
    results |= forecast.results([part.predictions for part in parts], usual)
    more = {"new_flagged_p": p, "new_far_rows": far, **_allowances(usual, count, shift.between, widened)}
    results |= unusable | Results({"variable_drift": variables}, values=more)
    scaling = model.results.tables["model"]
    means = (scaling["centre"] + scaling["scale"] * summary.mean[: len(names)]).where(present)
    return Followed(results, _figures(results), means, shift.between)


def _widened_limits(usual: Usual) -> dict[str, float]:
    """The baseline's limits hold for independent rows or units. Rows with memory tell less than that."""
    then, limits = usual.then, {}
    kept = max(then.values["components"], 1)
    for name, worth in (("t2", usual.worth(then, 2)), ("q", usual.worth(then, 2, "residual"))):
        if f"{name}_new_limit" in then.values and worth < effective(then):
            own, plain = then.values[f"{name}_new_limit"], t2_limit(effective(then), kept)
            factor = min(t2_limit(worth, kept) / plain, _WIDEST_LIMITS)
            # The stored limit of T² already allows for units, which must not count twice.
            limits[name] = max(own, plain * factor) if name == "t2" else own * factor
    return limits


def _allowances(usual: Usual, count: int, between: float, widened: dict[str, float]) -> dict[str, float]:
    """What the report says of the allowance for dependence, if any was made."""
    values = {f"{name}_widened_limit": limit for name, limit in widened.items()}
    if (inflation := usual.inflation(count, usual.unit_size, 1)) > 1:
        values["new_rows_worth"] = count / inflation
    return values | ({"batch_sd": between**0.5} if between else {})


def _figures(results: Results) -> dict[str, float]:
    figures = {"flagged": results.values["new_flagged_rows"] / results.values["new_rows"]}
    for name, row in results.tables.get("component_shift", pd.DataFrame()).iterrows():
        figures |= {f"{name}": row["shift"], f"{name}_margin": row["margin"]}
    return figures


def _too_many(excess: Vector, usual: Usual) -> tuple[float, int, bool]:
    """Fisher's p for the rows beyond a limit, how many are far out, and whether either is an alert."""
    values, count = usual.then.values, len(excess)
    flagged, held_out = int((~(excess <= 1)).sum()), values["held_out_rows"]
    expected = values["held_out_flagged"] / held_out
    # Rows with memory pass a limit in runs, each of which is one event.
    then, now = effective(usual.then) / usual.worth(usual.then, 2), usual.inflation(count, usual.unit_size, 2)
    p = share_p(_deflated(values["held_out_flagged"], held_out, then), _deflated(flagged, count, now))
    is_alert = p < LEVEL and flagged / count >= max(
        expected + LEAST_EXCESS_SHARE, expected * LEAST_SHARE_FACTOR
    )
    # A few rows that are far worse than any in the baseline would be lost among its ordinary flags.
    bar = FAR * max(values["held_out_farthest"], 1)
    far, farther = int((excess > bar).sum()), int((excess > bar * then**0.5).sum())
    is_alert |= farther / count >= LEAST_FAR_SHARE and share_p((0, held_out), (farther, count)) < LEVEL
    return p, far, is_alert


def _deflated(count: int, total: int, inflation: float) -> tuple[int, int]:
    return round(count / inflation), max(round(total / inflation), 1)


def _outliers(follower: _Follower, scores: Sequence[_Scores], table: pd.DataFrame, is_alert: bool) -> Results:
    values, flagged = follower.model.results.values, int(table["flagged"].sum())
    sums = merged(part.contributions for part in scores)
    t2, q = ratio(sums, np.broadcast_to(sums.sum(axis=1, keepdims=True), sums.shape))
    blame = merged(part.blame for part in scores) / max(flagged, 1)
    by_variable = pd.DataFrame({"blame": blame, "t2_share": t2, "q_share": q}, follower.names)
    listed = (
        pd.concat(part.listed for part in scores).nlargest(MOST_LISTED_ROWS, "excess").drop(columns="excess")
    )
    details = {"reason": "outliers", "flagged": flagged, "rows": len(table)}
    details["expected"] = values["held_out_flagged"] / values["held_out_rows"]
    return Results(
        {"variable_drift": by_variable},
        {"new_scores": table} | ({"new_unusual_rows": listed} if flagged else {}),
        {"new_flagged_rows": flagged},
        (Notice("alert", details | {"columns": leading(by_variable["blame"])}),) if is_alert else (),
    )
