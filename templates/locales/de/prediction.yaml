regression:
  pls: Außerdem wurde die Zielgröße durch Partial Least Squares (PLS) mit {count:words.einer} latenten Variablen modelliert.
  pls_logistic: Außerdem wurde die Zielgröße durch logistische Regression aus {count:words.einer} latenten Variablen nach Partial Least Squares (PLS) vorhergesagt.
  pls_covariates: Was die {names:/Kovariate erklärt/Kovariaten erklären}, wurde herausgerechnet, bevor diese gebildet {count:/wurde/wurden}.
  units: Da die <rows> zu {regression_units} Einheiten gehören, stammen die Standardfehler aus einem Jackknife, das jeweils eine Einheit auslässt; die Tests sind Wald-Tests, deren Freiheitsgrade sich nach der Zahl der Einheiten richten.
  folds_units: Die Vorhersagegüte wurde durch {folds}-fache Kreuzvalidierung über ganze Einheiten geprüft; Skalierung und {kept_count:/Komponente/Komponenten} wurden dabei in jedem Durchgang neu bestimmt.
  loo_units: Zur Prüfung der Vorhersagegüte wurde jeweils eine Einheit ausgelassen; Skalierung und {kept_count:/Komponente/Komponenten} wurden dabei in jedem Durchgang neu bestimmt.
  same_folds: PLS wurde in denselben Durchgängen neu geschätzt.
  count_of:
    components: die Komponenten
    pls: die latenten Variablen von PLS
  chosen: Für {counts:list} wurde die kleinste Anzahl gewählt, deren Fehler höchstens einen Standardfehler über dem kleinsten liegt. Die berichteten Fehler berücksichtigen diese Wahl, denn sie wurde jeweils ohne die zurückgehaltenen <rows> wiederholt (geschachtelte Kreuzvalidierung).
  tests_after_choice: Die Tests behandeln die Zahl der Komponenten als vorgegeben, obwohl sie anhand der Zielgröße gewählt wurde.
  untested: Um das {model:term.verdict.optimistic.model} als Ganzes zu testen, gibt es zu wenige Einheiten.
  best_beside_pls: Das Komponentenmodell kommt seinem kleinsten Fehler mit {count:words}{count:/r Komponente/ Komponenten} nahe.
  predicted: "[@fitted] vergleicht die Vorhersagen für ausgelassene <rows> mit den Messwerten."
  held_out: Die kreuzvalidierten Kennwerte in [@regression] gelten für <rows>, die bei der Schätzung ausgelassen wurden.
  predicted_caption: Vorhergesagte und gemessene Werte von {outcome:name}
  about:
    curves: "[@coefficient_curves] zeigt, mit welchem Gewicht <variable:jeder|jede|jedes> <variable> in die Vorhersage eingeht."
    pls: "[@pls_coefficients] nennt die Koeffizienten von PLS."
  model:
    pls: PLS
verdict:
  pls:
    cv_r2: PLS mit {count:words.einer} latenten Variablen{also} erreicht *R*²~=~{value}.
    cv_auc: PLS mit {count:words.einer} latenten Variablen{also} erreicht eine AUC von {value}.
  rmse:
    components: Der kreuzvalidierte RMSE des Komponentenmodells beträgt {components:general}.
    pls: Der kreuzvalidierte RMSE beträgt {components:general} für das Komponentenmodell und {pls:general} für PLS.
  ahead:
    cv_rmse: "{best:term.verdict.as_subject} sagt besser vorher als {behind:list}, und zwar deutlicher, als der Zufall erklären kann."
    cv_log_loss: "{best:term.verdict.as_subject} hat einen kleineren Log-Loss als {behind:list}, und zwar deutlicher, als der Zufall erklären kann."
  as_subject:
    full: Das volle Modell
    components: Das Komponentenmodell
    pls: PLS
  as_object:
    full: das volle Modell
    components: das Komponentenmodell
    pls: PLS
  no_lead: Der Vorsprung gegenüber dem verbleibenden Modell kann dagegen Zufall sein.
  weak:
    cv_r2: "{count:/Das Modell/Kein Modell} sagt {outcome:name} {count:/nicht /}wesentlich besser vorher als der bloße Mittelwert; Vorhersagen für einzelne <rows> sind daher kaum brauchbar."
    cv_auc: "{count:/Das Modell/Kein Modell} sagt {outcome:name} {count:/nicht /}wesentlich besser vorher als der Zufall; Vorhersagen für einzelne <rows> sind daher kaum brauchbar."
  no_best: Kein einzelnes Modell kann als das beste gelten.
  none: Kein Modell sagt {outcome:name} klar besser vorher als der bloße Mittelwert.
  logistic_units: "{subject} erreicht eine AUC von {auc:r3}, *F*({df1:exact},~{df2:exact})~=~{f:number}, *p*~{p:p}."
retention:
  basis:
    cv_briefly: Die Zahl der Komponenten wurde durch Kreuzvalidierung gewählt.
    cv: Gewählt wurde die kleinste Zahl von Komponenten, deren kreuzvalidierter Vorhersagefehler höchstens einen Standardfehler über dem Minimum liegt.
spectra:
  plain: "[@spectra] zeigt die Spektren."
  both: "[@spectra] zeigt die Spektren vor und nach der Transformation."
  read: Eingelesen
  transformed: Transformiert
head:
  per_sd: "*b* je SD"
axis:
  measured: Gemessen
  predicted: Vorhergesagt
caption:
  spectra: Die Spektren
  coefficient_curves: Regressionskoeffizienten für {outcome:name}
  pls_coefficients: Koeffizienten des PLS-Modells
note:
  all_spectra: Jede Linie ist ein Spektrum.
  some_spectra: Die Linien sind {shown} der {count} Spektren, in gleichen Abständen aus den Daten gewählt.
  mean_spectra: Die Linien sind Mittelwerte; Bänder reichen eine Standardabweichung nach jeder Seite. Diese Kopie des Laufs enthält keine einzelnen Spektren.
  per_unit: Die Koeffizienten gelten je Einheit der Werte, gegebenenfalls nach der Transformation.
  per_rank: Die Koeffizienten gelten je Rangplatz der Werte.
  pls_untested: Für PLS gibt es keine Tests, da die latenten Variablen an die Zielgröße angepasst sind.
  strongest_variables: Gezeigt sind die {shown} von {count} <variables:dat> mit den größten Koeffizienten je SD.
  predicted: Die Vorhersage für <row:jeden|jede|jedes> <row:acc> stammt aus Modellen, die ohne <row:ihn|sie|es> geschätzt wurden. Auf der gestrichelten Linie entsprächen die Vorhersagen den Messwerten.
  validation_pls: Für PLS zählt die waagerechte Achse latente Variablen; die Raute markiert die verwendete Anzahl.
  before_choice: Jeder Punkt gilt für eine feste Anzahl und kann daher von dem Fehler abweichen, der ihre Wahl berücksichtigt.
  lower_errors: Bei den Fehlermaßen sind kleinere Werte besser.
  one_unit: Ein Prädiktor ohne Standardfehler beruht auf einer einzigen Einheit.
notice:
  regression_skipped:
    units: Für {outcome:name} wurde keine Regression geschätzt, weil die <rows> zu weniger als vier Einheiten gehören.
  separation:
    pls: >-
      In der Regression auf die PLS-Werte trennen die Prädiktoren die beiden Ausprägungen von {outcome:name} <row:in>
      einigen oder allen <rows:dat> vollständig. Die Koeffizienten sind nur deshalb endlich, weil <row:jeder|jede|jedes>
      <row> zu einem kleinen Teil auch für die andere Ausprägung zählte.
  not_predicted:
    skipped: "{outcome:name} wird nicht vorhergesagt, weil der Lauf keine Regression geschätzt hat."
    covariates: "{outcome:name} wird nicht vorhergesagt, weil in der Datei die {columns:/Kovariate/Kovariaten} {columns:names} {columns:/fehlt/fehlen}."
    separation: >-
      Das Komponentenmodell sagt {outcome:name} nicht vorher: Es trennt die beiden Ausprägungen <row:in> den <rows:dat>
      des Laufs und hat daher keine endlichen Koeffizienten. Wiederholen Sie den Lauf mit dieser Version, die für
      Vorhersagen endliche speichert.
    withheld: >-
      {outcome:name} wird nicht vorhergesagt, weil dieses Archiv die Koeffizienten zurückhält; sie würden eine kleine
      Kategorie einer Kovariate offenlegen. Verwenden Sie den Lauf oder sein vollständiges Archiv.
  no_prediction_intervals:
    release: Die Vorhersagen haben keine Intervalle, weil die Version, mit der dieser Lauf entstand, die nötigen Angaben nicht gespeichert hat. Wiederholen Sie den Lauf.
    separation: Die Wahrscheinlichkeiten sind grob und haben keine Intervalle, weil das Modell die beiden Ausprägungen <row:in> den <rows:dat> des Laufs vollständig trennt.
    perfect_fit: Die Vorhersagen haben keine Intervalle, weil das Modell die <rows> des Laufs fehlerfrei wiedergibt.
  rows_not_predicted:
    missing: "{rows} {rows:/<row> erhält/<rows> erhalten} keine Vorhersage, weil {column:name} fehlt oder nicht lesbar ist."
    level: "{rows} {rows:/<row> erhält/<rows> erhalten} keine Vorhersage, weil {levels:labels} in {column:name} im Lauf nicht {levels:/vorkam/vorkamen}."
  outside_range: "{rows} {rows:/<row> liegt/<rows> liegen} außerhalb des Modellbereichs; {rows:/die Vorhersage ist eine Extrapolation/die Vorhersagen sind Extrapolationen}."
  predicted_event: Die Vorhersagen sind Wahrscheinlichkeiten dafür, dass {outcome:name} den Wert „{event}“ hat.
  outcome_unknown: <Row:in> {rows} {rows:/<row:dat>/<rows:dat>} hat {outcome:name} keinen der beiden Werte des Laufs und geht nicht in den Vorhersagefehler ein.
  prediction_error:
    linear: "{model:term.verdict.as_subject} sagt {outcome:name} <row:in> {rows} {rows:/<row:dat>/<rows:dat>} mit einem RMSEP von {rmsep:general}, einem Bias (gemessen minus vorhergesagt) von {bias:general} und einem *R*² von {r2:r3} vorher."
    linear_alike: "{model:term.verdict.as_subject} sagt {outcome:name} <row:in> {rows} {rows:/<row:dat>/<rows:dat>} mit einem RMSEP von {rmsep:general} und einem Bias (gemessen minus vorhergesagt) von {bias:general} vorher."
    logistic: "{model:term.verdict.as_subject} ordnet bei einer Schwelle von 50~% {accuracy:percent1} von {rows} {rows:/<row:dat>/<rows:dat>} richtig zu (Sensitivität {sensitivity:percent1}, Spezifität {specificity:percent1}). Die AUC beträgt {auc:r3}, der Brier-Score {brier:r3}."
    logistic_alike: "{model:term.verdict.as_subject} ordnet bei einer Schwelle von 50~% {accuracy:percent1} von {rows} {rows:/<row:dat>/<rows:dat>} richtig zu. Der Brier-Score beträgt {brier:r3}."
