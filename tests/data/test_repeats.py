"""Repeated names and labels are named, and placed in their file."""

import pandas as pd
import pytest

import pcareport
from pcareport.analysis.scoring.applying import apply_model
from pcareport.report.language import Language
from pcareport.results import Notice
from pcareport.store.withholding import without_rows
from tests.data.helpers import GRIDS, as_frame, read, refusal, sample, write


@pytest.mark.parametrize("kind", [*GRIDS, "frame"])
def test_repeated_column_is_placed(read_grid, kind):
    grid = sample(q=range(8))
    grid[0][4] = "height"
    assert "more than one column is called 'height' (columns 2 and 5)." in refusal(read_grid, kind, grid)


def test_an_index_is_no_column_to_count():
    frame = as_frame(sample()).set_index("sample").set_axis(["a", "b", "a"], axis="columns")
    assert "'a' (columns 1 and 3)" in refusal(read, {}, frame)


def test_repeated_variable_of_a_transposed_table_or_matrix_is_placed(read_text):
    text = "gene,s1,s2,s3\n" + "".join(f"{name},1,{row},7\n" for row, name in enumerate("abaaaaaaa"))
    assert "'a' (rows 2, 4, 5, 6, 7, 8 and 2 more)" in refusal(read_text, text, layout="transposed")
    matrix = ",a,b,c\na,1,.2,.3\nb,.2,1,.4\na,.3,.4,1\n"
    assert "'a' (rows 2 and 4)" in refusal(read_text, matrix, layout="correlation", n=50)


def with_repeats():
    grid = sample()
    grid[4][0], grid[7][0] = "P1", "P2"
    return grid


@pytest.mark.parametrize("kind", GRIDS)
def test_repeated_labels_are_named_and_placed(read_grid, kind):
    of_units, notice = read_grid(kind, with_repeats(), id="sample").notices
    assert of_units.code == "id_is_unit"
    file = notice.details["file"]
    assert Language("en").notice(notice).endswith(f"rows “P1 (2)” and “P2 (2)”. In {file}, see rows 5 and 8.")
    assert Language("de").notice(notice).endswith(f"Siehe in {file} Zeilen 5 und 8.")


def test_a_label_that_a_later_file_repeats_is_placed_there(tmp_path):
    files = [write(tmp_path, "csv", grid, name) for name, grid in (("a", sample()), ("b", sample()[:2]))]
    (notice,) = read({"path": files, "id": "sample", "unit": "none"}).notices
    assert Language("en").notice(notice).endswith("row “P1 (2)”. In b.csv, see row 2.")


def test_an_archive_without_data_neither_names_nor_places_them():
    run = pcareport.run({"dataset": {"id": "sample"}, "bootstrap": 0}, as_frame(with_repeats()))
    notice = without_rows(run.spec, run.results)[1].notice("row_labels")
    assert not {"row_labels", "lines"} & set(notice.details)
    as_first_stored = Notice("row_labels", {"reason": "repeated", "count": 2})
    assert Language("en").notice(notice) == Language("en").notice(as_first_stored)


def test_apply_names_the_rows_that_it_cannot_score_or_mostly_fills():
    frame = as_frame(sample()).set_index("sample")
    run = pcareport.run({"dataset": {"missing": "mean"}, "components": 1, "bootstrap": 0}, frame)
    frame.iloc[1, :], frame.iloc[2, :2], frame.iloc[3, 0] = None, None, None
    table, notices = apply_model(run.spec, run.results, frame)
    assert table["mostly_missing"].tolist()[:4] == [False, pd.NA, True, False]
    assert {notice.code: notice.details.get("row_labels") for notice in notices} == {
        "rows_not_scored": ["P2"],
        "gaps_filled": None,
        "mostly_missing": ["P3"],
    }
