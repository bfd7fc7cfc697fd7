"""What work costs, in seconds on one core of an ordinary machine, and how many draws that leaves room for.

The costs follow from sizes alone and never from a clock, so every machine draws the same numbers. They
are right to within a factor of about two.
"""

from dataclasses import dataclass


def passes(cells: float, count: float = 1) -> float:
    """Of going through an array so many times with simple arithmetic."""
    return 1e-9 * cells * count


def product(rows: int, inner: int, columns: int) -> float:
    return 6e-11 * rows * inner * columns


def gram(rows: int, columns: int) -> float:
    """Of a matrix times its own transpose, whichever way is smaller."""
    return product(rows, columns, min(rows, columns)) / 2


def eigenvalues(side: int) -> float:
    return 5e-11 * side**3 + 2.5e-8 * side**2


def eigenvectors(side: int) -> float:
    return 2.6 * eigenvalues(side)


@dataclass(frozen=True)
class Budget:
    """What a random step may take where the spec does not give its number of draws."""

    seconds: float
    usual: int
    fewest: int = 0
    """These are drawn whatever they cost."""

    def count(self, seconds_each: float) -> int:
        """Of the draws that fit, cut to two significant digits, since the report prints it."""
        fitting = int(self.seconds / max(seconds_each, self.seconds / self.usual / 2))
        return max(self.fewest, min(self.usual, fitting - fitting % 10 ** max(0, len(str(fitting)) - 2)))
