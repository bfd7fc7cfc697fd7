"""Assumptions and reliability.

docs/methods.md has the methods and their limits.
"""

from pcareport.results.declarations import Chance, Discloses, TableView, ValueView, table, value


class AssumptionTables(TableView):
    adequacy = table(Discloses.NOTHING)
    """Each variable's sampling adequacy, `msa`. With `kmo`."""
    linearity = table(Discloses.NOTHING, Chance.SAMPLE)
    """The five most curved relations. By pair, `1` … `5`, the worst first: the variables `x` and `y`;
    `r2_linear` and `r2_curved` of `y` on `x`; `p`, adjusted for all pairs; `curved`. With
    `linearity_pairs`."""

    #: Each component's α, also without each variable.
    reliability = table(Discloses.NOTHING, Chance.STARTS)
    """By final component: `alpha` and `raw_alpha` (both empty below two items), `items`. With components; a
    correlation matrix gives no `raw_alpha`."""
    alpha_if_dropped = table(Discloses.NOTHING, Chance.STARTS)
    """By variable that belongs to a scale: each final component's `alpha` without it, empty where it is no
    item. With `reliability`."""


class AssumptionValues(ValueView):
    kmo = value(float, Discloses.NOTHING)
    """The Kaiser–Meyer–Olkin measure of sampling adequacy."""

    #: The correlation matrix's determinant.
    determinant = value(float, Discloses.NOTHING)
    """Of the correlation matrix. It can underflow to 0."""
    log_determinant = value(float, Discloses.NOTHING)
    """Its logarithm."""

    #: Bartlett's test that the variables correlate.
    bartlett_chi2 = value(float, Discloses.NOTHING)
    """The statistic of Bartlett's test of sphericity."""
    bartlett_df = value(int, Discloses.NOTHING)
    """Its degrees of freedom."""
    bartlett_p = value(float, Discloses.NOTHING)
    """Its p value by the χ² distribution."""
    bartlett_rows = value(float, Discloses.NOTHING)
    """Its `n`, under `polychoric` and wherever `dataset.missing` keeps gaps."""

    #: That test's check by simulation.
    bartlett_simulated_p = value(float, Discloses.NOTHING, Chance.DRAWS)
    """The p value among independent variables like these. Only if it overturns a significant χ²."""
    bartlett_simulations = value(int, Discloses.NOTHING, Chance.DRAWS)
    """The draws behind it."""

    #: Mardia's two tests of normality.
    mardia_skewness = value(float, Discloses.NOTHING, Chance.SAMPLE)
    """Mardia's b1p."""
    mardia_skewness_chi2 = value(float, Discloses.NOTHING, Chance.SAMPLE)
    """The statistic of its test."""
    mardia_skewness_df = value(int, Discloses.NOTHING)
    """Its degrees of freedom."""
    mardia_skewness_p = value(float, Discloses.NOTHING, Chance.SAMPLE)
    """Its p value."""
    mardia_kurtosis = value(float, Discloses.NOTHING, Chance.SAMPLE)
    """Mardia's b2p."""
    mardia_kurtosis_z = value(float, Discloses.NOTHING, Chance.SAMPLE)
    """The statistic of its test."""
    mardia_kurtosis_p = value(float, Discloses.NOTHING, Chance.SAMPLE)
    """Its p value."""
    mardia_rows = value(int, Discloses.NOTHING, Chance.SAMPLE)
    """The complete rows behind both."""

    mardia_unweighted = value(bool, Discloses.NOTHING)
    """Whether Mardia's tests ignored weights. It is absent if the run has none."""

    #: The pairs checked for curves, those found, and the gaps filled.
    linearity_pairs = value(int, Discloses.NOTHING, Chance.SAMPLE)
    """Pairs of variables checked for curves."""
    curved_pairs = value(int, Discloses.NOTHING, Chance.SAMPLE)
    """Those found clearly curved."""
    linearity_gaps = value(int, Discloses.NOTHING, Chance.SAMPLE)
    """Gaps that held the mean rank in that check. Under `spearman` with `missing: mean` or `iterative`."""
