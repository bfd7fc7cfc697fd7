"""Which subsets of a run's rows are so small that their means give the rows away."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from pcareport.results import Discloses, Results, Tables, Values

_UNKNOWN = 1
"""A subset whose size is not recorded may be a single row."""


def small_subsets(results: Results, fewest: int) -> Discloses:
    """The kinds of subset, such as groups or clusters, in which one has fewer than `fewest` rows.

    All means of such a kind must go, since the small one follows from the others and the total.
    """
    small = Discloses.NOTHING
    for kind, sizes in _SIZES.items():
        if any(0 < size < fewest for size in sizes(results)):
            small |= kind
    return small


def _parts(results: Results, summary: str) -> list[int]:
    """The sizes of the parts in a summary table, and the number of rows that belong to none of them."""
    if summary not in results.tables:
        return [_UNKNOWN]
    sizes = results.tables[summary]["n"]
    return [*sizes, Values(results.values).rows - sizes.sum()]


def _groups(results: Results) -> Iterator[int]:
    yield from _parts(results, Tables.group_map)
    yield from _in_units(results, [results.values.get(Values.group_column)])
    # With two groups, η² tells how far their means lie from the centre.
    if (summary := results.tables.get(Tables.group_summary)) is not None:
        yield from summary["smallest"]
        yield from _in_units(results, summary.index)


def _centroids(results: Results) -> Iterator[int]:
    if Values.constrained_axes in results.values:
        yield results.values.get(Values.fewest_set_apart, 0)
    if (levels := results.tables.get(Tables.level_coordinates)) is not None:
        yield from levels["n"]
        yield from Values(results.values).rows - levels.groupby("term")["n"].sum()
        yield from _in_units(results, levels["term"])


def _terms(results: Results) -> Iterator[int]:
    if (levels := results.tables.get(Tables.design_levels)) is not None:
        yield from levels["n"]
        yield from _in_units(results, levels["term"])


def _in_units(results: Results, columns: Iterable[object]) -> Iterator[int]:
    """A few people's mean gives them away however many rows each has, and a group may bear one's name."""
    fewest = results.values.get(Values.fewest_units, {})
    return (fewest[name] for name in columns if name in fewest)


def _changed(results: Results) -> Iterator[int]:
    values = Values(results.values)
    if Values.baseline_values not in values:
        yield _UNKNOWN
        return
    read = values.get(Values.new_rows_read, 0)
    scored = values.get(Values.new_rows, 0)
    yield from (read, scored, read - scored)
    if edited := results.notice("history_changed"):
        yield edited.details["rows"]
    if Tables.descriptives in results.tables:
        # What the new rows do not explain of the two runs' totals is the rows that went, or came earlier.
        yield abs(values.rows_read - read - values.baseline_values[Values.rows_read])


def _levels(results: Results) -> Iterator[int]:
    tables, values = Tables(results.tables), Values(results.values)
    own = Tables.regression_components, Tables.regression_comparison
    copies = (name.baseline_copy() for name in own)
    for of_run, names in ((values, own), (values.get(Values.baseline_values, {}), copies)):
        if Values.smallest_category in of_run:
            yield of_run[Values.smallest_category]
        # Under a logistic model, a category of one row separates the outcome and leaves no coefficients.
        elif Values.covariate_levels in of_run and Values.outcome_event not in of_run:
            yield from _behind_contrasts(of_run[Values.covariate_levels], *map(tables.get, names))


def _behind_contrasts(covariates: Mapping[str, list[str]], terms: Any, models: Any) -> Iterator[int]:
    """The least size that each covariate category can have, judged from its contrast's standard error.

    Earlier releases stored no sizes, but a contrast is no more precise than the mean of its smaller side.
    """
    if terms is None or models is None:
        return
    if "se" not in terms:
        yield _UNKNOWN
        return
    names = [f"{column}: {level}" for column, levels in covariates.items() for level in levels[1:]]
    for error in terms["se"][terms.index.isin(names)]:
        yield math.ceil((models["sigma"]["components"] / error) ** 2)


def _left_out(results: Results) -> Iterator[int]:
    """The number of flagged rows, if the results without them give enough equations to solve for them."""
    if (table := results.tables.get(Tables.influence)) is not None:
        values = Values(results.values)
        # A variable's minimum or maximum may give one value of each row.
        if values.flagged_rows * (values.variables - 1) <= (table["left_out"] == "flagged").sum():
            yield values.flagged_rows


def _dropped(results: Results) -> Iterator[int]:
    """How many rows, and values of each variable, `descriptives` covers beyond the rows used."""
    # Means of row profiles cannot be subtracted from those of the values, but those of items can.
    if Tables.transform_model in results.tables and Tables.scale_items not in results.tables:
        return
    values, own = Values(results.values), Tables.descriptives
    for of_run, name in ((values, own), (values.get(Values.baseline_values), own.baseline_copy())):
        if of_run and name in results.tables and of_run[Values.rows_read] > of_run[Values.rows]:
            yield of_run[Values.rows_read] - of_run[Values.rows]
            yield from results.tables[name]["n"] - of_run[Values.rows]


_SIZES: Mapping[Discloses, Callable[[Results], Iterable[int]]] = {
    Discloses.GROUPS: _groups,
    Discloses.CENTROIDS: _centroids,
    Discloses.CLUSTERS: lambda results: _parts(results, Tables.cluster_summary),
    Discloses.COMPARED: lambda results: [
        *_parts(results, Tables.compared_groups),
        *_in_units(results, [results.values.get(Values.compared_column)]),
    ],
    Discloses.CHANGES: _changed,
    Discloses.LEVELS: _levels,
    Discloses.TERMS: _terms,
    Discloses.LEFT_OUT: _left_out,
    Discloses.DROPPED: _dropped,
    Discloses.NEW_FLAGGED: lambda results: [results.values.get(Values.new_flagged_rows, 0)],
}
