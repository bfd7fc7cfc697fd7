"""Groups' own solutions and published loadings: against R, by simulation, and through a run's whole life."""

import json
import zipfile
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose

import pcareport
from pcareport.deposit import archive
from pcareport.errors import RefusedError
from pcareport.stats.latent_answers import LatentAnswers
from pcareport.stats.polychoric import polychoric
from pcareport.stats.regrouping import Regrouping
from pcareport.verification.recomputing import verify
from tests.reports import CONFIGS, QUICK, document_of, exhibit, factor_data, prose

R = json.loads((Path(__file__).parents[1] / "reference" / "comparing.json").read_text())
PEOPLE = pd.read_csv(CONFIGS / "data" / "personality.csv")
FIVE = QUICK | {"dataset": {"variables": "A1:O5"}, "components": 5, "rotation": "varimax"}
TWO = QUICK | {"components": {"keep": 2, "rules": "kaiser"}, "rotation": "varimax", "compare": "wave"}


def in_waves(rows=200, seed=0):
    return factor_data(2, 4, rows=rows, seed=seed).assign(wave=np.repeat(["t1", "t2"], rows // 2))


def with_a_move(data):
    other = data["v2"] + data["v4"] + np.random.default_rng(5).normal(size=len(data))
    return data.assign(v1=data["v1"].where(data["wave"] == "t1", other))


def notice(run, code):
    return next(each for each in run.notices if each["code"] == code)


def archived(file):
    with zipfile.ZipFile(file) as packed:
        return {name.partition("/data/")[2]: packed.read(name) for name in packed.namelist()}


@pytest.mark.parametrize("rotation", ["varimax", "none"])
def test_the_congruence_of_groups_is_that_of_psych(rotation):
    run = pcareport.run(FIVE | {"compare": "gender", "rotation": rotation}, PEOPLE)
    assert list(run.tables["group_congruence"].index) == list(R[rotation])
    assert_allclose(run.tables["group_congruence"], list(R[rotation].values()), atol=1e-6)


@pytest.mark.parametrize(
    "settings",
    [
        {"rotation": "oblimin", "dataset": {"weights": "w"}},
        {"standardization": "spearman", "dataset": {"exclude": "w", "missing": "pairwise"}},
        {"method": "factors", "rotation": "oblimin", "dataset": {"exclude": "w"}},
        {"standardization": "polychoric", "dataset": {"exclude": "w"}},
    ],
)
def test_a_group_has_the_solution_of_a_run_on_its_rows_alone(settings):
    data = in_waves().assign(w=np.arange(200) % 3 + 1).round().replace({"v3": {2: np.nan}})
    together = pcareport.run(TWO | settings, data)
    alone = pcareport.run(TWO | settings | {"compare": None}, data[100:].drop(columns="wave"))
    own = together.tables["group_loadings"].filter(like=": t2").to_numpy()
    assert_allclose(np.sort(abs(own)), np.sort(abs(alone.tables["loadings"].to_numpy())), atol=1e-5)


@pytest.mark.parametrize("language", ["en", "de"])
def test_the_variable_that_moves_is_named_and_its_neighbours_are_not(language):
    names = {"report": {"component_names": ["Calm", "Cheer"]}, "language": language}
    run = pcareport.run(TWO | names, with_a_move(in_waves(1000)))
    assert run.values["compared_p"] == 0.001
    assert list(run.tables["group_differences"].query("moved").index) == ["v1"]
    document = document_of(run)
    assert {"en": "variable v1 loads differently", "de": "lädt v1 verschieden"}[language] in prose(
        document, "summary"
    )
    assert "Calm" in prose(document, "comparison") or "Cheer" in prose(document, "comparison")


def test_in_small_groups_too_the_neighbours_are_not_blamed():
    moved = sum(
        pcareport.run(TWO, with_a_move(in_waves(seed=seed))).tables["group_differences"]["moved"]
        for seed in range(10)
    )
    assert (moved["v1"], moved.sum()) == (10, 10)


def test_groups_that_differ_only_in_size_means_and_spreads_hold_the_level():
    p, moves = [], 0
    for seed in range(60):
        data, rng = factor_data(2, 3, rows=120, seed=seed), np.random.default_rng(seed)
        data[:25] = data[:25] * rng.uniform(1, 5, 6) + rng.normal(0, 3, 6)
        run = pcareport.run(TWO | {"seed": seed}, data.assign(wave=np.arange(120) < 25))
        p.append(run.values["compared_p"])
        moves += run.tables["group_differences"]["moved"].any()
    assert sum(each < 0.05 for each in p) <= 7
    assert 0.38 < np.mean(p) < 0.62
    assert moves <= 2


def test_other_means_are_no_difference_between_polychoric_correlations():
    p = []
    for seed in range(6):
        latent = factor_data(2, 3, rows=400, seed=seed) + (np.arange(400) < 150)[:, None]
        data = latent.round().clip(-1, 2).assign(wave=np.arange(400) < 150)
        p.append(pcareport.run(TWO | {"standardization": "polychoric"}, data).values["compared_p"])
    assert np.median(p) > 0.1


def test_latent_answers_give_each_group_its_own_correlations_back():
    answers = factor_data(2, 3).round().clip(-2, 2).mask(np.eye(200, 6, dtype=bool)).to_numpy()
    members, weights = [np.arange(80), np.arange(80, 200)], np.ones(200)
    latent = LatentAnswers.of(answers, weights, members, np.random.default_rng(0))
    own = polychoric(answers[:80], weights[:80], precise=True)
    assert_allclose(latent.correlations(members[0], members[0][None])[0], own, atol=0.005)
    assert_allclose(np.corrcoef(latent.latent.T), latent.pooled, atol=0.06)


def test_waves_of_the_same_people_are_permuted_within_them():
    first = factor_data(2, 4, rows=60)
    second = first + 0.05 * factor_data(8, 1, rows=60, seed=1)
    second["v1"] += 0.15 * second["v2"]
    data = pd.concat([first.assign(wave=1), second.assign(wave=2)]).reset_index(names="person")
    paired = pcareport.run(TWO | {"dataset": {"id": "person"}}, data)
    blind = pcareport.run(TWO | {"dataset": {"exclude": "person"}}, data)
    assert paired.values["compared_p"] < 0.01 < 0.9 < blind.values["compared_p"]
    assert "60 units have several observations" in prose(document_of(paired))
    assert "assumes that the observations are independent" in prose(document_of(blind))


def test_a_long_table_shows_the_same_people_by_the_rest_of_its_id():
    data = in_waves(100).assign(person=np.arange(100) % 50).melt(["person", "wave"])
    dataset = {"layout": "long", "id": ["person", "wave"], "long": {"variable": "variable", "value": "value"}}
    assert pcareport.run(TWO | {"dataset": dataset}, data).values["compared_repeated_people"] == 50


def test_a_regrouping_keeps_each_persons_rows_together():
    person = np.array([0, 1, 2, 3, 1, 4, 3, 5, 5, 5])
    orders = Regrouping.of(person).draw(200, np.random.default_rng(0))
    assert (np.sort(orders) == np.arange(10)).all()
    assert (person[orders[:, 1]] == person[orders[:, 4]]).all()
    assert [set(orders[:, place]) for place in (0, 1, 7)] == [{0, 2, 5}, {1, 3, 4, 6}, {7, 8, 9}]


def test_files_can_be_the_groups_and_new_rows_need_no_group(tmp_path):
    for wave, rows in in_waves().groupby("wave"):
        rows.drop(columns="wave").to_csv(tmp_path / f"{wave}.csv", index=False)
    dataset = {"path": str(tmp_path / "t*.csv"), "file_column": "wave"}
    run = pcareport.run(TWO | {"dataset": dataset, "report": "none"}, out=tmp_path / "out")
    assert list(run.tables["compared_groups"]["n"]) == [100, 100]
    assert verify(run.folder).faults == []
    assert len(run.apply(factor_data(2, 4, rows=5))) == 5


def test_small_groups_rows_without_one_and_constant_variables_are_named():
    data = in_waves()
    data.loc[:4, "wave"], data.loc[5:11, "wave"], data.loc[100:, "v8"] = "pilot", None, 1.0
    run = pcareport.run(TWO, data)
    assert list(run.tables["group_congruence"].index) == ["t1", "t2"]
    assert notice(run, "groups_not_compared")["groups"] == ["pilot"]
    assert notice(run, "rows_not_compared")["rows"] == 7
    assert notice(run, "constant_in_group")["columns"] == ["v8"]
    assert not run.tables["group_differences"]["moved"].any()
    assert "Of the 8 variables, 7 were tested" in prose(document_of(run))


@pytest.mark.parametrize("missing", ["pairwise", "mean"])
def test_a_wave_that_lacks_an_item_is_compared_on_the_others(missing):
    data = in_waves()
    data.loc[100:, "v8"] = np.nan
    run = pcareport.run(TWO | {"dataset": {"missing": missing}}, data)
    assert notice(run, "constant_in_group")["columns"] == ["v8"]
    assert run.tables["group_congruence"].to_numpy().min() > 0.98
    assert not run.tables["group_differences"]["moved"].any()


def test_the_likelihood_needs_more_rows_than_variables_in_a_group():
    data = factor_data(2, 12, rows=222).assign(wave=np.repeat(["a", "b", "c"], [22, 100, 100]))
    scales = {"Odd": ["v1", "v3", "v5"], "Even": ["v2", "v4", "v6"]}
    run = pcareport.run(TWO | {"method": {"name": "factors", "extraction": "ml"}, "scales": scales}, data)
    assert [notice(run, "groups_not_compared")[key] for key in ("groups", "fewest")] == [["a"], 25]
    heads = [each.head for each in exhibit(document_of(run), "group_congruence").columns]
    assert set(heads[2:]) == set(scales)


@pytest.mark.parametrize(
    ("groups", "changes", "reason"),
    [(21, {}, "many"), (420, {}, "few"), (1, {}, "few"), (2, {"components": 0}, "no_components")],
)
def test_a_comparison_that_is_not_possible_is_named(groups, changes, reason):
    run = pcareport.run(TWO | changes, in_waves(420).assign(wave=np.arange(420) % groups))
    assert notice(run, "comparison_skipped")["reason"] == reason
    told = "No loadings were compared" if reason == "no_components" else "not compared by “wave”"
    assert told in prose(document_of(run))


def test_with_all_components_there_is_no_test():
    run = pcareport.run(TWO | {"components": 8}, in_waves())
    assert "no permutation test" in prose(document_of(run))


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ({"method": "pcoa"}, "pcoa cannot serve"),
        ({"dataset": {"layout": "image"}}, "a picture has no groups"),
        ({"dataset": {"layout": "correlation", "n": 50}}, "needs rows of observations"),
        ({"compare": "wav"}, "no column 'wav'"),
        ({"compare": True}, "names nothing to compare"),
        (
            {"dataset": {"variables": ["v1", "v2", "v3"]}, "compare": "v1"},
            "also named under dataset.variables",
        ),
    ],
)
def test_what_cannot_be_compared_is_refused_by_name(spec, message):
    with pytest.raises(RefusedError, match=f"compare.*{message}"):
        pcareport.run({"compare": "wave"} | spec, in_waves())


@pytest.mark.parametrize(("outside", "is_kept"), [(0, True), (2, False), (8, True)])
def test_an_archive_without_data_gives_no_small_group_away(tmp_path, outside, is_kept):
    data = in_waves()
    data.loc[data.index < outside, "wave"] = "Mrs Miller"
    run = pcareport.run(TWO | {"report": "html"}, data, tmp_path / "out")
    archive(run.folder, tmp_path / "a.zip", without_data=True)
    files = archived(tmp_path / "a.zip")
    assert not any(b"Miller" in content for content in files.values())
    assert {f"tables/group_{name}.csv" in files for name in ("loadings", "congruence")} == {is_kept}


def published():
    return pd.DataFrame(R["published"], index=list("VWXYZ")).T.rename_axis("item")


def against(file, data=None, **changes):
    data = PEOPLE[PEOPLE["age"] <= 26] if data is None else data
    return pcareport.run(FIVE | {"compare": {"loadings": str(file)}} | changes, data)


@pytest.mark.parametrize(("rotation", "kind"), [("varimax", "orthogonal"), ("oblimin", "oblique")])
def test_the_congruence_with_published_loadings_is_that_of_r(tmp_path, rotation, kind):
    (published().iloc[::-1] * [1, -1, 1, -1, 1]).to_csv(tmp_path / "p.csv")
    table = against(tmp_path / "p.csv", rotation=rotation).tables["published_congruence"]
    assert_allclose(table["congruence"], R[kind], atol=1e-6)
    assert (table["chance"] < 0.75).all()


@pytest.mark.parametrize("rotation", ["none", "varimax", "oblimin"])
def test_a_runs_own_loadings_are_met_exactly_also_from_its_matrix(tmp_path, rotation):
    items = PEOPLE.loc[:, "A1":"O5"].dropna()
    own = pcareport.run(FIVE | {"rotation": rotation}, items).tables["loadings"]
    own.to_csv(tmp_path / "p.csv")
    items.corr().to_csv(tmp_path / "r.csv")
    dataset = {"path": str(tmp_path / "r.csv"), "layout": "correlation", "n": len(items)}
    spec = FIVE | {"dataset": dataset, "rotation": rotation, "compare": {"loadings": str(tmp_path / "p.csv")}}
    assert_allclose(pcareport.run(spec).tables["procrustes_loadings"], own, atol=1e-6)


def as_printed(table, heads, separator=";", blank=""):
    """With decimal commas or no leading zeros, stars, wordings, a communality, a title and closing lines."""

    def cell(value):
        text = f"{value:.2f}".replace("-", "−") + "*" * int(abs(value) > 0.7)
        return blank if abs(value) < 0.3 else text.replace(*(".,") if separator == ";" else ("0.", "."))

    lines = [["Table 2. Loadings"], ["Item", *heads, "h²"]]
    lines += [
        [f"{name.lower()} (some wording)", *map(cell, row), cell(0.5)] for name, row in table.iterrows()
    ]
    lines += [["Eigenvalue", *"32211", ""], ["Note. Loadings below .30 are suppressed."]]
    return "\n".join(separator.join(line) for line in lines) + "\n"


@pytest.mark.parametrize(
    ("heads", "separator", "blank"), [("VWXYZ", ";", ""), ("12345", ",", ""), ("VWXYZ", "\t", "–")]
)
def test_a_table_is_read_as_papers_print_it(tmp_path, heads, separator, blank):
    table = published().drop("O4")
    (tmp_path / "p.csv").write_text(as_printed(table.iloc[::-1], heads, separator, blank), encoding="utf-8")
    run = against(tmp_path / "p.csv")
    assert list(run.tables["published_loadings"].columns) == list(heads)
    assert_allclose(run.tables["published_loadings"], table.where(table.abs() >= 0.3))
    assert notice(run, "published_lacks")["columns"] == ["O4"]
    # The whole table's congruence is about .99, which blanks must not turn into a difference.
    congruence = run.tables["published_congruence"]
    assert congruence["congruence"].min() < 0.93 < 0.97 < congruence["congruence_at_best"].min()
    assert "may well be reproduced" in prose(document_of(run), "summary")


def test_an_item_that_was_reversed_is_named_and_a_minus_turns_it_back(tmp_path):
    table = published()
    table.loc["A1"] *= -1
    table.to_csv(tmp_path / "p.csv")
    assert "The signs of A1 are opposite" in prose(document_of(against(tmp_path / "p.csv")))
    table.rename(index={"A1": "-A1"}).to_excel(tmp_path / "p.xlsx")
    assert_allclose(against(tmp_path / "p.xlsx").tables["published_loadings"], published())


@pytest.mark.parametrize("count", [3, 7])
@pytest.mark.parametrize("rotation", ["varimax", "oblimin"])
def test_too_few_components_do_not_reproduce_a_publication(tmp_path, count, rotation):
    published().to_csv(tmp_path / "p.csv")
    text = prose(document_of(against(tmp_path / "p.csv", components=count, rotation=rotation)))
    assert "The publication has five dimensions" in text
    assert ("are not reproduced" in text) == (count == 3)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda table: table.rename(index=lambda name: f"Q{name}"), "names only 0 of the variables"),
        (lambda table: pd.concat([table, table[:1]]), "p.csv:27.*'A1' has more than one row"),
        (lambda table: (100 * table).round(), "no column of loadings"),
        (lambda table: table.replace({"Z": {-0.71: -7.1}}), "p.csv:2.*'-7.1', which is no loading"),
        (lambda table: table.astype(str).replace({"Z": {"-0.71": "high"}}), "'high', which is no loading"),
    ],
)
def test_a_faulty_table_is_refused(tmp_path, change, message):
    change(published()).to_csv(tmp_path / "p.csv")
    with pytest.raises(RefusedError, match=message):
        against(tmp_path / "p.csv")


def test_the_file_is_hashed_kept_and_verified(tmp_path):
    file, out = tmp_path / "secret" / "p.csv", tmp_path / "out"
    file.parent.mkdir()
    published().to_csv(file)
    PEOPLE[:300].to_csv(tmp_path / "data.csv", index=False)
    dataset = {"path": str(tmp_path / "data.csv"), "variables": "A1:O5"}
    spec = FIVE | {"dataset": dataset, "compare": {"loadings": str(file)}, "report": "html"}
    first = pcareport.run(spec, out=out)
    assert pcareport.run(spec, out=out).is_repeat
    published().round(1).to_csv(file)
    second, content = pcareport.run(spec, out=out), file.read_bytes()
    assert not second.is_repeat
    file.unlink()
    archive(second.folder, tmp_path / "a.zip")
    archive(second.folder, tmp_path / "bare.zip", without_data=True)
    whole, bare = archived(tmp_path / "a.zip"), archived(tmp_path / "bare.zip")
    assert whole["published/p.csv"] == content
    assert "published/p.csv" not in bare
    assert not any(b"secret" in each for each in (*whole.values(), *bare.values()))
    verdict = verify(tmp_path / "a.zip")
    assert (verdict.faults, bool(verdict.recomputed)) == ([], True)
    (first.folder / "published" / "p.csv").write_bytes(content)
    faults = " ".join(verify(first.folder).faults)
    assert "published/p.csv is missing or has changed" in faults
    assert "Table published_loadings differs" in faults
