"""Shows the way from the first spec of a species table to the other ordinations, and to a design."""

import numpy as np

from pcareport.data.dataset import Observations
from pcareport.data.suggest.proposal import Proposal
from pcareport.data.suggest.yaml_text import quoted
from pcareport.stats.detrending import LONG, SHORT, gradient_length
from pcareport.stats.gradient import evenly_spaced

_MOST_SPECIES = 5_000
_MOST_TERMS, _ROWS_PER_TERM, _LONGEST_TERMS = 6, 5, 70


def suggest_ordinations(dataset: Observations, proposal: Proposal) -> None:
    """Only as remarks, since the choice depends on the user's question."""
    has_method = bool(proposal.get("method"))
    if not has_method and (length := _length(dataset)) is not None:
        verdict = "short" if length < SHORT else "long" if length > LONG else "fairly long"
        advice = (
            "so a PCA will hardly bend it. For a DCA"
            if length < SHORT
            else "and a PCA may bend it. To avoid that"
        )
        proposal.remarks += [
            f"The main gradient is {verdict} ({length:.1f} standard deviations in a DCA), {advice}, "
            "remove the transform and write",
            "method: dca",
        ]
    if terms := _terms(dataset):
        proposal.remarks += [
            "To test what the environment or a treatment explains, name its columns as terms:",
            f"design: {{terms: [{', '.join(terms)}]}}",
            *(
                []
                if has_method
                else ["method: rda  # also maps what they explain; or cca, without the transform"]
            ),
        ]


def _length(dataset: Observations) -> float | None:
    if len(dataset.variables) > _MOST_SPECIES:
        return None
    chosen, start, parts = evenly_spaced(dataset.rows), 0, []
    for block in dataset.blocks():
        parts.append(block.values[chosen[(chosen >= start) & (chosen < start + len(block.values))] - start])
        start += len(block.values)
    counts = np.concatenate(parts)
    counts = counts[~np.isnan(counts).any(axis=1)]
    return None if (counts < 0).any() else gradient_length(counts)


def _terms(dataset: Observations) -> list[str]:
    """The first columns that describe the sites, as many as the rows can bear and a line can hold."""
    roles = dataset.roles
    names = [
        quoted(name)
        for name in dict.fromkeys([*roles.all_groups[:1], *roles.supplementary, *roles.all_groups])
    ]
    names = names[: min(_MOST_TERMS, dataset.rows // _ROWS_PER_TERM)]
    return [
        name
        for name, end in zip(names, np.cumsum([len(name) + 2 for name in names]), strict=True)
        if end <= _LONGEST_TERMS
    ]
