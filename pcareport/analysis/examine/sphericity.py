"""Bartlett's test, on correlations for which its χ² distribution holds."""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from pcareport.analysis.components import Components
from pcareport.analysis.examine.units import effect_on_correlations
from pcareport.analysis.prepare.rows import Rows
from pcareport.analysis.prepare.standardized import Standardized
from pcareport.arrays import Matrix, Vector
from pcareport.results import Results
from pcareport.spec import Spec
from pcareport.stats.assumptions import distinct_values
from pcareport.stats.conventions import random_stream
from pcareport.stats.estimation import Estimation, estimate_in_blocks
from pcareport.stats.parallel import NO_STEPS, permuted_shares, simulated_eigenvalues
from pcareport.stats.sphericity import bartlett, rows_behind_correlations, simulated_p

_LEVEL = 0.05
_FEWEST_DRAWS, _MOST_DRAWS = 39, 999
_MOST_PRODUCTS = 10**8
_SINGULAR = 1e-10


def check_sphericity(data: Standardized, components: Components, spec: Spec) -> Results:
    """Bartlett's test. There is none for wide data, row profiles or singular correlations."""
    if spec.standardization.steps.ties:
        # Shares of a row's total are correlated, whatever the values were.
        return Results()
    keeps_gaps = spec.dataset.missing not in (None, "listwise")
    if data.has_rows and (keeps_gaps or not data.exact):
        correlations, rows = _observed_correlations(data)
        if np.linalg.eigvalsh(correlations)[0] < _SINGULAR:
            return Results()
        values = {"bartlett_rows": rows}
    elif components.rank == len(data.variables):
        correlations, rows, values = data.correlations(), data.effective_rows, {}
    else:
        return Results()
    effect = effect_on_correlations(data)
    found = bartlett(correlations, rows, effect)
    values |= {"bartlett_design_effect": effect} if data.units else {}
    values |= {f"bartlett_{name}": value for name, value in vars(found).items()}
    if found.p < _LEVEL and not found.is_beyond_doubt:
        values |= _objection(data, found.chi2, rows, effect)
    return Results(values=values)


def _observed(rows: Rows) -> Matrix:
    """`z` with its gaps empty again."""
    return np.where(np.isnan(rows.raw), np.nan, rows.z)


def _observed_correlations(data: Standardized) -> tuple[Matrix, float]:
    """Product-moment correlations with means in the gaps, and the sample size that goes with them.

    Polychoric and pairwise correlations vary more by chance than the test allows for, and values that
    were imputed from components bring those components along.
    """

    def passes(work: Callable[[Matrix, Vector], Any]) -> Iterator[Any]:
        return data.map(lambda rows: work(_observed(rows), rows.weights))

    estimate = estimate_in_blocks(passes, data.rows, Estimation(missing="mean"))
    return estimate.scatter.matrix, rows_behind_correlations(passes)


def _objection(data: Standardized, chi2: float, rows: float, effect: float) -> dict[str, float]:
    """The p value among independent variables like these, if that overturns a significant χ².

    χ² is too large by chance where values are skewed or rare, and with few rows per variable.
    """
    count, rng = len(data.variables), random_stream(data.seed, "sphericity")
    height = len(data.map_positions) if data.has_rows else count
    draws = int(np.clip(_MOST_PRODUCTS // (height * count**2), _FEWEST_DRAWS, _MOST_DRAWS))
    if data.has_rows:
        values, weights = _observed(data.map_rows), data.map_rows.weights
        units = data.units if height == data.rows else None
        # Permutations that keep the units bring their design effect along.
        chi2 *= effect if units else 1
        if height < data.rows:
            # The χ² of a sample's permutations stands for that of all rows, and errs on the large side.
            values, rows = values[:, distinct_values(values) > 1], rows * height / data.rows
            if values.shape[1] < 2:
                return {}
        estimation = Estimation(missing="mean" if np.isnan(values).any() else "none")
        noise = permuted_shares(
            values, weights, NO_STEPS, estimation, draws, rng, lambda done: None, units=units
        )
    else:
        noise = simulated_eigenvalues(np.full(count, count**-0.5), data.rows, draws, rng, lambda done: None)
    p = simulated_p(chi2, noise, rows)
    return {"bartlett_simulated_p": p, "bartlett_simulations": draws} if p >= _LEVEL else {}
