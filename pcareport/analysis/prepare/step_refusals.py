"""What to say where a step cannot take the data."""

import numpy as np

from pcareport.analysis.prepare.screened import Screened
from pcareport.errors import RefusedError, refuse
from pcareport.spec.fields import keywords
from pcareport.spec.methods import MethodName
from pcareport.stats.steps import Operation
from pcareport.stats.steps.chain import StepFault
from pcareport.stats.steps.operation import Amounts

KEY = ("standardization", "transform")
_LIMITS = {
    "not_negative": "takes no negative values",
    "positive": "takes neither zeros nor negative values",
    "above_minus_one": "takes no values of -1 or below",
}
_LEAVE_OUT = "Correct the row, leave it out, or"
_OBSTACLES = {
    "flat": f"has the same value throughout, so snv has no spread to divide by. {_LEAVE_OUT} remove snv.",
    "unrelated": f"has no slope on the mean row, which msc would divide by. {_LEAVE_OUT} remove msc.",
    "no_usual_column": (
        f"holds nothing in the columns whose median is positive, so pqn has no ratio. {_LEAVE_OUT} use total."
    ),
    "no_common_column": (
        "holds nothing in the columns that have no zero, or there is no such column, so median_ratio has "
        "no ratio. Use total, or put {add: 1} before it."
    ),
}
_TOO_FEW = {"savgol": "Narrow its window.", "min_present": "Lower it.", "max_missing": "Raise it."}


def refusal(fault: StepFault, screened: Screened, row: int) -> RefusedError:
    """`row` counts among the rows used."""
    operation, dataset = fault.operation, screened.dataset
    label = dataset.blocks.labels[screened.positions[row]]
    if fault.column is None:
        return refuse(f"row '{label}' {_OBSTACLES[operation.obstacle]}", key=KEY)
    value = screened.raw(np.array([row]))[0][0, fault.column]
    key: tuple[str, ...] = ("method", "distance") if isinstance(operation, Amounts) else KEY
    if operation.step in keywords(MethodName):
        key = ("method",)
    found = f"column '{dataset.variables[fault.column]}' holds {value:g} in row '{label}'"
    if fault.value != value:
        found += f", which the steps before turn into {fault.value:g}"
    limit = f"{operation.step} {_LIMITS[operation.domain]}"
    return refuse(f"{found}, but {limit}. {_remedy(value, fault.value, key[-1])}", key=key)


def _remedy(as_read: float, as_taken: float, setting: str) -> str:
    if as_read == as_taken == 0:
        # A true zero is no missing value, and calling it one would delete the lowest values.
        return (
            "Put a pseudocount before it, such as {add: 1} for counts or else half the smallest positive "
            "value, or use sqrt or hellinger, which take zeros."
        )
    if as_read >= 0:
        return f"Change the steps before it, or choose another {setting}."
    return (
        "If it is a code for no value, list it under dataset.missing_codes. Otherwise correct it, "
        f"or choose another {setting}."
    )


def too_few_columns(operation: Operation, before: int, left: int) -> RefusedError:
    found = f"{operation.step} leaves {left} of {before:,} variables, and an analysis needs two."
    return refuse(f"{found} {_TOO_FEW.get(operation.step, 'Change the steps before it.')}", key=KEY)
