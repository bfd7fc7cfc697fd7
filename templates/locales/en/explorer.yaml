page:
  all_runs: All runs
  baseline: Baseline
  column_name: Name in the data
  excerpt: CSV (excerpt)
  sort:
    descending: Sort from high to low
    ascending: Sort from low to high
    other: Sort by size, whatever the sign
    none: Restore the order
caption:
  explorer: Explore the map
explorer:
  across: Across
  up: Up
  colour: Colour by
  no_colour: Nothing
  search: Find <row:a|an> <row> or <variable>
  show_variables: Show the <variables>
  missing: missing
  not_found: No name contains this.
  found: "Matches:"
  keys: Point at the map to name the nearest point, or step through it with the arrow keys.
  arrows: Arrows point to where <variable:a|an> <variable> is high. They are scaled to fit; the numbers given for them are not.
  points: <variable:A|An> <variable> lies near the <rows> where it is common.
  alone: Arrows show how the <variables> relate to the two axes.
  outermost: The {count} outermost <variables> of a plane are drawn, and any that the search finds.
  searched: The search covers the {shown} leading of {count} <variables>.
  not_kept: "{axes:list} {axes:/was/were} not kept."
  unrotated: "{axes:list} {axes:/was/were} neither kept nor rotated."
