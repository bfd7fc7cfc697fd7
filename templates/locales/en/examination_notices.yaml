notice:
  rotation_not_converged: The search for the rotation ended before it had converged. The loadings reproduce the correlations as well as ever, but another rotation of them may be simpler.
  rotation_rarely_found: Only {best_starts:words} of {starts} starting positions led to the rotation shown, so others may be as good or better. More starts or another seed may give different loadings.
  rotation_arbitrary: With {components:words} components for {variables:words} <variables>, many different rotations meet the simplimax criterion perfectly, and the one shown is arbitrary. Oblimin or geomin is the better choice here.
  components_nearly_dependent: The rotated components correlate so highly that they are nearly redundant, and their pattern loadings are unstable. Fewer components, standardized <variables> or another rotation may help.
  adequacy_undefined:
    wide: The KMO measure, Bartlett’s test and the determinant are left out, because they need more <rows> than <variables>.
    singular: The KMO measure, Bartlett’s test and the determinant are left out, because the correlation matrix is singular.
    smoothed: The KMO measure and the determinant are left out, because the analysed correlation matrix is singular.
    size: The KMO measure, Bartlett’s test and the determinant are left out, because there are more than 2,000 <variables>.
    uncorrelated: The KMO measure is undefined, because all correlations are zero.
  normality_untested:
    rows: Multivariate normality was not tested, because there are too few <rows> with complete data for this many <variables>.
    singular: Multivariate normality was not tested, because some <variables> are determined by the others.
    size: Multivariate normality was not tested, because there are too many <variables> for Mardia’s skewness.
    categories: Multivariate normality was not tested, because the <variables> are ordered categories or have only a few distinct values.
  linearity_untested: Linearity was not checked, because there are too few <rows> or too few distinct values to show a curve.
  curved_relations: "{pairs:words} {pairs:/pair/pairs} of <variables> {pairs:/has/have} a clearly curved relation{pairs:/:/, above all} {y:name} against {x:name}. Principal components capture only the linear part of such a relation."
  diagnostics_skipped:
    matrix: Normality, linearity and unusual <rows> could not be checked, because only a matrix was given.
    shares: Bartlett’s test and the checks of normality and linearity are left out. The transform relates each value to the others of the same <row>, which makes even independent <variables> correlated, rules out normality and bends their relations.
    log_ratios: Bartlett’s test and the check of normality are left out, because centred log-ratios add up to zero <row:in> each <row>, which makes even independent <variables> correlated.
    image: Tests of assumptions and the search for unusual rows are left out, because the pixel rows of a picture are not a sample.
  rows_flagged: "{rows:words} {rows:/<row> is/<rows> are} unusual, mainly in {columns:names}. {rows:/This <row> was/They were} kept in the analysis."
  groups_missing: "{rows:words} {rows:/<row> has/<rows> have} no value for {column:name}. {rows:/This <row> counts/They count} for the components, but not for the comparison of groups."
  groups_skipped:
    empty: No comparison by {column:name} was made, because none of the <rows> used has a value for it.
    many: No comparison by {column:name} was made, because it has {groups} different values, and the limit is 1,000.
  group_effects_undefined:
    one: Differences between groups were not tested, because {column:name} has only one value among the <rows> used.
    within: Differences by {column:name} could not be tested for every component, because too little variation is left within the groups.
  supplementary_missing: The supplementary {columns:/variable/variables} {columns:names} {columns:/has/have} missing values. {columns:/Its/Their} statistics rest on the <rows> that have a value.
  supplementary_undefined: The supplementary {columns:/variable/variables} {columns:names} {columns:/is/are} left out, being constant or having fewer than three values <row:in> the <rows> used.
  clusters_skipped: No clusters were formed, because that takes at least three <rows>.
  clusters_sampled: The cluster tree and the silhouettes rest on a random sample of {rows} <rows>. Every other <row> was assigned to the cluster with the nearest centre.
  clusters_doubtful:
    weak: The {clusters:words} clusters are only weakly separated (mean silhouette width {silhouette:r}). Many <rows> lie almost as close to another cluster as to their own.
    outliers: The split into {clusters:words} clusters only sets a few outlying <rows> apart from the rest. It is not evidence of subgroups.
    none: The split into {clusters:words} parts is not evidence of subgroups, since random data without any can be split as well (mean silhouette width {silhouette:r}).
  reconstruction_capped: The data has only {rank:words} {rank:/dimension/dimensions}, so that number of components was used for the reconstruction in place of {counts:list}.
  reconstruction_skipped: The data was not rebuilt, because no component was kept.
