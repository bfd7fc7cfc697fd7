"""What has moved on the map since the baseline."""

from collections.abc import Iterator

import pandas as pd

from pcareport.report.document import Block, Paragraph
from pcareport.report.figures.layers import Points
from pcareport.report.figures.maps import rotation_map
from pcareport.report.sections.changes import alerts
from pcareport.report.study import Study, sentences
from pcareport.results import Values
from pcareport.results.topics.map_changes import MapChangeTables, MapChangeValues

_NOTABLE_MOVE, _NO_MOVE = 0.25, 0.005
_UNLIKE = 0.85
_MOST_NAMED, _MOST_DRAWN = 5, 30


def finding(study: Study) -> str:
    values, monitor = MapChangeValues(study.results.values), study.spec.monitor
    if Values.baseline not in values:
        return study.say("changes.no_baseline") if monitor and monitor.baseline != "none" else ""
    if MapChangeValues.map_agreement not in values:
        return ""
    key = f"map_changes.agreement.{values.map_basis}"
    return study.say(key, count=values.map_landmarks, r=values.map_agreement)


def blocks(study: Study) -> Iterator[Block]:
    values = MapChangeValues(study.results.values)
    if Values.baseline not in values:
        return
    yield from _comparison(study, values)
    yield from alerts.edits(study)


def _comparison(study: Study, values: MapChangeValues) -> Iterator[Block]:
    say = study.say
    compared = say(
        "map_changes.compared", id=values.baseline, then=values.baseline_values["rows"], now=values.rows
    )
    if unaligned := study.results.notice("maps_not_aligned"):
        yield Paragraph(sentences(compared, say.notice(unaligned)))
        return
    yield Paragraph(sentences(compared, finding(study), *_axes(study), say("map_changes.untested")))
    name = MapChangeTables.row_moves if values.map_basis == "rows" else MapChangeTables.variable_moves
    if (moves := study.tables.get(name)) is not None:
        yield from _moves(study, moves, values.map_basis)


def method(study: Study) -> str:
    values = MapChangeValues(study.results.values)
    if MapChangeValues.map_basis not in values:
        return ""
    how = "rotated" if study.spec.alignment == "rotation" else "reversed"
    return study.say(f"map_changes.method.{how}", basis=values.map_basis)


def _axes(study: Study) -> Iterator[str]:
    drift = study.tables.get(MapChangeTables.axis_drift)
    if drift is None:
        return
    unlike = ~(drift["congruence"] >= _UNLIKE)
    if len(swapped := drift[drift["swapped"] & ~unlike]):
        yield study.say("map_changes.swapped", axes=list(swapped.index), partners=list(swapped["baseline"]))
    if unlike.any():
        yield study.say("map_changes.unlike", axes=list(drift.index[unlike]), least=_UNLIKE)


def _moves(study: Study, moves: pd.DataFrame, basis: str) -> Iterator[Block]:
    say = study.say
    if moves["moved"].max() < _NO_MOVE:
        yield Paragraph(say("map_changes.unmoved", basis=basis))
        return
    notable, axes = moves["moved"][moves["moved"] >= _NOTABLE_MOVE], study.components[:2]
    names = [(say.row if basis == "rows" else say.name)(str(name)) for name in notable.index[:_MOST_NAMED]]
    listed = [f"{name}\u00a0({say.number(size)})" for name, size in zip(names, notable, strict=False)]
    kind = "moved" if listed else "stayed"
    yield Paragraph(
        sentences(
            say(f"map_changes.{kind}", basis=basis, count=len(notable), limit=_NOTABLE_MOVE),
            say("map_changes.most", listed=listed) if listed else "",
            say("map_changes.figure") if len(axes) == 2 else "",
        )
    )
    if len(axes) == 2:
        shown = moves.head(_MOST_DRAWN)
        labels = list(map(str, shown.index))
        picture = rotation_map(
            shown[[f"{axis}_then" for axis in axes]].to_numpy(),
            Points(shown[axes].to_numpy(), labels if basis == "rows" else study.short(labels)),
            titles=(study.names.titled(axes[0]), study.names.titled(axes[1])),
            names=(say("map_changes.then"), say("map_changes.now")),
            language=say,
        )
        is_cut = len(shown) < len(moves)
        cut = say("note.map_moves_cut", shown=len(shown), count=len(moves)) if is_cut else ""
        yield study.figure("map_moves", picture, say("note.map_moves"), cut, basis=basis)
