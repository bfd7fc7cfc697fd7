summary:
  held: "{count:words} {count:/Hauptkomponente erklärt/Hauptkomponenten erklären} {share:percent1} der Varianz der {variables:words} <variables>."
  none: Für die {variables:words} <variables> wird keine Hauptkomponente beibehalten und daher auch keine interpretiert.
  some_of: "{used} von {read}"
  others: "{count:words} weitere {count:/Komponente erklärt/Komponenten erklären zusammen} {share:percent1}."
  notices: Hinweise
head:
  rows_used: Analysierte <rows>
  sample_size: Stichprobenumfang
caption:
  makeup: Woraus die {kept_count:/Komponente besteht/Komponenten bestehen}
note:
  makeup: Jeder Punkt ist die Ladung <variable:eines|einer|eines> <variable:gen>. Die Punkte außerhalb des grauen Bandes (±{salient:r}) kennzeichnen die Komponente; die stärksten sind beschriftet.
meaning:
  contrast: Auf {component} stehen sich einerseits {positive}, andererseits {negative} gegenüber.
  together: "{component} fasst {positive} zusammen."
  reversed: Auf {component} laden {negative}, und zwar alle negativ.
  single: "{component} beruht allein auf {positive}."
  single_reversed: "{component} beruht allein auf {negative}, und zwar mit negativem Vorzeichen."
  diffuse: "{component} lässt sich nicht klar deuten, da keine Ladung ±{salient:r} erreicht; am stärksten lädt {largest}."
  peak: Die Ladungen von {component} weisen im Wesentlichen in eine Richtung und sind bei {peak:name} am stärksten.
  peak_and_trough: Die Ladungen von {component} haben ihr Maximum bei {peak:name} und ihr Minimum bei {trough:name}.
  more: "{count} weitere"
  direction: Wo sich <variables> gegenüberstehen, bedeutet ein hoher Komponentenwert hohe Werte auf der zuerst genannten Seite und niedrige auf der anderen.
  extremes: Den höchsten Wert hat {highest:row}, den niedrigsten {lowest:row}.
  sources: Die Varianz geht zu {share:percent} auf {names:names} zurück.
  shared: <variable:Der|Die|Das> <variable> {name:name} lädt sowohl auf {one:label} ({first:r}) als auch auf {other:label} ({second:r}) und lässt sich daher nicht eindeutig zuordnen.
  more_shared: Solche Doppelladungen {names:/hat/haben} auch {names:names}.
  poorly_held: Über {names:names} sagt die Lösung wenig aus, denn sie erklärt weniger als {limit:percent} {names:/<variable:seiner|ihrer|seiner>/ihrer} Varianz.
  many_poorly_held: Über {count:words} <variables> sagt die Lösung wenig aus, denn sie erklärt weniger als {limit:percent} ihrer Varianz.
  one_variance: "{component} ist kaum mehr als die Varianz von {name:name}, die {share:percent} der Komponente ausmacht."
  missing: Allerdings {names:/fehlt/fehlen} {names:names} <row:in> {names://bis zu }{share:percent} der <rows>, was die Deutung unsicherer macht.
  unclear: "{component} lässt sich nicht klar deuten."
  with_more: "{count} weiteren"
  one_with_more: <variable:einem|einer|einem> weiteren
portrait:
  values:
    both: "{component} ist hoch bei <rows:dat> mit hohen Werten in {high} sowie niedrigen in {low}."
    high: "{component} ist hoch bei <rows:dat> mit hohen Werten in {high}."
    low: "{component} ist hoch bei <rows:dat> mit niedrigen Werten in {low}."
  amounts:
    both: "{component} reicht von <rows:dat>, die reich an {low} sind (niedrige Werte), bis zu solchen, die reich an {high} sind (hohe Werte)."
    high: "{component} ist hoch <row:in> <rows:dat>, die reich an {high} sind."
    low: "{component} ist hoch <row:in> <rows:dat>, die arm an {low} sind."
  bands:
    both: "{component} ist hoch bei <rows:dat> mit hohen Werten um {high:name} und niedrigen um {low:name}."
    high: "{component} ist hoch bei <rows:dat> mit hohen Werten, vor allem um {high:name}."
    low: "{component} ist hoch bei <rows:dat> mit niedrigen Werten, vor allem um {low:name}."
  alone: "{component} gibt fast nur die große Varianz von {name:name} wieder."
