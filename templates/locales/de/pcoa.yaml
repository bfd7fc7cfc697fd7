pcoa:
  shown: "{count:words} {count:/Achse zeigt/Achsen zeigen} {share:percent1} der Variation in den {distance:term.pcoa.distances} zwischen den {rows} <rows:dat>."
  faithful: Die Abstände entlang dieser {count:/Achse/Achsen} korrelieren mit den tatsächlichen zu *r*~=~{r:r}.
  distances:
    bray: Bray-Curtis-Unähnlichkeiten
    jaccard: Jaccard-Distanzen
    euclidean: euklidischen Distanzen
    manhattan: Manhattan-Distanzen
    given: Distanzen
  measured:
    bray: Die <rows> wurden anhand ihrer Bray-Curtis-Unähnlichkeit (Bray & Curtis, 1957) verglichen, bei der gemeinsames Fehlen nicht als Ähnlichkeit zählt.
    jaccard: Die <rows> wurden anhand ihrer Jaccard-Distanz verglichen, also des Anteils ihrer <variables>, die nicht <row:in> beiden vorkommen.
    euclidean: Die <rows> wurden anhand ihrer euklidischen Distanz verglichen, ohne die <variables> zu skalieren.
    manhattan: Die <rows> wurden anhand ihrer Manhattan-Distanz verglichen, ohne die <variables> zu skalieren.
  eigenvalues: Ein Eigenwert gibt an, wie viel Variation eine Achse zeigt ([@scree], [@eigenvalues]). Anteile beziehen sich auf die Summe der positiven Eigenwerte.
  none_negative: Kein Eigenwert ist negativ; alle Achsen zusammen geben die Distanzen also genau wieder.
  negative: Weil kein Raum diese Distanzen genau abbilden kann, {count:/ist/sind} {count} {count:/Eigenwert/Eigenwerte} negativ, im Umfang von {share:percent1} dieser Summe.
  harmless: "{kept_count:/Die/Jede} beibehaltene Achse hat einen größeren Eigenwert als der Betrag des am stärksten negativen."
  harmful: Der Betrag des am stärksten negativen erreicht den Eigenwert der letzten beibehaltenen Achse, die daher mit Vorsicht zu deuten ist.
  method: Mit pcareport {version} wurde eine Hauptkoordinatenanalyse (Gower, 1966) mit {variables} <variables:dat> und {rows} <rows:dat> berechnet.
  method_given: Mit pcareport {version} wurde eine Hauptkoordinatenanalyse (Gower, 1966) einer vorgegebenen Matrix der Distanzen zwischen {rows} <rows:dat> berechnet.
  given: Die Daten sind die Distanzen zwischen {rows} <rows:dat>; sie wurden unverändert übernommen.
  kept: Beibehalten {count:/wurde/wurden} {count:words} {count:/Achse/Achsen} mit {share:percent1} der Summe der positiven Eigenwerte.
  uncorrected: Negative Eigenwerte wurden nicht korrigiert.
variant:
  pcoa:
    page:
      title: Hauptkoordinatenanalyse
    note:
      coordinates: Die Abstände der Punkte nähern die Distanzen zwischen den <rows:dat> an.
