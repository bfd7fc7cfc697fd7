import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.reports import factor_data


def test_run_says_what_it_found_and_wrote(command):
    code, out, error = command("run study/pilot.yaml")
    assert (code, error) == (0, "")
    assert out.startswith("Kept 2 components of 6 variables in 40 rows.\nNotice: ")
    assert "town" in out
    assert out.endswith(f"Wrote {Path('study/reports/pilot/latest/report.html')}\n")
    assert command("run study/pilot.yaml --quiet") == (0, "", "")


@pytest.mark.parametrize(("detail", "is_told"), [("standard", False), ("full", True)])
def test_the_terminal_has_the_notices_of_the_report(command, detail, is_told):
    factor_data(2, 8, rows=10).to_csv("study/data.csv", index=False)
    _, out, _ = command(f"run study/pilot.yaml --set report.detail={detail}")
    page = Path("study/reports/pilot/latest/report.html").read_text(encoding="utf-8")
    assert ["The KMO measure" in text for text in (out, page)] == [is_told, is_told]


def test_paths_on_the_command_line_are_relative_to_the_current_folder(command):
    factor_data(1, 4, rows=30).to_csv("new.csv", index=False)
    _, out, _ = command("run study/pilot.yaml --data new.csv --set components=3 --out here --formats none")
    assert "Kept 3 components of 4 variables in 30 rows." in out
    assert sorted(file.name for file in Path("here/latest").iterdir()) == [
        "SHA256SUMS",
        "results.json",
        "spec.yaml",
        "tables",
    ]


def test_a_refusal_has_code_2_and_leaves_earlier_output(command):
    command("run study/pilot.yaml --out out")
    before = sorted(Path("out").rglob("*"))
    Path("study/pilot.yaml").write_text("dataset:\n  path: data.csv\n  variables: [v1, vv2]")
    code, out, error = command("run study/pilot.yaml --out out")
    assert (code, out) == (2, "")
    assert error.startswith(f"{Path('study/pilot.yaml')}:3: dataset.variables: ")
    assert "Did you mean 'v2'?" in error
    assert sorted(Path("out").rglob("*")) == before


def test_check_reads_the_data_and_writes_nothing(command):
    code, out, _ = command("check study/pilot.yaml")
    assert code == 0
    assert "is valid: 6 variables in 40 rows." in out
    assert not Path("study/reports").exists()
    assert command("check study/pilot.yaml --data none.csv")[0] == 2


def test_schema(command):
    assert "rotation" in json.loads(command("schema")[1])["properties"]


def test_init_writes_a_spec_that_runs_and_never_overwrites(command):
    assert command("init study/data.csv")[0] == 0
    assert command("run data.yaml --formats none")[0] == 0
    code, _, error = command("init study/data.csv")
    assert code == 2
    assert "exists already" in error


@pytest.mark.parametrize("files", [2, 3])
def test_init_tells_how_to_stack_files_with_the_same_columns(command, files):
    code, _, error = command("init" + " study/data.csv" * files)
    assert (code, "give a pattern in quotes" in error, Path("data.yaml").exists()) == (2, True, False)


def test_render_changes_language_and_format_and_never_overwrites(command):
    command("run study/pilot.yaml --out out")
    assert command("render out --out de --language de --formats html,docx")[0] == 0
    assert "Zwei Hauptkomponenten erklären" in Path("de/report.html").read_text(encoding="utf-8")
    assert Path("de/report.docx").exists()
    assert command("render out --out de")[0] == 2
    assert command("render study --out elsewhere")[0] == 2


def test_without_pango_the_html_is_delivered(command, tmp_path, monkeypatch):
    Path("weasyprint.py").write_text("raise OSError('cannot load library libpango')")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "weasyprint", raising=False)
    code, _, error = command("run study/pilot.yaml --out out --formats pdf")
    assert code == 1
    assert "Pango is missing. Install it with: " in error
    assert [file.name for file in Path("out/latest").glob("report.*")] == ["report.html"]


@pytest.mark.skipif(not hasattr(os, "openpty"), reason="needs a pseudo-terminal")
def test_a_terminal_shows_progress(command):
    reading, writing = os.openpty()
    arguments = [sys.executable, "-m", "pcareport", "run", "study/pilot.yaml"]
    with subprocess.Popen(
        arguments, stdout=subprocess.DEVNULL, stderr=writing, env=os.environ | {"TERM": "xterm"}
    ) as child:
        os.close(writing)
        shown = b""
        with pytest.raises((OSError, EOFError)):  # noqa: PT012
            while chunk := os.read(reading, 4096):
                shown += chunk
            raise EOFError
    os.close(reading)
    assert child.returncode == 0
    assert b"Drawing the figures" in shown


@pytest.mark.parametrize("line", ["--help", "run study/wrong.yaml", "run study/pilot.yaml"])
def test_quick_answers_load_no_numerical_library(command, line):
    command("run study/pilot.yaml")
    Path("study/wrong.yaml").write_text("rotaton: varimax")
    # The second process may have begun to load them, but nothing waits for it.
    code = "import atexit, sys, pcareport.cli as c; atexit.register(lambda: print(*sys.modules)); c.main()"
    done = subprocess.run([sys.executable, "-c", code, *line.split()], capture_output=True, text=True)
    imported = set(done.stdout.splitlines()[-1].split())
    assert "typer" in imported
    assert not imported & {"numpy", "pandas"}
