"""Whole HTML reports of three ordinations, beside vegan and scikit-bio.

python -m benchmarks.ordinations [JOB ...] [--sites 1500] [--species 300] [--repeats 3]

The peers only fit, test three terms with 999 permutations (not under NMDS), and draw one map. It needs R
with vegan. With --alone, only pcareport runs, for its time and memory at sizes that the peers cannot take.
"""

import argparse
import json
import shutil
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from benchmarks.data_sets import data_file, shown
from benchmarks.end_to_end import LONG_SECONDS, PEERS, ours
from benchmarks.timing import compile_product, print_head, print_row, timed

DESIGN = {"terms": ["moisture", "nutrients", "use"]}
SAME_STRESS = 1e-6


class Job(NamedTuple):
    title: str
    settings: dict
    target: float
    """How many times faster than vegan."""
    in_scikit_bio: bool = True


JOBS = {
    "pcoa": Job("PCoA with PERMANOVA", {"design": DESIGN}, 20),
    "nmds": Job("NMDS", {}, 3, in_scikit_bio=False),
    "rda": Job("RDA with its tests", {"design": DESIGN, "standardization": "hellinger"}, 4),
}


def race(method, data, folder, repeats, *, alone):
    job, times = JOBS[method], {"ours": [], "vegan": [], "scikit-bio": []}
    dataset = {"path": str(data), "variables": "sp*", "kind": "community"}
    settings = {"dataset": dataset, "method": method, "rotation": "none", "regression": False, **job.settings}
    peers = {"vegan": ("Rscript", PEERS / "ordination.R")}
    peers |= {"scikit-bio": (sys.executable, PEERS / "ordination.py")} if job.in_scikit_bio else {}
    for _ in range(repeats):
        times["ours"].append(ours(data, folder, **settings))
        for peer, command in () if alone else peers.items():
            if not times[peer] or times[peer][0].seconds < LONG_SECONDS:
                times[peer].append(timed(*command, method, data, folder / "peer.pdf"))
    own, vegan, scikit_bio = (min(each, default=None) for each in times.values())
    title, is_as_good = job.title, True
    if method == "nmds":
        stress = json.loads((folder / "out" / "latest" / "results.json").read_text())["values"]["stress"]
        reached = float(vegan.output.split()[-1]) if vegan else stress
        title += f", to a stress of {stress:.6f}" + (f" (vegan {reached:.6f})" if vegan else "")
        is_as_good = stress <= reached + SAME_STRESS
    ratio = vegan and vegan.seconds / own.seconds
    print_row(
        title,
        *(f"{each.seconds:.2f}" if each else "" for each in (own, vegan, scikit_bio)),
        f"{ratio:.1f}" if vegan else "",
        f"{job.target}, {'met' if ratio >= job.target and is_as_good else 'missed'}" if vegan else "",
        f"{own.megabytes:,.0f}",
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("jobs", nargs="*", metavar="JOB", help=", ".join(JOBS))
    parser.add_argument("--sites", type=int, default=1_500)
    parser.add_argument("--species", type=int, default=300)
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--alone", action="store_true")
    options = parser.parse_args()
    if unknown := set(options.jobs) - JOBS.keys():
        parser.error(f"there is no job {min(unknown)}")
    if not (options.alone or shutil.which("Rscript")):
        parser.error("R is missing. On Debian: apt install r-cran-vegan")
    compile_product()
    shape = (options.sites, options.species)
    data = data_file(shape, kind="community")
    print_head(shown(shape), "pcareport", "vegan", "scikit-bio", "Ratio to vegan", "Target", "Our peak MB")
    with tempfile.TemporaryDirectory() as folder:
        for method in options.jobs or JOBS:
            race(method, data, Path(folder), options.repeats, alone=options.alone)


if __name__ == "__main__":
    main()
