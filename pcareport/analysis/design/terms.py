"""The tests of a design: of all terms together, of each, and of the axes that they constrain."""

from collections.abc import Callable
from dataclasses import asdict, replace
from typing import Any

import numpy as np
import pandas as pd

from pcareport.analysis.design.explaining import Effect, Explaining
from pcareport.analysis.design.levels import cost_of_levels, describe_levels
from pcareport.analysis.design.model import design_model, term_name
from pcareport.analysis.design.notices import limited_tests, missing_parts, numbered_levels
from pcareport.analysis.design.response import Response
from pcareport.analysis.prepare.rows import PreparedData
from pcareport.analysis.prepare.screened import Screened
from pcareport.arrays import Matrix
from pcareport.data.dataset import Observations
from pcareport.errors import refuse
from pcareport.progress import Progress
from pcareport.results import Results
from pcareport.spec import Spec
from pcareport.stats import costs
from pcareport.stats.permanova import NEGLIGIBLE, cost_of_permuting

MOST_TESTED_AXES = 6
HUNDREDS_OF_PERMUTATIONS = costs.Budget(seconds=5, usual=10, fewest=1)
"""For all tests of a design together."""


def examine_design(
    spec: Spec, data: PreparedData, response: Callable[[], Response], kept: int, progress: Progress
) -> Results:
    assert spec.design
    model = design_model(data)
    explaining = Explaining.of(response(), model, 0, spec.seed, progress)
    given, added = model.bases(explaining.masses)
    tested_axes = min(kept, MOST_TESTED_AXES) if spec.is_constrained else 0
    wanted = spec.design.permutations
    permutations = _affordable(explaining, added.shape[1], tested_axes) if wanted == "auto" else wanted
    explaining = replace(explaining, permutations=permutations)
    if not explaining.total > 0:
        raise refuse(
            "the rows that have all terms are alike, so there is nothing to explain.", key=("design",)
        )
    effects = {term: explaining.effect([term], model.beside(term)) for term in model.terms}
    whole = effects[model.terms[0]] if len(effects) == 1 else explaining.effect(model.terms, model.conditions)
    table = pd.DataFrame(map(asdict, effects.values()), pd.Index(map(term_name, effects), name="term"))
    table = table if model.units else table.drop(columns=["unit_f", "unit_df"])
    alone = (
        explaining.basis([term], explaining.basis([*model.conditions, *model.margins(term)]))
        for term in effects
    )
    table.insert(2, "r2_alone", list(map(explaining.share, alone)))
    results = Results(
        {"design_terms": table},
        values=_values(explaining, whole, explaining.share(given)),
        notices=(*missing_parts(data, model), *numbered_levels(model), *limited_tests(explaining, effects)),
    )
    if spec.is_constrained:
        axes = _axes(explaining, given, added, tested_axes, whole)
        results |= Results({"design_axes": axes})
    factors = {name: effects[name,] for name in model.categorical if (name,) in effects and effects[name,].df}
    return results | describe_levels(explaining, factors)


def _affordable(explaining: Explaining, df: int, axes: int) -> int:
    """The number of permutations, which with the data's own order make whole hundreds."""
    model, cloud = explaining.model, explaining.cloud
    terms = [model.width(term) - (model.width(term) > 1) for term in model.terms]
    together = [df] * ((len(terms) > 1) + axes * (df > 1))
    cost = sum(cost_of_permuting(cloud, vectors) for vectors in (*terms, *together))
    return 100 * HUNDREDS_OF_PERMUTATIONS.count(100 * (cost + cost_of_levels(explaining))) - 1


def check_design(spec: Spec, dataset: Observations) -> None:
    """Refuses a design that not even all the rows read could serve."""
    screened, every = Screened.of(dataset, np.ones(dataset.rows, bool)), np.arange(len(dataset.variables))
    model = design_model(
        PreparedData(inputs=dataset.variables, used=every, rows=dataset.rows, seed=spec.seed, source=screened)
    )
    model.bases(np.ones(model.rows))


def _values(explaining: Explaining, whole: Effect, of_conditions: float) -> dict[str, Any]:
    numbers = {
        "rows": explaining.model.rows,
        "permutations": explaining.permutations,
        "df": whole.df,
        "residual_df": explaining.residual_df,
        "r2": whole.r2,
        "adjusted_r2": whole.adjusted_r2,
        "f": whole.f,
        "p": whole.p,
        "p_robust": whole.p_robust,
        "conditions_r2": of_conditions if explaining.model.conditions else np.nan,
    }
    defined = {
        name: value if isinstance(value, int) else float(value)
        for name, value in numbers.items()
        if not np.isnan(value)
    }
    adjustment = "permutation" if explaining.adjusts_by_permutation else "formula"
    columns = {
        term_name(term): list(term) for term in (*explaining.model.terms, *explaining.model.conditions)
    }
    values = {
        "columns": columns,
        "numeric": list(explaining.model.numeric),
        **defined,
        "adjustment": adjustment,
    }
    return {f"design_{name}": value for name, value in values.items()}


def _axes(explaining: Explaining, given: Matrix, added: Matrix, most: int, whole: Effect) -> pd.DataFrame:
    """Each axis is tested given those before it, and is no more significant than they are."""
    squares, turns = np.linalg.eigh(explaining.cloud.along(added.T))
    shares, axes = squares[::-1] / explaining.total, added @ turns[:, ::-1]
    shares = shares[shares > NEGLIGIBLE][:most]
    # The test of an only axis is that of the terms, and fresh draws could contradict it.
    chances = [
        whole.p if whole.df == 1 else explaining.first_axis_p(np.hstack([given, axes[:, :before]]))
        for before in range(len(shares))
    ]
    columns = {
        "r2": shares,
        "f": [explaining.pseudo_f(share, 1) for share in shares],
        "p": np.maximum.accumulate(chances),
    }
    return pd.DataFrame(columns, pd.Index([str(number + 1) for number in range(len(shares))], name="axis"))
