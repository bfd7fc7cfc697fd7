"""Principal coordinates"""

from pcareport.results.declarations import Discloses, table, value
from pcareport.results.views import Tables, Values


class PcoaTables(Tables):
    #: What `apply` needs to place new sites.
    placing_rows = table(Discloses.ROWS | Discloses.VALUES)
    """By row: its values after the transform, which `apply` compares further rows with. Up to 5,000,000."""
    placing_weights = table(Discloses.ROWS)
    """By row: its coordinates over twice the eigenvalues, and the `mean_square` of its distances."""


class PcoaValues(Values):
    #: The number, share and lowest of the negative eigenvalues.
    negative_eigenvalues = value(int, Discloses.NOTHING)
    """How many there are. Distances that no space can hold, such as Bray–Curtis, give some."""
    negative_share = value(float, Discloses.NOTHING)
    """The size of their sum, as a share of the sum of the positive ones."""
    most_negative_eigenvalue = value(float, Discloses.NOTHING)
    """0 if there is none."""

    distance_correlation = value(float, Discloses.NOTHING)
    """How the true and the mapped distances correlate. Between the rows' distances and those on the kept
    axes. Absent if all distances are the same."""
