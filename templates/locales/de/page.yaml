page:
  title: Hauptkomponentenanalyse
  contents: Inhalt
  table: Tabelle~{number}
  figure: Abbildung~{number}
  continued: (Fortsetzung)
  download: "{exhibit} als {format} herunterladen"
  date: "{day}. {month} {year}"
  months: Januar Februar März April Mai Juni Juli August September Oktober November Dezember
head:
  rows: <rows>
  variables: <variables>
  components: Komponenten
  variable: <variable>
  component: Komponente
  n: "*n*"
  p: "*p*"
  interval: 95-%-Intervall
  low: von
  high: bis
  variance_held: Erklärte Varianz
word:
  yes: ja
  no: nein
section:
  summary: Zusammenfassung
  data: Daten
  retention: Zahl der Komponenten
  components: Komponenten
  rotation: Rotation
  scales: Skalen
  comparison: Übereinstimmung der Struktur
  maps: Komponentenebenen
  clusters: Cluster
  fit: Modellgüte und Ausreißer
  fit_alone: Modellgüte
  regression: Regression
  reconstruction: Rekonstruktion
  methods: Methode
note:
  leading_in_plane: Gezeigt sind nur die {shown} der {count} <variables>, die in dieser Ebene am wichtigsten sind; die Ergebnistabellen enthalten alle.
  leading: Gezeigt sind nur die {shown} wichtigsten der {count} <variables>; die Ergebnistabellen enthalten alle.
  spaced: Gezeigt sind nur {shown} der {count} <variables>, gleichmäßig verteilt oder an den Extremen der Ladungen; die Ergebnistabellen enthalten alle.
  first_components: Gezeigt sind die ersten {shown} von {count} Komponenten.
  sample: Gezeigt ist eine Zufallsstichprobe von {shown} der {count} <rows>.
  salient: Beträge ab {salient:r} sind fett gesetzt.
  hidden: Beträge unter {limit:r} sind ausgeblendet.
  hidden_rescaled: Ladungen, deren Betrag auf der Korrelationsskala unter {limit:r} liegt, sind ausgeblendet.
  before_rounding: Maßgeblich ist der ungerundete Wert.
  salient_rescaled: Beträge ab {salient:r} auf der Korrelationsskala sind fett gesetzt.
caption:
  correlation_matrix: Korrelationen aller <variables>
  all_loadings: Ladungen aller <variables>
  scores: Komponentenwerte aller <rows>
axis:
  loading: Ladung
  rescaled_loading: Ladung auf der Korrelationsskala
  components: Zahl der Komponenten
