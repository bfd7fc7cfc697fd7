"""Changes since the baseline.

Present in a run that was compared. Tables, columns and cells that need new rows, or a partner
among the baseline's components, are absent or empty without them.
"""

from typing import Any

from pcareport.results.declarations import Chance, Discloses, TableView, ValueView, table, value


class ChangeTables(TableView):
    #: How each component and variable has changed.
    drift = table(Discloses.CHANGES, Chance.STARTS)
    """By component: `congruence`; `shift` of the new rows on the partner, in the baseline's standard
    deviations; `baseline`, the partner's name; `reversed`, whether the signs differ (which only `diff` can
    find); `proportion_then`, `proportion`."""
    variable_drift = table(Discloses.CHANGES, Chance.DRAWS, columns={"blame": Discloses.NEW_FLAGGED})
    """By common variable. Over all rows: `loading_change` (the largest), `mean_change` (in the baseline's
    standard deviations), `missing_then`, `missing`. Of the structure test: `change`, `change_p`, `moved`. Of
    the new rows: `missing_new`; `shift`, `shift_p`, `margin`, `shifted`; under dependence the same for the
    residual, as `alone`, `alone_margin`, `apart`; `t2_share` and `q_share`, of all rows' distances; and
    `blame`, the mean share in those of flagged rows."""

    matched_loadings = table(Discloses.CHANGES, Chance.STARTS)
    """The baseline's loadings, matched to these components. By common variable: the partners' loadings on the
    correlation scale, under this run's names."""

    #: The new rows' shift, and each variable's part in it.
    component_shift = table(Discloses.CHANGES)
    """By component of the baseline: `shift`, `p`, the `margin` from which it counts, `shifted`."""
    shift_contributions = table(Discloses.CHANGES)
    """By variable of the baseline: its part of each component's shift."""

    prediction = table(Discloses.CHANGES)
    """How well the baseline predicts the new rows. By model (`full`, `components`, `pls`): `rows`,
    `rmse_then` (cross-validated), `rmse`, `bias` (observed minus predicted), `r2`, `auc`, `p` of the RMSE,
    `worse`, `biased`."""

    #: The new rows' scores, the flagged rows, and those without scores.
    new_scores = table(Discloses.ROWS)
    """By new row: its scores on the baseline's components, `t2`, `q`, `flagged`."""
    new_unusual_rows = table(Discloses.ROWS, columns={"z": Discloses.VALUES})
    """The 10,000 farthest flagged new rows: `t2`, `q`, the `variable` that contributes most, and its `z`."""
    unscored_rows = table(Discloses.ROWS)
    """The new rows that could not be `scored`, if there are any."""

    #: Edited or removed rows, and text among numbers.
    changed_rows = table(Discloses.ROWS, columns=dict.fromkeys(("was", "now"), Discloses.VALUES))
    """By row of the previous run that is no longer as it was: the `change`, `changed` or `removed`. If that
    run kept its data, also the `columns` that differ, and what the first of them `was` and is `now`."""
    unreadable_cells = table(Discloses.ROWS, columns={"text": Discloses.VALUES})
    """By cell of a new or changed row that held no number, under the row's label: its `column` and `text`."""

    #: Each batch's shifts, alerts and means.
    batches = table(Discloses.ROWS, Chance.DRAWS | Chance.STARTS)
    """By batch of the series, the baseline first: its `name`, the `rows` scored, `rows_per_unit`, `alerts`,
    the share `flagged`, and each component's shift with its margin (`RC1`, `RC1_margin`)."""
    batch_means = table(Discloses.ROWS)
    """Variables by batches of three or more rows: their means after the transform. At most 50,000 cells or
    13 batches, whichever is more."""


class ChangeValues(ValueView):
    alerts = value(list[str], Discloses.NOTHING, Chance.DRAWS)
    """The alerts raised. Under `monitor` it is always present, and empty without a baseline."""

    #: The baseline's run id and values.
    baseline = value(str, Discloses.NOTHING)
    """The baseline's run id."""
    baseline_values = value(dict[str, Any], Discloses.NOTHING)
    """Those of its values that the comparison reads, and the details of its notice `close_call`."""

    #: Whether the batch was refused, and why.
    refused = value(bool, Discloses.NOTHING)
    """Present if the batch could not be analysed. `rows` and `components` are then 0."""
    refusal = value(list[str], Discloses.VALUES)
    """Why not, in English."""

    batch = value(bool, Discloses.NOTHING)
    """Whether the run added a batch."""
    new_rows_worth = value(float, Discloses.NOTHING, Chance.STARTS)
    """How many independent rows the new ones are worth. It holds for a mean, if they have memory or units."""
    batch_sd = value(float, Discloses.NOTHING)
    """The usual variation between batches. It is in a typical variable's standard deviations, if any was
    found."""

    #: The limits for dependent rows.
    t2_widened_limit = value(float, Discloses.NOTHING, Chance.STARTS)
    """The limit of T² that was used, if the baseline's rows have memory or units."""
    q_widened_limit = value(float, Discloses.NOTHING, Chance.DRAWS)
    """The same for Q."""

    #: How many rows are new, scored, flagged and far out.
    new_rows_read = value(int, Discloses.NOTHING)
    """New rows."""
    new_rows = value(int, Discloses.NOTHING)
    """Those of them that could be scored."""
    new_flagged_rows = value(int, Discloses.NOTHING)
    """New rows beyond a limit."""
    new_far_rows = value(int, Discloses.NOTHING)
    """New rows far out."""

    #: The overall shift, its test, and the test of outliers.
    shift_distance = value(float, Discloses.CHANGES)
    """The Mahalanobis distance of their mean within the baseline's components."""
    shift_p = value(float, Discloses.CHANGES)
    """The p value of its test."""
    new_flagged_p = value(float, Discloses.NOTHING)
    """Fisher's test of their share."""

    structure_rows = value(str, Discloses.NOTHING, Chance.DRAWS)
    """The rows in which the structure changed. `new` if the structure test found a change in the new rows
    alone, else `all`."""
