"""The data."""

from pcareport.results.declarations import Discloses, TableView, ValueView, table, value


class DataTables(TableView):
    descriptives = table(Discloses.DROPPED, baseline=True)
    """Each variable's count, gaps, mean, SD and range. By variable that the transform leaves: `n`, `missing`,
    `mean`, `sd`, `min`, `max` of all rows read, except those without weight, before the transform; `mean` and
    `sd` are weighted. With rows. Without `keep_data`, these two cover only the rows used where just one or
    two other rows have a value."""
    dropped_rows = table(Discloses.ROWS)
    """The rows that were left out, and why. By row that was not used: `row`, its position among the rows
    read, from 1, and the `reason`: `missing`, `zero` or `weight`. If any was dropped."""
    row_gaps = table(Discloses.ROWS)
    """Each row's share of missing values. By row used: the share of its values that are `missing`, and
    `mostly_missing` if that is over half. If any row used has a gap."""

    #: Some spectra, before and after the transform.
    spectra_read = table(Discloses.ROWS | Discloses.VALUES)
    """At most 30 evenly spaced rows used, by at most 1,200 evenly spaced variables, as read. For a PCA or a
    factor analysis of spectra."""
    spectra_transformed = table(Discloses.ROWS | Discloses.VALUES)
    """The same rows after the transform, if there is one."""

    #: The correlations of all variables, and of 40 leading ones.
    correlations = table(Discloses.NOTHING)
    """Variables by variables: the analysed matrix on the correlation scale. Up to 1,000 variables."""
    leading_correlations = table(Discloses.NOTHING)
    """The same for the 40 variables, in the data's order, that contribute most to the kept (at least the
    first two) components. Over 40 variables."""


class DataValues(ValueView):
    #: The number of rows used, read, and effective under weights.
    rows = value(int, Discloses.NOTHING, baseline=True)
    """Rows used; for a matrix, the sample size."""
    rows_read = value(int, Discloses.NOTHING, baseline=True)
    """Rows read; for a matrix, the sample size."""
    effective_rows = value(float, Discloses.NOTHING, baseline=True)
    """Kish's effective `n`. Only with weights."""

    variables = value(int, Discloses.NOTHING, baseline=True)
    """The number of variables analysed."""
    missing = value(str, Discloses.NOTHING)
    """How gaps were handled. The method applied: `listwise`, `pairwise`, `mean`, `iterative`, or `none` where
    no value is missing."""
