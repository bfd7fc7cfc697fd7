"""Rows that stand in a table without being observations: units above, sums and notes below."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa

from pcareport.arrays import Mask, Vector
from pcareport.data.parse.cell_rules import CellChange
from pcareport.data.parse.numbers import matches
from pcareport.data.parse.parsed_table import ParsedTable
from pcareport.data.readers.header import OFFICE_MARK
from pcareport.results import Notice

_MOST_ABOVE = 3
_MOST_BELOW = 30
_MOST_NOTES = 200

_SUMS = r"(grand |sub|column )?(total|sum)s?|(zwischen|gesamt|spalten)?summen?|(ins)?gesamt(ergebnis)?|[Σσ∑]"
_MEANS = "means?|average|avg|mittel(werte?)?|mw|durchschnitt|ø"
_STATISTICS: dict[str, Callable[[Vector], Any]] = {
    rf"m|({_MEANS})([ :.].*)?": np.mean,
    r"s\.?d|std.*|standard.*|stabw.*": lambda values: [values.std(), values.std(ddof=1)],
    "median": np.median,
    "min(imum)?": np.min,
    "max(imum)?": np.max,
}
_SUMMARY_LABEL = rf"(?i)^(.* )?({_SUMS}|{_MEANS}|ergebnis)([ :.].*)?$"
_CLEAR_LABEL = re.compile(rf"(?i)({_SUMS}|{_MEANS})[:.]?")
_ANY_LABEL = re.compile(
    rf"(?i)({_SUMS})([ :.].*)?|({'|'.join(_STATISTICS)}|se|sem|varian(ce|z)|n|count|anzahl|cv)[:.]?"
)
_MOST_COMPARED = 30

# Infinite cells are refused later, if their column is used.
_quietly = np.errstate(invalid="ignore", over="ignore")


def names_sum(label: str) -> bool:
    return bool(re.fullmatch(rf"(?i)({_SUMS})[:.]?", label))


def mentions_sum(name: str) -> bool:
    return bool(re.search(rf"(?i)(?<![^\W\d_])({_SUMS})(?![^\W\d_])", name))


@_quietly
def without_non_data_rows(parsed: ParsedTable) -> ParsedTable:
    """Drops the units, notes and sums of a single table, and then finds the columns that count its rows."""
    if parsed.tables[0].is_snapshot or not parsed.is_numeric.any():
        return parsed
    parsed = _without_sums(_without_notes(_without_units(parsed)))
    return replace(parsed, counters=frozenset(_counters(parsed)))


@_quietly
def refuse_summary_rows(parsed: ParsedTable) -> None:
    """Refuses what is labelled as a sum or a mean and could not be skipped safely, such as subtotals."""
    if parsed.tables[0].is_snapshot or parsed.rows < 3:
        return
    labelled = [parsed.words["row"].to_numpy()[matches(pa.array(parsed.words["text"]), _SUMMARY_LABEL)]]
    labelled += [np.flatnonzero(matches(text, _SUMMARY_LABEL)) for text in parsed.texts.values()]
    rows, position = np.unique(np.concatenate(labelled)), np.arange(parsed.rows)
    row = parsed.rows - 1
    label = _summary_label(parsed, row, _CLEAR_LABEL)
    if len(rows):
        first, following = int(rows[0]), rows[1] if len(rows) > 1 else parsed.rows
        # It can sum up the rows above it, those below it as far as the next of its kind, or all others.
        parts = (position < first, (position > first) & (position < following), position != first)
        if any(
            _is_sum(parsed, first, part, 0.5) or _is_statistic(parsed, first, part, np.mean) for part in parts
        ):
            row = first
            label = next(text for text in _cells(parsed, row).values() if re.match(_SUMMARY_LABEL, text))
    if not label and parsed.rows > 5 and _is_sum(parsed, 0, position > 0, 0.75):
        remedy = "Delete it, or leave it out with dataset.where or exclude_rows."
        raise parsed.refusal(f"this row is the sum of all rows below it. {remedy}", 0)
    if label:
        remedy = "Leave it out with dataset.where or exclude_rows, or rename it if it is an observation."
        raise parsed.refusal(f"the row '{label}' seems to sum up other rows. {remedy}", row)


def _without_units(parsed: ParsedTable) -> ParsedTable:
    for _ in range(min(_MOST_ABOVE, parsed.rows - 1)):
        words = parsed.words[parsed.words["row"] == 0]
        units = words["text"][parsed.is_numeric[words["column"].to_numpy()]]
        # "<0.01" is a measurement, and has to be refused like any other.
        if _has_numbers(parsed, 0) or units.empty or units.str.match(r"[<>≤≥#]").any():
            break
        # A dash alone also stands for "no unit".
        if units.str.match(OFFICE_MARK).all() and not units.isin(["-", "–"]).all():
            break
        notice = Notice("units_row", {**parsed.place(0), "cells": list(units.unique()[:4])})
        parsed = parsed.select(np.arange(parsed.rows) > 0).noting(notice)
    return parsed


def _without_notes(parsed: ParsedTable) -> ParsedTable:
    """Drops the notes below a table: last rows without numbers that are set apart or read like prose."""
    start, is_interrupted = parsed.rows, False
    for row in range(parsed.rows - 1, max(parsed.rows - _MOST_NOTES, 1), -1):
        is_numbered_note = _is_words_and_number(parsed, row)
        if _has_numbers(parsed, row) and not is_numbered_note:
            break
        cells = _cells(parsed, row)
        is_rule = len(cells) == 1 and any(re.fullmatch("[-_=]{4,}", text) for text in cells.values())
        follows_gap = parsed.locate(row, "")[1] > parsed.locate(row - 1, "")[1] + 1
        is_apart = is_rule or (follows_gap and not parsed.tables[0].is_pivoted)
        is_prose = len(cells) == 1 and any(
            re.search(r"^([#*©]|![A-Za-z])|:( |$)|(\S+ ){3}", text)
            or (" " in text and parsed.is_numeric[parsed.places[name]])
            for name, text in cells.items()
        )
        if is_apart or ((is_prose or is_numbered_note) and not is_interrupted):
            start = row
        elif start < parsed.rows and cells:
            is_interrupted = True  # by a legend if a gap is above it, else by an observation
    if start == parsed.rows:
        return parsed
    notice = Notice("lines_skipped", {"reason": "below", **parsed.place(start)})
    return parsed.select(np.arange(parsed.rows) < start).noting(notice)


def _is_words_and_number(parsed: ParsedTable, row: int) -> bool:
    """Whether the row is one cell such as `n = 12` or `Page 2`, which was read like `Agree = 4`."""
    if not any(each.bits[row].any() for each in parsed.changes if each.change == CellChange.ANCHORED):
        return False
    is_filled = ~np.isnan(parsed.values(row, row + 1)[0])
    return len({*np.array(parsed.names)[is_filled], *_cells(parsed, row)}) == 1 < parsed.is_numeric.sum()


def _without_sums(parsed: ParsedTable) -> ParsedTable:
    """Drops the last rows if they are labelled as statistics and one of them is right, or if one adds up."""
    labels = {}
    for row in range(parsed.rows - 1, max(parsed.rows - _MOST_BELOW, 1), -1):
        if not (label := _summary_label(parsed, row, _ANY_LABEL)):
            break
        labels[row] = label
    for start in range(max(parsed.rows - len(labels) - 1, 2), parsed.rows):
        above = np.arange(parsed.rows) < start
        if start in labels:
            found = any(_is_as_labelled(parsed, row, above, labels[row]) for row in labels if row >= start)
        else:
            # Among very few rows, small whole numbers add up by chance.
            found = start >= 3 and _is_sum(parsed, start, above, 0.75)
            # The centre point of a designed experiment is a mean too, but has a label like the other rows.
            if start >= 3 and _cells(parsed, start - 1) and not _cells(parsed, start):
                found = found or _is_statistic(parsed, start, above, np.mean)
        if found:
            details = {"reason": "one" if start == parsed.rows - 1 else "several", **parsed.place(start)}
            return parsed.select(above).noting(Notice("summary_row", details))
    return parsed


def _is_as_labelled(parsed: ParsedTable, row: int, others: Mask, label: str) -> bool:
    for pattern, statistic in _STATISTICS.items():
        if re.fullmatch(f"({pattern})[:.]?", label, re.IGNORECASE):
            return _is_statistic(parsed, row, others, statistic)
    return _is_sum(parsed, row, others, 0.5)


def _is_sum(parsed: ParsedTable, row: int, others: Mask, share: float) -> bool:
    """Whether a row holds the sum of the others in at least this share of the columns that can tell."""
    summary, values = parsed.select(others).summary, parsed.values(row, row + 1)[0]
    # Files hold rounded numbers, and sums of the unrounded ones.
    tolerance = 0.005 * np.abs(summary.total) + 1e-9 * (summary.high - summary.low)
    tells = parsed.is_numeric & np.isfinite(values - summary.total) & ((values != 0) | (summary.total != 0))
    agrees = np.abs(values - summary.total) <= tolerance
    # One small count alone proves nothing.
    is_enough = tells.sum() > 1 or (np.abs(values[tells]) > 20).any() or (tells.any() and share <= 0.5)
    return bool(others.sum() >= 2 and is_enough and agrees[tells].mean() >= share)


def _is_statistic(parsed: ParsedTable, row: int, others: Mask, statistic: Callable[[Vector], Any]) -> bool:
    agrees, values = [], parsed.values(row, row + 1)[0]
    for place in np.flatnonzero(parsed.is_numeric & np.isfinite(values))[:_MOST_COMPARED].tolist():
        column = parsed.column(parsed.names[place])[others]
        column = column[np.isfinite(column)]
        if len(column) > 1 and (spread := np.ptp(column)):
            agrees.append(np.abs(np.subtract(statistic(column), values[place])).min() <= 0.03 * spread)
    return sum(agrees) >= max(0.75 * len(agrees), 2)


def _summary_label(parsed: ParsedTable, row: int, pattern: re.Pattern[str]) -> str | None:
    """A cell of the row that names a statistic, unless it is a category that other rows have too."""
    for name, text in _cells(parsed, row).items():
        if pattern.fullmatch(text):
            in_words = parsed.words["text"][parsed.words["column"] == parsed.places[name]]
            column = pd.Series(parsed.texts[name], dtype="str") if name in parsed.texts else in_words
            if (column == text).sum() == 1:
                return text
    return None


def _cells(parsed: ParsedTable, row: int) -> dict[str, str]:
    """The text in a row, by column."""
    words = parsed.words[parsed.words["row"] == row]
    written = {name: text[row].as_py() for name, text in parsed.texts.items()}
    found = {parsed.names[place]: text for place, text in zip(words["column"], words["text"], strict=True)}
    return {name: text for name, text in (found | written).items() if text}


def _has_numbers(parsed: ParsedTable, row: int) -> bool:
    return not np.isnan(parsed.values(row, row + 1)[0, parsed.is_numeric]).all()


def _counters(parsed: ParsedTable) -> list[str]:
    summary, rows = parsed.summary, parsed.rows
    could = (summary.count == rows) & np.isin(summary.low, (0, 1)) & (summary.high == summary.low + rows - 1)
    names = [parsed.names[place] for place in np.flatnonzero(could).tolist()]
    return [name for name in names if rows > 2 and (np.diff(parsed.column(name)) == 1).all()]
