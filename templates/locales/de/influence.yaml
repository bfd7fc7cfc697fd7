influence:
  title: Extremwerte außerhalb der analysierten <variables>
  driven: "Einige Ergebnisse hängen von {count:/<row:dem markierten|der markierten|dem markierten> <row:dat>/den markierten <rows:dat>} ab: {rows}."
  driven_unnamed: Einige Ergebnisse hängen von {count:/<row:dem markierten|der markierten|dem markierten> <row:dat>/den markierten <rows:dat>} ab.
  steady: "{kept_count:/Die Komponente hängt/Die Komponenten hängen} kaum von {count:/<row:dem markierten|der markierten|dem markierten> <row:dat>/den markierten <rows:dat>} ab."
  row_with: "{label:row} ({name:name}~=~{value})"
  wild: "Bei {name:name} {count:/liegt ein Wert/liegen mehrere Werte} weit außerhalb der übrigen: {cells}."
  wild_unnamed: Bei {name:name} {count:/liegt ein Wert/liegen mehrere Werte} weit außerhalb der übrigen.
  value_in: "{value} für {label:row}"
  in: der für {label:row}
  some: "{shown} und {rest:words.<row:ein|eine|ein>} {rest:/<row:weiterer|weitere|weiteres>/weitere}"
  some_values: "{shown} und {rest:words.ein} {rest:/weiterer/weitere}"
  this: {row: "<row:diesen|diese|dieses> <row:acc>", value: diesen Wert}
  these: {row: "diese <rows>", value: diese Werte}
  share: Ohne {them} {kept:/erklärt die Komponente/erklären die Komponenten} {other_rows:percent1} statt {all_rows:percent1} der Varianz.
  first_share: Die erste unrotierte Komponente erklärt ohne {them} {other_rows:percent1} statt {all_rows:percent1} der Varianz.
  congruence: Die Ladungen ohne {them} haben mit den berichteten eine Kongruenz von {other_rows:r}.
  least_congruence: Ohne {them} ändern sich die Ladungen von {term:label} am stärksten; ihre Kongruenz mit den berichteten beträgt {other_rows:r}.
  loading: Die Ladung von {column:name} auf {term:label} beträgt ohne {them} {other_rows:r} statt {all_rows:r}.
  r: Die Korrelation von {column:name} mit {term:label} beträgt ohne {them} *r*~=~{other_rows:r} statt *r*~=~{all_rows:r}.
  r2: Das Komponentenmodell für {column:name} erreicht ohne {them} *R*²~=~{other_rows:r} (*p*~{p_other_rows:p}) statt *R*²~=~{all_rows:r} (*p*~{p_all_rows:p}).
  r2_untested: Das Komponentenmodell für {column:name} erreicht ohne {them} *R*²~=~{other_rows:r} statt *R*²~=~{all_rows:r}.
  mcfadden: McFaddens *R*² des Komponentenmodells für {column:name} beträgt ohne {them} {other_rows:r} (*p*~{p_other_rows:p}) statt {all_rows:r} (*p*~{p_all_rows:p}).
  mcfadden_untested: McFaddens *R*² des Komponentenmodells für {column:name} beträgt ohne {them} {other_rows:r} statt {all_rows:r}.
  slope: Der Koeffizient von {term:name} im Komponentenmodell beträgt ohne {them} {other_rows:general} (*p*~{p_other_rows:p}) statt {all_rows:general} (*p*~{p_all_rows:p}).
  slope_untested: Der Koeffizient von {term:name} im Komponentenmodell beträgt ohne {them} {other_rows:general} statt {all_rows:general}.
  method:
    flagged: Die Analyse wurde ohne {count:/<row:den markierten|die markierte|das markierte> <row:acc>/die markierten <rows>} wiederholt; die Ladungen wurden nach einer Prokrustes-Rotation mit Tuckers Kongruenzkoeffizient verglichen (Lorenzo-Seva & ten Berge, 2006).
    wild: Die Ergebnisse für Spalten mit Extremwerten wurden auch ohne diese Werte berechnet.
notice:
  wild_values:
    supplementary: "{count:/Ein Extremwert bestimmt/Mehrere Extremwerte bestimmen} die Korrelationen von {columns:names}. {count:/Er bleibt/Sie bleiben} in der Analyse und {count:/sollte/sollten} geprüft werden; ein Code für fehlende Werte gehört unter dataset.missing_codes."
    regression: "{count:/Ein Extremwert/Mehrere Extremwerte} von {columns:names} {count:/fällt/fallen} in der Regression stark ins Gewicht. {count:/Er bleibt/Sie bleiben} in der Analyse und {count:/sollte/sollten} geprüft werden; ein Code für fehlende Werte gehört unter dataset.missing_codes."
corrected:
  flags: die Markierung von Zeilen, die sich gegenseitig verdecken oder aus Daten mit Lücken stammen
