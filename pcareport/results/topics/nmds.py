"""Non-metric multidimensional scaling"""

from pcareport.results.declarations import Chance, Discloses, table, value
from pcareport.results.views import Tables, Values


class NmdsTables(Tables):
    shepard = table(Discloses.ROWS, Chance.STARTS)
    """The dissimilarities against the map's distances. For at most 3,000 pairs of rows, evenly spaced by
    rank: the `dissimilarity`, the `distance` on the map, and the `fitted` distance that keeps the order."""


class NmdsValues(Values):
    #: The map's misfit, and that of shuffled data.
    stress = value(float, Discloses.NOTHING, Chance.STARTS, baseline=True)
    """Kruskal's stress 1, with weak ties."""
    shuffled_stress = value(float, Discloses.NOTHING, Chance.DRAWS)
    """The mean stress of those rows with their dissimilarities in random order."""

    #: The sites searched, and the starts that found the map.
    nmds_searched_rows = value(int, Discloses.NOTHING)
    """The rows that the starts were made on: all, or a sample of 200."""
    nmds_best_starts = value(int, Discloses.NOTHING, Chance.DRAWS)
    """How many starts led to the map."""
