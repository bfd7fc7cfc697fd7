"""Lets a preview keep the random draws that a change of rotation or of names leaves as they are."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, TypeVar, cast

T = TypeVar("T")

WITHOUT_EFFECT_ON_DRAWS = ("rotation", "components.markers", "dataset.labels", "clusters")
"""The keys that may change while a memory is kept, besides those of the report."""

_MEMORY = ContextVar[dict[Hashable, Any] | None]("memory", default=None)


@contextmanager
def remembering(memory: dict[Hashable, Any]) -> Iterator[None]:
    token = _MEMORY.set(memory)
    try:
        yield
    finally:
        _MEMORY.reset(token)


def remembered(step: Hashable, draw: Callable[[], T]) -> T:
    """What `draw` gives, or what it gave for this step earlier within the same memory."""
    if (memory := _MEMORY.get()) is None:
        return draw()
    if step not in memory:
        memory[step] = draw()
    return cast("T", memory[step])
