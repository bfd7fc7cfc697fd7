"""The first pass: which rows can be used, and what the data looks like before anything is done to it."""

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from pcareport.analysis.monitoring.row_summary import summary_of
from pcareport.analysis.prepare.learning import Learner, filter_notices, settle_gaps
from pcareport.analysis.prepare.screened import Screened
from pcareport.arrays import Indices, Mask, Matrix, Vector
from pcareport.data.blocks import RowBlock
from pcareport.data.dataset import Observations
from pcareport.errors import refuse
from pcareport.results import ROWS_NAMED, Notice, Results
from pcareport.spec import Spec
from pcareport.stats.moments import ColumnSummary, merged, summed_by_field
from pcareport.stats.ranks import FEWEST_AVERAGED
from pcareport.stats.steps import chain_of

FEWEST_ROWS = 3
_MAGNITUDES = (1e-60, 1e60)
"""Between these, fourth powers neither overflow nor vanish."""
_CAUSES = {"weight": "have no weight", "missing": "have no values", "zero": "hold only zeros"}
_USED, _WEIGHT, _MISSING, _ZERO = range(-1, len(_CAUSES))


@dataclass(frozen=True)
class _Tally:
    """What the first pass finds in some rows."""

    causes: list[Indices]
    """For each row its place in `_CAUSES`, or `_USED`."""
    incomplete: list[Mask]
    summaries: list[ColumnSummary]
    """One, unless no row has a weight."""
    gaps_dropped: Indices

    def __add__(self, other: "_Tally") -> "_Tally":
        whole = summed_by_field(self, other)
        return replace(whole, summaries=[merged(whole.summaries)] if whole.summaries else [])


@np.errstate(over="ignore", invalid="ignore")  # such magnitudes are refused at the end
def _tally(block: RowBlock, column: str | None, listwise: bool, may_lack: Mask) -> _Tally:
    weights, values = block.weights(column), block.values
    weighted, incomplete = weights > 0, np.zeros(len(values), bool)
    causes, gaps_dropped = (
        np.where(weighted, _USED, _WEIGHT).astype(np.int8),
        np.zeros(len(may_lack), np.intp),
    )
    if not weighted.any():
        return _Tally([causes], [incomplete], [], gaps_dropped)
    rows = slice(None) if weighted.all() else weighted
    summary = ColumnSummary.of(values[rows], weights[rows])
    if summary.count.min() < weighted.sum():
        gaps = np.isnan(values)
        incomplete, counted = np.asarray(gaps.any(axis=1)), gaps & ~may_lack
        lost = weighted & (counted.any(axis=1) if listwise else (gaps | may_lack).all(axis=1))
        causes[lost], gaps_dropped = _MISSING, counted[lost].sum(axis=0)
    return _Tally([causes], [incomplete], [summary], gaps_dropped)


def screen(spec: Spec, dataset: Observations, amounts_for: str | None = None) -> tuple[Screened, Results]:
    """`amounts_for` names a measure that takes neither negative values nor rows of zeros."""
    listwise = spec.dataset.missing in (None, "listwise")
    chain, may_lack = settle_gaps(chain_of(spec.standardization.steps), dataset, listwise=listwise)
    with np.errstate(over="ignore", invalid="ignore"):
        tally = merged(dataset.blocks.map(_tally, dataset.roles.weights, listwise, may_lack))
    causes, at_fault = np.concatenate(tally.causes), _columns_at_fault(dataset, tally)
    if spec.is_constrained:
        lacking = dataset.blocks.extras[dataset.roles.design.columns].isna()
        at_fault |= {str(name): int(count) for name, count in lacking[causes == _USED].sum().items() if count}
        causes[lacking.any(axis=1).to_numpy() & (causes == _USED)] = _MISSING

    def without_zeros(rows: Indices) -> Screened:
        causes[rows] = _ZERO
        _check_enough_rows(spec, causes, at_fault)
        return Screened.of(dataset, causes == _USED)

    _check_enough_rows(spec, causes, at_fault)
    (summary,), numeric = tally.summaries, dataset.blocks.extras.select_dtypes("number")[causes == _USED]
    _check_magnitudes(np.fmax(-summary.lowest, summary.highest), dataset.variables)
    _check_magnitudes(np.asarray(np.fmax(-numeric.min(), numeric.max()), float), tuple(numeric.columns))
    learner = Learner(Screened.of(dataset, causes == _USED), np.concatenate(tally.incomplete), without_zeros)
    screened = learner.learn(chain, amounts_for)
    gaps, incomplete = (
        _count_gaps(screened) if learner.has_gaps else (np.zeros(len(screened.kept), np.intp), 0)
    )
    met_gaps = bool(incomplete or (causes == _MISSING).any())
    screened = replace(screened, may_lack=may_lack, gaps=gaps, incomplete_rows=incomplete, met_gaps=met_gaps)
    descriptives = _descriptives(summary, int((causes != _WEIGHT).sum()), spec, dataset)
    hidden = () if spec.output.keep_data else _hide_few_dropped(descriptives, spec, dataset, causes)
    results = Results(
        {"descriptives": descriptives.iloc[screened.kept]}, values={"rows_read": dataset.rows}, notices=hidden
    )
    return screened, results | Results(notices=filter_notices(screened)) | _dropped(dataset, causes, at_fault)


def _count_gaps(screened: Screened) -> tuple[Indices, int]:
    """Counts the gaps of each variable that remains, and the rows that have any."""
    kept = screened.kept

    def count(values: Matrix, _: Vector) -> Indices:
        gaps = np.isnan(values)[:, kept]
        return np.append(gaps.sum(axis=0), gaps.any(axis=1).sum())

    counts = merged(screened.map(count))
    return counts[:-1], int(counts[-1])


def _columns_at_fault(dataset: Observations, tally: _Tally) -> dict[str, int]:
    gaps = tally.gaps_dropped
    return {dataset.variables[at]: int(gaps[at]) for at in np.argsort(-gaps, kind="stable") if gaps[at]}


def _check_enough_rows(spec: Spec, causes: Indices, at_fault: dict[str, int]) -> None:
    rows, *dropped = np.bincount(causes - _USED, minlength=len(_CAUSES) + 1).tolist()
    read, lost = len(causes), dropped[_MISSING]
    listwise = spec.dataset.missing in (None, "listwise")
    if listwise and lost and (rows < FEWEST_ROWS or (spec.dataset.missing is None and lost > read / 2)):
        worst = ", ".join(f"'{name}' ({count:,})" for name, count in list(at_fault.items())[:8])
        options = "pairwise, mean or iterative" + (
            ", or to listwise to accept the loss" * (rows >= FEWEST_ROWS)
        )
        raise refuse(
            f"{lost:,} of {read:,} rows have missing values and would be left out. The most are missing in "
            f"{worst}. List such columns under dataset.exclude, drop them with the transform's step "
            f"max_missing, or set dataset.missing to {options}.",
            key=("dataset", "missing"),
        )
    if rows < FEWEST_ROWS:
        why = "".join(
            f" {count:,} {cause}." for count, cause in zip(dropped, _CAUSES.values(), strict=True) if count
        )
        raise refuse(
            f"only {rows} of {read:,} rows can be used, and an analysis needs {FEWEST_ROWS}.{why} Add rows.",
            key=("dataset",),
        )


def _check_magnitudes(sizes: Vector, names: tuple[str, ...]) -> None:
    smallest, largest = _MAGNITUDES
    for column in np.flatnonzero((sizes > largest) | ((sizes > 0) & (sizes < smallest)))[:1]:
        raise refuse(
            f"the values of column '{names[column]}' reach {sizes[column]:g}, outside the range from "
            f"{smallest:g} to {largest:g}. Change its unit, or list a code under dataset.missing_codes.",
            key=("dataset",),
        )


def _descriptives(summary: ColumnSummary, rows: int, spec: Spec, dataset: Observations) -> pd.DataFrame:
    columns = {
        "n": summary.count,
        "missing": rows - summary.count,
        "mean": summary.mean,
        "sd": summary.sd(spec.standardization.ddof),
        "min": summary.lowest,
        "max": summary.highest,
    }
    return pd.DataFrame(columns, index=list(dataset.variables))


def _hide_few_dropped(
    descriptives: pd.DataFrame, spec: Spec, dataset: Observations, causes: Indices
) -> tuple[Notice, ...]:
    """Takes very few dropped values out of a mean and SD, since the model's own would give them away."""
    if not ((causes == _MISSING).any() and (used := summary_of(dataset, causes == _USED))):
        return ()
    is_few = np.isin(descriptives["n"] - used.count, range(1, FEWEST_AVERAGED))
    descriptives.loc[is_few, ["mean", "sd"]] = np.c_[used.mean, used.sd(spec.standardization.ddof)][is_few]
    return (Notice("dropped_not_described"),) * bool(is_few.any())


def _dropped(dataset: Observations, of_all_rows: Indices, at_fault: dict[str, int]) -> Results:
    if not len(places := np.flatnonzero(of_all_rows != _USED)):
        return Results()
    labels, causes = dataset.blocks.labels[places], of_all_rows[places]
    notices = []
    for number, reason in enumerate(_CAUSES):
        details: dict[str, object] = {
            "reason": reason,
            "rows": int((causes == number).sum()),
            "rows_read": dataset.rows,
        }
        if reason == "missing":
            details |= {"columns": list(at_fault), "counts": list(at_fault.values())}
        if named := [str(label) for label in labels[causes == number][:ROWS_NAMED]]:
            notices.append(Notice("rows_dropped", details | {"row_labels": named}))
    table = pd.DataFrame({"row": places + 1, "reason": pd.array(list(_CAUSES), "str")[causes]}, labels)
    return Results(row_tables={"dropped_rows": table}, notices=tuple(notices))
