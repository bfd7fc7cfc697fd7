"""Where stored results differ from recomputed ones by more than rounding and, given several, than chance."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from pcareport.arrays import Mask, Matrix, Stack
from pcareport.finished_run import Run
from pcareport.results import Chance, Tables, Values
from pcareport.results.declarations import Declaration

TOLERANCE = 1e-6
"""Other processors and libraries round differently."""
_ROUNDING = 1e-12
_FALSE_ALARMS = 1e-4
"""For each table or value that differs by chance alone."""


@dataclass(frozen=True)
class Findings:
    """All of a run that is compared."""

    tables: Mapping[str, pd.DataFrame]
    values: Mapping[str, Any]
    alerts_told: list[str]

    @classmethod
    def of(cls, run: Run, trend: Mapping[str, float]) -> "Findings":
        told = sorted(notice.details["reason"] for notice in run.results.notices if notice.code == "alert")
        # A later release may compute more than a run holds, but an alert must not go missing.
        return cls(run.tables, {"alerts": None, **run.values, **trend}, told)

    def without_alerts(self, names: Collection[str]) -> "Findings":
        raised = self.values["alerts"] and [alert for alert in self.values["alerts"] if alert not in names]
        told = [reason for reason in self.alerts_told if reason not in names]
        return Findings(self.tables, {**self.values, "alerts": raised}, told)


@dataclass(frozen=True)
class Difference:
    name: str
    text: str
    columns: Sequence[str] = ()
    """Those that differ, of a table that has the same shape."""
    rests_on_sample: bool = False
    """Whether the seed decides which rows the table has."""

    def lies_within(self, names: Collection[str]) -> bool:
        """`names` are of values, tables, and single columns as `table.column`."""
        columns = [f"{self.name}.{column}" for column in self.columns]
        return self.name in names or (bool(columns) and all(column in names for column in columns))


def differences(
    stored: Findings, draws: Sequence[Findings], *, allow_more: bool = False
) -> Iterator[Difference]:
    """`draws` are recomputations with different seeds, and may have more columns if `allow_more`."""
    for name, table in stored.tables.items():
        again = [draw.tables[name] for draw in draws if name in draw.tables]
        if allow_more:
            again = [each.loc[:, each.columns.isin(table.columns)] for each in again]
        yield from _table_differences(name, table, again)
    for name, value in stored.values.items():
        values = [draw.values.get(name) for draw in draws]
        if not _is_among(value, values, _chance(Values.find(name))):
            yield Difference(name, f"Value {name} is {value}, but recomputes to {values[0]}.")
    if stored.alerts_told not in (due := [draw.alerts_told for draw in draws]):
        text = f"The notices tell of the alerts {stored.alerts_told}, but recomputing gives {due[0]}."
        yield Difference("notices", text)


def _chance(declared: Declaration[Any] | None) -> Chance:
    return declared.chance if declared else Chance.NONE


def _table_differences(name: str, stored: pd.DataFrame, again: list[pd.DataFrame]) -> Iterator[Difference]:
    if not again:
        yield Difference(name, f"Table {name} does not result from the data and the spec.")
        return
    if stored.equals(again[0]):
        return
    chance = _chance(Tables.find(name))
    if not (alike := [table for table in again if _have_same_shape(stored, table)]):
        is_sample = Chance.SAMPLE in chance and not all(_have_same_shape(again[0], table) for table in again)
        yield Difference(name, f"Table {name} has other rows or columns.", rests_on_sample=is_sample)
        return
    is_number = np.array([kind.kind in "fi" for kind in alike[0].dtypes], bool)
    texts, *other_texts = (
        table.loc[:, ~is_number].astype(object).fillna("").to_numpy() for table in (stored, *alike)
    )
    numbers, *other_numbers = (table.loc[:, is_number].to_numpy(float) for table in (stored, *alike))
    differs = np.empty(len(is_number), bool)
    differs[~is_number] = (np.array(other_texts) != texts).all(axis=0).any(axis=0)
    is_rounded = np.array([kind.kind == "f" for kind in alike[0].dtypes], bool)[is_number]
    allowed = _rounding_in(other_numbers[0] * is_rounded) * is_rounded
    differs[is_number] = ~_agree(numbers, np.array(other_numbers), allowed, chance).all(axis=0)
    if differs.any():
        largest = np.nan_to_num(np.abs(numbers - other_numbers[0])).max(initial=0)
        how = "has other entries" if differs[~is_number].any() else f"differs by up to {largest:.3g}"
        yield Difference(name, f"Table {name} {how}.", list(stored.columns[differs]))


def _have_same_shape(one: pd.DataFrame, other: pd.DataFrame) -> bool:
    return one.index.astype(str).equals(other.index.astype(str)) and list(one.columns) == list(other.columns)


def _rounding_in(table: Matrix) -> Matrix:
    sizes = np.abs(np.nan_to_num(table))
    # Units differ by row in some tables and by column in others, so the smaller of the two is the yardstick.
    yardsticks = np.minimum(sizes.max(axis=0, initial=0), sizes.max(axis=1, initial=0, keepdims=True))
    return np.asarray(TOLERANCE * yardsticks + _ROUNDING * sizes.max(initial=1))


def _is_among(stored: Any, values: list[Any], chance: Chance) -> bool:
    numbers = np.array([value for value in values if isinstance(value, float | int)], float)
    if len(numbers) and isinstance(stored, float | int):
        allowed = TOLERANCE * abs(numbers[0]) + _ROUNDING if isinstance(stored, float) else 0
        return bool(_agree(np.array(stored, float), numbers, np.array(allowed), chance))
    return stored in [list(value) if isinstance(value, tuple) else value for value in values]


@np.errstate(invalid="ignore")  # an infinite statistic has no spread, and must be met exactly
def _agree(stored: Stack, draws: Stack, allowed: Stack, chance: Chance) -> Mask:
    """Whether each number is a draw but for rounding or, if random, lies where a further draw could."""
    is_drawn = np.isclose(stored, draws, rtol=0, atol=allowed, equal_nan=True).any(axis=0)
    if not chance or len(draws) < 3 or is_drawn.all():
        return np.asarray(is_drawn)
    from scipy.special import stdtrit

    reach = stdtrit(len(draws) - 1, 1 - _FALSE_ALARMS / (2 * stored.size)) * np.sqrt(1 + 1 / len(draws))
    return np.asarray(is_drawn | (np.abs(stored - draws.mean(axis=0)) <= reach * draws.std(axis=0, ddof=1)))
