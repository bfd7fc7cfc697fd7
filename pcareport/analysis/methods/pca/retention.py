"""How many components are kept."""

from collections.abc import Callable, Iterator
from statistics import median_low

import numpy as np
import pandas as pd

from pcareport.analysis.examine.units import effect_on_correlations
from pcareport.analysis.methods.pca.parallel import CLOSE_CALL_QUANTILES, Noise, Statistic, spectrum
from pcareport.analysis.ordination import eigenvalue_table
from pcareport.analysis.prepare.standardized import Standardized
from pcareport.arrays import Vector
from pcareport.errors import refuse
from pcareport.results import Notice, Results
from pcareport.spec.analysis import CORRELATION_RULES, ComponentsSpec
from pcareport.stats import retention
from pcareport.stats.decomposition import Axes


def check_request(spec: ComponentsSpec, data: Standardized, axes: Axes, noun: str) -> None:
    """Refuses what the data cannot give, before any time is spent on it."""
    most = int(np.count_nonzero(spectrum(data, axes)))
    rows, variables = data.rows, len(data.used)
    if isinstance(spec.keep, int) and spec.keep > most:
        dependent = ", some of which depend on others," if most < min(rows - 1, variables) else ""
        raise refuse(
            f"{spec.keep} {noun}s are too many: {rows:,} rows of {variables:,} variables{dependent} "
            f"give at most {most}. Keep fewer.",
            key=("components", "keep"),
        )
    deciding = spec.rules if spec.keep == "majority" else spec.deciding_rules
    if deciding and all(_obstacle(rule, data) for rule in deciding):
        raise refuse(
            f"{' and '.join(deciding)} can only be used with z-scores and more rows than variables; "
            f"there are {rows:,} rows and {variables:,} variables. Choose another rule.",
            key=("components", "keep"),
        )


def _obstacle(rule: str, data: Standardized) -> str | None:
    if rule not in CORRELATION_RULES:
        return None
    if data.estimate.estimation.scale != "zscore":
        return "scale"
    return "rows" if data.rows <= len(data.used) else None


def retain(
    spec: ComponentsSpec, data: Standardized, axes: Axes, noise: Noise | None, statistic: Statistic
) -> tuple[int, Results]:
    eigenvalues, total = spectrum(data, axes), float(data.scatter.variances.sum())
    shares, mean = statistic.observed(data, axes), total / len(eigenvalues)
    rules: dict[str, Callable[[], int]] = {
        "parallel": lambda: noise.count(shares) if noise else 0,
        "kaiser": lambda: retention.above(eigenvalues, mean),
        "elbow": lambda: retention.elbow(eigenvalues),
        "variance": lambda: retention.variance_share(eigenvalues, total, spec.variance_share),
        "broken_stick": lambda: retention.broken_stick(eigenvalues, total),
        "map": lambda: retention.minimum_average_partial(
            data.scatter.covariances(), axes.vectors * np.sqrt(axes.values)
        ),
        "ekc": lambda: retention.empirical_kaiser(
            eigenvalues, data.effective_rows / effect_on_correlations(data)
        ),
    }
    obstacles = {rule: reason for rule in spec.rules_run if (reason := _obstacle(rule, data))}
    counts = {rule: rules[rule]() for rule in spec.rules_run if rule not in obstacles}
    kept = _decide(spec, counts)

    tables = {"eigenvalues": eigenvalue_table(eigenvalues, total, statistic.prefix)}
    if counts:
        tables["retention"] = pd.DataFrame({"components": counts})
    notices = [
        Notice("rule_not_applicable", {"reason": reason, "rule": rule}) for rule, reason in obstacles.items()
    ]
    results = Results(tables, values={"components": kept, "kaiser_threshold": mean})
    if noise and "parallel" in counts:
        results |= noise.results(statistic, total)
        notices += _close_call(spec, counts, noise, shares)
    if not kept:
        reason = "asked" if spec.keep == 0 else "parallel" if spec.keep == "parallel" else "rule"
        notices.append(Notice("no_structure", {"reason": reason}))
    return kept, results | Results(notices=tuple(notices))


def _decide(spec: ComponentsSpec, counts: dict[str, int]) -> int:
    if isinstance(spec.keep, int):
        return spec.keep
    deciding = [counts[rule] for rule in spec.deciding_rules if rule in counts]
    return max(deciding) if deciding else median_low(counts.values())


def _close_call(
    spec: ComponentsSpec, counts: dict[str, int], noise: Noise, shares: Vector
) -> Iterator[Notice]:
    fewest, most = (
        _decide(spec, counts | {"parallel": noise.count(shares, quantile)})
        for quantile in CLOSE_CALL_QUANTILES
    )
    if fewest != most:
        yield Notice("close_call", {"fewest": fewest, "most": most})
