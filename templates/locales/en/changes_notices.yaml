notice:
  alert:
    structure: >-
      Alert (structure): {columns:names} {columns:/relates/relate} to the components differently than in the baseline.
    lost: >-
      Alert (structure): {columns:names} varied in the baseline, but {columns:/is/are} absent, empty or constant
      <row:in> the new <rows>.
    shift: >-
      Alert (shift): the mean of the new <rows> differs from the baseline’s, above all in {columns:names}.
    shift_both: >-
      Alert (shift): the mean of the new <rows> differs from the baseline’s, above all in {columns:names}, and also
      on {components:labels}.
    shift_components: >-
      Alert (shift): the mean of the new <rows> differs from the baseline’s on {components:labels}. No single
      <variable> has shifted beyond its own limit; the largest {columns:/part is/parts are} due to {columns:names}.
    shift_joint: >-
      Alert (shift): the mean of the new <rows> differs from the baseline’s on the components taken together. No single
      component or <variable> has shifted beyond its own limit; the largest {columns:/part is/parts are} due to
      {columns:names}.
    outliers: >-
      Alert (outliers): {flagged} of {rows} new {rows:/<row>/<rows>} {flagged:/lies/lie} beyond the baseline’s limits,
      where {expected:percent1} would be usual. The largest {columns:/part is/parts are} due to {columns:names}.
    gaps: >-
      Alert (outliers, bad batch): {unusable} of {rows} new {rows:/<row>/<rows>} could not be compared, where
      {expected:percent1} would be usual. Values are missing above all in {columns:names}.
    unusable: >-
      Alert (outliers, bad batch): {unusable} of {rows} new {rows:/<row>/<rows>} could not be compared, where
      {expected:percent1} would be usual. They have no weight, or values that the transform cannot take.
    filled: >-
      Alert (bad batch): far more values of {columns:names} are missing <row:in> the new <rows> than in the baseline, up
      to {share:percent}.
    unreadable: >-
      Alert (bad batch): {cells} {cells:/cell/cells} of {columns:names} {cells:/holds/hold} no number, and {cells:/was/were} taken as missing.
    refused: >-
      Alert (bad batch): this batch could not be analysed.
    component_count: >-
      Alert (component count): the number of components has changed from {then} to {now}.
    regression: >-
      Alert (regression): the baseline’s predictions of {outcome:name} for the new <rows> are biased or less precise than for its own.
  history_changed:
    changed: >-
      Alert (changed history): {changed} {changed:/<row>/<rows>} of the previous run {changed:/has/have} changed values.
    removed: >-
      Alert (changed history): {removed} {removed:/<row>/<rows>} of the previous run {removed:/has/have} been removed.
    oldest: >-
      Alert (changed history): {removed} {removed:/<row>/<rows>} of the previous run, the oldest, {removed:/has/have} been removed.
      If the data is meant as a moving window, set monitor.rolling to true.
    both: >-
      Alert (changed history): of the previous run’s <rows>, {changed} {changed:/has/have} changed values, and {removed}
      {removed:/has/have} been removed.
  columns_changed:
    came: >-
      {columns:names} {columns:/was/were} not analysed in the earlier run, and {columns:/takes/take} no part in the comparison.
    went: >-
      {columns:names} {columns:/was/were} analysed in the earlier run, but {columns:/is/are} now absent or constant. The
      comparison rests on the other <variables>.
  components_swapped: >-
    The order of the components has changed: {components:list} {components:/corresponds/correspond} to
    {partners:list} of the earlier run.
  rows_recognised:
    values: >-
      {rows} <rows> of the previous run have moved or have another label. They were recognized by their values, and do
      not count as new.
    order: >-
      The labels or columns differ from the previous run’s. Its {rows} <rows> were recognized by their place in the data
      and by their means, spreads and ranges, and do not count as new.
  rows_not_recognised:
    columns: >-
      Every <row> counts as new. Should the data still hold <rows> of the previous run, they could not be recognized
      without {columns:names}, and they dilute any change.
    withheld: >-
      Every <row> counts as new, because the earlier run was archived without its data. Should some of its <rows> still
      be there, they dilute any change.
  selection_skipped: >-
    The run selected its <rows> by {columns:names}, which the new data lacks, so no <row> was left out on that account.
  rows_not_scored:
    missing: >-
      {rows} of the {rows_read} <rows> {rows:/has/have} no scores because of missing values.
    undefined: >-
      {rows} of the {rows_read} <rows> {rows:/has/have} no scores because of values that the transform cannot take.
    zero: >-
      {rows} of the {rows_read} <rows> {rows:/has/have} only zeros and {rows:/has/have} no scores, since the transform
      is not defined for such <row:a|an> <row>.
  gaps_filled:
    mean: <Row:in> {rows} {rows:/<row>/<rows>}, the model’s means stand in for missing values.
    iterative: <Row:in> {rows} {rows:/<row>/<rows>}, missing values were estimated from the <row:gen> other values.
  new_series: >-
    This run starts a new series, because {keys:/the setting/the settings} {keys:list} {keys:/differs/differ} from the last
    monitored run’s. The runs of the earlier series no longer serve as the first or the previous run.
