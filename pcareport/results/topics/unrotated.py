"""Unrotated components.

The columns reach `PC<k>` and, if the rank permits, `PC2` and every component in `report.axes`, also when none
is kept.
"""

from pcareport.results.declarations import Discloses, TableView, table


class UnrotatedTables(TableView):
    #: The components' directions and loadings.
    eigenvectors = table(Discloses.NOTHING, baseline=True)
    """By variable: `V`."""
    unrotated_loadings = table(Discloses.NOTHING)
    """By variable: `A`."""

    #: Each variable's correlation with each component, and its square.
    variable_correlations = table(Discloses.NOTHING)
    """By variable: its correlation with each component, as in FactoMineR."""
    variable_cos2 = table(Discloses.NOTHING)
    """By variable: the squares of those correlations."""

    #: Each variable's or row's percentage of a component.
    variable_contributions = table(Discloses.NOTHING)
    """By variable: its part in each component in percent, as in FactoMineR."""
    row_contributions = table(Discloses.ROWS)
    """By row: its part in each component in percent. With rows."""

    coordinates = table(Discloses.ROWS)
    """Each row's place on the axes. By row: `ZV`. With rows."""
    row_cos2 = table(Discloses.ROWS)
    """How well each axis represents a row. By row: cos² as in FactoMineR, and 0 for a row at the centre. With
    rows."""
