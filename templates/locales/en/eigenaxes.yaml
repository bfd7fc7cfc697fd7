eigenaxes:
  totals:
    counts: total inertia
    values: total variance
  measure:
    counts: Inertia
    values: Variance
  shown: "{count:words} {count:/axis explains/axes explain} {share:percent1} of the total inertia ({total:general}), which measures how much the <rows> differ in composition."
  of_explained: "{axes:list} {axes:/shows/show} {part:percent1} of what the terms explain, or {share:percent1} of the {total:term.eigenaxes.totals}."
  all_explained: "{axes:list} {axes:/shows/show} all that the terms explain, {share:percent1} of the {total:term.eigenaxes.totals}."
  profiles: <Rows> were compared by their composition (chi-square distances), and weighted by their totals.
  scaled:
    zscore: Each <variable> was centred and divided by its standard deviation.
    center: The <variables> were centred, but not scaled.
    pareto: Each <variable> was centred and divided by the square root of its standard deviation.
  eigenvalues: An eigenvalue is the inertia that an axis explains ([@scree], [@eigenvalues]). It is at most 1, and the larger it is, the less the <rows> at the two ends have in common.
  split:
    whole: The terms explain {constrained:percent1} of the {total:term.eigenaxes.totals}, and leave {unconstrained:percent1} unexplained ([@variance_parts]).
    partial: The conditions explain {conditional:percent1} of the {total:term.eigenaxes.totals} and were removed first. The terms explain a further {constrained:percent1}, and leave {unconstrained:percent1} unexplained ([@variance_parts]).
  constrained: What the terms explain lies on {count:words} constrained {count:/axis/axes}; any further axes are unconstrained, and show the rest ([@eigenvalues]). These shares are not adjusted for the number of terms.
  part: Part
  parts:
    conditional: Conditions
    constrained: Terms (constrained)
    unconstrained: Unexplained (unconstrained)
    total: Total
  markers: "{kept_count:/The/Each} axis is described by the <variables> that contribute most to it ([@variable_coordinates])."
  term_table: "[@term_coordinates] relates the terms to the {kept_count:/axis/axes}."
  ends:
    counts:
      both: "{axis} runs from <rows> with a large share of {low:names} to <rows> with a large share of {high:names}."
      low: "{axis} sets apart, at its low end, <rows> with a large share of {low:names}."
      high: "{axis} sets apart, at its high end, <rows> with a large share of {high:names}."
    values:
      both: "{axis} runs from <rows> high in {low:names} to <rows> high in {high:names}."
      low: "{axis} sets apart, at its low end, <rows> high in {low:names}."
      high: "{axis} sets apart, at its high end, <rows> high in {high:names}."
  free: It is unconstrained, and shows variation that the terms do not explain.
  doubt: However, {axis:label} is not significant (*p*~{p:p}).
  follows:
    both: "{axis:label} rises with {rising}, and falls with {falling}."
    rising: "{axis:label} rises with {rising}."
    falling: "{axis:label} falls with {falling}."
  levels: Among the levels of {term:name}, {low:label} lies lowest on {axis:label} and {high:label} highest.
  coordinate: Coordinate
  fit: Explained
  term: Term
  contributions: <Variables> are in the order of the first axis. Contributions above the average are in bold.
  fit_note: "Explained: the share of the <variable:gen> own part of the {total:term.eigenaxes.totals} that {kept_count:/this axis explains/these axes explain}."
  correlations_fitted: For a numeric term, its correlation with the <rows:gen> fitted coordinates.
  correlations: For a numeric term, its correlation with the <rows:gen> coordinates.
  centroids: For a level, the centroid of its <rows>.
  figures:
    biplot: "[@{rows}] shows the <rows>, and [@{figure}] adds the <variables>."
    triplot: "[@{rows}] shows the <rows>, and [@{figure}] adds the <variables> and the terms."
  reading:
    counts:
      scaling_1: In scaling~1, <rows> that lie close together have a similar composition. <row:A|An> <row> tends to have a large share of the <variables> that lie in its direction from the centre. <Variables> far out are often rare ones.
      scaling_2: In scaling~2, <variables> that lie close together are distributed alike over the <rows>, and each lies near the <rows> where it is most abundant. Distances between <rows> are distorted. <Variables> far out are often rare ones.
      scaling_turnover: The unit of both axes is the standard deviation (SD) of turnover, and <rows> about 4~SD apart have hardly <variable:a|an> <variable> in common. Each <row> lies at the weighted mean of its <variables>. <variable:A|An> <variable:gen> point estimates its optimum, which may lie beyond all <rows>.
    values:
      scaling_1: In scaling~1, distances between <rows> approximate those in the analysed data. <row:A|An> <row> that lies far out along <variable:a|an> <variable:gen> arrow tends to have a high value of it. Angles between the <variables:gen> arrows do not show their correlations.
      scaling_2: In scaling~2, angles between arrows approximate correlations, and <row:a|an> <row> that lies far out along <variable:a|an> <variable:gen> arrow tends to have a high value of it. Distances between <rows> are distorted.
    terms: A bold arrow points to where the values of a numeric term are high.
    supplementary: A dashed arrow points to where a supplementary variable rises fastest.
    centroids: A level lies at the centroid of its <rows>.
    passive: The terms had no part in finding the axes.
    untested: Groups and supplementary variables were not tested on {kept_count:/this axis, since it was/these axes, since they were} chosen to fit the terms.
  method:
    ca: A correspondence analysis (Legendre & Legendre, 2012) of {variables} <variables> and {rows} <rows> was carried out with pcareport {version}.
    dca: A detrended correspondence analysis (Hill & Gauch, 1980) of {variables} <variables> and {rows} <rows> was carried out with pcareport {version}.
    rda: A redundancy analysis (Legendre & Legendre, 2012) of {variables} <variables> and {rows} <rows> was carried out with pcareport {version}.
    cca: A canonical correspondence analysis (ter Braak, 1986) of {variables} <variables> and {rows} <rows> was carried out with pcareport {version}.
  terms: The {kept_count:/axis was/axes were} constrained by {terms}.
  conditions: The {count:/effect/effects} of {terms} {count:/was/were} removed beforehand.
  kept: "{count:words} {count:/axis was/axes were} kept, with {share:percent1} of the {total:term.eigenaxes.totals}."
  scaling_1: Coordinates are in scaling~1.
  scaling_2: Maps are in scaling~2, and tables in scaling~1.
  not_as_drawn: Coordinates are in scaling~1, unlike those in the maps.
  own_values: <Rows> are placed by their own values (WA scores), not by those that the terms predict.
dca:
  length: The first axis is {length:number} standard deviations of turnover long.
  short: On a gradient below 3, most <variables> rise or fall steadily, and linear methods such as PCA and RDA are adequate.
  medium: On a gradient between 3 and 4, the two ends have little in common, and both linear and unimodal methods can serve.
  long: On a gradient above 4, the two ends have hardly <variable:a|an> <variable> in common, and unimodal methods such as CA and CCA suit better than linear ones.
  axes: "[@axis_lengths] gives the axes’ lengths in standard deviations (SD) of turnover. The total inertia is {total:general}, but detrended axes do not divide it into shares. Whether an axis shows more than chance would give was not tested."
  head:
    length: Length (SD)
    decorana: DECORANA value
  decorana: The DECORANA value is the eigenvalue before rescaling, which Hill’s program reports.
  settings: Axes were detrended with 26 segments and rescaled four times. Rare <variables> were not downweighted.
legend:
  terms: Numeric terms
  levels: Levels
caption:
  variance_parts: The parts of the {total:term.eigenaxes.totals}
  variable_coordinates: The <variables> on the {kept_count:/axis/axes}
  term_coordinates: The terms on the {kept_count:/axis/axes}
  axis_lengths: Lengths and eigenvalues of the axes
  triplot: Triplot of {across:label} and {up:label}
note:
  scaling_1: Scaling~1.
  scaling_2: Scaling~2.
  scaling_turnover: Axes are in standard deviations of turnover.
  some_levels: Only the levels of significant terms are drawn.
  arrows_enlarged: Arrows are stretched to fit the map, so only lengths of the same kind can be compared.
notice:
  empty_variables: "{columns:/The <variable>/The <variables>} {columns:names} {columns:/has/have} only zeros <row:in> the <rows> used, and {columns:/was/were} left out."
  table_disconnected: "{rows:words} {rows:/<row> shares/<rows> share} no <variable> with the others. The first axis only sets such parts apart, and is not a gradient; they are better analysed separately."
  axis_of_one_row: A single <row> contributes {share:percent} to {axis}, so that axis shows little more than how this <row> differs from the others.
  means_withheld:
    centroids: The centroids of the terms’ levels are left out, because with fewer than {fewest:words} <rows> in a level they would describe single ones.
variant:
  ca:
    page.title: Correspondence analysis
  dca:
    page.title: Detrended correspondence analysis
  rda:
    page.title: Redundancy analysis
  cca:
    page.title: Canonical correspondence analysis
