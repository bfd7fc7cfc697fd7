"""More for the maps of rows.

These tell what single rows had, so a run that keeps no data has only `further_variable_map`.
"""

from pcareport.results.declarations import Chance, Discloses, TableView, ValueView, table, value

_OF_ROWS = Discloses.ROWS | Discloses.VALUES


class MapTables(TableView):
    # With the loadings, five axes give back all values of up to five variables.
    #: Rows and variables on further axes.
    further_row_map = table(_OF_ROWS, Chance.SAMPLE)
    """The rows of `row_map` on the unrotated axes that follow its own, up to the fifth, scaled like those.
    Not for `factors`, `dca` and `nmds`."""
    further_variable_map = table(Discloses.CENTROIDS)
    """By variable: on the same axes, what `unrotated_loadings` has for `pca`, `variable_correlations` for
    `pcoa`, and `variable_coordinates` for the others."""

    row_columns = table(_OF_ROWS, Chance.SAMPLE)
    """The mapped rows' groups, times and supplementary values. The rows of `row_map`: their values in the
    columns of `groups`, `supplementary` and `time`."""

    #: The places of supplementary categories, and of paths.
    centroids = table(_OF_ROWS, Chance.STARTS)
    """By category of a supplementary column: the `column`, the `category`, `n`, and the mean on each map
    axis."""
    path_places = table(_OF_ROWS, Chance.STARTS)
    """By place, in the order of time within each path: the number of its `path`, the path's `group`, the
    `time` and its `step` among all times, `n` rows, and their mean on each map axis. With `dataset.time`."""


class MapValues(ValueView):
    #: The column that orders the paths, and what they follow.
    time_column = value(str, Discloses.NOTHING)
    """The column that orders the paths."""
    paths_of = value(str, Discloses.NOTHING)
    """What they follow: `units`, `groups` or `all` rows."""
