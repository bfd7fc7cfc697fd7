# A calibration: predict the octane number from a spectrum. To try it on ten further samples, from the project's folder:
#
#   pcareport apply configs/reports/octane configs/data/gasoline_new.csv.gz -o predicted.csv
title: Octane numbers from near-infrared spectra
description: >-
  50 samples of gasoline, each measured at 401 wavelengths.
  Data: Kalivas (1997), Chemometrics and Intelligent Laboratory Systems, 37, 255–259.

dataset:
  path: data/gasoline.csv.gz
  kind: spectra
  id: sample

standardization: snv

# Cross-validation chooses the number of components, both for the PCA and for PLS.
components: cv

regression: {outcome: octane, pls: true}
