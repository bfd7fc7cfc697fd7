"""Tables, figures and numbers as the seventh edition of the APA's publication manual has them."""

import re
from dataclasses import replace

from pcareport.report.document import Block, Figure, Table
from pcareport.report.language import Language, entries
from pcareport.report.markup import END, ITALIC

_PREFIX = "apa."
_PLAIN_WORD = re.compile(r"(?<![^\s-])[a-z]+(?=$|[\s,:’-])")


def apa_wording(code: str) -> dict[str, str]:
    """The entries that replace general ones."""
    own = entries(code).items()
    return {key.removeprefix(_PREFIX): text for key, text in own if key.startswith(_PREFIX)}


def in_apa_style(block: Block, say: Language) -> Block:
    if not isinstance(block, Table | Figure):
        return block
    note = block.note and f"{say('page.note')} {block.note}"
    return replace(block, caption=f"{ITALIC}{_title_case(block.caption, say)}{END}", note=note)


def _title_case(title: str, say: Language) -> str:
    """A language without title case lists no minor words. A name such as pH or item_1 stays as it is."""
    if not (minor := say("page.minor_words").split()):
        return title
    return _PLAIN_WORD.sub(lambda word: word[0] if word[0] in minor else word[0].capitalize(), title)
