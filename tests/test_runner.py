import html

import pcareport
from tests.reports import QUICK, factor_data


def test_a_dict_or_a_frame_writes_nothing(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    data = factor_data(2, 3).assign(town="Kiel")
    before = data.copy()
    run = pcareport.run(data)
    assert repr(run) == "Run(rows=200, variables=6, components=2)"
    assert run.tables["loadings"].equals(pcareport.run({}, data=data).tables["loadings"])
    assert any("town" in notice["message"] for notice in run.notices)
    assert (run.folder, list(tmp_path.iterdir())) == (None, [])
    assert data.equals(before)


def test_a_run_shows_its_report_in_a_notebook():
    shown = pcareport.run(QUICK | {"title": 'A "B"'}, data=factor_data(1, 3))._repr_html_()
    page = html.unescape(shown.split('"')[1])
    assert shown.startswith("<iframe srcdoc=")
    assert page.rstrip().endswith("</html>")
    assert "One component explains" in page


def test_results_do_not_depend_on_the_language():
    english, german = (
        pcareport.run({"language": code}, data=factor_data(2, 3, rows=40)) for code in ("en", "de")
    )
    assert (english.values, english.notices) == (german.values, german.notices)
    assert all(table.equals(german.tables[name]) for name, table in english.tables.items())
