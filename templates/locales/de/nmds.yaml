nmds:
  stress: Stress
  shown: Eine Ordination in {count:words.einer} {count:/Dimension/Dimensionen} gibt die Rangfolge der {distance:term.pcoa.distances} zwischen den {rows} <rows:dat> mit einem Stress von {stress} wieder.
  verdict:
    close: Bei einem Stress bis {close:exact} gilt eine Ordination gemeinhin als getreu.
    usable: Bei einem Stress bis {usable:exact} geht man gemeinhin davon aus, dass sie das Hauptmuster zeigt, wenn auch nicht jede Einzelheit.
    rough: Das liegt über der üblichen Grenze von {usable:exact}, die bei vielen <rows:dat> leichter überschritten wird als bei wenigen. Deuten Sie nur das grobe Muster, oder nehmen Sie eine Dimension hinzu.
    near_chance: Unähnlichkeiten in zufälliger Reihenfolge ergäben etwa {chance}; die Ordination zeigt also kaum ein Muster.
    few_rows: Bei so wenigen <rows:dat> je Dimension besagt ein niedriger Stress wenig, denn Unähnlichkeiten in zufälliger Reihenfolge ergäben etwa {chance}.
    degenerate: Die Lösung ist entartet; dieser Stress bedeutet daher nicht, dass die Ordination getreu ist.
  meaning: "Der Stress von {stress} besagt, dass die Abstände in der Ordination um {share:percent1} ihrer Größe (quadratisches Mittel) von den nächstliegenden Werten abweichen, die die Rangfolge der Unähnlichkeiten einhalten."
  shepard: "[@shepard] zeigt dies für die einzelnen Paare."
  chance: Der Stress wächst mit der Zahl der <rows>. Bei diesen {rows} ergeben dieselben Unähnlichkeiten in zufälliger Reihenfolge etwa {chance}.
  chance_in_sample: Der Stress wächst mit der Zahl der <rows>. Bei einer Stichprobe von {rows} ergeben dieselben Unähnlichkeiten in zufälliger Reihenfolge etwa {chance}.
  recurred: Von {starts} Starts erreichten {best} diese Lösung und keiner eine bessere.
  once: Nur einer von {starts} Starts erreichte diese Lösung; es kann also eine bessere geben. Mehr Starts (method.starts) würden das zeigen.
  recurred_in_sample: Von {starts} Starts an einer Stichprobe von {rows} <rows:dat> führten {best} zu dieser Lösung.
  once_in_sample: Höchstens einer von {starts} Starts an einer Stichprobe von {rows} <rows:dat> führte zu dieser Lösung; andere können also ähnlich gut passen.
  single_start: Die Suche hatte nur einen Start; es kann also eine bessere Lösung geben.
  dissimilarity: Unähnlichkeit
  distance: Abstand in der Ordination
  pair: Paar von <rows:dat>
  fitted: Monotone Anpassung
  average: Gewichtetes Mittel
  maps: <rows>, die in [@{figure}] nahe beieinanderliegen, ähneln sich. Es zählen nur die Abstände; das Diagramm darf also gedreht oder gespiegelt werden. In [@{other}] liegt <variable:jeder|jede|jedes> <variable> inmitten der <rows>, <row:in> denen <variable:er|sie|es> am stärksten vertreten ist.
  method: Mit pcareport {version} wurde eine nichtmetrische multidimensionale Skalierung (NMDS; Kruskal, 1964) mit {variables} <variables:dat> und {rows} <rows:dat> berechnet.
  method_given: Mit pcareport {version} wurde eine nichtmetrische multidimensionale Skalierung (NMDS; Kruskal, 1964) einer vorgegebenen Matrix der Distanzen zwischen {rows} <rows:dat> berechnet.
  search: Stress 1 mit schwachen Bindungen wurde in {count:words.einer} {count:/Dimension/Dimensionen} von {starts} {starts:/Start/Starts} aus minimiert, beginnend bei den Hauptkoordinaten, und erreichte {stress}.
  search_sample: Die Starts erfolgten an einer Zufallsstichprobe von {rows} <rows:dat>, deren beste Lösungen auf alle <rows> erweitert und erneut optimiert wurden.
  turned: Die Lösung wurde zentriert und auf ihre Hauptachsen gedreht.
  averaged: Die <variables> wurden an den gewichteten Mitteln der Koordinaten der <rows> eingetragen.
caption:
  shepard: Shepard-Diagramm
  average_map: <rows> und <variables> auf {across:label} und {up:label}
note:
  shepard: Je näher die Punkte an der Linie liegen, desto niedriger ist der Stress. Paare gleicher Unähnlichkeit dürfen verschiedene Abstände haben.
  shepard_sample: Gezeigt sind nur {shown} der {count} Paare, in gleichen Rangabständen.
  average_map: <variable:Ein|Eine|Ein> <variable> liegt im Schwerpunkt der <rows>, gewichtet mit <variable:seinen|ihren|seinen> analysierten Werten.
  averages_drawn: Von den {count} <variables:dat> sind die {shown} eingezeichnet, die am stärksten mit diesen Achsen korrelieren.
notice:
  identical_rows: "{rows:words} <rows> haben zu <row:einem anderen|einer anderen|einem anderen> <row:dat> die Distanz 0; ihre Punkte können einander also verdecken."
  disconnected_rows: >-
    Die <rows> zerfallen in {sets:words} Teilmengen ohne jede Gemeinsamkeit; wie diese zueinander liegen, kann die
    Ordination nicht zeigen. Analysieren Sie sie getrennt, oder lassen Sie {rows:/<row:den|die|das> <row:acc>/die
    <rows>} außerhalb der größten Teilmenge weg.
  degenerate_map:
    collapsed: >-
      Die Ordination ist in sich zusammengefallen: Verschiedene <rows> liegen auf einem Punkt, wie es geschieht, wenn
      einige <rows> von allen übrigen weit entfernt sind. Lassen Sie {rows:/<row:den|die|das> <row:acc>/die <rows>}
      außerhalb des größten Haufens weg, analysieren Sie die Haufen getrennt, oder verwenden Sie pcoa.
    few: >-
      Der Stress liegt nahe 0, weil es für so viele Dimensionen zu wenige <rows> oder zu wenige verschiedene Distanzen
      gibt. Andere Anordnungen würden ebenso gut passen. Wählen Sie weniger Dimensionen, oder verwenden Sie pcoa.
variant:
  nmds:
    page:
      title: Nichtmetrische multidimensionale Skalierung
    section:
      fit: Stress
    note:
      salient: Korrelationen ab ±{salient:r} sind fett gesetzt.
      coordinates: Die Abstände der Punkte folgen der Rangfolge der Unähnlichkeiten zwischen den <rows:dat>.
    notice:
      planes_skipped:
        rank: Die {planes:/Ebene/Ebenen} {planes:list} {planes:/wird/werden} nicht gezeichnet, weil die Ordination nur {count:words} {count:/Dimension/Dimensionen} hat.
