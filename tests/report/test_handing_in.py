"""The standard report holds nothing that its author would have to delete."""

import numpy as np
import pandas as pd
import pytest

from tests.reports import document, exhibit, factor_data, prose, svg_texts

STANDARD = {"detail": "standard"}


def test_measurements_in_different_units_get_no_alpha_and_their_shares_once():
    data = factor_data(2, 3) * [1, 1, 10, 10, 100, 100]
    standard, full = document(data, report=STANDARD), document(data)
    assert "α" in prose(full, "components")
    assert "α" not in prose(standard, "components")
    assert "variance" in [table.key for table in full.tables]
    assert "variance" not in [table.key for table in standard.tables]
    assert "how much of the variance" not in prose(standard, "components")
    assert exhibit(document(data, rotation="varimax", report=STANDARD), "variance")


@pytest.mark.parametrize(("detail", "is_told"), [("standard", False), ("full", True)])
def test_the_methods_mention_no_intervals_that_the_report_lacks(detail, is_told):
    data, dataset = factor_data(2, 3, rows=80), {"kind": "questionnaire"}
    report = document(data, dataset=dataset, method="factors", bootstrap=50, report={"detail": detail})
    assert ("bootstrap" in prose(report, "methods")) is is_told


@pytest.mark.parametrize("components", [1, 2])
def test_the_methods_name_the_correction_of_several_tests_of_groups(components):
    data = factor_data(2, 3, rows=60).assign(site=["a", "b"] * 30)
    report = document(data, dataset={"groups": "site"}, components=components)
    assert ("Bonferroni" in prose(report, "methods")) is (components > 1)


def test_a_term_that_is_also_supplementary_gets_one_arrow():
    dataset = {"supplementary": ["v1", "v2", "v3"]}
    report = document(
        factor_data(2, 4, rows=30), dataset=dataset, method="rda", design={"terms": ["v1", "v2"]}
    )
    names = svg_texts(exhibit(report, "triplot").picture.svg)
    assert [names.count(name) for name in ("v1", "v2", "v3")] == [1, 1, 1]


@pytest.mark.parametrize("order", [1, -1])
def test_a_spectrums_axis_is_marked_at_round_wavelengths(order):
    names = [f"{wavelength} nm" for wavelength in range(900, 1701, 10)][::order]
    data = pd.DataFrame(np.random.default_rng(0).normal(size=(12, len(names))).cumsum(axis=1), columns=names)
    report = document(data, standardization="center", components=2)
    marks = [text for text in svg_texts(exhibit(report, "spectra").picture.svg) if "nm" in text]
    assert sorted(marks) == ["1000 nm", "1200 nm", "1400 nm", "1600 nm"]


def test_a_low_msa_is_not_called_a_lack_of_correlation():
    """Parts of a whole correlate strongly, and yet their partial correlations are larger still."""
    parts = factor_data(2, 2, rows=100)
    data = parts.assign(rest=-parts.sum(axis=1) + np.random.default_rng(1).normal(0, 0.1, 100))
    data = data.join(factor_data(1, 8, rows=100, seed=2).add_prefix("other_"))
    assert "The individual measure (MSA) is below .50 for" in prose(document(data), "data")
