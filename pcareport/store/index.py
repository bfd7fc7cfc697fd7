"""The page that lists an output folder's runs."""

from contextlib import suppress

from pcareport.errors import RefusedError
from pcareport.render.index import render_index
from pcareport.render.pages import GENERATOR
from pcareport.report.language import Language
from pcareport.store.history import history, series_numbers, write_catalogue
from pcareport.store.output import RESULTS_FILE, OutputFolder, write_whole
from pcareport.store.runs import read_spec


def update_index(output: OutputFolder) -> None:
    index, entries = output.index, history(output)
    write_catalogue(output, entries)
    if not entries or (index.exists() and GENERATOR.encode() not in index.read_bytes()):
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
    page = render_index(title, runs, language)
    write_whole(index, lambda file: file.write_bytes(page.encode()))
