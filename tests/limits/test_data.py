import bz2
import gzip
import lzma
import struct
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import numpy as np
import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from PIL import Image

from pcareport.data.loading import load_dataset
from pcareport.spec import load_spec
from tests.data.helpers import FROM_R, sample, write
from tests.limits.capped import python, refusal, refusal_of_data

TOO_MANY = 200_001
TOO_WIDE = "columns; from 1 to 200,000 can be read"
EXPANDS = "may unpack to 500 times its size"
TOO_FAR = "may span 100,000,000 cells"
PACKERS = {"gz": gzip.compress, "bz2": bz2.compress, "xz": lzma.compress}


def packed_run(packer, head, filler):
    """4 GiB of filler, as one compressed megabyte again and again."""
    return PACKERS[packer](head) + PACKERS[packer](filler * (2**20 // len(filler))) * 4096


def numbers(*whole):
    return struct.pack(f">{len(whole)}i", *whole)


def r_file(body):
    return b"X\n" + numbers(2, 0x40000, 0x20300) + body


def r_symbol(name):
    return numbers(1, 0x40009, len(name)) + name


def r_attribute(name, value):
    return numbers(0x402) + r_symbol(name) + value + numbers(254)


def ods(file, rows):
    table = f'<table:table table:name="a">{rows}</table:table>'
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as book:
        book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        book.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        book.writestr("content.xml", f"<office:spreadsheet>{table}</office:spreadsheet>")
    return file


def ods_block(rows, columns, value='office:value-type="float" office:value="1"'):
    cell = f'<table:table-cell {value} table:number-columns-repeated="{columns}"/>'
    return f'<table:table-row table:number-rows-repeated="{rows}">{cell}</table:table-row>'


def test_columns_of_text(tmp_path):
    columns = 1_500_000
    lines = [",".join(f"v{number}" for number in range(columns)), *[",".join("1" * columns)] * 3]
    (tmp_path / "a.csv").write_text("\n".join(lines))
    assert TOO_WIDE in refusal_of_data(tmp_path / "a.csv")


def test_columns_of_parquet(tmp_path):
    table = pa.table([pa.array([1.0])] * TOO_MANY, [f"v{number}" for number in range(TOO_MANY)])
    pq.write_table(table, tmp_path / "a.parquet", write_statistics=False, store_schema=False)
    assert TOO_WIDE in refusal_of_data(tmp_path / "a.parquet")


def test_columns_of_an_r_matrix(tmp_path):
    (tmp_path / "a.rds").write_bytes(
        r_file(numbers(0x20E, 0) + r_attribute(b"dim", numbers(13, 2, 0, 2_000_000_000)))
    )
    assert TOO_WIDE in refusal_of_data(tmp_path / "a.rds")


def test_columns_of_spss(tmp_path):
    header = b"$FL2" + b" " * 60 + struct.pack("<5id", 2, -1, 0, 0, 0, 100) + b" " * 84
    variable = struct.pack("<6i", 2, 0, 0, 0, 0x50802, 0x50802)
    variables = b"".join(variable + f"V{number:<7}".encode() for number in range(TOO_MANY))
    (tmp_path / "a.sav").write_bytes(header + variables + struct.pack("<2i", 999, 0))
    assert TOO_WIDE in refusal_of_data(tmp_path / "a.sav")


def test_pixels_of_a_picture(tmp_path):
    Image.new("1", (6000, 5000)).save(tmp_path / "a.png")
    assert "at most 25,000,000 pixels" in refusal_of_data(tmp_path / "a.png", "layout: image")


def test_columns_of_a_transposed_table(tmp_path):
    rows = (f"v{number},{number % 7},{number % 5},{number % 3}\n" for number in range(TOO_MANY))
    (tmp_path / "a.csv").write_text("name,a,b,c\n" + "".join(rows))
    assert TOO_WIDE in refusal_of_data(tmp_path / "a.csv", "layout: transposed")


def test_a_matrix_of_one_long_row(tmp_path):
    names = [f"v{number}" for number in range(30_000)]
    (tmp_path / "a.csv").write_text(f",{','.join(names)}\nv0,{','.join(['0.5'] * len(names))}\n")
    assert "a matrix is square" in refusal_of_data(tmp_path / "a.csv", "layout: correlation, n: 9")


def test_a_row_without_an_end(tmp_path):
    (tmp_path / "a.csv").write_text("a,b\n" + "1,2\n" * 50_000 + "1" * 40_000_000)
    assert "a row may have 16,777,216 characters" in refusal_of_data(tmp_path / "a.csv")


@pytest.mark.parametrize(("packer", "filler"), [("gz", b"1,2\n"), ("bz2", b" " * 63 + b"\n")])
def test_text_that_expands(tmp_path, packer, filler):
    (file := tmp_path / f"a.csv.{packer}").write_bytes(packed_run(packer, b"a,b\n1,2\n2,1\n", filler))
    assert EXPANDS in refusal_of_data(file)


@pytest.mark.parametrize("packer", PACKERS)
def test_an_r_file_that_expands(tmp_path, packer):
    (tmp_path / "a.rds").write_bytes(packed_run(packer, r_file(numbers(14, 2**29)), b"\0"))
    assert EXPANDS in refusal_of_data(tmp_path / "a.rds")


def test_an_r_file_within_another(tmp_path):
    (tmp_path / "a.rds").write_bytes(gzip.compress(packed_run("gz", r_file(numbers(14, 2**29)), b"\0")))
    assert "compressed twice" in refusal_of_data(tmp_path / "a.rds")


def test_an_r_sequence_that_expands(tmp_path):
    kind = numbers(2) + r_symbol(b"compact_intseq") + numbers(254)
    state = numbers(14, 3) + struct.pack(">3d", 2e9, 1, 1)
    (tmp_path / "a.rds").write_bytes(r_file(numbers(238) + kind + state + numbers(254)))
    assert EXPANDS in refusal_of_data(tmp_path / "a.rds")


def test_parquet_that_expands(tmp_path):
    table = pa.table({name: np.ones(1_000_000, np.int8) for name in "ab"})
    with pq.ParquetWriter(tmp_path / "a.parquet", table.schema) as writer:
        for _ in range(100):
            writer.write_table(table)
    assert EXPANDS in refusal_of_data(tmp_path / "a.parquet")


def test_an_spss_file_that_claims_more_rows_than_it_can_hold(tmp_path):
    content = bytearray((file := tmp_path / write(tmp_path, "sav", sample())).read_bytes())
    content[80:84] = struct.pack("<i", 100_000_000)
    file.write_bytes(content)
    assert EXPANDS in refusal_of_data(file)


def with_padded_sheet(folder, kind, megabytes):
    """A workbook whose cells follow a long run of spaces."""
    file = folder / f"padded.{kind}"
    with (
        zipfile.ZipFile(write(folder, kind, sample())) as book,
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as padded,
    ):
        for name in sorted(book.namelist(), key=lambda name: name.endswith(("content.xml", "sheet1.xml"))):
            with padded.open(name, "w") as member:
                for _ in range(megabytes * name.endswith(("content.xml", "sheet1.xml"))):
                    member.write(b" " * 2**20)
                member.write(book.read(name))
    return file


def declare_last_size(file, size):
    content = bytearray(file.read_bytes())
    struct.pack_into("<I", content, content.rindex(b"PK\1\2") + 24, size)
    struct.pack_into("<I", content, content.rindex(b"PK\3\4") + 22, size)
    file.write_bytes(content)


@pytest.mark.parametrize("kind", ["xlsx", "ods"])
@pytest.mark.parametrize(
    ("declared", "message"), [(None, EXPANDS), (2**31, "may unpack to 2 GiB"), (1000, "cannot be read as")]
)
def test_a_workbook_that_expands(tmp_path, kind, declared, message):
    file = with_padded_sheet(tmp_path, kind, 70)
    if declared:
        declare_last_size(file, declared)
    assert message in refusal_of_data(file)


def with_cell(folder, address, value=1):
    book = openpyxl.load_workbook(write(folder, "xlsx", sample()))
    book.active[address] = value
    book.active[address].number_format = "0.00"
    book.save(folder / "a.xlsx")
    return folder / "a.xlsx"


@pytest.mark.parametrize("address", ["XFD1048576", "CA1048576", "XFD5000"])
def test_a_stray_cell_is_named(tmp_path, address):
    assert f"cell {address} lies far from the table" in refusal_of_data(with_cell(tmp_path, address))


def test_also_if_the_sheet_understates_its_size(tmp_path):
    with (
        zipfile.ZipFile(with_cell(tmp_path, "CA1048576")) as book,
        zipfile.ZipFile(tmp_path / "b.xlsx", "w") as copy,
    ):
        assert b"A1:CA1048576" in book.read("xl/worksheets/sheet1.xml")
        for name in book.namelist():
            copy.writestr(name, book.read(name).replace(b"A1:CA1048576", b"A1:D9"))
    assert "cell CA1048576 lies far from the table" in refusal_of_data(tmp_path / "b.xlsx")


def test_also_in_the_old_format(tmp_path):
    rows = [*sample(), *[[]] * (65_535 - len(sample())), [*[None] * 255, "x"]]
    assert "cell IV65536 lies far from the table" in refusal_of_data(Path(write(tmp_path, "xls", rows)))


def test_also_in_the_binary_format(tmp_path):
    assert load_dataset(load_spec({"dataset": str(FROM_R / "plain.xlsb")})).rows == 40
    (file := tmp_path / "a.xlsb").write_bytes((FROM_R / "stray.xlsb").read_bytes())
    assert "cell XFD6000 lies far from the table" in refusal_of_data(file)


def test_a_far_cell_that_is_only_formatted_does_no_harm(tmp_path):
    spec = load_spec({"dataset": str(with_cell(tmp_path, "XFD1048576", None))})
    assert load_dataset(spec).rows == len(sample()) - 1


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        (ods_block(1_048_576, 16_384), TOO_FAR),
        (ods_block(9, 90) + ods_block(1_000_000, 1, "") + ods_block(1, 2), "cell B1000010 lies far"),
    ],
    ids=["filled", "stray"],
)
def test_repeated_cells_of_opendocument(tmp_path, rows, message):
    assert message in refusal_of_data(ods(tmp_path / "a.ods", rows))


@pytest.mark.parametrize("is_category", [False, True])
def test_a_long_text_that_parquet_repeats(tmp_path, is_category):
    rng, rows = np.random.default_rng(0), 50_000
    note = pa.DictionaryArray.from_arrays(np.zeros(rows, np.int32), ["word " * 100_000])
    table = pa.table({"a": rng.random(rows), "b": rng.random(rows), "note": note})
    pq.write_table(table, file := tmp_path / "a.parquet", store_schema=is_category)
    assert "column 'note' repeats texts of about 499,990 bytes" in refusal_of_data(file)
    assert load_dataset(load_spec({"dataset": {"path": str(file), "exclude": "note"}})).rows == rows


@pytest.fixture(scope="module")
def server():
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(302 if self.path == "/moved.csv" else 200)
            self.send_header("Location", "/huge.csv")
            if self.path == "/huge.csv":
                self.send_header("Content-Length", 5 * 2**30)
            self.end_headers()
            try:
                while True:
                    self.wfile.write(b"1,2\n" * 2**16)
            except ConnectionError:
                return

        def log_message(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as running:
        threading.Thread(target=running.serve_forever, args=[0.01]).start()
        yield f"http://127.0.0.1:{running.server_port}"
        running.shutdown()


@pytest.mark.parametrize("name", ["huge.csv", "moved.csv"])
def test_a_download_that_announces_too_much(tmp_path, server, name):
    (tmp_path / "study.yaml").write_text(f"dataset: {server}/{name}")
    assert "a download may take 4 GiB" in refusal("run", tmp_path / "study.yaml")


@pytest.mark.parametrize("lowered", ["MOST_DOWNLOAD_BYTES = 2**24", "MOST_SECONDS = 0"])
def test_a_download_without_an_end(tmp_path, server, lowered):
    (tmp_path / "study.yaml").write_text(f"dataset: {server}/endless.csv")
    program = (
        f"from pcareport import cli; from pcareport.data import download; download.{lowered}; cli.main()"
    )
    ended = python("-c", program, "run", tmp_path / "study.yaml")
    assert (ended.returncode, "a download may take" in ended.stderr) == (2, True)
