fit:
  exact: All components are kept, so they reproduce the data exactly.
  residual_caption: Residual correlations
  residual_note: A residual is the observed correlation minus the implied one.
  rmsr: The {count:/component implies/components imply} a correlation for every pair of <variables>, and the residual is what remains of the observed one ([@residuals]). The root mean square of the residuals (RMSR) is {rmsr}.
  share: Of the sum of the squared observed correlations, a share of {fit:r} is explained.
  large: Of the {pairs} residuals, {large} {large:/lies/lie} beyond ±{limit:r}.
  no_large: None of the {pairs} residuals lies beyond ±{limit:r}.
  worst: The largest is that between {one:name} and {other:name} ({r:r}).
  implied: Implied
  residual: Residual
unusual:
  title: Outliers
  both: Hotelling’s *T*² measures how far out <row:a|an> <row> lies along the kept {kept_count:/component/components}, and *Q* how far off {kept_count:/it/them}.
  drawn: "[@distances] shows both."
  t2_only: Hotelling’s *T*² measures how far out <row:a|an> <row> lies along the components.
  q_only: "*Q* measures how far <row:a|an> <row> lies from the centre of the data."
  none: No <row> is unusual enough to be flagged.
  some: "{count:words} {count:/<row> is/<rows> are} flagged. {count:/This <row> was/They were} kept in the analysis, and {count:/is/are} worth checking against the source."
  listed: "[@unusual_rows] {count:/gives the details/lists them}."
  worst: The most extreme is {label:row}, mainly because of {name:name} (*z*~=~{z}).
  only: It is {label:row}, mainly because of {name:name} (*z*~=~{z}).
  worst_without_z: The most extreme is {label:row}, mainly because of {name:name}.
  only_without_z: It is {label:row}, mainly because of {name:name}.
  masked_rows: "{count:words} <rows> lie far from all the others by a robust distance, and hide each other from the usual limits. They may be errors, or a population of their own."
  rows_beyond_by_filling: "{count:words} {count:/<row> passes/<rows> pass} a limit only because the data has gaps. {count:/This <row> is/They are} not flagged, since the measured values are ordinary."
  method: A group of <rows> that masked each other was found by robust distances (Rousseeuw & Van Driessen, 1999), and kept.
  legend:
    ordinary: Not flagged
    flagged: Flagged
    limit: Limit
  cause:
    beyond_t2: "*T*²"
    beyond_q: "*Q*"
    wild: single value
    masked: distant group
head:
  row: <Row>
  t2: "*T*²"
  q: "*Q*"
  cause: Flagged for
  behind: <Variables> behind the flag
axis:
  t2: Hotelling’s T²
  q: Squared residual Q
caption:
  residuals: Implied and residual correlations
  distances: Distances of the <rows> along and off the {kept_count:/component/components}
  unusual_rows: Flagged <rows>
note:
  residuals: The two colour scales differ. A residual is the observed correlation minus the implied one.
  limits: The limits allow for the number of <rows> and for heavy tails, so that clean data rarely has any flag. <row:A|An> <row> is also flagged when a single value lies far outside the others of its <variable>, or as one of a small group far from all other <rows>.
  behind: Values are as read; in brackets is their distance from the <variable:gen> mean, in standard deviations.
  most_extreme: The {shown} most extreme of {count} are shown.
