notice:
  matrix_extras:
    around: "{names:labels} {names:/is/are} not part of the matrix, and {names:/was/were} left out."
    diagonal: The diagonal of the matrix held other statistics, such as reliabilities. It was set to 1.
  long_table:
    single: The long table’s {rows} rows were turned into {observations} <rows> with {variables} <variables>, named by {variable:label} and with the values of {value:label}.
    sum: The long table’s {rows} rows were turned into {observations} <rows> with {variables} <variables>, named by {variable:label} and with the values of {value:label}. For {repeated} {repeated:/cell/cells}, several values were added up.
    mean: The long table’s {rows} rows were turned into {observations} <rows> with {variables} <variables>, named by {variable:label} and with the values of {value:label}. For {repeated} {repeated:/cell/cells}, several values were averaged.
  long_filtered: "{kept} of the long table’s {total} rows were selected by {columns:labels}."
  long_columns: The long table’s {columns:/column/columns} {columns:labels} {columns:/has/have} no role, and {columns:/was/were} left out.
  annotation_columns: The file’s {names:/column/columns} {names:labels} {names:/describes/describe} the <variables>, and {names:/was/were} left out.
