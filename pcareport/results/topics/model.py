"""The stored model.

What it takes to prepare further rows, for `apply` and for a comparison.
"""

from pcareport.results.declarations import Chance, Discloses, TableView, table


class ModelTables(TableView):
    #: What is needed to scale, transform, fill and rank new rows.
    model = table(Discloses.NOTHING, baseline=True)
    """By variable: `centre` and `scale` (`z = (value − centre) / scale`, after the transform or ranking),
    `fill` (the mean after the transform, which fills a gap), `sd` (of `Z`; loadings divided by it are on the
    correlation scale). Always; a matrix has no `centre` or `fill`."""
    transform_model = table(Discloses.NOTHING, Chance.SAMPLE, baseline=True)
    """By variable read: what the steps have learned, in a list after the step's place (`2_reference`).
    `typical` and `mean` are column means, `maximum` and `reference` the divisors, and `kept` is a filter's
    choice. If steps drop variables, `remains` marks the others, and `may_lack` those that `max_missing`
    drops. If a step learns or drops anything."""
    imputation_model = table(Discloses.NOTHING, baseline=True)
    """By variable: `centre`, `scale`, and `D1…`; a row's gaps are where `z = z D D'` holds. Under `missing:
    iterative`, with gaps and structure."""
    rank_model = table(Discloses.RANKED_VALUES, baseline=True)
    """Each variable's distinct `value`s with their `rank`. Beyond 500,000 in all and 1,000 each, evenly
    spaced ones stand for the rest, and scores are then close but not exact. Under `spearman`. An archive
    without data leaves it out, and so cannot score rows."""

    #: The scores' SD and the variables' kurtosis.
    score_spreads = table(Discloses.NOTHING, Chance.SAMPLE | Chance.STARTS, baseline=True)
    """By component: the `sd` of its scores, where that is not 1: for factors, and with a pairwise or
    polychoric matrix."""
    tails = table(Discloses.NOTHING, Chance.SAMPLE, baseline=True)
    """By variable: its `kurtosis` in `Z`, from at most 5,000 rows. With rows."""
