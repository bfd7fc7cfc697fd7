"""The fit that CA, DCA, RDA and CCA yield, and the tables that they all have."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from pcareport.analysis.aligning.maps import baseline_turn
from pcareport.analysis.design.model import DesignModel
from pcareport.analysis.design.response import RowPoints
from pcareport.analysis.examine.groups import Groups
from pcareport.analysis.method import Examined
from pcareport.analysis.methods.eigen.preparing import PreparedTable
from pcareport.analysis.monitoring.baseline import Baseline
from pcareport.analysis.ordination import Ordination
from pcareport.analysis.prepare.rows import PreparedData
from pcareport.arrays import Matrix, Vector
from pcareport.errors import refuse
from pcareport.progress import Progress
from pcareport.results import Results
from pcareport.spec import Spec
from pcareport.stats.association import correlations_with_last
from pcareport.stats.conventions import is_constant
from pcareport.stats.eigenanalysis import WeightedTable
from pcareport.stats.moments import Moments

_FITTED_ALONE = 0.99
"""At this leverage, a row's fitted values are practically its own."""


@dataclass(frozen=True)
class EigenFit:
    data: PreparedData
    ordination: Ordination
    results: Results
    weighted: WeightedTable

    def examine(self, groups: Groups | None, progress: Progress) -> Examined:
        return Examined(self.results)

    def response(self) -> RowPoints:
        masses = self.weighted.row_masses
        return RowPoints(self.weighted.table / np.sqrt(masses)[:, None], masses if np.ptp(masses) else None)


def axes_wanted(spec: Spec) -> int:
    """Those that are kept or drawn."""
    assert isinstance(spec.components.keep, int)
    return max(spec.components.keep, spec.report.last_axis)


def kept_axes(spec: Spec, rank: int) -> int:
    kept, name = spec.components.keep, spec.method.name
    assert isinstance(kept, int)
    if not rank:
        message = f"all rows have the same composition, so {name} has nothing to map."
        raise refuse(f"{message} To compare their sizes, use pca.", key=("dataset",))
    if kept > rank:
        message = f"{kept} axes are too many: {name} gives at most {rank} for this data."
        raise refuse(f"{message} Keep fewer.", key=("components", "keep"))
    return kept


def baseline_signs(
    spec: Spec, baseline: Baseline | None, data: PreparedData, rows: Matrix, columns: Matrix
) -> Vector:
    """For each axis the ±1 that makes it point the way of the baseline's."""
    if baseline is None:
        return np.ones(rows.shape[1])
    on_map = pd.DataFrame(rows[data.map_positions], data.labels[data.map_positions])
    return np.diag(baseline_turn(spec, baseline, on_map, pd.DataFrame(columns, list(data.variables))))


def placed(
    prepared: PreparedTable, names: Sequence[str], kept: int, rows: Matrix, columns: Matrix
) -> tuple[Ordination, Results]:
    """The rows' and the variables' places on these axes, and what each variable contributes to them."""
    data, masses, axes = prepared.data, prepared.weighted.column_masses, tuple(names)
    ordination = Ordination(
        axes,
        lambda: iter([(slice(0, len(rows)), rows)]),
        axes,
        kept,
        np.eye(len(axes)),
        rows[data.map_positions],
    )
    squares = masses[:, None] * (columns - np.average(rows, 0, prepared.weighted.row_masses)) ** 2
    tables = {"variable_coordinates": columns, "variable_contributions": 100 * squares / squares.sum(axis=0)}
    return ordination, prepared.results | Results(
        {name: pd.DataFrame(values, list(data.variables), list(axes)) for name, values in tables.items()},
        values={"components": kept},
    )


def describe_terms(
    model: DesignModel, masses: Vector, names: Sequence[str], rows: Matrix, fitted: Matrix
) -> Results:
    """Arrows for the numeric columns among the terms, and centroids for the levels of the others."""
    masses, rows, fitted = (each[model.positions] for each in (masses, rows, fitted))
    columns = dict.fromkeys(name for term in model.terms for name in term)
    arrows = {
        name: correlations_with_last(Moments.of(np.column_stack([fitted, values]), masses))
        for name in columns
        if (values := model.numeric.get(name)) is not None and not is_constant(values.min(), values.max())
    }
    tables = {}
    if arrows:
        tables["term_coordinates"] = pd.DataFrame(arrows, list(names[: fitted.shape[1]])).T.fillna(0)
    if factors := [model.categorical[name] for name in columns if name in model.categorical]:
        tables["level_coordinates"] = pd.concat(_centroids(factors, masses, names, rows))
    return Results(tables)


def fewest_set_apart(model: DesignModel, given: Matrix, added: Matrix) -> int:
    """The size of the smallest set of rows whose mean the terms fit. The matrices are the model's bases."""
    by_conditions, by_terms = (np.square(basis).sum(axis=1) for basis in (given, added))
    if ((by_conditions < _FITTED_ALONE) & (by_conditions + by_terms >= _FITTED_ALONE)).any():
        return 1
    numeric = {name for term in model.terms for name in term if name in model.numeric}
    unusual = (model.rows - np.bincount(model.cells([name])).max() for name in numeric)
    cells = (np.bincount(model.cells(set(term) - numeric)).min() for term in model.terms)
    return int(min(filter(None, (*unusual, *cells))))


def _centroids(
    factors: Sequence[Groups], masses: Vector, names: Sequence[str], rows: Matrix
) -> Iterator[pd.DataFrame]:
    for levels in factors:
        sizes = np.bincount(levels.codes, masses)
        means = (np.bincount(levels.codes, masses * axis) / sizes for axis in rows.T)
        columns = {"term": levels.column, "level": levels.names, "n": np.bincount(levels.codes)}
        labels = [f"{levels.column}: {name}" for name in levels.names]
        yield pd.DataFrame(columns | dict(zip(names, means, strict=True)), labels)
