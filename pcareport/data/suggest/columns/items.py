"""Tells a questionnaire's items from its other columns, by their names and the range of their answers."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence

import numpy as np

from pcareport.arrays import Vector
from pcareport.data.suggest.proposal import Proposal
from pcareport.data.suggest.sample import RawColumn, Sample, values_of
from pcareport.data.suggest.words import marks, names
from pcareport.data.suggest.words.answers import in_order

_FEWEST_IN_BLOCK = 3
_FEWEST_NEIGHBOURS = 4
_LOWEST, _HIGHEST = -5, 11
_CODES = (-7, -8, -9, -66, -77, -88, -97, -98, -99, -999, 66, 77, 88, 97, 98, 99, 999)
_RARE = 0.02
_BY_CHANCE = 3
"""So many zeros can fail to turn up in a small sample."""


def block_name(name: str) -> str:
    """What the items of one block share: `mood#_pre` for mood3_pre, or the question before `[an item]`."""
    if found := re.fullmatch(r"(?s)(.+?)\s*(\[.*\]\W*|\s-\s.*)", name):
        return found[1]
    if found := re.fullmatch(r"(?s)(.*?)\d+(?:[\W_]?(?:[rR](?:ev)?|inv)|[a-zA-Z])?((?:[\W_]\D*)?)", name):
        return f"{found[1]}#{found[2]}"
    return re.split(r"[_.:]", name)[0]


def without_numbers(name: str) -> str:
    return re.sub(r"\d+[a-zA-Z]?$|\d+([.,]\d+)?", "#", name)


def numbered_blocks(columns: Sequence[RawColumn]) -> list[RawColumn]:
    """The columns that share their name with two others, but for a number."""
    stems = [without_numbers(column.name) for column in columns]
    sizes = Counter(stems)
    return [column for column, stem in zip(columns, stems, strict=True) if sizes[stem] >= _FEWEST_IN_BLOCK]


def find_items(sample: Sample, columns: Sequence[RawColumn], worded: Collection[int]) -> list[RawColumn]:
    """The ratings that come in blocks. `worded` holds the places of columns that had words for answers."""
    ratings = [own for own in columns if _is_rating(own) and not _is_category(sample, own)]
    blocks = defaultdict(list)
    for column in ratings:
        blocks[block_name(column.name)].append(column)
    found = {own for block in blocks.values() if len(block) >= _FEWEST_IN_BLOCK for own in _alike(block)}
    found |= {own for own in numbered_blocks(ratings) if len(blocks[block_name(own.name)]) < _FEWEST_IN_BLOCK}
    rest = [own for own in ratings if own not in found and not _is_background(own)]
    found |= {own for run in _neighbours(rest) if len(run) >= _FEWEST_NEIGHBOURS for own in run}
    found |= {own for own in rest if own.place in worded and _steps(own) > 2}
    items = [own for own in ratings if own in found and not names.CODED_CATEGORY.fullmatch(own.name)]
    graded = [own for own in items if _steps(own) > 2]
    # Ticked boxes and yes-or-no questions are the items only where there are no ratings.
    return widely_filled(graded if len(graded) >= max(_FEWEST_NEIGHBOURS, len(items) / 4) else items)


def names_categories(sample: Sample, column: RawColumn) -> bool:
    """Whether the numbers of a column that is no item are codes without an order."""
    labels, table = sample.table.value_labels.get(column.name, {}), sample.table
    if column.name in table.categorical and column.name not in table.ordered:
        return True
    if not column.is_whole_number or len(column.levels) > 30:
        return False
    # Numbers among names, as in the sites 1S, 2 and 3, are names too.
    words = sum(count for text, count in column.texts.items() if not marks.stands_among_numbers(text))
    if words > 0.1 * column.levels.total():
        return True
    is_ordered = table.measures.get(column.name) == "ordinal" and len(column.levels) > 2
    is_labelled = labels.keys() >= column.levels.keys() and not (is_ordered or in_order(labels.values()))
    is_nominal = table.measures.get(column.name) == "nominal" and (bool(labels) or len(column.levels) <= 5)
    # Codes repeat, unlike the conductivity that is called "cond" too.
    is_named = names.CODED_CATEGORY.fullmatch(column.name) and 2 * len(column.levels) <= column.levels.total()
    return is_labelled or is_nominal or bool(is_named)


def propose_unanswered(sample: Sample, items: Sequence[RawColumn], proposal: Proposal) -> None:
    """Declares a rare 0 below a scale from 1 as no answer. A true 0 is no rarer than the tail suggests."""
    by_top = defaultdict(list)
    for column in items:
        if _answers(column).min() >= 0 and "0" not in sample.table.value_labels.get(column.name, {}):
            by_top[int(_answers(column).max())].append(column)
    for top, columns in by_top.items():
        values = np.concatenate(list(map(_answers, columns)))
        zeros, ones = (values == 0).sum(), (values == 1).sum()
        # Scales from 0 to 4, 6 and 10 are as usual as those from 1 to 5 and 7, so they need more proof.
        ratio = {4: 0.08, 5: 0.2, 6: 0.08, 7: 0.2, 9: 0.2}.get(top, 0)
        if 0 < zeros < min(_RARE * len(values), ratio * ones - _BY_CHANCE):
            reason = f"Below answers from 1 to {top}, so rare a 0 seems to mean no answer."
            proposal.add_codes(columns, ["0"], reason)


def _answers(column: RawColumn) -> Vector:
    """The values without the usual codes for no answer."""
    is_bipolar = (column.values == -2).any() or (column.values == 0).any()
    return column.values[~np.isin(column.values, _CODES if is_bipolar else (-1, *_CODES))]


def _steps(column: RawColumn) -> int:
    answers = _answers(column)
    return int(answers.max() - min(answers.min(), 1)) + 1


def _is_rating(column: RawColumn) -> bool:
    if not column.is_whole_number or not len(answers := _answers(column)):
        return False
    return bool(_LOWEST <= answers.min() < answers.max() <= _HIGHEST)


def _is_background(column: RawColumn) -> bool:
    is_named = names.BACKGROUND.fullmatch(column.name) or names.OCCASION.fullmatch(column.name)
    return len(column.name.split()) < 4 and bool(is_named)


def _is_category(sample: Sample, column: RawColumn) -> bool:
    """Whether the file labels each code in a way that no scale does, and no two other columns share."""
    all_labels = sample.table.value_labels
    labels = all_labels.get(column.name)
    if not labels or sum(other == labels for other in all_labels.values()) >= _FEWEST_IN_BLOCK:
        return False
    return sample.table.measures.get(column.name, "nominal") == "nominal" and names_categories(sample, column)


def _alike(block: Sequence[RawColumn]) -> list[RawColumn]:
    """Without a question of two answers, such as the sex, that is numbered like the ratings around it."""
    usual = np.median(list(map(_steps, block)))
    return [column for column in block if _steps(column) > 2 or usual <= 3]


def _neighbours(ratings: Sequence[RawColumn]) -> Iterator[list[RawColumn]]:
    """Runs of columns that stand side by side, and whose answers reach about equally high."""
    run: list[RawColumn] = []
    for column in ratings:
        if run and (column.place - run[-1].place > 2 or not _reach_alike(column, run)):
            yield run
            run = []
        run.append(column)
    yield run


def _reach_alike(column: RawColumn, run: Sequence[RawColumn]) -> bool:
    usual = np.median([_answers(own).max() for own in run[-5:]])
    return bool(abs(_answers(column).max() - usual) <= usual // 4)


def widely_filled(items: list[RawColumn]) -> list[RawColumn]:
    """Without the columns that only a few rows have, since those would cost most of the rows."""
    if not items:
        return []
    counts = (~np.isnan(values_of(items))).sum(axis=0)
    usual = np.sort(counts)[-min(_FEWEST_NEIGHBOURS, len(counts))]
    return [column for column, count in zip(items, counts, strict=True) if count > usual / 2]
