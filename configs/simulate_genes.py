"""Simulates data/gene_counts.tsv and data/gene_samples.csv: RNA-seq counts of treated and control cultures.

The treatment changes 120 of the genes, and the sequencing batch changes 200 of them by less.
"""

from pathlib import Path

import numpy as np
import pandas as pd

FOLDER = Path(__file__).parent / "data"
GENES, SAMPLES = 1200, 24
DISPERSION = 0.04
UNEVENNESS = 0.2  # how much cultures differ in an effect, as a share of it

# How many genes respond, and the standard deviation of their changes on the log2 scale.
TREATMENT, BATCH = (120, 1.6), (200, 0.8)


def changes(responding, spread, rng):
    return rng.normal(0, spread, GENES) * (rng.permutation(GENES) < responding)


def simulate(rng):
    labels = pd.Index([f"S{number:02}" for number in range(1, SAMPLES + 1)], name="sample")
    treated, later = np.arange(SAMPLES) % 2, np.arange(SAMPLES) // (SAMPLES // 2)
    levels = rng.normal(7, 2, (GENES, 1)) + rng.normal(0, 0.4, SAMPLES)
    for effect, is_affected in ((TREATMENT, treated), (BATCH, later)):
        levels += np.outer(changes(*effect, rng), is_affected + rng.normal(0, UNEVENNESS, SAMPLES))
    counts = rng.poisson(2**levels * rng.gamma(1 / DISPERSION, DISPERSION, levels.shape))
    genes = pd.Index([f"Gene{number:04}" for number in range(1, GENES + 1)], name="gene")
    sheet = {"state": np.take(["control", "treated"], treated), "batch": np.take(["May", "June"], later)}
    return pd.DataFrame(counts, genes, labels), pd.DataFrame(sheet, labels)


if __name__ == "__main__":
    table, samples = simulate(np.random.default_rng(0))
    table.to_csv(FOLDER / "gene_counts.tsv", sep="\t")
    samples.to_csv(FOLDER / "gene_samples.csv")
