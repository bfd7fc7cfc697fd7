"""Principal coordinates analysis: a map of the rows that keeps their distances as well as few axes can."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy.spatial.distance import squareform

from pcareport.analysis.design.response import RowDistances
from pcareport.analysis.examine.groups import Groups
from pcareport.analysis.examine.horseshoe import find_horseshoe
from pcareport.analysis.method import Examined
from pcareport.analysis.monitoring.baseline import Baseline
from pcareport.analysis.ordination import Ordination, axis_names, eigenvalue_table
from pcareport.analysis.prepare.rows import MOST_MAPPED_ROWS, PreparedData
from pcareport.analysis.prepare.screened import Screened
from pcareport.analysis.prepare.screening import FEWEST_ROWS, screen
from pcareport.analysis.prepare.size_limits import check_fits_memory
from pcareport.analysis.scoring.stored_model import StoredModel
from pcareport.arrays import Matrix, Vector
from pcareport.data.dataset import Dataset, Observations
from pcareport.errors import refuse
from pcareport.progress import Progress
from pcareport.results import Results
from pcareport.spec import Spec
from pcareport.spec.methods.pcoa import options_of
from pcareport.stats.distances import PrincipalCoordinates, distances, principal_coordinates
from pcareport.stats.moments import ratio, varies

MOST_ROWS = MOST_MAPPED_ROWS
MOST_DIFFERENCES = 10**11
_PREFIX = "PCo"


@dataclass(frozen=True)
class PcoaFit:
    data: PreparedData
    ordination: Ordination
    results: Results
    pairs: Vector

    def response(self) -> RowDistances:
        return RowDistances(self.pairs)

    def examine(self, groups: Groups | None, progress: Progress) -> Examined:
        return Examined(self.results)


class Pcoa:
    def fit(self, spec: Spec, dataset: Dataset, progress: Progress, baseline: Baseline | None) -> PcoaFit:
        if spec.dataset.layout == "distance":
            return _fit_given(spec, dataset, progress)
        data, screening = _prepare(spec, dataset, progress)
        progress("Measuring the distances")
        pairs = distances(data.map_rows.values, options_of(spec).distance)
        progress("Finding the axes")
        found = principal_coordinates(pairs)
        ordination = _ordination(spec, found)
        results = Results(values=data.sizes(spec)) | _describe(ordination, found, pairs)
        correlations = _correlations(data.map_rows.values, ordination.on_map)
        table = pd.DataFrame(correlations, list(data.variables), list(ordination.axes))
        results |= Results({"variable_correlations": table})
        return PcoaFit(
            data, ordination, screening | results | find_horseshoe(data, ordination, ordination.on_map), pairs
        )

    def check(self, spec: Spec, dataset: Dataset, progress: Progress, baseline: Baseline | None) -> None:
        self.fit(spec, dataset, progress, baseline)

    def stored_model(self, spec: Spec, results: Results) -> StoredModel:
        raise refuse(
            "this run is a pcoa, which has no model for further rows. Add them to the data, and run it again."
        )


METHOD = Pcoa()


def _fit_given(spec: Spec, dataset: Dataset, progress: Progress) -> PcoaFit:
    """The file holds the distances themselves, so there are no variables to describe."""
    assert isinstance(dataset, Observations)
    if not FEWEST_ROWS <= dataset.rows <= MOST_ROWS:
        message = f"pcoa needs from {FEWEST_ROWS} to {MOST_ROWS:,} rows, but the matrix has {dataset.rows:,}."
        raise refuse(message, key=("dataset",))
    every = np.arange(dataset.rows)
    screened = Screened.of(dataset, every >= 0)
    data = PreparedData(
        inputs=dataset.variables, used=every, rows=dataset.rows, seed=spec.seed, source=screened
    )
    progress("Finding the axes")
    pairs = squareform(data.map_rows.raw, checks=False)
    found = principal_coordinates(pairs)
    ordination = _ordination(spec, found)
    sizes = data.sizes(spec) | {"rows_read": dataset.rows, "variables": 0}
    return PcoaFit(data, ordination, Results(values=sizes) | _describe(ordination, found, pairs), pairs)


def _prepare(spec: Spec, dataset: Dataset, progress: Progress) -> tuple[PreparedData, Results]:
    assert isinstance(dataset, Observations)
    progress("Checking the rows")
    options = options_of(spec)
    screened, results = screen(
        spec, dataset, amounts_for=options.distance if options.compares_amounts else None
    )
    variables = len(screened.variables)
    remedy, key = "Choose fewer rows or variables, or use pca.", ("method",)
    if screened.rows > MOST_ROWS or screened.rows**2 * variables > MOST_DIFFERENCES:
        limits = f"{MOST_ROWS:,} rows, and to {MOST_DIFFERENCES:,} for rows × rows × variables"
        size = f"{screened.rows:,} rows and {variables:,} variables"
        raise refuse(
            f"pcoa compares every pair of rows, which is limited to {limits}; the data has {size}. {remedy}",
            key=key,
        )
    check_fits_memory(screened.rows, variables, "pcoa", remedy, key)
    every = np.arange(variables)
    return PreparedData(
        inputs=screened.variables, used=every, rows=screened.rows, seed=spec.seed, source=screened
    ), results


def _ordination(spec: Spec, found: PrincipalCoordinates) -> Ordination:
    rank, kept = len(found.eigenvalues), spec.components.keep
    assert isinstance(kept, int)
    if not rank and spec.dataset.layout == "distance":
        raise refuse("all distances are 0, so there is nothing to map.", key=("dataset",))
    if not rank:
        raise refuse(
            "all rows are alike by this distance, so there is nothing to map. Choose another.",
            key=("method", "distance"),
        )
    if kept > rank:
        found_axes = f"{kept} axes are too many: the distances give at most {rank}"
        raise refuse(f"{found_axes}. Keep fewer.", key=("components", "keep"))
    shown = found.coordinates[:, : max(kept, spec.report.last_axis)]
    names = axis_names(shown.shape[1], _PREFIX)
    return Ordination(
        names, lambda: iter([(slice(0, len(shown)), shown)]), names, kept, np.eye(len(names)), shown
    )


def _describe(ordination: Ordination, found: PrincipalCoordinates, pairs: Vector) -> Results:
    positive = float(found.eigenvalues.sum())
    tables = {"eigenvalues": eigenvalue_table(found.eigenvalues, positive, _PREFIX)}
    values: dict[str, float] = {
        "components": ordination.kept,
        "rank": len(found.eigenvalues),
        "negative_eigenvalues": len(found.negative),
        "negative_share": float(np.abs(found.negative).sum() / positive),
        "most_negative_eigenvalue": float(found.negative.min(initial=0)),
    }
    on_map = distances(ordination.on_map[:, : ordination.kept], "euclidean")
    if not np.isnan(fit := _correlations(pairs[:, None], on_map[:, None]).item()):
        values["distance_correlation"] = fit
    return Results(tables, values=values)


def _correlations(values: Matrix, axes: Matrix) -> Matrix:
    """Of each column of the values with each axis; NaN for a column that does not vary."""

    def unit_length(columns: Matrix) -> Matrix:
        centred = columns - columns.mean(axis=0)
        is_varying = varies(columns.mean(axis=0), columns.var(axis=0))
        return np.where(is_varying, ratio(centred, np.linalg.norm(centred, axis=0)), np.nan)

    return np.clip(unit_length(values).T @ unit_length(axes), -1, 1)
