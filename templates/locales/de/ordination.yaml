ordination:
  meaning:
    both: "{axis} korreliert positiv mit {rising} und negativ mit {falling}."
    rising: "{axis} korreliert positiv mit {rising}."
    falling: "{axis} korreliert negativ mit {falling}."
    none: "{axis} korreliert mit <variable:keinem|keiner|keinem> <variable:dat> zu mindestens ±{salient:r}."
  untested: Ob eine Achse mehr zeigt, als der Zufall ergäbe, wurde nicht geprüft.
  constant: "{names:names} {names:/hat/haben} <row:in> allen <rows:dat> denselben Wert und daher keine Korrelation."
  plane: Die Ebene aus {across:label} und {up:label} zeigt {share:percent1} der Variation.
  no_variables: Eine Distanzmatrix enthält keine <variables>, mit denen sich die {kept_count:/Achse beschreiben ließe/Achsen beschreiben ließen}.
  variables: Die {kept_count:/Achse beruht/Achsen beruhen} allein auf den Distanzen. Die <variables> wurden nachträglich mit {kept_count:/ihr/ihnen} korreliert ([@variable_correlations]); <variable:ein|eine|ein> <variable> mit <variable:seinem|ihrem|seinem> Maximum in der Mitte einer Achse korreliert dennoch nur schwach mit dieser.
caption:
  variable_correlations: Korrelationen der <variables> mit {kept_count:/der Achse/den Achsen}
variant:
  pcoa: &axes
    section:
      retention: Eigenwerte
      components: Achsen und <variables>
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
      scores: Koordinaten aller <rows>
      group_effects: Gruppenunterschiede{kept_count:// je Achse}
      group_centres: Mittlere Koordinaten der Gruppen
      supplementary: Zusatzvariablen und {kept_count:/Achse/Achsen}
    note:
      kept_in_bold: "{kept_count:/Die beibehaltene Achse ist/Beibehaltene Achsen sind} fett gesetzt."
      first_components: Gezeigt sind die ersten {shown} von {count} Achsen.
      spaced: Gezeigt sind nur {shown} der {count} <variables>, in gleichen Abständen oder an den Extremen der Korrelationen; die Ergebnistabellen enthalten alle.
      biplot: Die Punkte sind die Koordinaten der <rows>, die Pfeile die mit {factor:exact} multiplizierten Korrelationen der <variables> mit den Achsen.
      eta2: "η²: Anteil der Varianz der Achse, der zwischen den Gruppen liegt."
      supplementary: "*R*²: Anteil der Varianz der Zusatzvariablen, den {kept_count:/die beibehaltene Achse erklärt/alle beibehaltenen Achsen zusammen erklären}."
    maps:
      rows: <rows>, die in [@{figure}] nahe beieinanderliegen, ähneln sich in dem, was diese beiden Achsen zeigen.
      biplot: "[@{figure}] ergänzt die <variables>: Liegt <row:ein|eine|ein> <row> weit außen in Richtung eines Pfeils, hat <row:er|sie|es> bei <variable:diesem|dieser|diesem> <variable:dat> meist einen hohen Wert."
    gradient:
      method: Ein Hufeisen wurde daran erkannt, dass die Koordinaten der Reihenfolge der <rows> auf der ersten Achse einer Korrespondenzanalyse folgen; diese Achsen wurden als ein Gradient gedeutet.
    groups:
      tables: Die nach {column:name} gebildeten Gruppen hatten keinen Einfluss auf die {kept_count:/Achse/Achsen}. [@group_effects] zeigt, wie stark sie sich auf {kept_count:/ihr/ihnen} unterscheiden, und [@group_centres] nennt ihre Mittelwerte.
      negligible: Die Unterschiede nach {column:name} sind auf allen beibehaltenen Achsen verschwindend klein und, berücksichtigt man die Zahl der Tests, nicht signifikant.
      alike: Berücksichtigt man die Zahl der geprüften Achsen, gibt es auf ihnen keinen signifikanten Unterschied nach {column:name}; am größten ist der Effekt auf {component:label} (η²~=~{eta2:r}).
    supplementary:
      table: Die Zusatzvariablen hatten keinen Einfluss auf die {kept_count:/Achse/Achsen} und wurden nachträglich zu {kept_count:/ihr/ihnen} in Beziehung gesetzt ([@supplementary]).
      closest: Von den Zusatzvariablen hängt {name:name} am engsten mit den Achsen zusammen (*R*²~=~{r2:r3}, *p*~{p:p}), vor allem mit {component:label} (*r*~=~{r:r}).
      only: Die Zusatzvariable {name:name} hängt mit den Achsen zusammen (*R*²~=~{r2:r3}, *p*~{p:p}), vor allem mit {component:label} (*r*~=~{r:r}).
      with_one: Die Zusatzvariable {name:name} korreliert {count:/mit/am stärksten mit} der Achse (*r*~=~{r:r}, *p*~{p:p}).
      unrelated: Keine Zusatzvariable hängt signifikant mit {kept_count:/der Achse/den Achsen} zusammen.
      unrelated_in_all: Berücksichtigt man die Zahl der geprüften Zusatzvariablen, hängt keine signifikant mit {kept_count:/der Achse/den Achsen} zusammen.
    methods:
      groups: Die nach {column:name} gebildeten Gruppen wurden auf {kept_count:/der/jeder} beibehaltenen Achse durch eine einfaktorielle Varianzanalyse verglichen.
      supplementary: Zusatzvariablen wurden auf die {kept_count:/beibehaltene Achse/beibehaltenen Achsen} regressiert und mit *F*-Tests geprüft.
      permuted_supplementary: Zusatzvariablen wurden auf die {kept_count:/beibehaltene Achse/beibehaltenen Achsen} regressiert und mit {count} Permutationen geprüft.
    notice:
      groups_missing: Für {column:name} {rows:/hat/haben} {rows} {rows:/<row:acc>/<rows>} keinen Wert. {rows:/<row:Er|Sie|Es> zählt/Sie zählen} für die {kept_count:/Achse/Achsen}, aber nicht für den Vergleich der Gruppen.
      group_effects_undefined:
        within: Unterschiede nach {column:name} ließen sich nicht für jede Achse prüfen, weil innerhalb der Gruppen zu wenig Streuung bleibt.
      names_unused: "{names:/Der Name/Die Namen} {names:labels} {names:/wurde/wurden} nicht verwendet, weil weniger Achsen beibehalten wurden."
  nmds: *axes
  ca: *axes
  dca: *axes
  rda: *axes
  cca: *axes
