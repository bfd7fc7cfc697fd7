"""The commands that take a spec or data. Each imports what it needs, so that --help answers at once."""

import gc
import json
import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pcareport.cli import stored
from pcareport.cli.schedule import Every, Scheduler, entry
from pcareport.cli.stored import Formats
from pcareport.cli.terminal import counted, print_files, print_notices, showing_progress
from pcareport.errors import ALERT_EXIT_CODE, SystemFailureError, refuse

if TYPE_CHECKING:
    from pcareport.finished_run import Run
    from pcareport.results import Notice
    from pcareport.spec import Draft

SCHEMA_FILE = "pcareport.schema.json"
_MONITOR_HINT = (
    "To compare each run with the first and be alerted to changes, add 'monitor: true' to the spec."
)

app = typer.Typer(
    add_completion=False, no_args_is_help=True, rich_markup_mode=None, pretty_exceptions_enable=False
)

SpecFile = Annotated[Path, typer.Argument(metavar="SPEC", help="The YAML spec.")]
DataOption = Annotated[
    list[str] | None, typer.Option("--data", metavar="PATH", help="Read this file, glob or URL instead.")
]
Assignments = Annotated[
    list[str] | None,
    typer.Option(
        "--set", metavar="KEY=VALUE", help="Change a key, as in rotation.method=varimax. Repeatable."
    ),
]


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"pcareport {version('pcareport')}")
        raise typer.Exit


@app.callback()
def overview(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """A short YAML spec becomes a complete principal component analysis report."""


@app.command()
def run(
    spec: SpecFile,
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="The output folder.")] = None,
    data: DataOption = None,
    assignments: Assignments = None,
    formats: Formats = None,
    force: Annotated[
        bool, typer.Option("--force", help="Make a new run even if nothing has changed.")
    ] = False,
    open_report: Annotated[bool, typer.Option("--open", help="Open the report when it is done.")] = False,
    quiet: Annotated[bool, typer.Option("--quiet", help="Print errors only.")] = False,
    dask: Annotated[
        str | None,
        typer.Option(metavar="ADDRESS", help="Let the workers of this Dask scheduler do the passes."),
    ] = None,
) -> None:
    """Analyse the data and write the report."""
    draft = _draft(spec, data, assignments, formats)
    from pcareport.render.preloading import writers_for

    with writers_for(draft.spec), showing_progress(quiet) as progress:
        from pcareport.runner import execute

        finished = execute(draft, out=out, progress=progress, force=force, dask=dask)
    assert finished.folder
    latest = finished.folder.parents[1] / "latest"
    reports = sorted(latest.glob("report.*")) or [latest]
    if not quiet:
        _print_run(finished, reports)
    if finished.refusal:
        print(finished.refusal, file=sys.stderr)
    if open_report:
        typer.launch(str(next((file for file in reports if file.suffix == ".html"), reports[0])))
    if finished.failed_alerts:
        print(
            *finished.shortfalls,
            f"Alert: {', '.join(finished.failed_alerts)}. See {reports[0]}",
            sep="\n",
            file=sys.stderr,
        )
        raise typer.Exit(ALERT_EXIT_CODE)
    if finished.shortfalls:
        raise SystemFailureError("\n".join(finished.shortfalls))


def _reported_notices(finished: "Run") -> "list[Notice]":
    """Those that the report has, so that nobody looks there in vain for what the terminal said."""
    from pcareport.report.detail import Detail

    spec, results = finished.spec, finished.results
    model = results.tables.get("model")
    detail = Detail.of(spec, () if model is None else model.index)
    return list(filter(detail.tells, results.notices))


def _print_run(finished: "Run", reports: list[Path]) -> None:
    values = finished.values
    if finished.is_repeat and finished.folder:
        print(f"Nothing has changed since run {finished.folder.name}. Use --force for a new run.")
    elif finished.results.is_refused:
        print_notices(finished.results.notices, finished.spec.method_key)
        print_files(reports)
    else:
        shape = f"{counted(values['variables'], 'variable')} in {counted(values['rows'], 'row')}"
        if not values["variables"]:
            shape = f"the distances between {counted(values['rows'], 'row')}"
        kept = values["components"]
        print(f"Kept {kept:,} {finished.spec.axis_words[kept != 1]} of {shape}.")
        print_notices(_reported_notices(finished), finished.spec.method_key)
        print_files(reports)
    if values.get("baseline") and finished.spec.alignment:
        if agreement := values.get("map_agreement"):
            print(
                f"The map agrees with the baseline {values['baseline']} at a correlation of {agreement:.3f}."
            )
    elif values.get("baseline"):
        print(f"Alerts against the baseline {values['baseline']}: {', '.join(values['alerts']) or 'none'}.")
    elif finished.spec.monitor and finished.spec.monitor.baseline != "none":
        print(
            "No earlier run has these analysis settings, so this one starts a series. Nothing was compared."
        )
    elif finished.follows_other_data and not finished.spec.monitor:
        print(_MONITOR_HINT)


@app.command()
def preview(
    spec: SpecFile,
    data: DataOption = None,
    assignments: Assignments = None,
    port: Annotated[int, typer.Option(min=0, max=65535, metavar="N", help="By default any free one.")] = 0,
    browser: Annotated[bool, typer.Option(help="Open the page.")] = True,
) -> None:
    """Show the report, and renew it whenever the spec or the data is saved. Stores no run."""
    from pcareport.preview.server import serving
    from pcareport.preview.session import Session

    if not spec.is_file():
        raise refuse("there is no such spec. Check the path.", file=str(spec))
    with serving(port) as server, suppress(KeyboardInterrupt):
        print(f"The preview is at {server.address}\nEnd it with Ctrl+C.", flush=True)
        if browser:
            typer.launch(server.address)
        for shown in Session(spec, lambda: _draft(spec, data, assignments)).renewals():
            server.show(shown)
            print(shown.error or "The report is up to date.", flush=True)
            # The collector runs seldom in a command, and figures are full of cycles.
            gc.collect()


@app.command()
def init(
    data: Annotated[str, typer.Argument(metavar="DATA", help="The data file.")],
    more: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[MORE]", help="A file that describes its rows, such as the sites' environment."
        ),
    ] = None,
    spec: Annotated[
        Path | None,
        typer.Option("-o", "--output", metavar="SPEC", help="By default, the data's name with .yaml."),
    ] = None,
) -> None:
    """Write a commented spec that fits a data file."""
    from pcareport.data.suggest.first_spec import TO_STACK, first_spec

    if more and more[1:]:
        raise refuse(f"init takes the data and at most one file that describes its rows. {TO_STACK}")
    stem = Path(data.partition("?")[0]).name.partition(".")[0].strip("*-_ ")
    target = spec or Path(f"{stem or 'study'}.yaml")
    if target.exists():
        raise refuse("exists already. Choose another name with -o.", file=str(target))
    first = first_spec(data, target, more[0] if more else None)
    schema_file = target.with_name(SCHEMA_FILE)
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with target.open("x", encoding="utf-8") as file:
            file.write(first.text)
        if not schema_file.exists():
            schema_file.write_text(_schema_text(), encoding="utf-8")
    except OSError as error:
        raise SystemFailureError(f"{error.filename}: cannot write: {error.strerror}.") from None
    print(*first.findings, f"Wrote {target}. Look it over, then give it to 'pcareport run'.", sep="\n")


@app.command()
def check(spec: SpecFile, data: DataOption = None, assignments: Assignments = None) -> None:
    """Refuse whatever 'run' would refuse, without writing a report."""
    from pcareport import runner

    with showing_progress() as progress:
        dataset = runner.check(_draft(spec, data, assignments), progress)
    from pcareport.data.dataset import Observations

    shape = counted(dataset.rows, "row") if isinstance(dataset, Observations) else "a matrix"
    is_distances = isinstance(dataset, Observations) and dataset.holds_distances
    content = "distances between" if is_distances else f"{counted(len(dataset.variables), 'variable')} in"
    print(f"{spec} is valid: {content} {shape}.")
    print_notices(dataset.notices)


for command in (
    stored.render,
    stored.apply,
    stored.history,
    stored.diff,
    stored.prune,
    stored.archive,
    stored.verify,
):
    app.command()(command)


@app.command()
def schedule(
    spec: SpecFile,
    every: Annotated[Every, typer.Option(help="hourly, daily, weekly or monthly.")] = Every.DAILY,
    scheduler: Annotated[Scheduler, typer.Option("--as", help="cron or systemd.")] = Scheduler.CRON,
) -> None:
    """Print a scheduler entry that runs the spec."""
    checked = _draft(spec, None, None).spec
    print(entry(spec, every, scheduler))
    if sql := checked.dataset.sql:
        print(
            f"The scheduler does not know your shell's variables. Set {sql.url_env} there.", file=sys.stderr
        )
    if not checked.monitor:
        print(_MONITOR_HINT, file=sys.stderr)


@app.command()
def schema() -> None:
    """Print the JSON Schema of the spec."""
    print(_schema_text(), end="")


def _schema_text() -> str:
    from pcareport.spec import Spec

    dialect = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    return json.dumps(dialect | Spec.model_json_schema(), indent=2) + "\n"


def _draft(
    spec: Path, data: list[str] | None, assignments: list[str] | None, formats: str | None = None
) -> "Draft":
    from pcareport.spec import read_draft
    from pcareport.spec.overrides import assign, override

    draft = read_draft(spec)
    for assignment in assignments or ():
        draft = assign(draft, assignment)
    if data:
        draft = override(override(draft, ("dataset", "sql"), None), ("dataset", "path"), data)
    if formats:
        draft = override(draft, ("report", "formats"), formats.split(","))
    return draft
