"""What a principal component analysis asks of the spec."""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Any

from pcareport.errors import Key, Problem
from pcareport.spec.analysis import CORRELATION_RULES, FEWEST_FOLDS_TO_CHOOSE, UNSCALED_RULES
from pcareport.spec.methods.rules import MethodRules

if TYPE_CHECKING:
    from pcareport.spec.root import Spec


def defaults(given: Mapping[str, Any]) -> Mapping[str, Any]:
    keeps_sizes = "standardization" in given and given["standardization"].keeps_sizes
    return {"components.keep": UNSCALED_RULES} if keeps_sizes else {}


def _conflicts(spec: "Spec") -> Iterator[Problem]:
    yield from _matrix_conflicts(spec) if spec.dataset.is_matrix else _row_conflicts(spec)
    if spec.components.keep == "cv" and not (spec.regression and spec.regression.can_choose):
        message = f"cv needs an outcome under 'regression', with {FEWEST_FOLDS_TO_CHOOSE} folds or more."
        yield Problem(f"{message} Add that, or choose another rule.", ("components", "keep"))
    for rule in spec.components.deciding_rules:
        if rule in CORRELATION_RULES and spec.standardization.scale != "zscore":
            message = f"{rule} needs z-scores. Choose another rule, or scale: zscore."
            yield Problem(message, ("components", "keep"))


def _matrix_conflicts(spec: "Spec") -> Iterator[Problem]:
    asked: dict[Key, bool] = {
        ("standardization", "transform"): spec.standardization.transform != "none",
        ("standardization", "correlation"): spec.standardization.correlation != "pearson",
        ("components", "parallel", "permute"): spec.components.parallel.permute is True,
        ("bootstrap", "samples"): spec.bootstrap.samples not in ("auto", 0),
        ("compare",): spec.compare is not None and spec.compare.groups is not None,
        ("clusters",): spec.clusters is not None,
        ("regression",): spec.regression is not None,
        ("reconstruction",): spec.reconstruction is not None,
    }
    needs_rows = "needs rows of observations, but the data is a matrix. Remove it, or give the raw data."
    yield from (Problem(needs_rows, key) for key, is_set in asked.items() if is_set)
    if spec.dataset.layout == "correlation" and spec.standardization.scale != "zscore":
        yield Problem(
            "a correlation matrix has lost the variances. Use zscore, or give the covariance matrix.",
            ("standardization", "scale"),
        )


def _row_conflicts(spec: "Spec") -> Iterator[Problem]:
    missing, standardization = spec.dataset.missing, spec.standardization
    if standardization.correlation == "polychoric" and missing in ("mean", "iterative"):
        yield Problem(
            "imputed values are no categories, which polychoric correlations need. Use pairwise.",
            ("dataset", "missing"),
        )
    steps = standardization.steps
    if steps.smoothing and missing not in (None, "listwise"):
        message = f"{steps.smoothing} would spread each gap over its whole window."
        remedy = "Use listwise, and list columns with many gaps at either end under dataset.exclude."
        yield Problem(f"{message} {remedy}", ("dataset", "missing"))
    causes = {
        steps.needing_permutation: True,
        "polychoric": standardization.correlation == "polychoric",
        "weights": spec.dataset.weights is not None,
        f"missing: {missing}": missing not in (None, "listwise"),
    }
    cause = next((name for name, applies in causes.items() if name and applies), None)
    if cause and spec.components.parallel.permute is False:
        yield Problem(
            f"with {cause}, only permuted data shows what noise looks like. Remove it, or leave "
            "parallel out of keep and rules.",
            ("components", "parallel", "permute"),
        )


RULES = MethodRules(defaults=defaults, conflicts=_conflicts)
