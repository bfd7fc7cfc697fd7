"""Common factors.

With `method: factors`, the tables of a PCA have the columns `F1…`, and these are added.
"""

from pcareport.results.declarations import Chance, Discloses, TableView, ValueView, table, value


class FactorTables(TableView):
    reduced_eigenvalues = table(Discloses.NOTHING)
    """The eigenvalues of the shared variance. By factor: the `eigenvalue` of the correlations with one
    factor's communalities on the diagonal. `parallel` holds the chance values of these, and none below 0."""
    score_determinacy = table(Discloses.NOTHING, Chance.STARTS, baseline=True)
    """How closely the scores follow each factor. By factor: `r`, the correlation of its scores with the
    factor itself. If any is kept."""


class FactorValues(ValueView):
    extraction = value(str, Discloses.NOTHING)
    """The method of extraction. It is `minres`, `paf` or `ml`."""
    common_share = value(float, Discloses.NOTHING, baseline=True)
    """The share of variance that the factors explain."""

    #: The test of the model's fit.
    df = value(int, Discloses.NOTHING)
    """The model's degrees of freedom. If a factor is kept."""
    chi2 = value(float, Discloses.NOTHING)
    """The likelihood-ratio statistic with Bartlett's correction. This and the rest need `ml` and `df` > 0."""
    chi2_p = value(float, Discloses.NOTHING)
    """Its p value."""

    #: Indices of fit; RMSEA has a 90% interval.
    rmsea = value(float, Discloses.NOTHING)
    """The root mean square error of approximation."""
    rmsea_low = value(float, Discloses.NOTHING)
    """The lower end of its 90% interval."""
    rmsea_high = value(float, Discloses.NOTHING)
    """The upper end."""
    tli = value(float, Discloses.NOTHING)
    """The Tucker–Lewis index. Absent where the variables correlate less than chance would have them."""
    bic = value(float, Discloses.NOTHING)
    """`chi2 − df ln n`."""
