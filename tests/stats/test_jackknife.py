"""The joint test keeps its level where few units decide. analysis/test_calibration.py has R's errors."""

import numpy as np

from pcareport.stats.jackknife import Jackknife
from pcareport.stats.units import Units


def share_significant(slope, data_sets):
    """Of four predictors in 20 samples, each measured three times."""
    rng, units, found = np.random.default_rng(0), Units(np.arange(20).repeat(3)), []
    for _ in range(data_sets):
        design = 0.98**0.5 * rng.normal(size=(20, 5)).repeat(3, axis=0) + 0.02**0.5 * rng.normal(size=(60, 5))
        y, design[:, 0] = design[:, 0] + slope * design[:, 1], 1
        coefficients = np.linalg.lstsq(design, y)[0]
        test = Jackknife.of(design, y - design @ coefficients, units).test(coefficients, np.eye(5, 1))
        found.append(test.get("p", 1) < 0.05)
    return np.mean(found)


def test_replicates_keep_the_level_and_show_a_real_effect():
    assert share_significant(0, 500) <= 0.05
    assert share_significant(2, 100) >= 0.85
