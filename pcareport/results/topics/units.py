"""Experimental units.

Present if some rows used share a unit.
"""

from pcareport.results.declarations import Chance, Discloses, ValueView, value


class UnitValues(ValueView):
    #: The units' number, column, and smallest and largest size.
    units = value(int, Discloses.NOTHING)
    """How many the rows used come from."""
    unit_column = value(str, Discloses.NOTHING)
    """Their column."""
    smallest_unit = value(int, Discloses.NOTHING)
    """Its number of rows."""
    largest_unit = value(int, Discloses.NOTHING)
    """Its number of rows."""

    unit_schemes = value(dict[str, str], Discloses.NOTHING)
    """Which columns vary within units. By column with a role: whether it varies only `between` the units, or
    also `within` them."""
    fewest_units = value(dict[str, int], Discloses.NOTHING)
    """The fewest units in a group, by categorical column."""

    #: The design effects of Bartlett's test and the factors' fit.
    bartlett_design_effect = value(float, Discloses.NOTHING, Chance.SAMPLE)
    """What Bartlett's χ² was divided by."""
    chi2_design_effect = value(float, Discloses.NOTHING, Chance.SAMPLE)
    """What the number of rows was divided by for the fit of maximum-likelihood factors."""
