"""Whole reports beside two peers, and the other times in docs/validation.md.

python -m benchmarks.end_to_end [PART ...] [--repeats 5]

The settings are the defaults, with varimax and a regression, to HTML. The contestants take turns, and
each counts with its fastest run. It needs R with rmarkdown, psych, FactoMineR and factoextra.
"""

import argparse
import json
import shutil
import sys
import tempfile
from functools import partial
from pathlib import Path
from typing import NamedTuple

from benchmarks.data_sets import data_file, shown
from benchmarks.timing import PCAREPORT, compile_product, print_head, print_row, timed

PEERS = Path(__file__).absolute().with_name("peers")
LONG_SECONDS = 30
"""A peer that takes longer runs only once. R is stopped then, or once the script has finished."""


class Case(NamedTuple):
    shape: tuple[int, int]
    target: float
    kind: str = "measurements"
    with_r: bool = True
    draws: int = 1_000
    """Of the script."""


CASES = {
    "small": Case((36, 6), 2),
    "questionnaire": Case((2_800, 25), 2.5, "questionnaire"),
    "wide": Case((64, 6_830), 8),
    "tall": Case((50_000, 50), 15),
    # A plain parallel analysis of these rows would take a quarter of an hour.
    "million": Case((1_000_000, 50), 3.5, with_r=False, draws=0),
}


def ours(data, folder, *options, **settings):
    spec, out = folder / "spec.yaml", folder / "out"
    settings = {"rotation": "varimax", "regression": "y", "report": "html"} | settings
    spec.write_text(json.dumps({"dataset": str(data), **settings}))
    shutil.rmtree(out, ignore_errors=True)
    return timed(*PCAREPORT, "run", spec, "--out", out, *options)


def r_markdown(data, folder, most_seconds):
    call = "a <- commandArgs(TRUE); rmarkdown::render(a[1], params = list(data = a[2]), quiet = TRUE)"
    source = shutil.copy(PEERS / "report.Rmd", folder)
    return timed("Rscript", "-e", call, source, data, most_seconds=most_seconds)


def race(case, folder, repeats):
    data, times = data_file(case.shape, kind=case.kind), {"ours": [], "script": [], "r": []}

    def is_due(peer):
        return not times[peer] or times[peer][0].seconds < LONG_SECONDS

    for _ in range(repeats):
        times["ours"].append(ours(data, folder))
        if is_due("script"):
            arguments = (data, "y", folder / "peer.html", str(case.draws))
            times["script"].append(timed(sys.executable, PEERS / "script.py", *arguments))
        if case.with_r and is_due("r"):
            times["r"].append(r_markdown(data, folder, max(LONG_SECONDS, times["script"][0].seconds)))
    own, script, r = (min(each, default=None) for each in times.values())
    ratio = min(peer.seconds for peer in (script, r) if peer) / own.seconds
    print_row(
        shown(case.shape),
        f"{own.seconds:.2f}",
        f"{script.seconds:.2f}",
        "not run" if r is None else f"over {r.seconds:.0f}" if r.was_stopped else f"{r.seconds:.2f}",
        f"{ratio:.1f}",
        f"{case.target}, {'met' if ratio >= case.target else 'missed'}",
        f"{own.megabytes:,.0f} / {script.megabytes:,.0f}",
    )


def judge(what, measured, most, unit):
    print_row(what, f"{measured:,.2f} {unit}", f"{most:,} {unit}, {'met' if measured <= most else 'missed'}")


def start_up(folder, repeats):
    wrong = folder / "wrong.yaml"
    wrong.write_text("dataset: data.csv\nrotation: varimx\n")
    for what, most, run in (
        ("`--help`", 0.3, partial(timed, *PCAREPORT, "--help")),
        ("A spec error", 0.5, partial(timed, *PCAREPORT, "run", wrong, exit_code=2)),
    ):
        judge(what, min(run() for _ in range(repeats)).seconds, most, "s")


def pdf(folder, repeats):
    for case, most in ((CASES["small"], 0.6), (CASES["questionnaire"], 1.1)):
        data = data_file(case.shape, kind=case.kind)
        html, both = (
            min(ours(data, folder, report={"formats": formats}) for _ in range(repeats))
            for formats in (["html"], ["html", "pdf"])
        )
        judge(f"What the PDF adds to {shown(case.shape)}", both.seconds - html.seconds, most, "s")


def square(folder, repeats):
    run = ours(data_file((5_000, 2_000)), folder, rotation="none", regression=False, report={})
    judge("5,000 × 2,000 with no option set", run.seconds, 60, "s")


def ten_million(folder, repeats):
    tenth, whole = (
        min(ours(data_file((rows, 50), "parquet"), folder) for _ in range(count))
        for rows, count in ((1_000_000, repeats), (10_000_000, min(repeats, 2)))
    )
    what = f"10,000,000 × 50 from Parquet ({whole.seconds:.1f} s) against a tenth ({tenth.seconds:.1f} s)"
    judge(what, whole.seconds / tenth.seconds, 12, "times")
    judge("Its peak memory", whole.megabytes / 1000, 1.5, "GB")


def factors(folder, repeats):
    data, reversed_items = (
        data_file((2_800, 25), kind="questionnaire"),
        {"A1", "C4", "C5", "E1", "E2", "O2", "O5"},
    )
    items = {trait: [f"{trait}{number}" for number in range(1, 6)] for trait in "ACENO"}
    scales = {trait: ["-" * (item in reversed_items) + item for item in own] for trait, own in items.items()}
    settings = {
        "method": "factors",
        "components": {"keep": 5, "parallel": {"iterations": 1_000}},
        "rotation": "oblimin",
        "scales": scales,
        "regression": False,
    }
    dataset = {"path": str(data), "kind": "questionnaire", "exclude": "y"}
    own = min(ours(data, folder, dataset=dataset, **settings) for _ in range(repeats)).seconds
    for draws, kind in ((1_000, "as many draws"), (20, "its default of 20 draws")):
        script = partial(timed, "Rscript", PEERS / "scales.R", data, folder / "peer.pdf", str(draws))
        psych = min(script() for _ in range(min(repeats, 2))).seconds
        what = f"Five factors and five scales on 2,800 × 25 ({own:.2f} s)"
        judge(f"{what} against psych with {kind} ({psych:.2f} s)", own / psych, 0.33, "times")


TARGETS = {"start": start_up, "factors": factors, "pdf": pdf, "square": square, "ten-million": ten_million}


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join([*CASES, *TARGETS]))
    parser.add_argument("--repeats", type=int, default=5)
    options = parser.parse_args()
    if unknown := set(options.parts) - {*CASES, *TARGETS}:
        parser.error(f"there is no part {min(unknown)}")
    if not shutil.which("Rscript"):
        parser.error("R is missing. On Debian: apt install r-cran-{rmarkdown,psych,factominer,factoextra}")
    compile_product()
    cases, targets = (
        [each for name, each in known.items() if name in (options.parts or known)]
        for known in (CASES, TARGETS)
    )
    with tempfile.TemporaryDirectory() as folder:
        print_head("Data", "pcareport", "Script", "R Markdown", "Ratio", "Target", "Peak MB, ours / script")
        for case in cases:
            race(case, Path(folder), options.repeats)
        print_head("What", "Measured", "At most")
        for target in targets:
            target(Path(folder), options.repeats)


if __name__ == "__main__":
    main()
