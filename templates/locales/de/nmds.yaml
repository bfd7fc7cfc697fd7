nmds:
  stress: Stress
  shown: Eine Ordination in {count:words.einer} {count:/Dimension/Dimensionen} gibt die Rangfolge der {distance:term.pcoa.distances} zwischen den {rows} Zeilen mit einem Stress von {stress} wieder.
  verdict:
    close: Bis {close:exact} gilt eine Ordination gemeinhin als getreu.
    usable: Bis {usable:exact} geht man gemeinhin davon aus, dass sie das Hauptmuster zeigt, wenn auch nicht jede Einzelheit.
    rough: Das liegt über der üblichen Grenze von {usable:exact}, die bei vielen Zeilen leichter überschritten wird als bei wenigen. Deuten Sie nur das grobe Muster, oder nehmen Sie eine Dimension hinzu.
    near_chance: Unähnlichkeiten in zufälliger Reihenfolge ergäben etwa {chance}; die Ordination zeigt also kaum ein Muster.
    few_rows: Bei so wenigen Zeilen je Dimension besagt ein niedriger Stress wenig, denn Unähnlichkeiten in zufälliger Reihenfolge ergäben etwa {chance}.
    degenerate: Die Lösung ist entartet; dieser Stress bedeutet daher nicht, dass die Ordination getreu ist.
  meaning: "Der Stress von {stress} besagt, dass die Abstände in der Ordination um {share:percent1} ihrer Größe (quadratisches Mittel) von den nächstliegenden Werten abweichen, die die Rangfolge der Unähnlichkeiten einhalten."
  shepard: "[@shepard] zeigt dies für die einzelnen Paare."
  chance: Der Stress wächst mit der Zahl der Zeilen. Bei diesen {rows} ergeben dieselben Unähnlichkeiten in zufälliger Reihenfolge etwa {chance}.
  chance_in_sample: Der Stress wächst mit der Zahl der Zeilen. Bei einer Stichprobe von {rows} ergeben dieselben Unähnlichkeiten in zufälliger Reihenfolge etwa {chance}.
  recurred: Von {starts} Starts erreichten {best} diese Lösung und keiner eine bessere.
  once: Nur einer von {starts} Starts erreichte diese Lösung; es kann also eine bessere geben. Mehr Starts (method.starts) würden das zeigen.
  recurred_in_sample: Von {starts} Starts an einer Stichprobe von {rows} Zeilen führten {best} zu dieser Lösung.
  once_in_sample: Höchstens einer von {starts} Starts an einer Stichprobe von {rows} Zeilen führte zu dieser Lösung; andere können also ähnlich gut passen.
  single_start: Die Suche hatte nur einen Start; es kann also eine bessere Lösung geben.
  dissimilarity: Unähnlichkeit
  distance: Abstand in der Ordination
  pair: Zeilenpaar
  fitted: Monotone Anpassung
  average: Gewichtetes Mittel
  maps: Zeilen, die in [@{figure}] nahe beieinanderliegen, ähneln sich. Es zählen nur die Abstände; das Diagramm darf also gedreht oder gespiegelt werden. In [@{other}] liegt jede Variable inmitten der Zeilen, in denen sie am stärksten vertreten ist.
  method: Mit pcareport {version} wurde eine nichtmetrische multidimensionale Skalierung (NMDS; Kruskal, 1964) über {variables} Variablen und {rows} Zeilen berechnet.
  method_given: Mit pcareport {version} wurde eine nichtmetrische multidimensionale Skalierung (NMDS; Kruskal, 1964) einer vorgegebenen Matrix der Distanzen zwischen {rows} Zeilen berechnet.
  search: Stress 1 mit schwachen Bindungen wurde in {count:words.einer} {count:/Dimension/Dimensionen} von {starts} {starts:/Start/Starts} aus minimiert, beginnend bei den Hauptkoordinaten, und erreichte {stress}.
  search_sample: Die Starts erfolgten an einer Zufallsstichprobe von {rows} Zeilen, deren beste Lösungen auf alle Zeilen erweitert und erneut optimiert wurden.
  turned: Die Lösung wurde zentriert und auf ihre Hauptachsen gedreht.
  averaged: Die Variablen wurden an den gewichteten Mitteln der Zeilenkoordinaten eingetragen.
caption:
  shepard: Shepard-Diagramm
  average_map: Zeilen und Variablen auf {across} und {up}
note:
  shepard: Je näher die Punkte an der Linie liegen, desto niedriger ist der Stress. Paare gleicher Unähnlichkeit dürfen verschiedene Abstände haben.
  shepard_sample: Gezeigt sind nur {shown} der {count} Paare, in gleichen Rangabständen.
  average_map: Eine Variable liegt am mittleren Ort der Zeilen, gewichtet mit ihren analysierten Werten.
  averages_drawn: Eingezeichnet sind die {shown} häufigsten von {count} Variablen.
  averages_named: Beschriftet sind höchstens die {count} häufigsten.
notice:
  identical_rows: "{rows:words} Zeilen haben zu einer anderen Zeile die Distanz 0; ihre Punkte können einander also verdecken."
  disconnected_rows: >-
    Die Zeilen zerfallen in {sets:words} Teilmengen ohne jede Gemeinsamkeit; wie diese zueinander liegen, kann die Ordination
    nicht zeigen. Analysieren Sie sie getrennt, oder lassen Sie die {rows:/Zeile/Zeilen} außerhalb der größten Teilmenge weg.
  degenerate_map:
    collapsed: >-
      Die Ordination ist in sich zusammengefallen: Verschiedene Zeilen liegen auf einem Punkt, wie es geschieht, wenn einige
      Zeilen von allen übrigen weit entfernt sind. Lassen Sie die {rows:/Zeile/Zeilen} außerhalb des größten Haufens weg,
      analysieren Sie die Haufen getrennt, oder verwenden Sie pcoa.
    few: >-
      Der Stress liegt nahe 0, weil es für so viele Dimensionen zu wenige Zeilen oder zu wenige verschiedene Distanzen gibt.
      Andere Anordnungen würden ebenso gut passen. Wählen Sie weniger Dimensionen, oder verwenden Sie pcoa.
variant:
  nmds:
    page:
      title: Nichtmetrische multidimensionale Skalierung
    section:
      fit: Stress
    note:
      salient: Korrelationen ab ±{salient:r} sind fett gesetzt.
      coordinates: Die Abstände der Punkte folgen der Rangfolge der Unähnlichkeiten zwischen den Zeilen.
    notice:
      planes_skipped:
        rank: Die {planes:/Ebene/Ebenen} {planes:list} {planes:/wird/werden} nicht gezeichnet, weil die Ordination nur {count:words} {count:/Dimension/Dimensionen} hat.
