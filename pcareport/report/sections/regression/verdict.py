"""Which regression model is better, in words. Only rows left out of the fit may name a winner."""

import math
from collections.abc import Mapping

import pandas as pd

from pcareport.report.study import ALPHA, Study, sentences
from pcareport.results import Tables, Values

# From here a tenth of a coefficient's standard error is owed to overlap with the other variables.
_OVERLAP_VIF = 1.25
_NOTABLE_ADVANTAGE = 0.01
_NOTABLE_OPTIMISM = 0.1
_EVENTS_PER_TERM = 10
_OF_USE = {"cv_r2": 0.19, "cv_auc": 0.6}
"""What a model that is built for prediction must reach. That R² takes a tenth off the error of the mean."""


def is_logistic(study: Study) -> bool:
    return Values.outcome_event in study.values


def has_pls(study: Study) -> bool:
    return Values.pls_components in study.values


def has_units(study: Study) -> bool:
    return Values.regression_units in study.values


def is_chosen(study: Study) -> bool:
    """Whether the outcome has decided the number of components."""
    return study.spec.components.keep == "cv"


def loss_name(study: Study) -> str:
    return "cv_log_loss" if is_logistic(study) else "cv_rmse"


def _tested(study: Study) -> pd.DataFrame:
    """The comparison without PLS, whose fit to its own rows says little."""
    return study.tables.regression_comparison.drop(index="pls", errors="ignore")


def event(study: Study) -> str:
    """The value whose probability is modelled, in the file's own word for it."""
    return outcome_word(study, str(study.values.get(Values.outcome_event, "")))


def outcome_word(study: Study, code: str) -> str:
    return str(study.results.provenance["outcome_labels"].get(code, code))


def brief_verdict(study: Study) -> str:
    """Led by what the components add and by held-out rows, since a fit to its own rows flatters a model."""
    if Tables.regression_comparison not in study.tables:
        return ""
    held_out = out_of_sample(study)
    if Values.r2_change in study.values:
        return sentences(_added(study), held_out)
    if has_pls(study) or is_chosen(study):
        return held_out
    measure = "auc" if is_logistic(study) else "r2"
    fits = _tested(study)[measure].dropna()
    kind = "both" if len(fits) == 2 else "components"
    fit = study.say(f"verdict.brief.{measure}.{kind}", **_details(study), **_by_model(fits))
    return sentences(held_out, fit, _optimism(study))


def in_sample(study: Study) -> str:
    comparison = _tested(study)
    parts = [_added(study)] if Values.r2_change in study.values else []
    for model in map(str, comparison.index):
        # Single wavelengths overlap too much for their tests to be of use.
        is_tabulated = model != "full" or not study.is_spectrum
        parts += [_fit(study, model), _significant(study, model) if is_tabulated else ""]
    after_choice = (
        study.say("regression.tests_after_choice") if is_chosen(study) and "p" in comparison else ""
    )
    return sentences(*parts, _nested(study), after_choice, _optimism(study))


def _added(study: Study) -> str:
    say, values = study.say, {**study.values, **_details(study)}
    measure = "auc" if is_logistic(study) else "r2"
    together = study.tables.regression_comparison[measure]["components"]
    text = say(f"verdict.added.{measure}", together=together, **values)
    if Values.r2_change_p not in values:
        return text
    verdict = "gain" if study.values.r2_change_p < ALPHA else "no_gain"
    verdict += "_in_doubt" if verdict == "gain" and _has_few_events(study, "components") else ""
    return sentences(text, say(f"verdict.{verdict}", test=_test(study, "r2_change")))


def _has_few_events(study: Study, model: str) -> bool:
    """Whether events are so few that the likelihood-ratio test calls noise significant too often."""
    if has_units(study):  # its tests are Wald's, which err on the other side
        return False
    fewest = min((rows for _, rows in study.values.get(Values.outcome_counts, ())), default=math.inf)
    return bool(fewest < _EVENTS_PER_TERM * study.tables.regression_comparison["df1"][model])


def _optimism(study: Study) -> str:
    """Says so where a model fits its own rows far better than it predicts others."""
    comparison, measure = _tested(study), "auc" if is_logistic(study) else "r2"
    if f"cv_{measure}" not in comparison:
        return ""
    excess = comparison[measure] - comparison[f"cv_{measure}"]
    if not excess.max() >= _NOTABLE_OPTIMISM:
        return ""
    model, counts = str(excess.idxmax()), study.values.get(Values.outcome_counts)
    details = {"model": model, "terms": round(comparison["df1"][model])}
    if counts is None:
        return study.say("verdict.optimistic.rows", rows=study.values.regression_rows, **details)
    code, rows = min(counts, key=lambda pair: pair[1])
    return study.say("verdict.optimistic.events", rows=rows, value=outcome_word(study, code), **details)


def out_of_sample(study: Study) -> str:
    say, comparison = study.say, study.tables.regression_comparison
    measure = "cv_auc" if is_logistic(study) else "cv_r2"
    if Values.regression_verdict not in study.values or measure not in comparison:
        return ""
    held_out = comparison[measure].dropna()
    verdict = study.values.regression_verdict
    shown = {model: say.r(value, 3) for model, value in _by_model(held_out).items()} | _details(study)
    alone = _covariates_alone(study, measure)
    kind = "both" if "full" in shown else "components"
    figures = say(f"verdict.held_out.{measure}.{kind}", **shown)
    # A test can find a relation that is still far too weak to predict by.
    is_for_prediction = has_pls(study) or is_chosen(study) or study.is_spectrum
    if is_for_prediction and verdict != "neither" and held_out.max() < _OF_USE[measure]:
        weak = say(f"verdict.weak.{measure}", **_details(study) | {"count": len(held_out)})
        return sentences(figures, _pls(study, measure, shown), _rmse(study), weak, alone)
    if has_pls(study):
        return sentences(figures, _pls(study, measure, shown), _rmse(study), _ranking(study, held_out), alone)
    if kind == "components":
        return sentences(figures, say("verdict.useless") if verdict == "neither" else "", _rmse(study), alone)
    if verdict == "tie" and Values.nested_p not in study.values and study.kept == study.values.rank:
        verdict = "same"
    elif verdict == "tie" and held_out["components"] >= held_out["full"]:
        fits = comparison["auc" if is_logistic(study) else "r2"]
        verdict = "vanishes" if fits["full"] - fits["components"] >= _NOTABLE_ADVANTAGE else "tie"
    is_slight = verdict in ("full", "components") and held_out.max() - held_out.min() < _NOTABLE_ADVANTAGE
    return sentences(
        figures,
        say(f"verdict.{verdict}", **_details(study)),
        say("verdict.slight") if is_slight else "",
        _rmse(study),
        alone,
    )


def _pls(study: Study, measure: str, shown: Mapping[str, object]) -> str:
    if not has_pls(study):
        return ""
    details = {**shown, "count": study.values.pls_components}
    return study.say(f"verdict.pls.{measure}", value=shown["pls"], **details)


def _ranking(study: Study, held_out: "pd.Series[float]") -> str:
    """Among PLS and the others, one may be clearly behind although none is clearly ahead."""
    say, verdict, loss = study.say, study.values.regression_verdict, loss_name(study)
    if verdict == "neither":
        return say("verdict.none", **_details(study))
    best, behind = study.tables.regression_comparison[loss].idxmin(), study.values.regression_behind
    names = [say(f"verdict.as_object.{model}") for model in behind]
    is_slight = bool(behind) and (held_out[behind] - held_out[str(best)]).abs().max() < _NOTABLE_ADVANTAGE
    return sentences(
        say(f"verdict.ahead.{loss}", best=best, behind=names) if behind else "",
        say("verdict.slight") if is_slight and not (study.is_spectrum or is_logistic(study)) else "",
        say("verdict.no_lead" if behind else "verdict.no_best") if verdict == "tie" else "",
    )


def _rmse(study: Study) -> str:
    """A calibration is judged by its error in the outcome's own units."""
    if is_logistic(study) or not (study.is_spectrum or has_pls(study)):
        return ""
    errors = _by_model(study.tables.regression_comparison["cv_rmse"])
    return study.say("verdict.rmse.pls" if has_pls(study) else "verdict.rmse.components", **errors)


def _covariates_alone(study: Study, measure: str) -> str:
    value = study.values.get(f"covariates_{measure}")
    return "" if value is None else study.say(f"verdict.alone.{measure}", value=value, **_details(study))


def _by_model(values: "pd.Series[float]") -> dict[str, float]:
    return {str(model): value for model, value in values.items()}


def _details(study: Study) -> dict[str, object]:
    named = {name: study.values[name] for name in ("outcome", "variables")}
    covariates = study.spec.regression.covariates if study.spec.regression else ()
    also = study.say("verdict.with_covariates", names=covariates) if covariates else ""
    return named | {"count": study.kept, "event": event(study), "covariates": covariates, "also": also}


def _fit(study: Study, model: str) -> str:
    row = study.tables.regression_comparison.T[model].dropna()
    subject = study.say(f"verdict.subject.{model}", **_details(study))
    statistics = {str(name): round(value) if name in ("df1", "df2") else value for name, value in row.items()}
    if "p" not in row:
        is_short = has_units(study) and row["df1"] > 0 and "se" in study.tables.get(f"regression_{model}", ())
        return study.say("regression.untested", model=model) if is_short else ""
    kind = ("logistic_units" if has_units(study) else "logistic") if is_logistic(study) else "linear"
    return sentences(
        study.say(f"verdict.{kind}", subject=subject, **_details(study), **statistics),
        study.say("verdict.few_events") if row["p"] < ALPHA and _has_few_events(study, model) else "",
    )


def _significant(study: Study, model: str) -> str:
    table = study.tables.get(f"regression_{model}")
    if table is None or "p" not in table or "p" not in _tested(study).loc[[model]].dropna(axis="columns"):
        return ""
    own = study.tables.model.index if model == "full" else study.components
    tests = table["p"].iloc[1:].loc[lambda tests: tests.index.isin(own)].dropna()
    names = list(tests[tests < ALPHA].sort_values().index)
    if len(tests) <= 1:
        return ""
    if not names:
        # With covariates, the overall test may be significant on their account alone.
        is_alone = not _details(study)["covariates"]
        is_jointly_significant = is_alone and study.tables.regression_comparison["p"][model] < ALPHA
        overlap = model == "full" and is_jointly_significant and study.tables.vif["vif"].max() >= _OVERLAP_VIF
        return study.say(
            "verdict.significant.overlap" if overlap else "verdict.significant.none", model=model
        )
    if study.tables.regression_comparison["p"][model] >= ALPHA or _has_few_events(study, model):
        return ""  # among many terms, some pass by chance
    kind = "both" if len(names) == len(tests) == 2 else "all" if len(names) == len(tests) else "some"
    return study.say(
        f"verdict.significant.{kind if kind != 'some' or len(names) <= 6 else 'many'}",
        names=names if model == "full" else list(map(study.names.called, names)),
        count=len(names),
        model=model,
    )


def _nested(study: Study) -> str:
    values = study.values
    if Values.nested_p not in values:
        return ""
    verdict = "loss" if values.nested_p < ALPHA else "no_loss"
    verdict += "_in_doubt" if verdict == "loss" and _has_few_events(study, "full") else ""
    return study.say(f"verdict.{verdict}", test=_test(study, "nested"))


def _test(study: Study, prefix: str) -> str:
    """Words the test of one model within another, from the values whose names have this prefix."""
    found = {part: study.values.get(f"{prefix}_{part}", 0) for part in ("f", "chi2", "df1", "df2", "p")}
    details = {
        f"nested_{part}": round(value) if part.startswith("df") else value for part, value in found.items()
    }
    return study.say("verdict.chi2_test" if f"{prefix}_chi2" in study.values else "verdict.f_test", **details)
