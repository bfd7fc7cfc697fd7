"""Processor seconds for each rotation and for its 500 bootstrap resamples.

OPENBLAS_NUM_THREADS=1 python -m benchmarks.rotations
"""

import time
from typing import get_args

import numpy as np

from benchmarks.diagnostics import normal, z_scores
from pcareport.analysis.methods.pca.rotation import rotate
from pcareport.spec.rotation import Method, RotationSpec

SIZES = [(2800, 25, 5, 500), (2800, 25, 15, 100), (64, 6830, 8, 25)]
"""Rows, variables, components, and the resamples that are timed and scaled to 500."""
FACTORS = 5


def loadings(values, components):
    z = z_scores(values) / np.sqrt(len(values) - 1)
    _, lengths, axes = np.linalg.svd(z, full_matrices=False)
    return axes[:components].T * lengths[:components]


def main():
    rng = np.random.default_rng(0)
    cells = {method: [] for method in get_args(Method)[1:]}
    for rows, variables, components, samples in SIZES:
        values = normal(rng, rows, variables, FACTORS)
        whole = loadings(values, components)
        resampled = np.stack([loadings(rng.choice(values, rows), components) for _ in range(samples)])
        for method, row in cells.items():
            spec, start = RotationSpec(method=method), time.process_time()
            pattern = rotate(whole, spec, rng).pattern
            middle = time.process_time()
            rotate(resampled, spec, rng, near=pattern)
            row.append(f"{middle - start:.2f} + {(time.process_time() - middle) * 500 / samples:.1f}")
    print("| Method |", *(f"{rows:,} × {variables:,}, `k` = {k} |" for rows, variables, k, _ in SIZES))
    print("|---|" + "--:|" * len(SIZES))
    for method, row in cells.items():
        print(f"| `{method}` |", *(f"{cell} |" for cell in row))


if __name__ == "__main__":
    main()
