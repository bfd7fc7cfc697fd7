"""The files of a run with their hashes, which are those of the very bytes that were read."""

import time
from collections.abc import Callable, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor, wait
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple, TypeVar

from pcareport.data.sources import File, Source, find_files
from pcareport.errors import Key, SystemFailureError, refuse
from pcareport.spec import Spec

T = TypeVar("T")

_MAIN = ("dataset", "path")

ATTEMPTS = 3
SECONDS_BETWEEN_ATTEMPTS = 1
_TICK_SECONDS = 0.02
_COARSE_TICK_SECONDS = 2
"""How finely the time of a change is recorded: on most disks, and on FAT and some shared drives."""


class Stamp(NamedTuple):
    """Changes when a file is written or replaced, even by a tool that sets its date back."""

    inode: int
    size: int
    modified: float
    changed: float

    @property
    def seconds_to_settle(self) -> float:
        """How long to wait until a further change to the file is sure to get a later time."""
        tick = _COARSE_TICK_SECONDS if self.modified.is_integer() else _TICK_SECONDS
        age = time.time() - self.modified
        return tick - age if 0 <= age < tick else 0


class Inputs:
    """The data files, the one to join, and that of published loadings."""

    def __init__(
        self, files: list[File], joined: list[File], published: list[File], hashing: Executor
    ) -> None:
        self.files, self.joined, self.published, self._hashing = files, joined, published, hashing
        self._distinct = list({file.path: file for file in (*files, *joined, *published)}.values())
        self._start_hashing()

    @property
    def sources(self) -> list[Source]:
        return self._sources.result()

    def read(self, reader: Callable[[], T]) -> T:
        """Calls `reader` on the files. If one changes meanwhile, reading and hashing both start again."""
        for attempt in range(ATTEMPTS):
            if attempt:
                time.sleep(SECONDS_BETWEEN_ATTEMPTS)
                self._start_hashing()
            try:
                content = reader()
            except Exception:
                # Half a file can fail in any way, and that says nothing about the whole one.
                if not (changed := self._restamped()):
                    raise
                continue
            wait([self._sources])
            if not (changed := self._restamped()):
                return content
        raise SystemFailureError(
            f"{changed[0].name}: the file changed while it was read, {ATTEMPTS} times in a row. "
            "Run again when it has been written, or analyse a copy."
        )

    def _start_hashing(self) -> None:
        """Hashes the files in the background, which takes a fifth as long as parsing them."""
        self._stamps = {file: stamp_of(file.path) for file in self._distinct}
        time.sleep(max((stamp.seconds_to_settle for stamp in self._stamps.values() if stamp), default=0))
        self._sources = self._hashing.submit(lambda: [file.source() for file in self._distinct])

    def _restamped(self) -> list[File]:
        return [file for file, stamp in self._stamps.items() if stamp_of(file.path) != stamp]


def input_locations(spec: Spec) -> dict[Key, Sequence[str]]:
    """The paths, globs and addresses of the data, the table to join and the published loadings."""
    join, compare = spec.dataset.join, spec.compare
    return {
        _MAIN: spec.dataset.path,
        ("dataset", "join", "path"): [join.path] if join and join.path else [],
        ("compare", "loadings"): [compare.loadings] if compare and compare.loadings else [],
    }


def find_inputs(spec: Spec, cleanup: ExitStack, *, with_main: bool = True) -> Inputs:
    files, joined, published = (
        find_files(locations if with_main or key != _MAIN else (), key, cleanup)
        for key, locations in input_locations(spec).items()
    )
    if len(published) > 1:
        raise refuse("matches several files. Name one.", key=("compare", "loadings"))
    return Inputs(files, joined, published, cleanup.enter_context(ThreadPoolExecutor(1)))


def stamp_of(path: Path) -> Stamp | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return Stamp(status.st_ino, status.st_size, status.st_mtime, status.st_ctime)
