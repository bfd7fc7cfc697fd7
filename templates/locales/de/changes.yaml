section:
  changes: Veränderungen
changes:
  compared: Dieser Lauf wird mit dem Referenzlauf {id} verglichen ([@changes]).
  no_baseline: Es gibt noch keinen früheren Lauf mit diesen Einstellungen, der als Referenz dienen könnte.
  new: "{count:words.<row:ein|eine|ein>} {count:/<row> ist/<rows> sind} neu."
  unusable: "{count:words.<row:einer|eine|eines>} davon {count:/hat/haben} fehlende oder unbrauchbare Werte und {count:/geht/gehen} nicht in den Vergleich ein."
  none_new: <row:Kein|Keine|Kein> <row> ist neu.
  no_alert: Der Vergleich mit dem Referenzlauf löst keinen Alarm aus.
  alerts: "Der Vergleich mit dem Referenzlauf löst {count:/einen Alarm/mehrere Alarme} aus: {alerts:list}."
  outliers_by_gaps: Den Alarm wegen Ausreißern lösen die vielen <rows> aus, die sich nicht vergleichen ließen.
  unscored_count: Der Alarm wegen Ausreißern beruht auf der Zahl der neuen <rows> ohne Komponentenwerte, die sich an diesen Grenzen nicht messen lassen.
  none_compared_flagged: <row:Keiner|Keine|Keines> der neuen <rows>, die sich vergleichen ließen, liegt jenseits der Grenzen des Referenzlaufs.
  dropped_new: Von den neuen <rows:dat> betrifft das {labels:list}.
  all_stored: Die gespeicherte Tabelle {table} nennt alle {count}.
  alert:
    structure: Struktur
    shift: Verschiebung
    outliers: Ausreißer
    component_count: Komponentenzahl
    history_changed: geänderte Altdaten
    bad_batch: fehlerhafte Charge
    regression: Regression
  components: Die Komponenten im Vergleich
  count:
    same: Die Zahl der Komponenten ist unverändert.
    real: Die Zahl der Komponenten hat sich von {then} auf {now} geändert, und die Eigenwerte unterscheiden sich stärker, als der Stichprobenfehler erklärt.
    close: Die Zahl der Komponenten hat sich von {then} auf {now} geändert. Das ist ein Grenzfall, denn die betreffenden Eigenwerte haben sich nicht deutlich verändert.
  congruence: Die Kongruenz misst, wie ähnlich zwei Ladungsmuster sind; ab {equal:r} gelten zwei Komponenten als gleich ([@congruence]).
  equal: "{count:/Die Komponente erreicht diesen Wert mit/Alle zugeordneten Komponenten erreichen diesen Wert; die niedrigste Kongruenz beträgt} {lowest:r}."
  unequal: "{components:list} {components:/bleibt/bleiben} darunter."
  mixed: Das löst keinen Alarm aus, denn ähnlich starke Komponenten mischen sich von Stichprobe zu Stichprobe auch dann, wenn die Korrelationen gleich bleiben.
  check_names: Die Namen der Komponenten richten sich nach deren Nummern und sollten geprüft werden.
  unmoved: Bei <variable:keinem|keiner|keinem> <variable:dat> haben sich die Korrelationen mit den Komponenten überzufällig und zugleich nennenswert verändert.
  others_unmoved: Bei <variable:keinem|keiner|keinem> der <variables>, die noch variieren, haben sich die Korrelationen mit den Komponenten überzufällig und nennenswert verändert.
  moved: Die Korrelationen von {columns:names} mit den Komponenten haben sich stärker verändert, als der Stichprobenfehler erklärt.
  moved_in_new: <Row:in> den neuen <rows:dat> weichen die Korrelationen von {columns:names} mit den Komponenten stärker vom Referenzlauf ab, als der Stichprobenfehler erklärt. Die Ladungen beruhen auf allen <rows:dat> und zeigen davon nur einen Teil.
  journey: "{name:name} ist von {old:label} ({then:r}) zu {new:label} ({now:r}) gewechselt."
  watched: Geprüft wurden {tested} gleichmäßig verteilte der {count} <variables>.
  watched_in_both: Geprüft wurden {tested} der {count} <variables>, da der Test sie in beiden Läufen braucht.
  tabulated: "[@moved] nennt die Werte."
  drawn: "[@loadings_changed] zeigt die Ladungen beider Läufe."
  see:
    rows: "[@new_flagged] nennt die <rows>."
    series: "[@series] zeigt den bisherigen Verlauf."
    moved: "[@moved] nennt die Ladungen."
    prediction: "[@prediction] nennt die Fehler."
    cells: "[@unreadable] nennt die Zellen."
    edits: "[@edited] nennt die Einzelheiten."
  size:
    error: Der RMSE ist von {then:general} auf {now:general} gestiegen.
    mean_above: "{name:name} liegt {size:number} Standardabweichungen über dem Mittelwert des Referenzlaufs."
    mean_below: "{name:name} liegt {size:number} Standardabweichungen unter dem Mittelwert des Referenzlaufs."
    component_above: "{component:label} liegt {size:number} Standardabweichungen über dem Mittelwert des Referenzlaufs."
    component_below: "{component:label} liegt {size:number} Standardabweichungen unter dem Mittelwert des Referenzlaufs."
    apart_above: "{name:name} liegt {size:number} Standardabweichungen höher, als die übrigen <variables> erwarten lassen."
    apart_below: "{name:name} liegt {size:number} Standardabweichungen tiefer, als die übrigen <variables> erwarten lassen."
  refused:
    because: "Die Analyse wurde mit dieser (englischen) Meldung abgelehnt:"
    withheld: Den Grund nennt die Meldung des Programms; sie wird hier nicht aufbewahrt, da sie die Daten zitieren kann.
    goes_on: Die Serie läuft weiter; spätere Chargen werden wie gewohnt verglichen, sobald sich die Daten lesen und analysieren lassen. Referenz für diese Charge war der Lauf {id}.
  history: Geänderte und entfernte Daten
  edited: Die Daten enthalten nicht mehr alle Werte so, wie der vorige Lauf sie gelesen hat ([@edited]). <row:Ein|Eine|Ein> <row> mit geänderten Werten gilt nicht als neu.
  change:
    changed: geändert
    removed: entfernt
  faults: Mängel der Charge
  unreadable: Zellen, die keine Zahl enthalten, wurden als fehlend behandelt ([@unreadable]).
  unscored: "{count:/<row:Dieser neue|Diese neue|Dieses neue> <row> ließ/Diese neuen <rows> ließen} sich nicht vergleichen: {labels}."
  series: Die bisherige Serie
  so_far: Außer dem Referenzlauf umfassen die Regelkarten {count:words} {count:/Charge/Chargen}, davon {alerted:words} mit Alarm.
  so_far_quiet: Außer dem Referenzlauf umfassen die Regelkarten {count:words} {count:/Charge/Chargen} und keinen Alarm.
  series_charted: "[@series] zeigt den Verlauf."
  worth: Aufeinanderfolgende <rows> ähneln einander; die Grenzen werten die {count} neuen <rows> daher wie etwa {worth} {worth:/<row:unabhängigen|unabhängige|unabhängiges>/unabhängige}.
  worth_units: <rows> derselben Einheit ähneln einander; die Grenzen werten die {count} neuen <rows> daher wie etwa {worth} {worth:/<row:unabhängigen|unabhängige|unabhängiges>/unabhängige}.
  between: Die Grenzen berücksichtigen die übliche Streuung zwischen den bisherigen Chargen, für <variable:einen typischen|eine typische|ein typisches> <variable:acc> etwa {size:number} Standardabweichungen.
  smallest: Verschiebungen unter {size:exact} Standardabweichungen zählen nicht.
  apart: Gemessen an den übrigen <variables:dat> weicht {name:name} um {size:number} Standardabweichungen ab.
  contributed: "[@batch_contributions] teilt ihre Abstände nach <variables:dat> auf."
  earlier_files: "{count} vorangehende {count:/Datei/Dateien}"
  rows: Die neuen <rows>
  scored: "{count:/<row:Der neue|Die neue|Das neue> <row> wurde/Die neuen <rows> wurden} mit den Mittelwerten, Skalen und Gewichten des Referenzlaufs ausgewertet."
  shifted: Der Mittelwert ist stärker verschoben, als der Stichprobenfehler erklärt.
  unshifted: Kein Mittelwert ist überzufällig und zugleich nennenswert verschoben.
  largest: Von den Komponenten ist {component:label} am stärksten verschoben, um {size:number} Standardabweichungen ([@shift]).
  single: "{component:label} ist um {size:number} Standardabweichungen verschoben ([@shift])."
  behind: Das geht vor allem auf {columns:names} zurück.
  variable: Von den <variables:dat> weicht {name:name} am stärksten ab, um {size:number} Standardabweichungen ([@variable_shift]).
  gaps: "{name:name} fehlt <row:in> {now:percent1} der neuen <rows>, gegenüber {then:percent1} im Referenzlauf."
  charted: "[@control] zeigt die neuen <rows> der Reihe nach."
  none_flagged: <row:Kein neuer|Keine neue|Kein neues> <row> liegt jenseits der Grenzen des Referenzlaufs.
  flagged: "{flagged:words.<row:ein|eine|ein>} {flagged:/<row:neuer|neue|neues> <row>/neue <rows>} ({share:percent1}) {flagged:/liegt/liegen} jenseits der Grenzen des Referenzlaufs. Bei dessen eigenen <rows:dat> sind es in der Kreuzvalidierung {expected:percent1}."
  far: "{count:words.<row:ein|eine|ein>} {count:/<row:neuer|neue|neues> <row> liegt/neue <rows> liegen} deutlich weiter außen als <row:jeder|jede|jedes> von ihnen."
  too_many: Das ist mehr, als der Zufall erklärt. Den größten Anteil daran hat {name:name} mit {share:percent1}.
  beyond_chance: Das ist mehr, als der Zufall erklärt.
  not_too_many: Der Unterschied löst keinen Alarm aus.
  listed: "[@new_flagged] nennt {count:/<row:den|die|das> <row:acc>/die <rows>}."
  prediction: Vorhersage für die neuen <rows>
  predicted:
    components: Das Komponentenmodell des Referenzlaufs sagt {outcome:name} für {count} {count:/<row:neuen|neue|neues> <row:acc>/neue <rows>} mit einem RMSE von {now:general} vorher, gegenüber {then:general} in seiner Kreuzvalidierung ([@prediction]).
    pls: Das PLS-Modell des Referenzlaufs sagt {outcome:name} für {count} {count:/<row:neuen|neue|neues> <row:acc>/neue <rows>} mit einem RMSE von {now:general} vorher, gegenüber {then:general} in seiner Kreuzvalidierung ([@prediction]).
    full: Das Modell des Referenzlaufs mit allen <variables:dat> sagt {outcome:name} für {count} {count:/<row:neuen|neue|neues> <row:acc>/neue <rows>} mit einem RMSE von {now:general} vorher, gegenüber {then:general} in seiner Kreuzvalidierung ([@prediction]).
  worse: Diese Verschlechterung ist größer, als der Stichprobenfehler erklärt.
  as_good: Das ist keine deutliche Verschlechterung.
  too_low: Die Vorhersagen liegen im Mittel um {size:general} zu niedrig.
  too_high: Die Vorhersagen liegen im Mittel um {size:general} zu hoch.
  model:
    pls: PLS
    full: Alle <variables>
    components: Komponenten
  method:
    compared: Die Ergebnisse wurden mit einer Referenzanalyse (*n*~=~{rows}) verglichen.
    components: Zuordnung und Vorzeichen der Komponenten richteten sich nach Tuckers Kongruenzkoeffizienten (Lorenzo-Seva & ten Berge, 2006).
    rows: Neue <rows> (*n*~=~{count}) wurden mit dem Referenzmodell ausgewertet; ihr Anteil jenseits der Grenzen für *T*² und *Q* wurde mit dem kreuzvalidierten Anteil der Referenz verglichen.
    alerts: Eine Veränderung galt als bedeutsam, wenn sie nach Korrektur für die Zahl der Komponenten oder <variables> auf dem Niveau {=0.005} signifikant war und eine Mindestgröße erreichte.
  head:
    measure: Kennwert
    then: Referenzlauf
    now: Dieser Lauf
    new: Neue <rows>
    gaps: Fehlende Werte
    partner: Im Referenzlauf
    congruence: Kongruenz
    shift: Verschiebung
    alone: Gegenüber den übrigen
    change: Änderung
    columns: In
    value_was: Vorher
    value_now: Jetzt
    cell: Zelle
    margin: Bedeutsam ab
    behind: Vor allem durch
    blame: Anteil an den Ausreißern
    variable: Größter Beitrag
    z: "*z*"
    model: Modell
    rmse: RMSE
    bias: Mittlerer Fehler
    r2: "*R*²"
    auc: AUC
  axis:
    then: Ladung im Referenzlauf
    now: Ladung in diesem Lauf
    rows: Neue <rows> in der Reihenfolge der Daten
    batches: Charge
    shift: Abstand (SD)
    flagged: <rows> jenseits einer Grenze
    percent: Prozent
    share: Anteil an den Abständen der neuen <rows> (%)
    t2: T²
    q: Q
  legend:
    within: Bis zur Grenze
    beyond: Darüber
    limit: Grenze
  note:
    diagonal: <variable:Ein|Eine|Ein> <variable> auf der Diagonalen lädt wie im Referenzlauf.
    rescaled: Die Ladungen stehen auf der Korrelationsskala.
    moved: Rauten markieren die <variables>, die den Alarm ausgelöst haben.
    most_changed: Gezeigt sind die {shown} Komponenten, die sich am stärksten unterscheiden.
    shift: Mittelwert der neuen <rows> auf den Komponenten des Referenzlaufs, in dessen Standardabweichungen. Bedeutsame Verschiebungen sind fett gesetzt.
    behind: Der Beitrag <variable:eines|einer|eines> <variable:gen> ist <variable:seine|ihre|seine> eigene Verschiebung mal <variable:seinem|ihrem|seinem> Gewicht in den Komponentenwerten. Gewichte sind keine Ladungen; der Beitrag kann daher auch bei einer Ladung nahe null groß sein.
    variable_shift: Verschiebungen in Standardabweichungen des Referenzlaufs; bedeutsame sind fett gesetzt.
    blame: Der Anteil an den Ausreißern ist der mittlere Beitrag <variable:des|der|des> <variable:gen> zum Abstand der <rows> jenseits einer Grenze.
    control: "*T*² misst, wie weit außen <row:ein|eine|ein> <row> im Komponentenraum des Referenzlaufs liegt, und *Q*, wie weit <row:er|sie|es> von diesem Raum entfernt ist. Jede Grenze wird von etwa <row:einem|einer|einem> von 200 gewöhnlichen <rows:dat> überschritten."
    widened: Die Grenzen sind erweitert, weil die <rows> des Referenzlaufs voneinander abhängen.
    alone: Die Verschiebung gegenüber den übrigen ist der Teil, den die Komponenten des Referenzlaufs nicht erklären.
    contributions: Die Linie markiert den Anteil bei gleichmäßiger Verteilung.
    series: Die erste Charge ist der Referenzlauf, mit dem die Serie begann. Gezeigt ist der Abstand des Mittelwerts jeder Charge von ihrem Referenzlauf in dessen Standardabweichungen. Im letzten Feld markieren Rauten Alarme wegen Ausreißern, die auch durch viele <rows> ohne Komponentenwerte ausgelöst werden.
    series_variables: Die Grenzen <variable:eines einzelnen|einer einzelnen|eines einzelnen> <variable:gen> sind die der neuesten Charge.
    edited: Die Werte sind die der zuerst genannten Spalte.
    listed: Aufgeführt sind die ersten {shown} von {count}. Die gespeicherte Tabelle {table} enthält alle.
    spaced: "Gezeigt sind {shown} der {count} <rows>: gleichmäßig verteilte und die auffälligsten."
    flagged: Abstände jenseits ihrer Grenze sind fett gesetzt. *z* ist der Abstand des Werts vom Mittelwert des Referenzlaufs in dessen Standardabweichungen.
    prediction: Der RMSE des Referenzlaufs ist kreuzvalidiert. Die übrigen Spalten beschreiben die neuen <rows>; ein Fehler ist der beobachtete minus der vorhergesagte Wert.
    beyond: Abstände jenseits ihrer Grenze sind fett gesetzt.
    probabilities: Vorhergesagt wird die Wahrscheinlichkeit des Ereignisses.
caption:
  changes: Referenzlauf und dieser Lauf
  congruence: Kongruenz mit den Komponenten des Referenzlaufs
  loadings_changed: Ladungen im Referenzlauf und in diesem Lauf
  moved: Ladungen der <variables>, die den Alarm ausgelöst haben
  shift: Verschiebung der neuen <rows> auf den Komponenten des Referenzlaufs
  variable_shift: Abweichung der neuen <rows> vom Referenzlauf nach <variables:dat>
  control: Regelkarten der neuen <rows>
  series: Regelkarten der Serie
  batch_contributions: Beiträge der <variables> zu den Abständen der neuen <rows>
  edited: Seit dem vorigen Lauf geänderte oder entfernte Daten
  unreadable: Zellen ohne Zahl
  new_flagged: Neue <rows> jenseits der Grenzen
  prediction: Vorhersage von {outcome:name} durch den Referenzlauf
corrected:
  alerts: die Liste der neuen Zeilen jenseits der Grenzen, die bei 200 endete
