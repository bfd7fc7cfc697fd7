"""The stored copy of the data gives the same data again, and holds nothing else."""

import numpy as np
import pandas as pd
import pytest
from PIL import Image

from pcareport.data.loading import load_dataset
from pcareport.data.snapshot import snapshot_spec, write_snapshot
from pcareport.spec import load_spec
from tests.data.helpers import FROM_R, VALUES, extra, labels, sample, values, write

OTHER = [3.5, 1.5, None, 1, 5, 9, 2, 6]


def replayed(folder, settings, frame=None):
    spec, path = load_spec(settings), folder / "copy.parquet"
    first = load_dataset(spec, frame)
    write_snapshot(first, path)
    second = load_dataset(load_spec(settings | {"dataset": snapshot_spec(first, spec, path)}))
    assert (second.variables, second.wording, second.fingerprint) == (
        first.variables,
        first.wording,
        first.fingerprint,
    )
    if hasattr(first, "matrix"):
        np.testing.assert_array_equal(second.matrix, first.matrix)
    else:
        np.testing.assert_array_equal(values(second), values(first))
        assert (labels(second), second.roles) == (labels(first), first.roles)
        assert all(extra(second, name) == extra(first, name) for name in first.roles.columns)
    return path


@pytest.mark.parametrize(
    ("keys", "regression"),
    [
        ({}, False),
        (
            {
                "id": "sample",
                "groups": "zone",
                "weights": "w",
                "supplementary": "no",
                "labels": {"pH": "Acid"},
            },
            False,
        ),
        ({"id": "zone", "groups": "zone"}, False),
        ({"where": {"zone": ["01", "02"]}, "missing_codes": 7}, False),
        ({"variables": ["no", "id", "mass"]}, False),
        ({}, {"outcome": "zone", "covariates": ["w", "sample"]}),
        ({"groups": "zone"}, {"outcome": "w", "covariates": "zone"}),
    ],
)
@pytest.mark.parametrize("most_unpacked", [1, 100])
def test_observations(tmp_path, monkeypatch, keys, regression, most_unpacked):
    monkeypatch.setattr("pcareport.data.snapshot.MOST_UNPACKED", most_unpacked)
    grid = sample(zone=["01", "02", "02", None, "01", "01", "02", "02"], w=OTHER, no=range(8), id=[4, 2] * 4)
    replayed(
        tmp_path, {"dataset": {"path": write(tmp_path, "german", grid), **keys}, "regression": regression}
    )


@pytest.mark.parametrize(
    ("name", "keys"),
    [
        ("haven.sav", {"groups": "sex"}),
        ("write_table.txt", {"layout": "transposed"}),
        ("correlations.rds", {"layout": "correlation", "n": 12}),
        (
            "workspace.RData",
            {"table": "study$traits", "join": {"table": "study$site"}, "supplementary": "depth"},
        ),
    ],
)
def test_other_shapes(tmp_path, name, keys):
    replayed(tmp_path, {"dataset": {"path": str(FROM_R / name), **keys}})


def test_frame_in_many_blocks(tmp_path, small_blocks):
    frame = pd.DataFrame(np.random.default_rng(0).normal(size=(3000, 3))).assign(g=list("abc") * 1000)
    replayed(tmp_path, {"dataset": {"groups": "g"}}, frame.set_axis(frame.index[::-1]))


def test_picture(tmp_path):
    Image.fromarray((VALUES * 10 + 20).astype(np.uint8)).save(tmp_path / "a.png")
    replayed(tmp_path, {"dataset": {"path": str(tmp_path / "a.png"), "layout": "image"}})


def test_unused_columns_and_rows_are_not_kept(tmp_path):
    grid = sample(patient=["Meier"] * 8, consent=list("yyyyyynn"))
    dataset = {"path": write(tmp_path, "csv", grid), "id": "sample", "where": {"consent": "y"}}
    kept = pd.read_parquet(replayed(tmp_path, {"dataset": dataset}))
    assert (list(kept.columns), len(kept)) == (["sample", "height", "mass", "pH"], 6)
