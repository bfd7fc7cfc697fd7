"""The choice of rows by value and by label, renamed columns, and how later data is read alike."""

import zipfile

import numpy as np
import pandas as pd
import pytest

import pcareport
from pcareport import deposit
from pcareport.errors import RefusedError
from tests.data.helpers import FORMATS, assert_sample, extra, labels, notices, read, refusal, sample, write

PEOPLE = sample(age=[17, 18, 30, 65, 66, None, 40, 41], town=["a", "b", "a", "b", "a", "b", "c", None])
SCALE = ["never", "seldom", "often", "always"]


@pytest.mark.parametrize("kind", FORMATS)
def test_ranges_include_their_ends(read_grid, kind):
    where = {"age": {"min": 18, "max": 65}, "town": {"not": ["a", "c"]}}
    assert_sample(read_grid(kind, PEOPLE, where=where), [1, 3, 7])


def test_ranges_of_days_and_of_recoded_answers(read_grid):
    grid = sample(day=[f"2024-05-0{day} 10:00" for day in range(1, 9)], q=SCALE * 2)
    assert_sample(
        read_grid("csv", grid, where={"day": {"min": "2024-05-02", "max": "2024-05-04"}}), [1, 2, 3]
    )
    assert_sample(read_grid("csv", grid, where={"q": {"min": 3}}, recode={"q": SCALE}), [2, 3, 6, 7])
    assert "data.csv:2: column 'q'" in refusal(read_grid, "csv", grid, where={"q": {"min": 3}})
    assert "no row has 'x'" in refusal(read_grid, "csv", grid, where={"q": {"not": "x"}})


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"where": {"age": {"mn": 1}}}, "Did you mean 'min'"),
        ({"where": {"age": {"min": 5, "max": 1}}}, "nothing lies"),
        ({"valid": {"age": [5, 1]}}, "lowest value first"),
        ({"recode": {"age": ["a", "A "]}}, "listed twice"),
        ({"recode": {"age": {"a": "one"}}}, "not a number"),
        ({"recode": {"agee": ["a", "b"]}}, "Did you mean 'age'"),
        ({"blanks": "zeros"}, "Did you mean 'zero'"),
        ({"id": "sample", "exclude_rows": ["P01"]}, "no row has the label 'P01'. Did you mean 'P1'"),
        ({"id": "sample", "rows": ["Q*"]}, "no row has the label 'Q*'"),
        ({"rename": {"agee": "years"}}, "Did you mean 'age'"),
        ({"rename": {"age": "town"}}, "two columns called 'town'"),
        ({"file_column": "town"}, "already has a column"),
    ],
)
def test_slips_in_the_spec(read_grid, keys, message):
    assert message in refusal(read_grid, "csv", PEOPLE, **keys)


@pytest.mark.parametrize("kind", FORMATS)
def test_rows_by_label(read_grid, kind):
    grid = sample()
    grid[2][1] = "spilt"
    data = read_grid(
        kind, grid, id="sample", rows="P[1-6]", exclude_rows={"p2": "spilt", "P4": "spilt", "P8": None}
    )
    assert_sample(data, [0, 2, 4, 5])
    assert notices(data, "rows_chosen") == [{"kept": 6, "total": 8}]
    assert notices(data, "rows_excluded") == [
        {"rows": 2, "row_labels": ["P2", "P4"], "reason": "given", "why": "spilt"}
    ]


def test_rows_are_named_as_the_report_names_them(read_grid):
    assert labels(read_grid("csv", sample(), exclude_rows=[2, 3]))[:2] == ["1", "4"]
    grid = sample()
    grid[4][0] = "P1"
    assert_sample(read_grid("csv", grid, id="sample", exclude_rows=["P1 (2)"]), [0, 1, 2, 4, 5, 6, 7])
    assert_sample(read_grid("csv", grid, id="sample", exclude_rows=["P1"]), [1, 2, 4, 5, 6, 7])


@pytest.mark.parametrize("kind", ["csv", "xlsx", "parquet", "sav"])
def test_cohorts(tmp_path, kind):
    header, *rows = sample()
    write(tmp_path, kind, [header, *rows[:3]], "wave1")
    write(tmp_path, kind, [["sample", "size", "mass", "pH"], *rows[3:]], "wave2")
    keys = {"rename": {"SIZE": "height"}, "file_column": "wave", "groups": "wave"}
    data = read({"path": str(tmp_path / f"wave?.{kind}"), **keys})
    assert_sample(data)
    assert extra(data, "wave") == [f"wave1.{kind}"] * 3 + [f"wave2.{kind}"] * 5


def batch(first, rows=40):
    """Raw cells, and the numbers that they stand for."""
    rng = np.random.default_rng(first)
    numbers = np.clip(np.round(2.5 + rng.normal(size=(rows, 1)) + rng.normal(size=(rows, 5)) / 2), 1, 4)
    clean = pd.DataFrame(numbers, columns=["q1", "q2", "Cd", "Poa", "x"])
    raw = clean.astype(object).assign(
        **{name: np.array(SCALE)[clean[name].astype(int) - 1] for name in ("q1", "q2")}
    )
    raw.loc[clean["Cd"] == 1, "Cd"], raw.loc[clean["Poa"] == 1, "Poa"] = "<2", None
    clean.loc[clean["Poa"] == 1, "Poa"] = 0
    raw.loc[5, "x"], clean.loc[5, "x"] = 44, np.nan
    codes = [f"Person{number}" for number in range(first, first + rows)]
    return raw.assign(code=codes).rename(columns={"q1": "first"}), clean.assign(code=codes)


KEYS = {
    "id": "code",
    "rename": {"first": "q1"},
    "recode": {"q1:q2": SCALE},
    "below_limit": "half",
    "blanks": "zero",
    "valid": {"x": [1, 4]},
    "exclude_rows": {"Person3": "withdrew consent"},
}


def run(folder, first=1, formats=(), dataset=(), **more):
    batch(first)[0].to_csv(folder / "a.csv", index=False)
    spec = {"dataset": {"path": str(folder / "a.csv"), **KEYS, **dict(dataset)}, "components": 1}
    return pcareport.run(spec | {"report": {"formats": list(formats)}} | more, out=folder / "out")


@pytest.mark.parametrize(
    ("language", "sentences"),
    [("en", ["replaced by half the limit", "read as zero"]), ("de", ["umkodiert", "als null gelesen"])],
)
def test_the_methods_tell_each_change(tmp_path, language, sentences):
    report = (run(tmp_path, formats=["html"], language=language).folder / "report.html").read_text()
    methods = report[report.index('id="section-methods"') : report.index('id="section-record"')]
    assert all(sentence in methods for sentence in [*sentences, "withdrew consent", "Person3", "seldom"])


def test_new_rows_are_read_like_the_model_s_own(tmp_path):
    fitted = pcareport.open_run(run(tmp_path).folder)
    raw, clean = batch(2)
    raw[raw.columns[::-1]].to_csv(tmp_path / "new.csv", index=False)
    found, expected = fitted.apply(tmp_path / "new.csv"), fitted.apply(clean)
    pd.testing.assert_frame_equal(found, expected)
    assert len(found) == 39
    assert "Person3" not in found.index


def test_a_model_keeps_the_numbering_of_its_levels():
    clean = batch(1)[1].drop(columns="code").dropna()
    words = clean.assign(q1=pd.Categorical.from_codes(clean["q1"].astype(int) - 1, SCALE, ordered=True))
    fitted, high = pcareport.run(words, {"components": 1}), clean["q1"] > 2
    fewer = words[high].assign(q1=words["q1"][high].cat.remove_unused_categories())
    np.testing.assert_allclose(fitted.apply(fewer)["PC1"], fitted.apply(clean[high])["PC1"])


def test_only_the_first_run_of_a_series_needs_the_excluded_rows(tmp_path):
    with pytest.raises(RefusedError, match="no row has the label 'Person3'"):
        run(tmp_path, 100, monitor=True)
    run(tmp_path, monitor=True)
    assert run(tmp_path, 100, monitor=True).results.notice("rows_not_found")
    more = {"exclude_rows": ["Person101"], "recode": {"q1:q2": SCALE[::-1]}}
    restart = run(tmp_path, 100, dataset=more, monitor=True).results.notices[0]
    assert sorted(restart.details["keys"]) == ["dataset.exclude_rows", "dataset.recode"]
    reworded = run(tmp_path, 100, dataset=more | {"exclude_rows": {"Person101": "ill"}}, monitor=True)
    assert reworded.results.notice("rows_excluded").details["why"] == "ill"
    assert not reworded.results.notice("new_series")


def test_an_archive_without_data_names_no_row(tmp_path):
    run(tmp_path, dataset={"exclude_rows": ["Person4"]}, monitor=True)
    archive = tmp_path / "a.zip"
    deposit.archive(run(tmp_path, formats=["html"], monitor=True).folder, archive, without_data=True)
    with zipfile.ZipFile(archive) as files:
        content = b"".join(map(files.read, files.namelist()))
    assert b"Person3" not in content
    assert b"withdrew" not in content
    raw, clean = batch(2)
    shared = pcareport.open_run(archive)
    pd.testing.assert_frame_equal(shared.apply(raw), shared.apply(clean))
