"""Tests of a design.

With `design`. Shares are of the total variance, inertia or squared distances of the rows tested. A `p` is
empty where no permutation changes the test.
"""

from pcareport.results.declarations import Chance, Discloses, TableView, ValueView, table, value


class DesignTables(TableView):
    #: The share (`r2`) and test of each term, axis and pair of levels.
    design_terms = table(Discloses.NOTHING, Chance.DRAWS)
    """By term, given the conditions and the terms that do not contain it: `df`, `r2`, `adjusted_r2`, `f`
    (against the residual of the whole model), `p`, and `p_robust`, which allows for unequal spread.
    `r2_alone` is given only the conditions and the terms that it contains. `scheme` (`free`, `within`,
    `between`, `courses` or `both`) says what was shuffled, `arrangements` in how many distinct ways (at
    most 10¹²), and `least_p` how small `p` can be. With units, `unit_f` is against the variation between
    or within them, which has `unit_df` degrees of freedom."""
    design_axes = table(Discloses.NOTHING, Chance.DRAWS)
    """By number of the first six kept axes that the design constrains: `r2`, `f`, `p`."""
    design_pairs = table(Discloses.TERMS, Chance.DRAWS)
    """By pair of levels of a term that has at most ten: `term`, `first`, `second`; `r2`, `f`, `p`, `p_robust`
    and `least_p` on their own rows; `p_adjusted` and `p_robust_adjusted` by Holm's method within the term."""

    #: The test of equal spread, and each level's spread.
    dispersion = table(Discloses.NOTHING, Chance.DRAWS)
    """By categorical term: `df`, `f` and `p` of the distances to the centroids; `p_corrected` after the
    correction for small groups."""
    design_levels = table(Discloses.TERMS)
    """By level of a categorical term: `term`, `level`, `n`, and `spread`, the mean corrected distance to its
    centroid."""


class DesignValues(ValueView):
    #: The terms' columns, and the numeric ones.
    design_columns = value(dict[str, list[str]], Discloses.NOTHING)
    """The columns of each term and condition."""
    design_numeric = value(list[str], Discloses.NOTHING)
    """Those of the columns that enter as numbers."""

    #: The test of all terms together.
    design_rows = value(int, Discloses.NOTHING)
    """The rows used that have a value in every term and condition."""
    design_permutations = value(int, Discloses.NOTHING)
    """How many were drawn for each test, unless there are fewer."""
    design_df = value(int, Discloses.NOTHING)
    """Of all terms together, given the conditions, as are the next values."""
    design_residual_df = value(int, Discloses.NOTHING)
    """What the terms and conditions leave."""
    design_f = value(float, Discloses.NOTHING)
    """Their pseudo-F, unless the fit is perfect."""
    design_p = value(float, Discloses.NOTHING, Chance.DRAWS)
    """Its *p*."""
    design_p_robust = value(float, Discloses.NOTHING, Chance.DRAWS)
    """The *p* that allows for unequal spread."""

    #: Their share of variance, and how it was adjusted.
    design_r2 = value(float, Discloses.NOTHING)
    """Their share."""
    design_adjusted_r2 = value(float, Discloses.NOTHING, Chance.DRAWS)
    """The same, less what as many random terms would explain."""
    design_adjustment = value(str, Discloses.NOTHING)
    """`formula` (Ezekiel's), or with weights, row totals or units `permutation`."""

    design_conditions_r2 = value(float, Discloses.NOTHING)
    """The conditions' share of variance. Only with conditions."""
