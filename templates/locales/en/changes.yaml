section:
  changes: Changes
changes:
  compared: This run is compared with its baseline, the run {id} ([@changes]).
  no_baseline: There is no earlier run with these settings to compare with.
  new: "{count:words} {count:/<row> is/<rows> are} new."
  unusable: "{count:words} of them {count:/has/have} missing or unusable values and {count:/takes/take} no part in the comparison."
  none_new: No <row> is new.
  no_alert: The comparison with the baseline raises no alert.
  alerts: "The comparison with the baseline raises {count:words} {count:/alert/alerts}: {alerts:list}."
  outliers_by_gaps: The alert for outliers is raised by the many <rows> that could not be compared.
  unscored_count: The alert for outliers rests on the number of new <rows> without scores, which these limits cannot judge.
  none_compared_flagged: No new <row> that could be compared lies beyond the baseline’s limits.
  dropped_new: Of the new <rows>, this concerns {labels:list}.
  all_stored: The stored table {table} lists all {count}.
  alert:
    structure: structure
    shift: shift
    outliers: outliers
    component_count: component count
    history_changed: changed history
    bad_batch: bad batch
    regression: regression
  components: The components, then and now
  count:
    same: The number of components is unchanged.
    real: The number of components has changed from {then} to {now}, and the eigenvalues differ by more than sampling noise.
    close: The number of components has changed from {then} to {now}. That is a close call, since the eigenvalues in question have not clearly changed.
  congruence: Congruence measures how alike two sets of loadings are; from {equal:r}, two components count as the same ([@congruence]).
  equal: "{count:/The component reaches that, with/Every matched component reaches that, the lowest with} {lowest:r}."
  unequal: "{components:list} {components:/falls/fall} short of that."
  mixed: This raises no alert, since components of similar strength mix from sample to sample even where the correlations stay as they were.
  check_names: The components’ names follow their numbers, and should be checked.
  unmoved: No <variable:gen> correlations with the components have changed beyond sampling noise and by enough to matter.
  others_unmoved: Among the <variables> that still vary, no correlations with the components have changed beyond sampling noise and by enough to matter.
  moved: The correlations of {columns:names} with the components have changed by more than sampling noise.
  moved_in_new: <Row:in> the new <rows>, the correlations of {columns:names} with the components differ from the baseline’s by more than sampling noise. The loadings rest on all <rows>, and show only a part of that.
  journey: "{name:name} has moved from {old:label} ({then:r}) to {new:label} ({now:r})."
  watched: The test covers {tested} evenly spaced <variables> of the {count}.
  watched_in_both: The test covers {tested} of the {count} <variables>, since it needs them in both runs.
  tabulated: "[@moved] gives the numbers."
  drawn: "[@loadings_changed] shows the loadings of both runs."
  see:
    rows: "[@new_flagged] lists the <rows>."
    series: "[@series] shows the course so far."
    moved: "[@moved] has the loadings."
    prediction: "[@prediction] has the errors."
    cells: "[@unreadable] lists the cells."
    edits: "[@edited] has the details."
  size:
    error: The root mean squared error has risen from {then:general} to {now:general}.
    mean_above: "{name:name} lies {size:number} standard deviations above the baseline’s mean."
    mean_below: "{name:name} lies {size:number} standard deviations below the baseline’s mean."
    component_above: "{component:label} lies {size:number} standard deviations above the baseline’s mean."
    component_below: "{component:label} lies {size:number} standard deviations below the baseline’s mean."
    apart_above: "{name:name} lies {size:number} standard deviations higher than the other <variables> suggest."
    apart_below: "{name:name} lies {size:number} standard deviations lower than the other <variables> suggest."
  refused:
    because: "The analysis was refused with this message:"
    withheld: The program’s message says why, but is not kept here, since it may quote the data.
    goes_on: The series goes on, and later batches will be compared as usual once the data can be read and analysed. This batch’s baseline was the run {id}.
  history: Changed and removed data
  edited: The data no longer has every value as the previous run read it ([@edited]). <row:A|An> <row> with changed values does not count as new.
  change:
    changed: changed
    removed: removed
  faults: Faults of the batch
  unreadable: Cells that hold no number were taken as missing ([@unreadable]).
  unscored: "{count:/This new <row>/These new <rows>} could not be compared: {labels}."
  series: The series so far
  so_far: Besides the baseline, the charts cover {count:words} {count:/batch/batches}, {alerted:words} of them with an alert.
  so_far_quiet: Besides the baseline, the charts cover {count:words} {count:/batch/batches}, with no alert.
  series_charted: "[@series] shows the course of the series."
  worth: Successive <rows> resemble each other, so the limits count the {count} new <rows> as about {worth} independent {worth:/one/ones}.
  worth_units: <Rows> of one unit resemble each other, so the limits count the {count} new <rows> as about {worth} independent {worth:/one/ones}.
  between: The limits allow for the usual variation between the batches so far, about {size:number} standard deviations for a typical <variable>.
  smallest: Shifts below {size:exact} standard deviations do not count.
  apart: Measured against the other <variables>, {name:name} is off by {size:number} standard deviations.
  contributed: "[@batch_contributions] splits their distances by <variable>."
  earlier_files: "{count} earlier {count:/file/files}"
  rows: The new <rows>
  scored: The {count:/new <row> was/new <rows> were} scored with the baseline’s means, scales and weights.
  shifted: Their mean has shifted by more than sampling noise.
  unshifted: No mean has shifted beyond sampling noise and by enough to matter.
  largest: The largest shift of a component is that of {component:label}, by {size:number} standard deviations ([@shift]).
  single: The shift of {component:label} is {size:number} standard deviations ([@shift]).
  behind: It comes mainly from {columns:names}.
  variable: Of the <variables>, {name:name} differs most, by {size:number} standard deviations ([@variable_shift]).
  gaps: "{name:name} is missing <row:in> {now:percent1} of the new <rows>, against {then:percent1} in the baseline."
  charted: "[@control] follows the new <rows> in their order."
  none_flagged: No new <row> lies beyond the baseline’s limits.
  flagged: "{flagged:words} new {flagged:/<row>/<rows>} ({share:percent1}) {flagged:/lies/lie} beyond the baseline’s limits. Of the baseline’s own <rows>, {expected:percent1} do so when they are held out."
  far: "{count:words} new {count:/<row> lies/<rows> lie} much farther out than any of those."
  too_many: That is more than chance explains. The largest part is due to {name:name} ({share:percent1}).
  beyond_chance: That is more than chance explains.
  not_too_many: The difference raises no alert.
  listed: "[@new_flagged] names the {count:/<row>/<rows>}."
  prediction: Prediction for the new <rows>
  predicted:
    components: The baseline’s model on the components predicts {outcome:name} for {count} new {count:/<row>/<rows>} with a root mean squared error of {now:general}, against {then:general} in its cross-validation ([@prediction]).
    pls: The baseline’s PLS model predicts {outcome:name} for {count} new {count:/<row>/<rows>} with a root mean squared error of {now:general}, against {then:general} in its cross-validation ([@prediction]).
    full: The baseline’s model on all <variables> predicts {outcome:name} for {count} new {count:/<row>/<rows>} with a root mean squared error of {now:general}, against {then:general} in its cross-validation ([@prediction]).
  worse: That is worse by more than sampling noise.
  as_good: That is not clearly worse.
  too_low: The predictions are too low by {size:general} on average.
  too_high: The predictions are too high by {size:general} on average.
  model:
    pls: PLS
    full: All <variables>
    components: Components
  method:
    compared: The results were compared with a baseline analysis (*n*~=~{rows}).
    components: Components were matched and signed by Tucker’s congruence coefficient (Lorenzo-Seva & ten Berge, 2006).
    rows: New <rows> (*n*~=~{count}) were scored with the baseline’s model, and the share of them beyond its limits for *T*² and *Q* was compared with the baseline’s cross-validated share.
    alerts: A change counted if it was significant at .005, corrected for the number of components or <variables>, and reached a minimum size.
  head:
    measure: Measure
    then: Baseline
    now: This run
    new: New <rows>
    gaps: Missing values
    partner: In the baseline
    congruence: Congruence
    shift: Shift
    alone: Against the others
    change: Change
    columns: In
    value_was: Was
    value_now: Is now
    cell: Cell
    margin: Counts from
    behind: Mainly from
    blame: Share in the flags
    variable: Largest contribution
    z: "*z*"
    model: Model
    rmse: RMSE
    bias: Mean error
    r2: "*R*²"
    auc: AUC
  axis:
    then: Loading in the baseline
    now: Loading in this run
    rows: New <rows>, in the data’s order
    batches: Batch
    shift: Shift (SD)
    flagged: <Rows> beyond a limit
    percent: Percent
    share: Share of the new <rows:gen> distances (%)
    t2: T²
    q: Q
  legend:
    within: Within the limit
    beyond: Beyond it
    limit: Limit
  note:
    diagonal: <variable:A|An> <variable> on the diagonal loads as it did in the baseline.
    rescaled: Loadings are on the correlation scale.
    moved: Diamonds mark the <variables> behind the alert.
    most_changed: The {shown} components that differ most are shown.
    shift: The new <rows:gen> mean score on the baseline’s components, in its standard deviations. Shifts that count are bold.
    behind: <variable:A|An> <variable:gen> part in a shift is its own shift times its weight in the score. Weights differ from loadings, so <variable:a|an> <variable> that hardly loads on a component can still move it.
    variable_shift: Shifts are in the baseline’s standard deviations, and bold if they count.
    blame: The share in the flags is the <variable:gen> mean part in the distance of the <rows> beyond a limit.
    control: "*T*² measures how far out <row:a|an> <row> lies along the baseline’s components, and *Q* how far off them. Each limit is set so that about one ordinary <row> in 200 passes it."
    widened: The limits are widened, since the baseline’s <rows> depend on each other.
    alone: The shift against the others is the part that the baseline’s components do not account for.
    contributions: The line marks an even share.
    series: The first batch is the baseline that the series began with. A shift is a batch’s mean in its baseline’s standard deviations. In the last panel, diamonds mark alerts for outliers, which many <rows> without scores also raise.
    series_variables: The limits of a single <variable> are those of the newest batch.
    edited: The values are those of the first column named.
    listed: The first {shown} of {count} are listed. The stored table {table} has all.
    spaced: "{shown} of the {count} <rows> are shown: evenly spaced ones, and the most extreme."
    flagged: Distances beyond their limit are bold. *z* is the value’s distance from the baseline’s mean, in its standard deviations.
    prediction: The baseline’s RMSE is cross-validated. The other columns describe the new <rows>; an error is the observed value minus the predicted one.
    beyond: Distances beyond their limit are bold.
    probabilities: The predictions are probabilities of the event.
caption:
  changes: The baseline and this run
  congruence: Congruence with the baseline’s components
  loadings_changed: Loadings in the baseline and in this run
  moved: Loadings of the <variables> behind the alert
  shift: Shift of the new <rows> on the baseline’s components
  variable_shift: How the new <rows> differ from the baseline, by <variable>
  control: Control charts of the new <rows>
  series: Control charts of the series
  batch_contributions: Contributions of the <variables> to the new <rows:gen> distances
  edited: Data that was changed or removed since the previous run
  unreadable: Cells that hold no number
  new_flagged: New <rows> beyond the limits
  prediction: The baseline’s predictions of {outcome:name}
corrected:
  alerts: the list of new rows beyond the limits, which ended at 200
