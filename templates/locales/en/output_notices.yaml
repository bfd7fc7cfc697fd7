notice:
  input_not_kept: The data has more than {limit} cells, so its hash was stored with the run, but no copy of it.
  planes_skipped:
    rotated: The {planes:/plane/planes} {planes:list} {planes:/is/are} not drawn, because only {count:words} components were kept and rotated.
    rank: The {planes:/plane/planes} {planes:list} {planes:/is/are} not drawn, because the data has only {count:words} {count:/dimension/dimensions}.
  names_unused: The component {names:/name/names} {names:labels} {names:/was/were} not used, because fewer components were kept.
  exhibits_absent: The spec adds {names:labels} to the report, but this analysis has no such table or figure in the sections shown.
  glyphs_missing: No installed font has the {glyphs:/character/characters} {glyphs:list}. For the PDF and the figures to show {glyphs:/it/them}, install {fonts:list}, and render the report again.
  rows_withheld: This copy of the report was made without the data, so it shows and names no single <row>.
  corrected_since: These results were computed by pcareport {release}. Later releases have corrected some tests, some cases of parallel analysis and the search for unusual <rows>, so a new run may differ in those.
  values_withheld: The run keeps no data, so neither this report nor its tables show a value of a single <row>, apart from minima and maxima.
  means_withheld:
    groups: The groups are left out, because the mean of one with fewer than {fewest:words} <rows> or experimental units would give their values away.
    clusters: The clusters are left out, because the mean of one with fewer than {fewest:words} <rows> would give their values away.
    changes: The details of the comparison are left out, because their means would give away the values of the very few <rows> that are new, changed, removed or incomplete.
