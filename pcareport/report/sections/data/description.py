"""The rows and variables that were analysed."""

from collections.abc import Iterator

import numpy as np

from pcareport.report.document import Block, Paragraph, Table, column
from pcareport.report.measured import measured
from pcareport.report.study import Study, sentences
from pcareport.results import Tables, Values


def blocks(study: Study, preparation: str) -> Iterator[Block]:
    """`preparation` says what the method did to the values."""
    yield Paragraph(sentences(_extent(study), preparation))
    # The item analysis of scales describes their items.
    if Tables.descriptives in study.tables and study.detail.shows(
        "descriptives", not _are_all_in_scales(study)
    ):
        yield _descriptives(study)


def _are_all_in_scales(study: Study) -> bool:
    items = study.tables.get(Tables.scale_items)
    return items is not None and bool(study.tables.descriptives.index.isin(items.index).all())


def _extent(study: Study) -> str:
    say, values = study.say, study.values
    details = {"read": values.rows_read, "used": values.rows, "variables": values.variables}
    if study.spec.dataset.is_matrix:
        return say(f"data.given.{study.spec.dataset.layout}", **details)
    dropped = values.rows_read - values.rows
    weighted = Values.effective_rows in values
    return sentences(
        say("data.some_rows" if dropped else "data.all_rows", dropped=dropped, **details),
        say("data.weighted", column=study.spec.dataset.weights, effective=round(values.effective_rows))
        if weighted
        else "",
        say("data.described") if Tables.descriptives in study.tables else "",
    )


def _descriptives(study: Study) -> Table:
    say = study.say
    table = study.tables.descriptives.loc[study.tabulated]
    # Means of measurements are shown as precisely as their spread deserves.
    extremes = table[["min", "max"]].to_numpy()
    are_whole = bool((extremes == np.round(extremes)).all() and np.abs(extremes).max() < 1e10)
    columns = [
        study.variable_column(table.index),
        *study.columns(table, n="count", missing="count"),
        *(measured(study.say, say(f"head.{name}"), table[name], table["sd"]) for name in ("mean", "sd")),
        *(
            column(say(f"head.{name}"), table[name], "count")
            if are_whole
            else measured(study.say, say(f"head.{name}"), table[name], table["sd"])
            for name in ("min", "max")
        ),
    ]
    if Tables.adequacy in study.tables:
        columns += study.columns(study.tables.adequacy.loc[table.index], msa="r")
    is_transformed = study.spec.standardization.transform != "none"
    is_of_all = not study.results.notice("dropped_not_described")
    return study.table(
        "descriptives",
        columns,
        say("note.all_rows_read") if study.values.rows < study.values.rows_read and is_of_all else "",
        say("note.before_transform") if is_transformed else "",
        say("note.msa") if Tables.adequacy in study.tables else "",
        study.only(len(table)),
    )
