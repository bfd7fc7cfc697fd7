"""What a run gives its caller, and what can be done with a stored one."""

from __future__ import annotations

import html
from collections.abc import Iterator, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pcareport.errors import SystemFailureError
from pcareport.render import Rendered, render_report
from pcareport.report.own_templates import OwnTemplates
from pcareport.results import LongTable, Results
from pcareport.spec import Spec, load_spec
from pcareport.spec.dataset import DatasetSpec
from pcareport.store.archive import Stored, located
from pcareport.store.output import check_free, write_all_or_none
from pcareport.store.runs import notice_record, read_results, read_spec, read_templates

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure


@dataclass(frozen=True)
class FrameRows:
    """The rows that were read from a DataFrame, by their labels in the results and by the frame's index."""

    labels: pd.Index
    index: pd.Index
    options: DatasetSpec
    """How they were read. A stored spec reads their copy instead, and so has no `where` and another `id`."""

    def relabelled(self, table: pd.DataFrame) -> pd.DataFrame:
        # An index with a name counts something else, such as the merges of a tree.
        if table.index.name is not None or self.options.id:
            return table
        if table.index.equals(self.labels):
            return table.set_axis(self.index.copy())
        # A stored run has text for labels where its data came from a copy.
        is_alike = table.index.dtype == self.labels.dtype
        own, labels = (each if is_alike else each.astype("str") for each in (table.index, self.labels))
        return table.set_axis(self.index[labels.get_indexer(own)])


@dataclass(frozen=True, repr=False)
class Run:
    """A finished analysis. Its tables, values and notices are copies, so editing one changes nothing else."""

    spec: Spec
    results: Results
    templates: OwnTemplates = field(default_factory=OwnTemplates)
    folder: Path | None = None
    """Where it is stored, unless nowhere or in an archive."""
    shortfalls: tuple[str, ...] = ()
    """Why formats that were asked for are missing."""
    is_repeat: bool = False
    """Whether nothing had changed, so that this is the run that was the latest already."""
    follows_other_data: bool = False
    """Whether an earlier run had the same settings and other data."""
    frame_rows: FrameRows | None = None

    @property
    def tables(self) -> Mapping[str, pd.DataFrame]:
        """If the data was a DataFrame, the tables of its rows have its index."""
        return _Tables(self.results, self.frame_rows)

    @property
    def values(self) -> dict[str, Any]:
        return deepcopy(dict(self.results.values))

    @property
    def notices(self) -> list[dict[str, Any]]:
        """Each with its `code`, an English `message` and its details, as in results.json."""
        return deepcopy([notice_record(notice, self.spec) for notice in self.results.notices])

    @property
    def failed_alerts(self) -> list[str]:
        """The alerts that fired, of those in `monitor.fail_on`; and once `new_series`, if there are any."""
        watched = self.spec.monitor.fail_on if self.spec.monitor else ()
        fired = [alert for alert in self.results.values.get("alerts", ()) if alert in watched]
        is_restart = watched and self.results.notice("new_series") and not self.is_repeat
        return [*fired, "new_series"] if is_restart else fired

    def apply(self, data: pd.DataFrame | str | Path) -> pd.DataFrame:
        """Scores new rows with this run's model: the components, `t2`, `q` and `flagged`.

        The scores of a DataFrame have its index, unless the spec names an `id`. Others have the row labels.
        """
        from pcareport.analysis.scoring.applying import apply_model

        options = self.frame_rows.options if self.frame_rows else self.spec.dataset
        return apply_model(self.spec.model_copy(update={"dataset": options}), self.results, data)[0]

    def figure(self, name: str, *, ax: Axes | None = None, axes: Sequence[int | str] | None = None) -> Figure:
        """Draws a figure anew by its name, whatever `report.detail` is, and returns matplotlib's `Figure`.

        A figure of one panel can be drawn on the caller's `ax`. For a map, `axes` names the two components.
        """
        from pcareport.report.redrawing import redrawn

        return redrawn(self.spec, self.results, self.templates, name, ax, axes)

    def render(self, out: str | Path, language: str | None = None, formats: Sequence[str] = ()) -> list[Path]:
        """Writes the report again into the folder `out`, from the results alone, and returns its files."""
        rendered = self._rendered(language, formats or self.spec.report.written_formats or ("html", "pdf"))
        folder = Path(out)
        written = write_all_or_none(folder, rendered.files)
        if rendered.shortfalls:
            raise SystemFailureError("\n".join(rendered.shortfalls))
        reports = sorted(folder / name for name in rendered.files if name.startswith("report."))
        for report in () if written else reports:
            check_free(report)
        return reports

    def __repr__(self) -> str:
        counts = ", ".join(f"{name}={self.values[name]}" for name in ("rows", "variables", "components"))
        return f"Run({counts})"

    def _repr_html_(self) -> str:
        page = html.escape(self._rendered(None, ["html"]).files["report.html"].decode())
        # In a frame of its own, the report's styles and the notebook's leave each other alone.
        return f'<iframe srcdoc="{page}" style="width:100%;height:80vh;border:0"></iframe>'

    def _rendered(self, language: str | None, formats: Sequence[str]) -> Rendered:
        from pcareport.report.cautions import with_cautions

        settings = self.spec.resolved()
        settings["language"] = language or self.spec.language
        settings["report"]["formats"] = formats
        spec = load_spec(settings)
        return render_report(spec, with_cautions(spec, self.results), self.templates)


class _Tables(Mapping[str, "pd.DataFrame"]):
    """A long table is put together only when it is asked for."""

    def __init__(self, results: Results, rows: FrameRows | None) -> None:
        self._all: dict[str, pd.DataFrame | LongTable] = {**results.all_tables, **results.long_tables}
        self._rows = rows
        # The keys are numbered by position, as they are stored.
        self._labelled = {*results.row_tables, *results.long_tables} - {"row_keys"}

    def __getitem__(self, name: str) -> pd.DataFrame:
        table = self._all[name]
        # pandas copies the numbers only once they are edited.
        own = (table.whole if isinstance(table, LongTable) else table).copy(deep=False)
        return self._rows.relabelled(own) if self._rows and name in self._labelled else own

    def __contains__(self, name: object) -> bool:
        return name in self._all

    def __iter__(self) -> Iterator[str]:
        return iter(self._all)

    def __len__(self) -> int:
        return len(self._all)

    def __repr__(self) -> str:
        return f"Tables({', '.join(self)})"


def open_run(path: str | Path) -> Run:
    """A stored run: from its own folder, from an archive or, as the latest, from an output folder."""
    with located(Path(path)) as stored:
        run = read_run(stored)
        if not stored.bag:
            return run
        # An archive is unpacked only for now, so its long tables cannot wait.
        rows = {name: run.tables[name] for name in (*run.results.row_tables, *run.results.long_tables)}
        return replace(run, results=replace(run.results, row_tables=rows, long_tables={}))


def read_run(stored: Stored) -> Run:
    folder = stored.folder
    results = read_results(folder)
    return Run(read_spec(folder), results, read_templates(folder), None if stored.bag else folder)
