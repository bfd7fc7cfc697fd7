"""A changed archive is refused or has faults. One that verifies holds the numbers that were packed."""

import functools
import json
import tempfile
from pathlib import Path

from hypothesis import event, given
from hypothesis import strategies as st

import pcareport
from pcareport.verification import verify
from tests.fuzz.effort import cases
from tests.zips import FORMAT_1, members_of_format_1, sealed, write_zip

MEMBERS = members_of_format_1()
RECORD = "data/results.json"
GONE = object()
STRANGE = [GONE, None, True, 0, -1, 1e308, "", "x", "../x", "\0", "\ud800", [], ["x"], [[]], {}, {"x": None}]

edits = st.lists(
    st.tuples(
        st.floats(0, 1), st.integers(0, 4), st.sampled_from([b"", b",", b"\n", b'"']) | st.binary(max_size=4)
    ),
    min_size=1,
    max_size=3,
)


def edited(content, changes):
    for share, removed, inserted in changes:
        place = int(share * len(content))
        content = content[:place] + inserted + content[place + removed :]
    return content


@functools.cache
def original():
    return pcareport.open_run(FORMAT_1)


def assert_judged(write, *, is_forged=False):
    """A forger's archive may verify with other content, such as another title or fewer tables."""
    with tempfile.TemporaryDirectory() as folder:
        write(file := Path(folder, "run.zip"))
        try:
            faults = verify(file).faults
        except pcareport.RefusedError:
            event("refused")
            return
        event("has faults" if faults else "verifies")
        if not faults:
            run = pcareport.open_run(file)
            if not is_forged:
                assert run.values == original().values
                assert all(table.equals(run.tables[name]) for name, table in original().tables.items())


@cases(30)
@given(edits)
def test_changed_bytes_of_the_zip(changes):
    # Unlike an insertion, an overwritten byte leaves the offsets right.
    same_length = [(share, len(inserted), inserted) for share, _, inserted in changes]
    assert_judged(lambda file: file.write_bytes(edited(FORMAT_1.read_bytes(), same_length)))


@cases(10)
@given(st.sampled_from([name for name in MEMBERS if "/" not in name] + ["data/SHA256SUMS"]), edits)
def test_changed_lists_of_checksums(name, changes):
    assert_judged(lambda file: write_zip(file, MEMBERS | {name: edited(MEMBERS[name], changes)}))


@cases(10)
@given(st.sampled_from([name for name in MEMBERS if "/" in name]), edits)
def test_forged_files(name, changes):
    members = sealed(MEMBERS | {name: edited(MEMBERS[name], changes)})
    assert_judged(lambda file: write_zip(file, members), is_forged=True)


@cases(15)
@given(st.data())
def test_forged_records(data):
    place = record = json.loads(MEMBERS[RECORD])
    while True:
        key = data.draw(st.sampled_from(list(place) if isinstance(place, dict) else range(len(place))))
        if not (isinstance(place[key], dict | list) and place[key] and data.draw(st.integers(0, 3))):
            break
        place = place[key]
    place[key] = data.draw(st.sampled_from(STRANGE))
    if place[key] is GONE:
        del place[key]
    members = sealed(MEMBERS | {RECORD: json.dumps(record).encode()})
    assert_judged(lambda file: write_zip(file, members), is_forged=True)
