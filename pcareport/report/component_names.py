"""What sentences, tables and figures call the components."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from pcareport.report.document import Column, column
from pcareport.report.lettering import text_width
from pcareport.report.markup import set_off
from pcareport.results import Tables
from pcareport.text import fold

if TYPE_CHECKING:
    from pcareport.report.study import Study

_ROOM_FOR_HEADS, _WIDEST_LABELS, _BETWEEN_HEADS = 305, 120, 10
"""In points. The room is what the table of loadings leaves for its row labels and its components."""
_LONGEST_WORD_IN_HEADS = 24


@dataclass(frozen=True)
class ComponentNames:
    """The names that scales, markers and `report.component_names` give, or else codes such as PC1."""

    study: "Study"

    @cached_property
    def _names(self) -> dict[str, str]:
        given = self.study.spec.report.component_names
        claimed = set(map(fold, (*self.study.spec.scales, *self.study.spec.components.markers)))
        by_position = {
            name: given[number]
            for number, name in enumerate(self.study.components, 1)
            if number in given and fold(given[number]) not in claimed
        }
        names = by_position | self.held
        return {name: names[name] for name in self.study.components if name in names}

    @cached_property
    def held(self) -> dict[str, str]:
        """By component, the names that scales and markers have given along with a direction."""
        table = self.study.tables.get(Tables.component_names)
        if table is None:
            return {}
        return {str(component): str(name) for name, component in table["component"][table["names"]].items()}

    def called(self, component: str) -> str:
        """The author's name for it, if there is one."""
        return self._names.get(component, component)

    def head(self, component: str) -> str:
        """For a column. Names that would push columns off the page are cut short, and a note gives them."""
        return self.called(component) if self.study.is_for_download else self._heads.get(component, component)

    def heads_note(self) -> str:
        cut = ((self.head(each), name) for each, name in self._names.items() if self.head(each) != name)
        return " ".join(f"{set_off(head)}: {set_off(name)}." for head, name in cut)

    @cached_property
    def _heads(self) -> dict[str, str]:
        """Empty where no abbreviations fit that tell the names apart."""
        if not self._names:
            return {}
        first_column = [self.study.say("head.variable"), *self.study.full(self.study.tabulated)]
        labels = min(max(map(text_width, first_column)), _WIDEST_LABELS)
        room = _ROOM_FOR_HEADS - labels - _BETWEEN_HEADS * self.study.kept
        for letters in range(_LONGEST_WORD_IN_HEADS, 2, -1):
            heads = {each: _abbreviated(name, letters) for each, name in self._names.items()}
            words = (heads.get(each, each).split() or [""] for each in self.study.components)
            if sum(max(map(text_width, own)) for own in words) <= room:
                return heads if len(set(heads.values())) == len(heads) else {}
        return {}

    def titled(self, component: str) -> str:
        """For a figure: its name, with its number and its share."""
        return set_off(self.called(component)) + self._particulars(component)

    def introduced(self, component: str) -> str:
        """The same for a sentence."""
        return self.study.say.label(self.called(component)) + self._particulars(component)

    def _particulars(self, component: str) -> str:
        parts = [component] if component in self._names else []
        parts += (
            [self.study.say.percent1(self.study.share(component))] if self.study.results.has_shares else []
        )
        return f" ({', '.join(parts)})" if parts else ""

    def table_column(self, components: Iterable[str], strong: Iterable[bool] | None = None) -> Column:
        names = [
            f"{set_off(self._names[each])} ({each})" if each in self._names else each for each in components
        ]
        return column(self.study.say("head.component"), names, strong=strong)


def _abbreviated(name: str, letters: int) -> str:
    """With each word cut to so many letters, unless that would save next to nothing."""
    return re.sub(rf"(\S{{{letters}}})\S{{3,}}", r"\1.", name)
