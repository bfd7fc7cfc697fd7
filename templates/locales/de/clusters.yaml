clusters:
  method: Die <rows> wurden anhand ihrer euklidischen Distanzen in den analysierten Daten hierarchisch nach dem {linkage:term.linkage} geclustert.
  count_chosen: Gewählt wurde die Clusterzahl mit der größten mittleren Silhouettenbreite (Rousseeuw, 1987).
  count_given: Die Clusterzahl wurde vorgegeben und anhand der mittleren Silhouettenbreite beurteilt (Rousseeuw, 1987).
  clear: Die <rows> bilden {clusters:words} deutlich getrennte Cluster (mittlere Silhouettenbreite {silhouette:r}).
  weak: Die <rows> lassen sich in {clusters:words} Cluster aufteilen, doch die Clusterstruktur ist schwach (mittlere Silhouettenbreite {silhouette:r}).
  outliers: Die Aufteilung in {clusters:words} Cluster trennt nur wenige <rows> von allen übrigen und zeigt keine echte Gruppierung.
  none: Es gibt keinen Beleg für Cluster; Daten ohne Cluster ließen sich ebenso gut in {clusters:words} Teile zerlegen (mittlere Silhouettenbreite {silhouette:r}).
  exhibits: "[@cluster_map] zeigt das Dendrogramm neben den Daten, und [@clusters] beschreibt die Aufteilung."
  table: "[@clusters] beschreibt die Aufteilung."
  name: Cluster {number}
  biplot: "[@cluster_biplot] zeigt die Aufteilung im Biplot. Sie beruht auf allen <variables:dat>; was sich in dieser Ebene überlappt, kann also in anderen Richtungen getrennt liegen."
  agreement:
    close: Die Cluster stimmen weitgehend mit den nach {column:name} gebildeten Gruppen überein (korrigierter Rand-Index {agreement:r}; [@cluster_groups]).
    some: Die Cluster stimmen teilweise mit den nach {column:name} gebildeten Gruppen überein (korrigierter Rand-Index {agreement:r}; [@cluster_groups]).
    little: Die Cluster haben mit den nach {column:name} gebildeten Gruppen wenig gemeinsam (korrigierter Rand-Index {agreement:r}; [@cluster_groups]).
linkage:
  average: Average-Linkage-Verfahren
  complete: Complete-Linkage-Verfahren
  ward: Ward-Verfahren
  single: Single-Linkage-Verfahren
head:
  cluster: Cluster
  silhouette: Silhouette
  high_in: Hoch in
  low_in: Niedrig in
caption:
  cluster_map: Heatmap mit Dendrogramm
  clusters: Die Cluster
  cluster_biplot: Die Cluster im Biplot für {across:label} und {up:label}
  cluster_groups: <rows> nach Gruppe und Cluster
note:
  cluster_map: Die Zellen zeigen die analysierten Werte; null auf der Skala ist der Mittelwert <variable:des|der|des> <variable:gen>.
  alternating: Für {count} Cluster reichen die Farben nicht; ihr Streifen wechselt daher die Farbe, wo das nächste beginnt.
  first_groups: Gezeigt sind die ersten {shown} von {count} Gruppen.
  first_clusters: Gezeigt sind die ersten {shown} von {count} Clustern.
  bands: Benachbarte <rows> sind zu {count} Streifen gemittelt.
  differing: Gezeigt sind die {shown} von {count} <variables:dat>, in denen sich die Cluster am stärksten unterscheiden.
  silhouette: Eine Silhouettenbreite nahe 1 bedeutet, dass die <rows> ihrem eigenen Cluster viel näher liegen als dem nächsten; bei 0 liegen sie ihm nicht näher.
  marks: In Klammern steht der Abstand des Clustermittels vom Gesamtmittel in Standardabweichungen, sofern er {limit:exact} erreicht.
