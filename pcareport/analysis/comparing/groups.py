"""Each group's own solution, held against that of all rows."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import numpy as np
import pandas as pd

from pcareport.analysis.comparing.permuting import can_be_regrouped, permutation_test
from pcareport.analysis.components import Components
from pcareport.analysis.examine.groups import groups_of
from pcareport.analysis.examine.units import too_few_units
from pcareport.analysis.methods.pca.rotation import rotate
from pcareport.analysis.prepare.standardized import Standardized
from pcareport.analysis.prepare.subsets import by_variable, prepared_again
from pcareport.analysis.refitting import Refitter
from pcareport.arrays import Indices, Matrix, Vector
from pcareport.progress import Progress
from pcareport.results import Notice, Results
from pcareport.spec import Spec
from pcareport.stats.components import matched
from pcareport.stats.congruence import congruences
from pcareport.stats.conventions import random_stream

MOST_GROUPS = 20
FEWEST_ROWS = 20
ROWS_PER_COMPONENT = 3


@dataclass(frozen=True)
class _Solution:
    rows: Indices
    loadings: Matrix
    """In the order and with the signs of the pooled components."""
    spreads: Vector
    """0 for a variable that is constant in the group, or was not measured there."""

    @property
    def rescaled(self) -> Matrix:
        """The loadings on the correlation scale; NaN for such a variable."""
        return self.loadings / np.where(self.spreads > 0, self.spreads, np.nan)[:, None]


def compare_solutions(
    spec: Spec,
    data: Standardized,
    components: Components,
    column: str,
    refit: Refitter,
    fewest_rows: int,
    progress: Progress,
) -> Results:
    groups, fewest = (
        groups_of(data, column),
        max(FEWEST_ROWS, ROWS_PER_COMPONENT * components.count, fewest_rows),
    )
    sizes = np.bincount(groups.codes + 1, minlength=len(groups.names) + 1)
    large = {groups.names[code]: code for code in np.flatnonzero(sizes[1:] >= fewest)}
    if len(large) > MOST_GROUPS:
        details = {"reason": "many", "column": column, "count": len(large), "most": MOST_GROUPS}
        return Results(notices=(Notice("comparison_skipped", details),))

    progress("Solving each group")
    found = {
        name: _own_solution(spec, data, components, np.flatnonzero(groups.codes == code), refit)
        for name, code in (large.items() if len(large) > 1 else ())
    }
    solved = {name: solution for name, solution in found.items() if solution}
    left_out = {
        "small": [name for name in groups.names if name not in large],
        "unsolved": [name for name in found if name not in solved],
    }
    notices = tuple(_left_out(column, left_out, fewest, int(sizes[0])))
    if len(solved) < 2:
        details = {"reason": "few", "column": column, "fewest": fewest}
        return Results(notices=(*notices, Notice("comparison_skipped", details)))

    varies = np.all([each.spreads > 0 for each in solved.values()], axis=0)
    if not varies.all():
        constant = [data.variables[at] for at in np.flatnonzero(~varies)]
        notices += (Notice("constant_in_group", {"column": column, "columns": constant}),)
    changes = np.ptp([each.rescaled for each in solved.values()], axis=0).max(axis=1)
    differences = pd.DataFrame({"change": changes}, pd.Index(data.variables, name="variable"))
    results = Results(_tables(data, components, solved), values={"compared_column": column}, notices=notices)
    members = [each.rows for each in solved.values()]
    if not can_be_regrouped(data, members):
        return results | Results({"group_differences": differences}) | too_few_units("comparison", data)
    if test := permutation_test(data, components, members, changes, refit, progress):
        differences = differences.assign(p=test.p_of_variables, moved=test.moved)
    return results | Results({"group_differences": differences}, values=test.values if test else {})


def _own_solution(
    spec: Spec, data: Standardized, components: Components, rows: Indices, refit: Refitter
) -> _Solution | None:
    """None if the rows cannot give as many components, or their rotation fails."""
    count, again = components.count, prepared_again(data, rows)
    if again is None or len(again.variables) < count:
        return None
    loadings = refit(again.scatter, count).loadings(count)
    if not loadings.any(axis=0).all():
        return None
    rotation = rotate(loadings, spec.rotation, random_stream(spec.seed, "rotation"))
    if not rotation.converged:
        return None
    pattern, spreads = (by_variable(data, again, each) for each in (rotation.pattern, again.spreads))
    return _Solution(rows, matched(pattern, components.loadings), spreads)


def _left_out(column: str, groups: Mapping[str, list[str]], fewest: int, ungrouped: int) -> Iterator[Notice]:
    for reason, names in groups.items():
        if names:
            details = {"reason": reason, "column": column, "count": len(names), "groups": names[:10]}
            yield Notice("groups_not_compared", details | {"fewest": fewest})
    if ungrouped:
        yield Notice("rows_not_compared", {"column": column, "rows": ungrouped})


def _tables(
    data: Standardized, components: Components, solved: Mapping[str, _Solution]
) -> dict[str, pd.DataFrame]:
    groups, names = pd.Index(list(solved), name="group"), list(components.names)
    congruence = [
        congruences(each.loadings[each.spreads > 0], components.loadings[each.spreads > 0])
        for each in solved.values()
    ]
    return {
        "compared_groups": pd.DataFrame({"n": [len(each.rows) for each in solved.values()]}, groups),
        "group_congruence": pd.DataFrame(congruence, groups, names),
        "group_loadings": pd.DataFrame(
            np.hstack([each.rescaled for each in solved.values()]),
            pd.Index(data.variables, name="variable"),
            [f"{name}: {group}" for group in groups for name in names],
        ),
    }
