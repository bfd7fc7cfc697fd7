notice:
  columns_renamed: In {file} {old:/wurde die Spalte/wurden die Spalten} {old:labels} in {new:labels} umbenannt.
  rows_chosen: Nach der Auswahl anhand der Namen verbleiben {kept} von {total} <rows:dat>.
  rows_excluded:
    none: "{rows} {rows:/<row> wurde anhand <row:seines|ihres|seines> Namens/<rows> wurden anhand ihrer Namen} ausgeschlossen."
    given: "{rows} {rows:/<row> wurde/<rows> wurden} aus diesem Grund ausgeschlossen: „{why}“."
  rows_not_found: >-
    {rows} {rows:/Name, nach dem/Namen, nach denen} <rows> ausgewählt oder ausgeschlossen werden, {rows:/kommt/kommen}
    in diesen Daten nicht vor.
  values_not_found: <row:Kein|Keine|Kein> <row> dieser Daten hat in {column:label} {values:/den Wert/die Werte} {values:labels}; deswegen wurde also <row:keiner|keine|keines> ausgeschlossen.
  labels_skipped:
    positions: >-
      Der Lauf wählte <rows> anhand ihrer Namen aus. Die neuen <rows> sind nur nummeriert; deshalb wurde danach
      <row:keiner|keine|keines> ausgeschlossen.
    not_stored: >-
      Der Lauf wählte <rows> anhand von Namen aus, die in dieser Kopie fehlen; deshalb wurde danach
      <row:kein|keine|kein> <row> ausgeschlossen.
  file_column: Die Spalte {column:name} wurde hinzugefügt und nennt die Datei <row:jedes|jeder|jedes> <row:gen> ({files} {files:/Datei/Dateien}).
  cells_recoded:
    given: In {columns:names} {cells:/wurde/wurden} {cells} {cells:/Zelle/Zellen} umkodiert ({coding:coding}).
    levels: >-
      {columns:/Der geordnete Faktor/Die geordneten Faktoren} {columns:names} {columns:/wurde/wurden} als Zahlen analysiert
      ({coding:coding}); das betrifft {cells} {cells:/Zelle/Zellen}.
    various: >-
      In {columns:names} {cells:/wurde/wurden} {cells} {cells:/Zelle/Zellen} nach der Spezifikation oder der Reihenfolge
      der Faktorstufen in Zahlen umkodiert.
  numbered_answers: >-
    In {columns:names} {cells:/enthält/enthalten} {cells} {cells:/Zelle/Zellen} eine Zahl mit Text und {cells:/wurde/wurden}
    als diese Zahl gelesen.
  codes_shifted: >-
    In {columns:names} weichen die Codes um eine Konstante von den Zahlen in ihren Wertelabels ab. Analysiert wurden die Codes.
  flags_dropped: In {columns:names} wurde bei {cells} {cells:/Zelle/Zellen} ein Kennzeichen ({flags:list}) entfernt.
  below_limit:
    half: In {columns:names} {cells:/wurde/wurden} {cells} {cells:/Wert/Werte} unterhalb einer Grenze durch die Hälfte dieser Grenze ersetzt.
    limit: In {columns:names} {cells:/wurde/wurden} {cells} {cells:/Wert/Werte} unterhalb einer Grenze durch diese Grenze ersetzt.
    zero: In {columns:names} {cells:/wurde/wurden} {cells} {cells:/Wert/Werte} unterhalb einer Grenze durch null ersetzt.
    missing: In {columns:names} {cells:/wurde/wurden} {cells} {cells:/Wert/Werte} unterhalb einer Grenze als fehlend behandelt.
  mostly_below_limit: >-
    Mehr als die Hälfte der Werte von {columns:names} liegt unterhalb einer Grenze. Die Ergebnisse
    {columns:/dieser Spalte/dieser Spalten} hängen daher stark davon ab, wie diese Werte behandelt wurden.
  blanks_as_zero: In {columns:names} {cells:/wurde/wurden} {cells} leere {cells:/Zelle/Zellen} als null gelesen.
  outside_valid:
    both: >-
      In {columns:names} {cells:/wurde/wurden} {cells} {cells:/Wert/Werte} außerhalb des Bereichs von {low:exact} bis {high:exact}
      als fehlend behandelt.
    below: In {columns:names} {cells:/wurde/wurden} {cells} {cells:/Wert/Werte} unter {low:exact} als fehlend behandelt.
    above: In {columns:names} {cells:/wurde/wurden} {cells} {cells:/Wert/Werte} über {high:exact} als fehlend behandelt.
    various: In {columns:names} wurden {cells} Werte außerhalb ihres gültigen Bereichs als fehlend behandelt.
  text_column:
    answers: >-
      Die Spalten {columns:names} enthalten Antworten in Worten und wurden nicht analysiert, weil die Spezifikation ihnen
      keine Zahlen zuordnet.
    limits: >-
      {columns:/Die Spalte/Die Spalten} {columns:names} {columns:/enthält/enthalten} nur Werte unterhalb einer Grenze
      und {columns:/wurde/wurden} nicht analysiert.
    some_numbers: >-
      {columns:/Die Spalte/Die Spalten} {columns:names} {columns:/enthält/enthalten} Zahlen, aber überwiegend Text
      und {columns:/wurde/wurden} nicht analysiert.
format:
  no_number: fehlend
