"""From a data set to the table that is decomposed."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
import pandas as pd

from pcareport.analysis.prepare.notices import preparation_notices
from pcareport.analysis.prepare.rows import PreparedData
from pcareport.analysis.prepare.screened import Screened
from pcareport.analysis.prepare.screening import screen
from pcareport.analysis.prepare.size_limits import check_fits_memory, check_size
from pcareport.analysis.prepare.standardizing import estimation_of, prepare_rows
from pcareport.analysis.scoring.stored_steps import describe_steps
from pcareport.analysis.scoring.storing import describe_reading
from pcareport.arrays import Matrix
from pcareport.data.dataset import Dataset, Observations
from pcareport.errors import refuse
from pcareport.results import Notice, Results
from pcareport.spec import Spec
from pcareport.stats.eigenanalysis import WeightedTable
from pcareport.stats.moments import effective_rows, merged


@dataclass(frozen=True)
class PreparedTable:
    data: PreparedData
    weighted: WeightedTable
    results: Results


def prepare_counts(spec: Spec, dataset: Dataset) -> PreparedTable:
    """Chi-square residuals. A weight multiplies its row, as if the row had been recorded so many times."""
    screened, results = _screened(spec, dataset, spec.method.name)
    totals = merged(screened.transformed(lambda values, _: values.sum(axis=0)))
    used, names = np.flatnonzero(totals), screened.variables
    if len(used) < 2:
        message = (
            f"only '{names[used[0]]}' holds more than zeros in the rows used, and an analysis needs two."
        )
        raise refuse(f"{message} Add rows or variables.", key=("dataset",))
    if empty := np.delete(names, used).tolist():
        results |= Results(notices=(Notice("empty_variables", {"columns": empty}),))
    data = PreparedData(inputs=names, used=used, rows=screened.rows, seed=spec.seed, source=screened)
    counts = all_values(data)
    counts *= data.weights[:, None]
    weighted = WeightedTable.of_counts(counts)
    model = {"centre": weighted.column_masses, "scale": 1.0}
    return PreparedTable(data, weighted, results | _describe(spec, data, model))


def prepare_standardized(spec: Spec, dataset: Dataset) -> PreparedTable:
    screened, results = _screened(spec, dataset, None)
    data = prepare_rows(screened, estimation_of(spec, screened), spec.seed)
    results |= Results(notices=tuple(preparation_notices(spec, data, "rows_used")))
    weighted = WeightedTable.of_centred(all_values(data), data.weights / data.divisor)
    model = {"centre": data.centres, "scale": data.scales}
    return PreparedTable(data, weighted, results | _describe(spec, data, model))


def all_values(data: PreparedData) -> Matrix:
    return np.concatenate(list(data.map(lambda rows: rows.z)))


def _screened(spec: Spec, dataset: Dataset, amounts_for: str | None) -> tuple[Screened, Results]:
    assert isinstance(dataset, Observations)
    screened, results = screen(spec, dataset, amounts_for)
    remedy = "Choose fewer rows or variables, or use pca."
    check_fits_memory(screened.rows, len(screened.variables), spec.method.name, remedy, ("method",))
    check_size(screened, estimation_of(spec, screened))
    return screened, results


def _describe(spec: Spec, data: PreparedData, model: Mapping[str, object]) -> Results:
    """The data's size, and what it takes to prepare further rows."""
    values = data.sizes(spec) | (
        {"effective_rows": effective_rows(data.weights)} if data.roles.weights else {}
    )
    results = Results({"model": pd.DataFrame(model, list(data.variables))}, values=values)
    return results | describe_steps(data) | describe_reading(spec, data.screened)
