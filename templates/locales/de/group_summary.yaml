group_summary:
  table: "[@group_summary] stellt die Gruppierungen nebeneinander. Jede wurde ohne Rücksicht auf die anderen untersucht; zwei, die sich überschneiden, können daher dieselbe Varianz erklären."
  by: Gruppiert nach
  differ: Unterschiede nach {column:name} zeigen sich {count:/auf/am stärksten auf} {component:label} (η²~=~{eta2:r}, {count://korrigiertes }*p*~{p:p}).
  note: "η²: Anteil der Varianz der Komponente, der zwischen den Gruppen liegt; schon durch Zufall wächst er mit deren Zahl. Fett: *p*~<~0,05 nach Bonferroni-Korrektur für die Zahl der Komponenten."
  method: Für {columns:names} wurde η² je Komponente aus einer einfaktoriellen Varianzanalyse bestimmt, ohne für eine andere Gruppierung zu korrigieren.
caption:
  group_summary: Varianzanteile der Komponenten, die jede Gruppierung erklärt
variant:
  pcoa: &axes
    group_summary:
      note: "η²: Anteil der Varianz der Achse, der zwischen den Gruppen liegt; schon durch Zufall wächst er mit deren Zahl. Fett: *p*~<~0,05 nach Bonferroni-Korrektur für die Zahl der Achsen."
      method: Für {columns:names} wurde η² je beibehaltener Achse aus einer einfaktoriellen Varianzanalyse bestimmt, ohne für eine andere Gruppierung zu korrigieren.
    caption:
      group_summary: Varianzanteile der Achsen, die jede Gruppierung erklärt
  nmds: *axes
  ca: *axes
  dca: *axes
  rda: *axes
  cca: *axes
