"""The steps of a principal component analysis, in the report's order."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from pcareport.analysis.components import Components
from pcareport.analysis.design.response import RowPoints, standardized_points
from pcareport.analysis.examine.assumptions import check_adequacy, check_shapes
from pcareport.analysis.examine.groups import Groups
from pcareport.analysis.examine.horseshoe import find_horseshoe
from pcareport.analysis.examine.reconstruction import reconstruct
from pcareport.analysis.examine.reliability import assess_reliability
from pcareport.analysis.examine.scales import analyse_scales
from pcareport.analysis.examine.spectra import sample_spectra
from pcareport.analysis.examine.unusual.careless import find_careless_rows
from pcareport.analysis.examine.unusual.flags import find_unusual_rows
from pcareport.analysis.examine.unusual.influence import assess_influence
from pcareport.analysis.map_tables import AXES_TO_EXPLORE, describe_further_axes
from pcareport.analysis.method import Examined
from pcareport.analysis.methods.pca.bootstrap import assess_stability
from pcareport.analysis.methods.pca.decomposing import refit
from pcareport.analysis.methods.pca.fitting import dependence_notices, fit_components
from pcareport.analysis.methods.pca.parallel import with_draws
from pcareport.analysis.methods.pca.variable_tables import describe_variables
from pcareport.analysis.monitoring.alerts import follow_baseline, monitor
from pcareport.analysis.monitoring.baseline import Baseline
from pcareport.analysis.naming import name_components
from pcareport.analysis.ordination import Ordination, axis_names
from pcareport.analysis.prepare.notices import preparation_notices
from pcareport.analysis.prepare.standardized import Standardized
from pcareport.analysis.refitting import Refit
from pcareport.analysis.regression.comparison import check_regression, compare_models
from pcareport.analysis.regression.design import coded_like
from pcareport.analysis.scale_keys import find_keys
from pcareport.analysis.scoring.projection import Projection, describe_scores, project
from pcareport.analysis.scoring.stored_model import StoredModel
from pcareport.analysis.scoring.storing import describe_model, describe_preparation
from pcareport.data.dataset import Dataset, PublishedLoadings
from pcareport.errors import refuse
from pcareport.progress import Progress, silent
from pcareport.results import Notice, Results
from pcareport.spec import Spec
from pcareport.spec.rotation import RotationSpec
from pcareport.stats.decomposition import Scatter

_DRAWS_TO_CHECK = 3


@dataclass(frozen=True)
class PcaFit:
    spec: Spec
    data: Standardized
    components: Components
    projection: Projection | None
    """None for a given matrix."""
    fitted: Results
    """What was found on the way to the components."""
    baseline: Baseline | None
    published: PublishedLoadings | None = None

    def refit(self, scatter: Scatter, count: int, /) -> Refit:
        return refit(scatter, count)

    @property
    def fewest_rows(self) -> int:
        """That `refit` needs."""
        return self.components.count + 1

    @property
    def ordination(self) -> Ordination | None:
        return self.projection.ordination if self.projection else None

    def response(self) -> RowPoints:
        return standardized_points(self.data)

    def examine(self, groups: Groups | None, progress: Progress) -> Examined:
        spec, data, components, projection = self.spec, self.data, self.components, self.projection
        results = self.fitted | Results(notices=self.preparation_notices())
        results |= self.solution(progress)
        found = Examined(results)
        if projection:
            found |= Examined(describe_scores(data, components, projection) | self._further_axes())
            found |= Examined(sample_spectra(spec, data))
        if spec.regression:
            comparison = compare_models(spec, data, components, self.refit, progress)
            found |= Examined(comparison.results, comparison.mapped)
        if spec.compare:
            found |= Examined(self.comparison(progress))
        progress("Checking assumptions")
        found |= self.diagnostics(progress)
        if spec.clusters and projection:
            found |= self._clusters(groups, progress)
        progress("Rebuilding the data")
        results = found.results | self.reconstruction() | describe_model(spec, data, components, refit)
        # In this order, alerts lead the notices.
        return replace(
            found, results=monitor(spec, data, components, results, self.baseline, progress) | results
        )

    def _further_axes(self) -> Results:
        """Factors have none, since a factor that was not kept does not exist."""
        components = self.components
        last = min(AXES_TO_EXPLORE, components.rank) if components.are_principal else 0
        further = slice(len(components.map_names), last)
        vectors, spreads = components.eigenvectors[:, further], np.sqrt(components.eigenvalues[further])
        scores = self.data.map_rows.z @ vectors / spreads
        return describe_further_axes(self.data, axis_names(last)[further], scores, vectors * spreads)

    def solution(self, progress: Progress) -> Results:
        """The tables of the components, with their intervals."""
        spec, data, components = self.spec, self.data, self.components
        tables = describe_variables(data, components, oblique=spec.rotation.oblique and components.is_rotated)
        return tables | assess_stability(spec, data, components, progress)

    def preparation_notices(self) -> tuple[Notice, ...]:
        return (
            *preparation_notices(self.spec, self.data, "rows_used"),
            *dependence_notices(self.spec, self.data, self.components),
        )

    def diagnostics(self, progress: Progress) -> Examined:
        spec, data, components, projection = self.spec, self.data, self.components, self.projection
        results = check_adequacy(data, components, spec) | assess_reliability(data, components, spec)
        if projection is None:
            return Examined(results | Results(notices=(Notice("diagnostics_skipped", {"reason": "matrix"}),)))
        unrotated = data.map_rows.z @ components.coordinate_weights
        results = (
            find_horseshoe(data, projection.ordination, unrotated)
            | results
            | check_shapes(data, components, spec)
        )
        progress("Examining the rows")
        results |= find_unusual_rows(data, components, projection)
        if spec.dataset.kind == "questionnaire":
            results |= find_careless_rows(data)
        distances = results.row_tables["distances"]
        results |= assess_influence(
            data, components, projection.ordination, distances["flagged"].to_numpy(), self.refit
        )
        marks: dict[str, Any] = {
            name: distances[name].to_numpy()[data.map_positions] for name in distances.columns
        }
        return Examined(results, marks=marks)

    def reconstruction(self) -> Results:
        asked = self.spec.reconstruction
        return (
            reconstruct(self.data, self.components, asked.components or [self.components.count])
            if asked
            else Results()
        )

    def comparison(self, progress: Progress) -> Results:
        from pcareport.analysis.comparing import compare_loadings  # which imports this package's rotation

        return compare_loadings(
            self.spec, self.data, self.components, self.published, self.refit, self.fewest_rows, progress
        )

    def _clusters(self, groups: Groups | None, progress: Progress) -> Examined:
        from pcareport.analysis.examine.clusters import cluster_rows  # SciPy's clustering is slow to import

        assert self.spec.clusters
        progress("Clustering the rows")
        found, leaves = cluster_rows(
            self.data, self.components, groups, self.spec.clusters, self.spec.standardization
        )
        numbers = found.row_tables["clusters"]["cluster"].to_numpy()[self.data.map_positions]
        return Examined(found, marks={"cluster": numbers, "leaf": leaves})


class Pca:
    fit_type = PcaFit
    find = staticmethod(fit_components)

    def fit(self, spec: Spec, dataset: Dataset, progress: Progress, baseline: Baseline | None) -> PcaFit:
        keys = find_keys(spec, dataset)
        dataset = coded_like(dataset, baseline.results) if baseline else dataset
        data, components, results = self.find(spec, dataset, progress)
        if baseline:
            components = follow_baseline(spec, data, components, baseline)
        components, baseline, names = name_components(spec, keys, data, components, baseline)
        results |= names | analyse_scales(spec, keys.scales, dataset, data)
        projection = project(data, components, progress) if data.has_rows else None
        return self.fit_type(spec, data, components, projection, results, baseline, dataset.published)

    def fit_model(self, spec: Spec, dataset: Dataset) -> StoredModel:
        """What scores further rows, without the checks and follow-ups that only a report needs."""
        data, components, results = self.find(spec, dataset, silent)
        results |= self.fit_type(spec, data, components, None, Results(), None).solution(silent)
        return StoredModel(spec, results | describe_preparation(spec, data))

    def check(self, spec: Spec, dataset: Dataset, progress: Progress, baseline: Baseline | None) -> None:
        """A rotation that fails goes unnoticed, since only the search for it shows that."""
        keys = find_keys(spec, dataset)
        hasty = with_draws(spec, _DRAWS_TO_CHECK).model_copy(update={"rotation": RotationSpec()})
        data, components, _ = self.find(hasty, dataset, progress)
        if baseline:
            follow_baseline(hasty, data, components, baseline)
        name_components(hasty, keys, data, components, None)
        analyse_scales(spec, keys.scales, dataset, data)
        if spec.regression:
            check_regression(spec, data, components)
        if spec.clusters:
            from pcareport.analysis.examine.clusters import (
                check_count,  # SciPy's clustering is slow to import
            )

            check_count(spec.clusters, len(data.map_positions))

    def stored_model(self, spec: Spec, results: Results) -> StoredModel:
        if spec.dataset.is_matrix:
            found = "this run analysed a matrix, so it has no means to centre rows on"
            raise refuse(f"{found}. Run it on the raw data.")
        return StoredModel(spec, results)
