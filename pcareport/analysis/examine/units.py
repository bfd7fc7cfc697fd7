"""The experimental units: how many there are, and how much their rows tell."""

from collections.abc import Callable, Iterator, Mapping

import numpy as np
import pandas as pd

from pcareport.analysis.prepare.rows import MOST_MAPPED_ROWS, PreparedData
from pcareport.arrays import Indices, Mask, Matrix
from pcareport.results import ROWS_NAMED, Notice, Results
from pcareport.stats.conventions import random_stream
from pcareport.stats.dependence import design_effect, intraclass_correlations, mean_product
from pcareport.stats.units import Units


def describe_units(data: PreparedData) -> Results:
    if not (units := data.units):
        return Results()
    roles, schemes, fewest = data.roles, {}, {}
    tested, split = {*roles.all_groups, *roles.all_supplementary, roles.compared, *roles.design.columns}, {}
    for name in roles.besides_unit:
        codes = pd.factorize(data.extras[name])[0]
        if name in tested and (rows := units.exceptions(codes)).any():
            split[name] = rows
        own, codes = units.for_testing(codes).among(codes >= 0), codes[codes >= 0]
        if len(codes):
            schemes[name] = "between" if own.hold_constant(codes) else "within"
        if len(codes) and not pd.api.types.is_numeric_dtype(data.extras[name]):
            cells = Units.of(own.codes * (codes.max() + 1) + codes)
            fewest[name] = int(np.bincount(codes[cells.first_rows]).min())
    values = {
        "units": units.count,
        "unit_column": roles.unit,
        "smallest_unit": int(units.sizes.min()),
        "largest_unit": int(units.sizes.max()),
        "unit_schemes": schemes,
        "fewest_units": fewest,
    }
    lacking = int(data.extras[roles.unit].isna().sum())
    notices = (Notice("unit_missing", {"column": roles.unit, "rows": lacking}),) if lacking else ()
    return Results(values=values, notices=(*notices, *_split_units(data, split)))


def _split_units(data: PreparedData, by_column: Mapping[str, Mask]) -> Iterator[Notice]:
    if by_column:
        labels = data.labels[np.any(list(by_column.values()), axis=0)]
        rows = {"rows": len(labels), "row_labels": list(map(str, labels[:ROWS_NAMED]))}
        yield Notice("units_split", {"column": data.roles.unit, "columns": list(by_column), **rows})


def too_few_units(reason: str, data: PreparedData, **about: object) -> Results:
    assert data.units
    details = {"reason": reason, "column": data.roles.unit, "units": data.units.count, **about}
    return Results(notices=(Notice("too_few_units", details),))


def independent_positions(data: PreparedData, among: Indices) -> Indices:
    """Which of the rows at these positions remain when one of each unit is drawn."""
    if not data.units:
        return np.arange(len(among))
    return data.units.among(among).sample(len(among), 1, random_stream(data.seed, "one row of each unit"))


def sample_of_units(data: PreparedData) -> tuple[Indices, Units]:
    """Rows that show how alike those of a unit are. A plain sample of large data would part them."""
    assert data.units
    each = max(10, MOST_MAPPED_ROWS // data.units.count) if data.rows > MOST_MAPPED_ROWS else data.rows
    positions = data.units.sample(MOST_MAPPED_ROWS, each, random_stream(data.seed, "sample of units"))
    return positions, data.units.among(positions)


def effect_on_correlations(data: PreparedData, of: Callable[[Matrix], Matrix] = np.asarray) -> float:
    """By how much the units raise the variance of chance correlations among the variables, or `of` them."""
    if not data.units:
        return 1.0
    positions, units = sample_of_units(data)
    alike = intraclass_correlations(of(data.gather(positions).z), units)
    return design_effect(mean_product(alike), data.units, data.weights)
