clusters:
  method: The <rows> were clustered hierarchically by their Euclidean distances in the analysed data, with {linkage:term.linkage}.
  count_chosen: The number of clusters is the one with the best mean silhouette width (Rousseeuw, 1987).
  count_given: The number of clusters was set by the analyst, and judged by the mean silhouette width (Rousseeuw, 1987).
  clear: The <rows> fall into {clusters:words} clearly separated clusters (mean silhouette width {silhouette:r}).
  weak: The <rows> can be split into {clusters:words} clusters, but the clustering is weak (mean silhouette width {silhouette:r}).
  outliers: The split into {clusters:words} clusters only sets a few <rows> apart from all the others, and shows no real grouping.
  none: There is no evidence of clusters; data without any would split into {clusters:words} parts just as well (mean silhouette width {silhouette:r}).
  exhibits: "[@cluster_map] shows the tree beside the data, and [@clusters] describes the split."
  table: "[@clusters] describes the split."
  name: Cluster {number}
  biplot: "[@cluster_biplot] places the split on the biplot. It uses all <variables>, so parts that overlap in this plane may lie apart in other directions."
  agreement:
    close: The clusters agree closely with the groups defined by {column:name} (adjusted Rand index {agreement:r}; [@cluster_groups]).
    some: The clusters agree in part with the groups defined by {column:name} (adjusted Rand index {agreement:r}; [@cluster_groups]).
    little: The clusters have little in common with the groups defined by {column:name} (adjusted Rand index {agreement:r}; [@cluster_groups]).
linkage:
  average: average linkage
  complete: complete linkage
  ward: Ward’s method
  single: single linkage
head:
  cluster: Cluster
  silhouette: Silhouette
  high_in: High in
  low_in: Low in
caption:
  cluster_map: Heat map with the cluster tree
  clusters: The clusters
  cluster_biplot: The clusters on the biplot of {across:label} and {up:label}
  cluster_groups: <Rows> by group and cluster
note:
  cluster_map: Cells show the analysed values; zero on the scale is the <variable:gen> mean.
  alternating: The {count} clusters are too many for a colour each, so their strip changes colour where the next one begins.
  first_groups: The first {shown} of {count} groups are shown.
  first_clusters: The first {shown} of {count} clusters are shown.
  bands: Neighbouring <rows> are averaged into {count} bands.
  differing: The {shown} of {count} <variables> that differ most between the clusters are shown.
  silhouette: A silhouette width near 1 means that the <rows> lie much closer to their own cluster than to the next; near 0, no closer.
  marks: In brackets is the distance of the cluster’s mean from the overall mean, in standard deviations, where that reaches {limit:exact}.
