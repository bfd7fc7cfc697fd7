"""What the report says of PLS, of chosen counts, of units and of spectra."""

import numpy as np
import pytest

from pcareport.finished_run import Run
from pcareport.store.withholding import without_rows
from tests.analysis.core_support import analysed, noise, structured
from tests.reports import document_of, exhibit, prose


def with_outcome(signal, rows=200, variables=9):
    frame = structured(rows, variables)
    return frame.assign(y=signal * (frame["x1"] - frame["x4"]) + noise(rows))


@pytest.mark.parametrize(
    ("signal", "count", "said", "unsaid"),
    [
        (3, 1, "The full model predicts better than the component model and PLS", "Its lead"),
        (3, 4, "than the component model, by more than noise can explain. Its lead over the", "and PLS, by"),
        (0, 2, "No model predicts “y” clearly better than its mean", "Neither"),
    ],
)
def test_the_verdict_names_only_models_that_are_clearly_behind(signal, count, said, unsaid):
    report = document_of(analysed(with_outcome(signal), regression={"outcome": "y", "pls": count}))
    for section in ("summary", "regression"):
        assert said in prose(report, section)
        assert unsaid not in prose(report, section)
    assert "nested" not in prose(report)


def test_a_chosen_count_is_said_to_be_chosen():
    report = document_of(analysed(with_outcome(3), "cv", regression="y"))
    assert "nested cross-validation" in prose(report, "methods")
    assert "tests take the number of components as given" in prose(report, "regression")
    assert "set by the analyst" not in prose(report)


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("is_logistic", [False, True])
@pytest.mark.parametrize("units", [5, 30])
def test_tests_under_units_are_worded_as_they_were_made(units, is_logistic, language):
    frame = with_outcome(0.5, 120).assign(pond=np.arange(120) % units, age=noise(120, seed=3))
    frame["y"] = frame["y"] > 0 if is_logistic else frame["y"]
    regression = {"outcome": "y", "covariates": "age", "folds": "loo", "pls": True}
    run = analysed(frame, dataset={"unit": "pond"}, regression=regression, language=language)
    text = prose(document_of(run), "regression")
    assert "χ²" not in text
    assert "F(4, " in text
    assert (("too few units" if language == "en" else "zu wenige Einheiten") in text) == (units == 5)


def test_spectra_without_data_are_drawn_as_means():
    run = analysed(with_outcome(3), dataset={"kind": "spectra"}, standardization="snv", regression="y")
    assert "30 of the 200 spectra" in exhibit(document_of(run), "spectra").note
    shared = Run(*without_rows(run.spec, run.results))
    assert not {"spectra_read", "spectra_transformed", "held_out_predictions"} & set(shared.tables)
    assert "Lines are means" in exhibit(document_of(shared), "spectra").note
    drawn = shared.figure("spectra").axes[1].lines[0].get_ydata()[:9]
    np.testing.assert_allclose(drawn, run.tables["model"]["centre"])


@pytest.mark.parametrize("is_logistic", [False, True])
def test_a_model_that_passes_its_test_but_hardly_predicts_is_said_to_be_of_little_use(is_logistic):
    frame = with_outcome(0.15, rows=3000)
    frame["y"] = frame["y"] > 0 if is_logistic else frame["y"]
    run = analysed(frame, regression={"outcome": "y", "pls": 2, "folds": 5})
    assert run.values["regression_verdict"] != "neither"
    text = prose(document_of(run), "summary")
    assert f"No model predicts “y” much better than {'chance' if is_logistic else 'its mean'}" in text
    assert "predict best" not in text
    assert "Kein Modell sagt „y“ wesentlich besser" in prose(document_of(run, language="de"), "summary")


def test_only_a_model_that_is_built_for_prediction_is_judged_by_its_use():
    weak = with_outcome(0.15, rows=3000)
    assert "little use" not in prose(document_of(analysed(weak, regression="y")))
    assert "little use" in prose(document_of(analysed(weak, "cv", regression="y")), "summary")
    assert "little use" not in prose(document_of(analysed(with_outcome(3), "cv", regression="y")))
