"""What the results would be without the flagged rows, and without wild values beside the variables."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
import pandas as pd

from pcareport.analysis.components import Components
from pcareport.analysis.examine.unusual.wild_values import find_wild_values, wild_notice, wild_table
from pcareport.analysis.examine.unusual.with_and_without import (
    SHARE_THAT_MATTERS,
    Change,
    Scores,
    as_table,
    compare_correlations,
    compare_regressions,
    noticeable_correlation,
)
from pcareport.analysis.ordination import Ordination
from pcareport.analysis.prepare.standardized import Standardized
from pcareport.analysis.prepare.subsets import by_variable, prepared_again
from pcareport.analysis.refitting import Refit, Refitter
from pcareport.analysis.regression.design import Design, design_of
from pcareport.arrays import Indices, Mask, Matrix
from pcareport.results import Results
from pcareport.stats.congruence import EQUAL, congruences, procrustes_turn
from pcareport.stats.moments import merged, ratio

MOST_ROWS_ALWAYS_REFITTED = 5_000


def assess_influence(
    data: Standardized, components: Components, ordination: Ordination, flagged: Mask, refit: Refitter
) -> Results:
    roles, kept = data.roles, components.count
    design = design_of(data.screened)[0] if roles.outcome and kept else None
    # Without components, supplementary columns still get arrows on the map.
    names = components.map_names[: kept or 2]

    def parts() -> Iterator[tuple[Indices, Matrix]]:
        to_scores = ordination.to_map[:, : len(names)]
        return ((np.arange(rows.start, rows.stop), part @ to_scores) for rows, part in ordination.parts())

    def without(*places: Indices) -> Scores:
        return scores.without(np.bincount(np.concatenate(places), minlength=data.rows) > 0)

    scores = Scores(parts, data.extras, data.weights)
    wild = {"supplementary": find_wild_values(data, roles.supplementary, slice(None))}
    # A column's correlations say nothing about the flagged rows while its wild values rule them.
    sound = [name for name in roles.supplementary if name not in wild["supplementary"]]
    changes = {
        "flagged": list(_without_flagged(data, components, scores, sound, design, flagged, refit)),
        "supplementary": [
            change
            for name, places in wild["supplementary"].items()
            for change in compare_correlations(scores, without(places), [name], names)
        ],
    }
    if design and (found := find_wild_values(data, [design.outcome, *design.covariates], design.positions)):
        changes["regression"] = list(compare_regressions(scores, without(*found.values()), design))
        wild["regression"] = found
    if not (tables := [as_table(each, left_out) for left_out, each in changes.items() if each]):
        return Results()
    table = pd.concat(tables, ignore_index=True).rename(index=lambda place: str(place + 1))
    if data.units:  # these quick refits take the rows for independent
        table[["p_all_rows", "p_other_rows"]] = np.nan
    wild = {role: columns for role, columns in wild.items() if changes[role]}
    cells = {name: places for columns in wild.values() for name, places in columns.items()}
    return Results(
        {"influence": table},
        {"wild_values": wild_table(data, cells)} if cells else {},
        notices=tuple(wild_notice(columns, role) for role, columns in wild.items()),
    )


def _without_flagged(
    data: Standardized,
    components: Components,
    scores: Scores,
    columns: list[str],
    design: Design | None,
    flagged: Mask,
    refit: Refitter,
) -> Iterator[Change]:
    others = np.flatnonzero(~flagged)
    if not _could_matter(data, flagged) or (again := prepared_again(data, others)) is None:
        return
    kept = components.count
    axes = refit(again.scatter, max(kept, 1))
    for statistic, count in {"share": kept, "first_share": int(kept != 1)}.items():
        if 0 < count <= len(components.sizes):
            old = float(components.sizes[:count].sum() / data.total_variance)
            new = float(axes.eigenvalues[:count].sum() / again.scatter.variances.sum())
            yield Change(statistic, old, new, abs(new - old) >= SHARE_THAT_MATTERS)
    if not kept:
        return
    loadings, score_weights = _aligned(data, components, again, axes)
    yield from _compare_loadings(
        data, components, loadings, by_variable(data, again, again.scatter.variances)
    )

    def parts() -> Iterator[tuple[Indices, Matrix]]:
        start = 0
        for part in again.map(lambda rows: rows.z @ score_weights):
            yield others[start : (start := start + len(part))], part

    rest = replace(scores, parts=parts)
    if columns:
        yield from compare_correlations(scores, rest, columns, components.names)
    if design:
        yield from compare_regressions(scores, rest, design)


def _could_matter(data: Standardized, flagged: Mask) -> bool:
    """Large data is not analysed again for rows that hold next to nothing of any variable's variance."""
    if not flagged.any() or data.rows <= MOST_ROWS_ALWAYS_REFITTED:
        return bool(flagged.any())
    squares = merged(data.map(lambda rows: rows.weights @ rows.z**2, np.flatnonzero(flagged)))
    return bool((squares >= SHARE_THAT_MATTERS * data.divisor * data.spreads**2).any())


def _aligned(
    data: Standardized, components: Components, again: Standardized, axes: Refit
) -> tuple[Matrix, Matrix]:
    """The other rows' loadings and score weights, turned as close to the final components as they get.

    Components of nearly equal size swap and mix at the slightest change, which is not the rows' doing.
    """
    kept = components.count
    real = axes.eigenvalues[:kept] > 0
    vectors, lengths = axes.vectors[:, real], np.sqrt(axes.eigenvalues[:kept][real])
    target = components.extracted
    loadings = by_variable(data, again, vectors * lengths)
    turn = procrustes_turn(loadings, target)
    # Columns of one length keep a small component from being lost beside a large one.
    sizes = np.sqrt(components.sizes[:kept])
    to_loadings = turn @ (np.linalg.pinv(target / sizes) @ components.loadings / sizes[:, None])
    return loadings @ to_loadings, (axes.directions[:, real] / lengths) @ to_loadings @ components.phi


def _compare_loadings(
    data: Standardized, components: Components, loadings: Matrix, variances: Matrix
) -> Iterator[Change]:
    """The least congruent component, and the loading that changes most."""
    pairs = ((components.loadings, data.spreads), (loadings, np.sqrt(variances)))
    congruence = congruences(components.loadings, loadings)
    least = int(congruence.argmin())
    yield Change(
        "congruence", 1.0, congruence[least], congruence[least] < EQUAL, term=components.names[least]
    )

    # Without z-scores, a variable of little variance has as little say in the components.
    weighed = np.abs(np.subtract(*(each / spreads.max() for each, spreads in pairs)))
    matters = weighed >= 2 * noticeable_correlation(data.rows)
    old, new = (ratio(each, spreads[:, None]) for each, spreads in pairs)
    shifts = np.abs(new - old) * (matters if matters.any() else 1)
    row, at = divmod(int(shifts.argmax()), components.count)
    yield Change(
        "loading", old[row, at], new[row, at], matters.any(), data.variables[row], components.names[at]
    )
