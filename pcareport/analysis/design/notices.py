"""What keeps a design from being tested as it was written."""

from collections.abc import Iterator, Mapping
from itertools import islice, product

import numpy as np

from pcareport.analysis.design.explaining import Effect, Explaining
from pcareport.analysis.design.model import DesignModel, term_name
from pcareport.analysis.prepare.rows import PreparedData
from pcareport.data.dataset import TermColumns
from pcareport.results import ROWS_NAMED, Notice

FEW_ARRANGEMENTS = 100
_MOST_NAMED = 10
_MOST_UNEVEN = 1.5


def missing_parts(data: PreparedData, model: DesignModel) -> Iterator[Notice]:
    """The rows, levels and combinations of levels that the tests lack."""
    if model.rows < data.rows:
        gaps = data.extras[data.roles.design.columns].isna()
        labels = [str(label) for label in data.labels[gaps.any(axis=1).to_numpy()][:ROWS_NAMED]]
        details = {"rows": data.rows - model.rows, "columns": list(gaps.columns[gaps.any()])}
        yield Notice("design_gaps", details | {"row_labels": labels})
    for name, groups in model.categorical.items():
        read = data.screened.dataset.blocks.extras[name].dropna().unique()
        if lost := sorted(set(map(str, read)) - set(groups.names)):
            yield _empty("levels", (name,), lost[:_MOST_NAMED], len(lost))
    for term in (*model.terms, *model.conditions):
        factors = [model.categorical[name] for name in term if name in model.categorical]
        if len(factors) > 1 and (
            count := model.width(term) - model.cells(each.column for each in factors).max() - 1
        ):
            is_filled = np.zeros([len(each.names) for each in factors], bool)
            is_filled[tuple(each.codes for each in factors)] = True
            cells = zip(product(*(each.names for each in factors)), is_filled.flat, strict=True)
            named = islice((" × ".join(cell) for cell, filled in cells if not filled), _MOST_NAMED)
            yield _empty("cells", term, list(named), int(count))


def numbered_levels(model: DesignModel) -> Iterator[Notice]:
    """Numbers that count up from 0 or 1, about equally often, are mostly those of blocks or treatments."""
    for name, values in model.numeric.items():
        numbers, sizes = np.unique(values, return_counts=True)
        are_counted = len(numbers) > 2 and numbers[0] in (0, 1) and (np.diff(numbers) == 1).all()
        if are_counted and 1 < sizes.min() >= sizes.max() / _MOST_UNEVEN:
            yield Notice("design_numbered", {"column": name, "count": len(numbers)})


def limited_tests(explaining: Explaining, effects: Mapping[TermColumns, Effect]) -> Iterator[Notice]:
    for term, effect in effects.items():
        own_df = explaining.basis([term], explaining.basis(explaining.model.margins(term))).shape[1]
        about = {"term": term_name(term)}
        if not own_df:
            yield Notice("design_aliased", {"reason": "constant" if len(term) == 1 else "margins", **about})
        elif effect.df < own_df:
            reason = "partly" if effect.df else "wholly"
            details = {
                "reason": reason,
                "df": effect.df,
                "own_df": own_df,
                "others": _aliases(explaining, term, own_df),
            }
            yield Notice("design_aliased", details | about)
        if effect.df and np.isnan(effect.p):
            yield Notice("design_few_permutations", {"reason": "none", **about})
        elif effect.df and effect.arrangements < FEW_ARRANGEMENTS:
            details = {"reason": "few", "count": effect.arrangements, "least_p": effect.least_p}
            yield Notice("design_few_permutations", details | about)


def _aliases(explaining: Explaining, term: TermColumns, own_df: int) -> list[str]:
    """The other terms that each take some of this one's degrees of freedom; all, if none does so alone."""
    margins = explaining.model.margins(term)
    others = [other for other in explaining.model.beside(term) if other not in margins]
    found = [
        other
        for other in others
        if explaining.basis([term], explaining.basis([*margins, other])).shape[1] < own_df
    ]
    return list(map(term_name, found or others))


def _empty(reason: str, term: TermColumns, levels: list[str], count: int) -> Notice:
    return Notice(
        "design_empty", {"reason": reason, "term": term_name(term), "count": count, "levels": levels}
    )
