"""Only what is declared safe gets into an archive without data, or into a run that keeps none."""

from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

import pcareport
from pcareport.deposit import archive
from pcareport.report.own_templates import OwnTemplates
from pcareport.results import Results
from pcareport.store.checksums import write_checksums
from pcareport.store.runs import write_run
from pcareport.store.withholding import without_rows, without_values
from tests.reports import document_of, prose
from tests.results.studies import FULL, PLAIN, compared, survey

SPEC = FULL | {"bootstrap": 0, "components": 2}
NO_DATA = {"output": {"keep_data": False}}


def public(run):
    spec, results = without_rows(run.spec, run.results)
    return replace(run, spec=spec, results=results, frame_rows=None)


def withheld(run):
    """The reasons that its report gives."""
    notices = [each for each in run.notices if each["code"] == "means_withheld"]
    report = document_of(run)
    told = [each for each in run.results.notices if each.code == "means_withheld"]
    assert all(report.language.notice(each) in prose(report) for each in told)
    return [each["reason"] for each in notices]


def test_large_subsets_keep_every_aggregate(tmp_path):
    run = compared(tmp_path, SPEC, survey(), pd.concat([survey(), survey(10, 1)], ignore_index=True))
    shown = public(public(run))
    assert (list(shown.tables), shown.values, withheld(shown)) == (list(run.results.tables), run.values, [])


def test_undeclared_results_open_but_do_not_leak(tmp_path):
    data = survey()
    run, means = pcareport.run(SPEC, data), data.groupby("ward")[["v1"]].mean()
    more = Results({"ward_means": means}, {"ward_rows": data[["v1"]]}, {"ward_mean": 1.5})
    (folder := tmp_path / "run").mkdir()
    write_run(folder, run.spec, run.results | more, OwnTemplates())
    write_checksums(folder)
    stored = pcareport.open_run(folder)
    assert {"ward_means", "ward_rows"} <= set(stored.tables)
    archive(folder, tmp_path / "run.zip", without_data=True)
    for results in (pcareport.open_run(tmp_path / "run.zip").results, without_values(stored.results)):
        assert [name for name in (*results.all_tables, *results.values) if "ward" in name] == []
        assert "group_map" in results.tables


def test_a_row_table_that_poses_as_an_aggregate_is_withheld():
    run = pcareport.run(PLAIN, survey().filter(regex="^v"))
    posing = replace(run.results, tables=run.results.all_tables, row_tables={})
    assert "scores" not in without_rows(run.spec, posing)[1].tables


def test_one_row_without_a_group_does_not_follow_from_the_groups():
    data = survey()
    data.loc[3, "ward"] = None
    shown = public(pcareport.run(SPEC, data))
    assert (withheld(shown), "group_centres" in shown.tables) == (["groups"], False)


@pytest.mark.parametrize("level", ["a first", "the last"])
@pytest.mark.parametrize(("rows", "reasons"), [(1, ["levels"]), (2, ["levels"]), (3, [])])
def test_a_rare_category_does_not_give_its_outcome_away(level, rows, reasons):
    data = survey()
    data.loc[: rows - 1, "shift"] = level
    shown = public(pcareport.run(SPEC, data))
    assert withheld(shown) == reasons
    assert [f"regression_{model}" in shown.tables for model in ("full", "components")] == [not reasons] * 2


def test_nor_does_the_copy_of_a_baseline_that_had_one(tmp_path):
    first = survey()
    first.loc[0, "shift"] = "rare"
    assert "baseline_regression_full" not in public(compared(tmp_path, SPEC, first, survey(seed=1))).tables


@pytest.mark.parametrize(("rows", "variables", "reasons"), [(1, 4, ["left_out"]), (3, 4, []), (1, 6, [])])
def test_results_without_one_row_of_few_variables_would_give_it_away(rows, variables, reasons):
    data = survey().iloc[:, :variables]
    data.loc[: rows - 1, "v1"] = 40.0
    shown = public(pcareport.run(PLAIN, data))
    assert (withheld(shown), "influence" in shown.tables) == (reasons, not reasons)


@pytest.mark.parametrize("change", ["one went", "one went and many came", "one came with a gap"])
def test_a_row_that_is_not_scored_does_not_follow_from_two_runs(tmp_path, change):
    first = survey().filter(regex="^v").assign(name=[f"p{row}" for row in range(90)])
    second = {
        "one went": first[1:],
        "one went and many came": first[1:],
        "one came with a gap": first.assign(v1=first["v1"].mask(first.index == 89)),
    }[change]
    first = first[: {"one went": 90, "one went and many came": 70}.get(change, 89)]
    shown = public(compared(tmp_path, PLAIN | {"dataset": {"id": "name"}}, first, second))
    assert "changes" in withheld(shown)
    assert not {"baseline_descriptives", "variable_drift"} & set(shown.tables)


def test_a_dropped_row_does_not_follow_from_the_means():
    data = survey().filter(regex="^v")
    data.loc[4, "v1"] = np.nan
    run = pcareport.run(PLAIN, data)
    means, centres = run.tables["descriptives"]["mean"], run.tables["model"]["centre"]
    assert 90 * means["v2"] - 89 * centres["v2"] == pytest.approx(data.loc[4, "v2"])
    shown = public(run)
    assert (withheld(shown), "descriptives" in shown.tables) == (["dropped"], False)


@pytest.mark.parametrize("transform", ["none", "chord"])
def test_such_an_archive_still_scores_rows(transform):
    data = survey().filter(regex="^v")
    data.loc[4, "v1"] = np.nan
    run = pcareport.run(PLAIN | {"standardization": {"transform": transform}}, data)
    pd.testing.assert_frame_equal(public(run).apply(data), run.apply(data))


def test_one_flagged_new_row_is_not_described(tmp_path):
    first, new = (survey(rows, seed).filter(regex="^v") for rows, seed in ((90, 0), (10, 1)))
    new.loc[0, "v1"] = 40.0
    shown = public(compared(tmp_path, PLAIN, first, pd.concat([first, new], ignore_index=True)))
    assert (withheld(shown), "blame" in shown.tables["variable_drift"]) == (["new_flagged"], False)


def holds(run, secrets):
    numbers = (
        table.select_dtypes("float").drop(columns=["min", "max"], errors="ignore")
        for table in run.tables.values()
    )
    return any(np.isclose(each.to_numpy()[..., None], secrets, rtol=1e-9, atol=0).any() for each in numbers)


def test_without_data_a_cluster_of_one_row_shows_no_values(tmp_path):
    data = survey().filter(regex="^v")
    data.loc[0] += 15
    spec, z = PLAIN | {"clusters": 2}, ((data - data.mean()) / data.std()).loc[0].to_numpy()
    assert holds(pcareport.run(spec, data), z)
    run = pcareport.run(spec | NO_DATA, data, tmp_path)
    assert (holds(run, z), withheld(run)) == (False, ["clusters"])


def test_without_data_one_new_row_shows_no_values(tmp_path):
    data = survey().filter(regex="^v")
    z = ((data.loc[89] - data[:89].mean()) / data[:89].std()).to_numpy()
    assert holds(compared(tmp_path / "kept", PLAIN, data[:89], data), z)
    run = compared(tmp_path / "none", PLAIN | NO_DATA, data[:89], data)
    assert (holds(run, z), withheld(run), run.values["alerts"]) == (False, ["changes"], [])


def test_without_data_no_fitted_value_is_an_outcome(tmp_path):
    data = survey()
    data.loc[0, "shift"] = "rare"
    run = pcareport.run(
        PLAIN | NO_DATA | {key: SPEC[key] for key in ("dataset", "regression")}, data, tmp_path
    )
    assert (holds(run, data["y"].to_numpy()), withheld(run)) == (False, ["levels"])
    # Its category's coefficient and its scores would add up to the first row's outcome.
    assert "regression_components" not in run.tables
    assert len(run.apply(data)) == 90


@pytest.mark.parametrize("dropped", [1, 2, 3])
def test_without_data_no_dropped_row_follows_from_the_means(tmp_path, dropped):
    data, spec = survey().filter(regex="^v"), PLAIN | NO_DATA | {"monitor": True}
    data.loc[: dropped - 1, "v1"] = np.nan
    run = pcareport.run(spec, data, tmp_path)
    described = data if dropped == 3 else data.dropna()
    np.testing.assert_allclose(run.tables["descriptives"][["mean", "sd"]], described.agg(["mean", "std"]).T)
    assert ("would give that value away" in prose(document_of(run))) == (dropped < 3)
    assert pcareport.run(spec, survey(seed=1).filter(regex="^v"), tmp_path).values["new_rows"] == 90


def sites(**terms):
    return pd.DataFrame(np.random.default_rng(0).poisson(9, (12, 8))).add_prefix("sp").assign(**terms)


ALONE = {
    "level": ({"a": list("xyyyyyyyyyyy")}, ["a"]),
    "number": ({"a": [5000, *range(11)]}, ["a"]),
    "cell": ({"a": list("xxxxxxyyyyyy"), "b": list("uvvvvvuuuvvv")}, ["a*b"]),
}


@pytest.mark.parametrize("method", ["rda", "cca"])
@pytest.mark.parametrize("case", ALONE)
def test_no_axes_are_stored_that_give_one_site_back(tmp_path, method, case):
    columns, terms = ALONE[case]
    data, spec = sites(**columns), {"method": method, "design": {"terms": terms}, "components": 3}
    kept = pcareport.run(spec, data)
    if method == "rda":
        axes, model = kept.tables["variable_coordinates"].filter(like="RDA"), kept.tables["model"]
        rebuilt = axes @ kept.tables["coordinates"].iloc[0][axes.columns] * model["scale"] + model["centre"]
        assert list(rebuilt.round()) == list(data.iloc[0, :8])
    with pytest.raises(pcareport.RefusedError, match="give their values away"):
        public(kept)
    with pytest.raises(pcareport.RefusedError, match="give its values away"):
        pcareport.run(spec | NO_DATA, data, tmp_path)
    assert not list(tmp_path.rglob("*.csv"))


def test_without_data_a_lone_site_keeps_only_axes_that_do_not_span_it(tmp_path):
    spec = {"method": "rda", "design": "a", "report": "none"} | NO_DATA
    run = pcareport.run(spec, sites(a=list("wxxxyyyyzzzz")), tmp_path)
    assert (withheld(run), "further_variable_map" in run.tables) == (["centroids"], False)


def test_a_site_that_is_alone_in_a_condition_is_no_reason_to_refuse(tmp_path):
    spec = {"method": "rda", "design": {"terms": ["a"], "conditions": ["b"]}, "report": "none"} | NO_DATA
    assert withheld(pcareport.run(spec, sites(a=list("xy" * 6), b=list("uvvvvvwwwwww")), tmp_path)) == []
