"""The commands that work on stored runs."""

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pcareport.cli.terminal import counted, print_files, print_notices, print_table, showing_progress
from pcareport.errors import ALERT_EXIT_CODE, RefusedError, refuse

if TYPE_CHECKING:
    from pcareport.store.history import RunEntry
    from pcareport.store.output import OutputFolder

_FITS = {
    "variance_held": ("Variance", "{:.1%}"),
    "gradient_length": ("Gradient (SD)", "{:.2f}"),
    "stress": ("Stress", "{:.3f}"),
    "map_agreement": ("Agreement", "{:.3f}"),
}

StoredRun = Annotated[
    Path, typer.Argument(metavar="RUN", help="A run folder, an output folder or an archive.")
]
Output = Annotated[Path, typer.Argument(metavar="OUT", help="An output folder.")]
Formats = Annotated[
    str | None,
    typer.Option(
        "--formats", metavar="LIST", help="Of html, pdf, docx and xlsx; none writes the tables alone."
    ),
]


def render(
    stored: StoredRun,
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder for the report.")],
    language: Annotated[str | None, typer.Option(metavar="L", help="en or de.")] = None,
    formats: Formats = None,
) -> None:
    """Write the report of a stored run again, without the data."""
    from pcareport.finished_run import open_run
    from pcareport.render.preloading import typesetter_for

    wanted = formats.split(",") if formats else ()
    with typesetter_for(wanted or ["pdf"]):
        print_files(open_run(stored).render(out, language, wanted))


def apply(
    stored: StoredRun,
    data: Annotated[str, typer.Argument(metavar="DATA", help="The new rows.")],
    file: Annotated[
        Path,
        typer.Option(
            "-o",
            "--output",
            metavar="FILE",
            help="A .csv or .parquet file; with --append, .csv, .xlsx or .sav.",
        ),
    ],
    append: Annotated[
        bool, typer.Option("--append", help="Write all rows and columns of DATA, with the scores added.")
    ] = False,
) -> None:
    """Score new rows with the model of a stored run, and predict their outcome."""
    from pcareport.analysis.scoring.applying import apply_model
    from pcareport.appending.append import ENDINGS, append_scores
    from pcareport.store.archive import located
    from pcareport.store.output import check_free, write_whole
    from pcareport.store.runs import read_results, read_spec
    from pcareport.store.tables import write_file

    if file.suffix.lower() not in (ENDINGS if append else (".csv", ".parquet")):
        message = "scores are written as .csv or .parquet, and with --append as .csv, .xlsx or .sav."
        raise refuse(f"{message} Change the ending.", file=str(file))
    check_free(file)
    with located(stored) as run:
        results = read_results(run.folder, lambda name, per_row: not per_row or name.startswith("placing_"))
        spec = read_spec(run.folder)
    if append:
        scores, notices = append_scores(spec, results, data, file)
    else:
        scores, notices = apply_model(spec, results, data)
        write_whole(file, lambda target: write_file(scores, target))
    if "flagged" in scores:
        flagged = scores["flagged"].dropna()
        print(f"Scored {counted(len(flagged), 'row')}, and flagged {int(flagged.sum()):,}.")
    else:
        print(f"Placed {counted(scores.iloc[:, 0].count(), 'row')}.")
    print_notices(notices)
    print_files([file])


def history(out: Output) -> None:
    """List the runs of an output folder."""
    from pcareport.store import history

    entries = history.history(_with_runs(out))
    series = history.series_numbers(entries)
    fits = {name: look for name, look in _FITS.items() if any(name in run.numbers for run in entries)}
    heads = ("Run", "Series", "Rows", "Variables", _axes_head(entries), *(head for head, _ in fits.values()))
    rows = [
        (
            run.id,
            series[run.series],
            *(run.numbers[name] for name in ("rows", "variables", "components")),
            *(
                form.format(run.numbers[name]) if name in run.numbers else "-"
                for name, (_, form) in fits.items()
            ),
            run.baseline or "-",
            ", ".join(run.alerts) or "-",
        )
        for run in entries
    ]
    print_table((*heads, "Baseline", "Alerts"), rows)


def _axes_head(entries: "list[RunEntry]") -> str:
    """What the runs' methods call their axes. A series has one method, so one run of each tells."""
    from pcareport.store.runs import read_spec

    words = []
    for run in {run.series: run for run in entries}.values():
        with suppress(RefusedError):
            words.append(read_spec(run.folder).axis_words[1])
    return "/".join(dict.fromkeys(words)).capitalize() or "Kept"


def diff(then: StoredRun, now: StoredRun) -> None:
    """Compare two stored runs."""
    from pcareport import diffing
    from pcareport.cli.difference import print_difference

    print_difference(diffing.diff(then, now))


def prune(
    out: Output,
    keep: Annotated[int, typer.Option(min=1, metavar="N", help="How many of the newest runs stay.")],
) -> None:
    """Delete old runs, but no baseline."""
    from pcareport.store import pruning

    pruned = pruning.prune(_with_runs(out), keep)
    print(f"Deleted {counted(len(pruned.deleted), 'run')}.")
    for run in pruned.spared:
        print(f"Kept {run}, because it is a baseline or the last run of its series.")
    for file in pruned.left:
        print(f"Left {file}, because pcareport did not write it as it is.")


def archive(
    stored: StoredRun,
    file: Annotated[Path, typer.Option("-o", "--output", metavar="FILE.zip", help="The archive to write.")],
    without_data: Annotated[
        bool, typer.Option("--without-data", help="Leave out the data and everything about single rows.")
    ] = False,
) -> None:
    """Pack one run as a BagIt zip."""
    from pcareport import deposit

    if not deposit.archive(stored, file, without_data=without_data):
        print("The archive holds no copy of the data, so 'pcareport verify' can check only its checksums.")
        if not without_data:
            print("It still holds each row's label and scores. --without-data leaves those out too.")
    print_files([file])


def verify(stored: StoredRun) -> None:
    """Check a run's checksums, then recompute it from its stored data."""
    from pcareport import verification

    with showing_progress() as progress:
        verdict = verification.verify(stored, progress)
    if verdict.faults:
        print(f"{stored} does not verify.", *verdict.faults, *verdict.remarks, sep="\n")
        raise typer.Exit(ALERT_EXIT_CODE)
    if verdict.recomputed is None:
        print("All checksums match. Only the checksums were checked, because the run comes without its data.")
    else:
        ending = ", but for what the versions explain:" if verdict.remarks else "."
        found = f"All checksums match, and all {verdict.recomputed} tables recompute from the stored data"
        print(found + ending, *verdict.remarks, sep="\n")


def _with_runs(out: Path) -> "OutputFolder":
    from pcareport.store.output import OutputFolder

    output = OutputFolder(out)
    if not output.runs():
        raise refuse("there are no runs here. Give an output folder, which holds runs/.", file=str(out))
    return output
