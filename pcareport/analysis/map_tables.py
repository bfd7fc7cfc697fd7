"""What maps show beside the rows' places: their columns, centroids, and axes beyond those of the report."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from pcareport.analysis.examine.groups import MOST_GROUPS, groups_of
from pcareport.analysis.ordination import Ordination
from pcareport.analysis.prepare.rows import PreparedData
from pcareport.arrays import Indices, Matrix
from pcareport.results import Results

AXES_TO_EXPLORE = 5


def describe_further_axes(
    data: PreparedData, names: Sequence[str], rows: Matrix, variables: Matrix | None
) -> Results:
    """For the axes after the mapped ones, up to `AXES_TO_EXPLORE`. `rows` are those that maps show."""
    if not names:
        return Results()
    tables = {}
    if variables is not None:
        tables["further_variable_map"] = pd.DataFrame(variables, list(data.variables), list(names))
    return Results(tables, {"further_row_map": pd.DataFrame(rows, data.map_rows.labels, list(names))})


def describe_columns(data: PreparedData, ordination: Ordination) -> Results:
    """The columns by which a map can mark its rows, and the centroids of the supplementary categories."""
    roles, tables = data.roles, {}
    if names := list(dict.fromkeys(filter(None, (*roles.all_groups, *roles.all_supplementary, roles.time)))):
        tables["row_columns"] = data.extras[names].iloc[data.map_positions].set_axis(data.map_rows.labels)
    centroids = [
        _centroids(data, ordination, name)
        for name in roles.supplementary_categories
        if 0 < data.extras[name].nunique() <= MOST_GROUPS
    ]
    if centroids:
        tables["centroids"] = numbered(pd.concat(centroids))
    return Results(row_tables=tables)


def _centroids(data: PreparedData, ordination: Ordination, column: str) -> pd.DataFrame:
    groups = groups_of(data, column)
    labels = pd.DataFrame({"column": column, "category": groups.names})
    return labels.join(mean_places(data, ordination, groups.codes))


def mean_places(data: PreparedData, ordination: Ordination, codes: Indices) -> pd.DataFrame:
    """By code from 0: `n` rows, and their weighted mean on each map axis. A code of -1 leaves a row out."""
    bins, count = codes + 1, codes.max() + 2
    sums = sum(
        np.array([np.bincount(bins[rows], axis * data.weights[rows], count) for axis in part.T])
        for rows, part in ordination.parts()
    )
    means = np.transpose(sums)[1:] / np.bincount(bins, data.weights)[1:, None] @ ordination.to_map
    return pd.DataFrame({"n": np.bincount(bins)[1:], **dict(zip(ordination.map_names, means.T, strict=True))})


def numbered(table: pd.DataFrame) -> pd.DataFrame:
    return table.set_axis(pd.RangeIndex(1, len(table) + 1))
