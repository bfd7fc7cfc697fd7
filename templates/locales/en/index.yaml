index:
  trends: Trends
  charted: The last {count} runs with the present settings, from {first} to {last}. A large open point is a run with an alert.
  runs: All runs, newest first
  run: Run
  batch: Batch
  series: Series
  alerts: Alerts
  files: Files
  measure:
    rows: Observations
    components: Components
    variance_held: Variance explained
    gradient_length: Gradient length (SD)
    stress: Stress
    map_agreement: Agreement with the baseline
    congruence: Lowest congruence
    shift: Largest shift (SD)
  alert:
    structure: structure
    shift: shift
    outliers: outliers
    component_count: number of components
    history_changed: changed history
    bad_batch: bad batch
    regression: regression
