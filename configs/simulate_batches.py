"""Simulates data/batches/: nine weeks of milk powder samples.

In the fifth, moisture reads too high. From the sixth, browning drifts upwards.
"""

from pathlib import Path

import numpy as np
import pandas as pd

FOLDER = Path(__file__).parent / "data" / "batches"
WEEKS, FAULTY_WEEK, SAMPLES = 9, 5, 100
FAULT = 0.7  # percentage points
DRIFT = 0.22  # a week

# Mean, standard deviation, decimals, and loadings on drying, heat load and particle size.
MEASURES = {
    "moisture": (3.2, 0.25, 2, (0.88, -0.15, 0)),
    "water_activity": (0.2, 0.02, 3, (0.85, 0, 0)),
    "glass_transition": (58, 3.5, 1, (-0.8, 0, 0)),
    "furosine": (140, 22, 0, (0, 0.85, 0)),
    "browning": (11, 1.1, 1, (0, 0.78, 0)),
    "native_whey": (4.2, 0.6, 2, (0, -0.75, 0)),
    "particle_size": (120, 14, 0, (0, 0, 0.85)),
    "bulk_density": (0.52, 0.03, 3, (0.15, 0, -0.75)),
    "fines": (14, 2.4, 1, (0, 0, -0.72)),
}


def week(number, rng):
    causes, columns = rng.standard_normal((SAMPLES, 3)), {}
    for name, (mean, sd, decimals, loadings) in MEASURES.items():
        own = np.sqrt(1 - np.dot(loadings, loadings)) * rng.standard_normal(SAMPLES)
        fault = FAULT if (name, number) == ("moisture", FAULTY_WEEK) else 0
        fault += DRIFT * max(number - FAULTY_WEEK, 0) * (name == "browning")
        columns[name] = (mean + sd * (causes @ loadings + own) + fault).round(decimals)
    columns["dispersibility"] = (88 + causes @ [-1.6, -0.8, 1.2] + rng.standard_normal(SAMPLES)).round(1)
    labels = pd.Index([f"W{number}-{sample:03}" for sample in range(1, SAMPLES + 1)], name="sample")
    return pd.DataFrame(columns, labels)


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    generator = np.random.default_rng(0)
    for count in range(1, WEEKS + 1):
        week(count, generator).to_csv(FOLDER / f"week_{count}.csv", float_format="%g")
