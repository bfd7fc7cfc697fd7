"""Packing a stored run into an archive."""

from pathlib import Path

from pcareport.errors import refuse
from pcareport.finished_run import Run, open_run, place_of
from pcareport.render import render_report
from pcareport.scratch import temporary_folder
from pcareport.store.archive import Stored, located, write_archive
from pcareport.store.checksums import write_checksums
from pcareport.store.output import check_free, writing
from pcareport.store.runs import read_record, read_spec, write_run
from pcareport.store.surroundings import surroundings
from pcareport.store.withholding import without_rows, without_values


def archive(run: Run | str | Path, file: str | Path, *, without_data: bool = False) -> bool:
    """Packs a stored run as a BagIt zip, and returns whether that holds the data."""
    source, target = place_of(run), Path(file)
    check_free(target)
    with located(source) as stored:
        if damage := stored.damage() + ([] if without_data else stored.lost_input()):
            found = f"the run is not as it was written: {' '.join(damage)}"
            raise refuse(f"{found} Restore it, or run its spec with --force.", file=str(source))
        if not (without_data or _holds_unwanted_values(stored)):
            write_archive(stored, target)
            return stored.input_file() is not None
    opened = open_run(source)
    spec, results = opened.spec, opened.results
    spec, results = (
        without_rows(spec, results) if without_data else (spec, without_values(results, exact=True))
    )
    rendered = render_report(spec, results, opened.templates, surroundings=surroundings(results))
    with writing(), temporary_folder() as scratch:
        write_run(scratch, spec, results, opened.templates)
        rendered.write(scratch)
        write_checksums(scratch)
        write_archive(Stored(stored.id, scratch), target)
    return False


def _holds_unwanted_values(stored: Stored) -> bool:
    """The first release left values in the tables of a run that was to keep no data."""
    codes = {notice["code"] for notice in read_record(stored.folder)["notices"]}
    return not (read_spec(stored.folder).output.keep_data or codes & {"values_withheld", "rows_withheld"})
