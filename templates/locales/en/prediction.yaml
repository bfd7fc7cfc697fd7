regression:
  pls: The outcome was also modelled by partial least squares (PLS) with {count:words} latent {count:/variable/variables}.
  pls_logistic: The outcome was also modelled by logistic regression on {count:words} latent {count:/variable/variables} of partial least squares (PLS).
  pls_covariates: What the {names:/covariate explains/covariates explain} was removed before {count:/that was/these were} formed.
  units: As the <rows> belong to {regression_units} units, standard errors come from a jackknife that leaves out one unit at a time, and tests are Wald tests with degrees of freedom from the number of units.
  folds_units: Prediction was assessed by {folds}-fold cross-validation over whole units, with the scaling and the {kept_count:/component/components} refitted in every fold.
  loo_units: Prediction was assessed by leaving out one unit at a time, with the scaling and the {kept_count:/component/components} refitted each time.
  same_folds: PLS was refitted on the same folds.
  count_of:
    components: the components
    pls: the latent variables of PLS
  chosen: For {counts:list}, the number is the smallest within one standard error of the lowest error. The reported errors allow for this choice, since it was repeated without the <rows> held out (nested cross-validation).
  tests_after_choice: The tests take the number of components as given, although it was chosen to predict the outcome.
  untested: There are too few units to test the {model:term.verdict.optimistic.model} as a whole.
  best_beside_pls: The component model needs {count:words} to come close to its lowest error.
  predicted: "[@fitted] compares the predictions for <rows> left out with the measured values."
  held_out: "The cross-validated figures in [@regression] are for <rows> that were left out of the fit."
  predicted_caption: Predicted and measured values of {outcome:name}
  about:
    curves: "[@coefficient_curves] shows the weight of each <variable> in the prediction."
    pls: "[@pls_coefficients] gives the coefficients of PLS."
  model:
    pls: PLS
verdict:
  pls:
    cv_r2: PLS with {count:words} latent {count:/variable/variables}{also} reaches an *R*² of {value}.
    cv_auc: PLS with {count:words} latent {count:/variable/variables}{also} reaches an AUC of {value}.
  rmse:
    components: The cross-validated RMSE of the component model is {components:general}.
    pls: The cross-validated RMSE is {components:general} for the component model and {pls:general} for PLS.
  ahead:
    cv_rmse: "{best:term.verdict.as_subject} predicts better than {behind:list}, by more than noise can explain."
    cv_log_loss: "{best:term.verdict.as_subject} has a lower log loss than {behind:list}, by more than noise can explain."
  as_subject:
    full: The full model
    components: The component model
    pls: PLS
  as_object:
    full: the full model
    components: the component model
    pls: PLS
  no_lead: Its lead over the remaining model may be noise.
  weak:
    cv_r2: "{count:/The model does not predict/No model predicts} {outcome:name} much better than its mean does, so predictions for single <rows> are of little use."
    cv_auc: "{count:/The model does not predict/No model predicts} {outcome:name} much better than chance, so predictions for single <rows> are of little use."
  no_best: No single model can be said to predict best.
  none: No model predicts {outcome:name} clearly better than its mean does.
  logistic_units: "{subject} reaches an AUC of {auc:r3}, *F*({df1:exact},~{df2:exact})~=~{f:number}, *p*~{p:p}."
retention:
  basis:
    cv_briefly: The number of components was chosen by cross-validation.
    cv: The number of components is the smallest whose cross-validated error in predicting the outcome is within one standard error of the lowest.
spectra:
  plain: "[@spectra] shows the spectra."
  both: "[@spectra] shows the spectra before and after the transform."
  read: As read
  transformed: Transformed
head:
  per_sd: "*b* per SD"
axis:
  measured: Measured
  predicted: Predicted
caption:
  spectra: The spectra
  coefficient_curves: Regression coefficients for {outcome:name}
  pls_coefficients: Coefficients of the PLS model
note:
  all_spectra: Each line is one spectrum.
  some_spectra: The lines are {shown} of the {count} spectra, evenly spaced in the data’s order.
  mean_spectra: Lines are means, and bands reach one standard deviation to either side. This copy of the run holds no single spectra.
  per_unit: Coefficients are per unit of the values, after any transform.
  per_rank: Coefficients are per rank of the values.
  pls_untested: PLS has no tests, since its latent variables are made to fit the outcome.
  strongest_variables: Shown are the {shown} of {count} <variables> with the largest coefficients per SD.
  predicted: Each <row:gen> prediction comes from models that were fitted without that <row>. On the dashed line, predictions would equal the measured values.
  validation_pls: For PLS, the horizontal axis counts latent variables, and the diamond marks the number used.
  before_choice: Each point is for a fixed number, and so can differ from the error that allows for choosing it.
  lower_errors: Lower values of the errors are better.
  one_unit: A term without a standard error rests on a single unit.
notice:
  regression_skipped:
    units: No regression of {outcome:name} was fitted, because the <rows> belong to fewer than four units.
  separation:
    pls: >-
      In the regression on the PLS scores, the predictors separate the two values of {outcome:name} for some or all
      <rows>. Its coefficients are finite only because each <row> counted slightly for the other value too.
  not_predicted:
    skipped: "{outcome:name} is not predicted, because the run fitted no regression."
    covariates: "{outcome:name} is not predicted, because the file lacks the {columns:/covariate/covariates} {columns:names}."
    separation: >-
      The component model does not predict {outcome:name}: it separates the two values in the run’s data, and so has no
      finite coefficients. Run it again with this release, which stores finite ones for predicting.
    withheld: >-
      {outcome:name} is not predicted, because this archive withholds the coefficients, which would disclose a small
      category of a covariate. Use the run, or its whole archive.
  no_prediction_intervals:
    release: The predictions have no intervals, because the release that made this run did not store what they need. Run it again.
    separation: The probabilities are rough and have no intervals, because the model separates the two values in the run’s data.
    perfect_fit: The predictions have no intervals, because the model fits the run’s <rows> without any error.
  rows_not_predicted:
    missing: "{rows} {rows:/<row> has/<rows> have} no prediction, because {column:name} is missing or unreadable."
    level: "{rows} {rows:/<row> has/<rows> have} no prediction, because the run did not have {levels:labels} in {column:name}."
  outside_range: "{rows} {rows:/<row> lies/<rows> lie} outside the model’s range, so {rows:/the prediction is an extrapolation/their predictions are extrapolations}."
  predicted_event: The predictions are probabilities that {outcome:name} is “{event}”.
  outcome_unknown: <Row:in> {rows} {rows:/<row>/<rows>}, {outcome:name} has neither of the run’s two values, and is left out of the prediction error.
  prediction_error:
    linear: "{model:term.verdict.as_subject} predicts {outcome:name} for {rows} {rows:/<row>/<rows>} with an RMSEP of {rmsep:general}, a bias (measured minus predicted) of {bias:general} and an *R*² of {r2:r3}."
    linear_alike: "{model:term.verdict.as_subject} predicts {outcome:name} for {rows} {rows:/<row>/<rows>} with an RMSEP of {rmsep:general} and a bias (measured minus predicted) of {bias:general}."
    logistic: "{model:term.verdict.as_subject} classifies {accuracy:percent1} of {rows} {rows:/<row>/<rows>} correctly at a threshold of 50% (sensitivity {sensitivity:percent1}, specificity {specificity:percent1}). Its AUC is {auc:r3}, and its Brier score {brier:r3}."
    logistic_alike: "{model:term.verdict.as_subject} classifies {accuracy:percent1} of {rows} {rows:/<row>/<rows>} correctly at a threshold of 50%. Its Brier score is {brier:r3}."
