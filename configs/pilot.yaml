# Six overlapping predictors and one outcome: do two components predict as well as all six?
# The rows are simulated; data/README.md says how.
title: Pilot study with six predictors
description: >-
  The 36 rows are simulated. Their covariances equal those of a teaching data set
  from pandaR, Goethe University Frankfurt.

dataset:
  path: data/pilot.csv
  id: participant
  variables: "x1:x6"

components:
  keep: parallel
  # Against the mean, two components are kept. At the default 0.95 quantile it is one, and a close call.
  parallel: {threshold: mean}

rotation:
  method: varimax
  match_r: true  # stop where R stops, to get the digits of psych::principal

regression: y

report: {detail: full}
