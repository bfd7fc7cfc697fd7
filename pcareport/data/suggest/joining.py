"""Proposes how a second table, which describes the rows, is joined, and what its columns are for."""

from collections.abc import Sequence

from pcareport.data.readers.source_table import is_unnamed
from pcareport.data.suggest.columns.roles import counts_rows, propose_groups, propose_repeats, records
from pcareport.data.suggest.detection import propose_supplementary
from pcareport.data.suggest.proposal import Proposal
from pcareport.data.suggest.sample import RawColumn, Sample
from pcareport.text import fold


def propose_join(sample: Sample, proposal: Proposal) -> None:
    """`sample` is of the second table, and the proposal holds what the first has shown."""
    sample = sample.without_captions()
    first = {fold(own.name): own for own in proposal.columns if not is_unnamed(own.name)}
    shared = [own for own in sample.columns if fold(own.name) in first]
    if not proposal.is_reshaped:
        _propose_key(sample, shared, proposal)
    shared += shared_labels(sample, proposal)
    own = [each for each in sample.columns if each not in shared and not is_unnamed(each.name)]
    noted = records(sample) | {*(() if proposal.get("dataset.unit") else propose_repeats(own, proposal))}
    free = [each for each in own if each not in noted]
    grouping = [] if proposal.get("dataset.groups") else propose_groups(sample, free, proposal)
    related = propose_supplementary(sample, [each for each in free if each not in grouping], proposal)
    rest = [each.name for each in free if each.is_numeric and each not in (*grouping, *related)]
    if rest and not proposal.get("dataset.variables"):
        proposal.add(("dataset", "exclude"), rest, "These describe the rows.")


def _propose_key(sample: Sample, shared: Sequence[RawColumn], proposal: Proposal) -> None:
    """Row numbers prove nothing, so without other labels the user has to decide."""
    keys = sorted(
        (own.name for own in shared if own.never_repeats), key=lambda name: name != proposal.get("dataset.id")
    )
    if keys:
        proposal.put("dataset.join.by", keys[0], "Both tables have this column.")
    elif labels := shared_labels(sample, proposal):
        name, reason = labels[0].name, "The second table's name for the rows' labels."
        if not is_unnamed(name) and (own := proposal.get("dataset.id")):
            proposal.put("dataset.rename", {name: own}, reason)
        elif not is_unnamed(name):
            proposal.put("dataset.id", name, reason)
    elif numbers := _reordered_row_names(sample, proposal):
        question = "The tables have the same row numbers in another order. Keep this to match on them."
        proposal.put("dataset.join.by", numbers, question, is_gap=True)
    else:
        question = "The tables share no labels. Keep position if their rows are in the same order."
        proposal.put("dataset.join.by", "position", question, is_gap=True)


def _reordered_row_names(sample: Sample, proposal: Proposal) -> str | None:
    """R keeps a table's row numbers when it is sorted."""
    for ours, theirs in zip(proposal.columns[:1], sample.columns, strict=False):
        are_row_names = ours.name == theirs.name == sample.table.row_names
        if are_row_names and ours.levels.keys() == theirs.levels.keys() and not counts_rows(theirs):
            return theirs.name
    return None


def shared_labels(sample: Sample, proposal: Proposal) -> list[RawColumn]:
    """This table's columns that repeat most of the first table's labels, unless those are row numbers."""
    return [
        theirs
        for ours in proposal.columns[:1]
        for theirs in sample.columns
        if ours.never_repeats and theirs.never_repeats and not counts_rows(ours)
        if 2 * len(ours.levels.keys() & theirs.levels.keys()) > len(ours.levels)
    ]
