factors:
  extraction:
    minres: der Methode der kleinsten Residuen (Minres)
    paf: der iterierten Hauptachsenmethode
    ml: der Maximum-Likelihood-Methode
  reduced: Reduzierter Eigenwert
  test: Der Likelihood-Quotienten-Test des Modells ergab mit Bartletts Korrektur χ²({df:exact})~=~{chi2:number}, *p*~{chi2_p:p}.
  rmsea: Der RMSEA betrug {rmsea:r3}, 90-%-KI [{rmsea_low:r3}; {rmsea_high:r3}].
  rejected: "{kept_count:/Der Faktor lässt/Die Faktoren lassen} also mehr unerklärt, als der Stichprobenfehler erwarten lässt; in großen Stichproben gilt das für fast jedes Modell."
  not_rejected: Der Test verwirft das Modell also nicht.
  test_in_doubt: Beide setzen Pearson-Korrelationen vollständiger, ungewichteter Daten voraus. Das trifft hier nicht zu; sie geben daher nur einen groben Anhalt.
  fits_poorly: Nach üblichem Maßstab passt das Modell schlecht (RMSEA~=~{rmsea:r3}).
  fit:
    close: Ein RMSEA bis {close:r} gilt üblicherweise als gute Anpassung.
    fair: Ein RMSEA zwischen {close:r} und {fair:r} gilt üblicherweise als annehmbare Anpassung.
    poor: Ein RMSEA über {fair:r} gilt üblicherweise als schlechte Anpassung.
  indices: "[@factor_fit] nennt weitere Kennwerte."
  saturated: Das Modell hat keine Freiheitsgrade. Kleine Residuen sprechen daher nicht für das Modell, und seine Anpassung lässt sich nicht prüfen.
  determinacy: Faktorwerte sind nur Schätzungen der Faktoren. Dem Modell zufolge korrelieren sie mit diesen zu {low:r} bis {high:r}.
  one_determinacy: Faktorwerte sind nur Schätzungen des Faktors. Dem Modell zufolge korrelieren sie mit ihm zu {low:r}.
  indeterminate: Die Faktorwerte von {names:labels} bleiben unter {limit:r} und sollten mit Vorsicht verwendet werden.
  scores: Die Faktorwerte wurden mit der Regressionsmethode nach Thurstone geschätzt.
  head:
    chi2: χ²
    df: "*df*"
    chi2_p: "*p*"
    rmsea: RMSEA
    rmsea_low: Von
    rmsea_high: Bis
    rmsr: RMSR
    tli: TLI
    bic: BIC
  note:
    reduced: Eigenwerte und Anteile gelten für die ganze Matrix vor der Extraktion. Reduzierte Eigenwerte sind die der Korrelationsmatrix mit den Kommunalitäten eines einzigen Faktors in der Diagonale.
    indices: "Von, bis: 90-%-Konfidenzintervall des RMSEA. TLI: Tucker-Lewis-Index. BIC: χ² abzüglich *df* mal Logarithmus des Stichprobenumfangs; unter Modellen für dieselben Daten wird das mit dem kleinsten Wert bevorzugt."
caption:
  factor_fit: Anpassung des Faktorenmodells
notice:
  heywood_case: "Heywood-Fall: Die Faktoren lassen von der Varianz von {columns:names} fast nichts unerklärt oder beanspruchen sogar mehr als die ganze. Die Lösung ist unzulässig und sollte so nicht interpretiert werden. Häufige Ursachen sind zu viele Faktoren, ein Faktor mit zu wenigen <variables:dat>, fast identische <variables> und eine kleine Stichprobe."
  extraction_not_converged: Die Extraktion der Faktoren ist nicht konvergiert; die Ladungen sind daher unzuverlässig. Weniger Faktoren können helfen.
  several_optima: Die Extraktion hat mehrere Optima, was oft auf eine unpassende Zahl von Faktoren hinweist. Gezeigt ist das beste gefundene; ein Programm mit nur einem Startwert kann ein anderes liefern.
  singular_matrix: Die Matrix ist singulär. Die Faktorwerte beruhen daher auf ihrer Pseudoinversen und wirken genauer bestimmt, als sie sind.
  factors_capped: Vorgeschlagen wurden {suggested:words} Faktoren. Mit {variables:words} <variables:dat> {kept:/ist/sind} aber höchstens {kept} identifiziert; mehr wurden nicht extrahiert.
  thin_factors: "{components:list} {components:/hat/haben} weniger als drei Ladungen mit einem Betrag ab {salient:r}. Ein solcher Faktor ist schwach identifiziert und kehrt in einer anderen Stichprobe womöglich nicht wieder."
variant:
  factors:
    # A singular changes its gender, so it is listed with the words that agree with it.
    phrases: |
      Komponenten = Faktoren
      Komponentenebenen = Faktorebenen
      Komponentenmodell = Faktorwertmodell
      Komponentenmodells = Faktorwertmodells
      Komponentenname = Faktorname
      Komponentennamen = Faktornamen
      Komponentenwert = Faktorwert
      Komponentenwerte = Faktorwerte
      Komponentenwerten = Faktorwerten
      Komponentenzahl = Faktorenzahl
      Komponentenzahlen = Faktorenzahlen
      Komponente = Faktor
      Hauptkomponenten erfassen = Faktoren erfassen
      in die Hauptkomponentenanalyse = in die Faktorenanalyse
      die Komponente = der Faktor
      eine Komponente = ein Faktor
      keine Komponente = kein Faktor
      jede Komponente = jeder Faktor
      einer Komponente = einem Faktor
      der Komponente = dem Faktor
      zur Komponente = zum Faktor
      die erste Komponente = der erste Faktor
      die erste unrotierte Komponente = der erste unrotierte Faktor
      die einzige Komponente = der einzige Faktor
      die Generalkomponente, auf der = der Generalfaktor, auf dem
      {count:words} {count:/Komponente = {count:words.ein} {count:/Faktor
      {count:words} {count:/Hauptkomponente erklärt/Hauptkomponenten = {count:words.ein} {count:/Faktor erklärt/Faktoren
      {count:words} weitere {count:/Komponente = {count:words.ein} {count:/weiterer/weitere} {count:/Faktor
      {count:words}{count:/r Komponente = {count:words.einem}{count:/ Faktor
      {components:words} {components:/Komponente = {components:words.einen} {components:/Faktor
      die {count:/Komponente = {count:/der/die} {count:/Faktor
      auf die {count:/Komponente/Komponenten} = auf {count:/den Faktor/die Faktoren}
      für jede Komponente = für jeden Faktor
      Berechnung der Komponente = Berechnung des Faktors
      Gewicht einer Komponente = Gewicht eines Faktors
      Varianz der Komponente = Varianz des Faktors
      keiner einzelnen Komponente = keinem einzelnen Faktor
      eine sehr schwache Komponente = einen sehr schwachen Faktor
      eine ebenso starke erste Komponente = einen ebenso starken ersten Faktor
      Hälfte dieser Komponente = Hälfte dieses Faktors
      die beibehaltene Komponente = der beibehaltene Faktor
      Ladungen der Komponente = Ladungen des Faktors
      kennzeichnen die Komponente = kennzeichnen den Faktor
      keine Komponente fand, auf die = keinen Faktor fand, auf den
      {count:words} {count:/Komponente/Komponenten}, die = {count:words.ein} {count:/Faktor, der/Faktoren, die}
      keiner Komponente = keinem Faktor
      in die Hauptkomponenten = in die Faktorenanalyse
      keine Hauptkomponente = kein Faktor
      keine interpretiert = keiner interpretiert
      keine beibehalten = keiner beibehalten
      stützt nur {count:words} = stützt nur {count:words.einen}
      statt {kept:words.einer} = statt {kept:words.eines}
    page:
      title: Exploratorische Faktorenanalyse
    head:
      contribution: Anteil
    caption:
      makeup: <variables>, die {kept_count:/den Faktor/die Faktoren} kennzeichnen
      distances: Abstände der <rows> innerhalb und außerhalb des Raums der ersten {kept_count:/Hauptkomponente/Hauptkomponenten}
    note:
      paths: Pfeile zeigen Ladungen mit einem Betrag ab {salient:r}; negative sind gestrichelt. Die Zahl ist die stärkste Ladung <variable:des|der|des> <variable:gen>. Die Pfeile weisen auf die <variables>, weil das Modell diese durch {kept_count:/den Faktor/die Faktoren} erklärt.
      communality: "*h*²: Anteil der Varianz <variable:des|der|des> <variable:gen>, den {kept_count:/der Faktor erklärt/die Faktoren erklären} (Kommunalität). *u*²: der Rest (Einzelrestvarianz)."
      chance_lines: Unterbrochene Linien entsprechen dem {threshold} der reduzierten Eigenwerte von Zufallsdaten, mindestens aber null.
      chance_columns: "Zufallsniveau: {threshold} der reduzierten Eigenwerte von Zufallsdaten, mindestens aber null."
      contribution_colour: Die Farbe zeigt den Anteil <variable:jedes|jeder|jedes> <variable:gen> an den quadrierten Ladungen dieser Ebene.
      scores: Die Punkte sind Faktorwerte.
      coordinates: Die Punkte sind Faktorwerte.
      biplot: Die Punkte sind die Faktorwerte der <rows>, die Pfeile die mit {factor:exact} multiplizierten Ladungen.
      validation: Die Faktoren werden für jede Anzahl neu extrahiert; eine Rotation würde die Vorhersagen nicht ändern.
    meaning:
      together: "{component} ist durch {positive} gekennzeichnet."
      one_variance: "{component} zeigt sich vor allem in {name:name}, worauf {share:percent} der quadrierten Rohladungen entfallen."
      sources: Von den quadrierten Rohladungen entfallen {share:percent} auf {names:names}.
    components:
      not_causes: Das Modell erklärt die Korrelationen der <variables> durch {kept_count:/einen Faktor, der nicht beobachtet wird/Faktoren, die nicht beobachtet werden}. {kept_count:/Andere Modelle können ebenso gut passen/Andere Rotationen passen ebenso gut}; die Modellgüte belegt also nicht, dass es {kept_count:/diesen Faktor/diese Faktoren} gibt.
      text_rescaled: Der Text zitiert Ladungen auf dieser Skala und nennt zuerst die <variables> mit den größten Rohladungen.
    retention:
      scree: Faktoren erklären nur die Varianz, die <variables> gemeinsam haben. Ein Maß dafür sind die reduzierten Eigenwerte, bei denen Kommunalitäten die Einsen in der Diagonale der Korrelationsmatrix ersetzen ([@scree], [@eigenvalues]).
      why:
        parallel: Laut Parallelanalyse steht {count:/er/jeder von ihnen} für mehr gemeinsame Varianz, als in Zufallsdaten zu erwarten wäre.
      basis:
        parallel: Die Zahl der Faktoren folgt der Parallelanalyse (Horn, 1965) der reduzierten Eigenwerte.
      noise: Die <variables> haben nicht klar mehr gemeinsame Varianz, als bei unkorrelierten <variables:dat> zufällig vorkommt. {kept_count:/Der Faktor wird/Die Faktoren werden} daher aufgeführt, aber nicht interpretiert.
    criterion:
      parallel: Reduzierte Eigenwerte über denen von Zufallsdaten
      kaiser: Unreduzierte Eigenwerte über ihrem Mittelwert
      elbow: Unreduzierte Eigenwerte vor ihrem Knick
    assumptions:
      not_normal: Den Tests nach Mardia zufolge sind die Daten nicht multivariat normalverteilt (Schiefe {mardia_skewness:number}, *p*~{mardia_skewness_p:p}; Kurtosis {mardia_kurtosis:number}, *p*~{mardia_kurtosis_p:p}). Anders als ein χ²-Test der Modellanpassung setzen die Ladungen das nicht voraus.
    unusual:
      both: Die <rows> werden anhand {kept_count:/der ersten Hauptkomponente geprüft/so vieler Hauptkomponenten geprüft, wie es Faktoren gibt}. Hotellings *T*² misst, wie weit außen <row:ein|eine|ein> <row> {kept_count:/auf ihr/in deren Raum} liegt, und *Q*, wie weit <row:er|sie|es> von {kept_count:/ihr/diesem Raum} entfernt ist.
      t2_only: Hotellings *T*² misst, wie weit außen <row:ein|eine|ein> <row> im Raum der Hauptkomponenten liegt.
    regression:
      about:
        components: "{kept_count:/Der Koeffizient des Faktors/Die Koeffizienten der Faktoren} in [@regression_components] {kept_count:/gilt/gelten} je Einheit der Faktorwerte. Diese sind Schätzungen und streuen weniger als {kept_count:/der Faktor, dessen/die Faktoren, deren} Standardabweichung 1 beträgt."
    changes:
      note:
        control: "*T*² misst, wie weit außen <row:ein|eine|ein> <row> im Raum der ersten Hauptkomponenten des Referenzlaufs liegt, und *Q*, wie weit <row:er|sie|es> von diesem Raum entfernt ist. Jede Grenze wird von etwa <row:einem|einer|einem> von 200 gewöhnlichen <rows:dat> überschritten."
    methods:
      rows: Mit pcareport {version} wurde eine exploratorische Faktorenanalyse mit {variables} <variables:dat> und {rows} <rows:dat> nach {extraction:term.factors.extraction} berechnet.
      matrix: Mit pcareport {version} wurde eine exploratorische Faktorenanalyse einer vorgegebenen Matrix von {variables} <variables:dat> (*N*~=~{rows}) nach {extraction:term.factors.extraction} berechnet.
      parallel:
        simulated: "{rules:/Diese/Die reduzierten Eigenwerte der Parallelanalyse} beruhten auf den Kommunalitäten eines Einfaktormodells und wurden mit dem {threshold} derer aus {parallel_iterations} simulierten Datensätzen verglichen."
        permuted: "{rules:/Diese/Die reduzierten Eigenwerte der Parallelanalyse} beruhten auf den Kommunalitäten eines Einfaktormodells und wurden mit dem {threshold} derer aus {parallel_iterations} spaltenweisen Permutationen der Rohdaten verglichen, die wie die Daten selbst aufbereitet wurden."
      unusual: Die <rows> wurden {kept_count:/anhand der ersten Hauptkomponente/im Raum der ersten Hauptkomponenten} mit Hotellings *T*² und dem quadrierten Residuum *Q* geprüft (Jackson & Mudholkar, 1979), wobei die Grenzen an die Zahl der <rows> und an schwere Verteilungsränder angepasst wurden; ausgeschlossen wurde deswegen <row:keiner|keine|keines>.
    notice:
      curved_relations: "{pairs:words} {pairs:/Beziehung/Beziehungen} zwischen den <variables:dat> {pairs:/ist/sind} deutlich nichtlinear, {pairs:/nämlich/vor allem} die zwischen {x:name} und {y:name}. Faktoren erfassen davon nur den linearen Anteil."
      dominant_variable: "Allein auf <variable:den|die|das> <variable:acc> {column:name} entfallen {share:percent1} der Gesamtvarianz; <variable:er|sie|es> bestimmt daher die Rohladungen. Haben die <variables> verschiedene Einheiten, sollten sie standardisiert werden (standardization: zscore)."
      no_structure:
        parallel: Die <variables> haben nicht mehr gemeinsame Varianz, als in Zufallsdaten vorkommt. Daher wird kein Faktor beibehalten oder interpretiert.
      values_imputed:
        iterative: <Row:in> {rows} {rows:/<row:dat>/<rows:dat>} {cells:/wurde/wurden} {cells} {cells:/fehlender Wert/fehlende Werte} ({share:percent1} aller Werte) durch eine regularisierte iterative Hauptkomponentenanalyse geschätzt, die {dimensions:words} {dimensions:/Dimension/Dimensionen} verwendet. Die Tests behandeln geschätzte Werte wie beobachtete.
