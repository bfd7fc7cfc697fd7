"""The table finder gives the values that were written, or refuses. It never gives others."""

import tempfile
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import openpyxl
from hypothesis import event, given
from hypothesis import strategies as st

from pcareport import RefusedError
from tests.data.helpers import read, values, write
from tests.fuzz.effort import cases

TITLES = [
    ["Field trial"],
    ["Results of 2024"],
    ["Site:", "Kiel"],
    ["Year", 2024],
    ["Exported", "2024-05-31"],
    [],
]
NOTES = [["Source: own data"], ["* below the limit"], ["n = 12"], ["Measured in May 2024"], ["Note", "dry"]]
NAMES = ["height", "mass", "pH", "Größe", "item 1", "x2", "Ca (mg/l)", "a,b", 'the "best"', "C:N"]
UNITS = ["cm", "kg", "%", "mg/l", "°C"]
SUMMARIES = {"Total": np.nansum, "Summe": np.nansum, "Mean": np.nanmean}
CELLS = [
    *(
        None,
        None,
        0,
        1,
        2,
        2.5,
        -99,
        1e300,
        2024,
        True,
        "",
        " ",
        "x",
        "y",
        "id",
        "Total",
        "Mean",
        "NA",
        "1,5",
    ),
    *(
        "1.375",
        "1,234.5",
        "12 %",
        "<0.01",
        "inf",
        "1e999",
        "#DIV/0!",
        "2024-05-31",
        "a\nb",
        '"',
        ".5*",
        "–",
        "٣",
    ),
]
PIECES = [*',,,;;\t|  \n\n\n\r""\'0123456789.-e%x\0\ufeffü', "sep=;\n", "a,b\n", "1,2\n", "Total", "NA"]
OPTIONS = st.sampled_from(
    [
        *[{}] * 4,
        *({"header_row": row} for row in (1, 2, "none")),
        {"decimal": ","},
        {"missing_codes": [-99, "x"]},
        {"layout": "transposed"},
        {"layout": "transposed", "header_row": "none"},
    ]
)
MATRIX_OPTIONS = st.sampled_from(
    [{"layout": "correlation", "n": 9} | keys for keys in ({}, {"header_row": "none"}, {"variables": "[ab]"})]
)
MATRICES = [
    [[None, "a", "b", "c"], ["a", 1, 0.5, 0.2], ["b", 0.5, 1, 0.3], ["c", 0.2, 0.3, 1]],
    [[None, "a", "b"], ["b", 0.5], ["c", 0.2, 0.3]],
    [["Variable", 1, 2, 3], ["a", "–"], ["b", ".5*", "–"], ["c", 0.2, 0.3, "–"], ["* p < .05"]],
    [[1], [0.5, 1], [0.2, 0.3, 1]],
]


@dataclass
class Written:
    grid: list
    names: tuple
    values: np.ndarray


@st.composite
def tables(draw):
    rng = np.random.default_rng(draw(st.integers(0, 2**16)))
    names = draw(st.lists(st.sampled_from(NAMES), min_size=2, max_size=5, unique=True))
    shape = (draw(st.integers(4, 14)), len(names))
    digits, scale = draw(st.sampled_from([(2, 10), (0, 100), (3, 5), (1, 5000), (4, 0.5)]))
    numbers = (rng.normal(draw(st.sampled_from([0, 3])), 1, shape) * scale).round(digits)
    for row in draw(st.sets(st.integers(0, shape[0] - 1), max_size=2)):
        numbers[row, rng.integers(shape[1])] = np.nan
    gap, corner = draw(st.sampled_from([None, "NA"])), draw(st.sampled_from([None, "sample", ""]))

    def row(label, cells):
        return [*([] if corner is None else [label]), *cells]

    def shown(number):
        return gap if np.isnan(number) else round(number, digits) if digits else round(number)

    grid = [*draw(st.lists(st.sampled_from(TITLES), max_size=3))]
    # A title as wide as the table, right above it, is a header with a row of units.
    grid += [[]] * any(len(title) >= len(names) - 1 for title in grid)
    grid.append(row(corner, names))
    if draw(st.booleans()):
        grid.append(row(None, [UNITS[place] for place in range(len(names))]))
    grid += [row(f"P{number}", map(shown, cells)) for number, cells in enumerate(numbers.tolist())]
    if corner is not None and (label := draw(st.sampled_from([None, *SUMMARIES]))):
        grid.append(row(label, map(shown, SUMMARIES[label](numbers, axis=0).tolist())))
    if notes := draw(st.lists(st.sampled_from(NOTES), max_size=2)):
        grid += [[], *notes]
    if draw(st.booleans()):  # as a spreadsheet saves it
        margin, width = draw(st.integers(0, 2)), max(map(len, grid))
        grid = [[None] * margin + cells + [None] * (width - len(cells)) for cells in grid]
    return Written(grid, tuple(names), numbers)


def write_grid(folder, kind, grid):
    if kind != "xlsx":
        return write(folder, kind, grid)
    book = openpyxl.Workbook()
    for row in grid:
        book.active.append(row)
    book.save(folder / "data.xlsx")
    return folder / "data.xlsx"


def read_or_none(save, keys):
    with tempfile.TemporaryDirectory() as folder:
        try:
            data = read({"path": save(Path(folder)), **keys})
        except RefusedError:
            event("refused")
            return None
    event("read")
    return data


def assert_usable(data):
    if data is not None:
        numbers = data.matrix if hasattr(data, "matrix") else values(data)
        assert numbers.shape[1] == len(set(data.variables)) >= 2
        assert not np.isinf(numbers).any()


@cases(70)
@given(tables(), st.sampled_from(["csv", "german", "xlsx"]))
def test_a_table_among_titles_units_sums_and_notes(table, kind):
    if data := read_or_none(lambda folder: write_grid(folder, kind, table.grid), {}):
        assert data.variables == table.names
        np.testing.assert_array_equal(values(data), table.values)


@st.composite
def damaged(draw, grids):
    """With a few cells or rows replaced, added or removed."""
    grid = [list(row) for row in draw(grids)]
    cells = st.lists(st.sampled_from(CELLS), max_size=2)
    for _ in range(draw(st.integers(1, 3))):
        row, start, length = draw(
            st.tuples(st.integers(0, len(grid) - 1), st.integers(0, 5), st.integers(0, 2))
        )
        if draw(st.booleans()):
            grid[row][start : start + length] = draw(cells)
        else:
            grid[row : row + length] = [draw(cells)]
    return grid


@cases(70)
@given(damaged(tables().map(lambda table: table.grid)), st.sampled_from(["csv", "xlsx"]), OPTIONS)
def test_a_damaged_table(grid, kind, keys):
    assert_usable(read_or_none(lambda folder: write_grid(folder, kind, grid), keys))


@cases(60)
@given(damaged(st.sampled_from(MATRICES)), st.sampled_from(["csv", "xlsx"]), MATRIX_OPTIONS)
def test_a_damaged_matrix(grid, kind, keys):
    assert_usable(read_or_none(lambda folder: write_grid(folder, kind, grid), keys))


@cases(70)
@given(
    st.sampled_from(["a,b,c\n1,2,3\n4,6,5\n9,7,8\n", ";a;b\nx;1;0,5\ny;0,25;4\nz;3;2\n", ""]),
    st.lists(st.tuples(st.integers(0, 30), st.sampled_from(PIECES)), max_size=8),
    OPTIONS,
)
def test_any_text(text, insertions, keys):
    for place, piece in insertions:
        text = text[:place] + piece + text[place:]

    def save(folder):
        (folder / "data.csv").write_bytes(text.encode())
        return folder / "data.csv"

    assert_usable(read_or_none(save, keys))
