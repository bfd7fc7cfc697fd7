# A redundancy analysis: how much of the community the habitat explains, and which species follow which of its features.
title: How the habitat shapes a community of hunting spiders
description: >-
  Twelve species at 28 sites in a Dutch dune area. Data: van der Aart and Smeenk-Enserink (1975),
  Netherlands Journal of Zoology, 25, 1–45.

dataset:
  path: data/spiders.csv
  id: Falle
  kind: community
  join: data/spider_habitat.csv
  variables: "Alopacce:Zoraspin"
  labels:
    WaterCon: soil water
    BareSand: bare sand
    FallTwig: fallen leaves
    CoveMoss: moss cover
    CoveHerb: herb cover
    ReflLux: reflection

standardization: hellinger

# In scaling 2, the angles between arrows approximate correlations.
method: {name: rda, scaling: 2}

design:
  terms: [WaterCon, BareSand, FallTwig, CoveMoss, CoveHerb, ReflLux]
