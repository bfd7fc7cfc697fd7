"""Finds the columns that label the rows, group them, or weight them."""

import re
from collections.abc import Sequence

import numpy as np

from pcareport.data.columns.paradata import paradata
from pcareport.data.readers.source_table import is_unnamed
from pcareport.data.suggest.columns.items import names_categories
from pcareport.data.suggest.proposal import Proposal
from pcareport.data.suggest.sample import RawColumn, Sample
from pcareport.data.suggest.words import names
from pcareport.data.suggest.words.answers import plain
from pcareport.text import fold

_MOST_GROUPS = 15
_MOST_GROUPINGS = 3
_FEWEST_UNITS = 4
_MOST_REPLICATES = 10
_LONGEST_LABEL = 60
_DATE = re.compile(
    r"(\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{2,4}|\d\d?:\d\d).*|(19|20)\d\d[01]\d[0-3]\d"
)


def tools_records(sample: Sample) -> set[str]:
    return paradata(sample.names) | set(filter(names.SURVEY_RECORD.fullmatch, sample.names))


def records(sample: Sample) -> set[RawColumn]:
    """The columns that measure nothing: dates, identifiers, and what a survey tool notes of an interview."""
    noted = tools_records(sample) | {*sample.table.dates, sample.table.row_names}
    return {own for own in sample.columns if own.name in noted or _is_date(own) or _is_numbering(own)}


def propose_labels(sample: Sample, columns: Sequence[RawColumn], proposal: Proposal) -> list[RawColumn]:
    """Proposes `id`, and returns the columns that identify a row or its unit.

    A unit that repeats labels no row, so without another label the rows keep their numbers.
    """
    noted = paradata(sample.names)
    candidates = [
        own for own in columns if not is_unnamed(own.name) and own.name not in noted and _can_label(own)
    ]
    # A name says more than a number.
    unique = sorted(
        (own for own in candidates if own.never_repeats),
        key=lambda own: (not names.IDENTIFIER.fullmatch(own.name) and own.place > 0, own.is_numeric),
    )
    row_names = next((own for own in sample.columns if own.name == sample.table.row_names), None)
    if row_names and not (counts_rows(row_names) and unique and not unique[0].is_numeric):
        unique = []
    if unique:
        proposal.put("dataset.id", unique[0].name, "Labels the rows.")
    return [*unique[:1], *propose_repeats(candidates, proposal)]


def propose_repeats(columns: Sequence[RawColumn], proposal: Proposal) -> list[RawColumn]:
    """Proposes the first column that names what was measured repeatedly, and returns it if there is one."""
    found = [own for own in columns if _is_repeating_unit(own) and _can_label(own)][:1]
    for unit in found:
        propose_unit(unit.name, proposal)
    return found


def propose_unit(name: str, proposal: Proposal) -> None:
    """Says that several rows come from one person, plot or the like."""
    proposal.put("dataset.unit", name, "Rows that share this are not independent. Tests allow for that.")


def propose_groups(sample: Sample, columns: Sequence[RawColumn], proposal: Proposal) -> list[RawColumn]:
    """Proposes up to three columns of a few categories. `sample` holds the rows that will be analysed."""
    fitting = [own for own in columns if _forms_groups(sample, sample.columns[own.place])]
    chosen = sorted(fitting, key=lambda own: not names.GROUPING.fullmatch(own.name))[:_MOST_GROUPINGS]
    if chosen:
        written = [own.name for own in chosen]
        reason = "Compared on the components" + ("; the first colours the maps." if chosen[1:] else ".")
        proposal.put("dataset.groups", written if chosen[1:] else written[0], reason)
    return chosen


def propose_weights(sample: Sample, proposal: Proposal) -> list[RawColumn]:
    for column in sample.numeric:
        if column.name == sample.table.weight or names.WEIGHT.fullmatch(column.name):
            if abs(np.log(max(column.values.mean(), 1e-9))) > 0.5 and column.name != sample.table.weight:
                continue  # a laboratory's "sample weight" is in grams
            proposal.put("dataset.weights", column.name, "The file's sampling weights.")
            return [column]
    return []


def _is_date(column: RawColumn) -> bool:
    if column.is_numeric and not (column.is_whole_number and column.values[0] > 1e7):
        return len(column.name) < 20 and bool(names.DATE.fullmatch(column.name))
    return names.share(_DATE, [cell for cell in column.cells[:50] if cell]) > 0.9


def counts_rows(column: RawColumn) -> bool:
    is_full = column.is_whole_number and len(column.values) == len(column.numbers) > 2
    return is_full and column.values[0] in (0, 1) and bool((np.diff(column.values) == 1).all())


def _is_numbering(column: RawColumn) -> bool:
    if not (column.is_numeric and column.is_whole_number):
        return False
    # Running numbers have gaps where rows were deleted.
    steps = np.diff(column.values)
    is_rising = column.place == 0 and len(steps) > 8 and bool(steps.min() > 0 and np.median(steps) == 1)
    return is_rising or counts_rows(column) or bool(names.IDENTIFIER.fullmatch(column.name))


def _can_label(column: RawColumn) -> bool:
    """Whether it holds short text or serial numbers. Free text and addresses stay out of a report."""
    if column.is_numeric:
        return _is_numbering(column)
    is_short = max(map(len, column.texts), default=0) <= _LONGEST_LABEL
    is_named = (
        column.place <= 1
        or names.IDENTIFIER.fullmatch(column.name)
        or all(" " not in text for text in column.texts)
    )
    is_private = names.PERSONAL.fullmatch(column.name) or any("@" in text for text in column.texts)
    return is_short and bool(is_named) and not is_private and not _is_date(column)


def _is_repeating_unit(column: RawColumn) -> bool:
    rows, units = len(column.cells), len(column.levels)
    is_regular = column.levels.total() == rows and max(column.levels.values(), default=0) <= 4 * rows / max(
        units, 1
    )
    is_replicated = names.REPLICATED.fullmatch(column.name) and rows <= _MOST_REPLICATES * units
    return (
        bool(names.UNIT.fullmatch(column.name) or is_replicated)
        and _FEWEST_UNITS <= units <= 0.9 * rows
        and is_regular
    )


def _forms_groups(sample: Sample, column: RawColumn) -> bool:
    if is_unnamed(column.name) or (column.is_numeric and not names_categories(sample, column)):
        return False
    levels, rows = column.levels, len(column.cells)
    if levels.keys() & {"-66", "-99"} and column.texts:
        return False  # Unipark's codes in a field for free text
    is_short = max(map(len, levels), default=0) <= _LONGEST_LABEL
    sizes = [count for _, count in levels.most_common(2)]
    # One stray cell or another spelling does not make a second group.
    is_split = len({plain(level) or fold(level) for level in levels}) > 1 and sizes[1] > 1
    return (
        is_split and is_short and len(levels) <= min(_MOST_GROUPS, rows / 3) and levels.total() > 0.7 * rows
    )
