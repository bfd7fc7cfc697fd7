"""Simulations for docs/validation.md: python -m benchmarks.prediction choice|replicates|visits [SETS]."""

import sys
from typing import Any

import numpy as np
import pandas as pd

import pcareport
from pcareport.analysis.regression.models import model_of_rows, nested_test
from pcareport.stats.units import Units

_QUICK = {"bootstrap": 0, "standardization": "center"}
_NEW_UNITS = 300


def drawn(
    rng: np.random.Generator, units: int, size: int, variables: int, signal: float, within: float = 0
) -> pd.DataFrame:
    """Three strong directions and noise. `within` is the share of all variance that lies within units."""

    def columns(count: int) -> np.ndarray:
        shared = rng.normal(size=(units, count)).repeat(size, axis=0)
        return np.asarray((1 - within) ** 0.5 * shared + within**0.5 * rng.normal(size=shared.shape))

    common = columns(3)
    frame = pd.DataFrame(common[:, np.arange(variables) % 3] + columns(variables)).add_prefix("x")
    y, age = signal * common[:, 0] + columns(1)[:, 0], columns(1)[:, 0]
    return frame.assign(y=y, age=age, unit=np.arange(units).repeat(size))


def _run(frame: pd.DataFrame, keep: int | str, regression: dict[str, Any], unit: str) -> pcareport.Run:
    spec = {"dataset": {"variables": "x*", "unit": unit}, "components": {"keep": keep, "rules": "kaiser"}}
    return pcareport.run(_QUICK | spec | {"regression": {"outcome": "y", **regression}}, frame)


def choice(rng: np.random.Generator, signal: float) -> dict[str, float]:
    """Mean squared errors: the lowest on the curve, the reported one, and that in new rows."""
    run = _run(drawn(rng, 30, 1, 60, signal), "cv", {"pls": True, "folds": 5}, "none")
    new, found = run.prediction_error(drawn(rng, _NEW_UNITS, 1, 60, signal)), {}
    for model, column in (("components", "cv_rmse"), ("pls", "pls_cv_rmse")):
        found[f"{model} lowest"] = run.tables["regression_curve"][column].min() ** 2
        found[f"{model} reported"] = run.tables["regression_comparison"]["cv_rmse"][model] ** 2
        found[f"{model} new"] = new["rmsep"][model] ** 2
    return found | {"verdict": run.values["regression_verdict"] != "neither"}


def replicates(rng: np.random.Generator, unit: str) -> dict[str, float]:
    """What a whole run claims of an unrelated outcome, and what its intervals cover."""
    run = _run(drawn(rng, 20, 3, 6, 0, 0.02), 3, {"covariates": "age", "folds": 5}, unit)
    return {
        "model": run.tables["regression_comparison"]["p"]["components"] < 0.05,
        "term": run.tables["regression_components"]["p"]["PC1"] < 0.05,
        "r2_change": run.values["r2_change_p"] < 0.05,
        "verdict": run.values["regression_verdict"] != "neither",
        "coverage": run.prediction_error(drawn(rng, _NEW_UNITS, 1, 6, 0))["coverage"]["components"],
    }


def visits(rng: np.random.Generator, count: int, size: int, is_logistic: bool) -> dict[str, float]:
    """The tests alone, of three predictors and a covariate, where half of the variance lies within units."""
    frame = drawn(rng, count, size, 3, 0, 0.5).to_numpy()
    terms, y, units = frame[:, [0, 1, 2, 4]], frame[:, 3], Units.of(frame[:, 5])
    y, weights = 1.0 * (y > 0) if is_logistic else y, np.ones(len(y))
    whole, alone = (model_of_rows(own, y, weights, is_logistic, units) for own in (terms, terms[:, 3:]))
    assert whole
    assert alone
    return {
        "model": whole.statistics["p"] < 0.05,
        "term": whole.coefficients(list("abcd"))["p"]["a"] < 0.05,
        "r2_change": nested_test(whole, alone)["nested_p"] < 0.05,
    }


SCENARIOS: dict[str, dict[str, tuple[Any, ...]]] = {
    "choice": {"noise": (choice, 0), "signal": (choice, 1)},
    "replicates": {"unit ignored": (replicates, "none"), "with the unit": (replicates, "unit")},
    "visits": {
        "12 x 8": (visits, 12, 8, False),
        "60 x 4": (visits, 60, 4, False),
        "60 x 4, two values": (visits, 60, 4, True),
    },
}

if __name__ == "__main__":
    for name, (simulate, *settings) in SCENARIOS[sys.argv[1]].items():
        seeds = range(int(sys.argv[2]) if sys.argv[2:] else 200)
        table = pd.DataFrame(
            [simulate(np.random.default_rng(seed), *settings) for seed in seeds], dtype=float
        )
        print(name, table.agg(["mean", "sem"]).round(3).to_string(), sep="\n", flush=True)
