"""What every run stores beside its findings, so that later rows and runs can be held against it."""

from collections import defaultdict
from typing import Any

import numpy as np
import pandas as pd

from pcareport.analysis.components import Components
from pcareport.analysis.ordination import axis_names
from pcareport.analysis.prepare.screened import Screened
from pcareport.analysis.prepare.standardized import Standardized
from pcareport.analysis.refitting import Refitter
from pcareport.analysis.scoring.control_limits import limits_for_new_rows
from pcareport.analysis.scoring.stored_steps import describe_steps
from pcareport.arrays import Matrix
from pcareport.data.parse.cell_rules import stored_rules
from pcareport.results import Results
from pcareport.spec import Spec
from pcareport.stats.moments import ratio
from pcareport.stats.ranks import blurred

MOST_WATCHED_VARIABLES = 300
MOST_RANKS = 500_000
_FEWEST_RANKS_EACH = 1_000
_TURNING_KEYS = (
    *("layout", "long", "id", "rename", "file_column", "exclude"),
    *("missing_codes", "recode", "below_limit", "flags", "blanks", "valid"),
)
"""Kept beside the spec, which loses them if it has to name a copy of the data. They quote no row."""


def describe_model(spec: Spec, data: Standardized, components: Components, refit: Refitter) -> Results:
    results = describe_preparation(spec, data) | _watched_correlations(data)
    if data.has_rows:
        results |= limits_for_new_rows(data, components, refit) | describe_reading(spec, data.screened)
        results |= _tails(data)
    return results


def describe_preparation(spec: Spec, data: Standardized) -> Results:
    results = _scaling(data) | (describe_steps(data) if data.has_rows else Results())
    if ranking := data.estimate.ranking:
        results |= _rank_model(data, *ranking, is_exact=spec.output.keep_data)
    return results


def _scaling(data: Standardized) -> Results:
    """What it takes to prepare further rows like these."""
    columns = {
        "centre": data.centres,
        "scale": data.scales,
        "fill": data.means[data.used],
        "sd": data.spreads,
    }
    model = pd.DataFrame(columns, index=list(data.variables))
    tables = {"model": model if data.has_rows else model[["scale", "sd"]]}
    if imputer := data.estimate.imputer:
        directions = zip(axis_names(imputer.directions.shape[1], "D"), imputer.directions.T, strict=True)
        columns = {"centre": imputer.centres, "scale": imputer.scales, **dict(directions)}
        tables["imputation_model"] = pd.DataFrame(columns, index=list(data.inputs)).iloc[data.used]
    return Results(tables)


def _watched_correlations(data: Standardized) -> Results:
    """Of many variables a part. Choosing it by the loadings would make the next sample look weaker."""
    if len(data.variables) <= MOST_WATCHED_VARIABLES:
        return Results()
    among = np.linspace(0, len(data.variables) - 1, MOST_WATCHED_VARIABLES).round().astype(np.intp)
    names = [data.variables[at] for at in among]
    return Results({"watched_correlations": pd.DataFrame(data.correlations(among), names, names)})


def _tails(data: Standardized) -> Results:
    squares = np.square(data.map_rows.z)
    kurtosis = ratio(len(squares) * np.einsum("ij,ij->j", squares, squares), squares.sum(axis=0) ** 2)
    return Results({"tails": pd.DataFrame({"kurtosis": kurtosis}, list(data.variables))})


def describe_reading(spec: Spec, screened: Screened) -> Results:
    """How the rows were read. The spec cannot say: its ranges and globs mean other columns in other files."""
    columns = defaultdict(list)
    for name in (*screened.dataset.variables, *screened.dataset.roles.regressed):
        for code in screened.dataset.missing_codes.get(name, ()):
            columns[code].append(name)
    reading = {"id_column": screened.dataset.id_column, "missing_codes": dict(columns)}
    more: dict[str, Any] = {
        "cell_rules": stored_rules(screened.dataset.cell_rules),
        "rename": dict(spec.dataset.rename),
    }
    if spec.dataset.layout in ("long", "transposed"):
        more["turning"] = {
            key: value for key, value in spec.dataset.resolved().items() if key in _TURNING_KEYS
        }
        more["turning"] |= (
            {"id": label} if not spec.dataset.id and (label := spec.dataset.name_of_labels) else {}
        )
    return Results(provenance=reading | {key: value for key, value in more.items() if value})


def _rank_model(data: Standardized, values: Matrix, ranks: Matrix, *, is_exact: bool) -> Results:
    """Each variable's distinct values with their ranks; of too many, evenly spaced ones and the last."""
    # Ranks rise with the values, so sorting each by itself keeps them in step. Gaps come last.
    values, ranks = (np.sort(np.ascontiguousarray(each.T[data.used])) for each in (values, ranks))
    if not is_exact:
        for own_values, own_ranks in zip(values, ranks, strict=True):
            own_values[:], own_ranks[:] = blurred(own_values, own_ranks)
    distinct = np.diff(values, prepend=-np.inf) > 0
    places = distinct.cumsum(axis=1, dtype=np.int32) - 1
    last = places[:, -1:]
    steps = last // max(MOST_RANKS // len(values), _FEWEST_RANKS_EACH) + 1
    knots = distinct & ((places % steps == 0) | (places == last))
    index = pd.Index(data.variables).repeat(knots.sum(axis=1))
    return Results({"rank_model": pd.DataFrame({"value": values[knots], "rank": ranks[knots]}, index)})
