index:
  trends: Verlauf
  charted: Die letzten {count} Läufe mit den aktuellen Einstellungen, von {first} bis {last}. Ein großer offener Punkt ist ein Lauf mit Alarm.
  runs: Alle Läufe, der neueste zuerst
  run: Lauf
  batch: Charge
  series: Serie
  alerts: Alarme
  files: Dateien
  measure:
    rows: Beobachtungen
    components: Komponenten
    variance_held: Erklärte Varianz
    gradient_length: Gradientenlänge (SD)
    stress: Stress
    map_agreement: Übereinstimmung mit dem Referenzlauf
    congruence: Kleinste Kongruenz
    shift: Größte Verschiebung (SD)
  alert:
    structure: Struktur
    shift: Verschiebung
    outliers: Ausreißer
    component_count: Komponentenzahl
    history_changed: geänderte Altdaten
    bad_batch: fehlerhafte Charge
    regression: Regression
