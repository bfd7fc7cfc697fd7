"""Where a run's numbers came from, and what tells whether two runs are alike."""

import hashlib
import json
import os
import platform
import re
from collections.abc import Iterable, Mapping
from dataclasses import asdict
from datetime import UTC, datetime
from importlib.metadata import version
from typing import TYPE_CHECKING, Any

from pcareport.errors import refuse
from pcareport.releases import ADDED_KEYS
from pcareport.report.own_templates import OwnTemplates
from pcareport.spec import Spec

if TYPE_CHECKING:
    from pcareport.data.dataset import Dataset, UnreadData

_LIBRARIES = ("numpy", "scipy", "pandas", "pyarrow")
OUTSIDE_ANALYSIS = (
    *("title", "author", "description", "language", "output", "report", "monitor"),
    *("dataset.path", "dataset.sql", "dataset.join.path", "dataset.labels", "dataset.kind"),
    *("scales", "components.markers"),
    "compare.loadings",
)


def provenance(spec: Spec, dataset: "Dataset | UnreadData", templates: OwnTemplates) -> dict[str, Any]:
    published = [hashlib.sha256(dataset.published.content).hexdigest()] if dataset.published else []
    orders = [found] if (found := getattr(dataset, "level_orders", None)) else []
    return {
        "created": _now().isoformat(timespec="seconds"),
        "sources": [asdict(source) for source in dataset.sources],
        "data_sha256": dataset.fingerprint,
        "series": series_key(spec),
        "request": request(spec, templates),
        "content": _digest([dataset.fingerprint, dict(dataset.wording), *published, *orders]),
        "baseline_rule": spec.monitor and (spec.monitor.baseline if spec.monitor.is_by_rule else "named"),
        "wording": dict(dataset.wording),
        "outcome_labels": dict(getattr(dataset, "outcome_labels", {})),
        "group_order": list(getattr(dataset, "group_order", ())),
        "notations": list(map(list, getattr(dataset, "notations", ()))),
        "versions": versions(),
    }


def versions() -> dict[str, str]:
    libraries = {name: version(name) for name in _LIBRARIES}
    return {"pcareport": version("pcareport"), "Python": platform.python_version(), **libraries}


def series_key(spec: Spec) -> str:
    """A hash of the analysis settings, which every release computes alike for the same analysis."""
    return _digest(settings(spec, *OUTSIDE_ANALYSIS))


def _now() -> datetime:
    fixed = os.environ.get("SOURCE_DATE_EPOCH")
    if fixed and not re.fullmatch(r"[0-9]{1,11}", fixed):
        raise refuse(f"SOURCE_DATE_EPOCH is '{fixed}'. Set it to the seconds since 1970, or unset it.")
    return datetime.fromtimestamp(int(fixed), UTC) if fixed else datetime.now().astimezone()


def analysis_settings(spec: Spec, *left_out: str) -> dict[str, Any]:
    """All that can change the results, and not just how they are reported."""
    read_by_analysis = {"axes": spec.report.axes, "salient": spec.report.salient}
    return (
        settings(spec, "title", "author", "description", "language", "report", *left_out) | read_by_analysis
    )


def request(spec: Spec, templates: OwnTemplates) -> str:
    """A hash of all that decides a run, but for its data, its baseline and the formats."""
    return _digest([settings(spec, "output.path", "report.formats"), templates.files, version("pcareport")])


def settings(spec: Spec, *left_out: str) -> dict[str, Any]:
    """The effective spec by dotted key, without the keys and sections named."""
    resolved = spec.resolved()
    if reasons := spec.dataset.exclude_rows:
        # No key may name a row, since notices list keys. Rewording a reason changes only the report.
        resolved["dataset"]["exclude_rows"] = sorted(reasons)
        resolved["report"]["reasons_for_exclusion"] = [reasons[label] for label in sorted(reasons)]
    return {
        key: value
        for key, value in _dotted(resolved).items()
        if not is_under(key, left_out) and (key, value) not in ADDED_KEYS.items()
    }


def is_under(key: str, sections: Iterable[str]) -> bool:
    """Whether a dotted key is one of these, or lies within one."""
    return any(f"{key}.".startswith(f"{section}.") for section in sections)


def changed_settings(then: Spec, now: Spec, *left_out: str) -> dict[str, tuple[Any, Any]]:
    old, new = settings(then, *left_out), settings(now, *left_out)
    return {key: (old.get(key), new.get(key)) for key in old | new if old.get(key) != new.get(key)}


def _dotted(section: Mapping[str, Any], prefix: str = "") -> dict[str, Any]:
    flat: dict[str, Any] = {}
    for key, value in section.items():
        is_section = isinstance(value, Mapping) and value
        flat |= _dotted(value, f"{prefix}{key}.") if is_section else {f"{prefix}{key}": value}
    return flat


def _digest(content: Any) -> str:
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()
