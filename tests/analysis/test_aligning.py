"""Reruns of ordinations: the map keeps the baseline's orientation, and what moved is told."""

import shutil
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from scipy.spatial import procrustes
from scipy.spatial.distance import pdist, squareform

import pcareport
from pcareport import RefusedError
from pcareport.analysis import analyse
from pcareport.analysis.monitoring.baseline import Baseline
from pcareport.cli import stored
from pcareport.data.loading import load_dataset
from pcareport.deposit import archive
from pcareport.verification import verify
from tests.reports import document_of, prose

METHODS = ["ca", "dca", "pcoa", "nmds", "rda", "cca"]


def survey(seed, rows=40, prefix="s"):
    """Sites along a long and a shorter gradient, which the same species always follow."""
    optima = np.random.default_rng(0).uniform(-1, 1, (30, 2)) * [2, 1.2]
    rng = np.random.default_rng(seed)
    places = rng.uniform(-1, 1, (rows, 2)) * [1.8, 1]
    counts = pd.DataFrame(rng.poisson(20 * np.exp(-np.square(places[:, None] - optima).sum(axis=2))))
    labels = [f"{prefix}{number}" for number in range(rows)]
    return counts.add_prefix("sp").assign(site=labels, wet=places[:, 0], warm=places[:, 1])


def settings(method, baseline="first"):
    terms = ["wet", "warm"]
    roles = {"design": {"terms": terms, "permutations": 99}} if method in ("rda", "cca") else {}
    return roles | {
        "dataset": {"id": "site", "variables": "sp*"},
        "method": {"name": "nmds", "starts": 3} if method == "nmds" else method,
        "monitor": {"baseline": baseline},
        "report": {"formats": "none"},
    }


def run(method, data, out=None, baseline="first"):
    return pcareport.run(settings(method, baseline), data, out)


def turned(results, turn):
    def each(tables):
        names = {"row_map", "variable_coordinates", "variable_directions"} & tables.keys()
        return {
            **tables,
            **{name: (tables[name] @ turn).set_axis(tables[name].columns, axis=1) for name in names},
        }

    return replace(results, tables=each(results.tables), row_tables=each(results.row_tables))


@pytest.mark.parametrize("basis", ["rows", "variables"])
@pytest.mark.parametrize("method", METHODS)
def test_every_table_turns_towards_the_baseline(method, basis):
    first = run(method, survey(1))
    turn = np.array([[0.6, 0.8], [0.8, -0.6]]) if method == "nmds" else np.diag([-1.0, 1])
    then = turned(first.results, turn)
    then = then if basis == "rows" else replace(then, row_tables={})
    again = analyse(first.spec, load_dataset(first.spec, survey(1)), baseline=Baseline("x", then))
    assert (again.values["map_basis"], again.values["map_agreement"]) == (basis, pytest.approx(1))
    start = [first.tables["coordinates"].iloc[:, 0].max(), 0] if method == "dca" else 0
    for name in ("coordinates", "variable_coordinates", "fitted_coordinates", "term_coordinates"):
        if name in first.tables:
            assert_allclose(again.all_tables[name], start + first.tables[name].to_numpy() @ turn, atol=1e-9)


@pytest.mark.parametrize("method", METHODS)
def test_a_series_is_aligned_verified_archived_and_listed(method, tmp_path, capsys):
    out = tmp_path / "out"
    first = run(method, survey(1), out)
    # These are other sites under the same labels, which must not be taken for the same.
    second = run(method, survey(2), out)
    assert (second.values["map_basis"], second.values["new_rows"]) == ("variables", 40)
    gradients = [survey(seed)[["wet", "warm"]].to_numpy() for seed in (1, 2)]
    then, now = (
        np.corrcoef(each.tables["coordinates"].T, of.T)[0, 2:]
        for each, of in zip((first, second), gradients, strict=True)
    )
    assert then @ now > 0.7
    for name, without_data in (("whole.zip", False), ("bare.zip", True)):
        archive(second.folder, tmp_path / name, without_data=without_data)
        assert verify(tmp_path / name).faults == []
        for language in ("en", "de"):
            assert "map_moves" in document_of(pcareport.open_run(tmp_path / name), language=language).labels
    assert run(method, survey(3), baseline=str(tmp_path / "bare.zip")).values["map_agreement"] > 0.7
    stored.history(out)
    stored.diff(first.folder, second.folder)
    printed = capsys.readouterr().out
    assert f"{second.values['map_agreement']:.3f}" in printed.splitlines()[2]
    assert f"correlation of {second.values['map_agreement']:.3f}" in printed
    assert "Components" not in printed + (out / "index.html").read_text()
    assert ("Variance " in printed.splitlines()[0]) == (method not in ("dca", "nmds"))


@pytest.mark.parametrize("method", ["ca", "nmds"])
def test_a_site_that_changed_is_named_even_if_the_baseline_is_gone(method, tmp_path):
    data = survey(1)
    first = run(method, data, tmp_path)
    species, (driest, wettest) = data.columns[:30], data["wet"].agg(["idxmin", "idxmax"])
    data.loc[driest, species] = data.loc[wettest, species] + 1
    second = run(method, data, tmp_path)
    maps = [each.tables["coordinates"] for each in (first, second)]
    moves = second.tables["row_moves"]
    assert moves.index[0] == f"s{driest}"
    assert moves["moved"].iloc[0] > 3 * moves["moved"].iloc[1]
    assert f"above all observation s{driest} (" in prose(document_of(second), "changes")
    assert second.values["map_agreement"] == pytest.approx(np.sqrt(1 - procrustes(*maps)[2]))
    shutil.rmtree(first.folder)
    third = run(method, data[1:], tmp_path)
    assert (third.values["baseline"], verify(third.folder).faults) == (first.folder.name, [])
    archive(third.folder, tmp_path / "bare.zip", without_data=True)
    bare = pcareport.open_run(tmp_path / "bare.zip")
    assert not {"row_moves", "baseline_row_map", "baseline_descriptives"} & set(bare.tables)
    assert f"s{driest}" not in prose(document_of(bare))


def test_axes_that_changed_places_are_named(tmp_path):
    data = pd.DataFrame(np.random.default_rng(0).normal(size=(60, 3)), columns=list("abc"))
    spec = {
        "method": {"name": "pcoa", "distance": "euclidean"},
        "monitor": True,
        "report": {"formats": "none"},
    }
    pcareport.run(spec, data * [3, 2, 0.1], tmp_path)
    text = prose(document_of(pcareport.run(spec, data * [2, 3, 0.1], tmp_path)), "changes")
    assert "PCo1 and PCo2 correspond to the baseline’s PCo2 and PCo1" in text


def test_a_growing_matrix_of_distances_is_aligned_by_its_labels(tmp_path):
    data, file = survey(1).set_index("site").iloc[:, :30], tmp_path / "d.csv"
    spec = {"method": "nmds", "dataset": {"path": str(file), "layout": "distance"}, "monitor": True}
    runs = []
    for part in (data[:30], data[::-1], data.rename(index=str.upper).add_prefix("x", axis=0)):
        pd.DataFrame(squareform(pdist(part, "braycurtis")), part.index, part.index).to_csv(file)
        runs.append(pcareport.run(spec | {"report": {"formats": "none"}}, out=tmp_path / "out"))
    first, grown, foreign = runs
    then = first.tables["coordinates"]
    assert_allclose(grown.tables["coordinates"].loc[then.index], then, atol=0.2)
    assert (grown.values["new_rows"], verify(grown.folder).faults) == (10, [])
    assert "neither aligned nor compared" in prose(document_of(foreign), "changes")


@pytest.mark.parametrize("method", METHODS)
def test_there_is_no_alert_to_fail_on(method):
    with pytest.raises(RefusedError, match=r"^monitor\.fail_on: "):
        pcareport.run(settings(method) | {"monitor": {"fail_on": "shift"}}, survey(1))
