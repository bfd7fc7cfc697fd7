"""How often a test finds what is not there, or an interval misses, where the rows come in units."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from benchmarks.validation.scenarios import Finding, Scenario, counts, factor_model, ratings
from benchmarks.validation.settings import LEVEL, false_claims
from pcareport.analysis import analyse
from pcareport.analysis.examine.assumptions import check_adequacy, check_shapes
from pcareport.analysis.examine.groups import summarize_groups
from pcareport.analysis.examine.supplementary import relate_supplementary
from pcareport.analysis.methods.pca.fitting import fit_components
from pcareport.analysis.scoring.projection import project
from pcareport.arrays import Indices, Matrix
from pcareport.data.dataset import Observations
from pcareport.progress import silent
from pcareport.report.sections.data.assumptions import departs_from_normality
from pcareport.results import Results, Values
from pcareport.spec import Spec, load_spec

DATA_SETS = 400
INTERVAL_DATA_SETS = 100


@dataclass(frozen=True)
class InUnits(Scenario):
    sizes: tuple[int, ...] = ()
    alike: float = 0.5
    """The intraclass correlation of every variable."""
    memory: float = 0.0
    """The correlation of what remains from one row of a unit to the next."""
    is_declared: bool = True

    @property
    def units(self) -> Indices:
        return np.repeat(np.arange(len(self.sizes)), self.sizes)

    @property
    def turns(self) -> Indices:
        return np.concatenate(list(map(np.arange, self.sizes)))

    def dependent(self, common: Matrix, own: Matrix) -> Matrix:
        """Two samples of independent rows as one in units, whose rows have the same distribution."""
        for row in np.flatnonzero(self.turns):
            own[row] = self.memory * own[row - 1] + (1 - self.memory**2) ** 0.5 * own[row]
        return self.alike**0.5 * common[self.units] + (1 - self.alike) ** 0.5 * own

    def data(self, latent: Matrix, rng: np.random.Generator, **roles: Any) -> Observations:
        """The first third of the units is one group, and no column has to do with the variables."""
        count, units = len(self.sizes), self.units
        columns = {
            "unit": units.astype(str),
            "treatment": (units < count // 3).astype(str),
            "visit": self.turns.astype(str),
            "depth": rng.standard_normal(count)[units],
            "warmth": rng.standard_normal(count)[units] + rng.standard_normal(self.rows),
            "w": rng.lognormal(0, 0.7, count)[units],
        }
        return self.observe(latent, rng, columns, unit="unit" if self.is_declared else None, **roles)

    def noise(self, rng: np.random.Generator) -> Matrix:
        return self.dependent(*rng.standard_normal((2, self.rows, self.variables)))

    def factors(self, rng: np.random.Generator) -> Matrix:
        return self.dependent(*(factor_model(self.rows, self.variables, rng) for _ in range(2)))


def _case(name: str, sizes: list[int], **more: Any) -> InUnits:
    return InUnits(name, sum(sizes), 9, sizes=tuple(sizes), **more)


SCENARIOS = [
    _case("12 units of 11, undeclared", [11] * 12, is_declared=False, claimed=False),
    _case("12 units of 11", [11] * 12),
    _case("12 units of 2 to 13", list(range(2, 14))),
    _case("The same, intraclass correlation 0.1", list(range(2, 14)), alike=0.1),
    _case("The same, counts", list(range(2, 14)), margins=counts),
    _case("12 units of 11, autocorrelation 0.6", [11] * 12, memory=0.6),
    _case("60 units of 1 to 4, gaps", [1, 2, 3, 4] * 15, margins=ratings, missing="pairwise"),
    _case("60 units of 1 to 4, weights", [1, 2, 3, 4] * 15, weighted=True),
]
INTERVAL_SCENARIOS = [
    _case("30 units of 2 to 11, undeclared", list(range(2, 12)) * 3, is_declared=False, claimed=False),
    _case("30 units of 2 to 11", list(range(2, 12)) * 3),
    _case("20 units of 8", [8] * 20),
    _case("120 units of 1 to 4", [1, 2, 3, 4] * 30),
]


def _with(spec: Spec, **settings: Any) -> Spec:
    return load_spec(spec.resolved() | settings)


def _trial(scenario: Scenario, spec: Spec, rng: np.random.Generator) -> dict[str, bool | None]:
    assert isinstance(scenario, InUnits)
    counting = _with(spec, components={"rules": ["parallel"], "parallel": {"iterations": 39}})
    noise, found, _ = fit_components(counting, scenario.data(scenario.noise(rng), rng), silent)
    sphericity = check_adequacy(noise, found, spec).values
    roles = {"further_groups": ("treatment", "visit"), "supplementary": ("depth", "warmth")}
    fixed = _with(spec, components={"keep": 3, "rules": ["kaiser"]})
    data, components, _ = fit_components(fixed, scenario.data(scenario.factors(rng), rng, **roles), silent)
    ordination = project(data, components, silent).ordination
    groups = summarize_groups(data, ordination, None, Results()).tables["group_summary_p"]["PC1"]
    related = relate_supplementary(data, ordination).tables["supplementary"]["p"]
    shapes = Values(check_shapes(data, components, spec).values)
    is_normal = scenario.margins.__name__ == "normal" and Values.mardia_rows in shapes
    return {
        "Groups between": groups["treatment"] < LEVEL,
        "Groups within": groups["visit"] < LEVEL,
        "Supplementary between": related["depth"] < LEVEL,
        "Supplementary within": related["warmth"] < LEVEL,
        "Parallel analysis": found.count > 0,
        "Bartlett": sphericity.get("bartlett_simulated_p", sphericity["bartlett_p"]) < LEVEL,
        "Mardia": departs_from_normality(shapes) if is_normal else None,
    }


def _interval_trial(scenario: Scenario, spec: Spec, rng: np.random.Generator) -> dict[str, bool | None]:
    assert isinstance(scenario, InUnits)
    truth = np.corrcoef(factor_model(50_000, scenario.variables, np.random.default_rng(0)).T)
    alpha = 1.5 * (1 - 3 / truth[::3, ::3].sum())
    data = scenario.data(scenario.factors(rng), rng, compared="treatment")
    fixed = _with(spec, components={"keep": 3, "rules": ["kaiser"]}, bootstrap={"samples": 0})
    asked = {"scales": {"A": ["x0", "x3", "x6"]}, "compare": "treatment", "clusters": {"count": 2}}
    pca = analyse(_with(fixed, bootstrap={"samples": 199}, **asked), data)
    factors = analyse(_with(fixed, method={"name": "factors", "extraction": "ml"}), data)
    first, scale = pca.tables["eigenvalue_intervals"].iloc[0], pca.tables["scales"].iloc[0]
    return {
        "First eigenvalue": not first["low"] <= np.linalg.eigvalsh(truth)[-1] <= first["high"],
        "Alpha": not scale["alpha_low"] <= alpha <= scale["alpha_high"],
        "Factors' χ²": factors.values["chi2_p"] < LEVEL,
        "Loadings differ": pca.values["compared_p"] < LEVEL if "compared_p" in pca.values else None,
        "Clusters": pca.values["cluster_verdict"] in ("clear", "weak"),
    }


def study(share: float, only: str) -> Iterator[Finding]:
    return false_claims(_trial, SCENARIOS, DATA_SETS, share, only)


def interval_study(share: float, only: str) -> Iterator[Finding]:
    return false_claims(_interval_trial, INTERVAL_SCENARIOS, INTERVAL_DATA_SETS, share, only)
