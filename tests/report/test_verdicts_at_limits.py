"""A number just short of a limit is judged as it is stored, and shown with the decimals that tell so."""

import pickle
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

import pcareport
from pcareport.report.language import Judged, Language
from tests.monitoring import batch, compared
from tests.reports import QUICK, document_of, exhibit, factor_data, prose


def edited(run, values=None, digits=2, **tables):
    results = replace(
        run.results, tables={**run.results.tables, **tables}, values={**run.results.values, **(values or {})}
    )
    settings = run.spec.report.model_copy(update={"digits": digits})
    return document_of(replace(run, results=results), report=settings)


def cells(report, key, place):
    return [cell.shown(report.language) for cell in exhibit(report, key).columns[place].cells]


@pytest.mark.parametrize(
    ("value", "digits", "shown"),
    [(0.9451, 2, ".945"), (0.94996, 2, ".94996"), (0.9449, 2, ".94"), (0.9512, 2, ".95"), (0.9512, 1, ".95")],
)
def test_rounding_carries_no_number_across_its_limit(value, digits, shown):
    assert Language("en", digits).r(pickle.loads(pickle.dumps(Judged(value, 0.95)))) == shown


@pytest.mark.parametrize("digits", [1, 2])
def test_a_congruence_with_the_baseline(digits):
    run = compared(batch(0), batch(1), rotation="varimax")
    report = edited(
        run, digits=digits, drift=run.results.tables["drift"].assign(congruence=[1, 0.9451, 0.96])
    )
    assert "from .95, two components count as the same" in prose(report, "changes")
    assert "RC2 (.945) falls short of that." in prose(report, "changes")
    assert cells(report, "congruence", 1) == ["1.000", ".945", ".960"]


def test_the_congruences_of_groups():
    run = pcareport.run(
        QUICK | {"components": 2, "compare": "g"}, factor_data(2, 3).assign(g=["a", "b"] * 100)
    )
    table = run.results.tables["group_congruence"]
    report = edited(run, group_congruence=table * 0 + np.array([[0.9486, 0.99], [0.9509, 0.9499]]))
    assert "Of the 4 coefficients, two lie below .95; the lowest is .949," in prose(report, "comparison")
    assert "fairly similar across the groups" in prose(report, "summary")
    assert cells(report, "group_congruence", 3) == [".9900", ".9499"]
    assert [cell.strong for cell in exhibit(report, "group_congruence").columns[3].cells] == [False, True]


def test_alpha_and_the_sampling_adequacy():
    run = pcareport.run(QUICK | {"components": 2, "scales": {"Mood": ["v1", "v3", "v5"]}}, factor_data(2, 3))
    tables = run.results.tables
    items = tables["scale_items"].assign(r_drop=[0.297, 0.6, 0.6])
    text = prose(edited(run, {"kmo": 0.4972}, scales=tables["scales"].assign(alpha=0.696), scale_items=items))
    assert "is .696, below the usual standard of .70." in text
    assert "v1 (.297) correlates only weakly" in text
    assert "is .497, which is below the usual minimum of .50" in text


@pytest.mark.parametrize(
    ("length", "said"), [(2.998, "2.998"), (4.002, "4.002"), (4.0, "4.00"), (3.001, "3.00")]
)
def test_the_length_of_a_gradient(length, said):
    counts = pd.DataFrame(np.random.default_rng(0).poisson(3, (30, 8))).add_prefix("s")
    text = prose(edited(pcareport.run(QUICK | {"method": "dca"}, counts), {"gradient_length": length}))
    kind = "below 3" if length < 3 else "above 4" if length > 4 else "between 3 and 4"
    assert f"{said} standard deviations of turnover long. On a gradient {kind}," in text
