"""What high scores on a component or an axis mean, in a sentence without numbers."""

import pandas as pd

from pcareport.report.study import Study


def portrait(study: Study, component: str, members: "pd.Series[float]", most: int) -> str:
    """`members` are the signed variables that mark it, the strongest first; each side names so many."""
    high, low = (_named(study, side.index, most) for side in (members[members > 0], members[members < 0]))
    sides = "both" if high and low else "high" if high else "low"
    manner = "amounts" if study.kind == "community" else "values"
    return study.say(
        f"portrait.{manner}.{sides}", component=study.names.introduced(component), high=high, low=low
    )


def spectral_portrait(study: Study, component: str, peak: str | None, trough: str | None) -> str:
    sides = "both" if peak and trough else "high" if peak else "low"
    return study.say(
        f"portrait.bands.{sides}", component=study.names.introduced(component), high=peak, low=trough
    )


def _named(study: Study, names: pd.Index, most: int) -> str:
    # Naming the last one is shorter than counting it.
    if len(names) <= most + (most > 1):
        return study.say.names(list(names))
    return study.say.list([*map(study.say.name, names[:most]), study.more(len(names) - most, "with_more")])
