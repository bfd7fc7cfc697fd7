"""The sections that say how the components are found and what is done with them."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Literal

from pydantic import Field, StringConstraints, field_validator

from pcareport.errors import Problem
from pcareport.spec.fields import Expect, Many, Share, SpecSection, Text, invalid, keywords, unexpected
from pcareport.spec.scales import KeyedItems
from pcareport.spec.transform import Steps, Transform
from pcareport.text import fold

Scale = Literal["zscore", "center", "pareto"]
Correlation = Literal["pearson", "spearman", "polychoric"]
Rule = Literal["parallel", "kaiser", "elbow", "variance", "broken_stick", "map", "ekc"]
SeveralRules = Annotated[tuple[Annotated[Rule, Expect("a rule")], ...], Field(min_length=1)]
Percentage = Annotated[str, StringConstraints(pattern=r"^(100|[1-9]\d?([.,]\d+)?)\s*%$")]

DEFAULT_VARIANCE_SHARE = 0.8
FEWEST_DRAWS = 20
MOST_DRAWS = 100_000
MOST_RESAMPLES = 20_000
MOST_FOLDS = 5_000
FEWEST_FOLDS_TO_CHOOSE = 3
UNSCALED_RULES = ("parallel", "broken_stick")
"""Noise with the variables' own variances has large first eigenvalues too, so parallel analysis alone keeps
too few components where a few variables vary most."""
CORRELATION_RULES = ("map", "ekc")
"""Those that are defined for a correlation matrix of more rows than variables."""


def _default_scale(given: Mapping[str, Any]) -> Scale:
    are_of_one_kind = Steps.of(given.get("transform", "none")).ties is not None
    return "center" if are_of_one_kind and given.get("correlation") == "pearson" else "zscore"


class StandardizationSpec(SpecSection):
    transform: Transform = "none"
    """The [steps](methods.md#transforms) that are applied to the data first, such as `[total, {add: 1},
    log2]`. Others with a setting are savgol, min_present, max_missing and most_variable."""
    correlation: Annotated[Correlation, Expect("a correlation")] = "pearson"
    """spearman correlates ranks; polychoric is for ordered categories, such as rating scales."""
    scale: Annotated[Scale, Expect("a scaling")] = Field(default_factory=_default_scale)
    """By default zscore, but center after a step that works on whole rows, and for an image."""
    divisor: Annotated[Literal["n-1", "n"], Expect("a divisor")] = "n-1"
    """The divisor of variances and covariances; n gives FactoMineR's numbers."""

    @property
    def steps(self) -> Steps:
        return Steps.of(self.transform)

    @property
    def ddof(self) -> int:
        return 1 if self.divisor == "n-1" else 0

    @property
    def keeps_sizes(self) -> bool:
        """Whether variables that are large as read count for more than others."""
        return self.scale != "zscore" and self.steps.ties is None

    @classmethod
    def expand(cls, value: Any) -> Mapping[str, Any]:
        owners = {word: key for key, field in cls.model_fields.items() for word in keywords(field.annotation)}
        word = fold(str(value))
        if word not in owners:
            raise invalid(unexpected(value, "a standardization", list(owners)))
        return {owners[word]: word}

    def conflicts(self) -> Iterator[Problem]:
        if self.correlation != "pearson" and self.scale != "zscore":
            yield Problem(f"{self.correlation} correlations need zscore. Use it, or pearson.", ("scale",))
        if self.correlation == "polychoric" and not self.steps.keep_categories:
            yield Problem(
                "polychoric correlations take the categories as they are. Remove it.", ("transform",)
            )


class ParallelSpec(SpecSection):
    iterations: Annotated[
        Literal["auto"] | Annotated[int, Field(ge=FEWEST_DRAWS, le=MOST_DRAWS)],
        Expect(f"a number of draws from {FEWEST_DRAWS} to {MOST_DRAWS:,}"),
    ] = "auto"
    """Random data sets to draw. auto is 1,000, or fewer if they are costly or the count is settled."""
    threshold: Annotated[Literal["mean"] | Share, Expect("a quantile between 0 and 1")] = 0.95
    """The quantile of the random eigenvalues that a component must beat, or their mean."""
    permute: Annotated[Literal["auto"] | bool, Expect("true or false")] = "auto"
    """Whether shuffled data is shown beside simulated noise. auto does so up to 100,000 cells."""


class ComponentsSpec(SpecSection):
    keep: Annotated[
        Rule | Literal["majority", "cv"] | Annotated[int, Field(ge=0)] | Percentage | SeveralRules,
        Expect("a rule, a number of components or a share of variance such as 90%"),
    ] = "parallel"
    """A rule, a list of rules (the largest count wins), the lower median of `rules` (majority), a number, a
    share of variance such as 90%, or cv for the count that predicts the outcome. By default
    parallel; with center or pareto, except after a step that works on whole rows,
    [parallel, broken_stick]."""
    rules: Many[Annotated[Rule, Expect("a rule")]] = Field(
        default=("parallel", "kaiser", "elbow", "variance"), min_length=1
    )
    """The rules shown side by side. Those in keep are always run."""
    parallel: ParallelSpec = ParallelSpec()
    """Options of parallel analysis."""
    markers: KeyedItems = Field(default_factory=dict)
    """Names for components, each with the variable that marks it, as in `{Calm: -N1}`. A high score means
    much of that name; a minus reverses the variable."""

    @property
    def deciding_rules(self) -> tuple[str, ...]:
        """The rules whose largest count is kept; none for a number, the majority or cv."""
        if isinstance(self.keep, tuple):
            return self.keep
        if isinstance(self.keep, int) or self.keep in ("majority", "cv"):
            return ()
        return ("variance" if self.keep.endswith("%") else self.keep,)

    @property
    def rules_run(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys((*self.rules, *self.deciding_rules)))

    @property
    def variance_share(self) -> float:
        if isinstance(self.keep, str) and self.keep.endswith("%"):
            return float(self.keep[:-1].replace(",", ".")) / 100
        return DEFAULT_VARIANCE_SHARE

    def unused(self) -> Mapping[str, str]:
        return {} if "parallel" in self.rules_run else {"parallel": "if parallel is in keep or rules"}


class BootstrapSpec(SpecSection):
    samples: Annotated[
        Literal["auto"] | Annotated[int, Field(ge=0, le=0)] | Annotated[int, Field(ge=50, le=MOST_RESAMPLES)],
        Expect(f"0 or a number of resamples from 50 to {MOST_RESAMPLES:,}"),
    ] = "auto"
    """Resamples behind the intervals. auto is 500, fewer where they are costly, and 0 above 100,000 cells."""

    @classmethod
    def expand(cls, value: Any) -> Mapping[str, Any]:
        return {"samples": {"true": 500, "false": 0}.get(fold(str(value)), value)}


class RegressionSpec(SpecSection):
    outcome: Text
    """The column to predict from all variables, and from the components; logistic if it has two values."""
    covariates: Many[Text] = ()
    """Columns that enter every model unchanged."""
    folds: Annotated[
        Literal["loo"] | Annotated[int, Field(ge=2, le=MOST_FOLDS)],
        Expect(f"a number of folds from 2 to {MOST_FOLDS:,}"),
    ] = 10
    """The folds of the cross-validation; loo leaves out one row, or one unit, at a time."""
    pls: Annotated[
        Annotated[int, Field(ge=1)] | Literal["true", "false"] | bool | None,
        Expect("true or a number of components"),
    ] = None
    """Adds partial least squares with so many components; true lets cross-validation choose them."""
    event: Text | None = None
    """The modelled value of an outcome with two values; by default the later one in the file's order."""
    reference: dict[Text, Text] = Field(default_factory=dict)
    """The reference level of categorical covariates, as in `{site: North}`; by default the file's first. A
    numeric covariate that is named here is taken as categorical."""

    @field_validator("pls")
    @classmethod
    def _switched(cls, value: int | str | None) -> int | bool | None:
        return {"true": True, "false": None}[value] if isinstance(value, str) else value or None

    @property
    def pls_count(self) -> int | None:
        """None without PLS, and where cross-validation chooses."""
        return None if self.pls is None or self.pls is True else int(self.pls)

    @property
    def can_choose(self) -> bool:
        """Whether there are folds enough to choose a count without the one that is predicted."""
        return self.folds == "loo" or self.folds >= FEWEST_FOLDS_TO_CHOOSE

    def conflicts(self) -> Iterator[Problem]:
        for name in self.reference:
            if fold(name) not in map(fold, self.covariates):
                yield Problem(f"'{name}' is no covariate. List it under covariates.", ("reference", name))
        if self.pls is True and not self.can_choose:
            yield Problem(f"choosing a count needs {FEWEST_FOLDS_TO_CHOOSE} folds or more.", ("folds",))
