"""What a second process does for a report: ahead of the results, and with them."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import replace
from functools import partial
from importlib import import_module
from typing import Any

from pcareport.progress import Progress
from pcareport.render.typesetting import typesetter
from pcareport.report.language import Language, entries
from pcareport.results import Notice, Results
from pcareport.spec import Spec
from pcareport.workers.second_process import second_process

_TEMPLATES = {
    "index": ["index.html"],
    "html": ["base.html", "report.html", "explorer.html"],
    "pdf": ["base.html", "print.html"],
}


@contextmanager
def writers_for(spec: Spec) -> Iterator[None]:
    """Processes that load what the report will need, while this one reads and analyses."""
    formats = spec.report.written_formats
    with typesetter_for(formats), second_process(partial(_preload, spec)) if formats else nullcontext():
        yield


def typesetter_for(formats: Sequence[str]) -> AbstractContextManager[None]:
    return second_process(typesetter) if "pdf" in formats else nullcontext()


def _preload(spec: Spec) -> None:
    from pcareport.report.outline import outline_of

    outline_of(spec)
    entries(spec.language)
    for name in ("figure_files", "index", *spec.report.written_formats):
        import_module(f"{__package__}.{name}")
    from pcareport.render.pages import built_in_pages

    for name in ("index", *spec.report.written_formats):
        built_in_pages().compile(*_TEMPLATES.get(name, ()))


def for_report(results: Results) -> Results:
    """Without the tables that no report reads, and that would take long to hand over."""
    return replace(results, long_tables={})


def notices_with_cautions(spec: Spec, results: Results, _: Progress) -> tuple[Notice, ...]:
    from pcareport.report.cautions import with_cautions

    return with_cautions(spec, results).notices


def index_page(title: str | None, runs: Sequence[Mapping[str, Any]], language: Language, _: Progress) -> str:
    from pcareport.render.index import render_index

    return render_index(title, runs, language)
