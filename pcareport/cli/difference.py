"""What `diff` prints: how two stored runs differ in settings, data and results."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd

from pcareport.analysis.aligning.changes import compare_maps
from pcareport.analysis.monitoring.baseline import Baseline, compare_runs
from pcareport.analysis.monitoring.history import changed_cells, explained_rows, history_table, match_rows
from pcareport.cli.terminal import print_notices, print_table
from pcareport.results import Results, Tables
from pcareport.spec import Spec
from pcareport.store.archive import located
from pcareport.store.provenance import changed_settings
from pcareport.store.runs import read_results, read_spec
from pcareport.store.stored_rows import StoredRows
from pcareport.text import fold

_MOST_VARIABLES = 10
_MOST_ROWS = 1_000
_OF_ROWS = ("row_keys", "descriptives", "transform_model")
# An archive's paths lead into the folder that it is unpacked to.
_PLACES = (
    "output.path",
    "dataset.path",
    "dataset.join.path",
    "report.templates",
    "report.figures.style",
    "monitor.baseline",
    "compare.loadings",
)
_WORDINGS = ("dataset.labels", "report.notes")
_VALUES = (
    "rows",
    "variables",
    "components",
    "stress",
    "gradient_length",
    "kmo",
    "rmsr",
    "flagged_rows",
    "regression_verdict",
)
_COMPONENT_COLUMNS = {
    "baseline": ("Was", "{}"),
    "congruence": ("Congruence", "{:.3f}"),
    "proportion_then": ("Variance then", "{:.1%}"),
    "proportion": ("Variance now", "{:.1%}"),
}
_AXIS_COLUMNS = _COMPONENT_COLUMNS | {"reversed": ("Reversed", "{}")}
_MOVE_COLUMNS = {"moved": ("Moved (1 = typical distance from the centre)", "{:.2f}")}
_VARIABLE_COLUMNS = {
    "loading_change": ("Largest change of a loading", "{:.3f}"),
    "mean_change": ("Change of the mean (SD)", "{:+z.2f}"),
    "missing_then": ("Missing then", "{:.1%}"),
    "missing": ("Missing now", "{:.1%}"),
}


def print_difference(then: Path, now: Path) -> None:
    (old_id, old_spec, old), (new_id, new_spec, new) = _aggregates(then), _aggregates(now)
    same_data = old.provenance["data_sha256"] == new.provenance["data_sha256"]
    print(f"From {old_id} to {new_id}, on {'the same' if same_data else 'other'} data.\n")
    settings = changed_settings(old_spec, new_spec, *_PLACES, *_WORDINGS)
    versions = {
        name: (was, new.provenance["versions"].get(name)) for name, was in old.provenance["versions"].items()
    }
    values = {name: (old.values.get(name), new.values.get(name)) for name in _VALUES}
    rows = settings | {name: pair for name, pair in versions.items() if pair[0] != pair[1]} | values
    print_table(
        ("", "Then", "Now"),
        [(name, *map(_shown, pair)) for name, pair in rows.items() if pair != (None, None)],
    )
    _print_rows(then, now)
    if old.is_refused or new.is_refused:
        print("\nThe axes are not compared, since one of the batches could not be analysed.")
    elif old_spec.alignment and new_spec.alignment:
        _print_maps(old_spec, old, new_spec, new)
    elif (
        not (old_spec.alignment or new_spec.alignment)
        and Tables.model in old.tables.keys() & new.tables.keys()
    ):
        _print_components(compare_runs(old, new), new_spec)
    else:
        print("\nThe axes are not compared, since the two methods have too little in common.")


def _print_rows(then: Path, now: Path) -> None:
    """Names the rows that were changed or removed, and counts those that came."""
    with located(then) as first, located(now) as second:
        old, new = (read_results(run.folder, lambda name, _: name in _OF_ROWS) for run in (first, second))
        if "row_keys" not in old.row_tables or "row_keys" not in new.row_tables:
            return
        if _columns(old) != _columns(new) and not (old.is_refused or new.is_refused):
            print("\nThe rows are not compared, since the runs have read other variables.")
            return
        earlier, later = StoredRows(first), StoredRows(second)
        if (labels := earlier.labels()) is None or (new_labels := later.labels()) is None:
            return
        keys = [each.row_tables["row_keys"]["key"].to_numpy(np.uint64) for each in (old, new)]
        matched, cells = match_rows(keys[0], labels, keys[1], new_labels), None
        if len(matched.changed):
            some = explained_rows(matched, old.values["variables"])
            before, after = earlier.values(matched.changed[some]), later.values(matched.changed_now[some])
            cells = None if before is None or after is None else changed_cells(before, after)
    changed, removed = len(matched.changed), len(matched.removed)
    if changed + removed == len(labels):
        print("\nNo row of the earlier run is found unchanged.")
        return
    print(f"\nRows: {matched.is_new.sum():,} new, {changed:,} changed, {removed:,} removed.")
    table = history_table(matched, labels, cells)
    _print_frame("Row", table.head(_MOST_ROWS), {name: (name.capitalize(), "{}") for name in table.columns})
    if len(table) > _MOST_ROWS:
        print(f"These are the first {_MOST_ROWS:,}.")


def _columns(results: Results) -> set[str]:
    return set(map(fold, Baseline("", results).variables_read))


def _print_components(compared: Results, spec: Spec) -> None:
    _print_frame(spec.axis_words[0].capitalize(), compared.tables["drift"], _COMPONENT_COLUMNS)
    variables = compared.tables["variable_drift"]
    sizes = variables.filter(like="_change").abs().max(axis="columns")
    _print_frame(
        "Variable", variables.loc[sizes[sizes > 5e-4].nlargest(_MOST_VARIABLES).index], _VARIABLE_COLUMNS
    )
    print_notices(compared.notices, spec.method_key)


def _print_maps(old_spec: Spec, old: Results, new_spec: Spec, new: Results) -> None:
    if old_spec.method.name != new_spec.method.name:  # each method places the variables in its own way
        old = replace(old, tables={})
    compared = compare_maps(new_spec, old, new)
    if "map_agreement" in (values := compared.values):
        shared = f"On the {values['map_landmarks']:,} {values['map_basis']} that they share"
        print(f"\n{shared}, the maps agree at a Procrustes correlation of {values['map_agreement']:.3f}.")
        if (axes := compared.tables.get("axis_drift")) is not None:
            _print_frame(
                "Axis", axes.assign(reversed=axes["reversed"].map({True: "yes", False: "no"})), _AXIS_COLUMNS
            )
        moves = compared.all_tables[values["map_basis"][:-1] + "_moves"].head(_MOST_VARIABLES)
        _print_frame(values["map_basis"][:-1].capitalize(), moves[moves["moved"] > 5e-3], _MOVE_COLUMNS)
    print_notices(compared.notices, new_spec.method_key)


def _aggregates(path: Path) -> tuple[str, Spec, Results]:
    with located(path) as run:
        results = read_results(run.folder, lambda name, per_row: not per_row or name == "row_map")
        return run.id, read_spec(run.folder), results


def _shown(value: object) -> str:
    if isinstance(value, list):
        return ", ".join(map(_shown, value))
    return "-" if value is None else f"{value:.4g}" if isinstance(value, float) else str(value)


def _print_frame(kind: str, table: pd.DataFrame, columns: dict[str, tuple[str, str]]) -> None:
    present = {name: look for name, look in columns.items() if name in table}
    cells = [
        ["-" if pd.isna(value) else form.format(value) for value in table[name]]
        for name, (_, form) in present.items()
    ]
    if len(table):
        print()
        print_table((kind, *(head for head, _ in present.values())), zip(table.index, *cells, strict=True))
