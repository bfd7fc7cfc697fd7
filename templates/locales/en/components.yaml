components:
  correlations: A loading is the correlation between <variable:a|an> <variable> and a component ([@loadings]).
  pattern: A pattern loading is the weight of a component for <variable:a|an> <variable>, with the other components held constant ([@loadings]).
  rescaled: A raw loading is in the units of the analysed values. Divided by the <variable:gen> standard deviation, it is on the correlation scale ([@loadings]).
  text_rescaled: The text quotes loadings on that scale, and names first the <variables> that shape a component most.
  in_units: Loadings are in the units of the analysed values.
  text_raw: The text refers to the raw loadings.
  variance: "[@variance] shows how much of the variance {count:/the component/each component} explains."
  rotated: " after {method:term.method} rotation"
  meaning: What the {count:/component stands/components stand} for
  not_causes: "{kept_count:/A component summarizes/Components summarize} how the <variables> vary together; {kept_count:/it is/they are} not evidence of underlying causes."
  bars: "[@loading_bars] shows the loadings{count:// side by side}."
  profiles: "[@{figure}] shows the loadings along the <variables>."
  contributions: "[@contribution_bars] shows how much each <variable> contributes. The largest contribution to {component:label} is that of {name:name} ({share:percent1}), and {needed:words} <variables> make up half of that component or more."
  one_contribution: "[@contribution_bars] shows how much each <variable> contributes. Of {component:label}, {name:name} alone makes up {share:percent1}."
  paths: "[@paths] reduces the solution to its salient loadings."
rotation:
  orthogonal: The components were rotated orthogonally by {method:term.method_cited}, {normalize:term.normalization}, so they stay uncorrelated.
  oblique: The components were rotated obliquely by {method:term.method_cited}{option}, {normalize:term.normalization}, so they may correlate.
  option:
    promax: ", with a power of {power:exact}"
    oblimin: ", with γ~=~{gamma:exact}"
  search: The best solution was reached from {rotation_best_starts} of {rotation_starts} starting positions.
  as_r: The iteration was stopped where R’s varimax function stops.
  keeps: Rotation only redistributes the variance, so the components together explain {share:percent1} before and after it ([@rotation], [@unrotated]).
  simplicity: The number of <variables> with a salient loading on exactly one component goes from {before} to {after}, out of {count}.
  as_simple: Before and after, {after} of the {count} <variables> {after:/has/have} a salient loading on exactly one component.
  general: "{component:label} is the general component, on which all <variables> may load; the others capture what groups of <variables> share beyond it."
  before: Unrotated
  after: Rotated
  strongest: The strongest correlation between components is that of {one:label} with {other:label} (*r*~=~{r:r}; [@component_correlations]).
  only_pair: "{one:label} and {other:label} correlate at *r*~=~{r:r} ([@component_correlations])."
  correlated: That is enough to prefer an oblique rotation to an orthogonal one.
  nearly_orthogonal: That is little, so an orthogonal rotation would give much the same picture.
  structure: "[@structure] gives the correlations between <variables> and components, which differ from the pattern loadings as far as the components overlap."
method:
  varimax: varimax
  quartimax: quartimax
  equamax: equamax
  bifactor: bifactor
  promax: promax
  oblimin: oblimin
  geomin: geomin
  simplimax: simplimax
method_cited:
  varimax: varimax (Kaiser, 1958)
  quartimax: quartimax (Bernaards & Jennrich, 2005)
  equamax: equamax (Bernaards & Jennrich, 2005)
  bifactor: the bifactor criterion (Jennrich & Bentler, 2011)
  promax: promax (Hendrickson & White, 1964)
  oblimin: direct oblimin (Bernaards & Jennrich, 2005)
  geomin: geomin (Bernaards & Jennrich, 2005)
  simplimax: simplimax (Bernaards & Jennrich, 2005)
normalization:
  normalized: with Kaiser normalization
  raw: without Kaiser normalization
head:
  h2: "*h*²"
  u2: "*u*²"
  complexity: Complexity
  raw: Raw
  rescaled: Correlation scale
  ss_loadings: Sum of squared loadings
  of_total: Of the total variance
  of_kept: Of the variance explained
  share: Share
  cumulative_share: Cumulative
  as_scale: As a scale
  items: Items
axis:
  contribution: Contribution (%)
  before_after: Loading on {before} (unrotated) and {after} (rotated)
caption:
  loadings: Loadings{solution}, with communalities
  raw_loadings: Raw loadings, in the units of the analysed data
  profiles: Loading {kept_count:/profile/profiles}
  first_profiles: Loading {kept_count:/profile of the component/profiles of the leading components}
  variance: Variance explained by {kept_count:/the/each} component
  loading_bars: Loadings {kept_count:/on the/by} component
  contribution_bars: Contributions of the <variables> to {kept_count:/the/each} component
  paths: Path diagram
  rotation: Loadings before and after the rotation
  unrotated: Loadings before the rotation
  component_correlations: Correlations between the components
  structure: Structure matrix
note:
  profiles: The <variables> are in the data’s order, and each panel has its own scale.
  raw_profiles: Curves are raw loadings, with the <variables> in the data’s order. Each panel has its own scale.
  profile_bands: Bands are 95% intervals from {samples} bootstrap resamples.
  communality: "*h*²: the share of the <variable:gen> variance that is explained (communality). *u*²: the rest."
  complexity: "Complexity: roughly, the number of components that the <variable> loads on."
  loading_bars: Dark bars reach ±{salient:r} (dashed lines).
  loading_intervals: Thin lines are 95% intervals from {samples} bootstrap resamples.
  contribution_bars: A contribution is the <variable:gen> share of the component’s squared loadings. The dashed line marks equal shares.
  paths: Arrows show loadings of ±{salient:r} or beyond; negative ones are dashed. The number is each <variable:gen> strongest loading. Arrows point to the {kept_count:/component, because it is/components, because these are} composed of the <variables>.
  rotation: A dotted line joins the two positions of each <variable>.
  rotation_plane: Only two components of each solution are shown, so <variables> also move into and out of the plane.
