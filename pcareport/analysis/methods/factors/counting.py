"""How many factors there are, and how many the variables can identify."""

from dataclasses import replace

import numpy as np
import pandas as pd

from pcareport.analysis.methods.pca.parallel import Statistic
from pcareport.analysis.ordination import axis_names
from pcareport.analysis.prepare.standardized import Standardized
from pcareport.arrays import Stack, Vector
from pcareport.errors import refuse
from pcareport.results import Notice, Results
from pcareport.spec import Spec
from pcareport.stats import costs
from pcareport.stats.decomposition import Axes, Scatter, as_correlations
from pcareport.stats.factors import degrees_of_freedom, most_factors, reduced_eigenvalues

PREFIX = "F"
MOST_VARIABLES = 1_000
_FEWEST_VARIABLES = 3


def _above_one(scatter: Scatter) -> Stack:
    """A negative eigenvalue is no factor. Adding 1 lets these be compared by ratios, as a PCA's are."""
    return 1 + np.maximum(reduced_eigenvalues(as_correlations(scatter.covariances())), 0)


class ReducedEigenvalues(Statistic):
    """A strong first component takes variance from the next ones, which hides correlated factors."""

    prefix = PREFIX
    measure = staticmethod(_above_one)

    def observed(self, data: Standardized, axes: Axes) -> Vector:
        return _above_one(data.scatter)[: data.rows - 1]

    def as_eigenvalues(self, line: Vector, total_variance: float) -> Vector:
        return np.maximum(line - 1, 0)

    def check_size(self, variables: int) -> None:
        if variables > MOST_VARIABLES:
            message = f"factors takes at most {MOST_VARIABLES:,} variables, and there are {variables:,}."
            raise refuse(f"{message} Choose fewer, or use pca.", key=("method",))

    def cost(self, data: Standardized) -> float:
        variables = len(data.variables)
        return costs.eigenvectors(variables) + costs.eigenvalues(variables) + costs.passes(variables**2, 20)


def check_identified(spec: Spec, variables: int) -> None:
    if variables < _FEWEST_VARIABLES:
        message = f"a factor is not identified by fewer than three variables, and there are {variables}."
        raise refuse(f"{message} Add some, or use pca.", key=("method",))
    keep, most = spec.components.keep, most_factors(variables)
    if isinstance(keep, int) and keep > most:
        df = f"has {degrees_of_freedom(variables, keep)} degrees of freedom, so it " * (keep <= variables)
        raise refuse(
            f"a model with {keep} factors for {variables} variables {df}is not identified: many "
            f"different loadings would fit alike. Keep at most {most}.",
            key=("components", "keep"),
        )


def identified_count(data: Standardized, suggested: int, retained: Results) -> tuple[int, Results]:
    """A rule's count, cut to what the variables identify, with the eigenvalues behind it."""
    variables = len(data.variables)
    kept, reduced = min(suggested, most_factors(variables)), reduced_eigenvalues(data.correlations())
    table = pd.DataFrame({"eigenvalue": reduced}, list(axis_names(variables, PREFIX)))[: data.rows - 1]
    details = {"suggested": suggested, "kept": kept, "variables": variables}
    notices = (Notice("factors_capped", details),) if kept < suggested else ()
    retained = replace(retained, values={**retained.values, "components": kept})
    return kept, retained | Results({"reduced_eigenvalues": table}, notices=notices)
