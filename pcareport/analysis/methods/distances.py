"""What the methods that map distances share: the distances of all rows, and the axes' description."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy.spatial.distance import squareform

from pcareport.analysis.aligning.maps import baseline_turn
from pcareport.analysis.design.response import RowDistances
from pcareport.analysis.examine.groups import Groups
from pcareport.analysis.map_tables import describe_further_axes
from pcareport.analysis.method import Examined
from pcareport.analysis.monitoring.baseline import Baseline
from pcareport.analysis.ordination import Ordination, axis_names
from pcareport.analysis.prepare.rows import PreparedData
from pcareport.analysis.prepare.screened import Screened
from pcareport.analysis.prepare.screening import FEWEST_ROWS, screen
from pcareport.analysis.prepare.size_limits import check_fits_memory
from pcareport.analysis.scoring.stored_steps import describe_steps
from pcareport.arrays import Matrix, Vector
from pcareport.data.dataset import Dataset, Observations
from pcareport.errors import refuse
from pcareport.progress import Progress
from pcareport.results import Results
from pcareport.spec import Spec
from pcareport.spec.methods.pcoa import options_of
from pcareport.stats.distances import distances
from pcareport.stats.moments import ratio, varies

MOST_ROWS = 10_000
MOST_DIFFERENCES = 10**11


@dataclass(frozen=True)
class DistanceFit:
    data: PreparedData
    ordination: Ordination
    results: Results
    pairs: Vector

    def response(self) -> RowDistances:
        return RowDistances(self.pairs)

    def examine(self, groups: Groups | None, progress: Progress) -> Examined:
        return Examined(self.results)


@dataclass(frozen=True)
class Measured:
    data: PreparedData
    values: Matrix | None
    """All rows after the transform. None if the file holds the distances themselves."""
    pairs: Vector
    results: Results

    def fit(self, spec: Spec, coordinates: Matrix, prefix: str, baseline: Baseline | None) -> DistanceFit:
        """With these coordinates of all rows, turned towards the baseline's map if there is one."""
        data, names, kept = self.data, axis_names(coordinates.shape[1], prefix), axes_wanted(spec)
        if baseline:
            rows = pd.DataFrame(coordinates, data.labels, list(names))
            directions = self._variables(coordinates, names).tables.get("variable_directions")
            coordinates = coordinates @ baseline_turn(
                spec, baseline, rows.iloc[data.map_positions], directions
            )
        ordination = Ordination(
            names,
            lambda: iter([(slice(0, data.rows), coordinates)]),
            names,
            kept,
            np.eye(len(names)),
            coordinates[data.map_positions],
        )
        results = self.results | Results(values={"components": kept}) | self._variables(coordinates, names)
        return DistanceFit(data, ordination, results, self.pairs)

    def further_axes(self, coordinates: Matrix, shown: int, prefix: str) -> Results:
        """Those after the first so many, which the report shows."""
        names, further = axis_names(coordinates.shape[1], prefix)[shown:], coordinates[:, shown:]
        variables = None if self.values is None or not names else _correlations(self.values, further)
        return describe_further_axes(self.data, names, further[self.data.map_positions], variables)

    def _variables(self, coordinates: Matrix, names: tuple[str, ...]) -> Results:
        if self.values is None:
            return Results()
        table = pd.DataFrame(_correlations(self.values, coordinates), list(self.data.variables), list(names))
        return Results(
            {"variable_correlations": table, "variable_directions": table * coordinates.std(axis=0)}
        )


def axes_wanted(spec: Spec) -> int:
    assert isinstance(spec.components.keep, int)
    return spec.components.keep


def measure(spec: Spec, dataset: Dataset, progress: Progress) -> Measured:
    """The distances between all rows that can be used, whether they are given or have to be computed."""
    assert isinstance(dataset, Observations)
    if dataset.holds_distances:
        return _given(spec, dataset)
    progress("Checking the rows")
    options = options_of(spec)
    screened, results = screen(
        spec, dataset, amounts_for=options.distance if options.compares_amounts else None
    )
    _check_size(spec.method.name, screened.rows, len(screened.variables))
    data = _prepared(spec, screened)
    progress("Measuring the distances")
    values = screened.at_once()[0]
    if not (pairs := distances(values, options.distance)).any():
        message = "all rows are alike by this distance, so there is nothing to map. Choose another."
        raise refuse(message, key=("method", "distance"))
    return Measured(data, values, pairs, results | Results(values=data.sizes(spec)) | describe_steps(data))


def _given(spec: Spec, dataset: Observations) -> Measured:
    if not FEWEST_ROWS <= dataset.rows <= MOST_ROWS:
        found = f"needs from {FEWEST_ROWS} to {MOST_ROWS:,} rows, but the matrix has {dataset.rows:,}."
        raise refuse(f"{spec.method.name} {found}", key=("dataset",))
    screened = Screened.of(dataset, np.ones(dataset.rows, bool))
    if not (pairs := squareform(screened.raw()[0], checks=False)).any():
        raise refuse("all distances are 0, so there is nothing to map.", key=("dataset",))
    data = _prepared(spec, screened)
    sizes = data.sizes(spec) | {"rows_read": dataset.rows, "variables": 0}
    return Measured(data, None, pairs, Results(values=sizes))


def _prepared(spec: Spec, screened: Screened) -> PreparedData:
    every = np.arange(len(screened.variables))
    return PreparedData(
        inputs=screened.variables, used=every, rows=screened.rows, seed=spec.seed, source=screened
    )


def _check_size(method: str, rows: int, variables: int) -> None:
    remedy, key = "Choose fewer rows or variables, or use ca or pca.", ("method",)
    if rows > MOST_ROWS or rows**2 * variables > MOST_DIFFERENCES:
        limits = f"{MOST_ROWS:,} rows, and to {MOST_DIFFERENCES:,} for rows × rows × variables"
        size = f"{rows:,} rows and {variables:,} variables"
        found = f"{method} compares every pair of rows, which is limited to {limits}; the data has {size}."
        raise refuse(f"{found} {remedy}", key=key)
    check_fits_memory(rows, variables, method, remedy, key)


def _correlations(values: Matrix, axes: Matrix) -> Matrix:
    """Of each column of the values with each axis; NaN for a column that does not vary."""

    def unit_length(columns: Matrix) -> Matrix:
        centred = columns - columns.mean(axis=0)
        is_varying = varies(columns.mean(axis=0), columns.var(axis=0))
        return np.where(is_varying, ratio(centred, np.linalg.norm(centred, axis=0)), np.nan)

    return np.clip(unit_length(values).T @ unit_length(axes), -1, 1)
