data:
  steps:
    ordered: The data was prepared in {count:words} steps, in the following order.
    in_folds: Whatever the preparation takes from the sample was determined afresh in each fold of the cross-validation.
  transform:
    add: The constant {setting:exact} was added to every value.
    log: Values were replaced by their natural logarithms.
    log2: Values were replaced by their logarithms to base~2.
    log10: Values were replaced by their logarithms to base~10.
    presence: Values were reduced to presence (1) and absence (0).
    total: Each <row:gen> values were scaled to a sum of {setting:exact}.
    median_ratio: Each <row:gen> values were divided by a size factor, the median of their ratios to the geometric means of the <variables> that have no zero (Anders & Huber, 2010).
    pqn: Each <row:gen> values were divided by the median of their ratios to the <variables:gen> medians (probabilistic quotient normalization; Dieterle et al., 2006).
    wisconsin: Values were divided by each <variable:gen> maximum, and then by each <row:gen> total (Wisconsin double standardization; Bray & Curtis, 1957).
    snv: Each <row:gen> values were centred and divided by their standard deviation (standard normal variate; Barnes et al., 1989).
    msc: Each <row:gen> values were regressed on the mean profile, and the intercept and slope were removed (multiplicative scatter correction; Geladi et al., 1985).
    savgol: Each <row:gen> values were smoothed by polynomials of order~{order} in a window of {window} <variables> (Savitzky & Golay, 1964), which leaves out {end:words} {end:/<variable>/<variables>} at either end.
    savgol_derivative: Each <row:gen> values were replaced by their derivative of order~{derivative}, from polynomials of order~{order} in a window of {window} <variables> (Savitzky & Golay, 1964), which leaves out {end:words} {end:/<variable>/<variables>} at either end.
    min_present: <Variables> were kept if they differ from zero <row:in> no fewer than {setting:words} {setting:/<row>/<rows>}.
    min_present_share: <Variables> were kept if they differ from zero <row:in> no fewer than {percent:exact}% of the <rows>.
    max_missing: <Variables> were kept if at most {percent:exact}% of their values are missing.
    max_missing_none: <Variables> were kept if none of their values is missing.
    most_variable: <Variables> were ranked by their variance at this point, and at most {setting} were kept.
    left: This left {left} of {before}.
    all_left: This left all of them.
notice:
  variables_dropped:
    min_present: "{dropped} of {before} <variables> {dropped:/was/were} left out, because {dropped:/it differs/they differ} from zero <row:in> too few <rows>."
    max_missing: "{dropped} of {before} <variables> {dropped:/was/were} left out, because too many of {dropped:/its/their} values are missing."
    most_variable: "{dropped} of {before} <variables> {dropped:/was/were} left out, because the others have larger variances."
    savgol: "{dropped} of {before} <variables> were left out, because the Savitzky–Golay window does not fit at the two ends."
  selection_changed: >-
    The filters keep other <variables> than in the earlier run: {came} {came:/has/have} come and {went} {went:/has/have}
    gone. Loadings and correlations can be compared only for <variables> that both runs analyse, which number {shared}.
  zeros_estimated: >-
    {rows} {rows:/<row> has/<rows> have} zeros that a logarithm cannot take, in <variables> that had none in the run.
    These values were estimated from the <row:gen> other values.
  linear_dependence:
    transform: >-
      The transform puts every <row> on the same scale, which ties the values together, so the data has only
      {rank:words} {rank:/dimension/dimensions}.
  diagnostics_skipped:
    neighbours: Bartlett’s test and the check of normality are left out, because the Savitzky–Golay filter makes even independent neighbours correlated.
corrected:
  sizes: parallel analysis after hellinger, chord or clr, whose noise now keeps each row’s size
