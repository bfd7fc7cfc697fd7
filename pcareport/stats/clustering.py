"""Hierarchical clusters, their silhouettes, and whether data without clusters would split as well."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Literal

import numpy as np
from scipy.cluster import hierarchy
from scipy.spatial.distance import pdist, squareform

from pcareport.arrays import Indices, Mask, Matrix, Vector
from pcareport.stats.look_alikes import Origin, normal_cloud
from pcareport.stats.moments import ratio

Linkage = Literal["average", "complete", "ward", "single"]
ClusterVerdict = Literal["clear", "weak", "outliers", "none", "untested"]

CLEAR_SILHOUETTE = 0.5
_NULL_DRAWS = 99
_NULL_ROWS = 200
_FEW_ROWS = 0.1
_SOLID_ROWS = 5
_MOST_SHAPED = 200
_MOST_SUBTRACTED = 100
_MOST_STEPS = 10  # of a rating scale
_GAP = 2.25  # the halves of a uniform column reach 1.73


@dataclass(frozen=True)
class Partition:
    labels: Indices
    """Each row's cluster, numbered from 0 in order of first appearance."""
    widths: Vector
    """Each row's silhouette width; 0 for a row on its own."""

    @property
    def silhouette(self) -> float:
        return float(self.widths.mean())

    @property
    def sizes(self) -> Indices:
        return np.bincount(self.labels)

    @property
    def cluster_silhouettes(self) -> Vector:
        return np.asarray(np.bincount(self.labels, self.widths) / self.sizes)


@dataclass(frozen=True)
class Tree:
    merges: Matrix
    """SciPy's linkage matrix."""
    leaves: Indices
    """Each row's place in the dendrogram."""
    partitions: dict[int, Partition]

    def best(self, counts: Sequence[int]) -> Partition:
        return max((self.partitions[count] for count in counts), key=lambda partition: partition.silhouette)


def grow_tree(points: Matrix, linkage: Linkage, counts: Sequence[int]) -> Tree:
    """The tree of Euclidean distances, cut into each of these numbers of clusters."""
    condensed = _distances(points)
    merges = hierarchy.linkage(condensed, linkage)
    leaves = np.argsort(hierarchy.leaves_list(merges))
    borders = _borders(merges, max(counts) - 1)
    # Every cut unites neighbouring pieces of the finest one, so one pass over the distances serves all.
    edges = np.sort([0, *borders])
    pieces = np.searchsorted(edges, leaves, side="right") - 1
    to_pieces = squareform(condensed, checks=False) @ np.eye(len(edges))[pieces]
    partitions = {}
    for count in counts:
        united = np.searchsorted(np.sort(borders[: count - 1]), edges, side="right")
        labels = united[pieces]
        widths = _silhouette_widths(to_pieces @ np.eye(count)[united], labels)
        first_rows = np.unique(labels, return_index=True)[1]
        partitions[count] = Partition(np.argsort(np.argsort(first_rows))[labels], widths)
    return Tree(merges, leaves, partitions)


def _distances(points: Matrix) -> Vector:
    """The Euclidean distances in SciPy's condensed form.

    Matrix products are many times faster, but their rounding would break exact ties.
    """
    if points.shape[1] <= _MOST_SUBTRACTED:
        return pdist(points)
    squares = points @ points.T
    lengths = squares.diagonal().copy()
    squares *= -2
    squares += lengths
    squares += lengths[:, None]
    return np.sqrt(np.maximum(squareform(squares, checks=False), 0))


def _borders(merges: Matrix, count: int) -> list[int]:
    """Where in the leaf order the last merges' two sides meet, last merge first; ties cut as in R."""
    rows = len(merges) + 1
    starts = {2 * rows - 2: 0}
    borders = []
    for merge in range(rows - 2, rows - 2 - count, -1):
        left, right = map(int, merges[merge, :2])
        starts[left] = starts[rows + merge]
        starts[right] = starts[left] + (1 if left < rows else int(merges[left - rows, 3]))
        borders.append(starts[right])
    return borders


def _silhouette_widths(summed_distances: Matrix, labels: Indices) -> Vector:
    sizes = np.bincount(labels)
    own = np.arange(len(labels)), labels
    inside = summed_distances[own] / np.maximum(sizes[labels] - 1, 1)
    means = summed_distances / sizes
    means[own] = np.inf
    nearest = means.min(axis=1)
    return ratio(nearest - inside, np.maximum(inside, nearest)) * (sizes[labels] > 1)


def judge_clusters(
    points: Matrix,
    found: Partition,
    rng: np.random.Generator,
    origin: Origin | None = None,
    independent: Indices | None = None,
) -> ClusterVerdict:
    """Any data can be cut into clusters, so it must split better than random data that has none.

    That is one normal cloud with the same covariance, and then the same cloud with the columns' own
    skew and steps, and then look-alikes of the `origin`. Ward's trees are compared, whatever the linkage,
    since single rows sway them least. Only the `independent` rows are compared, if not all are.
    """
    sizes = found.sizes
    solid = (sizes >= _SOLID_ROWS) & (found.cluster_silhouettes > CLEAR_SILHOUETTE)
    if sizes.sum() - sizes.max() <= max(2, _FEW_ROWS * sizes.sum()) and solid.sum() < 2:
        return "outliers"
    chosen = np.arange(len(points)) if independent is None else independent
    if len(chosen) < min(len(points), _SOLID_ROWS * len(sizes)):
        return "untested"
    if len(chosen) > _NULL_ROWS:
        chosen = chosen[np.sort(rng.choice(len(chosen), _NULL_ROWS, replace=False))]
    points, look_alikes = points[chosen], origin.look_alikes(chosen, rng) if origin else ()
    observed = _share_within(points, len(sizes))
    if any(
        _share_within(cloud, len(sizes)) <= observed + 1e-9
        for cloud in _without_clusters(points, look_alikes, rng)
    ):
        return "none"
    return "clear" if found.silhouette > CLEAR_SILHOUETTE else "weak"


def _without_clusters(
    points: Matrix, look_alikes: Iterable[Matrix], rng: np.random.Generator
) -> Iterator[Matrix]:
    """Random clouds that have exactly the covariance of the points."""
    rows, columns = points.shape
    _, lengths, axes = np.linalg.svd(points - points.mean(axis=0), full_matrices=False)
    lengths, axes = lengths[: rows - 1], axes[: rows - 1]
    ordered = np.sort(points, axis=0)
    has_gap = _has_gap(ordered)

    def normal() -> Matrix:
        # Exactly the data's covariance: sampling it afresh would spread the eigenvalues a second time.
        return normal_cloud(rows, lengths, rng)

    def shaped() -> Matrix:
        cloud = normal() @ axes
        ranks = cloud.argsort(axis=0).argsort(axis=0)
        return recorrelated(np.where(has_gap, cloud, np.take_along_axis(ordered, ranks, axis=0)))

    def recorrelated(cloud: Matrix) -> Matrix:
        # Shaping the columns weakens the correlations, so take the nearest cloud that has the data's again.
        left, _, right = np.linalg.svd((cloud - cloud.mean(axis=0)) @ axes.T * lengths, full_matrices=False)
        return np.asarray(left @ right * lengths)

    # Over very many columns, their shapes average out.
    for draw in (normal, shaped) if columns <= _MOST_SHAPED else (normal,):
        yield from (draw() for _ in range(_NULL_DRAWS))
    spreads = points.std(axis=0)
    for cloud in islice(look_alikes, _NULL_DRAWS):
        yield recorrelated(cloud * ratio(spreads, cloud.std(axis=0)))


def _share_within(points: Matrix, count: int) -> float:
    """The share of the variance that lies within Ward's clusters. Each merge adds half its squared height."""
    added = hierarchy.ward(_distances(points))[:, 2] ** 2
    return float(ratio(added[: len(points) - count].sum(), added.sum()))


def _has_gap(ordered: Matrix) -> Mask:
    """Whether a finely graded column falls into two parts by itself, which is no mere matter of shape."""
    rows = len(ordered)
    below = np.arange(1, rows)[:, None]
    means, spreads = [], []
    for side in (ordered, ordered[::-1]):
        means.append(side.cumsum(axis=0)[:-1] / below)
        spreads.append(np.sqrt(np.maximum((side**2).cumsum(axis=0)[:-1] / below - means[-1] ** 2, 0)))
    # Both parts must thin out towards the cut, which a long tail does not.
    cuts = (ordered[:-1] + ordered[1:]) / 2
    apart = (cuts - means[0] > _GAP * spreads[0]) & (means[1][::-1] - cuts > _GAP * spreads[1][::-1])
    apart &= np.minimum(below, rows - below) >= max(_SOLID_ROWS, rows // 20)
    return np.asarray(apart.any(axis=0) & ((np.diff(ordered, axis=0) > 0).sum(axis=0) > _MOST_STEPS))


def adjusted_rand(crossed: Matrix) -> float:
    """The adjusted Rand index of a cross-table: 1 for equal splits, about 0 by chance, NaN if trivial."""
    both, first, second, total = (
        float((counts * (counts - 1.0)).sum())
        for counts in (crossed, crossed.sum(axis=0), crossed.sum(axis=1), crossed.sum())
    )
    expected = first * second / total if total else 0.0
    room = (first + second) / 2 - expected
    return (both - expected) / room if room > 0 else np.nan
