solutions:
  title: Zwischen den Gruppen
  opening: Die Analyse wurde innerhalb der {count:words} nach {column:name} gebildeten Gruppen wiederholt, und die Ladungen jeder Gruppe wurden mit denen der Gesamtstichprobe verglichen ([@group_congruence]).
  scale: Tuckers Kongruenz misst, wie ähnlich zwei Ladungsmuster sind; ab {equal:r} gelten sie als gleich, ab {fair:r} als recht ähnlich.
  none_below: Alle Koeffizienten erreichen {equal:r}; der niedrigste beträgt {lowest:r} und betrifft {component:label} in der Gruppe „{group}“.
  some_below: Unter {equal:r} {below:/liegt/liegen} {below} von {count} Koeffizienten; der niedrigste beträgt {lowest:r} und betrifft {component:label} in der Gruppe „{group}“.
  noise: Die Ladungen der Gesamtstichprobe sehen wie Rauschen aus, daher sagt dieser Vergleich wenig aus.
  test: Weil sich kleine Gruppen schon durch Zufall unterscheiden, wurden die <rows> außerdem {compared_permutations}-mal zufällig neu gruppiert. Nach einer Prokrustes-Rotation erreichen die tatsächlichen Gruppen eine mittlere Kongruenz von {real} mit ihren gemeinsamen Ladungen, zufällige Gruppen gleicher Größe eine von {chance}.
  untested: Ein Permutationstest entfällt, weil die Lösung zu wenig unerklärt lässt oder sich nicht für genügend zufällige Gruppen schätzen ließ.
  too_few_units: Ein Permutationstest entfällt, weil die Gruppen zu wenige Einheiten haben.
  sampled: Der Test beruht auf einer Zufallsstichprobe von {compared_rows} <rows:dat>.
  paired: Da {count} {count:/Einheit mehrere <rows> hat/Einheiten mehrere <rows> haben}, wurden die <rows> einer Einheit gemeinsam umgruppiert.
  independent: Der Test setzt voraus, dass die <rows> voneinander unabhängig sind.
  verdict:
    equal:
      chance: Die Struktur stimmt in den nach {column:name} gebildeten Gruppen überein (niedrigste Kongruenz {lowest:r}; Permutationstest, *p*~{p:p}).
      differ: Die Ladungen unterscheiden sich zwischen den nach {column:name} gebildeten Gruppen überzufällig (*p*~{p:p}), doch im Ganzen stimmt die Struktur überein (niedrigste Kongruenz {lowest:r}).
      untested: Die Struktur stimmt in den nach {column:name} gebildeten Gruppen überein (niedrigste Kongruenz {lowest:r}).
    similar:
      chance: Die Struktur ist in den nach {column:name} gebildeten Gruppen recht ähnlich (niedrigste Kongruenz {lowest:r}); ein Permutationstest findet insgesamt keinen Unterschied zwischen den Gruppen (*p*~{p:p}).
      differ: Die Struktur ist in den nach {column:name} gebildeten Gruppen recht ähnlich (niedrigste Kongruenz {lowest:r}), unterscheidet sich aber überzufällig (*p*~{p:p}).
      untested: Die Struktur ist in den nach {column:name} gebildeten Gruppen recht ähnlich, aber nicht gleich (niedrigste Kongruenz {lowest:r}).
    unlike:
      chance: Nicht in jeder nach {column:name} gebildeten Gruppe findet sich die Gesamtstruktur wieder (niedrigste Kongruenz {lowest:r}), doch ein Permutationstest findet insgesamt keinen Unterschied zwischen den Gruppen (*p*~{p:p}).
      differ: Die Struktur unterscheidet sich zwischen den nach {column:name} gebildeten Gruppen (niedrigste Kongruenz {lowest:r}; Permutationstest, *p*~{p:p}).
      untested: Nicht in jeder nach {column:name} gebildeten Gruppe findet sich die Struktur wieder (niedrigste Kongruenz {lowest:r}).
  significant: Der Unterschied ist signifikant (*p*~{p:p}).
  not_significant: Der Unterschied ist nicht signifikant (*p*~{p:p}).
  other_causes: Die niedrigeren Koeffizienten können auf Zufall beruhen, auf lediglich anders gedrehten Achsen oder auf Mittelwertunterschieden zwischen den Gruppen, die in die Gesamtlösung eingehen, aber in die Lösung keiner einzelnen Gruppe.
  some_tested: Von den {count} <variables:dat> wurden {tested} getestet.
  unmoved: Für <variable:keinen einzelnen|keine einzelne|kein einzelnes> <variable:acc> ließ sich zeigen, dass <variable:er|sie|es> in den Gruppen überzufällig und in bedeutsamem Maß verschieden lädt.
  moved: "Die Ladungen von {columns:names} unterscheiden sich zwischen den Gruppen überzufällig und in bedeutsamem Maß ([@moved_between_groups])."
  moved_briefly: In diesen Gruppen {columns:/lädt/laden} {columns:names} verschieden.
  largest: "Am größten ist der Unterschied bei {name:name}: Die Ladung auf {component:label} beträgt {high:r} in der Gruppe „{first}“ und {low:r} in der Gruppe „{second}“."
  only: Die Ladung auf {component:label} beträgt {high:r} in der Gruppe „{first}“ und {low:r} in der Gruppe „{second}“.
  drawn: "[@group_loadings] stellt die Ladungen einander gegenüber."
  method:
    own: Die Analyse wurde mit denselben Einstellungen in jeder nach {column:name} gebildeten Gruppe wiederholt; jede Lösung wurde der Gesamtlösung nach Reihenfolge und Vorzeichen zugeordnet und anhand von Tuckers Kongruenz mit ihr verglichen (Lorenzo-Seva & ten Berge, 2006).
    levelled: Die mittlere Kongruenz der Gruppen mit ihren gemeinsamen Ladungen nach orthogonaler Prokrustes-Rotation wurde mit {count} Permutationen der <rows> geprüft, deren Werte zuvor innerhalb der Gruppen standardisiert wurden.
    polychoric: Die mittlere Kongruenz der Gruppen mit ihren gemeinsamen Ladungen nach orthogonaler Prokrustes-Rotation wurde mit {count} Permutationen normalverteilter Werte geprüft, die passend zu den Antworten gezogen wurden; jede Gruppe behielt dabei ihre Antwortverteilung.
    paired: <rows> derselben Einheit wurden untereinander permutiert und nur gemeinsam gegen andere getauscht.
    moved: <variable:Ein|Eine|Ein> <variable> galt als verschieden ladend, wenn sich <variable:seine|ihre|seine> Regression auf die Werte der Gesamtlösung in diesen Permutationen zwischen den Gruppen unterschied (*p*~≤~{=0.01}, schrittweise über die Maximalstatistik für die Zahl der <variables> korrigiert) und sowohl ein Regressionsgewicht als auch eine Ladung um mindestens {=0.15} abwich. <variable:Der deutlichste solche|Die deutlichste solche|Das deutlichste solche> <variable> wurde jeweils aus diesen Werten herausgenommen, bevor die übrigen erneut geprüft wurden.
  head:
    n: "*n*"
  axis:
    all: Ladung in der Gesamtstichprobe
    group: "Ladung ({column}: {group})"
  note:
    bold: Koeffizienten unter {equal:r} sind fett gesetzt.
    adjusted: "*p* ist für die Zahl der <variables> korrigiert."
    largest: Gezeigt sind nur die {shown} Spalten mit den höchsten Ladungen.
    least_congruent: Gezeigt ist die Gruppe mit der niedrigsten Kongruenz.
    farthest: Gezeigt sind die beiden Gruppen, die sich bei {name:name} am stärksten unterscheiden.
    diagonal: <variables> auf der Diagonalen haben beide Male dieselbe Ladung.
    moved: Rauten markieren die <variables>, die in den Gruppen verschieden laden.
    most_different: Gezeigt sind nur die {shown} Ladungsmuster mit den größten Unterschieden.
published:
  title: Mit publizierten Ladungen
  opening:
    orthogonal: Die Ladungen von {variables} <variables:dat> wurden den publizierten durch eine orthogonale Prokrustes-Rotation so weit wie möglich angenähert ([@published_congruence]).
    oblique: Die Ladungen von {variables} <variables:dat> wurden den publizierten durch eine schiefwinklige Prokrustes-Rotation so weit wie möglich angenähert ([@published_congruence]).
  other_count: Die Publikation hat {count:words} {count:/Dimension/Dimensionen}, diese Analyse {kept:words}.
  blanks: Die Publikation lässt einige Ladungen aus; die kleinste abgedruckte hat den Betrag {cutoff:r}. Liest man die Lücken als Nullen, wird die Kongruenz unterschätzt; die Tabelle nennt daher auch ihren günstigsten Wert.
  all_equal: "Die publizierte Struktur findet sich wieder: Nach einer Prokrustes-Rotation beträgt {count:/die Kongruenz/die niedrigste Kongruenz} {lowest:r}."
  all_similar: Die Struktur ist der publizierten recht ähnlich, aber nicht gleich; nach einer Prokrustes-Rotation beträgt die niedrigste Kongruenz {lowest:r}.
  undecided: Die Ladungen sind mit der publizierten Struktur vereinbar. Nach einer Prokrustes-Rotation beträgt die niedrigste Kongruenz {lowest:r}, wenn die Lücken der Publikation als Nullen zählen, und bestenfalls {best:r}.
  open: Die Struktur ist der publizierten bestenfalls recht ähnlich. Nach einer Prokrustes-Rotation beträgt die niedrigste Kongruenz {lowest:r}, wenn die Lücken der Publikation als Nullen zählen, und bestenfalls {best:r}.
  some_unlike: Auch nach einer Prokrustes-Rotation finden sich die publizierten Ladungen auf {names:names} nicht wieder (Kongruenz unter {fair:r}).
  by_chance: Für {names:names} ist die Kongruenz nicht höher als das, was die Rotation bei zufällig vertauschten <variables:dat> erreicht.
  none_differing: Keine Ladung weicht um {least:r} oder mehr von der publizierten ab.
  differing: "Die Ladungen von {columns:names} weichen um {least:r} oder mehr von den publizierten ab ([@published_differences]). Das ist kein Test; beide Seiten unterliegen Stichprobenfehlern."
  opposite: Die Vorzeichen von {columns:names} sind den publizierten entgegengesetzt; möglicherweise {columns:/wurde <variable:dieser|diese|dieses> <variable>/wurden diese <variables>} nur in einer der beiden Studien umgepolt.
  drawn: "[@published_loadings] stellt die Ladungen einander gegenüber."
  reversed: "{name} (umgepolt)"
  method:
    orthogonal: Die Ladungen von {count} <variables:dat> wurden nach einer orthogonalen Prokrustes-Rotation anhand von Tuckers Kongruenz mit publizierten Ladungen verglichen (Lorenzo-Seva & ten Berge, 2006).
    oblique: Die Ladungen von {count} <variables:dat> wurden nach einer schiefwinkligen Prokrustes-Rotation (kleinste Quadrate) anhand von Tuckers Kongruenz mit publizierten Ladungen verglichen (Lorenzo-Seva & ten Berge, 2006).
    blanks: In der Publikation ausgelassene Ladungen wurden auf null gesetzt und, für den günstigsten Fall, auf den nächstgelegenen Wert bis zur kleinsten abgedruckten Ladung.
  head:
    component: Publiziert
    partner: Hier am ähnlichsten
    congruence: Kongruenz
    as_fitted: Wie berechnet
    turned: Prokrustes
    at_best: Bestenfalls
    chance: Zufall
    published: Publiziert
    own: Hier, nach Prokrustes
  axis:
    published: Publizierte Ladung
    own: Ladung nach Prokrustes
  note:
    at_best: Bestenfalls steht jede Lücke für den Wert, der der hier gefundenen Ladung am nächsten kommt und in der Publikation ausgelassen worden wäre. In den übrigen Spalten zählen Lücken als Nullen.
    chance: Unter Zufall steht der Wert, den die Rotation in 5~% der Fälle übertrifft, wenn die publizierten <variables> zufällig vertauscht werden.
    blanks: Lücken sind als Nullen eingezeichnet, zählen aber erst jenseits der kleinsten abgedruckten Ladung als Abweichung.
    differing: Rauten markieren die <variables>, die um {least:r} oder mehr abweichen.
caption:
  group_congruence: Kongruenz der Ladungen jeder Gruppe mit denen der Gesamtstichprobe
  moved_between_groups: <variables>, die in den Gruppen verschieden laden
  group_loadings: Ladungen innerhalb der Gruppen
  published_congruence: Kongruenz mit den publizierten Ladungen
  published_differences: <variables>, die von den publizierten Ladungen abweichen
  published_loadings: Ladungen im Vergleich zu den publizierten
notice:
  comparison_skipped:
    no_components: Es wurden keine Ladungen verglichen, weil die Lösung keine hat.
    few: Die Struktur wurde nicht nach {column:name} verglichen, weil dazu zwei Gruppen mit mindestens {fewest} <rows:dat> und einer eigenen Lösung nötig sind.
    many: Die Struktur wurde nicht nach {column:name} verglichen, weil es {count} ausreichend große Gruppen gibt und höchstens {most} möglich sind.
    shared: Die Ladungen wurden nicht mit den publizierten verglichen, weil die {count} gemeinsamen <variables> für eine Prokrustes-Rotation nicht ausreichen.
  groups_not_compared:
    small: "{count:words} der nach {column:name} gebildeten Gruppen {count:/hat/haben} weniger als {fewest} <rows> und damit zu wenige für eine eigene Lösung: {groups:labels}."
    unsolved: "Für {count:words} der nach {column:name} gebildeten Gruppen ließ sich mit diesen Einstellungen keine Lösung finden: {groups:labels}."
  rows_not_compared: "{rows:words.<row:ein|eine|ein>} {rows:/<row> hat/<rows> haben} keinen Wert für {column:name}. {rows:/<row:Er|Sie|Es> geht/Sie gehen} in die Gesamtlösung ein, aber in die Lösung keiner Gruppe."
  constant_in_group: In mindestens einer nach {column:name} gebildeten Gruppe {columns:/ist/sind} {columns:names} konstant oder nicht erhoben. {columns:/<variable:Dieser|Diese|Dieses> <variable> geht/Diese <variables> gehen} weder in die Kongruenz dieser Gruppe noch in den Test ein.
  published_lacks: In den publizierten Ladungen {columns:/fehlt/fehlen} {columns:names}; {columns:/<variable:dieser|diese|dieses> <variable> bleibt/diese <variables> bleiben} bei dem Vergleich außer Betracht.
  published_left_out:
    rows: In der Datei der publizierten Ladungen {names:/nennt die Zeile/nennen die Zeilen} {names:names} <variable:keinen|keine|kein> <variable:acc> dieser Analyse und {names:/wurde/wurden} übergangen.
    columns: In der Datei der publizierten Ladungen {names:/wurde die Spalte/wurden die Spalten} {names:names} nicht als Ladungen gelesen.
  means_withheld:
    compared: Die Lösungen der Gruppen entfallen, weil sie die weniger als {fewest:words} <rows> ohne Gruppe oder eine Gruppe aus weniger als {fewest:words} Versuchseinheiten verrieten.
