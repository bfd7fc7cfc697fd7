ordination:
  meaning:
    both: "{axis} correlates positively with {rising}, and negatively with {falling}."
    rising: "{axis} correlates positively with {rising}."
    falling: "{axis} correlates negatively with {falling}."
    none: "{axis} correlates with no <variable> at ±{salient:r} or more."
  untested: Whether an axis shows more than chance would give was not tested.
  constant: "{names:names} {names:/has/have} the same value <row:in> every <row>, and so no correlation."
  plane: The plane of {across:label} and {up:label} shows {share:percent1} of the variation.
  no_variables: A matrix of distances has no <variables> by which to describe the {kept_count:/axis/axes}.
  variables: The {kept_count:/axis comes/axes come} from the distances alone. The <variables> were correlated with {kept_count:/it/them} afterwards ([@variable_correlations]); one that peaks in the middle of an axis has a low correlation all the same.
caption:
  variable_correlations: Correlations of the <variables> with the {kept_count:/axis/axes}
variant:
  pcoa: &axes
    section:
      retention: Eigenvalues
      components: Axes and <variables>
      maps: Maps
    head:
      component: Axis
      components: Axes
      variance_held: Variation explained
      mean_score: Mean coordinate
    index:
      measure:
        components: Axes
        variance_held: Variation explained
    caption:
      scores: Coordinates of all <rows>
      group_effects: Differences between the groups{kept_count:/ on the/, by} axis
      group_centres: Mean coordinates of the groups
      supplementary: Supplementary variables and the {kept_count:/axis/axes}
    note:
      kept_in_bold: "{kept_count:/The kept axis is/Kept axes are} in bold."
      first_components: The first {shown} of {count} axes are shown.
      spaced: Only {shown} of the {count} <variables> are shown, evenly spaced or at the peaks of the correlations; the result tables list them all.
      biplot: Points are the <rows:gen> coordinates; arrows are the <variables:gen> correlations with the axes, multiplied by {factor:exact}.
      eta2: "η²: the share of the axis’s variance that lies between the groups."
      supplementary: "*R*²: the share of the supplementary variable’s variance that {kept_count:/the kept axis explains/all kept axes explain}."
    maps:
      rows: <Rows> that lie close together in [@{figure}] are alike in what these two axes show.
      biplot: "[@{figure}] adds the <variables>: <row:a|an> <row> that lies far out in the direction of an arrow tends to have a high value for that <variable>."
    gradient:
      method: A horseshoe was recognized by comparing the coordinates with the order of the <rows> on the first axis of a correspondence analysis, and the axes that follow this order were interpreted as one gradient.
    groups:
      tables: The groups defined by {column:name} had no part in finding the {kept_count:/axis/axes}. [@group_effects] shows how far they differ on {kept_count:/it/them}, and [@group_centres] gives their means.
      negligible: The groups defined by {column:name} do not differ significantly on the kept axes once the number of tests is allowed for, and all effects are negligible.
      alike: Allowing for the number of axes tested, the groups defined by {column:name} do not differ significantly on them; the largest effect is on {component:label} (η²~=~{eta2:r}).
    supplementary:
      table: Supplementary variables had no part in finding the {kept_count:/axis/axes}, and were related to {kept_count:/it/them} afterwards ([@supplementary]).
      closest: The supplementary variable that the axes explain best is {name:name} (*R*²~=~{r2:r3}, *p*~{p:p}); it is related above all to {component:label} (*r*~=~{r:r}).
      only: The supplementary variable {name:name} is related to the axes (*R*²~=~{r2:r3}, *p*~{p:p}), above all to {component:label} (*r*~=~{r:r}).
      with_one: The supplementary variable {name:name} correlates {count:/with/most strongly with} the axis (*r*~=~{r:r}, *p*~{p:p}).
      unrelated: No supplementary variable is significantly related to the {kept_count:/axis/axes}.
      unrelated_in_all: Allowing for the number of supplementary variables tested, none is significantly related to the {kept_count:/axis/axes}.
    methods:
      groups: The groups defined by {column:name} were compared on {kept_count:/the/each} kept axis by one-way analysis of variance.
      supplementary: Supplementary variables were regressed on the kept {kept_count:/axis/axes}, and tested by *F* tests.
      permuted_supplementary: Supplementary variables were regressed on the kept {kept_count:/axis/axes}, and tested with {count} permutations.
    notice:
      groups_missing: "{rows:words} {rows:/<row> has/<rows> have} no value for {column:name}. {rows:/This <row> counts/They count} for the {kept_count:/axis/axes}, but not for the comparison of groups."
      group_effects_undefined:
        within: Differences by {column:name} could not be tested for every axis, because too little variation is left within the groups.
      names_unused: The {names:/name/names} {names:labels} {names:/was/were} not used, because fewer axes were kept.
  nmds: *axes
  ca: *axes
  dca: *axes
  rda: *axes
  cca: *axes
