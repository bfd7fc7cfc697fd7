"""Results with and without the rows or values that drive them."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from typing import Any

import pandas as pd

from pcareport.report.component_study import ComponentStudy
from pcareport.report.document import Block, Heading, Paragraph
from pcareport.report.language import Judged
from pcareport.report.study import sentences
from pcareport.results import Tables
from pcareport.stats.congruence import EQUAL

_MOST_NAMED = 3
_MOST_IN_SUMMARY = 2
_MOST_IN_SECTION = 10
_OF_COMPONENTS = ("share", "first_share", "congruence", "loading")

_Change = Mapping[Hashable, Any]


def finding(study: ComponentStudy) -> str:
    driven = [change for change in _changes(study, "flagged") if change["matters"]]
    return sentences(
        *(_driven(study, _MOST_IN_SUMMARY, in_full=False) if driven else ()),
        *wild_supplementary(study)[:_MOST_IN_SUMMARY],
        wild_regression(study),
    )


def blocks(study: ComponentStudy) -> Iterator[Block]:
    if changes := _changes(study, "flagged"):
        is_driven = any(change["matters"] for change in changes)
        yield Paragraph(_driven_further(study) if is_driven else _steady(study))
    if texts := [
        text for text in (*wild_supplementary(study)[:_MOST_IN_SECTION], wild_regression(study)) if text
    ]:
        yield Heading(study.say("influence.title"))
        yield from map(Paragraph, texts)


def method(study: ComponentStudy) -> str:
    return sentences(
        study.say("influence.method.flagged", count=study.values.flagged_rows)
        if _changes(study, "flagged")
        else "",
        study.say("influence.method.wild") if study.results.notice("wild_values") else "",
    )


def wild_supplementary(study: ComponentStudy) -> list[str]:
    """A text for each supplementary column with wild values, the most affected first."""
    counts = _wild_counts(study, "supplementary")
    return [
        sentences(_wild(study, name, counts[name]), _stated(study, change, counts[name]))
        for change in sorted(_changes(study, "supplementary"), key=lambda change: -_size(change))
        if (name := change["column"]) in counts
    ]


def wild_regression(study: ComponentStudy) -> str:
    counts = _wild_counts(study, "regression")
    changes = [
        change
        for change in _changes(study, "regression")
        if change["statistic"] != "slope" or change["term"] in counts
    ]
    return sentences(
        *(_wild(study, name, count) for name, count in list(counts.items())[:_MOST_IN_SECTION]),
        *(_stated(study, change, sum(counts.values())) for change in changes[:_MOST_IN_SECTION]),
    )


def as_read(study: ComponentStudy, value: float) -> str:
    """Whole numbers keep all their digits, so that a code such as 999999999 can be searched for."""
    return study.say.exact(value if float(value).is_integer() else float(f"{value:.6g}"))


def _changes(study: ComponentStudy, left_out: str) -> Sequence[_Change]:
    table = study.tables.get(Tables.influence)
    return [] if table is None else table[table["left_out"] == left_out].to_dict("records")


def _size(change: _Change) -> float:
    return float(abs(change["all_rows"] - change["other_rows"]))


def _wild_counts(study: ComponentStudy, role: str) -> dict[str, int]:
    return {
        name: count
        for notice in study.results.notices
        if notice.code == "wild_values" and notice.details["reason"] == role
        for name, count in zip(notice.details["columns"], notice.details["counts"], strict=True)
    }


def _wild(study: ComponentStudy, name: str, count: int) -> str:
    say = study.say
    if Tables.wild_values not in study.tables:
        return say("influence.wild_unnamed", name=name, count=count)
    table = study.tables.wild_values
    table = table[table["column"] == name].head(_MOST_NAMED)
    cells = [
        say("influence.value_in", label=str(label), value=as_read(study, row["value"]))
        if "value" in row
        else say("influence.in", label=str(label))
        for label, row in table.iterrows()
    ]
    return say("influence.wild", name=name, count=count, cells=_some(study, cells, count, "some_values"))


def _some(study: ComponentStudy, texts: Sequence[str], count: int, key: str = "some") -> str:
    """`key` words the rest, whose German ending depends on whether they are rows or values."""
    if len(texts) >= count:
        return study.say.list(texts)
    return study.say(f"influence.{key}", shown=", ".join(texts), rest=count - len(texts))


def _driven_further(study: ComponentStudy) -> str:
    """That results depend on the flagged rows, and what the summary has not said of it."""
    summarized = _driven(study, _MOST_IN_SUMMARY, in_full=False)
    opening, *stated = _driven(study, _MOST_IN_SECTION, in_full=True)
    further = sentences(
        *(study.unless_told("summary", text) if text in summarized else text for text in stated)
    )
    opening = study.unless_told("summary", opening) or study.say(
        "influence.driven_unnamed", count=study.values.flagged_rows
    )
    return sentences(opening, further)


def _driven(study: ComponentStudy, most: int, *, in_full: bool) -> list[str]:
    say, count, changes = study.say, study.values.flagged_rows, _changes(study, "flagged")
    own = [change for change in changes if change["statistic"] in _OF_COMPONENTS]
    if not in_full:
        # The share of variance is stated whenever anything about the components changes.
        is_driven = any(change["matters"] for change in own)
        own = [change for change in own if change["matters"] or (is_driven and change is own[0])]
    related = [change for change in changes if change["statistic"] == "r" and change["matters"]]
    modelled = [
        change
        for change in changes
        if change["statistic"] not in (*_OF_COMPONENTS, "r")
        and (change["matters"] or (in_full and change["statistic"] != "slope"))
    ]
    stated = [*own, *sorted(related, key=_size, reverse=True)[:most], *modelled[:most]]
    if Tables.unusual_rows in study.tables:
        rows = [_row(study, *each) for each in study.tables.unusual_rows.head(_MOST_NAMED).iterrows()]
        opening = say("influence.driven", count=count, rows=_some(study, rows, count))
    else:
        opening = say("influence.driven_unnamed", count=count)
    return [opening, *(_stated(study, change, count) for change in stated)]


def _steady(study: ComponentStudy) -> str:
    count = study.values.flagged_rows
    own = [change for change in _changes(study, "flagged") if change["statistic"] in _OF_COMPONENTS]
    stated = [change for change in own if change["statistic"] != "first_share" or not study.kept]
    return sentences(
        study.say("influence.steady", count=count), *(_stated(study, each, count) for each in stated)
    )


def _row(study: ComponentStudy, label: Hashable, row: "pd.Series[Any]") -> str:
    if pd.isna(value := row.get("value_1", float("nan"))):
        return study.say.row(str(label))
    return study.say(
        "influence.row_with", label=str(label), name=row["variable_1"], value=as_read(study, value)
    )


def _stated(study: ComponentStudy, change: _Change, count: int) -> str:
    """One result with and without `count` rows or values, in words."""
    key, details = change["statistic"], {str(name): value for name, value in change.items()}
    if key in ("congruence", "loading", "r"):
        details["term"] = study.names.called(change["term"])
    if key == "congruence":
        details["other_rows"] = Judged(change["other_rows"], EQUAL)
        key = "least_congruence" if study.kept > 1 else key
    if key in ("r2", "mcfadden", "slope") and pd.isna([change["p_all_rows"], change["p_other_rows"]]).any():
        key += "_untested"
    noun = "row" if change["left_out"] == "flagged" else "value"
    them = study.say(f"influence.{'this' if count == 1 else 'these'}.{noun}")
    return study.say(f"influence.{key}", them=them, count=count, kept=study.kept, **details)
