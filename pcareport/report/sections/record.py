"""The methods section of any method: its paragraphs, their references, and the record of the run."""

from collections.abc import Iterator, Sequence
from pathlib import PureWindowsPath
from typing import Any

from pcareport.report.citations import cited_works
from pcareport.report.document import Block, Code, Facts, Heading, Items, Paragraph
from pcareport.report.sections import units
from pcareport.report.study import Study, sentences
from pcareport.results import Values
from pcareport.spec.yaml_text import one_line

_MOST_SOURCES = 5
_LONGEST_LIST = 40
_READING = (
    *("long_filtered", "long_table", "annotation_columns", "matrix_extras", "columns_renamed", "file_column"),
    *("cells_recoded", "numbered_answers", "flags_dropped", "below_limit", "blanks_as_zero", "outside_valid"),
    *("rows_filtered", "rows_chosen", "rows_excluded"),
)
"""The notices of what the spec did between the file and the table. The methods repeat them in this order."""


def blocks(study: Study, paragraphs: Sequence[str]) -> Iterator[Block]:
    say = study.say
    yield from (Paragraph(text) for text in (*paragraphs, units.method(study)) if text)
    yield Heading(say("methods.references"))
    yield Items(cited_works(sentences(*paragraphs)), "references")


def title(study: Study) -> str:
    return study.say("methods.record")


def of_run(study: Study) -> Iterator[Block]:
    yield Facts(tuple(_record(study)))
    if study.detail.is_brief:
        return
    shown = {key: _without_folders(value, key) for key, value in study.spec.resolved().items()}
    for key in ("title", "author", "description", "output"):
        shown.pop(key, None)
    # The author's own words stand in the report already.
    for section, key in (("dataset", "labels"), ("report", "notes")):
        shown[section].pop(key, None)
    yield Code("\n".join(f"{key}: {one_line(value)}" for key, value in shown.items()))


def sample(study: Study) -> Iterator[str]:
    say, spec, values = study.say, study.spec, study.values
    for code in _READING:
        yield from (say.notice(notice) for notice in study.results.notices if notice.code == code)
    yield from _left_out(study)
    yield units.sample(study)
    if Values.effective_rows in values:
        yield say("data.weighted", column=spec.dataset.weights, effective=round(values.effective_rows))


def _left_out(study: Study) -> Iterator[str]:
    """How gaps were handled, and why rows were left out. The total follows unless one cause explains it."""
    say, values, notices = study.say, study.values, study.results.notices
    counts = {each.details["reason"]: each.details["rows"] for each in notices if each.code == "rows_dropped"}
    missing = values.get(Values.missing, "none")
    if missing == "listwise" and "missing" in counts:
        counts["listwise"] = counts.pop("missing")
    elif missing != "none":
        yield say(f"methods.missing.{missing}")
    yield from (say(f"methods.left_out.{reason}", count=count) for reason, count in counts.items())
    if (dropped := values.rows_read - values.rows) and dropped not in counts.values():
        yield say("methods.dropped", count=dropped, read=values.rows_read)


def _record(study: Study) -> Iterator[tuple[str, str]]:
    say, provenance = study.say, study.results.provenance
    sources = provenance["sources"]
    # Of many files, the new ones matter, and those that were added last stand at the end.
    new = set(provenance.get("new_sources", ()))
    shown = [each for each in sources[:-_MOST_SOURCES] if each["sha256"] in new] + sources[-_MOST_SOURCES:]
    if len(shown) < len(sources):
        yield say("methods.source"), say("changes.earlier_files", count=len(sources) - len(shown))
    for source in shown:
        yield say("methods.source"), source["name"]
        yield say("methods.source_hash"), source["sha256"]
    yield say("methods.data_hash"), provenance["data_sha256"]
    yield say("methods.seed"), str(study.spec.seed)
    yield say("methods.software"), ", ".join(map("\u00a0".join, provenance["versions"].items()))


def _without_folders(value: Any, key: str) -> Any:
    """A report is handed on, so it tells nothing of its author's folders, and lists no thousand names."""
    if isinstance(value, dict):
        items = list(value.items())
        shown = {name: _without_folders(item, name) for name, item in items[:_LONGEST_LIST]}
        return shown | ({"…": "…"} if items[_LONGEST_LIST:] else {})
    if isinstance(value, list):
        return [_without_folders(item, key) for item in value[:_LONGEST_LIST]] + ["…"] * bool(
            value[_LONGEST_LIST:]
        )
    # Windows paths split at either kind of slash, wherever the run was made.
    return (
        PureWindowsPath(value).name
        if key in ("path", "templates", "style", "baseline", "loadings") and isinstance(value, str)
        else value
    )
