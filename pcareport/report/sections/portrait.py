"""What high scores on a component or an axis mean, in a sentence without numbers."""

from collections.abc import Iterator

import pandas as pd

from pcareport.report.study import Study


def portrait(study: Study, component: str, members: "pd.Series[float]", most: int) -> str:
    """`members` are the signed variables that mark it, the strongest first; each side names so many."""
    high, low = _named(study, [members.index[members > 0], members.index[members < 0]], most)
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


def _named(study: Study, sides: list[pd.Index], most: int) -> Iterator[str]:
    # Naming the last one is shorter than counting it.
    shown = [list(names if len(names) <= most + (most > 1) else names[:most]) for names in sides]
    columns = [name for names in shown for name in names]
    called = dict(zip(columns, study.say.alike(columns), strict=True))
    for names, first in zip(sides, shown, strict=True):
        rest = [study.more(len(names) - len(first), "with_more")] if len(first) < len(names) else []
        yield study.say.list([*(called[name] for name in first), *rest])
