"""Scales and names.

docs/methods.md has the definitions. Except for `component_names`, these need `scales`.
Statistics are of the rows used, with reversed items reversed.
"""

from pcareport.results.declarations import Chance, Discloses, TableView, table


class ScaleTables(TableView):
    scale_keys = table(Discloses.NOTHING)
    """Each item's scale and direction. By item: its `scale`, its `sign` (−1 if reversed), and the `low` and
    `high` end of the range over which it is reversed. A matrix has no range."""
    scales = table(Discloses.NOTHING)
    """Each scale's mean, SD, α and ω. By scale: `items`; `n`, `mean` and `sd` of its scores; `alpha` with
    `alpha_low` and `alpha_high`, `standardized_alpha`, `omega`; `alpha_if_rekeyed`, with the `opposed` items
    reversed, if it has any; and `ordinal_alpha` under `polychoric`. A matrix gives no `mean`, and one of
    correlations no `sd`."""
    scale_items = table(Discloses.NOTHING)
    """The item analysis; `r_drop` is the correlation with the other items. By item: `r_drop`, its correlation
    with the sum of the scale's other items; `alpha_if_dropped`; `opposed`, if it seems wrongly keyed; and
    with rows `n`, `missing`, `mean`, `sd`, `min`, `max`, `skew`, `kurtosis` (excess) and `difficulty`, the
    mean's place in the range from 0 to 1."""

    #: The scales' correlations, and each row's scores.
    scale_correlations = table(Discloses.NOTHING)
    """Scales by scales: Pearson's correlations of their scores."""
    scale_scores = table(Discloses.ROWS | Discloses.VALUES)
    """By row read, used or not: each scale's mean answer, empty unless 80% of its items are answered. With
    rows. A run that keeps no data leaves it out, since a short scale's mean tells its answers."""

    component_names = table(Discloses.NOTHING, Chance.STARTS)
    """The component that each scale or marker names. By marker, and by scale without a marker of its name:
    the `component` that it matches, if any; the mean `loading` of its keyed items there; `is_marker`; and
    whether it `names` that component."""
