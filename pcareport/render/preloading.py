"""What a second process does for a report: ahead of the results, and with them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from importlib import import_module
from typing import Any

from pcareport.progress import Progress
from pcareport.report.language import Language, entries
from pcareport.results import Notice, Results
from pcareport.spec import Spec


def preload(spec: Spec) -> None:
    """Loads what the report will need, while the first process reads and analyses."""
    from pcareport.report.outline import outline_of

    outline_of(spec)
    entries(spec.language)
    for name in ("figure_files", "index", *spec.report.written_formats):
        import_module(f"{__package__}.{name}")
    if "pdf" in spec.report.written_formats:
        import_module(f"{__package__}.pdf").typesetter()


def for_report(results: Results) -> Results:
    """Without the tables that no report reads, and that would take long to hand over."""
    return replace(results, long_tables={})


def notices_with_cautions(spec: Spec, results: Results, _: Progress) -> tuple[Notice, ...]:
    from pcareport.report.cautions import with_cautions

    return with_cautions(spec, results).notices


def index_page(title: str | None, runs: Sequence[Mapping[str, Any]], language: Language, _: Progress) -> str:
    from pcareport.render.index import render_index

    return render_index(title, runs, language)
