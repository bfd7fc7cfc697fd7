"""Every feature, as a command and in Python, on small data, usual data and ten times that or more.

python -m benchmarks.features [TEXT ...] [--sizes 3] [--cliffs]

Only the features whose names hold one of the texts are timed, each once. `Python` is the same work
in a process that has done it on small data before. `--cliffs` times whole HTML reports instead, on
shapes of up to 4 million cells at which the default draws are costly.
"""

import argparse
import json
import os
import shutil
import sys
import tempfile
from datetime import datetime, timedelta
from pathlib import Path

from benchmarks.data_sets import AGREEMENT, data_file, shown
from benchmarks.timing import PCAREPORT, compile_product, print_head, print_row, timed

SHAPES = ((120, 12), (3_000, 30), (100_000, 60))
RUNS = (10, 100, 1_000)

READERS = {
    **dict.fromkeys(["csv", "german", "gzip", "parquet"], (1_000_000, 50)),
    **dict.fromkeys(["xlsx", "xls"], (50_000, 30)),
    "ods": (5_000, 30),
    **dict.fromkeys(["spss", "stata", "sas", "rds", "sqlite"], (100_000, 60)),
}
"""With the shape of their large file."""
LONG = (20_000, 50)
"""The shape that a large long table has once it is turned."""

CELLS = {
    "answers": {},
    "worded": {"recode": {"x*": AGREEMENT}},
    "concentrations": {},
    "limits": {"below_limit": "half"},
}
"""Kinds of data with the keys that they need, each after the clean table of the same cells."""
CELL_SHAPES = (*SHAPES[:2], (1_000_000, 20))

ROTATIONS = ("varimax", "quartimax", "equamax", "bifactor", "promax", "oblimin", "geomin", "simplimax")
RULES = ("parallel", "kaiser", "elbow", "variance", "broken_stick", "map", "ekc")
STANDARDIZATIONS = ("pareto", "hellinger", "chord", "clr", "log1p", "sqrt", "spearman", "polychoric")
METHODS = {
    "defaults": {},
    **{f"rotation {name}": {"rotation": name, "components": 4} for name in ROTATIONS},
    "all rules": {"components": {"rules": RULES}},
    **{name: {"standardization": name} for name in STANDARDIZATIONS},
    "steps for counts": {"standardization": {"transform": ["median_ratio", "log2", {"most_variable": 10}]}},
    "steps for spectra": {"standardization": {"transform": ["snv", {"savgol": {"window": 5}}]}},
    **{f"factors {name}": {"method": {"name": "factors", "extraction": name}} for name in ("minres", "ml")},
    "scales": {"scales": {"First": ["x1:x5"], "Second": ["x6:x10"]}},
    "compare": {"compare": "group"},
    "weights": {"dataset": {"weights": "weight"}},
    **{f"missing {name}": {"dataset": {"missing": name}} for name in ("pairwise", "mean", "iterative")},
    "design": {"design": "group"},
    "bootstrap 200": {"bootstrap": 200},
    "groups": {"dataset": {"groups": "group"}},
    "supplementary": {"dataset": {"supplementary": "y"}},
    "clusters": {"clusters": True},
    "reconstruction": {"reconstruction": [1, 2, 3]},
    "regression": {"regression": {"outcome": "y", "covariates": "group"}},
    "regression, pls": {"regression": {"outcome": "y", "pls": True}},
    "regression, count by cv": {"regression": "y", "components": "cv"},
    "regression, logistic": {"regression": "event"},
    "regression, leave-one-out": {"regression": {"outcome": "y", "folds": "loo"}},
}
_MOST_LEFT_OUT = 5_000

PAIRWISE, POLYCHORIC = METHODS["missing pairwise"], METHODS["polychoric"]
CLIFFS = {
    "a small report": ((36, 6), "measurements", {}),
    "100 varimax components": ((500, 200), "measurements", {"components": 100, "rotation": "varimax"}),
    "40 oblimin components": ((2_000, 1_000), "measurements", {"components": 40, "rotation": "oblimin"}),
    "sparse, hellinger": ((200, 20_000), "sparse", METHODS["hellinger"]),
    "polychoric": ((500, 200), "ratings", POLYCHORIC),
    "polychoric, compare": ((1_000, 200), "ratings", POLYCHORIC | METHODS["compare"]),
    "pairwise": ((300, 300), "gaps", PAIRWISE),
    "pairwise, large": ((4_000, 1_000), "gaps", PAIRWISE),
    "iterative": ((4_000, 1_000), "gaps", METHODS["missing iterative"]),
    "spearman": ((4_000, 1_000), "measurements", METHODS["spearman"]),
    "square": ((2_000, 2_000), "measurements", {}),
    "very wide": ((21, 190_000), "measurements", {}),
    "factors": ((1_000, 300), "ratings", {"method": "factors", "rotation": "oblimin"}),
    "square, hellinger": ((2_000, 2_000), "ratings", METHODS["hellinger"]),
    "factors, many variables": ((4_000, 1_000), "ratings", METHODS["factors ml"]),
    "calibration": ((2_000, 2_000), "ratings", METHODS["regression, pls"] | {"components": "cv"}),
    "design": ((40_000, 100), "ratings", METHODS["design"]),
    "nmds without a gradient": ((1_000, 1_000), "sparse", {"method": "nmds"}),
    "square, pairwise": ((2_000, 2_000), "gaps", PAIRWISE),
    "300 varimax components": ((1_000, 500), "ratings", {"components": 300, "rotation": "varimax"}),
    "clusters": ((5_000, 800), "measurements", METHODS["clusters"]),
}
"""Each with its shape, its kind of data and its settings."""

_IN_PYTHON = """
import json, sys, time
from pcareport.cli.commands import app
for arguments in json.loads(sys.argv[1]):
    start = time.perf_counter()
    assert not app(arguments, standalone_mode=False)
print(time.perf_counter() - start)
"""


def write_spec(folder, data, **settings):
    spec = Path(tempfile.mkdtemp(dir=folder)) / "spec.yaml"
    dataset = (data if isinstance(data, dict) else {"path": str(data)}) | settings.get("dataset", {})
    spec.write_text(json.dumps(settings | {"dataset": dataset}))
    return spec


def reading(name):
    def line(folder, size):
        data = data_file((*SHAPES[:2], READERS[name])[size], name, "labelled")
        if name == "sqlite":
            os.environ[f"DATABASE_{size}"] = f"sqlite:///{data}"
            data = {"sql": {"url_env": f"DATABASE_{size}", "query": "SELECT * FROM data"}}
        return ["check", write_spec(folder, data)]

    return line


def turning(**options):
    def line(folder, size):
        keys = {"layout": "long", "id": "id", "long": {"variable": "name", "value": "value", **options}}
        data = data_file((*SHAPES[:2], LONG)[size], kind="long")
        return ["check", write_spec(folder, data, dataset=keys)]

    return line


def reading_cells(kind, form):
    def line(folder, size):
        return ["check", write_spec(folder, data_file(CELL_SHAPES[size], form, kind), dataset=CELLS[kind])]

    return line


def analysing(settings):
    def line(folder, size):
        if "loo" in str(settings) and SHAPES[size][0] > _MOST_LEFT_OUT:
            return None
        dataset = {"variables": "x*", **settings.get("dataset", {})}
        data = data_file(SHAPES[size], kind="gaps" if "missing" in dataset else "ratings")
        return ["run", write_spec(folder, data, **settings | {"dataset": dataset}), "--formats", "none"]

    return line


def stored(folder, size, runs=1):
    """The spec of an output folder with so many monitored runs, all but the first of them copies."""
    spec = folder / f"stored-{size}-{runs}" / "spec.yaml"
    if not spec.exists():
        data = data_file(SHAPES[size], kind="labelled")
        settings = {
            "rotation": "varimax",
            "regression": "y",
            "monitor": True,
            "output": "out",
            "report": "html",
        }
        write_spec(folder, data, **settings).parent.rename(spec.parent)
        timed(*PCAREPORT, "run", spec)
        (first,) = (spec.parent / "out" / "runs").iterdir()
        for day in range(1, runs):
            name = (datetime(2020, 1, 1) + timedelta(day)).strftime("%Y-%m-%dT%H%M%S.%fZ")
            shutil.copytree(first, first.with_name(name), copy_function=os.link)
    return spec


def on_run(*words, runs=None):
    """SPEC, OUT and DATA stand for those of a stored run, and NEW for a name that is free."""

    def line(folder, size):
        spec = stored(folder, 0, runs[size]) if runs else stored(folder, size)
        places = {
            "SPEC": spec,
            "OUT": spec.with_name("out"),
            "DATA": data_file(SHAPES[size], kind="labelled"),
            "NEW": Path(tempfile.mkdtemp(dir=folder), "new"),
        }
        return [
            f"{places.get(stem, stem)}{dot}{ending}"
            for stem, dot, ending in (word.partition(".") for word in words)
        ]

    return line


FEATURES = {
    **{f"read {name} (to {shown(shape)})": reading(name) for name, shape in READERS.items()},
    f"read long (to {shown(LONG)})": turning(),
    "read long, with repeats: sum": turning(repeats="sum"),
    **{
        f"cells: {kind}, {form} (to {shown(CELL_SHAPES[2])})": reading_cells(kind, form)
        for form in ("csv", "parquet")
        for kind in CELLS
    },
    **{name: analysing(settings) for name, settings in METHODS.items()},
    **{
        f"render {name}": on_run("render", "OUT", "--out", "NEW", "--formats", name)
        for name in ("html", "pdf", "docx", "xlsx")
    },
    "run, unchanged": on_run("run", "SPEC"),
    "run against a baseline, to HTML": on_run("run", "SPEC", "--force"),
    "init": on_run("init", "DATA", "-o", "NEW.yaml"),
    "apply": on_run("apply", "OUT", "DATA", "-o", "NEW.csv"),
    "apply --append": on_run("apply", "OUT", "DATA", "--append", "-o", "NEW.csv"),
    "diff": on_run("diff", "OUT", "OUT"),
    "archive": on_run("archive", "OUT", "-o", "NEW.zip"),
    "verify": on_run("verify", "OUT"),
    "history of 10, 100, 1,000 runs": on_run("history", "OUT", runs=RUNS),
    "run and index after 10, 100, 1,000 runs": on_run("run", "SPEC", "--force", runs=RUNS),
}
"""Each gives a fresh command line for the size with this number, or None if it has no such size."""


def measure(line, folder, size):
    if (arguments := line(folder, size)) is None:
        return ""
    command = timed(*PCAREPORT, *arguments)
    lines = json.dumps([line(folder, 0), line(folder, size)], default=str)
    in_python = float(timed(sys.executable, "-c", _IN_PYTHON, lines).output.splitlines()[-1])
    return f"{command.seconds:.1f} / {in_python:.2f}"


def time_cliff(folder, shape, kind, settings):
    dataset = {"variables": "x*", **settings.get("dataset", {})}
    spec = write_spec(folder, data_file(shape, kind=kind), **settings | {"dataset": dataset})
    run = timed(*PCAREPORT, "run", spec, "--formats", "html")
    return shown(shape), f"{run.seconds:.1f}", f"{run.processor_seconds:.1f}"


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("texts", nargs="*", metavar="TEXT")
    parser.add_argument("--sizes", type=int, choices=(1, 2, 3), default=3, help="how many, from the smallest")
    parser.add_argument("--cliffs", action="store_true")
    options = parser.parse_args()
    compile_product()

    def chosen(named):
        return (pair for pair in named.items() if any(text in pair[0] for text in options.texts or [""]))

    with tempfile.TemporaryDirectory() as folder:
        if options.cliffs:
            print_head("Report", "Data", "Seconds", "Processor seconds")
            for name, cliff in chosen(CLIFFS):
                print_row(name, *time_cliff(Path(folder), *cliff))
            return
        print_head("Seconds, as command / in Python", *map(shown, SHAPES[: options.sizes]))
        for name, line in chosen(FEATURES):
            print_row(name, *(measure(line, Path(folder), size) for size in range(options.sizes)))


if __name__ == "__main__":
    main()
