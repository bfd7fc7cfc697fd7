"""Which columns identify the rows, and the label of each row."""

import re

import numpy as np
import pandas as pd

from pcareport.arrays import Mask
from pcareport.data.columns.column_plan import ColumnPlan
from pcareport.data.parse.parsed_table import ParsedTable
from pcareport.data.readers.source_table import is_unnamed
from pcareport.results import Notice
from pcareport.text import fold

REPEAT_MARK = r" \(\d+\)$"
"""What ends the label of a row whose id came before."""
FIRST_MARK = " (1)"
_IDENTIFIER_NAME = re.compile(
    r"(?i:(.*[\W_])?(id|nr)\.?|.*nummer|id[\W_].*|lfdn|vpn?|case|subject|participant|patient|proband|teilnehmer"
    r"|sample|probe|plot|site|code)|.*[a-z](ID|Id|Nr)"
)


def is_called_id(name: str) -> bool:
    return fold(name) == "id"


def label_column(parsed: ParsedTable, plan: ColumnPlan) -> str | None:
    """The column that labels the rows, if any does."""
    if plan.id in parsed.places:
        return plan.id
    row_names = parsed.tables[0].row_names
    if row_names and row_names not in plan.named and parsed.texts[row_names].null_count < parsed.rows:
        return row_names
    if parsed.tables[0].is_snapshot:
        return None
    free = [name for name in parsed.names if name not in plan.chosen and name not in plan.excluded]
    called_id = [name for name in free if is_called_id(name) and _never_repeats(parsed, name)]
    counting = [name for name in free if name in parsed.counters and _never_repeats(parsed, name)]
    return next((name for name in (*called_id, *counting) if name not in plan.roles.columns), None)


def is_identifier(parsed: ParsedTable, name: str) -> bool:
    """Whether a column of numbers plainly tells rows or persons apart, and measures nothing."""
    if name in parsed.counters:
        return True
    place = parsed.places[name]
    is_code = name in parsed.padding and not (parsed.summary.count + parsed.word_counts)[:place].any()
    if not (is_code or _IDENTIFIER_NAME.fullmatch(name)) or not parsed.is_numeric[place]:
        return False
    values = parsed.column(name)
    values = values[~np.isnan(values)]
    is_whole = bool((values == np.floor(values)).all())
    return is_whole and (is_called_id(name) or len(np.unique(values)) == len(values))


def given_labels(parsed: ParsedTable, column: str, positions: pd.Index) -> tuple["pd.Series[str]", Mask]:
    """The column's text with the row's number in each empty cell, and which cells those are."""
    labels = pd.Series(parsed.text(column), dtype="str")
    is_empty = labels.isna().to_numpy()
    if is_empty.any():
        labels[is_empty] = ("#" + positions[is_empty].astype("str")).to_numpy()
    return labels, is_empty


def row_labels(parsed: ParsedTable, column: str | None, positions: pd.Index) -> tuple[pd.Index, list[Notice]]:
    """Labels that are never empty and never repeat, so that each finds its row in any table."""
    if column is None:
        return positions, []
    labels, is_empty = given_labels(parsed, column, positions)
    is_repeat = labels.duplicated().to_numpy()
    while is_repeat.any() and not labels.is_unique:
        turn = labels.groupby(labels).cumcount() + 1
        labels = labels.where(turn == 1, labels + " (" + turn.astype("str") + ")")
    index = pd.Index(labels)
    return index, [
        Notice("row_labels", {"reason": reason, "count": int(rows.sum()), **parsed.naming(rows, index)})
        for reason, rows in (("empty", is_empty), ("repeated", is_repeat))
        if rows.any()
    ]


def exact_labels(labels: pd.Index, among: pd.Index) -> list[str]:
    """What `exclude_rows` takes for these rows alone. An id that repeats would stand for all its rows."""
    texts = labels.astype("str")
    if not pd.api.types.is_string_dtype(among):
        return list(texts)
    repeating = among[among.str.contains(REPEAT_MARK)].str.replace(REPEAT_MARK, "", regex=True)
    return list(texts.where(~texts.isin(repeating), texts + FIRST_MARK))


def named(column: str | None) -> str | None:
    return None if column is None or is_unnamed(column) else column


def _never_repeats(parsed: ParsedTable, name: str) -> bool:
    if name in parsed.texts:
        text = parsed.texts[name].drop_null()
        return 0 < len(text.unique()) == len(text)
    # A counter starts anew in each of several files.
    place = parsed.places[name]
    return bool(parsed.summary.high[place] - parsed.summary.low[place] == parsed.rows - 1)
