format:
  locale: en-GB
  decimal: "."
  thousands: ","
  leading_zero: ""  # before the decimal mark of a number that cannot exceed 1
  percent: "{number}%"
  and: "{first} and {last}"
  more: "{count} more"
  cut: "{shown} and {rest} more"
  row: <row>~{label}
  these_rows: This concerns {labels:/<row>/<rows>} {labels:list}.
  first_rows: The first of them are <rows> {labels:list}.
  counts: no one two three four five six seven eight nine ten eleven twelve
  quoted: "“{text}”"
