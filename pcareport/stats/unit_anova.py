"""Whether groups differ, where the rows come in units."""

import numpy as np

from pcareport.arrays import Indices, Matrix, Vector
from pcareport.stats.association import Anova, f_test, weighted_anova
from pcareport.stats.dependence import intraclass_correlations, precisions_of_means
from pcareport.stats.moments import effective_rows, ratio
from pcareport.stats.units import Units

_ROUNDING = 1e-9


def anova_of_units(values: Matrix, codes: Indices, weights: Vector, units: Units) -> list[Anova] | None:
    """A test for each column; None if the units are too few. Codes run from 0 without a gap."""
    test = _between if units.hold_constant(codes) else _within
    found = [each for column in values.T if (each := test(column, codes, weights, units))]
    return found if len(found) == values.shape[1] else None


def _between(column: Vector, codes: Indices, weights: Vector, units: Units) -> Anova | None:
    """The one-way test of the units' means. As in a mixed model, a mean counts as much as it is precise."""
    groups = Units(codes)
    alike = intraclass_correlations((column - groups.means(column)[codes])[:, None], units)[0]
    precisions, of_units = precisions_of_means(alike, units), Units(codes[units.first_rows])
    means, counts = units.means(column, weights), units.means(weights) * precisions
    means -= np.average(means, weights=counts)
    explained = counts @ of_units.means(means, counts)[of_units.codes] ** 2
    share = ratio(np.array([explained]), counts @ means**2).clip(0, 1)
    return weighted_anova(share, of_units.codes, counts, 1 / precisions)


def _within(column: Vector, codes: Indices, weights: Vector, units: Units) -> Anova | None:
    """The repeated-measures test of each unit's mean in each group; units may lack groups.

    Neighbouring dates are more alike than distant ones, so the degrees of freedom get Huynh and Feldt's
    correction in Lecoutre's form.
    """
    from scipy.sparse import coo_array  # slow to import

    cells = Units.of(units.codes * (codes.max() + 1) + codes)
    owners = units.codes[cells.first_rows]
    compares = np.bincount(owners)[owners] > 1
    blocks, group = Units.of(owners[compares]), codes[cells.first_rows][compares]
    of_units = units.means(weights)[owners[compares]][blocks.first_rows]
    counts, roots = of_units[blocks.codes], np.sqrt(of_units[blocks.codes])

    def products(entries: Vector) -> Matrix:
        table = coo_array((entries, (blocks.codes, group)))
        return np.asarray((table.T @ table).toarray())

    def centred(values: Vector) -> Vector:
        return values - blocks.means(values)[blocks.codes]

    means = centred(cells.means(column, weights)[compares])
    information = np.diag(np.bincount(group, counts)) - products(roots / np.sqrt(blocks.sizes[blocks.codes]))
    effects, _, rank, _ = np.linalg.lstsq(information, np.bincount(group, counts * means), _ROUNDING)
    left, effective = len(means) - blocks.count - rank, effective_rows(of_units)
    if left < 1 or effective < 1 + _ROUNDING:
        return None
    residuals = roots * (means - centred(effects.astype(float)[group]))
    spread = products(residuals)
    dimensions = float(ratio(np.trace(spread) ** 2, (spread**2).sum()))
    room = blocks.count - 1 - dimensions
    df1 = float(np.clip((blocks.count * dimensions - 2) / room, 1, rank) if room > _ROUNDING else rank)
    df2 = float(left * (effective - 1) / (blocks.count - 1) * df1 / rank)
    f, p = f_test(1 - ratio(np.array([residuals @ residuals]), counts @ means**2).clip(0, 1), df1, df2)
    return Anova(f, round(df1, 6), round(df2, 6), np.where(np.isnan(f), np.nan, p))
