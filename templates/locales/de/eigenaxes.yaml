eigenaxes:
  totals:
    counts: Gesamtträgheit
    values: Gesamtvarianz
  measure:
    counts: Trägheit
    values: Varianz
  shown: "{count:words} {count:/Achse erklärt/Achsen erklären} {share:percent1} der Gesamtträgheit ({total:general}), die misst, wie stark sich die <rows> in ihrer Zusammensetzung unterscheiden."
  of_explained: "{axes:list} {axes:/zeigt/zeigen} {part:percent1} dessen, was die Terme erklären; das sind {share:percent1} der {total:term.eigenaxes.totals}."
  all_explained: "{axes:list} {axes:/zeigt/zeigen} alles, was die Terme erklären, nämlich {share:percent1} der {total:term.eigenaxes.totals}."
  profiles: Die <rows> wurden nach ihrer Zusammensetzung verglichen (Chi-Quadrat-Distanzen) und mit ihren Summen gewichtet.
  scaled:
    zscore: <variable:Jeder|Jede|Jedes> <variable> wurde zentriert und durch <variable:seine|ihre|seine> Standardabweichung geteilt.
    center: Die <variables> wurden zentriert, aber nicht skaliert.
    pareto: <variable:Jeder|Jede|Jedes> <variable> wurde zentriert und durch die Wurzel <variable:seiner|ihrer|seiner> Standardabweichung geteilt.
  eigenvalues: Ein Eigenwert ist die Trägheit, die eine Achse erklärt ([@scree], [@eigenvalues]). Er beträgt höchstens 1; je größer er ist, desto weniger haben die <rows> an beiden Enden gemeinsam.
  split:
    whole: Die Terme erklären {constrained:percent1} der {total:term.eigenaxes.totals}; {unconstrained:percent1} bleiben unerklärt ([@variance_parts]).
    partial: Die Bedingungen erklären {conditional:percent1} der {total:term.eigenaxes.totals} und wurden vorab herausgerechnet. Die Terme erklären weitere {constrained:percent1}; {unconstrained:percent1} bleiben unerklärt ([@variance_parts]).
  constrained: Was die Terme erklären, liegt auf {count:words.einer} kanonischen {count:/Achse/Achsen}; alle weiteren sind Residualachsen und zeigen den Rest ([@eigenvalues]). Diese Anteile sind nicht um die Zahl der Terme korrigiert.
  part: Teil
  parts:
    conditional: Bedingungen
    constrained: Terme (kanonisch)
    unconstrained: Unerklärt (residual)
    total: Gesamt
  markers: "{kept_count:/Die/Jede} Achse wird durch die <variables> beschrieben, die am meisten zu ihr beitragen ([@variable_coordinates])."
  term_table: "[@term_coordinates] setzt die Terme {kept_count:/zur Achse/zu den Achsen} in Beziehung."
  ends:
    counts:
      both: "{axis} reicht von <rows:dat> mit hohem Anteil an {low:names} bis zu <rows:dat> mit hohem Anteil an {high:names}."
      low: "{axis} trennt am unteren Ende <rows> mit hohem Anteil an {low:names} ab."
      high: "{axis} trennt am oberen Ende <rows> mit hohem Anteil an {high:names} ab."
    values:
      both: "{axis} reicht von <rows:dat> mit hohen Werten für {low:names} bis zu <rows:dat> mit hohen Werten für {high:names}."
      low: "{axis} trennt am unteren Ende <rows> mit hohen Werten für {low:names} ab."
      high: "{axis} trennt am oberen Ende <rows> mit hohen Werten für {high:names} ab."
  free: Als Residualachse zeigt sie Variation, die die Terme nicht erklären.
  doubt: Allerdings ist {axis:label} nicht signifikant (*p*~{p:p}).
  follows:
    both: "{axis:label} steigt mit {rising} und fällt mit {falling}."
    rising: "{axis:label} steigt mit {rising}."
    falling: "{axis:label} fällt mit {falling}."
  levels: Unter den Stufen von {term:name} liegt {low:label} auf {axis:label} am tiefsten und {high:label} am höchsten.
  coordinate: Koordinate
  fit: Erklärt
  term: Term
  contributions: Die <variables> sind nach der ersten Achse geordnet. Überdurchschnittliche Beiträge sind fett gesetzt.
  fit_note: "Erklärt: wie viel vom Beitrag <variable:des|der|des> <variable:gen> zur {total:term.eigenaxes.totals} diese {kept_count:/Achse erklärt/Achsen erklären}."
  correlations_fitted: Bei einem numerischen Term steht seine Korrelation mit den vorhergesagten Koordinaten der <rows>.
  correlations: Bei einem numerischen Term steht seine Korrelation mit den Koordinaten der <rows>.
  centroids: Bei einer Stufe steht der Schwerpunkt ihrer <rows>.
  figures:
    biplot: "[@{rows}] zeigt die <rows>, und [@{figure}] ergänzt die <variables>."
    triplot: "[@{rows}] zeigt die <rows>, und [@{figure}] ergänzt die <variables> und die Terme."
  reading:
    counts:
      scaling_1: In Skalierung~1 sind <rows>, die nahe beieinanderliegen, ähnlich zusammengesetzt. <row:Ein|Eine|Ein> <row> hat meist einen hohen Anteil der <variables>, die vom Zentrum aus in <row:seiner|ihrer|seiner> Richtung liegen. Weit außen liegen oft seltene <variables>.
      scaling_2: In Skalierung~2 sind <variables>, die nahe beieinanderliegen, ähnlich über die <rows> verteilt, und <variable:jeder|jede|jedes> liegt nahe den <rows:dat>, <row:in> denen <variable:er|sie|es> <variable:seinen|ihren|seinen> Schwerpunkt hat. Die Abstände zwischen den <rows:dat> sind verzerrt. Weit außen liegen oft seltene <variables>.
      scaling_turnover: Die Einheit beider Achsen ist die Standardabweichung (SD) des Artenwechsels; <rows> im Abstand von etwa 4~SD haben kaum <variable:einen|eine|ein> <variable:acc> gemeinsam. <row:Jeder|Jede|Jedes> <row> liegt im gewichteten Mittel <row:seiner|ihrer|seiner> <variables>. Der Punkt <variable:eines|einer|eines> <variable:gen> schätzt <variable:sein|ihr|sein> Optimum, das außerhalb aller <rows> liegen kann.
    values:
      scaling_1: In Skalierung~1 nähern die Abstände der <rows> diejenigen in den analysierten Daten an. Liegt <row:ein|eine|ein> <row> weit außen in Richtung des Pfeils <variable:eines|einer|eines> <variable:gen>, hat <row:er|sie|es> dort meist einen hohen Wert. Die Winkel zwischen den Pfeilen der <variables> geben deren Korrelationen nicht wieder.
      scaling_2: In Skalierung~2 nähern die Winkel zwischen den Pfeilen Korrelationen an. Liegt <row:ein|eine|ein> <row> weit außen in Richtung des Pfeils <variable:eines|einer|eines> <variable:gen>, hat <row:er|sie|es> dort meist einen hohen Wert. Die Abstände zwischen den <rows:dat> sind verzerrt.
    terms: Ein fetter Pfeil zeigt in Richtung hoher Werte eines numerischen Terms.
    supplementary: Ein gestrichelter Pfeil zeigt in die Richtung, in der eine Zusatzvariable am stärksten zunimmt.
    centroids: Eine Stufe liegt im Schwerpunkt ihrer <rows>.
    passive: Die Terme hatten keinen Einfluss auf die Achsen.
    untested: Gruppen und Zusatzvariablen wurden auf {kept_count:/dieser Achse/diesen Achsen} nicht geprüft, weil diese an die Terme angepasst {kept_count:/ist/sind}.
  method:
    ca: Mit pcareport {version} wurde eine Korrespondenzanalyse (Legendre & Legendre, 2012) mit {variables} <variables:dat> und {rows} <rows:dat> berechnet.
    dca: Mit pcareport {version} wurde eine trendbereinigte Korrespondenzanalyse (DCA; Hill & Gauch, 1980) mit {variables} <variables:dat> und {rows} <rows:dat> berechnet.
    rda: Mit pcareport {version} wurde eine Redundanzanalyse (Legendre & Legendre, 2012) mit {variables} <variables:dat> und {rows} <rows:dat> berechnet.
    cca: Mit pcareport {version} wurde eine kanonische Korrespondenzanalyse (ter Braak, 1986) mit {variables} <variables:dat> und {rows} <rows:dat> berechnet.
  terms: Als erklärende {count:/Größe diente/Größen dienten} {terms}.
  conditions: "{count:/Der Effekt/Die Effekte} von {terms} {count:/wurde/wurden} vorab herausgerechnet."
  kept: Beibehalten {count:/wurde/wurden} {count:words} {count:/Achse/Achsen} mit {share:percent1} der {total:term.eigenaxes.totals}.
  scaling_1: Die Koordinaten sind in Skalierung~1 angegeben.
  not_as_drawn: Anders als in den Diagrammen sind die Koordinaten in Skalierung~1 angegeben.
  scaling_2: Die Diagramme verwenden Skalierung~2, die Tabellen Skalierung~1.
  own_values: Die Lage der <rows> beruht auf ihren eigenen Werten (WA-Scores), nicht auf den aus den Termen vorhergesagten.
dca:
  length: Die erste Achse ist {length:number} Standardabweichungen des Artenwechsels lang.
  short: Auf einem Gradienten unter 3 nehmen die meisten <variables> stetig zu oder ab; lineare Verfahren wie PCA und RDA sind dann angemessen.
  medium: Auf einem Gradienten zwischen 3 und 4 haben die beiden Enden wenig gemeinsam; lineare wie unimodale Verfahren kommen infrage.
  long: Auf einem Gradienten über 4 haben die beiden Enden kaum <variable:einen|eine|ein> <variable:acc> gemeinsam; unimodale Verfahren wie CA und CCA eignen sich dann besser als lineare.
  axes: "[@axis_lengths] nennt die Längen der Achsen in Standardabweichungen (SD) des Artenwechsels. Die Gesamtträgheit beträgt {total:general}, lässt sich aber nicht auf trendbereinigte Achsen aufteilen. Ob eine Achse mehr zeigt, als der Zufall ergäbe, wurde nicht geprüft."
  head:
    length: Länge (SD)
    decorana: DECORANA-Wert
  decorana: Der DECORANA-Wert ist der Eigenwert vor der Reskalierung, den Hills Programm ausgibt.
  settings: Die Achsen wurden mit 26 Segmenten trendbereinigt und viermal reskaliert. Seltene <variables> wurden nicht heruntergewichtet.
legend:
  terms: Numerische Terme
  levels: Stufen
caption:
  variance_parts: Zerlegung der {total:term.eigenaxes.totals}
  variable_coordinates: Die <variables> auf {kept_count:/der Achse/den Achsen}
  term_coordinates: Die Terme auf {kept_count:/der Achse/den Achsen}
  axis_lengths: Längen und Eigenwerte der Achsen
  triplot: Triplot für {across:label} und {up:label}
note:
  scaling_1: Skalierung~1.
  scaling_2: Skalierung~2.
  scaling_turnover: Die Achsen sind in Standardabweichungen des Artenwechsels skaliert.
  some_levels: Eingezeichnet sind nur die Stufen signifikanter Terme.
  arrows_enlarged: Die Pfeile sind an die Größe des Diagramms angepasst; vergleichbar sind nur gleichartige Pfeile.
notice:
  empty_variables: "{columns:/<variable:Der|Die|Das> <variable>/Die <variables>} {columns:names} {columns:/hat/haben} <row:in> den verwendeten <rows:dat> nur Nullen und {columns:/wurde/wurden} ausgeschlossen."
  table_disconnected: "{rows:words.<row:ein|eine|ein>} {rows:/<row> hat/<rows> haben} mit den übrigen <variable:keinen|keine|kein> <variable:acc> gemeinsam. Die erste Achse trennt nur solche Teile und ist kein Gradient; sie werden besser getrennt analysiert."
  axis_of_one_row: <row:Ein einziger|Eine einzige|Ein einziges> <row> trägt {share:percent} zu {axis} bei; diese Achse zeigt daher kaum mehr, als worin sich <row:dieser|diese|dieses> <row> von den übrigen unterscheidet.
  means_withheld:
    centroids: Die Schwerpunkte der Stufen entfallen, weil sie bei weniger als {fewest:words} <rows:dat> in einer Stufe einzelne <rows> beschrieben.
variant:
  ca:
    page.title: Korrespondenzanalyse
  dca:
    page.title: Trendbereinigte Korrespondenzanalyse
  rda:
    page.title: Redundanzanalyse
  cca:
    page.title: Kanonische Korrespondenzanalyse
