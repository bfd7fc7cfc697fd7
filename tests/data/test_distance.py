"""Matrices of distances."""

import zipfile

import numpy as np
import pandas as pd
import pytest
from matplotlib.text import Text
from scipy.spatial.distance import pdist, squareform

import pcareport
from pcareport.deposit import archive
from pcareport.spec import load_spec
from pcareport.verification.recomputing import verify
from tests.data.helpers import FROM_R, extra, labels, read, refusal, values
from tests.reports import document_of, factor_data, prose

MATRIX = [[0, 3, 4, 6.5], [3, 0, 5, 7], [4, 5, 0, 8], [6.5, 7, 8, 0]]
LABELLED = [
    ",a,b,c,d|a,0,3,4,6.5|b,3,0,5,7|c,4,5,0,8|d,6.5,7,8,0",
    "site,a,b,c,d|a,0,,,|b,3,0,,|c,4,5,0,|d,6.5,7,8,0",
    ",a,b,c,d|a,0,0,0,0|b,3,0,0,0|c,4,5,0,0|d,6.5,7,8,0",
    "a,b,c,d|0,3,4,6.5|3,0,5,7|4,5,0,8|6.5,7,8,0",
]
OTHERS = [
    "site,a,b,c,d|a,,3,4,6.5|b,,,5,7|c,,,,8|d,,,,",
    ",a,b,c,d|d,6.5,7,8,0|a,0,3,4,6.5|b,3,0,5,7|c,4,5,0,8",
    ",a,b,c,d|a,-|b,3,-|c,4,5,-|d,6.5,7,8,-",
    ",a,b,c|b,3,,|c,4,5,|d,6.5,7,8",
    ";b;c;d|a;3;4;6,5|b;;5;7|c;;;8",
    '"a" "b" "c" "d"|"a" 0 3 4 6.5|"b" 3 0 5 7|"c" 4 5 0 8|"d" 6.5 7 8 0',
    "a,0|b,3,0|c,4,5,0|d,6.5,7,8,0",
    "a|b,3|c,4,5|d,6.5,7,8",
    "4|a|b\t3|c\t4\t5|d\t6.5\t7\t8",
    "4|a\t0\t3\t4\t6.5|b\t3\t0\t5\t7|c\t4\t5\t0\t8|d\t6.5\t7\t8\t0",
    "a,b,c,d|3,,,|4,5,,|6.5,7,8,",
]
NUMBERED = [
    "0,3,4,6.5|3,0,5,7|4,5,0,8|6.5,7,8,0",
    "0|3,0|4,5,0|6.5,7,8,0",
    "3|4,5|6.5,7,8",
    "3,4,6.5|,5,7|,,8",
    ",1,2,3,4|1,0,3,4,6.5|2,3,0,5,7|3,4,5,0,8|4,6.5,7,8,0",
    ",1,2,3|2,3,,|3,4,5,|4,6.5,7,8",
]


@pytest.fixture
def read_distances(tmp_path):
    def reader(text, **keys):
        (tmp_path / "d.csv").write_text(text.replace("|", "\n") + "\n")
        return read({"path": str(tmp_path / "d.csv"), "layout": "distance", **keys}, method="pcoa")

    return reader


@pytest.mark.parametrize("text", LABELLED + OTHERS + NUMBERED)
def test_ways_to_write_distances(read_distances, text):
    data = read_distances(text)
    assert labels(data) == list("1234" if text in NUMBERED else "abcd")
    assert values(data).tolist() == MATRIX


def test_a_dist_object_of_r():
    path = str(FROM_R / "dist.rds")
    data = read({"path": path, "layout": "distance"}, method="pcoa")
    assert (labels(data), values(data).tolist()) == (list("abcd"), MATRIX)
    assert "write 'layout: distance'" in refusal(read, path)


def test_a_triangle_may_outgrow_the_head_of_its_file(read_distances):
    matrix = squareform(np.random.default_rng(0).random(400 * 399 // 2).round(6))
    rows = ["\t".join([f"s{row}", *map(str, matrix[row, :row])]) for row in range(400)]
    np.testing.assert_array_equal(values(read_distances("|".join(["400", *rows]))), matrix)


@pytest.mark.parametrize("text", [*LABELLED, ",a,b,c,d|b,3,,,|c,4,5,,|d,6.5,7,8,|e,2,3,1,2"])
def test_without_the_key_they_are_refused(read_text, text):
    assert "write 'layout: distance'" in refusal(read_text, text.replace("|", "\n") + "\n")


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        (
            "a,1,,|b,.5,1,|c,.2,.1,1",
            ":2: the entry for 'a' with 'a' is 1, but a row's distance to itself is 0",
        ),
        ("a,0,,|b,-2,0,|c,2,1,0", ":3: the entry for 'b' with 'a' is -2, but no distance is negative"),
        ("a,0,2,3|b,2,0,1|c,4,1,0", "is 3, but 4 across the diagonal"),
        ("a,0,,|b,2,0,|c,,1,0", ":4: the entry for 'c' with 'a' is missing"),
        ("a,0,,|b,2,0,|c,far,1,0", "'far'"),
    ],
)
def test_faulty_distances(read_distances, rows, message):
    assert message in refusal(read_distances, f",a,b,c|{rows}")


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ({}, "dataset.layout: pca needs variables, which distances lack. Write 'method: pcoa'."),
        ({"method": {"name": "pcoa", "distance": "bray"}}, "method.distance: the data holds the distances"),
        ({"method": "pcoa", "standardization": "sqrt"}, "standardization.transform: the data holds"),
    ],
)
def test_keys_that_need_variables(spec, message):
    assert message in refusal(load_spec, {"dataset": {"layout": "distance"}, **spec})


def test_rows_are_chosen_together_with_their_columns(read_distances, tmp_path):
    (tmp_path / "sites.csv").write_text("name,soil,pH\nd,sand,4\nc,NA,7\nb,rock,5\na,loam,6\n")
    keys = {"join": str(tmp_path / "sites.csv"), "groups": "soil"}
    for choice in ({"exclude_rows": "b"}, {"where": {"soil": {"not": "rock"}}}):
        data = read_distances(LABELLED[1], **keys, **choice)
        assert values(data).tolist() == [[0, 4, 6.5], [4, 0, 8], [6.5, 8, 0]]
        assert extra(data, "soil") == ["loam", None, "sand"]


@pytest.fixture(scope="module")
def study(tmp_path_factory):
    """A run on distances, and one on the data behind them."""
    folder, table = tmp_path_factory.mktemp("study"), factor_data(2, 3, rows=30).rename(index="site{}".format)
    about = pd.DataFrame(
        {"soil": np.where(table["v1"] > 0, "wet", "dry"), "pH": table["v2"] + 7, "day": list("abc") * 10}
    )
    pd.DataFrame(squareform(pdist(table, "cityblock")), table.index, table.index).to_csv(folder / "d.csv")
    about[::-1].to_csv(folder / "about.csv")
    roles = {"groups": ["soil", "day"], "supplementary": "pH"}
    dataset = {"path": str(folder / "d.csv"), "layout": "distance", "join": str(folder / "about.csv")}
    report = {"formats": ["html", "docx", "xlsx"], "axes": [[1, 2], [1, 3]]}
    given = pcareport.run(
        {"dataset": dataset | roles, "method": "pcoa", "report": report}, None, folder / "out"
    )
    method = {"name": "pcoa", "distance": "manhattan"}
    return (
        given,
        pcareport.run({"dataset": roles, "method": method, "report": report}, table.join(about)),
        folder,
    )


def test_the_results_are_those_of_the_data_behind_them(study):
    given, measured, _ = study
    for name in ("eigenvalues", "coordinates", "group_summary", "supplementary"):
        pd.testing.assert_frame_equal(given.tables[name], measured.tables[name], check_names=False)
    assert "distance" not in given.spec.resolved()["method"]


def test_the_report_claims_nothing_about_variables(study):
    report = document_of(study[0])
    assert [figure.key for figure in report.figures] == ["scree", "row_map", "row_map_1_3"]
    assert "a given matrix of distances between 30 observations" in prose(report, "methods")
    assert "pH" in [text.get_text() for text in study[0].figure("row_map").findobj(Text)]
    assert "Bray" not in prose(report)
    assert "vorgegebenen Matrix" in prose(document_of(study[0], language="de"))


def test_a_frame_of_distances_verifies_from_its_copy(tmp_path):
    frame = pd.DataFrame(MATRIX, pd.Index(list("abcd"), name="site"), list("abcd"))
    dataset = {"layout": "distance", "exclude_rows": "b"}
    run = pcareport.run({"dataset": dataset, "method": "pcoa", "report": "html"}, frame, tmp_path)
    assert list(run.tables["coordinates"].index) == list("acd")
    assert verify(tmp_path).recomputed
    assert not verify(tmp_path).faults


def test_archives_verify_and_keep_no_label_without_data(study):
    folder = study[2]
    for name, without_data in (("all.zip", False), ("none.zip", True)):
        archive(folder / "out", folder / name, without_data=without_data)
        verdict = verify(folder / name)
        assert (verdict.faults, bool(verdict.recomputed)) == ([], not without_data)
    with zipfile.ZipFile(folder / "none.zip") as content:
        assert not any(b"site1" in content.read(name) for name in content.namelist())
