"""Principal coordinates analysis: a map of the rows that keeps their distances as well as few axes can."""

from dataclasses import replace

import numpy as np

from pcareport.analysis.examine.horseshoe import find_horseshoe
from pcareport.analysis.map_tables import AXES_TO_EXPLORE
from pcareport.analysis.methods.added_points import MOST_CELLS, AddedPoints, describe_anchors
from pcareport.analysis.methods.distances import DistanceFit, axes_wanted, measure
from pcareport.analysis.monitoring.baseline import Baseline
from pcareport.analysis.ordination import eigenvalue_table
from pcareport.analysis.scoring.stored_model import StoredModel
from pcareport.arrays import Vector
from pcareport.data.dataset import Dataset
from pcareport.errors import refuse
from pcareport.progress import Progress
from pcareport.results import Results
from pcareport.spec import Spec
from pcareport.stats.distances import PrincipalCoordinates, distances, principal_coordinates
from pcareport.stats.moments import varies

_PREFIX = "PCo"


class Pcoa:
    def fit(self, spec: Spec, dataset: Dataset, progress: Progress, baseline: Baseline | None) -> DistanceFit:
        measured, kept = measure(spec, dataset, progress), axes_wanted(spec)
        progress("Finding the axes")
        shown = max(kept, spec.report.last_axis)
        found = principal_coordinates(measured.pairs, max(shown, AXES_TO_EXPLORE))
        if kept > (rank := len(found.eigenvalues)):
            message = f"{kept} axes are too many: the distances give at most {rank}. Keep fewer."
            raise refuse(message, key=("components", "keep"))
        fit = measured.fit(spec, found.coordinates[:, :shown], _PREFIX, baseline)
        results = fit.results | _describe(found, kept, measured.pairs)
        results |= measured.further_axes(found.coordinates, shown, _PREFIX)
        if measured.values is not None:
            results |= find_horseshoe(fit.data, fit.ordination, fit.ordination.on_map)
            results |= describe_anchors(spec, fit, measured.values, found.eigenvalues)
        return replace(fit, results=results)

    def check(self, spec: Spec, dataset: Dataset, progress: Progress, baseline: Baseline | None) -> None:
        self.fit(spec, dataset, progress, baseline)

    def stored_model(self, spec: Spec, results: Results) -> StoredModel:
        if "placing_rows" in results.row_tables:
            return AddedPoints(spec, results)
        if spec.dataset.layout == "distance":
            why = "has only their distances among each other"
        elif results.values["rows"] * results.values["variables"] > MOST_CELLS:
            why = f"does not keep more than {MOST_CELLS:,} values for that"
        else:
            why = "was stored without their values"
        raise refuse(
            f"pcoa places further rows by comparing them with its own, and this run {why}. "
            "Add the rows to the data, and run it again."
        )


METHOD = Pcoa()


def _describe(found: PrincipalCoordinates, kept: int, pairs: Vector) -> Results:
    positive = float(found.eigenvalues.sum())
    values: dict[str, float] = {
        "rank": len(found.eigenvalues),
        "negative_eigenvalues": len(found.negative),
        "negative_share": float(np.abs(found.negative).sum() / positive),
        "most_negative_eigenvalue": float(found.negative.min(initial=0)),
    }
    on_map = distances(found.coordinates[:, :kept], "euclidean")
    if all(varies(each.mean(), each.var()) for each in (pairs, on_map)):
        on_map -= on_map.mean()
        values["distance_correlation"] = min(
            float(on_map @ pairs / len(pairs) / on_map.std() / pairs.std()), 1
        )
    return Results({"eigenvalues": eigenvalue_table(found.eigenvalues, positive, _PREFIX)}, values=values)
