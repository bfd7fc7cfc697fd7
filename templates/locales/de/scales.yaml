scales:
  scoring:
    rows: Ein Skalenwert ist der Mittelwert der Items, sofern mindestens 80~% davon beantwortet sind.
    covariance: Eine Skala ist der Mittelwert ihrer Items.
    correlation: Eine Skala ist der Mittelwert ihrer standardisierten Items, da die Daten eine Korrelationsmatrix sind.
  reversed:
    within: "{count:/Es wurde/Es wurden} {count:words.ein} {count:/Item/Items} {ranges:/im Wertebereich/in den Wertebereichen} {ranges:list} umgepolt."
    signs: "{count:/Es wurde/Es wurden} {count:words.ein} {count:/Item/Items} umgepolt."
    label: "{item}~(R)"
  range: "{low:exact} bis {high:exact}"
  basis:
    rows: Die Kennwerte beruhen auf den {rows} analysierten <rows:dat>.
    weighted: Sie sind gewichtet.
    pairs: Für jedes Itempaar zählen die <rows>, für die beide Antworten vorliegen; keine Antwort wird imputiert.
    raw: Zugrunde liegen die Antworten vor der Transformation.
  method:
    alpha: Die Reliabilität wurde mit Cronbachs α (Cronbach, 1951) samt 95-%-Intervall (Feldt et al., 1987) geschätzt; die Trennschärfe ist die Korrelation eines Items mit der Summe der übrigen Items seiner Skala.
    omega: McDonalds ω wurde je Skala aus einem einfaktoriellen Maximum-Likelihood-Modell der Items berechnet.
    ordinal: Das ordinale α beruht auf deren polychorischen Korrelationen.
  shown: "[@scales] beschreibt die {count:/Skala/Skalen}."
  only: Cronbachs α der Skala {lowest:label} beträgt {low:r} und erreicht damit den üblichen Richtwert von {standard:r}.
  only_short: Cronbachs α der Skala {lowest:label} beträgt {low:r} und liegt damit unter dem üblichen Richtwert von {standard:r}.
  span: Cronbachs α der Skalen reicht von {low:r} ({lowest}) bis {high:r} ({highest}).
  none_short: Jeder dieser Werte erreicht den üblichen Richtwert von {standard:r}.
  all_short: Keiner dieser Werte erreicht den üblichen Richtwert von {standard:r}.
  some_short: "{names:labels} {names:/bleibt/bleiben} unter dem üblichen Richtwert von {standard:r}."
  items: Itemanalyse
  items_shown: "[@scale_items] enthält die Kennwerte der Items."
  bars: "[@item_correlations] zeigt ihre Trennschärfen."
  reliable: Die {count:words} Items der Skala {scale:label} sind intern konsistent ({figures}).
  unreliable: Die {count:words} Items der Skala {scale:label} bleiben unter dem üblichen Maß an interner Konsistenz ({figures}).
  single: Die Skala {scale:label} besteht aus einem einzigen Item, dessen Reliabilität sich nicht schätzen lässt.
  undefined: Die Reliabilität der Skala {scale:label} lässt sich nicht schätzen, weil sich ihre Items gegenseitig aufheben oder zu selten gemeinsam beantwortet sind.
  omega: ω~=~{omega:r}
  opposed: "{names:/Das Item/Die Items} {names:names} {names:/läuft/laufen} dem Rest {names:/seiner/ihrer} Skala entgegen und {names:/scheint/scheinen} falsch gepolt zu sein."
  rekeyed: Mit {names:/umgekehrter Polung/jeweils umgekehrter Polung} läge α bei {alpha:r}. {names:/Drückt es/Drücken sie} aber aus, was der Name der Skala meint, sind stattdessen die übrigen Items umzupolen.
  weak: Eine geringe Trennschärfe {count:/hat/haben} {items}.
  unmatched: Die Skala findet unter den Komponenten keine Entsprechung.
  matches: Die Skala passt am besten zu {component:label}.
  mirrors: Die Skala passt am besten zu {component:label}, allerdings mit umgekehrter Richtung.
  loads:
    instead: "{count:/Das Item/Die Items} {items} {count:/lädt/laden} auf {component:label} statt auf der Komponente der eigenen Skala."
    elsewhere: "Mehrere Items laden nicht auf der Komponente der eigenen Skala: {places}."
    place: "{items} auf {component:label}"
    also: "{count:/Das Item/Die Items} {items} {count:/lädt/laden} auch auf {component:label}."
    "on": "{count:/Das Item/Die Items} {items} {count:/lädt/laden} auf {component:label}."
    nowhere: "{names:/Das Item/Die Items} {names:names} {names:/hat/haben} keine Ladung, die ±{salient:r} erreicht."
    all: Jedes Item lädt bedeutsam auf {component:label}.
  correlations: Korrelationen zwischen den Skalen
  strongest: Unter den Skalen korrelieren {one:label} und {other:label} am stärksten (*r*~=~{r:r}; [@scale_correlations]).
  only_pair: Die Skalen {one:label} und {other:label} korrelieren mit *r*~=~{r:r} ([@scale_correlations]).
  axis: Trennschärfe
  head:
    mean: "*M*"
    sd: "*SD*"
    alpha: α
    alpha_low: von
    alpha_high: bis
    standardized_alpha: Stand.~α
    ordinal_alpha: Ordinales~α
    omega: ω
    skew: Schiefe
    difficulty: "*P*"
    r_drop: "*r*(it)"
    alpha_if_dropped: α ohne Item
  note:
    alpha: "α: Cronbachs Alpha der Items, mit dem Intervall nach Feldt."
    standardized_alpha: "Stand.~α: dasselbe für standardisierte Items."
    ordinal_alpha: "Ordinales~α: aus den polychorischen Korrelationen; es beschreibt, was den Antworten zugrunde liegt, nicht deren Mittelwert."
    omega: "ω: McDonalds Omega."
    empty: Für α sind zwei Items nötig, für ω drei, von denen keines durch die anderen bestimmt ist.
    reversed: "(R): umgepolt; die Kennwerte gelten für das umgepolte Item."
    difficulty: "*P*: Schwierigkeit, die Lage des Mittelwerts im Wertebereich des Items, von 0 bis 1."
    r_drop: "*r*(it): Trennschärfe, die Korrelation mit der Summe der übrigen Items der Skala."
    alpha_if_dropped: "α ohne Item: Cronbachs Alpha der Skala ohne dieses Item."
    bars: Korrelation jedes Items mit der Summe der übrigen Items seiner Skala. Die gestrichelte Linie markiert {limit:r}.
    weakest: Gezeigt sind die {shown} schwächsten von {count} Items.
    first_items: Gezeigt sind die ersten {shown} von {count} Items.
    first_scales: Gezeigt sind die ersten {shown} von {count} Skalen.
    correlations: Pearson-Korrelationen der Skalen, ohne Minderungskorrektur.
offer:
  heading: Vorgeschlagene {count:/Skala/Skalen}
  text: Die Ladungen legen {count:/den folgenden/die folgenden} Schlüssel nahe. <variable:Jeder|Jede|Jedes> <variable> mit einer Ladung von mindestens ±{salient:r} steht dort, wo <variable:er|sie|es> am höchsten lädt, sofern <variable:er|sie|es> nicht zwei ähnlich hohe Ladungen hat; ein Minus polt <variable:ihn|sie|es> um. In die Spezifikation eingefügt, {count:/liefert der/liefern die} Schlüssel eine Itemanalyse und Skalenwerte. {count:/Der Name sollte/Die Namen sollten} sagen, was ein hoher Wert bedeutet; meint ein Name das Gegenteil, sind die Vorzeichen zu tauschen.
  name: Skala {number}
naming:
  scales: Die {kept_count:/Benennung/Benennung der Komponenten} folgte den Skalen; maßgeblich war, wo die gepolten Items einer Skala im Mittel am höchsten luden.
  markers: "Zur Benennung der Komponenten dienten Marker mit ihrer jeweils höchsten Ladung: {markers:list}."
  marker: "{items:labels} für {name:label}"
  turned: "{kept_count:/Die Komponente wurde/Benannte Komponenten wurden} so ausgerichtet, dass ein hoher Wert eine hohe Ausprägung des benannten Merkmals bedeutet."
  direction: Ein hoher Wert auf {names:labels} bedeutet {names:/eine/jeweils eine} hohe Ausprägung des benannten Merkmals.
head:
  scale: Skala
  item: Item
caption:
  scales: Skalen und ihre Reliabilität
  scale_items: Itemkennwerte
  scale_correlations: Korrelationen zwischen den Skalen
  scale_scores: Skalenwerte
  item_correlations: Trennschärfen der Items
notice:
  range_guessed: Die umgepolten Items von {scales:labels} wurden im dort beobachteten Wertebereich gespiegelt, der von dem anderer Skalen abweicht. Reichen die möglichen Antworten weiter, gehört ihr Bereich unter dataset.valid.
  names_unmatched:
    scales: Die {names:/Skala/Skalen} {names:labels} {names:/findet/finden} unter den Komponenten keine Entsprechung, da die mittlere Ladung ihrer gepolten Items nirgends ±{least:r} erreicht.
    markers: Keine Komponente heißt {names:labels}, da {names:/der/die} Marker nirgends eine Ladung von ±{least:r} {names:/erreicht/erreichen}.
  names_contested:
    blend: "{component:label} passt zu {others:labels} etwa so gut wie zu {first:label} und erhält daher keinen dieser Namen. Ein hoher Wert bedeutet eine hohe Ausprägung von {first:label}."
    won: "{others:labels} {others:/passt/passen} am besten zu {component:label}, doch dort hat der Name {first:label} Vorrang."
  names_overruled: "{names:/Der Name/Die Namen} {names:labels} unter report.component_names {names:/wurde/wurden} nicht nach Position vergeben, da Skalen und Marker entscheiden."
  names_by_position: Die Namen unter report.component_names gelten nach Position und legen keine Richtung fest. Damit beides sicher stimmt, gehört stattdessen „{markers}“ unter components.markers, mit einem Minus vor <variable:jedem|jeder|jedem> <variable:dat>, <variable:dessen|deren|dessen> hohe Werte das Gegenteil des Namens bedeuten.
