# A rerun on a growing folder. To play the nine weeks in turn, from the project's folder:
#
#   python configs/play_weeks.py weeks
#
# Then open weeks/reports/index.html. The first week becomes the baseline. The fifth has a step in moisture,
# browning drifts from the sixth on, and in the ninth an old row has been edited.
title: Weekly batches of milk powder
description: >-
  Simulated quality control, with 100 samples a week. In the fifth week the moisture analyser reads too high,
  and from the sixth the browning drifts.

dataset:
  path: data/batches/week_*.csv
  id: sample

components: 3

rotation: varimax

regression: dispersibility

monitor:
  baseline: first
  fail_on: [structure, shift, outliers, history_changed]

report:
  component_names: [Dampness, Heat load, Fineness]
