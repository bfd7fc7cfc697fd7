"""Groups' own solutions, and published loadings.

Present under `compare`. Loadings are on the correlation scale.
"""

from pcareport.results.declarations import Chance, Discloses, TableView, ValueView, table, value


class ComparisonTables(TableView):
    #: Each group's size, own loadings, and congruence with all rows.
    compared_groups = table(Discloses.COMPARED)
    """By group that has a solution of its own: `n`."""
    group_loadings = table(Discloses.COMPARED, Chance.STARTS)
    """By variable: each group's own loadings, as `RC1: female`; empty where it is constant in the group."""
    group_congruence = table(Discloses.COMPARED, Chance.STARTS)
    """By group: per final component, Tucker's coefficient between its own loadings and `loadings`."""

    #: How far each variable's loadings differ.
    group_differences = table(Discloses.COMPARED, Chance.DRAWS | Chance.STARTS)
    """By variable: `change`, the largest difference between two groups' loadings; with the test also `p`,
    adjusted for the number of variables, and `moved`."""
    published_differences = table(Discloses.NOTHING, Chance.STARTS)
    """By shared variable, after the rotation: `change`, its largest difference from the published loadings,
    and its `congruence` with them. A blank counts as the nearest value that it can stand for."""

    #: The published loadings, yours turned towards them, and their congruence.
    published_loadings = table(Discloses.NOTHING)
    """By variable that the file and the analysis share: the published loadings, empty for a blank."""
    procrustes_loadings = table(Discloses.NOTHING, Chance.STARTS)
    """The same variables: this run's loadings after the Procrustes rotation, under the published names."""
    published_congruence = table(Discloses.NOTHING, Chance.DRAWS | Chance.STARTS)
    """By published component: its `partner` among the final ones, and their congruence `as_fitted`, negative
    if they point opposite ways; the `congruence` after the rotation, with blanks as zeros; what shuffled
    variables reach by `chance`; with blanks also `congruence_at_best`."""


class ComparisonValues(ValueView):
    #: The groups' column, and the rows and repeated people tested.
    compared_column = value(str, Discloses.NOTHING)
    """The column of the groups."""
    compared_rows = value(int, Discloses.NOTHING)
    """The rows in the test, which samples large groups."""
    compared_repeated_people = value(int, Discloses.NOTHING, Chance.SAMPLE)
    """How many units have several rows in the test."""

    #: The groups' mean congruence, and its test against chance.
    compared_congruence = value(float, Discloses.NOTHING, Chance.SAMPLE)
    """The groups' mean congruence with their common loadings, after a Procrustes rotation. This and the
    following are absent where there is no test, as with all components kept."""
    compared_chance_congruence = value(float, Discloses.NOTHING, Chance.DRAWS)
    """Its mean over the permutations."""
    compared_p = value(float, Discloses.NOTHING, Chance.DRAWS)
    """The p value of the permutation test."""
    compared_permutations = value(int, Discloses.NOTHING, Chance.DRAWS)
    """999, or 199 where they are costly; less any in which factors could not be fitted."""

    procrustes = value(str, Discloses.NOTHING)
    """How the loadings were turned. It is `orthogonal` or `oblique`."""
    published_cutoff = value(float, Discloses.NOTHING)
    """The smallest published loading. Only if there are blanks."""
