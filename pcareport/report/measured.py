"""Columns of numbers in the data's own units, whose decimals depend on their spread."""

import math
from collections.abc import Iterable

from pcareport.report.document import Cell, Column
from pcareport.report.language import Language


def measured(
    say: Language,
    head: str,
    values: Iterable[float],
    spreads: Iterable[float],
    more_digits: int = 1,
    group: str = "",
) -> Column:
    """Each value down to the decimal that shows its spread to so many more digits than a loading has."""
    digits = say.digits + more_digits
    places = [digits - 1 - math.floor(math.log10(each) + 1e-9) if each > 0 else digits for each in spreads]
    # Numbers of like size read best with the same decimals.
    if places and max(places) - min(places) <= 1:
        places = [sorted(places)[len(places) // 2]] * len(places)
    return Column(head, tuple(map(_cell, values, places)), group)


def _cell(value: float, decimals: int) -> Cell:
    is_plain = decimals <= 7 and abs(value) < 1e12
    return Cell(value, "number", max(decimals, 0)) if is_plain else Cell(value, "general")
