map_changes:
  basis:
    rows: <rows>
    variables: <variables>
  compared: Dieser Lauf mit {now} <rows:dat> wurde mit dem Referenzlauf {id} verglichen, der {then} hatte.
  agreement:
    rows: <Row:in> den {count} gemeinsamen <rows:dat> stimmt die Ordination mit der des Referenzlaufs mit einer Prokrustes-Korrelation von {r:r3} überein.
    variables: In den {count} gemeinsamen <variables:dat> stimmt die Ordination mit der des Referenzlaufs mit einer Prokrustes-Korrelation von {r:r3} überein.
  swapped: "Die Reihenfolge der Achsen hat sich geändert: {axes:list} {axes:/entspricht/entsprechen} {partners:list} des Referenzlaufs."
  unlike: "{axes:list} {axes:/hat/haben} im Referenzlauf kein Gegenstück mit einer Kongruenz von mindestens {least:r} und {axes:/ist/sind} nicht als {axes:/dieselbe Achse/dieselben Achsen} zu deuten."
  untested: Die Unterschiede wurden nicht geprüft und lösen keinen Alarm aus.
  unmoved: Die gemeinsamen {basis:term.map_changes.basis} haben ihre Lage zueinander behalten.
  stayed: Keine Verschiebung der gemeinsamen {basis:term.map_changes.basis} erreicht das {limit:exact}-Fache ihres typischen Abstands vom Zentrum.
  moved: Die Zahl der gemeinsamen {basis:term.map_changes.basis}, die sich um mindestens das {limit:exact}-Fache ihres typischen Abstands vom Zentrum verschoben haben, beträgt {count:words.eins}.
  most: "Das betrifft vor allem {listed:list}. Ein Punkt kann sich auch verschieben, weil andere sich verändert haben oder hinzugekommen sind."
  figure: "[@map_moves] zeigt die Verschiebungen."
  then: Referenzlauf
  now: Dieser Lauf
  method:
    rotated: Die Lösung wurde durch eine Prokrustes-Analyse der gemeinsamen {basis:term.map_changes.basis} auf die eines früheren Laufs gedreht.
    reversed: Die Achsen erhielten die Richtungen eines früheren Laufs, und beide Ordinationen wurden durch eine Prokrustes-Analyse der gemeinsamen {basis:term.map_changes.basis} verglichen.
caption:
  map_moves: Verschiebungen der {basis:term.map_changes.basis} seit dem Referenzlauf
note:
  map_moves: Die Ordination des Referenzlaufs wurde auf die Ausrichtung und Größe dieser gebracht.
  map_moves_cut: Gezeigt sind nur die {shown} deutlichsten von {count} Verschiebungen.
notice:
  maps_not_aligned: Die beiden Läufe haben zu wenige <rows> und <variables> gemeinsam; ihre Ordinationen wurden daher weder ausgerichtet noch verglichen.
