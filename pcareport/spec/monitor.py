"""The `monitor` section."""

import re
from collections.abc import Mapping
from typing import Annotated, Any, Literal

from pydantic import Field, ValidatorFunctionWrapHandler, WrapValidator

from pcareport.spec.fields import Expect, LocalPath, Many, SpecSection
from pcareport.text import fold

Alert = Literal[
    "structure", "shift", "outliers", "component_count", "regression", "history_changed", "bad_batch"
]

OF_ANY_METHOD = ("history_changed", "bad_batch")
_ALERTS_OF = {
    "lost": ("structure",),
    **dict.fromkeys(("gaps", "unusable"), ("outliers", "bad_batch")),
    **dict.fromkeys(("filled", "unreadable", "refused"), ("bad_batch",)),
}

BASELINE_WORDS = ("first", "previous", "none")
RUN_ID = re.compile(r"\d{4}-\d\d-\d\dT\d{6}\.\d{6}Z")


def _word_id_or_path(value: Any, as_path: ValidatorFunctionWrapHandler) -> Any:
    text = str(value).strip()
    return fold(text) if fold(text) in BASELINE_WORDS else text if RUN_ID.fullmatch(text) else as_path(value)


class MonitorSpec(SpecSection):
    baseline: Annotated[LocalPath, WrapValidator(_word_id_or_path)] = "first"
    """What a run is compared with: the first or previous run of its series, none, a run id, or the path
    of a run or an archive."""
    fail_on: Many[Annotated[Alert, Expect("an alert")]] = ()
    """The [alerts](alerts.md) that give exit code 3, once the report is written."""
    rolling: bool | None = None
    """Whether the data is a window that moves on. Its oldest rows then leave without `history_changed`."""
    smallest_change: Annotated[Annotated[float, Field(gt=0, le=1000)], Expect("a number above 0")] | None = (
        None
    )
    """The smallest shift of a mean that raises an [alert](alerts.md), in the baseline's standard
    deviations."""

    @property
    def is_by_rule(self) -> bool:
        return self.baseline in BASELINE_WORDS


def alerts_of(code: str, details: Mapping[str, Any]) -> tuple[str, ...]:
    """The alerts that a notice tells of."""
    if code == "history_changed":
        return (code,)
    return _ALERTS_OF.get(details["reason"], (details["reason"],)) if code == "alert" else ()
