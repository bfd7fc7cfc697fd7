pcoa:
  shown: "{count:words} {count:/axis shows/axes show} {share:percent1} of the variation in the {distance:term.pcoa.distances} between the {rows} <rows>."
  faithful: The distances along {count:/this axis/these axes} correlate with the real ones at *r*~=~{r:r}.
  distances:
    bray: Bray–Curtis dissimilarities
    jaccard: Jaccard distances
    euclidean: Euclidean distances
    manhattan: Manhattan distances
    given: distances
  measured:
    bray: <Rows> were compared by their Bray–Curtis dissimilarity (Bray & Curtis, 1957), which ignores what both lack.
    jaccard: <Rows> were compared by their Jaccard distance, that is, the share of the <variables> present in either that are not present in both.
    euclidean: <Rows> were compared by their Euclidean distance, with no scaling of the <variables>.
    manhattan: <Rows> were compared by their Manhattan distance, with no scaling of the <variables>.
  eigenvalues: An eigenvalue is the variation that an axis shows ([@scree], [@eigenvalues]). Shares are of the sum of the positive eigenvalues.
  none_negative: No eigenvalue is negative, so all axes together reproduce the distances exactly.
  negative: "{count:words} {count:/eigenvalue is/eigenvalues are} negative, with {share:percent1} of that sum, because no space can hold these distances exactly."
  harmless: "{kept_count:/The/Every} kept axis has a larger eigenvalue than the size of the most negative one."
  harmful: The most negative one is at least as large in size as that of the last axis kept, which should therefore be read with caution.
  method: A principal coordinates analysis (Gower, 1966) of {variables} <variables> and {rows} <rows> was carried out with pcareport {version}.
  method_given: A principal coordinates analysis (Gower, 1966) of a given matrix of distances between {rows} <rows> was carried out with pcareport {version}.
  given: The data are the distances between {rows} <rows>, which were taken as they are.
  kept: "{count:words} {count:/axis was/axes were} kept, with {share:percent1} of the sum of the positive eigenvalues."
  uncorrected: Negative eigenvalues were not corrected.
variant:
  pcoa:
    page:
      title: Principal coordinates analysis
    note:
      coordinates: Distances between points approximate those between the <rows>.
