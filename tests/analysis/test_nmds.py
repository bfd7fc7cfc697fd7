"""Non-metric multidimensional scaling, from its stress to its report."""

import re

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from scipy.optimize import approx_fprime, isotonic_regression
from scipy.spatial import procrustes
from scipy.spatial.distance import pdist, squareform

import pcareport
from pcareport import RefusedError
from pcareport.render import html
from pcareport.stats import stress
from pcareport.stats.stress import RankedPairs
from pcareport.workers import threads
from tests.analysis.test_pcoa import DUNE, with_roles
from tests.reports import document_of, factor_data, prose

# From metaMDS(autotransform = FALSE) of vegan, by distance and dimensions.
IN_VEGAN = [
    ("bray", 1, 0.28482068),
    ("bray", 2, 0.11831855),
    ("bray", 3, 0.07226918),
    ("jaccard", 2, 0.10671687),
    ("euclidean", 2, 0.11745229),
]


def nmds(data=DUNE, out=None, distance="bray", starts=40, **spec):
    return pcareport.run(
        {"method": {"name": "nmds", "distance": distance, "starts": starts}} | spec, data, out
    )


def plain_stress(dissimilarities, places):
    lengths = pdist(places)
    ordered = lengths[np.lexsort((lengths, dissimilarities.round(10)))]
    return np.linalg.norm(ordered - isotonic_regression(ordered).x) / np.linalg.norm(ordered)


def on_two_gradients(rows, seed=0):
    rng = np.random.default_rng(seed)
    places, optima = rng.uniform(-1, 1, (rows, 2)), rng.uniform(-1.3, 1.3, (60, 2))
    counts = rng.poisson(30 * np.exp(-4 * np.square(places[:, None] - optima).sum(axis=2)))
    return pd.DataFrame(counts).add_prefix("sp"), places


@pytest.mark.parametrize(("distance", "axes", "expected"), IN_VEGAN)
def test_the_stress_is_that_of_the_map_and_no_higher_than_vegans(distance, axes, expected):
    run = nmds(distance=distance, components=axes)
    given = pdist(DUNE > 0 if distance == "jaccard" else DUNE, distance.replace("bray", "braycurtis"))
    assert run.values["stress"] == pytest.approx(plain_stress(given, run.tables["coordinates"]), abs=1e-10)
    assert run.values["stress"] <= expected + 1e-7


@pytest.mark.parametrize("decimals", [0, 2, 12])
@pytest.mark.parametrize("at_once", [50, 2**16])
def test_stress_and_gradient_hold_with_any_ties_and_parts(monkeypatch, decimals, at_once):
    monkeypatch.setattr(stress, "_PAIRS_AT_ONCE", at_once)
    places, noise = np.random.default_rng(1).normal(size=(2, 25, 2))
    given = pdist(places + noise / 2).round(decimals)
    squared, gradient = RankedPairs.of(given).squared_stress(places)
    assert squared == pytest.approx(plain_stress(given, places) ** 2, rel=1e-10)
    slopes = approx_fprime(places.ravel(), lambda flat: plain_stress(given, flat.reshape(-1, 2)) ** 2)
    assert_allclose(gradient.ravel(), slopes, atol=1e-7)


def test_the_map_lies_on_its_principal_axes_with_the_species_at_their_averages():
    tables = nmds().tables
    places = tables["coordinates"].to_numpy()
    (first, between), (_, second) = np.cov(places.T)
    assert first > second
    assert_allclose([between, *places.mean(axis=0)], 0, atol=1e-12)
    assert np.linalg.norm(pdist(places)) == pytest.approx(np.linalg.norm(pdist(DUNE, "braycurtis")))
    expected = [np.average(places, axis=0, weights=DUNE[name]) for name in DUNE]
    assert_allclose(tables["variable_coordinates"], expected, atol=1e-12)
    assert_allclose(tables["shepard"]["dissimilarity"], np.sort(pdist(DUNE, "braycurtis")))


def test_many_rows_are_searched_on_a_sample_and_alike_on_any_cores(monkeypatch):
    data, truth = on_two_gradients(750)
    runs = []
    for cores in (1, 3):
        monkeypatch.setattr(threads, "thread_count", lambda cores=cores: cores)
        runs.append(nmds(data, starts=3))
    places, values = runs[0].tables["coordinates"], runs[0].values
    assert places.equals(runs[1].tables["coordinates"])
    assert values["stress"] == pytest.approx(plain_stress(pdist(data, "braycurtis"), places), abs=1e-9)
    assert values["stress"] < plain_stress(pdist(data, "braycurtis"), truth)
    assert procrustes(truth, places)[2] < 0.05
    assert "on a sample of 200 observations" in prose(document_of(runs[0]), "fit")


def test_only_the_order_of_given_distances_counts(tmp_path):
    labels = [f"s{label}" for label in DUNE.index]
    cubed = squareform(pdist(DUNE, "braycurtis") ** 3)
    pd.DataFrame(cubed, labels, labels).to_csv(tmp_path / "d.csv")
    run = pcareport.run(
        {"method": "nmds", "dataset": {"path": str(tmp_path / "d.csv"), "layout": "distance"}}
    )
    assert run.values["stress"] == pytest.approx(0.11831855, abs=1e-7)
    assert [figure.key for figure in document_of(run).figures] == ["shepard", "row_map"]


def test_a_site_that_shares_nothing_is_named_and_the_stress_not_praised():
    data = pd.concat([DUNE + 1, pd.DataFrame({"alien": [5]}, [99])]).fillna(0)
    run = nmds(data)
    for code in ("disconnected_rows", "degenerate_map"):
        assert run.results.notice(code).details["row_labels"] == ["99"]
    assert "does not mean that the map is faithful" in prose(document_of(run), "summary")


def test_identical_sites_are_named_and_lie_together():
    run = nmds(pd.concat([DUNE, DUNE.head(1).set_axis([99])]))
    assert [(each.code, each.details["row_labels"]) for each in run.results.notices] == [
        ("identical_rows", ["1", "99"])
    ]
    assert_allclose(*run.tables["coordinates"].loc[[1, 99]].to_numpy(), atol=1e-3)


def test_no_stress_is_degenerate_only_with_few_rows():
    assert nmds(DUNE[:5]).results.notice("degenerate_map").details["reason"] == "few"
    flat = nmds(factor_data(2, 1, rows=40), distance="euclidean", starts=5)
    assert (flat.values["stress"], flat.results.notices) == (pytest.approx(0, abs=1e-3), ())
    assert "biplot" in document_of(flat).labels


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (DUNE, "show the main pattern"),
        (DUNE[::3], "With so few observations|degenerate"),
        (pd.DataFrame(np.random.default_rng(0).poisson(9, (25, 200))).add_prefix("v"), "little pattern"),
    ],
)
def test_the_verdict_allows_for_the_number_of_rows(data, words):
    assert re.search(words, prose(document_of(nmds(data, starts=10)), "summary"))


def test_what_has_no_solution_is_refused():
    with pytest.raises(RefusedError, match=r"components\.keep: 3 rows fit into 2 dimensions"):
        nmds(DUNE[:3])
    with pytest.raises(RefusedError, match="equally far apart"):
        nmds(pd.DataFrame(np.eye(6, 7)).add_prefix("v"))
    with pytest.raises(RefusedError, match=r"^method\.starts: "):
        pcareport.run({"method": {"name": "pcoa", "starts": 3}}, DUNE)
    with pytest.raises(RefusedError, match="no model for further ones"):
        nmds(starts=1).apply(DUNE)


@pytest.mark.parametrize("count", [1, 3])
@pytest.mark.parametrize(
    ("language", "word"), [("en", "component|loading|eigenvalue"), ("de", "Komponente|Ladung|Eigenwert")]
)
def test_the_report_has_no_shares_of_variance(language, word, count):
    data, spec = with_roles()
    report = document_of(nmds(data, starts=5, components=count, language=language, **spec))
    text = re.sub(r"(?s)<(pre|script|style).*?</\1>|<[^>]*>", " ", html.render(report).decode())
    assert re.findall(rf"(?i).{{40}}(?:{word}|\bnan\b).{{20}}", text) == []
    assert "%" not in prose(report, "summary", "maps", "components")
    assert ("average_map" in report.labels) == (count > 1)
