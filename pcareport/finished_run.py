"""What a run gives its caller, and what can be done with a stored one."""

from __future__ import annotations

import html
from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from pcareport.errors import RefusedError, SystemFailureError, refuse
from pcareport.render import Rendered, render_report
from pcareport.report.own_templates import OwnTemplates
from pcareport.results import Results
from pcareport.run_views import FrameRows, RunNotice, RunTables, RunValues
from pcareport.spec import Spec, load_spec
from pcareport.store.archive import Stored, located
from pcareport.store.output import check_free, write_all_or_none
from pcareport.store.runs import notice_record, read_results, read_spec, read_templates

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure
    from numpy.typing import ArrayLike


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
    refusal: RefusedError | None = None
    """Why a monitored batch could not be analysed, even where no data is kept that would tell."""

    @property
    def tables(self) -> RunTables:
        """If the data was a DataFrame, the tables of its rows have its index."""
        return RunTables(self.results, self.frame_rows)

    @property
    def values(self) -> RunValues:
        return RunValues(deepcopy(dict(self.results.values)))

    @property
    def notices(self) -> list[RunNotice]:
        return [RunNotice(deepcopy(notice_record(notice, self.spec))) for notice in self.results.notices]

    @property
    def failed_alerts(self) -> list[str]:
        """The alerts that give exit code 3: those of `monitor.fail_on`, and those of a refused batch.

        With any under `fail_on`, `bad_batch` and `new_series` count too.
        """
        watched = self.spec.monitor.fail_on if self.spec.monitor else ()
        counted = {*watched, "bad_batch"} if watched else set()
        if self._is_tolerated:
            is_lost = any(each.details.get("reason") == "lost" for each in self.results.notices)
            counted |= {"bad_batch", "structure"} if is_lost else {"bad_batch"}
        fired = [alert for alert in self.results.values.get("alerts", ()) if alert in counted]
        is_restart = watched and self.results.notice("new_series") and not self.is_repeat
        return [*fired, "new_series"] if is_restart else fired

    @property
    def _is_tolerated(self) -> bool:
        """Whether a first run would refuse this data, which a scheduler must still hear of."""
        results = self.results
        if results.is_refused or results.provenance.get("mended"):
            return True
        return not self.spec.dataset.missing and results.values["rows"] < results.values["rows_read"] / 2

    @property
    def variables(self) -> list[str]:
        """The columns that `apply` needs, in the order in which it takes those of an array."""
        from pcareport.analysis.scoring.applying import model_of

        return list(model_of(self.spec, self.results).inputs_and_items)

    def apply(self, data: pd.DataFrame | ArrayLike | str | Path) -> pd.DataFrame:
        """Scores new rows with this run's model: the components, `t2`, `q`, `flagged` and any predictions.

        The scores of a DataFrame have its index, unless the spec names an `id`. Others have the row labels.
        What the command would print as notices is in the table's `attrs["notices"]`.
        """
        from pcareport.analysis.scoring.applying import apply_model

        options = self.frame_rows.options if self.frame_rows else self.spec.dataset
        table, notices = apply_model(self.spec.model_copy(update={"dataset": options}), self.results, data)
        table.attrs["notices"] = [notice_record(notice, self.spec) for notice in notices]
        return table

    def prediction_error(self, data: pd.DataFrame | str | Path) -> pd.DataFrame:
        """How well each regression model predicts new rows that hold the outcome."""
        import pandas as pd

        notices = self.apply(data).attrs["notices"]
        if not (errors := [notice for notice in notices if notice["code"] == "prediction_error"]):
            why = [notice["message"] for notice in notices if notice["code"] == "not_predicted"]
            raise refuse(" ".join(why) or "no row has both a prediction and the outcome of a regression.")
        return pd.DataFrame(errors).set_index("model").drop(columns=["code", "message", "reason", "outcome"])

    def figure(self, name: str, *, ax: Axes | None = None, axes: Sequence[int | str] | None = None) -> Figure:
        """Draws a figure anew by its name, whatever `report.detail` is, and returns matplotlib's `Figure`.

        A figure of one panel can be drawn on the caller's `ax`. For a map, `axes` names the two components.
        """
        from pcareport.report.redrawing import redrawn

        return redrawn(self.spec, self.results, self.templates, name, ax, axes)

    def render(self, out: str | Path, language: str | None = None, formats: Sequence[str] = ()) -> list[Path]:
        """Writes the report again into the folder `out`, from the results alone, and returns its files."""
        rendered = self.rendered(language, formats or self.spec.report.written_formats or ("html", "pdf"))
        folder = Path(out)
        written = write_all_or_none(folder, rendered.files_for(folder))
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
        page = html.escape(self.rendered(formats=["html"]).files["report.html"].decode())
        # In a frame of its own, the report's styles and the notebook's leave each other alone.
        return f'<iframe srcdoc="{page}" style="width:100%;height:80vh;border:0"></iframe>'

    def rendered(self, language: str | None = None, formats: Sequence[str] = ("html",)) -> Rendered:
        """The report's files, in memory."""
        from pcareport.report.cautions import with_cautions

        settings = self.spec.resolved()
        settings["language"] = language or self.spec.language
        settings["report"]["formats"] = formats
        if settings["language"] != self.spec.language:
            settings["report"].pop("nouns", None)  # They are words of the run's own language.
        spec = load_spec(settings)
        return render_report(spec, with_cautions(spec, self.results), self.templates)


def open_run(path: str | Path) -> Run:
    """A stored run: from its own folder, from an archive or, as the latest, from an output folder."""
    with located(Path(path)) as stored:
        run = read_run(stored)
        if not stored.bag:
            return run
        # An archive is unpacked only for now, so its long tables cannot wait.
        rows = {name: run.tables[name] for name in (*run.results.row_tables, *run.results.long_tables)}
        return replace(run, results=replace(run.results, row_tables=rows, long_tables={}))


def place_of(run: Run | str | Path) -> Path:
    """Where a run is stored."""
    if not isinstance(run, Run):
        return Path(run)
    if run.folder is None:
        raise refuse(
            "this run has no folder. Give run the argument out, or give the path of its archive here."
        )
    return run.folder


def read_run(stored: Stored) -> Run:
    folder = stored.folder
    results = read_results(folder)
    return Run(read_spec(folder), results, read_templates(folder), None if stored.bag else folder)
