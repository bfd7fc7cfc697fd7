"""Where the steps of a factor analysis differ from those of a PCA."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import pandas as pd

from pcareport.analysis.examine.units import effect_on_correlations
from pcareport.analysis.methods.factors.fitting import fit_factors, refit
from pcareport.analysis.methods.pca.bootstrap import loading_intervals, plan_resamples, refit_resamples
from pcareport.analysis.methods.pca.method import Pca, PcaFit
from pcareport.analysis.methods.pca.variable_tables import by_variable, describe_fit, describe_solution
from pcareport.analysis.ordination import axis_names
from pcareport.analysis.refitting import Refit
from pcareport.progress import Progress
from pcareport.results import Notice, Results
from pcareport.spec.methods.factors import options_of
from pcareport.stats.components import OffDiagonalFit, implied_correlations
from pcareport.stats.decomposition import Scatter
from pcareport.stats.factors import cost_of_factors, degrees_of_freedom
from pcareport.stats.factors_fit import fit_indices

_FEWEST_SALIENT = 3


@dataclass(frozen=True)
class FactorFit(PcaFit):
    def refit(self, scatter: Scatter, count: int, /) -> Refit:
        return refit(scatter, count, options_of(self.spec).extraction)

    @property
    def fewest_rows(self) -> int:
        """The likelihood needs a matrix that is not singular."""
        return (
            len(self.data.variables) + 1 if options_of(self.spec).extraction == "ml" else super().fewest_rows
        )

    def solution(self, progress: Progress) -> Results:
        data, factors, shown = self.data, self.components, self.components.axes_shown
        results = by_variable(data, axis_names(shown), eigenvectors=factors.eigenvectors[:, :shown])
        results |= describe_solution(data, factors, oblique=self.spec.rotation.oblique and factors.is_rotated)
        if not factors.count:
            return results | Results(values={"bootstrap_samples": 0})
        results |= by_variable(data, factors.names, unrotated_loadings=factors.extracted)
        results |= self._fit() | self._determinacy() | Results(notices=tuple(self._thin_factors()))
        return results | self._intervals(progress)

    def _fit(self) -> Results:
        data, factors = self.data, self.components
        observed, loadings = data.correlations(), factors.extracted / data.spreads[:, None]
        fit = OffDiagonalFit.of(observed, implied_correlations(loadings))
        results = describe_fit(data, factors, np.square(loadings).sum(axis=1), fit)
        if options_of(self.spec).extraction == "ml":
            # Misfit is correlation among what the factors leave of the variables.
            effect = effect_on_correlations(
                data, lambda z: z - z @ factors.extracted @ np.linalg.pinv(factors.extracted)
            )
            indices = fit_indices(observed, loadings, data.effective_rows / effect)
            return results | Results(
                values=indices | ({"chi2_design_effect": effect} if data.units and "chi2" in indices else {})
            )
        return results | Results(values={"df": degrees_of_freedom(*loadings.shape)})

    def _determinacy(self) -> Results:
        factors = self.components
        squares = (factors.score_weights * (factors.loadings @ factors.phi)).sum(axis=0)
        table = pd.DataFrame({"r": np.sqrt(np.clip(squares, 0, 1))}, list(factors.names))
        return Results({"score_determinacy": table})

    def _thin_factors(self) -> Iterator[Notice]:
        """Unrotated factors after the first have few salient loadings even in a sound model."""
        factors, salient = self.components, self.spec.report.salient
        counts = (np.abs(factors.loadings / self.data.spreads[:, None]) >= salient).sum(axis=0)
        thin = [name for name, count in zip(factors.names, counts, strict=True) if count < _FEWEST_SALIENT]
        if thin and (factors.is_rotated or factors.count == 1):
            yield Notice("thin_factors", {"components": thin, "salient": salient})

    def _intervals(self, progress: Progress) -> Results:
        spec, data, factors = self.spec, self.data, self.components
        fitting = cost_of_factors(len(data.variables), factors.count)
        samples, results = plan_resamples(spec, data, factors.count, fitting)
        if not samples:
            return results
        resamples = refit_resamples(data, self.refit, factors.count, samples, progress)
        progress("Rotating the resamples")
        return results | loading_intervals(spec, data, factors, resamples)


class FactorAnalysis(Pca):
    fit_type = FactorFit
    find = staticmethod(fit_factors)
