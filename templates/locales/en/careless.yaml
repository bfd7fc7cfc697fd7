careless:
  title: Careless answers
  rule: Somebody who does not read the items often repeats one answer. The data was searched for the same answer to at least 90% of the items, or to {run} or more in succession.
  none: No <row> does so in a way that points to carelessness.
  some: "{count:words} {count:/<row> does/<rows> do} so in a way that points to carelessness. {count:/This <row> was/They were} kept in the analysis, where such <rows> tend to inflate the correlations of items that are worded in the same direction."
  listed: "[@careless_rows] {count:/gives the details/lists them}."
  honest: "{count:words} {count:/<row>/<rows>} with the same answer to all or nearly all items {count:/is/are} not counted as careless, because honest answers to these items can look like that."
  none_flagged: No <row> is flagged as an outlier, but distances can miss the careless answers that are described below.
  paste: "To leave out the {count:/<row>/<rows>} with such answers, add this under *dataset* in the spec and run it again:"
  replace: "To leave out the {count:/<row>/<rows>} with such answers as well, replace *exclude_rows* in the spec by this and run it again:"
  too_many: The run’s table *careless_rows* has the labels of all <rows> with such answers, for *exclude_rows* in the spec.
  first: The first {shown} of {count} are shown.
  method: Careless responding was screened for as the same answer to at least 90% of the items or to {run} consecutive ones (cf. Curran, 2016), except where honest answers plausibly gave that pattern.
  method_none: No <row> in the analysis met this rule.
  method_some: "{count:words} {count:/<row>/<rows>} met this rule, and {count:/was/were} kept."
  head:
    pattern: Same answer to
    answer: Answer
    items: Items
  pattern:
    all: all answered items
    nearly_all: nearly all items
    run: consecutive items
caption:
  careless_rows: <Rows> with careless answers
notice:
  careless_rows:
    all: "{rows:words} {rows:/<row> has/<rows> have} the same answer to every item, which points to careless responding. {rows:/This <row> was/They were} kept in the analysis."
    nearly_all: "{rows:words} {rows:/<row> has/<rows> have} the same answer to all or nearly all items, which points to careless responding. {rows:/This <row> was/They were} kept in the analysis."
    run: "{rows:words} {rows:/<row> repeats/<rows> repeat} one answer over implausibly many items, which points to careless responding. {rows:/This <row> was/They were} kept in the analysis."
