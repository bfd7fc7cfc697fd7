"""Reads the whole data as a proposal says, and mends what only all of the cells can show."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from pcareport.data.columns.undeclared_codes import NO_CODES, UndeclaredCodesError
from pcareport.data.dataset import Dataset, Observations
from pcareport.data.hashed_inputs import Inputs
from pcareport.data.loading import read_inputs
from pcareport.data.suggest.proposal import Proposal
from pcareport.data.suggest.yaml_text import some
from pcareport.errors import RefusedError
from pcareport.spec import Draft
from pcareport.workers.local import Workers

_MOST_ATTEMPTS = 5


def try_out(proposal: Proposal, inputs: Inputs, folder: Path) -> Dataset:
    """The data as a run will read it, after declaring the missing codes that a run would refuse."""

    def read() -> Dataset:
        spec = Draft(proposal.content(), folder).spec
        return read_inputs(spec, inputs, None, Workers())

    for _ in range(_MOST_ATTEMPTS):
        try:
            dataset = read()
            break
        except UndeclaredCodesError as error:
            _declare(error.codes, proposal)
        except RefusedError as error:
            if not _drop_supplementary(str(error), proposal):
                raise
    else:
        dataset = read()
    if isinstance(dataset, Observations):
        _propose_missing(dataset, proposal)
    for found in (notice.details for notice in dataset.notices if notice.code == "possible_missing_code"):
        proposal.remarks.append(
            f"Does {' or '.join(found['codes'])} mean no answer in {some(found['columns'])}?"
        )
    return dataset


def _propose_missing(dataset: Observations, proposal: Proposal) -> None:
    complete = sum(int((~np.isnan(block.values).any(axis=1)).sum()) for block in dataset.blocks())
    share = f"{complete:,} of {dataset.rows:,} rows are complete."
    kind = proposal.get("dataset.kind")
    if complete == dataset.rows or proposal.get("method") or kind in ("community", "spectra"):
        return
    if kind == "omics":
        proposal.put("dataset.missing", "iterative", f"Estimates the gaps, since only {share}")
    elif 2 * complete < dataset.rows:
        proposal.put("dataset.missing", "pairwise", f"Or iterative, mean. Only {share}")
    else:
        proposal.put("dataset.missing", "listwise", f"{share} pairwise keeps the others too.")


def _declare(codes: Mapping[str, Sequence[str]], proposal: Proposal) -> None:
    """Lists the codes by column, since 9 or -1 can be a real value elsewhere."""
    reason = f"These values seem to stand for no answer. For a measurement, write {NO_CODES} instead."
    for own in dict.fromkeys(map(tuple, codes.values())):
        names = [name for name, found in codes.items() if tuple(found) == own]
        columns = [column for column in proposal.columns if tuple(codes.get(column.name, ())) == own]
        is_listed = len(columns) == len(names) and not proposal.is_reshaped
        for item in proposal.spans(columns) if is_listed else names:
            proposal.add(("dataset", "missing_codes", item), own, reason)


def _drop_supplementary(refusal: str, proposal: Proposal) -> bool:
    """Leaves out the supplementary columns that a refusal names, since the analysis can do without them."""
    listed = proposal.get("dataset.supplementary") or []
    named = [name for name in listed if f"column '{name}'" in refusal]
    if named:
        entry = proposal.entries.pop(("dataset", "supplementary"))
        if rest := [name for name in listed if name not in named]:
            proposal.put(entry.key, rest, entry.reason)
    return bool(named)
