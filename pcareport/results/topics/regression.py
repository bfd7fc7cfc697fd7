"""Regression.

Absent when no component is kept, or after the notice `regression_skipped`. Terms are `intercept`, the
variables or components, then the covariates; a categorical covariate has a term `column: level` for each
level but the first.
"""

from pcareport.results.declarations import Chance, Discloses, TableView, ValueView, table, value


class RegressionTables(TableView):
    #: Each model's coefficients.
    regression_full = table(Discloses.LEVELS, baseline=True)
    """By term that is not aliased, in the model on all variables: `estimate`, `se`, `statistic` (t, or Wald's
    z), `p`, `low`, `high`; only `estimate` after `perfect_fit`. If logistic, also `odds_ratio`, `odds_low`,
    `odds_high`. Unless the model is not estimable or separated."""
    regression_components = table(Discloses.LEVELS, Chance.STARTS, baseline=True)
    """The same for the model on the components."""
    pls_coefficients = table(Discloses.LEVELS, Chance.DRAWS, baseline=True)
    """By term: the `estimate` of the PLS model in the variables' units after the transform or ranking, and
    `odds_ratio` if logistic. Under separation, the softened estimates alone."""

    regression_comparison = table(Discloses.NOTHING, Chance.DRAWS, baseline=True)
    """Each model's fit and cross-validated error (`cv_rmse`, `cv_r2`). By model: `full` (if estimable),
    `components`, and `pls` (on request, without tests or criteria). Linear: `r2`, `adjusted_r2`, `sigma`,
    `f`, `df1`, `df2`, `p`, `aic`, `bic`, `cv_rmse`, `cv_r2`. Logistic: `r2` (McFadden), `chi2`, `df1`, `p`,
    `aic`, `bic`, `auc`, `log_loss`, `cv_auc`, `cv_log_loss`, and `cv_rmse`, `cv_r2` of the probabilities.
    With units, both have `f` and `df2`, and no `adjusted_r2`, `chi2`, `aic` or `bic`."""
    regression_curve = table(Discloses.NOTHING, Chance.DRAWS)
    """That error for each number of components. By number of unrotated components, `1` … `min(rank, max(20,
    k))`, or up to 30 under `components: cv`: `cv_rmse`, and `cv_log_loss` if logistic. With PLS also
    `pls_cv_rmse` and `pls_cv_log_loss`."""
    held_out_predictions = table(Discloses.ROWS | Discloses.VALUES, Chance.SAMPLE | Chance.DRAWS)
    """Each row's prediction from the other folds. By row, of at most 5,000: the `outcome`, and under each
    validated model's name its prediction from the other folds. If logistic, 0 or 1 and probabilities."""

    #: What `apply` needs for separated outcomes, intervals and `outside_range`.
    regression_softened = table(Discloses.LEVELS, Chance.STARTS, baseline=True)
    """In place of `regression_components` under separation: the softened `estimate`s, for `apply`."""
    regression_covariance = table(Discloses.LEVELS, Chance.STARTS)
    """By term of `regression_components`: its `mean`, and its covariances `1`, `2`, … with each term, where
    `intercept` stands for the prediction at those means. Unless that table lacks `se`."""
    regression_ranges = table(Discloses.NOTHING)
    """By numeric outcome and covariate: `low` and `high`, its range in the regression's rows, widened to
    round numbers."""

    regression_implied = table(Discloses.NOTHING)
    """The component model as coefficients of the variables. By variable: the `estimate` of the component
    model in the full model's units. Not under Spearman or separation."""
    vif = table(Discloses.NOTHING)
    """The variance inflation factors. By variable that is not aliased: its `vif` in the full model, and its
    `sd` in that model's rows and units. If that is estimable."""


class RegressionValues(ValueView):
    #: The outcome, its modelled value, and each value's count.
    outcome = value(str, Discloses.NOTHING)
    """The outcome's column."""
    outcome_event = value(str, Discloses.NOTHING, baseline=True)
    """For a logistic model, the value whose probability is modelled."""
    outcome_counts = value(list[tuple[str, int]], Discloses.NOTHING, baseline=True)
    """For a logistic model, each of the two values with its number of rows, the event last."""

    #: The covariates' categories, and the smallest one's size.
    covariate_levels = value(dict[str, list[str]], Discloses.NOTHING, baseline=True)
    """For each categorical covariate its levels, the reference first."""
    smallest_category = value(int, Discloses.NOTHING, baseline=True)
    """The fewest rows, or units, in one of those levels."""

    #: The number of units, PLS components, rows and folds.
    regression_units = value(int, Discloses.NOTHING)
    """The units among the regression's rows, if any has several."""
    pls_components = value(int, Discloses.NOTHING, Chance.DRAWS)
    """The number of components of the PLS model."""
    regression_rows = value(int, Discloses.NOTHING, baseline=True)
    """Rows in every model."""
    folds = value(int, Discloses.NOTHING)
    """Cross-validation folds, as many as rows or units for leave-one-out."""

    #: The test of all variables against the components.
    nested_f = value(float, Discloses.NOTHING)
    """F of the component model against the full model, if linear. This test is absent if they are the same
    model, or are not nested."""
    nested_chi2 = value(float, Discloses.NOTHING)
    """Its likelihood ratio, if logistic."""
    nested_df1 = value(int, Discloses.NOTHING)
    """The terms that the full model adds."""
    nested_df2 = value(float, Discloses.NOTHING)
    """The full model's residual degrees of freedom, if linear."""
    nested_p = value(float, Discloses.NOTHING)
    """The test's p value."""

    #: The fit of the covariates alone.
    covariates_r2 = value(float, Discloses.NOTHING)
    """R² (McFadden's, if logistic) of a model on the covariates alone. With covariates, as are all values
    down to `r2_change_p`."""
    covariates_auc = value(float, Discloses.NOTHING)
    """Its AUC, if logistic."""
    covariates_cv_r2 = value(float, Discloses.NOTHING, Chance.DRAWS)
    """Its cross-validated R²."""
    covariates_cv_auc = value(float, Discloses.NOTHING, Chance.DRAWS)
    """Its cross-validated AUC, if logistic."""

    #: What the components add to it.
    r2_change = value(float, Discloses.NOTHING)
    """What the components add to that R²."""
    r2_change_f = value(float, Discloses.NOTHING)
    """F of that gain, if linear."""
    r2_change_chi2 = value(float, Discloses.NOTHING)
    """Its likelihood ratio, if logistic."""
    r2_change_df1 = value(int, Discloses.NOTHING)
    """The terms that the components add."""
    r2_change_df2 = value(float, Discloses.NOTHING)
    """The component model's residual degrees of freedom, if linear."""
    r2_change_p = value(float, Discloses.NOTHING)
    """The p value of the gain."""

    #: The components' loss minus that of all variables, or of PLS.
    cv_loss_difference = value(float, Discloses.NOTHING, Chance.DRAWS)
    """The mean held-out loss of the component model minus that of the full model, paired by row: squared
    error, or log loss. Negative favours the components."""
    cv_loss_difference_se = value(float, Discloses.NOTHING, Chance.DRAWS)
    """Its standard error."""
    pls_loss_difference = value(float, Discloses.NOTHING, Chance.DRAWS)
    """The same for the component model minus PLS."""
    pls_loss_difference_se = value(float, Discloses.NOTHING, Chance.DRAWS)
    """Its standard error."""

    #: The models that predict worse, and the winner.
    regression_behind = value(list[str], Discloses.NOTHING, Chance.DRAWS)
    """With PLS: the models that predict worse than the best one, beyond noise. Unless `neither`."""
    regression_verdict = value(str, Discloses.NOTHING, Chance.DRAWS)
    """`full`, `components` or `pls`: that model predicts better than the others beyond noise, or is the only
    one that can be cross-validated. `tie`: none does. `neither`: no model predicts better than the mean."""
