notice:
  matrix_extras:
    around: "{names:labels} {names:/gehört/gehören} nicht zur Matrix und {names:/blieb/blieben} unberücksichtigt."
    diagonal: Die Diagonale der Matrix enthielt andere Kennwerte, etwa Reliabilitäten. Sie wurde auf 1 gesetzt.
  long_table:
    single: Die {rows} Zeilen der Tabelle im Langformat wurden zu {observations} <rows:dat> mit {variables} <variables:dat> umgeformt; die Namen stammen aus {variable:label}, die Werte aus {value:label}.
    sum: Die {rows} Zeilen der Tabelle im Langformat wurden zu {observations} <rows:dat> mit {variables} <variables:dat> umgeformt; die Namen stammen aus {variable:label}, die Werte aus {value:label}. Für {repeated} {repeated:/Zelle/Zellen} wurden mehrere Werte addiert.
    mean: Die {rows} Zeilen der Tabelle im Langformat wurden zu {observations} <rows:dat> mit {variables} <variables:dat> umgeformt; die Namen stammen aus {variable:label}, die Werte aus {value:label}. Für {repeated} {repeated:/Zelle/Zellen} wurden mehrere Werte gemittelt.
  long_filtered: Von den {total} Zeilen der Tabelle im Langformat {kept:/wurde/wurden} {kept} anhand von {columns:labels} ausgewählt.
  long_columns: Die {columns:/Spalte/Spalten} {columns:labels} der Tabelle im Langformat {columns:/hat/haben} keine Rolle und {columns:/blieb/blieben} unberücksichtigt.
  annotation_columns: Die {names:/Spalte/Spalten} {names:labels} der Datei {names:/beschreibt/beschreiben} die <variables:acc> und {names:/blieb/blieben} unberücksichtigt.
