"""Files with a column for each sample."""

import numpy as np
import pytest

import pcareport
from pcareport.verification.recomputing import verify
from tests.data.helpers import GRIDS, extra, labels, notices, read, refusal, values

COUNTS = [[5, 8, 30, 41], [70, 61, 9, 14], [12, 19, 15, 11]]
SAMPLES = ["c1", "c2", "t1", "t2"]
GENES = (
    "gene,symbol,c1,c2,t1,t2,note\n"
    "state,,ctl,ctl,trt,trt,\n"
    "g1,ABC,5,8,30,41,\n"
    "g2,TP53,70,61,9,14,+\n"
    "g3,XY 2,12,19,15,11,\n"
)


def assert_counts(data, columns=slice(None)):
    assert (data.variables, labels(data)) == (("g1", "g2", "g3"), SAMPLES[columns])
    np.testing.assert_array_equal(values(data).T, np.array(COUNTS)[:, columns])


@pytest.mark.parametrize("kind", GRIDS)
def test_text_columns_are_left_out_and_a_row_of_classes_has_a_role(read_grid, kind):
    grid = [
        [int(cell) if cell.isdigit() else cell for cell in line.split(",")] for line in GENES.splitlines()
    ]
    data = read_grid(kind, grid, layout="transposed", groups="state")
    assert_counts(data)
    assert extra(data, "state") == ["ctl", "ctl", "trt", "trt"]
    assert notices(data, "annotation_columns") == [{"names": ["symbol", "note"]}]


def test_columns_are_chosen_before_their_cells_are_read(read_text):
    text = GENES.replace("14,+", '"1,234.5",+').replace("41,", "failed,").replace(",9,", ",9.0,")
    assert_counts(read_text(text, layout="transposed", rows="c*"), slice(2))
    data = read_text(text, layout="transposed", exclude_rows={"t2": "spilt", "symbol": None})
    assert_counts(data, slice(3))
    assert [each["row_labels"] for each in notices(data, "rows_excluded")] == [["t2"]]
    assert "no row has the label 't3'" in refusal(read_text, text, layout="transposed", exclude_rows="t3")


def test_a_last_row_of_sums_is_no_variable(read_text):
    text = GENES + "Total,,87,88,54,66,\n"
    data = read_text(text, layout="transposed")
    assert_counts(data)
    assert [each["line"] for each in notices(data, "summary_row")] == [6]
    assert extra(read_text(text, layout="transposed", supplementary="Total"), "Total") == [87, 88, 54, 66]
    assert "Total" in read_text(GENES + "Total,,3,5,2,7,\n", layout="transposed").variables


def test_a_sample_of_mostly_words_is_no_annotation(read_text):
    text = "gene,c1,c2,t1,t2\ng1,5,8,30,{0}\ng2,70,61,9,{0}\ng3,12,19,15,11\n"
    assert "holds 'n.d.'" in refusal(read_text, text.format("n.d."), layout="transposed")
    for cell, keys in (("<4", {"below_limit": "half"}), ("low", {"recode": {"*": {"low": 2}}})):
        data = read_text(text.format(cell).replace(",11", f",{cell}"), layout="transposed", **keys)
        assert values(data)[3].tolist() == [2, 2, 2]


def test_positions_and_lengths_are_no_samples(read_text):
    text = "gene,Chr,Length,c1,c2,t1,t2\ng1,1,900,5,8,30,41\ng2,2,450,70,61,9,14\ng3,X,77,12,19,15,11\n"
    assert "Write 'exclude_rows: [Chr, Length]'" in refusal(read_text, text, layout="transposed")
    assert_counts(read_text(text, layout="transposed", exclude_rows=["Chr", "Length"]))
    data = read_text(text, layout="transposed", exclude_rows=["Chr", "length", "t2"])
    assert notices(data, "annotation_columns")[0]["names"] == ["Chr", "Length"]
    assert notices(data, "rows_excluded")[0]["row_labels"] == ["t2"]
    text = text.replace("Chr,Length", "Contig,Size")
    assert "If 'Contig' is no observation" in refusal(read_text, text, layout="transposed")


@pytest.mark.parametrize(("join", "keys"), [({"by": "Sample"}, {}), ({}, {}), ({}, {"id": "sample"})])
def test_a_sample_sheet_joins_in_any_order(read_text, tmp_path, join, keys):
    (tmp_path / "sheet.csv").write_text("batch,sample\nb,t2\na,c1\nc,spare\na,t1\nb,c2\n")
    join = {"path": str(tmp_path / "sheet.csv"), **join}
    data = read_text(GENES, layout="transposed", join=join, groups=["batch", "state"], **keys)
    assert_counts(data)
    assert extra(data, "batch") == list("abab")


def test_files_with_other_samples_are_stacked(tmp_path):
    (tmp_path / "1.csv").write_text("gene,c1,c2,blank\ng1,5,8,x\ng2,70,61,0\ng3,12,19,0\n")
    (tmp_path / "2.csv").write_text("gene,t1,t2\ng3,15,11\ng1,30,41\ng2,9,14\n")
    assert_counts(read({"path": str(tmp_path / "?.csv"), "layout": "transposed", "exclude_rows": "blank"}))


def test_a_run_verifies_and_scores_its_own_file(tmp_path):
    (tmp_path / "a.csv").write_text(
        GENES.replace("symbol", "Length").replace("ABC", "9").replace("TP53", "8")
    )
    dataset = {"path": str(tmp_path / "a.csv"), "layout": "transposed", "exclude_rows": "Length"}
    run = pcareport.run({"dataset": dataset, "components": 1, "bootstrap": 0}, None, tmp_path / "out")
    assert not verify(tmp_path / "out").faults
    np.testing.assert_allclose(run.apply(tmp_path / "a.csv")["PC1"], run.tables["scores"]["PC1"])


@pytest.mark.parametrize("notes", ["\nSource: ours, 2024\nAll rights reserved\n", ",,,\nSource: ours,,,\n"])
def test_notes_below_a_long_file(read_text, small_blocks, notes):
    rows = "".join(f"g{row},{row % 7},{row % 5 + 9},{row % 3 + 20}\n" for row in range(400))
    data = read_text(f"gene,a,b,c\n{rows}{notes}", layout="transposed")
    assert len(data.variables) == 400
    assert [(own.code, own.details["line"]) for own in data.notices] == [("lines_skipped", 403)]


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_a_table_away_from_the_first_column(read_grid, kind):
    rows = [[None, name, *cells] for name, cells in zip("abc", COUNTS, strict=True)]
    data = read_grid(kind, [[None, "gene", *SAMPLES], *rows], layout="transposed")
    assert (data.variables, values(data).T.tolist()) == (("a", "b", "c"), COUNTS)


def test_names_that_do_not_come_first(read_text):
    text = "S1,S2,S3,gene\n5,8,30,a\n70,61,9,b\n12,19,15,c\n"
    assert "If 'gene' has the names" in refusal(read_text, text, layout="transposed")
