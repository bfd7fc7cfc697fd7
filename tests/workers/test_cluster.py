"""A real Dask scheduler with two worker processes on loopback."""

import json
import socket
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest

import pcareport
from pcareport.data import blocks
from pcareport.data.readers import parquet
from pcareport.runner import execute
from pcareport.spec import read_draft
from pcareport.workers import cluster
from tests.analysis.core_support import noise, structured
from tests.analysis.test_eigenaxes import MEADOWS, TERMS

ROWS = 6_000
LOOPBACK = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")


def started(cleanup, folder, *arguments):
    log = cleanup.enter_context((folder / "log").open("a"))
    process = subprocess.Popen([sys.executable, "-m", "dask", *arguments, *LOOPBACK], stderr=log, cwd=folder)
    cleanup.enter_context(process)
    cleanup.callback(process.kill)
    return process


@pytest.fixture(scope="module")
def dask(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dask")
    file = folder / "scheduler.json"
    with ExitStack() as cleanup:
        scheduler = started(cleanup, folder, "scheduler", "--port", "0", "--scheduler-file", file)
        while not (file.exists() and file.read_text().endswith("}")):
            assert scheduler.poll() is None, (folder / "log").read_text()
            time.sleep(0.1)
        address, workers = json.loads(file.read_text())["address"], []

        def with_two_workers():
            from distributed import Client

            workers[:] = [each for each in workers if each.poll() is None]
            options = ("--no-nanny", "--nthreads", "1", "--local-directory", folder)
            workers.extend(
                started(cleanup, folder, "worker", address, *options) for _ in range(2 - len(workers))
            )
            with Client(address, set_as_default=False) as client:
                client.wait_for_workers(2, timeout=120)
            return SimpleNamespace(address=address, workers=workers)

        yield with_two_workers


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    """The same rows as three CSV files and as six row groups, which make six blocks."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(blocks, "BLOCK_CELLS", 1)
    monkeypatch.setattr(blocks, "LEAST_BLOCK_ROWS", 1_100)
    monkeypatch.setattr(parquet, "CHUNK_CELLS", 1)
    frame = structured(ROWS, margins=np.exp, gaps=0.005).round(4)
    frame = frame.assign(
        y=(frame["x1"] + noise(ROWS)).round(3),
        site=np.resize(["north", "south", "east"], ROWS),
        w=np.resize([1.0, 2.5, 0.0, 1.0], ROWS),
        event=np.where(frame["x2"] + noise(ROWS, seed=2) > 1, "yes", "no"),
    )
    frame.insert(0, "id", [f"row{number}" for number in range(ROWS)])
    frame.to_parquet("data.parquet", row_group_size=1_000)
    for number in range(3):
        frame[number * 2_000 : (number + 1) * 2_000].to_csv(f"part{number}.csv", index=False)
    pd.DataFrame({"site": ["east", "north", "south"], "height": [3, 120, 48]}).to_csv(
        "sites.csv", index=False
    )


def spec(path, dataset=(), **more):
    return {
        "dataset": {"path": path, "variables": "x*", **dict(dataset)},
        "components": {"parallel": {"iterations": 20}},
        "rotation": "varimax",
        "bootstrap": 0,
        "regression": "y",
        **more,
    }


def assert_same(found, expected):
    assert list(found.tables) == list(expected.tables)
    for name, table in expected.tables.items():
        pd.testing.assert_frame_equal(found.tables[name], table, rtol=1e-9, atol=1e-12, obj=name)
    numbers = {name: value for name, value in expected.values.items() if isinstance(value, float)}
    assert found.values == expected.values | {
        name: pytest.approx(each, rel=1e-9) for name, each in numbers.items()
    }
    assert found.notices == expected.notices
    assert found.results.provenance["data_sha256"] == expected.results.provenance["data_sha256"]


@pytest.mark.parametrize(
    "settings",
    [
        spec("data.parquet"),
        spec("part*.csv", method="factors", components=1),
        spec("part*.csv", {"groups": "site", "weights": "w", "missing": "pairwise"}),
        spec("data.parquet", {"missing": "mean"}, standardization="hellinger", clusters=3),
        spec(
            "data.parquet",
            {"missing": "mean"},
            standardization={"transform": [{"max_missing": 0.1}, "pqn", "log", "msc", {"most_variable": 6}]},
        ),
        spec(
            "part*.csv", standardization={"transform": ["wisconsin", {"savgol": {"window": 3, "order": 1}}]}
        ),
        spec(
            "part*.csv",
            {
                "recode": {"site": ["north", "east", "south"]},
                "supplementary": "site",
                "blanks": "zero",
                "valid": {"x1": [0, 9]},
                "exclude_rows": ["row7"],
                "file_column": "file",
                "groups": "file",
            },
        ),
        spec("data.parquet", {"file_column": "file", "blanks": "zero", "where": {"y": {"min": 0}}}),
        spec("part*.csv", {"missing": "pairwise", "weights": "w"}, scales={"A": ["x1", "-x2", "x3"]}),
        spec("part*.csv", {"unit": "site", "groups": "event", "supplementary": "y"}),
        spec("part*.csv", standardization="spearman", regression={"outcome": "event", "covariates": "site"}),
        spec(
            "data.parquet",
            {
                "join": {"path": "sites.csv", "by": "site"},
                "supplementary": "height",
                "where": {"event": "no"},
            },
        ),
    ],
)
def test_a_cluster_gives_the_local_results(dask, settings):
    assert_same(pcareport.run(settings, dask=dask().address), pcareport.run(settings))


@pytest.mark.parametrize("layout", ["long", "summed", "transposed", "distance"])
def test_a_cluster_reads_the_other_layouts(dask, layout):
    wide = pd.read_csv("part0.csv", index_col="id").filter(regex="^x").dropna()
    keys = {"layout": "long", "id": "id", "long": {"variable": "variable", "value": "value"}}
    table, settings = wide.melt(ignore_index=False), {"bootstrap": 0, "components": 2}
    if layout == "summed":
        table, keys["long"]["repeats"] = pd.concat([table, table[::7]]), "sum"
    elif layout == "transposed":
        table, keys = wide[:40].T, {"layout": layout}
    elif layout == "distance":
        table, keys, settings = 1 - wide[:40].T.corr(), {"layout": layout}, {"method": "pcoa"}
    table.to_csv("other.csv")
    settings |= {"dataset": {"path": "other.csv", **keys}}
    assert_same(pcareport.run(settings, dask=dask().address), pcareport.run(settings))


@pytest.mark.parametrize("method", ["dca", "rda", "cca"])
def test_a_cluster_ordinates_as_this_machine_does(dask, method):
    settings = {"dataset": {"variables": "Achimill:Callcusp"}, "method": method, "design": TERMS}
    assert_same(pcareport.run(settings, MEADOWS, dask=dask().address), pcareport.run(settings, MEADOWS))


def test_a_cluster_compares_new_rows_with_the_baseline_as_this_machine_does(dask):
    runs = []
    for out, address in (("there", dask().address), ("here", None)):
        pcareport.run(spec("part0.csv", monitor=True, report="none"), out=out)
        runs.append(pcareport.run(spec("part*.csv", monitor=True, report="none"), out=out, dask=address))
    assert runs[0].values["new_rows_read"] == 4_000
    for name, table in runs[1].tables.items():
        pd.testing.assert_frame_equal(runs[0].tables[name], table, rtol=1e-9, atol=1e-12, obj=name)


def test_both_workers_read_and_none_of_the_passes_is_made_here(dask, monkeypatch):
    from distributed import Client

    address, held = dask().address, {}
    monkeypatch.setattr("pcareport.workers.local.in_threads", None)

    def look(step, done=None):
        if step == "Correlating the variables":
            with Client(address, set_as_default=False) as client:
                held.update(client.has_what())

    execute(read_draft(spec("data.parquet")), progress=look, dask=address)
    readings = [sum(key.startswith("piece") for key in keys) for keys in held.values()]
    assert sum(readings) >= 6
    assert len(readings) == 2
    assert min(readings) > 0


@pytest.mark.parametrize("step", ["Checking the rows", "Scoring the rows"])
def test_a_killed_worker_changes_nothing(dask, step):
    running = dask()

    def kill(now, done=None):
        if now == step:
            running.workers[0].kill()
            running.workers[0].wait()

    found = execute(read_draft(spec("data.parquet")), progress=kill, dask=running.address)
    assert running.workers[0].poll() is not None
    assert_same(found, pcareport.run(spec("data.parquet")))


def test_what_a_lost_worker_held_is_not_read_from_a_changed_file(dask):
    running = dask()

    def rewrite_and_kill(now, done=None):
        if now == "Checking the rows":
            for file in Path().glob("part*.csv"):
                pd.read_csv(file)[::-1].to_csv(file, index=False)
            for worker in running.workers:
                worker.kill()
                worker.wait()
            dask()

    with pytest.raises(pcareport.SystemFailureError, match="has changed since it was read"):
        execute(read_draft(spec("part*.csv")), progress=rewrite_and_kill, dask=running.address)


def test_a_cluster_that_loses_all_workers_fails_clearly(dask, monkeypatch):
    running = dask()
    monkeypatch.setattr(cluster, "SECONDS_WITHOUT_WORKER", 1)

    def kill(step, done=None):
        for worker in running.workers if step == "Checking the rows" else ():
            worker.kill()
            worker.wait()

    with pytest.raises(pcareport.SystemFailureError, match="no worker"):
        execute(read_draft(spec("data.parquet")), progress=kill, dask=running.address)


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("1,2,3", r"part2.csv:2002: this row has 3 cells"),
        ("z" + ",-5" * 10 + ",east,1,no", "holds -5 in row 'z'"),
    ],
)
def test_a_refusal_on_a_worker_reaches_the_user(dask, row, cause):
    with Path("part2.csv").open("a") as file:
        file.write(f"{row}\n")
    with pytest.raises(pcareport.RefusedError, match=cause):
        pcareport.run(spec("part*.csv", standardization="sqrt"), dask=dask().address)


def test_the_command_stores_a_run_that_verifies_without_the_cluster(dask):
    Path("study.yaml").write_text(json.dumps(spec("data.parquet", report="html")))
    command = [sys.executable, "-m", "pcareport"]
    subprocess.run([*command, "run", "study.yaml", "--dask", dask().address, "--quiet"], check=True)
    assert Path("reports/study/latest/report.html").exists()
    assert "tables recompute" in subprocess.check_output([*command, "verify", "reports/study"], text=True)


def test_an_address_where_nobody_listens_is_named(monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 1)
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{unused.getsockname()[1]}"
        with pytest.raises(pcareport.SystemFailureError, match=f"no Dask scheduler answers at {address}"):
            pcareport.run(spec("data.parquet"), dask=address)


@pytest.mark.parametrize("address", ["", "carrier-pigeon://127.0.0.1:1"])
def test_what_is_no_address_is_refused(address):
    with pytest.raises(pcareport.RefusedError, match="tcp://scheduler:8786"):
        pcareport.run(spec("data.parquet"), dask=address)
