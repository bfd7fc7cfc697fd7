"""Whether ending a parallel analysis after as few as five draws changes what it finds.

Only very large data is treated so. Here small data is, by making every draw count as too costly.
"""

from collections.abc import Iterator
from dataclasses import replace
from unittest.mock import patch

import numpy as np

from benchmarks.validation.scenarios import Finding, Scenario, chosen, counts, normal, ratings
from pcareport.analysis.methods.pca import parallel
from pcareport.analysis.methods.pca.fitting import fit_components
from pcareport.progress import silent
from pcareport.spec.analysis import FEWEST_DRAWS
from pcareport.stats import batches

DATA_SETS = 500
MOST_CHANGED = 0.02
SCENARIOS = [
    Scenario("weights", 80, 20, normal, weighted=True),
    Scenario("pairwise", 80, 20, ratings, missing="pairwise"),
    Scenario("hellinger", 80, 20, counts, {"standardization": "hellinger"}),
]
_LOADINGS = (0, 0.25)
"""On one factor: none, and a weak one, which makes for close calls."""


def study(share: float, only: str) -> Iterator[Finding]:
    with (
        patch.multiple(
            parallel, DECIDING_LINE=replace(parallel.DECIDING_LINE, seconds=1e-9), _SECONDS_WORTH_SAVING=0
        ),
        patch.object(batches, "_CELLS_PER_BATCH", 1),
    ):
        for case in chosen(SCENARIOS, only):
            yield from (_compared(case, loading, share) for loading in _LOADINGS)


def _compared(case: Scenario, loading: float, share: float) -> Finding:
    found = []
    for spec, rng in case.repeats(DATA_SETS, share):
        own, common = rng.standard_normal((case.rows, case.variables)), rng.standard_normal((case.rows, 1))
        data = case.observe(own * np.sqrt(1 - loading**2) + loading * common, rng)
        early, whole = (
            fit_components(each, data, silent)[2] for each in (spec, parallel.with_draws(spec, FEWEST_DRAWS))
        )
        kept = (each.tables["retention"]["components"]["parallel"] for each in (early, whole))
        found.append([*kept, early.values["parallel_iterations"]])
    early, whole, draws = np.transpose(found)
    changed = np.mean(early != whole)
    cells = {
        "Loading": f"{loading}",
        "Structure found": f"{np.mean(early > 0):.1%}",
        "With all 20": f"{np.mean(whole > 0):.1%}",
        "Another count": f"{changed:.1%}",
        "Mean draws": f"{draws.mean():.1f}",
    }
    return case.labels(len(found)) | cells, changed <= MOST_CHANGED
