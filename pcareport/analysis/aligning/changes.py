"""What has moved on an ordination's map since an earlier run."""

import numpy as np
import pandas as pd

from pcareport.analysis.aligning.maps import Landmarks, Map, find_landmarks
from pcareport.analysis.monitoring.baseline import Baseline
from pcareport.analysis.monitoring.batch import Batch, alerts_in
from pcareport.analysis.monitoring.gaps import gap_alerts
from pcareport.analysis.monitoring.row_keys import row_keys
from pcareport.analysis.monitoring.row_summary import summary_of
from pcareport.analysis.prepare.rows import PreparedData
from pcareport.arrays import Mask
from pcareport.results import Notice, Results, Tables, Values
from pcareport.spec import Spec

_COPIED = (
    "descriptives",
    "transform_model",
    "variable_directions",
    "variable_coordinates",
    "row_map",
)
"""What a comparison reads of the baseline, and `verify` therefore needs."""


def follow_map(spec: Spec, data: PreparedData, now: Results, baseline: Baseline | None) -> Results:
    """The comparison with the baseline, and what later runs need in order to know this one's rows."""
    dataset = data.screened.dataset
    # In a matrix of distances, a further row changes the values of all others.
    has_keys = not dataset.holds_distances
    if baseline and has_keys and Tables.descriptives in baseline.results.tables:
        batch = Batch.of(spec, dataset, baseline)
        is_new, results = batch.is_new, batch.found | Results(provenance={"batch": batch.name})
        results |= _gaps(data, is_new, baseline.results)
    else:
        keys = pd.DataFrame({"key": row_keys(dataset)} if has_keys else {}, range(dataset.rows))
        if baseline:
            keys["new"] = is_new = _has_new_label(dataset.blocks.labels, baseline.results)
        results = Results(row_tables={"row_keys": keys} if has_keys else {})
    if baseline:
        counts = {"new_rows_read": int(is_new.sum()), "new_rows": int(is_new[data.screened.positions].sum())}
        results |= Results(values=counts) | _copy(baseline) | compare_maps(spec, baseline.results, now)
    return results | Results(values={"alerts": alerts_in(results)} if spec.monitor or baseline else {})


def _gaps(data: PreparedData, is_new: Mask, then: Results) -> Results:
    dataset, is_unused, read = data.screened.dataset, is_new.copy(), int(is_new.sum())
    is_unused[data.screened.positions] = False
    summary = summary_of(dataset, is_new)
    gaps = pd.Series(read - summary.count if summary else 0, list(dataset.variables))
    return gap_alerts(then, gaps, read, read - int(is_unused.sum()), dataset.blocks.labels[is_unused])


def compare_maps(spec: Spec, then: Results, now: Results) -> Results:
    """Needs the rows of neither run, if both have variables."""
    shared = find_landmarks(Map.of(then), Map.of(now), starts_at_zero=spec.alignment == "ends")
    if shared is None:
        return Results(notices=(Notice("maps_not_aligned"),))
    values = {"map_basis": shared.basis, "map_landmarks": len(shared.now)}
    results = Results(values=values | {"map_agreement": shared.superposition.correlation})
    if spec.alignment != "rotation":
        results |= Results({"axis_drift": _axes(shared)})
    moves = _moves(shared)
    is_of_rows = shared.basis == "rows"
    return results | (
        Results(row_tables={"row_moves": moves}) if is_of_rows else Results({"variable_moves": moves})
    )


def _has_new_label(labels: pd.Index, then: Results) -> np.ndarray:
    known = then.row_tables.get("row_map", pd.DataFrame()).index
    return ~labels.astype(str).isin(known.astype(str))


def _axes(shared: Landmarks) -> pd.DataFrame:
    found, congruence = (each[: shared.kept[1]] for each in shared.partners())
    columns = {
        "baseline": pd.Series(shared.then.columns, dtype="str").reindex(found).array,
        "congruence": np.abs(congruence),
        "reversed": congruence < 0,
        "swapped": (found >= 0) & (found != np.arange(len(found))),
    }
    return pd.DataFrame(columns, list(shared.now.columns[: len(found)]))


def _moves(shared: Landmarks) -> pd.DataFrame:
    """The earlier map is given the present one's orientation and size, so that only its shape differs."""
    (kept_then, kept), sizes = shared.kept, [float(np.linalg.norm(each)) or 1 for each in shared.weighted()]
    before = shared.then.to_numpy()[:, :kept_then] @ shared.superposition.turn * sizes[1] / sizes[0]
    after, axes = shared.now.to_numpy()[:, :kept], shared.now.columns[:kept]
    moved = np.linalg.norm(after - before, axis=1) * np.sqrt(shared.weights.sum()) / sizes[1]
    places = np.column_stack([after + shared.centre[:kept], before + shared.centre[:kept], moved])
    table = pd.DataFrame(places, shared.now.index, [*axes, *(f"{axis}_then" for axis in axes), "moved"])
    # A rare variable jumps about by chance, and so comes after a common one that moved as far.
    return table.iloc[np.argsort(-np.round(moved * np.sqrt(shared.weights), 9), kind="stable")]


def _copy(baseline: Baseline) -> Results:
    then = baseline.results
    tables, row_tables = (
        {str(Tables.declaration(name).baseline_copy()): own[name] for name in _COPIED if name in own}
        for own in (then.tables, then.row_tables)
    )
    values = {name: then.values[name] for name in Values.for_baseline() if name in then.values}
    return Results(
        tables,
        row_tables,
        {"baseline": baseline.id, "baseline_values": values},
        provenance={"baseline_created": then.provenance.get("created")},
    )
