"""An exhibit with room for only some variables has those of its own axes, and those that the text names."""

import re

import numpy as np
import pandas as pd
import pytest

from tests.reports import document, exhibit, prose, svg_texts

STANDARD = {"report": {"detail": "standard"}}


def genes(factors):
    """Each factor moves a few genes up a little, and many down a lot."""
    rng = np.random.default_rng(0)
    weights = np.zeros((factors, 60 * factors + 100))
    for number in range(factors):
        own = np.r_[np.linspace(1, 1.5, 10), np.linspace(-2, -4, 50)]
        weights[number, 60 * number : 60 * (number + 1)] = own * (1 - number / 12)
    scores = np.linalg.qr(rng.normal(size=(40, factors)))[0] * 40**0.5
    return pd.DataFrame(scores @ weights + 0.3 * rng.normal(size=(40, weights.shape[1]))).add_prefix("g")


def community(species):
    rng = np.random.default_rng(1)
    places = rng.normal(size=(50, 2))
    rates = np.exp(1.5 + places @ rng.normal(size=(2, species)) * [[0.8]] * rng.random(species))
    table = pd.DataFrame(rng.poisson(rates)).add_prefix("g")
    return table.assign(wet=places[:, 0], warm=places[:, 1])


def named(report):
    return set(re.findall(r"\bg\d+\b", prose(report, "summary", "components")))


def rows_of(report, key):
    return set(exhibit(report, key).columns[0].names)


def test_an_axis_that_only_the_maps_show_chooses_no_variable_of_the_table():
    report = document(genes(1), dataset={"kind": "omics"}, standardization="center", components=1, **STANDARD)
    shown = rows_of(report, "loadings")
    assert len(shown) == 30
    assert shown <= {f"g{number}" for number in range(60)}


@pytest.mark.parametrize("rotation", ["none", "oblimin"])
@pytest.mark.parametrize("count", [2, 3, 7])
def test_the_table_of_loadings_has_the_variables_that_the_text_names(count, rotation):
    spec = {"standardization": "center", "components": count, "rotation": rotation}
    report = document(genes(count), dataset={"kind": "omics"}, **spec, **STANDARD)
    described = prose(report, "components").split("\n")[2 : 2 + count]
    names = set(re.findall(r"\bg\d+\b", " ".join([*described, prose(report, "summary")])))
    assert len(names) >= 4 * count
    assert names <= rows_of(report, "loadings")
    assert len(rows_of(report, "loadings")) == 30


@pytest.mark.parametrize(
    ("method", "table"),
    [("ca", "variable_coordinates"), ("pcoa", "variable_correlations"), ("nmds", "variable_correlations")],
)
def test_an_ordinations_table_has_the_species_that_the_text_names(method, table):
    data = community(90).drop(columns=["wet", "warm"])
    report = document(data, dataset={"kind": "community"}, method=method, **STANDARD)
    assert set() < named(report) <= rows_of(report, table)


def test_the_table_and_the_triplot_of_the_same_two_axes_choose_alike():
    spec = {"method": "rda", "standardization": "hellinger", "design": {"terms": ["wet", "warm"]}}
    report = document(community(27), dataset={"kind": "community"}, components=2, **spec, **STANDARD)
    figure = exhibit(report, "triplot")
    drawn = {text for text in svg_texts(figure.picture.svg) if re.fullmatch(r"g\d+", text)}
    assert named(report) <= drawn <= rows_of(report, "variable_coordinates")
    assert "15 species of 27 that lead in this plane" in figure.note


def test_a_table_with_room_for_a_whole_spectrum_lacks_no_wavelength():
    spec = {"method": "rda", "design": {"terms": ["wet", "warm"]}}
    report = document(community(40), dataset={"kind": "spectra"}, **spec)
    assert len(rows_of(report, "variable_coordinates")) == 40
