"""A join never loses, repeats or misaligns a row without a word."""

import numpy as np
import pytest

from tests.data.helpers import LABELS, assert_sample, extra, labels, notices, read, refusal, sample, write
from tests.data.starting import Started


@pytest.fixture
def joined(tmp_path):
    def reader(left, right, by=None, **keys):
        join = {"path": write(tmp_path, "german", right, "right"), "by": by}
        return read({"path": write(tmp_path, "csv", left), "join": join, "supplementary": "depth", **keys})

    return reader


def depths(order=range(8), key="sample"):
    return [[key, "depth"], *([LABELS[row], row + 0.5] for row in order)]


EXPECTED = [row + 0.5 for row in range(8)]


@pytest.mark.parametrize("seed", range(12))
def test_rows_find_their_partners_in_any_order(tmp_path, small_blocks, seed):
    rng = np.random.default_rng(seed)
    keys = rng.permutation(300).tolist()
    left = [
        ["key", "a", "b", "use"],
        *([f"{key:04}", key / 2, key % 7, "yn"[key % 3 == 0]] for key in keys[:250]),
    ]
    right = [
        ["depth", "KEY", "zone"],
        *([key * 1.5, f"{key:04}", f"z{key % 4}"] for key in rng.permutation(300).tolist()),
    ]
    join = {"path": write(tmp_path, ["csv", "parquet", "dta"][seed % 3], right, "right"), "by": "key"}
    roles = {"id": "key", "groups": "zone", "where": {"use": "y", "zone": ["z0", "z1", "z2"]}}
    data = read({"path": write(tmp_path, "csv", left), "join": join, **roles})
    kept = [key for key in keys[:250] if key % 3 and key % 4 != 3]
    assert labels(data) == [f"{key:04}" for key in kept]
    assert [row for block in data.blocks() for row in block.values.tolist()] == [
        [key / 2, key % 7, key * 1.5] for key in kept
    ]
    assert extra(data, "zone") == [f"z{key % 4}" for key in kept]
    (found,) = notices(data, "join")
    assert (found["reason"], found["file"], found["count"]) == (
        "unmatched",
        f"right.{join['path'].split('.')[-1]}",
        50,
    )
    unmatched = [row for row, cells in enumerate(right) if row and int(cells[1]) in keys[250:]][:10]
    assert found["row_labels"] == [right[row][1] for row in unmatched]
    assert found["lines"] == [row + join["path"].endswith("csv") for row in unmatched]


def test_id_is_the_default_key(joined):
    assert extra(joined(sample(), depths(range(7, -1, -1)), id="sample"), "depth") == EXPECTED


def test_row_without_a_partner(joined):
    assert "data.csv:9: 'P8' has no partner in right.csv" in refusal(
        joined, sample(), depths(range(7)), "sample"
    )


def test_repeated_partner(joined):
    message = refusal(joined, sample(), depths([*range(8), 2]), "sample")
    assert "right.csv:10: 'P3' labels more than one row" in message


def test_many_rows_may_share_a_partner(joined):
    data = joined(sample(site=list("abbaabba")), [["site", "depth"], ["b", 2.5], ["a", 1.5]], "site")
    assert_sample(data)
    assert extra(data, "depth") == [1.5, 2.5, 2.5, 1.5] * 2
    assert notices(data, "join")[0]["reason"] == "repeated"


def test_position_has_to_be_asked_for(joined):
    right = [["depth"], *([str(depth)] for depth in EXPECTED)]
    assert "no labels to match" in refusal(joined, sample(), right)
    assert extra(joined(sample(), right, "position"), "depth") == EXPECTED
    assert "8 rows and right.csv has 7" in refusal(joined, sample(), right[:-1], "position")


def test_position_against_the_labels_is_refused(joined):
    message = refusal(joined, sample(), depths([0, 1, 3, 2, 4, 5, 6, 7]), "position", id="sample")
    assert "right.csv:4: 'P4' stands where data.csv has 'P3'" in message


def numbered(grid):
    """As R's write.csv saves a table without row names."""
    return [[number or "", *row] for number, row in enumerate(grid)]


def test_row_numbers_are_no_labels(joined):
    assert "sorting may have renumbered" in refusal(joined, numbered(sample()), numbered(depths(key="plot")))


def test_row_numbers_that_were_sorted_with_their_rows_are_offered_as_the_key(joined, tmp_path):
    header, *rows = numbered(depths(key="plot"))
    left, right = numbered(sample()), [header, *rows[::-1]]
    assert "Write 'by: (column 1)'" in refusal(joined, left, right)
    assert extra(joined(left, right, "(column 1)"), "depth") == EXPECTED
    started = Started(write(tmp_path, "csv", left), tmp_path, write(tmp_path, "csv", right, "right"))
    assert 'by: !fill_in "(column 1)"' in started.text


def test_labels_that_are_spelt_otherwise_throughout_are_shown(joined):
    right = [["sample", "depth"], *([f"Station-{row}", row] for row in range(8))]
    assert "The first labels there are 'Station-0'," in refusal(joined, sample(), right, "sample")


def test_shared_id_comes_before_row_numbers(joined):
    ids = [3, 1, 2, 8, 7, 4, 6, 5]
    right = numbered([["id", "depth"], *([key, key + 0.5] for key in reversed(ids))])
    assert extra(joined(sample(id=ids), right), "depth") == [key + 0.5 for key in ids]


def test_column_in_both_tables(joined):
    assert "both data.csv and right.csv have a column 'depth'" in refusal(
        joined, sample(depth=EXPECTED), depths(), "sample"
    )


def test_bad_cell_is_found_in_the_joined_file(joined):
    right = depths(range(7, -1, -1))
    right[2][1] = "deep"
    assert "right.csv:3: column 'depth' holds 'deep'" in refusal(joined, sample(), right, "sample")


@pytest.mark.parametrize("keys", [{}, {"variables": "g*"}])
def test_a_key_that_was_found_is_not_reported_as_left_out(tmp_path, keys):
    genes = [["gene", "s1", "s2", "s3"], ["g1", 1.5, 2, 4], ["g2", 3, 1.5, 7], ["g3", 2, 8, 1.5]]
    sheet = [["id", "lab"], ["s3", "north"], ["s1", "south"], ["s2", "south"]]
    files = {"path": write(tmp_path, "csv", genes), "join": write(tmp_path, "csv", sheet, "right")}
    data = read(files | {"layout": "transposed"} | keys)
    assert [
        each["columns"] for code in ("text_column", "unused_columns") for each in notices(data, code)
    ] == [["lab"]]
