position_unit:
  row: row
  column: column
notice_place: In {file}, see {unit:term.position_unit}{lines://s} {lines:list}.
notice:
  table_chosen: In {file}, the table “{table}” was read, as it is the only one that fits.
  lines_skipped:
    above: In {file}, the table starts in row {line}; the rows above it were skipped.
    below: In {file}, the text from {unit:term.position_unit} {line} onwards was taken as a note and skipped.
  row_names: >-
    In {file}, the rows have one cell more than the header, so the first cell was taken as the row label.
  units_row: >-
    In {file}, {unit:term.position_unit} {line} holds units or other text ({cells:list}) instead of numbers
    and was skipped.
  summary_row:
    one: In {file}, {unit:term.position_unit} {line} summarises the observations and was not analysed.
    several: >-
      In {file}, the entries from {unit:term.position_unit} {line} onwards summarise the observations
      and were not analysed.
  number_format:
    thousands_point: >-
      In {columns:names}, the point was read as a thousands mark, because the other columns use a decimal comma.
    decimal_comma: In {columns:names}, the comma was read as a decimal mark, not as a thousands mark.
  identifier_column:
    labels: The column {columns:names} identifies the <rows>; it serves as their label and was not analysed.
    left_out: >-
      {columns:/The column/The columns} {columns:names} {columns:/was/were} taken as
      {columns:/an identifier/identifiers} and not analysed.
  text_column:
    text: >-
      {columns:/The column/The columns} {columns:names} {columns:/holds/hold} text
      and {columns:/was/were} not analysed.
    date: >-
      {columns:/The column/The columns} {columns:names} {columns:/holds/hold} dates or times
      and {columns:/was/were} not analysed.
    category: >-
      {columns:/The column/The columns} {columns:names} {columns:/is/are} stored as categorical
      and {columns:/was/were} not analysed.
  survey_column: >-
    {columns:/The column/The columns} {columns:names} {columns:/is/are} the survey tool’s record of the interview
    and {columns:/was/were} not analysed.
  possible_missing_code: >-
    In {columns:names}, the {codes:/value/values} {codes:list} {codes:/lies/lie} apart from all others and
    {codes:/was/were} analysed as {codes:/a measurement/measurements}.
    If {codes:/it means/they mean} “no answer”, list {codes:/it/them} under dataset.missing_codes.
  empty_column: >-
    {columns:/The column/The columns} {columns:names} {columns:/has/have} no values
    and {columns:/was/were} left out.
  constant_variable:
    as_read: >-
      {columns:/The <variable>/The <variables>} {columns:names} {columns:/is/are} constant and {columns:/was/were} left
      out.
  rows_filtered: The selection by {columns:names} kept {kept} of {total} <rows>.
  row_labels:
    empty: >-
      {count:words} {count:/<row> has/<rows> have} no label and {count:/is/are} named by position, as in “#5”.
    repeated: >-
      {count:words} {count:/<row> repeats/<rows> repeat} the label of an earlier <row>. Repeated labels were numbered,
      as in “A (2)”.
  similar_labels: >-
    In {column:name}, the values {labels:labels} differ only in letter case or a final dot. They were treated as
    different categories.
  join:
    unmatched: >-
      {count:words} {count:/row/rows} of {file} {count:/has/have} no partner in the data
      and {count:/was/were} not used.
    repeated: >-
      {count:words} {count:/row/rows} of {file} {count:/was/were each} joined to more than one row of the data.
  joined_variables: >-
    {columns:/The column/The columns} {columns:names} of {file} {columns:/was/were} analysed with the other <variables>.
