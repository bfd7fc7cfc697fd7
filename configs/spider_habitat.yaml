# Species counts with habitat variables from a second file, four clusters, and a regression.
title: Hunting spiders and their habitat
description: >-
  Twelve species at 28 sites in a Dutch dune area. Data: van der Aart and Smeenk-Enserink (1975),
  Netherlands Journal of Zoology, 25, 1–45.

dataset:
  path: data/spiders.csv
  kind: community
  id: Falle
  join: data/spider_habitat.csv
  variables: "Alopacce:Zoraspin"
  # Related to the components, without shaping them.
  supplementary: "BareSand:ReflLux"
  labels:
    WaterCon: soil water
    BareSand: bare sand
    FallTwig: fallen leaves
    CoveMoss: moss cover
    CoveHerb: herb cover
    ReflLux: reflection

standardization: hellinger

clusters: 4

# With 28 rows, leave out one at a time.
regression: {outcome: WaterCon, folds: loo}
