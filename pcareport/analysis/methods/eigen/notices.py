"""Axes that do no more than set a few rows apart."""

from collections.abc import Iterator, Sequence

import numpy as np

from pcareport.analysis.methods.eigen.preparing import PreparedTable
from pcareport.results import ROWS_NAMED, Notice
from pcareport.stats.detrending import DISCONNECTED
from pcareport.stats.eigenanalysis import Eigenanalysis

_DOMINANT = 0.5
_FEWEST_ROWS = 10
"""Among fewer, one row often makes up half of an axis by chance."""


def row_notices(
    prepared: PreparedTable, found: Eigenanalysis, axes: Sequence[str], are_counts: bool
) -> Iterator[Notice]:
    labels, masses = prepared.data.labels, prepared.weighted.row_masses
    if are_counts and found.eigenvalues[0] > DISCONNECTED:
        apart = rows_apart(prepared, found)
        yield Notice("table_disconnected", {"rows": len(apart), "row_labels": apart[:ROWS_NAMED]})
        return
    squares = masses[:, None] * found.rows[:, : len(axes)] ** 2
    for axis, shares in zip(axes, (squares / squares.sum(axis=0)).T, strict=True):
        if shares.max() > _DOMINANT and len(labels) >= _FEWEST_ROWS:
            details = {"axis": axis, "share": float(shares.max())}
            yield Notice(
                "axis_of_one_row", details | {"rows": 1, "row_labels": [str(labels[shares.argmax()])]}
            )


def rows_apart(prepared: PreparedTable, found: Eigenanalysis) -> list[str]:
    """Of a table that falls apart, the part farthest out on the first axis, where its rows coincide."""
    places = found.rows[:, 0]
    apart = prepared.data.labels[np.isclose(places, places[np.abs(places).argmax()])]
    return list(map(str, apart))
