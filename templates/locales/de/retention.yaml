retention:
  scree: Ein Eigenwert gibt an, wie viel Varianz eine Komponente erklärt ([@scree], [@eigenvalues]).
  simulated: Die Parallelanalyse vergleicht jeden Eigenwert mit dem {threshold} der entsprechenden Eigenwerte aus {draws} simulierten Datensätzen mit unkorrelierten <variables:dat>.
  permuted: Die Parallelanalyse vergleicht jeden Eigenwert mit dem {threshold} der entsprechenden Eigenwerte aus {draws} Kopien der Daten, in denen jede Spalte für sich zufällig gemischt wurde.
  mean: Mittelwert
  quantile: "{percent:exact}-%-Quantil"
  some_beat: Die ersten {count:words} liegen über dem Zufallsniveau; der nächste übersteigt mit {observed} seinen Vergleichswert von {chance} nicht.
  one_beats: Der erste liegt über dem Zufallsniveau; der zweite übersteigt mit {observed} seinen Vergleichswert von {chance} nicht.
  later_beat: Dort endet die Zählung, auch wenn spätere Eigenwerte zum Teil über ihren Vergleichswerten liegen.
  none_beats: Schon der erste übersteigt mit {observed} seinen Vergleichswert von {chance} nicht.
  all_beat: Alle Eigenwerte liegen über dem Zufallsniveau.
  one_rule: "[@rules] nennt das Ergebnis des Kriteriums."
  agree: Alle Kriterien in [@rules] stimmen überein.
  agree_on_other: "Alle Kriterien in [@rules] sprechen für dieselbe Zahl von Komponenten, nämlich {count}."
  differ: Die Kriterien in [@rules] sprechen für {fewest} oder {most} Komponenten.
  disagree: Die Kriterien in [@rules] sprechen für {fewest} bis {most} Komponenten.
  kept: Beibehalten {count:/wird/werden} {count:words} {count:/Komponente/Komponenten}.
  none_kept: Es wird keine Komponente beibehalten.
  why:
    parallel: Laut Parallelanalyse erklärt {count:/sie/jede von ihnen} mehr Varianz, als in Zufallsdaten zu erwarten wäre, die nächste dagegen nicht.
  basis:
    parallel: Die Zahl der Komponenten folgt der Parallelanalyse (Horn, 1965).
    kaiser: Die Zahl der Komponenten folgt dem Kaiser-Kriterium (Kaiser, 1960).
    elbow: Die Zahl der Komponenten folgt dem Knick im Scree-Plot (Cattell, 1966).
    variance: Gewählt wurde die kleinste Zahl von Komponenten, die {share:percent} der Varianz erklärt.
    broken_stick: Die Zahl der Komponenten folgt dem Broken-Stick-Kriterium.
    map: Die Zahl der Komponenten folgt dem Minimum-Average-Partial-Test (Velicer, 1976).
    ekc: Die Zahl der Komponenten folgt dem empirischen Kaiser-Kriterium (Braeken & van Assen, 2017).
    majority: Die Zahl der Komponenten ist der Median der Vorschläge mehrerer Kriterien.
    largest: Die Zahl der Komponenten ist die größte, die sich aus {rules:list} ergibt.
    fixed: Die Zahl der Komponenten wurde vorgegeben.
  by:
    parallel: der Parallelanalyse (Horn, 1965)
    kaiser: dem Kaiser-Kriterium (Kaiser, 1960)
    elbow: dem Knick im Scree-Plot (Cattell, 1966)
    variance: einem Varianzanteil von {share:percent}
    broken_stick: dem Broken-Stick-Kriterium
    map: dem Minimum-Average-Partial-Test (Velicer, 1976)
    ekc: dem empirischen Kaiser-Kriterium (Braeken & van Assen, 2017)
  noise: Schon die erste Komponente erklärt nicht klar mehr Varianz, als bei unkorrelierten <variables:dat> zu erwarten wäre. {kept_count:/Sie wird/Die Komponenten werden} daher aufgeführt, aber nicht interpretiert.
  by_size: Die Parallelanalyse stützt nur {count:words}; darüber hinaus kann eine Komponente ihre Größe eher <variables:dat> mit großer Varianz verdanken als deren Korrelationen.
  all_by_size: Die Parallelanalyse stützt keine; eine Komponente kann ihre Größe daher eher <variables:dat> mit großer Varianz verdanken als deren Korrelationen.
  some_small: Das Broken-Stick-Kriterium stützt nur {count:words}; darüber hinaus ist bei der Deutung Vorsicht geboten.
  small_yet_useful: Auch eine Komponente unter dem Zufallsniveau kann zur Vorhersage beitragen.
  more_found: Die Parallelanalyse spräche für {count:words}.
  some_noise: Die Parallelanalyse stützt nur {count:words}; darüber hinaus ist bei der Deutung Vorsicht geboten.
  line:
    kept: Beibehalten
    dropped: Nicht beibehalten
    simulated: Simulierte Daten
    permuted: Permutierte Daten
    kaiser: Kaiser-Kriterium
rule:
  parallel: Parallelanalyse
  kaiser: Kaiser-Kriterium
  elbow: Scree-Test
  variance: Varianzanteil
  broken_stick: Broken-Stick-Kriterium
  map: MAP-Test nach Velicer
  ekc: Empirisches Kaiser-Kriterium
criterion:
  parallel: Eigenwerte über denen von Zufallsdaten
  kaiser: Eigenwerte über ihrem Mittelwert
  elbow: Komponenten vor dem Knick im Scree-Plot
  variance: Kleinste Zahl, die {share:percent} erklärt
  broken_stick: Anteile über denen eines zufällig zerbrochenen Stabes
  map: Kleinste mittlere quadrierte Partialkorrelation
  ekc: Eigenwerte über dem, was der Stichprobenfehler erklärt
head:
  eigenvalue: Eigenwert
  variance: Varianz
  proportion: Anteil
  cumulative: Kumuliert
  chance: Zufallsniveau
  simulated: Simuliert
  permuted: Permutiert
  rule: Kriterium
  criterion: Regel
caption:
  scree: Scree-Plot
  eigenvalues: Eigenwerte
  rules: Zahl der Komponenten nach den einzelnen Kriterien
note:
  logarithmic: Die senkrechte Achse ist logarithmisch.
  chance_lines: Unterbrochene Linien entsprechen dem {threshold} der Eigenwerte von Zufallsdaten.
  eigenvalue_intervals: Senkrechte Striche sind 95-%-Bootstrap-Intervalle.
  kept_in_bold: "{kept_count:/Die beibehaltene Komponente ist/Beibehaltene Komponenten sind} fett gesetzt."
  chance_columns: "Zufallsniveau: {threshold} der Eigenwerte von Zufallsdaten."
  deciding_rule: "{count:/Das maßgebliche Kriterium ist/Die maßgeblichen Kriterien sind} fett gesetzt."
