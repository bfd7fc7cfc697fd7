"""The item analysis of the spec's scales, from the answers as they were given.

No transform and no imputed value enters, since the scores that people use are means of the answers.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
import pandas as pd

from pcareport.analysis.examine.units import sample_of_units
from pcareport.analysis.prepare.rows import PreparedData
from pcareport.analysis.prepare.screened import Screened
from pcareport.analysis.prepare.standardized import Standardized
from pcareport.analysis.prepare.standardizing import FEWEST_SHARED_ROWS
from pcareport.analysis.row_tables import table_of_all_rows
from pcareport.analysis.scale_keys import Item, Scoring
from pcareport.arrays import Indices, Matrix, Vector
from pcareport.data.blocks import RowBlock
from pcareport.data.dataset import Dataset, GivenMatrix, Observations
from pcareport.errors import RefusedError
from pcareport.results import Notice, Results
from pcareport.spec import Spec
from pcareport.stats import reliability
from pcareport.stats.conventions import is_constant
from pcareport.stats.decomposition import as_correlations
from pcareport.stats.dependence import design_effect, intraclass_correlations
from pcareport.stats.moments import ColumnSummary, PairSums, merged, ratio, summed_by_field


@dataclass(frozen=True)
class _Answers:
    """What the statistics need of the rows, or of a given matrix."""

    covariances: Matrix
    """Of the keyed items; NaN for a pair that too few rows share."""
    items: pd.DataFrame
    scales: pd.DataFrame
    """Descriptives, as for the items."""
    effective_rows: Vector
    """By scale."""
    correlations: Matrix
    """Of the scales."""


@dataclass(frozen=True)
class _Sums:
    pairs: PairSums
    powers: Matrix
    """A row each for the cubes and the fourth powers of the z-scores, and for the squared weights."""

    def __add__(self, other: "_Sums") -> "_Sums":
        return summed_by_field(self, other)


def analyse_scales(
    spec: Spec, scales: Mapping[str, Sequence[Item]], dataset: Dataset, data: PreparedData
) -> Results:
    if not scales:
        return Results()
    items = [item for own in scales.values() for item in own]
    owners = [name for name, own in scales.items() for _ in own]
    keys = pd.DataFrame(
        {"scale": owners, "sign": [item.sign for item in items]}, [item.name for item in items]
    )
    places = pd.Index(dataset.variables).get_indexer(keys.index)
    if isinstance(dataset, GivenMatrix):
        scoring, results = Scoring(keys), Results()
        answers = _from_matrix(spec, dataset.matrix[np.ix_(places, places)], scoring)
    else:
        scoring, results = _with_ranges(keys, dataset, places)
        answers = _from_rows(data.screened, scoring, places, items, spec.standardization.ddof)
        answers = replace(
            answers, effective_rows=answers.effective_rows / _design_effects(data, scoring, places)
        )
        results |= _scores(dataset, scoring, places)
    of_scales, of_items = _item_analysis(answers, scoring)
    if spec.standardization.correlation == "polychoric" and isinstance(data, Standardized):
        of_scales["ordinal_alpha"] = list(_ordinal_alphas(data, scoring))
    tables = {"scale_keys": scoring.table, "scales": of_scales, "scale_items": of_items}
    names = list(scales)
    return results | Results(
        tables | {"scale_correlations": pd.DataFrame(answers.correlations, names, names)}
    )


def _design_effects(data: PreparedData, scoring: Scoring, places: Indices) -> Vector:
    """The units' effect on the variance of each scale's score, or on that of its items if it is larger."""
    if not data.units:
        return np.ones(len(scoring.members))
    positions, units = sample_of_units(data)
    alike = intraclass_correlations(
        _items_and_scores(data.screened.raw(positions)[0], scoring, places), units
    )
    scales = zip(alike[len(places) :], scoring.members.values(), strict=True)
    shared = [max(of_score**2, np.mean(alike[own] ** 2)) for of_score, own in scales]
    return np.array([design_effect(float(each), data.units, data.weights) for each in shared])


def _item_analysis(answers: _Answers, scoring: Scoring) -> tuple[pd.DataFrame, pd.DataFrame]:
    of_scales, of_items = [], []
    for own, rows in zip(scoring.members.values(), np.maximum(answers.effective_rows, 1), strict=True):
        covariances = answers.covariances[np.ix_(own, own)]
        found, opposed = reliability.of_plain_sum(covariances), reliability.opposed_items(covariances, rows)
        alpha, signs = float(found.alpha[0]), np.where(opposed, -1, 1)
        low, high = reliability.feldt_interval(alpha, len(own), rows)
        rekeyed = reliability.alpha_of(covariances * np.outer(signs, signs)) if opposed.any() else np.nan
        of_scales.append(
            {
                "alpha": alpha,
                "alpha_low": low,
                "alpha_high": high,
                "standardized_alpha": reliability.alpha_of(as_correlations(covariances)),
                "omega": reliability.omega(covariances),
                "alpha_if_rekeyed": rekeyed,
            }
        )
        columns = {
            "r_drop": reliability.rest_correlations(covariances),
            "alpha_if_dropped": found.if_dropped[:, 0],
            "opposed": opposed,
        }
        of_items.append(pd.DataFrame(columns, scoring.table.index[own]))
    scales = answers.scales.join(pd.DataFrame(of_scales, answers.scales.index))
    scales.insert(0, "items", [len(own) for own in scoring.members.values()])
    return scales, pd.concat(of_items).join(answers.items)


def _ordinal_alphas(data: Standardized, scoring: Scoring) -> Iterator[float]:
    places, signs = (
        pd.Index(data.variables).get_indexer(scoring.table.index),
        scoring.table["sign"].to_numpy(),
    )
    for own in scoring.members.values():
        if (places[own] < 0).any():
            yield np.nan
        else:
            yield reliability.alpha_of(data.correlations(places[own]) * np.outer(signs[own], signs[own]))


def _from_matrix(spec: Spec, matrix: Matrix, scoring: Scoring) -> _Answers:
    signs, rows, names = scoring.table["sign"].to_numpy(), spec.dataset.n or 0, list(scoring.members)
    covariances = matrix * np.outer(signs, signs)
    means = np.column_stack([(scoring.table["scale"] == name) / len(scoring.members[name]) for name in names])
    of_scales = means.T @ covariances @ means
    items, scales = pd.DataFrame(index=scoring.table.index), pd.DataFrame({"n": rows}, names)
    spreads = np.sqrt(np.maximum(np.diag(of_scales), 0))
    if spec.dataset.layout == "covariance":
        unit = ((rows - 1) / (rows - spec.standardization.ddof)) ** 0.5
        items["sd"], scales["sd"] = unit * np.sqrt(np.diag(covariances)), unit * spreads
    return _Answers(
        covariances,
        items,
        scales,
        np.full(len(names), rows),
        _correlations(of_scales, np.outer(spreads, spreads)),
    )


def _correlations(products: Matrix, spreads: Matrix) -> Matrix:
    return np.where(spreads > 0, np.clip(ratio(products, spreads), -1, 1), np.nan)


def _with_ranges(keys: pd.DataFrame, dataset: Observations, places: Indices) -> tuple[Scoring, Results]:
    """An item's range is the valid one, and else that of all answers to its scale."""
    lowest, highest = zip(*dataset.blocks.map(_extremes, places), strict=True)
    seen = keys.assign(low=np.fmin.reduce(lowest), high=np.fmax.reduce(highest)).groupby("scale")
    seen_ends = pd.DataFrame({"low": seen["low"].transform("min"), "high": seen["high"].transform("max")})
    valid = [dataset.ranges.get(name, (None, None)) for name in keys.index]
    given = pd.DataFrame(valid, keys.index, ["low", "high"], dtype=float)
    table = keys.join(given.fillna(seen_ends))
    guessed = table[given.isna().any(axis="columns")]
    # Scales with one format of answers show the same ends, unless nobody gave an extreme answer to one.
    widest = guessed["low"].min(), guessed["high"].max()
    is_off = (guessed["low"] + guessed["high"] != sum(widest)) & (guessed["sign"] < 0)
    doubtful = list(dict.fromkeys(guessed["scale"][is_off]))
    return Scoring(table), Results(
        notices=(Notice("range_guessed", {"scales": doubtful}),) if doubtful else ()
    )


def _extremes(block: RowBlock, places: Indices) -> tuple[Vector, Vector]:
    answers = block.values[:, places]
    return np.fmin.reduce(answers), np.fmax.reduce(answers)


def _scores(dataset: Observations, scoring: Scoring, places: Indices) -> Results:
    """Of all rows read: a row that the analysis drops for one gap still has its scores."""
    scores = np.concatenate(list(dataset.blocks.map(_block_scores, scoring, places)))
    whole = [(slice(0, len(scores)), scores)]
    return table_of_all_rows(
        "scale_scores", dataset.blocks.labels, list(scoring.members), lambda: iter(whole)
    )


def _block_scores(block: RowBlock, scoring: Scoring, places: Indices) -> Matrix:
    return scoring.scores(scoring.keyed(block.values[:, places]))


def _items_and_scores(values: Matrix, scoring: Scoring, places: Indices) -> Matrix:
    keyed = scoring.keyed(values[:, places])
    return np.hstack([keyed, scoring.scores(keyed)])


def _from_rows(
    screened: Screened, scoring: Scoring, places: Indices, items: Sequence[Item], ddof: int
) -> _Answers:
    """Each pair of items, or of scales, is taken over the rows used that have both."""
    columns, count = partial(_items_and_scores, scoring=scoring, places=places), len(places)
    summary = merged(screened.map(lambda values, weights: ColumnSummary.of(columns(values), weights)))
    varies = (summary.count > 1) & ~is_constant(summary.lowest, summary.highest)
    if constant := [item for item, own in zip(items, varies, strict=False) if not own]:
        raise RefusedError(*(item.constant_in(screened.rows) for item in constant))
    means, spreads = summary.mean, summary.sd(1)

    def sums(values: Matrix, weights: Vector) -> _Sums:
        deviations = columns(values) - means
        z = ratio(np.nan_to_num(deviations), spreads)
        squares = z * z
        more = [weights @ (squares * z), weights @ (squares * squares), weights**2 @ ~np.isnan(deviations)]
        return _Sums(PairSums.of(deviations, weights), np.array(more))

    total = merged(screened.map(sums))
    pairs, (cubes, fourths, squared_weights) = total.pairs, total.powers
    is_known = pairs.count >= FEWEST_SHARED_ROWS
    described = pd.DataFrame(
        {
            "n": summary.count,
            "missing": screened.rows - summary.count,
            "mean": np.where(summary.count > 0, means, np.nan),
            "sd": np.where(summary.count > 1, summary.sd(ddof), np.nan),
            "min": summary.lowest,
            "max": summary.highest,
            "skew": ratio(cubes, summary.weight),
            "kurtosis": ratio(fourths, summary.weight) - 3,
        },
        [*scoring.table.index, *scoring.members],
    )
    of_items, ends = described.iloc[:count], scoring.table
    correlations = np.where(is_known & np.outer(varies, varies), np.clip(pairs.correlations(), -1, 1), np.nan)
    return _Answers(
        np.where(is_known, pairs.covariances(1), np.nan)[:count, :count],
        of_items.assign(difficulty=(of_items["mean"] - ends["low"]) / (ends["high"] - ends["low"])),
        described.iloc[count:][["n", "mean", "sd"]],
        ratio(summary.weight**2, squared_weights)[count:],
        correlations[count:, count:],
    )
