"""The run that another is compared with, and what two runs' aggregates say about their difference."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Protocol

import numpy as np
import pandas as pd

from pcareport.analysis.monitoring.matching import Shared, loadings_of
from pcareport.analysis.monitoring.series import BatchSeries
from pcareport.analysis.scoring.stored_steps import passed_over
from pcareport.arrays import Indices, Matrix, Vector
from pcareport.results import Notice, Results, Tables, Values
from pcareport.stats.components import partners
from pcareport.stats.moments import ratio

_LISTING_VARIABLES = ("descriptives", "transform_model")


class EarlierRows(Protocol):
    """The rows that a stored run has read. They are fetched only when asked for."""

    def labels(self) -> pd.Index | None: ...

    def values(self, positions: Indices) -> pd.DataFrame | None:
        """None if the run has kept no copy of its data."""


@dataclass(frozen=True)
class Baseline:
    id: str
    results: Results
    """Only its aggregates are needed, so it may come from an archive without data."""
    previous: Results | None = None
    """The previous run of the series, for its `row_keys`, and the tables that list its variables."""
    series: BatchSeries = field(default_factory=BatchSeries)
    earlier_rows: EarlierRows | None = None
    """The labels and values of the previous run's rows, for when some are not found again."""
    repeated: Results | None = None
    """An earlier run on the same data. It passes on what only the files and the previous run could tell."""

    @property
    def variables_read(self) -> list[str]:
        tables = self.results.tables
        return list(
            dict.fromkeys(
                name for each in _LISTING_VARIABLES if each in tables for name in tables[each].index
            )
        )


def watched(results: Results) -> pd.DataFrame:
    """The correlations that the structure is judged by."""
    tables = results.tables
    return tables["watched_correlations" if "watched_correlations" in tables else "correlations"]


def baseline_copy(baseline: Baseline) -> Results:
    """All of the baseline that a comparison reads, for the compared run to store."""
    then = baseline.results
    tables = dict(then.tables)
    if "correlations" in tables:
        tables["watched_correlations"] = watched(then)
    values: dict[str, object] = {
        name: then.values[name] for name in Values.for_baseline() if name in then.values
    }
    if close_call := then.notice("close_call"):
        values["close_call"] = dict(close_call.details)
    return Results(
        {name.baseline_copy(): tables[name] for name in Tables.for_baseline() if name in tables},
        values={"baseline": baseline.id, "baseline_values": values},
        provenance={"baseline_created": then.provenance.get("created")},
    )


def stored_baseline(results: Results) -> Baseline | None:
    """What a run was compared with, from its own results."""
    if "baseline_values" not in results.values:
        return None
    values, keys = dict(results.values["baseline_values"]), results.row_tables.get("row_keys")
    copies = {name: name.baseline_copy() for name in Tables.for_baseline()}
    then = Results(
        {name: results.tables[copy] for name, copy in copies.items() if copy in results.tables},
        {name: results.row_tables[copy] for name, copy in copies.items() if copy in results.row_tables},
        notices=(Notice("close_call", values.pop("close_call")),) if "close_call" in values else (),
        values=values,
        provenance={"created": results.provenance.get("baseline_created")},
    )
    # With this run's own variables, so that no row is looked for under another key.
    previous = None
    if keys is not None:
        listing = {name: results.tables[name] for name in _LISTING_VARIABLES if name in results.tables}
        previous = Results(listing, {"row_keys": keys[~keys["new"]]})
    return Baseline(results.values["baseline"], then, previous, BatchSeries.before(results), repeated=results)


def compare_runs(then: Results, now: Results) -> Results:
    """`drift`, `variable_drift` and `matched_loadings` as far as they need no rows, with their notices."""
    shared = Shared.of(then.tables["model"].index, now.tables["model"].index)
    still_read(then, now.tables["model"].index, passed_over(now)).require(
        2, "Choose two runs of the same variables."
    )
    old, new = loadings_of(then).iloc[shared.then], loadings_of(now).iloc[shared.now]
    found, congruence = partners(old.to_numpy(float), new.to_numpy(float))
    if len(shared.now) < 2:  # filters have kept other variables, so there are no loadings to compare
        found, congruence = np.full_like(found, -1), np.full_like(congruence, np.nan)
    columns = {
        "congruence": np.abs(congruence),
        "baseline": pd.Series(old.columns, dtype="str").reindex(found).array,
        "reversed": congruence < 0,
        "proportion_then": np.append(_proportions(then), np.nan)[found],
        "proportion": _proportions(now),
    }
    drift, variables = pd.DataFrame(columns, new.columns.astype("str")), pd.DataFrame(index=new.index)
    tables = {"drift": drift, "variable_drift": variables}
    if len(paired := np.flatnonzero(found >= 0)):
        before = _rescaled(then, old)[:, found[paired]] * np.where(congruence[paired] < 0, -1, 1)
        tables["matched_loadings"] = pd.DataFrame(before, new.index, new.columns[paired])
        variables["loading_change"] = np.abs(_rescaled(now, new)[:, paired] - before).max(axis=1)
    if "descriptives" in then.tables and "descriptives" in now.tables:
        first = then.tables["descriptives"].loc[old.index].set_axis(new.index)
        second = now.tables["descriptives"].loc[new.index]
        variables["mean_change"] = ratio((second["mean"] - first["mean"]).to_numpy(), first["sd"].to_numpy())
        for name, table in (("missing_then", first), ("missing", second)):
            variables[name] = table["missing"] / (table["n"] + table["missing"])
    # The baseline's model still watches what a filter has now passed over.
    others = passed_over(now)
    unchosen = Shared.of(shared.went, others)
    if len(unchosen.now):
        earlier = [shared.went[at] for at in unchosen.then]
        more = pd.DataFrame(index=others[unchosen.now])
        if "missing_then" in variables:
            table = then.tables["descriptives"].loc[earlier]
            more["missing_then"] = (table["missing"] / (table["n"] + table["missing"])).to_numpy()
        tables["variable_drift"] = pd.concat([variables, more])
    return Results(tables, notices=(*_changed_columns(shared, then, now), *_swaps(drift)))


def still_read(
    then: Results, analysed: Sequence[str] | pd.Index, dropped: Sequence[str] | pd.Index
) -> Shared:
    """The earlier run's variables among those that are now analysed, or that the transform has dropped."""
    return Shared.of(then.tables["model"].index, [*analysed, *dropped])


def without_drift(part: Results) -> Results:
    """Several steps add columns to the two tables of drift, which are joined apart from the rest."""
    others = {name: table for name, table in part.tables.items() if name not in ("drift", "variable_drift")}
    return replace(part, tables=others)


def _proportions(results: Results) -> Vector:
    return (
        results.tables["variance"]["proportion"].to_numpy() if "variance" in results.tables else np.empty(0)
    )


def _rescaled(results: Results, loadings: pd.DataFrame) -> Matrix:
    return loadings.div(results.tables["model"]["sd"][loadings.index], axis="index").to_numpy()


def _changed_columns(shared: Shared, then: Results, now: Results) -> Iterator[Notice]:
    came, went = Shared.of(shared.came, passed_over(then)).went, Shared.of(shared.went, passed_over(now)).went
    for reason, columns in (("came", came), ("went", went)):
        if columns:
            yield Notice("columns_changed", {"reason": reason, "columns": columns})
    counts = {"came": len(shared.came) - len(came), "went": len(shared.went) - len(went)}
    if any(counts.values()):
        yield Notice("selection_changed", {**counts, "shared": len(shared.now)})


def _swaps(drift: pd.DataFrame) -> Iterator[Notice]:
    partner = drift["baseline"].dropna()
    # PC1 is RC1 where a single component could not be rotated.
    moved = partner[[own[2:] != other[2:] for own, other in zip(partner.index, partner, strict=True)]]
    if len(moved):
        yield Notice("components_swapped", {"components": list(moved.index), "partners": list(moved)})
