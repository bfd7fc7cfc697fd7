# A rerun on a growing folder. To play the six weeks in turn, from the project's folder:
#
#   for week in 1 2 3 4 5 6; do
#     pcareport run configs/weekly_batches.yaml --data "configs/data/batches/week_[1-$week].csv"
#   done
#
# The first week becomes the baseline. The fifth raises alerts, names moisture and exits with code 3.
title: Weekly batches of milk powder
description: >-
  Simulated quality control, with 100 samples a week. In the fifth week the moisture analyser reads too high.

dataset:
  path: data/batches/week_*.csv
  id: sample

components: 3

rotation: varimax

regression: dispersibility

monitor:
  baseline: first
  fail_on: [structure, shift, outliers]

report:
  component_names: [Dampness, Heat load, Fineness]
