components:
  correlations: Eine Ladung ist die Korrelation zwischen <variable:einem|einer|einem> <variable:dat> und einer Komponente ([@loadings]).
  pattern: Eine Musterladung ist das Gewicht einer Komponente für <variable:einen|eine|ein> <variable:acc>, wenn die übrigen Komponenten konstant gehalten werden ([@loadings]).
  rescaled: Eine Rohladung hat die Einheit der analysierten Werte. Geteilt durch die Standardabweichung je <variable> liegt sie auf der Korrelationsskala ([@loadings]).
  text_rescaled: Der Text zitiert Ladungen auf dieser Skala und nennt zuerst die <variables>, die eine Komponente am stärksten prägen.
  in_units: Die Ladungen haben die Einheit der analysierten Werte.
  text_raw: Der Text bezieht sich auf die Rohladungen.
  variance: "[@variance] zeigt, wie viel Varianz {count:/die Komponente/jede Komponente} erklärt."
  rotated: " nach {method:term.method}-Rotation"
  meaning: Wofür die {count:/Komponente steht/Komponenten stehen}
  not_causes: "{kept_count:/Eine Komponente fasst/Komponenten fassen} zusammen, wie die <variables> gemeinsam variieren; ein Beleg für dahinterliegende Ursachen {kept_count:/ist/sind} sie nicht."
  bars: "[@loading_bars] {count:/zeigt die Ladungen/stellt die Ladungen nebeneinander}."
  profiles: "[@{figure}] zeigt den Verlauf der Ladungen über die <variables>."
  contributions: "[@contribution_bars] zeigt, wie viel <variable:jeder|jede|jedes> <variable> beiträgt. Den größten Beitrag zu {component:label} leistet {name:name} ({share:percent1}); {needed:words} <variables> machen mindestens die Hälfte dieser Komponente aus."
  one_contribution: "[@contribution_bars] zeigt, wie viel <variable:jeder|jede|jedes> <variable> beiträgt. Zu {component:label} trägt allein {name:name} {share:percent1} bei."
  paths: "[@paths] beschränkt die Lösung auf ihre bedeutsamen Ladungen."
rotation:
  orthogonal: Die Komponenten wurden orthogonal nach {method:term.method_cited} rotiert, {normalize:term.normalization}; sie bleiben also unkorreliert.
  oblique: Die Komponenten wurden schiefwinklig nach {method:term.method_cited} rotiert{option}, {normalize:term.normalization}; sie dürfen also korrelieren.
  option:
    promax: ", mit dem Exponenten {power:exact}"
    oblimin: ", mit γ~=~{gamma:exact}"
  search: Die beste Lösung wurde von {rotation_best_starts} der {rotation_starts} Startpositionen aus erreicht.
  as_r: Die Iteration wurde dort beendet, wo die R-Funktion varimax sie beendet.
  keeps: Eine Rotation verteilt die Varianz nur um; zusammen erklären die Komponenten vorher wie nachher {share:percent1} ([@rotation], [@unrotated]).
  simplicity: Die Zahl der <variables>, die auf genau einer Komponente bedeutsam laden, ändert sich von {before} auf {after} (von {count}).
  as_simple: Vor wie nach der Rotation {after:/lädt/laden} {after} der {count} <variables> auf genau einer Komponente bedeutsam.
  general: "{component:label} ist die Generalkomponente, auf der alle <variables> laden dürfen; die übrigen erfassen, was Gruppen von <variables:dat> darüber hinaus gemeinsam haben."
  before: Unrotiert
  after: Rotiert
  strongest: Unter den Komponenten korrelieren {one:label} und {other:label} am stärksten (*r*~=~{r:r}; [@component_correlations]).
  only_pair: "{one:label} und {other:label} korrelieren mit *r*~=~{r:r} ([@component_correlations])."
  correlated: Das genügt, um eine schiefwinklige Rotation einer orthogonalen vorzuziehen.
  nearly_orthogonal: Das ist wenig; eine orthogonale Rotation ergäbe ein ähnliches Bild.
  structure: "[@structure] enthält die Korrelationen zwischen <variables:dat> und Komponenten. Sie weichen umso mehr von den Musterladungen ab, je stärker die Komponenten korrelieren."
method:
  varimax: Varimax
  quartimax: Quartimax
  equamax: Equamax
  bifactor: Bifaktor
  promax: Promax
  oblimin: Oblimin
  geomin: Geomin
  simplimax: Simplimax
method_cited:
  varimax: dem Varimax-Kriterium (Kaiser, 1958)
  quartimax: dem Quartimax-Kriterium (Bernaards & Jennrich, 2005)
  equamax: dem Equamax-Kriterium (Bernaards & Jennrich, 2005)
  bifactor: dem Bifaktor-Kriterium (Jennrich & Bentler, 2011)
  promax: dem Promax-Verfahren (Hendrickson & White, 1964)
  oblimin: dem direkten Oblimin-Kriterium (Bernaards & Jennrich, 2005)
  geomin: dem Geomin-Kriterium (Bernaards & Jennrich, 2005)
  simplimax: dem Simplimax-Kriterium (Bernaards & Jennrich, 2005)
normalization:
  normalized: mit Kaiser-Normalisierung
  raw: ohne Kaiser-Normalisierung
head:
  h2: "*h*²"
  u2: "*u*²"
  complexity: Komplexität
  raw: Rohladung
  rescaled: Korrelationsskala
  ss_loadings: Quadratsumme der Ladungen
  of_total: Gesamtvarianz
  of_kept: Erklärte Varianz
  share: Anteil
  cumulative_share: Kumuliert
  as_scale: Als Skala
  items: Items
axis:
  contribution: Beitrag (%)
  before_after: Ladung auf {before} (unrotiert) und {after} (rotiert)
caption:
  loadings: Ladungen{solution} und Kommunalitäten
  raw_loadings: Rohladungen in den Einheiten der analysierten Daten
  profiles: "{kept_count:/Ladungsprofil/Ladungsprofile}"
  first_profiles: "{kept_count:/Ladungsprofil/Ladungsprofile der ersten Komponenten}"
  variance: Erklärte Varianz{kept_count:// je Komponente}
  loading_bars: Ladungen {kept_count:/auf der Komponente/je Komponente}
  contribution_bars: Beiträge der <variables> {kept_count:/zur Komponente/zu den Komponenten}
  paths: Pfaddiagramm
  rotation: Ladungen vor und nach der Rotation
  unrotated: Ladungen vor der Rotation
  component_correlations: Korrelationen zwischen den Komponenten
  structure: Strukturmatrix
note:
  profiles: Die <variables> stehen in der Reihenfolge der Daten; jede Teilabbildung hat ihre eigene Skala.
  raw_profiles: Die Kurven zeigen Rohladungen, mit den <variables:dat> in der Reihenfolge der Daten. Jede Teilabbildung hat ihre eigene Skala.
  profile_bands: Die Bänder sind 95-%-Intervalle aus {samples} Bootstrap-Stichproben.
  communality: "*h*²: erklärter Anteil an der Varianz <variable:des|der|des> <variable:gen> (Kommunalität). *u*²: der Rest."
  complexity: "Komplexität: ungefähr die Zahl der Komponenten, auf denen <variable:der|die|das> <variable> lädt."
  loading_bars: Dunkle Balken erreichen ±{salient:r} (gestrichelte Linien).
  loading_intervals: Dünne Linien sind 95-%-Intervalle aus {samples} Bootstrap-Stichproben.
  contribution_bars: Ein Beitrag ist der Anteil <variable:des|der|des> <variable:gen> an den quadrierten Ladungen der Komponente. Die gestrichelte Linie markiert gleiche Anteile.
  paths: Pfeile zeigen Ladungen mit einem Betrag ab {salient:r}; negative sind gestrichelt. Die Zahl ist die stärkste Ladung <variable:des|der|des> <variable:gen>. Die Pfeile weisen auf die {kept_count:/Komponente/Komponenten}, weil diese aus den <variables:dat> gebildet {kept_count:/wird/werden}.
  rotation: Eine gepunktete Linie verbindet die beiden Positionen <variable:eines|einer|eines> <variable:gen>.
  rotation_plane: Gezeigt sind nur zwei Komponenten jeder Lösung; <variables> wandern daher auch in die Ebene hinein und aus ihr heraus.
