page:
  title: Principal component analysis
  contents: Contents
  table: Table~{number}
  figure: Figure~{number}
  continued: (continued)
  download: Download {exhibit} as {format}
  date: "{day} {month} {year}"
  months: January February March April May June July August September October November December
head:
  rows: <Rows>
  variables: <Variables>
  components: Components
  variable: <Variable>
  component: Component
  n: "*n*"
  p: "*p*"
  interval: 95% interval
  low: Lower
  high: Upper
  variance_held: Variance explained
word:
  yes: "yes"
  no: "no"
section:
  summary: Summary
  data: Data
  retention: Number of components
  components: Components
  rotation: Rotation
  scales: Scales
  comparison: Does the structure hold?
  maps: Maps
  clusters: Clusters
  fit: Fit and outliers
  fit_alone: Fit
  regression: Regression
  reconstruction: Reconstruction
  methods: Methods
note:
  leading_in_plane: Only the {shown} <variables> of {count} that lead in this plane are shown; the result tables list them all.
  leading: Only the {shown} leading <variables> of {count} are shown; the result tables list them all.
  spaced: Only {shown} of the {count} <variables> are shown, evenly spaced or at the peaks of the loadings; the result tables list them all.
  first_components: The first {shown} of {count} components are shown.
  sample: A random sample of {shown} of the {count} <rows> is shown.
  salient: Absolute values of {salient:r} or more are in bold.
  hidden: Those below {limit:r} are left blank.
  hidden_rescaled: Loadings are left blank if their absolute value on the correlation scale is below {limit:r}.
  before_rounding: This is judged before rounding.
  salient_rescaled: Absolute values of {salient:r} or more on the correlation scale are in bold.
caption:
  correlation_matrix: Correlations between all <variables>
  all_loadings: Loadings of all <variables>
  scores: Component scores of all <rows>
axis:
  loading: Loading
  rescaled_loading: Loading on the correlation scale
  components: Number of components
