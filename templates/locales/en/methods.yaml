methods:
  rows: A principal component analysis (Jolliffe, 2002) of {variables} <variables> and {rows} <rows> was carried out with pcareport {version}.
  matrix: A principal component analysis (Jolliffe, 2002) of a given matrix of {variables} <variables> (*N*~=~{rows}) was carried out with pcareport {version}.
  missing:
    listwise: Missing values were handled by listwise deletion.
    pairwise: Missing values were handled by pairwise deletion, and replaced by the <variables:gen> means for the scores.
    mean: Missing values were replaced by the <variables:gen> means.
    iterative: Missing values were imputed by regularized iterative principal component analysis.
  left_out:
    listwise: Listwise deletion removed {count:words} {count:/<row>/<rows>} with missing values.
    missing: Because of missing values, {count:words} {count:/<row> was/<rows> were} left out.
    zero: Since {count:/it had/they had} only zeros, {count:words} {count:/<row> was/<rows> were} left out.
    weight: For lack of a weight above zero, {count:words} {count:/<row> was/<rows> were} left out.
  dropped: In all, {count} of {read} <rows> {count:/was/were} left out.
  divisor_n: Variances were computed with the divisor *n*.
  adequacy: The Kaiser–Meyer–Olkin measure (Kaiser, 1974) was {kmo:r}, and the test of sphericity (Bartlett, 1951) gave χ²({bartlett_df:exact})~=~{bartlett_chi2:number}, *p*~{bartlett_p:p}.
  parallel:
    simulated: "{rules:/This/Parallel analysis} compared the eigenvalues with the {threshold} of those of {parallel_iterations} simulated data sets."
    permuted: "{rules:/This/Parallel analysis} compared the eigenvalues with the {threshold} of those of {parallel_iterations} column-wise permutations of the raw data, each prepared like the data itself."
  settled: No more were drawn, since they would hardly have changed the result.
  kept: "{count:words} {count:/component was/components were} kept, explaining {share:percent1} of the total variance."
  none_kept: No component was kept.
  salient: Loadings of at least {salient:r} in absolute value, on the correlation scale, were considered salient.
  bootstrap: The 95% intervals come from {bootstrap_samples} bootstrap resamples, each analysed afresh and matched to the solution by order and sign.
  unusual: <Rows> were screened by Hotelling’s *T*² and the squared residual *Q* (Jackson & Mudholkar, 1979), with limits adjusted for the number of <rows> and for heavy tails; none was removed on that account.
  groups: The groups defined by {column:name} were compared on {kept_count:/the/each} component’s scores by one-way analysis of variance.
  groups_adjusted: Where the text quotes their *p* values, these have Bonferroni’s correction for the number of tests.
  supplementary: Supplementary variables were regressed on the scores, and tested by *F* tests.
  permuted_supplementary: Supplementary variables were regressed on the scores, and tested with {count} permutations.
  references: References
  record: Record of this run
  source: Source
  source_hash: Its SHA-256
  data_hash: Hash of the data used
  seed: Seed
  software: Software
