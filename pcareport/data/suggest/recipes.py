"""What an expert would start from, for each kind of data."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from pcareport.arrays import Matrix
from pcareport.data.suggest.proposal import Proposal
from pcareport.data.suggest.words import names
from pcareport.spec.kind import Kind

_MOST_VARIABLE = 500
_MOST_ROWS_FOR_DISTANCES = 1000
_SKEWED = 1.5
_HIGHEST_LOGARITHM = 40
_TRANSFORM = "standardization.transform"


@dataclass(frozen=True)
class SampledValues:
    """The sampled values of the variables."""

    names: Sequence[str]
    values: Matrix
    is_complete: bool
    """Whether they are all values, so that no zero can turn up elsewhere."""

    @property
    def given(self) -> Matrix:
        return self.values[np.isfinite(self.values)]


def propose_analysis(kind: Kind, cells: SampledValues, proposal: Proposal) -> None:
    _RECIPES[kind](cells, proposal)


def propose_components(proposal: Proposal) -> None:
    """Shows the two keys that users change most often, where no recipe has spoken."""
    if not proposal.get("method"):
        if not proposal.get(_TRANSFORM) and not proposal.get("standardization.scale"):
            proposal.put("components", "parallel", "Or kaiser, majority, a number, or a share such as 90%.")
        if not proposal.get("rotation"):
            proposal.put("rotation", "none", "Or varimax; oblimin lets the components correlate.")


def _measurements(cells: SampledValues, proposal: Proposal) -> None:
    recoded = (own.value for key, own in proposal.entries.items() if key[1:2] == ("recode",))
    gains_zeros = any(isinstance(numbers, dict) and 0 in numbers.values() for numbers in recoded)
    if cells.is_complete and not gains_zeros and cells.given.min() > 0 and _skewness(cells.values) > _SKEWED:
        reason = "The values are positive and strongly skewed, so a few large ones would decide the result."
        proposal.put(_TRANSFORM, "log10", reason)


def _questionnaire(cells: SampledValues, proposal: Proposal) -> None:
    proposal.put("rotation", "oblimin", "Traits usually correlate; varimax keeps them independent.")


def _community(cells: SampledValues, proposal: Proposal) -> None:
    are_reads = names.share(names.SEQUENCE_VARIANT, cells.names) > 0.5
    if are_reads and len(cells.values) <= _MOST_ROWS_FOR_DISTANCES:
        proposal.put("method", "pcoa", "A map of Bray–Curtis distances, as is usual for sequence counts.")
        proposal.put(_TRANSFORM, "total", "Shares, since the depth of sequencing differs between samples.")
    else:
        reason = "Keeps shared absences and the commonest species from deciding everything."
        proposal.put(_TRANSFORM, "hellinger", reason)


def _spectra(cells: SampledValues, proposal: Proposal) -> None:
    is_raw = np.nanmedian(cells.values.min(axis=1)) >= 0 or np.median(cells.given) > np.std(cells.given) / 2
    if is_raw and np.ptp(cells.values, axis=1).all():
        reason = (
            "Removes each spectrum's offset and gain, which scatter causes. Remove it if the overall level "
            "matters. Against a sloping baseline, add {savgol: {window: 11, order: 2, derivative: 1}}."
        )
        proposal.put(_TRANSFORM, ["snv"], reason)
    proposal.put("standardization.scale", "center", "The bands share one unit; z-scores would inflate noise.")


def _omics(cells: SampledValues, proposal: Proposal) -> None:
    values, steps = cells.given, list[tuple[Any, str]]()
    is_raw = values.min() >= 0 and values.max() > _HIGHEST_LOGARITHM
    has_gaps = len(values) < cells.values.size
    if has_gaps:
        steps.append(({"max_missing": 0.2}, "drop what lacks over a fifth of its values"))
    # An instrument's intensities can be whole numbers too, but start far higher.
    are_counts = is_raw and (values == np.floor(values)).all() and values.min() < 100
    # Salmon and its like estimate counts, which are then fractions.
    if are_counts or (is_raw and values.min() == 0 and names.share(names.TRANSCRIPT, cells.names) > 0.5):
        # The median of ratios needs genes that no sample lacks.
        is_dense = (cells.values > 0).all(axis=0).mean() > 0.1
        steps.append(("median_ratio" if is_dense else {"total": 10_000}, "even out the library sizes"))
    elif is_raw and names.share(names.METABOLITE, cells.names) > 0.4:
        steps.append(("pqn", "even out the dilution"))
    if is_raw:
        if any(step == "median_ratio" for step, _ in steps):
            # After adding only 1, the noise of small counts would pass for the largest fold changes.
            steps.append(({"add": 10}, "add 10 so that small counts do not pass for large changes"))
        elif are_counts or values.min() == 0 or not cells.is_complete:
            steps.append(({"add": 1}, "add 1 so that zeros have a logarithm"))
        steps.append(("log2", "take logarithms so that fold changes count"))
    if len(cells.names) > 2 * _MOST_VARIABLE:
        steps.append(({"most_variable": _MOST_VARIABLE}, "keep the variables that vary most"))
    if steps:
        proposal.put(
            _TRANSFORM, [step for step, _ in steps], f"In turn: {'; '.join(why for _, why in steps)}."
        )
    proposal.put(
        "standardization.scale", "center", "The variables share one scale; z-scores would inflate noise."
    )


def _skewness(values: Matrix) -> float:
    """That of the median variable."""
    deviations = values - np.nanmean(values, axis=0)
    return float(np.nanmedian(np.nanmean(deviations**3, axis=0) / np.nanmean(deviations**2, axis=0) ** 1.5))


_RECIPES: Mapping[Kind, Callable[[SampledValues, Proposal], None]] = {
    "measurements": _measurements,
    "questionnaire": _questionnaire,
    "community": _community,
    "spectra": _spectra,
    "omics": _omics,
}
