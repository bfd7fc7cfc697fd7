data:
  all_rows: Die Daten umfassen {read} <rows> und {variables} <variables>; <row:keiner|keine|keines> der <rows> wurde ausgeschlossen.
  some_rows: Von {read} <rows:dat> {dropped:/wurde/wurden} {dropped} ausgeschlossen; analysiert wurden {used} <rows> und {variables} <variables>.
  weighted: Die <rows> wurden mit {column:name} gewichtet; der effektive Stichprobenumfang beträgt {effective}.
  described: "[@descriptives] beschreibt die <variables>."
  image: Die Daten sind ein Graustufenbild. Seine {rows} Pixelzeilen sind die Beobachtungen, seine Pixelspalten die Variablen.
  given:
    correlation: Grundlage ist eine Korrelationsmatrix von {variables} <variables:dat> aus einer Stichprobe vom Umfang {used}. Ohne die Rohdaten gibt es keine Komponentenwerte.
    covariance: Grundlage ist eine Kovarianzmatrix von {variables} <variables:dat> aus einer Stichprobe vom Umfang {used}. Ohne die Rohdaten gibt es keine Komponentenwerte.
  from_covariances:
    zscore: Die Kovarianzen wurden in Korrelationen umgerechnet, sodass <variable:jeder|jede|jedes> <variable> gleich viel zählt.
    center: Die Kovarianzen wurden unverändert analysiert, sodass <variable:jeder|jede|jedes> <variable> entsprechend <variable:seiner|ihrer|seiner> Varianz zählt.
    pareto: Die Kovarianzen wurden Pareto-skaliert, sodass <variable:jeder|jede|jedes> <variable> entsprechend <variable:seiner|ihrer|seiner> Standardabweichung zählt.
  transform:
    hellinger: Die Werte wurden Hellinger-transformiert, also durch die Wurzel ihres Anteils an der Summe je <row> ersetzt (Legendre & Gallagher, 2001).
    chord: Die Werte wurden Chord-transformiert, für <row:jeden|jede|jedes> <row:acc> also auf die Länge~1 normiert (Legendre & Gallagher, 2001).
    clr: Die Werte wurden durch zentrierte Log-Verhältnisse ersetzt (Aitchison, 1986).
    log1p: Die Werte wurden mit ln(1~+~*x*) transformiert.
    sqrt: Die Werte wurden durch ihre Quadratwurzeln ersetzt.
  matrix:
    zscore: Die <variables> wurden z-standardisiert; die Analyse beruht also auf ihren Pearson-Korrelationen, und <variable:jeder|jede|jedes> zählt gleich viel.
    center: Die <variables> wurden zentriert, aber nicht skaliert; die Analyse beruht also auf ihren Kovarianzen, und <variable:jeder|jede|jedes> zählt entsprechend <variable:seiner|ihrer|seiner> Varianz.
    pareto: Die <variables> wurden zentriert und durch die Wurzel ihrer Standardabweichung geteilt (Pareto-Skalierung).
    spearman: Die Werte wurden in Ränge umgewandelt; die Analyse beruht also auf Spearman-Korrelationen.
    polychoric: Die <variables> wurden als ordinal behandelt; die Analyse beruht also auf ihren polychorischen Korrelationen (Olsson, 1979).
  leading_only: Betrachtet werden hier nur die {shown} wichtigsten <variables>.
  pairs: Von den {pairs} Korrelationen zwischen den <variables:dat> {sizeable:/erreicht/erreichen} {sizeable:words} einen Betrag von mindestens {limit:r} ([@correlations]).
  all_pairs: Alle {pairs} Korrelationen zwischen den <variables:dat> erreichen einen Betrag von mindestens {limit:r} ([@correlations]).
  no_sizeable_pair: Keine der {pairs} Korrelationen zwischen den <variables:dat> erreicht einen Betrag von {limit:r} ([@correlations]).
  strongest: Am stärksten hängen {one:name} und {other:name} zusammen (*r*~=~{r:r}).
  one_pair: Die beiden <variables> korrelieren mit *r*~=~{r:r} ([@correlations]).
  signed: Korrelation
  absolute: Betrag
head:
  missing: Fehlend
  mean: Mittelwert
  sd: SD
  min: Minimum
  max: Maximum
  msa: MSA
  curved_y: <variable>
  curved_x: In Abhängigkeit von
  r2_linear: "*R*², linear"
  r2_curved: "*R*², gekrümmt"
caption:
  descriptives: Deskriptive Statistik
  correlations: Korrelationen zwischen den <variables:dat>
  linearity: Die am deutlichsten gekrümmten Zusammenhänge
note:
  all_rows_read: Die Kennwerte beziehen auch die ausgeschlossenen <rows> ein.
  before_transform: Werte wie eingelesen, vor der Transformation.
  msa: "MSA: Maß der Stichprobeneignung je <variable>."
  correlations: Die Beträge zeigen unabhängig von der Richtung, welche <variables> zusammengehören.
  linearity: "*p* ist für die Zahl der geprüften Paare korrigiert."
