"""Asks the detectors in turn: first for the table's shape, then for its cells and columns."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from pcareport.arrays import Matrix
from pcareport.data.parse.subtotals import find_subtotals
from pcareport.data.readers.source_table import is_unnamed
from pcareport.data.suggest.cells.answers import AnswerScale, as_numbers, find_scales, propose_recoding
from pcareport.data.suggest.cells.covers import propose_cover_classes
from pcareport.data.suggest.cells.marks import propose_absences, propose_marks, propose_negative_limits
from pcareport.data.suggest.columns.items import names_categories, propose_unanswered
from pcareport.data.suggest.columns.kinds import Variables, choose_variables
from pcareport.data.suggest.columns.roles import (
    propose_groups,
    propose_labels,
    propose_weights,
    records,
    tools_records,
)
from pcareport.data.suggest.proposal import Proposal, listed
from pcareport.data.suggest.recipes import SampledValues, propose_analysis
from pcareport.data.suggest.sample import RawColumn, Sample, values_of
from pcareport.data.suggest.shapes.long_table import propose_long
from pcareport.data.suggest.shapes.matrix import propose_matrix
from pcareport.data.suggest.shapes.official import propose_rows
from pcareport.data.suggest.shapes.transposed import propose_transposed
from pcareport.data.suggest.words import marks, names
from pcareport.data.suggest.yaml_text import quoted, some
from pcareport.spec.kind import Kind

_MOST_SUPPLEMENTARY = 30
_LARGEST_MEASUREMENT = 1e15
"""Anything larger is a row of digits, such as the order in which questions were shown."""


def detect(sample: Sample, proposal: Proposal) -> None:
    """Adds to the proposal all that the sample shows."""
    if not sample.rows or propose_matrix(sample, proposal):
        return
    body = sample.without_captions()
    sample, kind = propose_long(body, proposal) or propose_transposed(sample, proposal) or (body, None)
    if covers := propose_cover_classes(sample, proposal):
        sample, kind = covers, "community"
    scales = find_scales(sample)
    numbers = as_numbers(sample, scales)
    proposal.columns = numbers.columns
    if proposal.is_reshaped:
        variables = _all_variables(numbers, scales, kind)
        variables = _without_plot_headers(variables, proposal)
        columns = variables.columns
    else:
        variables, columns = _sort_columns(sample, numbers, scales, kind, proposal)
    if len(variables.columns) > 1:
        propose_recoding(scales, columns, sample, proposal)
        species = set(variables.columns) if variables.kind == "community" else set()
        propose_marks(sample, [own for own in columns if own not in species], proposal)
        _propose_for_kind(numbers, variables, proposal)


def _worded(scales: Sequence[AnswerScale]) -> set[int]:
    return {column.place for scale in scales for column in scale.columns}


def _all_variables(sample: Sample, scales: Sequence[AnswerScale], known: Kind | None) -> Variables:
    """In a table that was turned or spread out, every numeric column is a variable."""
    found = choose_variables(sample, sample.numeric, _worded(scales), known)
    kind = known or found.kind
    # A rare species may have marks and no number at all.
    columns = sample.columns if kind == "community" else sample.numeric
    return Variables(kind, columns, found.reason if kind == found.kind else "")


def _without_plot_headers(variables: Variables, proposal: Proposal) -> Variables:
    """A table of relevés has the plots' altitude, area and total cover in rows above its species."""
    headers = [own for own in variables.columns if names.PLOT_HEADER.fullmatch(own.name)]
    if variables.kind != "community" or not headers:
        return variables
    proposal.add(("dataset", "exclude"), [own.name for own in headers], "These describe the plots.")
    return variables._replace(columns=[own for own in variables.columns if own not in headers])


def _sort_columns(
    written: Sample, sample: Sample, scales: Sequence[AnswerScale], known: Kind | None, proposal: Proposal
) -> tuple[Variables, list[RawColumn]]:
    """Gives the columns their roles. Returns the variables, and all columns that are read as numbers."""
    counts, worded, noted = Counter(sample.names), _worded(scales), records(sample)
    single = [own for own in sample.columns if counts[own.name] == 1]
    taken = {*propose_labels(sample, single, proposal), *propose_weights(sample, proposal)}
    free = [own for own in single if own not in taken and own not in noted and not is_unnamed(own.name)]
    numeric = [own for own in free if own.is_numeric]
    variables = choose_variables(sample, numeric, worded, known)
    if variables.kind not in ("questionnaire", "community"):
        measured = [own for own in variables.columns if not names_categories(sample, own)]
        variables = variables._replace(columns=measured if len(measured) > 1 else variables.columns)
    if variables.kind in ("measurements", "questionnaire") and len(variables.columns) > 2:
        sums = {each.place for each in find_subtotals(values_of(variables.columns).T)}
        variables = variables._replace(
            columns=[own for at, own in enumerate(variables.columns) if at not in sums]
        )
    if len(variables.columns) < 2:
        return variables, []
    chosen, values = set(variables.columns), values_of(variables.columns)
    proposal.put(
        "dataset.variables", listed(variables.columns), "Remove those that should not shape the result."
    )
    answered = np.isfinite(values).mean(axis=1)
    analysed = written.with_rows(answered == 1 if np.median(answered) == 1 else answered > 0)
    others = [own for own in free if own not in chosen]
    grouping = propose_groups(analysed, _likely_groups(others, scales), proposal)
    extra = propose_supplementary(sample, [own for own in others if own not in grouping], proposal)
    if extra:
        outcome = next((own for own in extra if names.OUTCOME.fullmatch(own.name)), extra[-1])
        name = quoted(outcome.name) if len(outcome.name) < 50 else "COLUMN"
        proposal.remarks.append(f"regression: {name}  # an outcome to predict")
    _leave_out(sample, {*chosen, *taken, *grouping, *extra}, proposal)
    propose_rows(sample, proposal.get("dataset.id"), proposal)
    if variables.kind == "spectra":
        _exclude_axis(sample, values, proposal)
    return variables, [*variables.columns, *extra]


def propose_supplementary(
    sample: Sample, columns: Sequence[RawColumn], proposal: Proposal
) -> list[RawColumn]:
    """Proposes the best filled of the numeric columns, and returns them."""
    usable = sorted(
        (own for own in columns if _can_be_related(sample, own)), key=lambda own: -len(own.values)
    )
    chosen = sorted(usable[:_MOST_SUPPLEMENTARY], key=lambda own: own.place)
    if chosen:
        reason = "Only related to the result, without shaping it."
        proposal.add(("dataset", "supplementary"), listed(chosen), reason)
    return chosen


def _likely_groups(columns: Sequence[RawColumn], scales: Sequence[AnswerScale]) -> list[RawColumn]:
    """Not the answers that a block of questions shares."""
    in_blocks = _worded([scale for scale in scales if len(scale.columns) > 2])
    return [own for own in columns if own.place not in in_blocks]


def _can_be_related(sample: Sample, column: RawColumn) -> bool:
    if not (column.is_numeric and column.varies) or names_categories(sample, column):
        return False
    is_clear = all(marks.is_unknown(text) for text in column.texts)
    return (
        is_clear
        and np.abs(column.values).max() < _LARGEST_MEASUREMENT
        and len(column.values) >= max(len(column.numbers) / 5, 3)
    )


def _leave_out(sample: Sample, used: set[RawColumn], proposal: Proposal) -> None:
    """Says why columns have no role, where the report only names them."""
    rest = [own for own in sample.columns if own not in used and own.name != sample.table.row_names]
    rest = [own for own in rest if own.levels]
    noted = tools_records(sample)
    idle = {own for own in rest if own.name in noted or list(own.levels.values()) == [sample.rows]}
    if idle:
        written = some([own.name for own in rest if own in idle])
        proposal.remarks.append(f"Not used, as they hold a survey tool's records or one value: {written}")


def _exclude_axis(sample: Sample, spectra: Matrix, proposal: Proposal) -> None:
    """Leaves out a first row that gives the bands in another unit, and so only rises or falls."""
    steps = np.sign(np.diff(spectra))
    is_steady = np.abs(steps.sum(axis=1)) > 0.99 * steps.shape[1]
    if is_steady[0] and not is_steady[1:].any():
        labels = proposal.get("dataset.id") or sample.table.row_names
        label = sample.columns[sample.names.index(labels)].cells[0] if labels else "1"
        proposal.put("dataset.exclude_rows", [label], "This row names the bands a second time.")


def _propose_for_kind(sample: Sample, variables: Variables, proposal: Proposal) -> None:
    kind, columns, reason = variables
    proposal.put("dataset.kind", kind, reason)
    if kind == "questionnaire" and not proposal.is_reshaped:
        propose_unanswered(sample, columns, proposal)
    if kind == "measurements":
        propose_negative_limits(columns, proposal)
    if kind == "community":
        propose_absences(sample, columns, proposal)
    propose_analysis(
        kind, SampledValues([own.name for own in columns], values_of(columns), sample.is_complete), proposal
    )
