"""What the package exports for programs."""

import json
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest

import pcareport
from pcareport.results import Tables, Values
from pcareport.run_views import RunTables, RunValues
from tests.reports import QUICK, factor_data

DATA = factor_data(2, 4, rows=60)


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    spec = QUICK | {"rotation": "varimax", "report": "none"}
    return pcareport.run(spec, DATA.assign(v0=1), tmp_path_factory.mktemp("out"))


def test_a_spec_is_taken_like_the_dict_that_made_it(run):
    keys = QUICK | {"rotation": "varimax"}
    for spec in (pcareport.load_spec(keys), pcareport.Spec(**keys)):
        pd.testing.assert_frame_equal(pcareport.run(spec, DATA).tables.loadings, run.tables.loadings)
        pd.testing.assert_frame_equal(pcareport.run(DATA, spec).tables.loadings, run.tables.loadings)


def test_results_are_attributes_and_remain_plain_data(run):
    assert run.values.kmo == run.values["kmo"]
    assert json.loads(json.dumps(run.values)) == run.values
    assert run.tables.scores.equals(run.tables["scores"])
    assert not hasattr(run.tables, "structure")
    assert run.tables.get("no such table") is None
    (notice,) = run.notices
    assert {"code": notice.code, "message": notice.message, **notice.details} == notice


def test_every_declared_result_is_an_attribute():
    assert [name for name in Tables.registry if not hasattr(RunTables, name)] == []
    assert [name for name in Values.registry if not hasattr(RunValues, name)] == []


def test_apply_takes_arrays(run):
    expected = run.apply(DATA[:3])
    assert run.variables == list(DATA)
    pd.testing.assert_frame_equal(run.apply(DATA[:3].to_numpy()), expected)
    pd.testing.assert_frame_equal(run.apply(DATA.iloc[0].tolist()), expected[:1])
    pd.testing.assert_frame_equal(run.apply(DATA.iloc[0][::-1]), expected[:1], check_index_type=False)
    masked = np.ma.masked_array(DATA[:3].to_numpy(), np.eye(3, 8) * [[1], [0], [0]])
    assert list(run.apply(masked)["RC1"].isna()) == [True, False, False]
    with pytest.raises(pcareport.RefusedError, match=r"shape \(60, 7\).*8 variables"):
        run.apply(DATA.to_numpy()[:, 1:])


def test_a_run_is_archived_and_verified(run, tmp_path):
    assert pcareport.archive(run, str(tmp_path / "whole.zip"))
    assert not pcareport.archive(run.folder, tmp_path / "bare.zip", without_data=True)
    assert pcareport.verify(run).recomputed == pcareport.verify(tmp_path / "whole.zip").recomputed > 10
    (tmp_path / "cut.zip").write_bytes(
        (tmp_path / "whole.zip").read_bytes().replace(b"loadings", b"loadinks", 1)
    )
    assert not pcareport.verify(tmp_path / "cut.zip")
    with pytest.raises(pcareport.RefusedError, match="no folder"):
        pcareport.verify(pcareport.run(QUICK, DATA))


def test_two_runs_are_compared(run, tmp_path):
    edited = DATA.copy()
    edited.iloc[4, 2] = 0.25
    later = pcareport.run(QUICK | {"rotation": "promax", "report": "none"}, edited.assign(v0=1), tmp_path)
    found = pcareport.diff(run, later.folder)
    assert found.settings["rotation.method"] == ("varimax", "promax")
    assert not found.has_same_data
    assert found.headline["kmo"] == (run.values.kmo, later.values.kmo)
    assert (found.rows.new, found.rows.changed, list(map(str, found.rows.table.index))) == (0, 1, ["5"])
    assert found.tables.drift["congruence"].between(0.95, 1).all()


def test_every_export_exists_and_none_is_loaded_early():
    code = "import sys, pcareport as p; assert 'numpy' not in sys.modules; [getattr(p, n) for n in p.__all__]"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
