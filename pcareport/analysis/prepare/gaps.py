"""The variables and rows that consist mostly of gaps."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from pcareport.analysis.prepare.rows import PreparedData
from pcareport.analysis.prepare.screened import Screened
from pcareport.results import ROWS_NAMED, Notice, Results

MOST_MISSING = 0.5


def describe_gaps(data: PreparedData) -> Results:
    screened = data.screened
    if not screened.incomplete_rows:
        return Results()
    kept = screened.kept
    missing = np.concatenate(list(screened.map(lambda raw, _: np.isnan(raw)[:, kept].mean(axis=1))))
    table = pd.DataFrame({"missing": missing, "mostly_missing": missing > MOST_MISSING}, data.labels)
    return Results(row_tables={"row_gaps": table}, notices=tuple(_notices(screened, table)))


def mostly_missing_rows(missing: "pd.Series[float]") -> Iterator[Notice]:
    """`missing` holds each row's share of gaps. The emptiest rows are named first."""
    if len(sparse := missing[missing > MOST_MISSING]):
        labels = [str(label) for label in sparse.nlargest(ROWS_NAMED).index]
        yield Notice("mostly_missing", {"reason": "rows", "rows": len(sparse), "row_labels": labels})


def _notices(screened: Screened, rows: pd.DataFrame) -> Iterator[Notice]:
    shares = pd.Series(screened.gaps / screened.rows, screened.variables)
    if len(sparse := shares[shares > MOST_MISSING].sort_values(ascending=False, kind="stable")):
        details = {"reason": "variables", "columns": list(sparse.index), "share": float(sparse.iloc[0])}
        yield Notice("mostly_missing", details)
    yield from mostly_missing_rows(rows["missing"])
