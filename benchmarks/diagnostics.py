"""False alarms and power of the diagnostics in seeded simulations, as summed up in docs/validation.md.

python -m benchmarks.diagnostics [rows] [groups] [methods] [values] [clusters] [linearity] [--sets 200]
"""

import argparse
from functools import cache, partial

import numpy as np
import pandas as pd

from pcareport.analysis.examine.assumptions import MOST_PAIRED_VARIABLES
from pcareport.analysis.examine.unusual.flags import find_unusual_rows
from pcareport.analysis.examine.unusual.masked_rows import MOST_SEARCHED_ROWS
from pcareport.analysis.examine.unusual.wild_values import wild_places
from pcareport.analysis.methods.pca.fitting import fit_components
from pcareport.analysis.scoring.projection import project
from pcareport.data.loading import load_dataset
from pcareport.progress import silent
from pcareport.spec import load_spec
from pcareport.stats import limits
from pcareport.stats.assumptions import curvature
from pcareport.stats.clustering import grow_tree, judge_clusters
from pcareport.stats.conventions import random_stream
from pcareport.stats.masking import find_bulk

SIZES = [(15, 5, 2), (36, 6, 2), (100, 10, 2), (300, 25, 5), (3000, 12, 3), (40, 300, 3)]
"""Rows, variables and factors, which is also the number of components kept."""


def normal(rng, rows, variables, factors):
    """Each variable has variance 1 and loads .55 to .85 on one factor, a quarter of them negatively."""
    loadings = rng.uniform(0.55, 0.85, variables) * rng.choice([-1, 1, 1, 1], variables)
    common = rng.standard_normal((rows, factors))[:, np.arange(variables) % factors]
    return common * loadings + rng.standard_normal((rows, variables)) * np.sqrt(1 - loadings**2)


def noise(rng, rows, variables, factors):
    return rng.standard_normal((rows, variables))


def skewed_noise(rng, rows, variables, factors):
    return rng.exponential(size=(rows, variables))


def items(rng, *size):
    """Five points, from symmetric to strongly skewed."""
    return np.digitize(normal(rng, *size) + rng.uniform(0, 1.3, size[1]), [-1.3, -0.5, 0.3, 1.1]) + 1.0


def counts(rng, *size):
    return 1.0 * rng.poisson(rng.uniform(1, 10, size[1]) * np.exp(0.3 * normal(rng, *size)))


def abundances(rng, *size):
    """Overdispersed counts, from rare to common species."""
    return 1.0 * rng.poisson(np.exp(rng.uniform(-0.5, 2.5, size[1]) + 0.8 * normal(rng, *size)))


def lognormal(rng, *size):
    return np.exp(0.4 * normal(rng, *size))


def with_value(draw, value, rows=1):
    def spoilt(rng, *size):
        values = draw(rng, *size)
        values[:rows, 0] = value
        return values

    return spoilt


def with_row(rng, *size):
    values = normal(rng, *size)
    values[0] = rng.choice([-4, 4], size[1])
    return values


def three_groups(distance):
    def draw(rng, rows, variables, factors):
        centres = np.linalg.qr(rng.standard_normal((variables, 3))).Q.T * distance / np.sqrt(2)
        return rng.standard_normal((rows, variables)) + centres[np.arange(rows) % 3]

    return draw


def five_groups(rng, rows, variables, factors):
    """Of equal size, 10 SD apart."""
    centres = np.linalg.qr(rng.standard_normal((variables, 5))).Q.T * 10 / np.sqrt(2)
    return rng.standard_normal((rows, variables)) + centres[np.arange(rows) % 5]


def with_group(share, shift):
    def draw(rng, *size):
        values = normal(rng, *size)
        values[: int(share * size[0])] += rng.choice([-shift, shift], size[1])
        return values

    return draw


def column(draw, *first):
    """One supplementary column, which starts with these values."""
    return lambda rng, rows, *_: np.concatenate([first, draw(rng, rows - len(first))])


def ages(rng, rows):
    return rng.integers(18, 80, rows)


def incomes(spread):
    return lambda rng, rows: rng.lognormal(10.3, spread, rows)


def with_sparse_variable(rng, *size):
    values = normal(rng, *size)
    values[round(0.22 * size[0]) :, 0] = np.nan
    return values


def with_parabola(rng, *size):
    values = normal(rng, *size)
    values[:, 1] = values[:, 0] ** 2 + 0.5 * rng.standard_normal(size[0])
    return values


def with_fan(rng, *size):
    values = normal(rng, *size)
    values[:, 1] = values[:, 0] + np.exp(values[:, 0] / 2) * rng.standard_normal(size[0])
    return values


def with_gaps(rng, *size):
    return np.where(rng.random(size[:2]) < 0.05, np.nan, normal(rng, *size))


def with_weights(rng, *size):
    return np.column_stack([normal(rng, *size), rng.lognormal(0, 0.5, size[0])])


@cache
def spec_for(last, components, method):
    settings = {
        "hellinger": {"standardization": "hellinger"},
        "spearman": {"standardization": "spearman"},
        "polychoric": {"standardization": "polychoric"},
        "pairwise": {"dataset": {"missing": "pairwise"}},
        "mean": {"dataset": {"missing": "mean"}},
        "iterative": {"dataset": {"missing": "iterative"}},
        "weights": {"dataset": {"weights": f"v{last}"}},
    }[method]
    return load_spec(settings | {"components": {"keep": components, "rules": ["kaiser"]}})


def flags_under(method, values, components):
    spec = spec_for(values.shape[1] - 1, components, method)
    dataset = load_dataset(spec, pd.DataFrame(values).add_prefix("v"), silent)
    prepared, components, _ = fit_components(spec, dataset, silent)
    return (
        find_unusual_rows(prepared, components, project(prepared, components, silent)).values["flagged_rows"]
        > 0
    )


def z_scores(values):
    values = values[:, np.ptp(values, axis=0) > 0]
    return (values - values.mean(axis=0)) / values.std(axis=0, ddof=1)


def flags(values, kept):
    """Under z-scores, straight from the statistics, since building the tables would take most of the time."""
    z, rows = z_scores(values), len(values)
    left, lengths, _ = np.linalg.svd(z, full_matrices=False)
    dropped = slice(kept, rows - 1)
    t2, q = (rows - 1) * (left[:, :kept] ** 2).sum(axis=1), left[:, dropped] ** 2 @ lengths[dropped] ** 2
    skew = limits.bulk_skew(z, np.ones(z.shape[1]))
    of_t2 = limits.t2_of_fitted_rows(rows, kept, rows - 1)
    of_q = limits.q_of_fitted_rows(lengths[dropped] ** 2 / (rows - 1), rows, rows - 1)
    low, high = limits.wild_fences(z)
    far = (t2 > limits.adjusted_limit(of_t2, t2, skew)) | (q > limits.adjusted_limit(of_q, q, skew))
    bulk = find_bulk(z[:MOST_SEARCHED_ROWS])
    return far | ((z < low) | (z > high)).any(axis=1) | (bulk.excludes(z) if bulk else False)


def any_flag(values, kept):
    return flags(values, kept).any()


def first_flagged(values, kept):
    return flags(values, kept)[0]


def has_group(values, _kept):
    return find_bulk(values[:MOST_SEARCHED_ROWS]) is not None


def has_wild_value(values, _kept):
    return len(wild_places(values, np.ones(len(values)))) > 0


def called_clustered(values, _kept):
    z, counts = z_scores(values), range(2, 11)
    found = grow_tree(z, "ward", counts).best(counts)
    return judge_clusters(z, found, np.random.default_rng(z.argmax(axis=0))) in ("clear", "weak")


def called_curved(values, _kept):
    return curvature(z_scores(values[:, :MOST_PAIRED_VARIABLES])).curved.any()


STUDIES = {
    "rows": (
        SIZES,
        [
            ("Normal", normal, any_flag),
            ("Five-point items", items, any_flag),
            ("Counts", counts, any_flag),
            ("Abundances", abundances, any_flag),
            ("Log-normal", lognormal, any_flag),
            ("One value at 8 SD", with_value(normal, 8), first_flagged),
            ("One value at 20 SD", with_value(normal, 20), first_flagged),
            ("Three values at 50 SD", with_value(normal, 50, 3), first_flagged),
            ("An item typed as 55", with_value(items, 55), first_flagged),
            ("A count typed as 999", with_value(counts, 999), first_flagged),
            ("A row at ±4 SD", with_row, first_flagged),
        ],
    ),
    "groups": (
        [*SIZES[:4], SIZES[5]],
        [
            ("Normal", normal, has_group),
            ("Five-point items", items, has_group),
            ("Abundances", abundances, has_group),
            ("Independent exponential", skewed_noise, has_group),
            ("Three groups, 10 SD apart", three_groups(10), has_group),
            ("Five groups, 10 SD apart", five_groups, has_group),
            ("A fifth of the rows at ±3 SD", with_group(0.2, 3), has_group),
            ("A fifth of the rows at ±8 SD", with_group(0.2, 8), has_group),
        ],
    ),
    "values": (
        [(rows, 1, 1) for rows in (15, 36, 100, 400, 3000)],
        [
            ("Normal", column(lambda rng, rows: rng.standard_normal(rows)), has_wild_value),
            ("Student's t, 3 df", column(lambda rng, rows: rng.standard_t(3, rows)), has_wild_value),
            ("Incomes, log SD 1.5", column(incomes(1.5)), has_wild_value),
            ("Pareto, index 1.5", column(lambda rng, rows: 1 + rng.pareto(1.5, rows)), has_wild_value),
            (
                "Overdispersed counts",
                column(lambda rng, rows: rng.negative_binomial(0.5, 0.1, rows)),
                has_wild_value,
            ),
            (
                "85% zeros",
                column(lambda rng, rows: incomes(1)(rng, rows) * (rng.random(rows) < 0.15)),
                has_wild_value,
            ),
            ("An age of 999", column(ages, 999), has_wild_value),
            ("Three ages of 1984", column(ages, 1984, 1984, 1984), has_wild_value),
            ("An income of 9999999, log SD 0.7", column(incomes(0.7), 9_999_999), has_wild_value),
        ],
    ),
    "methods": (
        SIZES[1:3],
        [
            ("Abundances, Hellinger", abundances, partial(flags_under, "hellinger")),
            ("Abundances, Spearman", abundances, partial(flags_under, "spearman")),
            ("Items, polychoric", items, partial(flags_under, "polychoric")),
            ("Normal, 5% gaps, pairwise", with_gaps, partial(flags_under, "pairwise")),
            ("Normal, 5% gaps, mean", with_gaps, partial(flags_under, "mean")),
            *(
                (f"One variable 78% missing, {method}", with_sparse_variable, partial(flags_under, method))
                for method in ("pairwise", "mean", "iterative")
            ),
            ("Normal, weighted", with_weights, partial(flags_under, "weights")),
        ],
    ),
    "clusters": (
        [*SIZES[:3], SIZES[5]],
        [
            ("Independent normal", noise, called_clustered),
            ("Independent exponential", skewed_noise, called_clustered),
            ("Correlated normal", normal, called_clustered),
            ("Five-point items", items, called_clustered),
            ("Abundances", abundances, called_clustered),
            ("Three groups, 5 SD apart", three_groups(5), called_clustered),
            ("Three groups, 10 SD apart", three_groups(10), called_clustered),
        ],
    ),
    "linearity": (
        SIZES,
        [
            ("Normal", normal, called_curved),
            ("Five-point items", items, called_curved),
            ("Counts", counts, called_curved),
            ("A line with growing spread", with_fan, called_curved),
            ("One value at 20 SD", with_value(normal, 20), called_curved),
            ("One parabola", with_parabola, called_curved),
        ],
    ),
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("studies", nargs="*", default=list(STUDIES))
    parser.add_argument("--sets", type=int, default=200, help="data sets per cell")
    arguments = parser.parse_args()
    for study in arguments.studies:
        sizes, cases = STUDIES[study]
        print(f"\n{study}\n\n| Data |", *(f"{rows:,} × {variables} |" for rows, variables, _ in sizes))
        print("|---|" + "--:|" * len(sizes))
        for name, draw, outcome in cases:
            rng = random_stream(1, f"{study} {name}")
            shares = [
                np.mean([outcome(draw(rng, *size), size[2]) for _ in range(arguments.sets)]) for size in sizes
            ]
            print(f"| {name} |", *(f"{100 * share:.1f} |" for share in shares), flush=True)


if __name__ == "__main__":
    main()
