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
  rows: Zeilen
  variables: Variablen
  components: Komponenten
  variable: Variable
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
  fit: Anpassung und Ausreißer
  fit_alone: Anpassung
  regression: Regression
  reconstruction: Rekonstruktion
  methods: Methode
note:
  leading: Gezeigt sind nur die {shown} wichtigsten der {count} Variablen; die Ergebnistabellen enthalten alle.
  spaced: Gezeigt sind nur {shown} der {count} Variablen, gleichmäßig verteilt oder an den Extremen der Ladungen; die Ergebnistabellen enthalten alle.
  first_components: Gezeigt sind die ersten {shown} von {count} Komponenten.
  sample: Gezeigt ist eine Zufallsstichprobe von {shown} der {count} Zeilen.
  salient: Beträge ab {salient:r} sind fett gesetzt.
  hidden: Beträge unter {limit:r} sind ausgeblendet.
  hidden_rescaled: Ladungen, deren Betrag auf der Korrelationsskala unter {limit:r} liegt, sind ausgeblendet.
  salient_rescaled: Beträge ab {salient:r} auf der Korrelationsskala sind fett gesetzt.
caption:
  correlation_matrix: Korrelationen aller Variablen
  all_loadings: Ladungen aller Variablen
  scores: Komponentenwerte aller Zeilen
axis:
  loading: Ladung
  rescaled_loading: Ladung auf der Korrelationsskala
  components: Zahl der Komponenten
