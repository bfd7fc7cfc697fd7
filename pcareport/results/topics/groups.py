"""Groups and supplementary variables."""

from pcareport.results.declarations import Chance, Discloses, TableView, ValueView, table, value


class GroupTables(TableView):
    #: The groups' mean coordinates, mean scores and ellipses.
    group_centres = table(Discloses.GROUPS)
    """By group: the mean `coordinates`. With groups."""
    group_map = table(Discloses.GROUPS, Chance.STARTS)
    """By group: `n`, and the mean on each map axis. With groups."""
    group_covariances = table(Discloses.GROUPS, Chance.STARTS)
    """By group: `RC1:RC1`, `RC1:RC2`, `RC2:RC2`, and the same for each plane in `report.axes` and that of the
    two largest η²; empty for a group of one. With groups."""

    group_effects = table(Discloses.GROUPS, Chance.STARTS)
    """The groups' share of each component (`eta2`), with its test. By final component: `eta2`; `f`, `df1`,
    `df2`, `p` if rows vary within the groups. With components and two or more groups."""

    #: The same for every column of groups.
    group_summary = table(Discloses.GROUPS, Chance.STARTS)
    """By column of `dataset.groups` that has two or more groups: their number `groups`, `n` rows in all and
    in the `smallest`, and η² on each final component. With components."""
    group_summary_p = table(Discloses.GROUPS, Chance.STARTS)
    """For the same columns: the unadjusted *p* of each η²; empty if no rows vary within the groups."""

    group_overall = table(Discloses.GROUPS, Chance.DRAWS)
    """The groups' PERMANOVA in all dimensions. For those of them that differ on no component and are no term
    of a design: `r2`, `f`, `p` and `p_robust` of a PERMANOVA in all dimensions. Up to 5,000 rows, 30 groups,
    and 2 million for rows × dimensions × groups."""

    #: The supplementary columns' correlations with the components and the map's axes.
    supplementary = table(Discloses.NOTHING, Chance.DRAWS)
    """By supplementary variable: its correlation with each final component; `r2` on all of them, `p`, `n`;
    among several variables also `p_adjusted`; with units also `r2_tested`, between or within them. With
    components."""
    supplementary_map = table(Discloses.NOTHING, Chance.STARTS)
    """By supplementary variable: its correlation with each map axis. Also without components."""


class GroupValues(ValueView):
    #: The number of groups, and their column.
    groups = value(int, Discloses.NOTHING)
    """The number of groups."""
    group_column = value(str, Discloses.NOTHING)
    """Their column."""

    supplementary_permutations = value(int, Discloses.NOTHING)
    """The number of permutations. 999, or 0 where `p` comes from the F distribution."""
