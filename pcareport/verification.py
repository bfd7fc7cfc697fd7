"""Whether a stored run is undamaged, and is what its data and spec give."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from pcareport.analysis import analyse
from pcareport.analysis.baseline import stored_baseline
from pcareport.data.loading import load_dataset
from pcareport.errors import RefusedError
from pcareport.finished_run import Run, read_run
from pcareport.progress import Progress, silent
from pcareport.spec import Spec, load_spec
from pcareport.store.archive import Stored, located
from pcareport.store.output import RESULTS_FILE
from pcareport.store.runs import read_record, trend
from pcareport.store.unpacking import DamagedArchiveError

TOLERANCE = 1e-6
"""Other processors and libraries round differently."""
_ROUNDING = 1e-12


@dataclass(frozen=True)
class Verdict:
    faults: list[str]
    recomputed: int | None = None
    """How many tables were; None if only the checksums could be checked."""


def verify(source: Path, progress: Progress = silent) -> Verdict:
    try:
        with located(source) as stored:
            progress("Checking the checksums")
            return _verify(stored, progress)
    except DamagedArchiveError as error:
        return Verdict([str(error)])


def _verify(stored: Stored, progress: Progress) -> Verdict:
    faults = stored.damage()
    try:
        run = read_run(stored)
    except RefusedError:
        if faults and (stored.folder / RESULTS_FILE).exists():
            return Verdict(faults)
        raise
    faults += stored.lost_input()
    if (copy := stored.input_file()) is None or not copy.is_file():
        return Verdict(faults)
    try:
        faults += _recomputed_faults(run, stored, copy, progress)
    except RefusedError as error:
        return Verdict([*faults, f"The stored data cannot be analysed: {error}"])
    except KeyError as error:
        return Verdict([*faults, f"The run lacks {error}, which recomputing needs."])
    # The baseline's model and the notices are used as they are stored, and may have been given any shape.
    except (TypeError, ValueError, AttributeError, IndexError, ArithmeticError) as error:
        return Verdict([*faults, f"The run cannot be recomputed from what it stores: {error!r}."])
    return Verdict(faults, sum(not name.startswith("baseline_") for name in run.tables))


def _recomputed_faults(run: Run, stored: Stored, copy: Path, progress: Progress) -> Iterator[str]:
    spec = _reading_copy(run, copy)
    dataset = load_dataset(spec, None, progress)
    if dataset.fingerprint != run.results.provenance["data_sha256"]:
        yield "The stored data is not the data that the run records."
    again = Run(spec, analyse(spec, dataset, progress, stored_baseline(run.results)))
    yield from _differences(run, again, read_record(stored.folder)["trend"])


def _reading_copy(run: Run, file: Path) -> Spec:
    """Whatever the stored spec says, it names no file but the copy, and no URL or database."""
    recorded = run.results.provenance["input"]
    keys = ("layout", "n", "missing", "id", "supplementary", "groups", "weights")
    dataset = {key: recorded[key] for key in keys if key in recorded} | {"path": str(file)}
    return load_spec(run.spec.resolved() | {"dataset": dataset})


def _differences(stored: Run, again: Run, stored_trend: dict[str, float]) -> Iterator[str]:
    """A later version may compute more than the run holds, but an alert must not go missing."""
    tables, values = again.tables, again.values | trend(again.results)
    for name, table in stored.tables.items():
        if difference := _table_difference(table, tables.get(name)):
            yield f"Table {name} {difference}."
    for name, value in ({"alerts": None} | stored.values | stored_trend).items():
        if not _is_same(value, values.get(name)):
            yield f"Value {name} is {value}, but recomputes to {values.get(name)}."
    told, due = (
        [each["reason"] for each in run.notices if each["code"] == "alert"] for run in (stored, again)
    )
    if told != due:
        yield f"The notices tell of the alerts {told}, but recomputing gives {due}."


def _table_difference(stored: pd.DataFrame, again: pd.DataFrame | None) -> str:
    if again is None:
        return "does not result from the data and the spec"
    if stored.equals(again):
        return ""
    has_same_rows = stored.index.astype(str).equals(again.index.astype(str))
    if not has_same_rows or list(stored.columns) != list(again.columns):
        return "has other rows or columns"
    is_rounded = np.array([kind.kind == "f" for kind in again.dtypes], bool)
    old, new = (table.loc[:, ~is_rounded].astype(object).fillna("").to_numpy() for table in (stored, again))
    if (old != new).any():
        return "has other entries"
    old, new = (table.loc[:, is_rounded].to_numpy(float) for table in (stored, again))
    sizes = np.abs(np.nan_to_num(new))
    # Units differ by row in some tables and by column in others, so the smaller of the two is the yardstick.
    yardsticks = np.minimum(sizes.max(axis=0, initial=0), sizes.max(axis=1, initial=0, keepdims=True))
    allowed = TOLERANCE * yardsticks + _ROUNDING * sizes.max(initial=1)
    if np.isclose(old, new, rtol=0, atol=allowed, equal_nan=True).all():
        return ""
    return f"differs by up to {np.nan_to_num(np.abs(old - new)).max():.3g}"


def _is_same(stored: Any, again: Any) -> bool:
    if isinstance(stored, float) and isinstance(again, float | int):
        return bool(np.isclose(stored, again, rtol=TOLERANCE, atol=_ROUNDING))
    return bool(stored == (list(again) if isinstance(again, tuple) else again))
