position_unit:
  row: Zeile
  column: Spalte
notice_place: Siehe in {file} {unit:term.position_unit}{lines://n} {lines:list}.
notice:
  table_chosen: Aus {file} wurde die Tabelle „{table}“ gelesen, da sie als einzige passt.
  lines_skipped:
    above: In {file} beginnt die Tabelle in Zeile {line}; die Zeilen davor wurden übersprungen.
    below: In {file} wurde der Text ab {unit:term.position_unit} {line} als Anmerkung gewertet und übersprungen.
  row_names: >-
    In {file} haben die Zeilen eine Zelle mehr als die Kopfzeile; die erste Zelle gilt daher als Zeilenname.
  units_row: >-
    In {file} enthält {unit:term.position_unit} {line} Einheiten oder anderen Text ({cells:list}) statt Zahlen
    und wurde übersprungen.
  summary_row:
    one: In {file} fasst {unit:term.position_unit} {line} die Beobachtungen zusammen und wurde nicht analysiert.
    several: >-
      In {file} fassen die Einträge ab {unit:term.position_unit} {line} die Beobachtungen zusammen;
      sie wurden nicht analysiert.
  number_format:
    thousands_point: >-
      In {columns:names} wurde der Punkt als Tausendertrennzeichen gelesen, da die übrigen Spalten
      ein Dezimalkomma verwenden.
    decimal_comma: In {columns:names} wurde das Komma als Dezimalzeichen gelesen, nicht als Tausendertrennzeichen.
  identifier_column:
    labels: Die Spalte {columns:names} kennzeichnet die <rows>; sie liefert deren Namen und wurde nicht analysiert.
    left_out: >-
      {columns:/Die Spalte/Die Spalten} {columns:names} {columns:/wurde/wurden} als
      {columns:/Kennung/Kennungen} gewertet und nicht analysiert.
  text_column:
    text: >-
      {columns:/Die Spalte/Die Spalten} {columns:names} {columns:/enthält/enthalten} Text
      und {columns:/wurde/wurden} nicht analysiert.
    date: >-
      {columns:/Die Spalte/Die Spalten} {columns:names} {columns:/enthält/enthalten} Datums- oder Zeitangaben
      und {columns:/wurde/wurden} nicht analysiert.
    category: >-
      {columns:/Die Spalte/Die Spalten} {columns:names} {columns:/ist/sind} als kategorial gespeichert
      und {columns:/wurde/wurden} nicht analysiert.
  survey_column: >-
    {columns:/Die Spalte/Die Spalten} {columns:names} {columns:/enthält/enthalten} Verwaltungsdaten der
    Befragungssoftware und {columns:/wurde/wurden} nicht analysiert.
  possible_missing_code: >-
    In {columns:names} {codes:/fällt der Wert/fallen die Werte} {codes:list} aus dem Rahmen;
    {codes:/er wurde/sie wurden} dennoch in die Analyse einbezogen.
    Codes für fehlende Angaben gehören unter dataset.missing_codes.
  empty_column: >-
    {columns:/Die Spalte/Die Spalten} {columns:names} {columns:/enthält/enthalten} keine Werte
    und {columns:/wurde/wurden} ausgeschlossen.
  constant_variable:
    as_read: >-
      {columns:/<variable:Der|Die|Das> <variable>/Die <variables>} {columns:names} {columns:/ist/sind} konstant und
      {columns:/wurde/wurden} ausgeschlossen.
  rows_filtered: Nach der Auswahl anhand von {columns:names} verbleiben {kept} von {total} <rows:dat>.
  row_labels:
    empty: >-
      {count:words.<row:ein|eine|ein>} {count:/<row> hat/<rows> haben} keinen Namen und {count:/wurde/wurden} nach der
      Position benannt, etwa „#5“.
    repeated: >-
      {count:words.<row:ein|eine|ein>} {count:/<row> trägt/<rows> tragen} denselben Namen wie <row:ein früherer|eine
      frühere|ein früheres> <row>. Wiederholte Namen wurden nummeriert, etwa „A (2)“.
  similar_labels: >-
    In {column:name} unterscheiden sich die Werte {labels:labels} nur in der Groß- und Kleinschreibung oder durch einen
    Punkt am Ende. Sie wurden als verschiedene Kategorien behandelt.
  join:
    unmatched: >-
      {count:words} {count:/Zeile/Zeilen} aus {file} {count:/hat/haben} keine Entsprechung in den Daten
      und {count:/wurde/wurden} nicht verwendet.
    repeated: >-
      {count:words} {count:/Zeile/Zeilen} aus {file} {count:/wurde/wurden jeweils} mehreren Zeilen
      der Daten zugeordnet.
  joined_variables: >-
    {columns:/Die Spalte/Die Spalten} {columns:names} aus {file} {columns:/wurde/wurden} mit den übrigen <variables:dat>
    analysiert.
