"""What a report on an alert opens with, and the rows that were edited or could not be read."""

from collections.abc import Iterator

import pandas as pd

from pcareport.report.document import Block, Heading, Items, Paragraph, Table, column
from pcareport.report.study import Study, sentences
from pcareport.results import Notice, Tables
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


def opening(study: Study) -> Iterator[Block]:
    """Each alert with its cause, and where to read on."""
    if told := [notice for notice in study.results.notices if is_alert(notice)]:
        yield Items(tuple(_told(study, notice) for notice in told), "alerts")


def _told(study: Study, notice: Notice) -> str:
    say, reason = study.say, notice.details["reason"]
    exhibit = "edits" if notice.code == "history_changed" else _EXHIBITS.get(reason)
    sizes = _sizes(study, notice.details["columns"]) if reason == "shift" else ()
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
    if Tables.unreadable_cells in tables or Tables.unscored_rows in tables:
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
    if (rows := tables.get(Tables.unscored_rows)) is not None:
        labels = ", ".join(map(str, rows.index[:MOST_LISTED]))
        listed = say("changes.unscored", count=len(rows), labels=labels)
        yield Paragraph(sentences(listed, only_listed(study, len(rows), Tables.unscored_rows)))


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
