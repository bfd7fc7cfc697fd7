"""Every command in the C locale, with spaces and umlauts in its paths and in the data."""

import os
import subprocess
import sys

import pandas as pd
import pytest

from tests.data.helpers import write
from tests.reports import factor_data

C_LOCALE = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
# With these, a file that is opened as text without an encoding is an error wherever the test runs.
STRICT = ["-X", "warn_default_encoding", "-W", "error::EncodingWarning:pcareport"]
NAMES = ["Größe", "Höhe", "Maß", "Ωμέγα"]


@pytest.fixture
def folder(tmp_path):
    (folder := tmp_path / "Jörg Müller [1]").mkdir()
    return folder


@pytest.fixture
def command(folder):
    def command(*arguments, code=0):
        ended = subprocess.run(
            [sys.executable, *STRICT, "-m", "pcareport", *arguments],
            cwd=folder,
            env=os.environ | C_LOCALE | {"TMPDIR": str(folder), "DB": f"sqlite:///{folder.name}.sqlite"},
            capture_output=True,
            encoding="utf-8",
            check=False,
        )
        assert ended.returncode == code, ended.stderr
        return ended.stdout + ended.stderr

    return command


def test_every_command(folder, command):
    for week in (1, 2):
        data = factor_data(2, 2, rows=40, seed=week, names=NAMES)
        data.to_csv(folder / f"Käfer {week}.csv", index=False)
    spec, out = "Käfer 1.yaml", "für alle"
    command("init", "Käfer 1.csv")
    assert "4 variables in 40 rows" in command("check", spec)
    assert "'Größe'" in command("check", spec, "--set", "dataset.exclude=Größer", code=2)
    assert spec in command("schedule", spec)
    assert '"dataset"' in command("schema")
    options = ["--out", out, "--set", "bootstrap=0", "--set", "monitor=previous", "--set", "author=Jörg"]
    command("run", spec, *options, "--formats", "none")
    command("run", spec, *options, "--formats", "html", "--data", "Käfer 2.csv")
    page = (folder / out / "latest" / "report.html").read_text(encoding="utf-8")
    assert all(text in page for text in ("Käfer 1", "Käfer 2.csv", "Jörg", *NAMES))
    first, second = sorted(run.name for run in (folder / out / "runs").iterdir())
    assert first in command("history", out)
    command("archive", out, "-o", "Größen 1.zip")
    assert "recompute" in command("verify", "Größen 1.zip")
    assert "Größe" in command("diff", f"{out}/runs/{first}", "Größen 1.zip")
    command("render", "Größen 1.zip", "--out", "schön so", "--formats", "docx,xlsx")
    assert {file.name for file in (folder / "schön so").glob("report.*")} == {"report.docx", "report.xlsx"}
    command("apply", "Größen 1.zip", "Käfer 1.csv", "-o", "Güte 1.parquet")
    assert len(pd.read_parquet(folder / "Güte 1.parquet")) == 40
    assert "Deleted 0 runs" in command("prune", out, "--keep", "1")
    assert second in command("history", out)


@pytest.mark.parametrize("kind", ["xlsx", "ods", "parquet", "sav", "rds", "sqlite"])
def test_every_reader(folder, command, kind):
    write(folder, kind, [NAMES, *factor_data(2, 2, rows=9).to_numpy().tolist()], folder.name)
    source = "sql: {url_env: DB, query: SELECT * FROM data}" if kind == "sqlite" else f"path: '*.{kind}'"
    (folder / "ä.yaml").write_text(f"dataset: {{{source}, exclude: Maß}}", encoding="utf-8")
    assert "3 variables in 9 rows" in command("check", "ä.yaml")
