"""The output folder. A run appears in it whole or not at all, and never replaces another."""

import fnmatch
import os
import re
import shutil
import uuid
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, ExitStack, contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path

from pcareport.errors import SystemFailureError, refuse
from pcareport.scratch import removed_afterwards
from pcareport.store.checksums import CHECKSUMS_FILE, check_files, files_in

RESULTS_FILE = "results.json"

_RUN_ID = "%Y-%m-%dT%H%M%S.%fZ"
_RUN_PATTERN = "????-??-??T??????.??????Z".replace("?", "[0-9]")
_STAGING = ".staging-"
_LITTER = re.compile(
    r"(?i)(^|/)(desktop\.ini|(eh)?thumbs\.db|\.DS_Store|\._[^/]*|Icon\r|\.directory|~\$[^/]*|\.~lock\.[^/]*#"
    r"|[^/]*[:\uf03a]Zone\.Identifier|(__MACOSX|\.AppleDouble|@eaDir)/.*)$"
)
"""What file managers, shared drives and office programs put into any folder that they open."""
_LINK_AS_FILE = re.compile(
    rb"((XSym\n\d+\n\w+\n|IntxLNK\x01|!<symlink>(\xff\xfe)?)?runs[/\\]%b/?\s*)?"
    % _RUN_PATTERN.replace(".", r"\.").encode()
)
"""A link as a file, on a drive without links: empty, or its target after any Samba or Cygwin mark."""
_MOST_LINK_BYTES = 4096


@dataclass(frozen=True)
class OutputFolder:
    """The folder that holds a spec's runs. Change it only within `locked()`."""

    path: Path

    @property
    def latest(self) -> Path:
        return self.path / "latest"

    @property
    def index(self) -> Path:
        return self.path / "index.html"

    def runs(self) -> list[Path]:
        """The folders of the stored runs, oldest first."""
        return list(self._newest_first())[::-1]

    def newest(self) -> Path | None:
        return next(self._newest_first(), None)

    def run_ids(self) -> list[str]:
        """Oldest first. A folder that has lost its results.json is among them."""
        try:
            return sorted(fnmatch.filter(os.listdir(self.path / "runs"), _RUN_PATTERN))  # noqa: PTH208
        except OSError:
            return []

    def input_file(self, fingerprint: str) -> Path:
        return self.path / "inputs" / Path(f"{fingerprint}.parquet").name

    def inputs(self) -> list[Path]:
        return list((self.path / "inputs").glob("[0-9a-f]" * 64 + ".parquet"))

    def lists(self, run_id: str) -> bool:
        return self.index.exists() and run_id.encode() in self.index.read_bytes()

    def check(self) -> None:
        """Refuses a folder in which a run would replace somebody's files."""
        if self.path.exists() and not self.path.is_dir():
            raise refuse("the output folder is a file. Choose another with --out.", file=str(self.path))
        if foreign := self._foreign_to_latest():
            found = "pcareport did not write this, and would replace it with the newest run"
            raise refuse(f"{found}. Move it away, or choose another folder with --out.", file=str(foreign))

    @contextmanager
    def locked(self) -> Iterator[None]:
        from filelock import FileLock

        with writing():
            self.path.mkdir(parents=True, exist_ok=True)
            with FileLock(self.path / ".lock"):
                # Nobody else is writing, so these are the remains of a run that was killed.
                for remains in self.path.glob(_STAGING + "[0-9a-f]" * 32):
                    shutil.rmtree(remains, ignore_errors=True)
                yield

    def publish(self, finished: Path) -> Path:
        """Makes a finished folder the newest run."""
        run = self.path / "runs" / self._next_id()
        run.parent.mkdir(exist_ok=True)
        finished.rename(run)
        self.show_latest(run)
        return run

    def show_latest(self, run: Path) -> None:
        if self.latest.resolve() == run.resolve():
            return
        self.check()
        with staging(self.path) as scratch:
            link = scratch / "latest"
            try:
                link.symlink_to(run.relative_to(self.path), target_is_directory=True)
            except OSError:
                # Windows and many shared drives allow no links.
                shutil.copytree(run, link)
            # Only POSIX replaces a link to a folder in one step.
            is_atomic = self.latest.is_symlink() and link.is_symlink() and os.name == "posix"
            if os.path.lexists(self.latest) and not is_atomic:
                self.latest.rename(scratch / "previous")
            link.replace(self.latest)

    def _newest_first(self) -> Iterator[Path]:
        folders = (self.path / "runs" / run for run in reversed(self.run_ids()))
        return (run for run in folders if (run / RESULTS_FILE).exists())

    def _next_id(self) -> str:
        # Later than every other run, even if the clock was set back.
        last = [datetime.strptime(run, _RUN_ID).replace(tzinfo=UTC) for run in self.run_ids()[-1:]]
        moment = max([datetime.now(UTC), *(each + timedelta(microseconds=1) for each in last)])
        return moment.strftime(_RUN_ID)

    def _foreign_to_latest(self) -> Path | None:
        if self.latest.is_symlink():
            return None if self.latest.readlink().parent.name == "runs" else self.latest
        if not self.latest.is_dir():
            return self.latest if self.latest.exists() and not _was_link(self.latest) else None
        names = [name for name in files_in(self.latest) - {CHECKSUMS_FILE} if not _LITTER.search(name)]
        checked = check_files(self.latest, sorted(names))
        return next((self.latest / name for name, is_own in checked.items() if not is_own), None)


def _was_link(file: Path) -> bool:
    if not file.is_file() or file.stat().st_size > _MOST_LINK_BYTES:
        return False
    return bool(_LINK_AS_FILE.fullmatch(file.read_bytes().replace(b"\0", b"")))


def staging(folder: Path) -> AbstractContextManager[Path]:
    """A scratch folder on the same disk, from which finished work is moved into place."""
    scratch = folder / f"{_STAGING}{uuid.uuid4().hex}"
    scratch.mkdir(parents=True)
    return removed_afterwards(scratch)


def write_whole(file: Path, write: Callable[[Path], object]) -> None:
    with writing(), staging(file.parent) as scratch:
        write(scratch / file.name)
        (scratch / file.name).replace(file)


def write_all_or_none(folder: Path, files: Mapping[str, bytes]) -> list[str]:
    """Writes all of the files or none, and returns the names of those that are new.

    An existing file with the same content stays; one with other content is refused.
    """
    with writing(), ExitStack() as cleanup:
        new = [name for name, content in files.items() if not _holds(folder / name, content)]
        for name in new:
            check_free(folder / name)
        scratch, undo = cleanup.enter_context(staging(folder)), cleanup.enter_context(ExitStack())
        for place, name in enumerate(new):
            (scratch / str(place)).write_bytes(files[name])
        for place, name in enumerate(new):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            undo.callback((scratch / str(place)).replace(folder / name).unlink)
        undo.pop_all()
    return new


def _holds(file: Path, content: bytes) -> bool:
    return file.is_file() and file.stat().st_size == len(content) and file.read_bytes() == content


def check_free(file: Path) -> None:
    if file.exists() or file.is_symlink():
        raise refuse("exists already. Choose another name, or move it away.", file=str(file))


@contextmanager
def writing() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        remedy = "Check that the folder is writable and the disk has room. Earlier runs are unchanged."
        raise SystemFailureError(f"{place}cannot write: {error.strerror or error}. {remedy}") from error
