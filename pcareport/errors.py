"""The failures that a user can mend. Anything else is a bug and keeps its traceback."""

from dataclasses import dataclass

from pcareport.text import shortened

ALERT_EXIT_CODE = 3
"""The work is done, but an alert fired or a difference was found."""

Key = tuple[str | int, ...]


@dataclass(frozen=True)
class Problem:
    """One thing that is wrong, and its remedy.

    A fault of the data names `file` and `line`. A fault of the spec names its `key`;
    the runner adds where that key stands.
    """

    message: str
    key: Key = ()
    file: str | None = None
    line: int | None = None

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (self.file, self.line) if part is not None)
        key = ".".join(shortened(part) for part in self.key if isinstance(part, str))
        return ": ".join(part for part in (place, key, self.message) if part)


class PcareportError(Exception):
    exit_code = 1


class SystemFailureError(PcareportError):
    """The disk, the network or a system library failed; spec and data may be fine."""


class RefusedError(PcareportError):
    """The spec or the data cannot be analysed as it is."""

    exit_code = 2

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def refuse(message: str, *, key: Key = (), file: str | None = None, line: int | None = None) -> RefusedError:
    """The error to raise for a single problem."""
    return RefusedError(Problem(message, key, file, line))
