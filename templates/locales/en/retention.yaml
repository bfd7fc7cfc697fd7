retention:
  scree: An eigenvalue is the variance that a component explains ([@scree], [@eigenvalues]).
  simulated: Parallel analysis compares each with the {threshold} of its counterparts in {draws} simulated data sets of uncorrelated <variables>.
  permuted: Parallel analysis compares each with the {threshold} of its counterparts in {draws} copies of the data, in which every column was shuffled on its own.
  mean: mean
  quantile: "{percent:exact}% quantile"
  some_beat: The first {count:words} are larger than chance; the next, {observed}, does not exceed its chance value of {chance}.
  one_beats: The first is larger than chance; the second, {observed}, does not exceed its chance value of {chance}.
  later_beat: The count stops there, although some later eigenvalues exceed their chance values.
  none_beats: The first, {observed}, does not exceed its chance value of {chance}.
  all_beat: Every eigenvalue is larger than chance.
  one_rule: "[@rules] gives the rule’s result."
  agree: All rules in [@rules] agree.
  agree_on_other: "All rules in [@rules] suggest {count:words} {count:/component/components}."
  differ: The rules in [@rules] suggest {fewest} or {most} components.
  disagree: The rules in [@rules] suggest from {fewest} to {most} components.
  kept: "{count:words} {count:/component is/components are} kept."
  none_kept: No component is kept.
  why:
    parallel: By parallel analysis, {count:/it explains/each explains} more variance than random data would give, and the next does not.
  basis:
    parallel: The number of components follows parallel analysis (Horn, 1965).
    kaiser: The number of components follows the Kaiser criterion (Kaiser, 1960).
    elbow: The number of components follows the elbow of the scree plot (Cattell, 1966).
    variance: The number of components is the smallest that explains {share:percent} of the variance.
    broken_stick: The number of components follows the broken-stick rule.
    map: The number of components follows the minimum average partial test (Velicer, 1976).
    ekc: The number of components follows the empirical Kaiser criterion (Braeken & van Assen, 2017).
    majority: The number of components is the median of what the rules suggest.
    largest: The number of components is the highest suggested by {rules:list}.
    fixed: The number of components was set by the analyst.
  by:
    parallel: parallel analysis (Horn, 1965)
    kaiser: the Kaiser criterion (Kaiser, 1960)
    elbow: the elbow of the scree plot (Cattell, 1966)
    variance: a share of {share:percent} of the variance
    broken_stick: the broken-stick rule
    map: the minimum average partial test (Velicer, 1976)
    ekc: the empirical Kaiser criterion (Braeken & van Assen, 2017)
  noise: Even the first component does not explain clearly more variance than it would if the <variables> were uncorrelated. The {kept_count:/component is/components are} therefore tabulated, but not interpreted.
  by_size: Parallel analysis supports only {count:words}; beyond that, a component may owe its size to <variables> with large variances, rather than to their correlations.
  all_by_size: Parallel analysis supports none, so a component may owe its size to <variables> with large variances, rather than to their correlations.
  some_small: The broken-stick rule supports only {count:words}, so the others should be read with caution.
  small_yet_useful: A component that does not exceed chance can still help to predict.
  more_found: Parallel analysis would keep {count:words}.
  some_noise: Parallel analysis supports only {count:words}, so the others should be read with caution.
  line:
    kept: Kept
    dropped: Not kept
    simulated: Simulated data
    permuted: Permuted data
    kaiser: Kaiser criterion
rule:
  parallel: Parallel analysis
  kaiser: Kaiser criterion
  elbow: Elbow
  variance: Share of variance
  broken_stick: Broken stick
  map: Velicer’s MAP
  ekc: Empirical Kaiser criterion
criterion:
  parallel: Eigenvalues above those of random data
  kaiser: Eigenvalues above their mean
  elbow: Components before the bend of the scree plot
  variance: Fewest components that explain {share:percent}
  broken_stick: Shares above those of a randomly broken stick
  map: Smallest mean squared partial correlation
  ekc: Eigenvalues above what sampling error allows
head:
  eigenvalue: Eigenvalue
  variance: Variance
  proportion: Share
  cumulative: Cumulative
  chance: Chance
  simulated: Simulated
  permuted: Permuted
  rule: Rule
  criterion: Criterion
caption:
  scree: Scree plot
  eigenvalues: Eigenvalues
  rules: The number of components by each rule
note:
  logarithmic: The vertical axis is logarithmic.
  chance_lines: Broken lines show the {threshold} of the eigenvalues of random data.
  eigenvalue_intervals: Vertical bars are 95% bootstrap intervals.
  kept_in_bold: "{kept_count:/The kept component is/Kept components are} in bold."
  chance_columns: "Chance: the {threshold} of the eigenvalues of random data."
  deciding_rule: The {count:/rule that decides is/rules that decide are} in bold.
