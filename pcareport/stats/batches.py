"""Many draws, resamples or folds, in bounded memory and on all cores."""

from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

import numpy as np

from pcareport.arrays import Matrix
from pcareport.workers.threads import in_threads

T = TypeVar("T")

Report = Callable[[float], None]
"""A callback that is told which share of the work is finished."""

# Small enough to stay in the processor's cache, large enough to hide Python's overhead.
_CELLS_PER_BATCH = 400_000


@dataclass(frozen=True)
class Stopping:
    """When drawing may end early."""

    looks: Sequence[int]
    """The numbers of draws after which `is_enough` is asked, ascending."""
    is_enough: Callable[[Matrix], bool]
    """Says whether the draws so far, one per row, settle the matter."""


def in_batches(
    work: Callable[[range, np.random.Generator], T],
    total: int,
    cells_each: int,
    rng: np.random.Generator,
    report: Report = lambda done: None,
) -> list[T]:
    """Calls `work` on consecutive ranges up to `total`, and gives the results in order.

    Each batch has its own random stream, so the number of cores changes no result.
    """
    return list(_batches(work, total, cells_each, rng, report))


def draw_until(
    stopping: Stopping | None,
    work: Callable[[range, np.random.Generator], Matrix],
    most: int,
    cells_each: int,
    rng: np.random.Generator,
    report: Report,
) -> Matrix:
    """The rows that `in_batches` would give, but only the first of them if those are enough."""
    parts: list[Matrix] = []
    drawn = 0
    with closing(_batches(work, most, cells_each, rng, report)) as batches:
        for part in batches:
            parts.append(part)
            before, drawn = drawn, drawn + len(part)
            if stopping is None or drawn == most:
                continue
            for look in stopping.looks:
                if before < look <= drawn and stopping.is_enough(first := np.concatenate(parts)[:look]):
                    return first
    return np.concatenate(parts)


def _batches(
    work: Callable[[range, np.random.Generator], T],
    total: int,
    cells_each: int,
    rng: np.random.Generator,
    report: Report,
) -> Generator[T]:
    size = max(1, _CELLS_PER_BATCH // cells_each)
    batches = [range(start, min(start + size, total)) for start in range(0, total, size)]
    calls = (partial(work, *each) for each in zip(batches, rng.spawn(len(batches)), strict=True))
    with closing(in_threads(calls)) as results:
        for done, result in enumerate(results, 1):
            report(done / len(batches))
            yield result
