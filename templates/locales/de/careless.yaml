careless:
  title: Nachlässiges Antworten
  rule: Wer die Items nicht liest, wiederholt oft eine Antwort. Gesucht wurde nach Zeilen mit derselben Antwort auf mindestens 90~% der Items oder auf mindestens {run} Items in Folge.
  none: Keine Zeile zeigt ein solches Muster in einer Form, die auf Nachlässigkeit hindeutet.
  some: "{count:words} {count:/Zeile zeigt/Zeilen zeigen} ein solches Muster in einer Form, die auf Nachlässigkeit hindeutet. Sie {count:/blieb/blieben} in der Analyse; dort erhöhen solche Zeilen meist die Korrelationen gleich gepolter Items."
  listed: "[@careless_rows] führt sie auf."
  honest: "{count:words} {count:/Zeile/Zeilen} mit derselben Antwort auf alle oder fast alle Items {count:/gilt/gelten} nicht als nachlässig, weil auch ehrliche Antworten auf diese Items so aussehen können."
  none_flagged: Keine Zeile ist wegen ihres Abstands markiert; das weiter unten beschriebene nachlässige Antworten kann Abstandsmaßen jedoch entgehen.
  paste: "Um die {count:/Zeile/Zeilen} mit solchen Antworten auszuschließen, ergänzen Sie in der Spezifikation unter *dataset* Folgendes und starten Sie die Analyse erneut:"
  replace: "Um auch die {count:/Zeile/Zeilen} mit solchen Antworten auszuschließen, ersetzen Sie *exclude_rows* in der Spezifikation durch Folgendes und starten Sie die Analyse erneut:"
  too_many: Die Ergebnistabelle *careless_rows* enthält die Namen aller Zeilen mit solchen Antworten, für *exclude_rows* in der Spezifikation.
  first: Gezeigt sind die ersten {shown} von {count}.
  method: Als nachlässiges Antworten galt dieselbe Antwort auf mindestens 90~% der Items oder auf {run} Items in Folge (vgl. Curran, 2016), sofern ehrliche Antworten dieses Muster nicht plausibel erklärten.
  method_none: Keine der analysierten Zeilen erfüllte dieses Kriterium.
  method_some: "{count:words} {count:/Zeile erfüllte/Zeilen erfüllten} dieses Kriterium und {count:/blieb/blieben} in der Analyse."
  head:
    pattern: Dieselbe Antwort auf
    answer: Antwort
    items: Items
  pattern:
    all: alle beantworteten Items
    nearly_all: fast alle Items
    run: Items in Folge
caption:
  careless_rows: Zeilen mit nachlässigen Antworten
notice:
  careless_rows:
    all: "{rows:words} {rows:/Zeile enthält/Zeilen enthalten} bei jedem Item dieselbe Antwort, was auf nachlässiges Antworten hindeutet. Sie {rows:/blieb/blieben} in der Analyse."
    nearly_all: "{rows:words} {rows:/Zeile enthält/Zeilen enthalten} bei allen oder fast allen Items dieselbe Antwort, was auf nachlässiges Antworten hindeutet. Sie {rows:/blieb/blieben} in der Analyse."
    run: "{rows:words} {rows:/Zeile wiederholt/Zeilen wiederholen} eine Antwort über unplausibel viele Items, was auf nachlässiges Antworten hindeutet. Sie {rows:/blieb/blieben} in der Analyse."
