"""A result with some rows and without them, and whether the difference matters."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass

import numpy as np
import pandas as pd

from pcareport.analysis.regression.design import FEWEST_ROWS, Design, covariate_values
from pcareport.analysis.regression.models import Model, linear_model, logistic_model
from pcareport.arrays import Indices, Mask, Matrix, Vector
from pcareport.stats.association import correlations_with_last
from pcareport.stats.conventions import is_constant
from pcareport.stats.moments import Moments, effective_rows, merged

SHARE_THAT_MATTERS = 0.05
_CORRELATION_THAT_MATTERS = 0.1


@dataclass(frozen=True)
class Change:
    """A row of the table `influence`."""

    statistic: str
    all_rows: float
    other_rows: float
    matters: bool
    column: str | None = None
    term: str | None = None
    p_all_rows: float = np.nan
    p_other_rows: float = np.nan


def as_table(changes: Iterable[Change], left_out: str) -> pd.DataFrame:
    table = pd.DataFrame([asdict(change) for change in changes]).assign(left_out=left_out)
    return table.astype(dict.fromkeys(("statistic", "column", "term", "left_out"), "str"))


def noticeable_correlation(rows: float) -> float:
    """The least change of a correlation that is neither slight nor within its sampling error."""
    return float(max(_CORRELATION_THAT_MATTERS, rows**-0.5))


@dataclass(frozen=True)
class Scores:
    """The scores of some rows used, a part at a time. Each part comes after its rows' positions."""

    parts: Callable[[], Iterator[tuple[Indices, Matrix]]]
    extras: pd.DataFrame
    weights: Vector
    """Both of all rows used."""

    def without(self, left_out: Mask) -> "Scores":
        def parts() -> Iterator[tuple[Indices, Matrix]]:
            return ((rows[~left_out[rows]], part[~left_out[rows]]) for rows, part in self.parts())

        return Scores(parts, self.extras, self.weights)

    def correlations(self, columns: Sequence[str]) -> dict[str, Vector]:
        """Each column's correlations with the scores, in the rows that have the column."""
        sums: dict[str, Moments] = {}
        for rows, part in self.parts():
            for name in columns:
                column = self.extras[name].to_numpy(float)[rows]
                if (seen := ~np.isnan(column)).any():
                    moments = Moments.of(np.column_stack([part, column])[seen], self.weights[rows][seen])
                    sums[name] = sums[name] + moments if name in sums else moments
        return {name: correlations_with_last(moments) for name, moments in sums.items()}

    def regression(self, design: Design) -> Model | None:
        """The outcome on the scores and the covariates; None if these rows do not allow it."""
        if design.independent_rows < FEWEST_ROWS:
            return None
        # A linear model needs only the moments, so its rows are never all in memory.
        places, terms, moments = [np.zeros(0, np.intp)], [], []
        for rows, part in self.parts():
            present, own = design.places(rows)
            covariates = covariate_values(design.covariates, self.extras.iloc[rows[present]])
            predictors = np.hstack([part[present], covariates])
            places.append(own)
            if design.is_logistic:
                terms.append(predictors)
            elif len(own):
                moments.append(Moments.of(np.column_stack([predictors, design.y[own]]), design.weights[own]))
        y, weights = (column[np.concatenate(places)] for column in (design.y, design.weights))
        if len(y) < FEWEST_ROWS or is_constant(y.min(keepdims=True), y.max(keepdims=True)):
            return None
        if design.is_logistic:
            return logistic_model(np.concatenate(terms), y, weights, effective_rows(weights))
        return linear_model(merged(moments), effective_rows(weights))


def compare_correlations(
    whole: Scores, rest: Scores, columns: Sequence[str], components: Sequence[str]
) -> Iterator[Change]:
    """Per column, the correlation with a component that changes most."""
    before, noticeable = whole.correlations(columns), noticeable_correlation(len(whole.weights))
    for name, after in rest.correlations(columns).items():
        shifts = np.abs(after - before[name])
        if not np.isnan(shifts).all():
            at = int(np.nanargmax(shifts))
            yield Change("r", before[name][at], after[at], shifts[at] >= noticeable, name, components[at])


def compare_regressions(whole: Scores, rest: Scores, design: Design) -> Iterator[Change]:
    """R² of the component model, and the coefficients of its covariates."""
    before, after = whole.regression(design), rest.regression(design)
    if before is None or after is None:
        return
    (old, old_p), (new, new_p) = (
        (model.statistics["r2"], model.statistics.get("p", np.nan)) for model in (before, after)
    )
    statistic = "mcfadden" if design.is_logistic else "r2"
    yield Change(
        statistic, old, new, abs(new - old) >= SHARE_THAT_MATTERS, design.outcome, None, old_p, new_p
    )
    if before.covariance is None or after.covariance is None:
        return
    one, other = _covariates(before, design), _covariates(after, design)
    for place in one.index.intersection(other.index):
        old, new, old_p, new_p = (each[name][place] for name in ("estimate", "p") for each in (one, other))
        matters = abs(one["partial"][place] - other["partial"][place]) >= noticeable_correlation(design.rows)
        yield Change(
            "slope", old, new, matters, design.outcome, design.covariate_terms[int(place)], old_p, new_p
        )


def _covariates(model: Model, design: Design) -> pd.DataFrame:
    """Their coefficients by position, each with its test statistic on the scale of a correlation."""
    count = len(design.covariate_terms)
    table = model.coefficients([str(at) for at in range(count - len(model.slopes), count)])
    table = table[table.index.str.isdigit()]
    return table.assign(partial=table["statistic"] / np.sqrt(table["statistic"] ** 2 + design.rows))
