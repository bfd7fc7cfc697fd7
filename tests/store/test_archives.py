import contextlib
import io
import json
import re
import shutil
import socket
import zipfile
from pathlib import Path

import bagit
import numpy as np
import pandas as pd
import pytest
import yaml

import pcareport
from pcareport import RefusedError
from pcareport.deposit import archive
from pcareport.spec import load_spec
from pcareport.store.archive import located
from pcareport.store.checksums import CHECKSUMS_FILE, write_checksums
from pcareport.verification import Verdict, verify
from tests.reports import CONFIGS, QUICK, factor_data, needs_pango, pdf_pages, squeezed
from tests.zips import FORMAT_1

TABLES_ONLY = {"report": {"formats": "none"}}


def patients(seed=0):
    data = factor_data(2, 3, rows=40, seed=seed).assign(ward=["a", "b"] * 20, y=np.arange(40.0) ** 1.5)
    data.loc[7, "v2"] = 500
    data.loc[9, "v3"] = np.nan
    return data.assign(
        name=[f"Planted{seed}x{row}" for row in range(40)], secret="Unused", site=["in"] * 38 + ["out"] * 2
    )


def stored(tmp_path, seed=0, **spec):
    patients(seed).to_csv(tmp_path / "data.csv", index=False)
    dataset = {"path": str(tmp_path / "data.csv"), "id": "name", "groups": "ward", "where": {"site": "in"}}
    settings = {"dataset": dataset, "components": 2, "rotation": "varimax", "regression": "y", "clusters": 2}
    return pcareport.run(QUICK | TABLES_ONLY | settings | spec, out=tmp_path / "out")


def unpacked(file, folder):
    shutil.unpack_archive(file, folder)
    (bag,) = folder.iterdir()
    return bag


def repacked(bag, *, reseal=False):
    if reseal:
        (bag / "data" / CHECKSUMS_FILE).unlink()
        write_checksums(bag / "data")
        bagit.Bag(str(bag)).save(manifests=True)
    return Path(shutil.make_archive(bag.parent.parent / "changed", "zip", bag.parent))


@pytest.fixture
def packed(tmp_path):
    (stored(tmp_path).folder / "my notes.txt").write_text("private")
    archive(tmp_path / "out", tmp_path / "run.zip")
    shutil.rmtree(tmp_path / "out")
    (tmp_path / "data.csv").unlink()
    return tmp_path / "run.zip"


def test_an_archive_is_a_valid_bag_that_verifies_on_its_own(packed, tmp_path):
    verdict = verify(packed)
    assert (verdict.faults, verdict.recomputed) == ([], len(pcareport.open_run(packed).tables))
    assert list(tmp_path.iterdir()) == [packed]
    bag = unpacked(packed, tmp_path / "bag")
    assert bagit.Bag(str(bag)).is_valid()
    assert verify(bag) == verdict
    assert not (bag / "data" / "my notes.txt").exists()


def test_the_stored_input_holds_only_what_was_used(packed, tmp_path):
    copy = pd.read_parquet(unpacked(packed, tmp_path / "bag") / "data" / "input.parquet")
    assert set(copy) == {"name", "v1", "v2", "v3", "v4", "v5", "v6", "ward", "y"}
    assert list(copy["name"]) == list(patients()["name"][:38])


@pytest.mark.parametrize(
    "file", ["tables/loadings.csv", "input.parquet", "results.json", "spec.yaml", "../bag-info.txt"]
)
def test_any_changed_byte_is_found(packed, tmp_path, file):
    bag = unpacked(packed, tmp_path / "bag")
    content = bytearray((bag / "data" / file).read_bytes())
    content[len(content) // 2] ^= 1
    (bag / "data" / file).write_bytes(content)
    assert Path(file).name in verify(repacked(bag)).faults[0]


def test_a_bit_that_flipped_in_the_zip_is_found(packed):
    member = next(
        each for each in zipfile.ZipFile(packed).infolist() if each.filename.endswith("input.parquet")
    )
    content = bytearray(packed.read_bytes())
    content[member.header_offset + 500] ^= 1
    packed.write_bytes(content)
    assert "input.parquet is damaged" in verify(packed).faults[0]


@pytest.mark.parametrize(
    ("change", "faults"), [(1e-12, []), (1e-4, ["Table loadings differs by up to 0.0001."])]
)
def test_a_forged_table_is_found_by_recomputing_but_rounding_passes(packed, tmp_path, change, faults):
    bag = unpacked(packed, tmp_path / "bag")
    table = pd.read_csv(bag / "data/tables/loadings.csv", index_col=0)
    table.iloc[2, 1] += change
    table.to_csv(bag / "data/tables/loadings.csv")
    assert verify(repacked(bag, reseal=True)).faults == faults


def test_a_small_variable_is_verified_in_its_own_units(tmp_path):
    run = pcareport.run(QUICK | TABLES_ONLY, data=factor_data(1, 3) * [1e7, 0.1, 1], out=tmp_path)
    table = pd.read_csv(run.folder / "tables/descriptives.csv", index_col=0)
    table.loc["v2", "sd"] *= 1.01
    table.to_csv(run.folder / "tables/descriptives.csv")
    (run.folder / CHECKSUMS_FILE).unlink()
    write_checksums(run.folder)
    assert "Table descriptives differs" in verify(run.folder).faults[0]


@pytest.mark.parametrize(
    ("part", "name", "fault"),
    [
        ("values", "alerts", "Value alerts is None, but recomputes to ['shift']"),
        ("notices", 0, "The notices tell of the alerts []"),
        ("tables", "loadings", "tables/loadings.csv is no table of this run"),
    ],
)
def test_what_was_removed_from_the_record_is_missed(tmp_path, part, name, fault):
    file = (bag := unpacked(FORMAT_1, tmp_path / "bag")) / "data" / "results.json"
    record = json.loads(file.read_text())
    del record[part][name]
    file.write_text(json.dumps(record))
    assert fault in verify(repacked(bag, reseal=True)).faults[0]


def test_an_emptied_list_of_checksums_vouches_for_nothing(tmp_path):
    run = stored(tmp_path)
    assert verify(shutil.copytree(run.folder, tmp_path / "copy")) == Verdict([], None)
    (run.folder / CHECKSUMS_FILE).write_text("")
    assert "results.json is missing or has changed." in verify(run.folder).faults


def test_any_flipped_bit_in_the_zips_directory_gets_a_message(tmp_path):
    whole = FORMAT_1.read_bytes()
    start = whole.index(b"PK\x01\x02")
    for place in (*range(start, start + 46), *range(len(whole) - 22, len(whole))):
        (tmp_path / "flipped.zip").write_bytes(
            whole[:place] + bytes([whole[place] ^ 0x80]) + whole[place + 1 :]
        )
        with contextlib.suppress(RefusedError), located(tmp_path / "flipped.zip") as run:
            assert (run.folder / "results.json").exists()


def test_without_data_no_mean_stands_for_a_single_row(tmp_path):
    data = factor_data(2, 3, rows=40).assign(kind=["Planted"] + ["a"] * 39)
    data.iloc[0, :6] += 30
    spec = QUICK | {
        "dataset": {"groups": "kind"},
        "clusters": 2,
        "components": 2,
        "monitor": True,
        "report": "html",
    }
    pcareport.run(spec | TABLES_ONLY, data=data[:-1], out=tmp_path / "out")
    archive(
        pcareport.run(spec, data=data, out=tmp_path / "out").folder, tmp_path / "run.zip", without_data=True
    )
    public = pcareport.open_run(tmp_path / "run.zip")
    assert [name for name in public.tables if re.search("group|cluster|drift|shift|baseline", name)] == []
    assert [each["reason"] for each in public.notices if each["code"] == "means_withheld"] == [
        "groups",
        "clusters",
        "changes",
    ]
    assert "Planted" not in (unpacked(tmp_path / "run.zip", tmp_path / "bag") / "data/report.html").read_text(
        "utf-8"
    )


def test_a_forged_value_is_found(packed, tmp_path):
    file = (bag := unpacked(packed, tmp_path / "bag")) / "data" / "results.json"
    record = json.loads(file.read_text())
    record["values"]["kmo"] = 0.99
    file.write_text(json.dumps(record))
    (fault,) = verify(repacked(bag, reseal=True)).faults
    assert fault.startswith("Value kmo is 0.99, but recomputes to")


def test_verify_follows_nothing_that_the_archive_names(packed, tmp_path):
    bag = unpacked(packed, tmp_path / "bag")
    with socket.create_server(("127.0.0.1", 0)) as server:
        address = f"http://127.0.0.1:{server.getsockname()[1]}/data.csv"
        spec, record = (
            yaml.safe_load((bag / "data/spec.yaml").read_text()),
            json.loads((bag / "data/results.json").read_text()),
        )
        spec |= {"output": str(tmp_path / "written"), "report": {"templates": str(tmp_path)}}
        for section in (spec["dataset"], record["provenance"]["input"]):
            section |= {"path": address, "join": address}
        (bag / "data/spec.yaml").write_text(yaml.safe_dump(spec))
        (bag / "data/results.json").write_text(json.dumps(record))
        assert verify(repacked(bag, reseal=True)).faults == []
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()
    assert {file.name for file in tmp_path.iterdir()} == {"bag", "changed.zip", "run.zip"}


def test_an_archive_that_unpacks_to_too_much_is_refused(packed, monkeypatch):
    monkeypatch.setattr("pcareport.store.unpacking.MOST_UNPACKED_BYTES", 1000)
    with pytest.raises(RefusedError, match="may unpack to at most"):
        verify(packed)


def readable_text(file):
    if file.suffix == ".pdf":
        return squeezed("".join(pdf_pages(file.read_bytes())))
    if zipfile.is_zipfile(file):
        with zipfile.ZipFile(io.BytesIO(file.read_bytes())) as parts:
            return "".join(parts.read(name).decode("latin-1") for name in parts.namelist())
    return file.read_bytes().decode("latin-1")


@pytest.mark.parametrize("formats", [["html", "docx", "xlsx"], pytest.param(["pdf"], marks=needs_pango)])
def test_without_data_no_file_names_a_row(tmp_path, formats):
    names = [name for seed in (0, 1) for name in patients(seed)["name"][:38]]
    dataset = {"path": str(tmp_path / "data.csv"), "id": "name", "groups": "ward"}
    stored(tmp_path, dataset=dataset)
    monitor = str(tmp_path / "out" / "latest")
    run = stored(
        tmp_path,
        1,
        dataset=dataset | {"where": {"name": names[38:]}},
        monitor=monitor,
        report={"formats": formats},
    )
    assert all("Planted" in readable_text(file) for file in run.folder.glob("report.*"))
    assert not archive(run.folder, tmp_path / "run.zip", without_data=True)
    files = [file for file in unpacked(tmp_path / "run.zip", tmp_path / "bag").rglob("*") if file.is_file()]
    assert {f"report.{name}" for name in formats} | {"loadings.csv"} <= {file.name for file in files}
    assert [file.name for file in files if "Planted" in readable_text(file)] == []
    assert not {"input.parquet", "scores.csv", "row_keys.csv", "biplot.svg"} & {file.name for file in files}
    verdict = verify(tmp_path / "run.zip")
    assert (verdict.faults, verdict.recomputed) == ([], None)


def everything_in(archive_file, folder):
    files = [file for file in unpacked(archive_file, folder).rglob("*") if file.is_file()]
    return {file.relative_to(folder).as_posix(): readable_text(file) for file in files}


@pytest.mark.parametrize("without_data", [False, True])
@pytest.mark.parametrize("formats", [["html", "docx", "xlsx"], pytest.param(["pdf"], marks=needs_pango)])
def test_no_file_names_the_authors_folders(tmp_path, formats, without_data):
    home, shared = tmp_path / "annamueller" / "study", tmp_path / "shared"
    for folder in (home / "look", shared):
        folder.mkdir(parents=True)
    (home / "look" / "own.css").write_text("h1 { color: teal }")
    data = patients().drop(columns=["secret", "site"])
    data[:20].drop(columns="y").to_csv(home / "week1.csv", index=False)
    data[20:].drop(columns="y").to_csv(shared / "week2.csv", index=False)
    data[["name", "y"]].to_csv(home / "more.csv", index=False)
    files = [home / "week1.csv", shared / "week2.csv"]
    spec = QUICK | {"dataset": {"path": files, "id": "name", "join": home / "more.csv"}}
    baseline = pcareport.run(spec | TABLES_ONLY, out=home / "first").folder
    report = {"formats": formats, "templates": home / "look", "sections": ["changes", "methods"]}
    run = pcareport.run(spec | {"monitor": baseline, "report": report}, out=home / "out")
    archive(run.folder, tmp_path / "run.zip", without_data=without_data)
    texts = everything_in(tmp_path / "run.zip", tmp_path / "bag")
    assert [name for name, text in texts.items() if "annamueller" in text or tmp_path.name in text] == []
    assert any("week1" in text or "more.csv" in text for text in texts.values()) != without_data
    assert verify(tmp_path / "run.zip").faults == []


@pytest.mark.parametrize("is_file", [True, False])
def test_an_archives_spec_runs_beside_its_data(tmp_path, is_file):
    patients().to_csv(tmp_path / "data.csv", index=False)
    spec = QUICK | TABLES_ONLY | {"dataset": tmp_path / "data.csv"}
    run = pcareport.run(spec, None if is_file else patients(), tmp_path / "out")
    archive(run.folder, tmp_path / "run.zip")
    shutil.rmtree(tmp_path / "out")
    folder = unpacked(tmp_path / "run.zip", tmp_path / "bag") / "data"
    (tmp_path / "data.csv").rename(folder / "data.csv")
    again = pcareport.run(folder / "spec.yaml", out=tmp_path / "again")
    assert again.results.provenance["data_sha256"] == run.results.provenance["data_sha256"]


def test_without_data_no_hash_confirms_a_guess_at_the_selection(tmp_path):
    records = []
    for number, sites in enumerate((["in"], ["in", "in"])):
        dataset = {"path": tmp_path / "data.csv", "where": {"site": sites}}
        archive(stored(tmp_path, dataset=dataset).folder, tmp_path / f"{number}.zip", without_data=True)
        records.append(pcareport.open_run(tmp_path / f"{number}.zip").results.provenance | {"created": None})
    assert records[0] == records[1]


def test_without_data_no_table_lists_the_values_behind_ranks(tmp_path):
    run = stored(
        tmp_path, standardization="spearman", dataset={"path": str(tmp_path / "data.csv"), "id": "name"}
    )
    value = repr(float(patients()["v1"].sort_values().iloc[20])).encode()[:10]
    assert value in (run.folder / "tables" / "rank_model.csv").read_bytes()
    archive(run.folder, tmp_path / "run.zip", without_data=True)
    files = [file for file in unpacked(tmp_path / "run.zip", tmp_path / "bag").rglob("*") if file.is_file()]
    assert [file.name for file in files if value in file.read_bytes()] == []
    with pytest.raises(RefusedError, match="cannot rank new rows"):
        pcareport.open_run(tmp_path / "run.zip").apply(patients())


def test_data_above_the_stated_size_is_kept_as_a_hash(tmp_path, monkeypatch):
    monkeypatch.setattr("pcareport.runner.storing.MOST_KEPT_CELLS", 100)
    assert "input_not_kept" in [notice["code"] for notice in stored(tmp_path).notices]
    assert not archive(tmp_path / "out", tmp_path / "run.zip")
    assert verify(tmp_path / "run.zip").recomputed is None


def test_a_damaged_run_is_not_archived_and_no_file_is_overwritten(tmp_path):
    run = stored(tmp_path)
    with pytest.raises(RefusedError, match="exists already"):
        archive(run.folder, tmp_path / "data.csv")
    shutil.rmtree(tmp_path / "out" / "inputs")
    assert "is missing" in verify(run.folder).faults[0]
    (run.folder / "tables" / "scores.csv").write_text("")
    with pytest.raises(RefusedError, match=r"scores\.csv is missing or has changed"):
        archive(run.folder, tmp_path / "run.zip")


@pytest.mark.parametrize("name", ["ability_tests", "lighthouse", "spider_habitat"])
def test_every_kind_of_input_recomputes(tmp_path, name):
    spec = load_spec(CONFIGS / f"{name}.yaml").resolved() | TABLES_ONLY
    verdict = verify(
        pcareport.run(spec | QUICK | {"components": {"keep": 3, "rules": "kaiser"}}, out=tmp_path).folder
    )
    assert verdict.faults == []
    assert verdict.recomputed > 10


def test_the_same_spec_data_and_seed_give_the_same_bytes(tmp_path, monkeypatch):
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "1800000000")
    spec = {
        "bootstrap": 100,
        "report": {"formats": ["html", "docx", "xlsx"], "sections": ["summary", "methods"]},
    }
    first = stored(tmp_path, **spec).folder.rename(tmp_path / "first")
    shutil.rmtree(tmp_path / "out")
    monkeypatch.setattr("time.time", lambda: 1900000000.0)
    assert (stored(tmp_path, **spec).folder / CHECKSUMS_FILE).read_text() == (
        first / CHECKSUMS_FILE
    ).read_text()


def test_a_format_1_archive_opens_renders_applies_and_verifies(tmp_path):
    run = pcareport.open_run(FORMAT_1)
    (page,) = run.render(tmp_path, "de", ["html"])
    assert "Zwei Hauptkomponenten erklären" in page.read_text(encoding="utf-8")
    rows = pd.read_parquet(unpacked(FORMAT_1, tmp_path / "bag") / "data" / "input.parquet")
    np.testing.assert_allclose(run.apply(rows)[["RC1", "RC2"]], run.tables["scores"], atol=1e-9)
    verdict = verify(FORMAT_1)
    assert verdict.faults == []
    assert verdict.recomputed > 40
