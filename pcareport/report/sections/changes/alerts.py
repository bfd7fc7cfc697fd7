"""What a report on an alert opens with, and the rows that were edited or could not be read."""

from collections.abc import Iterator
from dataclasses import replace

import pandas as pd

from pcareport.report.document import Block, Heading, Items, Paragraph, Table, column
from pcareport.report.language import MOST_IN_LIST, Language
from pcareport.report.study import Study, sentences
from pcareport.results import Notice, Tables, Values
from pcareport.results.shift_causes import with_causes
from pcareport.spec.monitor import alerts_of

MOST_LISTED = 1_000
"""Rows behind an alert. The stored table has those beyond."""
_MOST_SIZED = 3
_EXHIBITS = {
    "outliers": "rows",
    "shift": "series",
    "structure": "moved",
    "regression": "prediction",
    "unreadable": "cells",
}


def is_alert(notice: Notice) -> bool:
    return bool(alerts_of(notice.code, notice.details))


def has_reason(study: Study, *reasons: str) -> bool:
    """Whether an alert was raised for one of these reasons."""
    return any(each.code == "alert" and each.details["reason"] in reasons for each in study.results.notices)


def are_outliers_gaps(study: Study) -> bool:
    """Whether the alert for outliers rests on rows without scores alone."""
    return has_reason(study, "gaps", "unusable") and not has_reason(study, "outliers")


def opening(study: Study) -> Iterator[Block]:
    """Each alert with its cause, and where to read on."""
    if told := [notice for notice in study.results.notices if is_alert(notice)]:
        yield Items(tuple(_told(study, notice) for notice in told), "alerts")


def _told(study: Study, notice: Notice) -> str:
    say, reason = study.say, notice.details["reason"]
    exhibit = "edits" if notice.code == "history_changed" else _EXHIBITS.get(reason)
    sizes: list[str] = []
    if reason == "shift":
        details = with_causes(notice, study.results).details
        moved = details.get("components", [])
        are_named = details.get("case") not in ("components", "joint")
        sizes = [*_sizes(study, details["columns"] * are_named), *_component_sizes(study, moved)][
            :_MOST_SIZED
        ]
        called = [baseline_name(study, name) for name in moved]
        notice = replace(notice, details={**details, "components": called})
    errors = _errors(study, notice.details["model"]) if reason == "regression" else ()
    return sentences(say.notice(notice), *sizes, *errors, say(f"changes.see.{exhibit}") if exhibit else "")


def _sizes(study: Study, names: list[str]) -> Iterator[str]:
    table = study.tables.get(Tables.variable_drift, pd.DataFrame())
    for name in names[:_MOST_SIZED] if "shift" in table else ():
        # Where the whole process has wandered, a sensor's own mean says less than its distance from the rest.
        is_apart = "apart" in table and table["apart"][name] and not table["shifted"][name]
        size = table["alone" if is_apart else "shift"][name]
        key = f"{'apart' if is_apart else 'mean'}_{'above' if size > 0 else 'below'}"
        yield study.say(f"changes.size.{key}", name=name, size=abs(size))


def _component_sizes(study: Study, names: list[str]) -> Iterator[str]:
    table = study.tables.get(Tables.component_shift)
    for name, size in () if table is None else table["shift"][names].items():
        key = f"changes.size.component_{'above' if size > 0 else 'below'}"
        yield study.say(key, component=baseline_name(study, str(name)), size=abs(size))


def baseline_name(study: Study, component: str) -> str:
    """A baseline's component has the author's name only while it has its number."""
    drift = study.tables.get(Tables.drift)
    is_same = drift is not None and drift["baseline"].get(component) == component
    return study.names.called(component) if is_same else component


def _errors(study: Study, model: str) -> Iterator[str]:
    """Biased predictions may well have a smaller error than before, so the text says which it is."""
    if (table := study.tables.get(Tables.prediction)) is not None:
        row = table.iloc[list(table.index).index(model)]
        if row["worse"]:
            yield study.say("changes.size.error", now=row["rmse"], then=row["rmse_then"])
        yield bias(study, row)


def bias(study: Study, row: "pd.Series[float]") -> str:
    """`row` is a model's in the table `prediction`."""
    key = "changes.too_low" if row["bias"] > 0 else "changes.too_high"
    return study.say(key, size=abs(row["bias"])) if row["biased"] else ""


def edits(study: Study) -> Iterator[Block]:
    """The rows behind `history_changed` and `bad_batch`."""
    say, tables = study.say, study.tables
    if Tables.changed_rows in tables:
        yield Heading(say("changes.history"))
        yield Paragraph(say("changes.edited"))
        yield _changed(study)
    rows = tables.get(Tables.unscored_rows) if has_reason(study, "gaps", "unusable", "filled") else None
    if Tables.unreadable_cells in tables or rows is not None:
        yield Heading(say("changes.faults"))
    if (cells := tables.get(Tables.unreadable_cells)) is not None:
        yield Paragraph(say("changes.unreadable"))
        shown = cells.head(study.most(MOST_LISTED))
        columns = [
            column(say("head.row"), shown.index),
            column(say("head.variable"), study.short(shown["column"])),
        ]
        columns += [column(say("changes.head.cell"), shown["text"])] if "text" in shown else []
        yield study.table("unreadable", columns, only_listed(study, len(cells), Tables.unreadable_cells))
    if rows is not None:
        listed = say("changes.unscored", count=len(rows), labels=say.list(say.row_labels(rows.index)))
        stored = say("changes.all_stored", count=len(rows), table=Tables.unscored_rows)
        yield Paragraph(sentences(listed, stored if len(rows) > MOST_IN_LIST else ""))


def about_this_batch(study: Study, say: Language, notice: Notice) -> str:
    """A notice, naming only the new ones of the rows that were left out. The first are the same each time."""
    values = study.values
    dropped, unscored = study.tables.get(Tables.dropped_rows), study.tables.get(Tables.unscored_rows)
    is_known = unscored is not None or values.get(Values.new_rows) == values.get(Values.new_rows_read)
    if (
        notice.code != "rows_dropped"
        or dropped is None
        or not (values.get(Values.new_rows_read) and is_known)
    ):
        return say.notice(notice)
    own = dropped.index[dropped["reason"] == notice.details["reason"]]
    new = own[own.isin([] if unscored is None else unscored.index)]
    return sentences(
        say.notice(replace(notice, details={**notice.details, "row_labels": []})),
        say("changes.dropped_new", labels=say.row_labels(new)) if len(new) else "",
    )


def only_listed(study: Study, count: int, table: str) -> str:
    if count <= MOST_LISTED:
        return ""
    return study.say("changes.note.listed", shown=MOST_LISTED, count=count, table=table)


def _changed(study: Study) -> Table:
    say, table = study.say, study.tables.changed_rows
    shown = table.head(study.most(MOST_LISTED))
    columns = [
        column(say("head.row"), shown.index),
        column(say("changes.head.change"), [say(f"changes.change.{each}") for each in shown["change"]]),
    ]
    if "columns" in shown:
        columns.append(column(say("changes.head.columns"), shown["columns"]))
    for name in ("was", "now") if "was" in shown else ():
        cells = [
            _cell(study, text) if isinstance(row, str) else ""
            for text, row in zip(shown[name], shown["columns"], strict=True)
        ]
        columns.append(column(say(f"changes.head.value_{name}"), cells))
    note = say("changes.note.edited") if "was" in shown else ""
    return study.table("edited", columns, note, only_listed(study, len(table), Tables.changed_rows))


def _cell(study: Study, text: object) -> str:
    if not isinstance(text, str):
        return "–"
    number = pd.to_numeric(text, errors="coerce")
    return study.say.exact(float(number)) if f"{number:.15g}" == text else text
