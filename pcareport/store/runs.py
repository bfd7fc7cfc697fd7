"""One run's folder: its spec, its results and the author's templates."""

import json
import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path, PureWindowsPath
from typing import Any

from pcareport.errors import refuse
from pcareport.releases import as_reported_then
from pcareport.report.language import Language
from pcareport.report.own_templates import OwnTemplates, read_own_templates
from pcareport.results import LongTable, Notice, Results, Tables
from pcareport.spec import Spec, load_spec
from pcareport.spec.yaml_text import dump_yaml
from pcareport.store.checksums import check_files
from pcareport.store.output import RESULTS_FILE
from pcareport.workers.task import Task
from pcareport.workers.threads import in_threads

FORMAT = 1
SPEC_FILE = "spec.yaml"
TEMPLATES_FOLDER = "templates"
PUBLISHED_FOLDER = "published"
_WORTH_THREADS = 50_000

Record = dict[str, Any]
"""The content of a results.json."""


def notice_record(notice: Notice, spec: Spec) -> dict[str, Any]:
    """A notice for people and programs alike; its message is English, whatever the report's language."""
    return {
        "code": notice.code,
        "message": Language("en", method=spec.method_key).notice(notice),
        **notice.details,
    }


def write_run(folder: Path, spec: Spec, results: Results, templates: OwnTemplates) -> None:
    from pcareport.store.tables import write_table

    for name, text in templates.files.items():
        file = folder / TEMPLATES_FOLDER / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(text.encode())
    tables = folder / "tables"
    tables.mkdir()
    every = {**results.tables, **results.row_tables, **results.long_tables}
    writes = (Task(write_table, table, tables, name) for name, table in every.items())
    # Threads would only slow down tables that are all small.
    is_large = results.long_tables or any(
        table.size > _WORTH_THREADS for table in results.all_tables.values()
    )
    described = in_threads(writes) if is_large else (write() for write in writes)
    record = {
        "format": FORMAT,
        "values": results.values,
        "notices": [notice_record(notice, spec) for notice in results.notices],
        "provenance": results.provenance,
        "trend": trend(results),
        "tables": {
            name: about | {"per_row": _is_per_row(name, results)}
            for name, about in zip(every, described, strict=True)
        },
    }
    (folder / SPEC_FILE).write_bytes(dump_yaml(spec.resolved()))
    record_text = json.dumps(record, indent=1, ensure_ascii=False, allow_nan=False)
    (folder / RESULTS_FILE).write_bytes(f"{record_text}\n".encode())


def _is_per_row(name: str, results: Results) -> bool:
    """Whether a table has a row per observation. One that is not declared stays as it was stored."""
    declared = Tables.find(name)
    return declared.per_row if declared else name not in results.tables


def trend(results: Results) -> dict[str, float]:
    """The few figures that a list of runs shows, stored apart so that the list need not read any table."""
    drift, trend = results.tables.get(Tables.drift), {"variance_held": results.kept_share}
    if drift is not None:
        sizes = drift.reindex(columns=["congruence", "shift"]).abs()
        trend |= {"congruence": sizes["congruence"].min(), "shift": sizes["shift"].max()}
    return {name: float(value) for name, value in trend.items() if math.isfinite(value)}


def read_record(folder: Path) -> Record:
    file = folder / RESULTS_FILE
    try:
        record = dict(json.loads(file.read_text(encoding="utf-8")))
    except (FileNotFoundError, NotADirectoryError):
        remedy = "Give a run folder, an output folder or an archive."
        raise refuse(f"there is no run here. {remedy}", file=str(folder)) from None
    except (ValueError, TypeError, RecursionError):
        raise _damaged(file) from None
    if record.get("format") != FORMAT:
        found = f"this run has format {record.get('format')}, and this pcareport reads format {FORMAT}"
        raise refuse(f"{found}. Upgrade pcareport.", file=str(file))
    if not all(isinstance(record.get(part), dict) for part in ("values", "provenance", "trend", "tables")):
        raise _damaged(file)
    return record


def read_results(folder: Path, wanted: Callable[[str, bool], bool] = lambda name, per_row: True) -> Results:
    """Reads a run's results. `wanted` picks tables by name and by whether they have a row per observation."""
    record = read_record(folder)
    with _as_damage(folder):
        chosen = {name: about for name, about in record["tables"].items() if wanted(name, about["per_row"])}
        # A table that Excel has opened and saved would give other numbers without a sign.
        long = {
            name: LongTable(partial(_read_late, folder, chosen.pop(name)))
            for name in list(chosen)
            if chosen[name].get("long")
        }
        _require_intact(folder, [RESULTS_FILE, *(f"tables/{about['file']}" for about in chosen.values())])
        aggregates, row_tables = (
            {
                name: _read_table(folder, about)
                for name, about in chosen.items()
                if about["per_row"] == per_row
            }
            for per_row in (False, True)
        )
        notices = tuple(_notice(**item) for item in record["notices"])
    return Results(aggregates, row_tables, record["values"], notices, record["provenance"], long)


def _read_late(folder: Path, about: dict[str, Any]) -> Iterator[Any]:
    with _as_damage(folder):
        _require_intact(folder, [f"tables/{about['file']}"])
        yield _read_table(folder, about)


@contextmanager
def _as_damage(folder: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError, LookupError, TypeError, AttributeError, NotImplementedError) as error:
        raise _damaged(folder, f" ({error})") from None


def _read_table(folder: Path, about: dict[str, Any]) -> Any:
    from pcareport.store.tables import read_table

    return read_table(folder / "tables", about)


def read_spec(folder: Path) -> Spec:
    _require_intact(folder, [SPEC_FILE])
    return as_reported_then(load_spec(folder / SPEC_FILE))


def published_copy(loadings: str) -> str:
    """Where, within its folder, a run that keeps its data also keeps the file of published loadings."""
    # Windows paths split at either kind of slash, wherever the run was made.
    return f"{PUBLISHED_FOLDER}/{PureWindowsPath(loadings).name}"


def read_templates(folder: Path) -> OwnTemplates:
    """The run's own copy, since the author's folder may have changed or gone."""
    copy = folder / TEMPLATES_FOLDER
    own = read_own_templates(str(copy) if copy.is_dir() else None)
    _require_intact(folder, [f"{TEMPLATES_FOLDER}/{name}" for name in own.files])
    return own


def _require_intact(folder: Path, names: list[str]) -> None:
    for name, is_intact in check_files(folder, names).items():
        if not is_intact:
            raise _damaged(folder, f" ({name} is missing or has changed)")


def _notice(code: str, message: str, **details: Any) -> Notice:
    return Notice(code, details)


def _damaged(path: Path, cause: str = "") -> Exception:
    return refuse(f"the stored run is damaged{cause}. Restore it, or use another run.", file=str(path))
