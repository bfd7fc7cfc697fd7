influence:
  title: Extreme values outside the analysed <variables>
  driven: "Some results depend on the {count:/flagged <row>/flagged <rows>}: {rows}."
  driven_unnamed: Some results depend on the {count:/flagged <row>/flagged <rows>}.
  steady: The {kept_count:/component hardly depends/components hardly depend} on the {count:/flagged <row>/flagged <rows>}.
  row_with: "{label:row} ({name:name}~=~{value})"
  wild: "In {name:name}, {count:words} {count:/value lies/values lie} far outside the others: {cells}."
  wild_unnamed: In {name:name}, {count:words} {count:/value lies/values lie} far outside the others.
  value_in: "{value} in {label:row}"
  in: that in {label:row}
  some: "{shown} and {rest:words} more"
  some_values: "{shown} and {rest:words} more"
  this: {row: "this <row>", value: this value}
  these: {row: "these <rows>", value: these values}
  share: Without {them}, the {kept:/component explains/components explain} {other_rows:percent1} of the variance instead of {all_rows:percent1}.
  first_share: The first unrotated component explains {all_rows:percent1} of the variance with {them}, and {other_rows:percent1} without.
  congruence: The loadings with and without {them} have a congruence of {other_rows:r}.
  least_congruence: The loadings with and without {them} are least alike for {term:label}, with a congruence of {other_rows:r}.
  loading: The loading of {column:name} on {term:label} is {all_rows:r} with {them}, and {other_rows:r} without.
  r: The correlation of {column:name} with {term:label} is *r*~=~{all_rows:r} with {them}, and *r*~=~{other_rows:r} without.
  r2: The component model of {column:name} has *R*²~=~{all_rows:r} (*p*~{p_all_rows:p}) with {them}, and *R*²~=~{other_rows:r} (*p*~{p_other_rows:p}) without.
  r2_untested: The component model of {column:name} has *R*²~=~{all_rows:r} with {them}, and *R*²~=~{other_rows:r} without.
  mcfadden: McFadden’s *R*² of the component model of {column:name} is {all_rows:r} (*p*~{p_all_rows:p}) with {them}, and {other_rows:r} (*p*~{p_other_rows:p}) without.
  mcfadden_untested: McFadden’s *R*² of the component model of {column:name} is {all_rows:r} with {them}, and {other_rows:r} without.
  slope: The coefficient of {term:name} in the component model is {all_rows:general} (*p*~{p_all_rows:p}) with {them}, and {other_rows:general} (*p*~{p_other_rows:p}) without.
  slope_untested: The coefficient of {term:name} in the component model is {all_rows:general} with {them}, and {other_rows:general} without.
  method:
    flagged: The analysis was repeated without the {count:/flagged <row>/flagged <rows>}, and the loadings were compared by Tucker’s congruence after a Procrustes rotation (Lorenzo-Seva & ten Berge, 2006).
    wild: Results for columns with extreme values were also computed without those values.
notice:
  wild_values:
    supplementary: "{count:words} extreme {count:/value drives/values drive} the correlations of {columns:names}. {count:/It was/They were} kept, and should be checked; a code for missing values belongs under dataset.missing_codes."
    regression: "{count:words} extreme {count:/value/values} of {columns:names} {count:/weighs/weigh} heavily in the regression. {count:/It was/They were} kept, and should be checked; a code for missing values belongs under dataset.missing_codes."
corrected:
  flags: the flags of rows that hide each other, or lie in data with gaps
