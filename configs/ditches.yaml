# Repeated measurements: each ditch got one dose and was sampled eleven times, so the ditch is the unit.
title: An insecticide in experimental ditches
description: >-
  Invertebrates in twelve ditches, from four weeks before a single dose of chlorpyrifos (in µg/L) to 24 weeks after it.
  The abundances are given as log(10x + 1). Data: van den Brink and ter Braak (1999), Environmental Toxicology and
  Chemistry, 18, 138–148.

dataset:
  path: data/ditches.csv
  kind: community
  id: sample
  unit: ditch
  groups: dose
  time: week

# The abundances are logarithms already.
standardization: center

method: rda

design:
  terms: ["dose*week"]
  categorical: [week]
