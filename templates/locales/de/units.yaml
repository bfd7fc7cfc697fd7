units:
  equal: Die <rows> stammen aus {units} {units:/Versuchseinheit/Versuchseinheiten} (nach {unit_column:name}) mit {units://je }{largest_unit} <rows:dat>.
  unequal: Die <rows> stammen aus {units} Versuchseinheiten (nach {unit_column:name}) mit je {smallest_unit} bis {largest_unit} <rows:dat>.
  groups:
    between: "Die Gruppen von {columns:names} wurden anhand der Mittelwerte der Einheiten verglichen, gewichtet nach deren Genauigkeit."
    within: "Da {columns:names} innerhalb der Einheiten {columns:/variiert/variieren}, wurden die Gruppen dort als Messwiederholungen verglichen, mit Huynh-Feldt-Korrektur."
  group_note:
    between: Für {columns:names} vergleicht der Test die Mittelwerte der Einheiten ({unit_column:name}), während η² die <rows> beschreibt.
    within: Für {columns:names} wird innerhalb der Einheiten ({unit_column:name}) geprüft, während η² alle <rows> beschreibt.
  supplementary:
    between: "Für {columns:names} vergleicht der Test die Mittelwerte der Einheiten."
    within: "Für {columns:names} prüft der Test die Veränderungen innerhalb der Einheiten."
  related:
    between: Geprüft wurden die Mittelwerte der Einheiten; für sie ist *R*²~=~{r2:r3}.
    within: Geprüft wurden die Veränderungen innerhalb der Einheiten; für sie ist *R*²~=~{r2:r3}.
  parallel: In den Permutationen der Parallelanalyse blieben die Werte <variable:jedes|jeder|jedes> <variable:gen> innerhalb der Einheiten einander so ähnlich wie in den Daten.
  bootstrap: Der Bootstrap zog ganze Einheiten; seine Perzentile wurden entsprechend ihrer Anzahl erweitert.
  bartlett: Bartletts χ² wurde durch den Designeffekt der Einheiten von {bartlett_design_effect:number} geteilt.
  fit: Für χ² und die Anpassungsmaße wurde die Zahl der <rows> durch den Designeffekt der Einheiten von {chi2_design_effect:number} geteilt.
  alpha: Für das Intervall von α wurde die Zahl der <rows> durch den Designeffekt der Einheiten auf die Skala geteilt.
  one_row: In die {checks:/Prüfung/Prüfungen} auf {checks:list} ging je Einheit <row:ein zufällig gewählter|eine zufällig gewählte|ein zufällig gewähltes> <row> ein.
  check:
    normality: Normalverteilung
    linearity: Linearität
    clusters: echte Cluster
head:
  r2_tested: Geprüftes *R*²
clusters:
  untested: Die <rows> lassen sich in {clusters:words} Teile zerlegen (mittlere Silhouettenbreite {silhouette:r}), stammen aber aus zu wenigen Einheiten, um zu prüfen, ob dies echte Cluster sind.
notice:
  id_is_unit: "Da sich Werte von {column:name} wiederholen, gelten <rows> mit demselben Wert in Tests und Intervallen als eine Versuchseinheit. Sind sie unabhängig, schreiben Sie „unit: none“ unter dataset."
  unit_missing: "{rows:words.<row:ein|eine|ein>} {rows:/<row> hat/<rows> haben} keinen Wert für {column:name} und {rows:/gilt/gelten jeweils} als eigene Einheit."
  units_split: "Einige <rows> haben denselben Wert für {column:name}, unterscheiden sich aber in {columns:names}, was ein Eingabefehler sein kann. In den Tests dieser {columns:/Spalte/Spalten} gelten <rows>, die sich unterscheiden, als getrennte Einheiten."
  too_few_units:
    groups: Unterschiede nach {groups:name} wurden nicht geprüft, weil die Gruppen zu wenige Einheiten ({column:name}) haben, um deren zufällige Streuung zu zeigen.
    supplementary: "Für {columns:names} entfällt der Test, weil zu wenige Einheiten ({column:name}) Werte für eine Regression auf alle Achsen haben."
    bootstrap: Bootstrap-Intervalle entfallen, weil {units:words} {units:/Einheit/Einheiten} ({column:name}) dafür nicht {units:/ausreicht/ausreichen}.
    normality: Die multivariate Normalverteilung wurde nicht geprüft, weil der Test unabhängige <rows> braucht und {units:words} {units:/Einheit/Einheiten} für so viele <variables> zu wenige mit vollständigen Daten {units:/liefert/liefern}.
    linearity: Die Linearität wurde nicht geprüft, weil das unabhängige <rows> erfordert und {units:words} {units:/Einheit/Einheiten} zu wenige {units:/liefert/liefern}.
    comparison: Die Ladungen der Gruppen wurden nicht gegeneinander geprüft, weil die Gruppen dafür zu wenige Einheiten ({column:name}) haben.
  clusters_doubtful:
    untested: Ob die {clusters:words} Teile echte Cluster sind, wurde nicht geprüft, weil die <rows> aus zu wenigen Einheiten stammen.
