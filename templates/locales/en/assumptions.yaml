assumptions:
  title: Suitability of the data
  kmo: The Kaiser–Meyer–Olkin measure of sampling adequacy is {kmo:r}, which is {grade:term.grade}.
  low_msa: The individual measure (MSA) is below {limit:r} for {names:names}.
  correlated: Bartlett’s test shows that the <variables> are correlated, χ²({bartlett_df:exact})~=~{bartlett_chi2:number}, *p*~{bartlett_p:p}.
  uncorrelated: Bartlett’s test does not show that the <variables> are correlated at all, χ²({bartlett_df:exact})~=~{bartlett_chi2:number}, *p*~{bartlett_p:p}.
  bartlett: Bartlett’s test gives χ²({bartlett_df:exact})~=~{bartlett_chi2:number}, *p*~{bartlett_p:p}.
  overturned: But correlations as strong arose too often in {bartlett_simulations} random data sets of independent <variables> (*p*~{bartlett_simulated_p:p}), so the test does not show that the <variables> are correlated.
  of_pearson: The test is of the Pearson correlations, since it does not hold for polychoric ones.
  of_observed: For this test, missing values were replaced by means, and the effective sample size was {rows}.
  determinant: The determinant of the analysed correlation matrix is {determinant:general}.
  normal: Mardia’s tests find no departure from multivariate normality (skewness {mardia_skewness:number}, *p*~{mardia_skewness_p:p}; kurtosis {mardia_kurtosis:number}, *p*~{mardia_kurtosis_p:p}).
  not_normal: By Mardia’s tests the data is not multivariate normal (skewness {mardia_skewness:number}, *p*~{mardia_skewness_p:p}; kurtosis {mardia_kurtosis:number}, *p*~{mardia_kurtosis_p:p}). The {kept_count:/component itself does/components themselves do} not need normality.
  approximate: Bartlett’s test, however, is then only approximate.
  barely_normal: Taken together, with the level shared between them, Mardia’s tests find no significant departure from multivariate normality (skewness {mardia_skewness:number}, *p*~{mardia_skewness_p:p}; kurtosis {mardia_kurtosis:number}, *p*~{mardia_kurtosis_p:p}).
  normality_unweighted: Mardia’s tests ignore the weights.
  normality_sampled: Mardia’s tests rest on {mardia_rows} <rows> with complete data.
  linear: No clearly curved relation was found in the {linearity_pairs} {linearity_pairs:/pair/pairs} of <variables> checked.
  curved: Of {linearity_pairs} {linearity_pairs:/pair/pairs} of <variables> checked, {curved_pairs} {curved_pairs:/has/have} a clearly curved relation ([@linearity]). Components capture only the straight part of it.
grade:
  excellent: excellent
  good: good
  fair: fair
  modest: modest
  poor: poor
  unacceptable: below the usual minimum of .50
methods:
  kmo_alone: The Kaiser–Meyer–Olkin measure (Kaiser, 1974) was {kmo:r}.
  bartlett_alone: The test of sphericity (Bartlett, 1951) gave χ²({bartlett_df:exact})~=~{bartlett_chi2:number}, *p*~{bartlett_p:p}.
corrected:
  bartlett: Bartlett’s test under polychoric correlations, with gaps, or after a transform of whole rows
  mardia: Mardia’s tests under weights, of categories, or after a transform of whole rows
  linearity: the search for curves among two-valued variables, ranks of imputed values, or shares of a row
  group_tests: the F tests of groups under weights
  cluster_verdict: the verdict on clusters among items of few categories, ranks of imputed values, or shares of a row
