solutions:
  title: Across groups
  opening: The analysis was repeated within {count:words} groups defined by {column:name}, and each group’s own loadings were compared with those of the whole sample ([@group_congruence]).
  scale: Tucker’s congruence measures how alike two sets of loadings are; from {equal:r} they count as equal, and from {fair:r} as fairly similar.
  none_below: Every coefficient reaches {equal:r}; the lowest is {lowest:r}, for {component:label} in the group “{group}”.
  some_below: Of the {count} coefficients, {below:words} {below:/lies/lie} below {equal:r}; the lowest is {lowest:r}, for {component:label} in the group “{group}”.
  noise: The loadings of the whole sample look like noise, so this comparison says little.
  test: Small groups differ by chance, so the <rows> were also regrouped at random {compared_permutations} times. After a Procrustes rotation, the real groups have a mean congruence of {real} with their common loadings, and random groups of the same sizes one of {chance}.
  untested: There is no permutation test, because the solution leaves too little unexplained, or could not be fitted to enough random groups.
  too_few_units: There is no permutation test, because the groups have too few units.
  sampled: The test used a random sample of {compared_rows} <rows>.
  paired: Because {count} {count:/unit has/units have} several <rows>, each unit’s <rows> were regrouped together.
  independent: The test assumes that the <rows> are independent.
  verdict:
    equal:
      chance: The structure holds across the groups defined by {column:name} (lowest congruence {lowest:r}; permutation test, *p*~{p:p}).
      differ: The loadings differ between the groups defined by {column:name} by more than chance (*p*~{p:p}), but the structure as a whole holds (lowest congruence {lowest:r}).
      untested: The structure holds across the groups defined by {column:name} (lowest congruence {lowest:r}).
    similar:
      chance: The structure is fairly similar across the groups defined by {column:name} (lowest congruence {lowest:r}), and a permutation test finds no overall difference between the groups (*p*~{p:p}).
      differ: The structure is fairly similar across the groups defined by {column:name} (lowest congruence {lowest:r}), but differs by more than chance (*p*~{p:p}).
      untested: The structure is fairly similar across the groups defined by {column:name}, but not equal (lowest congruence {lowest:r}).
    unlike:
      chance: Not every group defined by {column:name} reproduces the structure of the whole sample (lowest congruence {lowest:r}), but a permutation test finds no overall difference between the groups (*p*~{p:p}).
      differ: The structure differs between the groups defined by {column:name} (lowest congruence {lowest:r}; permutation test, *p*~{p:p}).
      untested: Not every group defined by {column:name} reproduces the structure (lowest congruence {lowest:r}).
  significant: That is a significant difference (*p*~{p:p}).
  not_significant: That is no significant difference (*p*~{p:p}).
  other_causes: The lower coefficients may be due to chance, to axes that are merely turned differently, or to differences between the groups’ means, which shape the solution of the whole sample but that of no single group.
  some_tested: Of the {count} <variables>, {tested} were tested.
  unmoved: No single <variable> was found to load differently between the groups, both beyond chance and by enough to matter.
  moved: "The loadings of {columns:names} differ between the groups, beyond chance and by enough to matter ([@moved_between_groups])."
  moved_briefly: The {columns:/<variable>/<variables>} {columns:names} {columns:/loads/load} differently in these groups.
  largest: The largest difference is that of {name:name}, whose loading on {component:label} is {high:r} in the group “{first}” and {low:r} in the group “{second}”.
  only: Its loading on {component:label} is {high:r} in the group “{first}” and {low:r} in the group “{second}”.
  drawn: "[@group_loadings] sets the loadings against each other."
  method:
    own: The analysis was repeated with the same settings within each group defined by {column:name}; each solution was matched to the pooled one by order and sign, and compared with it by Tucker’s congruence (Lorenzo-Seva & ten Berge, 2006).
    levelled: The groups’ mean congruence with their common loadings, after an orthogonal Procrustes rotation, was tested with {count} permutations of the <rows>, whose values were first standardized within the groups.
    polychoric: The groups’ mean congruence with their common loadings, after an orthogonal Procrustes rotation, was tested with {count} permutations of normal values that were drawn behind the answers; each group kept its own distribution of answers.
    paired: <Rows> of one unit were permuted within it, and exchanged with others only together.
    moved: <variable:A|An> <variable> counted as loading differently if its regression on the pooled scores differed between the groups in these permutations (*p*~≤~.01, adjusted for the number of <variables> by the step-down maximum statistic), and both a slope and a loading differed by at least .15. The clearest such <variable> was then taken out of the scores, and the others were tested again.
  head:
    n: "*n*"
  axis:
    all: Loading in the whole sample
    group: "Loading ({column}: {group})"
  note:
    bold: Coefficients below {equal:r} are bold.
    adjusted: "*p* is adjusted for the number of <variables>."
    largest: Only the {shown} columns with the largest loadings are shown.
    least_congruent: The group with the lowest congruence is shown.
    farthest: The two groups that differ most in {name:name} are shown.
    diagonal: <Variables> on the diagonal have the same loading in both.
    moved: Diamonds mark the <variables> that load differently between the groups.
    most_different: Only the {shown} sets of loadings that differ most are shown.
published:
  title: Against published loadings
  opening:
    orthogonal: The loadings of {variables} <variables> were turned as close to the published ones as an orthogonal Procrustes rotation brings them ([@published_congruence]).
    oblique: The loadings of {variables} <variables> were turned as close to the published ones as an oblique Procrustes rotation brings them ([@published_congruence]).
  other_count: The publication has {count:words} {count:/dimension/dimensions}, and this analysis has {kept:words}.
  blanks: The publication leaves some loadings blank; the smallest that it prints is {cutoff:r} in size. Reading the blanks as zeros understates the congruence, so the table also gives its value at best.
  all_equal: "The published structure is reproduced: after a Procrustes rotation, {count:/the congruence/the lowest congruence} is {lowest:r}."
  all_similar: The structure is fairly similar to the published one, but not equal to it; after a Procrustes rotation, the lowest congruence is {lowest:r}.
  undecided: The published structure may well be reproduced. After a Procrustes rotation, the lowest congruence is {lowest:r} with the publication’s blanks as zeros, and {best:r} at best.
  open: The structure is at best fairly similar to the published one. After a Procrustes rotation, the lowest congruence is {lowest:r} with the publication’s blanks as zeros, and {best:r} at best.
  some_unlike: Even after a Procrustes rotation, the published loadings on {names:names} are not reproduced (congruence below {fair:r}).
  by_chance: For {names:names}, the congruence is no higher than what the rotation reaches with shuffled <variables>.
  none_differing: No loading differs from the published one by {least:r} or more.
  differing: The loadings of {columns:names} differ from the published ones by {least:r} or more ([@published_differences]). This is not a test, since both sets have sampling error.
  opposite: The signs of {columns:names} are opposite to the published ones, so {columns:/this <variable>/these <variables>} may have been reversed in only one of the two studies.
  drawn: "[@published_loadings] sets the loadings against each other."
  reversed: "{name} (reversed)"
  method:
    orthogonal: The loadings of {count} <variables> were compared with published ones by Tucker’s congruence (Lorenzo-Seva & ten Berge, 2006), after an orthogonal Procrustes rotation.
    oblique: The loadings of {count} <variables> were compared with published ones by Tucker’s congruence (Lorenzo-Seva & ten Berge, 2006), after an oblique least-squares Procrustes rotation.
    blanks: Loadings that the publication suppressed were set to zero and, for a most favourable value, to the nearest value up to the smallest printed one.
  head:
    component: Published
    partner: Closest here
    congruence: Congruence
    as_fitted: As fitted
    turned: Procrustes
    at_best: At best
    chance: By chance
    published: Published
    own: Here, after Procrustes
  axis:
    published: Published loading
    own: Loading after Procrustes
  note:
    at_best: At best, each blank stands for the value nearest to the loading found here that the publication would have suppressed. The other columns take blanks for zeros.
    chance: By chance is what the rotation exceeds in 5% of cases if the published <variables> are shuffled.
    blanks: Blanks are drawn as zeros, but count as differences only beyond the smallest printed loading.
    differing: Diamonds mark the <variables> that differ by {least:r} or more.
caption:
  group_congruence: Congruence of each group’s loadings with those of the whole sample
  moved_between_groups: <Variables> that load differently between the groups
  group_loadings: Loadings within the groups
  published_congruence: Congruence with the published loadings
  published_differences: <Variables> that differ from the published loadings
  published_loadings: Loadings against the published ones
notice:
  comparison_skipped:
    no_components: No loadings were compared, because the solution has none.
    few: The structure was not compared by {column:name}, because that takes two groups with at least {fewest} <rows> and a solution of their own.
    many: The structure was not compared by {column:name}, because it has {count} groups of sufficient size, and the limit is {most}.
    shared: The loadings were not compared with the published ones, because the {count} <variables> that both have are too few for a Procrustes rotation.
  groups_not_compared:
    small: "{count:words} {count:/group/groups} defined by {column:name} {count:/has/have} fewer than {fewest} <rows>, too few for a solution of {count:/its/their} own: {groups:labels}."
    unsolved: "For {count:words} {count:/group/groups} defined by {column:name}, no solution could be found with these settings: {groups:labels}."
  rows_not_compared: "{rows:words} {rows:/<row> has/<rows> have} no value for {column:name}. {rows:/This <row> counts/They count} for the solution of the whole sample, but for that of no group."
  constant_in_group: In at least one group defined by {column:name}, {columns:names} {columns:/is/are} constant or absent. {columns:/It counts/They count} neither for that group’s congruence nor for the test.
  published_lacks: The published loadings lack {columns:names}, which {columns:/is/are} left out of that comparison.
  published_left_out:
    rows: In the file of published loadings, the {names:/row/rows} {names:names} {names:/names/name} no <variable> of this analysis, and {names:/was/were} skipped.
    columns: In the file of published loadings, the {names:/column/columns} {names:names} {names:/was/were} not read as loadings.
  means_withheld:
    compared: The groups’ own solutions are left out, because they would give away the fewer than {fewest:words} <rows> that belong to no group, or a group of fewer than {fewest:words} experimental units.
