methods:
  rows: Mit pcareport {version} wurde eine Hauptkomponentenanalyse (Jolliffe, 2002) mit {variables} <variables:dat> und {rows} <rows:dat> berechnet.
  matrix: Mit pcareport {version} wurde eine Hauptkomponentenanalyse (Jolliffe, 2002) einer vorgegebenen Matrix von {variables} <variables:dat> berechnet (*N*~=~{rows}).
  missing:
    listwise: <rows> mit fehlenden Werten wurden listenweise ausgeschlossen.
    pairwise: Fehlende Werte wurden paarweise ausgeschlossen und für die Komponentenwerte durch den Mittelwert <variable:des|der|des> <variable:gen> ersetzt.
    mean: Fehlende Werte wurden durch den Mittelwert <variable:des|der|des> <variable:gen> ersetzt.
    iterative: Fehlende Werte wurden durch eine regularisierte iterative Hauptkomponentenanalyse imputiert.
  left_out:
    listwise: Wegen fehlender Werte {count:/wurde/wurden} {count:words.<row:ein|eine|ein>} {count:/<row>/<rows>} listenweise ausgeschlossen.
    missing: Wegen fehlender Werte {count:/wurde/wurden} {count:words.<row:ein|eine|ein>} {count:/<row>/<rows>} ausgeschlossen.
    zero: Ausgeschlossen {count:/wurde/wurden} {count:words.<row:ein|eine|ein>} {count:/<row>/<rows>}, weil {count:/<row:er|sie|es> nur Nullen enthielt/sie nur Nullen enthielten}.
    weight: Ausgeschlossen {count:/wurde/wurden} {count:words.<row:ein|eine|ein>} {count:/<row>/<rows>}, weil das Gewicht fehlte oder null war.
  dropped: Insgesamt {count:/entfiel/entfielen} {count} von {read} <rows:dat>.
  divisor_n: Varianzen wurden mit dem Nenner *n* berechnet.
  adequacy: Das Kaiser-Meyer-Olkin-Maß (Kaiser, 1974) betrug {kmo:r}, und der Test auf Sphärizität (Bartlett, 1951) ergab χ²({bartlett_df:exact})~=~{bartlett_chi2:number}, *p*~{bartlett_p:p}.
  parallel:
    simulated: "{rules:/Diese/Die Parallelanalyse} verglich die Eigenwerte mit dem {threshold} derer aus {parallel_iterations} simulierten Datensätzen."
    permuted: "{rules:/Diese/Die Parallelanalyse} verglich die Eigenwerte mit dem {threshold} derer aus {parallel_iterations} spaltenweisen Permutationen der Rohdaten, die wie die Daten selbst aufbereitet wurden."
  settled: Mehr wurden nicht gezogen, da sie das Ergebnis kaum geändert hätten.
  kept: Beibehalten {count:/wurde/wurden} {count:words} {count:/Komponente/Komponenten}, die {share:percent1} der Gesamtvarianz {count:/erklärt/erklären}.
  none_kept: Es wurde keine Komponente beibehalten.
  salient: Als bedeutsam galten Ladungen, deren Betrag auf der Korrelationsskala mindestens {salient:r} erreichte.
  bootstrap: Die 95-%-Intervalle beruhen auf {bootstrap_samples} Bootstrap-Stichproben, die jeweils neu analysiert und der Lösung in Reihenfolge und Vorzeichen angeglichen wurden.
  unusual: Die <rows> wurden mit Hotellings *T*² und dem quadrierten Residuum *Q* (Jackson & Mudholkar, 1979) auf Ausreißer geprüft, wobei die Grenzen die Zahl der <rows> und stark besetzte Verteilungsränder berücksichtigten; <row:kein|keine|kein> <row> wurde deshalb entfernt.
  groups: Die nach {column:name} gebildeten Gruppen wurden {kept_count://für jede Komponente }durch eine einfaktorielle Varianzanalyse der Komponentenwerte verglichen.
  groups_adjusted: Die im Text genannten *p*-Werte dieser Tests wurden nach Bonferroni für deren Zahl korrigiert.
  supplementary: Zusatzvariablen wurden auf die Komponentenwerte regressiert und mit *F*-Tests geprüft.
  permuted_supplementary: Zusatzvariablen wurden auf die Komponentenwerte regressiert und mit {count} Permutationen geprüft.
  references: Literatur
  record: Protokoll dieses Laufs
  source: Quelle
  source_hash: SHA-256 der Quelle
  data_hash: Hash der Daten
  seed: Zufallsstartwert
  software: Software
