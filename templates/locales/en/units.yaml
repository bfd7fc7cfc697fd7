units:
  equal: The <rows> come from {units} experimental {units:/unit/units}, given by {unit_column:name}, with {largest_unit} <rows>{units:// each}.
  unequal: The <rows> come from {units} experimental units, given by {unit_column:name}, with {smallest_unit} to {largest_unit} <rows> each.
  groups:
    between: "The groups of {columns:names} were compared by the means of the units, weighted by their precision."
    within: "Since {columns:names} {columns:/varies/vary} within units, {columns:/its/their} groups were compared within them as repeated measures, with the Huynh–Feldt correction."
  group_note:
    between: For {columns:names}, the test compares the means of the units ({unit_column:name}), whereas η² describes the <rows>.
    within: For {columns:names}, the test is within the units ({unit_column:name}), whereas η² describes all <rows>.
  supplementary:
    between: "For {columns:names}, the test compares the means of the units."
    within: "For {columns:names}, the test is of the changes within units."
  related:
    between: The test is of the means of the units, where *R*²~=~{r2:r3}.
    within: The test is of the changes within units, where *R*²~=~{r2:r3}.
  parallel: The permutations of the parallel analysis kept each <variable> as alike within units as it is in the data.
  bootstrap: The bootstrap drew whole units, and its percentiles were widened for their number.
  bartlett: Bartlett’s χ² was divided by the units’ design effect of {bartlett_design_effect:number}.
  fit: For χ² and the fit indices, the number of <rows> was divided by the units’ design effect of {chi2_design_effect:number}.
  alpha: For the interval of α, the number of <rows> was divided by the units’ design effect on the scale.
  one_row: The {checks:/check/checks} for {checks:list} used one random <row> of each unit.
  check:
    normality: normality
    linearity: linearity
    clusters: real clusters
head:
  r2_tested: Tested *R*²
clusters:
  untested: The <rows> can be split into {clusters:words} parts (mean silhouette width {silhouette:r}), but they come from too few units to test whether these are real clusters.
notice:
  id_is_unit: "Since values of {column:name} repeat, the <rows> that share one count as one experimental unit in tests and intervals. If they are independent, write “unit: none” under dataset."
  unit_missing: "{rows:words} {rows:/<row> has/<rows> have} no value of {column:name}, and {rows:/counts as a separate unit/count as one unit each}."
  units_split: "Some <rows> share a value of {column:name} but differ in {columns:names}, which may be an error of entry. In the tests of {columns:/that column/those columns}, <rows> that differ count as separate units."
  too_few_units:
    groups: Differences by {groups:name} were not tested, because the groups have too few units ({column:name}) to show how much units differ by chance.
    supplementary: "There is no test of {columns:names}, because too few units ({column:name}) have values for a regression on all the scores."
    bootstrap: No bootstrap intervals are given, because {units:words} {units:/unit is/units are} too few to resample ({column:name}).
    normality: Multivariate normality was not tested, because the test needs independent <rows>, and {units:words} {units:/unit gives/units give} too few complete ones for this many <variables>.
    linearity: Linearity was not checked, because the check needs independent <rows>, and {units:words} {units:/unit gives/units give} too few.
    comparison: The groups’ loadings were not tested against each other, because the groups have too few units ({column:name}) for that.
  clusters_doubtful:
    untested: Whether the {clusters:words} parts are real clusters was not tested, because the <rows> come from too few units.
