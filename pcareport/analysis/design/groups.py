"""Groups that do not differ on the kept axes may differ along others, so they are tested in all."""

from collections.abc import Callable

import numpy as np
import pandas as pd

from pcareport.analysis.design.explaining import Explaining
from pcareport.analysis.design.model import design_model
from pcareport.analysis.design.response import Response, RowPoints
from pcareport.analysis.prepare.rows import PreparedData
from pcareport.data.dataset import DesignColumns
from pcareport.progress import Progress
from pcareport.results import Results

_PERMUTATIONS = 999
_MOST_WORK = 2_000_000
"""Rows × dimensions × groups. Nobody asked for this test, so it may take only a moment."""
_MOST_ROWS, _MOST_GROUPS = 5_000, 30


def compare_in_all_dimensions(
    data: PreparedData, response: Callable[[], Response], columns: list[str], progress: Progress
) -> Results:
    if data.rows > _MOST_ROWS or data.rows * len(data.variables) > _MOST_WORK:
        return Results()
    given, found = response(), {}
    dimensions = min(given.values.shape) if isinstance(given, RowPoints) else data.rows
    for name in columns:
        groups = data.extras[name].nunique()
        if groups <= _MOST_GROUPS and data.rows * dimensions * groups <= _MOST_WORK:
            model = design_model(data, DesignColumns(((name,),)))
            effect = Explaining.of(given, model, _PERMUTATIONS, data.seed, progress).effect(model.terms, ())
            if not np.isnan(effect.p):
                found[name] = {"r2": effect.r2, "f": effect.f, "p": effect.p, "p_robust": effect.p_robust}
    table = pd.DataFrame(list(found.values()), pd.Index(list(found), name="column"))
    return Results({"group_overall": table} if found else {})
