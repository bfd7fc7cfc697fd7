maps:
  title: "{across} and {up}"
  plane: The plane of {across:label} and {up:label} explains {share:percent1} of the variance ([@{figure}]).
  rotated: The plane of the rotated components {across:label} and {up:label} explains {share:percent1} of the variance ([@{figure}]).
  inspection: For inspection only, the maps show the plane of {across:label} and {up:label}, which explains {share:percent1} of the variance ([@{figure}]).
  chance: Patterns in it may well be chance.
  not_kept: "{axes:list} {axes:/was/were} not kept, and {axes:/is/are} shown for inspection only."
  oblique: The two components correlate (*r*~=~{r:r}), although their axes are drawn at a right angle.
  arrows: Arrows that point the same way suggest a positive correlation, and opposite arrows a negative one. The shorter an arrow, the less it says.
  best_shown: The plane shows {best:name} best, with {most:percent} of its variance, and {worst:name} worst, with {least:percent}.
  all_shown: The plane shows every <variable> in full.
  pairs: "[@pairs] checks what the arrows suggest against the data."
  aligned:
    name: aligned
    confirmed: The closest pair is {one:name} and {other:name}, and they do correlate (*r*~=~{r:r}).
    belied: "The closest pair is {one:name} and {other:name}, but here the map misleads: their correlation is {r:r}."
  opposed:
    name: opposed
    confirmed: The most directly opposed are {one:name} and {other:name}, and they do correlate negatively (*r*~=~{r:r}).
    belied: "The most directly opposed are {one:name} and {other:name}, but here the map misleads: their correlation is {r:r}."
  rows: <Rows> that lie close together in [@{figure}] are alike in what these two components capture.
  more_rows: "[@{figure}] shows the <rows> in this plane."
  farthest: Farthest from the centre is {label:row}.
  biplot: "[@{figure}] shows <rows> and <variables> together: <row:a|an> <row> that lies far out in the direction of an arrow tends to have a high value for that <variable>."
  more_biplot: "[@{figure}] adds the <variables>."
  group_plane: "[@{figure}] shows the groups defined by {column:name} in the plane of {across:label} and {up:label}, which was chosen because η² is largest on these two ({on_across:r} and {on_up:r}). A plane chosen so tends to overstate the differences."
legend:
  centroids: Category means
  rows: <Rows>
  variables: <Variables>
  supplementary: Supplementary
head:
  contribution: Contribution
  pair: Pair
  arrows: Arrows
  angle: Angle (°)
  r: "*r*"
  confirmed: Confirmed
  eta2: η²
  f: "*F*"
  df1: "*df*₁"
  df2: "*df*₂"
  mean_score: Mean score
  correlation_with: Correlation with
  r2: "*R*²"
caption:
  variable_map: The <variables> in the plane of {across:label} and {up:label}
  pairs: The most aligned and most opposed pairs of <variables>
  row_map: The <rows> in the plane of {across:label} and {up:label}
  biplot: Biplot of {across:label} and {up:label}
  group_effects: Differences between the groups{kept_count:/ on the/, by} component
  group_centres: Mean component scores of the groups
  supplementary: Supplementary variables and the {kept_count:/component/components}
note:
  circle: Arrows show the correlations with the two components. <variable:A|An> <variable> whose arrow reaches the circle is fully represented in this plane.
  pattern_arrows: Arrows show the pattern loadings.
  raw_arrows: Arrows show the raw loadings, in the units of the analysed data.
  contribution_colour: Colour shows each <variable:gen> contribution to the plane.
  supplementary_arrows: Dashed arrows are supplementary variables.
  pairs: Only <variables> with at least {shown:percent} of their variance in the plane are considered. A pair is confirmed if its correlation has the suggested sign and reaches ±{confirming:r}.
  coordinates: Points are the unstandardized scores, so their distances approximate those in the analysed data.
  scores: Points are component scores with variance~1.
  outermost: The {count:words} outermost <rows> are named where there is room.
  biplot: Points are the <rows:gen> scores with variance~1; arrows are the loadings, multiplied by {factor:exact}.
  biplot_supplementary: Dashed arrows are the correlations of supplementary variables, multiplied by {factor:exact}.
  group_colours: Colours and shapes indicate {column:name}.
  too_many_groups: There are too many groups to tell apart by colour.
  centres: Large open symbols are the group means.
  ellipses: An ellipse would enclose 95% of a group’s <rows> if they were normally distributed; it is not a confidence region for the mean.
  no_ellipse: Groups of fewer than {fewest:words} <rows> have none.
  eta2: "η²: the share of the component’s variance that lies between the groups."
  largest_groups: The {shown} largest of {count} groups are shown.
  supplementary: "*R*²: the share of the supplementary variable’s variance that {kept_count:/the component explains/all kept components explain}."
  unadjusted: The *p* values are not adjusted.
  permutation_p: "*p* comes from {count} permutations."
  f_p: "*p* comes from the *F* distribution."
  closest: The {shown} most closely related of {count} are shown.
  group_colours_and_shapes: Colours indicate {column:name}, and shapes {shaped:name}.
  group_shapes: Shapes indicate {column:name}.
  unshaped: Small dots have no value for {column:name}.
  hulls: Each group is enclosed by its convex hull, which tends to grow with the number of <rows>.
  centroids: Crosses are the means of the categories of {columns:names}.
  centroids_left_out: There is no room for the categories of {columns:names}.
  paths:
    units: Each path follows one unit through {column:name}, and ends in an arrow.
    groups: Each path follows the mean of one group through {column:name}, and ends in an arrow.
    all: The path follows the mean of all <rows> through {column:name}, and ends in an arrow.
    times: The order is {times:list}.
    span: The order runs from {first} to {last}.
    withheld: Paths through time are not drawn, because the <rows:gen> times were not stored.
notice:
  paths_skipped:
    once: No paths through {column:name} are drawn, because nothing that they could follow was observed at two times.
    many: No paths through {column:name} are drawn, because they would have over {most} places. A column with coarser times would serve.
