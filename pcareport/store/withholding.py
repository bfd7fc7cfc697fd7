"""What an archive does not tell: its author's folders and, on request, anything about single rows."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import PureWindowsPath
from typing import Any

from pcareport.errors import refuse
from pcareport.report.own_templates import STYLE_FILE
from pcareport.results import Discloses, Notice, Results, Tables, Values
from pcareport.results.declarations import Declaration
from pcareport.spec import Spec, load_spec
from pcareport.spec.dataset import is_url
from pcareport.store.runs import TEMPLATES_FOLDER, published_copy
from pcareport.store.small_subsets import small_subsets
from pcareport.text import without_folders

_BLANK = "…"
_QUOTING = {
    "units_row": "cells",
    "similar_labels": "labels",
    "groups_not_compared": "groups",
    "design_empty": "levels",
    "values_not_found": "values",
    # A sample with words in its column is taken for annotation, too.
    "annotation_columns": "names",
}
"""By notice, the detail that lists what may be a row's label or value."""
_SUPERSEDED = ("rows_withheld", "values_withheld")
_SINGLE_ROWS = Discloses.ROWS | Discloses.VALUES | Discloses.RANKED_VALUES
_KEPT_WITHOUT_VALUES = Discloses.GROUPS | Discloses.TERMS | Discloses.DROPPED
"""The first two tell no more than the scores do. The analysis itself keeps dropped rows out of the means."""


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
    if spec.compare and spec.compare.loadings:
        settings["compare"]["loadings"] = published_copy(spec.compare.loadings)
    if "templates" in settings["report"]:
        settings["report"]["templates"] = TEMPLATES_FOLDER
    if spec.report.figures.style_file:
        settings["report"]["figures"]["style"] = f"{TEMPLATES_FOLDER}/{STYLE_FILE}"
    settings["output"].pop("path", None)
    return settings


def without_rows(spec: Spec, results: Results) -> tuple[Spec, Results]:
    """The spec and the results without anything that names an observation.

    Besides the tables of rows, a selection, a query, a file name or a skipped line can do so.
    """
    from pcareport.stats.ranks import FEWEST_AVERAGED

    settings = spec.resolved()
    data = settings["dataset"]
    # The hashes of the settings would confirm a guess at the values under `where`.
    about = {
        key: value
        for key, value in results.provenance.items()
        if key not in ("input", "request", "series", "batch")
    }
    about["sources"] = [source | {"name": _BLANK} for source in about["sources"]]
    if "path" in data:
        # The ending tells `apply` which files are read like the model's own.
        data["path"] = sorted({_BLANK + PureWindowsPath(place).suffix for place in data["path"]})
    if "path" in data.get("join", {}):
        data["join"]["path"] = _BLANK
    if "where" in data:
        data["where"] = dict.fromkeys(data["where"], _BLANK)
    data |= {key: [_BLANK] for key in ("rows", "exclude_rows") if key in data}
    if "sql" in data:
        data["sql"]["query"] = _BLANK
    notices = [_blanked(notice) for notice in results.notices if notice.code not in _SUPERSEDED]
    small = small_subsets(results, FEWEST_AVERAGED)
    if small & Discloses.CENTROIDS:
        _refuse_axes_of_levels(results, FEWEST_AVERAGED)
    kept = _without(results, _SINGLE_ROWS | small)
    notices += [Notice("rows_withheld"), *_means_withheld(results, small, FEWEST_AVERAGED)]
    return load_spec(settings), Results(kept.tables, {}, kept.values, tuple(notices), about)


def _refuse_axes_of_levels(results: Results, fewest: int) -> None:
    """All constrained axes together give back the levels' means, and no report can do without them."""
    count = results.values.get(Values.constrained_axes, 0)
    if 0 < count <= len(results.tables[Tables.variable_coordinates].columns):
        raise refuse(
            f"a level of the terms has fewer than {fewest} rows or units, and the constrained axes would "
            "give their values away. Merge it with another or leave it out, or archive the run with its data."
        )


def without_values(results: Results, *, exact: bool = False) -> Results:
    """Keeps what was computed for each row, but no value that a row had, in whatever unit.

    `exact` says that the model of ranks lists the data's own values.
    """
    ranks = Discloses.RANKED_VALUES if exact else Discloses.NOTHING
    alone = small_subsets(results, 2) & ~_KEPT_WITHOUT_VALUES
    notices = (*results.notices, Notice("values_withheld"), *_means_withheld(results, alone, 2))
    return replace(_without(results, Discloses.VALUES | ranks | alone), notices=notices)


def _without(results: Results, secret: Discloses) -> Results:
    """Only the tables, columns and values that are declared to disclose nothing of this."""

    def is_safe(declared: Declaration[Any] | None) -> bool:
        return declared is not None and not declared.discloses & secret

    def secret_columns(name: str) -> list[str]:
        return [column for column, shown in Tables.declaration(name).columns.items() if shown & secret]

    aggregates, row_tables = (
        {
            name: table.drop(columns=secret_columns(name), errors="ignore")
            for name, table in tables.items()
            if is_safe(Tables.find(name))
        }
        for tables in (results.tables, results.row_tables)
    )
    long_tables = {
        name: table
        for name, table in results.long_tables.items()
        if is_safe(Tables.find(name)) and not secret_columns(name)
    }
    values = {name: value for name, value in results.values.items() if is_safe(Values.find(name))}
    return replace(results, tables=aggregates, row_tables=row_tables, values=values, long_tables=long_tables)


def _means_withheld(results: Results, small: Discloses, fewest: int) -> Iterator[Notice]:
    """A notice for each kind of small subset whose means have to be taken out of these results."""
    held = Discloses.NOTHING
    for declared in map(Tables.declaration, Tables(results.tables)):
        for shown in (declared.discloses, *declared.columns.values()):
            held |= shown
    for kind in small & held:
        yield Notice("means_withheld", {"reason": str(kind.name).lower(), "fewest": fewest})


def _blanked(notice: Notice) -> Notice:
    blanks: dict[str, Any] = {"file": _BLANK} if "file" in notice.details else {}
    blanks |= {"reason": "none", "why": _BLANK} if notice.code == "rows_excluded" else {}
    quoting = _QUOTING.get(notice.code)
    details = {key: value for key, value in notice.details.items() if key not in ("row_labels", "lines")}
    return replace(notice, details={**details, **blanks, **({quoting: [_BLANK]} if quoting else {})})
