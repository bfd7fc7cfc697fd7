"""A few spectra as they were read and after the transform, for a figure."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from pcareport.analysis.prepare.rows import PreparedData
from pcareport.arrays import Indices, Matrix
from pcareport.results import Results
from pcareport.spec import Spec

_MOST_ROWS = 30
_MOST_VARIABLES = 1_200


def sample_spectra(spec: Spec, data: PreparedData) -> Results:
    if spec.dataset.kind_of(data.variables) != "spectra":
        return Results()
    screened, rows = data.screened, _spaced(data.rows, _MOST_ROWS)

    def table(values: Matrix, names: Sequence[str]) -> pd.DataFrame:
        shown = _spaced(len(names), _MOST_VARIABLES)
        return pd.DataFrame(values[:, shown], data.labels[rows], [names[at] for at in shown])

    raw = screened.raw(rows)[0]
    tables = {"spectra_read": table(raw, screened.dataset.variables)}
    if spec.standardization.transform != "none":
        tables["spectra_transformed"] = table(screened.transform(raw), screened.variables)
    return Results(row_tables=tables)


def _spaced(count: int, most: int) -> Indices:
    return np.linspace(0, count - 1, min(count, most)).round().astype(np.intp)
