"""What the models on components and on PLS scores amount to for each variable."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from pcareport.report.document import Block, Figure, Paragraph, Table, column
from pcareport.report.figures.bars import Series
from pcareport.report.figures.profiles import profile_panels
from pcareport.report.sections.regression.verdict import event, is_logistic
from pcareport.report.study import Study
from pcareport.results import Tables

_MOST_TABULATED = 20


def blocks(study: Study) -> Iterator[Block]:
    if study.is_spectrum and (slopes := _slopes(study)):
        yield Paragraph(study.say("regression.about.curves"))
        yield _curves(study, slopes)
    if Tables.pls_coefficients in study.tables and study.detail.shows(
        "pls_coefficients", not study.is_spectrum
    ):
        yield Paragraph(study.say("regression.about.pls"))
        yield _pls_table(study)


def _slopes(study: Study) -> dict[str, "pd.Series[float]"]:
    tables, found = study.tables, {}
    if Tables.regression_implied in tables:
        found["components"] = tables.regression_implied["estimate"]
    if Tables.pls_coefficients in tables:
        found["pls"] = tables.pls_coefficients["estimate"].iloc[1 : len(tables.model) + 1]
    return found


def _notes(study: Study) -> list[str]:
    is_ranked = study.spec.standardization.correlation == "spearman"
    unit = study.say("note.per_rank" if is_ranked else "note.per_unit")
    return [unit, study.say("note.log_odds", event=event(study)) if is_logistic(study) else ""]


def _curves(study: Study, slopes: dict[str, "pd.Series[float]"]) -> Figure:
    series = [
        Series(study.say(f"regression.model.{model}"), np.asarray(own, float), np.ones(len(own), bool))
        for model, own in slopes.items()
    ]
    picture = profile_panels(study.short(study.tables.model.index), series, study.say)
    return study.figure("coefficient_curves", picture, *_notes(study), outcome=study.values.outcome)


def _pls_table(study: Study) -> Table:
    say, table, model = study.say, study.tables.pls_coefficients, study.tables.model
    per_sd = _slopes(study)["pls"].to_numpy() * (model["scale"] * model["sd"]).to_numpy()
    strongest = np.sort(np.argsort(-np.abs(per_sd), kind="stable")[: study.most(_MOST_TABULATED)])
    shown = table.iloc[[0, *(strongest + 1), *range(len(model) + 1, len(table))]]
    blanks = [np.nan] * (len(shown) - len(strongest) - 1)
    columns = [
        column(say("head.term"), [say("regression.intercept"), *study.full(shown.index[1:])]),
        column(say("head.estimate"), shown["estimate"], "general"),
        column(say("head.per_sd"), [np.nan, *per_sd[strongest], *blanks], "general"),
        *study.columns(shown, odds_ratio="general"),
    ]
    cut = say("note.strongest_variables", shown=len(strongest), count=len(model)) * (
        len(strongest) < len(model)
    )
    return study.table("pls_coefficients", columns, *_notes(study), say("note.pls_untested"), cut)
