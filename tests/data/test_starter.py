"""What `pcareport init` writes runs as it is, or is marked where it cannot."""

import numpy as np
import pandas as pd
import pytest
from PIL import Image

import pcareport
from pcareport.data.suggest import sample as sampling
from pcareport.runner import check
from pcareport.spec import load_spec, read_draft
from tests.data.helpers import FROM_R, refusal, sample, write, write_sheets
from tests.data.starting import Started, measurements, ratings, start, variables
from tests.data.test_exports import EXPORTS

METALS = ["Cu", "Zn", "Pb", "Cd"]


@pytest.mark.parametrize("kind", ["german", "ods", "parquet", "sav"])
def test_id_and_groups_are_proposed(tmp_path, kind):
    started = Started(write(tmp_path, kind, sample(site=list("aabbaabb")), "soil [2024] #1"), tmp_path)
    assert "$schema=" in started.text
    assert "variables: [height, mass, pH]" in started.text
    data = started.run().spec.dataset
    assert (data.id, data.groups) == (("sample",), ("site",))
    assert "Rows: 8 (" in started.findings
    assert "Variables: 3 (height, mass, pH)" in started.findings


@pytest.mark.parametrize(
    "name", ["write_table.txt", "matrix.rds", "typed.rds", "workspace.RData", "haven.dta"]
)
def test_files_from_r(tmp_path, name):
    assert Started(FROM_R / name, tmp_path).run().values["variables"] >= 2


@pytest.mark.parametrize(
    "name", ["Qualtrics", "LimeSurvey", "instrument with a preamble", "statistics below"]
)
def test_exports(tmp_path, name):
    (tmp_path / "export.csv").write_bytes(EXPORTS[name].encode())
    run = Started(tmp_path / "export.csv", tmp_path).run()
    assert (variables(run), run.values["rows"]) == (["q1", "q2"], 6)


def test_running_number_labels_the_rows(tmp_path):
    grid = [row[1:] for row in sample(lfdn=[9, 4, 7, 1, 8, 2, 6, 30])]
    assert Started(write(tmp_path, "csv", grid), tmp_path).run().tables["row_map"].index[-1] == "30"


def test_addresses_do_not_label_the_rows(tmp_path):
    table = measurements(METALS).assign(contact=[f"p{row}@example.org" for row in range(40)])
    assert not start(tmp_path, table).run().spec.dataset.id


@pytest.mark.parametrize(
    ("items", "others"),
    [
        (["x1", "x2", "x3", "x4", "x5", "x6"], ["grade"]),
        (["A1", "A2r", "A3", "B_01", "B_02", "B_03"], ["age", "grade"]),
        (["fat", "salt", "water"], ["Latitude", "Zielgröße"]),
        (["Pb206", "Pb207", "Pb208", "Cu", "Zn"], []),
    ],
)
def test_an_outcome_does_not_shape_the_components(tmp_path, items, others):
    started = start(tmp_path, measurements(items + others, 60))
    run = started.run()
    assert (variables(run), list(run.spec.dataset.supplementary)) == (items, others)
    if others:
        assert started.edit("# regression", "regression").run().values["outcome"] == others[-1]


def test_names_that_yaml_would_misread(tmp_path):
    names = ["no", "010", "1.10", "a: b", "x, y", "#1", "null", "[a]", "*", "Größe 'ß'", '5"', "~", "😀"]
    names += ["!fill_in", "a\u2028b: c", "&x"]
    assert variables(start(tmp_path, measurements(names)).run()) == names


def test_long_questions_and_odd_answers_stay_text(tmp_path):
    questions = [f"{'Wie: sehr? #' * 100} [{item}]" for item in "abcd"]
    answers = ratings(questions, top=3).map(lambda number: ["no", "!fill_in", "a: [b"][number - 1])
    started = start(tmp_path, answers).edit(": !fill_in [", ": [")
    assert variables(started.run()) == questions


def test_wide_table_gets_a_short_spec(tmp_path):
    started = start(tmp_path, measurements([f"v{place}" for place in range(300)], 8))
    assert 'variables: ["v0:v299"]' in started.text
    assert started.run().values["variables"] == 300


@pytest.mark.parametrize("values", [["north"] * 40, ["north", "North."] * 20, ["north"] * 39 + ["south"]])
def test_a_constant_is_no_grouping(tmp_path, values):
    assert not start(tmp_path, measurements(METALS).assign(group=values)).run().spec.dataset.groups


def test_nor_is_a_column_that_is_constant_in_the_complete_rows(tmp_path):
    table = measurements(METALS).assign(state=["aborted"] * 8 + ["done"] * 32)
    table.loc[:7, "Cu"] = np.nan
    assert not start(tmp_path, table).run().spec.dataset.groups


def test_the_report_names_what_is_left_out(tmp_path):
    rare = [1.5, 2.5, *[np.nan] * 118]
    table = ratings([f"q{number}" for number in range(6)]).assign(**{"*dose* [a](b) <i>": rare})
    started = start(tmp_path, table)
    assert started.run().results.notice("unused_columns").details["columns"] == ["*dose* [a](b) <i>"]
    assert "*dose*" in started.findings
    assert "notes" not in started.text


def test_a_repeating_unit(tmp_path):
    table = measurements(METALS).assign(subject=np.repeat(np.arange(101, 111), 4), visit=[1, 2, 3, 4] * 10)
    started = start(tmp_path, table)
    run = started.run()
    assert (run.values["unit_column"], run.values["units"]) == ("subject", 10)
    assert variables(run) == METALS
    assert "row_labels" not in [notice.code for notice in run.results.notices]


def test_many_gaps_and_codes(tmp_path):
    answers = np.random.default_rng(0).choice([1, 2, 3, 4, 5, -77, np.nan], (80, 8))
    started = start(tmp_path, pd.DataFrame(answers).add_prefix("v"))
    run = started.run()
    assert run.spec.dataset.missing_codes == {"v0:v7": ("-77",)}
    assert run.tables["descriptives"]["min"].min() == 1
    assert run.spec.dataset.missing == "pairwise"


def test_skewed_concentrations_get_logarithms(tmp_path):
    assert start(tmp_path, measurements(METALS)).run().spec.standardization.transform == "none"
    assert "transform: log10" in start(tmp_path, np.exp(measurements(METALS) - 20).round(3)).text


def test_widest_sheet_and_several_files(tmp_path):
    write_sheets(tmp_path / "book.xlsx", {"Short": [row[:3] for row in sample()], "All, 2024": sample()})
    assert Started(tmp_path / "book.xlsx", tmp_path).run().values["variables"] == 3
    for name in ("week1", "week2"):
        write(tmp_path, "csv", sample(), name)
    assert Started(tmp_path / "week*.csv", tmp_path).run().values["rows"] == 16


def test_picture(tmp_path):
    Image.fromarray(np.random.default_rng(0).integers(0, 256, (12, 10), np.uint8)).save(tmp_path / "a.png")
    assert list(Started(tmp_path / "a.png", tmp_path).run().tables["reconstruction"].index) == ["1", "4"]


def test_a_table_without_a_header(tmp_path):
    assert start(tmp_path, measurements(METALS), header=False).run().values["rows"] == 40


def test_the_sample_is_bounded_but_the_counts_are_whole(tmp_path, monkeypatch):
    monkeypatch.setattr(sampling, "MOST_CELLS", 200)
    table = measurements(METALS, 500).astype(object)
    assert "Rows: 500" in start(tmp_path, table).findings
    table.loc[400, "Cu"] = "broken"
    assert "cannot be read yet: data.csv:402" in start(tmp_path, table).findings


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("empty.csv", ""),
        ("header.csv", "a,b,c\n"),
        ("one_row.csv", "a,b,c\n1,2,3\n"),
        ("words.csv", "a,b,c\nx,y,z\nu,v,w\nk,l,m\n"),
        ("ragged.csv", "a,b,c\n1,2,3\n4,5\n7,8,9\n1,5,3\n"),
        ("constant.csv", "a,b,c\n" + "1,1,1\n" * 9),
        ("infinite.csv", "a,b,c\n" + "inf,-inf,inf\n" * 9),
        ("marks.csv", "a,b,c\n" + ":,-,x\n" * 9),
        ("broken.xlsx", "no workbook"),
        ("broken.png", "no picture"),
    ],
)
def test_a_file_that_cannot_be_read_gets_a_spec_too(tmp_path, name, content):
    started = start(tmp_path, content, name)
    assert "It cannot be read yet: " in started.findings
    assert load_spec(started.path).dataset.path[0].endswith(name)
    assert name in refusal(started.run)


def test_a_gap_is_refused_by_name_until_it_is_filled(tmp_path):
    started = Started(FROM_R / "correlations.rds", tmp_path)
    assert "To decide" in started.findings
    line = started.text.splitlines().index("  n: !fill_in") + 1
    for command in (pcareport.run, lambda path: check(read_draft(path))):
        said = refusal(command, started.path)
        assert f"study.yaml:{line}: dataset.n: is left for you to decide. A matrix needs its" in said
    assert started.run("dataset.n=120").spec.dataset.n == 120
    assert started.edit("!fill_in", "90").run().spec.dataset.n == 90
