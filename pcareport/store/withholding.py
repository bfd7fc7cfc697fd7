"""What an archive does not tell: its author's folders and, on request, anything about single rows."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import PureWindowsPath
from typing import Any

from pcareport.results import Notice, Results
from pcareport.spec import Spec, load_spec
from pcareport.spec.dataset import is_url
from pcareport.store.runs import TEMPLATES_FOLDER
from pcareport.text import without_folders

FEWEST_AVERAGED = 3

_BLANK = "…"
_ABOUT = {
    "groups": ("group_", "cluster_groups"),
    "clusters": ("cluster_",),
    "changes": (
        "baseline_",
        "drift",
        "variable_drift",
        "component_shift",
        "shift_",
        "prediction",
        "matched_",
    ),
}
"""How the names of the tables start that hold the means of each kind of subset."""


def settings_without_folders(spec: Spec, renamed: Mapping[str, str]) -> dict[str, Any]:
    """The spec with paths that are relative to it, some files under other names."""
    settings = spec.resolved()
    data, join, monitor = (
        settings["dataset"],
        settings["dataset"].get("join", {}),
        settings.get("monitor", {}),
    )
    places = [*data.get("path", ()), join.get("path"), monitor.get("baseline")]
    local = [place for place in places if place and not is_url(place)]
    # Windows paths split at either kind of slash, wherever the run was made.
    short = without_folders([PureWindowsPath(place) for place in local])
    names = {place: renamed.get(name, name) for place, name in zip(local, short, strict=True)}
    if "path" in data:
        data["path"] = [names.get(place, place) for place in data["path"]]
    for section, key in ((join, "path"), (monitor, "baseline")):
        if key in section:
            section[key] = names.get(section[key], section[key])
    if "templates" in settings["report"]:
        settings["report"]["templates"] = TEMPLATES_FOLDER
    settings["output"].pop("path", None)
    return settings


def without_rows(spec: Spec, results: Results) -> tuple[Spec, Results]:
    """Beside the tables of rows, a selection, query, file name or skipped line can name an observation."""
    settings = spec.resolved()
    data = settings["dataset"]
    # The hashes of the settings would confirm a guess at the values under `where`.
    about = {
        key: value for key, value in results.provenance.items() if key not in ("input", "request", "series")
    }
    about["sources"] = [source | {"name": _BLANK} for source in about["sources"]]
    if "path" in data:
        # The ending tells `apply` which files are read like the model's own.
        data["path"] = sorted({_BLANK + PureWindowsPath(place).suffix for place in data["path"]})
    if "path" in data.get("join", {}):
        data["join"]["path"] = _BLANK
    if "where" in data:
        data["where"] = dict.fromkeys(data["where"], _BLANK)
    if "sql" in data:
        data["sql"]["query"] = _BLANK
    small = list(_too_small(results))
    revealing = tuple(start for kind in small for start in _ABOUT[kind])
    # The ranks of a Spearman model list every value of the data.
    tables = {
        name: table
        for name, table in results.tables.items()
        if not (name.endswith("rank_model") or name.startswith(revealing))
    }
    notices = (
        *(_blanked(notice) for notice in results.notices if notice.code != "rows_withheld"),
        Notice("rows_withheld"),
        *(Notice("means_withheld", {"reason": kind, "fewest": FEWEST_AVERAGED}) for kind in small),
    )
    return load_spec(settings), Results(tables, {}, results.values, notices, about)


def _too_small(results: Results) -> Iterator[str]:
    """The mean of one row is that row. The other means go too, since it follows from them and the total."""
    for kind, name in (("groups", "group_map"), ("clusters", "cluster_summary")):
        if name in results.tables and results.tables[name]["n"].min() < FEWEST_AVERAGED:
            yield kind
    if 0 < results.values.get("new_rows", 0) < FEWEST_AVERAGED and "drift" in results.tables:
        yield "changes"


def _blanked(notice: Notice) -> Notice:
    blanks = {"file": _BLANK} if "file" in notice.details else {}
    quoting = {"units_row": "cells", "similar_labels": "labels"}.get(notice.code)
    return replace(notice, details={**notice.details, **blanks, **({quoting: [_BLANK]} if quoting else {})})
