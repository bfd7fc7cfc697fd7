notice:
  alert:
    structure: >-
      Alarm (Struktur): {columns:names} {columns:/hängt/hängen} anders mit den Komponenten zusammen als im Referenzlauf.
    lost: >-
      Alarm (Struktur): {columns:names} {columns:/variierte/variierten} im Referenzlauf, {columns:/fehlt/fehlen} aber
      <row:in> den neuen <rows:dat> oder {columns:/ist/sind} dort konstant.
    shift: >-
      Alarm (Verschiebung): Die neuen <rows> weichen im Mittel vom Referenzlauf ab, vor allem in {columns:names}.
    shift_both: >-
      Alarm (Verschiebung): Die neuen <rows> weichen im Mittel vom Referenzlauf ab, vor allem in {columns:names} und
      außerdem auf {components:labels}.
    shift_components: >-
      Alarm (Verschiebung): Die neuen <rows> weichen auf {components:labels} im Mittel vom Referenzlauf ab.
      <variable:Kein einzelner|Keine einzelne|Kein einzelnes> <variable> überschreitet <variable:seine|ihre|seine> eigene
      Grenze; am meisten {columns:/trägt/tragen} {columns:names} zur Verschiebung bei.
    shift_joint: >-
      Alarm (Verschiebung): Die neuen <rows> weichen im Mittel vom Referenzlauf ab, wenn man die Komponenten gemeinsam
      betrachtet. Einzeln überschreiten weder die Komponenten noch die <variables> ihre Grenzen; am meisten
      {columns:/trägt/tragen} {columns:names} zur Verschiebung bei.
    outliers: >-
      Alarm (Ausreißer): {flagged} von {rows} neuen <rows:dat> {flagged:/liegt/liegen} jenseits der Grenzen des
      Referenzlaufs; üblich wären {expected:percent1}. Am meisten {columns:/trägt/tragen} {columns:names} dazu bei.
    gaps: >-
      Alarm (Ausreißer, fehlerhafte Charge): {unusable} von {rows} neuen <rows:dat> {unusable:/ließ/ließen} sich nicht
      vergleichen; üblich wären {expected:percent1}. Es fehlen vor allem Werte in {columns:names}.
    unusable: >-
      Alarm (Ausreißer, fehlerhafte Charge): {unusable} von {rows} neuen <rows:dat> {unusable:/ließ/ließen} sich nicht
      vergleichen; üblich wären {expected:percent1}. Sie haben kein Gewicht oder Werte, für die die Transformation nicht
      definiert ist.
    filled: >-
      Alarm (fehlerhafte Charge): <Row:in> den neuen <rows:dat> fehlen weit mehr Werte von {columns:names} als im
      Referenzlauf, bis zu {share:percent}.
    unreadable: >-
      Alarm (fehlerhafte Charge): {cells} {cells:/Zelle/Zellen} von {columns:names} {cells:/enthält/enthalten} keine Zahl und {cells:/wurde/wurden} als fehlend behandelt.
    refused: >-
      Alarm (fehlerhafte Charge): Diese Charge ließ sich nicht analysieren.
    component_count: >-
      Alarm (Komponentenzahl): Die Zahl der Komponenten hat sich von {then} auf {now} geändert.
    regression: >-
      Alarm (Regression): Die Vorhersagen des Referenzlaufs für {outcome:name} sind für die neuen <rows> verzerrt oder
      ungenauer als für seine eigenen.
  history_changed:
    changed: >-
      Alarm (geänderte Altdaten): Bei {changed} {changed:/<row:dat>/<rows:dat>} des vorigen Laufs wurden Werte geändert.
    removed: >-
      Alarm (geänderte Altdaten): {removed} {removed:/<row>/<rows>} des vorigen Laufs {removed:/wurde/wurden} entfernt.
    oldest: >-
      Alarm (geänderte Altdaten): {removed} {removed:/<row>/<rows>} des vorigen Laufs {removed:/wurde/wurden} entfernt, und zwar {removed:/der älteste Eintrag/die ältesten Einträge}.
      Sind die Daten als gleitendes Fenster gedacht, ist monitor.rolling auf true zu setzen.
    both: >-
      Alarm (geänderte Altdaten): Von den <rows:dat> des vorigen Laufs {changed:/hat/haben} {changed} geänderte Werte,
      und {removed} {removed:/wurde/wurden} entfernt.
  columns_changed:
    came: >-
      {columns:names} {columns:/wurde/wurden} im früheren Lauf nicht analysiert und {columns:/geht/gehen} nicht in den
      Vergleich ein.
    went: >-
      {columns:names} {columns:/wurde/wurden} im früheren Lauf analysiert, {columns:/fehlt/fehlen} jetzt aber oder
      {columns:/ist/sind} konstant. Der Vergleich stützt sich auf die übrigen <variables>.
  components_swapped: >-
    Die Reihenfolge der Komponenten hat sich geändert: {components:list} {components:/entspricht/entsprechen}
    {partners:list} des früheren Laufs.
  rows_recognised:
    values: >-
      {rows} <rows> des vorigen Laufs stehen an anderer Stelle oder haben einen anderen Namen. Sie wurden an ihren
      Werten wiedererkannt und gelten nicht als neu.
    order: >-
      Namen oder Spalten sind andere als im vorigen Lauf. Dessen {rows} <rows> wurden an ihrer Lage in den Daten sowie
      an Mittelwerten, Streuungen und Spannweiten wiedererkannt und gelten nicht als neu.
  rows_not_recognised:
    columns: >-
      Alle <rows> gelten als neu. Falls die Daten noch <rows> des vorigen Laufs enthalten, ließen sie sich ohne
      {columns:names} nicht wiedererkennen und schwächen jede Veränderung ab.
    withheld: >-
      Alle <rows> gelten als neu, weil der frühere Lauf ohne seine Daten archiviert wurde. Falls noch <rows> von damals
      dabei sind, schwächen sie jede Veränderung ab.
  selection_skipped: >-
    Der Lauf wählte seine <rows> anhand von {columns:names} aus. In den neuen Daten {columns:/fehlt diese Spalte/fehlen
    diese Spalten}; deshalb wurde danach <row:kein|keine|kein> <row> ausgeschlossen.
  rows_not_scored:
    missing: >-
      {rows} der {rows_read} <rows> {rows:/erhält/erhalten} wegen fehlender Werte keine Komponentenwerte.
    undefined: >-
      {rows} der {rows_read} <rows> {rows:/erhält/erhalten} keine Komponentenwerte, weil die Transformation für
      {rows:/<row:seine|ihre|seine>/ihre} Werte nicht definiert ist.
    zero: >-
      {rows} der {rows_read} <rows> {rows:/hat/haben} nur Nullen und {rows:/erhält/erhalten} keine Komponentenwerte,
      weil die Transformation dafür nicht definiert ist.
  gaps_filled:
    mean: <Row:in> {rows} {rows:/<row:dat>/<rows:dat>} wurden fehlende Werte durch die Mittelwerte des Modells ersetzt.
    iterative: <Row:in> {rows} {rows:/<row:dat>/<rows:dat>} wurden fehlende Werte aus den jeweils übrigen Werten geschätzt.
  new_series: >-
    Mit diesem Lauf beginnt eine neue Serie, weil {keys:/die Einstellung/die Einstellungen} {keys:list} vom letzten
    überwachten Lauf {keys:/abweicht/abweichen}. Die Läufe der früheren Serie dienen nicht mehr als erster oder voriger Lauf.
