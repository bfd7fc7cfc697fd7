"""python -m benchmarks.validation [STUDY ...] [--share 0.1] [--only TEXT]"""

import argparse
import sys

from benchmarks.validation import (
    assumptions,
    comparing,
    coverage,
    designs,
    factors,
    imputation,
    least_squares,
    noise,
    regressions,
    relations,
    stopping,
    units,
)

STUDIES = {
    "noise": noise.study,
    "stopping": stopping.study,
    "factor_noise": factors.noise_study,
    "factor_count": factors.count_study,
    "assumptions": assumptions.study,
    "relations": relations.study,
    "comparing": comparing.study,
    "moving": comparing.power_study,
    "designs": designs.study,
    "clusters": relations.cluster_study,
    "units": units.study,
    "unit_intervals": units.interval_study,
    "linear": regressions.linear_study,
    "logistic": regressions.logistic_study,
    "coverage": coverage.study,
    "least_squares": least_squares.study,
    "imputation": imputation.study,
}


def main() -> int:
    parser = argparse.ArgumentParser(description="Prints each study as a table; fails if a claim does.")
    parser.add_argument("studies", nargs="*", metavar="STUDY", help=f"any of {', '.join(STUDIES)}")
    parser.add_argument("--share", type=float, default=1.0, help="of the usual number of data sets")
    parser.add_argument("--only", default="", help="runs the scenarios whose name holds this text")
    arguments = parser.parse_args()
    if unknown := set(arguments.studies) - set(STUDIES):
        parser.error(f"no such study: {', '.join(sorted(unknown))}")
    failures = 0
    for name in arguments.studies or STUDIES:
        print(f"\n## {name}\n")
        for number, (cells, holds) in enumerate(STUDIES[name](arguments.share, arguments.only)):
            if not number:
                print(f"| {' | '.join(cells)} |\n{'|---' * len(cells)}|")
            print(f"| {' | '.join(cells.values())} |{'' if holds else ' FAILS'}", flush=True)
            failures += not holds
    return int(failures > 0)


sys.exit(main())
