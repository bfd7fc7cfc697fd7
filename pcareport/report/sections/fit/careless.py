"""The rows of a questionnaire that repeat one answer, and the line that leaves them out."""

import math
import re
from collections.abc import Iterator

import yaml

from pcareport.report.component_study import ComponentStudy
from pcareport.report.document import Block, Code, Heading, Paragraph, Style, Table, column
from pcareport.report.study import sentences
from pcareport.results import ROWS_NAMED, Tables, Values

_MOST_LISTED_ROWS = 15
_MOST_IN_LINE = 500
_LINE_WIDTH = 80


def method(study: ComponentStudy) -> str:
    if Values.careless_count not in study.values:
        return ""
    count = study.values.careless_count
    outcome = study.say("careless.method_some", count=count) if count else study.say("careless.method_none")
    return sentences(study.say("careless.method", run=study.values.careless_run), outcome)


def is_reported(study: ComponentStudy) -> bool:
    """A few such rows are all named in their notice, and the methods give the rule."""
    count = study.values.get(Values.careless_count)
    if count is None:
        return False
    is_notable = count > ROWS_NAMED or (count > 0 and not study.has_section("methods"))
    return study.detail.is_full or (count > 0 and study.detail.shows("careless_rows", is_notable))


def blocks(study: ComponentStudy) -> Iterator[Block]:
    if not is_reported(study):
        return
    say, count, honest = study.say, study.values.careless_count, study.values.uniform_rows
    table = study.tables.get(Tables.careless_rows)
    yield Heading(say("careless.title"))
    yield Paragraph(
        sentences(
            say("careless.rule", run=study.values.careless_run),
            say("careless.some" if count else "careless.none", count=count),
            "" if table is None else say("careless.listed", count=count),
            say("careless.honest", count=honest) if honest else "",
        )
    )
    if table is not None:
        yield _listed(study)


def exclusion(study: ComponentStudy) -> Iterator[Block]:
    """For the record, since it speaks to the author and not to the reader."""
    if study.detail.is_brief or (table := study.tables.get(Tables.careless_rows)) is None:
        return
    say, count = study.say, study.values.careless_count
    yield Heading(say("careless.title"))
    if count > _MOST_IN_LINE:
        yield Paragraph(say("careless.too_many"))
        return
    earlier = study.spec.dataset.exclude_rows
    yield Paragraph(say("careless.replace" if earlier else "careless.paste", count=count))
    kept = [{label: reason} if reason else label for label, reason in earlier.items()]
    yield Code(_exclusion([*kept, *table["exclude_as"]]))


def _exclusion(items: list[str | dict[str, str]]) -> str:
    """In short lines, since a page would break a label at its hyphen, and so spoil it for pasting."""
    lines = ["  exclude_rows: ["]
    for item in items:
        is_number = isinstance(item, str) and re.fullmatch(r"[0-9]+", item)
        listed = yaml.safe_dump([item], allow_unicode=True, default_flow_style=True, width=math.inf)
        text = str(item) if is_number else listed.strip()[1:-1]
        if len(lines[-1]) + len(text) > _LINE_WIDTH:
            lines[-1:] = [lines[-1].rstrip(), "    "]
        lines[-1] += f"{text}, "
    return "\n".join(lines).removesuffix(", ") + "]"


def _listed(study: ComponentStudy) -> Table:
    say, count = study.say, study.values.careless_count
    table = study.tables.careless_rows.head(study.most(_MOST_LISTED_ROWS))
    answers = list(table.get("answer", ()))
    style: Style = "count" if all(map(float.is_integer, answers)) else "general"
    columns = [
        column(say("head.row"), map(str, table.index)),
        column(say("careless.head.pattern"), (say(f"careless.pattern.{each}") for each in table["pattern"])),
        *([column(say("careless.head.answer"), answers, style)] if answers else []),
        column(say("careless.head.items"), table["items"], "count"),
    ]
    first = say("careless.first", shown=len(table), count=count) if len(table) < count else ""
    return study.table("careless_rows", columns, first)
