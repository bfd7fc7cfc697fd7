"""A second process for the report. Imports and drawing hold the interpreter, so threads would not help."""

from __future__ import annotations

import multiprocessing
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from contextvars import ContextVar
from functools import partial
from multiprocessing.connection import Connection
from typing import Any, TypeVar

from pcareport.errors import SystemFailureError
from pcareport.progress import Progress, silent
from pcareport.workers.threads import thread_count

T = TypeVar("T")

START_METHOD = "fork" if sys.platform == "linux" else "spawn"
"""Forking is quicker, but safe on Linux alone."""
_MOST_SHARES = 4

_RUNNING: ContextVar[Connection | None] = ContextVar("second process", default=None)
_IS_SECOND = ContextVar("whether this is the second process", default=False)


@contextmanager
def second_process(prepare: Callable[[], object]) -> Iterator[None]:
    """Meanwhile `elsewhere` calls into a process that has begun with `prepare`, if a core is free for it.

    Within another such process, the new one's own calls of `elsewhere` go to that earlier one.
    """
    # A fork takes no threads along, and the libraries that come with NumPy may have some of their own.
    is_fresh = threading.active_count() == 1 and "numpy" not in sys.modules
    with ExitStack() as cleanup:
        # A limit on processes, or a lack of memory, only makes the run slower.
        with suppress(OSError):
            if is_fresh and thread_count() > 1:
                connection = cleanup.enter_context(_started(partial(_serve, prepare, _RUNNING.get())))
                cleanup.callback(_RUNNING.reset, _RUNNING.set(connection))
        yield


def elsewhere(call: Callable[[Progress], T], progress: Progress) -> T:
    """The result of a call that can be pickled, from the second process or, without one, from this."""
    if (connection := _RUNNING.get()) is None:
        return call(progress)
    with suppress(ConnectionError):  # waiting for the answer tells that the process has ended
        connection.send(call)
    result: T = _answer(connection, progress)
    return result


def shared_out(calls: Sequence[Callable[[], T]]) -> list[T]:
    """Their results. The second process forks to use all cores; a caller's own program is never forked."""
    may_fork = _IS_SECOND.get() and START_METHOD == "fork"
    count = max(min(thread_count(), _MOST_SHARES, len(calls)), 1) if may_fork else 1
    own, *others = (partial(_each, calls[start::count]) for start in range(count))
    with ExitStack() as cleanup:
        connections = [cleanup.enter_context(_started(partial(_reply, share))) for share in others]
        done = [own(silent), *(_answer(connection, silent) for connection in connections)]
    return [done[place % count][place // count] for place in range(len(calls))]


def _each(calls: Sequence[Callable[[], T]], _: Progress) -> list[T]:
    return [call() for call in calls]


@contextmanager
def _started(work: Callable[[Connection], None]) -> Iterator[Connection]:
    context: Any = multiprocessing.get_context(START_METHOD)
    ours, theirs = context.Pipe()
    process = context.Process(target=_main, args=(work, theirs, ours))
    with ours:
        with theirs:
            process.start()
        try:
            yield ours
        finally:
            process.terminate()
            process.join()


def _main(work: Callable[[Connection], None], connection: Connection, other_end: Connection) -> None:
    # With its copy of the other end closed, this process notices when the first one has gone.
    other_end.close()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(EOFError, ConnectionError):
        work(connection)


def _serve(prepare: Callable[[], object], onward: Connection | None, connection: Connection) -> None:
    _RUNNING.set(onward)
    _IS_SECOND.set(True)
    # A call that needs what has failed here will fail too, and says why.
    with suppress(Exception):
        prepare()
    while True:
        _reply(connection.recv(), connection)


def _reply(call: Callable[[Progress], object], connection: Connection) -> None:
    # In a call, unlike in an import, being ended has to leave time to remove temporary files.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    try:
        answer = "result", call(lambda step, done=None: connection.send(("progress", (step, done))))
    except Exception as error:
        error.add_note(f"In the second process:\n{traceback.format_exc()}")
        answer = "error", error
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    connection.send(answer)


def _answer(connection: Connection, progress: Progress) -> Any:
    while True:
        try:
            kind, content = connection.recv()
        except (EOFError, ConnectionError):
            raise SystemFailureError(
                "the process that writes the report was ended. Memory may be short."
            ) from None
        if kind == "error":
            raise content
        if kind == "result":
            return content
        progress(*content)
