"""A stored run's regressions, which predict the outcome of further rows."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from pcareport.analysis.regression.design import Covariates, covariate_values, terms_of
from pcareport.analysis.regression.models import UPPER
from pcareport.analysis.scoring.stored_model import Scored, StoredModel
from pcareport.arrays import Indices, Mask, Matrix, Vector
from pcareport.data.columns.finder import Finder
from pcareport.data.columns.levels import find_level, spelt
from pcareport.results import Notice, Results
from pcareport.stats.regression import probabilities

PREDICTED = {"components": "predicted", "full": "predicted_full", "pls": "predicted_pls"}
"""By model, the column of its predictions."""
_TABLES = {
    "regression_components": "components",
    "regression_softened": "components",
    "regression_full": "full",
    "pls_coefficients": "pls",
}


@dataclass(frozen=True)
class StoredRegression:
    model: StoredModel
    covariate_names: Sequence[str] | None = None
    """For results without a record of them, such as the copy of a baseline. By default the spec's."""

    @property
    def _results(self) -> Results:
        return self.model.results

    @property
    def outcome(self) -> str:
        return str(self._results.values["outcome"])

    @property
    def event(self) -> str | None:
        return self._results.values.get("outcome_event")

    @cached_property
    def covariates(self) -> Covariates:
        """In the data's spelling, which earlier releases stored only for the categorical ones."""
        assert self.model.spec.regression
        names, levels = (
            self._results.provenance.get("covariates"),
            self._results.values.get("covariate_levels", {}),
        )
        if names is None:
            terms = [term for table in self.models.values() for term in table.index[1:]]
            find = Finder(list(dict.fromkeys([*levels, *terms])))
            wanted = self.covariate_names or self.model.spec.regression.covariates
            names = [find.exactly(name) or name for name in wanted]
        return {name: tuple(levels[name]) if name in levels else None for name in names}

    @property
    def models(self) -> dict[str, pd.DataFrame]:
        """The coefficients of those that the run has."""
        tables = self._results.tables
        return {model: tables[name] for name, model in _TABLES.items() if name in tables}

    def shortfalls(self) -> Iterator[Notice]:
        """What this run cannot give for any row, and why."""
        results, details = self._results, {"outcome": self.outcome}
        withheld = [each.details["reason"] for each in results.notices if each.code == "means_withheld"]
        if "components" not in self.models:
            reason = "withheld" if "levels" in withheld else "separation"
            yield Notice("not_predicted", {"reason": reason, **details})
        elif "regression_covariance" not in results.tables:
            reason = "perfect_fit" if self.event is None else "separation"
            reason = "release" if "se" in self.models["components"] else reason
            yield Notice("no_prediction_intervals", {"reason": reason})

    def known_levels(self, extras: pd.DataFrame) -> pd.DataFrame:
        """The covariates with each category spelt as in the run; missing where the run did not have it."""
        columns = {name: extras[name] for name in self.covariates}
        for name, levels in self.covariates.items():
            if levels:
                found = {text: find_level(text, levels, {}) for text in extras[name].dropna().unique()}
                columns[name] = extras[name].map(found).astype("str")
        return pd.DataFrame(columns, extras.index)

    def observed(self, column: pd.Series) -> Vector:
        """The outcome as the models have it; NaN where it is missing, or neither of its two values."""
        if self.event is None:
            return column.to_numpy(float)
        labels = self._results.provenance.get("outcome_labels", {})
        levels = [level for level, _ in self._results.values.get("outcome_counts", ())]
        found = {value: spelt(value) for value in column.dropna().unique()}
        # Earlier releases stored only the event.
        levels = levels or list({self.event, *(text for text in found.values() if not self._is_event(text))})
        known = {value: level for value, text in found.items() if (level := find_level(text, levels, labels))}
        return column.map({value: float(level == self.event) for value, level in known.items()}).to_numpy(
            float
        )

    def _is_event(self, text: str) -> bool:
        return bool(find_level(text, [str(self.event)], self._results.provenance.get("outcome_labels", {})))

    @np.errstate(over="ignore", invalid="ignore")  # a row of absurd size is marked, whatever its prediction
    def predict(self, scored: Scored, covariates: pd.DataFrame) -> pd.DataFrame:
        """A line for each scored row that has its covariates. Those come from `known_levels`."""
        covariates, columns = covariates[scored.usable], {}
        for name, terms, predicted in self._linear(scored, covariates):
            columns[PREDICTED[name]] = predicted
            if name == "components" and "regression_covariance" in self._results.tables:
                margins = self._margins(terms)
                columns |= {"predicted_low": predicted - margins, "predicted_high": predicted + margins}
        table = pd.DataFrame(columns, covariates.index)
        table = table if self.event is None else table.apply(probabilities)
        outside = scored.flagged | self._is_outside(covariates.assign(**{self.outcome: table.iloc[:, 0]}))
        return table.assign(outside_range=pd.array(outside, "boolean"))[
            covariates.notna().all(axis="columns")
        ]

    def predictions(self, scored: Scored, covariates: pd.DataFrame) -> dict[str, Vector]:
        """By model, the predictions alone; NaN without a covariate. `covariates` has only the scored rows."""
        is_known = covariates.notna().all(axis="columns").to_numpy()
        return {
            name: np.where(is_known, predicted if self.event is None else probabilities(predicted), np.nan)
            for name, _, predicted in self._linear(scored, covariates)
        }

    def _linear(self, scored: Scored, covariates: pd.DataFrame) -> Iterator[tuple[str, Matrix, Vector]]:
        """Each model's name, the values of its terms, and its predictions or log odds."""
        extra = covariate_values(self.covariates, covariates)
        for name, table in self.models.items():
            own, values = self._own_terms(name, scored)
            places = _places(table.index[1:], [*own, *terms_of(self.covariates)])
            terms, estimates = np.hstack([values, extra])[:, places], table["estimate"].to_numpy()
            yield name, terms, estimates[0] + terms @ estimates[1:]

    def _own_terms(self, name: str, scored: Scored) -> tuple[pd.Index, Matrix]:
        if name == "components":
            return self.model.score_weights.columns, scored.scores
        if name == "full" and self.model.spec.standardization.correlation == "spearman":
            return self.model.variables, scored.values
        # Unlike `values`, `z` has estimates in place of zeros that a logarithm cannot take.
        scaling = self._results.tables["model"]
        return self.model.variables, scored.z * scaling["scale"].to_numpy() + scaling["centre"].to_numpy()

    def _margins(self, terms: Matrix) -> Vector:
        """Half the 95% interval of a single new outcome, or of the log odds."""
        from scipy.special import stdtrit

        tables, values = self._results.tables, self._results.values
        stored, fit = (
            tables["regression_covariance"].to_numpy(),
            tables["regression_comparison"].T["components"],
        )
        deviations = np.column_stack([np.ones(len(terms)), terms - stored[1:, 0]])
        variances = (deviations @ stored[:, 1:] * deviations).sum(axis=1)
        variances += fit["sigma"] ** 2 if self.event is None else 0
        freedom = values["regression_units"] - 1 if "regression_units" in values else fit.get("df2", np.inf)
        return np.asarray(stdtrit(freedom, UPPER) * np.sqrt(variances))

    def _is_outside(self, columns: pd.DataFrame) -> Mask:
        ranges = self._results.tables.get("regression_ranges", pd.DataFrame(columns=["low", "high"]))
        values = columns[ranges.index].to_numpy(float)
        return np.asarray(
            ((values < ranges["low"].to_numpy()) | (values > ranges["high"].to_numpy())).any(axis=1)
        )


def _places(kept: Sequence[str] | pd.Index, terms: Sequence[str]) -> Indices:
    """Where a table's terms stand among all. Aliased ones are absent, and a covariate may be called PC1."""
    remaining = iter(enumerate(terms))
    return np.array([next(place for place, term in remaining if term == name) for name in kept], np.intp)
