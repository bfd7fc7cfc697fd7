# Another ordination of the spiders: principal coordinates of their Bray–Curtis dissimilarities.
title: Hunting spiders by their dissimilarity
description: >-
  Catches of twelve species at 28 sites. Data: van der Aart and Smeenk-Enserink (1975),
  Netherlands Journal of Zoology, 25, 1–45.

dataset:
  path: data/spiders.csv
  kind: community
  id: Falle
  join: data/spider_habitat.csv
  variables: "Alopacce:Zoraspin"
  supplementary: [WaterCon, ReflLux]
  labels: {WaterCon: soil water, ReflLux: reflection}

method: pcoa

# The square root keeps the commonest species from deciding alone.
standardization: sqrt
