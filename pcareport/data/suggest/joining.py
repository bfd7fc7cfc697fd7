"""Proposes how a second table, which describes the rows, is joined, and what its columns are for."""

from collections.abc import Sequence

from pcareport.data.readers.source_table import is_unnamed
from pcareport.data.suggest.columns.roles import propose_groups, propose_repeats, records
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
    own = [each for each in sample.columns if each not in shared and not is_unnamed(each.name)]
    noted = records(sample) | {*(() if proposal.get("dataset.unit") else propose_repeats(own, proposal))}
    free = [each for each in own if each not in noted]
    grouping = [] if proposal.get("dataset.groups") else propose_groups(sample, free, proposal)
    related = propose_supplementary(sample, [each for each in free if each not in grouping], proposal)
    rest = [each.name for each in free if each.is_numeric and each not in (*grouping, *related)]
    if rest and not proposal.get("dataset.variables"):
        proposal.add(("dataset", "exclude"), rest, "These describe the rows.")


def _propose_key(sample: Sample, shared: Sequence[RawColumn], proposal: Proposal) -> None:
    """Labels that are words match by themselves. Row numbers prove nothing, so the user has to decide."""
    keys = sorted(
        (own.name for own in shared if own.never_repeats), key=lambda name: name != proposal.get("dataset.id")
    )
    if keys:
        proposal.put("dataset.join.by", keys[0], "Both tables have this column.")
    elif not any(
        {*ours.texts} & {*theirs.texts}
        for ours in proposal.columns[:1]
        for theirs in sample.columns
        if theirs.never_repeats
    ):
        question = "The tables share no labels. Keep position if their rows are in the same order."
        proposal.put("dataset.join.by", "position", question, is_gap=True)
