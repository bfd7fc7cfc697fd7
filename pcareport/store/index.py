"""The page that lists an output folder's runs."""

from contextlib import suppress
from functools import partial

from pcareport.errors import RefusedError
from pcareport.progress import silent
from pcareport.render import OWN_PAGE_MARK
from pcareport.render.preloading import index_page
from pcareport.report.language import Language
from pcareport.store.history import history, series_numbers, write_catalogue
from pcareport.store.output import RESULTS_FILE, OutputFolder, write_whole
from pcareport.store.runs import read_spec
from pcareport.workers.second_process import elsewhere


def update_index(output: OutputFolder) -> None:
    index, entries = output.index, history(output)
    write_catalogue(output, entries)
    if not entries or (index.exists() and OWN_PAGE_MARK.encode() not in index.read_bytes()):
        return  # somebody's own page
    numbers, title, language = series_numbers(entries), None, Language("en")
    with suppress(RefusedError):
        spec = read_spec(entries[-1].folder)
        title, language = spec.title, Language(spec.language, method=spec.method_key)
    runs = [
        {
            **({} if entry.is_refused else entry.numbers),
            "name": entry.provenance.get("batch", ""),
            "id": entry.id,
            "created": entry.provenance["created"][:16].replace("T", " "),
            "series": numbers[entry.series],
            "alerts": entry.alerts,
            "anchors": entry.summary["anchors"],
            "files": [*entry.reports, RESULTS_FILE],
        }
        for entry in entries
    ]
    page = elsewhere(partial(index_page, title, runs, language), silent)
    write_whole(index, lambda file: file.write_bytes(page.encode()))
