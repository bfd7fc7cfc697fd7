"""From the terms of a design, as the spec writes them, to the columns that they are made of."""

import re
from itertools import combinations

from pcareport.data.columns.finder import Finder
from pcareport.data.dataset import DesignColumns, TermColumns
from pcareport.errors import Problem
from pcareport.spec.design import DesignSpec


def possible_columns(design: DesignSpec | None) -> list[str]:
    """All that the terms may name, before it is known whether a colon is part of a column's name."""
    items = (*design.terms, *design.conditions) if design else ()
    return [name.strip() for item in items for name in (item, *re.split(r"[:*]| \+ ", item))]


def find_design(design: DesignSpec | None, find: Finder) -> DesignColumns:
    if design is None:
        return DesignColumns()
    terms, conditions = (_terms(getattr(design, key), find, key) for key in ("terms", "conditions"))
    for term in terms:
        if set(term) in map(set, conditions):
            message = f"'{':'.join(term)}' is also named under design.terms. Remove it from one of the two."
            find.problems.append(Problem(message, ("design", "conditions")))
    categorical = tuple(
        filter(None, (find.one(name, "design", "categorical") for name in design.categorical))
    )
    found = DesignColumns(terms, conditions, categorical)
    find.problems += [
        Problem(
            f"'{name}' is in no term or condition. Add it there, or remove it.", ("design", "categorical")
        )
        for name in categorical
        if name not in found.columns
    ]
    return found


def _terms(items: tuple[str, ...], find: Finder, key: str) -> tuple[TermColumns, ...]:
    found: dict[frozenset[str], TermColumns] = {}
    summands = ((place, part) for place, item in enumerate(items) for part in _parts(item, " + ", find))
    for place, item in summands:
        crossed = [
            [find.one(name, "design", key, place) or name for name in _parts(part, ":", find)]
            for part in _parts(item, "*", find)
        ]
        for size in range(1, len(crossed) + 1):
            for parts in combinations(crossed, size):
                term = tuple(dict.fromkeys(name for part in parts for name in part))
                found.setdefault(frozenset(term), term)
    return tuple(found.values())


def _parts(item: str, mark: str, find: Finder) -> list[str]:
    return [item] if find.exactly(item) else [part.strip() for part in item.split(mark)]
