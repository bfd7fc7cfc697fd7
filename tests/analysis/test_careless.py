"""Rows that repeat one answer are named, unless honest answers can look like that."""

import zipfile

import numpy as np
import pandas as pd
import pytest
import yaml

import pcareport
from pcareport.deposit import archive
from pcareport.report.document import Code
from pcareport.stats.careless import longest_runs
from pcareport.verification.recomputing import verify
from tests.reports import CONFIGS, QUICK, document_of, factor_data, prose


def answers(factors=3, items=9, cuts=(-1.5, -0.5, 0.5, 1.5), rows=300, seed=0, noise=1.0):
    latent = factor_data(factors, items, rows=rows, seed=seed, noise=noise)
    return pd.DataFrame(1.0 + np.digitize(latent, cuts), columns=latent.columns)


def with_straight_lines(data, given=(3,)):
    data.iloc[10:260:10] = np.outer(np.resize(given, 25), np.ones(data.shape[1]))
    return data


def screened(data, out=None, settings=None, **dataset):
    spec = QUICK | {"components": 3, "dataset": {"kind": "questionnaire", **dataset}} | (settings or {})
    return pcareport.run(spec, data, out)


def pasted(run):
    (section,) = (each for each in document_of(run).sections if each.key == "record")
    (code,) = (
        each for each in section.blocks if isinstance(each, Code) and each.text.startswith("  exclude_rows")
    )
    return code.text


def test_a_gap_ends_a_run():
    lengths, ends = longest_runs(np.array([[4, 2, 3, 3, 3, 3, 3], [1, 1, np.nan, 1, 1, 1, 2]]))
    assert (list(lengths), list(ends)) == ([5, 3], [6, 5])


@pytest.mark.parametrize("given", [(3,), (5,), (1, 2, 3, 4, 5)])
@pytest.mark.parametrize("has_reversed_items", [False, True])
def test_rows_with_one_answer_throughout_are_named(given, has_reversed_items):
    data = answers()
    data.iloc[:, :6] = 6 - data.iloc[:, :6] if has_reversed_items else data.iloc[:, :6]
    table = screened(with_straight_lines(data, given)).tables["careless_rows"]
    assert list(table.index) == list(range(10, 260, 10))
    assert list(table["answer"]) == list(np.resize(given, 25))


@pytest.mark.parametrize("language", ["en", "de"])
def test_no_sentence_then_says_that_no_row_is_unusual(language):
    run = screened(with_straight_lines(answers()), settings={"language": language})
    document = document_of(run)
    assert run.values["flagged_rows"] == 0
    assert {"en": "No participant is unusual", "de": "Keine Person ist so auffällig"}[language] not in prose(
        document
    )
    assert {"en": "25 participants have the same", "de": "25 Personen zeigen"}[language] in prose(
        document, "summary"
    )


def test_nearly_all_and_long_runs_count_too():
    data = answers()
    data.iloc[0, 2:], data.iloc[0, :2], data.iloc[1, 12:], data.iloc[1, 11] = 2, 5, 4, 1
    data.iloc[2], data.iloc[2, ::5] = 4, np.nan
    table = screened(data, missing="pairwise").tables["careless_rows"]
    assert table[["pattern", "items"]].to_numpy().tolist() == [["nearly_all", 25], ["run", 15], ["all", 21]]


@pytest.mark.parametrize(
    "shape",
    [
        {"cuts": (0.7, 1.4, 2.0)},
        {"cuts": (2.2, 2.8)},
        {"cuts": (0,)},
        {"cuts": (1,)},
        {"cuts": (-2, -1.3, -0.5)},
    ],
)
def test_having_none_of_the_symptoms_or_all_is_honest(shape):
    run = screened(answers(1, 20, rows=1000, noise=0.7, **shape))
    named = run.tables.get("careless_rows", {"answer": []})["answer"]
    assert not {1, len(shape["cuts"]) + 1} & set(named)
    assert run.values["uniform_rows"] > 50
    assert "honest answers to these items can look like that" in prose(document_of(run))


def test_of_2436_real_people_the_four_with_a_single_answer_are_named():
    data = pd.read_csv(CONFIGS / "data" / "personality.csv", index_col="id").loc[:, "A1":"O5"]
    single = data.dropna().nunique(axis="columns") == 1
    assert list(screened(data).tables["careless_rows"].index) == list(single.index[single])


def test_other_kinds_of_data_and_short_scales_are_not_screened():
    assert "careless_count" not in screened(with_straight_lines(answers()), kind="measurements").values
    assert "careless_count" not in screened(with_straight_lines(answers(3, 3))).values


@pytest.mark.parametrize(
    ("ids", "lines"),
    [
        (None, ""),
        (None, "  where: {keep: y}\n"),
        (None, "  exclude_rows: {2: too young}\n"),
        ([f"{number:04}" for number in range(300)], "  id: who\n"),
        ([f"no: [{number}], a-b *" for number in range(300)], "  id: who\n"),
        ([f"p{number % 155}" for number in range(300)], "  id: who\n"),
    ],
)
def test_the_pasted_line_leaves_out_exactly_those_rows(tmp_path, ids, lines):
    data = with_straight_lines(answers()).assign(keep=["n"] * 3 + ["y"] * 297)
    (data.assign(who=ids) if ids else data).to_csv(tmp_path / "data.csv", index=False)
    spec = tmp_path / "study.yaml"
    start = "components: 3\nbootstrap: 0\nreport: none\ndataset:\n  path: data.csv\n  kind: questionnaire\n"
    spec.write_text(start + lines)
    before = pcareport.run(spec)
    spec.write_text(start + ("" if "exclude_rows" in lines else lines) + pasted(before))
    after = pcareport.run(spec)
    rest = data.drop([*range(10, 260, 10), *([0, 1, 2] if "where" in lines else [1] * ("young" in lines))])
    assert (after.values["rows"], after.values["careless_count"]) == (len(rest), 0)
    np.testing.assert_allclose(after.tables["descriptives"]["mean"], rest.filter(like="v").mean())
    assert len(yaml.safe_load(pasted(before))["exclude_rows"]) == 25 + ("young" in lines)


def test_labels_stay_out_of_an_archive_without_data(tmp_path):
    data = with_straight_lines(answers()).assign(who=[f"person{number}" for number in range(300)])
    run = screened(data, tmp_path / "out", {"report": "html"}, id="who")
    assert verify(run.folder).faults == []
    archive(run.folder, tmp_path / "a.zip", without_data=True)
    with zipfile.ZipFile(tmp_path / "a.zip") as packed:
        content = b"".join(map(packed.read, packed.namelist()))
    assert b"25 participants have the same answer" in content
    assert b"person10" not in content


def test_a_run_that_keeps_no_data_keeps_no_answer(tmp_path):
    settings = {"report": "none", "output": {"keep_data": False}}
    run = screened(with_straight_lines(answers()), tmp_path, settings)
    assert "answer" not in run.tables["careless_rows"]
    assert "exclude_rows: [11, 21," in pasted(run)
