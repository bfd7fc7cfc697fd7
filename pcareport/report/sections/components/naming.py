"""How the components came by their names, and what is wrong with names that go by position."""

from collections.abc import Iterator
from itertools import count

from pcareport.report.component_study import ComponentStudy
from pcareport.report.study import sentences
from pcareport.results import Notice, Tables
from pcareport.spec.scales import entry_for
from pcareport.spec.yaml_text import one_line
from pcareport.text import fold


def direction(study: ComponentStudy) -> str:
    names = [study.names.held[each] for each in study.components if each in study.names.held]
    return study.say("naming.direction", names=names) if names else ""


def method(study: ComponentStudy) -> str:
    if not study.names.held:
        return ""
    say, table = study.say, study.tables[Tables.component_names]
    is_marker = table["is_marker"][table["names"]]
    markers = [
        say("naming.marker", items=study.spec.components.markers[name], name=name)
        for name in is_marker.index[is_marker]
    ]
    return sentences(
        "" if is_marker.all() else say("naming.scales"),
        say("naming.markers", markers=markers) if markers else "",
        say("naming.turned"),
    )


def cautions(study: ComponentStudy) -> Iterator[Notice]:
    """A name by position says nothing of direction: a high score on `Calm` may well mean restless."""
    given = dict(zip(study.components, map(study.spec.report.component_names.get, count(1)), strict=False))
    used = {
        each: name for each, name in given.items() if name and fold(study.names.called(each)) == fold(name)
    }
    if overruled := [name for each, name in given.items() if name and each not in used]:
        yield Notice("names_overruled", {"names": overruled})
    loose = {each: name for each, name in used.items() if each not in study.names.held}
    if loose and study.has_items:
        markers = {
            name: entry_for(str(study.pattern[each].idxmax()), is_reversed=False)
            for each, name in loose.items()
        }
        yield Notice("names_by_position", {"markers": one_line(markers)})
