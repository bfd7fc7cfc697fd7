"""Reading a monitored batch in spite of faults that would have a first run refused.

`known` are always the variables of the baseline, which show what the batch was meant to hold.
"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import pandas as pd

from pcareport.data.columns.column_plan import ColumnPlan
from pcareport.data.columns.finder import Finder
from pcareport.data.parse.parsed_table import ParsedTable
from pcareport.data.readers.source_table import SourceTable
from pcareport.spec.dataset import DatasetSpec


def without_absent(data: DatasetSpec, names: Sequence[str], known: Sequence[str]) -> DatasetSpec:
    """The options without those of the known variables that no file has."""
    present, earlier = Finder(names), Finder(known)

    def stays(item: str) -> bool:
        return bool(present.exactly(item)) or not earlier.exactly(item)

    by_column = {key: getattr(data, key) for key in ("labels", "missing_codes", "recode", "valid")}
    update = {key: {item: own[item] for item in filter(stays, own)} for key, own in by_column.items()}
    return data.model_copy(
        update={**update, "variables": tuple(filter(stays, data.variables)) or data.variables}
    )


def without_strangers(plan: ColumnPlan, tables: Sequence[SourceTable], known: Sequence[str]) -> ColumnPlan:
    """A column that only some files have is no variable, unless it was one before."""
    earlier, own = Finder(known), [set(table.names) for table in tables]
    strangers = set.union(*own) - set.intersection(*own)
    return replace(
        plan, candidates=[name for name in plan.candidates if name not in strangers or earlier.exactly(name)]
    )


def without_words(
    parsed: ParsedTable, plan: ColumnPlan, known: Sequence[str]
) -> tuple[ParsedTable, pd.DataFrame]:
    """Takes text among numbers for gaps, and lists the `row`, `column` and `text` of such cells."""
    earlier, roles = Finder(known), plan.roles
    measured = (roles.outcome, roles.weights, *roles.supplementary, *roles.covariates)
    numeric = [name for name in plan.candidates if earlier.exactly(name)]
    numeric += [name for name in measured if name and parsed.is_numeric[parsed.places[name]]]
    is_unreadable = parsed.words["column"].isin([parsed.places[name] for name in numeric])
    cells = parsed.words[is_unreadable].sort_values(["row", "column"], ignore_index=True)
    cells["column"] = pd.array(np.array(parsed.names, object)[cells["column"].to_numpy()], "str")
    return replace(parsed, words=parsed.words[~is_unreadable]), cells
