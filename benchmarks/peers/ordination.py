"""What a user of scikit-bio would run: python ordination.py METHOD DATA.csv MAP.pdf

Its PERMANOVA takes one grouping at a time, so numeric terms are cut into thirds. It has no test of an RDA.
"""

import sys

import numpy as np
import pandas as pd
from matplotlib.figure import Figure
from skbio.diversity import beta_diversity
from skbio.stats.distance import permanova
from skbio.stats.ordination import pcoa, rda

method, data, picture = sys.argv[1:]
sites = pd.read_csv(data)
species = sites.filter(regex="^sp")
if method == "pcoa":
    distances = beta_diversity("braycurtis", species.to_numpy())
    fit = pcoa(distances)
    for groups in (
        sites["use"],
        *(pd.qcut(sites[name], 3, labels=False) for name in ("moisture", "nutrients")),
    ):
        print(permanova(distances, groups.to_list(), permutations=999))
else:
    terms = pd.get_dummies(sites[["moisture", "nutrients", "use"]], drop_first=True, dtype=float)
    fit = rda(np.sqrt(species.div(species.sum(axis=1), axis=0)), terms)
figure = Figure()
figure.subplots().scatter(*fit.samples.to_numpy()[:, :2].T)
figure.savefig(picture)
