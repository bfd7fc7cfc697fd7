"""Finds totals and subtotals by their numbers alone, whatever they are called."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from pcareport.arrays import Matrix, Vector

MOST_CASES = 30
_PROBES = 6
_MOST_DECIMALS = 6
_AGREEING = 0.6
"""The share of the cases that must add up. The others may be codes, such as a taxon's rank."""
_CONVINCING = 14
"""The logarithm of the odds against chance, which are then over a million to one."""


class Subtotal(NamedTuple):
    place: int
    parts: range


def find_subtotals(values: Matrix) -> list[Subtotal]:
    """The rows that are the sum of two or more rows directly before or after them, the surest first.

    The columns are the cases in which that is checked. There are none unless chance cannot explain them.
    """
    values = np.nan_to_num(values[:, :: -(-values.shape[1] // MOST_CASES)], posinf=0)
    values = values[:, (values.min(axis=0) >= 0) & values.any(axis=0)]
    if values.shape[1] < 2:
        return []
    units, found = _units(values), {}
    running = np.vstack([np.zeros(values.shape[1]), values.cumsum(axis=0)])
    # Counts add up exactly, but fractions were rounded after they had been added.
    rounding = np.where(units < 1, units, 0) + 1e-13 * running[-1]
    for place, start, stop in _candidates(values, running, rounding):
        own, sums = values[place], running[stop] - running[start]
        tolerance = rounding * np.sqrt(stop - start + 1)
        tells = (own > tolerance) | (sums > tolerance)
        agrees = tells & (np.abs(own - sums) <= tolerance)
        if agrees.sum() < max(_AGREEING * tells.sum(), 2):
            continue
        odds = _log_odds(own[agrees], values[start:stop, agrees], units[agrees], tolerance[agrees])
        # Chance had the choice of the row, and of the cases that do not add up.
        odds -= np.log(len(values)) + (tells & ~agrees).sum() * np.log(len(own))
        if odds > 0:
            found[Subtotal(place, range(start, stop))] = odds
    surest = {each.place: each for each in sorted(found, key=found.__getitem__)}.values()
    is_convincing = sum(found[each] for each in surest) > _CONVINCING
    return sorted(surest, key=found.__getitem__, reverse=True) if is_convincing else []


def _log_odds(total: Vector, parts: Matrix, units: Vector, tolerance: Vector) -> float:
    """How unlikely it is that the parts meet the total by chance in all of these cases."""
    largest = parts[parts.sum(axis=1).argmax()]
    factor = total.sum() / max(largest.sum(), units.min())
    # A sum of n units varies by the root of n, but duplicates and proportional rows agree everywhere at once.
    leeway = np.minimum(np.sqrt(total * units), np.abs(total - factor * largest))
    # Cases with the same value may be one event, as when somebody ticks the same answer throughout.
    _, distinct = np.unique(total, return_index=True)
    return float(np.log1p(leeway / (units + 2 * tolerance))[distinct].sum())


def _units(values: Matrix) -> Vector:
    """The last decimal place of each column, or for unrounded numbers a millionth of the largest."""
    units = 10.0**-_MOST_DECIMALS * values.max(axis=0)
    for decimals in range(_MOST_DECIMALS, -1, -1):
        if not (fits := (values.round(decimals) == values).all(axis=0)).any():
            break
        units[fits] = 10.0**-decimals
    return np.asarray(units)


def _candidates(values: Matrix, running: Matrix, rounding: Vector) -> Iterator[list[int]]:
    """Each row with the start and stop of neighbours that add up to it in all cases together, or in one."""
    places, found = np.arange(len(values)), []
    cases = np.eye(values.shape[1])[:: -(-values.shape[1] // _PROBES)]
    for probe in (np.ones(values.shape[1]), *cases):
        own, sums, slack = values @ probe, running @ probe, rounding @ probe
        for edge, sign in ((places + 1, 1), (places, -1)):
            target = sums[edge] + sign * own
            far = np.searchsorted((sums[1:] + sums[:-1]) / 2, target, side="left" if sign > 0 else "right")
            count = sign * (far - edge)
            fits = (count > 1) & (np.abs(sums[far] - target) <= slack * np.sqrt(np.abs(count) + 1))
            found.append(np.c_[places, np.minimum(edge, far), np.maximum(edge, far)][fits])
    triples = np.unique(np.concatenate(found), axis=0)
    place, start, stop = triples.T
    # Small whole numbers often add up in one case, so the others are looked at before any is weighed.
    is_off = np.abs(running[stop] - running[start] - values[place]) > np.outer(
        np.sqrt(stop - start + 1), rounding
    )
    is_right = ~is_off & (values[place] > 0)
    yield from triples[is_right.sum(axis=1) > np.maximum(is_off.sum(axis=1), 1)].tolist()
