"""`check` refuses what `run` refuses, in the same words."""

from pathlib import Path

import pytest

from tests.reports import factor_data

FAULTS = {
    "standardization: clr": "neither zeros",
    "standardization: {transform: sqrt}\ndataset: {variables: [v1, signed]}": "no negative",
    "standardization: polychoric": "categories",
    "dataset: {variables: [v1, gappy]}": "have missing values",
    "dataset: {variables: [v1, huge]}": "outside the range",
    "dataset: {variables: [gappy, late], missing: pairwise}": "too few for a correlation",
    "components: 9": "too many",
    "clusters: 90\ndataset: {variables: [v1, late], missing: listwise}": "cannot form",
    "regression: {outcome: signed, covariates: name}": "categories can enter",
    "output: {path: data.csv}": "is a file",
}


@pytest.mark.parametrize("settings", FAULTS)
def test_check_refuses_as_run_does(command, settings):
    frame = factor_data(2, 3, rows=120).abs()
    frame.iloc[3, 2] = 0
    first = frame["v1"]
    frame = frame.assign(signed=first - 1, gappy=first[:20], late=first[40:], huge=first * 1e70)
    frame.assign(name=[f"p{row}" for row in range(120)]).to_csv("study/data.csv", index=False)
    variables = "" if "dataset" in settings else "\ndataset: {variables: 'v*'}"
    Path("study/pilot.yaml").write_text(settings + variables)
    checked, ran = (command(f"{name} study/pilot.yaml --data study/data.csv") for name in ("check", "run"))
    assert checked == ran
    assert checked[0] == 2
    assert FAULTS[settings] in checked[2]


def test_check_compares_the_variables_with_the_baseline(command):
    line = "study/pilot.yaml --set monitor=true"
    command(f"run {line}")
    assert command(f"check {line}")[0] == 0
    factor_data(2, 3, rows=40).add_prefix("other_").to_csv("study/data.csv", index=False)
    # What `check` refuses in a later batch, `run` reports as an alert, so that the series goes on.
    checked, ran = command(f"check {line}"), command(f"run {line}")
    assert (checked[0], ran[0]) == (2, 3)
    assert "a comparison needs" in checked[2]
    assert "a comparison needs" in ran[1] + ran[2]
