maps:
  title: "{across} und {up}"
  plane: Die Ebene aus {across:label} und {up:label} erklärt {share:percent1} der Varianz ([@{figure}]).
  rotated: Die Ebene der rotierten Komponenten {across:label} und {up:label} erklärt {share:percent1} der Varianz ([@{figure}]).
  inspection: Nur zur Sichtprüfung zeigen die Abbildungen die Ebene aus {across:label} und {up:label}, die {share:percent1} der Varianz erklärt ([@{figure}]).
  chance: Muster darin können zufällig sein.
  not_kept: "{axes:list} {axes:/wurde/wurden} nicht beibehalten und {axes:/dient/dienen} hier nur der Sichtprüfung."
  oblique: Die beiden Komponenten korrelieren (*r*~=~{r:r}), auch wenn ihre Achsen rechtwinklig gezeichnet sind.
  arrows: Gleichgerichtete Pfeile deuten auf eine positive Korrelation hin, entgegengesetzte auf eine negative. Je kürzer ein Pfeil ist, desto weniger sagt er aus.
  best_shown: Am besten wird {best:name} in der Ebene abgebildet ({most:percent} der Varianz), am schlechtesten {worst:name} ({least:percent}).
  all_shown: Die Ebene bildet <variable:jeden|jede|jedes> <variable:acc> vollständig ab.
  pairs: "[@pairs] prüft an den Daten, was die Pfeile nahelegen."
  aligned:
    name: gleichgerichtet
    confirmed: Den kleinsten Winkel bilden {one:name} und {other:name}, und sie korrelieren tatsächlich (*r*~=~{r:r}).
    belied: "Den kleinsten Winkel bilden {one:name} und {other:name}, doch hier täuscht die Darstellung: Ihre Korrelation beträgt {r:r}."
  opposed:
    name: entgegengesetzt
    confirmed: Den größten Winkel bilden {one:name} und {other:name}, und sie korrelieren tatsächlich negativ (*r*~=~{r:r}).
    belied: "Den größten Winkel bilden {one:name} und {other:name}, doch hier täuscht die Darstellung: Ihre Korrelation beträgt {r:r}."
  rows: <rows>, die in [@{figure}] nahe beieinanderliegen, ähneln sich in dem, was diese beiden Komponenten erfassen.
  more_rows: "[@{figure}] zeigt die <rows> in dieser Ebene."
  farthest: Am weitesten vom Zentrum entfernt liegt {label:row}.
  biplot: "[@{figure}] zeigt <rows> und <variables> zusammen: Liegt <row:ein|eine|ein> <row> weit außen in Richtung eines Pfeils, hat <row:er|sie|es> bei <variable:diesem|dieser|diesem> <variable:dat> meist einen hohen Wert."
  more_biplot: "[@{figure}] ergänzt die <variables>."
  group_plane: "[@{figure}] zeigt die nach {column:name} gebildeten Gruppen in der Ebene aus {across:label} und {up:label}. Sie wurde gewählt, weil η² auf diesen beiden am größten ist ({on_across:r} bzw. {on_up:r}), und überzeichnet die Unterschiede daher eher."
legend:
  centroids: Kategorienmittel
  rows: <rows>
  variables: <variables>
  supplementary: Zusatzvariablen
head:
  contribution: Beitrag
  pair: Paar
  arrows: Pfeile
  angle: Winkel (°)
  r: "*r*"
  confirmed: Bestätigt
  eta2: η²
  f: "*F*"
  df1: "*df*₁"
  df2: "*df*₂"
  mean_score: Mittlerer Komponentenwert
  correlation_with: Korrelation mit
  r2: "*R*²"
caption:
  variable_map: Die <variables> in der Ebene aus {across:label} und {up:label}
  pairs: Paare von <variables:dat> mit den kleinsten und größten Winkeln
  row_map: Die <rows> in der Ebene aus {across:label} und {up:label}
  biplot: Biplot für {across:label} und {up:label}
  group_effects: Gruppenunterschiede{kept_count:// je Komponente}
  group_centres: Mittlere Komponentenwerte der Gruppen
  supplementary: Zusatzvariablen und {kept_count:/Komponente/Komponenten}
note:
  circle: Die Pfeile zeigen die Korrelationen mit den beiden Komponenten. Erreicht ein Pfeil den Kreis, ist <variable:der|die|das> <variable> vollständig abgebildet.
  pattern_arrows: Die Pfeile zeigen die Musterladungen.
  raw_arrows: Die Pfeile zeigen die Rohladungen in den Einheiten der analysierten Daten.
  contribution_colour: Die Farbe gibt den Beitrag <variable:des|der|des> <variable:gen> zur Ebene an.
  supplementary_arrows: Gestrichelte Pfeile sind Zusatzvariablen.
  pairs: Berücksichtigt sind nur <variables>, deren Varianz zu mindestens {shown:percent} in der Ebene liegt. Ein Paar gilt als bestätigt, wenn seine Korrelation das erwartete Vorzeichen und einen Betrag von mindestens {confirming:r} hat.
  coordinates: Die Punkte sind die unstandardisierten Komponentenwerte; ihre Abstände nähern also die Abstände in den analysierten Daten an.
  scores: Die Punkte sind Komponentenwerte mit Varianz~1.
  outermost: Die {count:words} äußersten <rows> sind beschriftet, soweit Platz ist.
  biplot: Die Punkte sind die Komponentenwerte der <rows> mit Varianz~1, die Pfeile die mit {factor:exact} multiplizierten Ladungen.
  biplot_supplementary: Gestrichelte Pfeile sind die mit {factor:exact} multiplizierten Korrelationen der Zusatzvariablen.
  group_colours: Farben und Formen stehen für {column:name}.
  too_many_groups: Es gibt zu viele Gruppen, um sie farblich zu unterscheiden.
  centres: Große offene Symbole sind die Gruppenmittel.
  ellipses: Eine Ellipse enthielte bei Normalverteilung 95~% der <rows> einer Gruppe; sie ist kein Konfidenzbereich für den Mittelwert.
  no_ellipse: Gruppen mit weniger als {fewest:words} <rows:dat> haben keine.
  eta2: "η²: Anteil der Varianz der Komponente, der zwischen den Gruppen liegt."
  largest_groups: Gezeigt sind die {shown} größten von {count} Gruppen.
  supplementary: "*R*²: Anteil der Varianz der Zusatzvariablen, den {kept_count:/die Komponente erklärt/alle beibehaltenen Komponenten zusammen erklären}."
  unadjusted: Die *p*-Werte sind nicht korrigiert.
  permutation_p: "*p* beruht auf {count} Permutationen."
  f_p: "*p* beruht auf der *F*-Verteilung."
  closest: Gezeigt sind die {shown} von {count} mit dem engsten Zusammenhang.
  group_colours_and_shapes: Die Farben stehen für {column:name}, die Formen für {shaped:name}.
  group_shapes: Die Formen stehen für {column:name}.
  unshaped: Kleine Punkte haben keinen Wert für {column:name}.
  hulls: Jede Gruppe ist von ihrer konvexen Hülle umschlossen, die mit der Zahl der <rows> meist wächst.
  centroids: Kreuze sind die Mittelwerte der Kategorien von {columns:names}.
  centroids_left_out: Für die Kategorien von {columns:names} fehlt der Platz.
  paths:
    units: Jede Linie zeigt den Verlauf einer Einheit über {column:name} und endet in einem Pfeil.
    groups: Jede Linie zeigt den Verlauf eines Gruppenmittels über {column:name} und endet in einem Pfeil.
    all: Die Linie zeigt den Verlauf des Mittels aller <rows> über {column:name} und endet in einem Pfeil.
    times: Die Reihenfolge ist {times:list}.
    span: Die Reihenfolge reicht von {first} bis {last}.
    withheld: Zeitliche Verläufe sind nicht gezeichnet, weil die Zeitpunkte der <rows> nicht gespeichert wurden.
notice:
  paths_skipped:
    once: Verläufe über {column:name} sind nicht gezeichnet, weil nichts, dem sie folgen könnten, zu zwei Zeitpunkten beobachtet wurde.
    many: Verläufe über {column:name} sind nicht gezeichnet, weil sie mehr als {most} Punkte hätten. Abhilfe schafft eine Spalte mit gröberen Zeitangaben.
