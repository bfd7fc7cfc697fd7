import errno
import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pandas as pd
import pytest

import pcareport
from pcareport import RefusedError, SystemFailureError
from pcareport.render import without_links
from tests.reports import QUICK, factor_data, needs_pango

TABLES_ONLY = QUICK | {"report": {"formats": "none"}}
DATA = factor_data(2, 3, rows=40)


def contents(folder):
    return {str(file.relative_to(folder)): file.read_bytes() for file in folder.rglob("*") if file.is_file()}


@pytest.fixture(params=["links", "no links"])
def out(request, tmp_path, monkeypatch):
    def refuse_link(*_, **__):
        raise OSError(errno.EPERM, "no links here")

    if request.param == "no links":
        monkeypatch.setattr(Path, "symlink_to", refuse_link)
    return tmp_path / "out"


def test_a_run_never_changes_an_earlier_one(out):
    first = pcareport.run(TABLES_ONLY, data=DATA, out=out)
    before = contents(first.folder)
    second = pcareport.run(TABLES_ONLY | {"components": 1}, data=DATA, out=out)
    assert contents(first.folder) == before
    assert sorted((out / "runs").iterdir()) == [first.folder, second.folder]
    assert contents(out / "latest") == contents(second.folder)
    assert len(list((out / "inputs").iterdir())) == 1
    assert all(run.folder.name in (out / "index.html").read_text() for run in (first, second))


def test_a_full_disk_leaves_the_output_as_it_was(out, monkeypatch):
    def fail(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    pcareport.run(TABLES_ONLY, data=DATA, out=out)
    before = contents(out)
    monkeypatch.setattr("pcareport.render.Rendered.write", fail)
    with pytest.raises(SystemFailureError, match="No space left"):
        pcareport.run(TABLES_ONLY | {"components": 1}, data=DATA, out=out)
    assert contents(out) == before


def test_runs_at_the_same_time_all_arrive(out):
    def run(count):
        return pcareport.run(TABLES_ONLY | {"components": count}, data=DATA, out=out).folder

    with ThreadPoolExecutor(4) as pool:
        folders = sorted(pool.map(run, [1, 2, 3, 4]))
    assert sorted(pcareport.open_run(folder).values["components"] for folder in folders) == [1, 2, 3, 4]
    assert contents(out / "latest") == contents(folders[-1])


def test_somebody_elses_files_are_left_alone(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    pcareport.run(TABLES_ONLY, data=DATA, out=tmp_path)
    assert (tmp_path / "index.html").read_text() == "mine"
    (tmp_path / "other" / "latest").mkdir(parents=True)
    (tmp_path / "other" / "latest" / "thesis.txt").write_text("mine")
    with pytest.raises(RefusedError, match="did not write"):
        pcareport.run(TABLES_ONLY, data=DATA, out=tmp_path / "other")


@pytest.mark.parametrize(
    "litter",
    ["desktop.ini", "tables/Desktop.ini", "._results.json", "~$report.docx", "@eaDir/a/b", ".~lock.a.csv#"],
)
def test_litter_in_a_copied_latest_does_not_block(tmp_path, litter):
    first = pcareport.run(TABLES_ONLY, data=DATA, out=tmp_path / "out")
    out = shutil.copytree(tmp_path / "out", tmp_path / "copy")
    (out / "latest" / litter).parent.mkdir(parents=True, exist_ok=True)
    (out / "latest" / litter).write_text("[.ShellClassInfo]")
    second = pcareport.run(TABLES_ONLY | {"components": 1}, data=DATA, out=out)
    assert contents(out / "latest") == contents(second.folder) != contents(first.folder)


@pytest.mark.parametrize("form", ["runs/{}", "runs\\{}\r\n", "XSym\n0031\nabc123\nruns/{}\n   ", ""])
def test_a_link_that_became_a_file_does_not_block(out, form):
    first = pcareport.run(TABLES_ONLY, data=DATA, out=out)
    (out / "latest").rename(out.parent / "moved")
    (out / "latest").write_text(f"see runs/{first.folder.name}")
    with pytest.raises(RefusedError, match="did not write"):
        pcareport.run(TABLES_ONLY, data=DATA, out=out)
    (out / "latest").write_text(form.format(first.folder.name))
    assert pcareport.open_run(out / "latest").folder == first.folder
    second = pcareport.run(TABLES_ONLY | {"components": 1}, data=DATA, out=out)
    assert contents(out / "latest") == contents(second.folder)


@pytest.mark.parametrize("ending", ["csv", "parquet"])
@pytest.mark.parametrize("place", ["out", "."])
def test_a_glob_reads_no_output(out, ending, place):
    folder = out.parent
    (folder / "runs" / "may").mkdir(parents=True)
    getattr(DATA, f"to_{ending}")(folder / "runs" / "may" / f"week1.{ending}", index=False)
    pcareport.run(TABLES_ONLY, data=DATA[:20], out=folder / "another")
    spec = TABLES_ONLY | {"dataset": str(folder / "**" / f"*.{ending}")}
    assert pcareport.run(spec, out=folder / place).values["rows"] == 40
    assert pcareport.run(spec, out=folder / place).is_repeat
    (folder / "runs" / "may" / f"week1.{ending}").unlink()
    with pytest.raises(RefusedError, match="only files that pcareport wrote"):
        pcareport.run(spec)


def test_a_glob_that_names_the_runs_reads_them(tmp_path):
    pcareport.run(TABLES_ONLY, data=DATA, out=tmp_path)
    for pattern in ("runs/*/tables/scores.csv", "latest/*/scores.csv"):
        assert pcareport.run(QUICK | {"dataset": str(tmp_path / pattern)}).values["rows"] == 40


@pytest.mark.parametrize("step", ["write_bytes", "replace"])
def test_a_failed_render_leaves_no_file(tmp_path, monkeypatch, step):
    run, original, calls = pcareport.run(QUICK, data=DATA), getattr(Path, step), []

    def fail_at_third(path, argument):
        calls.append(path)
        if len(calls) == 3:
            path.touch()
            raise OSError(errno.ENOSPC, "No space left on device")
        return original(path, argument)

    with monkeypatch.context() as patch:
        patch.setattr(Path, step, fail_at_third)
        with pytest.raises(SystemFailureError, match="No space left"):
            run.render(tmp_path, formats=["html"])
    assert contents(tmp_path) == {}
    assert run.render(tmp_path, formats=["html"]) == [tmp_path / "report.html"]


def test_a_render_that_lacked_a_format_can_be_repeated(tmp_path, monkeypatch):
    def lack(_):
        raise SystemFailureError("a library is missing")

    run = pcareport.run(QUICK, data=DATA)
    with monkeypatch.context() as patch:
        patch.setattr("pcareport.render.xlsx.render", lack)
        for _ in range(2):
            with pytest.raises(SystemFailureError, match="library is missing"):
                run.render(tmp_path, formats=["html", "xlsx"])
    assert all(file.exists() for file in run.render(tmp_path, formats=["html", "xlsx"]))
    with pytest.raises(RefusedError, match="exists already"):
        run.render(tmp_path, formats=["html", "xlsx"])


def test_without_keep_data_only_the_hash_is_stored(tmp_path):
    run = pcareport.run(TABLES_ONLY | {"output": {"keep_data": False}}, data=DATA, out=tmp_path)
    assert not (tmp_path / "inputs").exists()
    assert len(json.loads((run.folder / "results.json").read_text())["provenance"]["data_sha256"]) == 64


def test_the_stored_spec_runs_as_it_is(tmp_path):
    spec = {"rotation": "promax", "regression": "v6", "report": {"formats": "none", "component_names": "A"}}
    run = pcareport.run(spec, data=DATA, out=tmp_path)
    again = pcareport.run(run.folder / "spec.yaml")
    assert again.folder.parent == run.folder.parent
    assert contents(again.folder / "tables") == contents(run.folder / "tables")


def test_an_opened_run_equals_the_one_that_was_stored(tmp_path):
    data = DATA.assign(kind=["a", "None"] * 20)
    spec = {"dataset": {"groups": "kind"}, "clusters": 2, "regression": "v6", "report": {"formats": "none"}}
    run = pcareport.run(spec, data=data.rename(index="p{}".format), out=tmp_path)
    opened = pcareport.open_run(tmp_path)
    assert (opened.values, opened.notices, opened.tables.keys()) == (
        run.values,
        run.notices,
        run.tables.keys(),
    )
    for name, table in run.tables.items():
        pd.testing.assert_frame_equal(
            opened.tables[name], table, check_exact=True, check_index_type=False, obj=name
        )


@pytest.mark.parametrize("formats", [["html", "xlsx"], pytest.param(["pdf"], marks=needs_pango)])
def test_a_stored_run_renders_the_same_report_without_its_data(tmp_path, formats, monkeypatch):
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "1800000000")
    DATA.assign(kind=["a", "b"] * 20).to_csv(tmp_path / "data.csv", index=False)
    dataset = {"path": str(tmp_path / "data.csv"), "groups": "kind"}
    spec = {"dataset": dataset, "rotation": "oblimin", "clusters": 2, "regression": "v6"}
    run = pcareport.run(spec | {"report": {"formats": formats}}, out=tmp_path / "out")
    (tmp_path / "data.csv").unlink()
    shutil.rmtree(tmp_path / "out" / "inputs")
    pcareport.open_run(tmp_path / "out").render(tmp_path / "again")
    stored, again = contents(run.folder), contents(tmp_path / "again")
    assert {f"report.{name}" for name in formats} < again.keys()
    assert [
        name for name, content in again.items() if without_links(stored[name]) != without_links(content)
    ] == []


@pytest.mark.parametrize(
    ("file", "text", "message"),
    [
        ("results.json", "{", "damaged"),
        ("results.json", '{"format": 99}', "Upgrade"),
        ("tables/loadings.csv", "", "damaged"),
    ],
)
def test_a_run_that_cannot_be_read_is_refused(tmp_path, file, text, message):
    (pcareport.run(TABLES_ONLY, data=DATA, out=tmp_path).folder / file).write_text(text)
    with pytest.raises(RefusedError, match=message):
        pcareport.open_run(tmp_path)
