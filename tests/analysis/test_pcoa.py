"""Principal coordinates, from their numbers to their report and archive."""

import re
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import pcareport
from pcareport import RefusedError
from pcareport.cli import stored
from pcareport.cli.difference import print_difference
from pcareport.deposit import archive
from pcareport.render import html
from pcareport.verification import verify
from tests.reports import document_of, factor_data, prose

DUNE = pd.read_csv(Path(__file__).parents[1] / "reference" / "analysis" / "dune.csv", index_col=0)
# From cmdscale() of vegan's vegdist(): two eigenvalues, the first share, the count of negative ones, the
# size of the first coordinate, and the correlation of the distances with those on the map.
IN_R = [
    ("bray", "none", [1.716266188, 1.02239805], 0.3735929532, 5, 0.3547318245, 0.9163764309),
    ("bray", "sqrt", [1.668153737, 0.9324330936], 0.4036985623, 7, 0.3618263599, 0.9302305888),
    ("jaccard", "none", [1.665826832, 0.933429283], 0.3359987713, 6, 0.2880738195, 0.8648985642),
    ("euclidean", "hellinger", [3.22848521, 2.110137385], 0.3056659853, 0, 0.4220223649, 0.905311166),
    ("manhattan", "none", [8052.512562, 4627.526647], 0.3932792649, 6, 7.770396281, 0.9212067761),
]


def pcoa(data=DUNE, out=None, **spec):
    return pcareport.run({"method": "pcoa"} | spec, data, out)


@pytest.mark.parametrize(("distance", "transform", "eigenvalues", "share", "negative", "first", "fit"), IN_R)
def test_results_are_those_of_r(distance, transform, eigenvalues, share, negative, first, fit):
    run = pcoa(method={"name": "pcoa", "distance": distance}, standardization=transform)
    table, values = run.tables["eigenvalues"], run.values
    found = [*table["eigenvalue"][:2], table["proportion"]["PCo1"], abs(run.tables["coordinates"].iloc[0, 0])]
    assert found == pytest.approx([*eigenvalues, share, first], rel=1e-8)
    assert (values["negative_eigenvalues"], values["distance_correlation"]) == (negative, pytest.approx(fit))


def test_euclidean_coordinates_are_those_of_a_centred_pca():
    found = pcoa(method={"name": "pcoa", "distance": "euclidean"}).tables
    expected = pcareport.run({"standardization": "center", "components": 2, "bootstrap": 0}, DUNE).tables
    signs = np.sign(found["coordinates"].to_numpy()[0] * expected["coordinates"].to_numpy()[0])
    for name in ("coordinates", "variable_correlations"):
        np.testing.assert_allclose(found[name] * signs, expected[name], atol=1e-10)


def test_the_order_of_rows_changes_no_coordinate():
    shuffled = DUNE.sample(frac=1, random_state=0)
    found = pcoa(shuffled).tables["coordinates"].loc[DUNE.index]
    np.testing.assert_allclose(found, pcoa().tables["coordinates"], atol=1e-12)


def test_a_species_at_every_site_counts_and_an_empty_site_does_not():
    presences = pd.DataFrame([[1, 1, 0], [1, 0, 1], [1, 0, 0]], columns=["all", "a", "b"])
    run = pcoa(presences, method={"name": "pcoa", "distance": "jaccard"})
    places = run.tables["coordinates"].to_numpy()
    assert np.linalg.norm(places[0] - places[1]) == pytest.approx(2 / 3)
    assert "“all” has the same value in every observation" in document_of(run).tables[-1].note
    with_empty = pcoa(pd.concat([DUNE, 0 * DUNE.head(1).set_axis([99])]))
    assert with_empty.results.notice("rows_dropped").details["row_labels"] == ["99"]


@pytest.mark.parametrize(
    ("spec", "key"),
    [
        ({"rotation": "varimax"}, "rotation"),
        ({"standardization": "zscore"}, "standardization.scale"),
        ({"standardization": "spearman"}, "standardization.correlation"),
        ({"standardization": "clr"}, "method.distance"),
        ({"components": "kaiser"}, "components.keep"),
        ({"components": 19}, "components.keep"),
        ({"bootstrap": 100}, "bootstrap"),
        ({"clusters": True}, "clusters"),
        ({"monitor": {"fail_on": "shift"}}, "monitor.fail_on"),
        ({"regression": "Achimill"}, "regression"),
        ({"dataset": {"weights": "Achimill"}}, "dataset.weights"),
        ({"dataset": {"missing": "mean"}}, "dataset.missing"),
        ({"method": {"name": "pca", "distance": "bray"}}, "method.distance"),
    ],
)
def test_what_it_cannot_serve_is_refused_by_name(spec, key):
    with pytest.raises(RefusedError, match=f"^{re.escape(key)}: "):
        pcoa(**spec)


def test_switching_off_what_it_lacks_is_no_fault():
    assert pcoa(rotation="none", bootstrap=0, monitor=False).values["components"] == 2


def test_bad_data_is_refused_with_its_cause():
    with pytest.raises(RefusedError, match="but bray takes no negative values"):
        pcoa(factor_data(2, 3))
    with pytest.raises(RefusedError, match="all rows are alike"):
        pcoa(factor_data(2, 3) ** 2, method={"name": "pcoa", "distance": "jaccard"})
    with pytest.raises(RefusedError, match="limited to 10,000 rows"):
        pcoa(factor_data(2, 1, rows=10_001) ** 2)


def with_roles():
    data = DUNE.assign(use=["hay", "pasture"] * 9 + ["hay", None], wet=DUNE["Agrostol"] + np.arange(20) % 3)
    return data, {"dataset": {"groups": "use", "supplementary": "wet"}}


@pytest.mark.parametrize("count", [1, 4])
@pytest.mark.parametrize(("language", "word"), [("en", "component|loading"), ("de", "Komponente|Ladung")])
def test_the_report_speaks_of_axes(language, word, count):
    data, spec = with_roles()
    report = document_of(pcoa(data, components=count, language=language, **spec))
    text = re.sub(r"(?s)<(pre|script|style).*?</\1>|<[^>]*>", " ", html.render(report).decode())
    assert re.findall(rf"(?i).{{40}}(?:{word}).{{20}}", text) == []
    assert {"scree", "row_map", "biplot", "group_effects", "supplementary"} <= set(report.labels)
    assert "Gower, J. C. (1966)" in prose(report, "methods")


def test_a_horseshoe_is_named():
    places = np.linspace(0, 10, 40)[:, None]
    counts = np.random.default_rng(0).poisson(20 * np.exp(-((places - np.linspace(-1, 11, 30)) ** 2) / 2))
    text = prose(document_of(pcoa(pd.DataFrame(counts).add_prefix("sp"))))
    assert "together represent one gradient" in text
    assert "correlates positively" not in text


def test_a_run_is_stored_archived_verified_and_compared(tmp_path, capsys):
    data, spec = with_roles()
    spec["report"] = {"formats": ["html", "xlsx", "docx"]}
    run = pcoa(data, tmp_path / "out", **spec)
    assert pcoa(data, tmp_path / "out", **spec).is_repeat
    for name, without_data in (("whole.zip", False), ("bare.zip", True)):
        archive(run.folder, tmp_path / name, without_data=without_data)
        verdict = verify(tmp_path / name)
        assert (verdict.faults, verdict.recomputed is None) == ([], without_data)
    assert "coordinates" not in pcareport.open_run(tmp_path / "bare.zip").tables
    print_difference(pcareport.diff(run.folder, pcoa(data[1:], tmp_path / "out", **spec).folder))
    assert "on other data" in capsys.readouterr().out
    data.to_csv(tmp_path / "new.csv")
    stored.apply(tmp_path / "whole.zip", str(tmp_path / "new.csv"), tmp_path / "placed.csv")
    placed = pd.read_csv(tmp_path / "placed.csv", index_col=0)
    np.testing.assert_allclose(placed, run.tables["coordinates"], atol=1e-10)
    with pytest.raises(RefusedError, match="was stored without their values"):
        pcareport.open_run(tmp_path / "bare.zip").apply(data)


@pytest.mark.parametrize("distance", ["bray", "jaccard", "euclidean", "manhattan"])
def test_the_runs_own_rows_are_placed_where_they_were(distance):
    steps = [{"min_present": 3}, "sqrt", "wisconsin"]
    run = pcoa(method={"name": "pcoa", "distance": distance}, standardization={"transform": steps})
    np.testing.assert_allclose(run.apply(DUNE[5:9]), run.tables["coordinates"][5:9], atol=1e-10)


def test_further_rows_are_projected_as_in_a_pca_and_empty_ones_left_out():
    run = pcoa(DUNE[:15], method={"name": "pcoa", "distance": "euclidean"})
    mean = DUNE[:15].mean()
    directions = np.linalg.pinv(DUNE[:15] - mean) @ run.tables["coordinates"].to_numpy()
    np.testing.assert_allclose(run.apply(DUNE[15:]), (DUNE[15:] - mean) @ directions, atol=1e-9)
    assert pcoa().apply(DUNE[:2].mul([0, 1], axis=0))["PCo1"].isna().tolist() == [True, False]


def test_equal_eigenvalues_each_get_an_axis():
    corners = pd.DataFrame(np.eye(6, 7)).add_prefix("v")
    places = pcoa(corners, components=5).tables["coordinates"].to_numpy()
    np.testing.assert_allclose(np.linalg.norm(places[:, None] - places, axis=2), 1 - np.eye(6), atol=1e-12)
