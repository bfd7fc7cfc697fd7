"""Takes out of a report's sections what its level of detail leaves out, and every mention of that."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace

from pcareport.report.detail import IN_BRIEF, Detail, exhibit_name
from pcareport.report.document import Block, Figure, Heading, Items, Paragraph, Section, Table, is_alerts
from pcareport.report.markup import referring_only_to

_WITH_TEXT_IN_BRIEF = ("summary", "notices", "methods", "record")
_MOST_ROWS_IN_BRIEF = 25


def trimmed(sections: Sequence[Section], detail: Detail) -> list[Section]:
    present = [block for each in sections for block in each.blocks if isinstance(block, Table | Figure)]
    shown = {each.key for each in present if detail.shows(each.key)}
    if detail.is_brief:
        fitting = {
            each.key
            for each in present
            if isinstance(each, Figure) or len(each.columns[0].cells) <= _MOST_ROWS_IN_BRIEF
        }
        names = (name for name in IN_BRIEF[detail.kind] if name in shown & fitting)
        shown = {next(names, ""), *(key for key in shown if exhibit_name(key) in detail.settings.add)}

    def blocks(section: Section) -> Iterator[Block]:
        has_text = not detail.is_brief or section.key in _WITH_TEXT_IN_BRIEF
        for block in section.blocks:
            if block.key in shown if isinstance(block, Table | Figure) else has_text or is_alerts(block):
                yield from _reworded(block, shown)

    return [replace(each, blocks=tuple(_without_bare_headings(blocks(each)))) for each in sections]


def _reworded(block: Block, shown: Collection[str]) -> list[Block]:
    """Nothing, if no text remains of it."""
    match block:
        case Paragraph():
            text = referring_only_to(shown, block.text)
            return [Paragraph(text)] if text else []
        case Items():
            texts = tuple(filter(None, (referring_only_to(shown, text) for text in block.texts)))
            return [replace(block, texts=texts)] if texts else []
        case Table() | Figure():
            return [replace(block, note=referring_only_to(shown, block.note))]
    return [block]


def _without_bare_headings(blocks: Iterable[Block]) -> Iterator[Block]:
    waiting: list[Block] = []
    for block in blocks:
        if isinstance(block, Heading):
            waiting = [block]
        else:
            yield from (*waiting, block)
            waiting = []
