"""From paths, globs and URLs to local files."""

import glob
import hashlib
import os
import re
from collections.abc import Collection, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import unquote

from pcareport.data.download import download
from pcareport.data.readers.request import Request
from pcareport.data.readers.signatures import ending_by_content
from pcareport.errors import Key, refuse
from pcareport.scratch import temporary_folder
from pcareport.spec.dataset import DatasetSpec, is_url, without_secrets
from pcareport.text import did_you_mean, without_folders

QUERY_NAME = "SQL query on "
_HASHED_AT_ONCE = 2**24
_IN_EVERY_RUN = ("results.json", "spec.yaml", "tables")
_COPY_OF_DATA = re.compile(r"/inputs/[0-9a-f]{64}\.parquet$")


@dataclass(frozen=True)
class Source:
    name: str
    """A file name, or a URL or query without its secrets: safe to show and to store."""
    sha256: str

    @property
    def is_query(self) -> bool:
        return self.name.startswith(QUERY_NAME)


@dataclass(frozen=True)
class File:
    path: Path
    name: str
    """What messages call the file: short, and safe to show."""
    charset: str | None = None
    partition: Mapping[str, str | None] = field(default_factory=dict, compare=False)

    def request(
        self,
        options: DatasetSpec,
        table: str | None = None,
        key: Key = ("dataset",),
        expected: Collection[str] = (),
    ) -> Request:
        return Request(self.path, self.name, options, table, key, expected, self.charset, self.partition)

    def source(self) -> Source:
        digest = hashlib.sha256()
        try:
            with self.path.open("rb") as stream:
                # In long parts, since the thread waits for the interpreter after each.
                while part := stream.read(_HASHED_AT_ONCE):
                    digest.update(part)
        except OSError as error:
            raise refuse(f"cannot be opened: {error.strerror}.", file=self.name) from None
        return Source(self.name, digest.hexdigest())


def find_files(locations: Sequence[str], key: Key, cleanup: ExitStack) -> list[File]:
    """Each file once, in the spec's order. Downloads last as long as `cleanup`."""
    found: dict[str | Path, dict[str, str | None]] = {}
    for location in locations:
        if is_url(location):
            found[location] = {}
            continue
        start, paths = _matching(location, key)
        for path in paths:
            found.setdefault(path.resolve(), _partition(path.parent.relative_to(start)))
    local = [item for item in found if isinstance(item, Path)]
    names = dict(zip(local, without_folders(local), strict=True))
    return [
        File(item, names[item], partition=partition) if isinstance(item, Path) else _downloaded(item, cleanup)
        for item, partition in found.items()
    ]


def _partition(folders: Path) -> dict[str, str | None]:
    """The columns that folders such as year=2024 stand for, as Hive, Spark and Arrow write them."""
    pairs = (map(unquote, part.split("=", 1)) for part in folders.parts if "=" in part[1:])
    return {name: None if value == "__HIVE_DEFAULT_PARTITION__" else value for name, value in pairs}


def _parquet_parts(folder: Path, key: Key) -> list[Path]:
    """The files of a table that is stored as a folder, without the writer's own, such as _SUCCESS."""
    if (folder / "_delta_log").exists():
        found = f"'{folder.name}' is a Delta table, whose files include rows that were deleted or replaced"
        raise refuse(f"{found}. Export its current version as Parquet.", key=key)
    names = sorted(glob.glob("**", root_dir=folder, recursive=True), key=_natural)  # noqa: PTH207
    paths = [folder / name for name in names if not re.search(r"(^|[/\\])_[^=/\\]*([/\\]|$)", name)]
    files = _without_output([path for path in paths if path.is_file()], folder)
    other = next((file for file in files if ending_by_content(file, file.name) != ".parquet"), None)
    if other or not files:
        found = f"in which '{other.name}' is no Parquet file" if other else "without Parquet files"
        remedy = f"Name a file, or several as in '{folder.name}/*.csv' or '{folder.name}/**/*.parquet'."
        raise refuse(f"'{folder.name}' is a folder {found}. {remedy}", key=key)
    return files


def _matching(location: str, key: Key) -> tuple[Path, list[Path]]:
    """The folder in which the search starts, and the files that it finds."""
    path = Path(location).absolute()
    if os.path.isfile(path):  # noqa: PTH113  (unlike Path, it takes a name that is too long for a missing one)
        return path.parent, [path]
    if os.path.isdir(path):  # noqa: PTH112
        return path, _parquet_parts(path, key)
    # Folders that exist are meant as they are, even if their names hold brackets.
    folder = next(parent for parent in path.parents if os.path.isdir(parent))  # noqa: PTH112
    pattern = path.relative_to(folder)
    names = glob.glob(str(pattern), root_dir=folder, recursive=True)  # noqa: PTH207  (skips hidden files)
    # Excel keeps a lock file beside an open workbook.
    files = [folder / name for name in sorted(names, key=_natural) if not Path(name).name.startswith("~$")]
    files = [file for file in files if file.is_file()]
    if files and not (files := _without_output(files, folder)):
        found = f"'{pattern.as_posix()}' matches only files that pcareport wrote"
        raise refuse(f"{found}. To read these, name the folder of their run.", key=key)
    if not files:
        hint = did_you_mean(pattern.parts[0], glob.glob("*", root_dir=folder))  # noqa: PTH207
        where = f"in {os.path.normpath(folder)}. {hint or 'Paths in a spec are relative to the spec file.'}"
        raise refuse(f"there is no file '{pattern.as_posix()}' {where}", key=key)
    return folder, files


def _without_output(files: list[Path], start: Path) -> list[Path]:
    """Drops the stored runs and copies of data that a glob has matched below `start`."""
    if start.name in ("runs", "inputs"):
        return files
    below = {start / part for file in files for part in file.relative_to(start).parents[:-1]}
    runs = {folder for folder in below if all((folder / name).exists() for name in _IN_EVERY_RUN)}
    return [
        file for file in files if runs.isdisjoint(file.parents) and not _COPY_OF_DATA.search(file.as_posix())
    ]


def _natural(name: str) -> list[str | int]:
    """Sorts week2 before week10."""
    return [int(part) if place % 2 else part for place, part in enumerate(re.split(r"(\d+)", name))]


def _downloaded(url: str, cleanup: ExitStack) -> File:
    path, charset = download(url, cleanup.enter_context(temporary_folder()))
    return File(path, without_secrets(url), charset)
