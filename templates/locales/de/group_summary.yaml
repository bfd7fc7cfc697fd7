group_summary:
  table: "[@group_summary] stellt die Gruppierungen nebeneinander. Jede wurde ohne Rücksicht auf die anderen untersucht; zwei, die sich überschneiden, können daher dieselbe Varianz erklären."
  by: Gruppiert nach
  differ: Unterschiede nach {column:name} zeigen sich {count:/auf/am stärksten auf} {component:label} (η²~=~{eta2:r}, {count://korrigiertes }*p*~{p:p}).
  note: "η²: Anteil der Varianz der Komponente, der zwischen den Gruppen liegt; schon durch Zufall wächst er mit deren Zahl. Fett: *p*~<~{=0.05}{kept_count:// nach Bonferroni-Korrektur für die Zahl der Komponenten}."
  method: Die nach {columns:names} gebildeten Gruppen wurden {kept_count://für jede Komponente }jeweils durch eine einfaktorielle Varianzanalyse der Komponentenwerte verglichen, ohne für eine andere Gruppierung zu korrigieren.
caption:
  group_summary: Anteile an der {kept_count:/Varianz der Komponente/Varianz der Komponenten}, die jede Gruppierung erklärt
variant:
  pcoa: &axes
    group_summary:
      note: "η²: Anteil der Varianz der Achse, der zwischen den Gruppen liegt; schon durch Zufall wächst er mit deren Zahl. Fett: *p*~<~{=0.05}{kept_count:// nach Bonferroni-Korrektur für die Zahl der Achsen}."
      method: Die nach {columns:names} gebildeten Gruppen wurden auf {kept_count:/der/jeder} beibehaltenen Achse jeweils durch eine einfaktorielle Varianzanalyse verglichen, ohne für eine andere Gruppierung zu korrigieren.
    caption:
      group_summary: Anteile an der Varianz der {kept_count:/Achse/Achsen}, die jede Gruppierung erklärt
  nmds: *axes
  ca: *axes
  dca: *axes
  rda: *axes
  cca: *axes
