"""Features that were built apart, used together through a run's whole life."""

import zipfile

import numpy as np
import pandas as pd
import pytest

import pcareport
from pcareport.cli.difference import print_difference
from pcareport.deposit import archive
from pcareport.errors import RefusedError
from pcareport.verification.recomputing import verify

ANSWERS = ["never", "seldom", "often", "always"]
ITEMS = [f"q{number}" for number in range(1, 9)]
LONG = {"layout": "long", "long": {"variable": "item", "value": "answer"}}
STUDY = {
    "method": "factors",
    "components": 2,
    "rotation": "oblimin",
    "scales": {"Calm": ["q1", "q2", "q3", "-q4"], "=1+1": ["q5:q8"]},
    "bootstrap": 0,
    "report": {"formats": []},
}


def survey(week=0, rows=80):
    rng = np.random.default_rng(week)
    latent = rng.normal(size=(rows, 2)).repeat(4, axis=1) * [1, 1, 1, -1, 1, 1, 1, 1]
    frame = pd.DataFrame(
        np.clip(np.round(2.5 + latent + rng.normal(size=(rows, 8)) / 2), 1, 4), columns=ITEMS
    )
    frame.loc[3, "q1"] = np.nan
    frame.insert(0, "code", [f"Person{week}x{row}" for row in range(rows)])
    return frame.assign(town=["Kiel", "Ulm"] * (rows // 2))


def worded(frame):
    return frame.assign(**{item: frame[item].map(dict(enumerate(ANSWERS, 1))) for item in ITEMS})


def stacked(frame):
    return frame.melt(["code", "town"], ITEMS, var_name="item", value_name="answer")


def turned(frame):
    return frame.set_index("code")[ITEMS].T.rename_axis("item").reset_index()


def run(folder, frame, dataset=(), **more):
    frame.to_csv(folder / "data.csv", index=False)
    spec = STUDY | {"dataset": {"path": str(folder / "data.csv"), **dict(dataset)}} | more
    return pcareport.run(spec, out=folder / "out")


def shared(stored, folder):
    """Everything in an archive without data."""
    archive(stored.folder, folder / "shared.zip", without_data=True)
    with zipfile.ZipFile(folder / "shared.zip") as files:
        return b"".join(map(files.read, files.namelist())).decode()


def text(stored, folder, language="en"):
    return stored.render(folder / language, language, ["html"])[0].read_text()


@pytest.mark.parametrize(
    ("raw", "keys"),
    [
        (
            lambda frame: worded(frame).rename(columns={"q1": "first"}),
            {"recode": {"q*": ANSWERS}, "rename": {"first": "q1"}},
        ),
        (lambda frame: stacked(worded(frame)), LONG | {"recode": {"answer": ANSWERS}}),
        (turned, {"layout": "transposed"}),
    ],
    ids=["worded", "long", "transposed"],
)
def test_a_raw_file_gives_the_clean_table_s_scores_wherever_they_are_asked_for(tmp_path, raw, keys):
    choice = {"id": "code", "valid": {"q4": [0, 5]}, "exclude_rows": {"Person0x9": "withdrew"}}
    steps = {"standardization": {"transform": [{"most_variable": 7}]}}
    clean = pcareport.run(survey(), STUDY | steps | {"dataset": choice}).tables
    expected = clean["scale_scores"].join(clean["scores"])
    stored = run(tmp_path, raw(survey()), choice | keys, **steps)
    archive(stored.folder, tmp_path / "whole.zip", without_data=False)
    content = shared(stored, tmp_path)

    results = [stored.tables["scale_scores"].join(stored.tables["scores"])]
    for name in ("out", "whole.zip", "shared.zip"):
        results.append(pcareport.open_run(tmp_path / name).apply(tmp_path / "data.csv"))
    for found in results:
        np.testing.assert_allclose(found.loc[expected.index, expected.columns], expected, atol=1e-9)
    assert not verify(tmp_path / "whole.zip").faults
    assert "Person" not in content
    assert "withdrew" not in content


def test_rows_excluded_by_number_get_no_scores_in_the_run_s_own_file(tmp_path):
    stored = run(tmp_path, survey()[ITEMS], {"exclude_rows": [6, 7]})
    assert list(stored.apply(tmp_path / "data.csv").index) == [*range(1, 6), *range(8, 81)]
    survey(1)[ITEMS].to_csv(tmp_path / "data.csv", index=False)
    assert len(stored.apply(tmp_path / "data.csv")) == 80


@pytest.mark.parametrize(("shape", "keys"), [(pd.DataFrame, {}), (stacked, LONG)], ids=["wide", "long"])
def test_a_later_batch_may_lack_an_unwanted_value(tmp_path, shape, keys):
    dataset = keys | {"id": "code", "where": {"town": {"not": ["Testville"]}}}
    with pytest.raises(RefusedError, match="no row has 'Testville' in column 'town'"):
        run(tmp_path, shape(survey()), dataset, monitor=True)
    first = survey()
    first.loc[:4, "town"] = "Testville"
    run(tmp_path, shape(first), dataset, monitor=True)
    later = run(tmp_path, shape(survey(1)), dataset, monitor=True)
    assert "in these data has the value “Testville” in “town”" in text(later, tmp_path)
    assert "Testville" not in shared(later, tmp_path)


def test_a_sample_that_was_taken_for_annotation_is_not_named_without_data(tmp_path):
    stored = run(tmp_path, turned(survey()).assign(Person0x5="refused"), {"layout": "transposed"})
    assert stored.results.notice("annotation_columns").details["names"] == ["Person0x5"]
    assert "Person" not in shared(stored, tmp_path)


def test_variables_that_a_filter_changed_are_not_called_evenly_spaced(tmp_path):
    settings = {"standardization": {"transform": [{"most_variable": 7}]}, "monitor": True}
    run(tmp_path, survey().eval("q2 = q2 / 9"), **settings)
    later = run(tmp_path, survey(1).eval("q6 = q6 / 9"), **settings)
    assert "covers 6 of the 7 variables, since it needs them in both runs" in text(later, tmp_path)


def test_rules_that_agree_against_the_analyst_say_on_what(tmp_path):
    stored = run(
        tmp_path, survey(), components={"keep": 1, "rules": ["parallel", "kaiser"]}, report={"add": "rules"}
    )
    assert " suggest two factors." in text(stored, tmp_path)
    assert "Zahl von Faktoren, nämlich 2." in text(stored, tmp_path, "de")


def test_published_loadings_in_an_archive_are_no_other_setting(tmp_path, capsys):
    published = pd.DataFrame({"item": ITEMS, "A": [0.7] * 4 + [0.1] * 4, "B": [0.1] * 4 + [0.7] * 4})
    published.to_csv(tmp_path / "published.csv", index=False)
    stored = run(tmp_path, survey(), compare={"loadings": str(tmp_path / "published.csv")})
    archive(stored.folder, tmp_path / "whole.zip", without_data=False)
    print_difference(pcareport.diff(tmp_path / "whole.zip", stored.folder))
    assert "compare" not in capsys.readouterr().out
