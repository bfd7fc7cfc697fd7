page:
  all_runs: Alle Läufe
  baseline: Referenzlauf
  column_name: Name in den Daten
  excerpt: CSV (Auszug)
  sort:
    descending: Absteigend sortieren
    ascending: Aufsteigend sortieren
    other: Nach dem Betrag sortieren
    none: Reihenfolge wiederherstellen
caption:
  explorer: Die Karte erkunden
explorer:
  across: Waagerecht
  up: Senkrecht
  colour: Farbe nach
  no_colour: Ohne
  search: Nach Namen suchen
  show_variables: <variables> zeigen
  missing: fehlend
  not_found: Kein Name enthält diesen Text.
  found: "Treffer:"
  keys: Der Punkt, der dem Zeiger am nächsten liegt, nennt seinen Namen; die Pfeiltasten führen von Punkt zu Punkt.
  arrows: Pfeile zeigen dorthin, wo <variable:ein|eine|ein> <variable> hohe Werte hat. Ihre Länge ist der Karte angepasst, die zu ihnen genannten Zahlen sind es nicht.
  points: <variable:Ein|Eine|Ein> <variable> liegt nahe den <rows:dat>, <row:in> denen <variable:er|sie|es> häufig ist.
  alone: Die Pfeile zeigen, wie die <variables> mit den beiden Achsen zusammenhängen.
  outermost: Gezeichnet sind die {count} äußersten <variables> einer Ebene und alle, die die Suche findet.
  searched: Die Suche umfasst die {shown} wichtigsten von {count} <variables:dat>.
  not_kept: "{axes:list} {axes:/wurde/wurden} nicht beibehalten."
  unrotated: "{axes:list} {axes:/wurde/wurden} weder beibehalten noch rotiert."
