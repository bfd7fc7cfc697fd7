"""A run as a BagIt zip, and finding a run wherever it is kept."""

import logging
import os
import shutil
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from pcareport.errors import RefusedError, refuse
from pcareport.scratch import temporary_folder
from pcareport.spec.yaml_text import dump_yaml
from pcareport.store.checksums import check_files, listed_files, write_checksums
from pcareport.store.output import RESULTS_FILE, OutputFolder, check_free, write_whole, writing
from pcareport.store.runs import SPEC_FILE, read_record, read_spec
from pcareport.store.unpacking import check_unpacked, unpack
from pcareport.store.withholding import settings_without_folders

INPUT_FILE = "input.parquet"

# The library logs what it also raises.
logging.getLogger("bagit").addHandler(logging.NullHandler())


@dataclass(frozen=True)
class Stored:
    id: str
    folder: Path
    """The run's folder, which holds results.json."""
    bag: Path | None = None
    """The unpacked archive that the folder lies in, if any."""

    def input_file(self) -> Path | None:
        """Where the run's copy of its data should be; None if it has none, or was copied away from it."""
        about = read_record(self.folder)["provenance"]
        if "input" not in about or not (self.bag or self.folder.parent.name == "runs"):
            return None
        output = OutputFolder(self.folder.parent.parent)
        return self.folder / INPUT_FILE if self.bag else output.input_file(about.get("data_sha256"))

    def lost_input(self) -> list[str]:
        file = self.input_file()
        place = file and (INPUT_FILE if self.bag else file)
        return [f"The copy of the data, {place}, is missing."] if file and not file.is_file() else []

    def damage(self) -> list[str]:
        """A line for each file that is not as it was written."""
        files = check_files(self.folder)
        tables = {name for name in files if name.startswith("tables/")}
        try:
            recorded = {f"tables/{about['file']}" for about in read_record(self.folder)["tables"].values()}
        except (RefusedError, KeyError, TypeError):
            recorded = tables
        files = dict.fromkeys([RESULTS_FILE, SPEC_FILE, *sorted(recorded)], False) | files
        lines = [f"{name} is missing or has changed." for name, is_intact in files.items() if not is_intact]
        lines += [f"{name} is no table of this run." for name in sorted(tables - recorded)]
        return lines or (_bag_faults(self.bag) if self.bag else [])


@contextmanager
def located(path: Path) -> Iterator[Stored]:
    """Finds the run that a path means: a run folder, an output folder's latest run, or an archive.

    An archive stays unpacked until the context ends.
    """
    # Where there are no links, `latest` is a copy that does not know its id, or a mere file.
    newest = OutputFolder(path.absolute().parent if path.name == "latest" else path).newest()
    if not newest and path.is_file():
        with writing(), temporary_folder() as scratch:
            unpack(path, scratch)
            yield _in_bag(scratch, path)
        return
    if not newest and (path / "bagit.txt").exists():
        yield _in_bag(path, path)
    else:
        folder = (newest or path).resolve()
        bag = folder.parent if (folder.parent / "bagit.txt").exists() else None
        yield _in_bag(bag, path) if bag else Stored(folder.name, folder)


def write_archive(stored: Stored, target: Path) -> None:
    """Packs the files that the run wrote, and nothing that was put beside them."""
    import bagit

    check_free(target)
    with writing(), temporary_folder() as bag:
        for name in listed_files(stored.folder):
            (bag / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(stored.folder / name, bag / name)
        copy = stored.input_file()
        settings = settings_without_folders(read_spec(stored.folder), {copy.name: INPUT_FILE} if copy else {})
        (bag / SPEC_FILE).write_bytes(dump_yaml(settings))
        write_checksums(bag)
        if copy:
            shutil.copyfile(copy, bag / INPUT_FILE)
        about = {"External-Identifier": stored.id, "External-Description": "A run of pcareport"}
        bagit.make_bag(bag, about, checksums=["sha256"])
        write_whole(target, lambda file: _zip(bag, stored.id, file))


def _zip(bag: Path, name: str, file: Path) -> None:
    with zipfile.ZipFile(
        file, "w", zipfile.ZIP_DEFLATED, compresslevel=1, strict_timestamps=False
    ) as archive:
        for member in sorted(member for member in bag.rglob("*") if member.is_file()):
            # Measurements hardly compress.
            method = zipfile.ZIP_STORED if member.suffix == ".parquet" else None
            archive.write(member, name / member.relative_to(bag), method)


def _in_bag(folder: Path, given: Path) -> Stored:
    bags = [file.parent for pattern in ("bagit.txt", "*/bagit.txt") for file in folder.glob(pattern)]
    if len(bags) != 1 or not (bags[0] / "data" / RESULTS_FILE).exists():
        raise refuse("this is no archive of a run. 'pcareport archive' writes one.", file=str(given))
    bag = bags[0].resolve()
    check_unpacked(bag, str(given))
    # A bag that was zipped without its folder goes by the zip's name.
    name = given.resolve().stem.strip(".") if bags[0] == folder and given.is_file() else bag.name
    return Stored(name or "run", bag / "data", bag)


def _bag_faults(bag: Path) -> list[str]:
    import bagit

    try:
        bagit.Bag(str(bag)).validate()
    # The library takes the tag files to be well formed.
    except (bagit.BagError, ValueError, LookupError, TypeError, AttributeError, OSError) as error:
        return [
            str(fault).replace(f"{bag}{os.sep}", "") for fault in getattr(error, "details", None) or [error]
        ]
    return []
