fit:
  exact: Alle Komponenten werden beibehalten und geben die Daten daher exakt wieder.
  residual_caption: Residualkorrelationen
  residual_note: Ein Residuum ist die beobachtete minus die reproduzierte Korrelation.
  rmsr: Aus {count:/der Komponente/den Komponenten} lässt sich für jedes Paar von <variables:dat> eine Korrelation reproduzieren; das Residuum ist die Differenz zur beobachteten Korrelation ([@residuals]). Das quadratische Mittel der Residuen (RMSR) beträgt {rmsr}.
  share: Von der Quadratsumme der beobachteten Korrelationen wird damit ein Anteil von {fit:r} erklärt.
  large: Von den {pairs} Residuen {large:/hat/haben} {large:words.eines} einen Betrag über {limit:r}.
  no_large: Keines der {pairs} Residuen hat einen Betrag über {limit:r}.
  worst: Am größten ist das Residuum für {one:name} und {other:name} ({r:r}).
  implied: Reproduziert
  residual: Residuum
unusual:
  title: Auffällige <rows>
  both: Hotellings *T*² misst, wie weit außen <row:ein|eine|ein> <row> {kept_count:/auf der beibehaltenen Komponente/im Raum der beibehaltenen Komponenten} liegt, und *Q*, wie weit <row:er|sie|es> von {kept_count:/ihr/diesem Raum} entfernt ist.
  drawn: "[@distances] zeigt beide Maße."
  t2_only: Hotellings *T*² misst, wie weit außen <row:ein|eine|ein> <row> im Raum der Komponenten liegt.
  q_only: "*Q* misst, wie weit <row:ein|eine|ein> <row> vom Zentrum der Daten entfernt ist."
  none: <row:Kein|Keine|Kein> <row> ist so auffällig, dass <row:er|sie|es> markiert würde.
  some: "{count:words.<row:ein|eine|ein>} {count:/<row> ist/<rows> sind} als auffällig markiert. {count:/<row:Er|Sie|Es> blieb/Sie blieben} in der Analyse und {count:/sollte/sollten} anhand der Quelle geprüft werden."
  listed: "[@unusual_rows] führt {count:/<row:ihn|sie|es>/sie} auf."
  worst: Am auffälligsten ist {label:row}, vor allem wegen {name:name} (*z*~=~{z}).
  only: Vor allem wegen {name:name} fällt {label:row} auf (*z*~=~{z}).
  worst_without_z: Am auffälligsten ist {label:row}, vor allem wegen {name:name}.
  only_without_z: Vor allem wegen {name:name} fällt {label:row} auf.
  masked_rows: "{count:words} <rows> liegen nach einem robusten Abstandsmaß weit von allen übrigen entfernt und verdecken sich gegenseitig, sodass die üblichen Grenzen sie nicht alle erfassen. Es kann sich um Fehler oder um eine eigene Population handeln."
  rows_beyond_by_filling: "{count:words.<row:ein|eine|ein>} {count:/<row> überschreitet/<rows> überschreiten} eine Grenze nur deshalb, weil die Daten Lücken haben. {count:/<row:Er|Sie|Es> ist/Sie sind} nicht markiert, da die gemessenen Werte unauffällig sind."
  method: Eine Gruppe von <rows:dat>, die sich gegenseitig verdeckten, wurde mit robusten Abständen (Rousseeuw & Van Driessen, 1999) gefunden und beibehalten.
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
  row: <row>
  t2: "*T*²"
  q: "*Q*"
  cause: Markiert wegen
  behind: Ausschlaggebende <variables>
axis:
  t2: Hotellings T²
  q: Quadriertes Residuum Q
caption:
  residuals: Reproduzierte Korrelationen und Residuen
  distances: Abstände der <rows> innerhalb und außerhalb des Komponentenraums
  unusual_rows: Auffällige <rows>
note:
  residuals: Die beiden Farbskalen sind verschieden. Ein Residuum ist die beobachtete minus die reproduzierte Korrelation.
  limits: Die Grenzen berücksichtigen die Zahl der <rows> und stark besetzte Verteilungsränder, sodass in fehlerfreien Daten selten etwas markiert wird. Markiert wird <row:ein|eine|ein> <row> auch, wenn ein einzelner Wert weit außerhalb der übrigen Werte <variable:desselben|derselben|desselben> <variable:gen> liegt oder wenn <row:er|sie|es> zu einer kleinen Gruppe fernab aller übrigen <rows> gehört.
  behind: Werte wie eingelesen; in Klammern steht ihr Abstand vom Mittelwert <variable:des|der|des> <variable:gen> in Standardabweichungen.
  most_extreme: Gezeigt sind die {shown} auffälligsten von {count}.
