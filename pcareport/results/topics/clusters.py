"""Clusters.

Present with the spec's `clusters`.
"""

from pcareport.results.declarations import Chance, Discloses, TableView, ValueView, table, value


class ClusterTables(TableView):
    clusters = table(Discloses.ROWS, Chance.SAMPLE)
    """Each row's `cluster`. They are numbered from 1 by first appearance."""

    #: Each cluster's size and centre, means, and rows per group.
    cluster_summary = table(Discloses.CLUSTERS, Chance.SAMPLE | Chance.STARTS)
    """By cluster, `1`, `2`, …: `n`, `silhouette`, and the mean on each map axis."""
    cluster_profiles = table(Discloses.CLUSTERS, Chance.SAMPLE)
    """By variable: for each cluster (`1`, `2`, …), its mean minus the overall mean, in standard
    deviations."""
    cluster_groups = table(Discloses.CLUSTERS | Discloses.GROUPS, Chance.SAMPLE)
    """By cluster: its rows in each group. With groups too."""

    cluster_silhouettes = table(Discloses.CLUSTERS, Chance.SAMPLE)
    """How well each number of clusters separates. By count, `2` … `10` and the one asked for: the
    `silhouette`."""

    #: The tree and its heat map.
    cluster_tree = table(Discloses.ROWS, Chance.SAMPLE)
    """By merge, the lowest first: `left`, `right`, `height`, `size`, as in SciPy. With `m` rows in `row_map`,
    a number below `m` is a position in it, and `m + i` is merge `i`, from 0."""
    cluster_heatmap = table(Discloses.ROWS | Discloses.VALUES, Chance.SAMPLE)
    """By row in leaf order, or above 250 rows the means of 250 equal bands: `Z` of the 40 variables that
    differ most between the clusters, sorted by the cluster that they mark."""


class ClusterValues(ValueView):
    #: The clusters' number, separation and grade.
    clusters = value(int, Discloses.NOTHING, Chance.SAMPLE)
    """The number of clusters."""
    silhouette = value(float, Discloses.NOTHING, Chance.SAMPLE)
    """The rows' mean silhouette width."""
    cluster_verdict = value(str, Discloses.NOTHING, Chance.DRAWS)
    """`clear`, `weak`, `outliers` or `none`; `untested` with too few units."""

    cluster_agreement = value(float, Discloses.NOTHING, Chance.SAMPLE)
    """The adjusted Rand index of clusters and groups."""
