"""What later runs compare with.

Every run has these, so that it can serve as a baseline or for `apply`. Except for `watched_correlations` they
need rows.
"""

from pcareport.results.declarations import Chance, Discloses, TableView, ValueView, table, value


class FurtherRowTables(TableView):
    row_keys = table(Discloses.ROWS)
    """A fingerprint of each row. By row read, without labels: its `key`, and in a compared run whether it is
    `new`."""
    watched_correlations = table(Discloses.NOTHING, baseline=True)
    """The correlations that alerts watch in wide data. They are those of 300 evenly spaced variables; of
    fewer, a compared run's copy holds the baseline's `correlations`."""
    memory = table(Discloses.NOTHING, Chance.STARTS, baseline=True)
    """How neighbouring rows depend on each other. For each `variable`, its `residual` and each `component`,
    as the column `of` says: rows `k` apart correlate by `share` · `decay`^`k`, and those of one unit by
    `unit`. If the rows have memory or units."""


class FurtherRowValues(ValueView):
    rows_per_unit = value(float, Discloses.NOTHING, baseline=True)
    """A typical unit's size. It is `Σm² / n`, or 1 without units."""

    #: The limits for new rows.
    t2_new_limit = value(float, Discloses.NOTHING, baseline=True)
    """The limit of T² for further rows; absent if T² is always 0."""
    q_new_limit = value(float, Discloses.NOTHING, Chance.DRAWS, baseline=True)
    """The limit of Q for further rows; absent if Q is always 0."""

    #: How the run's own rows fared against those limits.
    held_out_rows = value(int, Discloses.NOTHING, baseline=True)
    """The rows that were cross-validated against these limits."""
    held_out_flagged = value(int, Discloses.NOTHING, Chance.DRAWS, baseline=True)
    """Those of them beyond a limit."""
    held_out_farthest = value(float, Discloses.NOTHING, Chance.DRAWS, baseline=True)
    """Their largest distance, as a multiple of its limit."""
