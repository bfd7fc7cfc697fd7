groups:
  title: Gruppen
  tables: Die nach {column:name} gebildeten Gruppen gingen nicht in die {kept_count:/Berechnung der Komponente/Berechnung der Komponenten} ein. [@group_effects] zeigt, wie stark sie sich darauf unterscheiden, und [@group_centres] nennt ihre Mittelwerte.
  differ: Unterschiede nach {column:name} zeigen sich {count:/auf/am stärksten auf} {component:label} (η²~=~{eta2:r}, *F*({df1:exact},~{df2:exact})~=~{f:number}, {count://korrigiertes }*p*~{p:p}); der Mittelwert ist bei „{highest}“ {groups:/höher als/am höchsten und} bei „{lowest}“{groups:// am niedrigsten}.
  on_some: Berücksichtigt man die Zahl der Tests, ist der Unterschied nur auf {components:labels} signifikant.
  on_none: Berücksichtigt man die Zahl der Tests, ist kein Unterschied signifikant.
  negligible: Die Unterschiede nach {column:name} sind auf allen Komponenten verschwindend klein und, berücksichtigt man die Zahl der Tests, nicht signifikant.
  on_all: Auch wenn man die Zahl der Tests berücksichtigt, ist der Unterschied auf {components:labels} signifikant.
  alike_on_one: Auf {component:label} gibt es keinen signifikanten Unterschied nach {column:name} (η²~=~{eta2:r}, *p*~{p:p}).
  alike: Berücksichtigt man die Zahl der geprüften Komponenten, gibt es keinen signifikanten Unterschied nach {column:name}; am größten ist der Effekt auf {component:label} (η²~=~{eta2:r}).
supplementary:
  title: Zusatzvariablen
  table: Zusatzvariablen gingen nicht in die {kept_count:/Berechnung der Komponente/Berechnung der Komponenten} ein, sondern wurden nachträglich {kept_count:/dazu/zu ihnen} in Beziehung gesetzt ([@supplementary]).
  closest: Von den Zusatzvariablen hängt {name:name} am engsten mit den Komponenten zusammen (*R*²~=~{r2:r3}, *p*~{p:p}), vor allem mit {component:label} (*r*~=~{r:r}).
  only: Die Zusatzvariable {name:name} hängt mit den Komponenten zusammen (*R*²~=~{r2:r3}, *p*~{p:p}), vor allem mit {component:label} (*r*~=~{r:r}).
  with_one: Die Zusatzvariable {name:name} korreliert {count:/mit/am stärksten mit} der Komponente (*r*~=~{r:r}, *p*~{p:p}).
  also: Signifikant ist der Zusammenhang auch für {names:names}.
  related: Berücksichtigt man die Zahl der Tests, ist der Zusammenhang für {names:names} signifikant.
  unrelated: Keine Zusatzvariable hängt signifikant mit {kept_count:/der Komponente/den Komponenten} zusammen.
  unrelated_in_all: Berücksichtigt man die Zahl der geprüften Zusatzvariablen, hängt keine signifikant mit {kept_count:/der Komponente/den Komponenten} zusammen.
head:
  supplementary: Zusatzvariable
  p_adjusted: Korr. *p*
note:
  adjusted_by_permutation: Das korrigierte *p* berücksichtigt die Zahl der Zusatzvariablen nach dem Step-down-Verfahren von Westfall und Young.
  adjusted_by_holm: Das korrigierte *p* berücksichtigt die Zahl der Zusatzvariablen nach dem Verfahren von Holm.
  group_means_only: Farben und Formen stehen für {column:name}, jedoch nicht bei einzelnen <rows:dat>, deren Gruppe nicht gespeichert wurde.
