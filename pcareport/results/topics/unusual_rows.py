"""Unusual rows.

docs/methods.md has the reasons for a flag.
"""

from pcareport.results.declarations import Chance, Discloses, TableView, ValueView, table, value


class UnusualRowTables(TableView):
    #: T², Q and the flag of all rows, and of those mapped.
    distances = table(Discloses.ROWS, Chance.SAMPLE)
    """By row: `t2`, `q`, `flagged`. With rows, except for an image."""
    row_marks = table(Discloses.ROWS, Chance.SAMPLE, columns={"group": Discloses.VALUES})
    """The rows of `row_map`, in its order: `t2`, `q`, `flagged`; `group` (text, empty if missing); `cluster`,
    and `leaf`, the row's place in the dendrogram from 0. With rows, each column with its step."""

    #: The flagged rows, extreme values and careless answers.
    unusual_rows = table(
        Discloses.ROWS,
        Chance.SAMPLE | Chance.STARTS,
        columns={f"{name}_{rank}": Discloses.VALUES for name in ("value", "z") for rank in (1, 2, 3)},
    )
    """At most 200 flagged rows, the most extreme first: `t2`, `q`; why: `beyond_t2`, `beyond_q`, `wild`, and
    `masked` with `masked_rows`; the variables behind the flag, `variable_1` … `variable_3` (empty if fewer
    matter), each with `value_1` … as read and `z_1` … in standard deviations; the map axes; `on_map`, whether
    `row_map` holds the row. If any is flagged."""
    wild_values = table(Discloses.ROWS, columns={"value": Discloses.VALUES})
    """At most 200 rows per column, the most extreme first: the `column`, and the `value` as read. With the
    notice `wild_values`."""
    careless_rows = table(Discloses.ROWS, Chance.SAMPLE, columns={"answer": Discloses.VALUES})
    """The rows with careless answers: the `pattern` (`all`, `nearly_all` or `run`), the `answer`, the number
    of `items` that got it, and the label to `exclude_as`."""

    influence = table(Discloses.LEFT_OUT | Discloses.LEVELS, Chance.SAMPLE | Chance.STARTS)
    """Results with and without the unusual rows. By result, `1`, `2`, …: what is `left_out` (`flagged` rows,
    or wild values of a `supplementary` column or the `regression`); the `statistic`, with the `column` and
    the `term` that it is of; its size in `all_rows` and `other_rows`, with `p_all_rows` and `p_other_rows`;
    `matters`. With flagged rows or wild values."""


class UnusualRowValues(ValueView):
    #: The limits applied, and those for normal data.
    t2_limit = value(float, Discloses.NOTHING, Chance.SAMPLE)
    """The limit applied to T². There is none with 0 or `n − 1` components."""
    q_limit = value(float, Discloses.NOTHING, Chance.SAMPLE)
    """The limit applied to Q. There is none with all components."""
    t2_normal_limit = value(float, Discloses.NOTHING)
    """That of T² before the adjustment for long tails."""
    q_normal_limit = value(float, Discloses.NOTHING)
    """That of Q before the adjustment."""

    #: The number of flagged, masked and careless rows.
    flagged_rows = value(int, Discloses.NOTHING, Chance.SAMPLE)
    """How many rows are flagged."""
    masked_rows = value(int, Discloses.NOTHING, Chance.SAMPLE)
    """The size of a distant group, if the other reasons miss any of its rows."""
    careless_count = value(int, Discloses.NOTHING, Chance.SAMPLE)
    """How many rows look careless. With `kind: questionnaire` and at least ten variables."""

    careless_run = value(int, Discloses.NOTHING)
    """How many equal answers in succession count as careless."""
    uniform_rows = value(int, Discloses.NOTHING, Chance.SAMPLE)
    """How many rows answer alike, but perhaps honestly. They have one answer to nearly all items."""
    rows_beyond_by_filling = value(int, Discloses.NOTHING, Chance.SAMPLE)
    """How many rows pass a limit only through gaps. It is absent if none does."""
