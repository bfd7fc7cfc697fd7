notice:
  means_withheld:
    levels: Die Regressionskoeffizienten entfallen, weil eine Kategorie einer Kovariate so wenige <rows> hat, dass ihr Koeffizient deren Werte in der Zielgröße verriete.
    left_out: Die Ergebnisse ohne auffällige <rows> entfallen, weil sie bei weniger als {fewest:words} solchen <rows:dat> deren Werte verrieten. Die gezeigten Ergebnisse können von diesen <rows:dat> abhängen.
    dropped: Die deskriptiven Statistiken entfallen, weil ihre Mittelwerte Werte von <rows:dat> verrieten, die nicht analysiert wurden.
    new_flagged: Die Anteile der <variables> an der Auffälligkeit neuer <rows> entfallen, weil sie bei weniger als {fewest:words} solchen <rows:dat> einzelne davon beschrieben.
  dropped_not_described: Wo nur ein oder zwei Werte von ausgeschlossenen <rows:dat> stammen, gehen sie nicht in Mittelwert und Standardabweichung ein, denn der Lauf speichert keine Daten, und diese Kennwerte würden sie verraten.
