"""The levels of a categorical term: how widely their rows spread, and which pairs of them differ."""

from dataclasses import replace
from itertools import combinations

import numpy as np
import pandas as pd

from pcareport.analysis.design.explaining import Effect, Explaining
from pcareport.arrays import Mask, Vector
from pcareport.results import Results
from pcareport.stats.association import adjusted_p
from pcareport.stats.clouds import PointCloud
from pcareport.stats.moments import ratio
from pcareport.stats.permanova import NEGLIGIBLE, Nuisance, cost_of_permuting

MOST_PAIRED_LEVELS = 10
"""With more, Holm's adjustment leaves 999 permutations no way to reach .05."""


def describe_levels(explaining: Explaining, effects: dict[str, Effect]) -> Results:
    """`effects` are those of the categorical terms that are no interactions, by their column."""
    levels, dispersions, pairs = [], {}, []
    for name, effect in effects.items():
        groups = explaining.model.categorical[name]
        sizes, (test, spreads) = np.bincount(groups.codes), dispersion_of(explaining, name)
        levels += [
            {"term": name, "level": level, "n": size, "spread": spread}
            for level, size, spread in zip(groups.names, sizes, spreads, strict=True)
        ]
        if test:
            dispersions[name] = test
        if len(sizes) <= MOST_PAIRED_LEVELS and not np.isnan(effect.p):
            pairs.append(_pairs(explaining, name, effect))
    tables = {}
    if levels:
        tables["design_levels"] = pd.DataFrame(levels, [f"{row['term']}: {row['level']}" for row in levels])
    if dispersions:
        tables["dispersion"] = pd.DataFrame(
            list(dispersions.values()), pd.Index(list(dispersions), name="term")
        )
    if pairs:
        tables["design_pairs"] = pd.concat(pairs)
    return Results(tables)


def cost_of_levels(explaining: Explaining) -> float:
    """Of one permutation in each test of `describe_levels`. A row is in one pair with each other level."""
    model, distances = explaining.model, PointCloud(explaining.masses[None])
    counts = [len(groups.names) for name, groups in model.categorical.items() if (name,) in model.terms]
    pairs = sum(count - 1 for count in counts if 2 < count <= MOST_PAIRED_LEVELS)
    dispersions = sum(2 * cost_of_permuting(distances, count - 1) for count in counts)
    return pairs * cost_of_permuting(explaining.cloud, 1) + dispersions


def dispersion_of(explaining: Explaining, name: str) -> tuple[dict[str, float], Vector]:
    """The test of the distances to the levels' centroids, if two levels have any, and each level's mean."""
    codes, masses = explaining.model.categorical[name].codes, explaining.masses
    sizes, distances = np.bincount(codes), _distances_to_centroids(explaining, name)
    # A small group lies close to its own centroid by chance (Stier et al., 2013).
    sums = np.bincount(codes, masses).astype(float)
    corrected = distances * np.sqrt(ratio(sums[codes], sums[codes] - masses))
    spreads = np.where(sizes > 1, np.bincount(codes, corrected * masses) / sums, np.nan)
    if (sizes > 1).sum() < 2:
        return {}, spreads
    plain = _effect_on(explaining, name, distances, sizes > 0)
    fair = _effect_on(explaining, name, corrected, sizes > 1)
    return {"df": plain.df, "f": plain.f, "p": plain.p, "p_corrected": max(fair.p, fair.p_robust)}, spreads


def _distances_to_centroids(explaining: Explaining, name: str) -> Vector:
    """Negative eigenvalues shorten them, but not below zero (Anderson, 2006)."""
    squares = explaining.cloud.mapped(Nuisance(explaining.masses, explaining.basis([(name,)])).remove).squares
    return np.sqrt(
        np.where(squares > NEGLIGIBLE * explaining.total / len(squares), squares, 0) / explaining.masses
    )


def _effect_on(explaining: Explaining, name: str, distances: Vector, of_levels: Mask) -> Effect:
    alone = replace(explaining.model, terms=((name,),), conditions=())
    cloud = PointCloud((distances * np.sqrt(explaining.masses))[None])
    rows = np.flatnonzero(of_levels[alone.categorical[name].codes])
    return replace(explaining, model=alone, cloud=cloud).among(rows).effect(alone.terms, (), "dispersion")


def _pairs(explaining: Explaining, name: str, of_term: Effect) -> pd.DataFrame:
    """Each pair is tested on its own rows, given what the term is tested given."""
    groups, beside, found = explaining.model.categorical[name], explaining.model.beside((name,)), {}
    for (i, first), (j, second) in combinations(enumerate(groups.names), 2):
        effect = of_term
        if len(groups.names) > 2:
            own = explaining.among(np.flatnonzero(np.isin(groups.codes, (i, j))))
            effect = own.effect([(name,)], beside, f"pair {i} {j}")
        numbers = {key: getattr(effect, key) for key in ("r2", "f", "p", "p_robust", "least_p")}
        found[f"{name}: {first} – {second}"] = {"term": name, "first": first, "second": second, **numbers}
    table = pd.DataFrame(list(found.values()), list(found))
    return table.assign(
        **{f"{key}_adjusted": adjusted_p(table[key].to_numpy(), None) for key in ("p", "p_robust")}
    )
