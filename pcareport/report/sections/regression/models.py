"""The outcome on all variables, against the outcome on the components."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from pcareport.report.document import Block, Cell, Column, Figure, Heading, Paragraph, Style, Table, column
from pcareport.report.figures.bars import Series, estimate_panels
from pcareport.report.measured import measured
from pcareport.report.sections.regression import by_variable, prediction
from pcareport.report.sections.regression.verdict import (
    event,
    has_pls,
    has_units,
    in_sample,
    is_logistic,
    outcome_word,
)
from pcareport.report.study import ALPHA, Study, sentences
from pcareport.results import Tables, Values

_MOST_TERMS = 60
_MOST_PLOTTED = 25
_HIGH_VIF = 10
_LARGEST_LOG_ODDS = 25
_STATISTICS: dict[str, tuple[Style, int | None]] = {
    "r2": ("r", 3),
    "adjusted_r2": ("r", 3),
    "auc": ("r", 3),
    "sigma": ("general", None),
    "log_loss": ("number", 3),
    "f": ("number", None),
    "chi2": ("number", None),
    "df1": ("count", None),
    "df2": ("count", None),
    "p": ("p", None),
    "aic": ("number", 1),
    "bic": ("number", 1),
    "cv_r2": ("r", 3),
    "cv_rmse": ("general", None),
    "cv_auc": ("r", 3),
    "cv_log_loss": ("number", 3),
}


def blocks(study: Study) -> Iterator[Block]:
    if Tables.regression_comparison not in study.tables:
        return
    say = study.say
    yield Paragraph(sentences(design(study), say("regression.table")))
    if text := in_sample(study):
        yield Paragraph(text)
    yield _comparison(study)
    yield from prediction.fitted_values(study)
    if about_coefficients := [*_tested_coefficients(study), *by_variable.blocks(study)]:
        yield Heading(say("regression.coefficients"))
        yield from about_coefficients
    if Tables.regression_curve in study.tables:
        yield from prediction.blocks(study)


def _tested_coefficients(study: Study) -> Iterator[Block]:
    """Single wavelengths overlap too much for their tests to be of use, so a spectrum gets curves."""
    models = [model for model in ("full", "components") if f"regression_{model}" in study.tables]
    if study.is_spectrum and not study.detail.shows("regression_full", False):
        models = [model for model in models if model != "full"]
    if models:
        about = (study.say(f"regression.about.{model}") for model in models)
        yield Paragraph(sentences(*about, _collinearity(study) if "full" in models else ""))
        yield from (_coefficients(study, model) for model in models)
    plotted = [model for model in models if _has_tested_terms(study, model)]
    if plotted and study.detail.shows("coefficients"):
        yield _coefficient_plot(study, plotted)


def design(study: Study) -> str:
    say, values = study.say, study.values
    assert study.spec.regression
    covariates = study.spec.regression.covariates
    kind = "logistic" if is_logistic(study) else "linear"
    models = "both" if "full" in study.tables.regression_comparison.index else "components"
    return sentences(
        say(f"regression.{kind}.{models}", event=event(study), **values),
        _group_sizes(study),
        _pls(study) if has_pls(study) else "",
        say("regression.covariates", names=covariates) if covariates else "",
        say("regression.units", **values) if has_units(study) else "",
    )


def _pls(study: Study) -> str:
    assert study.spec.regression
    say, count, covariates = study.say, study.values.pls_components, study.spec.regression.covariates
    return sentences(
        say("regression.pls_logistic" if is_logistic(study) else "regression.pls", count=count),
        say("regression.pls_covariates", count=count, names=covariates) if covariates else "",
    )


def _group_sizes(study: Study) -> str:
    if Values.outcome_counts not in study.values:
        return ""
    (other, others), (_, events) = study.values.outcome_counts
    details = {
        "event": event(study),
        "other": outcome_word(study, other),
        "share": events / (events + others),
    }
    return study.say("regression.sizes", events=events, others=others, **details)


def _comparison(study: Study) -> Table:
    say = study.say
    table = study.tables.regression_comparison.dropna(axis="columns", how="all")
    left_out = ("cv_r2", "cv_rmse") if is_logistic(study) else ()
    names = [name for name in _STATISTICS if name in table and name not in left_out]
    heads = [
        say("statistic.mcfadden" if name == "r2" and is_logistic(study) else f"statistic.{name}")
        for name in names
    ]
    models = [
        Column(
            say(f"regression.model.{model}"),
            tuple(Cell(table[name][model], *_STATISTICS[name]) for name in names),
        )
        for model in table.index
    ]
    columns = [column(say("head.statistic"), heads), *models]
    notes = (
        say("note.criteria" if "aic" in names else "note.lower_errors"),
        say("note.pls_untested") * has_pls(study),
    )
    return study.table("regression", columns, *notes, outcome=study.values.outcome)


def _collinearity(study: Study) -> str:
    if Tables.vif not in study.tables or Tables.regression_full not in study.tables:
        return ""
    vif = study.tables.vif["vif"]
    high = int((vif >= _HIGH_VIF).sum())
    details = {"name": vif.idxmax(), "vif": vif.max(), "high": high, "limit": _HIGH_VIF}
    return study.say("regression.collinear" if high else "regression.not_collinear", **details)


def _strongest(table: pd.DataFrame, count: int) -> pd.DataFrame:
    strength = table["statistic" if "statistic" in table else "estimate"].abs().to_numpy()
    return table.iloc[np.sort(np.argsort(-strength, kind="stable")[:count])]


def _called(study: Study, model: str, terms: list[str]) -> list[str]:
    return list(map(study.names.called, terms)) if model == "components" else terms


def _coefficients(study: Study, model: str) -> Table:
    say, whole = study.say, study.tables[f"regression_{model}"]
    table = pd.concat([whole.iloc[:1], _strongest(whole.iloc[1:], study.most(_MOST_TERMS))])
    precision = table["se"].fillna(table["estimate"].abs()) if "se" in table else table["estimate"].abs()
    terms = study.full(table.index[1:])
    columns = [
        column(say("head.term"), [say("regression.intercept"), *_called(study, model, terms)]),
        *(
            measured(study.say, say(f"head.{name}"), table[name], precision)
            for name in ("estimate", "se")
            if name in table
        ),
    ]
    if "p" in table:
        ends = () if is_logistic(study) else ("low", "high")
        is_normal = is_logistic(study) and not has_units(study)
        columns += [
            *(
                measured(study.say, say(f"head.{end}"), table[end], precision, group=say("head.interval"))
                for end in ends
            ),
            column(say("head.z" if is_normal else "head.t"), table["statistic"], "number"),
            column(say("head.p"), table["p"], "p", strong=table["p"] < ALPHA),
        ]
    if is_logistic(study):
        logs = table[["estimate", "low", "high"]]
        odds = logs.where(logs.abs() < _LARGEST_LOG_ODDS).apply(np.exp)
        odds.iloc[0] = np.nan
        columns.append(column(say("head.odds_ratio"), odds["estimate"], "general"))
        columns += study.columns(odds, say("head.interval"), low="general", high="general")
    notes = [say("note.log_odds", event=event(study)) if is_logistic(study) else ""]
    notes += [say("note.one_unit")] if "se" in table and table["se"].isna().any() else []
    notes += [
        say("note.reference", name=name, level=levels[0])
        for name, levels in study.values.get(Values.covariate_levels, {}).items()
    ]
    if model == "full":
        columns += study.columns(study.tables.vif.reindex(table.index), vif="number")
        notes.append(say("note.vif"))
        if Tables.regression_implied in study.tables:
            implied = study.tables.regression_implied["estimate"].reindex(table.index)
            columns.append(measured(study.say, say("head.implied"), implied, precision))
            notes.append(say("note.implied"))
    if len(table) < len(whole):
        notes.append(say("note.strongest_terms", shown=len(table) - 1, count=len(whole) - 1))
    return study.table(f"regression_{model}", columns, *notes)


def _has_tested_terms(study: Study, model: str) -> bool:
    """Covariates can determine all other terms, which are then left out."""
    table = study.tables[f"regression_{model}"]
    own = study.tables.model.index if model == "full" else study.components
    return "p" in table and bool(table["p"].iloc[1:][table.index[1:].isin(own)].notna().any())


def _coefficient_plot(study: Study, models: list[str]) -> Figure:
    say = study.say
    panels, notes = [], []
    for model in models:
        unit_spreads = pd.DataFrame({"sd": 1.0}, study.components)
        units = (
            study.tables.vif if model == "full" else study.tables.get(Tables.score_spreads, unit_spreads)
        )["sd"]
        terms = study.tables[f"regression_{model}"].iloc[1:]
        terms = terms[terms.index.isin(units.index) & terms["p"].notna()]
        table = _strongest(terms, _MOST_PLOTTED)
        scaled = table[["estimate", "low", "high"]].to_numpy() * units[table.index].to_numpy()[:, None]
        series = Series(
            say(f"regression.model.{model}"), scaled[:, 0], table["p"].to_numpy() < ALPHA, scaled[:, 1:]
        )
        panels.append((_called(study, model, study.short(table.index)), series))
        if len(table) < len(terms):
            notes.append(say("note.strongest_terms", shown=len(table), count=len(terms)))
    title = say("axis.log_odds_change" if is_logistic(study) else "axis.change")
    picture = estimate_panels(panels, title, say)
    return study.figure(
        "coefficients",
        picture,
        say("note.coefficients", alpha=ALPHA),
        *notes,
        outcome=say("regression.log_odds", event=event(study))
        if is_logistic(study)
        else say.name(study.values.outcome),
    )
