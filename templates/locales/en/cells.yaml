notice:
  columns_renamed: In {file}, {old:/the column/the columns} {old:labels} {old:/was/were} renamed to {new:labels}.
  rows_chosen: The selection by label kept {kept} of {total} <rows>.
  rows_excluded:
    none: "{rows:words} {rows:/<row> was/<rows> were} excluded by label."
    given: "{rows:words} {rows:/<row> was/<rows> were} excluded for this reason: “{why}”."
  rows_not_found: >-
    {rows:words} {rows:/label/labels} by which <rows> are selected or excluded {rows:/does/do} not occur in these data.
  values_not_found: No <row> in these data has {values:/the value/the values} {values:labels} in {column:label}, so none was left out on that account.
  labels_skipped:
    positions: The run selected <rows> by their labels, but the new <rows> are only numbered, so none was left out on that account.
    not_stored: The run selected <rows> by labels that this copy of it lacks, so no <row> was left out on that account.
  file_column: The column {column:name} was added, and names the file of each <row> ({files:words} {files:/file/files}).
  cells_recoded:
    given: In {columns:names}, {cells} {cells:/cell was/cells were} recoded ({coding:coding}).
    levels: >-
      {columns:/The ordered factor/The ordered factors} {columns:names} {columns:/was/were} analysed as numbers
      ({coding:coding}), in {cells} {cells:/cell/cells}.
    various: In {columns:names}, {cells} {cells:/cell was/cells were} recoded as numbers, as the spec or the order of a factor’s levels says.
  numbered_answers: >-
    In {columns:names}, {cells} {cells:/cell holds a number with words and was/cells hold a number with words and were}
    read as that number.
  codes_shifted: >-
    In {columns:names}, the codes differ by a constant from the numbers in their labels. The codes were analysed.
  flags_dropped: In {columns:names}, a flag ({flags:list}) was dropped from {cells} {cells:/cell/cells}.
  below_limit:
    half: In {columns:names}, {cells} {cells:/value below a limit was/values below a limit were} replaced by half the limit.
    limit: In {columns:names}, {cells} {cells:/value below a limit was/values below a limit were} replaced by the limit.
    zero: In {columns:names}, {cells} {cells:/value below a limit was/values below a limit were} replaced by zero.
    missing: In {columns:names}, {cells} {cells:/value below a limit was/values below a limit were} treated as missing.
  mostly_below_limit: >-
    Over half the values of {columns:names} lie below a limit, so {columns:/its/their} results rest largely on
    how those values were treated.
  blanks_as_zero: In {columns:names}, {cells} empty {cells:/cell was/cells were} read as zero.
  outside_valid:
    both: In {columns:names}, {cells} {cells:/value/values} outside the range from {low:exact} to {high:exact} {cells:/was/were} treated as missing.
    below: In {columns:names}, {cells} {cells:/value/values} below {low:exact} {cells:/was/were} treated as missing.
    above: In {columns:names}, {cells} {cells:/value/values} above {high:exact} {cells:/was/were} treated as missing.
    various: In {columns:names}, {cells} values outside their valid ranges were treated as missing.
  text_column:
    answers: >-
      The columns {columns:names} hold worded answers and were not analysed, since the spec gives no numbers for them.
    limits: >-
      {columns:/The column/The columns} {columns:names} {columns:/holds/hold} only values below a limit
      and {columns:/was/were} not analysed.
    some_numbers: >-
      {columns:/The column/The columns} {columns:names} {columns:/holds/hold} numbers, but more text,
      and {columns:/was/were} not analysed.
format:
  no_number: missing
