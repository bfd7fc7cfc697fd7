format:
  locale: de-DE
  decimal: ","
  thousands: "."
  leading_zero: "0"  # before the decimal mark of a number that cannot exceed 1
  percent: "{number}~%"
  and: "{first} und {last}"
  more: "{count} weitere"
  cut: "{shown} u.~a. ({named} von {count} genannt)"
  row: <row>~{label}
  these_rows: Das betrifft {labels:/<row>/die <rows>} {labels:list}.
  first_rows: Darunter sind die <rows> {labels:list}.
  counts: keine eine zwei drei vier fünf sechs sieben acht neun zehn elf zwölf
  quoted: "„{text}“"
