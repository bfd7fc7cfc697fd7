scales:
  scoring:
    rows: A scale’s score is the mean of its items, provided that at least 80% of them are answered.
    covariance: A scale is the mean of its items.
    correlation: A scale is the mean of its standardized items, since the data is a correlation matrix.
  reversed:
    within: "{count:words} {count:/item was/items were} reversed within {ranges:/the range/the ranges} {ranges:list}."
    signs: "{count:words} {count:/item was/items were} reversed."
    label: "{item}~(R)"
  range: "{low:exact} to {high:exact}"
  basis:
    rows: The statistics are of the {rows} <rows> analysed.
    weighted: They are weighted.
    pairs: Each pair of items is taken over the <rows> with both answers, and no answer is imputed.
    raw: They rest on the answers before the transform.
  method:
    alpha: Reliability was estimated by Cronbach’s α (Cronbach, 1951) with its 95% interval (Feldt et al., 1987), and each item was correlated with the sum of the other items of its scale.
    omega: McDonald’s ω was computed from a one-factor maximum likelihood model of each scale’s items.
    ordinal: Ordinal α was computed from their polychoric correlations.
  shown: "[@scales] describes the {count:/scale/scales}."
  only: Cronbach’s α of the scale {lowest:label} is {low:r}, which meets the usual standard of {standard:r}.
  only_short: Cronbach’s α of the scale {lowest:label} is {low:r}, below the usual standard of {standard:r}.
  span: Cronbach’s α of the scales ranges from {low:r} ({lowest}) to {high:r} ({highest}).
  none_short: Each of these values meets the usual standard of {standard:r}.
  all_short: None of these values meets the usual standard of {standard:r}.
  some_short: "{names:labels} {names:/falls/fall} short of the usual standard of {standard:r}."
  items: Item analysis
  items_shown: "[@scale_items] gives each item’s statistics."
  bars: "[@item_correlations] shows how closely the items follow the rest of their scale."
  reliable: The {count:words} items of {scale:label} are consistent ({figures}).
  unreliable: The {count:words} items of {scale:label} fall short of the usual standard of consistency ({figures}).
  single: "{scale:label} is a single item, whose reliability cannot be estimated."
  undefined: The reliability of {scale:label} cannot be estimated, because its items cancel each other out or are too rarely answered together.
  omega: ω~=~{omega:r}
  opposed: "{names:names} {names:/runs/run} against the rest of {names:/its/their} scale, and {names:/seems/seem} wrongly keyed."
  rekeyed: With {names:/it/them} keyed the other way, α would be {alpha:r}. But if {names:/it is what expresses/they are what expresses} the scale’s name, the other items need reversing instead.
  weak: "{items} {count:/correlates/correlate} only weakly with the rest of the scale."
  unmatched: The scale matches no component.
  matches: The scale matches {component:label} best.
  mirrors: The scale matches {component:label} best, but in the opposite direction.
  loads:
    instead: "{items} {count:/loads/load} on {component:label} instead of the scale’s own component."
    elsewhere: "Several items load away from the scale’s own component: {places}."
    place: "{items} on {component:label}"
    also: "{items} also {count:/loads/load} on {component:label}."
    "on": "{items} {count:/loads/load} on {component:label}."
    nowhere: "{names:names} {names:/has/have} no loading that reaches ±{salient:r}."
    all: Each item has a salient loading on {component:label}.
  correlations: Correlations between the scales
  strongest: Among the scales, {one:label} and {other:label} correlate most (*r*~=~{r:r}; [@scale_correlations]).
  only_pair: The scales {one:label} and {other:label} correlate at *r*~=~{r:r} ([@scale_correlations]).
  axis: Item–total correlation
  head:
    mean: "*M*"
    sd: "*SD*"
    alpha: α
    alpha_low: Lower
    alpha_high: Upper
    standardized_alpha: Stand.~α
    ordinal_alpha: Ordinal~α
    omega: ω
    skew: Skew
    difficulty: "*P*"
    r_drop: "*r*(it)"
    alpha_if_dropped: α if dropped
  note:
    alpha: "α: Cronbach’s alpha of the items, with Feldt’s interval."
    standardized_alpha: "Stand.~α: the same for standardized items."
    ordinal_alpha: "Ordinal~α: from the polychoric correlations; it describes what underlies the answers, not their mean."
    omega: "ω: McDonald’s omega."
    empty: α needs two items, and ω three, none of which the others determine.
    reversed: "(R): reversed; the figures are of the reversed item."
    difficulty: "*P*: difficulty, the place of the mean in the item’s range, from 0 to 1."
    r_drop: "*r*(it): the item–total correlation, with the sum of the scale’s other items."
    alpha_if_dropped: "α if dropped: the scale’s Cronbach’s alpha without this item."
    bars: Each item’s correlation with the sum of the other items of its scale. The dashed line marks {limit:r}.
    weakest: Shown are the {shown} weakest of {count} items.
    first_items: Shown are the first {shown} of {count} items.
    first_scales: Shown are the first {shown} of {count} scales.
    correlations: Pearson correlations of the scales, not corrected for unreliability.
offer:
  heading: Suggested {count:/scale/scales}
  text: The loadings suggest the {count:/key/keys} below. Each <variable> with a loading of at least ±{salient:r} is listed where it loads most, unless it belongs to no component alone; a minus reverses it. Pasted into the spec, {count:/the key adds/the keys add} an item analysis and scale scores. Choose {count:/a name that says/names that say} what a high score means, and swap the signs where that is the opposite.
  name: Scale {number}
naming:
  scales: Each scale gave its name to the component on which its keyed items loaded most on average.
  markers: "{kept_count:/The component was/Components were} named after the markers that loaded most on {kept_count:/it/them}: {markers:list}."
  marker: "{items:labels} for {name:label}"
  turned: "{kept_count:/The component was/Named components were} turned so that a high score means a high level of what {kept_count:/it is/they are} named after."
  direction: "{names:/On/On each of} {names:labels}, a high score means a high level of what the name describes."
head:
  scale: Scale
  item: Item
caption:
  scales: Scales and their reliability
  scale_items: Item statistics
  scale_correlations: Correlations between the scales
  scale_scores: Scale scores
  item_correlations: Item–total correlations
notice:
  range_guessed: The reversed items of {scales:labels} were mirrored within the range of the answers seen there, which differs from that of other scales. If the possible answers reach further, give their range under dataset.valid.
  names_unmatched:
    scales: The {names:/scale/scales} {names:labels} {names:/matches/match} no component, as {names:/its/their} keyed items reach a mean loading of ±{least:r} on none. {names:/It therefore names/They therefore name} none.
    markers: No component is named {names:labels}, because the {names:/marker reaches/markers reach} a loading of ±{least:r} on none.
  names_contested:
    blend: "{component:label} matches {others:labels} about as well as {first:label}, so it takes none of these names. It is turned so that a high score means a high level of {first:label}."
    won: "{others:labels} {others:/matches/match} {component:label} best, but there the name {first:label} takes precedence."
  names_overruled: The {names:/name/names} {names:labels} under report.component_names {names:/was/were} not used by position, because scales and markers decide.
  names_by_position: The names under report.component_names go by position and set no direction. To make both hold, write “{markers}” under components.markers instead, with a minus before each <variable> whose high values mean the opposite of the name.
