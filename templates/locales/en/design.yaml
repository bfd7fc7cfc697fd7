section:
  design: What the terms explain
caption:
  design_terms: Permutation tests of the terms
  design_pairs: Pairs of levels
design:
  total: total variance
  all_terms: The {count:words} terms
  these_terms: The {count:/term/terms} {terms}
  explain: "{terms} {count:/explains/together explain} {share:percent1} of the {total:term.design}."
  beyond: "{terms} {count:/explains/together explain} {share:percent1} of the {total:term.design}, beyond what is due to {conditions}."
  test:
    f: pseudo-*F*({df},~{residual_df})~=~{f:number}, *p*~{p:p}
    p: "*p*~{p:p}"
    adjusted: adjusted *R*²~=~{adjusted_r2:r3}, {test}
  whole:
    found: That is significantly more than chance would give ({test}).
    doubtful: The usual test calls that significant ({test}), but one that allows for unequal spread does not (robust *p*~{p_robust:p}), so the effect is not established.
    hidden: The usual test does not call that significant ({test}), though one that allows for unequal spread does (robust *p*~{p_robust:p}).
    none: That is not significantly more than chance would give ({test}).
  table: "[@design_terms] gives the tests."
  item:
    found: "{term} ({r2:percent1}, *p*~{p:p})"
    doubtful: "{term} (*p*~{p:p}, robust *p*~{p_robust:p})"
    hidden: "{term} (*p*~{p:p}, robust *p*~{p_robust:p})"
    none: "{term} (*p*~{p:p})"
  each:
    found: With the other terms accounted for, {terms} {count:/has/each have} a significant effect.
    doubtful: The {count:/effect/effects} of {terms} {count:/is/are} in doubt, since {count:/it is/they are} significant only if the spread is taken to be equal.
    hidden: The {count:/effect/effects} of {terms} {count:/is/are} not established, since only the test that allows for unequal spread finds {count:/it/them}.
    none: With the other terms accounted for, there is no significant effect of {terms}.
    other: There is no significant effect of {terms}.
    rest: The other {count:words} terms tested add nothing significant.
    nothing: With the other terms accounted for, no single one has a significant effect.
  overlap: "The terms overlap, so {shared:percent1} of the {total:term.design} cannot be assigned to any one of them. This matters most for {term}, which explains {alone:percent1} alone and {own:percent1} beyond the others."
  axes:
    item: "{axis:label} (*p*~{p:p})"
    found: The constrained {axes:/axis/axes} {axes:list} {axes:/is/are} significant.
    none: The constrained {axes:/axis/axes} {axes:list} {axes:/is/are} not significant, and may show chance.
    untested: Further constrained axes were not tested.
  spread:
    brief: The levels of {terms} differ in their spread.
    differs: The levels of {term} differ in their spread around the centroid (corrected *p*~{p:p}).
    ends: It is widest for “{widest}” and narrowest for “{narrowest}”.
    holds: A test that allows for this still finds the term’s effect (robust *p*~{p:p}).
    alike: The levels of {terms} do not differ significantly in their spread around the centroid.
    corrected: After the correction for small groups, the levels of {terms} do not differ significantly in their spread around the centroid.
  pairs:
    none: No difference between two levels of {term} is established after Holm’s adjustment.
    all: All {pairs:words} pairs of levels of {term} differ significantly after Holm’s adjustment ([@design_pairs]).
    some: Of the {pairs:words} pairs of levels of {term}, {count:words} {count:/differs/differ} significantly after Holm’s adjustment ([@design_pairs]).
    item: “{first}” against “{second}”
    named: "{items:/This is/These are} {items:list}."
    one_test: For {count:words} {count:/pair/pairs}, only one of the usual and the robust test is significant.
    powerless: For {count:words} {count:/pair/pairs}, there are too few permutations to withstand that adjustment, however large the difference.
  row:
    all: All terms
    conditions: Conditions
    residual: Residual
  head:
    term: Term
    pair: Levels
    df: "*df*"
    error_df: Error *df*
    alone: "*R*² alone"
    f: Pseudo-*F*
    robust: Robust *p*
    dispersion: Dispersion
    corrected: Corrected *p*
  note:
    single: "*R*²: the share of the {total:term.design}."
    marginal: "*R*²: the share of the {total:term.design} that a term adds to the others that do not contain it. The *p* values are not adjusted for the number of terms. Significant terms are in bold."
    alone: "*R*² alone: the share with the other terms ignored."
    numeric: "{columns:names} {columns:/enters as a number/enter as numbers}, with a linear effect."
    robust: The robust *p* allows for unequal spread.
    units: Each term is set against the variation between the units if it is constant within them, and else against that within them.
    dispersion: Dispersion compares the levels by their <rows:gen> distances to the centroid.
    corrected: Its corrected *p* allows for small groups lying close to their own centroid.
    pairs: Each pair is tested on its own <rows>, and *R*² refers to those. The adjustment is Holm’s, within each term. Significant pairs are in bold.
    pairs_given: As in the test of its term, the other terms are accounted for.
    robust_pairs: The robust *p* allows for unequal spread, and is adjusted too.
    some_pairs: Only the {shown} of {count} pairs with an unadjusted *p* below .05 are shown; the result tables list them all.
  method:
    test: The {count:/effect/effects} of {terms} {count:/was/were} tested by PERMANOVA (Anderson, 2001; McArdle & Anderson, 2001) on the Euclidean distances between the <rows>, in all <variables> as prepared for the analysis.
    answers: The answers entered as standardized numbers, and not through their polychoric correlations.
    filled: Gaps in the <variables> were filled as they were for the scores.
    rows: The tests used the {rows} <rows> that have a value in every term.
    conditions: What is due to {terms} was removed first.
    marginal: Each term was tested given all others that do not contain it.
    permutations: The *p* values come from {count} permutations, or from all where there are fewer. What was permuted were the residuals of the tested terms on the others, not the data (ter Braak & te Beest, 2022).
    permutations_alone: The *p* values come from {count} permutations of the term’s values (ter Braak & te Beest, 2022), or from all where there are fewer.
    between: For {terms}, whole units were permuted.
    within: For {terms}, <rows> were permuted within their units.
    courses: For {terms}, whole units were permuted with their <rows> in order.
    both: For {terms}, both the units and the <rows> within them were permuted.
    robust: An effect was called significant only if *p*~<~.05 also held for a statistic that allows for unequal spread, adapted from Anderson et al. (2017) with leave-one-out residuals.
    formula: "*R*² was adjusted by Ezekiel’s formula (Peres-Neto et al., 2006)."
    permutation: "*R*² was adjusted by its mean under permutation (Peres-Neto et al., 2006)."
    axes: Each constrained axis that was kept, up to the sixth, was tested given those before it (Legendre et al., 2011).
    dispersion: Dispersion was tested by permutation, on the distances to the levels’ centroids (Anderson, 2006) with a correction for small groups (Stier et al., 2013).
    pairs: Pairs of levels were compared with Holm’s adjustment (Holm, 1979).
  groups:
    found: In all dimensions together, however, they do differ (PERMANOVA, *R*²~=~{r2:r3}, *p*~{p:p}).
    doubtful: In all dimensions together they differ (PERMANOVA, *R*²~=~{r2:r3}, *p*~{p:p}), though perhaps only in their spread (robust *p*~{p_robust:p}).
    hidden: In all dimensions together (PERMANOVA, *R*²~=~{r2:r3}, *p*~{p:p}) they differ significantly only once unequal spread is allowed for (robust *p*~{p_robust:p}).
    none: Nor do they in all dimensions together (PERMANOVA, *R*²~=~{r2:r3}, *p*~{p:p}).
    as_term: That says nothing of other dimensions, all of which the tests of the terms cover.
    untested: They may still differ in other dimensions.
    method: Differences by {columns:names} were then also tested in all dimensions together, by PERMANOVA (Anderson, 2001) with up to 999 permutations.
notice:
  design_gaps: "{rows:words} {rows:/<row> has/<rows> have} no value for {columns:names}, and {rows:/was/were} left out of the tests of the design, but not of the rest."
  design_numbered: "The column {column:name} entered the design as a number, with a linear effect. If its {count:words} values name categories, list it under design.categorical."
  design_empty:
    levels: "{count:words} {count:/level/levels} of {term:name} {count:/has/have} no <row> in the tests: {levels:labels}."
    cells: "In {term:name}, {count:words} {count:/combination has/combinations have} no <row>, so the interaction covers only the others. Empty: {levels:labels}."
  design_aliased:
    constant: The term {term:name} has one value <row:in> all <rows> tested, and so has no test.
    margins: The interaction {term:name} adds nothing to its own terms <row:in> these <rows>, and so has no test.
    wholly: The term {term:name} follows from {others:names}, so its own effect cannot be tested.
    partly: The term {term:name} follows in part from {others:names}, so its test covers only {df} of its {own_df} degrees of freedom.
  design_few_permutations:
    few: The term {term:name} can be assigned in only {count} distinct ways, so its *p* cannot fall below {least_p:r3}.
    none: The term {term:name} has no *p*, because no permutation changes its test. That happens with one unit for each level, or if nothing is left to explain.
  means_withheld:
    terms: The levels of the terms and their pairs are left out, because with fewer than {fewest:words} <rows> in a level they would describe single ones.
variant:
  pcoa: &distances
    design:
      total: total variation
      method:
        test: The {count:/effect/effects} of {terms} {count:/was/were} tested by PERMANOVA (Anderson, 2001; McArdle & Anderson, 2001) on the distances themselves, and not on the map.
  nmds: *distances
  ca: &counts
    design:
      total: total inertia
      method:
        test: The {count:/effect/effects} of {terms} {count:/was/were} tested as in a canonical correspondence analysis, by the inertia explained in all dimensions.
  dca: *counts
  cca:
    design:
      total: total inertia
      method:
        test: The {count:/effect/effects} of {terms} {count:/was/were} tested by the pseudo-*F* of the inertia explained.
  rda:
    design:
      method:
        test: The {count:/effect/effects} of {terms} {count:/was/were} tested by the pseudo-*F* of the variance explained.
