# More variables than rows, and known groups.
title: Near-infrared spectra of mayonnaise
description: >-
  54 samples made from six kinds of oil, each measured three times at 351 wavelengths.
  Data: Indahl, Sahni, Kirkhus and Næs (1999), Chemometrics and Intelligent Laboratory Systems, 49, 19–31.

dataset:
  path: data/mayonnaise.csv.gz
  id: spectrum
  groups: oil
  # The three spectra of a sample are not independent.
  unit: sample

# All wavelengths share one unit, so they are not scaled.
standardization: center

components: 99.9%

reconstruction: [1, 2, 4, 8]

report:
  # The kinds of oil differ most on the small components.
  axes: [[1, 2], [4, 5]]
