"""The whole series, batch by batch."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from pcareport.report.document import Block, Heading, Paragraph
from pcareport.report.figures.control_charts import Course, series_charts
from pcareport.report.sections.changes.alerts import baseline_name
from pcareport.report.study import Study, sentences
from pcareport.results import Tables, Values

_MOST_COMPONENTS = 3
_MOST_VARIABLES = 2


def blocks(study: Study) -> Iterator[Block]:
    say, batches = study.say, study.tables.get(Tables.batches)
    if batches is None or "flagged" not in batches:
        return
    names = [name or str(number) for number, name in enumerate(batches["name"].fillna(""), 1)]
    alerts = batches["alerts"].fillna("")
    yield Heading(say("changes.series"))
    count = int((alerts != "").sum())
    so_far = say("changes.so_far" if count else "changes.so_far_quiet", count=len(batches) - 1, alerted=count)
    yield Paragraph(sentences(so_far, say("changes.series_charted")))
    variables = list(_variables(study))
    flagged = Course(
        say("changes.axis.flagged"),
        say("changes.axis.percent"),
        100 * batches["flagged"].to_numpy(float),
        marked=alerts.str.contains("outliers").to_numpy(),
    )
    picture = series_charts(
        names,
        [*variables, *_components(study), flagged],
        title=say("changes.axis.batches"),
        legend=[say(f"changes.legend.{kind}") for kind in ("within", "beyond", "limit")],
        language=say,
    )
    notes = say("changes.note.series"), say("changes.note.series_variables") if variables else ""
    yield study.figure("series", picture, *notes)


def _variables(study: Study) -> Iterator[Course]:
    """Those behind a shift, or else the one that differs most."""
    drift, model = study.tables.get(Tables.variable_drift), study.tables.get(Tables.model.baseline_copy())
    if drift is None or model is None or "margin" not in drift:
        return
    alerts = (each.details for each in study.results.notices if each.code == "alert")
    named = next((each["columns"] for each in alerts if each["reason"] == "shift"), None)
    means, batches = study.tables.batch_means, study.tables.batches.index
    for name in (named or [drift["shift"].abs().idxmax()])[:_MOST_VARIABLES]:
        if name in means.index and name in model.index:
            centre, scale, sd = model.loc[name, ["centre", "scale", "sd"]].to_numpy(float)
            shifts = (means.loc[name].reindex(batches).to_numpy(float) - centre) / scale / sd
            yield _course(study, study.short([name])[0], shifts, np.full(len(shifts), drift["margin"][name]))


def _components(study: Study) -> Iterator[Course]:
    """Those beyond their limit now, and those that have come nearest to it; in their own order."""
    batches = study.tables.batches
    names = [name for name in batches.columns if f"{name}_margin" in batches]
    reach = pd.Series(
        {name: (batches[name].abs() / batches[f"{name}_margin"]).max() for name in names}, dtype=float
    )
    now = study.tables.get(Tables.component_shift)
    beyond = [] if now is None else list(now["shift"][now["shifted"]].abs().nlargest(_MOST_COMPONENTS).index)
    shown = list(dict.fromkeys([*beyond, *reach.nlargest(_MOST_COMPONENTS).index]))[:_MOST_COMPONENTS]
    for name in filter(shown.__contains__, names):
        shifts = batches[name].to_numpy(float, copy=True)
        shifts[0] = 0
        yield _course(study, baseline_name(study, name), shifts, batches[f"{name}_margin"].to_numpy(float))


def _course(study: Study, title: str, shifts: np.ndarray, margins: np.ndarray) -> Course:
    return Course(title, study.say("changes.axis.shift"), shifts, np.abs(shifts) > margins, margins)


def allowance(study: Study) -> str:
    """What the limits allow for."""
    say, values = study.say, study.values
    worth, parts = values.get(Values.new_rows_worth), []
    if worth is not None and round(worth) < values.new_rows:
        has_units = values.baseline_values.get("rows_per_unit", 1) > 1 or Values.units in values
        key = "changes.worth_units" if has_units else "changes.worth"
        parts.append(say(key, count=values.new_rows, worth=max(round(worth), 1)))
    if Values.batch_sd in values:
        parts.append(say("changes.between", size=values.batch_sd))
    if study.spec.monitor and (size := study.spec.monitor.smallest_change):
        parts.append(say("changes.smallest", size=size))
    return sentences(*parts)
