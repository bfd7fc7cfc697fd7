"""Detrended correspondence analysis: gradients without the arch, in units of turnover."""

import numpy as np
import pandas as pd

from pcareport.analysis.design.model import design_model
from pcareport.analysis.methods.eigen.describing import (
    EigenFit,
    axes_wanted,
    baseline_signs,
    describe_terms,
    kept_axes,
    placed,
)
from pcareport.analysis.methods.eigen.notices import rows_apart
from pcareport.analysis.methods.eigen.placing import AveragingModel
from pcareport.analysis.methods.eigen.preparing import all_values, prepare_counts
from pcareport.analysis.monitoring.baseline import Baseline
from pcareport.analysis.ordination import axis_names
from pcareport.data.dataset import Dataset
from pcareport.errors import refuse
from pcareport.progress import Progress
from pcareport.results import Results
from pcareport.spec import Spec
from pcareport.stats.detrending import MOST_AXES, detrended_axes
from pcareport.stats.eigenanalysis import eigenanalysis
from pcareport.text import listing


class Dca:
    def fit(self, spec: Spec, dataset: Dataset, progress: Progress, baseline: Baseline | None) -> EigenFit:
        progress("Checking the rows")
        prepared = prepare_counts(spec, dataset)
        data, weighted = prepared.data, prepared.weighted
        progress("Finding the axes")
        if (found := detrended_axes(all_values(data), MOST_AXES)) is None:
            apart = rows_apart(prepared, eigenanalysis(weighted, 1))
            raise refuse(
                "the rows fall into parts that share no variable, so no gradient joins them. One part holds "
                f"{listing(apart, 6)}. Leave it out with dataset.exclude_rows, or use pcoa.",
                key=("dataset",),
            )
        names = axis_names(len(found.eigenvalues), "DCA")
        kept, shown = kept_axes(spec, len(names)), names[: axes_wanted(spec)]
        lengths, places = (
            found.rows.max(axis=0),
            [each[:, : len(shown)] for each in (found.rows, found.columns)],
        )
        is_reversed = baseline_signs(spec, baseline, data, *places) < 0
        rows, variables = (np.where(is_reversed, lengths[: len(shown)] - each, each) for each in places)
        ordination, results = placed(prepared, shown, kept, rows, variables)
        columns = {
            "eigenvalue": found.eigenvalues,
            "decorana_value": found.decorana_values,
            "length": lengths,
        }
        values = {"gradient_length": float(lengths[0]), "total_variance": float(weighted.squares.sum())}
        results |= Results({"eigenvalues": pd.DataFrame(columns, list(names))}, values=values)
        if spec.design:
            results |= describe_terms(design_model(data), data.weights, shown, rows, rows)
        return EigenFit(data, ordination, results, weighted)

    def check(self, spec: Spec, dataset: Dataset, progress: Progress, baseline: Baseline | None) -> None:
        self.fit(spec, dataset, progress, baseline)

    def stored_model(self, spec: Spec, results: Results) -> AveragingModel:
        return AveragingModel(spec, results)


METHOD = Dca()
