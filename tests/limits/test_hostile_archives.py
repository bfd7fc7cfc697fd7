"""Archives that are too large, or that point outside themselves."""

import hashlib
import io
import json
import shutil
import stat
import zipfile

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from pcareport import RefusedError, deposit
from pcareport.verification import verify
from tests.limits.capped import refusal
from tests.zips import members_of_format_1, sealed, write_zip

SECRET = "s3cr3tw0rd"


def padded(file, name, megabytes):
    return write_zip(file, members_of_format_1() | {name: b" " * megabytes * 2**20})


@pytest.mark.parametrize(
    "command", ["verify {}", "render {} --out {}.out", "diff {} {}", "archive {} -o {}.zip"]
)
def test_a_table_that_expands(tmp_path, command):
    file = padded(tmp_path / "a.zip", "data/tables/loadings.csv", 90)
    assert "may unpack to 500 times its size" in refusal(*(word.format(file) for word in command.split()))


@pytest.mark.parametrize(
    "name", ["data/results.json", "data/SHA256SUMS", "data/templates/own.css", "manifest-sha256.txt"]
)
def test_a_record_that_is_huge(tmp_path, name):
    assert f"{name} has over 32 MiB" in refusal("verify", padded(tmp_path / "a.zip", name, 33))


@pytest.mark.parametrize("name", ["data/input.parquet", "data/tables/scores.parquet"])
def test_parquet_that_expands(tmp_path, name):
    table, content = pa.table({name: np.ones(1_000_000, np.int8) for name in "ab"}), io.BytesIO()
    with pq.ParquetWriter(content, table.schema) as writer:
        for _ in range(50):
            writer.write_table(table)
    file = write_zip(tmp_path / "a.zip", sealed(members_of_format_1() | {name: content.getvalue()}))
    assert "may unpack to 500 times its size" in refusal("verify", file)


def test_a_table_of_millions_of_columns(tmp_path):
    members = members_of_format_1() | {"data/tables/loadings.csv": b"," * 30_000_000 + b"\n"}
    assert "loadings.csv: has 30,000,000 columns" in refusal(
        "verify", write_zip(tmp_path / "a.zip", sealed(members))
    )


def test_too_many_files(tmp_path):
    file = write_zip(tmp_path / "a.zip", {f"data/{number}": b"" for number in range(10_001)})
    assert "at most 10,000 files and 8 GiB" in refusal("verify", file)


def test_too_many_bytes(tmp_path):
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as archive:
        archive.writestr("a", "")
        archive.getinfo("a").file_size = 9 * 2**30
    assert "at most 10,000 files and 8 GiB" in refusal("verify", tmp_path / "a.zip")


def test_a_member_that_is_larger_than_it_says(tmp_path):
    with zipfile.ZipFile(tmp_path / "a.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("a", b" " * 2**24)
        archive.getinfo("a").file_size = 10
    assert "a is damaged" in refusal("render", tmp_path / "a.zip", "--out", tmp_path / "out")


@pytest.mark.parametrize("method", [zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA])
def test_compression_that_python_does_not_bound(tmp_path, method):
    with zipfile.ZipFile(tmp_path / "a.zip", "w", method) as archive:
        archive.writestr("a", "")
    assert "otherwise than by deflate" in refusal("verify", tmp_path / "a.zip")


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("../../../../../../../..{}/escaped", "would lie outside"),
        ("{}/escaped", "would lie outside"),
        ("run\\..\\..\\escaped", "would lie outside"),
        ("C:escaped", "would lie outside"),
        ("a/" * 1500 + "b", "lies too deep"),
        ("run/data/./RESULTS.json", "is in it twice"),
    ],
    ids=["parents", "absolute", "backslashes", "drive", "deep", "twice"],
)
def test_a_name_that_no_run_has(tmp_path, name, message):
    file = write_zip(tmp_path / "a.zip", members_of_format_1())
    with zipfile.ZipFile(file, "a") as archive:
        archive.writestr(name.format(tmp_path), "x")
    assert message in refusal("verify", file)
    assert list(tmp_path.iterdir()) == [file]


@pytest.fixture
def outside(tmp_path):
    """A file that would pass for a table, or a style sheet."""
    (file := tmp_path / "outside.csv").write_text(f'"","RC1"\n"{SECRET}",1\n')
    return file


def test_a_link_in_the_zip_is_a_plain_file(tmp_path, outside):
    file = write_zip(tmp_path / "a.zip", members_of_format_1())
    with zipfile.ZipFile(file, "a") as archive:
        link = zipfile.ZipInfo("run/link")
        link.create_system, link.external_attr = 3, (stat.S_IFLNK | 0o777) << 16
        archive.writestr(link, str(tmp_path))
        archive.writestr("run/link/escaped", "x")
    assert "link/escaped is damaged" in refusal("render", file, "--out", tmp_path / "out")
    assert set(tmp_path.iterdir()) == {file, outside}


@pytest.mark.parametrize("given", ["run", "run/data"])
def test_a_link_in_an_unpacked_archive_is_not_followed(tmp_path, outside, given):
    shutil.unpack_archive(write_zip(tmp_path / "a.zip", members_of_format_1()), tmp_path)
    (tmp_path / "run/data/templates").mkdir()
    (tmp_path / "run/data/templates/own.css").symlink_to(outside)
    assert "own.css is a link" in refusal("render", tmp_path / given, "--out", tmp_path / "out")


@pytest.mark.parametrize("above", ["", "../" * 12])
@pytest.mark.parametrize("place", ["data/SHA256SUMS", "manifest-sha256.txt", "data/results.json"])
def test_a_file_outside_is_not_read_whatever_names_it(tmp_path, outside, place, above):
    """With its right checksum, the file would pass if it were read."""
    members, name = members_of_format_1(), f"{above}{outside}"
    if place == "data/results.json":
        record = json.loads(members[place])
        record["tables"]["loadings"]["file"] = name
        members = sealed(members | {place: json.dumps(record).encode()})
        place, name = "data/SHA256SUMS", f"tables/{name}"
    members[place] += f"{hashlib.sha256(outside.read_bytes()).hexdigest()}  {name}\n".encode()
    file = write_zip(tmp_path / "a.zip", members)
    fault = verify(file).faults[0]
    assert f"{outside.name} is missing" in fault or "is unsafe" in fault
    with pytest.raises(RefusedError, match="not as it was written"):
        deposit.archive(file, tmp_path / "again.zip")
