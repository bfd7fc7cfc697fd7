"""Chooses the columns that are analysed, and says why each of the others is left out."""

import re
from collections import defaultdict

import numpy as np
import pandas as pd
import pyarrow as pa

from pcareport.arrays import Mask
from pcareport.data.columns.column_plan import ColumnPlan
from pcareport.data.columns.paradata import paradata
from pcareport.data.columns.row_labels import is_identifier
from pcareport.data.columns.text_columns import sort_text_columns
from pcareport.data.parse.numbers import matches
from pcareport.data.parse.parsed_table import ParsedTable
from pcareport.data.readers.source_table import is_unnamed
from pcareport.errors import refuse
from pcareport.results import Notice
from pcareport.text import listing

# Some hundred rounding errors: sums that should be equal differ by less, and no measurement is as fine.
_CONSTANT = 1e-13
_DATE = r"^(\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{2,4}|\d\d?:\d\d)"
_DATE_NAME = re.compile(r"(?i)date|datum|timestamp|zeitstempel")
_DAY_NAME = re.compile(r"(?i)datum$|(^|[ _.])date([ _.]|$)|^(sampling[ _.])?(day|tag)$")
_NOTICES = {
    "identifier": ("identifier_column", {"reason": "left_out"}),
    "text": ("text_column", {"reason": "text"}),
    "answers": ("text_column", {"reason": "answers"}),
    "limits": ("text_column", {"reason": "limits"}),
    "some_numbers": ("text_column", {"reason": "some_numbers"}),
    "date": ("text_column", {"reason": "date"}),
    "category": ("text_column", {"reason": "category"}),
    "weight": ("declared_weight", {}),
    "paradata": ("survey_column", {}),
    "empty": ("empty_column", {}),
    "constant": ("constant_variable", {"reason": "as_read"}),
}


def choose_variables(
    parsed: ParsedTable, plan: ColumnPlan, label_column: str | None
) -> tuple[list[str], list[Notice]]:
    """The candidates that hold varying numbers, and a notice for each kind of the others."""
    row_names = {table.row_names for table in parsed.tables} - plan.named
    kinds = defaultdict(list)
    dated, recorded = (
        _dated(parsed),
        set() if parsed.tables[0].is_snapshot else paradata(parsed.tables[0].names),
    )
    for name in plan.candidates:
        if name != label_column and name not in row_names:
            is_paradata = name in recorded and name not in plan.chosen
            kinds["paradata" if is_paradata else _kind(parsed, plan, name, dated)].append(name)
    numeric = kinds["numeric"]
    parsed.require_numbers(numeric)
    for name in filter(is_unnamed, set(numeric) - plan.named):
        remedy = f"Give it a name, or write \"exclude: '{name}'\" under dataset."
        row = int(np.argmax(~np.isnan(parsed.column(name))))
        raise parsed.refusal(f"{name[1:-1]} holds numbers, but has no name. {remedy}", row, name)
    low, high = parsed.summary.low, parsed.summary.high
    with np.errstate(invalid="ignore", over="ignore"):
        varies = high - low > _CONSTANT * np.maximum(np.abs(low), np.abs(high))
    counts = varies | _needed_constants(parsed, plan, numeric, varies)
    variables = [name for name in numeric if counts[parsed.places[name]]]
    kinds["constant"] = [name for name in numeric if not counts[parsed.places[name]]]
    kinds["empty"] = [name for name in kinds["empty"] if not is_unnamed(name)]
    kinds |= sort_text_columns(parsed, kinds.pop("text", []), len(variables))
    if len(variables) < 2:
        raise _too_few(parsed, variables, {kind: kinds[kind] for kind in _NOTICES if kinds[kind]})
    notices = [
        Notice(code, {**more, "columns": kinds[kind]})
        for kind, (code, more) in _NOTICES.items()
        if kinds[kind]
    ]
    return variables, notices + _joined(parsed, plan, variables)


def _needed_constants(parsed: ParsedTable, plan: ColumnPlan, numeric: list[str], varies: Mask) -> Mask:
    """Which constant columns stay variables, where the analysis compares whole rows.

    A species found once at every site stays. A column of zeros goes, unless the transform counts it, and so
    does one above all varying values, such as a year, unless the spec lists it.
    """
    needed, high = np.zeros(len(varies), bool), parsed.summary.high
    varying = [place for name in numeric if varies[place := parsed.places[name]]]
    highest = high[varying].max(initial=-np.inf)
    for name in numeric if plan.needs_constants and varying else ():
        is_meant = name in plan.chosen or parsed.tables[0].is_snapshot
        value = high[parsed.places[name]]
        needed[parsed.places[name]] = (is_meant or value <= highest) if value else plan.needs_zeros
    return needed


def _joined(parsed: ParsedTable, plan: ColumnPlan, variables: list[str]) -> list[Notice]:
    """A notice of the variables that come from a joined table, or a refusal if they must not be mixed in.

    Such a table mostly describes the rows, as a site's moisture does, and is not meant to be analysed.
    """
    if len(parsed.tables) == 1 or plan.chosen:
        return []
    table, own = parsed.tables[-1], parsed.locate(0, "")[0]
    joined = [name for name in variables if parsed.locate(0, name)[0] is not own]
    if joined and not plan.may_mix_tables:
        raise refuse(
            f"{listing(joined, 6)} of {table.file} would be analysed with the columns of {own.file}. List "
            "them under dataset.supplementary or exclude, or say under dataset.variables what to analyse.",
            key=("dataset", "join"),
        )
    return [Notice("joined_variables", {"file": table.file, "columns": joined})] if joined else []


def _kind(parsed: ParsedTable, plan: ColumnPlan, name: str, dated: set[int]) -> str:
    place = parsed.places[name]
    if not parsed.summary.count[place] and not parsed.word_counts[place]:
        return "empty"
    if name in plan.named or parsed.tables[0].is_snapshot:
        return "numeric"
    if not parsed.is_numeric[place]:
        return "date" if place in dated or name in parsed.tables[0].dates else "text"
    if name in plan.chosen:
        return "numeric"
    if any(name == table.weight for table in parsed.tables):
        return "weight"
    if any(name in table.dates for table in parsed.tables):
        return "date"
    if is_identifier(parsed, name):
        return "identifier"
    if name in parsed.categorical:
        return "category"
    return "date" if _DATE_NAME.fullmatch(name) or _spells_days(parsed, name) else "numeric"


def _spells_days(parsed: ParsedTable, name: str) -> bool:
    """Whether every number is like 20240531, or like Excel's 45443 under a name that speaks of days."""
    place = parsed.places[name]
    if 32874 <= parsed.summary.low[place] <= parsed.summary.high[place] <= 51136:  # 1990 to 2039
        return bool(_DAY_NAME.search(name))
    if not 1900_01_01 <= parsed.summary.low[place] <= parsed.summary.high[place] <= 2099_12_31:
        return False
    days = pd.Series(parsed.text(name).drop_null().unique(), dtype="str")
    return bool(pd.to_datetime(days, format="%Y%m%d", errors="coerce").notna().all())


def _dated(parsed: ParsedTable) -> set[int]:
    """The columns whose first text is a date or a time of day."""
    first = parsed.words.drop_duplicates("column")
    return set(first["column"][matches(pa.array(first["text"]), _DATE)])


def first_dates(parsed: ParsedTable) -> "pd.Series[str] | None":
    """The cells of the first column that holds dates as text, by row."""
    if not (dated := _dated(parsed)):
        return None
    return parsed.words[parsed.words["column"] == min(dated)].set_index("row")["text"].sort_index()


def _too_few(parsed: ParsedTable, variables: list[str], left_out: dict[str, list[str]]) -> Exception:
    found = f"only {listing(variables)} is one" if variables else "there is none"
    reasons = "".join(
        f" Left out as {kind.replace('some_numbers', 'text')}: {listing(names, 6)}."
        for kind, names in left_out.items()
    )
    table = parsed.tables[0]
    remedy = (
        "dataset.separator" if table.separator and len(table.names) == 1 else "dataset.variables and layout"
    )
    message = f"a PCA needs two or more columns of varying numbers, but {found}.{reasons} Check {remedy}."
    return refuse(message, file=table.file)
