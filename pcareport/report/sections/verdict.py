"""Which regression model is better, in words. Only rows left out of the fit may name a winner."""

import pandas as pd

from pcareport.report.study import ALPHA, Study, sentences

# From here a tenth of a coefficient's standard error is owed to overlap with the other variables.
_OVERLAP_VIF = 1.25
_NOTABLE_ADVANTAGE = 0.01


def is_logistic(study: Study) -> bool:
    return "outcome_event" in study.values


def event(study: Study) -> str:
    """The value whose probability is modelled, in the file's own word for it."""
    return outcome_word(study, str(study.values.get("outcome_event", "")))


def outcome_word(study: Study, code: str) -> str:
    return str(study.results.provenance["outcome_labels"].get(code, code))


def brief_verdict(study: Study) -> str:
    if "regression_comparison" not in study.tables:
        return ""
    comparison = study.tables["regression_comparison"]
    measure = "auc" if is_logistic(study) else "r2"
    fits = comparison[measure].dropna()
    kind = "both" if len(fits) == 2 else "components" if "components" in fits else ""
    fit = study.say(f"verdict.brief.{measure}.{kind}", **_details(study), **_by_model(fits)) if kind else ""
    return sentences(fit, out_of_sample(study))


def in_sample(study: Study) -> str:
    comparison = study.tables["regression_comparison"]
    parts = []
    for model in map(str, comparison.index):
        parts += [_fit(study, model), _significant(study, model)]
    return sentences(*parts, _nested(study))


def out_of_sample(study: Study) -> str:
    say, comparison = study.say, study.tables["regression_comparison"]
    measure = "cv_auc" if is_logistic(study) else "cv_r2"
    if "regression_verdict" not in study.values or measure not in comparison:
        return ""
    held_out = comparison[measure].dropna()
    verdict = study.values["regression_verdict"]
    shown = {model: say.r(value, 3) for model, value in _by_model(held_out).items()} | _details(study)
    if len(held_out) < 2:
        only = say(f"verdict.held_out.{measure}.components", **shown) if "components" in shown else ""
        return sentences(only, say("verdict.useless") if verdict == "neither" else "")
    if verdict == "tie" and "nested_p" not in study.values and study.kept == study.values["rank"]:
        verdict = "same"
    elif verdict == "tie" and held_out["components"] >= held_out["full"]:
        fits = comparison["auc" if is_logistic(study) else "r2"]
        verdict = "vanishes" if fits["full"] - fits["components"] >= _NOTABLE_ADVANTAGE else "tie"
    is_slight = verdict in ("full", "components") and held_out.max() - held_out.min() < _NOTABLE_ADVANTAGE
    return sentences(
        say(f"verdict.held_out.{measure}.both", **shown),
        say(f"verdict.{verdict}", **_details(study)),
        say("verdict.slight") if is_slight else "",
    )


def _by_model(values: "pd.Series[float]") -> dict[str, float]:
    return {str(model): value for model, value in values.items()}


def _details(study: Study) -> dict[str, object]:
    named = {name: study.values[name] for name in ("outcome", "variables")}
    return named | {"count": study.kept, "event": event(study)}


def _fit(study: Study, model: str) -> str:
    row = study.tables["regression_comparison"].T[model].dropna()
    subject = study.say(f"verdict.subject.{model}", **_details(study))
    statistics = {str(name): round(value) if name in ("df1", "df2") else value for name, value in row.items()}
    if "p" not in row:
        return ""
    kind = "logistic" if is_logistic(study) else "linear"
    return study.say(f"verdict.{kind}", subject=subject, **_details(study), **statistics)


def _significant(study: Study, model: str) -> str:
    table = study.tables.get(f"regression_{model}")
    if table is None or "p" not in table:
        return ""
    own = study.tables["model"].index if model == "full" else study.components
    tests = table["p"].iloc[1:].loc[lambda tests: tests.index.isin(own)]
    names = list(tests[tests < ALPHA].sort_values().index)
    if len(tests) == 1:
        return ""
    if not names:
        is_jointly_significant = study.tables["regression_comparison"]["p"][model] < ALPHA
        overlap = (
            model == "full" and is_jointly_significant and study.tables["vif"]["vif"].max() >= _OVERLAP_VIF
        )
        return study.say(
            "verdict.significant.overlap" if overlap else "verdict.significant.none", model=model
        )
    kind = "both" if len(names) == len(tests) == 2 else "all" if len(names) == len(tests) else "some"
    return study.say(
        f"verdict.significant.{kind if kind != 'some' or len(names) <= 6 else 'many'}",
        names=names if model == "full" else list(map(study.called, names)),
        count=len(names),
        model=model,
    )


def _nested(study: Study) -> str:
    values = study.values
    if "nested_p" not in values:
        return ""
    degrees = {name: round(values[name]) for name in ("nested_df1", "nested_df2") if name in values}
    test = study.say("verdict.chi2_test" if is_logistic(study) else "verdict.f_test", **{**values, **degrees})
    return study.say("verdict.loss" if values["nested_p"] < ALPHA else "verdict.no_loss", test=test)
