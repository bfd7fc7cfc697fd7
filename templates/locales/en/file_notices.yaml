# What was found in a file besides its cells.
notice:
  declared_weight: >-
    The data file names {columns:names} as its case weight. The column was not analysed, and the <rows> were not
    weighted by it.
  sign_columns: >-
    Signs such as “<” in {signs:names} were read as part of the values in {columns:names}.
  unused_columns: The data also hold {columns:names}, which {columns:/was/were} not analysed.
  header_rows: In {file}, the column names were put together from rows {first} to {last}.
  merged_cells: >-
    In {file}, each merged cell was taken to hold for all the rows and columns that it spans ({count} in all).
  hidden_rows: >-
    In {file}, {count} {count:/row is/rows are} hidden or filtered out of view. {count:/It was/They were} read like
    the visible ones.
  hidden_columns: >-
    In {file}, {columns:/the column/the columns} {columns:names} {columns:/is/are} hidden.
    {columns:/It was/They were} read like the visible ones.
