"""Which rows of a growing file have been changed or removed since the previous run."""

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from pcareport.analysis.monitoring.baseline import EarlierRows
from pcareport.analysis.monitoring.matching import Shared
from pcareport.analysis.monitoring.row_keys import label_keys
from pcareport.arrays import Indices, Mask
from pcareport.data.blocks import RowBlock
from pcareport.data.dataset import Observations
from pcareport.results import ROWS_NAMED, Notice, Results
from pcareport.stats.hashing import Hashes
from pcareport.workers.task import Task

_MOST_EXPLAINED_CELLS = 1_000_000
_COLUMNS_NAMED = 5


@dataclass(frozen=True)
class MatchedRows:
    """Positions among the earlier rows, but for `changed_now` and `is_new`."""

    changed: Indices
    changed_now: Indices
    removed: Indices
    is_new: Mask

    def oldest(self, count: int) -> Indices:
        """The removed rows that a moving window explains: the oldest of the `count` earlier ones."""
        is_newest_first = bool(self.is_new[:1].any() and not self.is_new[-1])
        from_end = (np.arange(count)[::-1] if is_newest_first else np.arange(count))[: len(self.removed)]
        return from_end[np.logical_and.accumulate(np.isin(from_end, self.removed))]


def match_rows(then: Hashes, then_labels: pd.Index, now: Hashes, now_labels: pd.Index) -> MatchedRows:
    """By label. Where labels only count the rows, a removed row renumbers the rest, and values decide."""
    old, new = then_labels.astype("str"), now_labels.astype("str")
    partners = paired(then, now)
    lost, fresh = np.flatnonzero(partners < 0), np.setdiff1d(np.arange(len(now)), partners)
    by_value = partners
    if len(lost) and len(fresh) and _are_numbers(old[lost]):
        by_value = _by_value(then - label_keys(old), now - label_keys(new), partners)
    if (by_value >= 0).sum() > (partners >= 0).sum():
        partners, lost = by_value, np.flatnonzero(by_value < 0)
        fresh = np.setdiff1d(np.arange(len(now)), partners)
        # A changed row still follows the same unchanged one.
        before_lost = pd.Series(np.where(partners < 0, np.nan, partners)).ffill().fillna(-1).to_numpy(np.intp)
        is_fresh = np.isin(np.arange(len(now)), fresh)
        before_fresh = np.maximum.accumulate(np.where(is_fresh, -1, np.arange(len(now))))
        found = paired(before_lost[lost], before_fresh[fresh])
    else:
        found = paired(np.asarray(old[lost]), np.asarray(new[fresh]))
    changed_now, is_new = fresh[found[found >= 0]], np.zeros(len(now), bool)
    is_new[np.setdiff1d(fresh, changed_now)] = True
    return MatchedRows(lost[found >= 0], changed_now, lost[found < 0], is_new)


def _are_numbers(labels: pd.Index) -> bool:
    return bool(labels.str.isdigit().all())


def paired(then: np.ndarray, now: np.ndarray) -> Indices:
    """For each earlier entry the position of an equal one, or -1. Repeats are paired in their order."""
    if (later := pd.Index(now)).is_unique and pd.Index(then).is_unique:
        return np.asarray(later.get_indexer(pd.Index(then)))
    old, new = (
        pd.MultiIndex.from_arrays([each, pd.Series(each).groupby(each).cumcount()]) for each in (then, now)
    )
    return np.asarray(new.get_indexer(old))


def _by_value(then: Hashes, now: Hashes, partners: Indices) -> Indices:
    """Pairs by values alone. The rows before the first difference stay, whichever others equal them."""
    start = int(np.argmax(partners != np.arange(len(partners))))
    rest = paired(then[start:], now[start:])
    return np.concatenate([partners[:start], np.where(rest < 0, -1, rest + start)])


def history_table(matched: MatchedRows, labels: pd.Index, cells: pd.DataFrame | None = None) -> pd.DataFrame:
    """The table `changed_rows`, under the earlier `labels`. `cells` tells how the changed ones differ."""
    table = pd.DataFrame({"change": ["changed"] * len(matched.changed) + ["removed"] * len(matched.removed)})
    table = table if cells is None else table.join(cells)
    return table.set_axis(
        labels[np.concatenate([matched.changed, matched.removed])].astype("str").rename("row")
    )


def describe_history(
    matched: MatchedRows, labels: pd.Index, dataset: Observations, rows: EarlierRows
) -> Results:
    explained = explained_rows(matched, len(dataset.variables))
    then = rows.values(matched.changed[explained]) if len(matched.changed) else None
    cells = None if then is None else changed_cells(then, values_at(dataset, matched.changed_now[explained]))
    # A supplementary column that came or went changes every key, but no cell.
    if cells is not None and cells["columns"].isna().all():
        matched, cells = replace(matched, changed=matched.changed[:0]), None
    if not len(matched.changed) + len(matched.removed):
        return Results()
    table = history_table(matched, labels, cells)
    details = {"changed": len(matched.changed), "removed": len(matched.removed), "rows": len(table)}
    reason = "both" if details["changed"] and details["removed"] else str(table["change"].iloc[0])
    if matched.is_new.any() and len(matched.oldest(len(labels))) == len(table):
        reason = "oldest"
    named = {"reason": reason, "row_labels": list(table.index[:ROWS_NAMED])}
    return Results(row_tables={"changed_rows": table}, notices=(Notice("history_changed", details | named),))


def explained_rows(matched: MatchedRows, variables: int) -> slice:
    """The changed rows whose cells are compared."""
    return slice(min(len(matched.changed), max(_MOST_EXPLAINED_CELLS // variables, 1)))


def changed_cells(then: pd.DataFrame, now: pd.DataFrame) -> pd.DataFrame:
    """For rows in the same order: the `columns` that differ, and what the first `was` and is `now`."""
    shared = Shared.of(then.columns, now.columns)
    old, new = (
        then.iloc[:, shared.then].to_numpy(object, copy=True),
        now.iloc[:, shared.now].to_numpy(object, copy=True),
    )
    old[pd.isna(old)], new[pd.isna(new)] = None, None
    names, lines = now.columns[shared.now], []
    for before, after in zip(old, new, strict=True):
        differing = np.flatnonzero(before != after)
        shown = ", ".join([*names[differing[:_COLUMNS_NAMED]], *["…"][: len(differing) > _COLUMNS_NAMED]])
        first = [_text(row[differing[0]]) if len(differing) else None for row in (before, after)]
        lines.append((shown or None, *first))
    return pd.DataFrame(lines, columns=["columns", "was", "now"], dtype="str")


def _text(cell: object) -> str | None:
    return None if cell is None else f"{cell:.15g}" if isinstance(cell, float) else str(cell)


def told_history(results: Results) -> Results:
    """What a run on the same data has found. The rows that it was compared with may be gone by now."""
    tables = {name: table for name, table in results.row_tables.items() if name == "changed_rows"}
    return Results(row_tables=tables, notices=tuple(filter(None, [results.notice("history_changed")])))


def values_at(dataset: Observations, positions: Indices) -> pd.DataFrame:
    blocks, ascending = dataset.blocks, np.sort(positions)
    own = (
        (block, ascending[slice(*np.searchsorted(ascending, [rows.start, rows.stop]))] - rows.start)
        for rows, block in blocks.tasks
    )
    parts = blocks.workers.run(Task(_rows_of, block, rows) for block, rows in own if len(rows))
    values = np.concatenate(list(parts))[np.searchsorted(ascending, positions)]
    extras = blocks.extras.iloc[positions].reset_index(drop=True)
    return pd.concat([pd.DataFrame(values, columns=list(dataset.variables)), extras], axis="columns")


def _rows_of(block: RowBlock, rows: Indices) -> np.ndarray:
    return block.values[rows]
