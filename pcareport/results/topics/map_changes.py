"""An ordination against its baseline

Present in a run that was compared, if the two maps have enough in common.
"""

from pcareport.results.declarations import Chance, Discloses, table, value
from pcareport.results.views import Tables, Values

_MAP = Chance.STARTS | Chance.SAMPLE


class MapChangeTables(Tables):
    variable_directions = table(Discloses.NOTHING, Chance.STARTS, baseline=True)
    """The variables' directions, which align later maps. By variable: its correlation with each axis, times
    the axis's standard deviation. Unlike correlations these turn with the map, which later runs are aligned
    by. Always with `pcoa` and `nmds` of variables."""

    #: How the axes, sites and species have moved.
    axis_drift = table(Discloses.NOTHING, _MAP)
    """By kept axis: `baseline`, its partner's name; their `congruence`; whether they are `reversed` (which
    only `diff` can find) or `swapped`. Not with `nmds`."""
    row_moves = table(Discloses.ROWS, _MAP)
    """By shared row, the farthest moved first: its place now, and `…_then` on the baseline's map at the
    present one's orientation and size; how far it has `moved`, where 1 is the root mean square distance from
    the centre."""
    variable_moves = table(Discloses.CHANGES, _MAP)
    """The same by shared variable, if the maps were matched by those; rare ones come later."""


class MapChangeValues(Values):
    #: What matched the maps, how many matched, and their correlation.
    map_basis = value(str, Discloses.NOTHING, _MAP)
    """What the maps were matched by: `rows` or `variables`."""
    map_landmarks = value(int, Discloses.NOTHING, _MAP)
    """How many of those they share."""
    map_agreement = value(float, Discloses.NOTHING, _MAP)
    """Their Procrustes correlation on the kept axes."""
