"""The new rows in the baseline's model."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from pcareport.report.document import Block, Figure, Heading, Paragraph, Table, column
from pcareport.report.figures.axes import Axis
from pcareport.report.figures.bars import Series, bar_panels
from pcareport.report.figures.control_charts import Chart, control_charts
from pcareport.report.sections.changes.alerts import (
    MOST_LISTED,
    are_outliers_gaps,
    baseline_name,
    bias,
    has_reason,
)
from pcareport.report.study import Study, sentences
from pcareport.results import Tables, Values

_MOST_LISTED = 10
_MOST_COMPONENTS = 12
_MOST_BARS = 20
_MOST_DRAWN = 2_000
_MORE_GAPS = 0.05
_WORTH_NAMING = 0.25  # of the largest contribution


def blocks(study: Study, allowance: str) -> Iterator[Block]:
    """`allowance` says what the limits allow for."""
    say, values = study.say, study.values
    if not (values.new_rows or (values.get(Values.new_rows_read) and _gaps(study))):
        return
    yield Heading(say("changes.rows"))
    yield Paragraph(sentences(*((*_shift(study), allowance) if values.new_rows else ()), _gaps(study)))
    if not values.new_rows:
        return
    if Tables.component_shift in study.tables:
        yield _shifts(study)
    yield _variables(study)
    yield Paragraph(sentences(*_outliers(study)))
    if Tables.new_scores in study.tables:
        yield _charts(study)
    if _has_contributions(study):
        yield _contributions(study)
    if Tables.new_unusual_rows in study.tables:
        yield _flagged(study)
    if Tables.prediction in study.tables:
        yield Heading(say("changes.prediction"))
        yield from _prediction(study)


def _behind(study: Study, component: str) -> list[str]:
    """The variables that make up most of a component's shift."""
    parts = study.tables.shift_contributions[component]
    parts = (parts * np.sign(parts.sum())).nlargest(3)
    return list(parts.index[parts >= _WORTH_NAMING * parts.max()])


def _shift(study: Study) -> Iterator[str]:
    say, components, variables = (
        study.say,
        study.tables.get(Tables.component_shift),
        study.tables.variable_drift,
    )
    yield say("changes.scored", count=study.values.new_rows)
    is_alert = "shift" in study.values.alerts
    yield say("changes.shifted" if is_alert else "changes.unshifted")
    if components is not None:
        largest = str(components["shift"].abs().idxmax())
        size = components["shift"][largest]
        key = "changes.largest" if len(components) > 1 else "changes.single"
        yield say(key, component=baseline_name(study, largest), size=size)
        if components["shifted"][largest]:
            yield say("changes.behind", columns=_behind(study, largest))
    name = str(variables["shift"].abs().idxmax())
    yield say("changes.variable", name=name, size=variables["shift"][name])
    if "apart" in variables and variables["apart"].any():
        name = str(variables["alone"].abs().where(variables["apart"]).idxmax())
        yield say("changes.apart", name=name, size=variables["alone"][name])


def _more_gaps(study: Study) -> pd.Series:
    table = study.tables.variable_drift
    return table["missing_new"] - table["missing_then"]


def _gaps(study: Study) -> str:
    more = _more_gaps(study)
    if more.max() < _MORE_GAPS:
        return ""
    row = study.tables.variable_drift.loc[str(more.idxmax())]
    return study.say("changes.gaps", name=row.name, now=row["missing_new"], then=row["missing_then"])


def _shifts(study: Study) -> Table:
    say, table = study.say, study.tables.component_shift
    shown = table[table.index.isin(table["shift"].abs().nlargest(_MOST_COMPONENTS).index)]
    behind = [
        ", ".join(study.short(_behind(study, name))) if shown["shifted"][name] else "" for name in shown.index
    ]
    columns = [
        column(say("head.component"), [baseline_name(study, name) for name in shown.index]),
        column(say("changes.head.shift"), shown["shift"], "number", strong=shown["shifted"]),
        column(say("changes.head.margin"), shown["margin"], "number"),
        *([column(say("changes.head.behind"), behind)] if any(behind) else []),
    ]
    most = say("note.most_extreme", shown=len(shown), count=len(table)) if len(shown) < len(table) else ""
    parts = say("changes.note.behind") if any(behind) else ""
    return study.table("shift", columns, say("changes.note.shift"), parts, most)


def _variables(study: Study) -> Table:
    """The variables that lead in shift, in flags or in gaps."""
    say, table = study.say, study.tables.variable_drift
    has_flags, more = study.values.new_flagged_rows > 0 and "blame" in table, _more_gaps(study)
    leading = [
        *(table["blame"].nlargest(3).index if has_flags and has_reason(study, "outliers") else ()),
        *(table["alone"].abs()[table["apart"]].nlargest(3).index if "alone" in table else ()),
        *more[more >= _MORE_GAPS].nlargest(3).index,
        *table["shift"].abs().nlargest(study.most(_MOST_LISTED)).index,
    ]
    shown = table.loc[list(dict.fromkeys(leading))[: study.most(_MOST_LISTED)]]
    shown = shown.sort_values("shift", key=abs, ascending=False, kind="stable")
    columns = [
        study.variable_column(shown.index),
        column(say("changes.head.shift"), shown["shift"], "number", strong=shown["shifted"]),
        *([column(say("changes.head.blame"), shown["blame"], "percent")] if has_flags else []),
    ]
    if "alone" in shown:
        columns.insert(2, column(say("changes.head.alone"), shown["alone"], "number", strong=shown["apart"]))
    if shown[["missing_then", "missing_new"]].to_numpy().any():
        columns += [
            column(
                say(f"changes.head.{when}"),
                shown[f"missing_{when}"],
                "percent",
                group=say("changes.head.gaps"),
            )
            for when in ("then", "new")
        ]
    most = say("note.most_extreme", shown=len(shown), count=len(table)) if len(shown) < len(table) else ""
    notes = say("changes.note.variable_shift"), say("changes.note.blame") if has_flags else "", most
    alone = say("changes.note.alone") if "alone" in shown else ""
    return study.table("variable_shift", columns, notes[0], alone, *notes[1:])


def _outliers(study: Study) -> Iterator[str]:
    say, values, then = study.say, study.values, study.values.baseline_values
    flagged, count = values.new_flagged_rows, values.new_rows
    yield say("changes.charted") if Tables.new_scores in study.tables else ""
    yield say("changes.contributed") if _has_contributions(study) else ""
    by_gaps = say("changes.unscored_count") if are_outliers_gaps(study) else ""
    if not flagged:
        is_whole = count == values.get(Values.new_rows_read, count)
        yield say("changes.none_flagged" if is_whole else "changes.none_compared_flagged")
        yield by_gaps
        return
    expected = then["held_out_flagged"] / then["held_out_rows"]
    yield say("changes.flagged", flagged=flagged, share=flagged / count, expected=expected)
    if has_reason(study, "outliers"):
        yield say("changes.far", count=values.new_far_rows) if values.new_far_rows else ""
        blame = study.tables.variable_drift.get("blame")
        yield (
            say("changes.beyond_chance")
            if blame is None
            else say("changes.too_many", name=blame.idxmax(), share=blame.max())
        )
    else:
        yield sentences(say("changes.not_too_many"), by_gaps)
    yield say("changes.listed", count=flagged) if Tables.new_unusual_rows in study.tables else ""


def _limits(study: Study) -> dict[str, float]:
    then = study.values.baseline_values
    names = (name for name in ("t2", "q") if f"{name}_new_limit" in then)
    return {name: study.values.get(f"{name}_widened_limit", then[f"{name}_new_limit"]) for name in names}


def _has_contributions(study: Study) -> bool:
    is_notable = bool({"shift", "outliers"} & set(study.values.alerts))
    return "q_share" in study.tables.variable_drift and study.detail.shows("batch_contributions", is_notable)


def _contributions(study: Study) -> Figure:
    say, names = study.say, list(_limits(study))
    table = 100 * study.tables.variable_drift[[f"{name}_share" for name in names]].dropna()
    shown = table[table.index.isin(table.max(axis="columns").nlargest(_MOST_BARS).index)]
    even = 100 / len(table)
    bars = [
        Series(say(f"changes.axis.{name}"), shares, shares > 2 * even)
        for name, shares in zip(names, shown.to_numpy().T, strict=True)
    ]
    axis = Axis(
        min(0, 1.05 * shown.to_numpy().min()), 1.05 * shown.to_numpy().max(), say("changes.axis.share")
    )
    most = say("note.most_extreme", shown=len(shown), count=len(table)) if len(shown) < len(table) else ""
    picture = bar_panels(study.short(shown.index), bars, axis, [even], say)
    return study.figure("batch_contributions", picture, say("changes.note.contributions"), most)


def _charts(study: Study) -> Figure:
    say, table, limits = study.say, study.tables.new_scores, _limits(study)
    rows = np.unique(np.linspace(0, len(table) - 1, _MOST_DRAWN).round().astype(int))
    extremes = [np.argsort(-table[name].to_numpy(), kind="stable")[:_MOST_LISTED] for name in limits]
    rows = np.unique(np.concatenate([rows, *extremes]))
    picture = control_charts(
        rows + 1.0,
        [str(label) for label in table.index[rows]],
        [
            Chart(say(f"changes.axis.{name}"), table[name].to_numpy()[rows], limit)
            for name, limit in limits.items()
        ],
        title=say("changes.axis.rows"),
        names=[say(f"changes.legend.{kind}") for kind in ("within", "beyond", "limit")],
        language=say,
    )
    widened = (
        say("changes.note.widened") if any(f"{name}_widened_limit" in study.values for name in limits) else ""
    )
    some = say("changes.note.spaced", shown=len(rows), count=len(table)) if len(rows) < len(table) else ""
    return study.figure("control", picture, say("changes.note.control"), widened, some)


def _flagged(study: Study) -> Table:
    say, is_alert = study.say, bool(study.values.alerts)
    table = study.tables.new_unusual_rows.head(study.most(MOST_LISTED if is_alert else _MOST_LISTED))
    count, limits = study.values.new_flagged_rows, _limits(study)
    columns = [
        column(say("head.row"), map(str, table.index)),
        *(
            column(say(f"head.{name}"), table[name], "general", strong=table[name] > limits[name])
            for name in limits
        ),
        column(say("changes.head.variable"), study.short(table["variable"])),
        *([column(say("changes.head.z"), table["z"], "number", 1)] if "z" in table else []),
    ]
    most = say("note.most_extreme", shown=len(table), count=count) if len(table) < count else ""
    return study.table(
        "new_flagged", columns, say("changes.note.flagged" if "z" in table else "changes.note.beyond"), most
    )


def _prediction(study: Study) -> Iterator[Block]:
    say, table = study.say, study.tables.prediction
    failing = table[table["worse"] | table["biased"]]
    row = (failing if len(failing) else table).iloc[-1]
    details = {
        "outcome": study.values.get(Values.outcome, study.spec.regression and study.spec.regression.outcome)
    }
    yield Paragraph(
        sentences(
            say(
                f"changes.predicted.{row.name}",
                count=row["rows"],
                now=row["rmse"],
                then=row["rmse_then"],
                **details,
            ),
            say("changes.worse" if row["worse"] else "changes.as_good")
            if row["worse"] or not row["biased"]
            else "",
            bias(study, row),
        )
    )
    rmse, new = say("changes.head.rmse"), say("changes.head.new")
    columns = [
        column(say("changes.head.model"), [say(f"changes.model.{name}") for name in table.index]),
        column(say("changes.head.then"), table["rmse_then"], "general", group=rmse),
        column(new, table["rmse"], "general", strong=table["worse"], group=rmse),
        column(say("changes.head.bias"), table["bias"], "general", strong=table["biased"]),
        *(column(say(f"changes.head.{name}"), table[name], "r") for name in ("r2", "auc") if name in table),
    ]
    is_logistic = "outcome_event" in study.values.baseline_values
    notes = say("changes.note.prediction"), say("changes.note.probabilities") if is_logistic else ""
    yield study.table("prediction", columns, *notes, **details)
