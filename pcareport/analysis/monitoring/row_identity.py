"""Which rows the previous run did not have."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial

import numpy as np
import pandas as pd

from pcareport.analysis.monitoring.baseline import Baseline, EarlierRows
from pcareport.analysis.monitoring.history import (
    MatchedRows,
    describe_history,
    match_rows,
    paired,
    told_history,
    values_at,
)
from pcareport.analysis.monitoring.matching import Shared
from pcareport.analysis.monitoring.row_keys import label_keys, row_keys
from pcareport.analysis.monitoring.row_summary import summary_of
from pcareport.analysis.scoring.stored_steps import passed_over
from pcareport.arrays import Mask
from pcareport.data.dataset import Observations
from pcareport.results import Notice, Results
from pcareport.spec import Spec
from pcareport.stats.hashing import Hashes

_FEWEST_MOVED = 10
_KEPT = 0.25
"""A file that still holds this share of the previous run's rows is a growing one."""
_MOSTLY_NEW = 1 - _KEPT
_ROUNDING = 1e-9
_MOST_COMPARED_CELLS = 1_000_000


@dataclass(frozen=True)
class RowIdentity:
    is_new: Mask
    results: Results = field(default_factory=Results)
    """How old rows were recognised, and which of them have changed or gone."""


def find_new_rows(spec: Spec, dataset: Observations, keys: Hashes, baseline: Baseline) -> RowIdentity:
    """Marks the new rows. Old ones are sought in several ways, since they would dilute a faulty batch."""
    previous, ddof = baseline.previous or baseline.results, spec.standardization.ddof
    if "row_keys" not in previous.row_tables:
        return _noted(np.ones(len(keys), bool), "rows_not_recognised", reason="withheld")
    stored = previous.row_tables["row_keys"]
    known = stored["key"].to_numpy(np.uint64)
    described = previous if "descriptives" in previous.tables else baseline.results
    earlier = described.tables["descriptives"]
    shared, is_new = Shared.of(earlier.index, dataset.variables), ~_among(keys, known)
    # A column that is added, or has only now begun to vary, makes no row new.
    read = Shared.of([*earlier.index, *passed_over(described)], dataset.variables)
    if read.came:
        keys = np.where(is_new, row_keys(dataset, without=set(read.came)), keys)
        is_new = ~_among(keys, known)
    if baseline.repeated:
        return RowIdentity(is_new, told_history(baseline.repeated))
    found = RowIdentity(is_new)
    if (is_old := _moved(dataset, keys, known, is_new)).any():
        found = _noted(is_new & ~is_old, "rows_recognised", reason="values", rows=int(is_old.sum()))
    rows, agreeing = baseline.earlier_rows, partial(_agreeing, dataset, earlier, shared, ddof)
    is_growing = bool((~found.is_new).sum() >= _KEPT * len(known))
    is_growing = is_growing or bool(rows and not read.went and _are_rewritten(dataset, rows, agreeing))
    if found.is_new.all() and not is_growing and 0 < len(known) <= len(keys):
        for ends in (np.arange(len(keys)), np.arange(len(keys))[::-1]):
            if agreeing(is_old := ends < len(known)) == 1:
                found = _noted(~is_old, "rows_recognised", reason="order", rows=len(known))
                return _with_edits(found, dataset, keys, known, None if read.went else rows)
    if found.is_new.all() and read.went:
        return _noted(is_new, "rows_not_recognised", reason="columns", columns=read.went)
    is_rolling = bool(spec.monitor and spec.monitor.rolling)
    has_grown = "new" in stored and stored["new"].mean() <= _MOSTLY_NEW
    # Files that each hold one batch have no history.
    return _with_history(found, dataset, keys, known, rows if is_growing or has_grown else None, is_rolling)


def _are_rewritten(dataset: Observations, rows: EarlierRows, agreeing: Callable[[Mask], float]) -> bool:
    """Whether the rows with old labels are the old ones with other values in some columns.

    Most variables are then exactly as they were, which they are not in a batch that reuses the labels.
    """
    if (labels := rows.labels()) is None:
        return False
    partners = paired(np.asarray(labels.astype("str")), np.asarray(dataset.blocks.labels.astype("str")))
    old = np.flatnonzero(partners >= 0)
    if len(old) < max(_KEPT * len(labels), _FEWEST_MOVED):
        return False
    some = old[: max(_MOST_COMPARED_CELLS // len(dataset.variables), _FEWEST_MOVED)]
    if (copy := rows.values(some)) is None:
        return agreeing(np.isin(np.arange(dataset.rows), partners)) > 0.5
    shared = Shared.of(copy.columns, dataset.variables)
    then = copy.iloc[:, shared.then].to_numpy(float)
    now = values_at(dataset, partners[some]).iloc[:, shared.now].to_numpy(float)
    varies = np.fmin.reduce(then) < np.fmax.reduce(then)
    is_same = ((then == now) | (np.isnan(then) & np.isnan(now))).all(axis=0)
    return bool(2 * (is_same & varies).sum() > varies.sum())


def _with_edits(
    found: RowIdentity, dataset: Observations, keys: Hashes, known: Hashes, rows: EarlierRows | None
) -> RowIdentity:
    """Old rows that were recognised by their variables may still have another outcome, group or weight."""
    if not rows or (labels := rows.labels()) is None:
        return found
    places = np.flatnonzero(~found.is_new)
    now = (keys - label_keys(dataset.blocks.labels))[places]
    changed = np.flatnonzero(~_among(known - label_keys(labels), now))
    matched = MatchedRows(changed, places[changed], changed[:0], found.is_new)
    return RowIdentity(found.is_new, found.results | describe_history(matched, labels, dataset, rows))


def _with_history(
    found: RowIdentity,
    dataset: Observations,
    keys: Hashes,
    known: Hashes,
    rows: EarlierRows | None,
    is_rolling: bool,
) -> RowIdentity:
    """Tells changed rows from new ones in a growing file. `known` are the previous run's keys."""
    if not rows or _among(known, keys).all() or (labels := rows.labels()) is None:
        return found
    matched = match_rows(known, labels, keys, dataset.blocks.labels)
    if is_rolling:
        matched = replace(matched, removed=np.setdiff1d(matched.removed, matched.oldest(len(known))))
    history = describe_history(matched, labels, dataset, rows)
    return RowIdentity(matched.is_new, found.results | history)


def _noted(is_new: Mask, code: str, **details: object) -> RowIdentity:
    return RowIdentity(is_new, Results(notices=(Notice(code, details),)))


def _among(keys: Hashes, others: Hashes) -> Mask:
    return pd.Index(keys).isin(others)


def _moved(dataset: Observations, keys: Hashes, known: Hashes, is_new: Mask) -> Mask:
    """The rows that were labelled by position, and have another since rows were removed, added or sorted."""
    is_lost, is_old = ~_among(known, keys), np.zeros(len(keys), bool)
    if is_lost.sum() < _FEWEST_MOVED:
        return is_old
    # A key is a sum, so without its label's part it stands for the values alone.
    then = pd.Series((known - label_keys(pd.RangeIndex(1, len(known) + 1)))[is_lost])
    now = pd.Series((keys - label_keys(dataset.blocks.labels))[is_new])
    # Common patterns of answers recur in any fresh sample, so only those that occur once are evidence.
    once, again = then.drop_duplicates(keep=False), now.drop_duplicates(keep=False)
    if once.isin(again).sum() >= max(_FEWEST_MOVED, len(once) / 2):
        is_old[is_new] = now.groupby(now).cumcount() < then.value_counts().reindex(now).to_numpy()
    return is_old


def _agreeing(dataset: Observations, earlier: pd.DataFrame, shared: Shared, ddof: int, among: Mask) -> float:
    """The share of both runs' variables whose figures in these rows are those of the previous run."""
    if (summary := summary_of(dataset, among)) is None or not len(shared.now):
        return 0
    figures = np.stack([summary.mean, summary.sd(ddof), summary.lowest, summary.highest])[:, shared.now]
    expected = earlier[["mean", "sd", "min", "max"]].to_numpy().T[:, shared.then]
    return float(np.isclose(figures, expected, rtol=1e-14, atol=_ROUNDING * expected[1]).all(axis=0).mean())
