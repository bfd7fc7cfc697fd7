regression:
  linear:
    both: Die Zielgröße {outcome:name} wurde durch lineare Regression einmal aus allen <variables:dat> und einmal aus den Komponentenwerten vorhergesagt, jeweils <row:in> denselben {regression_rows} <rows:dat>.
    components: Die Zielgröße {outcome:name} wurde <row:in> {regression_rows} <rows:dat> durch lineare Regression aus den Komponentenwerten vorhergesagt.
  logistic:
    both: Die Wahrscheinlichkeit, dass {outcome:name} den Wert „{event}“ hat, wurde durch logistische Regression einmal aus allen <variables:dat> und einmal aus den Komponentenwerten vorhergesagt, jeweils <row:in> denselben {regression_rows} <rows:dat>.
    components: Die Wahrscheinlichkeit, dass {outcome:name} den Wert „{event}“ hat, wurde <row:in> {regression_rows} <rows:dat> durch logistische Regression aus den Komponentenwerten vorhergesagt.
  sizes: Davon {events:/hat/haben} {events} ({share:percent1}) den Wert „{event}“ und {others} den Wert „{other}“.
  covariates: Alle Gütemaße schließen die {names:/Kovariate/Kovariaten} {names:names} ein.
  table: "[@regression] nennt die Modellgüte."
  coefficients: Koeffizienten
  about:
    full: Die Koeffizienten in [@regression_full] gelten je Einheit der analysierten Werte.
    components: "{kept_count:/Der Koeffizient der Komponente/Die Koeffizienten der Komponenten} in [@regression_components] {kept_count:/gilt/gelten} je Standardabweichung der Komponentenwerte."
  collinear: "{high:words.<variable:ein|eine|ein>} {high:/<variable> hat/<variables> haben} einen Varianzinflationsfaktor von mindestens {limit} (am höchsten {name:name} mit {vif:number}); einzelne Koeffizienten des vollen Modells sind daher instabil."
  not_collinear: Den größten Varianzinflationsfaktor hat {name:name}; mit {vif:number} liegt er unter der üblichen Grenze von {limit}.
  prediction: Vorhersage für neue <rows>
  folds: Die Vorhersagegüte wurde durch {folds}-fache Kreuzvalidierung geprüft; Skalierung und {kept_count:/Komponente/Komponenten} wurden dabei in jedem Durchgang neu bestimmt.
  loo: Die Vorhersagegüte wurde durch Leave-one-out-Kreuzvalidierung geprüft; Skalierung und {kept_count:/Komponente/Komponenten} wurden dabei in jedem Durchgang neu bestimmt.
  curve: "[@validation] zeigt den Fehler auch für andere Komponentenzahlen."
  best: Um dem kleinsten Fehler nahezukommen, {count:/genügt/genügen} {count:words} {count:/Komponente/Komponenten}.
  more_help: Verwendet man {count:words} Komponenten statt {kept:words.einer}, sinkt der {loss:term.loss} von {kept_error:general} auf {error:general}.
  fitted: "[@fitted] vergleicht die Schätzwerte des Komponentenmodells mit den beobachteten Werten."
  log_odds: Log-Odds für „{event}“
  intercept: Konstante
  model:
    full: Alle <variables>
    components: Komponenten
verdict:
  brief:
    r2:
      both: <Row:in> den <rows:dat>, an denen sie geschätzt wurde, erklärt eine Regression auf alle <variables>{also} {full:percent1} der Varianz von {outcome:name}, eine auf die {count:/Komponente/Komponenten}{also} {components:percent1}.
      components: <Row:in> den <rows:dat>, an denen sie geschätzt wurde, erklärt eine Regression auf die {count:/Komponente/Komponenten}{also} {components:percent1} der Varianz von {outcome:name}.
    auc:
      both: <Row:in> den <rows:dat>, an denen sie geschätzt wurde, erreicht eine logistische Regression für {outcome:name} („{event}“) mit allen <variables:dat>{also} eine AUC von {full:r3}, mit {count:/der Komponente/den Komponenten}{also} eine von {components:r3}.
      components: <Row:in> den <rows:dat>, an denen sie geschätzt wurde, erreicht eine logistische Regression für {outcome:name} mit {count:/der Komponente/den Komponenten}{also} eine AUC von {components:r3}.
  with_covariates: " samt {names:/Kovariate/Kovariaten}"
  added:
    r2: Die {count:/Komponente erklärt/Komponenten erklären} weitere {r2_change:percent1} der Varianz von {outcome:name}, über die {covariates_r2:percent1} hinaus, die {covariates:names} allein {covariates:/erklärt/erklären}.
    auc: Zusätzlich zu {covariates:names} {count:/verändert die Komponente/verändern die Komponenten} die AUC für {outcome:name} („{event}“) von {covariates_auc:r3} auf {together:r3}, gemessen <row:in> den <rows:dat>, an denen die Modelle geschätzt wurden.
  gain: Dieser Zuwachs ist signifikant, {test}.
  no_gain: Dieser Zuwachs ist nicht signifikant, {test}.
  gain_in_doubt: Der Test dieses Zuwachses ergibt {test}, ist aber bei weniger als zehn <rows:dat> mit dem selteneren Wert je Prädiktor unzuverlässig.
  loss_in_doubt: Der Vergleich mit dem vollen Modell ergibt {test}, ist aber bei weniger als zehn <rows:dat> mit dem selteneren Wert je Prädiktor unzuverlässig.
  few_events: Bei weniger als zehn <rows:dat> mit dem selteneren Wert je Prädiktor fällt dieses *p* eher zu klein aus.
  alone:
    cv_r2: Mit {covariates:/der Kovariate/den Kovariaten} allein beträgt *R*² für ausgelassene <rows> {value:r3}.
    cv_auc: Mit {covariates:/der Kovariate/den Kovariaten} allein beträgt die AUC für ausgelassene <rows> {value:r3}.
  optimistic:
    rows: Bei {terms} {terms:/Prädiktor/Prädiktoren} für {rows} <rows> passt das {model:term.verdict.optimistic.model} weit besser zu seinen eigenen Daten als zu neuen.
    events: Bei {terms} {terms:/Prädiktor/Prädiktoren} für {rows} {rows:/<row:acc>/<rows>} mit dem Wert „{value}“ passt das {model:term.verdict.optimistic.model} weit besser zu seinen eigenen Daten als zu neuen.
    model:
      full: volle Modell
      components: Komponentenmodell
  subject:
    full: Das Modell mit allen {variables:words} <variables:dat>{also}
    components: Das Modell mit {count:words}{count:/r Komponente/ Komponenten}{also}
  linear: "{subject} erklärt {r2:percent1} der Varianz von {outcome:name}, *F*({df1:exact},~{df2:exact})~=~{f:number}, *p*~{p:p}."
  logistic: "{subject} erreicht eine AUC von {auc:r3}, χ²({df1:exact})~=~{chi2:number}, *p*~{p:p}."
  significant:
    none: Seine {model:term.verdict.significant.terms} sind einzeln nicht signifikant.
    overlap: Dennoch ist <variable:keiner|keine|keines> der <variables> für sich genommen signifikant, da sie sich überschneiden.
    both: Beide {model:term.verdict.significant.terms} sind signifikant.
    all: Alle {count:words} {model:term.verdict.significant.terms} sind signifikant.
    some: Einen signifikanten eigenen Beitrag {names:/leistet/leisten} {names:names}.
    many: Einen signifikanten eigenen Beitrag leisten {count:words} davon.
    terms:
      full: <variables>
      components: Komponenten
  f_test: "*F*({nested_df1:exact},~{nested_df2:exact})~=~{nested_f:number}, *p*~{nested_p:p}"
  chi2_test: χ²({nested_df1:exact})~=~{nested_chi2:number}, *p*~{nested_p:p}
  loss: Dieses Modell passt signifikant schlechter als das volle Modell, {test}.
  no_loss: Dieses Modell passt nicht signifikant schlechter als das volle Modell, {test}.
  held_out:
    cv_r2:
      both: Für <rows>, die bei der Schätzung ausgelassen wurden, sagt eine Regression {outcome:name} aus allen <variables:dat>{also} mit *R*²~=~{full} vorher und aus {count:/der Komponente/den Komponenten}{also} mit *R*²~=~{components}.
      components: Für <rows>, die bei der Schätzung ausgelassen wurden, sagt eine Regression {outcome:name} aus {count:/der Komponente/den Komponenten}{also} mit *R*²~=~{components} vorher.
    cv_auc:
      both: Für <rows>, die bei der Schätzung ausgelassen wurden, sagt eine logistische Regression {outcome:name} aus allen <variables:dat>{also} mit einer AUC von {full} vorher und aus {count:/der Komponente/den Komponenten}{also} mit einer von {components}.
      components: Für <rows>, die bei der Schätzung ausgelassen wurden, sagt eine logistische Regression {outcome:name} aus {count:/der Komponente/den Komponenten}{also} mit einer AUC von {components} vorher.
  full: Das volle Modell sagt besser vorher, und zwar deutlicher, als der Zufall erklären kann.
  components: Das Komponentenmodell sagt besser vorher, und zwar deutlicher, als der Zufall erklären kann.
  slight: Der Gewinn ist allerdings gering.
  tie: Der Unterschied liegt im Rahmen des Zufalls; keines der Modelle kann daher als das bessere gelten.
  vanishes: Der Vorsprung des vollen Modells verschwindet also. Der Unterschied liegt im Rahmen des Zufalls; keines der Modelle kann daher als das bessere gelten.
  same: Da alle Komponenten beibehalten werden, sind beide Modelle identisch.
  neither: Keines der Modelle sagt {outcome:name} klar besser vorher als der bloße Mittelwert.
  useless: Das ist nicht klar besser als eine Vorhersage durch den bloßen Mittelwert.
loss:
  cv_rmse: kreuzvalidierte RMSE
  cv_log_loss: kreuzvalidierte Log-Loss
statistic:
  r2: "*R*²"
  mcfadden: McFaddens *R*²
  adjusted_r2: Korrigiertes *R*²
  auc: AUC
  sigma: Standardschätzfehler
  log_loss: Log-Loss
  f: "*F*"
  chi2: Likelihood-Quotienten-χ²
  df1: Freiheitsgrade des Modells
  df2: Freiheitsgrade der Residuen
  p: "*p*"
  aic: AIC
  bic: BIC
  cv_r2: Kreuzvalidiertes *R*²
  cv_rmse: Kreuzvalidierter RMSE
  cv_auc: Kreuzvalidierte AUC
  cv_log_loss: Kreuzvalidierter Log-Loss
head:
  statistic: Kennwert
  term: Prädiktor
  estimate: "*b*"
  se: SE
  t: "*t*"
  z: "*z*"
  vif: VIF
  odds_ratio: Odds Ratio
  implied: Impliziertes~*b*
axis:
  observed: Beobachtet
  fitted: Geschätzt
  change: Änderung je Standardabweichung
  log_odds_change: Änderung der Log-Odds je SD
  cv_rmse: Kreuzvalidierter RMSE
  cv_log_loss: Kreuzvalidierter Log-Loss
caption:
  regression: Güte der Regression für {outcome:name}
  regression_full: Koeffizienten des Modells mit allen <variables:dat>
  regression_components: Koeffizienten des Komponentenmodells
  coefficients: "{outcome}: Änderung je Standardabweichung des Prädiktors"
  fitted: Geschätzte und beobachtete Werte von {outcome:name}
  validation: Vorhersagefehler nach Zahl der Komponenten
note:
  criteria: Bei AIC, BIC und den Fehlermaßen sind kleinere Werte besser.
  log_odds: Die Koeffizienten sind Änderungen der Log-Odds für „{event}“.
  fitted: Die Schätzwerte stammen aus dem Komponentenmodell für alle <rows>. Auf der gestrichelten Linie entsprächen sie den beobachteten Werten.
  reference: Die Referenzkategorie von {name:name} ist „{level}“.
  vif: "VIF: Varianzinflationsfaktor."
  implied: "Impliziertes~*b*: der Koeffizient, der sich aus dem Komponentenmodell für <variable:diesen|diese|dieses> <variable:acc> ergibt."
  strongest_terms: Gezeigt sind die {shown} stärksten von {count} Prädiktoren.
  coefficients: Die Linien sind 95-%-Konfidenzintervalle. Für gefüllte Punkte gilt *p*~<~{alpha:r}.
  validation: Die Modelle verwenden die ersten unrotierten Komponenten; eine Rotation würde ihre Vorhersagen nicht ändern.
