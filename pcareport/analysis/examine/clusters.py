"""Hierarchical clusters of the rows, what marks each, and whether they are worth announcing."""

import math
from collections.abc import Callable

import numpy as np
import pandas as pd

from pcareport.analysis.components import Components
from pcareport.analysis.examine.groups import Groups
from pcareport.analysis.examine.units import independent_positions
from pcareport.analysis.prepare.rows import Rows
from pcareport.analysis.prepare.standardized import Standardized
from pcareport.arrays import Indices, Matrix, Vector
from pcareport.errors import refuse
from pcareport.results import Notice, Results
from pcareport.spec.analysis import StandardizationSpec
from pcareport.spec.followups import ClustersSpec
from pcareport.stats.assumptions import distinct_values
from pcareport.stats.clustering import (
    CLEAR_SILHOUETTE,
    Partition,
    Tree,
    adjusted_rand,
    grow_tree,
    judge_clusters,
)
from pcareport.stats.conventions import random_stream
from pcareport.stats.look_alikes import Origin
from pcareport.stats.moments import merged
from pcareport.stats.reconstruction import band_means
from pcareport.stats.steps import Chain, chain_of

MOST_COMPARED_COUNT = 10
MOST_ORDINAL_VARIABLES = 200
MOST_ORDINAL_VALUES = 4
MOST_HEATMAP_ROWS = 250
MOST_HEATMAP_VARIABLES = 40


def check_count(spec: ClustersSpec, rows: int) -> None:
    if spec.count != "auto" and spec.count > rows:
        message = f"{rows} rows cannot form {spec.count} clusters. Ask for fewer."
        raise refuse(message, key=("clusters", "count"))


def cluster_rows(
    data: Standardized,
    components: Components,
    groups: Groups | None,
    spec: ClustersSpec,
    standardization: StandardizationSpec,
) -> tuple[Results, Indices]:
    """The clusters' tables, and each mapped row's place in the dendrogram."""
    points = data.map_rows.z
    check_count(spec, len(points))
    compared = range(2, min(MOST_COMPARED_COUNT, len(points) - 1) + 1)
    candidates = list(compared) if spec.count == "auto" else [spec.count]
    tree = grow_tree(points, spec.linkage, sorted({*compared, *candidates}))
    found = tree.best(candidates)
    verdict = judge_clusters(
        points,
        found,
        random_stream(data.seed, "clusters"),
        _origin(data, found, standardization),
        independent_positions(data, data.map_positions),
    )
    labels, means = _assign(data, found)
    # Rows outside the sample can change which cluster appears first.
    order = np.argsort(np.unique(labels, return_index=True)[1])
    labels, means = np.argsort(order)[labels], means[order]

    names = pd.Index([str(number + 1) for number in range(len(order))], name="cluster")
    centres = (means @ components.map_weights).T
    summary = {"n": np.bincount(labels), "silhouette": found.cluster_silhouettes[order]}
    tables = {
        "cluster_summary": pd.DataFrame(
            summary | dict(zip(components.map_names, centres, strict=True)), names
        ),
        "cluster_profiles": pd.DataFrame(
            (means / data.spreads).T, pd.Index(data.variables, name="variable"), list(names)
        ),
        "cluster_silhouettes": pd.DataFrame(
            {"silhouette": [partition.silhouette for partition in tree.partitions.values()]},
            pd.Index([str(count) for count in tree.partitions], name="clusters"),
        ),
    }
    row_tables = {
        "clusters": pd.DataFrame({"cluster": labels + 1}, data.labels),
        "cluster_tree": _tree_table(tree),
        "cluster_heatmap": _heatmap(data, tree, labels, means),
    }
    values = {"clusters": len(names), "silhouette": found.silhouette}
    notices = [Notice("clusters_sampled", {"rows": len(points)})] if len(points) < data.rows else []
    if verdict != "clear":
        notices.append(Notice("clusters_doubtful", {"reason": verdict, **values}))
    results = Results(tables, row_tables, values | {"cluster_verdict": verdict}, tuple(notices))
    return results | _cross(labels, names, groups) if groups else results, tree.leaves


def _origin(data: Standardized, found: Partition, standardization: StandardizationSpec) -> Origin | None:
    """The values from which look-alike data is made; None where the prepared rows suffice for that."""
    raw, transform = _before_rowwise(data, standardization)
    is_ordinal = raw.shape[1] <= MOST_ORDINAL_VARIABLES and distinct_values(raw).max() <= MOST_ORDINAL_VALUES
    is_ranked = standardization.correlation == "spearman"
    has_clumps = is_ordinal or (is_ranked and np.isnan(raw).any())
    # Items that follow a few clean patterns are clusters, though a cut through normal data could mimic them.
    if data.screened.transform.needs_size or (has_clumps and found.silhouette <= CLEAR_SILHOUETTE):
        return Origin(raw, transform, is_ranked, is_ordinal)
    return None


def _before_rowwise(
    data: Standardized, standardization: StandardizationSpec
) -> tuple[Matrix, Callable[[Matrix], Matrix]]:
    """The values that look-alikes imitate, and what turns such values into those that were clustered."""
    steps, chain, used = standardization.steps, data.screened.transform, data.used
    if len(steps) <= 1 and not (steps.learn or steps.smoothing or steps.keep_categories):
        return data.map_rows.raw, chain_of(steps)
    if not chain.is_rowwise:
        return data.map_rows.with_gaps(), Chain()
    head, rest = chain.split(lambda operation: not operation.is_rowwise)

    def transform(values: Matrix) -> Matrix:
        drawn = rest.attempt(values).values[:, used]
        return np.where(np.isnan(drawn), data.means[used], drawn)

    return head(data.screened.raw(data.map_positions)[0]), transform


def _assign(data: Standardized, found: Partition) -> tuple[Indices, Matrix]:
    """Each row's cluster, and the weighted cluster means. Rows outside the tree join the nearest centre."""
    membership = np.eye(len(found.sizes))
    centres = membership[found.labels].T @ data.map_rows.z / found.sizes[:, None]
    labels = np.full(data.rows, -1)
    labels[data.map_positions] = found.labels

    def assign(rows: Rows, known: Indices) -> tuple[Indices, Matrix, Vector]:
        nearest = (rows.z @ centres.T - np.vecdot(centres, centres) / 2).argmax(axis=1)
        own = np.where(known < 0, nearest, known)
        shares = membership[own].T * rows.weights
        return own, shares @ rows.z, shares.sum(axis=1)

    assigned, sums, weights = zip(*data.map(assign, None, labels), strict=True)
    return np.concatenate(assigned), merged(sums) / merged(weights)[:, None]


def _tree_table(tree: Tree) -> pd.DataFrame:
    index = pd.Index([str(step + 1) for step in range(len(tree.merges))], name="merge")
    table = pd.DataFrame(tree.merges, index, ["left", "right", "height", "size"])
    return table.astype({"left": int, "right": int, "size": int})


def _heatmap(data: Standardized, tree: Tree, labels: Indices, means: Matrix) -> pd.DataFrame:
    between = np.bincount(labels) @ means**2
    chosen = np.argsort(-between, kind="stable")[:MOST_HEATMAP_VARIABLES]
    along_tree = np.argsort(tree.leaves)
    first_leaves = np.unique(labels[data.map_positions][along_tree], return_index=True)[1]
    chosen = chosen[np.argsort(first_leaves[means[:, chosen].argmax(axis=0)], kind="stable")]
    cells = band_means(data.map_rows.z[np.ix_(along_tree, chosen)], MOST_HEATMAP_ROWS)
    index = data.map_rows.labels[along_tree]
    if len(cells) < len(index):
        index = pd.Index([str(band + 1) for band in range(len(cells))], name="band")
    return pd.DataFrame(cells, index, [data.variables[place] for place in chosen])


def _cross(labels: Indices, names: pd.Index, groups: Groups) -> Results:
    grouped = groups.codes >= 0
    cells = labels[grouped] * len(groups.names) + groups.codes[grouped]
    counts = np.bincount(cells, minlength=len(names) * len(groups.names)).reshape(len(names), -1)
    agreement = adjusted_rand(counts.astype(float))
    return Results(
        {"cluster_groups": pd.DataFrame(counts, names, groups.names)},
        values={} if math.isnan(agreement) else {"cluster_agreement": agreement},
    )
