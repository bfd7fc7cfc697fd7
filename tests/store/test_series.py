"""A monitored series over several runs: what it learns, edited history, bad batches, and the list of runs."""

import re
import zipfile

import numpy as np
import pandas as pd
import pytest

import pcareport
from benchmarks.alerts import Process
from pcareport import RefusedError
from pcareport.cli.difference import print_difference
from pcareport.deposit import archive
from pcareport.results import Results
from pcareport.store import history
from pcareport.store.output import OutputFolder
from pcareport.store.pruning import prune
from pcareport.verification import verify
from tests.monitoring import alert
from tests.reports import document_of, exhibit, prose

SPEC = {"components": {"keep": 3, "rules": "kaiser"}, "bootstrap": 0, "report": "none"}
WATCHED = {"monitor": {"fail_on": "component_count"}}


def weeks(count, seed=0, rows=60, **process):
    frame = Process("", rows=rows, weeks=count - 1, **process).frame(np.random.default_rng(seed)).round(4)
    return [frame[start : start + rows].copy() for start in range(0, len(frame), rows)]


@pytest.fixture
def lab(tmp_path):
    def run(*files, dataset=None, **spec):
        """Each frame is a file. A name that was there before is written again."""
        for old in tmp_path.glob("week*.csv"):
            old.unlink()
        for number, frame in enumerate(files, 1):
            frame.to_csv(tmp_path / f"week{number}.csv", index=False)
        labels = {"id": "sample"} if "sample" in files[0] else {}
        data = {"path": str(tmp_path / "week*.csv"), **labels, **(dataset or {})}
        return pcareport.run(SPEC | WATCHED | {"dataset": data} | spec, out=tmp_path / "out")

    return run


def margin(run, name="x0"):
    return run.tables["variable_drift"]["margin"][name]


@pytest.mark.parametrize("grows", [False, True])
def test_a_process_with_memory_is_quiet_until_a_sensor_steps(lab, grows):
    *stable, last = weeks(8, rows=100, causes=0.85)
    runs = [lab(pd.concat(stable[: week + 1]) if grows else stable[week]) for week in range(7)]
    assert [run.values["alerts"] for run in runs] == [[]] * 7
    run = lab(pd.concat([*stable[: 7 * grows], last.assign(x4=last["x4"] + 1)]))
    assert alert(run, "shift")["columns"] == ["x4"]
    assert 4 < run.values["new_rows_worth"] < 25
    assert "Successive observations resemble each other" in prose(document_of(run), "changes")
    assert verify(run.folder).faults == []


def test_the_rows_of_a_unit_count_as_one(lab):
    first, second = (frame.sample(frac=1, random_state=0) for frame in weeks(2, rows=200, unit_size=20))
    margins = []
    for dataset in ({"unit": "unit"}, {"exclude": "unit"}):
        lab(first, dataset=dataset)
        margins.append(margin(run := lab(second, dataset=dataset)))
        assert ("shift" in run.values["alerts"]) == ("exclude" in dataset)
    assert margins[0] > 3 * margins[1]


def test_variation_between_batches_is_learned(lab):
    runs = [lab(frame) for frame in weeks(14, batch_sd=0.5)]
    assert "shift" in runs[1].values["alerts"]
    assert [run.values["alerts"] for run in runs[-4:]] == [[]] * 4
    assert runs[-1].values["batch_sd"] == pytest.approx(0.5, abs=0.2)


@pytest.mark.parametrize(
    "fault", [lambda week: 0.15 * week, lambda week: 2 * (week > 2), lambda week: 3 * (week % 3 == 2)]
)
def test_neither_a_drift_nor_a_step_nor_recurring_faults_are_learned(lab, fault):
    runs = [lab(frame.assign(x0=frame["x0"] + fault(week))) for week, frame in enumerate(weeks(12))]
    assert alert(runs[-1], "shift")["columns"] == ["x0"]
    assert margin(runs[-1]) < 1.25 * margin(runs[1])


def test_a_change_below_the_smallest_that_matters_raises_no_alert(lab):
    first, second = weeks(2)
    lab(first)
    shifted = second.assign(x0=second["x0"] + 3)
    assert {"shift", "outliers"} <= set(lab(shifted).values["alerts"])
    assert lab(shifted, monitor={"smallest_change": 4}).values["alerts"] == []
    assert "shift" in lab(shifted, monitor={"smallest_change": 2}).values["alerts"]


def edited(old, new):
    later = pd.concat([old.drop(old.index[20:30]), new])
    later.loc[old.index[40], "x2"] = 0.125
    return later


@pytest.mark.parametrize("labelled", [True, False])
def test_changed_and_removed_rows_are_named(lab, labelled, capsys):
    old, new = (frame if labelled else frame.drop(columns="sample") for frame in weeks(2))
    labels = list(old["sample"]) if labelled else list(map(str, range(1, 61)))
    first, watching = lab(old), {"monitor": {"fail_on": "history_changed"}}
    for run in (lab(edited(old, new), **watching), lab(edited(old, new), language="de", **watching)):
        table = run.tables["changed_rows"]
        assert (run.values["new_rows"], run.failed_alerts) == (60, ["history_changed"])
        assert list(table.index) == [labels[40], *labels[20:30]]
        assert list(table.iloc[0]) == ["changed", "x2", f"{old['x2'].iloc[40]:g}", "0.125"]
        assert len(exhibit(document_of(run), "edited").columns[0].cells) == 11
        assert verify(run.folder).faults == []
    print_difference(pcareport.diff(first.folder, run.folder))
    printed = capsys.readouterr().out
    assert "Rows: 60 new, 1 changed, 10 removed." in printed
    assert re.search(rf"{labels[40]} +changed +x2 +\S+ +0.125\n{labels[20]} +removed", printed)


@pytest.mark.parametrize(("labelled", "order"), [(True, 1), (False, 1), (True, -1)])
def test_a_moving_window_loses_its_oldest_rows_without_an_alert_but_no_others(lab, labelled, order):
    rows = pd.concat(weeks(4)).drop(columns=[] if labelled else "sample")
    rolling = {"monitor": {"rolling": True, "fail_on": "history_changed"}}
    lab(rows[:150][::order])
    untold = lab(rows[30:180][::order])
    assert (untold.values["alerts"], untold.failed_alerts) == (["history_changed"], [])
    assert "set monitor.rolling" in prose(document_of(untold), "summary")
    run = lab(rows[60:210][::order], **rolling)
    assert (run.values["new_rows"], run.values["alerts"], verify(run.folder).faults) == (30, [], [])
    run = lab(rows[90:].drop(100)[::order], **rolling)
    assert run.failed_alerts == ["history_changed"]
    assert list(run.tables["changed_rows"].index) == ["s100" if labelled else "41"]


def test_one_row_removed_near_the_end_of_an_unlabelled_file_makes_no_other_new(lab):
    old, new = (frame.drop(columns="sample") for frame in weeks(2))
    lab(old)
    run = lab(pd.concat([old.drop(old.index[56]), new]))
    assert (run.values["new_rows"], run.tables["changed_rows"]["change"].to_dict()) == (60, {"57": "removed"})


def test_a_column_that_is_rewritten_in_a_growing_file_changes_all_its_rows(lab):
    frames = weeks(3)
    lab(frames[0])
    lab(pd.concat(frames[:2]))
    run = lab(pd.concat(frames).assign(x0=lambda rows: rows["x0"] * 1.01 + 0.01))
    assert (run.values["new_rows"], len(run.tables["changed_rows"])) == (60, 120)


REWRITTEN = {
    "outcome": ("y", lambda old, new: pd.concat([old, new])),
    "variable": ("x1", lambda old, new: pd.concat([old, new])),
    "sorted": ("y", lambda old, new: pd.concat([old, new]).sort_values("x2")),
    "newest first": ("y", lambda old, new: pd.concat([new, old])),
    "relabelled": ("y", lambda old, new: pd.concat([old, new]).assign(sample=range(500, 620))),
}


@pytest.mark.parametrize("keep_data", [True, False])
@pytest.mark.parametrize("case", REWRITTEN)
def test_a_column_that_is_rewritten_in_the_second_run_is_changed_history(lab, case, keep_data):
    (column, arranged), spec = REWRITTEN[case], {"regression": "y", "output": {"keep_data": keep_data}}
    old, new = (frame.assign(y=np.sin(frame["x0"])) for frame in weeks(2))
    lab(old, **spec)
    run = lab(arranged(old.assign(**{column: old[column] + 0.001}), new), **spec)
    table = run.tables["changed_rows"]
    assert ("history_changed" in run.values["alerts"], run.values["new_rows"]) == (True, 60)
    assert (list(table.index), verify(run.folder).faults) == (list(old["sample"]), [])
    assert not keep_data or set(table["columns"]) == {column}


def test_most_outcomes_rewritten_and_a_row_removed(lab):
    old, new = (frame.assign(y=np.sin(frame["x0"])) for frame in weeks(2))
    lab(old, regression="y")
    run = lab(pd.concat([old[:5], old[6:].assign(y=-old["y"]), new]), regression="y")
    assert run.tables["changed_rows"]["change"].value_counts().to_dict() == {"changed": 54, "removed": 1}


@pytest.mark.parametrize("change", ["labels", "a supplementary column"])
def test_what_changes_no_old_cell_is_no_changed_history(lab, change):
    old, new = (frame.assign(y=np.sin(frame["x0"]), z1=np.cos(frame["x1"])) for frame in weeks(2))
    spec = {"regression": "y", "dataset": {"supplementary": "z*"}}
    lab(old, **spec)
    more = {"sample": range(500, 620)} if change == "labels" else {"z2": np.cos(range(120))}
    run = lab(pd.concat([old, new]).assign(**more), **spec)
    assert ("history_changed" in run.values["alerts"], run.values["new_rows"]) == (False, 60)


def test_batch_files_have_no_history_even_under_the_same_labels(lab):
    first, second = weeks(2)
    lab(first)
    run = lab(second.assign(sample=list(first["sample"])))
    assert (run.values["new_rows"], run.values["alerts"]) == (60, [])


def test_an_edit_and_a_bad_cell_leak_nothing_where_no_data_is_kept(lab, tmp_path):
    old, new = (frame.assign(date=f"{2030 + week}-05-06") for week, frame in enumerate(weeks(2)))
    later, private = edited(old, new).astype({"x1": object}), {"output": {"keep_data": False}}
    later.iloc[-1, 1] = "secret"
    lab(old)
    run = lab(later, report={"formats": "html"}, **private)
    assert list(run.tables["changed_rows"]) == ["change", "columns"]
    stored = "".join(file.read_text() for file in run.folder.rglob("*.*"))
    assert not re.search(r"secret|2031-05|\b0\.125\b(?!\d)", re.sub(r"(?s)<svg.*?</svg>", "", stored))
    archive(lab(later, report={"formats": "html"}).folder, tmp_path / "public.zip", without_data=True)
    with zipfile.ZipFile(tmp_path / "public.zip") as packed:
        text = "".join(packed.read(name).decode() for name in packed.namelist())
    assert "changed history" in text
    assert not re.search(r"secret|2031-05|\bs40\b|\bs119\b|week1", text)


FAULTS = {
    "many gaps": lambda frame: frame.assign(x3=frame["x3"].where(np.arange(60) % 5 == 0)),
    "a lost column": lambda frame: frame.drop(columns="x3"),
    "most columns lost": lambda frame: frame[["sample", "x0", "x1"]],
    "a constant item": lambda frame: frame.assign(x3=1.0),
    "unreadable cells": lambda frame: frame.assign(x3=[*frame["x3"][:-2], "ERR", "1.2.3"]),
    "no labels": lambda frame: frame.rename(columns={"sample": "probe"}),
    "no rows": lambda frame: frame[:0],
}


@pytest.mark.parametrize("grows", [False, True])
@pytest.mark.parametrize("fault", FAULTS)
def test_a_bad_batch_gives_a_report_and_an_alert_and_the_series_goes_on(lab, tmp_path, fault, grows):
    good, bad, after = weeks(3)
    settings = {
        "dataset": {"id": "sample", "variables": list(good.columns[:9])},
        "scales": {"A": ["x0", "x3"]},
    }
    first = lab(good, **settings)
    run = lab(*[good][:grows], FAULTS[fault](bad), **settings)
    assert {"bad_batch", "structure"} & set(run.values["alerts"])
    for language in ("en", "de"):
        opening = document_of(run, language=language).sections[0].blocks[0]
        assert (opening.kind, opening.texts[0][:4]) == ("alerts", {"en": "Aler", "de": "Alar"}[language])
    assert verify(run.folder).faults == []
    archive(run.folder, tmp_path / "public.zip", without_data=True)
    # Only files that cannot be stacked have to be put right first.
    stays = [good, *[FAULTS[fault](bad)][: fault not in ("no labels", "no rows")]]
    later = lab(*stays[: 2 * grows], after, **settings)
    assert (later.values["baseline"], later.values["new_rows"]) == (first.folder.name, 60)
    assert later.values["alerts"] == []
    assert len(later.tables["batches"]) == 3


@pytest.mark.parametrize("monitor", [True, {"fail_on": "regression"}])
@pytest.mark.parametrize("fault", sorted(FAULTS.keys() - {"a constant item"}))
def test_a_batch_that_a_first_run_would_refuse_fails_whatever_is_watched(lab, fault, monitor):
    good, bad, after = weeks(3)
    settings = {"dataset": {"id": "sample", "variables": list(good.columns[:9])}, "monitor": monitor}
    with pytest.raises(RefusedError):
        lab(FAULTS[fault](bad), **settings)
    lab(good, **settings)
    for _ in ("the run", "its repeat"):
        assert lab(FAULTS[fault](bad), **settings).failed_alerts
    assert lab(after, **settings).failed_alerts == []


def test_an_unreadable_cell_that_stays_in_the_file_fails_only_once(lab):
    good, bad, after = weeks(3)
    files = [good, FAULTS["unreadable cells"](bad), after.assign(x0=after["x0"] + 3)]
    runs = [lab(*files[:count], monitor=True) for count in (1, 2, 3)]
    assert [run.failed_alerts for run in runs] == [[], ["bad_batch"], []]


def test_too_few_rows_are_still_held_against_the_baseline(lab, tmp_path):
    good, bad, after = weeks(3)
    first = lab(good, monitor="previous")
    run = lab(bad[:2].assign(x5=[30, 31]), monitor={"baseline": "previous", "fail_on": "regression"})
    assert (run.failed_alerts, alert(run, "outliers")["columns"]) == (["bad_batch"], ["x5"])
    assert "only 2 of 2 rows can be used" in run.values["refusal"][0]
    with pytest.raises(RefusedError, match=f"its baseline {first.folder.name}"):
        run.apply(after)
    prune(OutputFolder(tmp_path / "out"), 1)
    assert lab(after, monitor="previous").values["baseline"] == first.folder.name


def test_the_rows_of_a_file_that_came_cut_off_are_not_new_afterwards(lab):
    frames = weeks(3)
    lab(frames[0])
    lab(pd.concat(frames[:2]))
    assert lab(frames[0][:2]).values["alerts"] == ["history_changed", "bad_batch"]
    run = lab(pd.concat(frames))
    assert (run.values["new_rows"], run.values["alerts"]) == (60, [])


def test_a_file_that_is_restored_does_not_count_its_last_batch_twice(lab):
    frames = weeks(2)
    lab(frames[0])
    before = lab(pd.concat(frames))
    lab(frames[0][:0])
    run = lab(pd.concat(frames))
    assert list(run.tables["batches"]["name"]) == list(before.tables["batches"]["name"])
    assert verify(run.folder).faults == []


def test_a_baseline_that_did_not_look_for_memory_is_asked_again(lab, monkeypatch):
    first, second = weeks(2, rows=100, causes=0.85)
    with monkeypatch.context() as earlier:
        earlier.setattr("pcareport.analysis.monitoring.alerts.describe_memory", lambda *_: Results())
        lab(first)
    run = lab(second)
    assert (run.values["new_rows_worth"] < 25, verify(run.folder).faults) == (True, [])


def test_gaps_raise_an_alert_even_if_they_are_filled_and_listwise_starts_no_new_series(lab):
    good, bad, _ = weeks(3)
    first, gappy = lab(good), FAULTS["many gaps"](bad)
    run = lab(gappy, dataset={"missing": "listwise"})
    assert (run.values["baseline"], len(run.tables["unscored_rows"])) == (first.folder.name, 48)
    lab(good, dataset={"missing": "mean"})
    assert alert(lab(gappy, dataset={"missing": "mean"}), "filled")["columns"] == ["x3"]


def test_an_ordination_reports_edits_and_bad_batches_too(lab):
    old, new, after = (frame.assign(**frame.iloc[:, :9].abs()) for frame in weeks(3, rows=60))
    settings = {"method": "pcoa", "components": 2, "monitor": {"fail_on": "history_changed"}}
    first = lab(old, **settings)
    run = lab(edited(old, FAULTS["many gaps"](new)), **settings)
    assert run.values["alerts"] == ["outliers", "history_changed", "bad_batch"]
    assert (exhibit(document_of(run), "edited").key, verify(run.folder).faults) == ("edited", [])
    assert "could not be analysed" in prose(document_of(lab(after[:2], **settings)), "summary")
    assert lab(after, **settings).values["baseline"] == first.folder.name


def test_faults_of_the_spec_and_of_a_first_batch_are_still_refused(lab):
    good, bad = weeks(2)
    with pytest.raises(RefusedError, match="ERR"):
        lab(FAULTS["unreadable cells"](bad))
    lab(good)
    with pytest.raises(RefusedError, match="x33"):
        lab(bad, scales={"A": ["x0", "x33"]})
    with pytest.raises(RefusedError, match="ERR"):
        lab(FAULTS["unreadable cells"](bad), monitor=False)


def test_the_index_names_batches_by_their_dates_and_links_alerts_to_their_place(lab, tmp_path):
    days = pd.date_range("2031-01-01", periods=120).strftime("%Y-%m-%d")
    first, second = weeks(2)
    lab(first.assign(date=days[:60]))
    both = pd.concat([first, second.assign(x0=second["x0"] + 3)]).assign(date=days)
    run = lab(both, report={"formats": "html", "sections": ["summary", "changes"]})
    page, report = ((tmp_path / "out" / name).read_text() for name in ("index.html", "latest/report.html"))
    assert "2031-03-02 – 2031-04-30" in page
    anchors = dict(map(reversed, re.findall(r'report\.html#(\S+)">(\w+)<', page)))
    assert (anchors["shift"], anchors["outliers"]) == ("series", "new_flagged")
    assert all(f'id="{anchor}"' in report for anchor in anchors.values())
    assert (
        len(exhibit(document_of(run), "new_flagged").columns[0].cells) == run.values["new_flagged_rows"] > 10
    )


def test_the_record_names_a_new_file_wherever_it_stands(lab):
    frames = weeks(8, rows=20)
    lab(*frames[:7])
    frames[0] = frames[0][1:]
    record = repr(document_of(lab(*frames)).sections[-1])
    assert ("week1.csv" in record, "week2.csv" in record, "week8.csv" in record) == (True, False, True)


def test_a_rerun_reads_no_more_records_as_the_runs_pile_up(lab, tmp_path, monkeypatch):
    read, original = [], history.read_record
    monkeypatch.setattr(history, "read_record", lambda folder: read.append(folder) or original(folder))
    runs = [lab(frame) for frame in weeks(4)]
    assert read == [run.folder for run in runs]
    (runs[1].folder / "results.json").write_text("damaged")
    output = OutputFolder(tmp_path / "out")
    assert len(history.history(output)) == 3
    (tmp_path / "out" / ".runs.json").write_text("[1")
    assert len(history.history(output)) == 3


def test_an_alert_on_the_regression_says_whether_it_is_biased_or_less_precise(lab):
    first, second, third = (frame.rename(columns={"x8": "y"}) for frame in weeks(3, rows=300))
    lab(first, regression="y")
    biased, noisy = (
        document_of(lab(rows.assign(y=y), regression="y")).sections[0].blocks[0].texts[-1]
        for rows, y in ((second, 0.7 * second["y"] + 0.35), (third, third["y"] + np.resize([1, -1], 300)))
    )
    assert ("too low by" in biased, "has risen" in biased) == (True, False)
    assert ("on average" in noisy, "has risen" in noisy) == (False, True)


def test_a_refusal_that_may_quote_the_data_is_said_to_be_withheld(lab):
    good, bad = weeks(2)
    lab(good)
    assert "is not kept here" in prose(document_of(lab(bad[:2], output={"keep_data": False})), "summary")
