page:
  note: "*Note.*"
  minor_words: a an and as at but by for if in nor of off on or per the to up via
# With `report.style: apa`, these replace the general entries.
apa:
  format:
    decimal: "."
    thousands: ","
    leading_zero: ""
  head:
    mean: "*M*"
    sd: "*SD*"
    se: "*SE*"
    interval: 95% CI
    low: "*LL*"
    high: "*UL*"
  scales:
    head:
      alpha_low: "*LL*"
      alpha_high: "*UL*"
