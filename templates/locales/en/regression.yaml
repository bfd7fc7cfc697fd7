regression:
  linear:
    both: The outcome {outcome:name} was regressed once on all <variables> and once on the component scores, by least squares on the same {regression_rows} <rows>.
    components: The outcome {outcome:name} was regressed on the component scores, by least squares on {regression_rows} <rows>.
  logistic:
    both: The probability that {outcome:name} is “{event}” was modelled by logistic regression, once on all <variables> and once on the component scores, using the same {regression_rows} <rows>.
    components: The probability that {outcome:name} is “{event}” was modelled by logistic regression on the component scores, using {regression_rows} <rows>.
  sizes: Of these, {events} ({share:percent1}) {events:/has/have} the value “{event}” and {others} the value “{other}”.
  covariates: Every measure of fit includes the {names:/covariate/covariates} {names:names}.
  table: "[@regression] gives the fit."
  coefficients: Coefficients
  about:
    full: The coefficients in [@regression_full] are per unit of the analysed values.
    components: The {kept_count:/coefficient of the component/coefficients of the components}, in [@regression_components], {kept_count:/is/are} per standard deviation of the scores.
  collinear: "{high:words} {high:/<variable> has/<variables> have} a variance inflation factor of {limit} or more, at most {vif:number} for {name:name}, so single coefficients of the full model are unstable."
  not_collinear: The largest variance inflation factor is {vif:number}, for {name:name}, which is below the usual limit of {limit}.
  prediction: Prediction for new <rows>
  folds: Prediction was assessed by {folds}-fold cross-validation, with the scaling and the {kept_count:/component/components} refitted in every fold.
  loo: Prediction was assessed by leave-one-out cross-validation, with the scaling and the {kept_count:/component/components} refitted each time.
  curve: "[@validation] shows the error for other numbers of components."
  best: It takes {count:words} to come close to the lowest error.
  more_help: With {count:words} components instead of the {kept:words} kept, the {loss:term.loss} falls from {kept_error:general} to {error:general}.
  fitted: "[@fitted] compares the component model’s fitted values with the observed ones."
  log_odds: the log odds of “{event}”
  intercept: Intercept
  model:
    full: All <variables>
    components: Components
verdict:
  brief:
    r2:
      both: For the <rows> that it was fitted to, a regression on all <variables>{also} explains {full:percent1} of the variance of {outcome:name}, and one on the {count:/component/components}{also} {components:percent1}.
      components: For the <rows> that it was fitted to, a regression on the {count:/component/components}{also} explains {components:percent1} of the variance of {outcome:name}.
    auc:
      both: For the <rows> that it was fitted to, a logistic regression of {outcome:name} (“{event}”) reaches an AUC of {full:r3} with all <variables>{also}, and of {components:r3} with the {count:/component/components}{also}.
      components: For the <rows> that it was fitted to, a logistic regression of {outcome:name} on the {count:/component/components}{also} reaches an AUC of {components:r3}.
  with_covariates: " plus the {names:/covariate/covariates}"
  added:
    r2: The {count:/component explains/components explain} a further {r2_change:percent1} of the variance of {outcome:name}, beyond the {covariates_r2:percent1} that {covariates:names} {covariates:/explains/explain} alone.
    auc: Added to {covariates:names}, the {count:/component changes/components change} the AUC for {outcome:name} (“{event}”) from {covariates_auc:r3} to {together:r3}, for the <rows> that the models were fitted to.
  gain: That is a significant gain in fit, {test}.
  no_gain: That is not a significant gain in fit, {test}.
  gain_in_doubt: The test of that gain gives {test}, but is unreliable with fewer than ten <rows> with the rarer value per predictor.
  loss_in_doubt: The comparison with the full model gives {test}, but is unreliable with fewer than ten <rows> with the rarer value per predictor.
  few_events: With fewer than ten <rows> with the rarer value per predictor, this *p* tends to be too small.
  alone:
    cv_r2: With the {covariates:/covariate/covariates} alone, *R*² for <rows> left out is {value:r3}.
    cv_auc: With the {covariates:/covariate/covariates} alone, the AUC for <rows> left out is {value:r3}.
  optimistic:
    rows: With {terms:words} {terms:/predictor/predictors} for {rows} <rows>, the {model:term.verdict.optimistic.model} fits its own data far better than it predicts new data.
    events: With {terms:words} {terms:/predictor/predictors} for {rows} {rows:/<row> that has/<rows> that have} the value “{value}”, the {model:term.verdict.optimistic.model} fits its own data far better than it predicts new data.
    model:
      full: full model
      components: component model
  subject:
    full: The model with all {variables:words} <variables>{also}
    components: The model with {count:words} {count:/component/components}{also}
  linear: "{subject} explains {r2:percent1} of the variance of {outcome:name}, *F*({df1:exact},~{df2:exact})~=~{f:number}, *p*~{p:p}."
  logistic: "{subject} reaches an AUC of {auc:r3}, χ²({df1:exact})~=~{chi2:number}, *p*~{p:p}."
  significant:
    none: None of its {model:term.verdict.significant.terms} is significant by itself.
    overlap: Yet none of the <variables> is significant by itself, since they overlap.
    both: Both {model:term.verdict.significant.terms} are significant.
    all: All {count:words} {model:term.verdict.significant.terms} are significant.
    some: Of the single predictors, {names:names} {names:/is/are} significant.
    many: Taken singly, {count:words} {model:term.verdict.significant.terms} are significant.
    terms:
      full: <variables>
      components: components
  f_test: "*F*({nested_df1:exact},~{nested_df2:exact})~=~{nested_f:number}, *p*~{nested_p:p}"
  chi2_test: χ²({nested_df1:exact})~=~{nested_chi2:number}, *p*~{nested_p:p}
  loss: This model fits significantly worse than the full one, {test}.
  no_loss: This model does not fit significantly worse than the full one, {test}.
  held_out:
    cv_r2:
      both: For <rows> left out of the fit, a regression predicts {outcome:name} with an *R*² of {full} from all <variables>{also}, and of {components} from the {count:/component/components}{also}.
      components: For <rows> left out of the fit, a regression predicts {outcome:name} with an *R*² of {components} from the {count:/component/components}{also}.
    cv_auc:
      both: For <rows> left out of the fit, a logistic regression predicts {outcome:name} with an AUC of {full} from all <variables>{also}, and of {components} from the {count:/component/components}{also}.
      components: For <rows> left out of the fit, a logistic regression predicts {outcome:name} with an AUC of {components} from the {count:/component/components}{also}.
  full: The full model predicts better, by more than noise can explain.
  components: The component model predicts better, by more than noise can explain.
  slight: The gain is slight, however.
  tie: The difference is within noise, so neither model can be said to predict better.
  vanishes: The full model’s advantage thus vanishes. The difference is within noise, so neither model can be said to predict better.
  same: With all components kept, the two models are the same.
  neither: Neither model predicts {outcome:name} clearly better than its mean does.
  useless: That is not clearly better than predicting the mean.
loss:
  cv_rmse: cross-validated RMSE
  cv_log_loss: cross-validated log loss
statistic:
  r2: "*R*²"
  mcfadden: McFadden’s *R*²
  adjusted_r2: Adjusted *R*²
  auc: AUC
  sigma: Residual standard error
  log_loss: Log loss
  f: "*F*"
  chi2: Likelihood-ratio χ²
  df1: Model degrees of freedom
  df2: Residual degrees of freedom
  p: "*p*"
  aic: AIC
  bic: BIC
  cv_r2: Cross-validated *R*²
  cv_rmse: Cross-validated RMSE
  cv_auc: Cross-validated AUC
  cv_log_loss: Cross-validated log loss
head:
  statistic: Statistic
  term: Term
  estimate: "*b*"
  se: SE
  t: "*t*"
  z: "*z*"
  vif: VIF
  odds_ratio: Odds ratio
  implied: Implied~*b*
axis:
  observed: Observed
  fitted: Fitted
  change: Change per standard deviation
  log_odds_change: Change in log odds per SD
  cv_rmse: Cross-validated RMSE
  cv_log_loss: Cross-validated log loss
caption:
  regression: Fit of the regression of {outcome:name}
  regression_full: Coefficients of the model with all <variables>
  regression_components: Coefficients of the model with the {kept_count:/component/components}
  coefficients: Change in {outcome} per standard deviation of each predictor
  fitted: Fitted and observed values of {outcome:name}
  validation: Prediction error by number of components
note:
  criteria: Lower values of AIC, BIC and the errors are better.
  log_odds: Coefficients are changes in the log odds of “{event}”.
  fitted: The values are those of the component model, fitted to all <rows>. On the dashed line they would equal the observed ones.
  reference: The reference category of {name:name} is “{level}”.
  vif: "VIF: variance inflation factor."
  implied: "Implied~*b*: what the component model amounts to for this <variable>."
  strongest_terms: The {shown} strongest of {count} terms are shown.
  coefficients: Lines are 95% confidence intervals. Filled points have *p*~<~{alpha:r}.
  validation: The models use the leading unrotated components; a rotation would not change their predictions.
