"""A calibration on spectra is read for its predictions."""

import numpy as np
import pandas as pd
import pytest

import pcareport
from pcareport.report.document import Figure, Paragraph
from tests.reports import document_of


def calibration(**report):
    rng, at = np.random.default_rng(0), np.arange(1100, 1180, 2)
    amounts, bands = rng.random((40, 2)), np.exp(-(((at - np.array([[1120], [1160]])) / 12) ** 2))
    frame = pd.DataFrame(amounts @ bands + rng.normal(0, 0.01, (40, len(at))), columns=at.astype(str))
    spec = {"dataset": {"kind": "spectra"}, "components": 2, "regression": "fat", "bootstrap": 0}
    return document_of(pcareport.run(spec | {"report": report}, frame.assign(fat=amounts[:, 0])))


def figures(*sections):
    return [block.key for section in sections for block in section.blocks if isinstance(block, Figure)]


def test_the_summary_opens_with_the_prediction_and_no_figure_is_repeated():
    summary, *others = calibration().sections
    assert "fat" in next(block.text for block in summary.blocks if isinstance(block, Paragraph))
    assert figures(summary) == ["fitted"]
    assert {"fitted", "first_profiles", "profiles"} & set(figures(*others)) == {"profiles"}


@pytest.mark.parametrize("report", [{"detail": "brief"}, {"sections": ["regression"]}])
def test_a_shorter_report_keeps_the_predictions(report):
    assert figures(*calibration(**report).sections).count("fitted") == 1
