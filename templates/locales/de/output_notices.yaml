notice:
  input_not_kept: Die Daten umfassen mehr als {limit} Zellen. Mit dem Lauf wurde deshalb nur ihre Prüfsumme gespeichert, keine Kopie.
  planes_skipped:
    rotated: Die {planes:/Ebene/Ebenen} {planes:list} {planes:/wird/werden} nicht gezeichnet, weil nur {count:words} Komponenten beibehalten und rotiert wurden.
    rank: Die {planes:/Ebene/Ebenen} {planes:list} {planes:/wird/werden} nicht gezeichnet, weil die Daten nur {count:words} {count:/Dimension/Dimensionen} haben.
  names_unused: "{names:/Der Komponentenname/Die Komponentennamen} {names:labels} {names:/wurde/wurden} nicht verwendet, weil weniger Komponenten beibehalten wurden."
  exhibits_absent: Die Spezifikation fügt dem Bericht {names:labels} hinzu, doch diese Analyse hat in den gezeigten Abschnitten keine solche Tabelle oder Abbildung.
  glyphs_missing: Keine installierte Schrift enthält {glyphs:/das/die} Zeichen {glyphs:list}. Damit PDF und Abbildungen {glyphs:/es/sie} zeigen, muss {fonts:list} installiert und der Bericht neu erstellt werden.
  rows_withheld: Diese Fassung des Berichts wurde ohne die Daten erstellt und zeigt oder nennt daher keine einzelnen <rows>.
  corrected_since: Diese Ergebnisse wurden mit pcareport {release} berechnet. Spätere Versionen haben einige Tests, einige Fälle der Parallelanalyse und die Suche nach auffälligen <rows:dat> berichtigt; ein neuer Lauf kann darin abweichen.
  values_withheld: Der Lauf bewahrt keine Daten auf; weder dieser Bericht noch seine Tabellen zeigen daher einen Wert <row:eines einzelnen|einer einzelnen|eines einzelnen> <row:gen>, von Minima und Maxima abgesehen.
  means_withheld:
    groups: Die Gruppen entfallen, weil der Mittelwert einer Gruppe mit weniger als {fewest:words} <rows:dat> oder Versuchseinheiten deren Werte verriete.
    clusters: Die Cluster entfallen, weil der Mittelwert eines Clusters mit weniger als {fewest:words} <rows:dat> deren Werte verriete.
    changes: Die Einzelheiten des Vergleichs entfallen, weil ihre Mittelwerte die Werte der sehr wenigen <rows> verrieten, die neu, geändert, entfernt oder unvollständig sind.
