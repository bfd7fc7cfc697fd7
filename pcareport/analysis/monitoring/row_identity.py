"""Which rows the previous run did not have."""

from dataclasses import dataclass, field, replace

import numpy as np
import pandas as pd

from pcareport.analysis.monitoring.baseline import Baseline, EarlierRows
from pcareport.analysis.monitoring.history import describe_history, match_rows, told_history
from pcareport.analysis.monitoring.matching import Shared
from pcareport.analysis.monitoring.row_keys import label_keys, row_keys
from pcareport.analysis.monitoring.row_summary import summary_of
from pcareport.analysis.scoring.stored_steps import passed_over
from pcareport.arrays import Mask
from pcareport.data.dataset import Observations
from pcareport.results import Notice, Results
from pcareport.spec import Spec
from pcareport.stats.hashing import Hashes
from pcareport.stats.moments import ColumnSummary

_FEWEST_MOVED = 10
_KEPT = 0.25
"""A file that still holds this share of the previous run's rows is a growing one."""
_MOSTLY_NEW = 1 - _KEPT
_ROUNDING = 1e-9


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
    if found.is_new.all() and 0 < len(known) <= len(keys):
        for ends in (np.arange(len(keys)), np.arange(len(keys))[::-1]):
            if _agree(summary_of(dataset, is_old := ends < len(known)), earlier, shared, ddof):
                return _noted(~is_old, "rows_recognised", reason="order", rows=len(known))
    if found.is_new.all() and read.went:
        return _noted(is_new, "rows_not_recognised", reason="columns", columns=read.went)
    is_rolling = bool(spec.monitor and spec.monitor.rolling)
    return _with_history(found, dataset, keys, stored, baseline.earlier_rows, is_rolling)


def _with_history(
    found: RowIdentity,
    dataset: Observations,
    keys: Hashes,
    stored: pd.DataFrame,
    rows: EarlierRows | None,
    is_rolling: bool,
) -> RowIdentity:
    """Tells changed rows from new ones in a growing file. `stored` are the previous run's keys."""
    known = stored["key"].to_numpy(np.uint64)
    is_lost = ~_among(known, keys)
    has_grown = "new" in stored and stored["new"].mean() <= _MOSTLY_NEW
    # Files that each hold one batch have no history, and the labels of their rows need not be read.
    if not (rows and is_lost.any() and (has_grown or (~found.is_new).sum() >= _KEPT * len(known))):
        return found
    if (labels := rows.labels()) is None:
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


def _agree(summary: ColumnSummary | None, earlier: pd.DataFrame, shared: Shared, ddof: int) -> bool:
    """Whether these are the previous run's rows, by the figures of all variables that both runs have."""
    if summary is None or not len(shared.now):
        return False
    figures = np.stack([summary.mean, summary.sd(ddof), summary.lowest, summary.highest])[:, shared.now]
    expected = earlier[["mean", "sd", "min", "max"]].to_numpy().T[:, shared.then]
    return np.allclose(figures, expected, rtol=1e-14, atol=_ROUNDING * expected[1])
