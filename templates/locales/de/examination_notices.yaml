notice:
  rotation_not_converged: Die Rotation ist nicht konvergiert. Die Ladungen geben die Korrelationen unverändert gut wieder, kommen der Einfachstruktur aber vielleicht weniger nahe als eine andere Lösung.
  rotation_rarely_found: Nur {best_starts:words} von {starts} Startpositionen {best_starts:/führte/führten} zur gezeigten Rotation; es kann daher ebenso gute oder bessere Lösungen geben. Mit mehr Startpositionen oder einem anderen Startwert des Zufallsgenerators können sich andere Ladungen ergeben.
  rotation_arbitrary: Bei {components:words} Komponenten und {variables:words} <variables:dat> erfüllen viele verschiedene Rotationen das Simplimax-Kriterium vollständig; die gezeigte ist nur eine davon. Oblimin oder Geomin eignet sich hier besser.
  components_nearly_dependent: Die rotierten Komponenten korrelieren so hoch, dass sie sich kaum noch unterscheiden lassen; die Ladungen der Mustermatrix sind daher instabil. Abhilfe können weniger Komponenten, standardisierte <variables> oder eine andere Rotation schaffen.
  adequacy_undefined:
    wide: KMO-Kriterium, Bartlett-Test und Determinante entfallen, weil sie mehr <rows> als <variables> voraussetzen.
    singular: KMO-Kriterium, Bartlett-Test und Determinante entfallen, weil die Korrelationsmatrix singulär ist.
    smoothed: KMO-Kriterium und Determinante entfallen, weil die analysierte Korrelationsmatrix singulär ist.
    size: KMO-Kriterium, Bartlett-Test und Determinante entfallen, weil mehr als 2.000 <variables> vorliegen.
    uncorrelated: Das KMO-Kriterium ist nicht definiert, weil alle Korrelationen null sind.
  normality_untested:
    rows: Die multivariate Normalverteilung wurde nicht geprüft, weil für so viele <variables> zu wenige <rows> vollständige Daten haben.
    singular: Die multivariate Normalverteilung wurde nicht geprüft, weil einige <variables> linear von den übrigen abhängen.
    size: Die multivariate Normalverteilung wurde nicht geprüft, weil der Mardia-Test bei so vielen <variables:dat> zu aufwendig ist.
    categories: Die multivariate Normalverteilung wurde nicht geprüft, weil die <variables> geordnete Kategorien sind oder nur wenige verschiedene Werte haben.
  linearity_untested: Die Linearität wurde nicht geprüft, weil zu wenige <rows> oder zu wenige verschiedene Werte vorliegen, um eine Krümmung zu erkennen.
  curved_relations: "{pairs:words} {pairs:/Beziehung/Beziehungen} zwischen den <variables:dat> {pairs:/ist/sind} deutlich nichtlinear, {pairs:/nämlich/vor allem} die zwischen {x:name} und {y:name}. Hauptkomponenten erfassen davon nur den linearen Anteil."
  diagnostics_skipped:
    matrix: Normalverteilung, Linearität und auffällige <rows> ließen sich nicht prüfen, weil nur eine Matrix vorliegt.
    shares: Der Bartlett-Test und die Prüfung von Normalverteilung und Linearität entfallen. Die Transformation bezieht jeden Wert auf alle Werte <row:desselben|derselben|desselben> <row:gen>; dadurch sind selbst unabhängige <variables> korreliert, nicht normalverteilt und nichtlinear verbunden.
    log_ratios: Der Bartlett-Test und die Prüfung der Normalverteilung entfallen, weil sich zentrierte Log-Verhältnisse <row:in> <row:jedem|jeder|jedem> <row:dat> zu null addieren; dadurch sind selbst unabhängige <variables> korreliert.
    image: Die Prüfung der Voraussetzungen und die Suche nach auffälligen Zeilen entfallen, weil die Pixelzeilen eines Bildes keine Stichprobe sind.
  rows_flagged: "{rows:words.<row:ein|eine|ein>} {rows:/<row> ist/<rows> sind} auffällig, vor allem in {columns:names}. {rows:/<row:Er|Sie|Es> bleibt/Sie bleiben} in der Analyse."
  groups_missing: "{rows:words.<row:ein|eine|ein>} {rows:/<row> hat/<rows> haben} keinen Wert für {column:name}. {rows:/<row:Er|Sie|Es> geht/Sie gehen} in die Hauptkomponenten ein, nicht aber in den Gruppenvergleich."
  groups_skipped:
    empty: Der Vergleich nach {column:name} entfällt, weil <row:keiner|keine|keines> der verwendeten <rows> dafür einen Wert hat.
    many: Der Vergleich nach {column:name} entfällt, weil die Spalte {groups} verschiedene Werte hat; möglich sind höchstens 1.000.
  group_effects_undefined:
    one: Gruppenunterschiede wurden nicht getestet, weil {column:name} <row:in> den verwendeten <rows:dat> nur einen Wert hat.
    within: Unterschiede nach {column:name} ließen sich nicht für jede Komponente testen, weil innerhalb der Gruppen zu wenig Streuung bleibt.
  supplementary_missing: Bei {columns:/der Zusatzvariablen/den Zusatzvariablen} {columns:names} fehlen Werte. Ihre Kennwerte beruhen auf den <rows:dat>, für die ein Wert vorliegt.
  supplementary_undefined: Die {columns:/Zusatzvariable/Zusatzvariablen} {columns:names} {columns:/entfällt/entfallen}, weil sie <row:in> den verwendeten <rows:dat> konstant {columns:/ist/sind} oder weniger als drei Werte {columns:/hat/haben}.
  clusters_skipped: Die Clusteranalyse entfällt, weil sie mindestens drei <rows> voraussetzt.
  clusters_sampled: Dendrogramm und Silhouetten beruhen auf einer Zufallsstichprobe von {rows} <rows:dat>. Die übrigen <rows> wurden jeweils dem Cluster mit dem nächstgelegenen Zentrum zugeordnet.
  clusters_doubtful:
    weak: Die {clusters:words} Cluster sind nur schwach getrennt (mittlere Silhouettenbreite {silhouette:r}). Viele <rows> liegen einem anderen Cluster fast so nahe wie dem eigenen.
    outliers: Die Aufteilung in {clusters:words} Cluster trennt nur wenige abseits liegende <rows> vom Rest. Sie ist kein Beleg für Untergruppen.
    none: Die Aufteilung in {clusters:words} Teile ist kein Beleg für Untergruppen, denn Zufallsdaten ohne Untergruppen lassen sich ebenso gut aufteilen (mittlere Silhouettenbreite {silhouette:r}).
  reconstruction_capped: Die Daten haben nur {rank:words} {rank:/Dimension/Dimensionen}. Für die Rekonstruktion wurde deshalb diese Komponentenzahl anstelle von {counts:list} verwendet.
  reconstruction_skipped: Die Rekonstruktion entfällt, weil keine Komponente beibehalten wurde.
