"""How often the tests of a design find an effect where there is none."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy.spatial.distance import pdist

from benchmarks.validation.scenarios import Finding
from benchmarks.validation.settings import LEVEL
from pcareport.analysis.design.explaining import Explaining
from pcareport.analysis.design.levels import dispersion_of
from pcareport.analysis.design.model import DesignModel
from pcareport.analysis.design.response import Response, RowDistances, RowPoints
from pcareport.analysis.examine.groups import Groups
from pcareport.arrays import Matrix
from pcareport.progress import silent
from pcareport.stats.units import Units

DATA_SETS, PERMUTATIONS, VARIABLES = 1_000, 199, 10
Drawn = tuple[Response, pd.DataFrame]
"""The whole numbers among the columns name categories, and the column `unit` the units."""


@dataclass(frozen=True)
class NullDesign:
    name: str
    draw: Callable[[np.random.Generator], Drawn]
    terms: str
    conditions: str = ""
    """These do have effects."""
    has_equal_spread: bool = False
    claimed: bool = True


def _noise(rng: np.random.Generator, rows: int) -> Matrix:
    return rng.standard_normal((rows, VARIABLES)) * np.geomspace(1, 0.3, VARIABLES)


def _counts(rng: np.random.Generator, logarithms: Matrix) -> Matrix:
    counts = rng.poisson(3 * np.exp(logarithms)).astype(float)
    counts[:, 0] += 1  # so that no row is empty
    return counts


def _groups(sizes: tuple[int, ...], first_spread: float = 1, *, bray: bool = False) -> Callable[..., Drawn]:
    def draw(rng: np.random.Generator) -> Drawn:
        group = np.repeat(np.arange(len(sizes)), sizes)
        values = _noise(rng, len(group)) * np.where(group, 1, first_spread)[:, None]
        response = RowDistances(pdist(_counts(rng, values), "braycurtis")) if bray else RowPoints(values)
        return response, pd.DataFrame({"group": group})

    return draw


def _gradient(rng: np.random.Generator) -> Drawn:
    depth = rng.lognormal(size=30)
    columns = pd.DataFrame({"depth": depth, "light": depth + rng.lognormal(size=30)})
    return RowPoints(np.exp(_noise(rng, 30)) + np.outer(depth, rng.normal(size=VARIABLES))), columns


def _two_factors(rng: np.random.Generator) -> Drawn:
    a, b = np.divmod(np.repeat(np.arange(6), [3, 6, 9, 10, 4, 3]), 3)
    values = _noise(rng, len(a)) + 2 * (_noise(rng, 2)[a] + _noise(rng, 3)[b])
    return RowPoints(values), pd.DataFrame({"a": a, "b": b})


def _unequal_totals(rng: np.random.Generator) -> Drawn:
    """As a CCA sees counts whose totals follow the term, while their shares do not."""
    light = rng.standard_normal(40)
    counts = rng.poisson(10 * np.exp(0.5 * _noise(rng, 40) + light[:, None])) + 1e-9
    totals = counts.sum(axis=1)
    profiles = counts / totals[:, None] / np.sqrt(counts.sum(axis=0))
    return RowPoints(profiles, totals), pd.DataFrame({"light": light})


def _weighted(rng: np.random.Generator) -> Drawn:
    response, columns = _groups((10, 20, 50))(rng)
    assert isinstance(response, RowPoints)
    return RowPoints(
        response.values, np.array([5.0, 3, 1])[columns["group"]] * rng.lognormal(0, 0.5, 80)
    ), columns


def _ponds(
    *effects: str, lost: float = 0, memory: float = 0, first_spread: float = 1
) -> Callable[..., Drawn]:
    """Sixteen ponds on six dates. `memory` is the correlation of one date's noise with the next."""

    def draw(rng: np.random.Generator) -> Drawn:
        unit, time = np.divmod(np.arange(96), 6)
        dose = np.repeat([0, 1, 2], [3, 5, 8])[unit]
        noise = _noise(rng, 96).reshape(16, 6, -1)
        for date in range(1, 6):
            noise[:, date] = memory * noise[:, date - 1] + (1 - memory**2) ** 0.5 * noise[:, date]
        values = (noise.reshape(96, -1) + _noise(rng, 16)[unit]) * np.where(dose, 1, first_spread)[:, None]
        heat = dose + rng.standard_normal(16)[unit] + rng.standard_normal(96)
        depth = (dose + rng.standard_normal(16)[unit]).astype(float)
        columns = pd.DataFrame({"unit": unit, "time": time, "dose": dose, "heat": heat, "depth": depth})
        for name in effects:
            column = columns[name].to_numpy()
            values += _noise(rng, 6)[column] if name in ("time", "dose") else np.outer(column, _noise(rng, 1))
        kept = rng.random(96) >= lost * rng.random(16)[unit] * 2
        return RowPoints(values[kept]), columns[kept]

    return draw


DESIGNS = [
    NullDesign("Groups of 5, 10 and 30", _groups((5, 10, 30)), "group", has_equal_spread=True),
    NullDesign("The same, Bray–Curtis", _groups((5, 10, 30), bray=True), "group", has_equal_spread=True),
    NullDesign("Groups with sampling weights", _weighted, "group", has_equal_spread=True, claimed=False),
    NullDesign("Skewed term, correlated condition", _gradient, "light", "depth"),
    NullDesign("Interaction, unequal cells", _two_factors, "a:b", "a b"),
    NullDesign("CCA, totals follow the term", _unequal_totals, "light"),
    NullDesign("Between units", _ponds("time"), "dose", "time", has_equal_spread=True),
    NullDesign("Between units, a third of the rows lost", _ponds("time", lost=1 / 3), "dose", "time"),
    NullDesign("Between units, with covariates", _ponds("heat", "depth"), "dose", "heat depth"),
    NullDesign("Within units", _ponds("dose", lost=1 / 3), "time", "dose"),
    NullDesign("Within units, numeric term", _ponds("dose", "time"), "heat", "dose time"),
    NullDesign("Dose × time, autocorrelated", _ponds("dose", "time", memory=0.7), "dose:time", "dose time"),
    NullDesign("The same, rows lost", _ponds("dose", "time", memory=0.7, lost=0.2), "dose:time", "dose time"),
    NullDesign("Dose, time and both together", _ponds("depth", lost=0.2), "dose time dose:time", "depth"),
    NullDesign("Groups of 10 and 40, the small one twice as spread", _groups((10, 40), 2), "group"),
    NullDesign("Groups of 10 and 40, the small one half as spread", _groups((10, 40), 0.5), "group"),
    NullDesign(
        "Groups of 5, 10 and 30, the first twice as spread", _groups((5, 10, 30), 2), "group", claimed=False
    ),
    NullDesign("Three of 16 units twice as spread", _ponds(first_spread=2), "dose", claimed=False),
    NullDesign("Time within units, autocorrelated", _ponds(memory=0.7), "time", claimed=False),
]


def _model(design: NullDesign, table: pd.DataFrame) -> DesignModel:
    terms, conditions = (
        tuple(tuple(term.split(":")) for term in words.split()) for words in (design.terms, design.conditions)
    )
    numeric = {str(name): column.to_numpy() for name, column in table.select_dtypes(float).items()}
    categorical = {
        str(name): Groups(str(name), tuple(map(str, range(column.max() + 1))), column.to_numpy())
        for name, column in table.select_dtypes(int).items()
    }
    units = Units.of(table["unit"]) if "unit" in table else None
    return DesignModel(terms, conditions, np.arange(len(table)), numeric, categorical, units)


def rates(design: NullDesign, data_sets: int) -> "pd.Series[float]":
    """The report claims an effect only if both p values are significant."""
    found = []
    for seed in range(data_sets):
        response, table = design.draw(np.random.default_rng(seed))
        model = _model(design, table)
        explaining = Explaining.of(response, model, PERMUTATIONS, seed, silent)
        effect = explaining.effect(model.terms, model.conditions)
        found.append({"p": effect.p, "p_robust": effect.p_robust, "Claimed": max(effect.p, effect.p_robust)})
        if design.has_equal_spread:
            spread = dispersion_of(explaining, design.terms)[0]
            found[-1] |= {"Dispersion": spread["p"], "Corrected": spread["p_corrected"]}
    return (pd.DataFrame(found) <= LEVEL).mean()


def study(share: float, only: str) -> Iterator[Finding]:
    count = max(1, round(DATA_SETS * share))
    limit = LEVEL + 3 * (LEVEL * (1 - LEVEL) / count) ** 0.5
    for design in (each for each in DESIGNS if only.lower() in each.name.lower()):
        found = rates(design, count)
        names = ("p", "p_robust", "Claimed", "Dispersion", "Corrected")
        cells = {name: f"{found[name]:.1%}" if name in found else "–" for name in names}
        holds = not design.claimed or max(found["Claimed"], found.get("Corrected", 0)) <= limit
        yield {"Design": design.name} | cells, bool(holds)
