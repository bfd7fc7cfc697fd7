factors:
  extraction:
    minres: minimum residual extraction
    paf: iterated principal axis factoring
    ml: maximum likelihood extraction
  reduced: Reduced eigenvalue
  test: The likelihood-ratio test of the model, with Bartlett’s correction, gave χ²({df:exact})~=~{chi2:number}, *p*~{chi2_p:p}.
  rmsea: The RMSEA was {rmsea:r3}, 90% CI [{rmsea_low:r3}, {rmsea_high:r3}].
  rejected: So the {kept_count:/factor leaves/factors leave} more unexplained than sampling error would, which in large samples is true of nearly every model.
  not_rejected: So the test does not reject the model.
  test_in_doubt: Both assume Pearson correlations of complete, unweighted data. That does not hold here, so they can serve only as a rough guide.
  fit:
    close: An RMSEA of up to {close:r} is commonly read as a close fit.
    fair: An RMSEA between {close:r} and {fair:r} is commonly read as a fair fit.
    poor: An RMSEA above {fair:r} is commonly read as a poor fit.
  fits_poorly: By the usual standard, the model fits poorly (RMSEA~=~{rmsea:r3}).
  indices: "[@factor_fit] gives further indices."
  saturated: The model has no degrees of freedom. Small residuals are therefore no evidence for it, and its fit cannot be tested.
  determinacy: Factor scores only estimate the factors. By the model, they correlate with them at {low:r} to {high:r}.
  one_determinacy: Factor scores only estimate the factor. By the model, they correlate with it at {low:r}.
  indeterminate: The scores of {names:labels} stay below {limit:r}, and should be used with caution.
  scores: Factor scores were estimated by Thurstone’s regression method.
  head:
    chi2: χ²
    df: "*df*"
    chi2_p: "*p*"
    rmsea: RMSEA
    rmsea_low: Lower
    rmsea_high: Upper
    rmsr: RMSR
    tli: TLI
    bic: BIC
  note:
    reduced: Eigenvalues and shares are those of the whole matrix, before any factor is extracted. Reduced eigenvalues are those of the correlations with the communalities of a single factor on the diagonal.
    indices: "Lower and upper: the 90% interval of the RMSEA. TLI: Tucker–Lewis index. BIC: χ² less *df* times the logarithm of the sample size; of models for the same data, the lowest is preferred."
caption:
  factor_fit: Fit of the factor model
notice:
  heywood_case: "Heywood case: the factors leave next to none of the variance of {columns:names} unexplained, or claim more than all of it. The solution is improper, and should not be interpreted as it stands. Usual causes are too many factors, a factor with too few <variables>, nearly identical <variables> and a small sample."
  extraction_not_converged: The extraction of the factors did not converge, so the loadings are unreliable. Fewer factors may help.
  several_optima: The extraction has several optima, which often means that the number of factors is wrong. The best one found is shown; a program that starts only once may show another.
  singular_matrix: The matrix is singular, so the factor scores rest on its pseudo-inverse, and seem better determined than they are.
  factors_capped: "{suggested:words} factors were suggested, but {variables:words} <variables> identify at most {kept:words}, and only so many were extracted."
  thin_factors: "{components:list} {components:/has/have} fewer than three loadings of ±{salient:r} or beyond. Such a factor is poorly identified, and may not recur in another sample."
variant:
  factors:
    phrases: |
      component = factor
      components = factors
      component model = factor-score model
      component model’s = factor-score model’s
      principal component = principal component
      principal components = principal components
      the PCA = the factor analysis
    page:
      title: Exploratory factor analysis
    head:
      contribution: Share
    caption:
      makeup: The <variables> that mark {kept_count:/the/each} factor
      distances: Distances of the <rows> along and off the {kept_count:/first principal component/leading principal components}
    note:
      paths: Arrows show loadings of ±{salient:r} or beyond; negative ones are dashed. The number is each <variable:gen> strongest loading. Arrows point to the <variables>, because the model explains these by the {kept_count:/factor/factors}.
      communality: "*h*²: the share of the <variable:gen> variance that the {kept_count:/factor explains/factors explain} (communality). *u*²: the rest (uniqueness)."
      chance_lines: Broken lines show the {threshold} of the reduced eigenvalues of random data, or zero where that is negative.
      chance_columns: "Chance: the {threshold} of the reduced eigenvalues of random data, or zero where that is negative."
      contribution_colour: Colour shows each <variable:gen> share of the squared loadings in this plane.
      scores: Points are factor scores.
      coordinates: Points are factor scores.
      biplot: Points are the <rows:gen> factor scores; arrows are the loadings, multiplied by {factor:exact}.
      validation: The factors are extracted afresh for each number; a rotation would not change the predictions.
    meaning:
      together: "{component} is marked by {positive}."
      one_variance: "{component} shows mainly in {name:name}, which has {share:percent} of its squared raw loadings."
      sources: Of its squared raw loadings, {share:percent} belongs to {names:names}.
    components:
      not_causes: The model explains the <variables:gen> correlations by {kept_count:/a factor that is/factors that are} not observed. {kept_count:/Other models can/Other rotations} fit equally well, so the fit does not show that {kept_count:/this factor exists/these factors exist}.
      text_rescaled: The text quotes loadings on that scale, and names first the <variables> with the largest raw loadings.
    retention:
      scree: Factors explain only the variance that <variables> share. The reduced eigenvalues measure it, with communalities in place of the ones on the diagonal of the correlation matrix ([@scree], [@eigenvalues]).
      why:
        parallel: By parallel analysis, {count:/it reflects/each reflects} more shared variance than random data would show.
      basis:
        parallel: The number of factors follows parallel analysis (Horn, 1965) of the reduced eigenvalues.
      noise: The <variables> do not share clearly more variance than uncorrelated ones would by chance. The {kept_count:/factor is/factors are} therefore tabulated, but not interpreted.
    criterion:
      parallel: Reduced eigenvalues above those of random data
      kaiser: Unreduced eigenvalues above their mean
      elbow: Unreduced eigenvalues before their bend
    assumptions:
      not_normal: By Mardia’s tests the data is not multivariate normal (skewness {mardia_skewness:number}, *p*~{mardia_skewness_p:p}; kurtosis {mardia_kurtosis:number}, *p*~{mardia_kurtosis_p:p}). Unlike a χ² test of the model’s fit, the loadings do not need normality.
    unusual:
      both: <Rows> are screened on {kept_count:/the first principal component/as many principal components as there are factors}. Hotelling’s *T*² measures how far out <row:a|an> <row> lies along {kept_count:/it/these}, and *Q* how far off {kept_count:/it/them}.
      t2_only: Hotelling’s *T*² measures how far out <row:a|an> <row> lies along the principal components.
    regression:
      about:
        components: The {kept_count:/coefficient of the factor/coefficients of the factors}, in [@regression_components], {kept_count:/is/are} per unit of the factor scores. These are estimates, and vary less than the {kept_count:/factor/factors}, whose standard deviation is 1.
    changes:
      note:
        control: "*T*² measures how far out <row:a|an> <row> lies along the baseline’s leading principal components, and *Q* how far off them. Each limit is set so that about one ordinary <row> in 200 passes it."
    methods:
      rows: An exploratory factor analysis of {variables} <variables> and {rows} <rows> was carried out with pcareport {version}, by {extraction:term.factors.extraction}.
      matrix: An exploratory factor analysis of a given matrix of {variables} <variables> (*N*~=~{rows}) was carried out with pcareport {version}, by {extraction:term.factors.extraction}.
      parallel:
        simulated: "{rules:/These/For parallel analysis, the reduced eigenvalues} were computed with the communalities of a one-factor model, and compared with the {threshold} of those of {parallel_iterations} simulated data sets."
        permuted: "{rules:/These/For parallel analysis, the reduced eigenvalues} were computed with the communalities of a one-factor model, and compared with the {threshold} of those of {parallel_iterations} column-wise permutations of the raw data, each prepared like the data itself."
      unusual: <Rows> were screened on the {kept_count:/first principal component/leading principal components} by Hotelling’s *T*² and the squared residual *Q* (Jackson & Mudholkar, 1979), with limits adjusted for the number of <rows> and for heavy tails; none was removed on that account.
    notice:
      curved_relations: "{pairs:words} {pairs:/pair/pairs} of <variables> {pairs:/has/have} a clearly curved relation{pairs:/:/, above all} {y:name} against {x:name}. Factors capture only the linear part of such a relation."
      dominant_variable: "The <variable> {column:name} alone has {share:percent1} of the total variance, and so dominates the raw loadings. If the <variables> have different units, they should be standardized (standardization: zscore)."
      no_structure:
        parallel: The <variables> share no more variance than they can in random data, so no factor is kept or interpreted.
      values_imputed:
        iterative: "{cells:words} missing {cells:/value/values} ({share:percent1} of all values, <row:in> {rows} {rows:/<row>/<rows>}) {cells:/was/were} estimated by regularized iterative PCA with {dimensions:words} {dimensions:/dimension/dimensions}. Tests treat estimated values as if they had been observed."
