# What <row> and <variable> stand for, written as under report.nouns.
noun:
  row: row, rows
  observation: observation, observations
  participant: participant, participants
  site: site, sites
  sample: sample, samples
  spectrum: spectrum, spectra
  variable: variable, variables
  item: item, items
  species: species, species
  feature: feature, features
  wavelength: wavelength, wavelengths
  wavenumber: wavenumber, wavenumbers
  channel: channel, channels
noun_in:
  row: in
  site: at
  sample: in
  spectrum: in
  other: in
