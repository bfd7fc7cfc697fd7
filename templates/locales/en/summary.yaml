summary:
  held: "{count:words} {count:/component explains/components explain} {share:percent1} of the variance of the {variables:words} <variables>."
  none: No component is kept for the {variables:words} <variables>, so none is interpreted.
  some_of: "{used} of {read}"
  others: "{count:words} more {count:/component explains/components explain} another {share:percent1}."
  notices: Notices
head:
  rows_used: <Rows> analysed
  sample_size: Sample size
caption:
  makeup: What the {kept_count:/component is/components are} made of
note:
  makeup: Each dot is the loading of one <variable>. Those outside the grey band (±{salient:r}) describe the component, and the strongest are named.
meaning:
  contrast: "{component} contrasts {positive} with {negative}."
  together: "{component} combines {positive}."
  reversed: "{component} is marked by {negative}, which all load negatively."
  single: "{component} rests on {positive} alone."
  single_reversed: "{component} rests on {negative} alone, which loads negatively."
  diffuse: "{component} has no clear meaning, since no loading reaches ±{salient:r}; the largest is that of {largest}."
  peak: The loadings of {component} essentially point one way, and are strongest at {peak:name}.
  peak_and_trough: The loadings of {component} are highest at {peak:name} and lowest at {trough:name}.
  more: "{count} more"
  direction: In a contrast, a high score means high values on the side named first and low values on the other.
  extremes: The highest score is that of {highest:row}, and the lowest that of {lowest:row}.
  sources: Of its variance, {share:percent} comes from {names:names}.
  shared: The <variable> {name:name} loads on both {one:label} ({first:r}) and {other:label} ({second:r}), so it belongs to neither alone.
  more_shared: There {names:/is also a cross-loading/are also cross-loadings} of that size for {names:names}.
  poorly_held: The solution says little about {names:names}, as it explains less than {limit:percent} of {names:/its/their} variance.
  many_poorly_held: The solution says little about {count:words} <variables>, as it explains less than {limit:percent} of their variance.
  one_variance: "{component} is little more than the variance of {name:name}, which makes up {share:percent} of it."
  missing: However, {names:names} {names:/is/are} missing for {names://up to }{share:percent} of the <rows>, which makes that reading less certain.
  unclear: "{component} has no clear meaning."
  with_more: "{count} more"
  one_with_more: one more
portrait:
  values:
    both: "{component} is high for <rows> with high values on {high}, and low values on {low}."
    high: "{component} is high for <rows> with high values on {high}."
    low: "{component} is high for <rows> with low values on {low}."
  amounts:
    both: "{component} runs from <rows> rich in {low} at its low end to <rows> rich in {high} at its high end."
    high: "{component} is high <row:in> <rows> rich in {high}."
    low: "{component} is high <row:in> <rows> poor in {low}."
  bands:
    both: "{component} is high for <rows> with high values around {high:name} and low values around {low:name}."
    high: "{component} is high for <rows> with high values, above all around {high:name}."
    low: "{component} is high for <rows> with low values, above all around {low:name}."
  alone: "{component} reflects hardly anything but the large variance of {name:name}."
