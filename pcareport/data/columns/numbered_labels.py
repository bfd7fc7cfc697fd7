"""Value labels that carry numbers of their own, such as `1 Strongly disagree` on the code 9."""

from collections.abc import Mapping, Sequence

import numpy as np

from pcareport.data.parse.answers import anchor, is_no_answer, is_scale
from pcareport.data.parse.parsed_table import ParsedTable
from pcareport.errors import Problem, RefusedError
from pcareport.results import Notice

_MOST_PROBLEMS = 10


def check_numbered_labels(parsed: ParsedTable, names: Sequence[str]) -> list[Notice]:
    """Refuses codes that their labels contradict, since either may be the one that is meant.

    Codes that are all off by the same amount change no correlation, and get a notice.
    """
    problems: list[Problem] = []
    shifted = []
    for name in names:
        labels = parsed.value_labels(name)
        stated = _stated(labels) if labels and not parsed.rule(name).recode else {}
        offsets = {code - number for code, number in stated.items()}
        if len(offsets) == 1 and offsets != {0}:
            shifted.append(name)
        elif len(offsets) > 1 and len(problems) < _MOST_PROBLEMS:
            values = parsed.column(name)
            wrong = np.isin(values, [code for code, number in stated.items() if code != number])
            for row in np.flatnonzero(wrong)[:1].tolist():
                code = int(values[row])
                coding = ", ".join(
                    f"{old}: {new}" for old, new in sorted(stated.items(), key=lambda at: at[1])
                )
                message = (
                    f"column '{name}' holds the code {code}, but its label is '{labels[str(code)]}'. "
                    f"To follow the labels, write 'recode: {{{name}: {{{coding}}}}}'. "
                    f"To keep the codes, write 'recode: {{{name}: {{{code}: {code}}}}}'."
                )
                problems += parsed.refusal(message, row, name).problems
    if problems:
        raise RefusedError(*problems)
    return [Notice("codes_shifted", {"columns": shifted})] if shifted else []


def _stated(labels: Mapping[str, str]) -> dict[int, int]:
    """The number that each code's label states, if two or more do and make a scale."""
    answers = {
        int(code): (int(label), label) if label.strip().isdecimal() else anchor(label)
        for code, label in labels.items()
        if code.removeprefix("-").isdecimal() and not is_no_answer(label)
    }
    found = {code: each for code, each in answers.items() if each}
    is_numbered = len(found) > max(1, len(answers) / 2) and is_scale(found.values())
    return {code: number for code, (number, _) in found.items()} if is_numbered else {}
