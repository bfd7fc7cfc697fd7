# What <row> and <variable> stand for, written as under report.nouns.
noun:
  row: die Zeile, die Zeilen
  observation: die Beobachtung, die Beobachtungen
  participant: die Person, die Personen
  site: der Standort, die Standorte
  sample: die Probe, die Proben
  spectrum: das Spektrum, die Spektren
  variable: die Variable, die Variablen, der Variablen
  item: das Item, die Items
  species: die Art, die Arten
  feature: das Merkmal, die Merkmale
  wavelength: die Wellenlänge, die Wellenlängen
  wavenumber: die Wellenzahl, die Wellenzahlen
  channel: der Kanal, die Kanäle
noun_in:
  row: in
  site: an
  sample: in
  spectrum: in
  other: bei
