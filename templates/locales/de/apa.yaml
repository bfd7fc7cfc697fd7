page:
  note: "*Anmerkung.*"
  minor_words: ""
# With `report.style: apa`, these replace the general entries.
apa:
  format:
    decimal: "."
    thousands: "~"  # a comma would be read as the decimal mark
    leading_zero: ""
  head:
    mean: "*M*"
    sd: "*SD*"
    se: "*SE*"
    interval: 95-%-KI
    low: "*UG*"
    high: "*OG*"
  scales:
    head:
      alpha_low: "*UG*"
      alpha_high: "*OG*"
