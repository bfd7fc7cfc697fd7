"""What the reports of CA, DCA, RDA and CCA say and draw."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose

import pcareport
from pcareport.deposit import archive
from pcareport.render import html
from tests.analysis.test_eigenaxes import CASES, DUNE, MEADOWS, SPIDERS, TERMS, TRAPS, ordinate
from tests.figures.artists import points
from tests.report.test_true_sentences import community
from tests.reports import document_of, prose


def direction(arrows):
    return arrows / np.hypot(*np.transpose(arrows))[:, None]


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("case", CASES)
def test_a_report_speaks_of_axes_and_has_no_check_of_a_pca(case, language):
    roles = {"groups": "Use", "supplementary": "A1"} if CASES[case][0] is MEADOWS else {}
    run = ordinate(case, dataset=roles, components=3, report={"axes": [[1, 2], [3, 4]]}, language=language)
    text = prose(document_of(run))
    assert not any(word in text for word in ("omponent", "KMO", "Bartlett", "{", "nan "))


def test_an_axis_is_described_by_its_species_and_terms():
    text = prose(document_of(ordinate("cca")), "summary")
    assert "CCA1 and CCA2 show 71.3% of what the terms explain, or 26.3% of the total inertia" in text
    assert "with a large share of “Poatriv”, “Lolipere” and “Alopgeni” to" in text
    assert "CCA2 falls with A1 (−.80)" in text
    assert "“NM” highest" in text


def test_an_axis_beyond_the_terms_is_called_unconstrained():
    text = prose(document_of(ordinate("one_term")), "summary")
    assert "CCA1 shows all that the terms explain" in text
    assert text.count("It is unconstrained") == text.count("with “WaterCon”") == 1


def test_an_axis_that_its_test_does_not_support_is_doubted_where_it_is_described():
    noisy = TRAPS.assign(noise=np.random.default_rng(0).normal(size=len(TRAPS)))
    run = ordinate("one_term", noisy, design={"terms": ["WaterCon", "noise"]})
    text = prose(document_of(run), "summary")
    assert "However, CCA2 is not significant" in text
    assert "CCA1 is not significant" not in text


def test_the_share_of_conditions_is_given():
    assert "The conditions explain 11.9% of the total inertia" in prose(document_of(ordinate("partial_cca")))


@pytest.mark.parametrize(("length", "verdict"), [(1.5, "below 3"), (10, "above 4")])
def test_a_dca_says_what_the_length_means(length, verdict):
    document = document_of(pcareport.run({"method": "dca"}, community(length)))
    assert f"On a gradient {verdict}" in prose(document, "summary")
    assert "%" not in prose(document)


@pytest.mark.parametrize("scaling", [1, 2])
def test_a_triplot_is_in_the_scaling_that_the_text_explains(scaling):
    run = ordinate("cca", method={"name": "cca", "scaling": scaling})
    tables, ax = run.tables, run.figure("triplot").axes[0]
    spreads = np.sqrt(tables["eigenvalues"]["eigenvalue"].to_numpy()[:2])
    moved = spreads ** (scaling - 1)
    assert_allclose(points(ax, "rows"), tables["coordinates"] / moved)
    assert_allclose(np.sort(points(ax, "variables"), 0), np.sort(tables["variable_coordinates"] * moved, 0))
    assert_allclose(points(ax, "centroids"), tables["level_coordinates"][["CCA1", "CCA2"]] / moved)
    expected = tables["term_coordinates"].to_numpy() * spreads / moved
    assert_allclose(direction(points(ax, "terms")), direction(expected))
    assert f"In scaling {scaling}," in prose(document_of(run), "maps")


def test_a_supplementary_category_is_drawn_at_the_mean_of_its_rows_in_the_same_scaling():
    run = ordinate("cca", dataset={"supplementary": "Use"}, method={"name": "cca", "scaling": 2})
    ax = run.figure("row_map").axes[0]
    means = pd.DataFrame(points(ax, "rows"), MEADOWS["Use"]).groupby("Use").mean()
    assert_allclose(np.sort(points(ax, "centroids"), 0), np.sort(means, 0))


def test_a_supplementary_arrow_starts_at_the_centre_of_a_dca_and_follows_the_steepest_rise():
    run = ordinate("dca", dataset={"supplementary": "A1"})
    places = run.tables["coordinates"].to_numpy()
    slopes = np.linalg.lstsq(places - places.mean(axis=0), MEADOWS["A1"])[0]
    tips = points(run.figure("biplot").axes[0], "supplementary")
    assert_allclose(direction(tips - np.average(places, 0, DUNE.sum(axis=1))), direction(slopes[None]))


@pytest.mark.parametrize("case", ["dca", "rda"])
def test_an_archive_without_data_has_a_report_without_maps(case, tmp_path):
    ordinate(case, out=tmp_path / "out", report={"formats": "none"}, design=TERMS)
    archive(tmp_path / "out", tmp_path / "bare.zip", without_data=True)
    document = document_of(pcareport.open_run(tmp_path / "bare.zip"))
    assert not {"row_map", "triplot"} & {figure.key for figure in document.figures}
    assert "runs from observations" in html.render(document).decode()


@pytest.mark.parametrize(
    ("spec", "shape"), [({"standardization": "hellinger"}, "a horseshoe"), ({"method": "ca"}, "an arch")]
)
def test_a_bent_gradient_is_given_with_its_length_and_a_remedy(spec, shape):
    length = pcareport.run({"method": "dca"}, community(10)).values["gradient_length"]
    text = prose(document_of(pcareport.run(spec | {"bootstrap": 0}, community(10))), "summary")
    assert f"bends into {shape}" in text
    assert f"about {length:.2f} standard deviations long; “method: dca” maps it" in text


def test_the_spiders_lie_on_a_horseshoe_but_a_second_gradient_is_none():
    spec = {"standardization": "hellinger", "components": 2, "bootstrap": 0}
    assert pcareport.run(spec, SPIDERS).results.notice("horseshoe").details["components"] == ["PC1", "PC2"]
    rng = np.random.default_rng(0)
    places, optima = rng.uniform(0, 5, (60, 1, 2)), rng.uniform(-1, 6, (50, 2))
    counts = pd.DataFrame(rng.poisson(30 * np.exp(-((places - optima) ** 2).sum(axis=2) / 2))).add_prefix(
        "sp"
    )
    assert not pcareport.run(spec, counts).results.notice("horseshoe")
