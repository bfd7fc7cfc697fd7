notice:
  rows_dropped:
    missing: >-
      {rows} of the {rows_read} <rows> {rows:/was/were} left out because of missing values in {columns:names}.
    zero: >-
      {rows} of the {rows_read} <rows> {rows:/has/have} only zeros and {rows:/was/were} left out, since such <row:a|an>
      <row> has no composition to compare.
    weight: >-
      {rows} of the {rows_read} <rows> {rows:/was/were} left out because the weight is missing or zero.
  values_imputed:
    mean: >-
      {cells:words} missing {cells:/value/values} ({share:percent1} of all values, <row:in> {rows} {rows:/<row>/<rows>})
      {cells:/was/were} replaced by the <variable:gen> mean. This tends to weaken the correlations.
    iterative: >-
      {cells:words} missing {cells:/value/values} ({share:percent1} of all values, <row:in> {rows} {rows:/<row>/<rows>})
      {cells:/was/were} estimated by regularized iterative PCA with {dimensions:words}
      {dimensions:/component/components}. Tests treat estimated values as if they had been observed.
    unstructured: >-
      {cells:words} missing {cells:/value/values} ({share:percent1} of all values, <row:in> {rows} {rows:/<row>/<rows>})
      {cells:/was/were} replaced by the <variable:gen> mean, because parallel analysis found no component from which to
      estimate {cells:/it/them}.
    pairwise: >-
      {cells:words} {cells:/value is/values are} missing ({share:percent1} of all values, <row:in> {rows}
      {rows:/<row>/<rows>}). Each correlation uses the <rows> that have both values; for scores and regressions, the
      <variable:gen> mean fills each gap.
  constant_variable:
    rows_used: >-
      {columns:/The <variable>/The <variables>} {columns:names} {columns:/was/were} left out, because {columns:/it
      does/they do} not vary in the data as analysed.
    pixels: >-
      {count:words} pixel {count:/column does/columns do} not vary. {count:/It takes/They take} no part in the
      components and {count:/is/are} rebuilt exactly.
  correlation_undefined: >-
    {pairs:words} {pairs:/correlation is/correlations are} undefined and {pairs:/was/were} taken as zero, because one of
    the two <variables> does not vary among the <rows> that have both. This {pairs:/concerns/includes} {columns:names}.
  polychoric_at_bound: >-
    {pairs:words} polychoric {pairs:/correlation/correlations} among {columns:names} {pairs:/is/are} +1 or −1,
    because the cross-table has empty cells. Such an estimate is unreliable; merging rare categories helps.
  not_positive_definite: >-
    The correlation matrix is not positive semi-definite (smallest eigenvalue {eigenvalue:general}), so no complete
    data could have produced it. It was smoothed by setting its negative eigenvalues to zero; the largest change,
    {change:general}, was to the correlation of {columns:names}.
  linear_dependence:
    exact: >-
      The <variables> {columns:names} are linearly dependent: at least one can be computed exactly from the others. The
      data therefore has only {rank:words} {rank:/dimension/dimensions}, and what these <variables> share counts more
      than once.
    clr: >-
      After the centred log-ratio transform the <variables> sum to zero <row:in> every <row>, so the data has
      {rank:words} {rank:/dimension/dimensions}, one fewer than it has <variables>.
    repeated_rows: >-
      The data has only {rank:words} {rank:/dimension/dimensions}, fewer than its size allows, because the values of
      some <rows> repeat those of others or can be computed from them.
  rule_not_applicable:
    scale: >-
      {rule:term.notice.rule_not_applicable.name} was left out, because it is defined for z-scores only.
    rows: >-
      {rule:term.notice.rule_not_applicable.name} was left out, because it needs more <rows> than <variables>.
    name:
      map: Velicer’s MAP test
      ekc: The empirical Kaiser criterion
  parallel_sampled: >-
    Parallel analysis permuted a random sample of {rows} <rows>, and may therefore miss a very weak component.
  parallel_overruled: >-
    Against simulated normal data, parallel analysis would keep {components:words} {components:/component/components}.
    But the data’s own values, shuffled at random, give as strong a first component too often, so they decide. This is
    typical of skewed or rare values.
  close_call: >-
    The number of components is a close call: a stricter parallel analysis (99th percentile) leads to
    {fewest}, a more lenient one (90th percentile) to {most}.
  no_structure:
    parallel: >-
      The first component explains no more variance than it could in random data, so none is kept or interpreted.
    rule: The first component does not meet the chosen criterion, so none is kept or interpreted.
    asked: As requested, no component is kept or interpreted.
  rotation_skipped: >-
    The {method} rotation needs at least {fewest:words} components,
    so the {components:/single component is/components are} shown unrotated.
  dominant_variable: >-
    The <variable> {column:name} alone has {share:percent1} of the total variance, and so dominates the first component.
    If the <variables> have different units, they should be standardized (standardization: zscore).
  inseparable_components:
    within: >-
      {components:list} cannot be told apart reliably: in a repeat of the study, {components:2/they/neighbours among them} could mix or swap.
      They are better read together than one by one.
    boundary: >-
      {components:list}, the last component kept and the first one left out, cannot be told apart reliably:
      in a repeat of the study, they could mix or swap.
  bootstrap_skipped: >-
    No intervals are given for the loadings, because the solution could not be refitted in {resamples} resamples.
  regression_rows_dropped: >-
    {rows:words} {rows:/<row> has/<rows> have} no value for {columns:/the column/at least one of} {columns:names}.
    {rows:/This <row> counts/They count} in the PCA, but not in the regressions.
  regression_skipped:
    no_components: No regression of {outcome:name} was fitted, since no component is kept.
    rows: No regression of {outcome:name} was fitted, because too few <rows> are available for the number of terms.
    constant: No regression of {outcome:name} was fitted, because it does not vary among the <rows> used.
  full_model_not_estimable:
    rows: >-
      The regression on all <variables> cannot be estimated: {rows} <rows> are too few for {terms} predictors.
    size: >-
      A logistic regression on all {terms} predictors is too large to be fitted.
  terms_aliased:
    full: >-
      In the regression on all <variables>, {terms:names} {terms:/adds/add} nothing that the preceding terms do not
      already determine, and {terms:/was/were} left out.
    components: >-
      In the regression on the components, {terms:names} {terms:/adds/add} nothing that the preceding terms do not
      already determine, and {terms:/was/were} left out.
  perfect_fit:
    full: >-
      The regression on all <variables> reproduces {outcome:name} exactly, so it has no standard errors or tests. The
      outcome may have been computed from these <variables>.
    components: >-
      The regression on the components reproduces {outcome:name} exactly, so it has no standard errors or tests.
  separation:
    full: >-
      In the regression on all <variables>, the predictors separate the two values of {outcome:name} for some or all
      <rows>. Its coefficients have no finite estimates and are not shown.
    components: >-
      In the regression on the components, the predictors separate the two values of {outcome:name} for some or all
      <rows>. Its coefficients have no finite estimates and are not shown.
  full_model_not_validated: >-
    The regression on all <variables> could not be cross-validated, because too few <rows> remain once a fold is left
    out.
  cross_validation_sampled: Cross-validation used a random sample of {rows} <rows>.
  mostly_missing:
    variables: >-
      {columns:names} {columns:/is/are} missing <row:in> over half of the <rows> used ({columns://up to
      }{share:percent}), so {columns:/its/their} loadings rest on few measured values.
    rows: >-
      {rows:words} {rows:/<row> lacks/<rows> lack} over half of the values. The resulting scores rest mainly on
      filled-in values, and so lie too close to the average.
