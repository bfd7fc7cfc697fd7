notice:
  rows_dropped:
    missing: >-
      {rows} der {rows_read} <rows> {rows:/wurde/wurden} wegen fehlender Werte in {columns:names} ausgeschlossen.
    zero: >-
      {rows} der {rows_read} <rows> {rows:/hat/haben} nur Nullen und {rows:/wurde/wurden} ausgeschlossen, da <row:ein
      solcher|eine solche|ein solches> <row> keine Zusammensetzung hat, die sich vergleichen ließe.
    weight: >-
      {rows} der {rows_read} <rows> {rows:/wurde/wurden} ausgeschlossen, weil das Gewicht fehlt oder null ist.
  values_imputed:
    mean: >-
      <Row:in> {rows} {rows:/<row:dat>/<rows:dat>} {cells:/wurde/wurden} {cells} {cells:/fehlender Wert/fehlende Werte}
      ({share:percent1} aller Werte) durch den Mittelwert <variable:des|der|des> <variable:gen> ersetzt. Das schwächt
      die Korrelationen tendenziell ab.
    iterative: >-
      <Row:in> {rows} {rows:/<row:dat>/<rows:dat>} {cells:/wurde/wurden} {cells} {cells:/fehlender Wert/fehlende Werte}
      ({share:percent1} aller Werte) durch eine regularisierte iterative Hauptkomponentenanalyse geschätzt, die
      {dimensions:words} {dimensions:/Komponente/Komponenten} verwendet. Die Tests behandeln geschätzte Werte wie
      beobachtete.
    unstructured: >-
      <Row:in> {rows} {rows:/<row:dat>/<rows:dat>} {cells:/wurde/wurden} {cells} {cells:/fehlender Wert/fehlende Werte}
      ({share:percent1} aller Werte) durch den Mittelwert <variable:des|der|des> <variable:gen> ersetzt, weil die
      Parallelanalyse keine Komponente fand, auf die sich eine Schätzung stützen könnte.
    pairwise: >-
      <Row:in> {rows} {rows:/<row:dat>/<rows:dat>} {cells:/fehlt/fehlen} {cells} {cells:/Wert/Werte} ({share:percent1}
      aller Werte). Jede Korrelation beruht auf den <rows:dat>, für die beide Werte vorliegen; für Komponentenwerte und
      Regressionen werden fehlende Werte durch den Mittelwert <variable:des|der|des> <variable:gen> ersetzt.
  constant_variable:
    rows_used: >-
      {columns:/<variable:Der|Die|Das> <variable>/Die <variables>} {columns:names} {columns:/wurde/wurden}
      ausgeschlossen, weil {columns:/<variable:er|sie|es>/sie} in den analysierten Daten nicht
      {columns:/variiert/variieren}.
    pixels: >-
      {count:words} {count:/Pixelspalte variiert/Pixelspalten variieren} nicht. Sie {count:/geht/gehen} nicht in die
      Komponenten ein und {count:/wird/werden} exakt rekonstruiert.
  correlation_undefined: >-
    {pairs:words} {pairs:/Korrelation ist/Korrelationen sind} nicht definiert und {pairs:/wurde/wurden} auf null
    gesetzt, weil <variable:einer|eine|eines> der beiden <variables> in den gemeinsam erhobenen Werten nicht variiert.
    Das betrifft {pairs:/das Paar/unter anderem} {columns:names}.
  polychoric_at_bound: >-
    {pairs:words} polychorische {pairs:/Korrelation/Korrelationen} zwischen {columns:names} {pairs:/beträgt/betragen}
    +1 oder −1, weil die Kreuztabelle leere Zellen hat. Eine solche Schätzung ist unzuverlässig; es hilft, seltene
    Kategorien zusammenzufassen.
  not_positive_definite: >-
    Die Korrelationsmatrix ist nicht positiv semidefinit (kleinster Eigenwert {eigenvalue:general}), kann also nicht
    aus vollständigen Daten stammen. Sie wurde geglättet, indem ihre negativen Eigenwerte auf null gesetzt wurden;
    am stärksten, um {change:general}, änderte sich die Korrelation von {columns:names}.
  linear_dependence:
    exact: >-
      Die <variables> {columns:names} sind linear abhängig: Mindestens <variable:einer|eine|eines> lässt sich exakt aus
      den übrigen berechnen. Die Daten haben daher nur {rank:words} {rank:/Dimension/Dimensionen}, und was diese
      <variables> gemeinsam haben, geht mehrfach in die Analyse ein.
    clr: >-
      Nach der zentrierten Log-Ratio-Transformation summieren sich die <variables> <row:in> <row:jedem|jeder|jedem>
      <row:dat> zu null. Die Daten haben daher {rank:words} {rank:/Dimension/Dimensionen}, eine weniger, als es
      <variables> gibt.
    repeated_rows: >-
      Die Daten haben nur {rank:words} {rank:/Dimension/Dimensionen} und damit weniger, als ihre Größe zuließe, weil die
      Werte mancher <rows> die anderer wiederholen oder sich aus ihnen berechnen lassen.
  rule_not_applicable:
    scale: >-
      {rule:term.notice.rule_not_applicable.name} entfällt, da das Verfahren nur für z-Werte definiert ist.
    rows: >-
      {rule:term.notice.rule_not_applicable.name} entfällt, da das Verfahren mehr <rows> als <variables> voraussetzt.
    name:
      map: Der MAP-Test nach Velicer
      ekc: Das empirische Kaiser-Kriterium
  parallel_sampled: >-
    Die Parallelanalyse beruht auf einer Zufallsstichprobe von {rows} <rows:dat> und kann daher eine sehr schwache
    Komponente übersehen.
  parallel_overruled: >-
    Im Vergleich mit simulierten normalverteilten Daten würde die Parallelanalyse {components:words}
    {components:/Komponente/Komponenten} beibehalten. Zufällig permutiert liefern die Daten selbst aber zu oft eine
    ebenso starke erste Komponente; daher gibt dieser Vergleich den Ausschlag. Das ist typisch für schief verteilte
    oder seltene Werte.
  close_call: >-
    Die Entscheidung über die Zahl der Komponenten ist knapp: Eine strengere Parallelanalyse (99.~Perzentil) ergibt
    {fewest}, eine weniger strenge (90.~Perzentil) {most} {most:/Komponente/Komponenten}.
  no_structure:
    parallel: >-
      Schon die erste Komponente erklärt nicht mehr Varianz, als in Zufallsdaten vorkommt. Daher wird keine beibehalten
      oder interpretiert.
    rule: Schon die erste Komponente erfüllt das gewählte Kriterium nicht. Daher wird keine beibehalten oder interpretiert.
    asked: Wie vorgegeben wird keine Komponente beibehalten oder interpretiert.
  rotation_skipped: >-
    Die Rotation ({method}) setzt mindestens {fewest:words} Komponenten voraus.
    Daher {components:/wird die einzige Komponente/werden die Komponenten} unrotiert dargestellt.
  dominant_variable: >-
    Allein auf <variable:den|die|das> <variable:acc> {column:name} entfallen {share:percent1} der Gesamtvarianz;
    <variable:er|sie|es> bestimmt daher die erste Komponente. Haben die <variables> verschiedene Einheiten, sollten sie
    standardisiert werden (standardization: zscore).
  inseparable_components:
    within: >-
      {components:list} lassen sich nicht sicher voneinander trennen: In einer anderen Stichprobe könnten {components:2/sie sich/sich benachbarte}
      vermischen oder die Plätze tauschen. Sie sollten eher gemeinsam als einzeln interpretiert werden.
    boundary: >-
      {components:list}, die letzte beibehaltene und die erste verworfene Komponente, lassen sich nicht sicher trennen:
      In einer anderen Stichprobe könnten sie sich vermischen oder die Plätze tauschen.
  bootstrap_skipped: >-
    Für die Ladungen werden keine Konfidenzintervalle angegeben, weil sich die Lösung in {resamples}
    Bootstrap-Stichproben nicht erneut schätzen ließ.
  regression_rows_dropped: >-
    {rows:words.<row:ein|eine|ein>} {rows:/<row> hat/<rows> haben} keinen Wert {columns:/in der Spalte/in mindestens
    einer der Spalten} {columns:names}. {rows:/<row:Er|Sie|Es> geht/Sie gehen} in die Hauptkomponentenanalyse ein, nicht
    aber in die Regressionen.
  regression_skipped:
    no_components: Für {outcome:name} wurde keine Regression geschätzt, da keine Komponente beibehalten wird.
    rows: Für {outcome:name} wurde keine Regression geschätzt, weil für die Zahl der Prädiktoren zu wenige <rows> vorliegen.
    constant: Für {outcome:name} wurde keine Regression geschätzt, weil die Werte <row:in> den verwendeten <rows:dat> nicht variieren.
  full_model_not_estimable:
    rows: >-
      Die Regression auf alle <variables> lässt sich nicht schätzen: {rows} <rows> reichen für {terms} Prädiktoren nicht
      aus.
    size: >-
      Eine logistische Regression mit allen {terms} Prädiktoren wäre zu rechenaufwendig.
  terms_aliased:
    full: >-
      In der Regression auf alle <variables> {terms:/ist/sind} {terms:names} durch die vorangehenden Terme vollständig
      bestimmt und {terms:/wurde/wurden} weggelassen.
    components: >-
      In der Regression auf die Komponenten {terms:/ist/sind} {terms:names} durch die vorangehenden Terme vollständig
      bestimmt und {terms:/wurde/wurden} weggelassen.
  perfect_fit:
    full: >-
      Die Regression auf alle <variables> gibt {outcome:name} exakt wieder und hat daher weder Standardfehler noch
      Tests. Möglicherweise wurde die Zielgröße aus diesen <variables:dat> berechnet.
    components: >-
      Die Regression auf die Komponenten gibt {outcome:name} exakt wieder und hat daher weder Standardfehler noch Tests.
  separation:
    full: >-
      In der Regression auf alle <variables> trennen die Prädiktoren die beiden Ausprägungen von {outcome:name} <row:in>
      einigen oder allen <rows:dat> vollständig. Die Koeffizienten haben keine endlichen Schätzwerte und werden nicht
      gezeigt.
    components: >-
      In der Regression auf die Komponenten trennen die Prädiktoren die beiden Ausprägungen von {outcome:name} <row:in>
      einigen oder allen <rows:dat> vollständig. Die Koeffizienten haben keine endlichen Schätzwerte und werden nicht
      gezeigt.
  full_model_not_validated: >-
    Die Regression auf alle <variables> ließ sich nicht kreuzvalidieren, weil ohne die jeweils zurückgehaltenen <rows>
    zu wenige übrig bleiben.
  cross_validation_sampled: Die Kreuzvalidierung beruht auf einer Zufallsstichprobe von {rows} <rows:dat>.
  mostly_missing:
    variables: >-
      {columns:names} {columns:/fehlt/fehlen} <row:in> mehr als der Hälfte der verwendeten <rows> ({columns://bis zu
      }{share:percent}); die Ladungen beruhen daher auf wenigen gemessenen Werten.
    rows: >-
      <Row:in> {rows} {rows:/<row:dat>/<rows:dat>} fehlt mehr als die Hälfte der Werte.
      {rows:/<row:Seine|Ihre|Seine>/Ihre} Komponentenwerte beruhen vor allem auf ersetzten Werten und liegen daher zu
      nahe am Durchschnitt.
