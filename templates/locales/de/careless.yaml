careless:
  title: Nachlässiges Antworten
  rule: Wer die Items nicht liest, wiederholt oft eine Antwort. Gesucht wurde nach derselben Antwort auf mindestens 90~% der Items oder auf mindestens {run} Items in Folge.
  none: <row:Kein|Keine|Kein> <row> zeigt ein solches Muster in einer Form, die auf Nachlässigkeit hindeutet.
  some: "{count:words.<row:ein|eine|ein>} {count:/<row> zeigt/<rows> zeigen} ein solches Muster in einer Form, die auf Nachlässigkeit hindeutet. {count:/<row:Er|Sie|Es> blieb/Sie blieben} in der Analyse; dort erhöhen solche <rows> meist die Korrelationen gleich gepolter Items."
  listed: "[@careless_rows] führt {count:/<row:ihn|sie|es>/sie} auf."
  honest: "{count:words.<row:ein|eine|ein>} {count:/<row>/<rows>} mit derselben Antwort auf alle oder fast alle Items {count:/gilt/gelten} nicht als nachlässig, weil auch ehrliche Antworten auf diese Items so aussehen können."
  none_flagged: <row:Kein|Keine|Kein> <row> ist wegen <row:seines|ihres|seines> Abstands markiert; das weiter unten beschriebene nachlässige Antworten kann Abstandsmaßen jedoch entgehen.
  paste: "Um {count:/<row:den|die|das> <row:acc>/die <rows>} mit solchen Antworten auszuschließen, ergänzen Sie in der Spezifikation unter *dataset* Folgendes und starten Sie die Analyse erneut:"
  replace: "Um auch {count:/<row:den|die|das> <row:acc>/die <rows>} mit solchen Antworten auszuschließen, ersetzen Sie *exclude_rows* in der Spezifikation durch Folgendes und starten Sie die Analyse erneut:"
  too_many: Die Ergebnistabelle *careless_rows* enthält die Namen aller <rows> mit solchen Antworten, für *exclude_rows* in der Spezifikation.
  first: Gezeigt sind die ersten {shown} von {count}.
  method: Als nachlässiges Antworten galt dieselbe Antwort auf mindestens 90~% der Items oder auf {run} Items in Folge (vgl. Curran, 2016), sofern ehrliche Antworten dieses Muster nicht plausibel erklärten.
  method_none: <row:Keiner|Keine|Keines> der analysierten <rows> erfüllte dieses Kriterium.
  method_some: "{count:words.<row:ein|eine|ein>} {count:/<row> erfüllte/<rows> erfüllten} dieses Kriterium und {count:/blieb/blieben} in der Analyse."
  head:
    pattern: Dieselbe Antwort auf
    answer: Antwort
    items: Items
  pattern:
    all: alle beantworteten Items
    nearly_all: fast alle Items
    run: Items in Folge
caption:
  careless_rows: <rows> mit nachlässigen Antworten
notice:
  careless_rows:
    all: "{rows:words.<row:ein|eine|ein>} {rows:/<row> zeigt/<rows> zeigen} bei jedem Item dieselbe Antwort, was auf nachlässiges Antworten hindeutet. {rows:/<row:Er|Sie|Es> blieb/Sie blieben} in der Analyse."
    nearly_all: "{rows:words.<row:ein|eine|ein>} {rows:/<row> zeigt/<rows> zeigen} bei allen oder fast allen Items dieselbe Antwort, was auf nachlässiges Antworten hindeutet. {rows:/<row:Er|Sie|Es> blieb/Sie blieben} in der Analyse."
    run: "{rows:words.<row:ein|eine|ein>} {rows:/<row> wiederholt/<rows> wiederholen} eine Antwort über unplausibel viele Items, was auf nachlässiges Antworten hindeutet. {rows:/<row:Er|Sie|Es> blieb/Sie blieben} in der Analyse."
