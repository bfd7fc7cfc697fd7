"""`pcareport preview`."""

import json
import re
import signal
import subprocess
import sys
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest

from pcareport.preview import session as sessions
from pcareport.preview.server import serving
from pcareport.spec import read_draft
from tests.reports import factor_data

SPEC = "dataset: 'week*.csv'\nbootstrap: 0\n"


@pytest.fixture
def spec(tmp_path):
    factor_data(2, 4, rows=50).to_csv(tmp_path / "week1.csv", index=False)
    (tmp_path / "study.yaml").write_text(SPEC)
    return tmp_path / "study.yaml"


def get(address):
    with build_opener(ProxyHandler({})).open(address, timeout=120) as answer:
        return answer.read().decode()


def test_only_a_change_that_concerns_the_numbers_is_analysed_again(spec, monkeypatch):
    analyses, execute = [], sessions.execute
    monkeypatch.setattr(
        sessions, "execute", lambda *args, **keys: analyses.append(1) or execute(*args, **keys)
    )
    session = sessions.Session(spec, lambda: read_draft(spec))

    def page():
        assert session.renew()
        assert not session.renew()
        return session.shown.files["report.html"].decode()

    assert "<h1>study</h1>" in page()
    spec.write_text(SPEC + "title: Zweiter\nlanguage: de\nreport: {detail: brief, templates: own}")
    (spec.parent / "own").mkdir()
    (spec.parent / "own" / "own.css").write_text("/* first */")
    assert "Zusammenfassung" in page()
    (spec.parent / "own" / "own.css").write_text("/* second */")
    assert "/* second */" in page()
    assert len(analyses) == 1
    spec.write_text(SPEC + "rotation: varimax")
    assert "RC2" in page()
    factor_data(2, 4, rows=23, seed=1).to_csv(spec.parent / "week2.csv", index=False)
    assert "<dd>73</dd>" in page()
    assert len(analyses) == 3


def test_kept_draws_give_the_report_of_a_fresh_analysis(spec, monkeypatch):
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "0")
    session = sessions.Session(spec, lambda: read_draft(spec))
    for keys in ("", "rotation: oblimin", "rotation: oblimin\nseed: 1", "rotation: varimax\ncomponents: 3"):
        spec.write_text(f"dataset: week1.csv\nbootstrap: 50\nreport: {{detail: full}}\n{keys}")
        fresh = sessions.Session(spec, lambda: read_draft(spec))
        assert session.renew()
        assert fresh.renew()
        assert session.shown.files["report.html"] == fresh.shown.files["report.html"]


def test_a_missing_file_is_waited_for(spec):
    (spec.parent / "week1.csv").rename(spec.parent / "later")
    session = sessions.Session(spec, lambda: read_draft(spec))
    assert session.renew()
    assert "there is no file" in session.shown.error
    (spec.parent / "later").rename(spec.parent / "week1.csv")
    assert session.renew()
    assert not session.shown.error


def test_only_who_knows_the_address_on_this_computer_is_answered():
    with serving(0) as server:
        assert server.socket.getsockname()[0] == "127.0.0.1"
        server.show(sessions.Shown({"report.html": b"private"}))
        assert get(server.address + "report.html") == "private"
        root = f"http://127.0.0.1:{server.server_port}/"
        for address in (root, root + "report.html", server.address + "../../etc/passwd"):
            with pytest.raises(HTTPError, match="404") as caught:
                get(address)
            caught.value.close()


def test_the_command_shows_a_mistake_beside_the_last_report_and_stores_nothing(spec):
    command = [sys.executable, "-m", "pcareport", "preview", str(spec), "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            address = re.search(r"http\S+", process.stdout.readline())[0]

            def state_once(holds):
                state = {"version": 0}
                for _ in range(6):
                    if holds(state := json.loads(get(f"{address}state.json?{state['version']}"))):
                        return state
                raise AssertionError(state)

            assert not state_once(lambda state: state["hasReport"])["error"]
            spec.write_text(SPEC + "rotation: varimx")
            assert (
                "study.yaml:3: rotation.method"
                in state_once(lambda state: "varimx" in state["error"])["error"]
            )
            assert "PC2" in get(address + "report.html")
        finally:
            process.send_signal(signal.SIGTERM)
    assert sorted(file.name for file in spec.parent.iterdir()) == ["study.yaml", "week1.csv"]
