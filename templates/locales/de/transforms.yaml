data:
  steps:
    ordered: Die Daten wurden in {count:words} Schritten aufbereitet, und zwar in der folgenden Reihenfolge.
    in_folds: Was die Aufbereitung der Stichprobe entnimmt, wurde in jedem Durchgang der Kreuzvalidierung neu bestimmt.
  transform:
    add: Zu jedem Wert wurde die Konstante {setting:exact} addiert.
    log: Die Werte wurden durch ihre natürlichen Logarithmen ersetzt.
    log2: Die Werte wurden durch ihre Logarithmen zur Basis~2 ersetzt.
    log10: Die Werte wurden durch ihre Logarithmen zur Basis~10 ersetzt.
    presence: Die Werte wurden auf Vorkommen (1) und Fehlen (0) reduziert.
    total: Die Werte <row:jedes|jeder|jedes> <row:gen> wurden auf die Summe {setting:exact} normiert.
    median_ratio: Die Werte <row:jedes|jeder|jedes> <row:gen> wurden durch einen Größenfaktor geteilt, den Median ihrer Verhältnisse zu den geometrischen Mitteln der <variables> ohne Nullen (Anders & Huber, 2010).
    pqn: Die Werte <row:jedes|jeder|jedes> <row:gen> wurden durch den Median ihrer Verhältnisse zu den Medianen der <variables> geteilt (Probabilistic Quotient Normalization; Dieterle et al., 2006).
    wisconsin: Die Werte wurden zunächst durch das Maximum <variable:jedes|jeder|jedes> <variable:gen> und dann durch die Summe <row:jedes|jeder|jedes> <row:gen> geteilt (Wisconsin-Doppelstandardisierung; Bray & Curtis, 1957).
    snv: Die Werte <row:jedes|jeder|jedes> <row:gen> wurden zentriert und durch ihre Standardabweichung geteilt (Standard Normal Variate; Barnes et al., 1989).
    msc: Die Werte <row:jedes|jeder|jedes> <row:gen> wurden um Achsenabschnitt und Steigung ihrer Regression auf das mittlere Profil bereinigt (multiplikative Streukorrektur; Geladi et al., 1985).
    savgol: Die Werte <row:jedes|jeder|jedes> <row:gen> wurden mit Polynomen vom Grad~{order} in einem Fenster von {window} <variables:dat> geglättet (Savitzky & Golay, 1964); dabei {end:/entfällt/entfallen} an jedem Ende {end:words.<variable:ein|eine|ein>} {end:/<variable>/<variables>}.
    savgol_derivative: Die Werte <row:jedes|jeder|jedes> <row:gen> wurden durch ihre {derivative}.~Ableitung ersetzt, berechnet aus Polynomen vom Grad~{order} in einem Fenster von {window} <variables:dat> (Savitzky & Golay, 1964); dabei {end:/entfällt/entfallen} an jedem Ende {end:words.<variable:ein|eine|ein>} {end:/<variable>/<variables>}.
    min_present: Beibehalten wurden <variables>, die <row:in> mindestens {setting} {setting:/<row:dat>/<rows:dat>} von null verschieden sind.
    min_present_share: Beibehalten wurden <variables>, die <row:in> mindestens {percent:exact}~% der <rows> von null verschieden sind.
    max_missing: Beibehalten wurden <variables>, bei denen höchstens {percent:exact}~% der Werte fehlen.
    max_missing_none: Beibehalten wurden <variables>, bei denen kein Wert fehlt.
    most_variable: Die <variables> wurden nach ihrer Varianz an dieser Stelle geordnet, und höchstens {setting} wurden beibehalten.
    left: Damit blieben {left} von {before}.
    all_left: Damit blieben alle erhalten.
notice:
  variables_dropped:
    min_present: "{dropped} von {before} <variables:dat> {dropped:/wurde/wurden} ausgeschlossen, weil {dropped:/<variable:er|sie|es>/sie} <row:in> zu wenigen <rows:dat> von null verschieden {dropped:/ist/sind}."
    max_missing: "{dropped} von {before} <variables:dat> {dropped:/wurde/wurden} ausgeschlossen, weil zu viele Werte fehlen."
    most_variable: "{dropped} von {before} <variables:dat> {dropped:/wurde/wurden} ausgeschlossen, weil die übrigen größere Varianzen haben."
    savgol: "{dropped} von {before} <variables:dat> wurden ausgeschlossen, weil das Savitzky-Golay-Fenster an den Rändern keinen Platz hat."
  selection_changed: >-
    Die Filter behalten andere <variables> bei als im früheren Lauf: {came} {came:/ist/sind} hinzugekommen, {went}
    {went:/ist/sind} weggefallen. Ladungen und Korrelationen lassen sich nur für <variables> vergleichen, die beide
    Läufe analysieren; ihre Zahl beträgt {shared}.
  zeros_estimated: >-
    {rows} {rows:/<row> hat/<rows> haben} Nullen, die sich nicht logarithmieren lassen, und zwar bei <variables:dat>,
    die im Lauf keine hatten. Diese Werte wurden aus den jeweils übrigen Werten geschätzt.
  linear_dependence:
    transform: >-
      Die Transformation bringt die Werte aller <rows> auf dieselbe Skala und bindet sie so aneinander; die Daten haben
      daher nur {rank:words} {rank:/Dimension/Dimensionen}.
  diagnostics_skipped:
    neighbours: Der Bartlett-Test und die Prüfung der Normalverteilung entfallen, weil durch den Savitzky-Golay-Filter selbst unabhängige Nachbarn korreliert sind.
corrected:
  sizes: die Parallelanalyse nach hellinger, chord oder clr, deren Zufallsdaten nun die Größe jeder Zeile beibehalten
