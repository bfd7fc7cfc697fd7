# Artenzahlen: Die Hellinger-Transformation verhindert, dass gemeinsame Nullen und häufige Arten alles bestimmen.
title: Jagdspinnen in einem niederländischen Dünengebiet
description: >-
  Fänge von zwölf Arten an 28 Standorten. Daten: van der Aart und Smeenk-Enserink (1975),
  Netherlands Journal of Zoology, 25, 1–45.
language: de

dataset:
  path: data/spiders.csv
  kind: community
  id: Falle

standardization: hellinger

components: 3

report:
  detail: full
  axes: [[1, 2], [1, 3]]
