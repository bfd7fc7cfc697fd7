"""CA, RDA and CCA, which differ in the table that is decomposed, and in whether a design constrains it."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from pcareport.analysis.design.model import design_model
from pcareport.analysis.examine.horseshoe import find_horseshoe
from pcareport.analysis.map_tables import AXES_TO_EXPLORE, describe_further_axes
from pcareport.analysis.methods.eigen.describing import (
    EigenFit,
    axes_wanted,
    baseline_signs,
    describe_terms,
    fewest_set_apart,
    kept_axes,
    placed,
)
from pcareport.analysis.methods.eigen.notices import row_notices
from pcareport.analysis.methods.eigen.placing import PlacingModel
from pcareport.analysis.methods.eigen.preparing import PreparedTable
from pcareport.analysis.monitoring.baseline import Baseline
from pcareport.analysis.ordination import axis_names, eigenvalue_table
from pcareport.analysis.row_tables import table_of_all_rows
from pcareport.data.dataset import Dataset
from pcareport.errors import refuse
from pcareport.progress import Progress
from pcareport.results import Results
from pcareport.spec import Spec
from pcareport.stats.eigenanalysis import Eigenanalysis, eigenanalysis
from pcareport.stats.moments import ratio


@dataclass(frozen=True)
class EigenMethod:
    prepare: Callable[[Spec, Dataset], PreparedTable]
    model: type[PlacingModel]
    free_prefix: str
    """Of the axes that no design constrains."""

    def fit(self, spec: Spec, dataset: Dataset, progress: Progress, baseline: Baseline | None) -> EigenFit:
        progress("Checking the rows")
        prepared = self.prepare(spec, dataset)
        data, masses = prepared.data, prepared.weighted.row_masses
        design = design_model(data) if spec.design else None
        given, added = design.bases(masses) if design and spec.is_constrained else (None, None)
        progress("Finding the axes")
        wanted = axes_wanted(spec)
        whole = eigenanalysis(prepared.weighted, max(wanted, AXES_TO_EXPLORE), added, given)
        found = whole.leading(wanted)
        kept = kept_axes(spec, len(found.eigenvalues))
        if spec.is_constrained and not found.constrained:
            message = "the terms explain none of the data, so there is no constrained axis."
            raise refuse(f"{message} Name other terms.", key=("design", "terms"))
        found = found.with_signs(baseline_signs(spec, baseline, data, found.rows, found.columns))
        names = axis_names(found.constrained, spec.method.name.upper())
        names += axis_names(len(found.eigenvalues) - found.constrained, self.free_prefix)
        shown = names[: found.rows.shape[1]]
        ordination, results = placed(prepared, shown, kept, found.rows, found.columns)
        results |= _describe(prepared, found, names)
        further = slice(wanted, AXES_TO_EXPLORE)
        rows = whole.rows[data.map_positions, further]
        results |= describe_further_axes(data, names[further], rows, whole.columns[:, further])
        results |= Results(notices=tuple(row_notices(prepared, found, shown[:kept], self.model.takes_counts)))
        if design:
            # Terms that shape no axis are related to them as groups and supplementary variables are.
            weights, fitted = (masses, found.fitted) if found.constrained else (data.weights, found.rows)
            results |= describe_terms(design, weights, shown, found.rows, fitted)
        if design and given is not None and added is not None:
            fewest = fewest_set_apart(design, given, added)
            results |= _describe_constraints(spec, prepared, found, names, fewest)
        else:
            results |= find_horseshoe(data, ordination, ordination.on_map, "arch")
        return EigenFit(
            data, replace(ordination, is_constrained=spec.is_constrained), results, prepared.weighted
        )

    def check(self, spec: Spec, dataset: Dataset, progress: Progress, baseline: Baseline | None) -> None:
        self.fit(spec, dataset, progress, baseline)

    def stored_model(self, spec: Spec, results: Results) -> PlacingModel:
        if spec.is_constrained and spec.design and spec.design.conditions:
            raise refuse(
                f"this {spec.method.name} has conditions, whose effects cannot be taken out of further rows. "
                "Add the rows to the data, and run it again."
            )
        return self.model(spec, results)


def _describe(prepared: PreparedTable, found: Eigenanalysis, names: tuple[str, ...]) -> Results:
    count = found.vectors.shape[1]
    shares = ratio(found.vectors**2 * found.eigenvalues[:count], prepared.weighted.squares[:, None])
    tables = {
        "eigenvalues": eigenvalue_table(found.eigenvalues, found.total, "").set_axis(list(names)),
        "variable_cos2": pd.DataFrame(
            np.minimum(shares, 1), list(prepared.data.variables), list(names[:count])
        ),
    }
    return Results(tables, values={"rank": len(names), "total_variance": found.total})


def _describe_constraints(
    spec: Spec, prepared: PreparedTable, found: Eigenanalysis, names: tuple[str, ...], fewest: int
) -> Results:
    count, fitted = found.constrained, found.fitted
    # Such a row lies in the space of the constrained axes, and no report can do without them.
    if fewest == 1 and fitted.shape[1] == count and not spec.output.keep_data:
        raise refuse(
            "the terms set a single row apart, as a level with one site does, and the constrained axes would "
            "give its values away. Merge that level with another, leave the row out, or keep the data.",
            key=("output", "keep_data"),
        )
    parts = pd.Series(
        ({"conditional": found.conditional} if spec.design and spec.design.conditions else {})
        | {"constrained": found.eigenvalues[:count].sum(), "unconstrained": found.eigenvalues[count:].sum()}
    )
    table = pd.DataFrame({"variance": parts, "proportion": parts / found.total})
    values = {"constrained_axes": count, "fewest_set_apart": fewest}
    return Results({"variance_parts": table}, values=values) | table_of_all_rows(
        "fitted_coordinates",
        prepared.data.labels,
        names[: fitted.shape[1]],
        lambda: iter([(slice(0, len(fitted)), fitted)]),
    )
