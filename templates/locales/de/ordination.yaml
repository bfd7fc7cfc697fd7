ordination:
  meaning:
    both: "Zu {axis} gehören positive Korrelationen für {rising} und negative für {falling}."
    rising: "Zu {axis} gehören positive Korrelationen für {rising}."
    falling: "Zu {axis} gehören negative Korrelationen für {falling}."
    none: "{axis} korreliert mit keiner Variablen zu mindestens ±{salient:r}."
  untested: Ob eine Achse mehr zeigt, als der Zufall ergäbe, wurde nicht geprüft.
  constant: "{names:names} {names:/hat/haben} in allen Zeilen denselben Wert und daher keine Korrelation."
  plane: Die Ebene aus {across} und {up} zeigt {share:percent1} der Variation.
  no_variables: Eine Distanzmatrix enthält keine Variablen, mit denen sich die Achsen beschreiben ließen.
  variables: Die Achsen beruhen allein auf den Distanzen. Die Variablen wurden nachträglich mit ihnen korreliert ([@variable_correlations]); eine Variable mit ihrem Maximum in der Mitte einer Achse korreliert dennoch nur schwach mit ihr.
caption:
  variable_correlations: Korrelationen der Variablen mit den Achsen
variant:
  pcoa: &axes
    section:
      retention: Eigenwerte
      components: Achsen und Variablen
      maps: Ordinationsdiagramme
    head:
      component: Achse
      components: Achsen
      variance_held: Erklärte Variation
      mean_score: Mittlere Koordinate
    index:
      measure:
        components: Achsen
        variance_held: Erklärte Variation
    caption:
      scores: Koordinaten aller Zeilen
      group_effects: Gruppenunterschiede je Achse
      group_centres: Mittlere Koordinaten der Gruppen
      supplementary: Zusatzvariablen und Achsen
    note:
      kept_in_bold: Beibehaltene Achsen sind fett gesetzt.
      first_components: Gezeigt sind die ersten {shown} von {count} Achsen.
      spaced: Gezeigt sind nur {shown} der {count} Variablen, in gleichen Abständen oder an den Extremen der Korrelationen; die Ergebnistabellen enthalten alle.
      biplot: Die Punkte sind die Koordinaten der Zeilen, die Pfeile die mit {factor:exact} multiplizierten Korrelationen der Variablen mit den Achsen.
      eta2: "η²: Anteil der Varianz der Achse, der zwischen den Gruppen liegt. Die *p*-Werte sind nicht korrigiert."
      supplementary: "*R*²: Anteil der Varianz der Variablen, den alle beibehaltenen Achsen zusammen erklären."
    maps:
      rows: Zeilen, die in [@{figure}] nahe beieinanderliegen, ähneln sich in dem, was diese beiden Achsen zeigen.
      biplot: "[@{figure}] ergänzt die Variablen: Liegt eine Zeile weit außen in Richtung eines Pfeils, hat sie meist einen hohen Wert in dieser Variablen."
    gradient:
      method: Ein Hufeisen wurde daran erkannt, dass die Koordinaten der Reihenfolge der Zeilen auf der ersten Achse einer Korrespondenzanalyse folgen; diese Achsen wurden als ein Gradient gedeutet.
    groups:
      tables: Die Gruppen hatten keinen Einfluss auf die Achsen. [@group_effects] zeigt, wie stark sie sich auf ihnen unterscheiden, und [@group_centres] nennt ihre Mittelwerte.
      alike: Berücksichtigt man die Zahl der geprüften Achsen, unterscheiden sich die Gruppen nach {column:name} auf ihnen nicht signifikant; am größten ist der Effekt auf {component} (η²~=~{eta2:r}).
    supplementary:
      table: Die Zusatzvariablen hatten keinen Einfluss auf die Achsen und wurden nachträglich zu ihnen in Beziehung gesetzt ([@supplementary]).
      closest: Am besten erklären die Achsen die Zusatzvariable {name:name} (*R*²~=~{r2:r3}, *p*~{p:p}); sie hängt vor allem mit {component} zusammen (*r*~=~{r:r}).
      only: Die Zusatzvariable {name:name} hängt mit den Achsen zusammen (*R*²~=~{r2:r3}, *p*~{p:p}), vor allem mit {component} (*r*~=~{r:r}).
      with_one: Die Zusatzvariable {name:name} korreliert {count:/mit/am stärksten mit} der Achse (*r*~=~{r:r}, *p*~{p:p}).
      unrelated: Keine Zusatzvariable hängt signifikant mit den Achsen zusammen.
      unrelated_in_all: Berücksichtigt man die Zahl der geprüften Variablen, hängt keine Zusatzvariable signifikant mit den Achsen zusammen.
    methods:
      groups: Die Gruppen nach {column:name} wurden auf jeder beibehaltenen Achse durch eine einfaktorielle Varianzanalyse verglichen.
      supplementary: Zusatzvariablen wurden auf die beibehaltenen Achsen regressiert und mit *F*-Tests geprüft.
      permuted_supplementary: Zusatzvariablen wurden auf die beibehaltenen Achsen regressiert und mit {count} Permutationen geprüft.
    notice:
      groups_missing: Für {column:name} {rows:/hat/haben} {rows} {rows:/Zeile/Zeilen} keinen Wert. Sie {rows:/zählt/zählen} für die Achsen, aber nicht für den Vergleich der Gruppen.
      group_effects_undefined:
        within: Unterschiede nach {column:name} ließen sich nicht für jede Achse prüfen, weil innerhalb der Gruppen zu wenig Streuung bleibt.
      names_unused: "{names:/Der Name/Die Namen} {names:list} {names:/wurde/wurden} nicht verwendet, weil weniger Achsen beibehalten wurden."
  nmds: *axes
  ca: *axes
  dca: *axes
  rda: *axes
  cca: *axes
