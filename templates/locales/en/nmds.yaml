nmds:
  stress: Stress
  shown: A map in {count:words} {count:/dimension/dimensions} follows the order of the {distance:term.pcoa.distances} between the {rows} <rows> with a stress of {stress}.
  verdict:
    close: Up to {close:exact}, a map is commonly taken to be faithful.
    usable: Up to {usable:exact}, a map is commonly taken to show the main pattern, though not every detail.
    rough: That is above the common limit of {usable:exact}, which many <rows> exceed more easily than few. Read only the map’s broad pattern, or add a dimension.
    near_chance: Dissimilarities in random order would give about {chance}, so the map shows little pattern.
    few_rows: With so few <rows> for its dimensions, a low stress proves little, since dissimilarities in random order would give about {chance}.
    degenerate: The solution is degenerate, so this stress does not mean that the map is faithful.
  meaning: "The stress of {stress} says that the distances on the map miss the closest values that keep the order of the dissimilarities by {share:percent1} of their size (root mean square)."
  shepard: "[@shepard] shows this pair by pair."
  chance: Stress grows with the number of <rows>. For these {rows}, the same dissimilarities in random order give about {chance}.
  chance_in_sample: Stress grows with the number of <rows>. For a sample of {rows}, the same dissimilarities in random order give about {chance}.
  recurred: Of {starts} starts, {best} reached this solution, and none a better one.
  once: Only one of {starts} starts reached this solution, so a better one may exist. More starts (method.starts) would show that.
  recurred_in_sample: Of {starts} starts on a sample of {rows} <rows>, {best} led to this solution.
  once_in_sample: At most one of {starts} starts on a sample of {rows} <rows> led to this solution, so other maps may fit about as well.
  single_start: The search had a single start, so a better solution may exist.
  dissimilarity: Dissimilarity
  distance: Distance on the map
  pair: Pair of <rows>
  fitted: Best rising fit
  average: Weighted average
  maps: <Rows> that lie close together in [@{figure}] are alike. Only the distances count, so the map may be turned or mirrored. In [@{other}], each <variable> lies amid the <rows> that have most of it.
  method: A non-metric multidimensional scaling (NMDS; Kruskal, 1964) of {variables} <variables> and {rows} <rows> was carried out with pcareport {version}.
  method_given: A non-metric multidimensional scaling (NMDS; Kruskal, 1964) of a given matrix of distances between {rows} <rows> was carried out with pcareport {version}.
  search: Stress 1 with weak ties was minimized in {count:words} {count:/dimension/dimensions} from {starts} {starts:/start/starts}, the first at the principal coordinates, and reached {stress}.
  search_sample: The starts were made on a random sample of {rows} <rows>, whose best solutions were extended to all <rows> and minimized again.
  turned: The solution was centred and rotated to its principal axes.
  averaged: The <variables> were placed at the weighted averages of the <rows:gen> coordinates.
caption:
  shepard: Shepard plot
  average_map: <Rows> and <variables> on {across:label} and {up:label}
note:
  shepard: The closer the points lie to the line, the lower the stress. Pairs with the same dissimilarity may lie at different distances.
  shepard_sample: Only {shown} of the {count} pairs are shown, evenly spaced by rank.
  average_map: <variable:A|An> <variable> lies at the mean place of the <rows>, weighted by its analysed values.
  averages_drawn: Of the {count} <variables>, the {shown} that correlate most with these axes are drawn.
notice:
  identical_rows: "{rows:words} <rows> are at distance 0 from another <row>, so their points may hide each other."
  disconnected_rows: >-
    The <rows> fall into {sets:words} sets that have nothing in common, so the map cannot show where these lie relative
    to each other. Analyse them apart, or leave out the {rows:/<row>/<rows>} outside the largest set.
  degenerate_map:
    collapsed: >-
      The map has collapsed: <rows> that differ lie on one spot, as happens when some <rows> are far from all others.
      Leave out the {rows:/<row>/<rows>} outside the largest clump, analyse the clumps apart, or use pcoa.
    few: >-
      The stress is near 0 because there are too few <rows>, or too few different distances, for this many dimensions.
      Other maps would fit as well. Keep fewer dimensions, or use pcoa.
variant:
  nmds:
    page:
      title: Non-metric multidimensional scaling
    section:
      fit: Stress
    note:
      salient: Correlations of ±{salient:r} or more are in bold.
      coordinates: Distances between points follow the order of the dissimilarities between the <rows>.
    notice:
      planes_skipped:
        rank: The {planes:/plane/planes} {planes:list} {planes:/is/are} not drawn, because the map has only {count:words} {count:/dimension/dimensions}.
