"""Numbers that stand for no answer, although neither the file nor the spec declares them."""

from collections import Counter
from collections.abc import Mapping, Sequence

import numpy as np

from pcareport.arrays import Mask, Matrix, Vector
from pcareport.data.columns.column_plan import ColumnPlan
from pcareport.data.parse.answers import is_no_answer
from pcareport.data.parse.parsed_table import ParsedTable
from pcareport.errors import Problem, RefusedError
from pcareport.results import Notice
from pcareport.text import fold, listing

NO_CODES = "none"
"""Listed as a column's missing code, this word says that all its other values are measurements."""
KINDS_WITH_CODES = ("measurements", "questionnaire")

_LOW_CODES = (-1, -9, -66, -77, -88, -98, -99, -888, -999, -9999)
_HIGH_CODES = (9, 77, 88, 98, 99, 888, 998, 999, 9999)
_HIGHEST_OWN_CODE = -50
"""Below this, any number may be a code if several columns have it as their lowest, as -200 or -999.9."""
_MOST_ROWS = 20_000
_FEWEST_FOR_SHAPE = 20
_HIGHEST_RATING = 7
_FAR = 5
"""A code is far from a column's other values if the gap is this many times their range."""
_CHANCE_TO_MENTION = 0.05
_CHANCE_TO_REFUSE = 0.001


class UndeclaredCodesError(RefusedError):
    codes: Mapping[str, Sequence[str]]
    """The codes that were found in each column."""


def suspect_codes(parsed: ParsedTable, plan: ColumnPlan, names: Sequence[str]) -> list[Notice]:
    """Refuses values that are all but surely codes, and points to those that may as well be measurements."""
    if parsed.tables[0].is_snapshot:
        return []
    names = [name for name in names if NO_CODES not in map(fold, plan.missing_codes.get(name, ()))]
    sure = {name: codes for name in names if (codes := _labelled_codes(parsed, name))}
    found, plain, chances = _lying_apart(parsed, names)
    columns = Counter(code for codes in found.values() for code in codes if code != 9)
    doubtful: dict[str, list[float]] = {}
    for name, codes in found.items():
        unlikely = [code for code in codes if chances[code] < _CHANCE_TO_REFUSE]
        if any(name in plain or columns[code] > 1 for code in unlikely):
            sure[name] = sorted({*codes, *sure.get(name, ())})
        elif notable := [code for code in codes if chances[code] < _CHANCE_TO_MENTION]:
            doubtful[name] = notable
    if sure:
        # What is a code in one column is one wherever it lies apart.
        proven = {code for codes in sure.values() for code in codes}
        raise _refusal({name: codes for name, codes in doubtful.items() if proven >= set(codes)} | sure)
    details = {"columns": list(doubtful), "codes": _all_of(doubtful)}
    return [Notice("possible_missing_code", details)] if doubtful else []


def _labelled_codes(parsed: ParsedTable, name: str) -> list[float]:
    """The codes in a column that the file's own labels call "no answer" or the like."""
    codes = [
        int(code)
        for code, label in parsed.value_labels(name).items()
        if is_no_answer(label) and code.removeprefix("-").isdecimal()
    ]
    return np.intersect1d(codes, parsed.column(name)).astype(int).tolist() if codes else []


def _lying_apart(
    parsed: ParsedTable, names: Sequence[str]
) -> tuple[dict[str, list[float]], set[str], dict[float, float]]:
    """The codes that lie apart, by column; the columns where that is plain; and each code's chance."""
    places = [parsed.places[name] for name in names]
    low, high = parsed.summary.low[places], parsed.summary.high[places]
    lowest, columns = np.unique(low[low <= _HIGHEST_OWN_CODE], return_counts=True)
    has_own, has_usual = (
        np.isin(low, lowest[columns > 1]),
        np.isin(low, _LOW_CODES) | np.isin(high, _HIGH_CODES),
    )
    if not (has_own | has_usual).any():
        return {}, set(), {}
    head = parsed.values(0, _MOST_ROWS)[:, places]
    # Two columns can share one wild value, as a total does with its largest part.
    has_own &= (head == low).sum(axis=0) > 1
    found, plain, cells = {}, set(), Counter[float]()
    for at in np.flatnonzero(has_own | has_usual).tolist():
        codes, is_sure = _apart(head[:, at], low[at], high[at], [low[at]] if has_own[at] else [])
        if codes:
            found[names[at]] = codes
            cells.update({code: max(int((head[:, at] == code).sum()), 1) for code in codes})
        if is_sure:
            plain.add(names[at])
    return found, plain, {code: _chance(code, count, head, high) for code, count in cells.items()}


def _chance(code: float, cells: int, head: Matrix, high: Vector) -> float:
    """How likely a measurement is to spell this code in so many cells that lie apart.

    Among thousands of counts, any number is some column's lone peak. The columns that peak at other
    whole numbers, from half the code to twice the code, show how often.
    """
    is_near = (code / 2 < high) & (high <= 2 * code) & (high == np.floor(high)) & ~np.isin(high, _HIGH_CODES)
    near, peaks = head[:, is_near], high[is_near]
    rest = np.where(near < peaks, near, np.nan)
    lowest, highest = np.fmin.reduce(rest), np.fmax.reduce(rest)
    lone = np.count_nonzero((peaks - highest >= highest - lowest) & (highest > lowest))
    if not lone:
        return 0.0
    from scipy.special import pdtrc

    return float(pdtrc(cells - 1, lone / (1.5 * code)))


def _apart(head: Vector, low: float, high: float, own_codes: Sequence[float]) -> tuple[list[float], bool]:
    """The codes that lie apart from the rest of a column, and whether one of them is beyond doubt."""
    values = np.append(head, [low, high])
    is_code = np.isin(values, (*own_codes, *_LOW_CODES, *_HIGH_CODES))
    rest, codes = values[~is_code & ~np.isnan(values)], np.unique(values[is_code])
    if len(rest) <= 5 or not (spread := np.ptp(rest)):
        return [], False
    gaps = np.maximum(rest.min() - codes, codes - rest.max())
    # Scales reach down to -2, so -1 is a code only where the answers start at 1.
    is_below = np.where(codes == -1, rest.min() >= 1, (rest.min() >= -2) | (gaps > spread))
    is_far, recurs = gaps >= _FAR * spread, (head[:, None] == codes).sum(axis=0) > 1
    # Counts start at zero and have long tails.
    is_above = (gaps >= spread) if rest.min() else is_far & recurs & (codes > 9)
    is_apart = (gaps > 0) & np.where(codes < 0, is_below, is_above)
    is_sure = np.where(codes < 0, _are_sure_below(codes, rest, recurs), _are_sure_above(rest, is_far, recurs))
    found = [int(code) if code.is_integer() else code for code in codes[is_apart].tolist()]
    return found, bool((is_apart & is_sure).any())


def _are_sure_below(codes: Vector, rest: Vector, recurs: Mask) -> Mask:
    """Which negative codes are surely codes. A lone -1 may be a frost, but no rating skips from 1 to -1."""
    is_rating = rest.min() >= 0 and rest.max() <= _HIGHEST_RATING and len(rest) >= _FEWEST_FOR_SHAPE
    return np.where(codes == -1, recurs & is_rating, (codes < -9) | recurs | is_rating)


def _are_sure_above(rest: Vector, is_far: Mask, recurs: Mask) -> Mask:
    """Which high codes are surely codes: those that recur, and lie far off or beyond a short tail.

    A single one is a wild value, which the report names. A long tail, as counts have, can reach far.
    """
    below, above = np.diff(np.quantile(rest, [0, 0.5, 1]))
    is_short = above <= 3 * max(below, 1) and len(rest) >= _FEWEST_FOR_SHAPE
    return recurs & (is_far | is_short)


def _all_of(found: Mapping[str, Sequence[float]]) -> list[str]:
    return [str(code) for code in sorted({code for own in found.values() for code in own})]


def _refusal(found: Mapping[str, Sequence[float]]) -> UndeclaredCodesError:
    name, codes = next(iter(found.items()))
    message = (
        f"{listing(_all_of(found))} in {listing(found, 6)} seems to stand for no answer, and would distort "
        f"the results. List it by column or glob, as in 'missing_codes: {{{name}: {codes}}}'. If it is a "
        f"measurement, write 'missing_codes: {{{name}: {NO_CODES}}}'."
    )
    error = UndeclaredCodesError(Problem(message, ("dataset",)))
    error.codes = {name: list(map(str, own)) for name, own in found.items()}
    return error
