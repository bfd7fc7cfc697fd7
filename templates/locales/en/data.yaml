data:
  all_rows: The data comprises {read} <rows> and {variables} <variables>, and all <rows> were used.
  some_rows: Of {read} <rows>, {dropped} {dropped:/was/were} left out; the analysis rests on {used} <rows> and {variables} <variables>.
  weighted: <Rows> were weighted by {column:name}, which gives an effective sample size of {effective}.
  described: "[@descriptives] describes the <variables>."
  image: The data is a picture in shades of grey. Its {rows} pixel rows are the observations, and its pixel columns the variables.
  given:
    correlation: The data is a correlation matrix of {variables} <variables>, from a sample of {used}. Without the raw data, there are no scores.
    covariance: The data is a covariance matrix of {variables} <variables>, from a sample of {used}. Without the raw data, there are no scores.
  from_covariances:
    zscore: The covariances were converted to correlations, so that every <variable> counts equally.
    center: The covariances were analysed as they are, so that <variables> count in proportion to their variance.
    pareto: The covariances were Pareto-scaled, so that <variables> count in proportion to their standard deviation.
  transform:
    hellinger: Values were Hellinger-transformed, that is, replaced by the square root of their share of the <row:gen> total (Legendre & Gallagher, 2001).
    chord: Values were chord-transformed, that is, each <row:gen> values were scaled to unit length (Legendre & Gallagher, 2001).
    clr: Values were replaced by centred log-ratios (Aitchison, 1986).
    log1p: Values were transformed to ln(1~+~*x*).
    sqrt: Values were replaced by their square roots.
  matrix:
    zscore: The <variables> were standardized, so the analysis rests on their Pearson correlations and each counts equally.
    center: The <variables> were centred but not scaled, so the analysis rests on their covariances and each counts in proportion to its variance.
    pareto: The <variables> were centred and divided by the square root of their standard deviation (Pareto scaling).
    spearman: The values were ranked, so the analysis rests on Spearman correlations.
    polychoric: The <variables> were treated as ordered categories, so the analysis rests on their polychoric correlations (Olsson, 1979).
  leading_only: Only the {shown} leading <variables> are considered here.
  pairs: Of the {pairs} correlations between the <variables>, {sizeable} {sizeable:/reaches/reach} ±{limit:r} ([@correlations]).
  all_pairs: All {pairs} correlations between the <variables> reach ±{limit:r} ([@correlations]).
  no_sizeable_pair: None of the {pairs} correlations between the <variables> reaches ±{limit:r} ([@correlations]).
  strongest: The strongest is that between {one:name} and {other:name} (*r*~=~{r:r}).
  one_pair: The two <variables> correlate at *r*~=~{r:r} ([@correlations]).
  signed: Correlation
  absolute: Absolute value
head:
  missing: Missing
  mean: Mean
  sd: SD
  min: Minimum
  max: Maximum
  msa: MSA
  curved_y: <Variable>
  curved_x: As a function of
  r2_linear: "*R*², straight"
  r2_curved: "*R*², curved"
caption:
  descriptives: Descriptive statistics
  correlations: Correlations between the <variables>
  linearity: The most clearly curved relations
note:
  all_rows_read: The figures include the <rows> that were dropped.
  before_transform: Values are as read, before the transformation.
  msa: "MSA: measure of sampling adequacy."
  correlations: The absolute values show which <variables> belong together, whatever their direction.
  linearity: "*p* is adjusted for the number of pairs checked."
