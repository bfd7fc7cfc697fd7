"""From screened rows, or from a given matrix, to standardized data."""

from dataclasses import replace

import numpy as np

from pcareport.analysis.prepare.screened import Screened
from pcareport.analysis.prepare.standardized import Standardized
from pcareport.arrays import Matrix
from pcareport.data.dataset import GivenMatrix
from pcareport.errors import refuse
from pcareport.spec import Spec
from pcareport.stats.decomposition import Scatter
from pcareport.stats.estimation import (
    Estimation,
    estimate_at_once,
    estimate_in_blocks,
    made_definite,
    standardized,
)
from pcareport.stats.moments import merged
from pcareport.stats.polychoric import categories
from pcareport.text import listing

MOST_CATEGORIES = 12
FEWEST_SHARED_ROWS = 3


def estimation_of(spec: Spec, screened: Screened | None = None) -> Estimation:
    chosen = spec.standardization
    missing = spec.dataset.missing if screened and screened.incomplete_rows else None
    return Estimation(chosen.scale, chosen.correlation, missing or "none", chosen.ddof)


def prepare_matrix(spec: Spec, given: GivenMatrix) -> Standardized:
    rows, estimation = spec.dataset.n, estimation_of(spec)
    assert rows is not None
    covariances = given.matrix * (rows - 1) / (rows - estimation.ddof)
    estimate = made_definite(standardized(np.zeros(len(covariances)), Scatter(covariances), estimation))
    return Standardized(
        inputs=given.variables, used=np.arange(len(covariances)), rows=rows, seed=spec.seed, estimate=estimate
    )


def prepare_rows(
    screened: Screened, estimation: Estimation, seed: int, *, is_subset: bool = False
) -> Standardized:
    """A subset of the rows used may lack a variable altogether, which then counts as constant."""
    inputs, transform = screened.variables, screened.transform
    if estimation.missing == "pairwise":
        _check_pairs(screened, is_subset)
    if estimation.needs_all_rows(screened.rows, len(inputs)):
        values, weights = screened.at_once()
        if estimation.correlation == "polychoric":
            _check_categories(values, inputs)
        estimate = estimate_at_once(values, weights, estimation)
    else:
        estimate = estimate_in_blocks(screened.transformed, screened.rows, estimation)
    spreads = np.sqrt(estimate.scatter.variances) * estimate.scales
    # Sums over a row leave rounding errors in a constant. Profiles have no unit to measure these by.
    rounding = 1e-13 * (1 if transform.is_unit_free else spreads.max())
    used = np.flatnonzero(spreads > (rounding if transform.is_rowwise else 0))
    if len(used) < 2:
        constant = listing(np.delete(inputs, used).tolist())
        raise refuse(
            f"an analysis needs two variables that vary, but in the {screened.rows:,} rows used, and after "
            f"the transform, these are constant: {constant}. Add rows or variables.",
            key=("dataset",),
        )
    return Standardized(
        inputs=inputs, used=used, rows=screened.rows, seed=seed, source=screened, estimate=estimate
    )


def with_dimensions(estimation: Estimation, dimensions: int) -> Estimation:
    """Iterative imputation from no component at all is imputation by the mean."""
    return replace(estimation, missing="iterative" if dimensions else "mean", dimensions=dimensions)


def _check_pairs(screened: Screened, is_subset: bool) -> None:
    if screened.rows - screened.incomplete_rows >= FEWEST_SHARED_ROWS:
        return
    shared = merged(screened.transformed(lambda values, _: (seen := 1.0 - np.isnan(values)).T @ seen))
    is_absent = is_subset & (np.diag(shared) == 0)
    shared[is_absent] = shared[:, is_absent] = np.inf
    np.fill_diagonal(shared, np.inf)
    first, second = np.unravel_index(shared.argmin(), shared.shape)
    if shared[first, second] < FEWEST_SHARED_ROWS:
        names = screened.variables
        raise refuse(
            f"'{names[first]}' and '{names[second]}' are both given in {shared[first, second]:.0f} rows, "
            "too few for a correlation. Exclude one of them, or use iterative.",
            key=("dataset", "missing"),
        )


def _check_categories(raw: Matrix, variables: tuple[str, ...]) -> None:
    many = [
        name for name, found in zip(variables, categories(raw), strict=True) if len(found) > MOST_CATEGORIES
    ]
    if many:
        raise refuse(
            f"polychoric is for items with at most {MOST_CATEGORIES} categories, and these have more values: "
            f"{listing(many)}. Exclude them, or use spearman.",
            key=("standardization", "correlation"),
        )
