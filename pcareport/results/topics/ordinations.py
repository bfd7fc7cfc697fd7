"""Ordinations.

The columns reach the last axis that is kept or drawn. docs/ordinations.md gives the scalings.
"""

from pcareport.results.declarations import Chance, Discloses, TableView, ValueView, table, value


class OrdinationTables(TableView):
    #: The places of species, numeric terms and categories.
    variable_coordinates = table(Discloses.NOTHING, baseline=True)
    """By variable: its place on each axis."""
    term_coordinates = table(Discloses.NOTHING)
    """By numeric column among the terms: its correlations with `fitted_coordinates`, or under `ca` and `dca`
    with `coordinates`. Only `cca` weights them, and the centroids, by the rows' totals."""
    level_coordinates = table(Discloses.CENTROIDS)
    """By level of the other columns among the terms: the `term`, the `level`, its `n` rows, and the
    mean of their `coordinates`."""

    fitted_coordinates = table(Discloses.ROWS | Discloses.VALUES)
    """The sites' places as the terms predict them. By row: its place on the constrained axes as the terms
    predict it. With `rda` and `cca`."""
    variance_parts = table(Discloses.NOTHING)
    """What the conditions and terms explain, and the rest. For the `conditional` (if any), `constrained` and
    `unconstrained` part of the total variance or inertia: its `variance` and `proportion`. With `rda` and
    `cca`."""


class OrdinationValues(ValueView):
    constrained_axes = value(int, Discloses.NOTHING)
    """The number of constrained axes. With `rda` and `cca`."""
    fewest_set_apart = value(int, Discloses.NOTHING)
    """The fewest sites that a term singles out. The fewest rows in a level or cell of a term, or that differ
    from the commonest value of a numeric one; 1 if a row has a leverage of .99. With `rda` and `cca`."""
    gradient_length = value(float, Discloses.NOTHING, Chance.SAMPLE)
    """The gradient's length in SD. Of the first axis of a DCA, in standard deviations of turnover. With
    `dca`; with the notice `horseshoe` it is that of the rows in `gradient_places`, before any transform."""
