"""How much less rows are worth than their number if they follow each other, or share a unit or a batch."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy import special

from pcareport.arrays import Mask, Matrix, Vector
from pcareport.stats.dependence import intraclass_correlations
from pcareport.stats.moments import ratio
from pcareport.stats.units import Units

_LAGS = 5
_FEWEST_ROWS = 15
_SLOWEST_DECAY = 0.98
_EVIDENCE = 0.005
"""The level at which rows are no longer taken to be independent."""
_FEWEST_STEPS = 3
_FEWEST_ALERTED = 6
_JUMP = 6
"""Times the median step, which is four standard deviations of normal steps."""


@dataclass(frozen=True)
class Memory:
    """For each column: rows `k` apart correlate by `share * decay**k`, and those of one unit by `unit`.

    The first is an autoregressive process that is measured with noise.
    """

    share: Vector
    decay: Vector
    unit: Vector

    @classmethod
    def of(cls, values: Matrix, units: Units | None, *, is_ordered: bool) -> Self:
        """Without repeats in any unit nothing is known of them, so a unit's rows are taken to be alike."""
        deviations, none = values - values.mean(axis=0), np.zeros(values.shape[1])
        share, decay = _serial(deviations) if is_ordered and len(values) >= _FEWEST_ROWS else (none, none)
        return cls(share, decay, intraclass_correlations(deviations, units) if units else none + 1)

    def inflation(self, rows: int, unit_size: float, power: int = 1) -> Vector:
        """How many times more a mean varies than that of independent rows; with `power` 2, a variance."""
        share, decay = self.share**power, self.decay**power
        ahead = decay / (1 - decay) * (1 - (1 - decay**rows) / (rows * (1 - decay)))
        return np.maximum(1 + 2 * share * ahead, 1 + (unit_size - 1) * self.unit**power)


def _serial(deviations: Matrix) -> tuple[Vector, Vector]:
    """The columns share one rate of decay, which no short series tells alone, unless one's own is slower."""
    rows, count = deviations.shape
    squares = np.einsum("ij,ij->j", deviations, deviations)
    lags = range(1, _LAGS + 1)
    observed = np.array(
        [
            ratio(np.einsum("ij,ij->j", deviations[k:], deviations[:-k]), squares) * rows / (rows - k)
            for k in lags
        ]
    )
    share = decay = np.zeros(count)
    evidence = (
        np.sqrt(rows) * (observed[0] + 1 / rows),
        np.sqrt(rows / _LAGS) * (observed + 1 / rows).sum(axis=0),
    )
    if np.max(evidence, initial=0) < -special.ndtri(_EVIDENCE / 2 / max(count, 1)):
        return share, decay
    for _ in range(4):
        # Deviations from the rows' own mean lack the part that they have in common.
        common = Memory(share, decay, np.zeros(count)).inflation(rows, 1) / rows
        lagged = observed * (1 - common) + common
        weights = np.maximum(lagged.sum(axis=0), 0)
        pooled = lagged @ weights
        first = np.clip(lagged[0] * (1 + 2 / rows), 0, _SLOWEST_DECAY)
        rate = pooled[1:].sum() / max(pooled[:-1].sum(), 1e-12) * (1 + 2 / rows)
        decay = np.maximum(np.clip(rate, 0, _SLOWEST_DECAY), first)
        share = ratio(first, decay)
    return share, decay


@dataclass(frozen=True)
class BatchVariation:
    """What the means of earlier batches say about the errors that their rows suggest."""

    excess: Vector
    """The variance between batches beyond those errors."""
    factor: Vector
    """Without that excess, how many times more the means vary than those errors suggest."""
    freedom: Vector
    """0 while there are too few batches."""

    @classmethod
    def of(cls, means: Matrix, variances: Matrix, alerted: Mask) -> Self:
        """Both have a row for each batch, oldest first.

        Only the steps from batch to batch count, less their mean, so neither a drift nor a lasting step
        passes for variation. Batches with an alert are left out, unless they are the rule.
        """
        is_rule = alerted.sum() >= _FEWEST_ALERTED and alerted.mean() > 0.5
        usual, count = ~alerted | is_rule, means.shape[1]
        steps, expected = np.diff(means[usual], axis=0), variances[usual][1:] + variances[usual][:-1]
        if len(steps) < _FEWEST_STEPS or not count:
            return cls(np.zeros(count), np.ones(count), np.zeros(count))
        typical = np.maximum(np.median(np.abs(steps), axis=0), np.sqrt(expected / 2))
        counts = (np.abs(steps) <= _JUMP * typical) | (not is_rule)
        # Small batches have large errors, and must not drown what the others tell.
        weights = counts / (expected + np.median(steps**2, axis=0))
        steps = steps - (weights * steps).sum(axis=0) / weights.sum(axis=0)
        number = counts.sum(axis=0)
        observed = (weights * steps**2).sum(axis=0) / weights.sum(axis=0) * number / np.maximum(number - 1, 1)
        errors = (weights * expected).sum(axis=0) / weights.sum(axis=0)
        # Neighbouring steps share a batch.
        factors, freedom = observed / errors, np.maximum(2 * (number - 1) / 3, 1)
        is_wider = special.chdtrc(freedom, freedom * factors) < _EVIDENCE
        # Batches that differ in most respects probably differ in all, whatever few steps show of one.
        common = np.median(factors * freedom / special.chdtri(freedom, 0.5))
        together = np.median(freedom) * max(count / 3, 1)
        if special.chdtrc(together, together * common) < _EVIDENCE:
            factors, is_wider = np.maximum(factors, common), np.ones(count, bool)
            freedom = np.minimum(3 * freedom, together)
        return cls(np.where(is_wider, (factors - 1) * errors / 2, 0), np.where(is_wider, 1, factors), freedom)
