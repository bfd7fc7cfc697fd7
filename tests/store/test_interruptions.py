"""Real processes that are killed, run out of disk, or run at once."""

import os
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

import pcareport
from pcareport.deposit import archive
from pcareport.scratch import temporary_folder
from pcareport.store.checksums import check_files
from pcareport.store.output import OutputFolder, staging
from pcareport.store.runs import read_record
from pcareport.verification import verify
from tests.reports import factor_data

pytestmark = pytest.mark.skipif(not hasattr(os, "fork"), reason="needs POSIX signals and limits")

# Each child is killed one change of the output folder later than the last, until one survives.
KILLED_AT_EVERY_STEP = """
import itertools, os, shutil, signal, sys
import pcareport, pcareport.analysis, pcareport.data, pcareport.store.index, pcareport.store.tables
CHANGES = ("os.mkdir", "os.rename", "os.symlink", "os.remove", "os.rmdir")
for step in itertools.count():
    out = shutil.copytree("out", f"killed/{step:03}", symlinks=True)
    if not (child := os.fork()):
        steps = itertools.count()
        def die(event, arguments):
            is_write = event == "open" and "killed" in str(arguments[0]) and arguments[2] & os.O_WRONLY
            is_other_table = is_write and ".csv" in str(arguments) and "/loadings" not in str(arguments)
            if (event in CHANGES or is_write and not is_other_table) and next(steps) == step:
                os.kill(os.getpid(), signal.SIGKILL)
        sys.addaudithook(die)
        pcareport.run("study.yaml", out=out)
        os._exit(0)
    if not os.WIFSIGNALED(status := os.waitpid(child, 0)[1]):
        sys.exit(os.waitstatus_to_exitcode(status))
"""


@pytest.fixture
def first(tmp_path, monkeypatch):
    """The first week's run, with the second week's data in place."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "study.yaml").write_text(
        "dataset: data.csv\ncomponents: {keep: 2, rules: kaiser}\nbootstrap: 0\nmonitor: true\nreport: none"
    )
    factor_data(2, 3, rows=300, seed=1).to_csv("data.csv", index=False)
    run = pcareport.run("study.yaml", out="out")
    factor_data(2, 3, rows=300, seed=2).to_csv("data.csv", index=False)
    return run.folder.name


def assert_intact(out, first):
    assert (out / "runs" / first).exists()
    for run in (*OutputFolder(out).runs(), (out / "latest").resolve()):
        assert all(check_files(run).values())
        record = read_record(run)
        copy = OutputFolder(out).input_file(record["provenance"]["data_sha256"])
        assert copy.exists() != ("refused" in record["values"])


def assert_next_run_works(out):
    run = pcareport.run("study.yaml", out=out)
    assert (out / "latest").resolve() == run.folder
    assert run.values["new_rows"] == 300
    assert run.folder.name in (out / "index.html").read_text()
    assert sorted(file.name for file in out.iterdir() if file.name not in (".lock", ".runs.json")) == [
        "index.html",
        "inputs",
        "latest",
        "runs",
    ]


def test_a_run_killed_at_any_step_loses_nothing(first, tmp_path):
    subprocess.run([sys.executable, "-c", KILLED_AT_EVERY_STEP], check=True)
    outs = sorted((tmp_path / "killed").iterdir())
    assert len(outs) > 15
    assert {len(OutputFolder(out).runs()) for out in outs[:-1]} == {1, 2}
    for out in outs:
        assert_intact(out, first)
        assert_next_run_works(out)


# The signal comes as the first table is written, when the download and the data's copy exist.
SIGNALLED = """
import os, sys
from pcareport.cli import main, terminal
terminal.SECONDS_BETWEEN_LINES = float("inf")  # a busy machine would otherwise log its progress
def end(event, arguments):
    if event == "open" and str(arguments[0]).endswith("loadings.csv") and arguments[2] & os.O_WRONLY:
        os.kill(os.getpid(), number)
number = int(sys.argv.pop(1))
sys.addaudithook(end)
main()
"""


@pytest.fixture
def served(tmp_path, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with ThreadingHTTPServer(
        ("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)
    ) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
@pytest.mark.parametrize(
    "line",
    [
        "run study.yaml --out out --data {}/data.csv",
        "archive out -o new.zip",
        "archive out -o new.zip --without-data",
        "verify run.zip",
    ],
)
def test_a_process_that_is_told_to_end_leaves_no_data(first, tmp_path, served, name, line):
    archive(tmp_path / "out", tmp_path / "run.zip")
    (tmp_path / "temporary").mkdir()
    before, number = set(tmp_path.rglob("*")), int(getattr(signal, name))
    command = [sys.executable, "-c", SIGNALLED, str(number), *line.format(served).split()]
    ended = subprocess.run(command, env=os.environ | {"TMPDIR": "temporary"}, capture_output=True)
    assert (ended.returncode, ended.stderr) == (128 + number, b"")
    assert set(tmp_path.rglob("*")) == before


def test_signals_stay_as_the_caller_has_set_them(first):
    earlier = signal.signal(signal.SIGHUP, signal.SIG_IGN)
    with temporary_folder():
        during = signal.signal(signal.SIGHUP, earlier)
    assert (during, signal.getsignal(signal.SIGTERM)) == (signal.SIG_IGN, signal.SIG_DFL)


def test_a_disk_that_takes_no_more_loses_nothing(first, tmp_path):
    import resource

    def limit_files():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (8000, 8000))

    command = [sys.executable, "-B", "-m", "pcareport", "run", "study.yaml", "--out", "out"]
    ended = subprocess.run(command, preexec_fn=limit_files, capture_output=True, text=True)
    assert ended.returncode == 1
    assert "cannot write" in ended.stderr
    assert "Traceback" not in ended.stderr
    assert_intact(tmp_path / "out", first)
    assert_next_run_works(tmp_path / "out")


def test_bad_new_data_loses_nothing(first, tmp_path):
    good = (tmp_path / "data.csv").read_text()
    (tmp_path / "data.csv").write_text(good.partition("\n")[0] + "\n")
    assert "no rows" in str(pcareport.run("study.yaml", out="out").refusal)
    assert_intact(tmp_path / "out", first)
    (tmp_path / "data.csv").write_text(good)
    assert_next_run_works(tmp_path / "out")


def test_processes_at_the_same_time_lose_nothing(first, tmp_path):
    command = [sys.executable, "-m", "pcareport", "run", "study.yaml", "--out", "out", "--force", "--quiet"]
    children = [subprocess.Popen(command) for _ in range(3)]
    assert [child.wait() for child in children] == [0, 0, 0]
    runs = OutputFolder(tmp_path / "out").runs()
    assert [verify(run).faults for run in runs] == [[]] * 4
    assert_next_run_works(tmp_path / "out")


def test_a_thread_that_still_writes_leaves_nothing(tmp_path):
    def write(folder):
        with suppress(FileNotFoundError):
            for number in range(20_000):
                (folder / str(number)).touch()
                if number == 500:
                    under_way.set()

    under_way = threading.Event()
    with staging(tmp_path) as folder:
        (writer := threading.Thread(target=write, args=[folder])).start()
        under_way.wait()
    writer.join()
    assert list(tmp_path.iterdir()) == []
