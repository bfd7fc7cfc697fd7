"""The process in which the command writes its report."""

import os
import subprocess
import sys

import pytest

from tests.reports import factor_data

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks")

COMMAND = """
import os, sys
from pcareport import cli
from pcareport.workers import second_process as second
second.thread_count = lambda: {cores}
second.START_METHOD = {method!r}
{more}
try:
    cli.main()
finally:
    print("Drawn here:", "matplotlib" in sys.modules)
"""


@pytest.fixture
def run(tmp_path):
    factor_data(2, 3, rows=40).to_csv(tmp_path / "data.csv", index=False)

    def command(out, cores=3, method="fork", more="", spec="", formats="html"):
        (tmp_path / "study.yaml").write_text(f"dataset: data.csv\nbootstrap: 0\n{spec}")
        code = COMMAND.format(cores=cores, method=method, more=more)
        arguments = [sys.executable, "-c", code, "run", "study.yaml", "--formats", formats, "--out", out]
        # The output ends only once every process that holds its pipe has.
        settings = {"env": os.environ | {"SOURCE_DATE_EPOCH": "0"}, "capture_output": True, "timeout": 300}
        return subprocess.run(arguments, cwd=tmp_path, text=True, check=False, **settings)

    return command


def test_the_files_are_the_same_whichever_process_makes_them(run, tmp_path):
    def files(out, is_drawn_here, **settings):
        done = run(out, spec="report: {add: structure}", **settings)
        assert f"Drawn here: {is_drawn_here}" in done.stdout, done.stderr
        assert "The spec adds “structure”" in done.stdout
        latest = tmp_path / out / "latest"
        return {file.name: file.read_bytes() for file in (*latest.glob("figures/*"), latest / "report.html")}

    alone = files("one", True, cores=1)
    assert len(alone) > 4
    assert files("forked", False) == alone
    # A second run gives the index its charts.
    assert "Drawn here: False" in run("forked", spec="title: Again").stdout
    assert "<svg" in (tmp_path / "forked" / "index.html").read_text()
    assert files("spawned", False, method="spawn") == alone


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_the_pdf_is_the_same_from_a_process_of_its_own(run, tmp_path, method):
    for out, cores in (("one", 1), ("three", 3)):
        assert run(out, cores, method, formats="html,pdf").returncode == 0
    alone, apart = ((tmp_path / out / "latest" / "report.pdf").read_bytes() for out in ("one", "three"))
    assert alone == apart


def test_a_killed_typesetter_costs_only_the_pdf(run, tmp_path):
    more = "from pcareport.render import preloading; preloading.typesetter = lambda: os._exit(9)"
    done = run("out", more=more, formats="html,pdf")
    assert done.returncode == 1
    assert "was ended" in done.stderr
    assert [file.name for file in (tmp_path / "out" / "latest").glob("report.*")] == ["report.html"]


def test_a_fault_in_the_authors_template_is_refused_by_line(run, tmp_path):
    (tmp_path / "own").mkdir()
    (tmp_path / "own" / "report.html").write_text("\n{{ 1 / 0 }}")
    done = run("out", spec="report: {templates: own}")
    assert done.returncode == 2
    assert "report.html:2: this template failed" in done.stderr
    assert "Traceback" not in done.stderr


def test_a_killed_second_process_stores_no_run(run, tmp_path):
    done = run(
        "out", more="from pcareport.render import preloading; preloading._preload = lambda _: os._exit(9)"
    )
    assert done.returncode == 1
    assert "the process that writes the report was ended" in done.stderr
    assert not list(tmp_path.glob("out/runs/*"))


def test_the_second_process_ends_quietly_when_the_first_is_killed(run):
    done = run("out", more="from pcareport import runner; runner.execute = lambda *_, **__: os._exit(9)")
    assert (done.returncode, done.stderr) == (9, "")


MEASURING_IN_A_FORK = """
import os, sys
from pcareport.report.lettering import own_font, text_width

def positions():
    opened = (each for each in range(256) if os.path.exists(f"/proc/self/fd/{each}"))
    fonts = (each for each in opened if os.path.samefile(f"/proc/self/fd/{each}", own_font()))
    return [os.lseek(each, 0, os.SEEK_CUR) for each in fonts]

text_width("a")
before = positions()
if not os.fork():
    text_width("Жук")
    os._exit(0)
os.wait()
sys.exit(not before or positions() != before)
"""


def test_a_fork_that_measures_text_leaves_its_parents_font_file_alone():
    assert subprocess.run([sys.executable, "-c", MEASURING_IN_A_FORK], check=False).returncode == 0
