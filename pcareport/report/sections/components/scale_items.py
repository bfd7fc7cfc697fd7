"""What is to be said of one scale: how reliable it is, and which of its items give trouble."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import pandas as pd

from pcareport.report.component_study import ComponentStudy
from pcareport.report.sections.components import consistency
from pcareport.report.study import sentences

WEAK = 0.3
"""The correlation with the rest of its scale below which an item is usually questioned."""
_MOST_NAMED = 6


def finding(study: ComponentStudy, name: str) -> str:
    scale = study.tables.scales.loc[[name]].iloc[0]
    items = study.tables.scale_items[study.tables.scale_keys["scale"] == name]
    return sentences(
        _verdict(study, name, scale), *_troubles(study, scale, items), *_loadings(study, name, items)
    )


def _verdict(study: ComponentStudy, name: str, scale: "pd.Series[float]") -> str:
    say = study.say
    if np.isnan(scale["alpha"]):
        return say("scales.single" if scale["items"] == 1 else "scales.undefined", scale=name)
    figures = [say("alpha.plain", alpha=consistency.judged(scale["alpha"]))]
    figures += [] if np.isnan(scale["omega"]) else [say("scales.omega", omega=scale["omega"])]
    verdict = "reliable" if scale["alpha"] >= consistency.RELIABLE else "unreliable"
    return say(f"scales.{verdict}", scale=name, count=int(scale["items"]), figures="; ".join(figures))


def _troubles(study: ComponentStudy, scale: "pd.Series[float]", items: pd.DataFrame) -> Iterator[str]:
    say = study.say
    if opposed := list(items.index[items["opposed"]]):
        # A wrong key spoils the other items' figures too, so nothing is read from them.
        yield say("scales.opposed", names=opposed)
        if not np.isnan(scale["alpha_if_rekeyed"]):
            yield say("scales.rekeyed", names=opposed, alpha=scale["alpha_if_rekeyed"])
        return
    rest = items["r_drop"]
    if len(weak := rest[rest < WEAK].sort_values(kind="stable")):
        yield say("scales.weak", count=len(weak), items=study.listed(weak, _MOST_NAMED, limits=[WEAK]))
    yield consistency.harmful(study, items["alpha_if_dropped"], scale["alpha"], "plain")


def _foreign_loadings(
    study: ComponentStudy, kind: str, loadings: pd.DataFrame, places: "pd.Series[Any]"
) -> str:
    """A sentence for each component in `places`, or one for all where items have left their own."""
    details = [
        {
            "count": len(group),
            "items": study.listed(group[str(component)], _MOST_NAMED),
            "component": study.names.called(str(component)),
        }
        for component, group in loadings.groupby(places)
    ]
    if kind == "instead" and details[1:]:
        parts = (study.say("scales.loads.place", **each) for each in details)
        return study.say("scales.loads.elsewhere", places="; ".join(parts))
    return sentences(*(study.say(f"scales.loads.{kind}", **each) for each in details))


def _loadings(study: ComponentStudy, name: str, items: pd.DataFrame) -> Iterator[str]:
    """Where the items load, if that is not on their scale's component alone."""
    if not study.is_interpretable:
        return
    say, salient, own = study.say, study.spec.report.salient, study.component_of(name)
    pattern = study.pattern[study.pattern.index.isin(items.index)]
    if pattern.empty:
        return
    if own is None:
        yield say("scales.unmatched")
    elif study.names.called(own) != name:
        is_opposed = study.tables.component_names["loading"].get(name, 0) < 0
        yield say("scales.mirrors" if is_opposed else "scales.matches", component=study.names.called(own))
    are_salient = pattern.abs() >= salient
    homeless = list(pattern.index[~are_salient.any(axis="columns")])
    # Every item is meant to load on a general component.
    general = study.components[:1] if study.is_rotated and study.spec.rotation.method == "bifactor" else []
    foreign = pattern.where(are_salient).drop(columns=[own, *general], errors="ignore").dropna(how="all")
    is_own_general = bool(general) and own == general[0]
    if len(foreign) and not is_own_general:
        at_home = are_salient[own][foreign.index] if own else pd.Series(data=False, index=foreign.index)
        places = foreign.abs().idxmax(axis="columns")
        for also, alike in foreign.groupby(at_home):
            kind = "also" if also else "instead" if own else "on"
            yield _foreign_loadings(study, kind, alike, places[alike.index])
    if homeless:
        yield say("scales.loads.nowhere", names=homeless, salient=salient)
    elif (
        own
        and (foreign.empty or is_own_general)
        and are_salient[own].all()
        and len(items) == len(pattern) > 1
    ):
        yield say("scales.loads.all", component=study.names.called(own))
