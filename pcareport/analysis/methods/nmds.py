"""Non-metric multidimensional scaling: a map whose distances follow the order of the dissimilarities."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
import pandas as pd

from pcareport.analysis.methods.distances import DistanceFit, Measured, axes_wanted, measure
from pcareport.analysis.monitoring.baseline import Baseline
from pcareport.analysis.scoring.stored_model import StoredModel
from pcareport.arrays import Indices, Mask
from pcareport.data.dataset import Dataset
from pcareport.errors import refuse
from pcareport.progress import Progress
from pcareport.results import ROWS_NAMED, Notice, Results
from pcareport.spec import Spec
from pcareport.spec.methods.nmds import options_of
from pcareport.stats.conventions import random_stream
from pcareport.stats.distances import distances, linked_sets
from pcareport.stats.nmds import BestMap, scale
from pcareport.stats.stress import TIE

_NEAR_ZERO = 0.005
_ONE_SPOT = 0.02
"""Rows lie on one spot if they are closer than this share of the map's typical distance."""
_COLLAPSED = 0.1
"""A map has collapsed if this share of the pairs that differ clearly lie on one spot."""
_CLEAR = 5 * _ONE_SPOT
_ROWS_PER_AXIS = 4


class Nmds:
    def fit(self, spec: Spec, dataset: Dataset, progress: Progress, baseline: Baseline | None) -> DistanceFit:
        measured, starts = _measure(spec, dataset, progress), options_of(spec).starts
        found = scale(
            measured.pairs,
            axes_wanted(spec),
            starts,
            random_stream(spec.seed, "nmds"),
            lambda done: progress("Searching for the best map", done),
        )
        fit = measured.fit(spec, found.coordinates, "NMDS", baseline)
        values = {
            "stress": found.stress,
            "shuffled_stress": found.shuffled_stress,
            "nmds_searched_rows": found.searched_rows,
            "nmds_best_starts": found.best_starts,
        }
        numbers = pd.RangeIndex(1, len(found.shepard) + 1)
        shepard = pd.DataFrame(found.shepard, numbers, ["dissimilarity", "distance", "fitted"])
        notices = (*_odd_rows(spec, measured), *_degeneracy(measured, found))
        own = Results(row_tables={"shepard": shepard}, values=values, notices=notices)
        return replace(fit, results=fit.results | own | _weighted_averages(measured, fit))

    def check(self, spec: Spec, dataset: Dataset, progress: Progress, baseline: Baseline | None) -> None:
        _measure(spec, dataset, progress)

    def stored_model(self, spec: Spec, results: Results) -> StoredModel:
        raise refuse(
            "this run is an nmds, which places all rows together and so has no model for further ones. "
            "Add them to the data and run it again; with 'monitor: true' the map keeps its orientation."
        )


METHOD = Nmds()


def _measure(spec: Spec, dataset: Dataset, progress: Progress) -> Measured:
    measured, axes = measure(spec, dataset, progress), axes_wanted(spec)
    if (rows := measured.data.rows) < axes + 2:
        found = f"{rows} rows fit into {axes} dimensions whatever their distances, so nmds finds nothing"
        raise refuse(f"{found}. Keep at most {rows - 2}, or use pcoa.", key=("components", "keep"))
    if np.ptp(measured.pairs) <= TIE * measured.pairs.max():
        message = "all rows are equally far apart, so their distances have no order for nmds to follow."
        raise refuse(message, key=("dataset",))
    return measured


def _weighted_averages(measured: Measured, fit: DistanceFit) -> Results:
    """Each variable at the mean place of the rows, weighted by its values. Negative ones are no weights."""
    if (values := measured.values) is None or values.min() < 0:
        return Results()
    ((_, coordinates),), totals = fit.ordination.parts(), values.sum(axis=0)
    places = (values.T @ coordinates)[totals > 0] / totals[totals > 0, None]
    names = pd.Index(fit.data.variables)[totals > 0]
    return Results({"variable_coordinates": pd.DataFrame(places, names, list(fit.ordination.axes))})


def _odd_rows(spec: Spec, measured: Measured) -> Iterator[Notice]:
    pairs = measured.pairs
    twins = linked_sets(pairs <= TIE * pairs.max())
    if (has_twin := np.bincount(twins)[twins] > 1).any():
        yield Notice("identical_rows", _naming(measured, has_twin))
    # A given matrix that ends at 1 is taken for one of Bray–Curtis or its kin.
    has_ceiling = options_of(spec).compares_amounts if measured.values is not None else pairs.max() <= 1
    if has_ceiling and (sets := linked_sets(pairs < 1 - TIE)).any():
        yield Notice("disconnected_rows", {"sets": int(sets.max()) + 1, **_naming(measured, _apart(sets))})


def _degeneracy(measured: Measured, found: BestMap) -> Iterator[Notice]:
    """A stress near 0 is an honest fit only if there are enough rows, and they do not lie in a few heaps."""
    (rows, axes), pairs = found.coordinates.shape, measured.pairs
    typical = np.sqrt(pairs @ pairs / len(pairs))
    is_close, differs = (
        distances(found.coordinates, "euclidean") < _ONE_SPOT * typical,
        pairs > _CLEAR * typical,
    )
    if (is_close & differs).sum() >= _COLLAPSED * differs.sum():
        yield Notice(
            "degenerate_map", {"reason": "collapsed", **_naming(measured, _apart(linked_sets(is_close)))}
        )
    elif found.stress < _NEAR_ZERO and min(rows, len(np.unique(pairs))) <= _ROWS_PER_AXIS * axes + 1:
        yield Notice("degenerate_map", {"reason": "few"})


def _apart(sets: Indices) -> Mask:
    """The rows outside the largest set."""
    return np.asarray(sets != np.bincount(sets).argmax())


def _naming(measured: Measured, chosen: Mask) -> dict[str, object]:
    labels = measured.data.labels[chosen]
    return {"rows": len(labels), "row_labels": [str(label) for label in labels[:ROWS_NAMED]]}
