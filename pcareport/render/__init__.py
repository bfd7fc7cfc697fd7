"""A `Document` as files; one module per format."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from pcareport.errors import SystemFailureError
from pcareport.progress import Progress, silent
from pcareport.results import Results
from pcareport.spec import Spec

if TYPE_CHECKING:
    from pcareport.report.own_templates import OwnTemplates

OWN_PAGE_MARK = '<meta name="generator" content="pcareport">'
"""Marks the pages that are ours to replace."""


@dataclass(frozen=True)
class Rendered:
    files: Mapping[str, bytes] = field(default_factory=dict)
    """By their path within the run's folder."""
    shortfalls: tuple[str, ...] = ()
    """Why formats that were asked for are missing."""

    def write(self, folder: Path) -> None:
        for name, content in self.files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)

    def files_for(self, folder: Path) -> Mapping[str, bytes]:
        """A page that lies there already serves, if it only links to other files than the new one."""
        page, new = folder / "report.html", self.files.get("report.html")
        if new and page.is_file() and without_links(old := page.read_bytes()) == without_links(new):
            return {**self.files, "report.html": old}
        return self.files


def without_links(page: bytes) -> bytes:
    """What of a page is the same wherever it was written."""
    return re.sub(rb'(?s)<p class="links">.*?</p>', b"", page, count=1)


@dataclass(frozen=True)
class Surroundings:
    """What will lie around a report, for its page to link to."""

    files: Collection[str] = ()
    """By their path within the report's folder."""
    has_index: bool = False
    baseline_report: str = ""
    """By its path within the folder of all runs, if it lies there."""


ALONE = Surroundings()


def render_report(
    spec: Spec,
    results: Results,
    templates: "OwnTemplates",
    progress: Progress = silent,
    surroundings: Surroundings = ALONE,
) -> Rendered:
    # The slowest starts first, and in the process that may hand it on.
    formats = sorted(spec.report.written_formats, key=lambda name: name != "pdf")
    if not formats:
        return Rendered()
    from pcareport.render.figure_files import figure_files
    from pcareport.report.build import build_document
    from pcareport.workers.second_process import shared_out

    progress("Drawing the figures")
    document = build_document(spec, results, templates)
    files = figure_files(document, spec.report.figures)

    def written(name: str, beside: Collection[str]) -> bytes | SystemFailureError:
        # Each format brings a library that takes long to import.
        render = import_module(f"{__name__}.{name}").render
        around = replace(
            surroundings, files={*surroundings.files, *files, *(f"report.{each}" for each in beside)}
        )
        try:
            return bytes(render(document, around) if name == "html" else render(document))
        except SystemFailureError as error:
            return error

    progress(f"Writing {', '.join(f'report.{name}' for name in formats)}")
    made = dict(zip(formats, shared_out([partial(written, name, formats) for name in formats]), strict=True))
    if shortfalls := tuple(str(each) for each in made.values() if not isinstance(each, bytes)):
        # The page stands in for what is missing, and must not link to it.
        made["html"] = written("html", [name for name in made if isinstance(made[name], bytes)])
    reports = {f"report.{name}": content for name, content in made.items() if isinstance(content, bytes)}
    return Rendered(files | reports, shortfalls)
