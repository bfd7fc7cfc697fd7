"""Final components.

They are `PC1…`, or `RC1…` after a rotation. Except for `row_map` and `rotation`, these are absent when no
component is kept.
"""

from pcareport.results.declarations import Chance, Discloses, TableView, ValueView, table, value

# A model fits the outcome itself where a category has one row.
_OUTCOMES = dict.fromkeys(("outcome", "fitted_full", "fitted_components"), Discloses.VALUES)


class ComponentTables(TableView):
    #: Each variable's loadings, and their 95% intervals.
    loadings = table(Discloses.NOTHING, Chance.STARTS, baseline=True)
    """By variable: `L`, in the units of `Z`."""
    loading_intervals = table(Discloses.NOTHING, Chance.DRAWS)
    """By variable: `RC1_low`, `RC1_high`, … With the bootstrap."""

    #: How oblique components correlate with the variables and each other.
    structure = table(Discloses.NOTHING, Chance.STARTS)
    """By variable: `LΦ`. Under oblique rotations."""
    component_correlations = table(Discloses.NOTHING, Chance.STARTS)
    """By component: `Φ`. Under oblique rotations."""

    communalities = table(Discloses.NOTHING, Chance.STARTS)
    """The explained (`h2`) and unexplained (`u2`) part of each variable. By variable: `h2`, `u2`,
    `complexity` (1 for a variable without any loading)."""

    #: The weights that give the scores, and each row's scores.
    score_weights = table(Discloses.NOTHING, Chance.STARTS, baseline=True)
    """By variable: `W`, with `ZW` the scores."""
    scores = table(Discloses.ROWS, Chance.STARTS)
    """By row: `ZW`. With rows."""

    variance = table(Discloses.NOTHING, Chance.STARTS, baseline=True)
    """The variance that each component explains. By component: `ss_loadings`, `proportion`, `cumulative`,
    `share`, `cumulative_share`."""

    #: The correlations that the components reproduce, and what remains.
    implied_correlations = table(Discloses.NOTHING)
    """Variables by variables: `AA'` on the correlation scale. Up to 1,000 variables."""
    residual_correlations = table(Discloses.NOTHING)
    """Variables by variables: `S − AA'` on the correlation scale. Up to 1,000 variables."""

    row_map = table(Discloses.ROWS, Chance.SAMPLE | Chance.STARTS, baseline=True, columns=_OUTCOMES)
    """The points on the maps. What the maps draw: at most 5,000 rows (a seeded sample, in the data's order)
    on the *map axes*. Those are the rotated scores, or without a rotation all the unrotated components above,
    with variance 1. A regression adds `outcome`, `fitted_full` and `fitted_components`. They are empty for
    rows that the regression lacks; for a logistic model they are 0 or 1, and probabilities. With rows."""

    #: The species and sites along a horseshoe's gradient.
    gradient = table(Discloses.NOTHING, Chance.SAMPLE | Chance.STARTS)
    """By variable: its mean share of a row's total at the `start`, `middle` and `end` of the gradient (a
    fifth of it each), and `overall`. With the notice `horseshoe`."""
    gradient_places = table(Discloses.ROWS, Chance.SAMPLE | Chance.STARTS)
    """For at most 400 evenly spaced rows of `row_map`: the `place` along that gradient, from 0 to 1. With the
    same notice."""


class ComponentValues(ValueView):
    rotation = value(str, Discloses.NOTHING, baseline=True)
    """The rotation applied. Without one it is `none`."""

    #: Its starts, how many found the solution, and whether that converged.
    rotation_starts = value(int, Discloses.NOTHING, Chance.DRAWS)
    """Starts that the search tried."""
    rotation_best_starts = value(int, Discloses.NOTHING, Chance.DRAWS)
    """How many of them reached the solution shown."""
    rotation_converged = value(bool, Discloses.NOTHING, Chance.STARTS)
    """Whether that solution converged."""

    rmsr = value(float, Discloses.NOTHING)
    """The root mean square residual correlation."""
    fit_off_diagonal = value(float, Discloses.NOTHING)
    """The share of the squared correlations that is reproduced."""
    mean_complexity = value(float, Discloses.NOTHING, Chance.STARTS)
    """On how many components a variable typically loads. It is the mean of `complexity`."""
    gradient_overlap = value(float, Discloses.NOTHING, Chance.SAMPLE)
    """How much the gradient's ends have in common. It lies between 0 and 1, and comes with the notice
    `horseshoe`."""
