"""How consistent each component's variables would be as a scale, and which alpha says so."""

import numpy as np
import pandas as pd

from pcareport.report.component_study import ComponentStudy
from pcareport.report.document import Column, column
from pcareport.report.language import Judged
from pcareport.report.study import sentences
from pcareport.results import Tables

RELIABLE = 0.7
_NOTABLE_GAIN = 0.01


def finding(study: ComponentStudy, component: str) -> str:
    table = _alphas(study)
    if table is None or np.isnan(alpha := table["alpha"][component]):
        return ""
    say, kind = study.say, study.spec.standardization.correlation
    # A sum of the answers has the plain alpha, so that one decides where the other flatters it.
    plain = table["raw_alpha"][component] if _has_two(study, table) else np.nan
    figures = [
        say(f"alpha.{kind}", alpha=judged(alpha)),
        *([] if np.isnan(plain) else [say("alpha.plain", alpha=judged(plain))]),
    ]
    verdict = "reliable" if np.fmin(alpha, plain) >= RELIABLE else "unreliable"
    without = study.tables.get(Tables.alpha_if_dropped)
    return sentences(
        say(f"alpha.{verdict}", figures="; ".join(figures)),
        "" if without is None else harmful(study, without[component], alpha, kind),
    )


def judged(alpha: float) -> Judged:
    return Judged(alpha, RELIABLE)


def harmful(study: ComponentStudy, without: "pd.Series[float]", alpha: float, kind: str) -> str:
    """The items without which a scale would have a notably higher alpha of this kind."""
    say, better = (
        study.say,
        without[without >= alpha + _NOTABLE_GAIN].sort_values(ascending=False, kind="stable"),
    )
    if better.empty:
        return ""
    return sentences(
        say("alpha.harmful", name=better.index[0], figure=say(f"alpha.{kind}", alpha=better.iloc[0])),
        say("alpha.more_harmful", names=list(better.index[1:])) if len(better) > 1 else "",
    )


def columns(study: ComponentStudy, components: list[str]) -> tuple[list[Column], str]:
    """For the table of components, with their note."""
    table, say, kind = _alphas(study), study.say, study.spec.standardization.correlation
    if table is None or table["alpha"].isna().all():
        return [], ""
    shown, group = table.loc[components], say("head.as_scale")
    found = [
        *study.columns(shown, group, items="count"),
        column(say(f"alpha.head.{kind}"), shown["alpha"], "r", group=group),
    ]
    if not _has_two(study, table):
        return found, say(f"alpha.note.{kind}")
    plain = column(say("alpha.head.plain"), shown["raw_alpha"], "r", group=group)
    return [*found, plain], sentences(say(f"alpha.note.{kind}"), say("alpha.note.plain"))


def _alphas(study: ComponentStudy) -> pd.DataFrame | None:
    """None where the author has scales, since a second alpha under a scale's name would only confuse."""
    if study.spec.scales or not (study.may_form_scales and Tables.reliability in study.tables):
        return None
    # Nobody adds up measurements in different units, such as those of a laboratory.
    if not (study.has_items or study.detail.is_full):
        return None
    table = study.tables.reliability
    # The first release counted variables with a cross-loading in, which the text leaves out.
    own = ((study.pattern.abs() >= study.spec.report.salient).to_numpy() & ~study.are_shared[:, None]).sum(
        axis=0
    )
    return table.where(table["items"] == own, axis="index")


def _has_two(study: ComponentStudy, table: pd.DataFrame) -> bool:
    return study.spec.standardization.correlation != "pearson" and "raw_alpha" in table
