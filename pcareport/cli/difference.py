"""What `diff` prints."""

import pandas as pd

from pcareport.cli.terminal import print_table
from pcareport.diffing import RowChanges, RunDifference

_MOST_VARIABLES = 10
_MOST_ROWS = 1_000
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


def print_difference(found: RunDifference) -> None:
    print("From {} to {}, on {} data.\n".format(*found.ids, "the same" if found.has_same_data else "other"))
    pairs = {**found.settings, **found.versions, **found.headline}
    print_table(("", "Then", "Now"), [(name, *map(_shown, pair)) for name, pair in pairs.items()])
    if found.rows:
        _print_rows(found.rows)
    for remark in found.remarks:
        print(f"\n{remark}")
    if "drift" in found.tables:
        _print_components(found)
    if "map_agreement" in found.values:
        _print_maps(found)
    for notice in found.notices:
        print(f"Notice: {notice.message}")


def _print_rows(rows: RowChanges) -> None:
    print(f"\nRows: {rows.new:,} new, {rows.changed:,} changed, {rows.removed:,} removed.")
    columns = {name: (name.capitalize(), "{}") for name in rows.table.columns}
    _print_frame("Row", rows.table.head(_MOST_ROWS), columns)
    if len(rows.table) > _MOST_ROWS:
        print(f"These are the first {_MOST_ROWS:,}.")


def _print_components(found: RunDifference) -> None:
    _print_frame(found.axis_word.capitalize(), found.tables.drift, _COMPONENT_COLUMNS)
    variables = found.tables.variable_drift
    sizes = variables.filter(like="_change").abs().max(axis="columns")
    _print_frame(
        "Variable", variables.loc[sizes[sizes > 5e-4].nlargest(_MOST_VARIABLES).index], _VARIABLE_COLUMNS
    )


def _print_maps(found: RunDifference) -> None:
    values, point = found.values, found.values.map_basis[:-1]
    shared = f"On the {values.map_landmarks:,} {values.map_basis} that they share"
    print(f"\n{shared}, the maps agree at a Procrustes correlation of {values.map_agreement:.3f}.")
    if (axes := found.tables.get("axis_drift")) is not None:
        _print_frame(
            "Axis", axes.assign(reversed=axes["reversed"].map({True: "yes", False: "no"})), _AXIS_COLUMNS
        )
    moves = found.tables[f"{point}_moves"].head(_MOST_VARIABLES)
    _print_frame(point.capitalize(), moves[moves["moved"] > 5e-3], _MOVE_COLUMNS)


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
