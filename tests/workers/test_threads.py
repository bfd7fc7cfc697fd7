"""Large data on this machine: many blocks, most of them on disk, on any number of threads."""

import pickle
import subprocess
import sys
import threading
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import pcareport
from pcareport.analysis import row_tables
from pcareport.analysis.scoring import projection
from pcareport.data import blocks
from pcareport.data.loading import load_dataset
from pcareport.data.readers import parquet
from pcareport.deposit import archive
from pcareport.spec import load_spec
from pcareport.stats.association import Grouped
from pcareport.verification import verify
from pcareport.workers import shelf, threads
from tests.analysis.core_support import noise, structured

ROWS = 3_000
SPEC = {
    "dataset": {"path": "data.parquet", "groups": "site", "supplementary": "age", "weights": "w"},
    "rotation": "oblimin",
    "bootstrap": 50,
    "regression": "y",
    "report": "html",
}


@pytest.fixture(autouse=True)
def data(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    frame = structured(ROWS, gaps=0.005)
    frame.assign(
        y=frame["x1"] + noise(ROWS),
        age=np.where(np.arange(ROWS) < 700, np.nan, frame["x2"] + noise(ROWS, seed=2)),
        site=np.repeat(["a", "b", "c"], ROWS // 3),
        w=np.resize([1, 2, 0.5], ROWS),
    ).to_parquet("data.parquet", row_group_size=700)


def as_if_huge(monkeypatch):
    monkeypatch.setattr(blocks, "BLOCK_CELLS", 1)
    monkeypatch.setattr(blocks, "LEAST_BLOCK_ROWS", 256)
    monkeypatch.setattr(parquet, "CHUNK_CELLS", 1)
    monkeypatch.setattr(shelf, "MEMORY_BUDGET", 100_000)
    monkeypatch.setattr(projection, "_CELLS_PER_PART", 2_000)
    monkeypatch.setattr(row_tables, "MOST_ROWS_HELD", 1_000)


def test_the_number_of_threads_changes_no_bit(monkeypatch):
    as_if_huge(monkeypatch)
    runs = []
    for count in (1, 5):
        monkeypatch.setattr(threads, "thread_count", lambda count=count: count)
        runs.append(pcareport.run(SPEC))
    assert runs[0].values == runs[1].values
    for name, table in runs[0].tables.items():
        pd.testing.assert_frame_equal(runs[1].tables[name], table, check_exact=True, obj=name)


def test_tables_that_are_written_in_parts_are_the_whole_ones(monkeypatch):
    whole = pcareport.run(SPEC)
    as_if_huge(monkeypatch)
    in_parts = pcareport.run(SPEC, out="out")
    assert len(list(in_parts.results.long_tables["scores"].parts())) > 3
    archive(Path("out"), Path("run.zip"))
    assert verify(Path("run.zip")).faults == []
    for run in (
        in_parts,
        pcareport.open_run("out"),
        pcareport.open_run("run.zip"),
        pickle.loads(pickle.dumps(in_parts)),
    ):
        assert set(run.tables) == set(whole.tables)
        for name, table in whole.tables.items():
            np.testing.assert_array_equal(run.tables[name].index.astype(str), table.index.astype(str))
            pd.testing.assert_frame_equal(run.tables[name].set_axis(table.index), table, rtol=1e-8, obj=name)


def test_results_come_in_order_and_only_a_few_are_made_ahead(monkeypatch):
    monkeypatch.setattr(threads, "thread_count", lambda: 2)
    asked = []

    def calls():
        for number in range(100):
            asked.append(number)
            yield lambda number=number: number

    for expected, found in enumerate(threads.in_threads(calls())):
        assert found == expected
        assert len(asked) <= found + 5
    assert len(asked) == 100


def test_a_long_table_that_was_changed_is_refused_when_it_is_read(monkeypatch):
    as_if_huge(monkeypatch)
    with (pcareport.run(SPEC, out="out").folder / "tables" / "scores.parquet").open("r+b") as file:
        file.seek(5_000)
        file.write(b"changed!")
    run = pcareport.open_run("out")
    with pytest.raises(pcareport.RefusedError, match=r"scores\.parquet is missing or has changed"):
        run.tables["scores"]


@pytest.mark.parametrize(
    ("rows", "known"),
    [(12_000, "9947e244778e58d8"), (100_000, "208588cdbb0df9e8")],
)
def test_fingerprints_never_change_with_the_size_of_blocks(rows, known, monkeypatch):
    frame = pd.DataFrame(np.arange(rows * 50.0).reshape(rows, 50) ** 2 % 1009).add_prefix("x")
    assert load_dataset(load_spec({}), frame).fingerprint.startswith(known)
    as_if_huge(monkeypatch)
    assert load_dataset(load_spec({}), frame).fingerprint.startswith(known)


def test_many_small_pieces_on_disk_are_not_all_open_at_once(monkeypatch):
    resource = pytest.importorskip("resource")
    monkeypatch.setattr(shelf, "MEMORY_BUDGET", 0)
    store, (soft, hard) = shelf.Shelf(), resource.getrlimit(resource.RLIMIT_NOFILE)
    loads = [store.put(np.full((3, 2), float(number))) for number in range(600)]
    resource.setrlimit(resource.RLIMIT_NOFILE, (256, hard))
    try:
        assert [values[2, 1] for values in [load() for load in loads]] == list(range(600))
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, (soft, hard))


def test_folds_of_many_variables_wait_as_rows_rather_than_as_larger_moments():
    for columns, kind in ((3, list), (40, Grouped)):
        assert isinstance(Grouped(noise(200, columns), np.ones(200), np.arange(200) % 10).compact(), kind)


def test_a_refusal_leaves_no_thread_reading(monkeypatch):
    monkeypatch.setattr(threads, "thread_count", lambda: 2)
    for number in range(8):
        structured(50)[: 50 * number].to_csv(f"week{number}.csv", index=False)
    with pytest.raises(pcareport.RefusedError, match="no rows of data") as held:
        pcareport.run({"dataset": "week*.csv"})
    assert [each for each in threading.enumerate() if each.name.startswith("pcareport")] == [], held


def test_scipys_algebra_is_loaded_before_a_run_holds_it_to_one_thread():
    program = """
import pcareport.analysis, threadpoolctl
before = len(threadpoolctl.threadpool_info())
import scipy.linalg
assert len(threadpoolctl.threadpool_info()) == before
"""
    subprocess.run([sys.executable, "-c", program], check=True)
