"""The workers of a Dask cluster. They keep what they have read; if one is lost, Dask reads that part anew."""

import operator
import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager, suppress
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from pcareport.arrays import Matrix
from pcareport.errors import SystemFailureError, refuse
from pcareport.workers.local import Put, Workers
from pcareport.workers.task import Task
from pcareport.workers.threads import serial_algebra

if TYPE_CHECKING:
    from distributed import Client, Future

T = TypeVar("T")

CONNECT_SECONDS = 10
SECONDS_WITHOUT_WORKER = 60
_AHEAD_PER_THREAD = 4


@contextmanager
def cluster_at(address: str) -> Iterator[Workers]:
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        raise SystemFailureError("a cluster needs Dask: pip install 'pcareport[dask]'") from None
    remedy = "Give the scheduler's address, such as tcp://scheduler:8786."
    if not address.strip():  # Dask would start a cluster of its own
        raise refuse(f"the Dask address is empty. {remedy}")
    try:
        client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (ValueError, TypeError, RuntimeError) as error:
        raise refuse(f"Dask cannot use the address '{address}' ({error}). {remedy}") from None
    except OSError:
        raise SystemFailureError(f"no Dask scheduler answers at {address}. {remedy}") from None
    with client:
        try:
            yield _Cluster(client)
        except KilledWorker:
            raise SystemFailureError(
                "one part of the data has killed several Dask workers. Give them more memory, or split "
                "the data into smaller files or row groups."
            ) from None
        except (CancelledError, OSError) as error:
            raise SystemFailureError(f"the Dask cluster at {address} failed: {error}") from None


class _Cluster(Workers):
    def __init__(self, client: "Client") -> None:
        super().__init__()
        self._client = client
        self._await_worker()
        # Not by a function of ours, which a worker without pcareport could not even load.
        for worker, found in client.run(partial(version, "pcareport"), on_error="return").items():
            if found != version("pcareport"):
                raise SystemFailureError(
                    f"the Dask worker {worker} lacks pcareport {version('pcareport')}. Install it there."
                )

    def run(self, tasks: Iterable[Task[T]]) -> Iterator[T]:
        return map(self._result, self._ahead(map(self._submit, tasks)))

    def read(self, readers: Iterable[Callable[[Put], T]]) -> Iterator[tuple[T, list[Task[Matrix]]]]:
        reads = (self._client.submit(_read, Task(reader), pure=False) for reader in readers)
        for read, about in self._ahead(
            (each, self._client.submit(operator.itemgetter(0), each)) for each in reads
        ):
            found, count = self._result(about)
            yield found, [_Held(self, read, place) for place in range(count)]

    def require_files(self, files: Iterable[Path]) -> None:
        for file in files:
            for worker, size in self._client.run(partial(os.path.getsize, file), on_error="return").items():
                if size != file.stat().st_size:
                    raise SystemFailureError(
                        f"the Dask worker {worker} does not see {file} as this machine does. Put the data "
                        "on a shared disk that has the same path everywhere."
                    )

    def _submit(self, task: Task[Any]) -> "Future":
        """Dask has to be told which readings a task needs, to run it where those are."""
        needed: dict[Future, int] = {}
        sent = _with_leaves(
            task, lambda held: _Held(None, needed.setdefault(held.read, len(needed)), held.place)
        )
        return self._client.submit(_run, sent, *needed, pure=False)

    def _ahead(self, submitted: Iterator[T]) -> Iterator[T]:
        """Keeps the workers busy, without letting results pile up."""
        pending, most = deque[T](), _AHEAD_PER_THREAD * max(1, sum(self._client.nthreads().values()))
        for each in submitted:
            pending.append(each)
            if len(pending) > most:
                yield pending.popleft()
        yield from pending

    def _result(self, future: "Future") -> Any:
        while True:
            with suppress(TimeoutError):
                return future.result(timeout=CONNECT_SECONDS)
            self._await_worker()

    def _await_worker(self) -> None:
        try:
            self._client.wait_for_workers(1, timeout=SECONDS_WITHOUT_WORKER)
        except TimeoutError:
            raise SystemFailureError(
                f"the Dask cluster has had no worker for {SECONDS_WITHOUT_WORKER} s. Start one."
            ) from None


class _Held(Task[Matrix]):
    """One of the matrices of a reading. On its way to a worker, it names that reading by a number."""

    def __init__(self, cluster: _Cluster | None, read: Any, place: int) -> None:
        self.cluster, self.read, self.place = cluster, read, place

    def __call__(self) -> Matrix:
        assert self.cluster
        return next(self.cluster.run([self]))


def _with_leaves(task: Task[T], change: Callable[[_Held], Any]) -> Any:
    if isinstance(task, _Held):
        return change(task)
    arguments = (_with_leaves(each, change) if isinstance(each, Task) else each for each in task.arguments)
    return Task(task.function, *arguments)


def _read(reader: Task[T]) -> tuple[tuple[T, int], list[Matrix]]:
    held: list[Matrix] = []
    return (reader.function(held.append), len(held)), held


def _run(task: Task[T], *reads: tuple[Any, list[Matrix]]) -> T:
    with serial_algebra():
        result: T = _with_leaves(task, lambda held: Task(operator.getitem, reads[held.read][1], held.place))()
        return result
