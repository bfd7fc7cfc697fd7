"""What has changed since the baseline."""

from collections.abc import Iterator

import pandas as pd

from pcareport.report.component_study import ComponentStudy
from pcareport.report.document import Block, Cell, Column, Paragraph, Table, column
from pcareport.report.sections.changes import alerts, components, rows, series
from pcareport.report.study import Study, sentences
from pcareport.results import Tables, Values

_REMARKS = ("columns_changed", "rows_recognised", "rows_not_recognised")


def blocks(study: ComponentStudy) -> Iterator[Block]:
    if Tables.model.baseline_copy() not in study.tables:
        # The means may have been withheld, which leaves what is known of single rows.
        yield from alerts.edits(study)
        return
    say = study.say
    remarks = (
        say.notice(notice)
        for notice in study.results.notices
        if notice.code in _REMARKS or (notice.code, notice.details.get("reason")) == ("alert", "lost")
    )
    yield Paragraph(
        sentences(
            say("changes.compared", id=study.values.baseline), new_rows(study), _alerts(study), *remarks
        )
    )
    yield _overview(study)
    yield from alerts.edits(study)
    yield from series.blocks(study)
    yield from rows.blocks(study, series.allowance(study))
    yield from components.blocks(study)


def finding(study: ComponentStudy) -> str:
    if Values.baseline in study.values:
        return sentences(new_rows(study), _alerts(study))
    monitor = study.spec.monitor
    return study.say("changes.no_baseline") if monitor and monitor.baseline != "none" else ""


def method(study: ComponentStudy) -> str:
    if Values.baseline not in study.values:
        return ""
    return sentences(
        study.say("changes.method.compared", rows=study.values.baseline_values["rows"]),
        study.say("changes.method.components") if Tables.matched_loadings in study.tables else "",
        study.say("changes.method.rows", count=study.values.new_rows) if study.values.new_rows else "",
        study.say("changes.method.alerts"),
        series.allowance(study),
    )


def new_rows(study: Study) -> str:
    count = study.values.get(Values.new_rows_read)
    if not count:
        return "" if count is None else study.say("changes.none_new")
    unusable = count - study.values.new_rows
    return sentences(
        study.say("changes.new", count=count),
        study.say("changes.unusable", count=unusable) if unusable else "",
    )


def _alerts(study: ComponentStudy) -> str:
    names = [study.say(f"changes.alert.{name}") for name in study.values.alerts]
    return sentences(
        study.say("changes.alerts" if names else "changes.no_alert", count=len(names), alerts=names),
        study.say("changes.outliers_by_gaps") if alerts.are_outliers_gaps(study) else "",
    )


def _overview(study: ComponentStudy) -> Table:
    say = study.say
    then, now = _facts(study, "baseline_"), _facts(study, "")
    columns = [
        column(say("changes.head.measure"), map(say, now)),
        Column(say("changes.head.then"), tuple(then.values())),
        Column(say("changes.head.now"), tuple(now.values())),
    ]
    return study.table("changes", columns)


def _facts(study: ComponentStudy, prefix: str) -> dict[str, Cell]:
    values = Values(study.values.baseline_values) if prefix else study.values
    shares = study.tables[f"{prefix}eigenvalues"]["proportion"]
    facts = {
        "head.sample_size" if study.spec.dataset.is_matrix else "head.rows_used": Cell(values.rows, "count"),
        "head.variables": Cell(values.variables, "count"),
        "head.components": Cell(values.components, "count"),
        "head.variance_held": Cell(shares.iloc[: values.components].sum(), "percent"),
    }
    cells: pd.DataFrame | None = study.tables.get(f"{prefix}descriptives")
    if cells is not None:
        facts["changes.head.gaps"] = Cell(
            cells["missing"].sum() / (cells["n"] + cells["missing"]).sum(), "percent"
        )
    return facts
