"""The latest report of a spec that is being edited. Nothing is stored."""

from collections.abc import Callable, Hashable, Iterator, Mapping
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field, replace
from itertools import chain
from pathlib import Path
from typing import Any

from watchfiles import watch

from pcareport.analysis.remembering import WITHOUT_EFFECT_ON_DRAWS, remembering
from pcareport.data.hashed_inputs import Stamp, input_locations, stamp_of
from pcareport.data.sources import find_files
from pcareport.errors import PcareportError, RefusedError
from pcareport.finished_run import Run
from pcareport.report.own_templates import read_authors_files, template_files
from pcareport.runner import execute, with_file_defaults
from pcareport.spec import Draft, Spec
from pcareport.spec.dataset import is_url
from pcareport.store.provenance import analysis_settings

_QUIET_MS = 20
"""An editor saves in several steps, and the last one counts."""
_LOOK_AGAIN_MS = 1_000
"""Shared drives announce no changes, and a glob can match a folder that is not watched yet."""

_Stamps = dict[Path, Stamp | None]


@dataclass(frozen=True)
class Shown:
    files: Mapping[str, bytes] = field(default_factory=dict)
    """Of the last report that could be made."""
    error: str = ""


class Session:
    def __init__(self, spec_file: Path, read: Callable[[], Draft]) -> None:
        self._spec_file, self._read = spec_file.absolute(), read
        self._spec, self._seen = Spec(), _Stamps()
        self._analysed: tuple[object, Run] | None = None
        self._draws: tuple[object, dict[Hashable, Any]] = None, {}
        self.shown = Shown()

    def renewals(self) -> Iterator[Shown]:
        """The first report, and another after each change, without end."""
        self.renew()
        yield self.shown
        while True:
            folders = self._folders()
            waiting = {"step": _QUIET_MS, "rust_timeout": _LOOK_AGAIN_MS, "yield_on_timeout": True}
            for _ in watch(*folders, watch_filter=None, recursive=False, **waiting):  # type: ignore[arg-type]
                if self.renew():
                    yield self.shown
                if self._folders() != folders:
                    break

    def renew(self) -> bool:
        """Makes the report again if one of its files has changed, and says whether one has."""
        of_spec = {self._spec_file: stamp_of(self._spec_file)}
        if (now := of_spec | self._of_data() | self._of_looks()) == self._seen:
            return False
        self._seen = now
        try:
            draft = self._read()
            self._spec = with_file_defaults(draft, None)
            self._seen = of_spec | (of_data := self._of_data()) | self._of_looks()
            self.shown = Shown(self._report(draft, of_data))
        except PcareportError as error:
            self.shown = replace(self.shown, error=str(error))
        return True

    def _report(self, draft: Draft, of_data: _Stamps) -> Mapping[str, bytes]:
        spec = self._spec
        basis = analysis_settings(spec), of_data
        if self._analysed is None or self._analysed[0] != basis:
            of_draws = analysis_settings(spec, *WITHOUT_EFFECT_ON_DRAWS), of_data
            if self._draws[0] != of_draws:
                self._draws = of_draws, {}
            with remembering(self._draws[1]):
                self._analysed = basis, execute(draft, store=False)
        with draft.placing_problems():
            run = replace(self._analysed[1], spec=spec, templates=read_authors_files(spec.report))
            return run.rendered(formats=["html"]).files

    def _of_data(self) -> _Stamps:
        stamps = _Stamps()
        for location in chain.from_iterable(input_locations(self._spec).values()):
            if not is_url(location):
                # The analysis says what is wrong with a path. Once a file is there, the stamps differ.
                with suppress(RefusedError):
                    stamps |= {
                        file.path: stamp_of(file.path) for file in find_files([location], (), ExitStack())
                    }
        return stamps

    def _of_looks(self) -> _Stamps:
        folder, style = self._spec.report.templates, self._spec.report.figures.style_file
        files = [*(template_files(Path(folder)) if folder else ()), *([Path(style)] if style else ())]
        return {file: stamp_of(file) for file in files}

    def _folders(self) -> set[Path]:
        return {file.parent for file in self._seen if file.parent.is_dir()} or {Path.cwd()}
