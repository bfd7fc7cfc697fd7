fit:
  exact: Alle Komponenten werden beibehalten und geben die Daten daher exakt wieder.
  residual_caption: Residualkorrelationen
  residual_note: Ein Residuum ist die beobachtete minus die reproduzierte Korrelation.
  rmsr: Aus {count:/der Komponente/den Komponenten} lässt sich für jedes Variablenpaar eine Korrelation reproduzieren; das Residuum ist die Differenz zur beobachteten Korrelation ([@residuals]). Das quadratische Mittel der Residuen (RMSR) beträgt {rmsr}.
  share: Die Anpassung außerhalb der Diagonalen, die ohne Residuen 1 wäre, liegt bei {fit:r}.
  large: Von den {pairs} Residuen {large:/hat/haben} {large} einen Betrag über {limit:r}.
  no_large: Keines der {pairs} Residuen hat einen Betrag über {limit:r}.
  worst: Am größten ist das Residuum für {one:name} und {other:name} ({r:r}).
  implied: Reproduziert
  residual: Residuum
unusual:
  title: Auffällige Zeilen
  both: Hotellings *T*² misst, wie weit außen eine Zeile im Raum der beibehaltenen Komponenten liegt, und *Q*, wie weit sie von diesem Raum entfernt ist.
  drawn: "[@distances] zeigt beide Maße."
  t2_only: Hotellings *T*² misst, wie weit außen eine Zeile im Raum der Komponenten liegt.
  q_only: "*Q* misst, wie weit eine Zeile vom Zentrum der Daten entfernt ist."
  none: Keine Zeile ist so auffällig, dass sie markiert würde.
  some: "{count:words} {count:/Zeile ist/Zeilen sind} als auffällig markiert. Sie {count:/blieb/blieben} in der Analyse und {count:/sollte/sollten} anhand der Quelle geprüft werden."
  listed: "[@unusual_rows] führt sie auf."
  worst: Am auffälligsten ist {label:row}, vor allem wegen {name:name} (*z*~=~{z}).
  only: Vor allem wegen {name:name} fällt {label:row} auf (*z*~=~{z}).
  worst_without_z: Am auffälligsten ist {label:row}, vor allem wegen {name:name}.
  only_without_z: Vor allem wegen {name:name} fällt {label:row} auf.
  masked_rows: "{count:words} Zeilen liegen nach einem robusten Abstandsmaß weit von allen übrigen entfernt und verdecken sich gegenseitig, sodass die üblichen Grenzen sie nicht alle erfassen. Es kann sich um Fehler oder um eine eigene Population handeln."
  rows_beyond_by_filling: "{count:words} {count:/Zeile überschreitet/Zeilen überschreiten} eine Grenze nur deshalb, weil die Daten Lücken haben. Sie {count:/ist/sind} nicht markiert, da ihre gemessenen Werte unauffällig sind."
  method: Eine Gruppe von Zeilen, die sich gegenseitig verdeckten, wurde mit robusten Abständen (Rousseeuw & Van Driessen, 1999) gefunden und beibehalten.
  legend:
    ordinary: Nicht markiert
    flagged: Markiert
    limit: Grenze
  cause:
    beyond_t2: "*T*²"
    beyond_q: "*Q*"
    wild: Einzelwert
    masked: entfernte Gruppe
head:
  row: Zeile
  t2: "*T*²"
  q: "*Q*"
  cause: Markiert wegen
  behind: Ausschlaggebende Variablen
axis:
  t2: Hotellings T²
  q: Quadriertes Residuum Q
caption:
  residuals: Reproduzierte Korrelationen und Residuen
  distances: Abstände der Zeilen innerhalb und außerhalb des Komponentenraums
  unusual_rows: Auffällige Zeilen
note:
  residuals: Die beiden Farbskalen sind verschieden. Ein Residuum ist die beobachtete minus die reproduzierte Korrelation.
  limits: Die Grenzen berücksichtigen die Zahl der Zeilen und stark besetzte Verteilungsränder, sodass in fehlerfreien Daten selten etwas markiert wird. Markiert wird eine Zeile auch, wenn ein einzelner Wert weit außerhalb des Bereichs seiner Variablen liegt oder wenn sie zu einer kleinen Gruppe fernab aller übrigen Zeilen gehört.
  behind: Werte wie eingelesen; in Klammern steht ihr Abstand vom Mittelwert der Variablen in Standardabweichungen.
  most_extreme: Gezeigt sind die {shown} auffälligsten von {count}.
