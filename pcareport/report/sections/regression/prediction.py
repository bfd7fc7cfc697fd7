"""How well the models predict rows that were left out, and with how many components."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from pcareport.report.document import Block, Figure, Heading, Paragraph
from pcareport.report.figures.curves import Reference, count_curve
from pcareport.report.figures.distances import fitted_plot
from pcareport.report.figures.legend import Entry
from pcareport.report.figures.maps import Points
from pcareport.report.figures.palette import ACCENT, NEGATIVE
from pcareport.report.sections.regression.verdict import (
    has_pls,
    is_chosen,
    is_logistic,
    loss_name,
    out_of_sample,
)
from pcareport.report.study import Study, sentences
from pcareport.results import Tables, Values

_NEAR_BEST, _FAR_BETTER = 0.05, 0.8


def blocks(study: Study) -> Iterator[Block]:
    say = study.say
    yield Heading(say("regression.prediction"))
    found = out_of_sample(study)
    opening = found and (study.unless_told("summary", found) or say("regression.held_out"))
    yield Paragraph(
        sentences(
            opening,
            study.unless_told("methods", validation(study)),
            _best_count(study),
            say("regression.predicted") if _is_calibration(study) else "",
        )
    )
    yield _curve(study)
    if _is_calibration(study) and not opens_summary(study):
        yield predicted(study)


def validation(study: Study) -> str:
    say, values = study.say, study.values
    if Values.folds not in values:
        return ""
    if Values.regression_units in values:
        scheme = "loo_units" if values.folds == values.regression_units else "folds_units"
    else:
        scheme = "loo" if values.folds == values.regression_rows else "folds"
    chosen = _chosen(study)
    counts = [say(f"regression.count_of.{model}") for model in chosen]
    return sentences(
        say(f"regression.{scheme}", **values),
        say("regression.same_folds") if has_pls(study) else "",
        say("regression.chosen", counts=counts) if chosen else "",
    )


def _chosen(study: Study) -> list[str]:
    """The models whose count cross-validation has chosen."""
    assert study.spec.regression
    return ["components"] * is_chosen(study) + ["pls"] * (study.spec.regression.pls is True)


def finding(study: Study) -> str:
    """Where more components would predict far better, the comparison alone would hide the main result."""
    if Tables.regression_curve not in study.tables or is_chosen(study):
        return ""
    errors, enough = _errors(study), _enough_components(study)
    if enough <= study.kept or errors[str(enough)] > _FAR_BETTER * errors.get(str(study.kept), 0):
        return ""
    details = {"error": errors[str(enough)], "kept_error": errors[str(study.kept)], "loss": loss_name(study)}
    return study.say("regression.more_help", count=enough, kept=study.kept, **details)


def _errors(study: Study, prefix: str = "") -> "pd.Series[float]":
    return study.tables.regression_curve[prefix + loss_name(study)].dropna()


def _enough_components(study: Study) -> int:
    """The fewest that come near the lowest error; the minimum of a flat curve is chance."""
    errors = _errors(study)
    slack = _NEAR_BEST * min(errors.min(), errors.max() - errors.min())
    return min(map(int, errors.index[errors <= errors.min() + slack]), default=0)


def _best_count(study: Study) -> str:
    say, enough = study.say, _enough_components(study)
    is_useless = study.values.get(Values.regression_verdict) == "neither" and not finding(study)
    if not enough or is_useless or is_chosen(study):
        return say("regression.curve")
    best = say("regression.best_beside_pls" if has_pls(study) else "regression.best", count=enough)
    return sentences(say("regression.curve"), best, study.unless_told("summary", finding(study)))


def _curve(study: Study) -> Figure:
    say, loss, errors = study.say, loss_name(study), _errors(study)
    full = study.tables.regression_comparison[loss].get("full", np.nan)
    references = []
    if not np.isnan(full):
        references.append(
            Reference(Entry(say("regression.model.full"), NEGATIVE, dash="dashed"), float(full))
        )
    if has_pls(study):
        entry, of_pls = Entry(say("regression.model.pls"), ACCENT, dash="solid"), _errors(study, "pls_")
        references.append(Reference(entry, np.asarray(of_pls, float), study.values.pls_components))
    picture = count_curve(
        errors.index.to_numpy(float),
        np.asarray(errors, float),
        study.kept,
        titles=(say("axis.components"), say(f"axis.{loss}")),
        names=(say("retention.line.kept"), say("retention.line.dropped")),
        language=say,
        references=references,
        scale="fitted",
    )
    note = say("note.validation_pls" if has_pls(study) else "note.validation")
    return study.figure("validation", picture, note, say("note.before_choice") if _chosen(study) else "")


def _is_calibration(study: Study) -> bool:
    """Whether the reader looks for held-out predictions, where others look for the fitted values."""
    is_wanted = study.is_spectrum or has_pls(study) or is_chosen(study)
    return is_wanted and Tables.held_out_predictions in study.tables and not is_logistic(study)


def opens_summary(study: Study) -> bool:
    """A calibration on spectra is read for its predictions, and only then for its loadings."""
    return study.is_spectrum and _is_calibration(study) and study.has_section("summary")


def predicted(study: Study) -> Figure:
    say, rows = study.say, study.tables.held_out_predictions
    models = [model for model in ("components", "pls") if model in rows]
    names, count = [str(label) for label in rows.index], study.values.regression_rows
    panels = {
        say(f"regression.model.{model}"): Points(rows[["outcome", model]].to_numpy(), names)
        for model in models
    }
    picture = fitted_plot(panels, (say("axis.measured"), say("axis.predicted")), say)
    sample = say("note.sample", shown=len(rows), count=count) if len(rows) < count else ""
    # It takes the place of the fitted values, and so their name.
    caption = say("regression.predicted_caption", outcome=study.values.outcome)
    return Figure("fitted", caption, picture, sentences(say("note.predicted"), sample))


def fitted_values(study: Study) -> Iterator[Block]:
    if (
        not study.has_rows
        or "outcome" not in study.tables.row_map
        or is_logistic(study)
        or _is_calibration(study)
    ):
        return
    say, rows = study.say, study.tables.row_map.dropna(subset=["outcome", "fitted_components"])
    points = Points(rows[["outcome", "fitted_components"]].to_numpy(), [str(label) for label in rows.index])
    picture = fitted_plot({"": points}, (say("axis.observed"), say("axis.fitted")), say)
    yield Paragraph(say("regression.fitted"))
    yield study.figure(
        "fitted", picture, say("note.fitted"), study.only_sample(), outcome=study.values.outcome
    )
