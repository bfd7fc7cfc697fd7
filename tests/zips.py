"""Archives as plain members, for tests that change them."""

import hashlib
import zipfile
from pathlib import Path

FORMAT_1 = Path(__file__).parent / "store" / "format-1.zip"


def members_of_format_1():
    """The content of each file, by its path within the bag."""
    with zipfile.ZipFile(FORMAT_1) as archive:
        return {name.partition("/")[2]: archive.read(name) for name in archive.namelist()}


def sealed(members):
    """With checksums that fit, as a forger would make them."""

    def listing(files, start):
        lines = (f"{hashlib.sha256(files[name]).hexdigest()}  {name.removeprefix(start)}\n" for name in files)
        return "".join(lines).encode()

    payload = {name: content for name, content in members.items() if name.startswith("data/")}
    own = {name: payload[name] for name in payload if name not in ("data/SHA256SUMS", "data/input.parquet")}
    payload["data/SHA256SUMS"] = listing(own, "data/")
    return payload | {"bagit.txt": members["bagit.txt"], "manifest-sha256.txt": listing(payload, "")}


def write_zip(file, members):
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(f"run/{name}", content)
    return file
