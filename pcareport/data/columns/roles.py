"""Reads the columns that accompany the variables: outcome, covariates, supplementary, groups, weights."""

from dataclasses import replace

import numpy as np
import pandas as pd

from pcareport.arrays import Vector
from pcareport.data.columns.categories import categories, is_fully_labelled, similar_labels
from pcareport.data.columns.column_plan import ColumnPlan
from pcareport.data.columns.undeclared_codes import suspect_codes
from pcareport.data.dataset import Roles
from pcareport.data.parse.parsed_table import ParsedTable
from pcareport.errors import Key, refuse
from pcareport.results import Notice
from pcareport.text import listing

_IF_ORDERED = "If they have an order, list them from lowest to highest under dataset.recode."


def roles_as_read(parsed: ParsedTable, roles: Roles) -> Roles:
    """With the supplementary columns of words set apart from those of numbers."""
    places = {name: parsed.places[name] for name in roles.supplementary}
    worded = tuple(
        name for name, at in places.items() if parsed.word_counts[at] and not parsed.is_numeric[at]
    )
    numeric = tuple(name for name in places if name not in worded)
    return replace(roles, supplementary=numeric, supplementary_categories=worded)


def read_extras(parsed: ParsedTable, plan: ColumnPlan) -> tuple[pd.DataFrame, list[Notice]]:
    """The columns with a role: numbers where the role or the content says so, else categories."""
    roles = roles_as_read(parsed, plan.roles)
    extras: dict[str, Vector | pd.Series[str]] = {}
    notices = []
    for name in roles.columns:
        place, key = parsed.places[name], _key(name, plan)
        must_be_numeric = name in roles.supplementary or name == roles.weights
        is_category = name in parsed.categorical or (name in parsed.texts and is_fully_labelled(parsed, name))
        is_term = name in roles.covariates or name in roles.design.columns
        if must_be_numeric or (parsed.is_numeric[place] and not (is_category and is_term)):
            parsed.require_numbers([name])
            extras[name] = parsed.column(name)
        else:
            extras[name] = text = categories(parsed, name, plan.missing_codes.get(name, ()))
            levels = list(text.dropna().unique())
            notices += similar_labels(name, levels)
            if name == roles.outcome and levels and len(levels) != 2:
                found = f"'{name}' holds {listing(levels, 6)}"
                message = f"an outcome is numeric or has exactly two values, but {found}."
                raise refuse(f"{message} {_IF_ORDERED}", key=key)
        if pd.isna(extras[name]).all():
            raise refuse(f"column '{name}' has no values in the rows that are read. Name another.", key=key)
    if roles.weights:
        _refuse_negative_weights(parsed, roles.weights)
    numeric = [name for name, column in extras.items() if column.dtype == np.float64]
    notices += suspect_codes(parsed, plan, numeric)
    return pd.DataFrame(extras, index=pd.RangeIndex(parsed.rows), copy=False), notices


def _key(name: str, plan: ColumnPlan) -> Key:
    roles = plan.roles
    if name == roles.outcome or name in roles.covariates:
        return "regression", "outcome" if name == roles.outcome else "covariates"
    if name in roles.all_groups:
        return "dataset", "groups"
    if name == roles.time:
        return "dataset", "time"
    if name == roles.unit:
        return "dataset", "unit"
    if name in roles.design.columns:
        return ("design",)
    if name == roles.compared:
        return ("compare",)
    return "dataset", "weights" if name == roles.weights else "supplementary"


def _refuse_negative_weights(parsed: ParsedTable, name: str) -> None:
    if parsed.summary.low[parsed.places[name]] < 0:
        weights = parsed.column(name)
        row = int(np.argmax(weights < 0))
        remedy = "Correct it, or list it under dataset.missing_codes."
        raise parsed.refusal(
            f"column '{name}' holds the negative weight '{weights[row]:g}'. {remedy}", row, name
        )
