import json

import numpy as np
import pandas as pd
import pytest

import pcareport
from benchmarks import alerts
from benchmarks.validation.scenarios import counts
from pcareport.analysis import analyse
from pcareport.analysis.monitoring.baseline import compare_runs, stored_baseline
from pcareport.analysis.monitoring.row_keys import row_keys
from pcareport.data.loading import load_dataset
from pcareport.errors import RefusedError
from pcareport.results import Results
from pcareport.store.tables import read_table, write_table
from tests.analysis.core_support import analysed, noise, notices
from tests.analysis.test_applying import METHODS
from tests.monitoring import aggregates, alert, batch, compared, with_outcome

FIRST, SECOND = batch(0), batch(1)


def congruence(one, other):
    return (one * other).sum() / np.sqrt((one**2).sum() * (other**2).sum())


def moved(frame):
    """x4 leaves the first factor for the second."""
    return frame.assign(x4=0.8 * frame["x2"] + 0.6 * noise(len(frame)))


def stored(results, folder):
    def again(tables):
        return {name: read_table(folder, write_table(table, folder, name)) for name, table in tables.items()}

    values = json.loads(json.dumps(results.values, allow_nan=False))
    return Results(again(results.tables), again(results.row_tables), values)


def assert_repeats(run, frame, folder):
    baseline = stored_baseline(stored(run.results, folder))
    again = analyse(run.spec, load_dataset(run.spec, frame), baseline=baseline)
    assert {**again.tables, **again.row_tables}.keys() == run.tables.keys()
    for name, table in {**again.tables, **again.row_tables}.items():
        pd.testing.assert_frame_equal(
            table, run.tables[name], obj=name, check_index_type=False, check_column_type=False
        )
    assert again.values["alerts"] == run.values["alerts"]


def test_without_a_baseline_there_are_no_alerts_and_no_comparison():
    run = analysed(FIRST, monitor=True)
    assert run.values["alerts"] == []
    assert "drift" not in run.tables
    assert stored_baseline(run.results) is None
    assert "alerts" not in analysed(FIRST).values


def test_a_row_is_new_if_its_label_or_any_value_is():
    later = with_outcome(FIRST, 0).rename(index={FIRST.index[3]: "renamed"})
    later.iloc[5, 0], later.iloc[7, -1] = 0.5, 0.5
    shuffled = later.iloc[::-1, ::-1].rename(columns=str.upper)
    run = compared(with_outcome(FIRST, 0), shuffled, regression="y")
    assert list(run.tables["new_scores"].index) == list(later.index[[7, 5, 3]])
    assert run.values["new_rows"] == 3


def test_keys_never_change_and_ignore_how_zeros_gaps_and_labels_are_stored():
    def keys(zero, gap, labels):
        frame = pd.DataFrame({"a": [zero, 1, 2.5], "b": [3, gap, 4], "g": ["x", None, "ü"]}, labels)
        spec = analysed(FIRST.assign(g="x"), dataset={"groups": "g"}).spec
        return row_keys(load_dataset(spec, frame)).tolist()

    # Stored runs hold such keys, so a change would make every row of theirs new.
    known = [16006435405235017608, 4824808663958311804, 9854921105485899067]
    assert keys(0.0, np.nan, None) == keys(-0.0, -np.nan, ["1", "2", "3"]) == known


def test_rows_of_small_whole_numbers_do_not_share_keys():
    grid = pd.DataFrame(np.indices([6] * 6).reshape(6, -1).T).add_prefix("x")
    dataset = load_dataset(analysed(FIRST).spec, grid)
    shifted = load_dataset(analysed(FIRST).spec, grid.iloc[::-1].reset_index(drop=True))
    assert len({*row_keys(dataset), *row_keys(shifted)}) == 2 * len(grid)


def test_a_growing_file_does_not_dilute_a_faulty_batch():
    earlier = pd.concat([FIRST, batch(2, 3_000)])
    faulty = moved(SECOND) + np.tile([0.6, 0, 0], 3)
    run = compared(FIRST, pd.concat([earlier, faulty]), previous=earlier, rotation="varimax")
    assert run.values["new_rows"] == 300
    assert {"shift", "structure"} <= set(run.values["alerts"])
    assert alert(run, "structure")["columns"][0] == "x4"
    weights = analysed(FIRST, rotation="varimax").tables["score_weights"]
    np.testing.assert_allclose(
        run.tables["drift"]["shift"], ((faulty.mean() - FIRST.mean()) / FIRST.std()) @ weights
    )


@pytest.mark.parametrize("grows", [False, True])
@pytest.mark.parametrize("rows", [15, 100])
@pytest.mark.parametrize("reading", [0.0, np.nan, "absent"])
def test_a_dead_sensor_is_an_alert(reading, rows, grows, tmp_path):
    new = SECOND.head(rows).assign(x1=0.0 if reading == "absent" else reading)
    data = pd.concat([FIRST, new]) if grows else new
    data = data.drop(columns="x1") if reading == "absent" else data
    run = compared(FIRST, data, dataset={"missing": "mean"})
    assert "structure" in run.values["alerts"]
    assert (alert(run, "lost")["columns"], run.values["new_rows_read"]) == (["x1"], rows)
    assert_repeats(run, data, tmp_path)


def test_a_variable_that_a_matrix_has_lost_is_an_alert():
    run = compared(FIRST.corr(), SECOND.iloc[:, 1:].corr(), dataset={"layout": "correlation", "n": 300})
    assert (run.values["alerts"], alert(run, "lost")["columns"]) == (["structure"], ["x1"])


CHANGES = {
    "relabelled": ("order", lambda old, new: pd.concat([old, new]).rename(index=str.upper)),
    "newest first": ("order", lambda old, new: pd.concat([new, old]).rename(index=str.upper)),
    "two columns less": ("order", lambda old, new: pd.concat([old, new]).iloc[:, 2:]),
    "positions, sorted": (
        "values",
        lambda old, new: pd.concat([old, new]).sort_values("x1", ignore_index=True),
    ),
    "positions, rolling": ("values", lambda old, new: pd.concat([old[50:], new], ignore_index=True)),
    "positions, then names": ("values", lambda old, new: pd.concat([FIRST, new])),
}


@pytest.mark.parametrize("change", CHANGES)
def test_old_rows_are_recognised_under_other_labels_and_columns(change, tmp_path):
    reason, changed = CHANGES[change]
    old, new = FIRST.reset_index(drop=True) if reason == "values" else FIRST, SECOND.head(50) + 1
    run = compared(old, changed(old, new))
    assert run.values["new_rows"] == 50
    assert run.tables["variable_drift"]["shift"]["x5"] == pytest.approx(
        (new["x5"].mean() - old["x5"].mean()) / old["x5"].std()
    )
    assert [each["reason"] for each in notices(run, "rows_recognised")] == [reason]
    assert_repeats(run, changed(old, new), tmp_path)


@pytest.mark.parametrize("variables", [4, 6, 9])
def test_fresh_answers_that_equal_old_ones_are_new(variables):
    first, second = ((frame.iloc[:, :variables] > 0) * 1.0 for frame in (FIRST, SECOND))
    run = compared(first.reset_index(drop=True), second, 2)
    assert (run.values["new_rows"], notices(run, "rows_recognised")) == (300, [])


def test_rows_that_cannot_be_recognised_get_a_notice():
    run = compared(FIRST, pd.concat([FIRST, SECOND]).sort_values("x2").drop(columns="x1"))
    assert notices(run, "rows_not_recognised")[0]["columns"] == ["x1"]


def test_an_absent_rare_species_is_no_alert():
    first = FIRST.assign(rare=1.0 * (FIRST["x1"] > 1.9))
    assert compared(first, pd.concat([first, SECOND.head(100).assign(rare=0.0)])).values["alerts"] == []
    assert compared(first, SECOND.head(100).assign(rare=0.0)).values["alerts"] == []


def test_no_new_row_and_a_single_one(tmp_path):
    same = compared(FIRST, FIRST)
    assert (same.values["new_rows"], same.values["alerts"]) == (0, [])
    np.testing.assert_allclose(same.tables["drift"]["congruence"], 1)
    assert same.tables["drift"]["shift"].isna().all()
    assert_repeats(same, FIRST, tmp_path)
    ordinary = compared(FIRST, pd.concat([FIRST, SECOND.head(1)]))
    assert (ordinary.values["new_rows"], ordinary.values["alerts"]) == (1, [])
    wild = compared(FIRST, pd.concat([FIRST, SECOND.head(1).assign(x5=40)]))
    assert alert(wild, "outliers")["columns"] == ["x5"]


@pytest.mark.parametrize("rotation", ["varimax", "oblimin"])
def test_rotated_components_keep_order_and_signs_in_every_table(rotation):
    items = alerts.complete_personality(None)
    first, reordered = items.sample(300, random_state=0), 0
    then = analysed(first, 5, rotation=rotation).tables["loadings"]
    for seed in range(1, 5):
        second = items.sample(300, random_state=seed)
        run, alone = compared(first, second, 5, rotation=rotation), analysed(second, 5, rotation=rotation)
        loadings, scores = run.tables["loadings"], run.tables["scores"]
        np.testing.assert_allclose(run.tables["drift"]["congruence"], congruence(then, loadings))
        assert list(run.tables["drift"]["baseline"]) == list(then)
        assert run.tables["drift"]["congruence"].median() > 0.8
        change = np.linalg.lstsq(alone.tables["loadings"], loadings)[0]
        np.testing.assert_allclose(np.sort(np.abs(change).ravel()), [0] * 20 + [1] * 5, atol=1e-9)
        np.testing.assert_allclose(scores, alone.tables["scores"] @ change, atol=1e-9)
        np.testing.assert_allclose(
            scores.corr(), run.tables.get("component_correlations", np.eye(5)), atol=1e-9
        )
        reordered += not np.allclose(change, np.eye(5))
    assert reordered


def test_unrotated_components_keep_their_order_and_a_swap_is_reported():
    def sample(seed, spreads):
        factors = noise(2_000, 2, seed) * spreads
        values = factors @ [[1, 1, -1, -1.1, 0, 0], [0, 0, 0, 0, 1.5, -1.4]] + 0.3 * noise(2_000, 6, seed + 9)
        return pd.DataFrame(values).add_prefix("x")

    first = sample(0, [2, 1])
    run = compared(first, sample(1, [1, 2]), 2, standardization="center")
    then = analysed(first, 2, standardization="center").tables["loadings"]
    assert (
        list(run.tables["drift"]["baseline"])
        == notices(run, "components_swapped")[0]["partners"]
        == ["PC2", "PC1"]
    )
    assert run.tables["variance"]["proportion"].is_monotonic_decreasing
    assert (congruence(run.tables["loadings"], then.set_axis(["PC2", "PC1"], axis=1)) > 0.99).all()
    pd.testing.assert_frame_equal(run.tables["loadings"], run.tables["unrotated_loadings"])


def test_each_fault_raises_its_own_alert_and_names_its_variable():
    assert compared(FIRST, SECOND).values["alerts"] == []
    assert alert(compared(FIRST, moved(SECOND)), "structure")["columns"] == ["x4"]
    shifted = compared(FIRST, SECOND.assign(x6=SECOND["x6"] + 0.6))
    assert (shifted.values["alerts"], alert(shifted, "shift")["columns"]) == (["shift"], ["x6"])
    spiked = compared(FIRST, SECOND.assign(x7=SECOND["x7"] + np.resize([6, *[0] * 9, -6, *[0] * 9], 300)))
    assert "shift" not in spiked.values["alerts"]
    assert alert(spiked, "outliers")["columns"][0] == "x7"
    assert spiked.tables["new_unusual_rows"]["variable"].iloc[0] == "x7"


def test_trivial_changes_in_huge_samples_raise_no_alert():
    first, second = (with_outcome(batch(seed, 60_000), seed) for seed in (0, 1))
    second = second.assign(x4=second["x4"] + 0.1 * second["x2"], y=1.05 * second["y"]) * 1.02 + 0.05
    run = compared(first, second, regression="y")
    assert run.values["alerts"] == []
    assert max(run.values["shift_p"], run.tables["variable_drift"]["change_p"]["x4"]) < 1e-6
    assert run.tables["prediction"]["p"].max() < 1e-6


def test_a_lost_or_gained_component_is_an_alert_but_a_close_call_is_not(tmp_path):
    rule, without = {"keep": "kaiser", "rules": "kaiser"}, SECOND.copy()
    without[["x2", "x5", "x8"]] = 0.8 * SECOND[["x1"]].to_numpy() + 0.6 * noise(300, 3)
    lost = compared(FIRST, without, rule, rotation="varimax")
    gained = compared(without, FIRST, rule, rotation="varimax")
    assert [alert(run, "component_count")["now"] for run in (lost, gained)] == [2, 3]
    assert list(gained.tables["drift"]["baseline"].isna()) == [False, False, True]
    assert_repeats(gained, FIRST, tmp_path)
    items = alerts.complete_personality(None)
    runs = [compared(items[:300], items[start : start + 200], rule) for start in range(300, 1500, 200)]
    assert any(run.values["components"] != run.values["baseline_values"]["components"] for run in runs)
    assert not any("component_count" in run.values["alerts"] for run in runs)


@pytest.mark.parametrize("kinds", ["noise noise", "noise structure", "structure noise"])
def test_without_components_on_either_side(kinds, tmp_path):
    first, second = (
        frame if kind == "structure" else pd.DataFrame(noise(300, 9, seed), frame.index, frame.columns)
        for kind, frame, seed in zip(kinds.split(), (FIRST, SECOND), (1, 2), strict=True)
    )
    run = compared(first, second, {"parallel": {"iterations": 100}}, rotation="varimax")
    assert ("component_count" in run.values["alerts"]) == ("structure" in kinds)
    assert len(run.tables["drift"]) == run.values["components"]
    assert_repeats(run, second, tmp_path)


def test_columns_that_came_or_went_are_named(tmp_path):
    second = SECOND.drop(columns="x1").assign(extra=noise(300))
    run = compared(FIRST, second)
    assert {each["reason"]: each["columns"] for each in notices(run, "columns_changed")} == {
        "came": ["extra"],
        "went": ["x1"],
    }
    assert run.values["alerts"] == ["structure"]
    assert compared(FIRST, SECOND.assign(extra=noise(300))).values["alerts"] == []
    assert_repeats(run, second, tmp_path)
    with pytest.raises(RefusedError, match=r"dataset: only 4 of the earlier run's 9 .* Gone are 'x5'"):
        compared(FIRST, SECOND.iloc[:, :4])


def test_a_species_that_is_found_for_the_first_time_makes_no_old_row_new(tmp_path):
    first, more = batch(0, margins=counts).assign(rare=0), batch(1, 20, margins=counts).assign(rare=1)
    run = compared(first, pd.concat([first, more]), standardization="hellinger")
    assert run.values["new_rows"] == 20
    assert_repeats(run, pd.concat([first, more]), tmp_path)


def test_a_batch_that_gaps_make_unusable_is_counted():
    run = compared(FIRST, pd.concat([FIRST, SECOND.head(50).assign(x3=np.nan)]))
    assert (run.values["new_rows_read"], run.values["new_rows"]) == (50, 0)
    assert run.tables["variable_drift"]["missing_new"].to_dict() == dict.fromkeys(FIRST, 0) | {"x3": 1}


def test_the_baselines_regression_predicts_the_new_rows():
    first, second = (
        with_outcome(frame, seed).assign(site=np.resize(["a", "b"], 300), age=noise(300, seed=seed + 7))
        for seed, frame in enumerate((FIRST, SECOND))
    )
    second.loc[second.index[:10], "site"] = "unknown"
    options = {"regression": {"outcome": "y", "covariates": ["site", "age"]}}
    run = compared(first, second.rename(columns=str.upper), **options)

    def design(frame):
        return np.column_stack(
            [np.ones(len(frame)), frame[FIRST.columns], frame["site"] == "b", frame["age"]]
        )

    errors = second["y"][10:] - design(second[10:]) @ np.linalg.lstsq(design(first), first["y"])[0]
    found = run.tables["prediction"].loc["full", ["rows", "rmse", "bias"]]
    assert list(found) == pytest.approx([290, np.sqrt((errors**2).mean()), errors.mean()])
    assert run.values["alerts"] == []
    for changed in (-second["y"], second["y"] + 0.6):
        assert compared(first, second.assign(y=changed), **options).values["alerts"] == ["regression"]


def test_pls_is_monitored_with_the_predictions_that_apply_gives():
    first, second = (with_outcome(frame, seed) for seed, frame in enumerate((FIRST, SECOND)))
    options = {"regression": {"outcome": "y", "pls": 2}}
    run = compared(first, second.assign(y=second["y"] + 0.6), **options)
    errors = (
        second["y"] + 0.6 - pcareport.run(options | {"bootstrap": 0}, first).apply(second)["predicted_pls"]
    )
    found = run.tables["prediction"].loc["pls"]
    assert list(found[["rmse", "bias"]]) == pytest.approx([np.sqrt((errors**2).mean()), errors.mean()])
    assert (found["biased"], alert(run, "regression")["model"]) == (True, "pls")


def test_exact_replicates_leave_the_limit_of_t2_as_wide_as_their_units_alone():
    samples, options = FIRST[:20].assign(sample=range(20)), {"components": 3, "bootstrap": 0}
    replicated = pd.concat([samples] * 4, ignore_index=True)
    limits = [
        pcareport.run(options | {"dataset": {role: "sample"}}, rows).values["t2_new_limit"]
        for role, rows in (("id", samples), ("unit", replicated))
    ]
    assert limits[1] == pytest.approx(limits[0])


@pytest.mark.parametrize("values", [("no", "yes"), (1, 2)])
def test_a_logistic_model_is_judged_by_its_probabilities(values):
    def events(frame, seed, sign=1):
        return frame.assign(y=np.where(sign * with_outcome(frame, seed)["y"] > 0, values[1], values[0]))

    run = compared(events(FIRST, 0), events(SECOND, 1), regression="y")
    assert run.values["alerts"] == []
    assert run.tables["prediction"]["auc"].min() > 0.8
    assert compared(events(FIRST, 0), events(SECOND, 1, -1), regression="y").values["alerts"] == [
        "regression"
    ]


def test_weights_count_in_the_shift():
    weights = np.random.default_rng(0).lognormal(size=300)
    run = compared(FIRST.assign(w=1.0), SECOND.assign(w=weights), dataset={"weights": "w"})
    expected = (np.average(SECOND, axis=0, weights=weights) - FIRST.mean()) / FIRST.std()
    np.testing.assert_allclose(run.tables["variable_drift"]["shift"], expected)


def test_matrices_are_compared_by_their_structure(tmp_path):
    options = {"dataset": {"layout": "correlation", "n": 300}, "rotation": "varimax"}
    assert compared(FIRST.corr(), SECOND.corr(), **options).values["alerts"] == []
    run = compared(FIRST.corr(), moved(SECOND).corr(), **options)
    assert (alert(run, "structure")["columns"], run.values["new_rows"]) == (["x4"], 0)
    assert_repeats(run, moved(SECOND).corr(), tmp_path)


@pytest.mark.parametrize("method", METHODS)
def test_every_method_repeats_from_the_runs_own_tables_and_keeps_labels_out_of_aggregates(method, tmp_path):
    shape, options = METHODS[method]
    first, more = (batch(seed, **{"rows": 80} | shape) for seed in (0, 1))
    run = compared(first, pd.concat([first, more]), **options)
    assert run.values["alerts"] == []
    assert_repeats(run, pd.concat([first, more]), tmp_path)
    shown = [table.to_csv() for table in (*run.results.tables.values(), run.tables["row_keys"])]
    assert "-row" not in "".join([*shown, json.dumps([run.values, run.notices])])


def test_two_stored_runs_are_compared_without_their_data():
    then = analysed(FIRST, rotation="varimax")
    now = analysed(SECOND.assign(x1=-SECOND["x1"] + 1).drop(columns="x9"), rotation="varimax")
    found = compare_runs(aggregates(then.results), aggregates(now.results))
    drift, old = found.tables["drift"], then.tables["loadings"].drop("x9")
    signed = congruence(now.tables["loadings"], old[drift["baseline"]].set_axis(drift.index, axis=1))
    np.testing.assert_allclose(drift["congruence"] * np.where(drift["reversed"], -1, 1), signed)
    assert found.tables["variable_drift"][["loading_change", "mean_change"]].idxmax().tolist() == ["x1", "x1"]
    assert found.notice("columns_changed").details["columns"] == ["x9"]


@pytest.mark.parametrize("name", ["Personality, varimax", "Spiders, Hellinger"])
def test_a_small_run_of_the_simulation(name):
    shares, _ = alerts.rates(next(each for each in alerts.SCENARIOS if each.name == name), 12)
    assert shares["fresh"] < 0.1
    assert min(shares["moved"], shares["shifted"]) > 0.9


@pytest.mark.parametrize(("dead", "alerts"), [(100, ["structure", "outliers", "bad_batch"]), (5, [])])
def test_a_dead_instrument_raises_an_alert(dead, alerts):
    new = batch(1, 100)
    new.loc[new.index[:dead], "x3"] = np.nan
    run = compared(FIRST, pd.concat([FIRST, new]))
    assert run.values["alerts"] == alerts
    assert [each["columns"] for each in run.notices if each["code"] == "alert"] == [["x3"]] * 2 * bool(alerts)
